# Heroes and how they are, in every game.

meanings:
  injure:
    means: ["{hero+} takes {injuries} injuries", "{everyone} takes {injuries} injuries", "{hero+} takes an injury",
            "{everyone} takes an injury", "{hero+} takes {number} injuries"]
    cost: dear
    needs: [injur, ouch, owie, boo boo, wound, damage, heart, hit point, health, hp]
    examples:
      - "(that's|that is|that'll be|that means|that counts as|it's|looks like|that's definitely|that's going to be) <hurts> (for|to|on) (<him>|<both>|<all>)"
      - "(<he>|<both>|<all>) (is going to have to|will have to|has to|must|had better|should|needs to|is gonna|has got to|does) (take|get|have) <hurts> [for that|from that|there|this time]"
      - "(Mimo's|he's|she's) (going to|gonna|got to|going to need to) (take|get|be taking) <hurts> [for that|from the fall|there]"
      - "(Mimo's|he's|she's) (taking|getting|picked up|earned|just taken|got himself|got herself) <hurts> [for that|from the <foe>]"
      - "<who> (picks up|ends up with|comes away with|earns|cops|is left with|gets himself|gets herself|winds up with|collects|receives) <hurts> [for that|from the <foe>]"
      - "<can_you> (put|mark|write|note|chalk|jot) (<him>|<both>) down (for|with|as having) <hurts>"
      - "<can_you> (put|mark|write|note|chalk|jot|tick|count|record|log) [down|up] <hurts> (for|on|against) (<him>|<both>) [for that|after that|from the fall]"
      - "<can_you> (give|hand|deal|add on to|dish out to) (<him>|<both>|<all>) <hurts> [for that|from the <foe>|for falling|because of the fire]"
      - "(better|we'd better|i'd better|let's|we should|i have to|i'm going to|i'll|i'm giving) (give <him>|mark <him> with|put <him> down for) <hurts>"
      - "<both> (both|each|all|) (get|take|are getting|end up with|have to take|pick up) <hurts> [each|apiece]"
      - "(<all>|you all|they all|we all) (gets|takes|get|take|has to take|ends up with) <hurts> [each]"
      - "(that|the fall|the fire|the <foe>|it|the trap) (gives|costs|does|deals|leaves) <him> [with] <hurts>"
      - "(the <foe> bites <him>|<he> falls in the <place>|<he> bumps <his> head|the branch snaps|a rock lands on <him>) (that's|so that's|which is|and that's) <hurts>"
      - "(<he> slips|<he> gets stung|<he> tumbles down the stairs|<he> burns <his> hand) and (takes|gets|picks up|ends up with) <hurts>"
      - "<hurts> (goes to|coming up for|please for|there for|on) <him>"
      - "(i|me) (take|get|have to take|should get|picked up|just took|am taking) <hurts>"
      - "<can_you> (knock|take|cross|dock|subtract) <hearts> (off|from) (<him>|<both>)"
      - "(<he>|<both>) (is down|goes down|drops|is going to lose|has to lose|will lose|just lost|loses) [by] <hearts> [for that|from the fall]"
      - "(that|the fall|the <foe>|it) (costs|takes) <him> <hearts>"
      - "(that's|it's|minus) <hearts> (off|gone for|less for|off of) <him>"
      - "<he_must> (take|get|have|pick up|be given|mark|lose) (<hurts>|<hearts>) <because>"
      - "<he_must> (take|get) (an|another) injury <because>"
      - "<mishap> (so|and|and so|which means|so now) (he|she|Mimo) (takes|gets|needs|has to take|picks up|has|loses) (<hurts>|<hearts>)"
      - "<mishap> (so give <him>|give <him>|better give <him>|mark|put down) <hurts>"
      - "(that's|it's|that has|that's surely|it'll have) (got to be|to be|worth|gonna be|at least) <hurts> for <him>"
      - "(make it|call it|let's say|let's call that|i'd say|i make that) <hurts> (for|to|on) <him>"
      - "(bad luck|sorry|oh dear|ouch|poor) Mimo (you get|you take|you're taking|that's|you have to take|you've got yourself) <hurts>"
      - "(stick|pop|put|add|slap) <hurts> (on|onto|on to) (<him>|Mimo's sheet|Mimo's card)"
      - "<he> (needs|deserves|is getting|will be getting|is going to be taking|has earned|gets given|now has) (an injury|another injury|two more injuries|one more injury) <because>"
      - "(i'm giving|i give|we're giving|i'm going to give|i've got to give) <him> <hurts> <because>"
      - "(Mimo|he|she) (got|gotted|has|gets) (a owie|a ouchie|a injury|a boo boo|hurted so a injury) [now|too]"
      - "(that knocks|that takes|that's going to cost|it knocks) (<hearts> off <him>|<him> down <hearts>)"
      - "<can_you> (mark|put|count|note) (one injury|an injury|two injuries) (against|on|for) <him>"

  heal:
    means: ["heal {hero+} by {injuries} injuries", "heal {everyone} by {injuries} injuries", "heal {hero+}", "heal {everyone}",
            "heal {hero+} by {number} injuries"]
    cost: fair
    needs: [injur, ouch, owie, boo boo, wound, damage, heart, hit point, health, hp, heal, cure, patch, fix, mend]
    examples:
      - "<can_you> (take|knock|cross|rub|wipe|scratch|tick|get) (an injury|one injury|two injuries|one of the injuries|that injury|an ouchie) (off|away from|off of) <him> [now|for that]"
      - "<can_you> (take off|cross off|rub out|get rid of|remove|erase|wipe off|cross out) (one of|two of|) (Mimo's|his|her|my) (<injury>|<injuries>)"
      - "(one of|two of) (Mimo's|his|her) <injuries> (goes away|is gone|heals|gets better|is healed|comes off|disappears)"
      - "(Mimo's|his|her) <injury> (goes away|is gone|heals up|gets better|is healed|comes off|has healed) [now]"
      - "<he> (gets to lose|can lose|can cross off|drops|gets rid of|shakes off|is down|can take off|sleeps off) (an injury|one injury|two injuries|one of <his> injuries)"
      - "(that's|so that's|it's) (one|two) (injury|injuries) (less|fewer|off|gone|healed) for <him>"
      - "(the potion|the medicine|a plaster|the fairy|the soup|a hug|that) (heals|cures|fixes|mends|takes away) (one of Mimo's injuries|<him> one injury|Mimo's injury|<him> a bit)"
      - "<can_you> (heal|patch|fix|mend) <him> [up] (a bit|a little|by one|for me|now)"
      - "<lets> (heal|cure|patch up) (<him>|<both>|<all>)"
      - "(can|could) <he> (be healed|get healed|have an injury taken off|lose an injury|get a heart back)"
      - "<can_you> (give|put|add|hand) (<him> <hearts> back|<hearts> back on <him>|back <hearts> to <him>)"
      - "(<he>|<both>) (can have|wins|earns|is up|goes up|gets to have) <hearts> (back|again)"
      - "(that's|so that's) <hearts> back for <him>"
      - "<he_will> (cross out|cross off|rub out|get rid of|lose|heal|take off|remove) (an injury|one injury|two injuries|one of <his> injuries)"
      - "(<he> feels better|the bandage works|<he> drinks the potion|after a nice rest|the plaster helps) [so] (one injury comes off|take an injury off|that's one injury gone|remove an injury|<he> loses an injury)"
      - "(heal|fix|mend|patch up|cure|make better) (<him>|poor Mimo|me) [please|now|for me|a bit]"
      - "(put|add|give) <hearts> back (on|to|onto) <him>"
      - "(Mimo's|Mimo is|he's|she's) (healed|healed a bit|healed by one|down to one less injury|getting healed)"

  heal_fully:
    means: ["heal {hero+} completely", "heal {everyone} completely"]
    cost: fair
    needs: [injur, ouch, owie, boo boo, wound, heart, health, heal, cure, hurt, better, as new]
    examples:
      - "(all|every one) [of] (Mimo's|his|her|everyone's) <injuries> (are gone|go away|disappear|vanish|have healed|are healed|come off|are all better) [now]"
      - "(Mimo's|Mimo is|<both> are|everyone's) (completely|totally|all|fully) (healed|cured|healed up|patched up) [now|again] [no more injuries]"
      - "(Mimo's|Mimo is|<both> are) (all better|good as new|completely better|back to full health) (now|again) [no injuries|no injuries left]"
      - "<can_you> make (<him>|<both>|<all>) (all better|better again|completely better|good as new|not injured|not be hurt|stop being hurt|healthy again with no injuries) [again|now|anymore]"
      - "<can_you> (get rid of|wipe|clear|cross off|take off|rub out|magic away) (all|every one) [of] (Mimo's|his|her|everybody's|my) <injuries>"
      - "<he> (doesn't have any|hasn't got any|has no|is back to no|is back to zero) <injuries> (any more|now|left now)"
      - "(Mimo isn't|Mimo's not|Mimo is not) (hurt|injured) (any more|anymore|now)"
      - "(the potion|the fairy|the magic spring|a good sleep) (heals|cures|takes away) (all <his> injuries|<him> completely|all of Mimo's injuries|<all> completely)"
      - "<can_you> (put|get|bring|set) <him> back (to|up to|on) (full health|full hearts|no injuries)"
      - "(Mimo's|Mimo is|he's|she's) (all|totally|completely|fully) (better|healed|fixed|mended|well) now"
      - "(no more|zero|no) injuries (for|on|left on) <him> (now|any more|they're all healed)"

  heal_friend:
    means: ["{hero} tries to heal {hero} [with {thing+}]"]
    cost: dear
    in_order: true
    needs: [heal, patch, bandage, first aid, cure]
    examples:
      - "Mimo (is going to try|would like|is gonna try|has a go at trying|wants to try|is going) (to heal|to patch up|to bandage|and heal|to cure) Luna [with <his> <skill>]"
      - "Mimo (has a go at|tries|is going to try|does some) (healing|patching up|bandaging|first aid on) Luna"
      - "(can|could|let) Mimo (try to heal|try and heal|roll to patch up|have a go at healing) Luna"

  status:
    means: [status]
    examples:
      - "(is|has) (anybody|anyone|any of us|any of the heroes|someone) (still|) (injured|hurt right now|wounded|got injuries|got any injuries|knocked out|low on hearts)"
      - "(who's|who is|which of us is|which heroes are|who's still|who all is) (injured|hurt at the moment|wounded|got injuries|got an injury|the most hurt|low on hearts)"
      - "(how's|how is|how are) (the whole team|the party|our team|all the heroes|our heroes|everyone's health|everybody's hearts) [doing|looking|holding up|getting on]"
      - "(<i_want>|read out|run through) (a rundown|an update|a summary|a status report|a health check) (of|on|for) (everyone|the heroes|the party|the team)"
      - "<tell_me> (how everyone's doing|who's hurt|who has injuries|everyone's injuries|how many injuries we've all got|everybody's hearts|where everyone's at)"
      - "(how many|what) (injuries|hearts) (have we all got|has everyone got|does each hero have|are we all on)"
      - "(does|do) (anyone|anybody|any of us) (need healing|have an injury|still have injuries)"
      - "is (anybody|anyone|someone) [still] (hurt|injured) [now|at all|in the party]"

  hero_status:
    means: ["how many {meter} does {hero} have", "how is {hero} doing"]
    examples:
      - "how many (<injuries>|hearts|hit points) (is <he> on|is <he> up to|is <he> at|has <he> got|does <he> have|has <he> taken|did <he> get|is that for <him>|have i got|am i on) [now|so far|left|at the moment|altogether|again]"
      - "<tell_me> how many (<injuries>|hearts) (<he> has|Mimo's got|<he> is on|i have|i've got) [now|left]"
      - "(what's|what is|what are|check|<tell_me>) (Mimo's|his|her|my) (injury count|injuries|health|hearts|hit points) [now|at|like|looking like|up to]"
      - "(is|was) Mimo (still|badly|very|really) (hurt|injured|wounded|knocked out|passed out)"
      - "(how's|how is) Mimo (holding up|getting on|looking|doing for hearts|doing for injuries|doing now|doing health wise)"
      - "how (badly|much|bad) is <he> (hurt|injured|wounded)"
      - "(does|has) <he> [still] (have|got) (an injury|any injuries|any hearts left|that injury|any ouchies)"
      - "(is <he>|am i) (close to|about to be|nearly|near) (passing out|knocked out|out of hearts)"
      - "how (much|many) (health|focus|stars|action points|life) (has <he> got|is <he> on|has <he> got left|is left for <him>)"
      - "how many (injuries|hearts|owies) (is that|was it|does that make|are there|is it now) for <him>"
      - "how many (hearts|injuries) is <he> (down to|up to now|left with|carrying)"
      - "(is|how) <he> (hurt badly|very hurt|hurt a lot|doing with injuries|okay for hearts)"

  specialty:
    means: ["what is {hero} good at"]
    examples:
      - "(what's|what is|what was) (Mimo's|his|her) (special thing|talent|power|superpower|special power|main skill|special ability|speciality|big thing) [again]"
      - "what (was it|is it) [that] Mimo (is|was|'s) (good|best|great) at [again]"
      - "(what's|what was) (Mimo|he|she) (good|best|really good) at (again|then)"
      - "<tell_me> what (Mimo's|Mimo is) (good at|best at|special at)"
      - "what (special thing|powers|magic) (can|does) Mimo (do|have)"

  describe:
    means: ["what is {hero}'s {descriptor}", "tell me about {hero}"]
    examples:
      - "<can_you> (remind me about|read me|read us|go over|describe|give us the rundown on|tell us all about|introduce) (Mimo|Mimo's character|Mimo's sheet|Mimo's card) [again]"
      - "(who's|who was|which one is|which hero is|what kind of hero is|what sort of character is) Mimo [again]"
      - "(what's|what is) Mimo like [again|as a hero]"
      - "(<tell_me>|what was) Mimo's (dream|appearance|prized possession|big dream) [again]"
      - "<tell_me> (who Mimo is|what Mimo looks like|all about Mimo|more about Mimo)"

  give_turn:
    means: ["it is {hero}'s turn"]
    cost: fair
    follows: reply
    unless: [turn, "'s go", a go]
    needs: [turn, go, up, next]
    examples:
      - "(now it's|next it's|i think it's|it must be|that makes it|so now it's|this is) Mimo's (turn|go) [now|next|again]"
      - "(Mimo's|Mimo is|Mimo you're) up [next|now]"
      - "(next up is|up next is|next to go is|the next turn goes to|it's over to) Mimo"
      - "(let's give|we'll give|let's let|let) Mimo (have a turn|have a go|take a turn|go next|the next turn) [now]"
      - "Mimo (can go|gets to go|should go|can have a turn|gets a turn|has the next go) (now|next)"
      - "(okay|right|now|and) Mimo (you're up|you're next|you go|you go now|it's you|it's your go now|your turn now)"
      - "Mimo (should|can|will|gets to) (have|take) the next (turn|go)"

  whose_turn:
    means: [whose turn is it]
    follows: reply
    unless: [whose]
    needs: [turn, go, up]
    examples:
      - "(whose|who's) (turn|go) (is it now|was it|is it again|is it meant to be|are we on|is it to roll|comes next)"
      - "<tell_me> (whose turn it is|whose go it is|who's up next|who goes next)"
      - "who's (up next|supposed to go now|meant to go next|next to go)"

  join:
    means: ["{hero+} joins the party"]
    cost: dear
    needs: [join, party, team, play, game]
    examples:
      - "(Mimo|<both>) (is going to|wants to|would like to|can|is gonna|will) (join us|join in|join the team|be in the party|play too|be in the game|play with us) [now|today|too|as well]"
      - "<can_you> (put|bring|let|get|deal) (Mimo|<both>) (in the game|into the party|on the team|into the game) [too|as well]"
      - "(can|could) Mimo (join|join in|play too|be on our team|be in the game too)"

  sit_out:
    means: ["{hero+} is not playing"]
    cost: dear
    needs: [play, sit, game, party]
    examples:
      - "Mimo (won't be|isn't going to be|is done|has stopped|has finished) playing [today|tonight|any more|this time]"
      - "Mimo (doesn't want to|can't) play (today|tonight|any more|this time)"
      - "(Mimo's|Mimo is) (going to sit|gonna sit|sitting) (this one|this game|the rest) out"

  who_is_playing:
    means: [who is in the party]
    examples:
      - "(who's|who is|who have we got|who do we have|which heroes are) (in our party|on our team|in the game|in this game|in the party) [now|today|again|so far]"
      - "<tell_me> (who's in the party|all the heroes' names|who our heroes are|which characters we have)"
      - "(which|what) (heroes|characters) (can i be|can we choose from|can i pick|have we got|have you got)"

  play_as:
    means: ["i am playing {hero}"]
    cost: fair
    examples:
      - "(i want to be|i wanna be|can i be|i'll be|i'm going to be|i'm being|let me be|i get to be|i'd like to play|i'll play as|i'm playing as) Mimo [today|this time|now]"
      - "(my hero is|my character is|i choose|i pick|dibs on|bagsy) Mimo"

  create_hero:
    means: [make a new hero]
    cost: fair
    needs: [hero, character, my own, her own, his own, someone new, somebody new, new person, new guy]
    examples:
      - "<lets> (make|make up|create|invent|design|build|come up with|think up|do) (my own|a new|another|our own|my very own|a different|a brand new) (hero|character|guy|person|adventurer|player) [now|instead|to play|for me]"
      - "<lets> (make|create|set up|invent) (him|her|grandma|my sister|daddy|the little one) a (hero|character) [too|as well|of her own]"
      - "<can_you> help (me|us|her|him) (make|create|invent|design) (a|my|her own|his own|a new) (hero|character)"
      - "(my sister|my friend|grandpa|her cousin|he|she|daddy) (needs|wants|would like|hasn't got) (a hero|a character|her own hero|his own character|a new character) [too|as well|so let's make one]"
      - "(my sister|my friend|grandpa|someone else) (is joining us|wants to join in|wants a go) [so] (let's|can we|we need to) (make|do) (a|another|her a|him a) (hero|character)"
      - "(i want|i wanna|can i) (be|play|play as) (someone new|somebody new|my own hero|my own character|a hero i made up|a character of my own)"
      - "(i don't like these heroes|i don't want to be any of them|not those ones) (i want|can i have|let me make) my own"
      - "how (do|can) (i|we) (make|create|get) (a new|my own|another) (hero|character)"
      - "(i want to|i wanna|can i|let me|i'd rather) (make up|make|invent|create|design) my own (guy|one|girl|person|hero|character|dude)"
      - "(i don't want to be Mimo|i don't wanna be any of those|i don't like Luna) (i want my own hero|can i make my own|i'll make a new character|i want to invent someone)"

  add_hero:
    means: ["add a hero called {new_name}"]
    cost: dear
    needs: [hero, character, player]
    examples:
      - "(we've got|we have|here's|there's going to be|i'm adding|we need|can we have|i've made up) (a new|another|one more) (hero|character|player) (called|named|and her name is|whose name is) (Pip|Rosie|Max|Captain Socks|Bella)"
      - "<can_you> (put in|set up|bring in|sign up) a [new] (hero|character) (called|named) (Pip|Rosie|Max|Finn)"

  new_scene:
    means: [new scene]
    cost: fair
    needs: [scene]
    examples:
      - "(that's|that was|that brings us to|and that's|this is|we've reached) the end of (the|this|that|our first) scene [good job|nice work everyone|phew]"
      - "<lets> (wrap up|close|finish off|call it for|be done with|leave) (this|the|that) scene [there|here|now]"
      - "<lets> (move on to|cut to|jump to|go on to|skip to|get on with|open|kick off) (the next|a new|a different|a fresh|another) scene"
      - "(this|that|the) (scene's|scene is) (all done|finished now|over now|wrapped up|complete)"
      - "(and scene|cut next scene|we're in a new scene now|it's a whole new scene|on with the next scene)"
      - "(we're|we are|i think we're) (finished|done|through) with (this|that) scene"

  explain_rule:
    means: ["explain {topic}"]
    examples:
      - "(how does|how do|how exactly does|remind me how|<tell_me> how|i don't understand how) (healing|the magic bag|teaming up|a conflict|magic items|fighting|injuries|criticals|hearts|stars|conditions|bonuses|initiative|resting|skills) (work|works) [again|in this game|exactly]"
      - "(what's|what are|what is|what was) the (rule|rules) (for|about|on|with) (healing|the magic bag|helping|conflicts|injuries|ties|difficulty|hearts|levels|spells|focus) [again]"
      - "<can_you> (explain|go over|remind us about) (healing|the magic bag|teaming up|conflicts|criticals|conditions|action points|the extra die) [again|to me|to us]"
      - "what (does|do) (block|super hit|a critical|stars|focus|a feint|a condition|harmless) (mean|do) (again|exactly|in this game)"

  explain_result:
    means: ["what does a {number} mean"]
    examples:
      - "what (does it mean|happens|do you get|do we do|is it) [again] (when|if) (you|i|we|someone) (get|roll|gets|rolls|throw) <face>"
      - "(what's|what is|what does) <face> (mean|do|get you|count as|worth) [again|in this game]"
      - "(is|does) [rolling] <face> (good|bad|good or bad|a success|a fail|count as a success|mean it works|good enough)"
      - "<tell_me> what <face> (means|does)"

  explain_dice:
    means: [explain rolling]
    needs: [dice, die, roll, highest, biggest, add]
    examples:
      - "(do|should|are) (we|you|i) [supposed to|meant to] (add|total|sum|count) [up] (the dice|all the dice|the numbers on the dice|both dice) [up|together] [or not|or take the highest]"
      - "(is it|do we take|do you use|does it go by|do we count) [just|only] the (highest|biggest|best|top) (die|dice|number on the dice|roll) [or all of them|or the total]"
      - "which (die|dice|of the dice) (counts|do we use|matters|do you go by)"
      - "how (do|does) (the dice|a roll|rolling the dice|dice rolls) (work|get counted|get scored) [again|in this game]"
      - "what (number|do you|do i|do we) (do you need|need|have) to (roll|get on the dice) to (succeed|win|do it)"

  corrected_dice:
    means: ["no it was {face+} [not a {mistake}]"]
    cost: fair
    follows: reply
    needs: ["no", not, wrong, actually, meant, mean, said, really, misread, sorry, oops, mistake]
    examples:
      - "(no|sorry|oops|actually|wait no) (it's|it was|that was|it's really|it was actually|the dice said|it should be) <faces> [not a three]"
      - "(i read it wrong|i misread it|i counted wrong|i got it wrong|you heard wrong|you misheard|my mistake|i looked at it wrong) (it's|it was|it's really|i got|it says) <faces>"
      - "(no|no silly|you got it wrong|listen) i (said|meant|told you) (<faces>|four) [not three|not a three]"
      - "(it wasn't|that wasn't|not) a three (it was|it's) <face>"
      - "(change|make) (that|it|the roll) [to] <faces> (sorry|actually|i was wrong)"

  corrected_hero:
    means: ["i meant {hero} [not {mistaken}]"]
    cost: fair
    follows: reply
    needs: ["no", not, wrong, actually, meant, mean, said, should, supposed]
    examples:
      - "(wrong hero|wrong person|wrong one|you've got the wrong one|i said the wrong name) (it's|it was|i meant|it should be) Mimo [not Luna]"
      - "(that|it) (was meant|was supposed|ought|was actually meant) to (be|be for|go to) Mimo [not Luna]"
      - "(that|it) should (have been|be|have gone to) Mimo [not Luna|instead]"
      - "(no|actually|sorry) (it's|it was) Mimo (who got hurt|who rolled|that gets it|who takes it|who was healed) [not Luna]"
      - "(it wasn't|not) Luna (it was|i meant|i said) Mimo"
