about: [train, engine, steam train, railway, railroad, locomotive, station, track, tunnel, carriage, caboose, conductor,
  tram, subway, choo choo, bus]
plots:
  - title: The Birthday Express
    pal: Puffin
    hook: '[toot] Puffin the little red engine has a giant''s birthday cake to deliver. [quick] "I need a driver! This cap is just your size."'
    goal: deliver the giant's birthday cake
    beats:
      - place: the engine shed
        who: Puffin
        is: [cold, stuck]
        voice: quick
        text: But Puffin's fire is out, and he's frozen. How do you warm up a train?
        look: There's an icicle on his whistle. His teeth would chatter, if he had any.
        why: He kicked off his blanket in the night.
        tries: {kind: wrap him in a long scarf, clever: feed him some coal, silly: cuddle him}
        outcomes:
          - {thing: [scarf, blanket, clothing+warm], success: ["Puffin snuggles into {the_thing}, right up to his funnel."], failure: ["{the_thing} only {thing:covers/cover} one buffer."]}
          - {thing: [coal, wood, fire, hot], success: ["Puffin gulps {the_thing}, and his tummy starts to glow."], failure: ["Puffin gulps {the_thing}, and coughs soot all over you."]}
          - {deeds: [hug], success: ["Puffin blushes so hard that his water boils."], failure: ["He's so chilly that your hair grows icicles."]}
        success: '[engine] His wheels wiggle like toes. "All aboard!"'
        failure: "[engine] Puffin shivers so hard that he starts rolling."
      - place: the giant's station
        foe: the sulking giant
        is: [sad, heavy]
        voice: gruff
        text: '[rain] The giant sobs, eyes shut. "Everyone forgot my birthday!" How do you make him look?'
        gentle: The giant is sniffling under his blanket. How do you show him the cake?
        look: He's six today, and as big as a hill.
        why: He has been waiting since four in the morning.
        callbacks:
          - {when: has a silver whistle, text: "Even a giant would hear your silver whistle."}
          - {when: met the chuffing cow, text: "The cow has come along, with milk for the party."}
        tries: {kind: sing happy birthday, bold: climb up to his ear, sneaky: feed him some icing}
        outcomes:
          - {deeds: [sing], success: ['He stops, in the middle of a sob. "Is that for me?"'], failure: ["[splash] It's so beautiful that he cries even harder."]}
          - {deeds: [climb, shout, ask], success: ["You reach his ear, and it echoes like a tunnel."], failure: ["[splash] A giant tear washes you down the platform."]}
          - {deeds: [feed, give, throw, use], thing: [food], success: ['He tastes {the_thing}. "That tastes like a party!"'], failure: ["He sniffs, and {the_thing} {thing:goes/go} up his nose."]}
          - {deeds: [tickle], success: ["Boo hoo turns into hoo hoo, and then into ha ha."], failure: ["He thinks that you're a flea, and scratches."]}
        success: He sees the cake. What an enormous smile!
        failure: "[splat] He rolls over, nose first, into the cake."
        helps: The birthday giant reaches over the hills, with one finger.
    clues:
      - The cake wobbles left. The cake wobbles right. Phew!
      - You pass a party balloon as big as a barn.
      - "[honk] Far ahead, a giant blows his nose."
    endings:
      - {when: friend the sulking giant, text: "[wind] The giant lets you help with the candles. Big breath, and blow! Then he carries you home, train and all, in his pocket."}
    ending: "[toot] The giant cuts you a slice as big as a bed. You eat the pillow end. Puffin toots happy birthday all the way home."
    bumpy_ending: After all those bumps, the cake is more of a heap. [gruff] "Pudding! Even better!" The giant hands you a spoon like a shovel.
    recap: you drove Puffin the engine, with a birthday cake for a giant
    cliffhanger: The top of the cake begins, very slowly, to slide.
  - title: The Runaway Caboose
    pal: Old Mabel
    hook: '[toot] Old Mabel the steam engine counts her cars. [grand] "My little caboose has run away, and he has no brakes! Climb up, driver!"'
    goal: catch the runaway caboose
    beats:
      - place: the turntable
        what: the turntable
        is: [stuck, heavy]
        voice: grand
        text: Mabel faces backward, and bubble gum jams the turntable. How do you turn her around?
        look: It's a very big, very pink blob. Mabel is tapping one wheel.
        why: The caboose left it there, so that nobody could follow.
        tries: {bold: push with all your might, clever: freeze the gum, silly: chew it up}
        outcomes:
          - {deeds: [push, pull], success: ["[creak] You heave, and the gum stretches as thin as a hair."], failure: ["[boing] It stretches, and twangs you into the coal."]}
          - {deeds: [freezing, cut, wash], success: ["Your {doing} is too much for the gum. It gives up."], failure: ["[splat] Now the gum is on your elbows too."]}
          - {deeds: [eat, blow], success: ["You blow a bubble as big as the station."], failure: ["[pop] You blow a bubble. Now Mabel has a pink beard."]}
        success: '[engine] Around goes Mabel, with a twang. "All aboard!"'
        failure: '[engine] Mabel sets off backward. "I''ve a clever bottom."'
      - place: the end of the line
        foe: the little caboose
        is: [moving]
        voice: squeaky
        text: '[whoosh] The caboose is whizzing toward the sea. "Whee!" How do you stop him?'
        gentle: The little caboose is rolling slowly toward the beach. How do you stop him?
        look: He's small and yellow, with flies in his smile.
        why: He's tired of always being last. All he ever sees is bottoms.
        callbacks:
          - {when: has a coil of rope, text: "Your coil of rope might just reach him."}
          - {when: friend the tangled octopus, text: "The octopus has turned every signal red for you."}
        tries: {kind: tell him he can go first, quick: jump across to him, clever: catch him with a rope}
        outcomes:
          - {deeds: [ask, befriend, shout], success: ['He drags all four wheels. "You came all this way for me?"'], failure: ['He calls back. "What? I can''t hear you! Whee!"']}
          - {deeds: [jump, run, fly], success: ["[boing] You land on his roof, and put your hands over his eyes."], failure: ["[whoosh] You go so fast that you reach the beach first."]}
          - {deeds: [trap, pull], success: ["Got him! You dig in your heels, until your boots smoke."], failure: ["Got him! Now you're flapping behind, like a flag."]}
        success: He bumps a sandcastle. Mabel hooks him on.
        failure: "[splash] He floats! A wave brings him back."
        helps: The little caboose rattles up to help. For once, he's first.
    clues:
      - A scarecrow is spinning. Something small and fast went by.
      - Mabel spots yellow paint. [grand] "He never could do corners."
      - '[waves] You smell the sea, and hear a tiny voice. [squeaky] "Whee!"'
    endings:
      - {when: friend the little caboose, text: 'Going home, Mabel lets the caboose be in front. He sees everything first, and tells you all of it. [squeaky] "A tree! Another tree!"'}
    ending: "[waves] Mabel counts her cars, and they're all there. Since you're at the seaside, she buys everyone an ice cream. Hers is coal flavor."
    bumpy_ending: The caboose comes home with a dent, a crab and some seaweed. [squeaky] "Best day ever!" Mabel ties him on with a double knot.
    recap: you and Old Mabel chased a runaway caboose
    cliffhanger: The track tips steeply downhill. Hold on to your hat!
  - title: The Great Track Robbery
    pal: Zip
    hook: '[toot] Zip is the fastest train in the world, and today she hasn''t moved. [quick] "Somebody is stealing the railway! I need a detective!"'
    goal: find out who is taking the tracks
    beats:
      - place: platform one
        what: the gap
        is: [gap, broken]
        voice: quick
        text: The first bit of track is gone. How do you get Zip over the gap?
        look: The gap is as long as a sofa. The station shop sells very long loaves.
        why: The robber came in the night, and left some wood shavings.
        tries: {clever: build rails out of bread, bold: jump it}
        outcomes:
          - {deeds: [build, fix, use], thing: [food], success: ["[crunch] You lay a railway made of {thing}. It smells delicious."], failure: ["You lay {the_thing} down. A pigeon eats your railway."]}
          - {deeds: [build, fix], success: ["[knock] Your new track is a bit wiggly, but Zip likes wiggles."], failure: ["[knock] Your new track is lovely. It goes to the toilets."]}
          - {deeds: [jump, fly], success: ["[whoosh] Zip tucks up all her wheels, like a show pony."], failure: ["Zip lands in the flower bed. There's a tulip in your ear."]}
          - {deeds: [push, pull, lift], success: ['Zip bumps over the grass. "It tickles! It tickles!"'], failure: ["You heave, and Zip moves exactly one daisy."]}
        success: '[engine] She''s on the rails again. "After that robber!"'
        failure: Zip tiptoes around, through the parking lot.
      - place: the secret valley
        foe: the builder beaver
        is: [holding, bored]
        voice: gruff
        text: '[knock] A beaver has made the tracks a roller coaster. "Mine!" How do you get them back?'
        look: It has three loops, and a sign that says, please, somebody, have a go.
        why: He's bored of dams. He's been waiting all week for someone to try it.
        callbacks:
          - {when: has a golden ticket, text: "He spots your golden ticket. His first customer!"}
          - {when: met the ticket walrus, text: "The walrus arrives, and asks to see his permit."}
        tries: {bold: ride it, kind: build him a wooden one, sneaky: undo the bolts}
        outcomes:
          - {deeds: [ride], success: ['[whoosh] Loop, loop, loop! He wipes his eye. "My first ever scream."'], failure: ["[whoosh] You stick at the top, and your pockets empty on him."]}
          - {deeds: [build, help, swap], success: ['He takes a bite of yours. "Much better! It''s delicious too!"'], failure: ["[crunch] He gets excited, and eats it."]}
          - {deeds: [open, break, pull, snatch], success: ["[creak] One by one, the loops flop over, like tired spaghetti."], failure: ["[boing] A loop springs loose, and you go around it."]}
          - {deeds: [ask], success: ['He twiddles his tail. "Oh. Were the trains using those?"'], failure: ["[knock] He hammers very loudly, until you've finished."]}
        success: He stacks every rail on Zip. "They're yours."
        failure: "[crash] He leans, and it falls into a pile."
        helps: The builder beaver turns up with his toolbox.
    clues:
      - Here's a wooden post, with big tooth marks in it.
      - Zip spots a print. [quick] "A wide, flat tail. Curious!"
      - "[knock] Somebody is hammering, just over the hill."
    endings:
      - {when: friend the builder beaver, text: "The beaver gets a job mending the railway. He puts in just one small loop. Now everybody holds on to their tea."}
    ending: "[whoosh] Every rail is back in its place. Zip takes you home so fast that you get there in time to wave yourself goodbye."
    bumpy_ending: The tracks are back, but they're still rather wiggly. All the milk on the morning train arrives as milkshake. People love it.
    recap: you and Zip the train hunted for a railway robber
    cliffhanger: Zip slams on her brakes. The track ahead goes straight up into the sky!
  - title: The Pajama Train
    bedtime: true
    pal: Hush
    hook: A soft blue train pulls up beside your pillow. Her seats are all beds. [whisper] "I'm Hush. All aboard for Dreamland."
    goal: ride the night train to Dreamland
    beats:
      - place: the pillow platform
        who: the sleepy bear cub
        is: [scared, sleepy]
        voice: sleepy
        text: A bear cub in pajamas is too shy to board. How do you help him?
        look: He has one slipper on, and he's holding his own teddy very tightly.
        why: He's not sure that teddies are allowed.
        tries: {kind: cuddle him, silly: give him a ticket}
        outcomes:
          - {deeds: [hug, lift, help], success: ["He leans on you. He's warm, and he smells of honey."]}
          - {deeds: [give, use], thing: [object], success: ["He shows {the_thing} to his teddy. They both feel better."]}
          - {deeds: [ask, befriend, sing], success: ['His round ears lift. "Can I have the bed next to yours?"']}
        success: He climbs on, and Hush rolls softly away.
        failure: Hush waits until he's ready. She never hurries.
        helps: The bear cub pads up, and lends you his teddy.
      - place: the Dreamland station
        what: the feather gate
        is: [locked]
        text: Here's the gate to Dreamland. It only opens for something quiet and cozy. What do you try?
        look: The gate is made of feathers. It sways whenever anyone yawns.
        why: It keeps the noise out, so that the dreams don't wake.
        callbacks:
          - {when: friend the sleepy bear cub, text: "The bear cub leans on your arm, nearly asleep."}
        tries: {kind: hum a lullaby, sneaky: whisper the softest whisper}
        outcomes:
          - {deeds: [sing], success: ["Every feather sways to your {doing}."]}
          - {deeds: [whisper, ask], success: ["It's so soft that only one small feather hears. It tells the others."]}
          - {thing: [soft, warm, cute], success: ["The feathers stroke {the_thing}. Yes, that's very cozy."]}
        success: The gate sighs open, and Hush glides through.
        failure: The gate yawns, and Hush glides through.
    clues:
      - Clickety clack, go the wheels. Clickety clack. Clickety clack.
      - A trolley brings warm milk. The lamps turn low.
      - Outside the window, the moon is keeping up with you.
    ending: Hush slows down, and stops. Nobody has to get off. Your bed rocks gently, and your dream is waiting. Good night.
    bumpy_ending: The train is a little late, but the dreams have waited. The last puff of steam floats away. Good night.
    recap: you rode Hush, the pajama train, toward Dreamland
scenes:
  - place: the buttercup field
    like: [field, flowers, yellow, grass, cow]
    stage: 1
    calm: true
    who: the chuffing cow
    voice: sleepy
    ask: noise
    text: '[bell] A cow blocks the track. "I''m a train! Moo moo!" What does a real train say?'
    look: She has a bucket on her head for a funnel. Her passengers are two ladybugs.
    success: '"Choo moo! Nearly!" She chuffs off to practice.'
    sets: met the chuffing cow
  - place: the tiny station
    like: [station, platform, little, small]
    stage: 1
    calm: true
    who: the ticket walrus
    voice: gruff
    ask: name
    text: "[bell] A walrus wants tickets. But {pal} sneezed in yours! What do you give him instead?"
    look: He punches tickets with his tusks. There's a sardine in his mustache.
    outcomes:
      - {thing: [alive, body], success: ["He looks at {the_thing}, and sticks on a first class sticker."]}
      - {thing: [object], success: ["[crunch] He punches two neat holes in {the_thing}, with his tusks."]}
    success: '"All in order." He waves both flippers.'
    sets: met the ticket walrus
    prize: a golden ticket
    good_for: sneaky
  - place: the water tower
    like: [water, tower, drink, tank]
    stage: 1
    what: the pipe
    is: [stuck]
    text: "[honk] {pal} stops for a drink, but the water pipe only says, quack. How do you unblock it?"
    look: Two orange feet are poking out of the end.
    why: A duck thought that it was a water slide. She'd had a big lunch.
    tries: {bold: pull hard, clever: use some crumbs, silly: blow down it}
    outcomes:
      - {deeds: [pull], success: ["You tug two orange feet. The quack gets higher and higher."], failure: ["You tug two orange feet, and get two orange boots."]}
      - {deeds: [use, feed, give], thing: [food], success: ["The pipe smells {the_thing}, and starts to wriggle."], failure: ["The pipe gobbles {the_thing}. Now it's even more blocked."]}
      - {deeds: [blow, poking, bonking, banging], success: ["[honk] The pipe rattles, and plays a tune, all in quacks."], failure: ["[splash] The pipe squirts you, right in the ear."]}
    success: "[splash] Out plops a duck, in a shower cap."
    failure: "[splash] Out gushes everything, including a duck, mid bath."
    prize: a coil of rope
    good_for: clever
  - place: the long tunnel
    like: [tunnel, dark, hole, under]
    stage: 2
    calm: true
    what: the tunnel
    is: [dark]
    voice: whisper
    text: '[drip] {pal} stops at a tunnel. "I don''t like the dark." How do you help?'
    look: It's only a short way through. Some glowworms are dozing on the roof.
    why: "{pal} once met a very sudden moth in there."
    tries: {kind: sing all the way through, clever: shine a flashlight}
    outcomes:
      - {deeds: [sing], success: ["The echo joins in, and the bats do the high bits."], failure: ["The echo sings back a different song."]}
      - {thing: [bright], success: ["[sparkle] {the_thing} {thing:lights/light} up the tunnel. It has flowery wallpaper!"], failure: ["{the_thing} {thing:wakes/wake} a mole, who asks what time it is."]}
      - {deeds: [hug, ask, soothe], success: ['{pal} takes a big, brave puff. "Stay close, then."'], failure: ["{pal} tries to sit on your lap."]}
    success: "[toot] {pal} rolls right through, and out the other end."
    failure: "{pal} goes through, eyes shut, collecting cobwebs."
  - place: the big junction
    like: [signals, lights, crossing, junction, busy]
    stage: 2
    calm: true
    who: the tangled octopus
    is: [stuck]
    voice: quick
    text: '[bell] The signal octopus is in a knot. "Which arm is which?" What do you do?'
    look: He looks like a ball of wool in a cap.
    why: He tried to pull eight levers and eat a bun, all at once.
    tries: {kind: untie him gently, quick: pull the levers for him}
    outcomes:
      - {deeds: [open, help], success: ["Over, under, and through. You find his bun in the middle."], failure: ["Over, under, and through. Now he's a lovely bow."]}
      - {deeds: [pull, pressing], success: ["[creak] One good tug, and everything starts to unwind."], failure: ["[bubbles] You tug the wrong thing, and start the train wash."]}
      - {deeds: [tickle], success: ["He goes so floppy that the knots slide off the ends."], failure: ["He giggles, and squirts ink all over your cap."]}
    success: "[pop] Eight free arms shake your hand. Green light!"
    failure: He sneezes onto the right lever. Green light!
    helps: The railway octopus arrives, and does eight helpful things at once.
    prize: a silver whistle
    good_for: bold
  - place: the steep mountain
    like: [mountain, hill, up, high, steep]
    stage: 2
    ask: chant
    text: "[engine] A mountain! {pal} is wheezing. Can you chant, chuffa, chuffa, up we puffa?"
    look: It's so steep that the goats are holding on to each other.
    success: "[toot] You're over the top, wearing a cloud."
    sets: climbed the mountain
  - place: the downhill bends
    like: [down, bends, fast, wiggly]
    stage: 3
    when: climbed the mountain
    what: the train
    is: [moving]
    text: "[whoosh] Down the mountain! The brake comes off in your hand! How do you slow down?"
    gentle: Downhill is a bit too quick for {pal}. How do you slow down?
    look: The trees are a green blur. There's a pile of big umbrellas in the luggage.
    why: The brake was only held on with jam.
    tries: {clever: open all the umbrellas, bold: drag your boots, quick: fix the brake}
    outcomes:
      - {thing: [umbrella, parachute, blanket, sheet], success: ["[whoosh] {the_thing} {thing:fills/fill} with wind, and all the sheep stop being blurry."], failure: ["[pop] {the_thing} {thing:turns/turn} inside out, and {thing:catches/catch} a pigeon."]}
      - {deeds: [pull, push], success: ["[squeak] You dig in your heels, until your socks smell of toast."], failure: ["You dig in your heels, and plow a lovely row for potatoes."]}
      - {deeds: [fix], success: ["[squeak] You jam it back on, and the wheels squeal like piglets."], failure: ["You put it on upside down. Now it's a go faster."]}
    success: You stop. Then your hair catches up.
    failure: "[crash] A haystack stops you. You're holding a hen."
  - place: the wobbly bridge
    like: [bridge, river, wobbly, over]
    stage: 3
    ask: whisper
    text: "[creak] {pal} must tiptoe over a wobbly bridge. Can you count six wheels, very softly?"
    look: It's held together with string. The river below is full of ducks, looking up.
    success: "[splash] You're over! The bridge has a lie down."
  - place: the dusty canyon
    like: [desert, canyon, sand, rocks, dry]
    stage: 3
    who: the raccoon bandit
    is: [hungry, fierce]
    voice: gruff
    text: '[footsteps] A raccoon gallops up on an ostrich. "Hand over your sandwiches!" What do you do?'
    gentle: A raccoon on an ostrich keeps asking for sandwiches. What do you do?
    look: He's pointing a banana at you. His tummy is rumbling louder than the train.
    why: He hasn't noticed that you can eat bananas.
    tries: {kind: give him a sandwich, quick: race away, sneaky: feed him some coal}
    outcomes:
      - {deeds: [give, feed, throw, use], thing: [food], success: ['He hugs {the_thing}. "Nobody ever really does it!"'], failure: ["The ostrich gets {the_thing} first. Gulp."]}
      - {thing: [coal], success: ["[crunch] He takes a bite, and puffs a little smoke ring."], failure: ['[crunch] He munches it happily. "Just like Mother''s toast!"']}
      - {deeds: [run, driving], success: ["[engine] You go so fast that the ostrich's feathers blow off."], failure: ["The ostrich keeps up easily. She's doing her knitting."]}
      - {deeds: [fight, snatch], success: ['[splat] You squash his banana. "Hey! That was loaded!"'], failure: ["[splat] He squeezes his banana, and gets you on the nose."]}
    success: He waves you on. The ostrich eats his hat.
    failure: The ostrich stops short. Off he flies!
    helps: The raccoon bandit gallops in. This time, he's on your side.
  - place: the one-track valley
    like: [valley, narrow, straight, track]
    stage: 3
    who: the grand green engine
    is: [guard, grumpy, heavy]
    voice: grand
    text: '[honk] A huge green engine blocks {pal}. "I never go backward!" How do you get past?'
    gentle: A big green engine faces {pal}, and won't go backward. How do you get past?
    look: He's very shiny and very proud. Even his smoke is curled.
    why: The truth is, nobody ever taught him how.
    tries: {kind: teach him to back up, magic: jump over him, bold: push him}
    outcomes:
      - {deeds: [ask, help], success: ['He tries one tiny wobble backward. "Look at me! Beep, beep!"'], failure: ["He tries very hard, and goes sideways."]}
      - {deeds: [jump, fly], success: ["[boing] The whole train leapfrogs, with the teacups rattling."], failure: ["[crash] You land on top of him. Now it's a bunk train."]}
      - {deeds: [push, fight], success: ['[creak] He slides, with his nose in the air. "I am not moving."'], failure: ["He pushes back, and {pal} folds up like an accordion."]}
    success: The track is clear! "I'll allow it."
    failure: A bee sends him backward into a siding.
    helps: The grand green engine steams up backward, just to show off.
