# Dice, in every game. Each game reads the first of a meaning's sentences that it knows.

meanings:
  roll:
    means:
      - "{hero} rolls [{dice} dice] [with {thing+}] [with help from {helper+}]"
      - "{hero} rolls [{dice} dice] [with {thing+}] [with {plus} extra dice] [with help from {helper+}]"
      - "{hero} rolls [with {thing+}] [plus {plus}] [minus {minus}] [against level {level}] [against difficulty {difficulty}]"
      - "{hero} rolls [{dice} dice]"
      - "roll {dice} dice [with {thing+}]"
      - "roll {dice} dice [plus {plus}] [minus {minus}]"
      - "{hero} rolls {number} dice"
      - "roll with {thing+}"
      - "roll the dice"
    cost: fair
    needs: [roll, dice, die, check, dices]
    examples:
      - "<can_you> (roll|throw|toss|chuck|shake|do|cast|spin|rattle|give us|give me) <n_dice> [for <him>]"
      - "<can_you> (roll|throw|toss|shake) (the dice|a die|a dice|some dice|those dice|the die|your dice|them dice) [for <him>|for me|for us]"
      - "<can_you> (do|make|give me|give us|get me|run) a (roll|dice roll|die roll|roll of the dice|quick roll|throw of the dice) [for <him>]"
      - "<can_you> roll (for|on behalf of) <him> [now|next|this time] [<n_dice>]"
      - "(would you mind|do you mind|how about|what about) (rolling|throwing|tossing) (<n_dice>|the dice|a die) [for <him>]"
      - "<i_want> (a roll|a dice roll|a roll of the dice|<n_dice> rolled|<n_dice>|a go with the dice|a random dice roll) [for <him>]"
      - "<lets> (roll|throw|toss) (<n_dice>|the dice|some dice|a die) [for <him>] [and see|and see what happens|to find out]"
      - "<lets> (have|get|do|see) (a roll|<n_dice>) (for|from) <him>"
      - "<he> (needs|wants|gets|should have|had better have|is going to need|will need|can have|deserves) (a roll|a dice roll|to roll the dice|to roll for it|to roll for that|<n_dice> for this)"
      - "<he> (is going to|is gonna|wants to|would like to|has to|will|should|had better|is about to|is ready to) (roll|throw|have a roll with|try rolling) <n_dice>"
      - "(Mimo's|he's|she's) (gonna|going to|about to|ready to) roll [now|for it|for this|to <feat>]"
      - "<who> (is going to|will|wants to|want to|wanna|can) roll (with|using) (<his>|my|the) <skill> [to <feat>|so it works|this time]"
      - "(Mimo's|he's|she's|i'm) (rolling|gonna roll|having a roll) (with|using) (<his>|my) <skill> [and <his> <thing>] [to <feat>]"
      - "(roll|do a roll|make a roll|a roll) for <him> (he's|she's|who's|who is) using <his> (<skill>|<thing>|magic <thing>)"
      - "<he> (uses|is using|wants to use) <his> (<skill>|<thing>) (so roll|so roll for him|roll for her|so give her a roll|let's roll|roll the dice)"
      - "(roll|a roll|let's roll|do a roll) for Mimo [with <his> <skill>] (and Luna is helping|and Luna's helping him|with Luna helping|Luna helps too|with help from Luna|and Luna lends a hand)"
      - "(Luna is helping|with Luna helping|Luna helps) (so roll for Mimo|Mimo rolls|roll <n_dice> for Mimo)"
      - "(that's|that'll be|it's|make it|that makes) <n_dice> for <him> [roll them|go]"
      - "<n_dice> (for <him>|for me|go|roll them|let's go|if you please)"
      - "(give|get|hand) <him> (a roll|<n_dice> to roll|a go with the dice|a dice roll)"
      - "(let's see if|see if|find out if|to see whether) <he> (makes it|can do it|manages|gets across) (roll|give us|throw) (<n_dice>|the dice) [for <him>]"
      - "<he> (tries|is trying|wants) to <feat> (so roll|so roll for him|roll for her|roll the dice|give her a roll|can you roll for that|roll <n_dice>)"
      - "(time for|it's time for|now) (a roll|a dice roll|the dice) (for|from) <him>"
      - "(dice|dice time|dice roll|roll time|roll roll roll the dice|rolly dice) (please|now|for <him>)"
      - "(can|could|may) <who> (roll|have a roll|roll the dice|roll <n_dice>|do a roll) [now|for that|to <feat>]"
      - "(roll|throw) <n_dice> [for <him>] (and tell me what you get|and tell us the result|fingers crossed|big numbers|good luck|make it a good one|here we go)"
      - "(pretend to roll|simulate rolling|virtually roll|randomly roll) (a die|<n_dice>|the dice)"
      - "(what do i get if you roll|tell me the result of rolling|show me a roll of) (a die|<n_dice>)"
      - "<can_you> (do|make|run) a (check|skill check) for <him> [against level three|difficulty twelve|with plus two]"
      - "<he> (needs|had better do|should try|has got to pass) a (check|skill check|level two check) [for that|to <feat>]"
      - "<he_will> (roll|roll for it|roll for that|have a roll|do a roll|make a roll|roll the dice|throw the dice|try a roll) [now|next|here|then]"
      - "<he_will> (roll|throw|chuck|use) <n_dice> [for that|here|now]"
      - "<he_will> roll (with|using) (<his>|my) (<skill>|<thing>|magic <thing>) [to <feat>|to help|so he can get across]"
      - "(can we have|could we get|i'd like|let's get|i need|we want) (<n_dice>|the dice|a die) (rolled|thrown|tossed) [for <him>]"
      - "(i'd love it|it would be great|i'd be grateful) if you (rolled|could roll|would roll|threw) (<n_dice>|the dice|a die)"
      - "<can_you> (do|make|take|have|start) (Mimo's|his|her|my) (roll|dice roll|dice) [now|next]"
      - "(Mimo|he|she) (wants|needs|gets|would like) (a go at rolling|a turn with the dice|to try the dice|some dice rolled)"
      - "(a roll|one roll|another roll|a quick roll|the roll) (for|from) <him> (with <his> <skill>|with <n_dice>|using <his> <thing>|please|now) [and Luna is helping <him>]"
      - "<can_you> (roll|do a roll|have a roll) for <him> (with|using|and he's using|and she has) <his> (magic <thing>|<skill>|special <thing>)"
      - "(roll|throw|do) (it|them|the dice|one|some) for <him>"
      - "(give the dice a|give them a|let's have a) (roll|shake|throw|toss|spin) [for <him>]"
      - "(me|i) (want|wanna) (roll|dice|roll dice|roll the dices|do the dice)"

  called_dice:
    means: ["{face+}", "{hero} got {face+} [against a {against}]", "{hero} got {face+} [with {thing+}]", "i got {face+}"]
    cost: fair
    examples:
      - "<who> (just|only|actually|finally|totally|went and|) (rolled|threw|throwed|rolled up|chucked|shook) <faces> [again|this time|on the dice|for that|look]"
      - "<who> (just|only|actually|finally|) (got|gotted|has got|scored|managed|ended up with|came up with|landed) <faces> [again|this time|on the dice|on that roll|on <his> go]"
      - "<who> (only|just|) (got|rolled) a (rotten|lousy|measly|silly|big fat|lucky|great big|little|rubbish|perfect|lovely|dumb) (four|one|six)"
      - "(Mimo's|he's|she's|i've) (just|only|) (rolled|got|thrown) <faces>"
      - "(look|<grown_up> look|look look|guess what|yes|yay|hooray|oh no|aw|ugh|no way) <who> (got|rolled) <faces> [look|see|yay|hooray|did you see]"
      - "(that's|that is|it's|so that's|that was|that makes|we have|we've got|looks like|i see) <faces> for <him>"
      - "(for Mimo|Mimo's roll|Mimo's go|for her roll) (it's|that's|we got|was|is) <faces>"
      - "(Mimo's|my|his|her|the) (dice|die|roll|throw) (is|are|was|were|says|said|shows|came up|came out|landed on|stopped on|is showing|came up as) <faces>"
      - "(it|they|mine|the dice|the die) (landed on|came up|stopped on|rolled|fell on|came up with|turned up) (<faces>|four|six)"
      - "<faces> (for <him>|is what <who> got|is what <who> rolled|on Mimo's dice)"
      - "(put|mark|write) (down|in) <faces> for <him>"
      - "(put|mark) <him> down (for|as rolling) <faces>"
      - "(the best|the highest|the biggest) (<who> got|<who> rolled|of Mimo's dice) (is|was) <face>"
      - "<who> (got|rolled) <face> on (one|the first one|this one|the red die) and <face> on (the other|the other one|that one|the white one)"
      - "<who> (got|rolled|threw) a (natural|nat) (twenty|one)"
      - "(four|six|six six|one) <who> (got|rolled) <face>"
      - "(it's|that's|there's|and it's) a (big|big fat|lovely|lucky|rotten|massive|measly) (four|six|one) for <him>"
      - "(Mimo has|Mimo's got|she has|he's got|Mimo's showing|Mimo's on) (<face> and <face>|<face>, <face> and <face>)"
      - "(Mimo he|Luna she|me i) (got|rolled) <faces>"
      - "<who> (got|rolled) <faces> (<who> did it|that's so good|that's the best one|that's bad|oh well|what a roll|i can't believe it|did you see that|<grown_up>)"
      - "<who> (rolls|gets|throws) and (it's|gets|it comes up|it lands on) <faces>"
      - "(i|me) (did|made|done|rolled it and got|threw it and it's) <faces>"

  answered_dice:
    means: ["{face+}"]
    follows: question
    examples:
      - "(it's|that's|it is|i see|there's|it says|it shows|looks like|i think it's|we've got|i have|mine is|this is|it's showing) <faces>"
      - "(they're|they are|i've got|it's|there's|those are) (both fours|both sixes|two sixes|double four|three fours|a pair of sixes)"
      - "(this one|that one|the first one|the big one|one|the green one|one of them) (is|says|was|'s) <face> [and] (this one|that one|the other one|the second one|the little one|the other) (is|says|was|'s) <face>"
      - "(<face>|four) on (this one|the first one|the white one|the big die|mine|the left) [and] (<face>|six) on (that one|the second one|the yellow one|the little die|yours|the right)"
      - "(<face>|four) (here|there|first) and [then] (<face>|six) (here|there|next|as well|too)"
      - "(there are|i count|it's got|it has) four (dots|spots|pips)"
      - "(number|it's number|it's the|the number) four"
      - "(four|<face>) (and the other is|and then|and also|plus another) (six|<face>)"
      - "(it says|they say|i see|i can see|we have|it's|that's|looks like|there's) (four and six|<face> and also <face>|<face> and then there's <face>|four and four and one)"
      - "(one's|one is|one says) <face> and (one's|the other's|the other one's|one is) <face>"
      - "(all|both) (of them are|dice are|are|of them say|came up) (fours|sixes)"

  count_dice:
    means: ["how many dice does {hero} get [with {thing+}]", how many dice]
    needs: [dice, die]
    examples:
      - "how many dice (is it|is that|would that be|will it be|are we rolling|do we use|should i pick up|do i throw|am i allowed) [for <him>|this time|now|for this]"
      - "how many dice (is|would|can|should) <he> (allowed|be rolling|throw|use|be getting|pick up) [now|next|with <his> <skill>]"
      - "<tell_me> how many dice (<he> gets|i get|to roll|<he> should roll|we need)"
      - "how many (dice|dices) (do i need|for this|for that|does that make|now|is it|this time|shall we throw)"

  extra_die:
    means: ["does {hero} get an extra die", do i get an extra die]
    needs: [dice, die]
    examples:
      - "(does|do|will|would) (the next hero|the next player|whoever's next|<he>|i|we|the next roll|the next one) (get|have|lose) (an extra|a bonus|another|one more|one less|an additional) (die|dice) [now|next time|or not|after that]"
      - "is there (an extra|a bonus|a spare) (die|dice) [for the next roll|waiting|this time|carried over]"

  chances:
    means: ["what are {hero}'s chances [with {dice} dice]", "what are my chances [with {dice} dice]"]
    needs: [chance, odds, likely, probab]
    examples:
      - "how likely (is it that|is it|are we to|am i to|is <he> to) (<he> makes it|succeed|win the roll|pass this roll|make the roll)"
      - "(<tell_me>|what are|what's|work out) (the odds|the chances|the probability|our chances|Mimo's odds) (of succeeding|on this roll|with <n_dice>|of making the roll|of a success)"
      - "(does|do|has) <who> (have|stand|got) a (good|decent|) chance (on this roll|with <n_dice>|of succeeding)"

  why:
    means: ["why did {hero} get {dice} dice", "why only {dice} dice", "why was that a {number}", explain the last roll]
    examples:
      - "(how come|why is it|why's it that) <who> (only|just|) (got|gets|had|rolled|has) (<n_dice>|so few dice|that many dice|fewer dice|an extra die)"
      - "why (did|does|do) <who> (only|just|) (get|have|roll|lose) (<n_dice>|fewer dice|less dice|more dice|a die|an extra dice) [that time|this time|and not more]"
      - "(where did|why was there|what happened to) (the|that|Mimo's|my) (extra|other|third|missing) (die|dice) [come from|go]"
      - "(how come|why) (that was|was that|is that|it's) (a fail|a failure|a miss|a success|not a success|not good enough)"
      - "<can_you> (explain|break down|talk us through|go through) (that roll|the last roll|the dice|that result|how you worked that out)"
      - "(i don't get|i don't understand) (that roll|that result|why that failed|why <he> failed)"
      - "how did you (work that out|get that result|get that number|count the dice)"
      - "(how come|why) Mimo (only|just) (got|had|rolled|gets) <n_dice>"

  last_roll:
    means: ["what did {hero} roll", what was the last roll]
    examples:
      - "what (was it|is it|number was it|numbers was it) [that] <who> (rolled|got on the dice|threw) [before|again|a moment ago|last]"
      - "what (number|numbers|dice) did <who> [just] (roll|get|throw) [again|just then|last go]"
      - "what did <who> [just] (roll|throw|get on the dice|get on that roll) (again|just then|a second ago|last go|before)"
      - "<tell_me> what (<who> rolled|the dice said|the last roll was|the dice were|Mimo's roll was)"
      - "what (was|were) (Mimo's|my|his|her|that|the) [last] (roll|dice|throw) [again]"
      - "what did the dice (say|land on|come up as|show)"
      - "what (number|numbers) (did|was it) (<who> get|<who> got|<who> have|came up) [again|just then|on the dice]"
      - "(<tell_me>|say) what (<who> threw|<who> got|<who> just rolled|number <who> got)"

  throw:
    means:
      - "roll {dice} d {sides} [plus {plus}] [minus {minus}] [with {keep}] [for {hero}]"
      - "roll {number} d {sides} [plus {plus}] [minus {minus}] [with {keep}] [for {hero}]"
      - "roll a d {sides} [plus {plus}] [minus {minus}] [with {keep}] [for {hero}]"
    cost: fair
    needs: [d 3, sided, sides]
    examples:
      - "<can_you> (roll|throw|toss|chuck|do|give me|get me) (a|one|two|the|a single) (d twenty|d six|d eight|twenty sided die|six sided dice|eight sided dice|d twenty plus three) [for me|for us]"
      - "<i_want> (a d twenty|two d six|a d eight roll|a roll of a twenty sided die|a six sided die rolled|three d six plus two|a ten sided dice roll)"
      - "<can_you> (roll|throw) (a die|a dice|two dice|the dice) (with|that has|that have|having) (twenty|twelve) sides"
      - "<lets> (roll|throw|use|try) (a|the|two) (d twenty|twelve sided one|twenty sided dice|four sided die)"
      - "(roll|throw) a (twenty sided die|d twenty) and (tell me what it is|tell me the number|say what you get|add two)"
      - "(would you mind|how about) rolling (a d twenty|two d eight|a twelve sided die)"
      - "<can_you> (roll|throw|toss) (a|an|this|the|my|one|us a|me a) (six|eight|twenty) sided (die|dice) [for me|once|now]"
      - "(i need|i want|i'd like|we need) (you to roll|to roll|a roll of|the result of) (a|an|two) (six|ten) sided (die|dice)"
      - "(six|twenty) sided (die|dice) (roll|roll it|please|throw)"
      - "(roll|throw) (the|a) (die|dice) (make it|it's|it should be|it has) (six sided|eight sides|a d twenty)"

  throw_again:
    means: [roll that again, roll again]
    cost: fair
    follows: reply
    needs: [roll, throw, dice, reroll]
    examples:
      - "<can_you> (roll|throw) (those|them|the same dice|that one|the same thing|the same) (again|once more|one more time)"
      - "(same dice|same roll|another roll like that|one more roll|same throw) [again]"

  flip_coin:
    means: ["flip {number} coins", flip a coin]
    needs: [coin, heads, tails, penny, quarter, toss, flip]
    examples:
      - "<can_you> (flip|toss|throw|spin|chuck|flick) (a|the|one|us a|me a) (coin|penny|quarter|virtual coin) [for me|for us|to decide|in the air]"
      - "<can_you> (do|perform|simulate|make|start|run|give me) a (coin toss|coin flip|toss of a coin|flip of a coin|heads or tails)"
      - "<lets> (flip a coin|toss a coin|flip for it|toss for it|do heads or tails|play heads or tails|settle it with a coin|decide with a coin toss|let a coin decide)"
      - "<i_want> (a coin flip|a coin toss|a coin flipped|a coin tossed|heads or tails|you to flip a coin)"
      - "(heads or tails|is it heads or tails|pick heads or tails|choose heads or tails|tell me heads or tails|tails or heads|coin toss|coin flip time)"
      - "(flip|toss) a coin (i call|i pick|i choose|i'll take|i say|i want) (heads|tails)"
      - "(i call|i pick|i'm choosing|i've got) (heads|tails) (flip it|flip the coin|toss the coin|toss it)"
      - "(flip|toss) a coin and (tell me what it lands on|say which side|tell me the result|let me know if it's heads)"
      - "(would you mind|how about|help me decide by) (flipping|tossing) a coin"
      - "(what side|which side|what) (does|did|will) the coin land on"
      - "(i can't decide|i don't have a coin|we can't agree) (flip a coin|can you flip one for me|toss a coin for us)"

  who_goes_first:
    means: ["who goes first [{hero} or {hero}]"]
    needs: [first, start, begin]
    examples:
      - "(who|which of us|which hero|which one of us) (should|gets to|is going to|will|shall) (go first|have the first go|take the first turn|roll first|start the game)"
      - "<can_you> (pick|choose|decide|tell us) (who goes first|who starts|someone to go first|who's first|a hero to start|who gets the first turn)"
      - "(we can't agree|we can't decide|they're arguing about) who (goes first|starts|is first) [you pick|you choose]"

  throw_number:
    means: ["pick a number between {number} and {number}"]
    needs: [number]
    examples:
      - "<can_you> (pick|choose|think of|give me|give us|say|come up with|generate) (a|any|a random|some) number (between one and ten|from one to ten|from two to twenty|between five and fifty)"
      - "<i_want> a [random] number (between one and six|from one to a hundred|somewhere from three to nine|between two and twelve)"

  set_timer:
    means:
      - "set a timer for {minutes} minutes [and {seconds} seconds]"
      - "set a timer for {seconds} seconds"
    cost: fair
    needs: [timer, time us, time me, time him, time her, countdown, count down, chime, ding, beep, clock, when]
    examples:
      - "<can_you> (start|put on|do|make|run|give us|set up) a (two minute|thirty second|one minute) (timer|countdown)"
      - "<can_you> (time us|time me|count down|start the clock|put the timer on|start a timer) for (two minutes|thirty seconds|one minute)"
      - "<can_you> (tell us|let us know|ding|beep|chime) when (two minutes|thirty seconds) (is up|are up|have gone|has passed)"
      - "(<i_want>|put) (two minutes|thirty seconds) on the (timer|clock)"
      - "<i_want> a timer (for|of) (two minutes|thirty seconds)"

  time_left:
    means: [check the timer]
    needs: [timer, time, long, clock, seconds, minutes]
    examples:
      - "how (much time|long|many seconds|many minutes|much longer) (is left|is there|have we got|do we have|to go|is still) on the (timer|clock|countdown)"
      - "(what's|what is|what does|check|where's) the (timer|countdown) [say|at|on|up to]"
      - "is the (timer|countdown) (nearly|almost|still) (done|finished|going|running)"

  cancel_timer:
    means: [cancel the timer]
    cost: fair
    needs: [timer, countdown, clock]
    examples:
      - "<can_you> (stop|turn off|switch off|get rid of|forget|kill|clear|scrap) (the|that|our) (timer|countdown)"
      - "(we don't need|i don't want|no more|never mind) [the] (timer|countdown) [any more|now]"
