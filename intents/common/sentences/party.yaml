# Who is in the story, and whose turn it is.
language: en

lists:
  new_name:
    wildcard: true
    most: 4
    without: [and, or, but, if, with, who, that, is, was, to, in, as, the, it, not, "n't", "'s", called, named, name]
  player: {wildcard: true, most: 1, plain: true, without: [everyone, everybody, nobody, someone, somebody, anyone, one, "'s"]}
  new_title: {wildcard: true, most: 4, plain: true}

expansion_rules:
  a_hero: "[a|another|one more|a new|new|the] (hero|heroine|character|player)"

intents:
  add_hero:
    data:
      - sentences:
          - "(add|make|create|bring in|we have|there is) <a_hero> (called|named|name) {new_name:name} [the {new_title:title}]"
          - "[a] new (hero|character) (called|named) {new_name:name} [the {new_title:title}]"
          - "add [a] [new] hero {new_name:name}"
          - "add {new_name:name} [the {new_title:title}] as <a_hero>"
      - sentences: ["(add|make|create) <a_hero> (called|named)"]
        metadata: {alone: true}

  join:
    data:
      - sentences:
          - "<heroes> (joins|join|is joining|are joining|has joined) (the (party|game|team|story|adventure|group)|us|in)"
          - "add <heroes> to the (party|game|team|story)"
        metadata: {strangers: true}
      - sentences: ["<heroes> (joins|join|wants to join|want to join)"]
        metadata: {alone: true}

  play_as:
    data:
      - sentences:
          - "i am [going to be] (playing [as]|being) {hero} [today|tonight|{instead}]"
          - "i (will|want to|am going to) (be|play [as]) {hero} [today|tonight|{instead}]"
          - "(this is {hero} (here|speaking)|it is me {hero})"
          - "(my name is|can i (be|play [as])) {hero} [{instead}]"
          - "i am {hero} [today|tonight|{instead}]"
        lists: {instead: {values: [{in: "(instead|now|from now on)", out: true}]}}
        excludes_context: {dictating: true}
      - sentences: ["my (hero|character) is [called] {hero}", "i am playing as {hero}"]
        excludes_context: {dictating: true}
        metadata: {alone: true, strangers: true}

  assign_player:
    data:
      - sentences:
          - "{player} (is playing|plays|will play|is going to (be|play)|will be) [as] {hero} [today|tonight|now|from now on] [<and_player+>]"
          - "{player} is {hero} <and_player+>"
          - "{player}'s (hero|character) is {hero}"
        expansion_rules: {and_player: "[and] {player} (is [playing]|plays) {hero}"}
        excludes_context: {dictating: true}
        metadata: {alone: true}

  who_plays:
    data:
      - sentences:
          - "who (plays|is playing) ({hero}|who|whom|which hero)"
          - "(who|which hero) (is {hero} playing|does {hero} play)"
        metadata: {alone: true}

  stop_helping:
    data:
      - sentences:
          - "<backing_out> ((is|are) not helping|(does|do) not help|(is|are) no longer helping) [after all|any more|anymore|this time|now]"
          - "<backing_out> ((stops|stop) helping|(backs|back) out)"
          - "nobody is helping [after all|any more|anymore]"
        expansion_rules: {backing_out: "{hero:helper} [and {hero:helper}]"}
        requires_context: {helping: true}

  give_turn:
    data:
      - sentences:
          - "it is [now] {hero}'s (turn|go) [to (roll|go)|next|again]"
        metadata: {strangers: true}
      - sentences:
          - "[it is] {hero}['s] turn [to roll|next]"
          - "{hero} [it is] your (turn|go)"
          - "[it is] your (turn|go) {hero}"
          - "{hero} (goes|is) next"
          - "over to you {hero}"
          - "give {hero} (a|the) turn"

  whose_turn:
    data:
      - sentences: ["(whose|who is) (turn|go) [is it|is next]", "who (goes|is up|rolls) next"]
        metadata: {alone: true}

  describe:
    data:
      - sentences:
          - "(tell (me|us) about|describe|read out|who is) {hero} [again]"
          - "(what is|tell (me|us)) {hero}'s {descriptor}"
        metadata: {alone: true}
      - sentences: ["what (is|am) {hero} (good|great|best) at"]
        slots: {descriptor: specialty}
      - sentences: ["what does {hero} look like"]
        slots: {descriptor: appearance}
      - sentences: ["what does {hero} dream (of|about)"]
        slots: {descriptor: dream}
