title: The Witch's Muddle
setting: forest
goal: fix the witch's muddled spell
hook: >-
  The forest is in a muddle. The frogs are mooing, the owls are barking, and the bear says, tweet.
  A young witch sneezed in the middle of a spell. Can you help her?
beats:
  - place: the witch's cottage
    text: The witch is so embarrassed that she's hiding in her cauldron. How do you get her to come out?
    tries: [tell her about your silliest mistake, climb in too, say that you like the mooing]
    success: She climbs out, and says, I can fix it, but my wand ran away!
    failure: She sneezes again, and now {hero} quacks. Sorry, she says. Please find my wand. It ran away!
  - text: The wand left sparkles going two ways. To the burping bog, or the tall trees. Which do you choose?
    choice:
      - name: the burping bog
        text: The stepping stones in the bog sink every time it burps. How do you get across?
        tries: [hop between the burps, pat the bog on the back, ask the frogs for a lift]
        success: You cross with clean shoes. Pardon me, says the bog.
        failure: One huge burp throws you to the other side, covered in mud.
      - name: the tall trees
        text: High in the trees, a tiny mouse has the bear's roar. She's scared of her own voice. How do you help?
        tries: [teach her to whisper, all roar together, tell her she sounds brave]
        success: She gives one proud roar, and points the way.
        failure: She says thank you, and it blows you out of the tree. At least it's the right direction.
  - place: the beaver's dam
    text: The wand is hiding in a beaver's dam, with a thousand other sticks. How do you find it?
    tries: [wait for one to sparkle, say a magic word, ask the beaver which is new]
    success: One stick jumps out, and hops away. After it!
    failure: You pull the wrong stick, and the river washes you downhill, with the wand surfing ahead.
  - place: the fairy ring
    foe: the wand
    text: >-
      You catch up with the runaway wand. Everybody shakes me, and nobody says please, it squeaks. It starts turning
      things into turnips! What do you do?
    tries: [say please, hold up a mirror, ask what spell it would like to do]
    success: The wand calms down, and hops into the witch's hand. Please, she says.
    failure: Now you all have turnip noses. The wand laughs so much that it forgives everyone.
ending: One swish, and every voice flies home. The witch gives you each one small spell. What does yours do?
bumpy_ending: One swish, and nearly every voice flies home. The bear keeps his tweet. He says that it suits him.
cliffhanger: Something zaps from the bushes, and the tree beside you turns into a giant turnip!
