title: The Great Scribble
about: [drawing, crayon, painting, picture, color, colour, art, rainbow]
hook: A stick man pulls you into a drawing on the fridge. [squeaky] "Help! A scribble is loose! Take this crayon. Whatever you draw comes true."
goal: save the picture from the scribble
beats:
  - place: the crayon meadow
    who: the five-legged horse
    is: [broken]
    voice: gruff
    text: Your horse has five uneven legs. She goes in circles. How do you help?
    look: She's purple, and she might be a dog. She's always wanted wheels.
    why: Whoever drew her had only just learned to count to five.
    tries: {clever: draw her some tall shoes, kind: tell her she's perfect, magic: draw her some wings}
    outcomes:
      - deeds: [draw, give, build, use]
        thing: [object, wings]
        success: ['[pop] She tries on {the_thing}. "Oh! I go straight now!"']
        failure: ["[pop] She tries on {the_thing}. Now she goes in squares."]
      - deeds: [draw, fix, use]
        thing: [leg]
        success: ["A bit more here, a bit more there. All her feet reach the ground!"]
        failure: ["You get carried away. Now she has eleven."]
      - deeds: [draw, fix]
        success: ["A bit more here, a bit more there. All her feet reach the ground!"]
        failure: ["You get carried away. Now she has eleven legs."]
      - deeds: [ask, hug]
        success: ["She stands so proudly that her short legs stretch."]
        failure: ['"Thank you!" Around she goes. "Thank you!" Around she goes.']
    success: After that scribble! Clip, clop, clip, clop, clonk!
    failure: Her circles get bigger. You arrive, rather green.
    helps: The five-legged horse gallops up, and lends you her spare leg.
    then:
      ask: name
      text: Whoa! Nobody finished drawing this road. What do you draw, to ride across on?
      look: There's nothing there at all. It could be anything you like.
      outcomes:
        - thing: [object, alive, place]
          success: ["[pop] You draw {thing}, only a bit like a potato."]
      success: It comes true, and you're across!
      prize: a rainbow crayon
      good_for: magic
  - place: the middle of the page
    text: The scribble has left two tangly trails. Which do you follow, to the house or up to the sun?
    choice:
      - name: the house
        like: [home, door, square, down, cottage]
        who: the stick lady
        is: [stuck]
        voice: squeaky
        text: '[knock] The door is scribbled shut. "Help! Let me out!" How do you free the stick lady?'
        look: She has three hairs, and a triangle dress. The walls are only one line thick.
        why: The scribble knocked, and got a bit carried away.
        tries: {clever: draw a new door, bold: lift off the roof, kind: clean off the crayon}
        outcomes:
          - deeds: [draw, build, use]
            thing: [door, window, hole, tunnel, trapdoor]
            success: ["[creak] You draw {thing}, with extra room for her head."]
            failure: ["You draw {thing}, just the right size for a mouse."]
          - deeds: [lift, pull, break]
            success: ["[pop] The roof comes off. It was only a triangle."]
            failure: ["The wall comes away in your hand, like a noodle. It springs back."]
          - deeds: [wash, stroking]
            success: ["[squeak] Rub, rub. Away goes the scribble, and most of the wall."]
            failure: ["Rub, rub. Now the whole house is one big smudge."]
        success: She's out, pointing all three fingers. "Down there!"
        failure: She stands up, wearing the house. "Down there!"
        helps: The stick lady hurries up, and lends you a thin arm.
      - name: the sun
        like: [sky, up, yellow, high, hot]
        who: the corner sun
        is: [sad]
        voice: grand
        text: The scribble has given the sun a beard. "How embarrassing!" How do you cheer him up?
        look: He lives in the corner, so there's only a quarter of him. He'd love some sunglasses.
        why: He's only four days old. He feels too young for a beard.
        tries: {kind: draw him some sunglasses, silly: draw yourself a beard too, clever: snip it off}
        outcomes:
          - deeds: [draw, give, use]
            thing: [object]
            unless: [scissors, eraser]
            success: ['[pop] He admires {the_thing}. "Now nobody will notice the beard!"']
            failure: ["[pop] He's so warm that {the_thing} {thing:goes/go} all runny."]
          - thing: [beard, moustache, false beard]
            success: ['Yours comes down to your knees. "Oh! Is it the fashion?"']
            failure: ["You draw it upside down. Now you look like a pineapple."]
          - deeds: [cut, wash]
            success: ["Off it comes, and floats away to be a cloud."]
            failure: ["Half comes off. Now it's an enormous mustache."]
        success: "[sparkle] He lights a scribbly trail, down the page."
        failure: The sun blushes, and lights a trail downhill.
        helps: The corner sun shines a big yellow line on the answer.
  - place: the bottom of the page
    what: the juice
    is: [water, moving]
    text: "[splash] Spilled juice! An orange wave is soaking across the paper! What do you do?"
    gentle: "[drip] Somebody has spilled a little juice, and the paper is going soggy. What do you do?"
    look: It has bits in. The flowers are picking up their leaves, and running.
    why: Somebody tried to shut the fridge with their elbow.
    tries: {quick: draw a boat, silly: drink it all up, clever: draw a big sponge}
    outcomes:
      - deeds: [draw, build, use, sail, ride]
        thing: [floats, boat]
        unless: [sponge]
        success: ["[waves] You bob along on {the_thing}, picking up daisies as passengers."]
        failure: ["You forgot to color in {the_thing}. The juice comes straight through."]
      - deeds: [eat]
        success: ["Slurp! You turn orange, from the toes up."]
        failure: ["Slurp! You get all the bits."]
      - thing: [sponge, towel, cloth, mop, tissue, paper towel, drinking straw]
        success: ["{the_thing} {thing:sucks/suck} up the juice, with a very rude slurp."]
        failure: ["{the_thing} {thing:fills/fill} right up, and then {thing:squirts/squirt} you in the ear."]
    success: You're safe, beside a new orange lake.
    failure: You wash ashore, a bit blurry.
    then:
      who: the pink eraser
      voice: quick
      ask: chant
      text: '[squeak] Here''s the eraser. "I''ll rub out everything!" Quick, can you shout, rub a dub dub, don''t you rub?'
      look: She's pink, and worn down at one end. She's never made anything of her own.
      success: She stops. Only one hat is gone.
  - place: the edge of the paper
    foe: the scribble
    is: [sad, fierce]
    voice: gruff
    text: '[wind] Here''s the whirling scribble. "Everybody else is something! What am I?" What do you do?'
    gentle: Here's the scribble, in a sad little knot. "I want to be something." What do you do?
    look: It's all loops. It could be a sheep, or a nest, or wonderful hair.
    why: The baby drew it, and the baby can't say what it is.
    callbacks:
      - {when: has a rainbow crayon, text: "Your rainbow crayon is jumping in your hand."}
      - {when: friend the five-legged horse, text: "The horse isn't sure what she is, either."}
      - {when: friend the stick lady, text: "The stick lady pats her three hairs, thoughtfully."}
    tries: {kind: draw it a smile, clever: turn it into a sheep, bold: pull on one end}
    outcomes:
      - deeds: [transform, build, use, ask]
        thing: [object, alive]
        unless: [eraser, crayon]
        success: ['[pop] A loop here, a loop there, and it looks just like {thing}!']
        failure: ["It tries to be {thing}, and comes out as spaghetti."]
      - deeds: [draw]
        success: ['It holds still while you draw. "Ooh! Is that me? I''m lovely!"']
        failure: ["It wriggles while you draw. Now it's a bigger scribble."]
      - deeds: [pull, untangling]
        success: ["[whoosh] It unwinds, and unwinds, into one long, relaxed wiggle."]
        failure: ["[boing] It twangs back, and you're wearing it like a sweater."]
      - deeds: [hug, ask, befriend]
        success: ["Its loops go soft. One of them is shaped like a heart."]
        failure: ["It gets so excited that it scribbles on your nose."]
    success: The whirling stops. "I'm a work of art!"
    failure: It lands on the stick man. [squeaky] "Hair!"
    helps: The scribble whirls up, and ties your trouble in knots.
endings:
  - {when: friend the scribble, text: "You hop out, and look at the fridge. There's the scribble, right in the middle, holding hands with somebody just like you."}
  - {when: tricked the scribble, text: "The picture is so good now that it goes in a museum. Everybody says that the scribble is the best part."}
  - {when: beaten the scribble, text: "The picture is peaceful again. The stick people build a statue of you. It's five lines and a circle, and very like you."}
ending: "[pop] The picture is saved! With the last stub of crayon, you draw a door, and step out into the kitchen."
bumpy_ending: You climb out, covered in crayon. The picture is smudged, sticky and upside down. It wins first prize.
recap: you jumped into a drawing, to catch a wild scribble
cliffhanger: The magnet slips, and the whole picture starts sliding down the fridge!
