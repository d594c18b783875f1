title: The Backward Burglars
setting: castle
about: [burglar, robber, spy, ninja, crown, king, magpie]
hook: A magpie taps on the window. I took the king's crown, she sobs, and I'm sorry. Please put it back before he wakes! You'll have to break into the castle, and unsteal it.
goal: put the crown back before the king wakes
beats:
  - place: the castle wall
    sort: obstacle
    text: It's midnight. Show me your best tiptoes. The castle wall is high and smooth. How do you get over?
    look: Some very long royal underpants are hanging from a flagpole. They look stretchy.
    tries: {bold: climb the royal underpants, magic: walk through the wall, clever: tie a rope to the magpie}
    success: You drop down inside, as softly as a sock.
    failure: You slide down, and bump a door. It was open all along. Your nose is a bit flat.
    prize: a stripy burglar mask
    good_for: sneaky
    then:
      who: the guard poodle
      text: A guard poodle trots around the corner. She takes a big breath, to bark. How do you stop her?
      look: She has a helmet on each pompom. She's trained to stop things going out, not coming in.
      tries: {kind: tell her she's beautiful, sneaky: pretend to be a statue}
      success: She swallows the bark, and trots off to have her nails done.
      failure: Yap! Who's there, calls a guard. Only us cabbages, says the magpie. That's all right then.
      helps: The guard poodle prances up, and stands guard while you work.
  - place: the great staircase
    text: The king's bedroom is at the very top. Which way do you creep, through the music room or the armor room?
    choice:
      - name: the music room
        like: [piano, drums, instruments, noisy, song]
        sort: puzzle
        text: Oh no. The floor is one enormous piano. Every step plays a note! How do you cross?
        look: White keys, black keys, and a tuba at the far end. The king loves lullabies.
        tries: {kind: step out a lullaby, bold: swing on the chandelier, magic: float across}
        success: Plink. Plonk. You're across! One guard hums the tune in his sleep.
        failure: You play Happy Birthday, with your bottom. Upstairs, a sleepy voice says, thank you.
      - name: the armor room
        like: [knights, metal, swords, armour, helmets]
        sort: danger
        text: The magpie kisses a shiny helmet. It wobbles. Twenty suits of armor start to topple! What do you do?
        look: They're going over like dominoes, very slowly. There's a big pile of cushions by the door.
        tries: {quick: throw cushions under them, bold: hold up the first one, magic: freeze them}
        success: You stop them all. One tiny screw drops, and the magpie catches it. Phew!
        failure: Crash, bang, clatter! Everybody freeze. Upstairs, a sleepy voice says, come in.
  - place: the top landing
    who: the real burglar
    text: You bump into a real burglar! He's come to steal the crown. How handy, he says, you've brought it. What do you do?
    gentle: You meet a small, muddled burglar. He'd like the crown, please, if it's no trouble. What do you do?
    look: His sack is empty. He's been a burglar for ten years, and never got anything.
    tries: {sneaky: give him a cake tin instead, kind: ask him to join your gang, bold: pop him in his own sack}
    success: He says sorry, and slides away down the banister.
    failure: He grabs it, and trips. The crown rolls down ninety stairs. You have to go and get it.
    helps: The real burglar creeps up, and leaves you something useful. He's getting the hang of it.
    then:
      who: the magpie
      text: At the bedroom door, the magpie hugs the crown. It's so shiny, she whimpers. I can't! How do you help her let go?
      look: Her eyes have gone all swirly. Anything that sparkles would do.
      tries: {kind: say you're proud of her, clever: swap it for a spoon}
      success: She gives it one last polish, and lets go.
      failure: She won't let go. You'll have to deliver it with a magpie attached.
      helps: The magpie lends you her luckiest, shiniest bottle top.
  - place: the king's bedroom
    foe: the king
    text: Here's the king, tossing, and turning, and nearly awake! How do you get the crown back on his head?
    look: He's cuddling a toy horse. His head is as bald and slippery as an egg.
    callbacks:
      - {when: friend the real burglar, text: "The real burglar holds your ankles, to keep you steady."}
      - {when: friend the magpie, text: "The magpie hovers over the bed, ready to help."}
      - {when: has a stripy burglar mask, text: "In your mask, you look just like a dream."}
    tries: {sneaky: lower it on a fishing line, kind: wake him and tell the truth, quick: toss it like a hoop}
    success: It's on! A little crooked, but it's on.
    failure: It lands on the toy horse. The king wakes up. Oh, there it is, he says.
    helps: The king shuffles up in his slippers, and commands that things go well.
endings:
  - {when: friend the king, text: "The magpie says sorry, and the king makes her Royal Crown Polisher. You stay for a midnight feast, and leave by the front door."}
  - {when: tricked the king, text: "It's the perfect crime, only backward. On the way out, you wash the king's dishes, and the magpie leaves a sorry note."}
  - {when: beaten the king, text: "In the morning, the king says that he dreamed of a very brave burglar. The magpie leaves a sorry note, and a spoon."}
ending: You slip away as the sun comes up. The magpie feels so much better that she returns four hundred teaspoons.
bumpy_ending: You get home at last, and flop into bed. Tap, tap. It's the magpie. I'm ever so sorry, she says. I seem to have the throne.
recap: you broke into a castle, to put back the king's crown
promise:
  text: help the magpie return her teaspoons
  kept: You returned the magpie's teaspoons, as promised. The whole town can stir again.
cliffhanger: A floorboard goes creak, and every light in the castle comes on!
