# Hearts, the hours that bring them back, and Conditions.
language: en

lists:
  hours: {range: {from: 1, to: 24}, any_number: true}
  rest_minutes: {range: {from: 10, to: 120, step: 10}, any_number: true}
  half_hour: {values: [{in: half an hour, out: 30}]}
  span:
    values:
      - {in: "(an|one more|another) hour", out: 1}
      - {in: "a couple [of] hours", out: 2}
      - {in: "(a|the|one) [whole] day", out: 24}
  night: {values: [{in: "([for|through] (the|a) [whole] night|all night [long]|overnight|(until|till) [the] morning)", out: 8}]}
  condition:
    wildcard: true
    most: 3
    plain: true
    without: [instead, condition, trouble, called, named]
    values: [bruised, cold, confused, dizzy, frozen, hiccups, hungry, poisoned, scared, sick, sleepy, sniffles, stuck, tired, wet]
  known_condition: {}
  severity:
    values:
      - {in: "(mild|minor|little|small)", out: 1}
      - {in: "(moderate|medium|big)", out: 3}
      - {in: "(severe|major|huge|serious)", out: 5}
  instead: {values: [{in: "instead [of (the|that|those|losing) [the] (damage|hearts|hit|injury|injuries)]", out: true}]}

expansion_rules:
  hearts: "(hearts|heart|h p|hp|heart points|heart point|hit points|hit point|health|resistance)"
  injuries: "(injuries|injury|ouches|ouchies|owies|boo boos|wounds|hits|[(points|point|hearts) of] damage)"
  some_hearts: "((a|{another}) (heart|heart point|hit point)|{number:count} [{more:another}] <hearts>)"
  someone: "(<heroes> [both|all|each]|<everyone>|<foe>)"
  whose: "({hero}'s|<everyone>'s|<foe>'s)"
  party: "(we [all]|everyone|everybody|you all|the (party|heroes)|they [all])"
  hours: "({hours} [more|and a half|story] (hours|hour)|{span:hours} [and a half])"
  minutes: "({rest_minutes:minutes} minutes|{half_hour:minutes})"
  rests: "(rest|rests|rested|is resting|are resting|sleep|sleeps|slept|nap|naps|camp|camps)"
  a_rest: "(take|takes|took|have|has) a [little|short|quick] (rest|nap)"
  condition_word: "(condition|trouble|malus)"
  condition_name: "[(called|named|of) [a|an|the] {condition}]"
  a_condition: "(a|an|{another}|the) ([{severity:rank}] <condition_word> <condition_name>|[{severity:rank}] {condition} condition)"
  clear: "(remove|clear|cure|heal|take (away|off)|erase|get rid of)"
  which_condition: "([{severity:rank}] <condition_word> [(called|named) {condition}]|({known_condition:condition}|{condition}) <condition_word>)"

intents:
  injure:
    data:
      - sentences:
          - "<someone> [just] (loses|lose|lost|has lost) <some_hearts> [each] [<cause>] [<except>]"
          - "(take|remove) [away] <some_hearts> (from|off|off of|away from) <someone>"
          - "<foe> <takes> <some_injuries> [<cause>]"
          - "give <foe> <some_injuries>"
          - "<someone> <takes> a negative effect of [size] {number:count}"

  set_hearts:
    data:
      - sentences:
          - "<group> (is|are|should [only] be) [now|only] (on|down to) {number:total} <hearts> [now]"
          - "<group> (has|have) {number:total} <hearts> (left|now)"

  heal:
    data:
      - sentences:
          - "heal <someone> [by|for] <some_hearts>"
          - "heal <foe>"
          - "<someone> (heals|heal|regains|regain|recovers|recover|gains|gain|(is|are) healed (by|for)) <some_hearts> [back]"
          - "<someone> (gets|get|got) (<some_hearts> back|back <some_hearts>)"
          - "give <someone> [back] <some_hearts> [back]"
          - "(give [back]|restore|heal) <some_hearts> [back] (to|for) <someone>"
          - "heal <heroes> [by|for] {number:count}"
          - "{hero:about} heals {hero} [[by|for] <some_hearts>]"
      - sentences:
          - "heal <someone> (fully|completely|to full [<hearts>])"
          - "<someone> (gets|get) all <their> <hearts> back"
          - "<someone> (is|are) back (to|at) full <hearts>"
        slots: {all: true}

  pass_time:
    data:
      - sentences:
          - "(<party>|<heroes> [both|all]) (<rests>|<a_rest>) [here] ([for] <hours>|for <minutes>|{night:hours})"
          - "(rest|sleep) (for <hours>|{night:hours})"
          - "(<party>|<heroes> [both|all]) (rest|rests|(take|takes|have|has) a [little|short|quick] rest)"
          - "(<party>|<heroes>) (take|takes) a {hours} hour (rest|nap)"
          - "[<party> (get|gets|have|take)] <hours> of [proper] (rest|sleep) [for <heroes>]"
        slots: {resting: true}
      - sentences: ["[let's] (rest|take a rest)"]
        slots: {resting: true}
        metadata: {alone: true}
      - sentences:
          - "(<party>|<heroes>) (get|gets|have|has) a [good|full] night's (sleep|rest)"
          - "(<party>|<heroes>) (go|goes) to (sleep|bed) for the night"
          - "(we [all]|the party|the heroes) (sleep|sleeps)"
        slots: {resting: true, hours: 8}
      - sentences:
          - "<hours> (pass|passes|passed|(have|has) passed|(go|goes|went) by)"
          - "(<party>|<heroes>) (travel|travels|traveled|travelled|walk|walks|walked|wait|waits|ride|rides|hike|sail|march|explore) [on] [for] <hours>"
      - sentences: ["[it is] <hours> later"]
        metadata: {alone: true}

  swap:
    data:
      - sentences:
          - "[<someone>|i|we|he|she] [will|would rather|wants to|want to] (take|takes|took|gets|get|chooses|choose|picks|has) <a_condition> {instead} <condition_name>"
          - "give (<someone>|him|her|me) <a_condition> {instead}"
          - "[make (it|that)] <a_condition> {instead}"
          - "<someone> (take|takes|gets|get|chooses) (a|the) <condition_word>"
          - "(swap|trade|change|turn) (it|that|the (damage|hit|hearts)) (for|to|into) <a_condition>"
      - sentences: ["[i [will|would rather|want to]] (take|choose) <a_condition>", "i want a <condition_word> [{instead}]", "<condition_word> {instead}"]
        requires_context: {hit: true}
        metadata: {alone: true}

  give_condition:
    data:
      - sentences:
          - "give <someone> <a_condition>"
          - "(give|add) <a_condition> to <someone>"
          - "<someone> [now] (has|have|gets|get|takes|take|gains|suffers) (a|an|{another}|the) ({severity:rank} condition <condition_name>|[{severity:rank}] (<condition_word> (called|named) {condition}|{condition} condition))"
          - "give <someone> the [{severity:rank}] condition {condition}"

  remove_condition:
    data:
      - sentences:
          - "<clear> <whose> <which_condition>"
          - "<clear> (the|a) <which_condition> from <someone>"
          - "<whose> <which_condition> (is gone|goes away|is cured|is healed|wears off|ends)"
          - "<someone> (loses|recovers from) (the|<their>) <which_condition>"
          - "<someone> (is no longer|no longer has [the|a]|recovers from [the|<their>]|is cured of [the|<their>]) {known_condition:condition}"
          - "<someone> is not {known_condition:condition} (anymore|any more)"
          - "<whose> {known_condition:condition} ((is|are) (gone|cured|healed|better)|(goes|go) away|(wears|wear) off)"
          - "(cure|heal) (<whose>|<someone> of [the|<their>]) {known_condition:condition}"
      - sentences:
          - "<clear> [all [of]] <whose> (conditions|troubles)"
          - "<clear> [all] [the] (conditions|troubles) from <someone>"
        slots: {all: true}
      - sentences: ["<clear> all [the] (conditions|troubles)"]
        slots: {all: true, everyone: true}

  status:
    data:
      - sentences: ["how many <hearts> (do we [all] have|does (everyone|everybody) have) [left]", "who is (hurt|knocked out)"]
        metadata: {alone: true}

  hero_status:
    data:
      - sentences:
          - "<tell_me> how (many|much) <hearts> (does {hero} have|has {hero} [got]|{hero} has|do i have|have i got) [left]"
          - "what (is|are) ({hero}'s|my) <hearts>"

  list_conditions:
    data:
      - sentences:
          - "(what|which) (conditions|condition|troubles) ((does|do) (<someone>|i) have|has <someone> got)"
          - "(what are|what is|list|tell (me|us)) <whose> (conditions|condition|troubles)"
          - "(does|do) (<someone>|i) have (any (conditions|troubles)|a condition)"
