# Hearts: losing them, healing, waking at camp and resting.
language: en

lists:
  place: {wildcard: true, most: 3, plain: true, without: [a, the, night, day, moment, while, rest, end, time]}

expansion_rules:
  hurt_ones: "(<heroes> [both|all|each]|<everyone>|<foe>)"
  patients: "(<heroes>|<everyone>|<foe>)"
  patient: "(<target>|{self})"
  camp: "([the|our] [last] (camp|campsite|rest point|resting place|checkpoint)|the start)"
  rests: "(rest|rests|(take|takes|have|has) a [long|short|little|good] rest|(make|makes|set up|sets up) camp|are resting|camp)"
  resting: "[here|for the night|for a (bit|while)|(at|in|by|under) the {place}]"

intents:
  injure:
    data:
      - sentences:
          - "<hurt_ones> [just] (loses|lose|lost) <some_hearts> [each] [<cause>] [<except>]"
          - "<hurt_ones> (takes|take|took) {number:count} (points|point|hearts|heart) of damage [<cause>]"
          - "(take|remove) [away] <some_hearts> (off|from|away from) <patients>"
          - "<foe> [just|also] <takes> <some_injuries> [{again:another}] [<cause>]"
          - "give <foe> <some_injuries>"
          - "[that is] <some_injuries> (for|to) <foe>"
      - sentences: ["<who> gets knocked out", "knock out <who>"]
        slots: {all: true}
        metadata: {unsure: true}

  set_hearts:
    data:
      - sentences:
          - "<group> (is|are|should [only] be) [now|only] (on|down to) {number:total} <hearts> [now]"
          - "<group> (has|have) {number:total} <hearts> (left|now)"

  heal:
    data:
      - sentences:
          - "(heal|cure) <patients> [by|for] <some_hearts>"
          - "(heal|cure) <patients> [by|for] {number:count}"
          - "heal <foe> [[by|for] <some_injuries>]"
          - "(heal|restore) <some_hearts> (for|to|on) <patients>"
          - "<hurt_ones> (gets|get|got|gains|gain|regains|recovers|heals|is healed [by|for]) [back] <some_hearts> [back] [each]"
          - "give <patients> [back] <some_hearts> [back]"
          - "(revive|wake up) <heroes> [with <some_hearts>]"

  try_to_heal:
    data:
      - sentences:
          - "<who> (<rolls> [<pool>] to heal|<tries> (heal|revive)|heals|healed) <patient> <how>"
          - "<who> (<rolls> <boost+>|uses <tools>) to heal <patient> [<gets_faces>]"
          - "<who> <got> <faces> to heal <patient>"
          - "(roll [<pool>]|i (roll|try|want)) to heal <patient> <how>"
          - "[{hero} (makes|takes|uses)] [a] healing (roll|action) (for|on) <patient> <how>"

  revive:
    data:
      - sentences:
          - "(<heroes> [both]|<everyone>) (wakes|wake|woke|revives|revive|is revived|are revived|respawns|comes back|comes to) [up] [safe|back] (at|in) <camp>"
          - "(revive|wake [up]) (<heroes>|<everyone>) [up] (at|in) <camp>"
      - sentences:
          - "(<heroes>|<everyone>) (goes|go|returns|return) [back] to <camp>"
          - "send (<heroes>|<everyone>) [back] to <camp>"
        requires_context: {down: true}

  rejoin:
    data:
      - sentences: ["(<heroes>|<everyone>) (rejoins|rejoin|rejoined|has rejoined) [the (party|group|others|team)|us|<their> friends]"]
      - sentences:
          - "<heroes> (is back|are back|comes back|come back|catches up|catch up|returns|travels [back]) [(with|to) (the (party|group|others)|us)]"
          - "(we|the party|the others) (find|finds|(go|goes|travel|travels) [back] (to|for)|(meet|meets) up with|rejoin|rejoins) <heroes>"
          - "(we are|everyone is|the party is) [all] [back] together again"
        requires_context: {away: true}

  rest:
    data:
      - sentences:
          - "(we [all]|everyone|everybody|the party|the heroes|they all|you all) <rests> <resting>"
          - "(let's|let us|time to) (rest|(take|have) a rest|make camp) <resting>"
          - "time for a rest"
      - sentences: ["(rest|take a rest|make camp)", "<heroes> <rests> <resting>"]
        metadata: {alone: true}

  who_is_away:
    data:
      - sentences: ["(who is|is anyone|is anybody) (at camp|back at camp)", "(is anyone|is anybody) away"]
        metadata: {alone: true}

  rest_point:
    data:
      - sentences: ["where (is (the|our) [last] (rest point|camp)|did we [last] rest)"]
        metadata: {alone: true}
