# Model-written.
about: [digger, truck, fire engine, fire truck, firefighter, fireman, excavator, bulldozer, crane, dump truck, tractor, ambulance,
  police, police car, helicopter, rescue, car, race car, monster truck, garbage truck, builder, vehicle, airplane]
plots:
  - title: The Town Swimming Pool
    pal: Nudge
    hook: '[engine] It''s the hottest day ever, and the town has no pool. Nudge the little digger revs. [squeaky] "Let''s dig one! You drive!"'
    goal: dig the town a swimming pool
    beats:
      - place: the digger yard
        who: the big truck
        is: [asleep, heavy]
        voice: sleepy
        text: "[snore] A big truck is asleep across the gate. How do you get Nudge out?"
        look: She has eighteen wheels, and they're all snoring.
        why: She drove all night, with a load of pajamas.
        tries: {bold: honk the horn, clever: dig underneath her}
        outcomes:
          - {deeds: [shout, wake], success: ['[honk] Her headlights pop open. "Is it Tuesday?"'], failure: ['[honk] She mumbles. "Five more miles, Mommy."']}
          - {deeds: [dig], success: ["[engine] Scoop, scoop! Nudge's bucket tickles her tummy."], failure: ["[engine] You dig down, along, and up. You're back where you started."]}
          - {deeds: [push, lift, pull], success: ["[engine] Nudge heaves, and she rolls over, with her wheels in the air."], failure: ["[engine] Nudge heaves. She cuddles him like a teddy."]}
        success: All clear! Out you chug, toward the park.
        failure: She sleepwalks away. Out you chug!
      - place: the town park
        foe: the mole in charge
        is: [grumpy, hot]
        voice: squeaky
        text: '[engine] Nudge digs. A mole fills it back in. "That''s my ceiling!" What do you do?'
        look: She has a tiny shovel, and she's very hot and bothered.
        why: Her bedroom is right underneath, and she has only just dusted.
        callbacks:
          - {when: has a traffic cone, text: "Your traffic cone would make her a roof."}
          - {when: helped the mixer, text: "The cement mixer rumbles up, ready to help."}
        tries: {kind: build her a new house, quick: dig faster than she can, clever: invite her to swim}
        outcomes:
          - {deeds: [build], success: ['She inspects your work. "Ooh! Room for a worm cupboard!"'], failure: ['She inspects your work. "Too clean!"']}
          - {deeds: [dig], success: ["[engine] You scoop so fast that her shovel starts to steam."], failure: ["You dig, she fills. Now it's a hill."]}
          - {deeds: [befriend, ask], success: ['She mops her nose. "Well, I do have a tiny swimsuit."'], failure: ["She can't hear. She has soil in both ears."]}
        success: One more scoop. [splash] Water!
        failure: The mole's shovel hits a pipe. [splash] The pool fills itself!
        helps: The mole pops up with her tiny shovel, and digs in.
    clues:
      - It's so hot that a hen lays boiled eggs.
      - A line of children follows you, in their swimsuits.
      - '[engine] Nudge is practicing. [squeaky] "Scoop, lift, and dump!"'
    endings:
      - {when: friend the mole in charge, text: "The pool is open, and the mole is the lifeguard, with a tiny whistle. Nudge lifts you high, for the very first jump. [splash]"}
    ending: The whole town comes to swim. Nudge holds out his arm for a diving board, and you go first. One, two, three! [splash]
    bumpy_ending: The pool is a funny shape, and mostly mud. Everybody says that mud is even cooler. Three pigs buy season tickets.
    recap: you drove Nudge the digger, to dig the town a pool
    cliffhanger: Under Nudge's tracks, the ground begins to wriggle.
  - title: The Bakery Emergency
    pal: Ruby
    hook: '[bell] Emergency! The baker''s dough is swallowing the street. Ruby the fire engine flashes her lights. [quick] "I need a driver! Nee naw!"'
    goal: stop the giant dough
    beats:
      - place: the fire station
        who: the fire chief
        is: [stuck]
        voice: gruff
        text: Below you, the chief is stuck to the pole. "Honey sandwich." How do you get down?
        look: He has honey on both hands, both knees, and his mustache.
        why: He was eating a honey sandwich on the way down.
        tries: {clever: pour soap down the pole, bold: jump right past him}
        outcomes:
          - {deeds: [pour, wash, use], thing: [cleans, slippery, wet], success: ["[squeak] With {the_thing}, he starts to slip. Squeak, squeak, whee!"], failure: ["[bubbles] Now he's sticky and wet."]}
          - {deeds: [jump], success: ["[boing] You drop past him, and borrow his helmet on the way."], failure: ["[splat] You jump, and stick to his back, like a backpack."]}
          - {deeds: [push, pull, slide], success: ["[squeak] You both go down, with one long, sticky squeak."], failure: ["You end up sitting on his helmet."]}
        success: You land in Ruby's seat. Nee naw!
        failure: A passing bear licks him loose. Nee naw!
        helps: The fire chief runs up, and sticks to the trouble.
      - place: the bakery
        foe: the giant dough
        is: [moving, heap]
        voice: sleepy
        text: '[bubbles] The baker rides a growing hill of dough. "Bigger! Bigger!" How do you stop it?'
        gentle: The dough puffs up, with the baker on top. How do you get him down?
        look: It has two raisins for eyes, and a mailbox stuck in its side.
        why: The baker used too much yeast. All it wants is to be bread.
        callbacks:
          - {when: has a long ladder, text: "Your long ladder would reach the top."}
          - {when: helped the helicopter, text: "The little helicopter hovers over the baker."}
        tries: {bold: poke it, clever: squirt it with the hose, kind: bake it}
        outcomes:
          - {deeds: [fight, break, cut], success: ["[pop] Your {doing} lets out a long, warm burp."], failure: ["[splat] You go in up to the shoulder, and find a bicycle."]}
          - {deeds: [pour], success: ['[splash] It shivers all over. "Ooh! Chilly!"'], failure: ['[splash] It drinks every drop. "Bigger!"']}
          - {deeds: [cook], success: ['It turns golden, and sighs. "Bread at last!"'], failure: ["You manage one corner. It wears the bun as a nose."]}
          - {deeds: [eat], success: ["You munch, and the whole street joins in."], failure: ["You take a bite. Now your cheeks are rising."]}
        success: The dough sinks down, and the baker steps off.
        failure: It swallows Ruby's siren, hiccups, and bursts into rolls.
        helps: The friendly dough rolls up, and rises to the job.
    clues:
      - '[beep] The radio crackles. [robot] "It''s eating the library!"'
      - The whole road smells like warm toast.
      - Something pale and puffy is rising over the rooftops.
    endings:
      - {when: friend the giant dough, text: "The dough becomes the biggest, happiest loaf in the world. The baker cuts a door in it, and Ruby has a new fire station."}
    ending: The street is saved, and there are warm rolls for everyone. You get a shiny helmet, and work the siren all the way home.
    bumpy_ending: The street is safe, but Ruby is covered in dough, and the sun is baking it. You drive home in a giant bun.
    recap: you drove Ruby the fire engine to a dough emergency
    cliffhanger: 'The radio crackles. [robot] "Look out, it''s behind you! Glub."'
  - title: The Elephant in the Ditch
    pal: Hooky
    hook: '[bell] A circus elephant is stuck in a ditch! The big trucks are all busy. Hooky, the smallest tow truck, gulps. [squeaky] "That leaves us!"'
    goal: pull the elephant out of the ditch
    beats:
      - place: the garage
        what: the flat tire
        is: [broken]
        text: "[pop] Oh no! Hooky has a flat tire, and the pump is missing. How do you fix it?"
        look: It's as flat as a pancake. There's a tuba in the lost and found.
        why: He parked on a pine cone.
        tries: {bold: blow it up yourself, clever: patch it with bubblegum}
        outcomes:
          - {deeds: [blow], success: ["[wind] You puff until your ears go pink."], failure: ["[wind] The tire blows back, and you puff up instead."]}
          - {deeds: [fix, use], thing: [sticky], success: ["[splat] You squish {the_thing} right onto the hole."], failure: ["[splat] Now you're stuck to the tire. Please don't drive yet!"]}
          - {deeds: [swap, use, fix], thing: [round], success: ["On {thing:goes/go} {the_thing}. Hooky has never looked so fancy."], failure: ["{the_thing} {thing:rolls/roll} off without you."]}
        success: Hooky does a happy skid. Off you roll!
        failure: Hooky goes anyway, on three wheels. Bump, bump, bump!
      - place: the deep ditch
        foe: Tiny the elephant
        is: [stuck, heavy, grumpy]
        voice: grand
        text: '[toot] Here''s Tiny the elephant, wedged in the ditch. "Hmph!" How do you get her out?'
        look: She's ten times Hooky's size, and she's still wearing her roller skates.
        why: She was skating backward, and showing off. She feels very silly.
        callbacks:
          - {when: friend the monster truck, text: "The monster truck roars up, and hooks on."}
          - {when: has a bag of peanuts, text: "Her trunk has found your bag of peanuts."}
        tries: {bold: pull with full power, kind: tell her that everyone falls over, sneaky: scare her with a squeak}
        outcomes:
          - {deeds: [pull, lift, push], success: ["[engine] You heave, and Hooky heaves, until his headlights cross."], failure: ["[splat] You heave. Now there are three of you in the ditch."]}
          - {deeds: [ask, hug, soothe], success: ['She blows her trunk on a tent. "Then I''ll try again."'], failure: ["[splash] She sniffles, and it's like a car wash."]}
          - {deeds: [scare], success: ['"Eek!" She jumps as high as a house.'], failure: ['"Eek!" She hides deeper in the ditch.']}
          - {thing: [mouse], success: ['She spots {the_thing}. "Eek!" You never saw an elephant jump so high.'], failure: ["She pats {the_thing}. That's just a story about elephants."]}
        success: Squelch! One elephant, out, and right way up.
        failure: She smells ice cream, and climbs out herself.
        helps: Tiny the elephant skates up, and lends you her trunk.
    clues:
      - A big truck laughs. Hooky sits up taller.
      - Two skate tracks wobble downhill, very far apart.
      - "[toot] Far ahead, a gray trunk is waving."
    endings:
      - {when: friend Tiny the elephant, text: "Tiny gives you the best seats at the circus. For her last trick, she lifts Hooky over her head. The tallest truck in town!"}
    ending: You tow Tiny through town on her skates. All the big trucks stare, and then they honk for Hooky. [honk]
    bumpy_ending: Everybody is brown with mud, so Tiny washes you down with her trunk. [splash] Hooky's hook is straight now, but he's very proud.
    recap: you and Hooky the tow truck went to rescue an elephant
    cliffhanger: 'Hooky''s engine coughs. [squeaky] "Oh dear. I forgot to have breakfast."'
  - title: Engines Off
    bedtime: true
    pal: Dumpling
    hook: 'The work is done. Dumpling the dump truck has one last load. [sleepy] "It''s pillows, for all the tired trucks. Climb in."'
    goal: take the pillows to the tired trucks
    beats:
      - place: the pillow depot
        what: the beeper
        text: "[beep] Dumpling beeps, backing up past the sleeping baby cars. How do you keep her quiet?"
        look: The beeper is small and round. There are a great many pillows.
        why: She beeps to say, excuse me. She's very polite.
        tries: {clever: cover it with a pillow, kind: teach her to whisper}
        outcomes:
          - {thing: [soft], success: ["Under {the_thing}, the beep becomes a tiny, sleepy boop."]}
          - {deeds: [ask, whisper, soothe], success: ['Dumpling has a try. [whisper] "Beep. Beep. Like that?"']}
        success: Out you creep, and the baby cars sleep on.
        failure: One baby car blinks, and dozes off again.
      - place: the big warm garage
        who: the tall crane
        is: [sleepy, high]
        voice: sleepy
        text: "[creak] The crane is too tired to bend to his pillow. How do you help?"
        look: His hook is swinging slowly. His head is up beside the moon.
        why: He has been lifting pianos all day.
        callbacks:
          - {when: has a long ladder, text: "Your long ladder is leaning close by."}
        tries: {clever: climb up with a pillow, kind: sing him down}
        outcomes:
          - {deeds: [climb, fly, lift], success: ["Up you go, past the moths, to his big, sleepy ear."]}
          - {deeds: [sing, soothe], success: ["With your {doing}, his long neck droops, lower and lower."]}
          - {deeds: [throw], success: ["Up it sails, slow and soft, past the moon."]}
        success: His head sinks onto the pillow. "Ah. Thank you."
        failure: He nods, and folds himself onto the pillow.
        helps: The tall crane swings round, and lifts whatever needs lifting.
    clues:
      - Even the traffic lights are blinking slowly.
      - Dumpling's engine purrs. The seat is warm.
      - One feather floats out of the back, and away.
    ending: There's one pillow left, and it's yours. Lights off. Engines off. The garage ticks softly as it cools. Good night.
    bumpy_ending: There are feathers everywhere, like warm snow. You curl up in Dumpling's cab. No more work until morning. Good night.
    recap: you and Dumpling the dump truck took pillows to the tired trucks
scenes:
  - place: the roadworks
    like: [road, cones, works, orange]
    stage: 1
    calm: true
    who: the baby cones
    voice: squeaky
    ask: count
    text: "[squeak] Five baby traffic cones are toddling all over the road. Can you count them?"
    look: They're small and orange. One is trying to be a hat.
    why: Their mother is busy, standing beside a hole.
    success: They line up. One hops aboard. "Me too!"
    prize: a traffic cone
    good_for: silly
  - place: the building site
    like: [building, cement, mixer, bricks]
    stage: 1
    calm: true
    who: the cement mixer
    voice: sleepy
    ask: name
    text: '[engine] A cement mixer blocks the road, sighing. "Cement, cement, always cement." What could she mix instead?'
    look: Her big tummy goes round and round. Slop, slop.
    why: She has mixed the same gray stuff for eleven years.
    outcomes:
      - {thing: [food], success: ["In {thing:goes/go} {the_thing}. Slop, slop! It's the world's biggest milkshake."]}
      - {thing: [object], success: ["In {thing:goes/go} {the_thing}. Rattle, clonk! It tickles her tummy."]}
      - {thing: [alive], success: ["She gives {the_thing} a slow ride round. Whee!"]}
    success: '"Much better!" She trundles out of your way.'
    sets: helped the mixer
  - place: the town clock
    like: [clock, street, shops, tower]
    stage: 1
    who: the window cleaner
    is: [high, stuck]
    voice: quick
    text: '[bell] A window cleaner dangles from the clock, by his suspenders. "Help!" What do you do?'
    look: He's on the big hand. At half past, he'll slide off.
    why: He was washing the twelve, and lost track of time.
    tries: {bold: climb up to him, clever: pile up some mattresses}
    outcomes:
      - {deeds: [climb, fly], success: ["Up you go. He gives your nose a quick polish."], failure: ["Up you go. Now you're dangling from the little hand."]}
      - {thing: [soft, bouncy], success: ["[boing] He drops onto {the_thing}, and washes a window with every bounce."], failure: ["[splash] His bucket lands on {the_thing}. He doesn't."]}
      - {thing: [ladder, crane, rope], success: ["Up {thing:goes/go} {the_thing}, right to his boots."], failure: ["He gives {the_thing} a good wash, and hands {thing:it/them} back."]}
    success: Twang! He's down, and his pants are nearly up.
    failure: His suspenders stretch, and lower him gently.
    helps: The window cleaner runs up, and makes everything much clearer.
    prize: a long ladder
    good_for: bold
  - place: the muddy track
    like: [mud, muddy, track, puddle]
    stage: 2
    what: the mud
    is: [stuck]
    text: "[splat] The road turns to mud, and {pal} sinks up to the doors. How do you get going?"
    look: It's like chocolate pudding. There's a pile of planks by the fence.
    why: Some pigs have been watering it.
    tries: {clever: use some planks, bold: get out and shove}
    outcomes:
      - {thing: [plank, wood, log, ramp], success: ["[engine] {pal} tiptoes up {the_thing}, one wheel at a time."], failure: ["[bubbles] The mud swallows {the_thing}, and burps."]}
      - {deeds: [push, pull], success: ["[engine] You heave, and the mud makes a very rude noise."], failure: ["[splat] The wheels spin. Now you're brown, with two eyes."]}
      - {deeds: [dig], success: ["You dig, and find three boots and a surprised pig."], failure: ["[splat] You dig. Underneath the mud, there's mud."]}
    success: "[pop] Out pops {pal}! The mud keeps one hubcap."
    failure: The mud hiccups, and spits you both out.
    sets: got muddy
  - place: the airfield
    like: [airport, helicopter, planes, sky]
    stage: 2
    calm: true
    who: the little helicopter
    voice: squeaky
    ask: noise
    text: A little helicopter has forgotten how to start. What noise does a helicopter make?
    look: She's red and round. The highest she has ever been is on a speed bump.
    why: It's her first day, and she's nervous.
    success: '[whoosh] "That''s it! I''m a bird!" You drive underneath.'
    sets: helped the helicopter
  - place: the traffic jam
    like: [traffic, jam, cars, busy]
    stage: 2
    calm: true
    what: the jam
    is: [stuck, dirty]
    text: "[honk] A traffic jam. It's strawberry! Every car is stuck. What do you do?"
    look: The drivers are licking their wheels. A bread van is stuck at the back.
    why: The jam truck forgot to put its lid on.
    tries: {clever: mop it up with bread, bold: scoop it all aside}
    outcomes:
      - {thing: [bread, toast], success: ["You make a jam sandwich, half a mile long."], failure: ["[splat] You drop {the_thing}, jam side down."]}
      - {deeds: [dig, push, wash], success: ["You make a big pink hill. Six bees arrive, carrying spoons."], failure: ["[splat] Now the jam is mostly on you."]}
      - {deeds: [eat, licking], success: ["You slurp one whole lane clean."], failure: ["You slurp. It's strawberry and tire flavor."]}
    success: "[pop] The cars come unstuck, and off you all go."
    failure: A million ants arrive, and carry the jam away.
    prize: a bag of peanuts
    good_for: kind
  - place: the car wash
    like: [wash, soap, bubbles, clean]
    stage: 3
    when: got muddy
    who: the fussy car wash
    is: [holding]
    voice: robot
    text: '[bubbles] A car wash''s brushes grab {pal}. "Must scrub forever!" How do you get away?'
    gentle: A car wash wants to bathe {pal} all day. How do you get away?
    look: It has six brushes, and they're all quivering.
    why: It hasn't had a dirty customer all week.
    tries: {sneaky: trick it, quick: drive out fast}
    outcomes:
      - {deeds: [trick], success: ['It swivels round. "More mud? Where? Where?"'], failure: ['"Fibs detected. Washing behind ears."']}
      - {deeds: [ride, run], success: ["[whoosh] You shoot forward, like a bar of soap."], failure: ["[squeak] It's so soapy that you go nowhere, very fast."]}
      - {deeds: [wash, pour, tickle], success: ['Nobody has ever done that back. "Hee. Hee. Hee."'], failure: ['"You missed a bit."']}
    success: The brushes let go, and out you roll, gleaming.
    failure: It hiccups. You float out in a bubble.
    helps: The car wash sends a blast of bubbles, right on target.
  - place: the rocky pass
    like: [rocks, mountain, boulder, quarry]
    stage: 3
    what: the rocks
    is: [heap, heavy]
    text: "[crash] Rocks tumble down, in front of a school bus. How do you clear the way?"
    gentle: A school bus is waiting behind some rocks. How do you move them?
    look: The children are waving. The biggest rock is as round as a potato.
    why: A mountain goat was doing star jumps.
    callbacks:
      - {when: helped the helicopter, text: "The little helicopter is here, with her rope."}
    tries: {bold: push them away, clever: build a ramp}
    outcomes:
      - {deeds: [push, lift, dig, pull], success: ["[engine] You and {pal} shift them like peas on a plate."], failure: ["[engine] You shift one. Its big sister rolls down instead."]}
      - {deeds: [build], success: ["[knock] You build it so well that the bus does a wheelie."], failure: ["[crash] You build it beautifully, facing the wrong way."]}
      - {deeds: [break, fight], success: ["[crash] Now they're gravel. You've made a driveway!"], failure: ["Clang! You wobble all over, like a gong."]}
    success: The bus gets through, with thirty children cheering. [honk]
    failure: Thirty children sneeze, and the rocks roll off.
  - place: the dirt track
    like: [race, jumps, dirt, monster]
    stage: 3
    who: the monster truck
    is: [guard, fierce]
    voice: gruff
    text: '[engine] A monster truck blocks the way. "No little trucks!" How do you get past?'
    gentle: A monster truck is showing off in the middle of the road. How do you get past?
    look: There's lots of room underneath him. He has a teddy on his dashboard.
    why: He's afraid of treading on one.
    tries: {sneaky: drive right under him, quick: race him, kind: tell him that he's splendid}
    outcomes:
      - {deeds: [ride, sneak], success: ['[engine] You scoot under his tummy. "Hee, hee! That tickles!"'], failure: ["[splat] You get halfway, and he drips oil on your hat."]}
      - {deeds: [run], success: ["[whoosh] You're gone before his wheels have turned once."], failure: ["[splat] He roars off, and you get a ton of dirt."]}
      - {deeds: [ask, befriend], success: ['He blushes to his bumpers. "Want to meet my teddy?"'], failure: ['"What? Speak up! I''m very loud!"']}
    success: You're past! He does a wheelie, to wave goodbye.
    failure: He shows off, and bounces into a pond.
    helps: The monster truck bounces in, and squashes the trouble flat.
  - place: the lifting bridge
    like: [bridge, river, boat, up]
    stage: 3
    who: the rubber duck
    ask: noise
    text: "[bell] The bridge is up, for one napping rubber duck. How loud can you honk?"
    gentle: The bridge is up, for one slow rubber duck. Can you give him a little beep?
    look: The bridge is as high as a church. The duck is as big as an egg.
    why: Boats go first, and he says that he's a boat.
    success: "[squeak] The duck zooms off, and down comes the bridge."
