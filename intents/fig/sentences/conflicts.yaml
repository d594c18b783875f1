# Conflicts, and the choices within them.
language: en

lists:
  foe: {wildcard: true, most: 4, plain: true, without: [difficulty, both, each, "2", "3", "4", "5", "6", "7", "8", "9", "10"]}
  kind:
    values:
      - conflict
      - fight
      - battle
      - race
      - contest
      - chase
      - duel
      - showdown
      - combat
      - competition
      - battle of wits
      - tug of war
      - {in: "(dance off|danceoff|dance battle)", out: dance-off}
      - {in: "(cook off|bake off|sing off|(singing|cooking|riddle|dance|dancing|eating|staring|talent|baking|swimming|jumping|drawing) (contest|competition))", out: contest}
      - {in: "(snowball fight|food fight|pillow fight|water fight|(sword|boss|big|little|quick|hard|easy) fight)", out: fight}
  benefit:
    values:
      - {in: "super (hit|hits)", out: super_hit}
      - {in: "block[s] [it|them]", out: block}
      - {in: "(take|grab) [it|something]", out: take}
      - {in: "scare[s] [it|them|him|her]", out: scare}
      - {in: "(move|push) [it|them|him|her]", out: move}

expansion_rules:
  difficulty: "[with|at] [a|the] (difficulty [of|level|is] {number:difficulty}|{number:difficulty} difficulty)"
  opponent: "[<the>|some|[the] {many}] {foe}"
  and_opponent: "and <opponent>"
  versus: "(with|against) <opponent> [<and_opponent+>]"
  conflict_terms: "[<versus> [<difficulty>]|<difficulty> [<versus>]]"
  the_foes: "[the] (foes|foe|enemy|enemies|bad guys|bad guy|baddies|monsters|monster|villains)"
  pick: "[a|the|to] {benefit}"

intents:
  start_conflict:
    data:
      - sentences:
          - "([we] (start|begin)|we are starting) (a|an|the|a new|another) {kind} <conflict_terms>"
          - "(start|begin|new) {kind} <conflict_terms>"
          - "(start|begin) a (difficulty|level) {number:difficulty} {kind} [<versus>]"
          - "(let's have|time for) a {kind} <conflict_terms>"
          - "(a|the) {kind} (starts|begins) <conflict_terms>"
          - "{kind} <difficulty>"
          - "(we|you|everyone) [have to|must] {fights:kind} the {known_foe:foe} [<difficulty>]"
          - "(it|this) is a (conflict <conflict_terms>|{kind} [<versus>] <difficulty>)"
        lists: {fights: {values: [{in: "(fight|fights)", out: fight}]}}
        metadata: {lingers: true}

  # In a conflict, an attack by either side is the hero's roll.
  roll:
    data:
      - sentences:
          - "(<heroes>|<everyone>|i) <attacks> (the {known_foe:about}|<the_foes>) [{again:another}] [<boost+>] [<and_gets_faces>]"
          - "(<heroes>|<everyone>) (attacks|attack) [it|him|her|them] [{again:another}] [<boost+>] [<and_gets_faces>]"
          - "(the {known_foe:about}|<the_foes>) (attacks|attack) (<heroes>|<everyone>) [{again:another}] [<and_gets_faces>]"
        expansion_rules:
          attacks: "(attacks|attack|fights|fight|hits|kicks|punches|shoots [at]|charges [at]|swings [<their> {thing}] at)"
        requires_context: {conflict: true}
        metadata: {alone: true}

  call_off:
    data:
      - sentences:
          - "(call off|end|stop|cancel|finish) (the|this|that) {kind}"
          - "call (the|this) {kind} off"
          - "(the|this) {kind} is (over|called off|off)"
          - "end {kind}"
          - "(everyone|everybody|we) (stops|stop) fighting"
        requires_context: {conflict: true}
      - sentences: [call it off]
        requires_context: {conflict: true}
        metadata: {alone: true}
      - sentences: ["call off the {kind}", "(end|stop|cancel) the conflict"]

  surrender:
    data:
      - sentences: ["(we|the heroes) (give up|give in|surrender)"]
        requires_context: {conflict: true}
        metadata: {alone: true}

  injure_foes:
    data:
      - sentences:
          - "<the_foes> <takes> <some_injuries> [<cause>]"
          - "(give <the_foes> <some_injuries>|injure <the_foes>)"
          - "[that is] <some_injuries> (for|to) <the_foes>"
      - sentences:
          - "the {foe} <takes> <some_injuries> [<cause>]"
          - "give the {foe} <some_injuries>"
          - "[that is] <some_injuries> (for|to) the {foe}"
        requires_context: {conflict: true}

  choose_benefit:
    data:
      - sentences:
          - "[(i|we|they|he|she|{hero:about}|<the_foes>) [will] (choose|chooses|pick|picks|want|wants|do|does|use|uses|take|takes|would like)] <pick> [[and] <pick>]"
          - "(<lets>|i will|we will|i am going to|i) [do|use|pick|choose] <pick> [[and] <pick>]"
          - "{hero:about} {benefit}"
        requires_context: {awaiting: benefit}
        metadata: {alone: true}

  help:
    data:
      - sentences: ["what (are (my|our|the) (choices|options)|can (i|we) (pick|choose))"]
        requires_context: {awaiting: benefit}
        metadata: {alone: true}

  name_the_injured:
    data:
      - sentences:
          - "[(that|it) (was|is)] {hero}['s [roll|injury]]"
          - "{hero} (did|does|rolled it|rolled that|takes it|gets it|got it|takes (the|an|that) injury)"
          - "give (it|the injury) to {hero}"
        requires_context: {awaiting: whose, rolled: true}
        metadata: {alone: true}

  score:
    data:
      - sentences:
          - "who is (winning [the {kind}]|ahead|losing)"
          - "(what (is|are) the (score|tally|tallies)|are we winning)"
          - "how is the {kind} going"
          - "how many injuries (do|does|have|has) <the_foes> (have|got)"
          - "how (are|is) <the_foes> doing"
        metadata: {alone: true}
      - sentences: ["how many injuries (do|does|have|has) the {foe} (have|got)", "how (is|are) the {foe} doing"]
        requires_context: {conflict: true}
        metadata: {alone: true}
