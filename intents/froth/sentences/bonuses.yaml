# Stored bonuses, levels and picks.
language: en

lists:
  bonus:
    wildcard: true
    most: 3
    plain: true
    without: [plus, minus, level, ignoring, bonus, boost, called, named, dice, die, check, difficulty, conditions, a, an, the, its, his, her, my, their, your,
              less, fewer, penalty, malus, advantage, disadvantage]
    # Any name will do, but a recogniser hears listed ones best.
    values:
      [archery, climbing, cooking, dancing, fighting, flying, healing, hiding, jumping, magic, riding, running, singing,
       sneaking, swimming, tracking, armor, axe, boots, bow, cloak, hammer, helmet, lantern, map, rope, shield, sling,
       staff, sword, wand, {in: chain mail, out: chainmail}]
  known_bonus: {}
  trait: {}
  rank:
    values:
      - {in: "(minor|little|small)", out: 1}
      - {in: "(moderate|medium|big)", out: 3}
      - {in: "(major|huge)", out: 5}
  skill: {values: [{in: adept, out: 1}, {in: expert, out: 3}, {in: master, out: 5}]}
  quality: {values: [{in: mundane, out: 1}, {in: "(masterwork|master work)", out: 3}, {in: legendary, out: 5}]}

expansion_rules:
  worth: "({rank}|{skill:rank}|{quality:rank}|plus {number:rank})"
  bonus_word: "(bonus|boost|skill|item|ability)"
  bonus_name: "(called|named|for|in|at|to) [a|an|the|<their>] {bonus}"
  a_bonus: >-
    (a|an|{another}|the) [new] ([<worth>] <bonus_word> <bonus_name> [(worth|of|at) [plus] {number:rank}]|<boost_word> of
    [plus] {number:rank} <bonus_name>|[<worth>] {bonus} <boost_word>|({quality:rank}|plus {number:rank}) {bonus})
  which_bonus: "({bonus} <boost_word>|<boost_word> (called|named|for) {bonus})"
  drop: "(remove|clear|take (away|off)|erase|get rid of)"
  adventure_done: "(finished|completed|have finished|have completed|finish|complete|won|beat)"

intents:
  give_bonus:
    data:
      - sentences:
          - "give <someone> <a_bonus>"
          - "(give|add) <a_bonus> to <someone>"
          - "<someone> [now] (has|have|gets|get|got|gains|finds|found|receives) <a_bonus>"
          - "<someone> (is|are|becomes) [now] [a|an] {skill:rank} (at|in|with|of) [a|the] {bonus}"
          - "make <someone> [a|an] {skill:rank} (at|in|with|of) [a|the] {bonus}"
          - "<someone> is [now] (a|an) {skill:rank} {bonus}"
          - "(give <someone>|<someone> (has|gets)) plus {number:rank} (for|in|at|to) {bonus}"

  remove_bonus:
    data:
      - sentences:
          - "<drop> <whose> <which_bonus>"
          - "<drop> the <which_bonus> from <someone>"
          - "<someone> (loses|lost) (the|<their>) <which_bonus>"

  remove_trait:
    data:
      - sentences:
          - "<drop> <whose> {trait}"
          - "(<drop>|take) [the] {trait} [away] from <someone>"
          - "<someone> (loses|lost) (the|<their>) {trait}"
      - sentences: ["remove <whose> {bonus:trait}"]
        metadata: {alone: true}

  complete_adventure:
    data:
      - sentences:
          - "(we|you|the (heroes|party)) [just] <adventure_done> (the|our|this|an|{another}|your) (adventure|quest) [successfully]"
          - "[the|our|this|{another}] (adventure|quest) [is|was] (complete|completed|finished|a success)"
          - "(the|our|this) adventure is (over|done)"
          - "(give (everyone|everybody|us)|(everyone|everybody) (gets|earns)) (a|an|one) (star|x p|xp|experience point)"

  set_level:
    data:
      - sentences:
          - "(set|change|put|raise) (({hero}|<everyone>)'s level (to|at)|(<heroes>|<everyone>) (to|at) level) {number:level}"
          - "(make (<heroes>|<everyone>)|(<heroes>|<everyone>) (is|are|(starts|start) at|(goes|go|levels) up to|reaches) [now]) level {number:level}"
          - "({hero}'s level is [now]|(set|change) the level (of|for) {hero} to) {number:level}"
          - "(<heroes>|<everyone>) ((goes|go) up a level|(gains|gain) a level|(levels|level) up)"

  learn:
    data:
      - sentences:
          - "{hero} (learns|learned|learnt|wants to learn) [how to|to] {bonus}"
          - "{hero} (learns|picks|chooses) a [new] <bonus_word> (called|named) {bonus}"
          - "{hero} (uses|spends) (a|<their>) pick (to learn|on|for) {bonus}"
      - sentences: ["i (learn|want to learn) {bonus}"]
        requires_context: {picks: true}
        metadata: {alone: true}

  raise_bonus:
    data:
      - sentences:
          - "{hero} (raises|raised|improves|improved|upgrades|levels up|gets better (at|with)) [<their>|the] {known_bonus:bonus} [<bonus_word>] [[by] (a|one) rank|to (moderate|major|expert|master)]"
          - "{hero} (uses|spends) (a|<their>) pick to (raise|improve|upgrade) [<their>|the] {bonus}"
          - "(raise|improve|upgrade|level up) {hero}'s {bonus} [<boost_word>] [[by] (a|one) rank]"
      - sentences: ["{hero} (raises|improves|upgrades) {bonus}"]
        metadata: {alone: true}

  list_bonuses:
    data:
      - sentences:
          - "(what|which) (bonuses|bonus|boosts|skills|items) ((does|do) (<someone>|i) have|has <someone> got)"
          - "(what are|list|tell (me|us)) (<whose>|my) (bonuses|boosts|skills|items)"
          - "(does|do) (<someone>|i) have any (bonuses|boosts|skills)"
      - sentences: ["what (does <foe> have|has <foe> got)"]
        metadata: {alone: true}

  tell_level:
    data:
      - sentences:
          - "(what|which) level (is <someone>|am i)"
          - "what is (<whose>|my) (level|x p|xp)"
          - "how (many|much) (stars|x p|xp|experience [points]|picks) ((does|do) (<someone>|i) have|has <someone> got) [left]"
          - "does {hero} have (a pick|any picks) [left]"
      - sentences: ["what level are we"]
        slots: {everyone: true}
