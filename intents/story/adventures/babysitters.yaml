title: The Monster Babysitters
about: [monster, baby, babysitter, slime, worm]
hook: Mama Grumble the monster is going dancing, and you're the babysitter. Little Snig is no trouble, she says. Just never let him sneeze. The door shuts. Snig's nose begins to twitch.
goal: get the baby monster to bed
beats:
  - place: the monsters' kitchen
    sort: puzzle
    text: Achoo! Now there are two babies. They both want their worm spaghetti, and it's crawling away. How do you serve dinner?
    look: The babies are round and purple, with one tooth each. Dinner is halfway up the wall.
    tries: {quick: catch it with a fork, kind: make them toast instead, silly: pretend the spoon is a bat}
    success: Two full tummies. Two enormous burps. The windows rattle.
    failure: The babies tip dinner on your head, and eat the table. At least they're full.
    then:
      sort: danger
      text: Oh no, the pepper! Achoo! Four babies, and they're all crawling across the ceiling. How do you get them down?
      look: They have sticky feet, like frogs. One is chewing the light bulb, and his ears are glowing.
      tries: {clever: hold out a blanket, silly: make a noise like a cookie}
      success: Down they come, like ripe plums.
      failure: They come down by themselves, all on you. It's like wearing a warm jelly.
      prize: a monster rattle
      good_for: silly
  - place: the monsters' hall
    text: Phew! Something smells. The list says that you must do one job before bed. Which will it be, bath time or diapers?
    choice:
      - name: bath time
        like: [bath, wash, water, tub, slime]
        sort: puzzle
        text: Monsters have to get dirtier in the bath. But this water is horribly clean, and everyone's crying. What do you put in?
        look: There's a jar of mud, some old tea bags, and a bottle of extra slimy slime.
        tries: {silly: add smelly socks, bold: tip in a bucket of mud, magic: turn it into slime}
        success: The water goes gloop, and the babies come out beautifully filthy.
        failure: You knock the soap in. Now they're fluffy, and they smell of roses. They're furious.
      - name: diapers
        like: [diaper, nappy, nappies, change, smelly, poo]
        who: the diaper bin
        text: You've changed them all. But the diaper bin is a monster too, and it's keeping its mouth shut. How do you get it open?
        look: It has gone a bit green. Nobody ever asks how its day was.
        tries: {kind: give it a clothespin for its nose, sneaky: ask it to say ah, bold: stamp on its pedal}
        success: The bin shuts its eyes, and swallows. You can breathe again.
        failure: The bin runs away down the garden. You have to chase it, with your arms full.
        helps: The diaper bin clanks up, and holds its breath for you, for luck.
  - place: under the bed
    who: the big sister
    text: Their big sister won't go in the bedroom. There's a child under my bed, she whispers. With only two eyes! How do you help?
    look: She has five eyes and three horns, and she's trembling. She thinks you're a bald sort of monster.
    tries: {kind: tell her that you're a child, bold: look under the bed, silly: do a child impression}
    success: It was only a slipper. She climbs into bed, and says that she knew that.
    failure: She counts your eyes. One, two. Eek! She dives into bed, and pulls the covers over her horns.
    helps: The big sister stomps up, and glares at your trouble with all five eyes.
    then:
      sort: puzzle
      text: A feather floats out of a pillow. Everybody sneeze! Eight babies, and they've all hidden. How do you find them?
      look: The curtains are giggling. The teapot has a tail.
      tries: {clever: shake a cookie jar, sneaky: hide and let them find you}
      success: Six, seven, and one in your pocket. That's all of them!
      failure: You find nine. One of them is the cat, and he's not pleased about the bib.
  - place: the nursery
    foe: little Snig
    text: Achoo, achoo! Sixteen Snigs are bouncing on the bed, and their mother is nearly home! How do you get them to sleep?
    look: They're very tired, under all that bouncing. When a baby monster sleeps, his copies go pop.
    callbacks:
      - {when: friend the big sister, text: "They like growly lullabies, whispers their big sister."}
      - {when: has a monster rattle, text: "All their eyes follow your monster rattle."}
    tries: {kind: growl a lullaby, clever: start a snoring contest, magic: sprinkle sleepy dust}
    success: Their eyes close, and they pop like bubbles, back into one small, snoring Snig.
    failure: They put you to bed instead. It looks so cozy that they climb in too. Pop, pop, pop!
    helps: Little Snig crawls up, and sneezes. Now you have two helpers.
endings:
  - {when: friend little Snig, text: "Mama Grumble tiptoes in. Snig is holding your finger, and he says his very first word. It's your name, with a burp in it."}
  - {when: tricked little Snig, text: "Mama Grumble asks if he was any trouble. Not a bit, you say. Behind you, one last spare baby quietly goes pop."}
  - {when: beaten little Snig, text: "Mama Grumble has never seen him so good. You must be a real monster, she says. It's the nicest thing she can think of."}
ending: Mama Grumble looks at the terrible mess. Oh, you've decorated, she says. How kind! She pays you in chocolate slugs.
bumpy_ending: Mama Grumble comes home to one sleeping baby. She thanks you, and sniffs. She smells pepper. Ah, ah, achoo! Oh dear. Two Mama Grumbles.
recap: you looked after a baby monster with a very tricky sneeze
promise:
  text: take Snig to the playground
  kept: You took Snig to the playground, as promised. One sneeze, and he could use the seesaw.
cliffhanger: All around you, in the dark, little noses start to go, ah, ah, ah!
