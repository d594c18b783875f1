# Commands about the companion itself.
language: en

lists:
  game:
    values:
      - {in: "(fig|f i g|figs)", out: fig}
      - {in: "(lands|land's|lands far and fair|land far and fair|far and fair)", out: lands}
      - {in: "(fia|fear|fiya|via|furrian|furry an) dice", out: fia}
      - {in: "(fia|furrian)", out: fia}
      - {in: "(froth|f r o t h)", out: froth}
  story: {}
  story_name: {wildcard: true, most: 5, without: [if, but, not]}

expansion_rules:
  first: "(first|1st|main|original)"
  new_story_called: "([start|begin|make|create] [a|another] new|(start|begin|make|create) (a|another)) story (called|named)"
  last_thing: "([the|that|my] last [one|thing|roll|move|command|injury]|(the|that|my) (roll|move|injury))"

intents:
  "yes":
    data:
      - sentences:
          - "(yes|yeah|yep|yup|yes yes|okay|sure|right|correct|that is right|uh huh|of course|definitely|exactly)"
          - "[yes] (i did|we did|do it|go ahead|i am sure|we are sure|that is it|that is what i said)"
          - "(yes|yeah) (we are|i do|we do|really|please do|start (again|over)|that is (fine|okay))"
          - "[yes] (add (him|her|them)|(he|she|it|that) is (new|a new hero)|we are okay with that)"
        requires_context: {clarifying: [confirm, who, really]}
        metadata: {alone: true, wakes: true}

  "no":
    data:
      - sentences:
          - "(no|nope|nah|no no|no way|never mind|cancel|forget it|wrong|that is wrong|not that|neither|nobody|no one)"
          - "[no] (i did not|[i|we] do not [do (it|that)]|that is not (it|right|what i said)|keep (it|playing)|leave it)"
          - no stop
        requires_context: {clarifying: [confirm, who, which_hero, which_name, really, how_long, how_much_longer, how_much_shorter]}
        metadata: {alone: true, wakes: true}

  pick_name:
    data:
      - sentences: ["[i (said|meant|mean)|(it|that) (is|was) [for]|for|to] {hero} [does|did|is]"]
        requires_context: {clarifying: [who, which_hero]}
        metadata: {alone: true}
      - sentences: ["(i am [playing]|[it is] me) {hero}"]
        slots: {mine: true}
        requires_context: {clarifying: [which_hero]}
        metadata: {alone: true}
      - sentences: ["[<whose_own> name is|(he|she|it|they) (is|are) called|called] {new_title:name}"]
        requires_context: {clarifying: which_name}
        metadata: {alone: true}

  never_mind:
    data:
      - sentences:
          - "never mind [(that|the (roll|question))]"
          - "(forget|cancel|skip|drop) (it|the (roll|question)|about it)"
          - "(it does not matter|do not (worry|bother) [about it]|cancel)"
        excludes_context: {awaiting: false}
        metadata: {alone: true}

  talk:
    data:
      - sentences: ["([just] (one|a) (second|sec|minute|moment)|let me think|thinking)"]
        requires_context: {clarifying: which_name}
      - sentences: [no one]
      # companion/understanding/corrections.py reads these, and many more like them.
      - sentences:
          - "(no [wait]|oops|actually) (it was|that was|it is|make it) (<faces>|{hero})"
          - "(i said|i meant|make it|make that|no) (<faces>|{hero}|{number} <dice>|<some_injuries>) [not ([a] {number}|{hero})]"
          - "not ([a] {number} [it was] <faces>|{hero} [it was] {hero})"
        requires_context: {replied: true}
        excludes_context: {last_move: false, dictating: true}
        metadata: {guide: true}
      - sentences:
          - "(he|she|they) [both] <takes> <some_injuries>"
          - "(give (him|her|them|me) <some_injuries>|heal (him|her|them|me))"
          - "how many <injuries> (does (he|she) have|has (he|she) got)"
        metadata: {guide: true}

  undo:
    data:
      - sentences:
          - "undo [that|it|<last_thing>] [{again:another}]"
          - "(take|roll) (back <last_thing>|<last_thing> back)"
          - "(undo|take back) {hero:about}'s [last] (roll|injury|move)"
      - sentences:
          - "[<lets>] undo [it|this] [{again:another}|{another} [one]]"
          - "[<lets>] take (that|it) back [{again:another}]"
          - "(scratch|cancel) that"
          - "(that was a mistake|go back (a|one) (step|move))"
          - "(that is wrong|you got (that|it) wrong|wrong|my mistake|i made a mistake) undo [it]"
          - "(that is not what i said|i did not say that|you heard [me] wrong|you misheard [me])"
        metadata: {alone: true}

  redo:
    data:
      - sentences: ["redo (that|<last_thing>) [{again:another}]"]
      - sentences: ["[<lets>] (redo|re do) [it|that] [{again:another}]", "undo the undo"]
        metadata: {alone: true}

  correct_roller:
    data:
      - sentences:
          - "(that|it) was [really|actually|meant to be] {hero}['s [roll|turn|dice]] [not {hero:mistaken}]"
          - "(that|the) roll was (for {hero}|{hero}'s)"
          - "(that|it) was for {hero}"
          - "(i meant|[(that|it) was] not {hero:mistaken} [it was]) {hero}"
          - "{hero} rolled that"
        requires_context: {rolled: true}
        metadata: {alone: true}

  more_faces:
    data:
      - sentences: ["and [then] <faces>"]
        requires_context: {called: true}
        excludes_context: {awaiting: faces}
        metadata: {alone: true}
      - sentences: ["<against_faces>"]
        requires_context: {called: true}
        excludes_context: {awaiting: faces, last_move: plain_roll}
        metadata: {alone: true}

  repeat:
    data:
      - sentences:
          - "say (that|it) (again|one more time|once more)"
          - "repeat [that|it|the question|yourself|the last thing|what you said] [again]"
          - "what did (you|it) [just] say"
          - "say again"
        metadata: {alone: true}
      - sentences: ["what (was|is) the question [again]"]
        excludes_context: {awaiting: false}
        metadata: {alone: true}
      - sentences: ["how many [was (that|it)] [again]"]
        requires_context: {awaiting: faces}
        metadata: {alone: true}
      - sentences: ["(pardon [me]|what|what was that|one more time|come again|(i|we) (did not|could not) (hear|catch) (that|you))"]
        requires_context: {replied: true}
        metadata: {alone: true}

  pause:
    data:
      - sentences:
          - "(stop|pause|quit) listening [for (a bit|a minute|a moment|a while|now)]"
          - "pause (the|our|this) (game|story) [for (a bit|a minute|a moment|a while|now)]"
      - sentences: ["[<lets>] pause [for a (bit|minute|moment|second)]", "do not listen [for a (bit|minute|while)]"]
        metadata: {alone: true}
      - sentences: ["let's (take|have) a break"]
        metadata: {alone: true, unsure: true}

  resume:
    data:
      - sentences:
          - "[you can] (start|resume) listening [again]"
          - "(resume|unpause|continue) (the|our) (game|story)"
          - "(resume|unpause|un pause)"
        metadata: {wakes: true, alone: true}
      - sentences:
          - "(let's|let us|time to|we want to) (play|keep playing|carry on playing|continue) [again|some more]"
          - "([you can] listen again|keep listening)"
          - "(wake up companion|companion wake up|we are back|back to the game)"
        requires_context: {resting: true}
        metadata: {wakes: true, alone: true}
      - sentences: ["[you can] (start|resume) listening [again]", "(resume|unpause) the game"]
        requires_context: {resting: true}
        metadata: {wakes: true}
      - sentences: ["(let's|let us) play"]
        metadata: {alone: true}

  are_you_there:
    data:
      - sentences: ["are you [still] (there|listening|awake|on)", "can you [still] hear (me|us)"]
        metadata: {wakes: true, alone: true}

  louder:
    data:
      - sentences:
          - "[speak|talk|be] [a (bit|little [bit])|even|much] louder"
          - "(turn (it|the volume|the sound) up|turn up the (volume|sound)|volume up|speak up)"
        metadata: {alone: true}

  quieter:
    data:
      - sentences:
          - "[speak|talk|be] [a (bit|little [bit])|even|much] (quieter|softer|more quietly)"
          - "(turn (it|the volume|the sound) down|turn down the (volume|sound)|volume down|not so loud|[you are|that is] too loud)"
        metadata: {alone: true}

  set_volume:
    data:
      - sentences: ["(set|turn|change) the volume to {number:notch}"]
        metadata: {alone: true}

  stop:
    data:
      - sentences: ["stop [talking|it|stop]", "(that is enough|be quiet|hush|shush)"]
        requires_context: {interruptible: true}
        metadata: {alone: true}

  goodbye:
    data:
      - sentences:
          - "(goodbye|good bye|bye bye)"
          - "(goodnight|good night|bye|see you (tomorrow|later)) companion"
          - "companion go to sleep"
          - "(that is all|that is it|we are done|we are finished) for (today|tonight)"
          - "we are (done|finished) playing [for (today|tonight)]"
          - "[<lets>|time to] (stop playing|end the game|quit the game|save and quit) [for (today|tonight|now)]"
        metadata: {alone: true}
      - sentences: ["(bye|goodnight|good night)"]
        requires_context: {replied: true}
        metadata: {alone: true}

  switch_off:
    data:
      - sentences: ["(switch|power|shut|turn) [yourself] off", "(shut|power) down"]
        metadata: {wakes: true, alone: true}

  switch_game:
    data:
      - sentences:
          - "[<lets>] (play|start playing|start a game of|play a game of|play some) {game} [instead|again|today]"
          - "[<lets>] (switch|change|go back|swap|switch back) [games|the game|game|over] to {game}"
        metadata: {wakes: true}

  new_game:
    data:
      - sentences:
          - "(start|begin) a [brand|whole] new game"
          - "(erase|wipe|delete|reset|clear) (everything|the game|the whole game) and start (over|again)"
          - "(erase|wipe|delete|reset|restart) (the|this|our) [whole] game"
          - "start (the|this) [whole] game (over|again)"
      - sentences: ["[a] new game", "[<lets>] start ([all] over [again]|[again] from the beginning)", "(erase|reset|delete) everything"]
        metadata: {alone: true}

  new_story:
    data:
      - sentences: ["<new_story_called> {story_name:name}"]
      # These are names for the story that has none, so they are taken.
      - sentences: ["<new_story_called> [the|our|my] <first> [story]"]
        slots: {name: ""}

  switch_story:
    data:
      # Written first, so that it wins over an older save's story of that name.
      - sentences: ["(switch to|go back to|change to|open|load) (the|our) <first> story"]
      - sentences:
          - "(switch to|go back to|go to|change to|open|play|continue|load) [the|our] ({story} story|story [called|named] {story})"
          - "(switch|go back|change) [stories] to [the] {story}"

  unknown_story:
    data:
      - sentences: ["(switch to|open|load) (the|our) (story (called|named) {story_name:name}|{story_name:name} story)"]
        metadata: {alone: true}

  list_stories:
    data:
      - sentences:
          - "(what|which) stories (do we have|are there|have we got|are saved)"
          - "(list|tell me) (our|the|my) stories"
          - "(what|which) story (is this|are we (in|playing))"
        metadata: {alone: true}
