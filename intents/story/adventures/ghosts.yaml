title: The Ghosts Who Heard a Bump
about: [ghost, haunted house, halloween, skeleton, vampire, hamster, spooky]
hook: Three ghosts are shivering on the doorstep. Please help, they whisper. Our house is haunted! Every night, something goes rumble, rumble, bump. We're too scared to go home.
goal: find out what is haunting the ghosts
beats:
  - place: Creaky Hall
    sort: obstacle
    text: Here's Creaky Hall. The door is locked, and the ghosts have no key. They always just go through it. How do you get in?
    look: There's a bat flap, a chimney, and a doormat that says, boo.
    tries: {sneaky: squeeze through the bat flap, magic: turn see-through, bold: give the door a thump}
    success: The door swings open. Everybody do a long, slow creak!
    failure: The doormat tips up, and you slide in through the coal hole. The ghosts scream. It's only you.
    then:
      who: the jumbled skeleton
      text: The skeleton heard the noise, and fell to bits. He's put himself back all wrong, and he's blocking the hall. How do you help?
      gentle: A friendly skeleton has got dressed all wrong, with a foot on his head. How do you help?
      look: He has a foot on his head, and he's sitting on his own elbow.
      tries: {clever: do him like a jigsaw, silly: sing heads and shoulders}
      success: There! He gives you his hand to shake, and you give it back.
      failure: Now he's shaped like a bicycle. He says that he's always wanted to travel.
      helps: The jumbled skeleton clatters up, and lends you a hand. He'd like it back later.
      prize: a funny bone
      good_for: silly
  - place: the crooked stairs
    text: Listen. Rumble, rumble, bump! The ghosts dive up your sweater. Where do you look, the attic or the cellar?
    choice:
      - name: the attic
        like: [up, upstairs, top, roof, loft]
        who: the timid vampire
        text: A vampire is hiding in a suitcase. It nibbled my cape, he squeaks, and he won't say more. How do you get him talking?
        gentle: A little bat is hiding in a suitcase. Something nibbled his cape. How do you get him talking?
        look: He only drinks tomato soup. There's a row of tiny holes along his cape.
        tries: {kind: mend his cape, bold: promise to guard him, silly: make shadow bunnies}
        success: It had huge cheeks, he whispers. And it went to the kitchen.
        failure: He flaps into your hair, squeaking, cheeks! Kitchen! It takes a while to comb him out.
        helps: The timid vampire flutters up, and helps, from behind his cape.
      - name: the cellar
        like: [down, downstairs, basement, under, bottom]
        sort: puzzle
        text: It's so dark that you can't see your feet. Something is crunching under them. How do you find out what?
        gentle: It's dim and cozy down here. Something is crunching under your feet. How do you find out what?
        look: It feels like lots of tiny shells. Ghosts glow a bit, if you give them a shake.
        tries: {clever: use a ghost as a lamp, magic: light up your finger, bold: scoop up a handful}
        success: It's sunflower seeds. What kind of monster eats those? They lead to the kitchen.
        failure: You skid on them, right up the ramp and into the kitchen. There are sunflower seeds in your socks.
  - place: the ghosts' kitchen
    who: the littlest ghost
    text: On the kitchen wall is a huge shadow, with whiskers. The littlest ghost faints into the sink. How do you make her brave?
    gentle: On the kitchen wall is a round shadow, with whiskers. The littlest ghost hides in a cup. How do you make her brave?
    look: She's gone as white as a sheet. Well, whiter. Small things can have big shadows.
    tries: {kind: wring her out gently, silly: make your own shadow dance, bold: practice a big boo together}
    success: She floats up, dripping, and puts up her tiny fists.
    failure: She stays in the sink. You have to bring her along in a teapot.
    helps: The littlest ghost floats up, and says boo to your trouble. She's getting good at it.
    then:
      sort: puzzle
      text: Flump! A bag of flour falls on you. The ghosts scream, eek, a ghost! How do you show them it's only you?
      look: You're white from head to toe. They're all trying to hide behind each other, but they're see-through.
      tries: {silly: shake like a wet dog, clever: fail to walk through a wall}
      success: Oh, it's you, they say. You looked much better in white.
      failure: They decide that you're their cousin Nigel. You have to be Nigel for the rest of the night.
  - place: the long corridor
    foe: the hamster
    text: Rumble, rumble, bump! Here comes the terror. It's a hamster in a ball, and he can't stop! How do you catch him?
    look: He's small, golden and dizzy. He took a wrong turn three weeks ago.
    callbacks:
      - {when: friend the littlest ghost, text: "Oh, he's sweet, says the littlest ghost."}
      - {when: friend the timid vampire, text: "The vampire holds out his cape, like a goalkeeper."}
      - {when: has a funny bone, text: "Your funny bone would make a good brake."}
    tries: {clever: build a wall of cushions, quick: run alongside him, kind: hold out a snack}
    success: The ball stops. Out comes one pink nose. Squeak, says the terror.
    failure: He bowls you over like a bowling pin, and lands in the laundry. Well, he's stopped.
    helps: Rumble, rumble, bump! The hamster rolls up, and bowls your trouble over.
endings:
  - {when: friend the hamster, text: "The ghosts keep the hamster, and name him Terror. He sleeps in a slipper. Now when something goes bump in the night, everybody says, aw."}
  - {when: beaten the hamster, text: "The ghosts hang your picture in the hall. Underneath, it says, not even scared of hamsters. The hamster gets a wheel that stays still."}
ending: The ghosts move back in, and make the hamster a tiny sheet, with eye holes. You're invited to tea, any midnight you like.
bumpy_ending: The house is quiet at last. The ghosts sigh, and get into bed. Then the hamster finds the squeaky wheel.
recap: you helped three ghosts who thought their house was haunted
promise:
  text: come to the ghosts' midnight tea
  kept: You had tea with the ghosts, as promised. It went straight through them.
cliffhanger: The candle goes out, and something small and furry brushes past your ankle!
