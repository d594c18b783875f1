# Looking back at a step, doing the same again, and putting an earlier one right.
language: en

expansion_rules:
  that_injury: "(that|the) [earlier|last] (<injury>|lost heart) [earlier|before|from before]"
  should_not: "(should not have|was not meant to have)"
  forgot: "(forgot [to roll]|should have had|should have rolled)"
  more_dice: "((a|an|<their>) (extra|bonus) <dice>|another <dice>|{number:count} (more|extra) <dice>)"
  came_up: "[and] (it is|it was|they are|it came up|<they> <got>) <faces>"

intents:
  just_did:
    data:
      - sentences:
          - "what (did (we|you) just do|[has] just happened)"
          - "what was the last (thing [(that happened|we did)]|step|move)"
        metadata: {alone: true}

  last_time:
    data:
      - sentences: ["(where did we (leave off|get to|get up to|stop)|what (happened|did we do)) (yesterday|last night|last week)"]
        metadata: {alone: true}

  same_again:
    data:
      - sentences:
          - "[do] the same [again] for (<heroes>|<everyone> [else])"
          - "<heroes> (gets|get|takes|take) (one|the same) (too|as well)"
        excludes_context: {last_move: false}
        metadata: {alone: true}
      - sentences: ["(same for <heroes>|and <heroes> (too|as well))"]
        requires_context: {replied: true, last_move: [injure, heal, gain_item, set_injuries, team_up]}
        metadata: {alone: true}

  move_injury:
    data:
      - sentences:
          - "(the earlier <injury>|(that|the) <injury> (earlier|before|from before)) was [really] ([meant] for {hero}|{hero}'s) [not {hero:mistaken}['s]]"
          - "{hero:mistaken}'s [earlier] <injury> was [really] ([meant] for {hero}|{hero}'s)"
          - "{hero:mistaken} <should_not> (had|taken|got) <that_injury>"
          - "({hero:mistaken}'s [earlier] <injury>|<that_injury>) (should not have|never) happened"

  extra_die:
    data:
      - sentences:
          - "({hero}|he|she|i|we) <forgot> <more_dice> [for [<their>|the] {cause}] [<came_up>]"
          - "({hero}'s|the) extra <dice> (is|was|are|were) <faces>"
          - "add <more_dice> to ({hero}'s|the) last roll"
