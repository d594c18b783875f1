title: The Heaviest Tooth
about: [tooth, teeth, tooth fairy, giant, dentist, coin]
hook: The tooth fairy is lying on the floor, puffing. A giant's boy has lost a tooth, she says, and it's as big as a fridge. I can't lift it. Will you take tonight's shift?
goal: collect a giant's tooth before morning
beats:
  - place: the fairy's doorstep
    sort: puzzle
    text: Her spare wings are the size of cornflakes, and the giant's house is above the clouds. How do you get up there?
    look: They buzz very hard, and lift you as high as a sock. They work better when you're laughing.
    tries: {magic: pour on extra fairy dust, silly: flap your elbows too, clever: tie on some balloons}
    success: Flap your arms! Harder! Up you wobble, all the way to the giants' house.
    failure: You fly into a goose. Luckily, she's going that way.
    prize: a reel of dental floss
    good_for: clever
  - place: the giant's bedroom
    text: The giant boy is asleep, on a bed as high as a hill. Which way up, by his blanket or his foot?
    choice:
      - name: the blanket
        like: [cover, quilt, climb, soft, duvet]
        who: the giant teddy
        text: Halfway up, a teddy as big as a barn puts out a paw. Nobody goes near my boy, he rumbles. What do you say?
        gentle: Halfway up, a big, soft teddy peeps at you. He wants to know who you are. What do you say?
        look: He has one loose eye. He's stayed awake on guard for six years.
        tries: {kind: sew his eye back on, bold: show your fairy badge, sneaky: pretend to be a toy}
        success: Oh, you're the tooth fairy, he says. You look taller than I expected.
        failure: He cuddles you. It's very nice, but it takes an hour to wriggle out.
        helps: The giant teddy plods up, and holds out a big, soft paw to help.
      - name: the foot
        like: [feet, toe, toes, leg, smelly]
        sort: danger
        text: You're climbing between his toes, when they start to wiggle. He's ticklish! How do you hang on?
        look: Each toe is as big as a pig. There's enough fluff between them to stuff a sofa.
        tries: {quick: run up his leg, bold: ride the big toe, kind: give his foot a rub}
        success: The wiggling stops, and you hike up to the pillow.
        failure: He giggles, and flicks you at the ceiling. You land on the pillow, smelling of cheese.
  - place: under the pillow
    sort: obstacle
    text: The tooth is under the pillow, and the pillow is under his enormous head. How do you get the tooth out?
    look: It's hot and dark under there. He rolls over whenever his ear itches.
    tries: {sneaky: tunnel underneath, silly: tickle his ear, bold: lift the pillow}
    success: You've got it! It's white and shiny, with a whole cabbage stuck in it.
    failure: He rolls over, and you're squashed into the feathers. You come out fluffy, pushing the tooth.
    then:
      who: the giant piggy bank
      text: Now you must leave a giant coin. The piggy bank has plenty, but he's not sharing. How do you get one?
      look: He's so full that he can't stand up. He has a dreadful tummy ache.
      tries: {kind: pat his back, clever: swap it for your tiny penny}
      success: Oh, very well, he oinks. You roll a big gold coin under the pillow.
      failure: He won't budge. You leave the tiny penny, with a very big arrow pointing to it.
      helps: The giant piggy bank clinks up, and pays your trouble to go away.
  - place: the giant's pillow
    foe: the giant boy
    text: You've got the tooth, when one huge eye opens. That's mine, says the giant boy. Put it back! What do you tell him?
    gentle: You're leaving with the tooth, when the giant boy wakes up. He misses it, he sniffs. What do you do?
    look: He keeps poking the gap with his tongue. Nobody has told him that a new one will grow.
    callbacks:
      - {when: friend the giant teddy, text: "His teddy pats his hand, and nods at you."}
      - {when: friend the giant piggy bank, text: "The piggy bank jingles, hopefully."}
      - {when: has a reel of dental floss, text: "You have the tooth on a leash, made of dental floss."}
    tries: {kind: tell him a new one is coming, silly: teach him to whistle through the gap, sneaky: say that you're only a dream}
    success: He feels the gap, and finds a new tooth coming. Oh, he says. You can have the old one.
    failure: He puts it back in, upside down. Then he sneezes, and it flies out of the window, with you on it.
    helps: The giant boy leans down, and whistles your trouble away through his gap.
    then:
      sort: puzzle
      text: You land at the fairy's door. But she only takes clean teeth, and this one has cabbage on. How do you brush it?
      look: There's a year of dinners on it. Down the road are a car wash and a helpful hedgehog.
      tries: {clever: push it through a car wash, silly: scrub it with a hedgehog}
      success: Scrub, scrub, rinse. The fairy can see her face in it.
      failure: You squeeze the toothpaste too hard. The tooth is clean, and so is the whole street.
endings:
  - {when: friend the giant boy, text: "The fairy turns the tooth into a house, with a balcony. The giant boy sends you a letter. It covers a field, and it says, another one's wobbly."}
  - {when: tricked the giant boy, text: "The giant boy wakes up, and thinks it was all a dream. The fairy says that's the sign of a real professional. You may keep the wings."}
  - {when: beaten the giant boy, text: "The fairy makes you Chief of Heavy Teeth. She carves this one into a slide, and you get the first turn."}
ending: The tooth fairy is thrilled. She's going to live in it. Next morning, there's a tiny thank you note under your pillow.
bumpy_ending: You flop down on the fairy's floor, puffing. Her telephone rings. Oh dear, she says. It's a crocodile, and he's lost all eighty.
recap: you did the tooth fairy's job, in a giant's bedroom
cliffhanger: The snoring stops, and a hand as big as a door comes feeling across the bed!
