# The narrator's creatures: foes who come and go, and friends who tag along.
language: en

lists:
  known_foe: {}
  known_pal: {}
  pal: {wildcard: true, most: 3, plain: true, nameless: true, without: [a, an, the, "'s", dice, die]}
  many: {range: {from: 1, to: 12}, any_number: true}

expansion_rules:
  arrival: "((a|an|{another}|{many} [more]) {creature:foe}|(some|{many} [more]) {creatures:foe})"
  odd_arrival: "(a|an|{many}) {odd_word:foe}"
  these_foes: "[all [of]|both [of]] [the [other]|{many} [of the]] {known_foe:foe}"
  leavers: "(<these_foes> [and <these_foes>] [all|both]|[all] <the_foes>)"
  a_pal: "(<the>|our|<their>) {pal}"
  pal_helps: "((and|while) <a_pal> (helps|help|is helping)|with <a_pal> helping|with <a_pal>'s help|with [some|the] help (from|of) <a_pal>)"

intents:
  add_foe:
    data:
      - sentences:
          - "<arrivals> (appears|appear)"
          - "add <arrivals>"
          - "add (a|an|{many}) {odd_creature:foe} as (a foe|foes|an enemy|enemies)"
          - "add (a|{many}) <foe_called> {any_name:foe}"
        metadata: {alone: true}

  give_way:
    data:
      - sentences: ["(<leavers>|the ({creature:foe}|{creatures:foe})) (<yields>|<befriends_us>)"]
        requires_context: {conflict: true}
      - sentences: ["(<leavers>|the ({creature:foe}|{creatures:foe})) <flees>"]
        requires_context: {conflict: true}
        excludes_context: {race: true}
      - sentences: ["(he|she|it|they) [all] <yields>"]
        requires_context: {conflict: true}
        metadata: {alone: true, unsure: true}
      - sentences: ["<leavers> (<yields>|<flees>)"]
        requires_context: {foes: true}
        excludes_context: {conflict: true}
        metadata: {alone: true}

  dismiss_foe:
    data:
      - sentences: ["(<dismiss> <leavers>|send <leavers> away)"]
        requires_context: {foes: true}

  list_foes:
    data:
      - sentences: ["<who_is_against_us>"]
        metadata: {alone: true}
      - sentences: ["how many {known_foe:foe} <still_here>", "how (is|are) the {known_foe:foe} [doing]"]
        requires_context: {foes: true}
        metadata: {alone: true}

  tag_along:
    data:
      - sentences:
          - "<a_pal> ((tags|tag) along [with us]|(comes|come|is coming) along with (us|you|the (party|heroes)))"
          - "<a_pal> (joins|join) (us|you|our side|the (party|team|heroes))"
          - "add <a_pal> as a (friend|helper|sidekick)"
          - "add a friend called [a|an|the] {any_name:pal}"
      - sentences: ["<a_pal> (comes|come|is coming) with (us|you)"]
        metadata: {alone: true}

  part:
    data:
      - sentences: ["(the|our) {known_pal:pal} ((goes|go) home|leaves [us]|leave us|(says|say) goodbye|(stays|stay) behind)", "<dismiss> the {known_pal:pal}"]
        requires_context: {friends: true}

  friend_helps:
    data:
      - sentences: ["[the|our] {known_pal:pal} (helps|help|is helping|will help|wants to help) [out|us|{hero:friend}]"]
        requires_context: {friends: true}

  friend_stops_helping:
    data:
      - sentences: ["(the|our) {known_pal:pal} ((is|are) not helping [after all|any more|anymore]|(stops|stop) helping)"]
        requires_context: {friends: true}
