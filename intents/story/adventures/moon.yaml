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
    success: The rocket feels brave. Three, two, one, lift off!
    failure: The rocket shuts its eyes, and takes off backward. You're in space, but upside down.
    helps: The nervous rocket zooms in to help, with one eye open.
    then:
      sort: puzzle
      text: Everything starts to float. Your shoes. Your sandwiches. The steering wheel! How do you get it back?
      look: It's bobbing by the ceiling, just behind a cheese sandwich.
      tries: {quick: swim through the air, clever: fish for it with a shoelace}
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
        success: Not one bump! The asteroids cheer, and point you to a purple planet.
        failure: Bump, bump, bump! They knock you all the way to a purple planet.
      - name: the space diner
        like: [food, eat, cafe, restaurant, dinner]
        who: the robot waiter
        text: The robot waiter saw who took the moon. But he has forty milkshakes floating away. How do you help?
        look: He has five arms and one wheel. Behind him is a big gravity switch.
        tries: {quick: catch them in a net, kind: hand out very long straws, clever: switch the gravity on}
        success: Try the purple planet, says the waiter. And have a milkshake!
        failure: Splat! The waiter wipes his face, and points to a purple planet. You're very sticky.
        helps: The robot waiter rolls up, and lends you all five arms.
  - place: the purple planet
    who: the space puppy
    text: Silver light shines from a giant house. A puppy with three tails guards the door. How do you get in?
    look: It's as big as a tractor, and all three tails want to wag.
    tries: {clever: throw a stick, kind: scratch behind its ears, sneaky: squeeze through the mail slot}
    success: You're in! The puppy wags all three tails, and falls over.
    failure: The puppy picks you up in its mouth, and carries you in. You're a bit damp.
    helps: The space puppy bounds up, with all three tails wagging, ready to help.
    then:
      sort: obstacle
      text: The light is coming from upstairs. But each stair is as tall as a house! How do you climb?
      look: There are twelve stairs. Somebody has left a giant bouncy ball at the bottom.
      tries: {bold: bounce up on a ball, magic: grow very long legs}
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
