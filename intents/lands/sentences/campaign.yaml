# What lasts from one adventure to the next: points, goals, rests, seasons and treasure.
language: en

lists:
  season: {values: [spring, summer, autumn, {in: fall, out: autumn}, winter]}
  step:
    values:
      - {in: "(studies|study|studied|is studying|are studying|studying)", out: study}
      - {in: "(practices|practice|practiced|practised|is practicing|are practicing|practicing|practising|trains|training)", out: practice}
  a_single: {values: [{in: "(a|an|another|one more|the (other|last|second) [one])", out: 1}]}
  two_points: {values: [{in: "(both [of them]|both the|double|all)", out: 2}]}
  twice: {values: [{in: twice, out: 2}]}
  everything: {values: [{in: "all [of] (the|our)", out: true}]}

expansion_rules:
  how_many: "({number:count}|{a_single:count}|{two_points:count})"
  points_in: "<how_many> [more|extra] (point|points) (in|into|on|to|of|for) {ability}"
  more_points: "[and] <how_many> [point] (in|into|on|to) {ability}"
  picked: "([<how_many> [point|points] [in|into|on|to|for]] {ability} [{twice:count}|again])"
  spends_points: "(give {hero} <points_in>|{hero} (puts|put|takes|gets|spends|adds) <points_in>|[i] (put|add|spend) <points_in> [for {hero}]|(add|put) <how_many> (point|points) (to|in|into) {hero}'s {ability}|give {hero} <how_many> {ability} (point|points)) [<more_points>]"
  the_party: "(we|we all|the party|the heroes|everyone|everybody|you|you all|they|<heroes>)"
  sacks: "({number:count} [more]|{a_single:count}) [big] (sack|sacks|(bag|bags) of (treasure|gold|loot)) [[full] of (treasure|gold|loot|coins|silver|jewels)]"
  manor: "(a|the|our) (manor|manner) [house]"

intents:
  give_points:
    data:
      - sentences: ["<spends_points>"]
        excludes_context: {awaiting: points}

  choose_points:
    data:
      - sentences:
          - "[(i|we) (choose|pick|want)|<they> (is|are|am) (good|best) at|put] <picked> [[and] <picked>]"
          - "<spends_points>"
        requires_context: {awaiting: points}
        metadata: {alone: true}
      - sentences: ["(you (choose|pick|decide)|surprise me|any|anything|i do not (mind|care))"]
        slots: {any: true}
        requires_context: {awaiting: points}
        metadata: {alone: true}
      - sentences: ["(i do not know|dunno|[i am] not sure|what are (they|the choices))"]
        slots: {unsure: true}
        requires_context: {awaiting: points}
        metadata: {alone: true}
      - sentences: ["(skip [it|that|this] [one]|later|not now|pass)"]
        slots: {skip: true}
        requires_context: {awaiting: points}
        metadata: {alone: true}

  resolve:
    data:
      - sentences:
          - "(<heroes>|i) (resolves|resolve|resolved|decides|wants|want|vows) to (improve|raise|increase|train|get better at|work on) [<their>|at] {ability}"
          - "(<heroes>|i) (resolves|resolve) on {ability}"
          - "{hero}'s [new] goal is to (improve|raise|get better at) [<their>] {ability}"

  train:
    data:
      - sentences:
          - "(<heroes>|i) [both|will] {step} [[<their>] {ability}] (this|all|for the|for a|through the) (season|{season:during})"
          - "(<heroes>|i) (spends|spend) (the|this|a) (season|{season:during}) {step} [{ability}]"
          - "this season <heroes> {step} [{ability}]"
          - "<heroes> {step} [<their>] {ability}"
      - sentences: ["<heroes> {step}"]
        metadata: {alone: true}

  tell_goal:
    data:
      - sentences:
          - "what is ({hero}'s|my) next step"
          - "what is {hero} (working on|training|learning)"
          - "what does {hero} need to (do next|improve)"
          - "how is {hero}'s (training|goal) going"
        metadata: {alone: true}

  raise_stakes:
    data:
      - sentences: ["the (stakes|steaks) are real", "(i|the (master|narrator)) (declare|declares) the stakes real", "(this|the next) [one|roll|fight] is for real (stakes|steaks)", "[it is] [for] real (stakes|steaks)"]

  rest:
    data:
      - sentences:
          - "(we|we all|the party|the heroes|everyone|everybody) (rest|rests|rested|are resting|(take|takes|have|has) a [long|short|good] rest) [up|here|for the night|for a while|overnight|(at|in|by) the {thing}]"
          - "(we|the party|the heroes) (make camp|makes camp|camp for the night|sleep for the night)"
      - sentences: ["((let's|let us) [all]|time to|[it is] time for a|we need to) rest [here|for the night]", "[let's] (take|have) a [long|short] rest", "<heroes> (rests|rest)"]
        metadata: {alone: true}

  next_season:
    data:
      - sentences:
          - "(advance|change) the season"
          - "(go|move|skip|advance) [on|ahead] to (the next season|{season})"
          - "(a|the|one) season (passes|changes|goes by|ends|is over)"
          - "(start|begin) (a new|the next) season"
      - sentences: ["[a|the|it is [a|the]|on to the|time for (a|the)] (next|new) season", "it is (now {season}|{season} now)", "{season} (comes|arrives|begins)"]
        metadata: {alone: true}

  which_season:
    data:
      - sentences: ["(what|which) (season (is (it|this)|are we in)|is the season)"]

  gain_sacks:
    data:
      - sentences:
          - "(<the_party>|i) [just|have] (find|finds|found|get|gets|got|gain|gains|win|wins|won|earn|earns|earned|loot|collect|receive|are given) <sacks>"
          - "(add|give (us|them|the party)) <sacks>"

  spend_sacks:
    data:
      - sentences:
          - "[<the_party>|i] (spend|spends|spent|pay|pays|paid|lose|loses|lost|give away|use) (<sacks>|{everything:all} (sacks|treasure)) [(on|for|to) [<the>|some] {thing}]"
          - "(remove|take away) <sacks>"

  treasure:
    data:
      - sentences:
          - "how (many sacks [of (treasure|gold)]|much (treasure|loot)) (do we have|have we [got]|(is|are) (there|left)) [left]"
          - "(how many sacks|how rich are we|count (our|the) (sacks|treasure)|do we [still] have <manor>)"

  gain_manor:
    data:
      - sentences: ["<the_party> (get|gets|got|buy|buys|bought|gain|build|builds|are given|win|move into|now (have|own)|own) <manor>"]

  lose_manor:
    data:
      - sentences: ["<the_party> (lose|loses|lost|sell|sells|sold|give up|gives up) <manor>"]
