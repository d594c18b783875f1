title: The Ghosts Who Heard a Bump
about: [ghost, haunted house, halloween, skeleton, vampire, hamster, spooky]
hook: '[knock] Three ghosts are shivering on your doorstep. [whisper] "Please help. Our house is haunted! Every night, something goes rumble, rumble, bump."'
goal: find out what is haunting the ghosts
beats:
  - place: Creaky Hall
    what: the door
    is: [locked, wall]
    voice: whisper
    text: '[wind] Creaky Hall is locked. "What''s a key? We just go through." How do you get in?'
    look: There's a bat flap, a chimney, and a doormat that says, boo.
    why: Nobody has needed to open it for three hundred years.
    tries: {sneaky: squeeze through the flap, magic: turn invisible, bold: thump it}
    outcomes:
      - {deeds: [sneak, climb], success: ["You wriggle in, and come out wearing a cobweb beard."], failure: ["You get stuck halfway. A bat hangs up on your ear."]}
      - {deeds: [enchant, transform], success: ["[sparkle] You go all wispy, and slip through. It tickles!"], failure: ["[knock] Your shoes go through. The rest of you doesn't."]}
      - {deeds: [fight, break, push], success: ['[crash] The door gets such a fright that it jumps. "Eek!"'], failure: ["[knock] The door thumps you back."]}
      - {thing: [opens], success: ['You jiggle {the_thing} in the lock. The ghosts gasp. "Magic!"'], failure: ["The lock swallows {the_thing}, burps, and spits {thing:it/them} out."]}
    success: "[creak] You're in! The ghosts creep after you, holding hands."
    failure: "[whoosh] The doormat tips you down the coal hole!"
    then:
      who: the jumbled skeleton
      voice: quick
      ask: name
      text: '[crash] The frightened skeleton has fallen to bits. "I''ve lost my head!" What can he wear instead?'
      gentle: A friendly skeleton has mislaid his head again. What can he wear instead?
      look: He has a foot on his shoulder, and he's sitting on his own elbow.
      outcomes:
        - {thing: [object], success: ['He pops {the_thing} on his neck. "Oh, how handsome!"']}
        - {thing: [alive], success: ["{the_thing} {thing:sits/sit} on top, and {thing:tells/tell} him where to go."]}
      success: He shakes hands. You give his back.
      prize: a funny bone
      good_for: silly
  - place: the crooked stairs
    text: "[drum] Rumble, rumble, bump! The ghosts dive up your sweater. Where do you look, the attic or the cellar?"
    choice:
      - name: the attic
        like: [up, upstairs, top, roof, loft]
        who: the timid vampire
        is: [scared]
        voice: squeaky
        text: '[creak] A vampire hides in a suitcase. "It nibbled my cape!" How do you help him?'
        gentle: A little bat is hiding in a suitcase. "Something nibbled my cape!" How do you help him?
        look: He only drinks tomato soup. There's a row of tiny holes along his cape.
        why: He's never been bitten before. He didn't like it at all.
        tries: {kind: mend it for him, bold: promise to protect him, silly: give him some soup}
        outcomes:
          - {deeds: [fix, build], success: ['He gives his cape a swish. "Good as old!"'], failure: ["Oops. Now his cape is joined to your sock."]}
          - {deeds: [help, hug, ask], success: ["He comes out, one fang at a time."], failure: ["He flaps into your hair, and hides there instead."]}
          - {thing: [food, drink], unless: [garlic], success: ["He sips {the_thing}, through two tiny holes."], failure: ["His fangs get stuck in {the_thing}."]}
        success: '"It had huge cheeks. It went to the kitchen!"'
        failure: He blurts it out. "Cheeks! In the kitchen!"
        helps: The timid vampire flutters up, and helps, from behind his cape.
      - name: the cellar
        like: [down, downstairs, basement, under, bottom]
        what: the dark
        is: [dark]
        text: "[crunch] It's very dark, and something is crunching underfoot. How do you find out what?"
        gentle: It's dim and cozy. Something is crunching underfoot. How do you find out what?
        look: It feels like lots of tiny shells. Ghosts glow a bit, if you give them a shake.
        why: Ghosts never buy light bulbs. They just use each other.
        tries: {clever: use a ghost as a lamp, magic: shine a flashlight, bold: scoop some up}
        outcomes:
          - {thing: [ghost], success: ["You give a ghost a shake. He lights up, giggling."], failure: ["The ghost is so nervous that he keeps blinking off."]}
          - {thing: [bright], success: ["{the_thing} {thing:lights/light} up the floor, and nine spiders in curlers."], failure: ["The ghosts see their own shadows, and sit on {the_thing}."]}
          - {deeds: [dig, lift, look, eat], success: ["You get a handful. Small, stripy, and a bit chewed."], failure: ["You find something with five toes! It's your foot."]}
        success: Sunflower seeds! They lead to the kitchen.
        failure: "[whoosh] You skid to the kitchen, on sunflower seeds."
  - place: the ghosts' kitchen
    who: the littlest ghost
    is: [scared]
    voice: squeaky
    text: A huge, whiskery shadow! The littlest ghost faints. [splash] How do you make her brave?
    gentle: A whiskery shadow! The littlest ghost hides in a cup. How do you make her brave?
    look: She's gone as white as a sheet. Well, whiter. Small things can have big shadows.
    why: She's only a hundred and four. That's very young, for a ghost.
    tries: {kind: cuddle her, silly: do a shadow dance, bold: shout boo together}
    outcomes:
      - {deeds: [hug, soothe, ask], success: ["She snuggles up. It's like hugging a damp marshmallow."], failure: ["You go right through her, and hug the tap."]}
      - {deeds: [dance, joke, tickle], success: ["She giggles so much that she wrings herself out."], failure: ["She sees your shadow wiggle, and goes down the plughole."]}
      - {deeds: [shout, scare], success: ['She joins in. "Boo!" A teaspoon jumps.'], failure: ['She tries. "Boo." It scares her so much that she faints again.']}
    success: Up go her fists. "Let me at it!"
    failure: She wears a teapot. "I'm brave in here."
    helps: The littlest ghost floats up, and says boo to your trouble.
    then:
      ask: noise
      voice: whisper
      text: '[splat] Flour lands on you. "Ooh, a ghost! It''s cousin Nigel!" What''s your spookiest noise?'
      look: You're white from head to toe. You do look a lot like Nigel.
      success: 'The ghosts clap. "Good old Nigel! You go first."'
  - place: the long corridor
    foe: the hamster
    is: [moving, hungry]
    voice: squeaky
    text: '[drum] Here''s the terror. A hamster in a ball! "I can''t stop!" How do you catch him?'
    look: He's small, golden and dizzy. He took a wrong turn three weeks ago.
    why: He's been looking for the way out. It keeps rolling away.
    callbacks:
      - {when: friend the littlest ghost, text: 'The littlest ghost peeps out. [whisper] "Oh, he''s sweet!"'}
      - {when: friend the timid vampire, text: "The vampire holds out his cape, like a goalkeeper."}
      - {when: has a funny bone, text: "Your funny bone would make a good brake."}
    tries: {clever: pile up some cushions, quick: run alongside him, kind: hold out a snack}
    outcomes:
      - {thing: [soft, holds, net], success: ["Rumble, rumble, flump! He rolls right into {the_thing}."], failure: ["[boing] He bounces off {the_thing}, and does a lap of the ceiling."]}
      - {deeds: [run, trap, pull, lift], success: ["You scoop him up. His little legs keep going."], failure: ["[crash] He knocks you down, like a bowling pin."]}
      - {thing: [food, seed], success: ["[squeak] He smells {the_thing}, and brakes with both cheeks."], failure: ["He whizzes by. Somehow, {the_thing} {thing:is/are} already in his cheeks."]}
    success: The ball stops. Out pokes a pink nose.
    failure: He zooms into the laundry basket. Well, he's stopped.
    helps: Rumble, rumble, bump! The hamster bowls your trouble over.
endings:
  - {when: friend the hamster, text: "The ghosts keep the hamster, and name him Terror. Now when something goes bump in the night, everybody says, aw."}
  - {when: beaten the hamster, text: "The ghosts hang your picture in the hall. Underneath, it says, not even scared of hamsters."}
ending: The ghosts move back in, and make the hamster a tiny sheet, with eye holes. [squeaky] "Boo!" All three of them faint.
bumpy_ending: The house is quiet at last. The ghosts sigh, and get into bed. [squeak] Then the hamster finds the squeaky wheel.
recap: you helped three ghosts who thought their house was haunted
cliffhanger: The candle goes out, and something small and furry brushes past your ankle!
