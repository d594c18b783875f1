# Ideas on request. Each gives the narrator something to picture, and the heroes something to do about it.

monster:
  - A giant hairy sock monster, who only wants its other half.
  - A three-headed poodle. The heads never agree.
  - A wobbly jelly blob, who swallows things and then says sorry.
  - A dragon with a cold, who sneezes popcorn.
  - A tiny troll with an enormous voice.
  - A ghost who is scared of the dark.
  - A walking bathtub, who thinks that everyone needs a wash.
  - A giant baby, looking for new toys. You'll do.
  - A robot that tidies away everything, even people.
  - A snake so long that it has never met its own tail.
  - A yeti who hugs much too hard.
  - A mud monster, who hates being dirty.
  - A hundred squirrels in one big coat.
  - A shadow that has run away from its owner.
  - A treasure chest with teeth. It loves crackers.
  - A giant chicken, who thinks that you're an egg.
  - An octopus with eight feather dusters, and a tickle for everyone.
  - A thundercloud having a tantrum.
  - A skeleton who keeps losing bits, and borrowing yours.
  - A vampire bunny, who sucks the color out of carrots.
  - A spider on eight roller skates.
  - An ogre who never lets anyone else have a turn.
  - A pirate crab, who collects other people's hats.
  - A witch whose spells all come out backward.
  - A dinosaur with an itch that its arms can't reach.
  - A spaghetti beast, who throws meatballs.
  - An invisible hippo. You can only see its boots.
  - A stone giant, who moves only when nobody's looking.
  - A goblin who steals the last word of every sentence.
  - A furry mouth on legs. It eats doors.

place:
  - A library where the books fly about like pigeons.
  - A village on the back of a slow, sleepy turtle.
  - A cave that repeats what you say, but ruder.
  - A mountain of laundry, with snow on top.
  - A market where you pay with jokes.
  - An upside down house. Be careful of the ceiling fan.
  - A lake of warm chocolate, with marshmallow boats.
  - A train that never stops, full of sleeping bears.
  - A bouncy swamp, where nobody can stand still.
  - A giant's kitchen. The spoons are as long as boats.
  - An island where all the lost socks go.
  - A town made of ice, on a rather warm day.
  - A lighthouse in the middle of a desert.
  - A maze that moves whenever someone laughs.
  - A school for baby dragons, at lunch time.
  - A farm on a cloud, where they grow rainbows.
  - A bridge that asks everyone a question.
  - A volcano that erupts with bubbles.
  - A toy shop, at midnight, when the toys wake up.
  - A tower with a slide inside, and no stairs.
  - A garden where the vegetables gossip.
  - A hotel for monsters. You have room thirteen.
  - A valley where everything is tiny, except you.
  - A pirate ship, stuck in the top of a tree.
  - A museum where you can climb into the pictures.
  - A city inside a giant clock.
  - A field of pillows, where it's hard to stay awake.
  - A circus run entirely by mice.
  - A waterfall that falls up.
  - A bakery at the very edge of the world.

friend:
  - Pickle, a nervous knight who is brave when holding hands.
  - Granny Thunder, who knits storms and carries mints.
  - Bolt, a little robot who asks why about everything.
  - Mabel, a mole who digs fast, but never the right way.
  - Captain Crumb, a mouse with a very big ship.
  - Doris, a dragon who can only breathe warm air.
  - Flop, a rabbit magician who keeps pulling out the wrong thing.
  - Barnaby, a bear who knows a song for every problem.
  - Whisper, a shy ghost who can peek through walls.
  - Tiny, a giant who is always very, very careful.
  - Professor Hoot, an owl who knows everything but forgets it.
  - Noodle, a snake who is happy to be a rope.
  - Dot, a ladybug who thinks that she's a tiger.
  - Gus, a goat who can eat through anything.
  - Puddle, a small rain cloud who cries when happy.
  - Zelda, the fastest snail in the world. That's still quite slow.
  - Mister Buttons, a teddy bear detective.
  - Olive, an inventor whose gadgets work exactly once.
  - Rocky, a boulder who has always wanted to travel.
  - Fern, a fairy with one wing and a skateboard.
  - Waffles, a dog who can sniff out fibs.
  - Queen Bea, a bee who knows everybody's business.
  - Clank, a suit of armor with nobody inside.
  - Juniper, a young witch whose broom is scared of heights.
  - Otto, a penguin who delivers the mail, anywhere at all.

name:
  [Bumblewick., Captain Custard., Twig., Lady Marmalade., Sir Wobble., Pocket., Grizelda., Doctor Doodle., Mungo.,
   Tilly Tumble., Old Man Turnip., Fizz., Princess Pumpkin., Barnacle Bill., Clover., Snorkel., Madame Moth.,
   Biscuit., Professor Plop., Hazel Hopscotch., Grumbleton., Ziggy., King Kevin the Small., Peppercorn.,
   Auntie Acorn., Rumpus., Nettle., Major Muddle., Winifred Whisk., Tiptoe Tom., Sprocket., Dame Dumpling.,
   Bramble., Count Crumpet., Jellybean., Mister Mittens., Thistle., Humphrey the Huge., Pudding., Starling.]

treasure:
  - Boots that can walk on the ceiling.
  - A jar with a tiny thunderstorm inside.
  - A crown that makes chickens obey you.
  - A spoon that turns anything into pudding.
  - A piece of chalk that draws real doors.
  - A blanket that makes you invisible, except for your feet.
  - A map that shows where the nearest snack is.
  - A whistle that only dinosaurs can hear.
  - A golden egg that hums lullabies.
  - An umbrella that rains on whoever you point it at.
  - A ring that lets you talk to furniture.
  - A pocket with a whole room inside.
  - A star in a lantern. It wants to go home.
  - A key that opens anything, if you ask nicely.
  - A rubber duck that grows into a boat.
  - A hat with a new animal in it every morning.
  - A paintbrush that makes things heavy or floaty.
  - A coin that always comes back to you.
  - Mittens that can catch anything, even a sneeze.
  - A mirror that shows what someone really wants.
  - A yo-yo that can pull you up a cliff.
  - A seashell that tells bedtime stories. Everyone nearby falls asleep.
  - A bag of seeds that grow into sandwiches.
  - A trumpet that blows bubbles big enough to ride.
  - A snow globe. Shake it, and it really snows.
  - A belt that makes you as small as a mouse.
  - A book that writes down whatever is about to happen.
  - A magic carpet, the size of a napkin.
  - A sword made of moonlight. It only cuts knots.
  - A chest of chocolate coins. One of them is real.

# For "what happens next?" with no adventure going.
surprise:
  - Someone runs up, out of breath, and shouts, it's escaped! What has?
  - A door appears where there was no door. Something knocks.
  - A letter arrives. It says, help! Bring cheese!
  - Everything shakes, and a huge nose pokes up from below.
  - A lost baby dragon grabs your leg, and won't let go.
  - A stranger hands you a box, says, don't open it, and runs.
  - All the colors start draining away. Where are they going?
  - You find enormous footprints, and one tiny shoe.
  - A runaway cart rattles past, full of puppies.
  - Somebody is calling for help, from inside a teapot.
  - A race is about to start, and your names are on the list.
  - Everyone nearby falls asleep, except for you, and one goose.
  - A ladder drops from above, with a note. It says, hurry.
  - Two giants are arguing, and they want you to decide who's right.
  - A thief dashes by, carrying the moon in a sack.
  - "{hero} finds an invitation to a secret party. It starts now!"
  - A wizard points at {hero}, and says, at last! You're late!
  - A tiny voice shouts, let me out! It came from {possession}!
  - A poster says, wanted, somebody good at {specialty}. Big reward!
  - A message comes from {someone}. It says, come quickly!

# One sentence each, since the greeting repeats it next time.
cliffhanger:
  - Suddenly, a trapdoor opens right under your feet!
  - An enormous shadow falls over you, and a voice says, found you!
  - Something in your bag starts to wriggle, and glow, and hatch!
  - The wall beside you opens one huge eye!
  - A hooded stranger steps out, and says, I know your secret!
  - Everything goes dark, and somebody giggles!
  - A giant hand comes down, and gently picks you all up!
  - A door creaks open, and you can't believe who is standing there!
  - A message lands at your feet, and it says, don't turn around!
  - You hear a rumble, getting closer, and closer, and closer!
  - You all start floating up, and up, and up!
  - A golden box clicks open, and out comes a tiny voice!

ending:
  - One last big try will fix everything, if you all help. How do you do it?
  - The troublemaker only wanted to be invited. What do you say?
  - Everyone you've met turns up to help. What does each one do?
  - The way home appears, with one thing blocking it. How do you get past?
  - What you needed was in your pocket all along. What is it?
  - Everyone sits down for a feast. What was each hero's best moment?
  - A friendly giant offers to carry you home. What do you take with you?
  - You get one wish to put things right. What do you wish?

tries:
  - ask nicely
  - offer a snack
  - look around for a clue
  - make a disguise
  - tell a joke
  - sneak around the back
  - climb up for a better look
  - make a big distraction
  - ask what's wrong
  - offer a trade
  - build something
  - sing a lullaby
  - hide, and listen
  - set a silly trap
  - call for help
  - dig underneath
  - pretend to be someone important
  - suggest a contest
  - give a present
  - run for it
  - do a dance
  - ask an animal for advice
  - check your pockets
  - all push together
  - use {possession}
  - find a new use for {possession}
  - show off {appearance}
  - show how good {hero} is at {specialty}
  - let {hero} team up with {friend}
  - ask {someone} for help
