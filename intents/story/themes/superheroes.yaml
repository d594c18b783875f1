about: [superhero, superheroes, hero, super hero, superpower, super power, cape, villain, supervillain, baddie, bad guy, mask, ninja, spy,
  flying, city, robber]
plots:
  - title: Doctor Broccoli's Ray
    pal: Wonder Hamster
    hook: All the ice cream in the city has turned into broccoli! Wonder Hamster lands on your pillow, with a cape just your size. Hands on hips! You're a superhero.
    goal: save the city's ice cream
    beats:
      - place: the secret hideout
        sort: puzzle
        text: Your new cape doesn't know how to fly yet. It's clinging to the doorknob. How do you get it going?
        look: It's red and shiny. Until yesterday, it was a tablecloth.
        tries: {bold: shout up up and away, kind: tell it that you believe in it}
        success: The cape lets go of the doorknob, and whoosh! You're flying. Mind the lamp!
        failure: You fly, but only as high as a cat. Wonder Hamster says that it's a start.
      - place: the green tower
        foe: Doctor Broccoli
        text: Doctor Broccoli is aiming his ray at the very last ice cream. Soon everything will be good for you, he cackles! How do you stop him?
        look: He has curly green hair. Nobody has ever picked him for dessert.
        callbacks:
          - {when: has a shiny shield, text: "Your shiny shield could bounce that ray right back."}
          - {when: friend the Tickler, text: "The Tickler creeps up behind him, wiggling her fingers."}
        tries: {kind: say that you like broccoli too, quick: pull out the plug, bold: bend the ray in a knot}
        success: Fizz, pop! The ray blows one last sprout, and stops. All the ice cream comes back!
        failure: Zap! Your boots are broccoli. He dances for joy, and trips over the plug. The ice cream is saved!
        helps: Doctor Broccoli turns up, and gives you something crunchy for strength.
    clues:
      - A boy is staring sadly at a green cone. It came from that way, he says.
      - Wonder Hamster sniffs the wind. Boiled vegetables! We're getting close.
      - There's a tall green tower ahead, with a bushy top.
    endings:
      - {when: friend Doctor Broccoli, text: "The city throws a party, with broccoli first and ice cream after. Doctor Broccoli has never been so happy. He has three scoops."}
    ending: The mayor gives you an ice cream so tall that you have to fly up to lick it. Wonder Hamster stores his in his cheeks.
    bumpy_ending: The ice cream is back, though it's still a little green. It counts as a vegetable now, so everyone has seconds.
    recap: you and Wonder Hamster flew off to save the city's ice cream
    cliffhanger: A green beam sweeps across the sky, straight toward the candy store.
  - title: The Very Big Baby
    pal: Captain Oops
    hook: Captain Oops has dropped his growing gadget in a stroller. Now there's a baby as tall as a skyscraper, crawling downtown. This is a job for you!
    goal: shrink the giant baby
    beats:
      - place: the town square
        sort: danger
        text: The baby has thrown her rattle. It's as big as a bus, and it's rolling at the flower shop! How do you stop it?
        gentle: The baby's giant rattle is rolling slowly down the street. How do you stop it?
        look: It's pink and dribbly. Captain Oops is running the wrong way.
        tries: {bold: stop it with one finger, quick: move the flower shop}
        success: It stops one inch from the tulips. The tulips faint. Now, after that baby!
        failure: It rolls over you, and stops. You're a bit flat, but you pop back.
      - place: the tallest skyscraper
        foe: the giant baby
        text: The giant baby is chewing a skyscraper. The shrinking gadget is tight in her fist. How do you get her to let go?
        look: She has one tooth, the size of a door. She's very, very tired.
        callbacks:
          - {when: friend the mayor's cat, text: "The cat strolls by. Kitty, says the baby!"}
          - {when: has a super bouncy ball, text: "Her eyes follow your super bouncy ball."}
        tries: {silly: play peekaboo, kind: sing her a lullaby, clever: swap it for a blimp}
        success: Goo, says the baby, and drops it. You press the button. Zip! She's tiny again, and chewing your cape.
        failure: She picks you up, and dribbles on you. Her thumb squeezes the button. Zip! You're both on the ground.
        helps: The baby crawls up, normal size, and yells until the trouble covers its ears.
    clues:
      - Here's a bootie with a car parked in it. Oops, says Captain Oops.
      - The street is flooded. It's dribble.
      - All the windows rattle. Goo, booms a voice. Goo, goo.
    endings:
      - {when: friend the giant baby, text: "The baby won't let go of your cape, so you fly her home in it. Her first word is going to be {hero}."}
    ending: You pop the baby back in her stroller, just as her dad looks up from his newspaper. She's been so quiet, he says.
    bumpy_ending: The baby is small again, but her diaper isn't. Captain Oops says that he'll deal with it. He's the real hero today.
    recap: you and Captain Oops chased a baby as tall as a skyscraper
    cliffhanger: The giant baby's lip begins to wobble.
  - title: The Playground Thief
    pal: Zoom Granny
    hook: The swings are gone, the slide is gone, and so is the sandbox! Zoom Granny screeches up in her rocket slippers. Mask on, dear. We have a playground to save.
    goal: bring back the playground
    beats:
      - place: the empty park
        sort: puzzle
        text: There must be a clue here somewhere. Which superpower do you use to find it?
        look: There's nothing left but four holes and a puzzled pigeon.
        tries: {magic: use your super eyes, kind: talk to the pigeon}
        success: There's a trail of sand, leading out of the gate.
        failure: You fall in one of the holes. From down there, you can see a trail of sand.
      - place: the big balloon
        foe: Baron Me First
        text: There's the playground, hanging from a balloon! Baron Me First is on the swing. It's my turn forever, he shouts. How do you get it down?
        look: He's been trying the seesaw by himself. It isn't going well.
        callbacks:
          - {when: friend the Copycat, text: "The Copycat flies up beside you. Now he's outnumbered."}
          - {when: has a sticky rope, text: "Your sticky rope would reach that balloon."}
        tries: {kind: offer to push him, sneaky: let the air out, bold: tow it home}
        success: The balloon sinks, and the playground settles into its holes.
        failure: He swings into you, boots first, and flies off into his own balloon. Pop! Everything lands in the park.
        helps: Baron Me First floats down, and says that it's his turn to help.
    clues:
      - Sand is sprinkling down from the clouds. Zoom Granny puts up her umbrella.
      - A small red bucket drops out of the sky. Clonk.
      - High above you, something goes, squeak, squeak. That's a swing!
    endings:
      - {when: friend Baron Me First, text: "The Baron waits in line for the slide, for the first time ever. After you, he says. He has changed his name to Baron You First."}
    ending: All the children cheer, and you get the first go on the swing. Zoom Granny pushes. You go right around the world, and back for supper.
    bumpy_ending: The playground is back, but the slide is upside down. Now you slide up it. People come from miles around.
    recap: you and Zoom Granny hunted for a stolen playground
    cliffhanger: A long shadow falls over you. It's shaped like a slide.
    promise: {text: have a race with Zoom Granny, kept: "You raced Zoom Granny, as you promised. She won, and knitted you a hat on the way."}
  - title: The Last Patrol
    bedtime: true
    pal: Night Owl
    hook: Even superheroes go to bed. But first, you and Night Owl take one slow flight over the city, to see that everyone is snug.
    goal: check that the whole city is snug
    beats:
      - place: the quiet street
        sort: puzzle
        text: One streetlamp is flickering, and it's keeping the sparrows awake. Which gentle superpower do you use?
        look: The sparrows are in a row, with their wings over their eyes.
        tries: {magic: warm it with your eyes, kind: shade the sparrows with your cape}
        success: The lamp glows steadily, and you float on.
        failure: The lamp goes out altogether. The sparrows like that even more.
      - place: the hideout bedroom
        who: the wide awake cape
        text: The city is asleep, and you're home. But your cape still wants to fly. How do you settle it down?
        look: It's flapping slowly around the lamp. Its corners are drooping.
        callbacks:
          - {when: friend the mayor's cat, text: "The cat has followed you home, and is purring on the bed."}
        tries: {kind: stroke it smooth, clever: ask it to be your blanket}
        success: The cape flutters down, and lies still.
        failure: It does one more lap, and falls asleep on top of you.
        helps: Your cape stretches out, and lends a corner.
    clues:
      - Below you, the buses are asleep in their rows.
      - A robber is tucked up with his teddy. No robbing tonight.
      - You fly lower, and slower. Night Owl blinks her big, round eyes.
    ending: You hang your mask on the bedpost. Night Owl will keep watch now. Everyone is safe, and you can use your last superpower. It's sleep. Goodnight.
    bumpy_ending: It was a long patrol, and your boots feel heavy. Off they come. The city is safe and still, and its hero falls asleep.
    recap: you flew one last, slow patrol with Night Owl
scenes:
  - place: the city park
    like: [tree, grass, cat, kitten]
    stage: 1
    calm: true
    who: the mayor's cat
    text: Fizzy lemonade has given the mayor's cat the hiccups. Each one floats her higher over the park. How do you get her down?
    look: Each hiccup lifts her a little higher. She's pretending that she planned it.
    tries: {bold: bend a tree over to her, kind: fly up and pat her back}
    success: Down she comes, with one small, ladylike burp. She pretends that it was you.
    failure: She comes down all at once, on your head. She stays there for a nap.
    helps: The mayor's cat strolls up, and helps as if she meant to anyway.
  - place: the busy crossing
    like: [road, street, cars, ducks, traffic]
    stage: 1
    calm: true
    sort: obstacle
    text: A very old tortoise wants to cross the road. He's been trying since Tuesday. How do you get him over?
    look: He has one foot off the curb. His shopping has started to sprout.
    tries: {bold: hold up all the cars, quick: whizz him across}
    success: He's across! He gives you something from his shopping bag.
    failure: You get him over at last. Oh dear, he says. I've forgotten the milk.
    prize: a super bouncy ball
    good_for: silly
  - place: the laundry
    like: [laundry, washing, clothes, bubbles]
    stage: 1
    sort: obstacle
    text: "{pal} zooms too close to a clothesline, and gets wrapped in a giant pair of underpants. What's your rescue plan?"
    look: They're spotty, and extremely stretchy.
    tries: {bold: stretch the elastic, clever: undo the clothespins}
    success: "{pal} wriggles out, and tries to look heroic."
    failure: Now you're in the other leg. You both wriggle out, live on the news.
    prize: a sticky rope
    good_for: clever
  - place: the toy museum
    like: [museum, toys, lasers, red]
    stage: 2
    calm: true
    sort: puzzle
    text: The shortcut goes through the museum. Red beams crisscross the floor, and one touch will ring the bell. How do you get across?
    look: Some beams are high, and some are low. Show me how bendy you are!
    tries: {sneaky: slide under like a snake, magic: turn invisible}
    success: You wobble on one leg, and hop over the last beam.
    failure: Your bottom touches a beam. Ding! It's only the tea bell, but everyone looks.
    prize: a shiny shield
    good_for: bold
  - place: the rooftops
    like: [roof, roofs, high, chimneys]
    stage: 2
    calm: true
    who: the Copycat
    text: A masked kid blocks your way, and copies everything you do. It's the Copycat! How do you get past?
    look: You scratch your nose. He scratches his nose. He thinks that you're amazing.
    tries: {clever: step aside so he does too, kind: ask him to be your sidekick}
    success: He tries to copy that, and gets his cape over his head. Who turned off the sky, he mumbles.
    failure: You both go left. You both go right. Bonk! He sits down to rub his nose, and you crawl by.
    helps: The Copycat lands beside you, and does just what you do. That's twice the power!
  - place: the glue factory
    like: [glue, factory, sticky, goo]
    stage: 2
    sort: danger
    text: The glue factory has sprung a leak. A slow, white wave is oozing toward the school! How do you stop it?
    gentle: A puddle of glue is spreading over the sidewalk, and shoes are getting stuck. How do you stop it?
    look: It has already collected two bicycles and a mailman.
    tries: {magic: freeze it with your breath, clever: dig a ditch}
    success: The wave stops at the school gate. The children cheer. Some of them were hoping for a day off.
    failure: You stop it by falling in. A newspaper is stuck to your back.
    sets: met the glue
  - place: the pigeon square
    like: [pigeons, birds, square, statue]
    stage: 3
    when: met the glue
    sort: danger
    text: There's still glue on your cape, and forty pigeons have landed on it. They're flying off with you! What do you do?
    gentle: There's still glue on your cape, and some pigeons have got stuck to it. How do you free them?
    look: They all want to go different ways. There's a fountain just below.
    tries: {clever: steer them into the fountain, bold: fly harder than they do}
    success: You give a big shake, and they all flap free.
    failure: They leave you on a statue's head. {pal} has to fetch a ladder.
  - place: the city bank
    like: [bank, money, robber, feathers]
    stage: 3
    who: the Tickler
    text: It's the Tickler, with her ten wiggly fingers! The police are lying in the street, giggling. Now she's after you! What's your move?
    gentle: The Tickler is waving a feather at everyone, and nobody can get any work done. What's your move?
    look: She keeps her own arms pressed down tight. I wonder why.
    tries: {silly: tickle her back, clever: put mittens on her}
    success: Her fingers get in such a tangle that she tickles herself, and rolls away, squealing.
    failure: She gets you under the arms. You roll away down the street, squealing.
    helps: The Tickler sneaks up on the trouble, with all ten fingers ready.
  - place: the high railway
    like: [train, railway, bridge, tracks]
    stage: 3
    sort: danger
    text: Help! A train full of grandpas is heading for a gap in the bridge! You have ten seconds. What do you do?
    gentle: A train full of grandpas is waiting at a gap in the bridge. How do you get it across?
    look: The grandpas haven't noticed. They're all resting their eyes.
    callbacks:
      - {when: friend the Copycat, text: "The Copycat is ready to take the other end."}
    tries: {bold: carry the train across, magic: make a bridge of ice}
    success: You've saved the train! Forty grandpas wake up, and ask if they've missed lunch.
    failure: The train jumps the gap by itself. Forty sets of false teeth fly out, and land on you.
  - place: the building site
    like: [robot, crane, building, big]
    stage: 3
    who: the stomping robot
    text: Stomp! A giant robot is hopping down the street, and squashing all the mailboxes. How do you stop it?
    gentle: A big robot is hopping about on one leg, saying ow. How do you help?
    look: It isn't angry. There's a toy brick stuck in its foot.
    tries: {kind: ask what's the matter, quick: press its off button}
    success: A toy brick drops out of its foot, and it tiptoes away.
    failure: Its hop bounces you into a mailbox. Sorry, it beeps, and tiptoes away.
    helps: The giant robot tiptoes up, and holds out one huge hand.
