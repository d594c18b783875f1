# The map. A place that is not on it yet needs the word "map" or "path", or it is only story.
language: en

lists:
  known_place: {}
  place:
    wildcard: true
    most: 3
    plain: true
    without: [a, an, the, map]
    values: [village, town, castle, cave, forest, tower, mill, bridge, inn, swamp, lake]

expansion_rules:
  a_place: "[<the>] {place}"
  and_place: "and <a_place>"
  the_place: "[the] {known_place:place}"

intents:
  add_place:
    data:
      - sentences:
          - "(add|put|draw) <a_place> [<and_place+>] (to|on) (the|our) map"
          - "(add|make) a [new] place (called|named) <a_place> [(to|on) the map]"
          - "(the map has <a_place>|there is <a_place> on the map)"

  add_path:
    data:
      - sentences:
          - "((add|draw|make|there is) a path|a path (leads|goes|runs)) (from <a_place> to|between <a_place> and) <a_place>"
          - "a path (joins|connects) <a_place> (and|to) <a_place>"
        metadata: {alone: true}

  add_inhabitants:
    data:
      - sentences: ["<foes> (lives|live) (in|at|on|under|by) <the_place>", "put <foes> (in|at) <the_place>"]
        requires_context: {map: true}

  travel:
    data:
      - sentences:
          - "(we|the party|the heroes|everyone) ((go|goes|travel|travels|walk|ride|head|take the path) [back|on] to|(arrive|arrives|are) (at|in)|(reach|enter)) <the_place>"
          - "(go|travel) [back] to <the_place>"
        requires_context: {map: true}

  where:
    data:
      - sentences: ["(where are we [on the map]|where can we go|where do the paths (go|lead))", "(who lives|what is) (in|at) <the_place>"]
        requires_context: {map: true}
        metadata: {alone: true}

  read_map:
    data:
      - sentences: ["(what is on|read [out]|describe|look at) (the|our) map"]
        metadata: {alone: true}
