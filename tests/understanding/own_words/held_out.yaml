# Model-written, after the examples, and only ever measured: do not look at its misses to improve them.
# After a moment's set-up, each line must come to the same moves as the listed sentence above it, or to none as `talk`.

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
