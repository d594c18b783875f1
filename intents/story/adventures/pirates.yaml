title: The Plug in the Sea
setting: sea
about: [crab, plug, seahorse, dolphin]
hook: The sea is going down! Somebody has pulled out the great golden plug. The fish are already a bit crowded. A turtle gives you magic flippers, and says, please hurry.
goal: put the plug back in the sea
beats:
  - place: the great plughole
    sort: danger
    text: At the plughole, a family of seahorses is whirling around and around. How do you get them out?
    look: There's a mother, a father and nine babies. The babies are shouting, faster!
    tries: {clever: throw them a seaweed rope, kind: hold hands in a long chain, quick: swim the other way around}
    success: The dizzy seahorses thank you. It was the pirate crabs, they say.
    failure: You whirl around too, until a walrus gets stuck in the hole. Pirate crabs did this, he grumbles.
    then:
      sort: obstacle
      text: Glug! The sea sinks lower. Now there's a traffic jam of fish. Beep, beep! How do you get through?
      look: It's fish all the way up. Only the sardines are enjoying it.
      tries: {clever: be a traffic light, sneaky: wriggle underneath}
      success: A gap opens up, and you flipper through it.
      failure: A pufferfish puffs, and you shoot out of the other side, smelling of sardines.
      prize: a curly shell hat
      good_for: sneaky
  - text: Who will help you find the pirate crabs? The old eel, or the young dolphin?
    choice:
      - name: the old eel
        like: [long, snake, wriggly, electric]
        who: the old eel
        text: The eel knows the way, but she's tied herself in a knot. She's too proud to say so. What do you do?
        look: She's tied in a lovely bow. She says that it's the fashion.
        tries: {clever: ask how the knot works, kind: rub her with slippery seaweed, silly: make her sneeze}
        success: She lights up, and shows you a secret way.
        failure: Now she's a pretzel. She rather likes it, but you'll have to carry her.
        helps: The old eel wriggles up, and lights the way for you.
      - name: the young dolphin
        like: [jump, fast, baby, flipper]
        who: the young dolphin
        text: The dolphin will take you, if you show him a trick that he's never seen. What's your trick?
        look: He's shiny and bouncy. He has never met anybody with toes.
        tries: {magic: blow a square bubble, bold: balance a crab on your nose, silly: wiggle your toes}
        success: He's amazed! He tows you there at top speed.
        failure: Your trick goes wrong, and he laughs so much that he takes you anyway. The long way.
        helps: The young dolphin flips in, and gives you a push with his nose.
  - place: the pirate camp
    sort: obstacle
    text: The pirate crabs are marching around their camp, sideways. How do you sneak in?
    look: They all wear eye patches. Some wear two, and keep bumping into things.
    tries: {silly: walk sideways too, sneaky: hide under a big shell, clever: shout that there's treasure over there}
    success: You get right to the middle of the camp, without one pinch. Ten crabs salute you, by mistake.
    failure: Pinch! They march you to their captain, sideways.
  - place: the pirate camp
    foe: Captain Pinch
    text: Captain Pinch is wearing the golden plug. It's the first hat that ever fit, he roars. How do you get it?
    gentle: Little Captain Pinch is wearing the golden plug. It's my only hat, he says shyly. How do you get it?
    look: He's a crab with one wooden leg, seven ordinary ones, and no neck.
    callbacks:
      - {when: has a curly shell hat, text: "He can't take his eyes off your curly shell hat."}
      - {when: friend the old eel, text: "The old eel winks, and loops around his legs."}
      - {when: friend the young dolphin, text: "The dolphin does a flip to distract him."}
    tries: {clever: make him a better hat, silly: challenge him to a dance, kind: show him the crowded fish}
    success: The captain hands it over. It was rather heavy anyway.
    failure: He wins, and does a victory dance. The plug falls off, and rolls away toward the hole.
    helps: Captain Pinch scuttles up sideways, and lends you a claw.
    then:
      sort: puzzle
      text: Back to the plughole! The last of the sea is going. Everybody gurgle! How do you fit the plug?
      look: The plug keeps bobbing up. It needs one really good squash.
      tries: {bold: jump on it, kind: ask a whale to sit there}
      success: Plop! The gurgling stops, and every fish says, phew.
      failure: You trip, and land on it bottom first. Well, that did it.
endings:
  - {when: friend Captain Pinch, text: "The sea fills up, and the fish stretch their fins. Captain Pinch gives up pirating, and opens a hat shop."}
  - {when: beaten Captain Pinch, text: "The sea comes sloshing back. Captain Pinch has to guard the plug now. He stands underneath it, so it's still nearly a hat."}
ending: The plug goes in, and the sea fills up. The fish throw you a parade, and everybody wears a hat.
bumpy_ending: The plug is in, just in time. The sea is a little lower now, and that's why there are beaches.
recap: you went after the crabs who unplugged the sea
promise:
  text: find Captain Pinch a hat that fits
  kept: You found Captain Pinch a hat, as promised. It's an egg cup.
cliffhanger: The sand starts to move, and a hundred claws pop up all around you!
