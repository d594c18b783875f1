# Bringing adversaries on. A name that is no known creature's needs a number, a level, a type or the word "foe".
language: en

lists:
  foe: {}
  any_foe: {}
  ready_foe: {}
  foe_name:
    wildcard: true
    most: 3
    plain: true
    without: [level, called, named, hero, foe, plus, minus, ignoring, a, an]
    # Any name will do, but a recogniser hears listed ones best.
    values:
      [bandit, bat, bear, crab, ghost, giant, guard, knight, mummy, ogre, pirate, rat, robber, robot, shark, skeleton, slime,
       snake, spider, vampire, werewolf, witch, wizard, wolf, zombie, chase, lock, maze, puzzle, riddle, storm, trap]
  type:
    values:
      - {in: "(minion|minions)", out: minion}
      - {in: "(regular|regulars)", out: regular}
      - {in: "(boss|bosses|nemesis)", out: nemesis}
  looks: {values: [big, huge, little, old, angry, hungry, grumpy, scary, mean, nasty, fierce, sleepy, sneaky]}
  minion: {values: [{in: "(minion|minions)", out: minion}]}
  boss: {values: [{in: "(boss|bosses)", out: boss}]}
  harmless: {values: [{in: harmless, out: true}]}
  nth: {values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: fifth, out: 5}]}
  group: {range: {from: 2, to: 10}, any_number: true}
  just_one: {values: [{in: one, out: 1}]}

expansion_rules:
  foe: "[[all [of]|both [of]] the|both] [{nth}] {foe}"
  leaver: "(<foe>|({group:many}|{just_one:many}) [of the] {foe})"
  leavers: "(<leaver> [and <leaver>] [all|both]|[all] <foes_side>)"
  some_foes: "(a|an|one|{another}|a new|{group:count} [{more:another}])"
  foe_word: "(foe|foes|enemy|enemies|adversary|adversaries|monster|monsters|obstacle|challenge|opponent)"
  foe_level: "(level {number:level})"
  foe_terms: "[{harmless}] [<foe_level>|{hardness:level}] [{harmless}]"
  at_level: "[[at|of|with] <foe_level>]"
  foe_kind: "({type} [<foe_word>]|<foe_word>)"
  appears: "(appears|appear|appeared|arrives|arrive|shows up|show up|turns up|jumps out|jump out|joins the fight|blocks the way)"
  arrival: "<some_foes> [<foe_level>] [{type}|{looks}] ({ready_foe:foe}|{creature:foe}|{creatures:foe})"
  odd_arrival: "<some_foes> {odd_word:foe}"
  bring: "(add|bring (on|in)|create|put in)"
  called: "(called|named) [the] {foe_name:foe}"
  described_foe: >-
    <some_foes> (<foe_terms> (<foe_kind> <called>|[{type}|{looks}] {ready_foe:foe})|[{harmless}] <foe_level> [{harmless}] [{type}]
    {foe_name:foe}|{harmless} {foe_name:foe}) <at_level>

intents:
  add_foe:
    data:
      - sentences:
          - "<bring> <described_foe>"
          - "<described_foe> [suddenly] <appears>"
          - "(there is|there are|here comes|here come) <some_foes> <foe_level> [{type}] {foe_name:foe}"
          - "((here comes|here come|<bring>) <arrivals>|<arrivals> [suddenly] <appears>)"
          - "add [<some_foes>|the] <foe_terms> {foe_name:foe} as [a|an] <foe_terms> <foe_kind> <at_level>"
          - "add <some_foes> <foe_terms> <foe_called> {any_name:foe}"
          - "<a_fight_starts> <some_foes> <foe_terms> {foe_name:foe}"
          - "(make <some_foes>|[a] new) <foe_terms> <foe_kind> <called> <at_level>"
          - "<bring> <some_foes> <foe_terms> {foe_name:foe} <foe_word> <at_level>"
          - "<bring> <some_foes> <foe_terms> {type} {foe_name:foe} <at_level>"
      - sentences: ["the {ready_foe:foe} [suddenly] <appears>", "<bring> [the] {ready_foe:foe} <at_level>"]
        slots: {definite: true}
      - sentences: ["{another} {foe} <appears>", "<bring> {another} {foe}"]
      - sentences: ["{group:count} {odd_creature:foe} appear"]
        metadata: {alone: true}
      - sentences: ["<bring> <some_foes> <foe_terms> {foe_name:foe} {minion:suffix}", "<some_foes> <foe_terms> {foe_name:foe} {minion:suffix} <appears>"]
        slots: {type: minion}
      - sentences: ["<bring> <some_foes> <foe_terms> {foe_name:foe} {boss:suffix}", "<some_foes> <foe_terms> {foe_name:foe} {boss:suffix} <appears>"]
        slots: {type: nemesis}

  change_foe:
    data:
      - sentences:
          - "(<foe> (is|are) [now]|make <foe>) ([a] <foe_level> [{type}]|[a] {type})"
          - "(set|change) <foe> to level {number:level}"
          - "(set|change) <foe>'s level to {number:level}"

  set_harmless:
    data:
      - sentences:
          - "<foe> (is|are) [now] {harmless}"
          - "(make|call) <foe> {harmless}"
          - "<foe> is (not|no longer) harmless [anymore|any more]"
          - "make <foe> dangerous"

  dismiss_foe:
    data:
      - sentences:
          - "(<dismiss> <leavers>|send <leavers> away)"
          - "<leaver> [and <leaver>] [all|both] (<flees>|<befriends_us>)"
      - sentences: ["[all] <foes_side> <flees>", "<the_fight_ends>"]
        requires_context: {foes: true}

  give_up:
    data:
      - sentences: ["<leavers> <yields>"]
        requires_context: {foes: true}

  foe_status:
    data:
      - sentences:
          - "<tell_me> how (is|are) <foe> [doing]"
          - "<tell_me> how (many|much) <hearts> ((does|do) [the] {any_foe:foe} have|has <foe> [got]|<foe> has) [left]"
          - "what is <foe>'s (status|<hearts>)"
          - "(status of|how hurt is) <foe>"
          - "(is|are) <foe> (beaten|defeated|hurt|overcome)"
      - sentences:
          - "how (are|is) <foes_side> doing"
          - "(what|which|how many) adversaries are (there|left|here)"
          - "(<who_is_against_us>|how many {foe} <still_here>)"
        metadata: {alone: true}
