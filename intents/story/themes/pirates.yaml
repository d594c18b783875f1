about: [pirate, treasure, ship, boat, captain, parrot, island, sailor, treasure map, gold, pirate ship, viking, treasure hunt]
plots:
  - title: The Map on the Parrot
    setting: sea
    pal: Crackers
    hook: A parrot crashes into your breakfast, and shouts, ahoy! His name is Crackers, and there's a treasure map drawn under his wing. You're a pirate now. Say, arr!
    goal: find the treasure on Crackers's map
    beats:
      - place: the harbor
        sort: puzzle
        text: Your ship is ready. But Crackers is ticklish, and he flaps whenever you look under his wing. How do you read the map?
        look: You can see half an island and a bit of an armpit.
        tries: {sneaky: peek while he's eating, clever: ask him to wave at a mirror}
        success: There's the X, on a tiny island. Up with the anchor!
        failure: You get a mouthful of feathers, and half a look. You set sail roughly that way.
      - place: Treasure Spot Island
        foe: Captain Custardbeard
        text: X marks the spot! But Captain Custardbeard got here first, and he's sitting on the chest, waving a spoon. How do you get the treasure?
        look: His beard drips. He's been here for days, because he can't work the lid.
        callbacks:
          - {when: has a rusty key, text: "Your rusty key looks just right for that lock."}
          - {when: friend the baby kraken, text: "The baby kraken waves from the waves, with all her arms."}
        tries: {kind: offer to share it, sneaky: dig it out from underneath, bold: challenge him to a spoon fight}
        success: The captain topples off backward, with his boots in the air. Creak, goes the lid.
        failure: He flicks custard all over you, and jumps for joy. He lands so hard that the chest bursts open.
        helps: Captain Custardbeard squelches up, and waves his spoon for you.
    clues:
      - Crackers checks under his wing. Nearly at the elbow, he squawks.
      - There's a yellow blob floating on the sea. It smells like custard.
      - Land ho! Shout it with Crackers. Land ho!
    endings:
      - {when: friend Captain Custardbeard, text: "The chest is full of chocolate coins. They're even better dipped in custard, so the captain joins your crew. You sail home sticky and singing."}
    ending: The chest is full to the top with chocolate coins! You sail home rich. By the time you get there, you're a bit less rich, and very full.
    bumpy_ending: The chest was full of chocolate coins, but they've melted into one. It's as big as a wheel, so you roll it home.
    recap: you followed a treasure map drawn on Crackers the parrot
    cliffhanger: Out of the mist comes a ship with a dripping yellow flag.
  - title: The Golden Teeth
    setting: sea
    pal: Captain Nan
    hook: Captain Nan is the fiercest granny on the seven seas. But somebody has stolen her golden teeth, and she can only mumble. She needs you to be captain!
    goal: get back Captain Nan's golden teeth
    beats:
      - place: the main deck
        who: the lazy crew
        text: With nobody to shout at them, the crew have all gone back to their hammocks. How do you get them up?
        look: There are twelve pirates, twelve hammocks, and twelve teddy bears with eye patches.
        tries: {bold: shout all hands on deck, sneaky: whisper that there are pancakes}
        success: They yawn, and scratch, and hoist the sails.
        failure: They snore on. You have to pull up the anchor, and it's covered in slime.
        helps: The pirate crew swing in to help, still in their nightshirts.
      - place: Grinning Rock
        foe: the gummy shark
        text: A shark pops up, and smiles a big golden smile. Those are Captain Nan's teeth! Snap, snap! How do you get them back?
        gentle: An old shark is showing off a golden smile. Those are Captain Nan's teeth! How do you get them back?
        look: He lost his own teeth on a toffee. He's so tired of soup.
        callbacks:
          - {when: has a bag of seashells, text: "Your seashells are white and pointy, a lot like teeth."}
          - {when: friend the sideways crab, text: "The crab clicks her claws. She's good at pulling things out."}
        tries: {clever: pretend to be a dentist, kind: make him some new teeth, silly: tell him a joke}
        success: Out pop the teeth, still chattering, and you catch them in your hat.
        failure: He bites a hole in your hat. The teeth get stuck in it, and he swims off without them.
        helps: The gummy shark swims up, and gives the trouble a big gummy nibble.
    clues:
      - Here's a floating apple, with a golden glint in the bite. Captain Nan shakes her knitting.
      - A seagull says that something just smiled at him, and it was dazzling.
      - There's a fin ahead, and a sound like clacking spoons.
    endings:
      - {when: friend the gummy shark, text: "Captain Nan rinses her teeth twice, and pops them in. Then she knits the shark a set of his own. He has the warmest smile in the sea."}
    ending: Captain Nan pops in her teeth, and gives her first order. Three cheers for {hero}, and cookies for everyone! Hip hip, hooray!
    bumpy_ending: Captain Nan has her teeth back, though everything tastes of fish. She gives you a big, wet, sardine kiss. You're very brave about it.
    recap: you were captain, and went after Captain Nan's golden teeth
    cliffhanger: Something under the ship goes, crunch.
    promise: {text: come to tea on Captain Nan's ship, kept: "You went to tea with Captain Nan, as you promised. She fired the buns to you from a cannon."}
  - title: The Island That Swam Away
    setting: sea
    pal: Barnacle
    hook: Barnacle the ship's cat buried her treasure on a small round island. This morning she went to dig it up, and the island was gone!
    goal: find Barnacle's missing island
    beats:
      - place: the empty bay
        sort: puzzle
        text: You jump aboard to go and look. But there isn't one puff of wind. How do you make the ship go?
        look: The sail hangs like a wet towel. Barnacle is blowing on it, without much luck.
        tries: {bold: blow as hard as you can, kind: ask the dolphins for a tow}
        success: The ship leaps forward, and Barnacle falls into a bucket. Anchors away!
        failure: You have to paddle with frying pans. It's slow, but you're off.
      - place: the open sea
        foe: the island turtle
        text: There's the island, and it has flippers! It's a giant turtle, and she's about to dive, treasure and all. How do you stop her?
        look: She has a palm tree on her back. Something buried there is making her itch.
        callbacks:
          - {when: has a spyglass, text: "Through your spyglass, you can see just where the treasure pokes her."}
          - {when: friend the baby kraken, text: "The baby kraken holds on to her tail for you."}
        tries: {kind: offer to scratch her back, quick: dig before she sinks, bold: shout stop that island}
        success: The turtle stops, and blinks. I wondered what that lump was, she says. You pull out the chest.
        failure: Down she goes, with a wave that soaks you. Then, bloop! Up bobs the chest.
        helps: The island turtle paddles up, and brings her own beach.
    clues:
      - A coconut floats by. That's from my island, says Barnacle!
      - A dizzy seagull says that his nest just overtook a ship.
      - There's a palm tree far ahead. It seems to be going quite fast.
    endings:
      - {when: friend the island turtle, text: "Barnacle's treasure is one ball of wool. You all play with it on the turtle's beach, while she swims you home."}
    ending: Barnacle throws open the chest. It's empty! The box is the treasure, she says. She sits in it, and purrs all the way home.
    bumpy_ending: The chest is full of seawater, and one surprised sardine. That's better than what I put in, says Barnacle. She names him First Mate.
    recap: you sailed with Barnacle the cat to find a missing island
    cliffhanger: Far ahead, a small round island opens one eye.
  - title: Hammock Time
    bedtime: true
    setting: sea
    pal: Little Pegleg
    hook: The sea is calm, and the lanterns are lit. Little Pegleg, the youngest pirate, can't sleep without his blanket. He left it at Cozy Cove.
    goal: fetch Little Pegleg's blanket
    beats:
      - place: the sleeping ship
        sort: puzzle
        text: The rest of the crew are snoring, and the anchor chain is very clanky. How do you pull it up quietly?
        look: There's a basket of woolly socks on deck, and a tub of butter.
        tries: {clever: wrap the chain in socks, sneaky: pull between the snores}
        success: The anchor comes up, dripping softly, and you sail.
        failure: Clink. The cook mumbles something about carrots, and rolls over. You sail on.
      - place: Cozy Cove
        who: the seal pup
        text: There's the blanket, on the warm sand. A seal pup has snuggled up in it. What do you do?
        look: She has long whiskers and heavy eyelids. She just wants something soft.
        callbacks:
          - {when: has a bag of seashells, text: "Your seashells are humming a soft sea song."}
        tries: {kind: invite her to share it, sneaky: swap it for a soft sail}
        success: She yawns, and nudges the blanket over with her nose.
        failure: She won't let go. So you carry her aboard too, blanket and all.
        helps: The seal pup flops up, and gives you a whiskery nudge.
    clues:
      - The waves go lap, lap, lap. Little Pegleg rubs his eye.
      - The moon lays a silver path on the water, and you follow it.
      - Somebody is humming a slow sea song. Yo ho, yo ho, hum.
    ending: Little Pegleg is asleep before he can say arr. You climb into your hammock. The ship rocks you this way, and that way, to sleep. Goodnight.
    bumpy_ending: The blanket is a little sandy, and just right. The lantern burns low. Your hammock sways, and the sea sings you to sleep.
    recap: you sailed by moonlight to fetch Little Pegleg's blanket
scenes:
  - place: the crab's sandbank
    like: [sand, beach, crab, shallow]
    stage: 1
    calm: true
    who: the sideways crab
    text: A crab in a hat holds up one claw. Everyone who passes here must go sideways. But ships don't! What do you do?
    look: She has never seen anything go forward. She thinks that it's showing off.
    tries: {silly: do a sideways crab dance, clever: turn the ship sideways}
    success: The crab looks at you sideways. From there, it looks perfect! She waves you on.
    failure: She pinches your toe. You hop sideways. That's more like it, she says.
    helps: The crab scuttles in sideways, and gives the trouble a pinch.
    prize: a bag of seashells
    good_for: kind
  - place: the bobbing bottles
    like: [bottles, bottle, messages, glass]
    stage: 1
    calm: true
    sort: puzzle
    text: "{pal} fishes a bottle out of the sea. There's something useful inside, but the cork won't budge. How do you open it?"
    look: The label says, for pirates only. Something in there goes clink.
    tries: {bold: pull with both hands, clever: twist it with a fish hook}
    success: Out comes the cork, and a key drops into your hand.
    failure: Your finger gets stuck in it. When you shake it off, the bottle sails over the side.
    prize: a rusty key
    good_for: clever
  - place: the seagull rocks
    like: [birds, gulls, rocks, seagulls]
    stage: 1
    who: the seagull boss
    text: A gang of seagulls lands on deck. This is our ship now, says the boss. He's wearing your flag as a cape. What do you do?
    look: He has one eye shut, to look tough. He'd swap anything for a potato chip.
    tries: {bold: give your biggest pirate roar, sneaky: point and shout french fries}
    success: Abandon ship, squawks the boss! The whole gang flaps off, and your flag lands on {pal}.
    failure: They eat your lunch before they go, and leave a splat on {pal}.
    helps: The seagull boss swoops in with his gang, all shouting at once.
    prize: a spyglass
    good_for: quick
  - place: the thick fog
    like: [fog, mist, white, cloudy]
    stage: 2
    calm: true
    sort: obstacle
    text: The fog here is so thick that {pal} is leaning on it. You can't see your own nose. How do you find the way?
    look: It feels like a damp pillow. Far away, a little bell goes ding.
    tries: {clever: follow the sound of the bell, silly: scoop it away with a spoon}
    success: Out you sail, into the sunshine. And there's your nose, just where you left it.
    failure: You sail in a circle, and bump gently into the back of your own ship.
  - place: the bubbling bay
    like: [bubbles, bay, bath, deep]
    stage: 2
    calm: true
    who: the baby kraken
    text: Eight long arms lift up your ship. It's a baby kraken, and she thinks you're her bath toy. How do you get her to put you down?
    look: She has a bonnet and big round eyes. She's squeezing the ship to see if it squeaks.
    tries: {kind: sing her a baby song, clever: give her a barrel to play with}
    success: The baby gurgles, and pops you back on the sea. Bye bye, boat, she says, waving all eight arms.
    failure: She shampoos the whole ship first. You sail on in a heap of bubbles.
    helps: The baby kraken reaches in, and helps with a few spare arms.
  - place: the pointy reef
    like: [reef, coral, sharp, pointy]
    stage: 2
    sort: danger
    text: Scrape! There's a hole in the ship, and the sea is coming in to look around. How do you plug it?
    gentle: There's a tiny hole in the ship, and your socks are getting wet. How do you plug it?
    look: It's as big as a plate. A fish is waiting his turn to come through.
    tries: {silly: sit on the hole, clever: stuff it with cheese}
    success: The leak stops! One small fish is left on deck. He asks if this is the bus.
    failure: The water is up to your middle before a puffer fish gets stuck in the hole. That will do.
    sets: scraped the reef
  - place: the repair raft
    like: [raft, shop, mend, otter]
    stage: 3
    when: scraped the reef
    who: the busy otter
    text: An otter climbs aboard to mend that hole properly. Help, she's taking the whole ship apart! How do you stop her?
    look: She has the mast under one arm. She thinks that it would make a lovely shelf.
    tries: {kind: thank her and help put it back, quick: grab the pieces}
    success: She puts it all back, and there are only three screws left over.
    failure: She builds it again, back to front. It still sails, if you don't think about it.
    helps: The busy otter pops up, with a hammer and a mouthful of nails.
  - place: the whirlpool
    like: [spinning, swirly, round, whirl]
    stage: 3
    sort: danger
    text: Somebody has pulled the plug out of the sea! Round and round goes the ship. Spin with it! How do you escape?
    gentle: The water here goes round like a merry-go-round, and {pal} is getting dizzy. How do you get off?
    look: The plug is floating nearby, on a very long chain.
    callbacks:
      - {when: friend the baby kraken, text: "The baby kraken points at the plug. She knows about baths."}
    tries: {clever: put the plug back in, quick: sail out at top speed}
    success: Out you shoot! The ship is so dizzy that it sails in wiggles for a mile.
    failure: Down you go, and up through a whale's spout. Everything you own is wet.
  - place: the black ship
    like: [ship, black, enemy, cannons]
    stage: 3
    who: Peg the Pillow Pirate
    text: Boom! A pillow hits the mast. It's Peg the Pillow Pirate, and she's loading all her cannons! What's your plan?
    gentle: Flump! A pillow lands on deck. Peg the Pillow Pirate wants a pillow fight. What's your plan?
    look: She's wearing a nightcap with a skull on it. She's grumpy because she missed her nap.
    callbacks:
      - {when: friend the seagull boss, text: "The seagull boss calls out a warning. Duck!"}
    tries: {bold: throw the pillows back, kind: tuck her in for a nap}
    success: That's too much for Peg. She flops onto her last pillow, and starts to snore.
    failure: Flump! A direct hit. You sail on, looking like a chicken.
    helps: Peg the Pillow Pirate sails in, and fires a pillow just where you need it.
    prize: a pirate pillow
    good_for: silly
  - place: the monkey island
    like: [island, monkeys, trees, plank]
    stage: 3
    who: the monkey captain
    text: Monkeys swing aboard, and their captain has read a book about pirates. Walk the plank, she says! What do you do?
    gentle: Some monkeys want to play pirates, and they won't leave until someone walks the plank. What do you do?
    look: She's holding the book upside down. She has no idea what a plank is for.
    tries: {clever: ask her to show you how, silly: take the plank for a walk}
    success: That's not in the book! The monkeys are so muddled that they walk the plank themselves. Plop, plop, plop.
    failure: Splash! The water is only knee deep. {pal} helps you back aboard.
    helps: The monkey captain swings in, and looks up what to do in her book.
