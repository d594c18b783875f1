# Fights: starting one, taking turns, and what a turn is spent on.
language: en

lists:
  spell: {values: [{in: "(casts|cast|throws|fires|shoots) a spell (at|on)", out: true}, {in: "(zaps|zap)", out: true}]}

expansion_rules:
  a_fight: "[a|the|another|a new] {fight}"
  fighters: "(<heroes> [both|all]|<everyone>|we|i)"
  initiative: "([and] [<they>] <got> <faces> [<against_faces>]|with <faces> <against_faces>)"
  fighter: "(<who>|i)"
  attacks: "(attacks|attack|attacked|is attacking|will attack|<tries> (attack|hit))"
  strikes: "(hits|hit|strikes|swings at|shoots [at]|bites|claws|kicks|punches|fights|charges [at]|pounces on|lunges at)"
  makes_attack: "(makes|make|made|does|do|uses|use|tries|casts) (a|an) [{sneak:edge}] [{magic}] attack"
  tactic: "(<boost>|[and] [with|by|using] {edge}|(with|using) a {magic} (attack|spell))"
  attacking: "[{again:another}] [<tactic+>] [<gets_faces> [<tactic+>]]"
  paces: "({number:count}|{one:count}|{another}|{number:count} {more:another}) (pace|paces|step|steps|meter|meters|metre|metres)"
  direction: "(forward|forwards|back|backwards|away|closer|left|right|(toward|towards|to|away from) ({hero:about}|the {foe:about}))"

intents:
  start_fight:
    data:
      - sentences:
          - "<fighters> (<starts>|picks|pick|(get|gets) (in|into)) <a_fight> (with|against) <newcomers> [<initiative>]"
          - "(start|begin|time for) <a_fight> [(with|against) <newcomers>] [<initiative>]"
          - "(start|begin) <a_fight> between <heroes> and <newcomers> [<initiative>]"
          - "(start|begin) <a_fight> for <heroes> (with|against) <newcomers> [<initiative>]"
          - "<newcomer> <starts> a {fight} (with|against) (<heroes>|<everyone>|us) [<initiative>]"
          - "(<heroes>|we) <starts> a {fight} [<initiative>]"
          - "<heroes> (fights|fight) <newcomers> <initiative>"
          - "<heroes> <starts> fighting <newcomer> [<initiative>]"
      - sentences: ["<heroes> (fights|fight) (a|an|the|{pack:many}) ({creature:rival}|{creatures:rival})"]
        excludes_context: {fight: true}
        metadata: {alone: true}
      - sentences: ["[<fighters>] (roll|rolls) [for] initiative [(with|against) <newcomers>] [<initiative>]"]
      - sentences: ["<fighters> (fights|fight) <rival_kind> [<initiative>]", "(the|a) {fight} (starts|begins)"]
        expansion_rules: {rival_kind: "the {foe:rival}"}
        requires_context: {foes: true}
        excludes_context: {fight: true}

  join_fight:
    data:
      - sentences:
          - "(<heroes>|<everyone>|<newcomers>) (joins|join|joined|enters|enter|jumps into|joins in) the {fight} [<with_numbers>] [<initiative>]"
          - "add (<heroes>|<newcomers>) to the {fight} [<with_numbers>]"
        requires_context: {fight: true}

  attack:
    data:
      - sentences:
          - "<fighter> [{sneak:edge}] [{magic}] <attacks> <target> <attacking>"
          - "<fighter> <makes_attack> (on|at|against) <target> <attacking>"
        requires_context: {foes: true}
      - sentences:
          - "<fighter> (<attacks> [it|him|her|back]|<makes_attack>) <attacking>"
          - "<fighter> (<strikes>|{spell:magic}|<rolls> [<pool>] (to attack|to hit|against)) <target> <attacking>"
          - "<fighter> (uses|use) <tools> (on|against|to attack|to hit|and attacks) <target> <attacking>"
          - "<fighter> <got> <faces> (to attack|to hit|attacking) <target> [<tactic+>]"
          - "<tactic+> <who> <attacks> <target> <attacking>"
          - "<fighter> (uses|use) <their> (ready|readied) action (to attack|and attacks) <target> <attacking>"
          - "attack <rival> <attacking>"
        requires_context: {fight: true}
      - sentences: ["{hero} attacks (the|a|an) {new_foe:rival} [<tactic+>] [<gets_faces>]"]
        excludes_context: {fight: true}
        metadata: {alone: true}
      - sentences: ["(attacks|he attacks|she attacks|it attacks) <target> <attacking>"]
        requires_context: {fight: true}
        metadata: {alone: true}

  guard:
    data:
      - sentences:
          - "<fighter> (guards|guard|guarded|is guarding|am guarding|will guard|<tries> guard|defends|defend|blocks|goes on guard|is on guard|takes the guard action|uses guard|(raises|puts up) <their> guard) [{self}|this turn|{again:another}]"
        requires_context: {fight: true}
      - sentences: ["(guard|guards)"]
        requires_context: {fight: true}
        metadata: {alone: true}
      - sentences: ["{hero} guards"]
        metadata: {alone: true}

  ready:
    data:
      - sentences:
          - "<fighter> (readies|ready|readied|is readying|will ready|<tries> ready|holds|hold|saves|prepares) (an|<their>) (action|attack) [{again:another}]"
          - "<fighter> (readies [{self}]|gets ready|get ready|takes the ready action|uses ready)"
          - "ready an action [for <who>]"
        requires_context: {fight: true}
      - sentences: ["{hero} readies an action"]

  walk:
    data:
      - sentences:
          - "<fighter> (moves|move|moved|walks|walk|runs|run|goes|go|steps|takes|take) [<direction>] <paces> [<direction>]"
          - "move <who> <paces> [<direction>]"
        requires_context: {fight: true}

  next_turn:
    data:
      - sentences: &passing
          - "[on to the|it is the] next (turn|fighter)"
          - "(end|finish|skip|end of) [the|my|this|({hero:about}|[the] {foe:about})'s] turn"
          - "(my|the|({hero:about}|[the] {foe:about})'s) turn is (over|done|finished)"
          - "({hero:about}|[the] {foe:about}|i) (passes|pass|waits|does nothing|(ends|end|skips|skip) <their> turn)"
        requires_context: {fight: true}
      - sentences: *passing
        requires_context: {contest: true}
      - sentences: ["(next [one|player]|pass|roll off)"]
        requires_context: {fight: true}
        metadata: {alone: true}
      - sentences: ["next turn"]
        metadata: {alone: true}

  give_turn:
    data:
      - sentences:
          - "<who> (goes|go|rolls|is going|will go|gets to go) first"
          - "(let <who> go first|<who> starts)"
        requires_context: {contest: true}
      - sentences: ["[it is] [now] <foe>'s (turn|go)", "<foe> (goes|is up|is) next"]
        requires_context: {conflict: true}

  whose_turn:
    data:
      - sentences: ["who is (next|up)", "who goes (first|now)"]
        requires_context: {conflict: true}
        metadata: {alone: true}

  turn_order:
    data:
      - sentences:
          - "(what is|tell (me|us)) the (turn order|initiative [order]|order of turns)"
          - "turn order"
      - sentences: ["(what is|tell (me|us)) the order", "(what|which) round (is (it|this)|are we (on|in))"]
        requires_context: {fight: true}
        metadata: {alone: true}
