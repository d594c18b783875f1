# Asking the storyteller.

expansion_rules:
  adventure: "(adventure|adventure|quest)"
  think_up: "(think of|think up|come up with|make up|give us|give me|tell us|suggest|invent)"

meanings:
  something_good:
    means: ["give me something good [for {hero}]"]
    needs: [good, nice, lucky, happy, lovely, great, wonderful]
    examples:
      - "<can_you> <think_up> (something good|something nice|a good thing|something lucky|a nice surprise|a bit of good luck|something lovely) (that happens|to happen|that could happen|for the story|for <him>|that happens next)"
      - "<can_you> (make|let|have) (something good|something nice|a nice thing|something really good|a lucky thing|a happy thing) happen [to us|to <him>|now|next]"
      - "(what's|what is|what was|<tell_me>|so what's) the (good thing|something good|nice thing|good bit|lucky thing) [that happens|this time|then|going to be]"
      - "(tell us|tell me|say) what the (good|nice|lucky) (thing|part|twist) is"
      - "(i can't think of|i'm out of ideas for|i'm stuck for|we need|help me with) (something good|a good thing|a good twist) [to happen|you do it|you pick]"
      - "(have you got|do you have|is there|got) (a different|another|a better|any other) (good thing|good twist|something good)"
      - "(they deserve|they could use|time for|they need) (some good luck|a lucky break|something nice to happen|a good twist)"
      - "what (good|nice|lucky) thing (happens|could happen|should happen) [now|to <him>|next]"
      - "(what's|name|give me) something (good|nice|lucky) that (could|might|can) happen [here|now|to them]"

  something_bad:
    means: ["give me something bad [for {hero}]"]
    needs: [bad, nasty, unlucky, wrong, trouble, setback, problem, horrible, terrible, complication]
    examples:
      - "<can_you> <think_up> (something bad|something nasty|a bad thing|something unlucky|a setback|a bit of bad luck|some trouble) (that happens|to happen|that could happen|for the story|for <him>|that happens next)"
      - "<can_you> (make|let|have) (something bad|something nasty|a bad thing|something really bad|something terrible) happen [to us|to <him>|now|next]"
      - "<can_you> (throw|chuck|send|spring) (some trouble|a problem|a setback|something nasty|a bad twist|some bad luck) (at them|at us|their way|at the heroes|on them|in)"
      - "(what's|what is|what was|<tell_me>|so what's) the (bad thing|something bad|bad bit|bad twist|unlucky thing) [that happens|this time|then|going to be]"
      - "(tell us|tell me|say) what the (bad|nasty|unlucky) (thing|part|twist) is"
      - "(i can't think of|i'm out of ideas for|i'm stuck for|we need|help me with) (something bad|a bad thing|a bad twist) [to happen|you do it|you pick]"
      - "(have you got|do you have|is there|got) (a different|another|a better|any other) (bad thing|bad twist|something bad)"
      - "(it's too easy|they're having it too easy|time for trouble) (make something go wrong|give them a problem|give us a setback)"
      - "(<tell_me> what goes wrong|make something go wrong|what bad thing should happen now)"
      - "(let's have|i want|we need|make|can) something (go wrong|bad happen|nasty happen|terrible happen) [now|to them|here]"
      - "(what's|name|give me) something (bad|nasty|unlucky) that (could|might|can) happen [here|now|to them]"

  idea:
    means: ["give me a {idea_kind}"]
    examples:
      - "<i_want> a [good|funny|quick] name for (this|the|a|our|my) (innkeeper|wizard|<foe>|village|old lady|talking cat|guard|ship|baker|pony)"
      - "<can_you> <think_up> a [good|funny|silly] name for (this|the|a|our) (innkeeper|wizard|<foe>|town|princess|merchant|character)"
      - "(what's|what would be|have you got|got) a (good|fun|silly) name for (a|the|this) (<foe>|wizard|knight|innkeeper|village)"
      - "<can_you> <think_up> (a|some kind of|some sort of|a scary|a silly|a new) (monster|baddie|villain|creature|treasure|place|plot twist|friend) (for us|for them to meet|for the story|to fight|for this bit|for them to find|to go next)"
      - "(i need|we need|i could use|i'm stuck for|i can't think of) (a|a good|some kind of) (monster|baddie|villain|treasure|plot twist|location) (here|for this bit|for the story|for the next room|for them to fight)"
      - "(what|which|what kind of|what sort of) (monster|creature|treasure|villain) (could be|should be|should we put|might be) (in here|in the <place>|next|in the chest)"

  another_idea:
    means: [give me another one]
    follows: reply
    examples:
      - "(that one's|that's|that idea is|that one is|that was) (boring|no good|silly|rubbish|too scary|not very good|lame) (do|give us|try|pick|think of|say) (another|a different one|another one|a better one|something else)"
      - "(i|we) (don't like|don't want|hate|already had|did) that (one|idea) (try again|what else|another please|got another|do a new one)"
      - "(have you got|do you have|got|is there|can we get|can i have) (another idea|a different idea|a better idea|any other ideas|a better one|anything better|a different one)"
      - "<can_you> (try|do|pick|think of|come up with|suggest) (a different one|a better one|another idea|a different idea|something different|a new one)"
      - "(that doesn't work|that won't work here|that doesn't make sense here|not that idea) (try another|give us another|something else|what else have you got)"
      - "(what else have you got|next idea|different idea|any others)"

  things_to_try:
    means: ["give me a hint [for {hero}]"]
    needs: [idea, hint, clue, stuck, suggest, tip, try, options, nudge]
    examples:
      - "(we're|i'm|we are|Mimo's|the kids are) (really|completely|so|a bit|kind of|) stuck (any ideas|can you help|give us a clue|help us out|what could we try|have you got a hint|what do you suggest)"
      - "(have you got|do you have|got|you got|are there) (any|some) (ideas|hints|suggestions|tips|clues|bright ideas) [for us|for me|for <him>|what to do|about what we could do]"
      - "(can|could|may) (i|we|<he>) (have|get) (a|a little|a tiny|another|one) (hint|clue|tip|nudge|suggestion)"
      - "<can_you> (give|offer|drop) (me|us|<him>) (a|a little|a small|some) (hint|clue|tip|nudge|ideas|options|suggestions) [about what to do|on what to try]"
      - "(i|we) (don't know|have no idea|can't think|dunno|can't work out) what (to do|to try|Mimo should do) [next|now] (give me a hint|any ideas|help me with a clue|can i have an idea)"
      - "(what do you suggest|what would you suggest|what do you think we should try|what are some things we could try|suggest something to do)"
      - "(we've|i've) (run out of|got no|no more) ideas [help|can you help|you think of one]"
      - "(ask|let's ask|can) (it|the box|the game) (for a hint|give us a clue|for an idea|give me an idea)"
      - "(we|i) (can't figure this out|can't solve it|have no clue|are lost|give up) (can we have a clue|give us a hint|what should we try|any hints|we need an idea)"
      - "(a|one|another|just a) (little|small|tiny|quick|) (hint|clue|idea) (please|would help|would be nice|for us)"

  at_a_loss:
    means: ["give me a hint [for {hero}]"]
    follows: reply
    denies: true
    examples:
      - "(i|we) (don't know|have no idea|can't think|am not sure|dunno) what (i should|we should|to) (do|try) [now|next|here]"
      - "(help|help us|help me) (we're stuck|i'm stuck|we don't know what to do)"

  riddle:
    means: [give me a riddle]
    needs: [riddle, brain teaser]
    examples:
      - "<can_you> (think of|come up with|do|make up|say|set us|read us) (a|another|a tricky|an easy) (riddle|brain teaser) [for us|for the <foe> to ask|for the door]"
      - "(have you got|got|do you happen to know|know) (a riddle|any good riddles|a good riddle|another riddle) [for us]"
      - "(i want|we need|i'd love|the sphinx needs) (a riddle|to hear a riddle|to solve a riddle) [to ask them|now]"

  oracle:
    means: [ask the oracle]
    needs: [oracle, yes or no]
    examples:
      - "(let's ask|we should ask|i'll ask|can we ask|better ask|let's check with|let's see what) the oracle (is it safe|is anyone home|does the <foe> see us|is there a way out|about that|says|if it's raining)"
      - "(oracle|hey oracle|oh great oracle|dear oracle|mister oracle) (is the <foe> friendly|is there a key in the <place>|will it work|are we nearly there|can we trust her|does he have the map)"
      - "(yes or no|tell us yes or no|answer yes or no|just a yes or no|quick yes or no|i need a yes or no) (is the <foe> awake|is it a trap|does the bridge hold|is there anyone inside|are they following us)"
      - "(is the <foe> hungry|is the chest empty|does it work) (what does the oracle think|let the oracle decide|ask the oracle|oracle)"
      - "(question for the oracle|the oracle can decide|what does the oracle think|let the oracle decide)"

  start_adventure:
    means: ["start the {adventure_title} adventure", "start an adventure [in the {setting}]"]
    cost: fair
    needs: [adventur, quest, mission]
    examples:
      - "<lets> (get|set) (an|the|our|a new) <adventure> (going|started|under way|rolling)"
      - "<lets> (do|have|play|go on|begin|try|start|kick off|go for|set off on) (a|an|a new|another|one of your|a little|a big|a proper) <adventure> [now|today|together|tonight]"
      - "<can_you> (pick|choose|find|run|start up|set up|put on|load|get) (us|me|) (an|a new|a good|a fun|any) <adventure> [for us|for tonight|to play|for the kids]"
      - "(we're|we are|i'm|everyone's|the kids are) (ready|all set|ready now|all ready) (for|to start|to begin|to go on) (an|our|the|today's) <adventure> [let's go|take it away|go ahead]"
      - "(i want|we want|i'd love|we'd like|i wanna have|we feel like|we're in the mood for) (an|a new|a|another) <adventure> [now|today]"
      - "(i have nothing prepared|i'm too tired to make one up|i didn't plan anything) [so] (you pick|give us|can you run|start) an <adventure>"
      - "(send|take|lead) (us|me|the heroes) (off|out|away|) on (an|a new|a) <adventure>"
      - "(let the|may the|time for the) <adventure> (begin|start|to begin)"
      - "<lets> (do|have|play|go on) (a|an) (space|forest|castle|sea|underwater) <adventure>"
      - "(shall we|let's|can we|time to|i want to) go (adventuring|questing|on a quest|off on an adventure) [then|now]"
      - "(me want|i want|want|we want|gimme|more) (adventure|a adventure|an adventure|quest) [now|please]"
      - "(we'd like|i'd like|we want) to (do|try|play|have) (one of your|one of the|one of those) (adventures|quests)"
      - "(let's|can we|can you|please) get (an|the|our|this) <adventure> (going|started|moving|on the go)"
      - "(we're all here|everyone's comfy|we've got our snacks|shoes are on) [so] (let's have an adventure|start the adventure|on with the adventure|begin our quest)"

  list_adventures:
    means: [what adventures are there]
    needs: [adventure, quest]
    examples:
      - "(what|which) (kind of|kinds of|sort of|different|) (adventures|quests) (have you got for us|can we choose from|can we pick|could we go on|do you know about|are on offer|can you run)"
      - "(<tell_me>|read out|name|go through) (all the|your|which|what) (adventures|quests) [there are|you have|we can do]"
      - "(do you have|have you got|are there) any (other|more|different) (adventures|quests)"

  adventure_goal:
    means: [what is our quest]
    examples:
      - "what (are|were) we (meant|supposed|trying) to (do|be doing|find|be looking for) (in this <adventure>|on this <adventure>|in the story|here again|again)"
      - "(what's|what was|what is) (the point|the goal|the aim|our mission|our job|our task) (of|in|on|for) (this|the) (<adventure>|story) [again]"
      - "(<tell_me>|i've forgotten|we forgot) (what our quest is|what the mission is|what we're looking for|what this adventure is about|our goal|why we came here)"
      - "(what's|what was) (this|the|our) (<adventure>|mission) (about|again|all about)"

  next_beat:
    means: [the next part]
    cost: fair
    examples:
      - "<can_you> (tell us|read us|give us|go on to|move on to|get to|do|skip to) the next (part|bit|chapter|piece|page) (of the story|of the <adventure>|now)"
      - "(we've|we have|we're) (done|finished|solved|done with|finished with) (that|this) (part|bit) (what's next|what now|what comes next|next bit|move on|keep going|on to the next)"
      - "<lets> (hear|have|find out|see|get on to|move on to) (the next part|the next bit|what happens next|what comes next|more of the story)"
      - "<can_you> (carry on|keep going|go on|continue|get on|move along|press on) with the (story|<adventure>)"
      - "(and|so|okay|and then|ooh) what (happens|comes|happened) (next|after that|then|now) [in the story]"
      - "(we're|i'm) ready for (the next part|the next bit|more story|what's next)"
      - "(move|push) the (story|<adventure>) (along|on|forward)"

  go_on:
    means: [the next part]
    cost: fair
    follows: reply
    examples:
      - "(and then what|then what|and then|what then|and after that|so what now|what next)"
      - "(keep going|carry on|tell us more|more story|keep telling it|don't stop there|go on go on)"
      - "(i'm|we're|we are) (all|) (ready|set) [now|to go on|for more]"

  hurry:
    means: ["we have {minutes} minutes left", skip to the last part]
    cost: fair
    examples:
      - "(we've only got|we only have|there's only|we have about|we've got roughly) (five|ten) [more] minutes (left to play|before we have to stop|till bedtime so hurry the story|to finish the <adventure>|of playing left)"
      - "<can_you> (hurry|speed|move) (the story|the <adventure>) (up|along) [a bit] (we're short of time|we're nearly home|we have to go soon)"
      - "<can_you> (make|keep|cut) (the story|this <adventure>) (short|shorter|quick) (we're nearly there|it's getting late|we haven't got long)"
      - "(we're nearly home|we're almost at school|time's nearly up) [so] (get to|go to|jump to) the (last|final) (part|bit|challenge)"

  end_adventure:
    means: [skip to the ending]
    cost: fair
    needs: [end, finish, wrap, close, finale]
    examples:
      - "<lets> (wrap up|finish off|bring an end to|round off|finish up|close out) (the|this|our) (<adventure>|story) [now|here|for tonight]"
      - "<lets> (wrap|finish) (the|this|our) (<adventure>|story) (up|off) [now|and hear the ending]"
      - "<can_you> (just|) (skip|jump|go straight|get|cut|fast forward) to the (end|ending|finale|happy ending) [of the story|of the <adventure>|now]"
      - "<can_you> (tell us|read us|give us|do) (the ending|how the story ends|how it all ends|the end of the story) [now]"
      - "(bring|draw) (the|this) (story|<adventure>) to (an end|a close)"

  leave_adventure:
    means: [stop the adventure]
    cost: fair
    needs: [adventure, quest, story]
    examples:
      - "(i|we) (don't want to do|don't want to play|don't want|am bored of|are fed up with|have had enough of|hate) this (<adventure>|story) [any more] (stop it|let's stop|make it go away|turn it off|can we quit)"
      - "(i|we) don't (want to do|want to play|want to finish|want to carry on with) (this|the) <adventure> [any more]"
      - "<lets> (abandon|drop|ditch|get out of|give up on|call off|scrap|quit) (this|the|our) <adventure> [now]"
      - "(this <adventure> is|this story's) (boring|no fun|not for us|awful) (stop it|make it stop|let's quit|end it|no more)"
      - "(no more|enough of|i'm done with|we're done with) this <adventure>"
      - "(make|can you make) (the|this) <adventure> (stop|go away)"
      - "(this <adventure> is|this story is|it's) too (scary|hard|long|silly) (stop it|i want it to stop|end the <adventure>|stop the story|let's stop this one)"

  last_time:
    means: [where were we]
    examples:
      - "(where|how far) (did we|had we) (get up to|got to|get to|leave it|leave things|stop) (last time|in the story|yesterday|in our game|in the <adventure>)"
      - "<can_you> (catch us up|fill us in|bring us up to date|refresh our memory|sum up|summarize|recap) (on the story|on what happened|the story so far|what we did last time|on our game)"
      - "(<tell_me>|i've forgotten|we forgot) (what happened in the story|where we got to|where we left off|what we did last game|what's happened so far)"
      - "what (was happening|was going on|had happened|were we doing) (in the story|in our game|when we stopped playing|last time we played)"

  ideas_off:
    means: [no more ideas]
    cost: fair
    needs: [idea, suggest, prompt, twist]
    examples:
      - "<can_you> (stop|quit|leave off) (giving us|making|offering|adding|coming up with) [your|all those|the] (ideas|suggestions|prompts|twists)"
      - "(i'll|we'll|let me|i'd rather|we'd rather) (do|make up|come up with|think of) (the|all the) (ideas|twists) (myself|ourselves)"
      - "(keep your|we don't need your|enough with the|we can do without the) (ideas|suggestions|prompts) [to yourself]"

  tell_story:
    means: [tell us a story]
    cost: fair
    needs: [story, tale]
    examples:
      - "<can_you> (tell|make up for|read) (me|us) (a|a new|a little|a bedtime|one of your|another) (story|tale|stories) [we can play|that we're in|with our heroes]"
      - "<i_want> (a|a new|another) story (from you|that we can play|with Mimo in it|where we're the heroes)"
      - "<lets> (play|do|start) a story [game] [with you|now]"

  take_over:
    means: [you tell the story]
    cost: fair
    needs: [story, narrat, take over, game master, telling]
    examples:
      - "<can_you> (take over|take over the story|do the telling|be the storyteller|be the narrator|be the game master|run the story|do the narrating) [for a bit|from here|for me|now|while i cook]"
      - "(you|it's your turn to|you can|now you) (tell|narrate|run|carry on) the story [now|from here|for a while|instead of me]"
      - "(i'm tired|my voice is going|i have to drive|<grown_up> is busy) [so] you (tell the story|take over|be the narrator)"

  hand_back:
    means: [i will tell the story]
    cost: fair
    needs: [story, narrat, take over, take it from, game master, telling]
    examples:
      - "(i'll|let me|i can|i want to|i'm going to|<grown_up> will|<grown_up> is going to) (take over the story|be the narrator|be the storyteller|do the telling|tell the story myself|take it from here|do the narrating) [now|again|from here]"
      - "(you can stop|stop|no need to keep) (narrating|telling the story|being the storyteller) [now] [i'll do it|i've got it]"
      - "(give|hand) (me|us) the story back"

  too_scary:
    means: [that is too scary]
    follows: reply
    needs: [scar, frighten, spook, creep, afraid]
    examples:
      - "(that's|this is|it's|the story is|this bit is|it's getting) <very> (scary|frightening|spooky|creepy) [for me|for her|for bedtime]"
      - "(i'm|she's|he's) (getting|a bit|really|too) (scared|frightened) [of the story|of this bit]"
      - "<can_you> make (it|the story|this bit) (less scary|not so scary|not scary|less spooky)"
      - "(i don't like|no more|not so many) (scary|spooky) (bits|things|parts|stuff)"
