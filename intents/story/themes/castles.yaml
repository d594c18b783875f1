about: [princess, castle, prince, queen, king, knight, palace, crown, royal, tower, ball, kingdom, dragon, wizard, tiara, throne]
plots:
  - title: The Prince in the Tower
    setting: castle
    pal: Princess Poppy
    hook: Princess Poppy wears a crown on top and muddy boots below. Her brother has got himself stuck in a tower again, and she needs a brave knight. That's you!
    goal: rescue the prince from the tower
    beats:
      - place: the armor room
        sort: puzzle
        text: A knight needs armor. But the only suit left is full of sleeping kittens. How do you get them out?
        look: There's a tail poking out of the helmet. The left leg is purring.
        tries: {clever: rattle their food bowl, kind: make them a softer bed}
        success: Out they tumble, and in you climb. Clank, clank, off you go!
        failure: They won't move. You set off in a saucepan and two oven mitts.
      - place: the crooked tower
        foe: the knitting dragon
        text: There's the prince, at the top of the tower! A dragon has rolled him up in her wool. How do you get him back?
        look: She only wanted someone to hold her wool. That was three days ago.
        callbacks:
          - {when: has a royal trumpet, text: "One toot of your trumpet would make her drop a stitch."}
          - {when: friend the upside down knight, text: "The knight clanks up behind you, the right way up."}
        tries: {kind: offer to hold the wool, sneaky: swap him for a broom, quick: pull the loose end}
        success: The prince unrolls all the way down the stairs, and says, ow, ow, ow, thank you.
        failure: She knits you into the scarf too. It gets so heavy that it slides out of the window, prince and all.
        helps: The knitting dragon flaps down, and ties up the trouble in wool.
    clues:
      - Here's a paper airplane from the prince. It says, help, and bring snacks.
      - A strand of purple wool lies across the path. Princess Poppy follows it.
      - Click, click, click. Somebody up ahead has very big knitting needles.
    endings:
      - {when: friend the knitting dragon, text: "The dragon flies everyone home, and knits you a woolly suit of armor. It's no good in the rain, but it's wonderful for hugs."}
    ending: The prince is saved! Princess Poppy taps you on the shoulder with a carrot. Arise, brave {hero}, knight of the muddy boots!
    bumpy_ending: You get the prince home, dizzy and covered in fluff. He thanks you, goes to wash, and gets stuck in the bathroom.
    recap: you and Princess Poppy set out to rescue her brother
    cliffhanger: A puff of purple smoke rises over the trees.
  - title: The Frog Who Was Queen
    setting: castle
    pal: Queen Matilda
    hook: There's a frog on the throne, wearing a very small crown. Don't stare, it says. I'm Queen Matilda, and I must be myself again before the royal ball!
    goal: turn Queen Matilda back before the ball
    beats:
      - place: the throne room
        who: the royal maid
        text: Here comes the maid with her broom. Eek, a frog! She's going to sweep out the queen! What do you do?
        look: She has the fastest broom in the kingdom, and she's holding her skirt up.
        tries: {quick: hide the queen in your pocket, kind: explain who the frog is}
        success: The maid jumps on a chair, and you carry the queen out.
        failure: Swish! She sweeps you both down the steps. Well, you were leaving anyway.
        helps: The royal maid rushes in, with the fastest broom in the kingdom.
      - place: the wizard's shed
        foe: the wizard's boy
        text: Here's the boy who did the spell. He's scared of being told off, so he's zapping everything into frogs! How do you get him to undo it?
        look: His hat is too big. His table, his chair and his lunch are all hopping.
        callbacks:
          - {when: has a silver mirror, text: "A spell would bounce right off your silver mirror."}
          - {when: friend the glum jester, text: "The jester jingles in, and says that everyone makes mistakes."}
        tries: {kind: promise that nobody is cross, clever: say the spell backward, quick: grab the wand}
        success: He finds the right page at last. Pop! The queen is back.
        failure: Zap! You're a frog. Say ribbit! He's so sorry that he undoes everything at once.
        helps: The wizard's boy runs up, and does a spell that very nearly works.
    clues:
      - The queen catches a fly with her tongue. You did not see that, she says.
      - A mailbox hops past, croaking. The spell came from over there.
      - The band is tuning up for the ball. Hop faster, says the queen!
    endings:
      - {when: friend the wizard's boy, text: "The queen takes you both to the ball. The boy makes the fireworks, and only one of them croaks. You dance until your shoes are warm."}
    ending: You reach the ball just in time, and the queen picks you for the first dance. It's a new one, with a lot of hopping.
    bumpy_ending: The queen gets to the ball with one green foot. By midnight, everybody has painted one foot green, to be like her.
    recap: you helped Queen Matilda, who had been turned into a frog
    cliffhanger: Your tongue begins to feel strangely long.
    promise: {text: play leapfrog with the queen, kept: "You played leapfrog with Queen Matilda, as you promised. She cleared the castle wall."}
  - title: The Goose with the Crown
    setting: castle
    pal: Princess Juniper
    hook: Whoever wears the crown rules the kingdom. Princess Juniper only took it off to do a cartwheel. Now a goose has it, and everybody has to honk.
    goal: get the crown back from the goose
    beats:
      - place: the drawbridge
        sort: obstacle
        text: The goose has waddled off, and had the drawbridge pulled up behind her. How do you cross the moat?
        look: The moat is green and soupy. The princess's long curtains are flapping overhead.
        tries: {bold: swing on the curtains, clever: row over in a bathtub}
        success: You scramble across, and pick up a trail of feathers.
        failure: Splosh. You climb out on the far side, wearing pondweed.
      - place: the royal pond
        foe: the goose queen
        text: The goose sits on a throne of buns, with the crown over one eye. Hiss! How do you get it off her head?
        look: She's finding it heavy. Being queen is a lot more work than she thought.
        callbacks:
          - {when: has a silver mirror, text: "She'd love to see herself in your silver mirror."}
          - {when: friend the hungry ogre, text: "The ogre starts eating her throne."}
        tries: {clever: ask her to take a bow, kind: make her a daisy crown, bold: honk louder than her}
        success: Honk! The crown pops into the air, spins three times, and lands in your hands.
        failure: She chases you three times around the pond. The crown falls off on the second.
        helps: The goose charges in, wings out, honking on your side.
    clues:
      - Here's a new law, nailed to a tree. Everybody must waddle. Show me your waddle!
      - The baker is crying. The goose has ordered a thousand buns.
      - White feathers are floating on the breeze. She's close.
    endings:
      - {when: friend the goose queen, text: "Princess Juniper has her crown, and the goose is made Duchess of the Pond. Everyone may stop honking. Most of them carry on."}
    ending: Princess Juniper ties the crown on with a ribbon. Then she lets you make one law. From now on, dessert comes first!
    bumpy_ending: The crown is back, a bit bent, with an egg in it. The princess wears it anyway, very carefully, until it hatches.
    recap: you and Princess Juniper chased a goose who had the crown
    cliffhanger: From behind the hedge comes a long, low hiss.
  - title: The Princess and the Lump
    bedtime: true
    setting: castle
    pal: Princess Willow
    hook: The castle is quiet, but Princess Willow is still awake. There's a lump in her bed. She takes a candle, and you go to find the royal bed maker.
    goal: find Princess Willow a comfy bed
    beats:
      - place: the long staircase
        sort: puzzle
        text: The stairs are old and creaky, and the baby prince has just dropped off. How do you get down quietly?
        look: There's a thick red carpet, and a smooth, shiny rail.
        tries: {sneaky: tiptoe in your socks, clever: slide down on a cushion}
        success: Step by step, you reach the bottom.
        failure: Creak. The baby smiles in his sleep. He likes that stair.
      - place: the royal bedroom
        who: the hedgehog in the bed
        text: The bed maker lifts the quilt. The lump is a little hedgehog, fast asleep. How do you move him without waking him?
        look: He's curled up tight, with one foot twitching. He was cold outside.
        callbacks:
          - {when: friend the glum jester, text: "The jester lends you his soft hat, with the bells taken off."}
        tries: {kind: make him a bed in a slipper, magic: float him to the fireside}
        success: You lift him onto a cushion, and the bed is smooth.
        failure: He wakes up, blinks, and trundles off to the sock drawer by himself.
        helps: The little hedgehog trundles up, and rolls himself at the problem.
    clues:
      - The candle flickers. Even the people in the paintings are asleep.
      - Princess Willow's slippers go shuffle, shuffle. Her crown is slipping.
      - You find the bed maker, dozing on some pillows. She yawns, and follows you.
    ending: The bed is as soft as a cloud, and big enough for everyone. Princess Willow blows out the candle. The whole kingdom sleeps, and so do you.
    bumpy_ending: The lump is gone, and it has left a warm spot. You sink into the pillows beside the princess. The castle clock whispers, sleep tight.
    recap: you helped Princess Willow with the lump in her bed
scenes:
  - place: the jousting field
    like: [field, knight, horses, flags]
    stage: 1
    calm: true
    who: the upside down knight
    text: A knight is stuck upside down in the gateway. Halt, he says. I meant to do this. How do you get by?
    look: His legs are waving. He fell off his horse, and he's too proud to ask for help.
    tries: {kind: turn him the right way up, sneaky: crawl between his arms}
    success: Over he goes, with a noise like a drawer full of spoons. You may pass, says the heap.
    failure: He falls on your foot. You hop through the gate, with his feather in your hair.
    helps: The knight clanks up to help, very nearly the right way up.
    prize: a royal trumpet
    good_for: bold
  - place: the hall of mirrors
    like: [mirrors, mirror, shiny, hall]
    stage: 1
    calm: true
    who: the chatty mirror
    text: A magic mirror hangs on the door. It won't open until it sees a face that it's never seen before. What do you show it?
    look: It has seen nothing but snooty faces for three hundred years.
    tries: {silly: pull your oddest face, kind: give it your biggest smile}
    success: Well, I never, says the mirror. That one is going in my collection. The door swings open.
    failure: Seen it, says the mirror. Then you bump your nose. Ooh, that face is new! The door swings open.
    helps: The chatty mirror rolls up, and shows you the problem from the other side.
    prize: a silver mirror
    good_for: clever
  - place: the royal garden
    like: [garden, flowers, roses, outside]
    stage: 1
    calm: true
    who: the glum jester
    text: The jester is sitting on the garden gate, with his bells drooping. He's run out of jokes. How do you cheer him up?
    look: He makes everybody laugh, and nobody ever does it for him.
    tries: {silly: tell him a joke, kind: sit with him a while}
    success: The jester snorts. Then he hoots. Then he falls off the gate, and it swings open.
    failure: You trip, and get a bucket stuck on your foot. The jester feels much better, and opens the gate.
    helps: The jester tumbles in, jingling, and distracts everybody.
  - place: the banquet hall
    like: [food, feast, dinner, table, cake]
    stage: 2
    sort: obstacle
    text: The royal jelly has slid off the table. It's as big as a cottage, and it's blocking the door. What's your idea?
    look: It's raspberry. You can see a footman inside, waiting patiently.
    tries: {silly: eat a tunnel, bold: bounce over the top}
    success: Squelch! You're through. The jelly has a hole in it, exactly your shape.
    failure: You go through the middle, very slowly. You're pink and sticky all over.
    sets: met the jelly
  - place: the dressing room
    like: [dresses, clothes, dress, wardrobe]
    stage: 2
    calm: true
    sort: puzzle
    text: An empty ball gown swishes up, and starts to waltz you around the room. It never gets tired. How do you leave?
    look: It has ninety bows. It has been waiting in the closet for years.
    tries: {clever: find it a suit to dance with, kind: curtsy and say thank you}
    success: The gown is so dazzled that it trips on its own frills. You bow, and slip away.
    failure: You dance eleven waltzes. You leave in circles, with a bow on your ear.
  - place: the secret passage
    like: [secret, dark, tunnel, library, books]
    stage: 2
    sort: puzzle
    text: "{pal} leans on a bookcase. Whoosh! It spins you into a secret room, with no door. How do you get out?"
    look: There's a candlestick, a stone lion, and a handle marked, not this one.
    tries: {clever: tickle the stone lion, bold: pull the handle}
    success: Click! You've found the way out. It was behind a picture of a door.
    failure: You find the laundry chute. You land in the king's underpants.
  - place: the royal beehives
    like: [bees, honey, buzzing, hives]
    stage: 3
    when: met the jelly
    who: the royal bee
    text: Buzz! The royal bee smells raspberry jelly on you. That's the biggest flower ever, she cries. Everybody, land on it! What do you do?
    gentle: The royal bee smells raspberry jelly on you, and wants to plant you in her garden. What do you do?
    look: She has a crown the size of a crumb, and a thousand helpers with buckets.
    tries: {kind: show her some real flowers, quick: jump in the fountain}
    success: That's no flower, cries the bee. Everybody, stop! A thousand bees bump into her.
    failure: A thousand bees lick you clean. It tickles terribly.
    helps: The royal bee buzzes in, with a thousand tiny helpers.
  - place: the stone bridge
    like: [bridge, river, stone, ogre]
    stage: 3
    who: the hungry ogre
    text: An ogre picks up {pal}, and reaches for the mustard. Fee, fi, fo, lunch! What do you do?
    gentle: A hungry ogre is sitting in the road, too grumpy to move until he's had lunch. What do you do?
    look: He doesn't even like eating people. He's just never learned to cook.
    callbacks:
      - {when: friend the glum jester, text: "The jester rolls a big round cheese your way."}
    tries: {kind: teach him to make toast, bold: shout put that down, sneaky: say that royals taste of soap}
    success: The ogre is so surprised that he drops {pal}, and bites the mustard pot instead.
    failure: He squirts you instead, sneezes, and blows you both over the bridge.
    helps: The ogre stomps up to help, with a stack of toast.
    prize: a pot of mustard
    good_for: sneaky
  - place: the carriage road
    like: [carriage, road, coach, hill]
    stage: 3
    sort: danger
    text: You borrow a golden carriage. Bong, goes a clock, and it starts turning into a cabbage! It's rolling downhill! How do you stop?
    gentle: You borrow a golden carriage, and it slowly turns into a cabbage. How do you get out?
    look: The wheels are going leafy. There's a caterpillar in the driver's seat.
    tries: {quick: jump into a haystack, magic: turn it back again}
    success: The leaves peel off one by one, until you're sitting on the grass.
    failure: Round and round you go, into a ditch. You smell like soup.
  - place: the armor gallery
    like: [armor, guards, metal, soldiers]
    stage: 3
    sort: danger
    text: Clank, clank! Twenty empty suits of armor are marching straight at you. Nobody ever told them to stop. What's your plan?
    gentle: Twenty toy soldiers are marching up and down, and there's no room to pass. What's your plan?
    look: They do whatever they're told. The front one has a loose bootlace.
    tries: {bold: shout halt, silly: order them to dance}
    success: Twenty suits of armor swerve, and march into a closet. Crash. Crash. Tinkle.
    failure: They march you twice around the castle. You get out with a bucket on your head.
