# Making a hero by conversation. While a question is open nearly anything is an answer, so the decoys matter.
language: en

lists:
  idea_place:
    values:
      - {in: "[the] first (one|idea)", out: 1}
      - {in: "[the] (second|middle) (one|idea)", out: 2}
      - {in: "[the] (third|last) (one|idea)", out: 3}
      - {in: "(you (choose|pick|decide) [one] [for (me|us)]|(choose|pick) [one] for me|surprise me|any of them)", out: 0}
  dream_role:
    values:
      - {in: friend to all, out: being a friend to all}
      - {in: explorer, out: being an explorer}
      - {in: finder, out: finding something wonderful}
      - {in: superstar, out: being a superstar}
      - {in: warrior, out: being a great warrior}
      - {in: builder, out: building something marvelous}
      - {in: seeker, out: learning a great secret}
  lacking:
    values: [no hair, no eyes, no eyebrows, no nose, no ears, no teeth, no head, no arms, no legs, no tail, no shoes]
  # What it offers, and what children often say. Any answer will do, but these are heard best.
  offered_talent:
    values: &talent_ideas
      [sneaking, magic, tinkering, piloting, healing, using words, fighting, nature, being strong, solving puzzles,
       noticing things, cooking]
  offered_look:
    values: &look_ideas
      [a stripy tail, rainbow hair, tiny wings, a glowing nose, enormous ears, silver scales, four arms,
       a beard full of birds, square eyebrows]
  offered_dream:
    values: &dream_ideas
      [being a friend to all, being an explorer, being a superstar, finding a lost treasure,
       being a great warrior, building something marvelous, learning a great secret]
  offered_possession:
    values: &possession_ideas
      [a flying carpet, a pocket dragon, a singing sword, invisible boots, a talking map, a giant snail,
       a bottomless lunchbox, a lucky umbrella, a robot puppy]
  offered_name:
    values: &name_ideas
      [Pepper, Ziggy, Clover, Bramble, Rocket, Juniper, Waffles, Marigold, Otto, Pickle, Comet, Hazel]
  usual_talent:
    values:
      [flying, running, jumping, climbing, swimming, dancing, singing, drawing, painting, reading, building, baking,
       hiding, digging, juggling, roaring, skating, karate, gymnastics, archery, inventing, exploring, telling jokes,
       talking to animals, turning invisible, breathing fire, shape shifting, super speed, super strength]
  long_name: {wildcard: true, most: 6, without: [is, are, "'s", "n't", not, you, we, to, your]}
  titled_name: {wildcard: true, most: 3, plain: true, without: [of, the]}

expansion_rules:
  the_hero: "(he|she|they|it|i|(my|our|the) (hero|character))"
  surely_the_hero: "(he|she|they|(my|our|the) (hero|character))"
  whose_own: "(his|her|their|my|its|(my|our|the) (hero|character)'s)"
  will_be: "(is|are|am|will be|should be|can be|(is|are|am) going to be)"
  musing: "[okay|yes|yeah|oh] [so|and|well] [(he|she) (says|said)|maybe|i think|i guess|i know|how about|what about|let's say|like]"
  name_answer: "({long_name:text}|{titled_name:text} the {new_title:title})"
  want_them: "[(he|she) (says|said)] ((i|we) want|(he|she) wants) (him|her|them|it|<whose_own> hero) to"
  no_idea: "[i] (do not know|dunno|can't think [of (anything|one|a name)]|can't decide|[am] not sure|[have] no (idea|clue)|am stuck) [yet]"
  like_what: "(like what|what else|what (can|could|should) <the_hero> (be|pick|choose|have|be called)|what are (the|my) (choices|options))"
  some_ideas: "[give (me|us)|tell me|i need|can i have|do you have] (an idea|[some|any] [more|other] ideas|a hint|an example|a name)"
  out_of_ideas: "(<no_idea> [what <own_words>]|<like_what>|<some_ideas>|help me [think|choose]|something else|another (one|idea)|none of (those|them)|{idea_place:place})"

intents:
  create_hero:
    data:
      - sentences:
          - "(make|create|build|invent|design|make up) [me|us] (a|an|another|one more|my own|our own|my) [new|brand new] (hero|heroine|character)"
      - sentences:
          - "[<lets>|can i|i would like to|[it is] time to|[it is] my turn to|help (me|us)] (make|create|add) [a|another|one more|my own|my] [new] (hero|heroine|character) [for (me|my (brother|sister)|{cause:ignored})]"
          - "[i want|i need|we need] (a new|new|another|my own) (hero|heroine|character)"
          - "[<lets>] (make|create) (some|our|our own|new) (heroes|characters)"
          - "[start] (hero|character) creation"
        metadata: {alone: true}

  resume_creation:
    data:
      - sentences:
          - "[<lets>|can i] (finish [making]|keep making|carry on making|continue [making]|[go] back to) (my|the|our) [new] (hero|character)"
        metadata: {alone: true}

  talk:
    data:
      - sentences:
          - "<musing> (let me (think|see) [about (it|that)]|[i am] [still] thinking|i need to think|(give me|just) a (second|sec|minute|moment)|one (second|sec|minute|moment))"
          - "<musing> (hang on|hold on|wait) [a (second|sec|minute|moment)]"
          - "(yes|yeah|yep|yup|okay|all right|right|sure|good|great|cool|nice|wow|yay|oh|ooh|well|so|and|like|maybe|please|thanks|thank you|huh|what|sorry|oops|hello|hi|hey|i know|i think|ha|ha ha|haha|shh|come on|go on|go ahead)"
          - "[yes|yeah] that is (right|it|good|great|cool|funny|silly|a (good|great) (one|idea|name))"
          - "(good|great|nice) (idea|one|job|choice)"
          - "<musing> [what|which|who|how|where|why] (do|did|would|should|can|could|are|will|shall) (you|we) <own_words>"
          - "<musing> (what|who|where|why|which) (is|are|was|does|do|did|should|kind|color|else|one) [<own_words>]"
          - "(can i (have|get|go)|may i|i need to|i have to|tell (it|the companion)|you (have|need) to|you (can|could) say|it is (time|your turn)) <own_words>"
          - "(you|do not|sit|shh|shush|come|hurry|let (him|her|them)|take your|it is up to|can (somebody|someone)) <own_words>"
          - "stop (it|that|doing that|[{one_word}] your <own_words>)"
          - "(mom|mommy|mum|mummy|dad|daddy) (can|could|what|where|i|he|she|look|help) [<own_words>]"
          - "<musing> (<the_hero> (<will_be> [<good_at>|called]|has [got]|wants to [be]|can)|<whose_own> ({descriptor}|name) is) [like] [a|an|the]"
        requires_context: &creating {awaiting: [specialty, appearance, dream, possession, name]}
        metadata: {alone: true}

  creation_skip:
    data:
      - sentences:
          - "[<lets>|can i] (skip|pass) [it|that|this|on that] [one|question|part]"
          - "(next [one|question]|nothing [special|yet]|none|leave it (blank|empty|out)|(do that|ask me) later|no (thanks|thank you))"
          - "<the_hero> (does|do) not (have|want|need) (one|any|anything|a (dream|name|pet))"
          - "[<the_hero> can't think of (one|anything|any)] [<lets>] [just] (leave|skip|miss) (that|this|it) [one] [out|blank|empty]"
          - "(no (pet|dream)|<the_hero> (does|do) not own anything)"
        requires_context: *creating
        metadata: {alone: true}

  creation_back:
    data:
      - sentences:
          - "[<lets>|can i] go back [one|a step|one step|a question]"
          - "(no|nope|no no|back|back up|wrong|not that|previous question|last question|i changed my mind)"
          - "(that is (wrong|not (it|right|what i said))|i did not say that|you heard [me] wrong|you misheard [me])"
          - "[<lets>|can i] change (that|it|my answer|the last one|my last answer)"
        requires_context: *creating
        metadata: {alone: true}
      - sentences: ["[<lets>|can i] start [all] (over|again) [again]"]
        slots: {all: true}
        requires_context: *creating
        metadata: {alone: true}

  creation_cancel:
    data:
      - sentences:
          - "[never mind] (cancel|forget) [it|that|(the|this|my) [new] (hero|character)]"
          - "(never mind|quit|stop)"
          - "[<lets>] (stop|quit) making (a|the|this|my) (hero|character)"
          - "(i|we) do not want (to make a|a [new]) (hero|character) [any more|anymore]"
        requires_context: *creating
        metadata: {alone: true}

  creation_ideas:
    data:
      - sentences: [<out_of_ideas>]
        requires_context: {awaiting: specialty}
        metadata: {alone: true}
        slots: {ideas: *talent_ideas}
      - sentences: [<out_of_ideas>]
        requires_context: {awaiting: appearance}
        metadata: {alone: true}
        slots: {ideas: *look_ideas}
      - sentences: [<out_of_ideas>]
        requires_context: {awaiting: dream}
        metadata: {alone: true}
        slots: {ideas: *dream_ideas}
      - sentences: [<out_of_ideas>]
        requires_context: {awaiting: possession}
        metadata: {alone: true}
        slots: {ideas: *possession_ideas}
      - sentences: [<out_of_ideas>]
        requires_context: {awaiting: name}
        metadata: {alone: true}
        slots: {ideas: *name_ideas}

  creation_correct:
    data:
      - sentences:
          - "(no [no|wait] [i (said|meant|mean)|it is|make it]|[oh] [oops|whoops|sorry|wait|actually] i (said|meant|mean)|change (it|that) to) [<the_hero> (has|<will_be> <good_at>)] (<own_words>|<own_wish>)"
          - "no [no|wait] <the_hero> (wants|want) <own_wish>"
        requires_context: *creating
        metadata: &dictated {alone: true, dictated: true}

  creation_answer:
    data:
      - sentences:
          - "<musing> [<surely_the_hero> (<will_be>|likes|loves|like|love|has|have)|i (like|love)|<whose_own> (power|superpower|special power|skill|thing) is] [like] <own_words>"
          - "<musing> (<surely_the_hero> [can|knows how to]|(i|it) (can|know how to)|<want_them> [be able to]) [like] <own_doing>"
          - "<musing> (<the_hero> {is_able:text}|<surely_the_hero> {is_like:text} {what_sort:text}) <own_words>"
          - "({offered_talent:text}|{usual_talent:text})"
        requires_context: {awaiting: specialty}
        metadata: &describing {alone: true, dictated: true}
      - sentences: ["<musing> <surely_the_hero> {is_like:text} <own_words>"]
        requires_context: {awaiting: appearance}
        metadata: *describing
      - sentences:
          - "<musing> [<the_hero> ((has|have) [got]|got|wears|wear|(should|can|will) have|<will_be> wearing)|<want_them> have|can <the_hero> have|i want] [like] <own_words>"
          - "({lacking:text}|{offered_look:text})"
        requires_context: {awaiting: appearance}
        metadata: *describing
      - sentences:
          - "<musing> [[<the_hero>] (dreams|dream) (of|about)|<the_hero> (wants|want)] [like] (<own_words>|<own_doing>)"
          - "<musing> [[<the_hero>] [really] (wants|want|would like|wishes|hopes|dreams)] <own_wish>"
          - "<musing> <want_them> <own_doing>"
          - "<musing> [a|an|the] {dream_role:text}"
          - "{offered_dream:text}"
        requires_context: {awaiting: dream}
        metadata: *describing
      - sentences:
          - "<musing> [<the_hero> ((has|have) [got]|got|owns|own|carries|carry|(should|can|will) have)|<want_them> have|can <the_hero> have|i want|it is] [like] <own_words>"
          - "<musing> <whose_own> (pet|treasure|magic thing|favorite thing) is <own_words>"
          - "{offered_possession:text}"
        requires_context: {awaiting: possession}
        metadata: *describing
      - sentences:
          - "<musing> [<the_hero> <will_be>|just] <name_answer> [please|i think|is <whose_own> name]"
          - "[it is <spelled>|[you] spell it] <letters>"
          - "{offered_name:text}"
        requires_context: {awaiting: name}
        metadata: *describing

      # "I'm a wizard" is an answer, but "I'm cold" is not.
      - sentences: ["<musing> (i|it) {is_like:text} <own_words>", "<musing> i <own_doing>"]
        requires_context: {awaiting: [specialty, appearance]}
        metadata: {alone: true, dictated: true, unsure: true}

      # These say which question they answer, so they count at any point.
      - sentences:
          - "[no] <musing> [<the_hero> (<will_be>|(wants|want) to be)|<want_them> be] [like] <good_at> [like] <own_words>"
          - "[no] <musing> <whose_own> (specialty|talent|special skill) is (<own_words>|<own_wish>)"
        slots: {step: specialty}
        requires_context: *creating
        metadata: *dictated
      - sentences: ["[no] <musing> <whose_own> [big|biggest] (dream|goal|wish) is (<own_words>|<own_wish>)"]
        slots: {step: dream}
        requires_context: *creating
        metadata: *dictated
      - sentences: ["[no] <musing> <whose_own> [most] [prized] possession is <own_words>"]
        slots: {step: possession}
        requires_context: *creating
        metadata: *dictated
      - sentences:
          - "[no] <musing> (<whose_own> name <will_be>|<the_hero> <will_be> (called|named)|[let's|i will|i want to|i am going to] (call|name) (him|her|them|it|me)) <name_answer> [(like|after|because) {cause:ignored}]"
          - "<whose_own> name is [<spelled>] <letters>"
        slots: {step: name}
        requires_context: *creating
        metadata: *dictated
