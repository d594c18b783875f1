# Model-written.
about: [mermaid, sea, ocean, under the sea, underwater, merman, fish, dolphin, shark, octopus, seahorse, whale, turtle, crab,
  jellyfish, starfish, submarine, beach, shell, narwhal]
plots:
  - title: The Pearl That Lit the Sea
    setting: sea
    pal: Marina
    hook: 'Marina the mermaid pops up in your bath. [quick] "The pearl that lights our city has rolled away! Come on!" [splash] You''re under the sea.'
    goal: bring back the glowing pearl
    beats:
      - place: the mermaid city
        what: your tail
        is: [moving]
        text: "[bubbles] You've grown a tail! But it keeps swimming you backward. How do you get it to behave?"
        look: It's green and shimmery, and it has ideas of its own.
        why: It's brand new, and nobody has told it which end is the front.
        tries: {kind: ask it nicely, silly: wiggle your bottom}
        outcomes:
          - {deeds: [ask, hug], success: ["Your tail blushes pink, and gives you a pat."], failure: ["Your tail pretends not to hear. It has no ears."]}
          - {deeds: [dance], success: ["You wiggle, it waggles, and you loop the loop."], failure: ["You spin like a whisk, and froth up the sea."]}
          - {deeds: [swim], success: ["[bubbles] You flick, and flip, and overtake a surprised tuna."], failure: ["[bubbles] You try harder, and go backward much faster."]}
        success: Swish, swish! You're off, after the pearl.
        failure: You set off backward. Marina steers.
      - place: the deep, deep trench
        foe: the anglerfish
        is: [holding, fierce, scared]
        voice: gruff
        text: A toothy anglerfish has the pearl. "My night light!" How do you get it back?
        gentle: The pearl is a little anglerfish's night light. How do you get it back?
        look: She's mostly teeth. Her own little lamp hangs down, all dark.
        why: Her own light has gone out. She's scared of the dark, and she lives in it.
        callbacks:
          - {when: has a glowing jelly bean, text: "Your glowing jelly bean would make a fine lamp."}
          - {when: friend the electric eel, text: "The eel crackles up. He's good at lights."}
        tries: {kind: mend her own light, sneaky: untie it from behind}
        outcomes:
          - {deeds: [fix, help], success: ['[sparkle] Her own lamp blinks on. "It only needed a twist!"'], failure: ["[beep] Now her lamp is a doorbell."]}
          - {deeds: [open, sneak, snatch], success: ["You pick at the knot, while she glares the other way."], failure: ["She turns round. You pretend to be seaweed."]}
          - {deeds: [give, swap, use], thing: [bright, shiny, jelly bean], success: ['She hangs up {the_thing}. "Ooh! It shows off my teeth."'], failure: ["She hangs up {the_thing} too. Now she's a chandelier."]}
          - {deeds: [ask, hug, befriend], success: ['Her teeth stop chattering. "The dark''s not so bad, with company."'], failure: ["She smiles. That's much worse."]}
        success: The warm pearl bobs into your arms.
        failure: She sneezes, and Marina catches the pearl!
        helps: The anglerfish swims up, and shines her light on things.
    clues:
      - The pearl has left a groove in the sand.
      - 'A flatfish groans. [gruff] "I was round this morning."'
      - Far below you, something is glowing.
    endings:
      - {when: friend the anglerfish, text: "The city shines again, and the anglerfish moves in next door to Marina. [bubbles] A big bubble carries you home. Your bath is still warm."}
    ending: "[sparkle] The pearl lights up every tower. A thousand mermaids slap their tails for you. [pop] Then you're back in the bath, with legs."
    bumpy_ending: The pearl has a chip in it, so now it throws spots everywhere. The mermaids have a disco. You get home very wrinkly.
    recap: you grew a tail, and helped Marina look for a glowing pearl
    cliffhanger: In the dark water below, something smiles, with a great many teeth.
  - title: The Shark's Wobbly Tooth
    setting: sea
    pal: Finley
    hook: '[bubbles] Finley the little shark gives you a bubble to breathe in. [squeaky] "My tooth hurts. Please come to the dentist with me!"'
    goal: get Finley to the dentist
    beats:
      - place: Finley's cave
        who: Finley
        is: [scared, stuck]
        voice: squeaky
        text: Nervous Finley is wedged under his bed. "Finley isn't home!" How do you get him out?
        look: Only his tail is showing, and it's trembling.
        why: He has three hundred teeth, and he's afraid that she'll count them all.
        tries: {kind: cuddle him, bold: pull his tail}
        outcomes:
          - {deeds: [hug, ask, soothe], success: ['A fin creeps out, and holds your hand. "Don''t let go."'], failure: ["He pulls you under the bed too. It's quite nice here."]}
          - {deeds: [pull], success: ["[pop] You tug, and he slides out like a wet sock."], failure: ["You tug, and get the bed, the rug and the lamp."]}
          - {deeds: [tickle], success: ["[bubbles] He giggles so many bubbles that the bed floats off."], failure: ["[crunch] He giggles, and bites the bed by mistake."]}
        success: Finley takes a big, brave gulp. Off you swim!
        failure: He wears the bed. Off you swim!
      - place: the dentist's reef
        foe: Doctor Shrimp
        is: [scared, locked]
        voice: quick
        text: '[crash] Doctor Shrimp slams her door. "Shark! We''re closed!" How do you get her to see Finley?'
        look: She's as small as your thumb. She's peeking through the keyhole, and shaking.
        why: She's exactly the size of a shark's snack.
        callbacks:
          - {when: dressed the crab, text: "The hermit crab calls out that Finley is gentle."}
          - {when: has a seaweed wig, text: "Your seaweed wig would make Finley a mermaid."}
        tries: {sneaky: disguise him, bold: open the door, kind: tell her how much it hurts}
        outcomes:
          - {deeds: [dress, trick], success: ['She peeps out. "What a big goldfish! Come in, dear."'], failure: ["It's perfect, until Finley smiles."]}
          - {deeds: [open, push, break], success: ["[creak] In you go. She's hiding in the rinsing cup."], failure: ["[crash] The door opens. Behind it is all her furniture."]}
          - {deeds: [ask, soothe, befriend], success: ['The keyhole sniffles. "A sore tooth? Oh, the poor lamb."'], failure: ['"Nobody here but us pebbles!"']}
        success: Out come very long tweezers. [pop] Goodbye, tooth!
        failure: Finley bumps into her sign. [pop] Goodbye, tooth!
        helps: Doctor Shrimp bustles up, and tells the trouble to open wide.
    clues:
      - Finley smiles at some sardines. They all faint.
      - 'Finley stops. [squeaky] "It''s better now. Ow! No, it isn''t."'
      - Here's a sign shaped like a toothbrush. Finley gulps.
    endings:
      - {when: friend Doctor Shrimp, text: "Doctor Shrimp gives Finley a sticker, and you get one too. Now he gives her a ride to work each day, in the gap."}
    ending: Finley puts the tooth under his pillow. [sparkle] Next morning there's a sand dollar, and a note from a very wet fairy.
    bumpy_ending: The toothache is gone, but now Finley whistles through the gap. [toot] All the fish can hear him coming, so they stay and play.
    recap: you went with Finley the shark to find the dentist
    cliffhanger: 'Finley stops swimming. [squeaky] "I think I''m going to sneeze."'
  - title: The Seahorse's Hundred Babies
    setting: sea
    pal: Papa Pip
    hook: '[bubbles] Papa Pip the seahorse is counting his hundred babies. [quick] "Ninety eight, ninety nine. Where''s Dot?" He lends you a mermaid tail, to look.'
    goal: find Dot, the baby seahorse
    beats:
      - place: the seagrass nursery
        who: the babies
        is: [bored]
        voice: squeaky
        text: The other ninety nine want to come. "Why not? Why?" How do you stop them?
        look: They're each the size of an eyelash, and they're all asking why.
        why: That's just what they keep saying.
        tries: {clever: play a game of statues, kind: sing them to sleep}
        outcomes:
          - {deeds: [playing, trick, freezing], success: ["Ninety nine babies freeze, with their cheeks puffed out."], failure: ['"We won! Again! Again!"']}
          - {deeds: [sing, soothe], success: ["Ninety nine tiny yawns make ninety nine tiny bubbles."], failure: ["[snore] It works beautifully, on Papa Pip."]}
          - {deeds: [ask], success: ['They think it over. "Oh. All right." Papa Pip nearly faints.'], failure: ['"Why? Why? Why? Why?"']}
          - {thing: [person], success: ["{the_thing} {thing:arrives/arrive} to babysit, with ninety nine snacks."], failure: ["They braid {the_thing} into ninety nine knots."]}
        success: They settle in the seagrass, and you slip away.
        failure: Their granny arrives with snacks, and you slip away.
      - place: the big blue
        foe: the snoozing whale
        is: [asleep, locked]
        voice: sleepy
        text: '[snore] Dot is inside a sleeping whale, sliding down his tongue. [squeaky] "Whee!" How do you get her out?'
        look: His mouth is shut like a garage. He has no idea that she's there.
        why: She swam in during a yawn.
        callbacks:
          - {when: friend the juggling octopus, text: "The octopus has brought eight arms for tickling."}
          - {when: has a conch shell, text: "Your conch shell could wake anybody."}
        tries: {silly: tickle his chin, clever: wake him up, bold: swim in after her}
        outcomes:
          - {deeds: [tickle], success: ["He chuckles, and boats wobble for miles."], failure: ["It's a big chin. You get lost on it."]}
          - {deeds: [wake, shout, ask], success: ['An eye opens, as big as a door. "Is something in my teeth?"'], failure: ['He mumbles. "More plankton, please, Mommy."']}
          - {deeds: [swim, sneak, open], success: ["You squeeze in, and have one quick go on the slide."], failure: ["You squeeze in, and the tongue rolls you up like a carpet."]}
        success: His mouth opens. Dot whizzes into your arms.
        failure: '[whoosh] Dot shoots out of his spout. [squeaky] "Again!"'
        helps: The sleepy whale glides up, and gives one enormous nudge.
    clues:
      - 'Here are some tiny bubbles. [quick] "That''s my Dot!"'
      - A starfish points the way, in five directions.
      - 'A tiny voice calls, far ahead. [squeaky] "Again, again!"'
    endings:
      - {when: friend the snoozing whale, text: "The whale gives you a ride home, and stays to be a playground. A hundred babies go down his tongue. Papa Pip naps."}
    ending: '[quick] "Ninety eight, ninety nine, one hundred!" Papa Pip hugs you with his tail. Dot is already asleep, curled around your finger.'
    bumpy_ending: 'Back home, Papa Pip counts again. A hundred and one? One of them is a shrimp. [quick] "Oh well. There''s plenty of room."'
    recap: you helped Papa Pip the seahorse look for baby Dot
    cliffhanger: The water grows dark. Something as big as a street is floating overhead.
  - title: The Otter's Seaweed Bed
    bedtime: true
    setting: sea
    pal: Ripple
    hook: '[waves] The sea is pink and warm. Ripple the mermaid points. [whisper] "A baby otter has drifted off in his sleep. Let''s float him home."'
    goal: float the baby otter home
    beats:
      - place: the sunset water
        who: the baby otter
        is: [asleep]
        text: He's asleep, with his paws over his eyes. How do you move him gently?
        look: He's as fluffy as a slipper, and he's holding his favorite pebble.
        why: He let go of his mother, to scratch his nose.
        tries: {kind: hold hands with him, clever: blow him along}
        outcomes:
          - {deeds: [hug, pull, lift], success: ["His small, damp paw curls around your finger."]}
          - {deeds: [blow, push], success: ["He glides like a furry boat, with whiskers for sails."]}
        success: He bobs along beside you, snoring tiny snores.
        failure: A slow wave comes, and carries you all along.
      - place: the kelp beds
        who: the baby otter
        is: [asleep]
        text: "[waves] Here's his mother, in the seaweed. How do you stop him drifting off again?"
        look: Long, soft ribbons of seaweed sway all around. The other otters are holding paws.
        why: The sea never quite keeps still, even at night.
        callbacks:
          - {when: has a conch shell, text: "Your conch shell whispers, hush, hush."}
        tries: {clever: wrap him in seaweed, kind: snuggle him in close}
        outcomes:
          - {deeds: [cover, tying, soothe], success: ["Round and round, and a bow on top. He's an otter parcel."]}
          - {deeds: [give, hug], success: ["Without waking, his mother finds his paw, and holds on."]}
        success: He nestles in, safe and snug.
        failure: His mother rolls over, and cuddles him close.
    clues:
      - Ripple hums. The bubbles rise, one by one.
      - The fish are tucking themselves into the sand.
      - "[waves] The waves lift you up, and let you down."
    ending: Ripple wraps a ribbon of seaweed around you, too. You lie back, and look at the stars. The sea rocks you gently. Good night.
    bumpy_ending: Everyone is home, and a little tangled. Ripple sings until the water is smooth, and you float off to sleep. Good night.
    recap: you and Ripple the mermaid floated a baby otter toward home
scenes:
  - place: the shell beds
    like: [shells, shell, sand, crab]
    stage: 1
    calm: true
    who: the hermit crab
    voice: squeaky
    ask: name
    text: '[bubbles] A hermit crab has outgrown his shell. "Don''t look!" What could he wear?'
    look: He's hiding behind a very small leaf. There's an old teapot nearby.
    why: He had a big lunch, and his shell went ping.
    outcomes:
      - {thing: [object, place], success: ["He backs into {the_thing}, and puts up curtains."]}
      - {thing: [alive], success: ["He wears {the_thing} as a hat. They both seem happy."]}
    success: '"You may look now!" He gives a twirl, sideways.'
    prize: a conch shell
    good_for: bold
    sets: dressed the crab
  - place: the seaweed forest
    like: [seaweed, green, forest, plants]
    stage: 1
    what: the seaweed
    is: [stuck]
    text: "[bubbles] Grabby seaweed rolls {pal} up like a sausage. How do you undo it?"
    look: It's long and slippery, and it looks ticklish.
    why: It only wants a hug, but it never knows when to stop.
    tries: {silly: tickle it, quick: pull the end}
    outcomes:
      - {deeds: [tickle], success: ["The seaweed giggles, and goes as limp as spaghetti."], failure: ["It tickles back. It has a hundred fingers."]}
      - {deeds: [pull, open], success: ["[whoosh] {pal} unrolls, like a yoyo."], failure: ["Wrong end! Now there are two sausages."]}
      - {deeds: [cut, eat], success: ["You give the seaweed a short, smart haircut."], failure: ["One bit comes off, and grabs your nose."]}
    success: Out pops {pal}! The seaweed acts innocent.
    failure: A turtle has the seaweed for lunch.
    prize: a seaweed wig
    good_for: sneaky
  - place: the fish school
    like: [school, fish, class, little]
    stage: 1
    calm: true
    who: the puffer teacher
    voice: grand
    ask: noise
    text: '[bell] A school of fish! "You''re late for bubble class." What''s your best bubble noise?'
    look: She gets rounder when she's cross. The class has never seen elbows.
    why: Bubbles are the only lesson. The books all went soggy.
    success: '[bubbles] "Beautiful! Have a gold starfish. You may leave early."'
  - place: the jellyfish garden
    like: [jellyfish, jelly, pink, glowing]
    stage: 2
    calm: true
    who: the jellyfish
    is: [asleep, many]
    voice: sleepy
    text: "[snore] Hundreds of tingly jellyfish are dozing, like pink lamps. How do you get through?"
    look: Their tops are soft and bouncy. They drift toward any music.
    why: They have no bones, so they can nap anywhere.
    tries: {sneaky: wriggle underneath, bold: bounce across their tops}
    outcomes:
      - {deeds: [sneak, swim], success: ["You make yourself as flat as a flatfish, and slide under."], failure: ["One ribbon brushes your nose. Now it glows pink."]}
      - {deeds: [jump], success: ["[boing] Each one lights up as you land, like a piano."], failure: ["[boing] You sink into one, and wear it as a skirt."]}
      - {deeds: [sing], success: ["They sway to your {doing}, and part like curtains."], failure: ["They all drift closer, to listen."]}
    success: You're through. A baby jellyfish mumbles. "Night night, Mommy."
    failure: They all roll over, and leave a gap.
    helps: The jellyfish drift up, and light the way.
    prize: a glowing jelly bean
    good_for: magic
  - place: the coral circus
    like: [coral, circus, octopus, colors]
    stage: 2
    calm: true
    who: the juggling octopus
    is: [holding]
    voice: grand
    text: '[drum] An octopus is juggling seven clams, and {pal}. "Behold!" How do you get your friend back?'
    look: He has eight arms, and a sequin on every sucker.
    why: He can't stop until somebody tells him that he's good.
    tries: {kind: tell him that he's wonderful, clever: toss him a sponge instead}
    outcomes:
      - {deeds: [ask, befriend], success: ["He's so thrilled that he bows, with all eight arms."], failure: ['"A volunteer!" Now he''s juggling you, too.']}
      - {deeds: [throw, give, swap, use], thing: [object], success: ['He catches {the_thing}. "Nine things! I only have eight arms!"'], failure: ["He juggles {the_thing} as well, with his nose."]}
      - {deeds: [tickle], success: ["Eight armpits! He ties himself in a bow."], failure: ["He has a spare arm, and tickles you back."]}
    success: It's raining clams, and you catch {pal}.
    failure: A clam nips him. Down drops {pal}!
    helps: The juggling octopus jets in, with three arms to spare.
  - place: the sunken ship
    like: [ship, wreck, boat, treasure]
    stage: 2
    who: the treasure chest
    voice: gruff
    ask: riddle
    text: '[creak] A treasure chest traps you. "Riddle first!" What has eight arms, and no hands?'
    gentle: A treasure chest has a riddle. "What has eight arms, and no hands?" What could it be?
    answer: an octopus
    look: It's full of golden spoons. The hinges are very rusty.
    why: It has had nobody to talk to for two hundred years.
    success: The lid lifts. "You were my best treasure."
    sets: opened the chest
  - place: the swordfish gate
    like: [gate, guard, swordfish, police]
    stage: 3
    when: opened the chest
    who: Sergeant Swordfish
    is: [guard, grumpy]
    voice: gruff
    text: '[toot] "Stop, thief!" Sergeant Swordfish spots a golden spoon behind your ear. What do you do?'
    look: He has a badge, and a very pointy nose. It keeps getting stuck in things.
    why: It's the first crime that he has ever had, and he's very excited.
    tries: {kind: give it back, quick: swim for it}
    outcomes:
      - {deeds: [give, ask], success: ['He balances the spoon on his nose. "Case closed!"'], failure: ["You bow politely, and six more spoons fall out of your hair."]}
      - {deeds: [swim, run, hide], success: ["[boing] He zooms after you, and sticks in the gatepost. Twang!"], failure: ["He hooks you by the collar, like a coat."]}
      - {deeds: [fight], success: ["[crash] Spoon against nose! Clink, clank, and the spoon wins."], failure: ["He writes down your {doing}, and asks how to spell it."]}
    success: '"Move along, then!" The gate swings open.'
    failure: His notebook goes soggy. You're free to go!
    helps: Sergeant Swordfish swims up, and points out what to do.
  - place: the eel's cave
    like: [cave, dark, eel, sparks]
    stage: 3
    who: the electric eel
    is: [guard, sad]
    voice: robot
    text: '[buzz] An electric eel blocks the way. "Nobody ever hugs me!" What do you do?'
    gentle: A tingly eel flickers sadly. Nobody ever hugs him. What do you do?
    look: He blinks like party lights. There's an old rubber boot on the sand.
    why: He tingles, so everybody only waves.
    tries: {kind: hug him with rubber gloves, quick: dash by between sparks}
    outcomes:
      - {deeds: [hug], success: ['He glows pink, from end to end. "So that''s a hug!"'], failure: ["[buzz] Your hair sticks out like a sea urchin."]}
      - {deeds: [run, swim, sneak], success: ["[whoosh] On, off, on, off, go!"], failure: ["[buzz] On, off, on, oops. Your nose lights up."]}
      - {deeds: [ask, befriend], success: ['His sparks make a little heart. "A friend?"'], failure: ["[buzz] He shakes your hand. Your teeth play a tune."]}
    success: Click! He switches himself off, and you swim by.
    failure: "[pop] He blows a fuse, and you slip by."
    helps: The electric eel crackles up, and lights everything for you.
  - place: the rushing current
    like: [current, fast, rushing, waves]
    stage: 3
    what: the current
    is: [moving]
    text: "[whoosh] A current tumbles you like laundry. It's going the wrong way! How do you get out?"
    gentle: A warm current is carrying you gently the wrong way. How do you get out?
    look: Some old turtles are riding it, reading newspapers.
    why: It's the turtles' way to work.
    callbacks:
      - {when: friend the juggling octopus, text: "The octopus stretches out an arm to you."}
    tries: {bold: swim as hard as you can, kind: ask a turtle for a lift}
    outcomes:
      - {deeds: [swim], success: ["[bubbles] You swim so hard that the current says, after you."], failure: ["[bubbles] You swim like mad, and stay exactly where you are."]}
      - {thing: [turtle, dolphin, whale, shark], success: ["{the_thing} {thing:pulls/pull} over, like a taxi. Hop on!"], failure: ["{the_thing} {thing:tumbles/tumble} past, upside down, waving."]}
      - {deeds: [grabbing, pull], success: ["You hang on to a rock, and flap like a flag."], failure: ["You hang on to a rock. It's a crab, going your way."]}
    success: Out you pop. The current keeps one sock.
    failure: It drops you on a sponge, very clean.
  - place: the fishing grounds
    like: [net, boat, fishing, top]
    stage: 3
    who: the sardines
    voice: squeaky
    ask: chant
    text: "[splash] A net scoops up {pal}, and fifty sardines! Can you shout, swim down, swim down?"
    gentle: "{pal} and fifty sardines are in a net. Can you shout, swim down, swim down?"
    look: There's one big knot at the bottom. The sardines are all swimming different ways.
    why: Sardines never know which way to go, until somebody tells them.
    success: "[pop] The net bursts! Out comes {pal}, sardine shaped."
