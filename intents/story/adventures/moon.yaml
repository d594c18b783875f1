title: The Missing Moon
setting: space
goal: bring back the moon
hook: >-
  The moon is gone! The owls are bumping into things, and nobody can sleep. All that's left is a trail of silver
  crumbs, going up. Luckily, you have a rocket.
beats:
  - place: the launch pad
    text: The rocket won't start. It says that it's never been to space, and it's a bit scared. What do you do?
    tries: [tell it about a time you were scared, give it a teddy, count down very gently]
    success: The rocket feels brave. Three, two, one, lift off!
    failure: The rocket shuts its eyes, and takes off backward. You're in space, but upside down.
  - place: the star road
    text: The crumbs go two ways. Through the asteroids, or past the space diner. Which do you choose?
    choice:
      - name: the asteroids
        text: The asteroids are playing bumper cars, and they think that you want to play. How do you get through?
        tries: [zigzag between them, start a game of statues, dress the rocket as a rock]
        success: Not one bump! The asteroids cheer, and point you to a purple planet.
        failure: Bump, bump, bump! They knock you all the way to a purple planet.
      - name: the space diner
        text: The robot waiter saw who took the moon. But he has forty milkshakes floating away. How do you help?
        tries: [catch them in a net, hand out very long straws, switch the gravity on]
        success: Try the purple planet, says the waiter. And have a milkshake!
        failure: Splat! The waiter wipes his face, and points to a purple planet. You're all very sticky.
  - place: the purple planet
    text: >-
      On the purple planet, silver light shines from a giant house. A puppy with three tails guards the door.
      How do you get in?
    tries: [throw a stick, scratch behind its ears, squeeze through the mail slot]
    success: You're in, and nobody heard a thing.
    failure: The puppy picks you up in its mouth, and carries you in. You're a bit damp.
  - place: the giant bedroom
    foe: the space giant
    text: >-
      There's the moon, beside an enormous bed! A little space giant is using it as a night light. Mine, she shouts,
      and she starts throwing pillows. How do you get it back?
    tries: [make her a new night light, show her that the dark is friendly, offer to take turns]
    success: The giant sniffs, and hands it over. She was only scared of the dark.
    failure: Her dad comes in. We don't take moons without asking, he says. She hands it over, sulking.
ending: You hang the moon back up, and the owls cheer. One star winks at you. It's the giant, saying good night.
bumpy_ending: You hang the moon back up, a bit crooked, with one bite missing. That's why it looks like that.
cliffhanger: Two enormous eyes open among the stars, and they're looking right at your rocket!
