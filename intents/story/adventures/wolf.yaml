title: The Wolf Has a Sore Throat
setting: forest
about: [wolf, big bad wolf, pig, three little pigs, red riding hood, fairy tale, book, library]
hook: A paw pulls you into a book. It's the Big Bad Wolf, in a scarf. [whisper] "I've lost my voice. Today, you be the wolf."
goal: do the wolf's job for a day
beats:
  - place: the house of straw
    who: the first little pig
    voice: squeaky
    text: Page one. A little pig is waiting. How do you knock down his straw house?
    look: It's only held up by one bit of string.
    why: It gets blown down every time somebody reads the book. He likes the routine.
    tries: {bold: huff and puff, clever: pull the string, kind: invite a hungry horse}
    outcomes:
      - deeds: [blow, toot]
        success: ["[wind] What a puff! The pig's tail blows straight."]
        failure: ['[wind] One straw wobbles. "Was that the huff, or the puff?"']
      - deeds: [pull, open, cut]
        success: ["Ping! It turns out that string was quite important."]
        failure: ["[bell] Ding dong. That string was the doorbell."]
      - thing: [horse, pony, cow, goat, donkey]
        success: ["[crunch] {the_thing} {thing:eats/eat} the kitchen, and {thing:starts/start} on the stairs."]
        failure: ["{the_thing} {thing:likes/like} the house, and {thing:moves/move} in."]
      - deeds: [push, break, fight]
        success: ["[crash] Straw everywhere! You look like a scarecrow."]
        failure: ["You go in one side, and straight out the other."]
    success: Flump! Down it goes. "Not bad, beginner."
    failure: The pig sighs, and takes the house down himself.
    helps: The first little pig trots up, and huffs and puffs.
    then:
      ask: noise
      text: "[splash] Next, down the brick chimney, bottom first, into cold soup! What does the wolf shout?"
      look: It's very green. The pigs are holding up score cards.
      success: The pigs score you. Ten, ten, and oink!
      prize: a pair of wolf ears
      good_for: bold
  - place: the middle of the book
    text: The wolf's list says, go to Granny's. Which shortcut do you take, up the beanstalk, or past the gingerbread house?
    choice:
      - name: the beanstalk
        like: [bean, climb, giant, up, plant, high]
        who: the forgetful giant
        voice: gruff
        ask: chant
        text: '[footsteps] A giant is stuck. "Fee, fi, fish?" Can you say, fee, fi, fo, fum?'
        gentle: A shy giant has forgotten his words. "Fee, fi, um." Can you say, fee, fi, fo, fum?
        look: He wrote the words on his hand, and then he washed it.
        success: '"Fum! Of course!" He lifts you to Granny''s.'
      - name: the gingerbread house
        like: [sweets, candy, cookie, biscuit, ginger, eat]
        what: the toffee
        is: [stuck]
        text: "[splat] The gingerbread house has melted. You're stuck in toffee! How do you get free?"
        look: It's warm and gooey. Two children are eating their way toward you, quite slowly.
        why: Somebody left the book on the radiator.
        tries: {silly: lick your way out, clever: jump out of your shoes, bold: pull very hard}
        outcomes:
          - deeds: [eat, licking]
            success: ["Slurp! It's the tastiest your feet have ever been."]
            failure: ["Now your tongue is stuck too."]
          - deeds: [jump]
            success: ["[pop] Up you go. Your shoes stay behind, looking surprised."]
            failure: ["[boing] Up you go, and the toffee twangs you down again."]
          - deeds: [pull, run]
            success: ["[pop] The toffee stretches over three pages, and snaps."]
            failure: ["You pull, and half of the words come up on your feet."]
        success: You're free! You turn the sticky page.
        failure: "[crunch] Hansel and Gretel eat you loose."
  - place: Granny's cottage
    who: Granny
    is: [holding, grumpy]
    voice: gruff
    text: '[knock] You need Granny''s nightgown. She''s lifting weights. "Make me, dearie!" How do you get it?'
    look: She's ninety-nine, and she has muscles like melons.
    why: She's fed up with hiding in the wardrobe.
    tries: {kind: ask her nicely, bold: wrestle her for it, sneaky: sneak it off the line}
    outcomes:
      - deeds: [ask, hug]
        success: ['She pinches your cheek. It nearly comes off. "What a polite wolf!"']
        failure: ['"Speak up, dearie. I''ve got muscles in my ears."']
      - deeds: [fight, pull]
        success: ['You win by a whisker! "Best fun I''ve had in years."']
        failure: ["She lifts you over her head ten times. Then the other arm."]
      - deeds: [sneak, snatch]
        success: ["You tiptoe off with something frilly. She's busy lifting the piano."]
        failure: ["You tiptoe off with her enormous underpants. Wrong thing."]
    success: The nightgown is yours. "Frills at the front, dearie."
    failure: "[boing] Granny tosses you into bed, nightgown and all."
    helps: Granny jogs up, and cracks her knuckles. Stand back!
  - place: Granny's bed
    foe: Red Riding Hood
    is: [grumpy]
    voice: quick
    text: '[creak] In stomps Red Riding Hood. "Small teeth. You''re no wolf!" How do you convince her?'
    look: She has her hands on her hips, and a basket full of cake.
    why: She's really just worried about the wolf.
    callbacks:
      - {when: has a pair of wolf ears, text: "But she has to admit, what big ears you have."}
      - {when: friend Granny, text: "Granny gives you a thumbs up, through the window."}
      - {when: friend the first little pig, text: "The little pig says you're a very good wolf."}
    tries: {bold: howl your loudest, kind: tell her what happened, silly: chase your own tail}
    outcomes:
      - deeds: [shout, scare]
        success: ["[roar] Her hood blows off, and her pigtails stand on end."]
        failure: ["It comes out as a meow."]
      - deeds: [ask]
        success: ['Her frown goes soft. "Poor Wolfie. And you''re doing so well."']
        failure: ['"What a big story you have."']
      - deeds: [run, dance]
        success: ['Around and around you go. "He does do that."']
        failure: ["You trip on the nightgown, and roll up like a sausage."]
      - deeds: [eat, biting]
        success: ['[crunch] You gobble her cake, and the basket. "That''s more like it."']
        failure: ["You take a bite, and say thank you. Wolves never do."]
    success: '"You''ll do." She gives a polite little scream.'
    failure: Red Riding Hood sighs, and does both parts herself.
    helps: Red Riding Hood skips up, with just the right thing.
    then:
      ask: name
      text: The wolf has sneezed the picture off the last page! What do you put there instead?
      look: The page is empty and white. Everybody is looking at you, hopefully.
      outcomes:
        - thing: [object, alive, place]
          success: ["And they all lived happily ever after, with {thing}."]
      success: "[sparkle] The pigs call it the best ending ever."
endings:
  - {when: friend Red Riding Hood, text: "Everyone takes soup to the wolf. You climb out of the book. There's a new picture on the cover, and it's you."}
  - {when: beaten Red Riding Hood, text: "You were so good that the wolf gets better at once, before you take his job. He asks you for howling lessons."}
ending: "[wind] The wolf feels much better, and blows you out of the book with one grateful puff. You land on the rug."
bumpy_ending: The book is in a terrible muddle. Now it's called Little Red Riding Pig. The wolf reads it in bed, and laughs himself better.
recap: you fell into a book, and had to be the Big Bad Wolf
cliffhanger: The ground tips up under your feet, because somebody is shutting the book!
