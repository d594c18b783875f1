title: The Plug in the Sea
setting: sea
goal: put the plug back in the sea
hook: >-
  The sea is going down! Somebody has pulled out the great golden plug. The fish are already a bit crowded.
  A turtle gives you magic flippers, and says, please hurry.
beats:
  - place: the great plughole
    text: At the plughole, a family of seahorses is whirling around and around. How do you get them out?
    tries: [throw them a seaweed rope, hold hands in a long chain, swim the other way around]
    success: The dizzy seahorses thank you. It was the pirate crabs, they say.
    failure: You whirl around too, until a walrus gets stuck in the hole. Pirate crabs did this, he grumbles.
  - text: Who will help you find the pirate crabs? The old eel, or the young dolphin?
    choice:
      - name: the old eel
        text: The eel knows the way, but she's tied herself in a knot, and she's too proud to say so. What do you do?
        tries: [admire the knot and ask how it works, rub her with slippery seaweed, make her sneeze]
        success: She lights up, and shows you a secret way.
        failure: Now she's a pretzel. She rather likes it, but you'll have to carry her.
      - name: the young dolphin
        text: The dolphin will take you, if you show him a trick that he's never seen. What's your trick?
        tries: [blow a square bubble, make a tower of heroes, wiggle your toes]
        success: He's amazed! He tows you there at top speed.
        failure: Your trick goes wrong, and he laughs so much that he takes you anyway. The long way.
  - place: the pirate camp
    text: The pirate crabs are marching around their camp, sideways. How do you sneak in?
    tries: [walk sideways too, hide under a big shell, shout that there's treasure over there]
    success: You get right to the middle without one pinch.
    failure: Pinch! They march you to their captain, sideways.
  - place: the pirate camp
    foe: Captain Pinch
    text: >-
      Captain Pinch, the pirate crab, is wearing the golden plug as a hat. It's the first hat that ever fit, he roars,
      and he snaps his claws. How do you get it?
    tries: [make him a better hat, challenge him to a dance, show him the crowded fish]
    success: The captain hands it over. It was rather heavy anyway.
    failure: He wins, and does a victory dance. The plug falls off, and rolls right into the hole.
ending: The plug goes in, and the sea fills up. The fish throw you a parade, and everybody wears a hat.
bumpy_ending: The plug is in, just in time. The sea is a little lower now, and that's why there are beaches.
cliffhanger: The sand starts to move, and a hundred claws pop up all around you!
