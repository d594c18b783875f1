about: [superhero, superheroes, hero, super hero, superpower, super power, cape, villain, supervillain, baddie, bad guy, mask, ninja, spy,
  flying, city, robber]
plots:
  - title: Doctor Broccoli's Ray
    pal: Wonder Hamster
    hook: '[whoosh] Wonder Hamster lands on your pillow, with a cape just your size. [squeaky] "The city''s ice cream has turned into broccoli! We need a superhero!"'
    goal: save the city's ice cream
    beats:
      - place: the secret hideout
        who: your new cape
        is: [scared, stuck]
        text: Your new cape is clinging to the doorknob. How do you get it going?
        look: It's red and shiny, with a small gravy stain.
        why: Until yesterday, it was a tablecloth.
        tries: {bold: shout up up and away, kind: tell it that you believe in it}
        outcomes:
          - {deeds: [shout], success: ["The cape snaps to attention, and salutes with one corner."], failure: ["The cape jumps, and hides down your trousers."]}
          - {deeds: [ask, befriend, hug], success: ["The cape blows its nose on itself, and feels much braver."], failure: ["The cape hugs you back, right over your face."]}
          - {deeds: [pull], success: ["[boing] You stretch it like a catapult, with you in the middle."], failure: ["[crash] You pull. Now you have a cape with a door on it."]}
          - {deeds: [jump, fly, run], success: ["You leap, and the cape is too surprised to stay behind."], failure: ["You fly about as high as a cat. It's a start."]}
        success: "[whoosh] The cape billows out. You're flying! Mind the lamp!"
        failure: "[whoosh] It chases a moth outside, with you attached."
      - place: the green tower
        foe: Doctor Broccoli
        is: [fierce, sad]
        voice: grand
        text: '[buzz] Doctor Broccoli aims his ray at the last ice cream. "Vegetables!" How do you stop him?'
        look: He has curly green hair. His ray has a very long cord, and a plug.
        why: Nobody has ever picked him for dessert.
        callbacks:
          - {when: has a shiny shield, text: "Your shiny shield could bounce that ray right back."}
          - {when: friend the Tickler, text: "The Tickler creeps up behind him, wiggling her fingers."}
        tries: {kind: tell him that he's lovely, quick: pull out the plug, bold: smash the ray}
        outcomes:
          - {deeds: [ask, befriend, hug], success: ['He goes pink, which is hard for broccoli. "You like me?"'], failure: ["He's so flustered that he zaps your boots. They're sprouts."]}
          - {deeds: [pull, open], success: ["[pop] One super tug, and all his little lights go out."], failure: ["Wrong plug! That one was his toaster."]}
          - {deeds: [break, fight], success: ["[crash] Kapow! His ray curls up like a pig's tail."], failure: ["[buzz] Zap! You're attacking him with two leeks."]}
          - {deeds: [eat], success: ['[crunch] You nibble his hair. He sobs with joy. "Somebody ate their greens!"'], failure: ['[crunch] You nibble his hair. "Ha! Now you''re healthier!"']}
          - {thing: [shield, mirror], success: ["[buzz] The zap bounces off {the_thing}, and turns his trousers to lettuce."], failure: ["[buzz] Zap! Now {the_thing} {thing:is/are} a cabbage."]}
        success: "[pop] The ray coughs one sprout. Ice cream's back!"
        failure: He trips over the plug. Ice cream's back!
        helps: Doctor Broccoli turns up, with something crunchy for strength.
    clues:
      - A boy is staring sadly at a green, bushy cone.
      - Wonder Hamster sniffs. [squeaky] "Boiled vegetables! We're getting close."
      - There's a tall green tower ahead, with a bushy top.
    endings:
      - {when: friend Doctor Broccoli, text: "The city throws a party, with broccoli first and ice cream after. Doctor Broccoli has never been so happy. He has three scoops."}
    ending: "[bell] The mayor gives you an ice cream so tall that you fly up to lick it. Wonder Hamster stores his in his cheeks."
    bumpy_ending: The ice cream is still a little green. It counts as a vegetable now, so everyone has seconds.
    recap: you and Wonder Hamster flew off to save the city's ice cream
    cliffhanger: A green beam sweeps across the sky, straight toward the candy store.
  - title: The Very Big Baby
    pal: Captain Oops
    hook: '[crash] Captain Oops flies into your wall. [quick] "Oops! I dropped my growing gadget in a stroller. Now the baby''s as tall as a skyscraper!"'
    goal: shrink the giant baby
    beats:
      - place: the town square
        what: the giant rattle
        is: [moving, heavy]
        text: "[thunder] Her bus sized rattle is rolling at the flower shop! How do you stop it?"
        gentle: The baby's giant rattle is rolling slowly down the street. How do you stop it?
        look: It's pink and dribbly. Captain Oops is running the wrong way.
        why: She wants to see if somebody will pick it up.
        tries: {bold: catch it, quick: lift it over the shop, magic: freeze it}
        outcomes:
          - {deeds: [trap, push, grabbing], success: ["You use one super finger, and yawn with the other hand."], failure: ["It rolls over you. You're a bit flat, but you pop back."]}
          - {deeds: [lift, throw], success: ["[whoosh] Up it goes! You give it a little shake, just for fun."], failure: ["[splat] It's too dribbly to hold. Now so are you."]}
          - {deeds: [freezing, enchant], success: ["[sparkle] Zap! It goes slower, and slower, and tinkles."], failure: ["Zap! You get Captain Oops. He was in the way."]}
        success: Saved! The tulips faint. Now, after that baby!
        failure: It sticks in the fountain. After that baby!
      - place: the tallest skyscraper
        foe: the giant baby
        is: [holding, sleepy, hungry]
        voice: squeaky
        text: '[crunch] The giant baby chews a skyscraper, clutching the gadget. "Goo!" How do you get it?'
        look: She has one tooth, the size of a door.
        why: She's teething, and she's very, very tired.
        callbacks:
          - {when: friend the mayor's cat, text: "The mayor's cat strolls by, and the baby stares."}
          - {when: has a super bouncy ball, text: "Her eyes follow your super bouncy ball."}
        tries: {silly: make a funny face, kind: sing her a lullaby, clever: swap it for a teddy}
        outcomes:
          - {deeds: [joke, tickle, playing, dance], success: ["She laughs so loudly that all the car alarms join in."], failure: ['She dribbles on you, about a bathful. "Again!"']}
          - {deeds: [sing, soothe], success: ["She yawns, and three pigeons fly in and out."], failure: ["[snore] It works beautifully, on Captain Oops."]}
          - {deeds: [swap, give, feed, use], thing: [toy, food, drink, baby bottle, pacifier], success: ['She reaches for {the_thing}, with both hands. "Mine!"'], failure: ["She drops {the_thing}, to see if you'll pick {thing:it/them} up."]}
          - {deeds: [pull, snatch], success: ["You uncurl one giant finger at a time. They're very sticky."], failure: ["She waves bye bye, with you hanging on."]}
        success: "[pop] The gadget drops. Zip! She's tiny, and dribbling."
        failure: "[pop] Her thumb squeezes the button. Zip! She's tiny again."
        helps: The baby crawls up, and yells until the trouble covers its ears.
    clues:
      - Here's a baby's bootie, with a car parked in it.
      - The street is flooded. Captain Oops slips. [quick] "Oops! Dribble!"
      - All the windows rattle. [gruff] "Goo! Goo, goo!"
    endings:
      - {when: friend the giant baby, text: "[whoosh] The baby won't let go of your cape, so you fly her home in it. Her first word is going to be {hero}."}
    ending: You pop the baby back in her stroller, just as her dad looks up from his newspaper. [sleepy] "She's been so quiet today."
    bumpy_ending: The baby is small again, but her diaper isn't. Captain Oops says that he'll deal with it. He's the real hero today.
    recap: you and Captain Oops chased a baby as tall as a skyscraper
    cliffhanger: The giant baby's lip begins to wobble.
  - title: The Playground Thief
    pal: Zoom Granny
    hook: '[whoosh] Zoom Granny screeches up in her rocket slippers. [quick] "Mask on, dear! Somebody has stolen the swings, the slide, and the sandbox!"'
    goal: bring back the playground
    beats:
      - place: the empty park
        what: the clue
        is: [lost]
        voice: quick
        text: "[birds] The park is empty. Which superpower do you use to find a clue?"
        look: There's nothing left but four holes and a puzzled pigeon.
        why: Somebody didn't want to wait for a turn.
        tries: {magic: look with your super eyes, kind: talk to the pigeon, quick: fly up high}
        outcomes:
          - {deeds: [looking, searching], success: ["You look so hard that you can see a worm's eyebrows."], failure: ["You look so far that you see the back of your own head."]}
          - {deeds: [look, use], thing: [eye, laser, ear, nose], success: ["[beep] You switch on {the_thing}. Nothing can hide from you!"], failure: ["[beep] You switch on {the_thing}, and find an old sandwich."]}
          - {thing: [pigeon, bird], success: ["{the_thing} saw everything, and {thing:points/point} with one toe."], failure: ["{the_thing} will only talk about crumbs."]}
          - {deeds: [fly, run, jump], success: ["[whoosh] You go around the park nine times, in one blink."], failure: ["[whoosh] You go super fast, straight into one of the holes."]}
        success: There's a trail of sand! "After it, dear!"
        failure: Zoom Granny skids on a trail of sand!
      - place: the big balloon
        foe: Baron Me First
        is: [holding, high, grumpy]
        voice: grand
        text: '[wind] The playground dangles from Baron Me First''s balloon. "Mine forever!" How do you get it down?'
        look: He's been trying the seesaw by himself. It isn't going well.
        why: He has eleven big brothers, and he always had to go last.
        callbacks:
          - {when: met the Copycat, text: "The Copycat flies up beside you. Now he's outnumbered."}
          - {when: has a sticky rope, text: "Your sticky rope would reach that balloon."}
        tries: {kind: ask him to play, sneaky: pop the balloon, bold: tow it home}
        outcomes:
          - {deeds: [ask, befriend, sharing], success: ['He looks at the seesaw. "You mean, it goes up as well?"'], failure: ['He interrupts. "Me first! I was going to say that!"']}
          - {deeds: [popping, cut, poking], success: ["[toot] The balloon makes the longest, rudest noise in history."], failure: ["[boing] It's extra bouncy. You land in the sandbox."]}
          - {deeds: [pull, trap], success: ["You tow it across the sky, like a naughty puppy."], failure: ["You hang on tight. Now you're a swing too."]}
          - {deeds: [fight, push], success: ["[whoosh] Kapow! He goes right over the top bar, three times."], failure: ["He swings out of the way, and you shoot down the slide."]}
        success: The balloon sinks, and the playground settles back.
        failure: "[pop] He swings into his balloon. Down everything comes!"
        helps: Baron Me First floats down. [grand] "My turn to help!"
    clues:
      - Sand sprinkles from the clouds. Zoom Granny opens her umbrella.
      - A small red bucket drops out of the sky. Clonk.
      - "[squeak] High above you, something squeaks. That's a swing!"
    endings:
      - {when: friend Baron Me First, text: 'The Baron waits in line for the slide, for the first time ever. [grand] "After you. Call me Baron You First."'}
    ending: "[whoosh] The children cheer, and you get the first swing. Zoom Granny pushes. You go right around the world, and back for supper."
    bumpy_ending: The playground is back, but the slide is upside down. Now you slide up it. People come from miles around.
    recap: you and Zoom Granny hunted for a stolen playground
    cliffhanger: A long shadow falls over you. It's shaped like a slide.
  - title: The Last Patrol
    bedtime: true
    pal: Night Owl
    hook: Even superheroes go to bed. But first, Night Owl spreads her wings. [whisper] "One slow flight, to see that everyone is snug."
    goal: check that the whole city is snug
    beats:
      - place: the quiet street
        what: the streetlamp
        is: [broken]
        text: "[buzz] One streetlamp is flickering, and it's keeping the sparrows awake. Which gentle superpower do you use?"
        look: The sparrows are in a row, with their wings over their eyes.
        why: It's trying to stay awake, and it keeps blinking.
        tries: {clever: mend it softly, kind: cover it with your cape}
        outcomes:
          - {deeds: [fix, enchant], success: ["One tiny super touch, and the buzzing stops."]}
          - {deeds: [cover], success: ["The light goes soft and rosy, like the inside of a shell."]}
          - {deeds: [blow, soothe, sing], success: ["The streetlamp nods its long neck, lower and lower."]}
        success: The sparrows tuck in their heads.
        failure: The lamp goes out. The sparrows prefer that.
      - place: the hideout bedroom
        who: the wide awake cape
        is: [sleepy]
        text: You're home, but your cape still wants to fly. How do you settle it down?
        look: It's flapping slowly around the lamp. Its corners are drooping.
        why: It's worried that somebody might need saving.
        callbacks:
          - {when: friend the mayor's cat, text: "The mayor's cat is purring on your bed."}
        tries: {kind: stroke it smooth, clever: ask it to be your blanket}
        outcomes:
          - {deeds: [hug], success: ["One by one, all its wrinkles go smooth."]}
          - {deeds: [ask, whisper], success: ["It listens. Keeping you warm is a very important mission."]}
          - {deeds: [sing, soothe], success: ["It sways along, slower and slower, and yawns at one corner."]}
        success: The cape flutters down, and lies still.
        failure: One more lap, and it's asleep on you.
        helps: Your cape stretches out, and lends a corner.
    clues:
      - Below you, the buses are asleep in their rows.
      - "[snore] A robber is tucked up with his teddy."
      - You fly lower, and slower. Night Owl blinks.
    ending: You hang your mask on the bedpost. Night Owl will keep watch. Now you can use your last superpower. It's sleep. Good night.
    bumpy_ending: It was a long patrol, and off come your heavy boots. The city is safe and still, and so is its hero. Good night.
    recap: you flew one last, slow patrol with Night Owl
scenes:
  - place: the city park
    like: [tree, grass, cat, kitten]
    stage: 1
    calm: true
    who: the mayor's cat
    is: [high]
    voice: grand
    text: '[bubbles] The mayor''s cat floats by, full of lemonade. "Hic!" How do you get her down?'
    look: Each hiccup lifts her a little higher. She's washing one paw, as if nothing is wrong.
    why: She thought that it was bubbly milk.
    tries: {bold: fly up to her, kind: pat her back, clever: give her a sardine}
    outcomes:
      - {deeds: [fly, jump, climb, trap], success: ["[whoosh] You catch her by the tail, like a furry balloon."], failure: ["Hic! She's always one hiccup higher than you."]}
      - {deeds: [hug, tickle], success: ["[toot] She does one small, ladylike burp, and blames you."], failure: ["That shakes her up. Now she's even fizzier."]}
      - {deeds: [give, feed, use], thing: [food, fish], success: ["She smells {the_thing}, and paddles down through the air."], failure: ['She sniffs at {the_thing}. "Not without a plate."']}
    success: She lands neatly. "Just as I planned."
    failure: "[pop] Fizzed out, she lands on your head."
    helps: The mayor's cat helps, as if she meant to anyway.
  - place: the busy crossing
    like: [road, street, cars, ducks, traffic]
    stage: 1
    calm: true
    who: the old tortoise
    voice: sleepy
    ask: count
    text: "[honk] A tortoise has been crossing since Tuesday. Can you count his last four steps, slowly?"
    look: His shopping has started to sprout.
    success: '"Phew, what a rush!" He hands you something.'
    prize: a super bouncy ball
    good_for: silly
  - place: the laundry
    like: [laundry, washing, clothes, bubbles]
    stage: 1
    what: the giant underpants
    is: [stuck]
    text: "[boing] {pal} zooms into a clothesline, and gets stuck in some giant underpants. What's your rescue plan?"
    look: They're spotty, and extremely stretchy.
    why: "{pal} was waving to a fan, and not looking."
    tries: {bold: stretch the elastic, clever: undo the clothespins}
    outcomes:
      - {deeds: [pull], success: ["[boing] You stretch them across three streets, and let go."], failure: ["[boing] Twang! Now you're in the other leg."]}
      - {deeds: [open, help], success: ["Down they float, like a big spotty parachute."], failure: ["Down they come, over your head. Who turned off the sky?"]}
      - {deeds: [cut, break], success: ["Rip! Now they have three leg holes. Very modern."], failure: ["They're super underpants. Nothing can harm them."]}
    success: "[pop] {pal} shoots out, and tries to look heroic."
    failure: The wind shakes everybody out, live on the news.
    prize: a sticky rope
    good_for: clever
  - place: the toy museum
    like: [museum, toys, lasers, red]
    stage: 2
    calm: true
    ask: whisper
    text: "[beep] Red alarm beams fill the museum. Can you curl up small, and then whisper, done?"
    look: Some beams are high, and some are low. One is a strawberry shoelace.
    success: Not one beep! You win a bendiness prize.
    prize: a shiny shield
    good_for: bold
  - place: the rooftops
    like: [roof, roofs, high, chimneys]
    stage: 2
    calm: true
    who: the Copycat
    voice: squeaky
    ask: noise
    text: '[wind] The Copycat blocks the rooftop. "I can copy any noise!" What''s your noise?'
    look: You scratch your nose. He scratches his nose. He thinks that you're amazing.
    success: He tries. His mask pings off. "You win!"
    sets: met the Copycat
  - place: the glue factory
    like: [glue, factory, sticky, goo]
    stage: 2
    what: the glue
    is: [moving]
    text: "[bubbles] The glue factory bursts! A wave oozes toward the school. How do you stop it?"
    gentle: Glue is spreading over the sidewalk, and catching shoes. How do you stop it?
    look: It has already collected two bicycles and a mailman.
    why: Somebody left the lid off. Somebody always does.
    tries: {magic: freeze it, clever: dig a ditch, bold: blow it back}
    outcomes:
      - {deeds: [freezing, blow], success: ["[wind] The wave goes stiff, with a mailman on top, like a cherry."], failure: ["[splat] It blows a giant bubble, which pops all over you."]}
      - {deeds: [dig], success: ["You dig at super speed, and the glue glugs in."], failure: ["You dig a lovely ditch, and stick to the bottom."]}
      - {deeds: [build, trap], success: ["[knock] Your wall goes up in a blink. It's very well stuck together."], failure: ["The glue collects your wall, and carries on."]}
      - {deeds: [fight, push], success: ["[splat] Kapow! The wave folds up like a pancake."], failure: ["[splat] One hand sticks. Then the other. Then your bottom."]}
    success: The school is saved! Some children groan.
    failure: It dries, just in time. Your cape's sticky.
    sets: met the glue
  - place: the pigeon square
    like: [pigeons, birds, square, statue]
    stage: 3
    when: met the glue
    who: the pigeons
    is: [many, stuck, hungry]
    text: "[birds] Forty pigeons stick to your gluey cape, and take off! What do you do?"
    gentle: "[birds] Some pigeons are stuck to your gluey cape. How do you free them?"
    look: They all want to go different ways. There's a fountain just below.
    why: They thought that you were a statue.
    tries: {clever: wash them off, bold: fly harder than they do, kind: feed them}
    outcomes:
      - {deeds: [wash, squirting, swim], success: ["[splash] Forty pigeons have a bath. One has brought a shower cap."], failure: ["[splash] Now you have forty wet pigeons, and a goldfish."]}
      - {deeds: [fly, twirling, wiggling], success: ["[whoosh] You loop the loop, until the pigeons turn green."], failure: ["They flap harder. You're going to visit their grandma."]}
      - {deeds: [feed, give], success: ["They all dive for lunch at once, and forget about you."], failure: ["They tell their friends. Now there are eighty."]}
    success: "[pop] Pop, pop, pop! Forty pigeons come unstuck."
    failure: The glue gives. You land on a statue.
    helps: Forty pigeons flap in, and sit on the trouble.
  - place: the city bank
    like: [bank, money, robber, feathers]
    stage: 3
    who: the Tickler
    is: [fierce]
    voice: quick
    text: '[bell] The police are giggling. It''s the Tickler! "You''re next! Tickle, tickle!" What''s your move?'
    gentle: The Tickler is waving a feather at everyone. What's your move?
    look: She has ten wiggly fingers. She keeps her own arms pressed down tight. I wonder why.
    why: She only wants people to laugh, and she doesn't know any jokes.
    tries: {silly: tickle her back, clever: give her some mittens, bold: tie her up}
    outcomes:
      - {deeds: [tickle], success: ['She shrieks. "Not the armpits! How did you know?"'], failure: ["She gets there first. You go all floppy, like a noodle."]}
      - {thing: [mitten, glove, sock, oven glove, boxing glove], success: ['She wiggles inside {the_thing}. "Bother. Now I''m the Patter."'], failure: ["She tickles you with {the_thing}. That's even worse!"]}
      - {deeds: [trap, freezing], success: ["You've got her! Only one little finger is still wiggling."], failure: ["She wriggles loose, and gets {pal} behind the knees."]}
      - {deeds: [fight], success: ["Kapow! You block all ten fingers, one after another."], failure: ["You lift your arm to strike. Big mistake. Armpit!"]}
    success: Her hands go in her pockets. "You win."
    failure: She tickles herself by mistake, and rolls away.
    helps: The Tickler sneaks up on the trouble, with ten fingers ready.
  - place: the high railway
    like: [train, railway, bridge, tracks]
    stage: 3
    ask: name
    text: "[toot] A train full of grandpas! A gap in the bridge! What do you put there?"
    gentle: "[toot] A train of grandpas waits at a gap in the bridge. What do you put there?"
    look: The grandpas haven't noticed. They're all resting their eyes.
    callbacks:
      - {when: met the Copycat, text: "The Copycat is ready to take the other end."}
    outcomes:
      - {thing: [alive], success: ["{the_thing} {thing:holds/hold} the two ends together, and {thing:tries/try} not to sneeze."]}
      - {thing: [object, body, place], success: ["The train trundles right over {the_thing}. Bumpety bump!"]}
    success: Saved! Forty grandpas wake up. [sleepy] "Have we missed lunch?"
  - place: the building site
    like: [robot, crane, building, big]
    stage: 3
    who: the stomping robot
    is: [moving, heavy, sad]
    voice: robot
    text: '[crash] A giant robot hops by, squashing mailboxes. "Ow. Ow. Ow." How do you stop it?'
    gentle: A big robot is hopping about on one leg. "Ow. Ow. Ow." How do you help?
    look: It isn't angry. It's holding one foot.
    why: It stepped on a toy brick. Even robots hate that.
    tries: {kind: ask what's the matter, quick: press its off button, bold: lift it up}
    outcomes:
      - {deeds: [ask, help, look, fix], success: ['It shows you its foot. "It is my worst ever boo boo."'], failure: ["It bends to explain, and sits on a bus stop."]}
      - {deeds: [pressing], success: ["[beep] It stops in the middle of a hop, with one foot up."], failure: ["[beep] Wrong button! Now it's hopping to disco music."]}
      - {deeds: [lift, fight, push], success: ["[crash] Super strength! It lands on its back, with its feet waving."], failure: ["[boing] Its next hop bounces you into a mailbox."]}
    success: A toy brick drops from its foot. "Ah."
    failure: One big hop shakes a toy brick loose.
    helps: The giant robot tiptoes up, and holds out one huge hand.
