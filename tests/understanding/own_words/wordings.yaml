# Model-written, and never trained on. known_failures.txt lists those that are misread today.
# After a moment's set-up, each line must come to the same moves as the listed sentence above it, or to none as `talk`.

- game: fig
  after: [Mimo gets a magic ring, Luna takes two injuries, George got a five, the wind howls]
  lines:
    Ivy rolls two dice:
      - righto, two dice for Ivy if you'd be so kind
      - could we get two dice rolled for Ivy
      - Ivy is up the tree now so throw two dice for her
      - shake two dice for Ivy
      - I reckon Ivy needs to roll two dice here
    roll three dice:
      - gimme a roll with three dice
      - can we have three dice rolled
      - do the dice, three of them
      - okay box, three dice
      - I'd love it if you rolled three dice
    George rolls:
      - George should probably roll for that one
      - do George's roll now
      - let's see a roll from George
      - George wants a go at rolling
    Mimo rolls with dancing:
      - Mimo's going to do a roll using his dancing
      - make a roll for Mimo, he uses dancing
    Luna got a six:
      - Luna's only gone and rolled a six
      - hooray, it's a six for Luna, well done
      - Luna's die came out as a six
      - a big fat six for Luna!
    Mimo got a two and a four:
      - Mimo's ended up with a two and a four
      - let me see, Mimo has a two and a four
      - Mimo he got a two and a four
    Ivy takes an injury:
      - that's got to be an injury for Ivy
      - bad luck Ivy, you get an injury
      - mark one injury against Ivy please
      - I'm giving Ivy an injury for that
      - Ivy hurt her leg so she needs an injury
      - stick an injury on Ivy
    George takes two injuries:
      - make it two injuries for George
      - George is going to be getting two injuries from that
      - oof, two whole injuries to George
    heal Luna:
      - Luna can cross out an injury
      - let's take an injury away from Luna now
      - Luna feels better so one injury comes off
      - patch Luna up please
    heal Luna completely:
      - wipe away every injury Luna has
      - Luna's totally healed now
      - Luna hasn't got any injuries any more
    George gets a magic drum:
      - the mayor lets George keep a magic drum
      - note that George owns a magic drum
      - George's prize is a magic drum
    Mimo gives the magic ring to Ivy:
      - Mimo decides Ivy can have the magic ring
      - Mimo is passing his magic ring along to Ivy
    Mimo loses the magic ring:
      - Mimo's magic ring got eaten so take it off his list
      - Mimo doesn't own the magic ring any more
    how is Luna doing:
      - what's Luna's injury count looking like
      - how many owies does Luna got
      - is Luna hurt really bad
      - how many injuries was it for Luna
    status:
      - who's got injuries at the moment
      - give me a quick rundown of how everybody is
      - are any of the heroes hurt
    what does Mimo have:
      - what's Mimo got on him
      - read me Mimo's magic items
    what is Ivy good at:
      - what's Ivy's special power again
      - I forget what Ivy's good at
    what did George roll:
      - what number did George get
      - remind me what George threw
    give me something good:
      - help me out with a good thing that could happen
      - I need something lucky to happen to them
    give me something bad:
      - what's something bad that could happen here
      - let's have something go wrong
    give me a hint:
      - we can't figure this out, could we have a clue
      - anybody got a hint, companion
      - companion I don't know what I should do
    give me a name:
      - what's a good name for a grumpy ferryman
      - think of a name for the dragon
    start an adventure:
      - shall we go adventuring then
      - we'd like to do one of your adventures
      - me want adventure
      - get a quest started for us
    make a new hero:
      - I wanna invent my own person
      - granny needs a character of her own
      - can I design a hero
    new scene:
      - I think that finishes this scene
      - okay, on we go to a brand new scene
    start a fight:
      - right, this is a fight now
      - let's get a fight going
    it is Luna's turn:
      - okay Luna, you're up
      - I think Luna should have the next turn
    louder:
      - bump the volume up
      - companion, I can't hear a thing
      - could you talk a bit louder for grandpa
    quieter:
      - bring the volume down a smidge
      - companion you're hurting my ears
      - the volume's much too high
    pause the game:
      - hold the game for a sec, someone's at the door
      - stop listening to us while we have lunch
    goodbye:
      - okay we're finished playing for the day
      - sleep well companion
      - that's enough game for tonight
    help:
      - what am I allowed to say to this thing
      - what things do you know how to do
      - list everything you can do
    how do we play:
      - nobody here knows the rules, can you teach us
      - how's this game played
    are you there:
      - is it still listening to us
      - companion, you awake?
    talk:
      - Ivy rolls her sleeves up and gets digging
      - George nearly got an injury there
      - Luna would have got a six if it hadn't hit the cup
      - if Mimo falls he's going to get an injury
      - don't give Ivy an injury for that
      - we had two dice but the dog ate one
      - the wizard's magic hat blows off
      - Mimo wants a magic drum for his birthday
      - Luna got a puppy for Christmas
      - George got four stickers today
      - turn your music down, Ben
      - can you pass me the ketchup
      - what did Daddy say
      - I can't hear you with your mouth full
      - grandad tells the best stories
      - the troll asks them a riddle
      - it's your turn to feed the fish
      - they had a fight at playtime
      - who's got my phone
      - we're on a big adventure, aren't we
      - Ivy helps the baby bird back into its nest
      - that's a bad thing to do
      - something good is cooking
      - six more sleeps till holidays
      - Luna says goodnight to the owl
      - the giant is far too loud
      - how many dice are in the box
      - I love these sparkly dice
      - George is all wet now
      - Mimo pulls a funny face
      - slow down, there's a road
      - I need help with my zip
      - and then the dragon flew away
      - let's go back to the car
      - Luna hands Ivy a cup of tea
      - please be a six, please be a six

- game: fig
  after: [Mimo takes an injury]
  lines:
    undo:
      - whoops, that shouldn't have happened, take it away
      - no, rewind that
      - I was only joking, undo it
      - can you cancel what you just did
      - forget I said that
    repeat:
      - sorry, missed that
      - one more time, a lorry went by
      - what was it you said
      - I wasn't listening, tell me again
      - could you go over that once more
    quieter: ["ow, so loud", "shh, not so noisy", you needn't shout]
    louder: [I can barely make you out, bit louder mate]
    goodbye: [nighty night, see you tomorrow then]
    talk:
      - poor Mimo
      - ouch, that must hurt
      - Mimo rubs his sore head
      - right, what does Luna do
      - he'll be all right
      - the troll laughs at him
      - that's not fair
      - I want a go
      - oh no, not again
      - one more and he's in trouble

- game: fig
  after: [Mimo joins the party, start a new game]
  lines:
    "yes": [yes I'm positive, sure go on, that's exactly right, yeah do it, most definitely, "yep, wipe it", I'd like that]
    "no": [no don't, goodness no, I'd prefer not, that isn't what I wanted, nope keep it, no no no stop, that's not correct]
    talk: [hang on let me ask her, where's the dog gone, what do you think kids]

- game: fig
  after: [we are using real dice, Luna rolls two dice]
  lines:
    a three and a five:
      - there's a three and there's a five
      - one's a three and the other's a five
      - it says three and five
      - I can see a three and also a five
    two sixes: [they're both sixes!, I got a pair of sixes]
    talk: [wait one fell off the table, give them a good shake, I need two more dice, come on five]

- game: lands
  after: [Mimo joins the party, Luna joins the party, an orc appears, it is very dark]
  lines:
    Mimo attacks the orc: [Mimo's gonna bash the orc, I want Mimo to fight the orc, Mimo has a go at the orc with his axe]
    Luna shoots at the orc: [Luna is going to fire her bow at the orc, Luna sends an arrow flying at the orc]
    the orc attacks Luna: [now the orc is going to swing at Luna, the orc tries to clobber Luna]
    how is the orc doing: [is the orc nearly beaten, how's that orc looking]
    we find two sacks: [you lot get to take home two sacks of treasure, add another two sacks to our pile]
    how much treasure do we have: [how many sacks are we up to, what's our treasure at]
    Luna rolls move: [Luna had better do a move roll, give me a move check for Luna]
    talk: [the orc scratches his head, Mimo is scared of the orc, Luna doesn't want to hurt the orc, I need a rest]

- game: fia
  after: [Mimo joins the party, Luna joins the party, the sun comes up]
  lines:
    Mimo loses two hearts: [that knocks two hearts off Mimo, Mimo's going to lose two hearts for that]
    Luna gets a star: [Luna's earned herself a star, I think that's a star for Luna]
    how many hearts does Luna have: [how many hearts is Luna down to, remind me how many hearts Luna's got]
    Luna rolls: [can we do a roll for Luna now, Luna had better roll for it]
    we rest: [the heroes settle down and make camp]
    talk: [Luna wishes on a star, Mimo's heart is pounding, I learned to swim last summer]

- game: froth
  after: [Mimo joins the party, Luna joins the party, a goblin appears, it starts to snow]
  lines:
    Luna got a seventeen: [Luna's rolled a seventeen, wow that's a seventeen for Luna]
    Mimo attacks the goblin: [Mimo would like to thump the goblin, Mimo's going for the goblin]
    Luna makes a check: [let's have a check for Luna, Luna needs to roll for that]
    what level is Mimo: [what level has Mimo got to]
    Mimo gets two hearts back: [Mimo can have two hearts back, put two hearts back on Mimo]
    talk: [check your pockets, the goblin sticks out his tongue, Luna is seventeen years old]

- game: fig
  after: [Ivy gets a magic kite, George takes two injuries, Luna got a five]
  lines:
    Loogie rolls three dice:
      - Loogie's leaping for the ledge, so that's three dice for Loogie
      - be a dear and roll three dice for Loogie
      - three dice on Loogie's behalf please
      - go on then, have Loogie throw three dice
    roll two dice:
      - two dice, whenever you're ready
      - I need, I need two dices
      - any chance you could roll us two dice
      - rattle a pair of dice
    Mimo rolls: [Mimo would like his roll now, it's time Mimo rolled, we'd better roll for Mimo]
    Mimo got a four: [Mimo's dice says four, Mimo's just thrown a four, "hmm, only a four for Mimo", Mimo gotted a four]
    Ivy got a one and a six: ["Ivy's come up with a one and a six", "wow Mummy, Ivy rolled a one and a six, did you see"]
    Mimo takes an injury:
      - that'll cost Mimo an injury
      - I'm afraid it's an injury for poor old Mimo
      - Mimo lands on a cactus, which earns him an injury
      - add one injury to Mimo's total
      - Mimo's got to have an ouchie for that
    Loogie takes two injuries: [chalk up two injuries for Loogie, Loogie comes out of that with two injuries]
    heal George: [rub one of George's injuries out, George gets to be one injury better, can George lose one injury please]
    heal George completely: [George is completely well again, clear every last one of George's injuries]
    Luna gets a magic pebble: [Luna is allowed to hang on to the magic pebble, pop a magic pebble on Luna's list]
    Ivy gives the magic kite to Mimo: [Ivy wants Mimo to have her magic kite, Ivy hands the magic kite across to Mimo]
    Ivy loses the magic kite: [Ivy's magic kite blew away so she hasn't got it now, scrub the magic kite off Ivy's list]
    how is George doing: [where's George at with injuries, how many ouchies has George had, is George still injured or not]
    status: [does anybody have any injuries right now, how's the gang doing for injuries]
    what does Ivy have: [what magic bits is Ivy carrying about, remind me what Ivy has picked up]
    what is Mimo good at: [what's Mimo's talent meant to be, what is it that Mimo does best]
    give me something good: [we need a nice thing to happen here, go on and tell us the good news for the story]
    give me something bad: [give them a bit of trouble, "I'm blank, what's a bad thing that happens"]
    give me a hint: [could you give the kids a little clue, "we're out of ideas, help"]
    give me a monster: [I need some sort of monster for this cave, dream up a creature for us]
    start an adventure: [please may we have an adventure, it's high time we began an adventure, find us a quest to do]
    make a new hero: [Auntie Jo needs a hero making, I want to do a character that's just mine]
    new scene: [let's close the scene there, moving on to another scene now]
    start a fight: ["okay, that means we're in a fight", time to begin the battle]
    flip a coin: [toss a coin to settle it, give us a heads or tails]
    set a timer for three minutes: [give them three minutes on the timer, can you time three minutes for us]
    undo: [scrub that last one, "hang on, that shouldn't count", please reverse what just happened]
    repeat: [what was that you said just then, "we all missed that, once more please", I'm sorry could you say it again]
    louder: [you're a bit faint, whack it up a bit, we need more volume out here]
    quieter: [that's deafening, a little softer if you would, can you knock the volume down]
    talk slower: [you're gabbling, slow it right down please]
    pause the game: [let's put this on pause while we cross, "companion, ears off for a bit"]
    goodbye: [we're calling it a night, "thanks for the game, bye now", that's us done for today]
    help: [what sorts of things do you respond to, what can we get you to do]
    talk:
      - well done Luna
      - Luna scrambles up the bank
      - a five, that's the same as my age
      - George limps along behind the others
      - the kite is tangled in a tree
      - Mimo could get an injury if he isn't careful
      - I rolled right off the sofa
      - Loogie doesn't need to roll for that
      - can we have chips for tea
      - the old lady gives them directions
      - mind the nettles
      - who wants to open the door
      - Ivy says that's far too loud
      - what a good idea
      - I had two injuries last time
      - put your hood up, it's spitting
      - so what happens is the bridge starts shaking
      - Mummy, he took my dice
      - the goblins are having a fight about cheese
      - say thank you to the man

- game: fig
  after: [Mimo joins the party, the rain sets in]
  lines:
    roll two dice: [do us two dice would you, we'll need two dice thrown]
    Mimo takes an injury: [put an injury down for Mimo, Mimo's earned an injury there]
    status: [how's everybody's health at the moment]
    tell us a story: [could we hear one of your stories]
    louder: [could you put your volume up a bit]
    help: [what are the things we're able to ask you]
    talk:
      - what did you say, love
      - slow down a bit
      - that's too loud, put the drum away
      - night night, sleep tight
      - can you say that again for Grandma
      - no, that's not right
      - go back and shut the gate
      - I need a name for my hamster's house
      - roll down the hill with me
      - how many have you got left
      - Mimo is a bit of a scaredy cat
      - I've lost my other glove
      - he got three goals
      - this is the best adventure ever
      - there's something bad in the fridge
      - whose go is it on the slide
      - we can play again after lunch
      - the wizard heals the tree
      - stop fighting, both of you
      - do you want to hear a secret

- game: fig
  after: [Mimo joins the party, start a new game]
  lines:
    "yes": [yes that's what we're after, "yep, positive", go right on, "mm hmm, please do", we certainly do]
    "no": [no leave it be, "oh heavens, no", we really don't, that's not what I asked for, best not]

- game: lands
  after: [Mimo joins the party, Luna joins the party, a troll appears]
  lines:
    Luna attacks the troll: [Luna's going to give the troll a good whack, let Luna have a swing at the troll]
    Mimo shoots at the troll: [Mimo wants to put an arrow in the troll]
    the troll attacks Mimo: [the troll has a swipe at Mimo]
    how is the troll doing: [how much fight has that troll still got in him, is the troll beaten yet or what]
    we find three sacks: [the heroes make off with three sacks of gold]
    talk: [the troll has terrible breath, Luna keeps well away from the troll, a sack of potatoes falls over]

- game: fia
  after: [Mimo joins the party, Luna joins the party]
  lines:
    Luna loses two hearts: [that's going to be two hearts off Luna]
    Mimo gets two stars: [Mimo thoroughly deserves two stars]
    Mimo rolls three dice: [three dice for Mimo when you're ready]
    how many hearts does Mimo have: [what's Mimo on for hearts]
    talk: [Luna draws two hearts in the sand, the stars come out]

- game: froth
  after: [Mimo joins the party, Luna joins the party, a goblin appears]
  lines:
    Mimo got a twelve: [Mimo's managed a twelve]
    Luna attacks the goblin: [Luna is going to clonk the goblin]
    Mimo makes a check: [can we get a check for Mimo here]
    Luna loses three hearts: [knock Luna down by three hearts]
    talk: [the goblin is twelve years old, Mimo checks under the bed]
