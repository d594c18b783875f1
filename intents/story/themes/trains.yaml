about: [train, engine, steam train, railway, railroad, locomotive, station, track, tunnel, carriage, caboose, conductor,
  tram, subway, choo choo, bus]
plots:
  - title: The Birthday Express
    pal: Puffin
    hook: Toot, toot! Puffin the little red engine has a giant birthday cake to deliver, and no driver. There's a cap on the seat, and it's just your size.
    goal: deliver the giant's birthday cake
    beats:
      - place: the engine shed
        sort: puzzle
        text: Puffin's fire has gone out, and his wheels are too cold to turn. How do you warm up a train?
        look: There's an icicle on his whistle. His teeth would chatter, if he had any.
        tries: {kind: wrap him in a long scarf, magic: snap your fingers for a flame}
        success: Puffin's wheels wiggle like toes, and off you go. Say it with him. Toot, toot!
        failure: Puffin coughs soot all over you. But the cough gets him started.
      - place: the giant's station
        foe: the sulking giant
        text: You've brought the cake! But the giant thinks that everyone forgot his birthday. He's lying on the tracks, wailing. How do you get his attention?
        gentle: You've brought the cake! But the giant is sniffling under his blanket. How do you get him to look?
        look: He's six today, and as big as a hill. He has his fingers in his ears.
        callbacks:
          - {when: has a silver whistle, text: "Even a giant would hear your silver whistle."}
          - {when: friend the chuffing cow, text: "The cow has come along, with milk for the party."}
        tries: {kind: sing happy birthday, bold: climb up to his ear, sneaky: pop some icing in his mouth}
        success: The giant peeks, and sees the cake. His smile is as wide as the station.
        failure: A giant tear washes you down the platform. He bends to say sorry, and puts his nose in the cake.
        helps: The birthday giant reaches over the hills, and helps with one finger.
    clues:
      - The cake wobbles left. The cake wobbles right. Phew, it's still on!
      - You pass a party balloon as big as a barn. This must be the way.
      - Far ahead, somebody blows his nose, and all the signals rattle.
    endings:
      - {when: friend the sulking giant, text: "The giant lets you help with the candles. Big breath, and blow! Then he carries you home, train and all, in his pocket."}
    ending: The giant cuts you a slice as big as a bed. You eat the pillow end. Puffin toots happy birthday all the way home.
    bumpy_ending: After all those bumps, the cake is more of a heap. Pudding, cries the giant! That's even better! He hands you a spoon like a shovel.
    recap: you drove Puffin the engine, with a birthday cake for a giant
    cliffhanger: The top of the cake begins, very slowly, to slide.
  - title: The Runaway Caboose
    pal: Old Mabel
    hook: Old Mabel the steam engine counts her cars, and counts again. The last one is gone! The little caboose has run off to see the world, with no brakes.
    goal: catch the runaway caboose
    beats:
      - place: the turntable
        sort: obstacle
        text: Old Mabel is facing the wrong way, and the turntable is stuck with bubble gum. How do you turn her around?
        look: It's a very big, very pink blob. Mabel is tapping one wheel.
        tries: {bold: give her a mighty push, clever: freeze the gum with ice}
        success: Twang! Around goes Mabel, blowing a big pink bubble. All aboard!
        failure: Now you're stuck to the gum too. Mabel scoops you up, and sets off backward.
      - place: the end of the line
        foe: the little caboose
        text: There's the little caboose, whizzing down to the sea! Whee, he shouts. He doesn't know that the track runs out. How do you stop him?
        gentle: There's the little caboose, rolling slowly toward the beach. He doesn't want to come home. How do you stop him?
        look: He's small and yellow. He's tired of always being last.
        callbacks:
          - {when: has a coil of rope, text: "Your coil of rope might just reach him."}
          - {when: friend the tangled octopus, text: "The octopus has turned every signal red for you."}
        tries: {kind: say he can go in front, quick: jump across to him, clever: switch him onto a hill}
        success: He bumps into a sandcastle, and stops. Mabel hooks him on.
        failure: Splash! You get soaked. Luckily, he floats, and the next wave brings him back.
        helps: The little caboose rattles up to help. For once, he's first.
    clues:
      - A scarecrow is spinning round and round. Something small and fast just went by.
      - Here's a chip of yellow paint. He never could do corners, says Mabel.
      - You can smell the sea. A tiny voice ahead is shouting, whee!
    endings:
      - {when: friend the little caboose, text: "On the way home, Mabel lets the caboose go in front. He sees everything first, and tells you about all of it. A tree! Another tree!"}
    ending: Mabel counts her cars, and they're all there. Since you're at the seaside, she buys everyone an ice cream. Hers is coal flavor.
    bumpy_ending: The caboose comes home with a dent, a crab and a lot of seaweed. Best day ever, he says. Mabel ties him on with a double knot.
    recap: you and Old Mabel chased a runaway caboose
    cliffhanger: The track tips steeply downhill, and Mabel says, hold on to your hat.
    promise: {text: send the caboose a postcard, kept: "You sent the little caboose his postcard. He has shown it to every sheep on the line."}
  - title: The Great Track Robbery
    pal: Zip
    hook: Zip is the fastest train in the world, and today she hasn't moved an inch. Somebody has been stealing bits of the railway! She needs a detective.
    goal: find out who is taking the tracks
    beats:
      - place: platform one
        sort: obstacle
        text: The very first bit of track is gone. There's only grass. How do you get Zip over the gap?
        look: The gap is as long as a sofa. The station shop sells very long loaves.
        tries: {clever: make rails out of long loaves, bold: back up and jump it}
        success: Bump, bump, and she's over! Zip has never touched grass before. It tickles, she says.
        failure: Zip plows through the flower bed, and finds the rails again. You have a tulip in your ear.
      - place: the secret valley
        foe: the builder beaver
        text: There are the missing tracks! A beaver has bent them into a huge roller coaster. Finders keepers, he says. How do you get them back?
        look: It has three loops. He's been waiting all week for someone to try it.
        callbacks:
          - {when: has a golden ticket, text: "He spots your golden ticket. His first customer!"}
          - {when: friend the ticket walrus, text: "The walrus arrives, and asks to see his permit."}
        tries: {bold: ride it in return for the tracks, kind: help him build a wooden one, sneaky: undo the bolts}
        success: You win, says the beaver. But first, everybody gets one ride. Whee! Then he gives back every rail.
        failure: Zip rolls onto it by mistake. Loop, loop, loop! It all falls down, in a handy pile.
        helps: The builder beaver turns up with his toolbox, and gets to work.
    clues:
      - Here's a wooden post, with big tooth marks in it. Who has teeth like that?
      - There's a muddy print from a wide, flat tail. Curious, says Zip.
      - Bang, bang, bang. Somebody is hammering, just over the hill.
    endings:
      - {when: friend the builder beaver, text: "The beaver gets a job mending the railway. He puts in just one small loop. Now everybody holds on to their tea at half past three."}
    ending: Every rail is back in its place. Zip takes you home so fast that you get there in time to wave yourself goodbye.
    bumpy_ending: The tracks are back, but they're still rather wiggly. All the milk on the morning train arrives as milkshake. People love it.
    recap: you and Zip the train hunted for a railway robber
    cliffhanger: Zip slams on her brakes. The track ahead goes straight up into the sky!
  - title: The Pajama Train
    bedtime: true
    pal: Hush
    hook: A soft blue train pulls up beside your pillow. Her name is Hush, and her seats are all beds. She's going to Dreamland, very slowly.
    goal: ride the night train to Dreamland
    beats:
      - place: the pillow platform
        who: the sleepy bear cub
        text: A bear cub in pajamas is too shy to climb on. It's his first night train. How do you help him aboard?
        look: He has one slipper on, and he's holding his own teddy very tightly.
        tries: {kind: hold his paw, silly: give his teddy a ticket}
        success: He climbs on, and Hush rolls away without a sound.
        failure: He needs a little more time. Hush waits until he's ready. She's never in a hurry.
        helps: The bear cub pads up in his pajamas, and lends you his teddy.
      - place: the Dreamland station
        sort: puzzle
        text: Here's the gate to Dreamland. It only opens for something very quiet and very cozy. What do you try?
        look: The gate is made of feathers. It sways whenever anyone yawns.
        callbacks:
          - {when: friend the sleepy bear cub, text: "The bear cub leans on your arm, nearly asleep."}
        tries: {kind: hum a lullaby, sneaky: whisper the softest whisper}
        success: The gate opens, and Hush glides through.
        failure: Nothing happens, until you yawn. That was all it wanted.
    clues:
      - Clickety clack, go the wheels. Clickety clack. Clickety clack.
      - A trolley comes by with warm milk. The lamps turn down low.
      - Outside the window, the moon is keeping up with you.
    ending: Hush slows down, and stops. Nobody has to get off. Your bed rocks gently, your dream is waiting, and you're falling asleep. Goodnight.
    bumpy_ending: The train is a little late, but the dreams have waited. Pull up your blanket. The last puff of steam floats away, and you sleep.
    recap: you rode Hush, the pajama train, toward Dreamland
scenes:
  - place: the buttercup field
    like: [field, flowers, yellow, grass, cow]
    stage: 1
    calm: true
    who: the chuffing cow
    text: A cow is standing on the track. She says that she's a train too, and she was here first. How do you get by?
    look: She has a bucket on her head for a funnel. She goes, moo moo, instead of choo choo.
    tries: {kind: let her ride with you, clever: say that her station is over there}
    success: The cow backs off the track. Moo moo, she whistles.
    failure: You have to follow her for a mile. She stops at every buttercup, to let the ladybugs off.
    helps: The cow who thinks she's a train chuffs up to help. Moo moo!
  - place: the tiny station
    like: [station, platform, little, small]
    stage: 1
    calm: true
    who: the ticket walrus
    text: Tickets, please, says a walrus. Oh dear. {pal} has used yours as a hanky. What do you do?
    look: He punches tickets with his tusks. He'll punch anything flat.
    tries: {clever: draw a new ticket, sneaky: hand him a leaf}
    success: That's better than a ticket! He waves you on with both flippers.
    failure: You have to pay by combing his mustache. There's a sardine in it.
    helps: The ticket walrus flops up, and says that trouble needs a ticket.
    prize: a golden ticket
    good_for: sneaky
  - place: the water tower
    like: [water, tower, drink, tank]
    stage: 1
    sort: puzzle
    text: "{pal} stops for a drink, but nothing comes out of the pipe. It just says, quack. How do you unblock it?"
    look: Two orange feet are poking out of the end.
    tries: {bold: pull on the feet, clever: tempt it out with crumbs}
    success: Plop! Out comes a duck in a shower cap, and then the water.
    failure: The water comes out all at once, on you. So does a duck. {pal} gets what's left.
    prize: a coil of rope
    good_for: clever
  - place: the long tunnel
    like: [tunnel, dark, hole, under]
    stage: 2
    calm: true
    sort: obstacle
    text: "{pal} stops outside a tunnel, and whispers a secret. I don't like the dark. How do you help?"
    look: It's only a short way through. Some glowworms are dozing on the roof.
    tries: {kind: sing all the way through, clever: wake up the glowworms}
    success: With you to help, {pal} rolls right through. Toot, says the echo.
    failure: "{pal} goes through with both eyes shut, and comes out wearing a cobweb. So do you."
  - place: the big junction
    like: [signals, lights, crossing, junction, busy]
    stage: 2
    calm: true
    who: the tangled octopus
    text: An octopus works the signals here, and he has tied his arms in a knot. Every light is stuck on red. What's your idea?
    look: He tried to pull eight levers and eat a bun, all at once.
    tries: {kind: untie him gently, quick: pull the levers for him}
    success: Pop, pop, pop! Eight arms come loose, and they all shake your hand. Green light!
    failure: Wrong lever! You go through the train wash, with the windows open.
    helps: The octopus from the railway arrives, and does eight helpful things at once.
    prize: a silver whistle
    good_for: bold
  - place: the steep mountain
    like: [mountain, hill, up, high, steep]
    stage: 2
    sort: obstacle
    text: The track goes up, and up. Chuff. Chuff. Wheeze. {pal} is starting to slide backward! How do you reach the top?
    look: It's so steep that the goats are holding on to each other.
    tries: {bold: get out and push, kind: cheer as loudly as you can}
    success: Chuff, chuff, chuff! You're over the top, with a cloud on your funnel.
    failure: You slide all the way down, and a goat has to tow you up. She's very smug about it.
    sets: climbed the mountain
  - place: the downhill bends
    like: [down, bends, fast, wiggly]
    stage: 3
    when: climbed the mountain
    sort: danger
    text: What goes up a mountain must come down. Lean left! Lean right! The brake comes off in your hand! How do you slow down?
    gentle: Now you roll down the mountain, and it's a bit too quick for {pal}. How do you slow down?
    look: The trees are a green blur. There's a pile of big umbrellas in the luggage.
    tries: {clever: open all the umbrellas, bold: drag your boots on the ground}
    success: You slow down, and stop. A moment later, your hair catches up.
    failure: You go through a barn, and come out slower, with a hen on your lap.
  - place: the wobbly bridge
    like: [bridge, river, wobbly, over]
    stage: 3
    sort: danger
    text: Creak. The old bridge is swaying, and its bolts are popping out. Ping! Ping! You're only halfway. What do you do?
    gentle: The old bridge wobbles like jelly, and {pal} feels giddy. How do you get across?
    look: It's held together with string. The river below is full of ducks, looking up.
    callbacks:
      - {when: has a coil of rope, text: "This looks like a job for your coil of rope."}
    tries: {quick: go full steam ahead, clever: tie the bridge together}
    success: You're over! Behind you, the bridge has a little lie down.
    failure: The bridge sags into the river. {pal} paddles ashore, with a fish in the whistle.
  - place: the dusty canyon
    like: [desert, canyon, sand, rocks, dry]
    stage: 3
    who: the raccoon bandit
    text: Yee haw! A raccoon on an ostrich gallops up beside you. Stop the train, and hand over your sandwiches! What now?
    gentle: A hungry raccoon on an ostrich trots up, and won't stop asking for sandwiches. What now?
    look: He's pointing a banana at you. His tummy is rumbling louder than the train.
    tries: {kind: invite him to lunch, quick: race the ostrich, sneaky: give him a coal sandwich}
    success: The raccoon falls off in surprise. The ostrich eats his hat.
    failure: The raccoon grabs every sandwich, and gallops off. He does send back the crusts, with a thank-you note.
    helps: The raccoon bandit gallops in on his ostrich. This time he's on your side.
  - place: the one-track valley
    like: [valley, narrow, straight, track]
    stage: 3
    who: the grand green engine
    text: Honk! A huge green engine is coming the other way, on your track. I never go backward, he booms. How do you get past?
    gentle: A big green engine has stopped nose to nose with {pal}. He won't go backward. How do you get past?
    look: He's very shiny and very proud. The truth is, nobody ever taught him how.
    tries: {kind: teach him to back up, magic: leapfrog over him}
    success: He wobbles backward, and pretends that he was going there anyway.
    failure: He pushes you back to the last bend. You have to wait for all ninety of his cars.
    helps: The grand green engine steams up backward, just to show that he can, and helps.
