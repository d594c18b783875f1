about: [pirate, treasure, ship, boat, captain, parrot, island, sailor, treasure map, gold, pirate ship, viking, treasure hunt]
plots:
  - title: The Map on the Parrot
    setting: sea
    pal: Crackers
    hook: '[crash] A parrot lands in your breakfast. [squeaky] "Ahoy! I''m Crackers. There''s a treasure map under my wing. You''re a pirate now!"'
    goal: find the treasure on Crackers's map
    beats:
      - place: the harbor
        who: Crackers
        is: [moving]
        voice: squeaky
        text: "[waves] Crackers is too ticklish to keep still. How do you read the map?"
        look: You can see half an island and a bit of an armpit.
        why: The last captain ran out of paper.
        tries: {kind: feed him a peanut, sneaky: peek very quickly, bold: lift his wing}
        outcomes:
          - {deeds: [feed, give, use], thing: [food], success: ["[crunch] Crackers is so busy with {the_thing} that he forgets to flap."], failure: ["Crackers tucks {the_thing} under his wing, right on the X."]}
          - {deeds: [look, sneak], success: ["You peek between two flaps. It's a very feathery map."], failure: ["You get a good long look at the wrong wing."]}
          - {deeds: [lift, trap, grabbing], success: ['Up goes the wing. "Be quick! Hee, hee! Cold fingers!"'], failure: ["[squeak] He flaps, and you get a mouthful of feathers."]}
          - {deeds: [tickle], success: ["He laughs until he's flat on his back, with both wings out."], failure: ["He laughs so hard that an island falls off."]}
        success: There's the X, on an island. Anchors away!
        failure: He waves to a seagull. There's the X!
      - place: Treasure Spot Island
        foe: Captain Custardbeard
        is: [holding, guard, fierce]
        voice: gruff
        text: Captain Custardbeard sits on the chest, waving a spoon. "Mine!" How do you get the treasure?
        look: His beard drips. There's half a banana in it.
        why: He's been here for days, because he can't work the lid.
        callbacks:
          - {when: has a rusty key, text: "Your rusty key looks just right for that lock."}
          - {when: friend the baby kraken, text: "The baby kraken cheers for you, with all her arms."}
        tries: {kind: offer to share it, sneaky: dig it out from underneath, bold: fight him with a spoon}
        outcomes:
          - {deeds: [give, ask, befriend], success: ['His spoon droops. "Share? Is that a kind of pudding?"'], failure: ['He can''t hear you. "Speak up! Custard in me ears!"']}
          - {deeds: [dig], success: ["You dig, and the captain sinks slowly, like a biscuit in tea."], failure: ["You dig too far, and come up in a crab's bathroom."]}
          - {deeds: [fight], success: ["[crash] Biff, boff! His spoon goes spinning into the sea."], failure: ["[splat] You charge, and he flicks custard up your nose."]}
          - {deeds: [eat, licking], success: ["You slurp up his whole beard. He has a tiny pink chin!"], failure: ["You try his beard. It's forty years old, and lumpy."]}
          - {deeds: [push, pull], success: ["He's so slippery that he shoots off like soap."], failure: ["[splat] You sink into his beard, up to the elbows."]}
        success: "[creak] The captain slides off, and the lid lifts."
        failure: "[crash] He bounces so hard that the chest bursts."
        helps: Captain Custardbeard squelches up, and waves his spoon for you.
    clues:
      - Crackers checks his map. [squeaky] "Nearly at the elbow!"
      - A yellow blob floats by. It smells like custard.
      - Crackers hops up and down. [squeaky] "Land ho! Land ho!"
    endings:
      - {when: friend Captain Custardbeard, text: "It's full of chocolate coins! They're even better dipped in custard, so the captain joins your crew. You sail home sticky and singing."}
    ending: "[sparkle] It's full of chocolate coins! You sail home rich. By the time you get there, you're less rich, and very full."
    bumpy_ending: It was full of chocolate coins, but they've melted into one. It's as big as a wheel, so you roll it home.
    recap: you followed a treasure map drawn on Crackers the parrot
    cliffhanger: Out of the mist comes a ship with a dripping yellow flag.
  - title: The Golden Teeth
    setting: sea
    pal: Captain Nan
    hook: '[waves] Somebody has stolen Captain Nan''s golden teeth! She''s the fiercest granny at sea, but now she can only mumble. So you''re the captain.'
    goal: get back Captain Nan's golden teeth
    beats:
      - place: the main deck
        who: the lazy crew
        is: [asleep]
        voice: sleepy
        text: "[snore] With nobody shouting, the crew have gone back to bed. How do you get them up?"
        look: There are twelve pirates, twelve hammocks, and twelve teddy bears with eye patches.
        why: They think that Captain Nan mumbled, have a nap.
        tries: {bold: shout wakey wakey, kind: cook some pancakes, silly: tickle their toes}
        outcomes:
          - {deeds: [shout, wake], success: ["[crash] Twelve hammocks spin, and twelve pirates hit the deck."], failure: ['One pirate lifts his eye patch. "Five more minutes, Mommy."']}
          - {deeds: [cook, feed, give, use], thing: [food], success: ["Twelve noses smell {the_thing}, and the pirates follow behind."], failure: ["They gobble {the_thing} without waking up."]}
          - {deeds: [tickle], success: ["A giggle runs down the whole row of hammocks."], failure: ["You try your hardest. It's a wooden leg."]}
          - {deeds: [pouring, squirting, wash], success: ['[splash] They all shriek. "Not a bath! Anything but a bath!"'], failure: ["[splash] They do the backstroke in their sleep."]}
        success: Up they jump. Up go the sails. "Aye!"
        failure: They hoist the sails in their sleep.
        helps: The pirate crew swing in to help, still in their nightshirts.
      - place: Grinning Rock
        foe: the gummy shark
        is: [holding, fierce, hungry]
        voice: gruff
        text: '[splash] A shark is wearing Captain Nan''s golden teeth! "Snap, snap!" How do you get them back?'
        gentle: An old shark is wearing Captain Nan's golden teeth. How do you get them back?
        look: They don't quite fit, so he whistles when he says sausages.
        why: He lost his own teeth on a toffee, and he's so tired of soup.
        callbacks:
          - {when: has a bag of seashells, text: "Your seashells are white and pointy, a lot like teeth."}
          - {when: danced with the crab, text: "The crab clicks her claws. She's good at pulling."}
        tries: {clever: pull them out, kind: build him some new ones, silly: tell him a joke}
        outcomes:
          - {deeds: [pull, snatch], success: ["You get a good grip. His gums stretch like bubble gum."], failure: ["[splash] You hang on, and go water skiing."]}
          - {deeds: [build, swap], success: ['He tries on what you offer. "Oh, that pinches much less!"'], failure: ["He tries on what you offer, and looks like a rabbit."]}
          - {deeds: [joke, tickle], success: ["He laughs with his mouth wide, wide open."], failure: ["He giggles with his mouth shut, and bubbles come out of his ears."]}
          - {deeds: [feed, give, use, throw], thing: [food], success: ["[crunch] He bites {the_thing}, and something comes loose."], failure: ['[crunch] He chomps {the_thing}. "These teeth are wonderful!"']}
          - {deeds: [fight], success: ["[boing] You catch him on the nose, and his whole smile rattles."], failure: ["He chews your sleeve, very politely."]}
        success: "[pop] Out pop the teeth, and chatter into your hat."
        failure: He bites your hat. The teeth stay there.
        helps: The gummy shark gives the trouble a big gummy nibble.
    clues:
      - An apple floats by, with a golden bite in it.
      - Here's a dazzled seagull. Something just smiled at him.
      - There's a fin ahead, and a sound like clacking spoons.
    endings:
      - {when: friend the gummy shark, text: "Captain Nan rinses her teeth twice. Then she knits the shark a set of his own. He has the warmest smile in the sea."}
    ending: Captain Nan pops in her teeth, and gives her first order. [grand] "Three cheers for {hero}, and cookies for everyone!"
    bumpy_ending: Captain Nan has her teeth back, though everything tastes of fish. She gives you a big, wet, sardine kiss. You're very brave about it.
    recap: you were captain, and went after Captain Nan's golden teeth
    cliffhanger: Something under the ship goes, crunch.
  - title: The Island That Swam Away
    setting: sea
    pal: Barnacle
    hook: '[waves] Barnacle the ship''s cat buried her treasure on a small round island. [quick] "I left it right here! Somebody has moved the island!"'
    goal: find Barnacle's missing island
    beats:
      - place: the empty bay
        what: the ship
        is: [stuck, heavy]
        text: You jump aboard, but there's no wind. How do you make the ship go?
        look: The sail hangs like a wet towel. Some dolphins are watching.
        why: It's the wind's day off.
        tries: {bold: blow as hard as you can, kind: ask the dolphins, quick: row like mad}
        outcomes:
          - {deeds: [blow], success: ["[wind] You blow until the sail is as round as a tummy."], failure: ["[wind] You blow, and Barnacle flies into a bucket."]}
          - {thing: [animal+swims], success: ["[splash] {the_thing} {thing:takes/take} the rope, and {thing:heaves/heave}."], failure: ["[splash] {the_thing} {thing:climbs/climb} aboard, and {thing:waits/wait} for a ride."]}
          - {deeds: [sail, swim, push], success: ["[splash] You splash so hard that the fish put up umbrellas."], failure: ["[splash] The ship goes round in a very neat circle."]}
          - {deeds: [toot], success: ["[toot] It's not a nice wind, but it's a wind."], failure: ["[toot] The sail holds its nose."]}
        success: The ship leaps forward, with Barnacle's whiskers streaming.
        failure: Then a whale sneezes behind you, and you're off!
      - place: the open sea
        foe: the island turtle
        is: [moving, heavy]
        voice: sleepy
        text: "[splash] The island has flippers! It's a turtle, about to dive. How do you stop her?"
        look: She has a palm tree on her back, and somebody's deck chair.
        why: Something buried on her back is making her itch.
        callbacks:
          - {when: has a spyglass, text: "Your spyglass shows just where the treasure pokes her."}
          - {when: friend the baby kraken, text: "The baby kraken holds on to her tail for you."}
        tries: {kind: scratch her back, quick: dig before she sinks, bold: shout stop that island}
        outcomes:
          - {deeds: [hug, tickle], success: ['Her palm tree wags. "Left a bit. Oh, that''s the spot!"'], failure: ["She wriggles so much that it rains coconuts."]}
          - {deeds: [dig], success: ["You dig so fast that the sand lands next Tuesday."], failure: ["You dig up a deck chair, and a very cross crab."]}
          - {deeds: [shout, ask], success: ['Her head comes slowly round. "Island? Who, me?"'], failure: ["She's so slow that she'll hear you tomorrow."]}
          - {deeds: [trap, pull], success: ["You hang on tight, and she paddles on the spot."], failure: ["[splash] You hang on tight, and get a tour of the seabed."]}
        success: Out slides the chest. "So that's the lump."
        failure: "[bubbles] Down she goes. Then, bloop! Up bobs the chest."
        helps: The island turtle paddles up, and brings her own beach.
    clues:
      - A coconut floats by. Barnacle gasps. [quick] "That's my coconut!"
      - Here's a dizzy seagull. His nest just overtook a ship.
      - There's a palm tree far ahead, going quite fast.
    endings:
      - {when: friend the island turtle, text: "[waves] Barnacle's treasure is one ball of wool. You all play with it on the turtle's beach, while she swims you home."}
    ending: '[creak] Barnacle opens the chest. It''s empty! [quick] "The box is the treasure!" She sits in it, and purrs all the way home.'
    bumpy_ending: The chest is full of seawater, and one surprised sardine. Barnacle beams. [quick] "That's better than what I put in!"
    recap: you sailed with Barnacle the cat to find a missing island
    cliffhanger: Far ahead, a small round island opens one eye.
  - title: Hammock Time
    bedtime: true
    setting: sea
    pal: Little Pegleg
    hook: "[waves] The sea is calm, and the lanterns are lit. Little Pegleg, the youngest pirate, can't sleep. He left his blanket at Cozy Cove."
    goal: fetch Little Pegleg's blanket
    beats:
      - place: the sleeping ship
        what: the anchor chain
        is: [heavy]
        text: "[snore] The crew are snoring, and the anchor clanks. How do you get it up quietly?"
        look: There's a basket of woolly socks on deck, and a tub of butter.
        why: It's an old chain, and it grumbles when it gets up.
        tries: {clever: wrap it in socks, sneaky: pull between the snores}
        outcomes:
          - {deeds: [cover, use, dress], thing: [soft, clothing], success: ["The chain snuggles into {the_thing}, and forgets to clank."]}
          - {deeds: [pull, lift], success: ["Snore, pull. Snore, pull. Nobody hears a thing."]}
          - {deeds: [whisper, soothe], success: ["The chain hushes, and comes along on tiptoe."]}
        success: "[drip] Up comes the anchor, dripping softly, and you sail."
        failure: Clink. The cook mumbles, and you sail on.
      - place: Cozy Cove
        who: the seal pup
        is: [holding, sleepy]
        text: "[waves] There's the blanket, with a seal pup snuggled inside. What do you do?"
        look: She has long whiskers and heavy eyelids.
        why: She just wants something soft, until her mother comes in from fishing.
        callbacks:
          - {when: has a bag of seashells, text: "Your seashells are humming a soft sea song."}
        tries: {kind: ask her to share it, sneaky: swap it for a pillow}
        outcomes:
          - {deeds: [ask, sharing, befriend], success: ["She listens, with her whiskery chin on your knee."]}
          - {deeds: [swap, give, use], thing: [soft], success: ["She sniffs {the_thing}, and sighs. That's even softer."]}
          - {deeds: [hug], success: ["She's warm and round, and she likes you better than any blanket."]}
        success: She yawns, and nudges the blanket over.
        failure: She rolls over, and the blanket unwinds.
        helps: The seal pup flops up, and gives you a whiskery nudge.
    clues:
      - "[waves] The waves lap. Little Pegleg rubs his eye."
      - The moon lays a silver path on the water.
      - Somebody is humming a slow sea song. Yo ho.
    ending: "[waves] Little Pegleg is asleep before he can say arr. You climb into your hammock. It rocks this way, and that way. Good night."
    bumpy_ending: "[waves] The blanket is a little sandy, and just right. Your hammock sways, and the sea sings you to sleep. Good night."
    recap: you sailed by moonlight to fetch Little Pegleg's blanket
scenes:
  - place: the crab's sandbank
    like: [sand, beach, crab, shallow]
    stage: 1
    calm: true
    who: the sideways crab
    voice: quick
    ask: act
    text: '[waves] A crab stops you. "Everyone goes sideways here!" Can you scuttle, and then say, done?'
    look: She has never seen anything go forward. She thinks that it's showing off.
    success: '"Were you born a crab?" You sail sideways.'
    sets: danced with the crab
    prize: a bag of seashells
    good_for: kind
  - place: the bobbing bottles
    like: [bottles, bottle, messages, glass]
    stage: 1
    calm: true
    what: the bottle
    is: [locked, stuck]
    text: "[splash] {pal} fishes up a corked bottle. Something clinks inside. How do you open it?"
    look: The label says, for pirates only.
    why: It was corked by a very strong octopus.
    tries: {bold: pull as hard as you can, clever: unscrew it slowly}
    outcomes:
      - {deeds: [pull], success: ["You pull, {pal} pulls you, and the cork starts to squeak."], failure: ["You pull, and sit down in the fish bucket."]}
      - {deeds: [open, twirling], success: ["[squeak] You twist and twist, until the cork is too dizzy to hold on."], failure: ["The cork keeps still, and you go round instead."]}
      - {deeds: [break, fight, throw], success: ["[boing] The bottle bounces. That gives the cork a terrible fright."], failure: ["[boing] It bounces off the mast, and into your trousers."]}
    success: "[pop] Out flies the cork, and then a key."
    failure: "[pop] The bottle burps a key overboard. Sail on!"
    prize: a rusty key
    good_for: clever
  - place: the seagull rocks
    like: [birds, gulls, rocks, seagulls]
    stage: 1
    who: the seagull boss
    voice: gruff
    ask: noise
    text: '[birds] Seagulls take the deck. "You don''t sound like pirates!" What does a real pirate say?'
    look: The boss has one eye shut, to look tough. He's wearing your flag as a cape.
    success: '"Real pirates! Abandon ship!" [whoosh] They drop everything.'
    sets: met the seagulls
    prize: a spyglass
    good_for: quick
  - place: the thick fog
    like: [fog, mist, white, cloudy]
    stage: 2
    calm: true
    ask: count
    text: "[waves] Fog, so thick that {pal} leans on it! Can you count seven waves, to get out?"
    look: It feels like a damp pillow. You can't see your own nose.
    success: Out you sail. Oh, there's your nose!
  - place: the bubbling bay
    like: [bubbles, bay, bath, deep]
    stage: 2
    calm: true
    who: the baby kraken
    is: [holding, bored]
    voice: squeaky
    text: '[bubbles] An eight armed baby kraken lifts up your ship. "Bath time, ducky!" How do you get down?'
    look: She has a bonnet and big round eyes. She's squeezing the ship to see if it squeaks.
    why: Her real rubber duck has floated off to France.
    tries: {kind: sing her a song, clever: give her a toy, silly: tickle her}
    outcomes:
      - {deeds: [sing, soothe], success: ["Her eyelids droop, and she sucks three of her thumbs."], failure: ["She joins in, and uses the ship as a rattle."]}
      - {deeds: [give, throw, swap, use], thing: [toy, barrel, floats], success: ['She grabs {the_thing}. "New ducky!"'], failure: ["She takes {the_thing} too. She has plenty of arms."]}
      - {deeds: [tickle], success: ["She has eight armpits, and you find them all."], failure: ["She tickles you back, eight times at once."]}
    success: '[splash] She pops you back. "Bye bye, boat!"'
    failure: She shampoos the ship, and it slips away.
    helps: The baby kraken reaches in, with a few spare arms.
  - place: the pointy reef
    like: [reef, coral, sharp, pointy]
    stage: 2
    what: the hole
    is: [broken]
    text: "[crash] The sea is coming in through a hole, to look around. How do you plug it?"
    gentle: "[drip] A tiny leak is wetting your socks. How do you plug it?"
    look: It's as big as a plate. A fish is waiting his turn to come through.
    why: "{pal} was steering, and eating a sandwich."
    tries: {silly: sit on the hole, clever: plug it with cheese}
    outcomes:
      - {deeds: [squashing], success: ["You're a perfect fit. A fish knocks politely on your bottom."], failure: ["[splash] The sea lifts you up, on top of a fountain."]}
      - {deeds: [fix, use, cover, push], thing: [object, body], success: ["[squeak] You stuff {the_thing} in the hole. A perfect fit!"], failure: ["[pop] The sea spits {the_thing} back at you."]}
      - {deeds: [fix, build], success: ["[knock] You put on a patch, and a patch on the patch."], failure: ["[knock] You patch it beautifully. That was the window."]}
    success: The leak stops! One small fish stays aboard.
    failure: Then a puffer fish plugs the hole.
    sets: scraped the reef
  - place: the repair raft
    like: [raft, shop, mend, otter]
    stage: 3
    when: scraped the reef
    who: the busy otter
    is: [moving, holding]
    voice: quick
    text: "[knock] An otter, mending that hole, takes the whole ship apart! How do you stop her?"
    look: She has the mast under one arm.
    why: She thinks that your ship would make a lovely shelf.
    tries: {kind: ask her to put it back, quick: grab the pieces}
    outcomes:
      - {deeds: [ask, shout], success: ['She takes the nails out of her mouth. "Oh, you wanted a ship?"'], failure: ["[knock] She can't hear you over the hammering."]}
      - {deeds: [pull, snatch, trap], success: ["You grab the mast, the wheel, and the captain's toilet."], failure: ["You grab a plank. It's the one you were standing on."]}
      - {deeds: [help, fix, build], success: ["[knock] You put it together faster than she can take it apart."], failure: ["[knock] You work very hard, and make a wardrobe."]}
    success: It's a ship again, with three screws spare.
    failure: She rebuilds it, back to front. It sails!
    helps: The busy otter pops up, with a mouthful of nails.
  - place: the whirlpool
    like: [spinning, swirly, round, whirl]
    stage: 3
    what: the whirlpool
    is: [water, moving]
    text: "[bubbles] Somebody has unplugged the sea! Round and round you go. How do you escape?"
    gentle: The water circles slowly, and {pal} is getting dizzy. How do you get off?
    look: The plug is floating nearby, on a very long chain.
    why: A whale has finished her bath.
    callbacks:
      - {when: friend the baby kraken, text: "The baby kraken points at the plug."}
    tries: {clever: plug the hole, quick: sail out at top speed}
    outcomes:
      - {deeds: [fix, cover], success: ["Glug, glug, gloop. You stop up the whole sea."], failure: ["You stop it up, and a crab pulls it open again."]}
      - {thing: [plug, cork], success: ["In goes {the_thing}. The sea gives one last burp."], failure: ["You drop {the_thing} in. Wrong size!"]}
      - {deeds: [sail, run, driving], success: ["[whoosh] You go so fast that you overtake your own flag."], failure: ["You go faster and faster, and {pal} turns green."]}
      - {deeds: [twirling], success: ["You spin the other way, and the sea gets all muddled."], failure: ["Now you're dizzy in both directions."]}
    success: Out you shoot! The ship sails in wiggles.
    failure: "[splash] Down you go, and up a whale's spout!"
  - place: the black ship
    like: [ship, black, enemy, cannons]
    stage: 3
    who: Peg the Pillow Pirate
    is: [fierce, grumpy, sleepy]
    voice: gruff
    text: '[crash] Peg the Pillow Pirate loads her cannons. "Prepare to be fluffed!" What do you do?'
    gentle: Flump! Peg the Pillow Pirate wants a pillow fight. What do you do?
    look: She's wearing a nightcap with a skull on it, and bunny slippers.
    why: She's grumpy because she missed her nap.
    callbacks:
      - {when: met the seagulls, text: "The seagulls have come back to watch."}
    tries: {bold: throw the pillows back, kind: sing her a lullaby}
    outcomes:
      - {deeds: [throw, fight], success: ["Flump! You get her right in the bunny slippers."], failure: ["Flump! She gets you first. You look like a chicken."]}
      - {deeds: [sing, soothe], success: ['Her eyes droop. "I''m not tired. I''m a terror of the sea."'], failure: ["It works beautifully, on {pal}."]}
      - {deeds: [hide, dodging], success: ["The pillows fly over you, and make a lovely bed."], failure: ["You duck, but your bottom doesn't. Flump!"]}
    success: "[snore] Peg flops down, and starts to snore."
    failure: Out of pillows, she sails off shopping.
    helps: Peg the Pillow Pirate fires a pillow, just where it's needed.
    prize: a pirate pillow
    good_for: silly
  - place: the monkey island
    like: [island, monkeys, trees, plank]
    stage: 3
    who: the monkey captain
    voice: squeaky
    ask: riddle
    text: '[drum] Monkeys swing aboard. "Guess our treasure! It''s yellow, bendy, and you peel it." What is it?'
    gentle: '[drum] Playful monkeys visit. "Guess our treasure! It''s yellow, bendy, and you peel it." What is it?'
    answer: a banana
    look: The captain has a book about pirates. She's holding it upside down.
    success: "[splash] The muddled monkeys walk their own plank."
