# Asking the storyteller. Most of these words are everyday ones, so all but the plainest requests must stand alone.
language: en

lists:
  adventure_title: {}
  adventure_path: {}
  story_place: {}
  faraway_place: {}
  note_topic: {}
  riddle_word: {}
  mood:
    values:
      - {in: "(good|nice|lucky|happy)", out: good}
      - {in: "(bad|unlucky|nasty)", out: bad}
  idea_kind:
    values:
      - {in: "(monster|creature|baddie|bad guy|villain|beast|foe|enemy)", out: monster}
      - {in: "(place [to go]|location)", out: place}
      - {in: "(friend|helper|sidekick|stranger|friendly character)", out: friend}
      - {in: "[character|hero|monster] name", out: name}
      - {in: "(treasure|magic treasure|magic item|reward)", out: treasure}
      - {in: "(plot twist|twist|complication|story surprise)", out: surprise}
  situation:
    values:
      - {in: "(chase|race|running away)", out: chase}
      - {in: "(talk|chat|talking|conversation)", out: talk}
      - {in: "(sneaking|hiding)", out: sneaking}
      - {in: "(journey|climb|climbing|traveling)", out: journey}
      - {in: "(search|searching|puzzle)", out: search}
  # Those that have adventures. Every place that a story can be set in is in intents/story/settings.yaml.
  setting:
    values:
      - {in: "[enchanted|magic|magical|fairy] (forest|woods)", out: forest}
      - {in: "[outer] space", out: space}
      - {in: "(sea|ocean|underwater|under water|undersea|under the (sea|ocean|water))", out: sea}
      - {in: "(castle|palace)", out: castle}
  position: {values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: last, out: 99}]}
  minutes: {range: {from: 1, to: 60}}
  few_minutes: {values: [{in: "(a minute|a couple [of] minutes)", out: 1}, {in: a few minutes, out: 4}]}
  note: {wildcard: true, most: 20, across_pauses: true, punctuated: true}
  few_words: {wildcard: true, most: 4, without: [that, when, if, what, who, how, my, your]}
  dictated_word: {}
  one_word: {wildcard: true, most: 1}
  is_called: {values: [is called, is named, "'s name is"]}
  any_topic: {wildcard: true, most: 3, plain: true}
  oracle_question: {wildcard: true, across_pauses: true}
  guess: {wildcard: true, most: 2, plain: true, without: [1, 2, 3, 4, 5, 6, turn]}

expansion_rules:
  shall_we: "(let's|let us|can we|could we|shall we|(i|we) (want|would like) to|[it is] time to)"
  think_up: "(think (of|up)|make up|come up with|suggest|invent)"
  give_me: "((give|tell) (me|us)|<think_up>)"
  i_need: "((i|we) (need|want|would like)|(can|could|may) (i|we) (have|get)|how about|let's have)"
  an_idea: "[an idea for] (a|an|another|one more|some) [new|different|good|random|silly|funny|scary|cool]"
  for_whom: "for (<the> {any_topic:ignored}|{hero}|him|her|it|them)"
  adventure: "(adventure|quest)"
  an_adventure: "(a|an|another) [new|different|little|short]"
  in_setting: "[in|at|on] [the|a|an] {setting}"
  in_place: "[in|at|on|up|inside|aboard] [the|a|an|our] {story_place:setting}"
  place_name: "({story_place:setting}|{setting})"
  in_faraway: "[in|at|on|up in|inside|aboard] [the|a|an] {faraway_place:setting}"
  this_story: "(the|this|our) (story|adventure|quest)"
  twists: "(ideas|prompts|suggestions|twists)"
  my_minutes: "({minutes} [more] (minutes|minute)|{few_minutes:minutes})"
  oracle_asks: "(is|are|was|were|does|do|did|will|would|can|could|should|has|have|am)"
  topic: "[the|a|an|our|my] {note_topic:topic}"
  any_topic: "[the|a|an|our|my] ({note_topic:topic}|{hero:topic}|{any_topic:topic})"

intents:
  twist:
    data:
      - sentences:
          - "(give (me|us)|<think_up>) [a|another] something [else] {mood} [for {hero}]"
          - "<give_me> (a|an|another) {mood} (twist|prompt) [for {hero}]"
      - sentences:
          - "(<give_me>|<i_need>|say) [a|another] something [else] {mood} [to happen] [(for|to) {hero}] [instead]"
          - "[<give_me>|<i_need>] (a|an|another) [different] {mood} (twist|prompt)"
          - "<give_me> (a|another) {mood} thing"
          - "another something {mood}"
          - "something {mood} please"
          - "what is (the something {mood}|the {mood} (thing|twist))"
          - "what {mood} thing happens"
        metadata: {alone: true}
      - sentences: ["something {mood} [instead]", "(a|another) {mood} (one|thing) [instead]"]
        requires_context: {replied: true, offered: true}
        metadata: {alone: true}
      - sentences: ["<give_me> something {mood} (for|in) (a|the|this) (fight|conflict|battle|contest)"]
        slots: {conflict: true}
      - sentences: ["<give_me> something {mood} (for|in) [a|the|this] {situation}"]

  idea:
    data:
      - sentences:
          - "(<give_me>|<i_need>|pick) <an_idea> {idea_kind:kind} [idea] [<for_whom>|and (a|an) {idea_kind:kind}]"
          - "(another|[a] random) {idea_kind:kind} [idea]"
          - "[a] {idea_kind:kind} (idea|please)"
          - "[<give_me>|<i_need>] an idea for a {idea_kind:kind}"
          - "(what|which) {idea_kind:kind} (could|should) (it be|we (meet|find|use))"
        metadata: {alone: true}
      - sentences: ["(what|what is a good name) should (i|we) call (him|her|it|them|<the> {any_topic:ignored})"]
        slots: {kind: name}
        metadata: {alone: true}

  another_idea:
    data:
      - sentences:
          - "(<give_me>|try|pick) (another|a different|a new|a better) (one|prompt)"
          - "[<give_me>|try|pick] (another|a different|a better) (idea|suggestion)"
          - "(<think_up>|give (me|us)) something (else|different)"
        requires_context: {offered: true}
        metadata: {alone: true}
      - sentences:
          - "[<i_need>|do|say] (another|a different|different) one"
          - "[<give_me>|try] (another|one more|something else|something different)"
          - "(not that one|(i|we) do not like that [one|idea]|we [have] (had|did) that one [already])"
        requires_context: {just_offered: true, replied: true}
        metadata: {alone: true}

  riddle:
    data:
      - sentences: ["(<give_me>|ask (me|us)) (a|an|another|one more) [new|different|easy|hard|good] riddle"]
      - sentences:
          - "(<i_need>|do you (know|have)|<shall_we> (do|hear|try)) (a riddle|another riddle|any riddles)"
          - "(another riddle|one more riddle|[a] riddle please|riddle time|riddle me)"
        metadata: {alone: true}

  riddle_answer:
    data:
      - sentences: ["(what (is|was)|(tell|give) (me|us)) the (answer to (the|that) riddle|riddle's answer)"]
      - sentences:
          - "[(i|we) give up] (what (is|was)|(tell|give) (me|us)|say) the answer"
          - "((i|we) give up|the answer please|answer please)"
        requires_context: {riddle: true}
        metadata: {alone: true}
      - sentences:
          - "[is it|are you|it is|you are|is the answer|the answer is|(i|we) think it is] [a|an|the|your|my] {riddle_word:guess}"
        requires_context: {guessing: true}
        metadata: {alone: true}
      - sentences:
          - "(is it|are you|[i think] it is) (a|an|the|your|my) {guess}"
          - "(is the answer|the answer is|my guess is) [a|an|the] {guess}"
          - "a {guess}"
          - "((i|we) do not know|what is it|tell (me|us))"
        requires_context: {guessing: true, replied: true, awaiting: false}
        metadata: {alone: true}

  oracle:
    data:
      - sentences:
          - "[<shall_we>] (ask|consult) the oracle [(<oracle_asks>|if|whether) {oracle_question}]"
          - "[oh] oracle [tell (me|us)] <oracle_asks> {oracle_question}"
          - "[oracle|<give_me> [a]] yes or no [<oracle_asks> {oracle_question}]"
          - "<oracle_asks> {oracle_question} yes or no"
          - "(what does the oracle say|oracle)"
        metadata: {alone: true}

  things_to_try:
    data:
      - sentences:
          - "<give_me> (three|some|a few) things (to (try|do)|(i|we|{hero}) (can|could) (try|do))"
      - sentences:
          - "(<give_me>|<i_need>) (a hint|a clue|an idea|[some|three|more] ideas|[some] suggestions) [for {hero}]"
          - "(<give_me>|<i_need>) (something|things) to try"
          - "[help] (i am|we are) stuck [what (can|should|could) (i|we) do]"
          - "{hero} (needs (a hint|an idea|[some] ideas)|does not know what to do)"
          - "(i|we) (do not know|can't think) what to (do|try)"
          - "what (can|could|should) (i|we|{hero}) try"
          - "what (could|should) (i|{hero}) do"
          - "what can (i|{hero}) do"
          - "([do you have] (any|more) ideas|[a] hint please|three things to try)"
        metadata: {alone: true}
      - sentences: ["what (can|could|should) we do"]
        requires_context: {adventure: true}
        metadata: {alone: true}

  ideas_off:
    data:
      - sentences:
          - "(no more|stop [the|giving [me|us]]|do not give (me|us) [any] [more]) <twists>"
          - "(turn|switch) (off [the] <twists>|[the] <twists> off)"
          - "(<twists> off|no (prompts|suggestions|twists)|no ideas please|stop suggesting things)"
          - "(i|we) (do not (want|need) [any] [more]|will (make up|think of) (my|our) own) <twists>"
        metadata: {alone: true}

  ideas_on:
    data:
      - sentences:
          - "(turn|switch|put) ([back] on [the] <twists>|[the] <twists> [back] on) [again]"
          - "(<twists> [back] on [again]|bring (back the <twists>|the <twists> back))"
          - "(give (me|us)|(i|we) want|start giving [me|us]) [the] <twists> (again|back)"
        metadata: {alone: true}
      - sentences: ["[give (me|us)] more <twists> [again]"]
        requires_context: {ideas: false}
        metadata: {alone: true}

  shorter:
    data:
      - sentences:
          - "[be|make it|keep it|talk] [a (bit|little)|even|much] shorter [answers|replies|ideas|prompts]"
          - "((say|talk) [a (bit|little)] less|keep it short|be brief|less talking|short (answers|replies))"
          - "(use fewer words|you talk too much|do not (talk|say) so much)"
        metadata: {alone: true}

  longer:
    data:
      - sentences:
          - "[be|make it|talk] [even] longer [answers|replies|ideas|prompts]"
          - "(make it a (bit|little) longer|(say|talk) a (bit|little) more|long (answers|replies)|more detail)"
          - "(you can (say|talk) more|use more words|say more)"
        metadata: {alone: true}

  set_setting:
    data:
      - sentences:
          - "[<shall_we>] (set|put) <this_story> <in_place>"
          - "[<shall_we>] (change|switch|set) the setting to (<in_place>|[the] {setting})"
          - "(<this_story> (is [set]|takes place|happens)|(the|our) setting is) <in_place>"
          - "[<shall_we>] use the <place_name> (setting|ideas|prompts)"
      - sentences:
          - "<shall_we> (play|be) <in_faraway> [today]"
          - "<shall_we> have (a|the) story <in_place> [today]"
          - "[today] we are (playing <in_faraway>|(in|on) [the|a|an] {faraway_place:setting}) [today]"
          - "([a|the] <place_name> setting|setting <place_name>)"
        metadata: {alone: true}
      - sentences: ["(set <this_story>|<this_story> (is set|takes place)) (in|at|on) [the|a|an] {few_words:topic}"]
        metadata: {alone: true}
      - sentences: ["[today] we are (underwater|under the (sea|ocean))"]
        slots: {setting: sea}
        metadata: {alone: true}
      - sentences: ["[today] we are [out] at sea"]
        slots: {setting: ship}
        metadata: {alone: true}
      - sentences: ["(no [more]|clear the|forget the|turn off the) setting", "<this_story> (can be|is) anywhere"]
        metadata: {alone: true}

  start_adventure:
    data:
      - sentences:
          - "(start|begin|give (me|us)) <an_adventure> [{setting}] <adventure> [<in_setting>]"
          - "(start|begin|play) [the] [<adventure> (called|about|with|of)] [the] {adventure_title:title} <adventure>"
          - "(start|begin|play) the (<adventure>|one) (called|about|with|of) [the] {adventure_title:title}"
      - sentences:
          - "[<shall_we>] (start|begin|play|do) [the] {adventure_title:title} [<adventure>]"
          - "[<shall_we>] (start|begin) [the|our] <adventure>"
          - "[<shall_we>] (play|have|do|pick|go on) <an_adventure> [{setting}] <adventure> [<in_setting>]"
          - "(<i_need>|tell (me|us)|take us on) <an_adventure> [{setting}] <adventure> [<in_setting>]"
          - "([a] new|another|a different) <adventure>"
          - "(<adventure> time|[it is] time for an adventure)"
        metadata: {alone: true}
      - sentences:
          - "(<think_up>|make|create|generate) [me|us] <an_adventure> <adventure> [for (me|us|our heroes)]"
        slots: {made: true}
      - sentences:
          - "(<give_me>|make|create|start) <an_adventure> (<adventure>|story) (about|from|with) <whose> (dream|dreams)"
          - "(<give_me>|make|start|play) (a|another) dream <adventure>"
        expansion_rules: {whose: "(our|my|their|{hero}'s|(the|our) (heroes|hero's))"}
        slots: {dreams: true}

  list_adventures:
    data:
      - sentences:
          - "(what|which) [other] (adventures|quests) (are there|do you (know|have)|can we (play|do)|have you got)"
          - "(list|tell (me|us)) [the|your] (adventures|quests)"
        metadata: {alone: true}

  next_beat:
    data:
      - sentences: ["what happens next [in <this_story>]", "(continue|go on with|carry on with) (the|our) <adventure>"]
        requires_context: {adventure: true}
      - sentences:
          - "[tell (me|us)] what (happens|happened|comes|will happen) next [in <this_story>]"
          - "make something happen"
        metadata: {alone: true}
      - sentences:
          - "(what happens (now|then|after that)|[and] then what [happens]|and then|what [is] next)"
          - "[<shall_we>] ([go [on] to|tell (me|us)] [the] next (part|bit|chapter|beat)|move on|go on with the story)"
        requires_context: {adventure: true}
        metadata: {alone: true}
      - sentences: ["((we are|i am) ready|go on|continue)"]
        requires_context: {adventure: true, replied: true}
        metadata: {alone: true}

  choose_path:
    data:
      - sentences: ["(i|we) [will] (choose|pick|chose|take|vote for) <way>"]
        expansion_rules: &way
          way: "([the] {adventure_path:path} [one|way]|the {position} (one|way))"
          go: "(choose|pick|take|try|use|ask|do|get|find|climb|follow|cross|look for|go [to|by|for|with|in|into|through|up|down|over|across|past])"
        requires_context: {choosing: true}
      - sentences:
          - "[[<shall_we>|(i|we) [will|should]|(i|we) (am|are) going to] <go>] <way>"
          - "((i|we) (want|say)|through|over|up|past|by|to) <way>"
          - "((i am|we are) (taking|going [to|through|up|over])) <way>"
          - "(you (choose|pick|decide) [for (me|us)]|surprise (me|us)|(either|any) one)"
        expansion_rules: *way
        requires_context: {choosing: true}
        metadata: {alone: true}

  adventure_goal:
    data:
      - sentences:
          - "(what is (the|our) (quest|mission|adventure)|(what|which) adventure (is this|are we (on|in|playing)))"
          - "where are we in <this_story>"
          - "(read|say|tell (me|us)) (this|that|the) (part|bit) again"
        metadata: {alone: true}
      - sentences: ["what (are|were) we (trying|supposed|meant) to (do|be doing) [again]", "what is (the|our) goal"]
        requires_context: {adventure: true}
        metadata: {alone: true}

  hurry:
    data:
      - sentences:
          - "we [only] (have [[only] got]|got) [only|just|about] <my_minutes> [left|to go|to play|<until>]"
          - "(there (is|are) [only]|only|just) <my_minutes> (left|to go)"
          - "<my_minutes> (left|<until>)"
          - "(the bus (comes|is coming|is here|will be here)|we (have to|need to|must) (go|stop|leave)) in <my_minutes>"
        expansion_rules:
          until: "(until|before|till) (the bus [comes|gets here]|bed|bedtime|dinner|school|we (go|leave|have to go))"
        metadata: {alone: true}
      - sentences: ["[<shall_we>] (skip to the last (part|bit|challenge)|hurry <this_story> (up|along)|wrap up <this_story>)"]
        slots: {minutes: 5}
        metadata: {alone: true}
      - sentences: ["(we are (nearly|almost|running) out of time|[<shall_we>] wrap (it|this|things) up)"]
        slots: {minutes: 5}
        requires_context: {adventure: true}
        metadata: {alone: true}
      - sentences: ["(the bus is (here|coming)|here comes the bus|we are out of time|we (have to|need to|must) stop)"]
        requires_context: {adventure: true}
        metadata: {alone: true}

  cliffhanger:
    data:
      - sentences: ["(<give_me>|(end|stop|finish|leave it) (on|with)) a (cliffhanger|cliff hanger)"]
      - sentences: ["([<i_need>] [a|another] (cliffhanger|cliff hanger)|to be continued)"]
        metadata: {alone: true}

  end_adventure:
    data:
      - sentences:
          - "[<shall_we>] ((end|finish) <this_story>|(skip|go|jump) to the (ending|end of <this_story>))"
          - "((<give_me>|<i_need>) (an|the|a happy) ending|how does <this_story> end)"
        metadata: {alone: true}
      - sentences: ["(how does it end|skip to the end)"]
        requires_context: {adventure: true}
        metadata: {alone: true}

  leave_adventure:
    data:
      - sentences: ["[<shall_we>] (stop|quit|cancel|leave|forget|put away|give up [on]) (the|this|our) <adventure>"]
        metadata: {alone: true}

  remember:
    data:
      - sentences:
          - "(remember|make a note|take a note|write down|note) that {note}"
          - "do not forget that {few_words:note} {is_called:note} {few_words:note}"
          - "(remember this|write this down|make a note|take a note|new note) {note}"
          - "remember {few_words:note} {is_called:note} {few_words:note}"
        metadata: {alone: true}

  talk:
    data:
      - sentences: ["remember that ({one_word}|(time|one time|(day|one|bit|part) (when|where|we|i|you)) {note})"]
        metadata: {alone: true}

  amend_note:
    data:
      - sentences:
          - "[in (the|that) note] (change|swap) {dictated_word:old} (to|for) {few_words:new} [in (the|that) note]"
          - "the note should say {few_words:new} (not|instead of) {dictated_word:old}"
        requires_context: {notes: true}
        metadata: {alone: true, yields: true}
      - sentences: ["[no] i meant {few_words:new} [not {dictated_word:old}]"]
        requires_context: {noted: true, replied: true}
        metadata: {alone: true, yields: true}
      - sentences: ["[change|take out] [the word] {dictated_word:old}"]
        requires_context: {clarifying: which_word}
        metadata: {alone: true}

  "no":
    data:
      - sentences: ["(no|none|never mind|cancel|leave it)"]
        requires_context: {clarifying: which_word}
        metadata: {alone: true}

  recall:
    data:
      - sentences:
          - "(who|what|where) (is|was|are|were) <topic> [called|named] [again]"
          - "what (is|was) (<topic>'s name|the name of <topic>) [again]"
          - "(what did we (call|name)|tell (me|us) about|do you remember|remind (me|us) (about|of)) <topic>"
          - "(what|who) (does|do|did) <topic> (want|like|love|need|have)"
          - "(do you (remember|know)|remind (me|us)) (who|what|where) <topic> (is|was) [called]"
          - "what do (you|we) know about <topic>"
        requires_context: {notes: true}
        metadata: {alone: true}
      - sentences:
          - "what do you remember [about <any_topic>]"
          - "((read|tell|list) [me|us] (the|our|my|your) notes|what (are|is in) (the|our|my|your) notes)"
          - "what did (i|we) (ask|tell) you to remember"
        metadata: {alone: true}

  forget:
    data:
      - sentences:
          - "(forget|delete|erase|remove) (that|the|my|our) [last] note"
          - "(forget|delete|erase|remove) the (note|notes) about <any_topic>"
          - "forget what (i|we) (said|told you) about <any_topic>"
        metadata: {alone: true}
      - sentences: ["forget [about|everything about] <topic>", "forget that {note:topic}"]
        requires_context: {notes: true}
        metadata: {alone: true}
      - sentences: [forget that]
        requires_context: {noted: true}
        metadata: {alone: true}
      - sentences: [forget that]
        requires_context: {notes: true}
        excludes_context: {noted: true}
        metadata: {alone: true, unsure: true}
      - sentences: ["(forget (it|about (it|that)|what i [just] said)|do not remember that)"]
        requires_context: {noted: true, replied: true}
        metadata: {alone: true}
      - sentences: ["(forget|delete|erase|clear) (all [of] [the|our|my|your]|the|our|my) notes"]
        slots: {all: true}
        metadata: {alone: true}

  last_time:
    data:
      - sentences:
          - "[(tell|remind) (me|us)|do you remember] what happened (last time [we played]|last game|so far|in <this_story> [so far|last time])"
          - "(where were we|where did we (leave off|get to|stop|get up to)) [last time|again|in <this_story>]"
          - "(what did we do last time|what has happened so far|remind (me|us) (where we were|what happened))"
          - "([what is|tell (me|us)] (the|our) story so far|[give (me|us) a|<shall_we>] recap [<this_story>])"
        metadata: {alone: true}
