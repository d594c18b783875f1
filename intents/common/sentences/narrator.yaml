# Asking the companion to narrate. The answers to its questions are free talk, which the reader sorts.
language: en

lists:
  story_wish: {wildcard: true, most: 10}
  story_kind: {wildcard: true, most: 3, plain: true}
  one_more: {values: [{in: "(another|one more|new|different)", out: true}]}
  brief: {values: [{in: "(short|quick|little)", out: true}]}
  sleepy: {values: [{in: "(bedtime|bed time|bed|sleepy|goodnight|good night)", out: true}]}
  invent: {values: [{in: "(make up|think up|invent|make)", out: true}]}
  sore_part: {values: [arm, back, ear, eye, finger, foot, hand, head, knee, leg, nose, thumb, toe, tummy]}
  story_thing: {wildcard: true, most: 3, plain: true}
  excuse: {wildcard: true, most: 12}
  pet_name: {wildcard: true, most: 2, plain: true}
  # No sentence uses these. They tell what an idea, a description or a wish may point at.
  gear: {}
  described: {}
  story_theme: {}

expansion_rules:
  a_story: "(a|an|{one_more:another}) [{one_more:another}] [{brief:short}] [{sleepy:bedtime}] [really|very] [funny|silly|good|nice|lovely|happy|exciting|long|fun] [{setting}|{story_kind:wish}] (story|tale)"
  wished: "[for (me|us)] [(about|with|starring|that has) {story_wish:wish} [in it]] [(for|before) {sleepy:bedtime}|tonight]"
  the_story: "(it|this one|the rest|the rest of (it|the story)|(the|this|our) (story|adventure))"
  the_narrator: "the (narrator|storyteller|story teller|game master)"

intents:
  start_adventure:
    data:
      - sentences:
          - "((tell|read|give) (me|us)|tell|do|start|<i_need>|<shall_we> (have|hear|do|play)) <a_story> <wished>"
          - "{invent:made} [me|us] <a_story> <wished>"
          - "({invent:made} <a_story> up|do you (know|have) <a_story>) <wished>"
          - "(<a_story> <wished> please|[a|another] story (about|with) {story_wish:wish} [in it])"
          - "([it is] (story time|storytime|time for <a_story>)|[a] ({one_more:another}|{sleepy:bedtime}) story|story please)"
          - "((tell|read) (me|us)|do) (one|another one) (about|with) {story_wish:wish} [in it]"
          - "(tell|read) (me|us) the (story|one) (of|about|called|with) [the] {adventure_title:title}"
          - "(tell|read) (me|us) the {adventure_title:title} story"
        slots: {narrate: true}
        metadata: {alone: true}
      - sentences: ["[(tell (me|us)|<i_need>)] <a_story> where (i|we) (fight|catch|beat) {story_wish:wish}"]
        slots: {narrate: true, wished_deed: fight}
        metadata: {alone: true}
      - sentences: ["[(tell (me|us)|<i_need>)] <a_story> where (i am|we are) {story_wish:wish}"]
        slots: {narrate: true, wished_deed: be}
        metadata: {alone: true}
      - sentences: ["[(tell (me|us)|<i_need>)] <a_story> where (i|we) (meet|visit|go to) {story_wish:wish}"]
        slots: {narrate: true}
        metadata: {alone: true}
      - sentences: ["(start|begin|<think_up>|<i_need>|<shall_we> (have|play|go on)) <an_adventure> <adventure> (about|with) {story_wish:wish} [in it]"]
        metadata: {alone: true}

  take_over:
    data:
      - sentences:
          - "you [can] (tell|narrate) ((the|this|our) (story|adventure)|the rest [of the story]) [from here]"
          - "([you [can]] be|you are) <the_narrator>"
          - "[it is] your turn to (tell <the_story>|narrate|be <the_narrator>)"
          - "((i|we) want you to (tell (the|this|our) story|be <the_narrator>)|you narrate|take over the story|tell (me|us) the story)"
        metadata: {alone: true}
      - sentences: ["([you] take over [from here]|you (tell|do) it|you carry on [with the story])"]
        requires_context: {adventure: true, leading: false}
        metadata: {alone: true}

  hand_back:
    data:
      - sentences:
          - "<teller> (tell <the_story>|narrate|be <the_narrator>|take over [the story]|take it) [from here|myself|ourselves]"
          - "(i am|we are|<parent> is) (telling <the_story>|<the_narrator>|taking over|narrating)"
          - "[it is] (my|our|<parent>'s) turn to (tell <the_story>|narrate|be <the_narrator>)"
          - "(stop (narrating|being <the_narrator>)|give (me|us) the story back)"
        expansion_rules:
          parent: "(mom|mommy|mum|mummy|dad|daddy|grandma|grandpa)"
          teller: "((i|we|<parent>) (will|can|want to|wants to|(am|is|are) going to)|let (me|us|<parent>)|can i)"
        requires_context: {leading: true}
        metadata: {alone: true}

  real_trouble:
    data:
      - sentences:
          - "i am [really] (hurt|bleeding|lost) for real"
          - "(i am bleeding|i hurt myself|my {sore_part:ignored} [really] (hurts|is bleeding))"
          - "i [really] (hurt|cut|bumped|burned) my {sore_part:ignored} [for real]"
        metadata: {alone: true}
      - sentences: ["i want my (mom|mommy|mum|mummy|dad|daddy)"]
        slots: {trouble: fright}
        metadata: {alone: true}

  name_heroes:
    data:
      - sentences: ["[it is|just] me", "[it is|just|we are] <heroes>", "my name is {pet_name:name}"]
        requires_context: {awaiting: hero}
        metadata: {alone: true}
      - sentences:
          - "(i am|this is|my name is|call me) {hero}"
          - "my name is {pet_name:name}"
          - "[no] {not_called:instead} {hero:ignored} (i am|it is|my name is) {hero}"
        lists:
          not_called: {values: [{in: "((i am|it is|my name is) not|stop calling me|do not call me)", out: true}]}
        requires_context: {awaiting: [attempt, choice]}
        metadata: {alone: true}
      - sentences: ["(both of us|me and my (brother|sister|friend))"]
        slots: {unnamed: 2}
        requires_context: {awaiting: hero}
        metadata: {alone: true}

  cliffhanger:
    data:
      - sentences: ["((i|we) (want to stop|do not want to play [any more|anymore])|the bus is coming)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  wind_down:
    data:
      - sentences: ["it is (bedtime|bed time|time for bed)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  too_scary:
    data:
      - sentences: ["([it is|that is|this is] too (scary|spooky)|i am scared|make it less scary)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  become:
    data:
      - sentences: ["(i want to be|can i be|pretend i am) (a|an) {story_thing:thing} [instead]"]
        requires_context: {awaiting: [attempt, choice, hero]}
        metadata: {alone: true}

  name_pet:
    data:
      - sentences: ["(my|our) {story_thing:thing} is (called|named) {pet_name:name}"]
        requires_context: {awaiting: [attempt, choice]}
        metadata: {alone: true}

  make_noise:
    data:
      - sentences: ["([i am|we are|all] done|(i|we) did it)"]
        requires_context: {awaiting: attempt}
        metadata: {alone: true}

  ask_about:
    data:
      - sentences: ["what is (a|an) {story_thing:thing}"]
        slots: {topic: what}
        requires_context: {awaiting: [attempt, choice]}
        metadata: {alone: true}
      - sentences: ["what (is|happens) (in|on|at|down|up) [the] {adventure_path:thing}"]
        slots: {topic: look}
        requires_context: {awaiting: choice}
        metadata: {alone: true}

  bored:
    data:
      - sentences: ["(this [story] is boring|i am bored|i do not like this story)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  claim_turn:
    data:
      - sentences: ["(that was my (go|turn)|me first|i want a (go|turn))", "that was {hero}'s (go|turn)"]
        requires_context: {awaiting: [attempt, choice]}
        metadata: {alone: true}

  encore:
    data:
      - sentences: ["(again again|(do|tell) that bit again)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  go_back:
    data:
      - sentences: ["([<shall_we>|<i_need> to] go back and (take|try) the other (way|one)|(i|we) want the other way)"]
        requires_context: {leading: true}
        metadata: {alone: true}

  pick_option:
    data:
      - sentences: ["[(i|we) (want|like|pick|choose)|<shall_we> (do|try|play)] the {position} (one|idea)"]
        requires_context: {options: true, leading: true}
        metadata: {alone: true}
      - sentences: ["[<shall_we> (do|try|play)] the {position} one"]
        requires_context: {options: true, replied: true}
        metadata: {alone: true}
      - sentences: ["(you (choose|pick|decide) [for (me|us)]|surprise (me|us)|(either|any) one)"]
        requires_context: {awaiting: attempt}
        metadata: {alone: true}

  things_to_try:
    data:
      - sentences: ["(i|we) do not know"]
        requires_context: {awaiting: [attempt, choice, hero]}
        metadata: {alone: true}

  last_time:
    data:
      - sentences: ["[<shall_we>] (carry on|keep going|go on|continue|get back to) [with] (the|our) story"]
        requires_context: {leading: true}
        metadata: {alone: true}
      - sentences: ["[<shall_we>] (carry on|keep going|go on|continue|get back to) [with] (the|our) (story|game)"]
        requires_context: {hushed: true}
        metadata: {alone: true}
      # Little may follow, as "where were we when you fell" is about the trouble.
      - sentences: ["{excuse:ignored} where were we [then|now|please|in the story]"]
        requires_context: {hushed: true}
        metadata: {alone: true}

  resume:
    data:
      - sentences: ["(<shall_we> (play|keep playing|carry on playing) [again|some more]|back to the (game|story))"]
        requires_context: {hushed: true}
        metadata: {alone: true}

  leave_adventure:
    data:
      - sentences: ["([<shall_we>] (stop|quit) (the|this) story|no more story|(i|we) do not want (a|this|the) story [any more|anymore])"]
        requires_context: {leading: true}
        metadata: {alone: true}
