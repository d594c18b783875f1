# Challenges: who does what to whom, or tries something at a difficulty. Gear adds no dice, so it is passed over.
language: en

lists:
  does:
    values:
      - {in: "((smashes|smash|smashed|is smashing) [at]|(does|uses|tries) [a] smash [attack] (on|at|against))", out: smash}
      - {in: "((feints|feint|feinted|faints|faint|fainted) [at|against]|(does|uses|tries|makes) a (feint|faint) (on|at|against))", out: feint}
      - {in: "((sweeps|sweep|swept) [at]|(does|uses|tries) a [leg] sweep (on|at|against))", out: sweep}
      - {in: "((volleys|volley|volleyed|valleys) [at]|(fires|fire|shoots|shoot|does|uses|tries) a volley (at|on|against))", out: volley}
      - {in: "((tries|try|does|do|makes|takes|uses|shoots|fires) a trick shot (at|on|against)|trick (shoots|shots|shot|shoot) [at])", out: trick}
      - {in: "(shoots|shoot) ((around|round) (the|a) corner|over (cover|the wall)) at", out: trick}
      - {in: "((shoots|shoot|shot|(tries|does) a trick shot) to disarm|disarms)", out: disarm}
      - {in: "(looks|look|searches) for", out: spot}
      - {in: "((races|race|raced|is racing) [against|with]|(chases|chase|chased|is chasing) [after])", out: race}
      - {in: "(sneaks|sneak|sneaked|snuck|creeps|tiptoes|is sneaking) (past|passed|by|around|up on|away from)", out: sneak}
      - {in: "((runs|run) [away]|hides|hide) from", out: sneak}
      - {in: "(does|do|tries|uses) acrobatics (against|past|around|over|to dodge|to get past)", out: acrobatics}
      - {in: "(befriends|befriend|befriended|be friends|(makes|make) friends with|subverts|(socializes|socialize) with)", out: befriend}
      - {in: "(provokes|provoke|provoked|taunts|taunt|teases|annoys)", out: provoke}
      - {in: "(charms|charm|charmed|is charming|sways|seduces)", out: charm}
      - {in: "((scares|scare|scared|frightens|frighten) [off|away]|intimidates|intimidate)", out: scare}
  do:
    values:
      - smash
      - disarm
      - {in: "(feint|faint) [at]", out: feint}
      - {in: "(sweep|trip)", out: sweep}
      - {in: "volley [at]", out: volley}
      - {in: "(spot|see)", out: spot}
      - {in: "(race|chase|catch)", out: race}
      - {in: "(dodge|evade|outrun|escape [from]|(run [away]|hide) from|sneak (past|by|around|up on))", out: sneak}
      - {in: "(befriend|make friends with|persuade|convince|win over|talk to)", out: befriend}
      - {in: "(provoke|taunt|tease|annoy)", out: provoke}
      - {in: "(charm|sway)", out: charm}
      - {in: "((scare|frighten) [off|away]|intimidate)", out: scare}
  deed:
    values:
      - {in: "(climb|swim|jump|leap|sneak|hide|dodge|run|balance|escape|ride|crawl|dive|swing)", out: move}
      - {in: "(lift|push|pull|break|bash|force)", out: fight}
      - {in: "(spot|shoot|search|aim)", out: shoot}
      - {in: "(persuade|convince|haggle|bargain|befriend)", out: socialize}
  does_deed:
    values:
      - {in: "(climbs|climbed|swims|swam|jumps|jumped|leaps|sneaks|hides|dodges|runs|balances|escapes|rides|moves|crawls|dives|swings|races)", out: move}
      - {in: "(lifts|pushes|pulls|breaks|bashes|forces|fights)", out: fight}
      - {in: "(spots|shoots|searches|looks|aims)", out: shoot}
      - {in: "(persuades|convinces|haggles|bargains|befriends|talks|sings|socializes)", out: socialize}
      - {in: conjures, out: conjure}
  meets:
    values:
      - {in: "(befriends|befriend)", out: befriend}
      - {in: charms, out: charm}
      - {in: provokes, out: provoke}
      - {in: intimidates, out: scare}
      - {in: races, out: race}
      - {in: feints at, out: feint}
  dice_count: {values: [{in: "(a|a single)", out: 1}]}

expansion_rules:
  fights: "((fights|fight) [with|against]|fought|is fighting|are fighting|attacks|attack|attacked|is attacking|are attacking|battles|wrestles|charges [at]|swings [<their> {thing:gear}] at|<tries> (fight|attack|hit|punch|kick|wrestle))"
  shoots: "((shoots|shoot|shot|is shooting|are shooting|snipes|snipe|<tries> (shoot|snipe)) [at]|(fires|fire|fired|shoots|shoot) [an arrow|<their> (bow|sling|slingshot)] at|(takes|take) a shot at|(aims|takes aim) and (shoots|fires) at|(breathes|breathe) fire (at|on))"
  does: "({does:option}|<tries> {do:option})"
  at_them: "<targets> [<with_gear>] [<with_help>]"
  stranger: "(the|{fresh}) {odd_creature:foe}"
  way: "(up|down|over|across|through|along|into|onto|out of|under|past|around|at|for|to|with|open)"
  obstacle: "[<way>] [[<the>|<their>|some] {thing} [<way> [<the> {thing}]]]"
  rolls: "(rolls|roll|is rolling|will roll|has to roll|needs to roll|wants to roll)"
  rolls_ability: "(<rolls> [<their>|for|with|to|a] {ability} [<dice>]|(makes|make|does|tries) a {ability} (roll|check|challenge|test))"
  a_move: "(feints|smashes|sweeps|snipes|volleys|feint|smash|sweep)"

intents:
  challenge:
    data:
      - sentences: ["[{stakes}] ((<us>|i) <fights> <at_them>|<attackers> <fights> <victims>) <rest>"]
        slots: {ability: fight}
      - sentences: ["[{stakes}] ((<us>|i) <shoots> <at_them>|<attackers> <shoots> <victims>) <rest>"]
        slots: {ability: shoot}
      - sentences: ["[{stakes}] ((<us>|i) <does> <at_them>|<attackers> <does> <victims>) <rest>"]

      - sentences:
          - "[{stakes}] {hero} (fights|attacks) <foe> <rest>"
        slots: {ability: fight}
        metadata: {strangers: true}
      - sentences:
          - "{hero} {mishap} and [he|she] (fights|attacks) <foes> <rest>"
          - "[{stakes}] <lenders> (helps|help) {hero} (fight|attack) <targets> <rest>"
          - "[{stakes}] <heroes> (fights|fight|attacks|attack) (the|{fresh}) {new_creature:foe} <called>"
        slots: {ability: fight}
      - sentences: ["<heroes> (fights|fight|attacks|attack) <stranger>"]
        slots: {ability: fight}
        metadata: {alone: true}
      # Anyone else has one die in each (LFF-40), but is only story until the verb is the game's own or dice are called.
      - sentences: ["<heroes> <does> <stranger> <called>", "<heroes> <tries> {do:option} <stranger>", "<heroes> {meets:option} <stranger>"]
        metadata: {alone: true}
      - sentences: ["<heroes> (shoots [at]|snipes) <stranger> [<called>]"]
        slots: {ability: shoot}
        metadata: {alone: true}
      - sentences: ["<heroes> (fights|attacks) <foes> <faces> <against_faces>"]
        slots: {ability: fight}
      - sentences: ["[let's] (fight|attack) <foes> <rest>"]
        slots: {ability: fight}
        metadata: {alone: true}
      - sentences: ["shoot [at] <foes> <rest>"]
        slots: {ability: shoot}
        metadata: {alone: true}

      # These may as well tell how a roll came out, so they count only by themselves, or with dice.
      - sentences: ["(<heroes>|i) (hits|hit|punches|punch|kicks|kick|strikes|bonks|whacks) <foes> [<with_gear>] <rest>"]
        slots: {ability: fight}
        metadata: {alone: true}
      - sentences: ["<heroes> (dodges|evades|outruns) <foes> <rest>"]
        slots: {option: sneak}
        metadata: {alone: true}
      - sentences: ["<heroes> (persuades|convinces|wins over|talks to) <foes> <called>"]
        slots: {ability: socialize}
      - sentences: ["<heroes> (wins over <foes>|wins <foes> over)"]
        slots: {ability: socialize}
        metadata: {alone: true}
      - sentences: ["<heroes> (spots|spotted) <foes> <called>", "{hero} (spots|spotted) the {creature:foe}"]
        slots: {option: spot}
        metadata: {alone: true}

      # With a foe in the scene, it need not be named.
      - sentences: ["[{stakes}] (<heroes>|<ally>) (attacks|attack|fights|fight) <rest>"]
        slots: {ability: fight, it: true}
        requires_context: {foes: true}
      - sentences: ["[{stakes}] {hero} (smashes|(does|uses) a smash) <rest>"]
        slots: {option: smash, it: true}
        requires_context: {foes: true}
      - sentences: ["[{stakes}] {hero} (shoots|snipes) <rest>"]
        slots: {ability: shoot, it: true}
        requires_context: {foes: true}
      - sentences: ["[{stakes}] {hero} (volleys|(fires|shoots) a volley) <rest>"]
        slots: {option: volley, them: true}
        requires_context: {foes: true}

      # "Loogie climbs the wall" is only story, until it has a difficulty, a try or dice.
      - sentences:
          - "[{stakes}] [<us>|i] <rolls_ability> [<difficulty>|against (<foes>|{hero:friend}|{number:difficulty} <dice>)] <rest>"
          - "{hero} uses [<their>] {ability} <difficulty> <rest>"
          - "<heroes> (challenges|challenge) <targets> (in|at|to a|with) {ability} <rest>"
          - "{hero} (does|tries) (a|an) {how_hard:difficulty} {ability} task <rest>"
          - "[{stakes}] <us> <rolls_ability> to {thing} <obstacle> [<difficulty>] <rest>"
          - "[{stakes}] <attackers> <rolls_ability> [<difficulty>|against <victims>] <rest>"
          - "[{stakes}] (roll {ability}|[a] {ability} (roll|check)) for <heroes> [<difficulty>] <rest>"
          - "[{stakes}] <difficulty> <us> <rolls_ability> <rest>"
          - "[{stakes}] (<us>|i) ({does_deed:ability}|{deed:ability}|<tries> {deed:ability}) <obstacle> (<difficulty> <rest>|<called>)"
          - "[{stakes}] <heroes> (tries|try|attempts|rolls|roll) to {deed:ability} <obstacle> [{stakes}]"
      - sentences: ["[{stakes}] (<us>|i) ((does|do|did|tries|uses|performs|<tries> do) [some] acrobatics) [<difficulty>] <rest>"]
        slots: {option: acrobatics}
      - sentences: ["[{stakes}] (<us>|i) (tries|try|does|makes|takes) a trick shot [<difficulty>] <rest>"]
        slots: {option: trick}
      - sentences: ["[{stakes}] (<us>|i) (charms|<tries> charm) <obstacle> <difficulty> <rest>"]
        slots: {option: charm}
      - sentences: ["[{stakes}] (<us>|i) (scares|scare|<tries> scare) <obstacle> <difficulty> <rest>"]
        slots: {option: scare}

  name_the_actor:
    data:
      - sentences: ["[(it|that) (is|was)|i am] <heroes> [does|did]"]
        requires_context: {awaiting: whose}
        metadata: {alone: true}

  team_up:
    data:
      - sentences:
          - "{hero:helper} (helps|is helping|will help|wants to help|teams up) [out|[with] {hero:friend}]"
          - "{hero:helper} and {hero:helper} (help|are helping|will help|team up) [out|[with] {hero:friend}]"
        excludes_context: {gathering: true}

  roll:
    data:
      - sentences:
          - "[{hero}|i|we|you] <rolls> ({number:count}|{dice_count:count}) <dice> [{again:another}] [<and_gets_faces>]"
          - "(roll|throw) [me|us|{another}] ({number:count}|{dice_count:count}) <dice> [{again:another}] [for {hero}]"

  faces:
    data:
      - sentences: ["<against_faces>"]
        requires_context: {awaiting: faces}
        metadata: {alone: true}
      - sentences: ["({hero:helper} (helps|is helping|will help|wants to help)|{hero:helper} and {hero:helper} help) [out|{hero:about}]"]
        requires_context: {awaiting: faces, gathering: true}
      - sentences:
          - "[the] (difficulty [dice]|narrator|spell) (<got>|is|are) <faces>"
          - "(<faces>|<they> <got> <faces>) <named_faces+>"
        requires_context: {awaiting: faces}

  unclear:
    data:
      - sentences: ["{hero} (does|tries) (a|an) {how_hard:difficulty} task", "{hero} <rolls> [the dice]", "{hero} <rolls> <difficulty>", "roll (the dice|for {hero})"]
        slots: {lack: which_ability}
        metadata: {alone: true}
      - sentences: ["({hero}|i) [just] <got> (<faces> <against_faces>|(a|an) {d6:face} <and_face+>)"]
        slots: {lack: no_action}
        excludes_context: {awaiting: faces}
        metadata: {alone: true}
      - sentences: ["<casts> move it on {many} {thing}"]
        slots: {lack: one_thing}
      - sentences: ["<heroes> <a_move> and <a_move> [at] <targets>"]
        slots: {lack: one_move}

  chances:
    data:
      - sentences:
          - "what are (my|our|the|{hero}'s) (chances|odds) [(with|at|in|on|for|to|of) {ability}] [[against] <foe>|<difficulty>]"
          - "what are (my|our|the|{hero}'s) (chances|odds) (with|of|on|for) {number:count} [<dice>] [against {number:difficulty} [<dice>]|<difficulty>]"
          - "what chance does {hero} have against <foe>"
        metadata: {alone: true}
