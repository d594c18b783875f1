# Changing a hero, retiring one, and today's party.
language: en

lists:
  name_sound: {wildcard: true, most: 5, across_pauses: true}

expansion_rules:
  change_own: "(change|set|switch|update|make)"
  playing_today: "(today|tonight|this time|this (morning|afternoon|evening))"

intents:
  rename:
    data:
      - sentences:
          - "(rename|re name) {hero} [to|as] <a_name>"
          - "change ({hero}'s name|the name of {hero}) to <a_name>"
          - "{hero}'s (new name is|name is now) <a_name>"
          - "{hero} is now (called|named) <a_name>"
          - "from now on {hero} is (called|named) <a_name>"
          - "{hero}['s name] is <spelled> <letters>"
          - "[you] spell {hero}['s name] [as|like this] <letters>"
      - sentences: ["{hero} is (called|named) <a_name> (now|from now on)", "[<lets>] call {hero} <a_name> (instead|from now on)"]
        metadata: {alone: true}
      # Just after a name was read back.
      - sentences:
          - "no [no|wait] (<whose_own> name is|(he|she|they) (is|are) called|i said) <a_name>"
          - "i said <a_name> not {hero}"
          - "not {hero} (it is|i said) <a_name>"
          - "[actually] [<lets>] (call (him|her|them) <a_name> [instead]|change (the|<whose_own>) name to <a_name>)"
          - "(he|she) wants to be called <a_name> [instead]"
          - "[(it|that|<whose_own> name) is] <spelled> <letters>"
          - "([you] spell (it|that|<whose_own> name)|no [it is]) <letters>"
        requires_context: &just_named
          {last_move: [creation_answer, creation_ideas, creation_skip, add_hero, rename, pronounce], replied: true}
        excludes_context: &creating {awaiting: [specialty, appearance, dream, possession, name]}
        metadata: {alone: true}
      - sentences: ["no [no|wait] [it is] {new_title:name}"]
        requires_context: {last_move: [creation_answer, creation_ideas, creation_skip, add_hero], replied: true, clarifying: false}
        excludes_context: *creating
        metadata: {alone: true, unsure: true}

  misnamed:
    data:
      - sentences: ["(that is (the wrong name|not (the|<whose_own>) name)|wrong name|you got (the|<whose_own>) name wrong)"]
        requires_context: *just_named
        excludes_context: *creating
        metadata: {alone: true}
      - sentences: ["(no|nope|no no|go back|that is (wrong|not (it|right|what i said))|you heard [me] wrong)"]
        requires_context: {last_move: [creation_answer, creation_ideas, creation_skip], replied: true, clarifying: false}
        excludes_context: *creating
        metadata: {alone: true}

  pronounce:
    data:
      - sentences:
          - "{hero}['s name] is pronounced [like|as] {name_sound:sound}"
          - "[you] pronounce {hero}['s name] [like|as] {name_sound:sound}"
          - "say {hero}['s name] (like|as) {name_sound:sound}"
        metadata: {alone: true, dictated: true}
      - sentences: ["[no] ([it is] pronounced|[you] (say|pronounce) it (like|as)) {name_sound:sound}"]
        requires_context: *just_named
        excludes_context: *creating
        metadata: {alone: true, dictated: true}

  spell_name:
    data:
      - sentences: ["[how do (you|i|we)] spell {hero}['s name]", "how is {hero}['s name] <spelled>"]
        metadata: {alone: true}

  change_descriptor:
    data:
      - sentences:
          - "[okay] [so|and|now] [<lets>|can you|please] <change_own> {hero}'s {descriptor} (to|into) (<own_words>|<own_doing>|<own_wish>)"
          - "[okay] [so|and|now] {hero}'s [new] {descriptor} is [now] (<own_words>|<own_wish>)"
          - "give {hero} a new {descriptor} (<own_words>|<own_wish>)"
        metadata: &dictated {alone: true, dictated: true}
      - sentences: ["(make {hero} <good_at>|change what {hero} is good at to|{hero} is now good at) <own_words>"]
        slots: {descriptor: specialty}
        metadata: *dictated
      - sentences: ["change (what {hero} looks like|how {hero} looks) to <own_words>"]
        slots: {descriptor: appearance}
        metadata: *dictated
      - sentences: ["(clear|erase|remove|delete) {hero}'s {descriptor}"]
        metadata: {alone: true}

  change_title:
    data:
      - sentences:
          - "(<change_own> {hero}'s title to|{hero}'s [new] title is [now]|give {hero} the title [of]) [the] {new_title:title}"
          - "(clear|erase|remove|delete|take away) {hero}'s title"

  retire:
    data:
      - sentences:
          - "retire [the (hero|character)] <heroes>"
          - "(remove|delete|take) <heroes> (from|out of) the (game|party|story|team)"
          - "(remove|delete) the (hero|character) [called] {hero}"
      - sentences: ["<heroes> (retires|retire|is retiring|are retiring|has retired)", "(remove|delete) {hero}"]
        metadata: {alone: true}

  join:
    data:
      - sentences:
          - "(bring back <heroes>|bring <heroes> back [(to|into) the (game|party|story)])"
          - "((unretire|un retire) <heroes>|<heroes> (comes|come) out of retirement)"
          - "<heroes> (is|are) (playing (too|as well|again)|also playing|back in the (game|party)) [<playing_today>]"
          - "{hero} is playing [<playing_today>]"
        metadata: {alone: true}
      - sentences: ["<heroes> (is|are) back [with us] [<playing_today>]"]
        requires_context: {sitting_out: true}
        metadata: {alone: true}

  set_party:
    data:
      - sentences:
          - "{hero} <and_hero+> are playing [<playing_today>]"
          - "<playing_today> ({hero} <and_hero+> are playing|(it is|we have|we are playing with) [just|only] <heroes>)"
          - "(just|only) <heroes> (is|are) playing [<playing_today>]"
          - "([it is] (just|only)|we are playing with [just|only]) <heroes> <playing_today>"
          - "(today's|tonight's|the|our) (party|team) is [just|only] <heroes>"
          - "(today's|tonight's|our) heroes are <heroes>"
          - "<everyone> (is|are) playing <playing_today> [<except>]"
        metadata: {alone: true, strangers: true}
      - sentences:
          - "[it is|we have] ({hero} <and_hero+>|(just|only) <heroes>) [are playing|is playing] [<playing_today>]"
          - "{hero} is playing [<playing_today>]"
        requires_context: {awaiting: party}
        metadata: {alone: true, strangers: true}
      - sentences: ["{hero}", "(<everyone>|{all_of_us:everyone}) [is|is playing]"]
        lists: {all_of_us: {values: [{in: "all of (us|them)", out: true}]}}
        requires_context: {awaiting: party, replied: true}
        metadata: {alone: true}

  sit_out:
    data:
      - sentences:
          - "<heroes> (is|are) not (playing [<playing_today>|any more|anymore]|here <playing_today>)"
          - "<heroes> (sits|sit|(is|are) sitting|will sit) [this one] out [<playing_today>]"
          - "<heroes> (is|are) away <playing_today>"
          - "<heroes> (leaves|leave) the (party|game)"
          - "we are playing without <heroes> [<playing_today>]"
        metadata: {alone: true}

  who_is_playing:
    data:
      - sentences: ["who [all] is playing [<playing_today>]", "who (wants|is going) to play <playing_today>"]
        metadata: {alone: true}

  who_is_away:
    data:
      - sentences: ["who is (away|missing|sitting out|not playing|not here) [<playing_today>]"]
        metadata: {alone: true}

  same_party:
    data:
      - sentences: ["([the] same [as (before|last time|yesterday)|ones|heroes]|no change|that is (right|it|fine)|yes|never mind|cancel)"]
        requires_context: {awaiting: party, replied: true, clarifying: false}
        metadata: {alone: true}

  list_heroes:
    data:
      - sentences:
          - "(who is (in|on) (the|our) (party|team)|who are (the|our) heroes|who (is|has) retired)"
          - "((what|which) (heroes|characters) (do we have|are there)|(list|name) [all] [the|our] (heroes|characters))"
        metadata: {alone: true}
