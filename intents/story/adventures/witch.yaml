title: The Witch's Muddle
setting: forest
about: [witch, wand, spell, turnip]
hook: The forest is in a muddle. The frogs are mooing, the owls are barking, and the bear says, tweet. A young witch sneezed in the middle of a spell. She needs your help!
goal: fix the witch's muddled spell
beats:
  - place: the witch's cottage
    who: the young witch
    text: The witch is so embarrassed that she's hiding in her cauldron. How do you get her to come out?
    look: You can see a pointy hat, and two very red ears.
    tries: {kind: say that you like the mooing, silly: climb in too, bold: tip the cauldron over}
    success: She climbs out, and says, I can fix it, but my wand ran away!
    failure: She sneezes again, and now {hero} quacks. Sorry, she says. Please find my wand. It ran away!
    helps: The young witch swoops down, holds her nose, and does a helpful spell.
    then:
      who: the barking broomstick
      text: Her broomstick could sniff it out. But it thinks it's a dog, and it's chasing its bristles! What do you do?
      look: It's going around and around, woofing. It would love a game of fetch.
      tries: {kind: pat it and say good broom, bold: tell it to sit}
      success: Woof! The broomstick picks up the scent.
      failure: It buries your shoe in the garden. While digging, you spot some sparkles.
      helps: The barking broomstick zooms up, wagging, and fetches just what you need.
  - text: The wand left sparkles going two ways. To the burping bog, or the tall trees?
    choice:
      - name: the burping bog
        like: [mud, muddy, swamp, wet, burp, smelly]
        sort: obstacle
        text: The stepping stones in the bog sink every time it burps. How do you get across?
        look: It's brown and bubbly, and it had far too much lunch.
        tries: {quick: hop between the burps, kind: pat the bog on the back, silly: burp back at it}
        success: You cross with clean shoes. Pardon me, says the bog.
        failure: One huge burp throws you to the other side, covered in mud.
      - name: the tall trees
        like: [high, climb, wood, up, branches]
        who: the roaring mouse
        text: High in the trees, a tiny mouse has the bear's roar. She's scared of her own voice. How do you help?
        look: She's as small as a thumb, with both paws over her mouth.
        tries: {kind: tell her she sounds brave, silly: roar along with her, clever: teach her to whisper}
        success: She gives one proud roar, and points the way.
        failure: She says thank you, and it blows you out of the tree. At least it's the right direction.
        helps: The roaring mouse scampers up, and cheers for you like a lion.
  - place: the beaver's dam
    sort: puzzle
    text: The wand is hiding in a beaver's dam, with a thousand other sticks. How do you find it?
    look: They're all brown and sticky. But one is wearing a false beard.
    tries: {sneaky: wait for one to sparkle, magic: say a magic word, kind: ask the beaver which is new}
    success: One stick jumps out, and hops away. After it!
    failure: You pull the wrong stick, and the river washes you downhill, with the wand surfing ahead.
    prize: a shiny mirror
    good_for: clever
    then:
      sort: danger
      text: Zap! The wand turns the path into a long, wiggly tongue. It's licking your knees! What now?
      gentle: Ping! The wand turns the path into a wiggly pink ribbon. How do you get along it?
      look: It's pink and slobbery. It probably wouldn't like pepper.
      tries: {clever: feed it a lemon, quick: slide down it}
      success: The path blows one last raspberry, and lets you go.
      failure: Slurp! You get to the end, with your hair licked into a point.
  - place: the fairy ring
    foe: the wand
    text: You catch up with the wand. Nobody ever says please, it squeaks, and it starts turning things into turnips! What do you do?
    look: It's thin and twiggy, and dizzy from being shaken all day.
    callbacks:
      - {when: has a shiny mirror, text: "One zap bounces right off your shiny mirror."}
      - {when: friend the roaring mouse, text: "The mouse roars, stop that, please!"}
      - {when: friend the young witch, text: "I'm sorry I shook you, calls the witch."}
    tries: {kind: say please, clever: hold up a mirror, magic: do a spell with it}
    success: The wand calms down, and hops into the witch's hand. Please, she says.
    failure: Now you have a turnip for a nose. The wand laughs so much that it forgives everyone.
    helps: The wand hops up, and zaps a handy turnip just where you need it.
endings:
  - {when: friend the wand, text: "The wand does its finest swish, and all the voices go back. The frogs croak, the owls hoot, and everybody says thank you."}
  - {when: beaten the wand, text: "With a small, sulky swish, the forest sounds right again. Everyone has turnip soup for a month."}
  - {when: tricked the wand, text: "The wand sorts out every voice, still wondering how you did that. The witch buys a very large hanky, for next time."}
ending: One swish, and every voice flies home. The witch gives you one small spell to keep. What does yours do?
bumpy_ending: One swish, and nearly every voice flies home. The bear keeps his tweet. He says that it suits him.
recap: you chased a runaway wand through a muddled forest
cliffhanger: Something zaps from the bushes, and the tree beside you turns into a giant turnip!
