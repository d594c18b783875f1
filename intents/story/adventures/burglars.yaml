title: The Backward Burglars
setting: castle
about: [burglar, robber, spy, ninja, crown, king, magpie]
hook: '[knock] A magpie taps on the window. [quick] "I took the king''s crown, and I''m sorry! Please break into the castle, and unsteal it!"'
goal: put the crown back before the king wakes
beats:
  - place: the castle wall
    what: the wall
    is: [wall, high]
    text: "[wind] It's midnight, and the castle wall is high and smooth. How do you get over?"
    look: Some very long royal underpants are hanging from a flagpole. They look stretchy.
    why: It's there to stop burglars. Nobody thought of backward ones.
    tries: {bold: climb the royal underpants, magic: fly over, clever: use a ladder}
    outcomes:
      - {thing: [underpants, pants], success: ["[boing] The royal underpants stretch, and stretch, and twang you into the sky."], failure: ["You go in at the top, and fall out of a leg."]}
      - {deeds: [climb], success: ["Up you go, like a spider in socks."], failure: ["[squeak] You get halfway, and slide down on your nose."]}
      - {deeds: [fly, jump], success: ["[whoosh] Up you soar, and surprise an owl."], failure: ["You get as high as a cabbage."]}
      - {deeds: [use, climb, throw], thing: [long+climbs, ladder, rope], success: ["You tiptoe up {the_thing}, with the crown in your teeth."], failure: ["You go up {the_thing}, and somehow arrive at the bottom."]}
    success: You land inside, as softly as a sock.
    failure: "[creak] A little door opens. It was never locked."
    prize: a stripy burglar mask
    good_for: sneaky
    then:
      who: the guard poodle
      is: [guard]
      voice: grand
      text: A guard poodle trots up. "I am about to bark." How do you stop her?
      look: She has a helmet on each pompom. She's trained to stop things going out, not coming in.
      why: It's her job, and she's been practicing all week.
      tries: {kind: tell her she's beautiful, sneaky: pretend to be a statue, clever: throw a bone}
      outcomes:
        - {deeds: [ask, hug, befriend], success: ['All her pompoms turn pink. "Oh, do go on."'], failure: ['She puts her nose in the air. "Not on duty."']}
        - {deeds: [trick, hide], success: ["She sniffs your knee, and decides that you're furniture."], failure: ['She taps one paw. "I can see you, you know."']}
        - {deeds: [trick], thing: [statue], success: ["You stand so still that a pigeon moves in."], failure: ["You make a lovely statue, until you hiccup."]}
        - {thing: [bone, food, ball, stick], success: ["She catches {the_thing}. A lady never barks with her mouth full."], failure: ['She looks at {the_thing}. "What, without a napkin?"']}
      success: No bark! She trots off for a manicure.
      failure: '"Yap!" The magpie calls. [quick] "Only us cabbages!"'
      helps: The guard poodle prances up, and stands guard while you work.
  - place: the great staircase
    text: "[footsteps] The king sleeps at the very top. Which way do you creep, through the music room or the armor room?"
    choice:
      - name: the music room
        like: [piano, drums, instruments, noisy, song]
        ask: song
        text: The floor is one enormous piano! Step out a lullaby. How does it go?
        look: White keys, black keys, and a tuba at the far end. The king loves lullabies.
        success: You're across! The king mumbles. [sleepy] "Thank you, Mommy."
      - name: the armor room
        like: [knights, metal, swords, armour, helmets]
        ask: act
        text: "[crash] The magpie topples twenty suits of armor! Can you stand like a knight, and shout, clank?"
        look: They went over like dominoes. One helmet is still rolling.
        success: A guard peeps in. [gruff] "Only armor. Good."
  - place: the top landing
    who: the real burglar
    is: [guard]
    voice: gruff
    text: Upstairs is a real burglar! "You've brought my crown. How kind!" What do you do?
    gentle: Upstairs is a small, muddled burglar. "May I have that crown?" What do you do?
    look: His sack is empty. He's been a burglar for ten years, and never got anything.
    why: He wanted to be a postman, but he got it the wrong way around.
    tries: {sneaky: give him a saucepan instead, kind: invite him to join your gang, bold: trap him in his own sack}
    outcomes:
      - {deeds: [give, swap, trick, feed], thing: [object], success: ['He hugs {the_thing}. "My first ever loot!"'], failure: ['He tries {the_thing} on his head. "Not my size."']}
      - {deeds: [befriend, ask], success: ['He blows his nose on his sack. "Nobody ever chats to me."'], failure: ['He shakes his head. "Mom says not to talk to burglars."']}
      - {deeds: [trap], success: ['You bundle him up. "Ooh, this is cozy."'], failure: ["You catch somebody by the leg. It's you."]}
      - {deeds: [call], thing: [police officer, guard, police car], success: ["One word about {the_thing}, and even his stripes go pale."], failure: ["{the_thing} can't come. It's way past bedtime."]}
    success: '"Oh, keep it." He slides away down the banister.'
    failure: "[crash] He trips, and bumps down ninety stairs."
    helps: The real burglar creeps up, and puts something in your pocket.
    then:
      who: the magpie
      voice: quick
      ask: spot
      text: The magpie won't give up the crown. "Swap me!" What can you see that's shiny?
      look: Her eyes have gone all swirly. Anything that sparkles would do.
      outcomes:
        - {thing: [object], success: ["[sparkle] She gazes at {the_thing}, and her eyes go swirly."]}
      success: '"Ooh, much better!" She drops the crown.'
      sets: helped the magpie
  - place: the king's bedroom
    foe: the king
    is: [asleep]
    voice: sleepy
    text: "[snore] The king is nearly awake! How do you get the crown back on his head?"
    look: He's cuddling a toy horse. His head is as bald and slippery as an egg.
    why: He always sleeps in it. Otherwise, he dreams that he's a plumber.
    callbacks:
      - {when: friend the real burglar, text: "The real burglar sneaks back, to hold your coat."}
      - {when: has a stripy burglar mask, text: "In your mask, you look just like a dream."}
      - {when: helped the magpie, text: "The magpie holds her breath."}
    tries: {sneaky: tiptoe up with it, kind: wake him and tell the truth, quick: toss it like a hoop}
    outcomes:
      - {deeds: [sneak, hide], success: ["You're so quiet that a mouse asks for lessons."], failure: ["[squeak] You tread on the royal rubber duck."]}
      - {deeds: [wake, ask], success: ['He opens one eye. "How honest. Pop it on, then."'], failure: ['He pats your head. "Five more minutes, Mommy."']}
      - {deeds: [throw], success: ["[whoosh] It sails across the room, and twirls around his ear."], failure: ["You crown the toy horse. It looks very wise."]}
      - {thing: [sticky], success: ["[splat] A dab of {thing}, and his head isn't slippery at all."], failure: ["[splat] Now the king is stuck to {the_thing}, and his pillow."]}
    success: It's on! A little crooked, but it's on.
    failure: The king tumbles headfirst into the crown.
    helps: The king shuffles up, and commands that things go well.
endings:
  - {when: friend the king, text: "The magpie says sorry, and the king makes her Royal Crown Polisher. You have a midnight feast, and leave by the front door."}
  - {when: tricked the king, text: "It's the perfect crime, only backward. On the way out, you wash the king's dishes, and the magpie leaves a sorry note."}
  - {when: beaten the king, text: "In the morning, the king says that he dreamed of a very brave burglar. The magpie leaves a sorry note, and a spoon."}
ending: "[birds] You slip away as the sun comes up. The magpie feels so much better that she returns four hundred teaspoons."
bumpy_ending: You flop into bed at last. [knock] It's the magpie. [quick] "I'm ever so sorry. I seem to have the throne."
recap: you broke into a castle, to put back the king's crown
cliffhanger: A floorboard goes creak, and every light in the castle comes on!
