title: The Missing Moon
setting: space
about: [moon, rocket, night light]
hook: The moon is gone! The owls are bumping into things, and nobody can sleep. All that's left is a trail of silver crumbs, going up. Luckily, you have a rocket.
goal: bring back the moon
beats:
  - place: the launch pad
    who: the nervous rocket
    text: The rocket won't start. It says that it's never been to space, and it's a bit scared. What do you do?
    look: It's red and pointy, and its fins are knocking together.
    tries: {kind: give it a teddy, clever: count down very gently, silly: tickle its fins}
    ways:
      kind: With you here, I can do it, says the rocket. Everybody shout, blast off!
      clever: The rocket is in space before it notices. It's still waiting to start.
      silly: The rocket giggles so hard that fire comes out. Up you go!
      bold: Yes, Captain, squeaks the rocket, and it jumps right over the clouds.
      magic: The rocket tingles from nose to tail, and floats up, singing.
    success: The rocket feels brave. Three, two, one, lift off!
    failure: The rocket shuts its eyes, and takes off backward. You're in space, but upside down.
    helps: The nervous rocket zooms in to help, with one eye open.
    then:
      sort: puzzle
      text: Everything starts to float. Your shoes. Your sandwiches. The steering wheel! How do you get it back?
      look: It's bobbing by the ceiling, just behind a cheese sandwich.
      tries: {quick: swim through the air, clever: fish for it with a shoelace}
      ways:
        quick: You snatch it with one hand, and a sandwich with your teeth.
        clever: The wheel drifts neatly back into place. Real astronauts will be copying that.
        magic: The wheel flies home like a pigeon, and screws itself on.
      success: Click! The wheel is back on, and nearly the right way up.
      failure: You catch a sandwich instead. Luckily, you can steer with that too.
      prize: a glowing moon crumb
      good_for: magic
  - place: the star road
    text: The crumbs go two ways. Through the asteroids, or past the space diner?
    choice:
      - name: the asteroids
        like: [rocks, stones, bumpy, meteors]
        sort: danger
        text: The asteroids are playing bumper cars, and they think that you want to play. How do you get through?
        look: They're big, lumpy and giggly. They love any kind of game.
        tries: {quick: zigzag between them, clever: start a game of statues, sneaky: dress the rocket as a rock}
        ways:
          quick: Zig! Zag! They only bump each other. You zoom on to a purple planet.
          clever: The asteroids all stop to think. You sail through to a purple planet.
          sneaky: The asteroids can't find you anywhere. You've slipped off to a purple planet.
          bold: Bonk! You're the bumper car champion. The crumbs lead on to a purple planet.
        success: Not one bump! The asteroids cheer, and point you to a purple planet.
        failure: Bump, bump, bump! They knock you all the way to a purple planet.
      - name: the space diner
        like: [food, eat, cafe, restaurant, dinner]
        who: the robot waiter
        text: The robot waiter saw who took the moon. But he has forty milkshakes floating away. How do you help?
        look: He has five arms and one wheel. Behind him is a big gravity switch.
        tries: {quick: catch them in a net, kind: hand out very long straws, clever: switch the gravity on}
        ways:
          quick: Forty milkshakes in four seconds! You're faster than me, he says. Try the purple planet.
          kind: Everybody joins in to help. Slurp! The purple planet, beeps the happy waiter.
          clever: Plop, plop, plop, they all land. The waiter can't see how. Purple planet, he mumbles.
          magic: The milkshakes fly to their tables. Come back soon, he says. Try the purple planet!
        success: Try the purple planet, says the waiter. And have a milkshake!
        failure: Splat! The waiter wipes his face, and points to a purple planet. You're very sticky.
        helps: The robot waiter rolls up, and lends you all five arms.
  - place: the purple planet
    who: the space puppy
    text: Silver light shines from a giant house. A puppy with three tails guards the door. How do you get in?
    look: It's as big as a tractor, and all three tails want to wag.
    tries: {clever: throw a stick, kind: scratch behind its ears, sneaky: squeeze through the mail slot}
    ways:
      kind: All three tails wag so fast that the puppy takes off. In you go!
      clever: The puppy bounds off to look, twice around the planet. You walk in.
      sneaky: The puppy goes on guarding the door, with you on the other side.
      bold: The puppy sits. The whole planet shakes, and the door swings open.
    success: You're in! The puppy wags all three tails, and falls over.
    failure: The puppy picks you up in its mouth, and carries you in. You're a bit damp.
    helps: The space puppy bounds up, with all three tails wagging, ready to help.
    then:
      sort: obstacle
      text: The light is coming from upstairs. But each stair is as tall as a house! How do you climb?
      look: There are twelve stairs. Somebody has left a giant bouncy ball at the bottom.
      tries: {bold: bounce up on a ball, magic: grow very long legs}
      ways:
        bold: Hup, hup, hup! You're at the top, and hardly puffing.
        magic: Twelve giant stairs go by in one sparkly whoosh.
        clever: It takes you right to the top. You even get to sit down.
      success: You flop over the top stair, into carpet up to your chin.
      failure: You land in a giant slipper. The puppy fetches it upstairs, with you inside.
  - place: the giant bedroom
    foe: the space giant
    text: There's the moon! A little space giant is using it as a night light. Mine, she shouts. How do you get it back?
    gentle: There's the moon! A little space giant is cuddling it, because she doesn't like the dark. How do you get it back?
    look: She's three years old, and as tall as a lighthouse. She hates the dark.
    callbacks:
      - {when: has a glowing moon crumb, text: "Your moon crumb glows, just like a night light."}
      - {when: friend the nervous rocket, text: "I get scared too, calls your rocket, through the window."}
      - {when: friend the space puppy, text: "The puppy jumps up, and licks her nose."}
    tries: {clever: make her a new night light, kind: show her that the dark is friendly, magic: fill her room with stars}
    ways:
      kind: She doesn't feel scared any more. She rolls the moon over to you.
      clever: Ooh, what's that, she says. She drops the moon, and forgets all about it.
      magic: Her whole ceiling twinkles. That's better than one old moon, she says.
      bold: You're only as big as her thumb, and so brave! She hands it over, amazed.
      sneaky: She cuddles up to a big round cheese. You tiptoe out with the moon.
      silly: You make the dark seem funny, and you can't be scared of funny. You can have it, she says.
    success: The giant sniffs, and hands it over. She was only scared of the dark.
    failure: Her dad comes in. We don't take moons without asking, he says. She hands it over, sulking.
    helps: The little space giant reaches down one enormous finger to help.
endings:
  - {when: friend the space giant, text: "You hang the moon where the giant can see it from her bed. She blows you a kiss, and it blows you all the way home."}
  - {when: beaten the space giant, text: "The moon is back, and the owls take off their crash helmets. Next day, a sorry card arrives. It covers the whole garden."}
ending: You hang the moon back up, and the owls cheer. One star winks at you. It's the giant, saying good night.
bumpy_ending: You hang the moon back up, a bit crooked, with one bite missing. That's why it looks like that.
recap: you flew off to find the missing moon
cliffhanger: Two enormous eyes open among the stars, and they're looking right at your rocket!
