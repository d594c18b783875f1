# Running the companion itself, in a family's own words.

meanings:
  "yes":
    means: ["yes"]
    follows: question
    cost: fair
    examples:
      - "(yes|yeah|yep|yup|ya|yah|aye|yea|yes indeed|indeed|yessir|yes sir|yes ma'am|yeah yeah|mhm|okey dokey|okie)"
      - "(absolutely|certainly|definitely|totally|positively|surely|obviously|naturally|precisely|affirmative|agreed|confirmed|confirm|true|positive) [yes]"
      - "[yes|yeah] (that's|that is|it's|it is|this is|that would be|that seems|that sounds) [absolutely|quite|totally|exactly|very|definitely] (right|correct|true|accurate|fine|good|great|perfect)"
      - "[yes|yeah] (you're|you are) [absolutely|quite] (right|correct)"
      - "(you got it|you got that right|you bet|you betcha|you heard me|you heard right|you said it|got it in one|spot on|bingo|that's the one)"
      - "(for sure|sure thing|sure is|sure do|by all means|of course i do|of course it is|without a doubt|no doubt about it|a hundred percent)"
      - "[yes|yeah|sure|okay] (go for it|go on then|do that|let's do it|let's do that|please do|carry on|proceed|make it so|do it please|go right ahead)"
      - "(i|we) (agree|do|approve|accept|confirm that|think so|believe so|guess so|suppose so|would|would like that|want that|want to|said that|meant that)"
      - "(i'd say|i'll say|i say|i vote|the answer is|my answer is|that's a|it's a|that would be a|i'm going with|a big) yes"
      - "(i think|i believe|i'm sure|i'm certain|i know) (that's|that is|it is|you're) (right|true|correct)"
      - "(sounds good|sounds right|sounds great|works for me|fine by me|all right then|okay then|okay sure|very well|that'll do|good idea)"
      - "(yes|yeah|yep) (it is|it was|i am|i do|we do|we did|i did|that one|exactly|of course|definitely|i'm sure|we're really sure|i mean it)"
      - "(yes|yeah) (that's what|that is what) (i|we) (want|meant|said|need)"
      - "(yes|yeah) (wipe it|start again|start over|clear it all|a new one|add him|she's new)"
      - "(sure why not|why not|i don't see why not|i don't mind)"
      - "(that's a fact|it's the truth|that checks out|roger that|ten four|right on|uh huh yes|thumbs up)"
      - "(it's|that's) (okay|all right) (with|by) (me|us)"
      - "(that's|that is|it's|you're|you are) not (wrong|false|incorrect|mistaken|a lie)"
      - "(what you said|that statement|the answer|that answer|this|all of that|what you heard|that one) is (true|right|correct|accurate|valid)"
      - "(approved|accepted|granted|valid|factual|accurate|verified|acknowledged|understood|correct indeed|very true|so true|too right|quite so|damn right|hell yes|oh yes)"
      - "(i'd|we'd|i would) (like that|love that|love to|agree|agree with that|say so|have to say yes)"
      - "(i|we) (can confirm|must agree|totally agree|completely agree|agree with you|am certain|am positive|want you to) [that|it]"
      - "(it's|it is|that's|that is) (a definite yes|a go|a yes from me|okay|what i want|indeed|the case|so)"

  "no":
    means: ["no"]
    follows: question
    denies: true
    examples:
      - "(no|nope|nah|naw|nay|nuh uh|uh uh|negative|negatory|false|incorrect|untrue|never|no sir|no ma'am|noo)"
      - "(absolutely|certainly|definitely|of course|probably|obviously|surely|please|better|i'd rather|i guess|i think|i hope|i'm afraid) not"
      - "[no] (that's|that is|it's|it is|this is|that would be|that seems) [absolutely|quite|totally|just|completely] (wrong|false|incorrect|untrue|inaccurate|a lie|a mistake)"
      - "[no] (that's|that is|it's|it is) not [quite|at all|really] (right|true|correct|it|so|accurate|the case|what i want|what i meant|what we said)"
      - "[no] (that isn't|it isn't|that can't be) (right|true|correct|it)"
      - "[no] (i|we) don't (think so|believe so|agree|want that|want to|want it|mean that|think that's right|think that's true)"
      - "(no thanks|no thank you|not now|not today|not really|not at all|not a chance|not ever|not quite|not yet|no chance|no way jose|by no means|heck no|oh no no no)"
      - "(i'd say|i'll say|i say|i vote|the answer is|my answer is|that's a|it's a|that would be a|i'm going with|a big) no"
      - "[no] (don't|do not|please don't|don't you dare) [do that|do it|wipe it|start again|delete anything|change it]"
      - "(i disagree|i decline|i refuse|i'll pass|you're wrong|you are mistaken|wrong answer|i doubt it|thumbs down)"
      - "[no] (leave it alone|leave it as it is|keep everything|keep our game|keep going with this one|we want to keep it|i changed my mind)"
      - "no (it isn't|it's not|it wasn't|i'm not|we're not|i didn't|we didn't|i don't|we don't|i never said that|silly)"
      - "(i think|i believe|i'm sure) (that's|that is|it's) (wrong|false|not right|not true)"
      - "(what you said|that statement|the answer|that answer|this|all of that|what you heard|that one) (is|seems) (false|wrong|incorrect|not true|not correct|not right|invalid|inaccurate)"
      - "(denied|rejected|declined|invalid|erroneous|wrong wrong|not so|no good|far from it|hardly|on the contrary|hell no|gosh no|nothing doing|pass)"
      - "(that|it|this) (isn't|is not|wasn't|was not) what (i|we) (wanted|want|meant|asked for|said|need)"
      - "(i|we) (can't|cannot|don't|do not|wouldn't|would not) (agree|agree with that|accept that|confirm that|say so|like that|approve|want you to)"
      - "(i'd|i would|i must|i have to|i'll have to) (say no|disagree|prefer not to|rather you didn't|decline)"
      - "(that's|that is|it's|this is|you're) not (correct|right|true|accurate|it)"
      - "(that isn't|it isn't|you aren't) (correct|right|true)"

  never_mind:
    means: [never mind]
    follows: question
    denies: true
    examples:
      - "(never mind|don't worry|don't bother|forget) (about that|about it|that|it then|the question)"
      - "(it doesn't matter|doesn't matter|it's not important|drop it|skip the question|ignore that|ignore me|just leave it|oh forget it)"
      - "(i wasn't|we weren't|nobody was) (talking to you|asking you|speaking to you)"

  undo:
    means: [undo]
    cost: fair
    follows: reply
    unless: [undo, last, roll, injur, rewind]
    examples:
      - "<can_you> (undo|reverse|cancel|erase|delete|scrap|strike|rewind|take back|rub out) (that|that last one|the last thing|that last bit|what you just did|that last roll|what i just said|the last move)"
      - "<can_you> (take|roll|wind) (that|it|that one|that roll|that last one|the last thing) back"
      - "<can_you> (put|change|set) (it|that|things|everything) back [the way it was|like it was before|to how it was|to before]"
      - "<lets> (go back|rewind|back up) (a step|one move|to before that|to before the roll)"
      - "(that|that one|that last one|the last roll|that go|this roll) (doesn't|didn't|shouldn't|does not|won't) count"
      - "(don't count|ignore|disregard|forget) (that roll|that last one|the last roll|that last thing|that injury)"
      - "(i|we) didn't mean (that|it|to do that|to say that|to roll|for that to happen|for you to do that)"
      - "(that|it) (wasn't|was not) (meant|supposed) to (happen|count|be a command)"
      - "(that|it) (was|was just|was only) (an accident|a mistake|a practice|a practice roll|a joke|pretend) [take it back|undo it|cancel it]"
      - "(i|we) (wasn't|weren't) (talking to you|asking you to do that) [undo it|take it back|put it back]"
      - "(pretend|let's pretend|let's say) that (didn't happen|never happened)"
      - "(you weren't supposed to|you shouldn't have|nobody asked you to|i didn't ask you to|i didn't tell you to) (do that|roll|count that)"
      - "(scratch|strike|scrap|cancel|undo) that (it was wrong|he was hiding|she had a shield|my mistake|i got it wrong|it fell off the table)"
      - "(i take|we take) (that|it) back"
      - "(can i|can we|i want|we need) (an undo|a do over|a take back|a takesie backsie)"
      - "(get rid of|remove|wipe) (that|the) last (roll|thing|one|move)"
      - "(oh|oops|wait|hang on|no|sorry) (scratch|cancel|undo|rewind|reverse|scrap|strike) that [one|last bit]"
      - "(forget|ignore|cancel|undo|erase) (what i said|what i just said|that i said that|i said anything|what we just did|all that)"
      - "(that|it|that roll|that injury) (shouldn't have happened|wasn't real|was by accident|was wrong) (take it away|take it off|get rid of it|undo it|go back)"
      - "(i was|we were) (just|only) (joking|kidding|talking|practicing|pretending) (take it back|undo that|cancel it|don't count it)"
      - "(no|no no|oops|whoops) (go back|put it back|take it back|change it back|back it up|not that go back) [please|to before]"
      - "(the dice|it|that one) (fell off the table|was cocked|got knocked|slipped) (that doesn't count|so undo it|take that back|don't count that)"

  redo:
    means: [redo]
    cost: fair
    follows: reply
    unless: [undo, undid, redo]
    needs: [to undo, undid, redo, re do, back, after all, undone, the undo, that undo, my undo, was fine]
    examples:
      - "(i|we) (didn't want|never meant|didn't mean for you|didn't ask you) to (undo|take back) (that|it|anything)"
      - "(don't undo|you shouldn't have undone|why did you undo) (that|it) (put it back|it was fine)"
      - "<can_you> (redo|bring back|put back|restore) (what you undid|what you took back|the thing we undid|the one i undid)"
      - "<can_you> (cancel|reverse|take back|undo) (the|that|my) undo"
      - "(that|the) undo was (a mistake|wrong|an accident|one too many)"
      - "(it|that) (was right|was fine|does count|did count|counts) after all [redo it|bring it back]"
      - "(we|you|i) (undid too much|went back too far|took back too many) [redo one]"
      - "(i|we) didn't (mean to|want to|need to) (undo|take back) (that|it|that one|the roll) [it was correct|it was fine as it was|sorry]"
      - "(no|oops|wait) (don't undo it|not undo|i didn't say undo|wrong undo) (put it back|bring it back)"
      - "(bring|put) (that|it|the roll|the injury) back (we did want it|it did count|i undid it by mistake|i shouldn't have undone it)"
      - "(oh|no|sorry|oops) (i didn't mean to undo|i never wanted to undo|didn't mean to undo|we didn't mean to undo) [that|it|anything]"

  repeat:
    means: [say that again]
    follows: reply
    unless: [repeat]
    examples:
      - "<can_you> (repeat|say|tell me|tell us|read|go over|play) (that|it|that bit|the last bit|the last part|what you just said|the last thing you said|all that) (again|one more time|once more|over again|for me again)"
      - "<can_you> (repeat|restate|replay) (that|it|yourself|what you said|your answer|the last sentence|that last thing|your last words|the result) [for me|back to me]"
      - "(what|what exactly) (did you|was it you|was that you) [just] (say|said|tell me|told us) [just now|again|before|a second ago|there]"
      - "what (was|is) (that|that last bit|the last thing you said|the last part|your answer) [again]"
      - "(i|we) (didn't|did not|couldn't) [quite|really] (hear|catch|get|understand|make out) (that|you|it|what you said|the last bit|the end|a word of that)"
      - "(i|we) (missed|forgot|wasn't listening to|talked over) (that|what you said|the last bit|all of that) [say it again|can you repeat it]"
      - "(i|we) (need|want|would like) to hear (that|it|what you said) (again|once more|one more time)"
      - "(can|could|may) (i|we) hear (that|it|the last part) (again|one more time)"
      - "(would|do) you mind (repeating|saying) (that|it|yourself) [again]"
      - "(pardon|beg your pardon|i beg your pardon|sorry what|say what|huh what|you what|what's that you said|come again please|excuse me what|once more please|again please)"
      - "(run|go through) that (by|past) me again"
      - "(you said what|what were you saying|what are you saying|what did it say <grown_up>|what'd you say|say that over)"
      - "(a car went past|it was noisy|the baby was crying|i sneezed|we were talking) (say it again|what did you say|repeat that)"
      - "(tell me|tell us) again [what you said]"
      - "(i didn't hear|i couldn't hear you|i didn't catch that) (please repeat|say it once more|what was it)"
      - "(sorry|oh|oops) (missed that|missed it|didn't catch that|didn't hear|didn't get that|what was that again|one more time|once again|say again)"
      - "(could|can) (that|it|what you said|the last bit) be (repeated|said again)"
      - "(one more time|once more|again) (please|i didn't hear|it was too noisy|i missed it|slowly)"
      - "(i'd like|i want|i need) (that|it|what you said) (repeated|said again|one more time)"
      - "(i|we) (don't remember|can't remember|already forgot|am not sure) what you (said|just said|told me)"
      - "(what|which) (words|thing) did you (just say|say last|use just now)"
      - "(go back and|could you go back and) (say|repeat) (that|what you said) [again]"
      - "(sorry|hang on|oh|) what did you (say|just say|say just then|say there)"

  louder:
    means: [louder]
    examples:
      - "<can_you> (speak|talk|say it|be|go|make it|get) <bit> (louder|more loudly)"
      - "<can_you> (turn|crank|pump|put|bump|bring|whack) (the volume|your volume|the sound|your voice|yourself|your speaker) up <bit>"
      - "<can_you> (increase|raise|boost|up|turn up|crank up|amplify) (the|your) (volume|sound|voice|speaker volume|loudness|audio|sound level) <bit>"
      - "<can_you> (speak up|turn it up|talk up|crank it up) <bit> [so we can hear|i can't hear]"
      - "(you're|you are|your voice is|the volume is|the sound is|it's) <very> (quiet|soft|low|faint) [to hear]"
      - "(i|we) (can't|cannot|can barely|can hardly|can't really) hear (you|what you're saying|your voice|a word you say) [very well|at all|from here|over the wind|over the traffic]"
      - "(you're|it's|that's|the volume is) not loud enough"
      - "(more volume|volume higher|higher volume|louder voice|full volume|maximum volume|volume way up|volume to the max)"
      - "(i|we) (need|want|would like) (you|it|the volume|the sound) [to be] <bit> (louder|higher|turned up|up)"
      - "(make|set) (the volume|your voice|the sound|yourself) (louder|higher|go up)"
      - "(use|do) (a big|your big|your outside|a louder) voice"
      - "(stop whispering|it's hard to hear you|you're hard to hear|why are you so quiet)"
      - "(a bit|little bit|much|way|even|loads|slightly) (louder|more volume|higher volume) [so grandma can hear|than that]"
      - "(speak|talk|say it|read) (louder|loudly|up|nice and loud|with more volume) (for <grown_up>|for the kids|from now on|so everyone can hear|it's windy)"
      - "(i|we) (can't|can barely|can hardly) (hear a thing|hear anything you say|make you out|hear it|hear the box)"
      - "(your|the) (volume|voice|sound) (needs to be|should be|could be|has to go) (louder|higher|up|turned up|increased|raised)"
      - "(max|maximize|max out|blast) (the|your) (volume|sound)"

  quieter:
    means: [quieter]
    examples:
      - "<can_you> (speak|talk|say it|be|go|make it|get) <bit> (quieter|softer|more quietly|more softly|less loud|less loudly)"
      - "<can_you> (turn|bring|put|dial|tone|keep) (the volume|your volume|the sound|your voice|yourself|your speaker) down <bit>"
      - "<can_you> (decrease|lower|reduce|drop|turn down|soften) (the|your) (volume|sound|voice|speaker volume|loudness|audio|sound level) <bit>"
      - "<can_you> (turn it down|quiet down|quieten down) <bit> [the baby's asleep|it hurts my ears]"
      - "(you're|you are|your voice is|the volume is|the sound is|that's|it's|that is|you're being|you're talking) <very> (loud|loudly)"
      - "(the volume|the sound) is <very> high"
      - "(less volume|volume lower|lower volume|softer voice|minimum volume|volume way down|less loud|not that loud|not quite so loud)"
      - "(i|we) (need|want|would like) (you|it|the volume|the sound) [to be] <bit> (quieter|lower|softer|turned down)"
      - "(make|set) (the volume|your voice|the sound|yourself) (quieter|lower|softer|go down)"
      - "(don't be|don't talk|don't speak|you don't need to be|why are you) so loud"
      - "(too loud|so loud) (it hurts my ears|my ears hurt|people are sleeping|everyone's looking)"
      - "(a bit|little bit|much|way|even|loads|slightly) (quieter|softer|less volume|lower volume) [the baby's asleep|than that]"
      - "(speak|talk|say it|read) (quieter|quietly|softly|in a whisper|with less volume) (for <grown_up>|from now on|so you don't wake her|on the bus)"
      - "(your|the) (volume|voice|sound) (needs to be|should be|could be|has to go) (quieter|lower|down|turned down|decreased|reduced)"
      - "(your voice|the volume|that sound) (hurts my ears|is hurting my ears|is deafening|will wake everyone up)"

  set_volume:
    means: ["set the volume to {number}", "set the volume to {level}"]
    needs: [volume, loud, sound]
    examples:
      - "<can_you> (set|put|turn|change|move|adjust|bring|switch) (the|your) (volume|sound|speaker volume|loudness) (to|at|on|up to|down to) [level|number] four"
      - "<can_you> (increase|decrease|raise|lower|turn up|turn down) (the|your) volume to [level] four"
      - "(<i_want>|make|keep) (the volume|your volume|the sound) (at|on|set to|to be|set at|) four"
      - "(volume|volume level|a volume of|volume setting|go to volume|use volume) four [would be good|is best|is what i want]"
      - "(the|your) volume (should be|needs to be|must be|can go) (at|on|set to|) four"

  quieter_still:
    means: [quieter]
    follows: reply
    denies: true
    examples:
      - "(stop|quit|no more|don't keep) (shouting|yelling|bellowing|blaring) [at us|at me]"
      - "(there's no need to|you don't have to|you needn't|don't|no need to) (shout|yell|be so noisy)"
      - "(not so noisy|too noisy|so noisy|ow my ears|you're hurting my ears|you'll wake everyone|use your indoor voice|whisper it|keep it down)"

  faster:
    means: [talk faster]
    examples:
      - "<can_you> (speak|talk|say it|say things|read|tell it|answer|respond) <bit> (faster|quicker|more quickly|more rapidly)"
      - "<can_you> (speed up|quicken|increase the speed of|hurry up with|pick up the pace of) (your|the) (talking|speech|voice|speaking|words|answers)"
      - "<can_you> (increase|raise|turn up|up) (your|the) (talking|speaking|speech|voice) (speed|rate|pace)"
      - "(you're|you are) (talking|speaking|reading|saying it) <very> (slow|slowly)"
      - "(you talk|you speak|your voice is|your speech is) <very> (slow|slowly)"
      - "(i|we) (want|need|would like) you to (talk|speak) <bit> (faster|quicker|at a faster pace)"
      - "(don't|do not|you don't have to|why do you) (talk|speak) so (slow|slowly)"
      - "(stop|quit) (talking|speaking) so (slow|slowly)"
      - "(talk|speak) (fast|quickly|at a higher speed|with more speed)"
      - "(make|set|change) your (voice|speech|talking) [to] (faster|quicker|fast)"
      - "(speak|talk|say it|read) (more quickly|more rapidly|faster|quicker|speedier|at a quicker pace|at a faster rate|with a faster voice) [to me|from now on|next time|instead]"
      - "(speed up|increase|accelerate) (your|the) (rate|speed|pace|tempo) of (speech|talking|speaking|your voice)"
      - "(i'd prefer|i'd like it|it would be better) if you (talked|spoke) (faster|more quickly|quicker)"
      - "(you need to|you should|you can|try to) (talk|speak) (faster|quicker|more quickly|less slowly)"
      - "(faster|quicker) (talking|speech|voice|speaking) [please]"

  faster_still:
    means: [talk faster]
    follows: reply
    examples:
      - "<can_you> (speed up|speed it up|go faster|pick up the pace|go quicker) <bit>"
      - "(that's|that is|you're|now you're|it's) <very> slow"

  slower:
    means: [talk slower]
    examples:
      - "<can_you> (speak|talk|say it|say things|read|tell it|answer|respond) <bit> (slower|more slowly|slowly|less quickly|less fast)"
      - "<can_you> (slow down|slow|decrease the speed of|reduce the pace of) (your|the) (talking|speech|voice|speaking|words|answers)"
      - "<can_you> (decrease|lower|turn down|reduce) (your|the) (talking|speaking|speech|voice) (speed|rate|pace)"
      - "(you're|you are) (talking|speaking|reading|saying it) <very> (fast|quickly|quick)"
      - "(you talk|you speak|your voice is|your speech is) <very> (fast|quickly) [for me|for her|to understand]"
      - "(i|we) (want|need|would like) you to (talk|speak) <bit> (slower|more slowly|at a slower pace)"
      - "(don't|do not|you don't have to|why do you) (talk|speak) so (fast|quickly)"
      - "(stop|quit) (talking|speaking) so (fast|quickly)"
      - "(make|set|change) your (voice|speech|talking) [to] (slower|slow)"
      - "slow down when you (talk|speak)"
      - "(speak|talk|say it|read) (more slowly|slower|slowly|slow|at a slower pace|at a slower rate|with a slower voice) [to me|from now on|next time|instead]"
      - "(slow down|decrease|reduce) (your|the) (rate|speed|pace|tempo) of (speech|talking|speaking|your voice)"
      - "(i'd prefer|i'd like it|it would be better) if you (talked|spoke) (slower|more slowly|slowly)"
      - "(you need to|you should|you can|try to) (talk|speak) (slower|more slowly|slowly|less quickly)"
      - "(slower|slow) (talking|speech|voice|speaking) [please]"
      - "<can_you> (speak|talk) more slowly"

  slower_still:
    means: [talk slower]
    follows: reply
    examples:
      - "<can_you> (slow down|slow it down|go slower|go more slowly|take it slower) <bit> [i can't keep up]"
      - "(that's|that is|you're|that was|you're going) <very> (fast|quick) [for me]"
      - "(not so fast|i can't keep up with you)"

  hush:
    means: [stop talking, say less]
    follows: reply
    examples:
      - "(shush|hush|shh|sh|quiet|be quiet|shut up|zip it|pipe down|silence) [now] [you|you've said enough|stop talking]"
      - "<can_you> (stop|quit) (talking|speaking|going on|chattering|yapping) [now|for a second]"
      - "(enough|that's plenty of|no more|that's quite enough) (talking|chatter|out of you|from you)"
      - "(okay|all right) (we get it|we heard you|you can stop now|you can stop talking)"

  pause:
    means: [pause the game]
    cost: fair
    needs: [pause, listen, break, hold, ears, freeze, time out]
    examples:
      - "<lets> (pause|freeze) (the game|our game|the story|things|it|this|here) [for a while|for a minute|for now|while we eat|until we get back|for lunch]"
      - "<can_you> (pause|pause yourself|go on pause|pause everything|hit pause|press pause) [for a sec|for a minute|while i answer the door|till we're back]"
      - "<can_you> (stop|quit) listening [to us] [for a second|for a while|while we talk|until i say|while i'm on the phone]"
      - "(don't|do not) listen [to us|to this] (for a second|for a while|right now|now|while we talk|to this bit)"
      - "<lets> (put|leave) (the game|the story|this) on (hold|pause)"
      - "(we're taking|we need|we're going to take|let's have|time for) a [little|quick|short|snack|toilet] break from (the game|playing|the story)"
      - "(cover|close|shut) your ears [for a minute]"
      - "(game|story) (paused|on hold|time out)"
      - "(we need|i need|let's have|quick) a pause"
      - "<lets> (pause|put the game on pause|take a pause|hold the game) (for a bit|a moment|for a sec|for tea|while we cross the road|while i get this|for ten)"
      - "(it's lunchtime|the phone's ringing|someone's at the door|we need the toilet|food's here) [so] (pause|pause the game|let's pause|stop listening|hold the game|game on hold)"
      - "(stop listening|don't listen|no listening|quit listening) (to us|) (while we eat|while we have a chat|for a little while|until we're back|for now)"
      - "(hold|freeze|suspend) (the|our) game [for a minute|right there|a sec]"

  resume:
    means: [back to the game]  # which it reads only while resting
    cost: fair
    needs: [listen, pause, unpause, resume, back, wake, play, game, carry on, continue]
    examples:
      - "(you can|you may|please|time to|i want you to) (listen|start listening|go back to listening|wake up|unpause) [to us] (again|now|again now)"
      - "<lets> (unpause|resume|get back to|carry on with|go back to|continue|pick up) (the|our) game [now|again|where we left it]"
      - "(we're|we are|i'm|everyone's) back [now] (let's play|let's carry on|and ready to play|you can listen|from dinner let's keep playing)"
      - "(break's over|the break is over|pause is over|no more pause|game back on|game on again)"
      - "(we're|we are) ready to (play|keep playing|carry on playing) again"
      - "<can_you> (take it off pause|come off pause|stop pausing|turn your ears back on)"
      - "(okay|right|hello|hi) (we're back|i'm back|back again|dinner's done) (start listening|you can listen|unpause|let's play|wake up|carry on with the game) [again|now]"

  are_you_there:
    means: [are you there]
    examples:
      - "(is|was) (this thing|this|the box|the speaker|the microphone|the game thing) [even|still|actually] (working|switched on|turned on|listening|listening to us|awake|hearing us)"
      - "is (this thing|this box|the mic) [still] on"
      - "(are you|you) [even|still|actually] (working|switched on|turned on|alive in there|with us|hearing me|hearing this|listening to us)"
      - "(testing testing|testing one two three|mic check|hello hello is it working)"
      - "(can|does) (it|this thing|the box) [even|still] hear (us|me)"
      - "(did|has) (it|this thing|the box) (turn off|turned off|go to sleep|stopped working|stop listening)"
      - "(is it|is this|is the box|is it still|is that thing) (listening|awake|hearing us|working) [to us|at all|or what]"
      - "(hello|hey) (are you awake|you there|anybody in there|are you on|can you hear me|is it on)"

  goodbye:
    means: [goodbye]
    cost: fair
    examples:
      - "(that's|that is|that'll be) (it|all|enough|the end|enough playing|enough adventuring) for (today|tonight|this evening|one day|one night) [bye|goodnight|see you]"
      - "(we're|we are|i'm) [all] (done|finished|through) (playing|with the game|with playing) [now|for today|for tonight|for the day] [bye|goodbye]"
      - "<lets> (stop playing|finish playing|pack the game away|put the game away|call it a night|call it a day|stop the game) [now|for today|for tonight|here]"
      - "(thanks|thank you) for (playing|the game|the story|the adventure|a lovely game) [with me|with us] (bye|goodbye|goodnight|see you next time|night night)"
      - "(bye|goodbye|goodnight|bye bye|nighty night) (and thanks|thanks|thank you) for (playing|the game|the adventure)"
      - "(game over|no more playing|no more game) for (today|tonight)"
      - "(we have to|we've got to|we need to) (stop playing|end the game|go now so goodbye) [now]"
      - "(save|save the game|save our game) and (stop|quit|say goodnight|we'll play tomorrow)"
      - "(that's|that was) (enough|plenty of) (game|playing|story|adventure) for (today|tonight|now)"
      - "(we're|we are) (stopping|finishing|done|packing up|ending it) (here|now|there) for (today|tonight|the night)"
      - "(it's bedtime|time for bed|we're home now) [so] (goodbye|the game's over|we're stopping the game|we're done playing|say goodnight to the game)"

  farewell:
    means: [goodbye]
    cost: fair
    follows: reply
    examples:
      - "(night night|nighty night|nite nite|sleep tight|sweet dreams|good night then|goodnight now)"
      - "(see you|see ya|talk to you|catch you) (later|tomorrow|next time|soon|in the morning)"
      - "(bye for now|bye now|bye then|cheerio|farewell|so long|ta ta|toodle oo|until next time)"
      - "(you can|time to) go to sleep now"
      - "(thanks|thank you) for playing [with me|with us|today]"
      - "(sleep well|good night to you|goodnight to you too|have a good night|see you|byebye|bye bye now|later)"

  help:
    means: [help]
    cost: dear  # a long answer, to words that people also say to each other
    needs: [you, command, instruction, menu, this thing, box, ask, say]
    examples:
      - "what (kind of|kinds of|sort of|type of|other|) (things|stuff|questions|commands|words) (can|could|should|may) (i|we) (say to|ask|tell|ask of|use with) you"
      - "what (kind of|kinds of|sort of|types of|other|all|) (things|stuff|tasks|questions|topics|subjects|commands) (can you|do you|are you able to) (do|help with|help me with|answer|understand|handle|know about|know)"
      - "what (can you|are you able to|do you know how to|else can you|all can you|could you|exactly can you) (do|help with|help me with|assist with|do for me|do for us|offer|answer)"
      - "what (can|could|may|should) (i|we) (ask|ask you|ask you about|ask you to do|tell you to do|use you for|get you to do|talk to you about)"
      - "what are (you for|you good at|you good for|you capable of|you able to do|you programmed to do|your skills|your features|your abilities|your capabilities|your functions|the voice commands|my options with you)"
      - "(<tell_me>|show me|explain|list|describe) (what you can do|what you do|what i can ask you|what we can say|the things you can do|your commands|your skills|your features|how to use you|what you can help with|what you understand)"
      - "how (do|can|should) (i|we) (use you|use this thing|talk to you|work this thing|make you do things|get you to do stuff|ask you things)"
      - "(how|in what ways) (can|could|do) you (help|assist|be useful to) (me|us)"
      - "how (do you|does this thing|does this box) work"
      - "(i|we) (don't know|have no idea|am not sure|forgot) (what to say to you|what to ask you|how to use you|how this thing works|what you can do|what the commands are)"
      - "(<i_want>) (a list of commands|the instructions|the help menu|some instructions|a list of what you can do|help using you)"
      - "(is there anything|are there things|what is there that) you can (do|help me with|help with)"
      - "what (do you do|is your job|is it you do|does this thing do|can this thing do)"
      - "what (am i|are we) (allowed|able|supposed|meant) to (say to|ask|tell) (you|it|this thing|the box)"
      - "what (sort of|kind of|types of|kinds of) (information|knowledge|answers|help|assistance|services|subjects) (do you have|do you know|can you give|can you provide|do you offer|can i get from you)"
      - "(what|which) (topics|subjects|areas|things|questions) (are you familiar with|can i ask about|can we talk about|do you cover|are you trained on|can you discuss|do you have answers for)"
      - "(give me|i want|i'd like|can i get) (an idea of|an overview of|examples of|a list of) (what you can do|things to ask you|things i can say|your abilities|the questions you answer)"
      - "(i|we) (wonder|want to know|would like to know|need to know) what you (can do|can help with|are able to do|know|are capable of)"
      - "(what|how much) (do you know|can you tell me|can you help me with|do you help with|can i do with you|are you able to help me with)"

  how_to_play:
    means: [how do we play]
    cost: dear
    examples:
      - "<can_you> (explain|teach us|teach me|go over|run through|walk us through|remind us of) (the rules|the rules of the game|how to play|how the game works|how this game goes|the basics of the game)"
      - "(i've|we've|she's|grandma has) never played (this|this game|before|this before) (how does it work|what do we do|how do you play|can you teach us)"
      - "how (are we supposed to|are you meant to|does one|do you even|do we actually) play [this|this game]"
      - "(i|we) (don't understand|don't get|can't remember|forgot|need to learn) (the rules|this game|how the game works|how you play)"
      - "what (are the rules|is this game about|do you do in this game|do we have to do in this game) [again|exactly]"
      - "(it's our first time|we're new to this game|we're beginners) (how do we start|teach us|what do we do)"

  new_game:
    means: [start a new game]
    cost: fair
    needs: [game, scratch, everything, beginning]
    examples:
      - "<lets> (start|begin|restart) (the whole game|the game|everything|this game) (again|over|all over again|from scratch|from the very beginning)"
      - "<can_you> (wipe|clear|reset|erase|throw away|get rid of) (the whole game|this game|our game|everything we've done) [and start fresh|so we can start again]"
      - "<i_want> a (brand new|completely new|fresh|totally new) game"

  switch_game:
    means: ["switch to {game}"]
    cost: fair
    examples:
      - "<lets> (do|try|have a go at|swap to|change over to|move on to|go over to) (froth|lands|fig|fia dice|lands far and fair) [now|instead|for a change|this time]"
      - "(i'm bored of this game|enough of this one|different game) <lets> (play|do|try) (froth|lands|fig|fia dice)"
      - "<can_you> (put on|load|set up|change the game to|start up|open) (froth|lands|fig|fia dice)"
      - "(i'd rather|we'd rather|i feel like|we feel like) (play|playing) (froth|lands|fig|fia dice)"

  real_dice:
    means: [we are using real dice]
    cost: fair
    needs: [dice, rolling, roll]
    examples:
      - "(we've got|we brought|i found|we have) (our own|some real|the real|proper|actual) dice (today|now|with us) [so we'll use those|so we'll roll them]"
      - "(i|we) (want to|would like to|are going to|will|can) (roll|throw) (the dice|them|our dice) (myself|ourselves|by myself|for real|by hand|on the table)"
      - "(let us|let me|let the kids|we'll) do (the|our own|all the) rolling [today|from now on|ourselves]"
      - "(don't roll|you don't need to roll|stop rolling) for us (we have|we've got) (dice|our own dice|real dice)"

  its_dice:
    means: [you roll the dice]
    cost: fair
    needs: [dice, rolling]
    examples:
      - "(we lost|we forgot|we don't have|we haven't got|we've put away) (the|our|any) dice (so|) (you roll|you do the rolling|can you roll them|you'll have to roll) [from now on]"
      - "<can_you> (do|take over|handle|go back to doing) (the|all the) (rolling|dice rolling) [for us|from now on|again|today]"
      - "(we're done with|we're finished with|enough of|forget) (the|our) real dice"

  shorter:
    means: [say less]
    cost: fair
    examples:
      - "<can_you> (keep|make) (your answers|the replies|what you say|your ideas) (short|shorter|brief|snappy|quick and short)"
      - "(you're|you are) (too chatty|too wordy|talking too much|saying too much|going on too long)"
      - "(just|only) (tell us|give us|say) the (result|numbers|important bit) (from now on|and nothing else)"
