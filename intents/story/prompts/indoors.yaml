# Twists for inside any building.
setting: indoors

good:
  - A secret door swings open.
  - Somebody left the door unlocked.
  - A mouse squeaks, follow me!
  - A picture on the wall winks, and points.
  - The floor is so shiny that you can skate along it.
  - A note slides under the door. What does it say?
  - There's a big cardboard box here, with room for everyone.
  - A chair trots over, in case you need a boost.
  - You peek through a keyhole. What do you see?
  - Somebody has left a plate of cookies here. Still warm!
  - A broom hops out of the corner, and offers to help.
  - You hear voices through the wall. They're telling secrets!
  - A big, soft cushion is exactly where you need it.
  - text: You find a shiny key on the floor.
    gives: shiny key

bad:
  - A door slams shut. Bang!
  - All the lights go out.
  - The door handle comes off.
  - Heavy footsteps are coming closer.
  - A bucket falls on your head.
  - Marbles roll all over the floor. Whoa, whoa, whoa!
  - You bump a shelf. Everything on it starts to wobble.
  - You open the wrong door, and mops fall on you.
  - A mouse runs up your sleeve, and gets comfy.
  - Your sleeve is shut in the door.
  - You knock over a tall pile of pots. Crash! Clang! Ting.
  - A cloud of dust drops from the ceiling. Achoo!
  - You've left mucky footprints all across the clean floor.
  - text: You press a switch on the wall. Nothing happens. Yet.
    later: Remember that switch? Here comes the foam!
