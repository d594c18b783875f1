# Twists for anywhere out of doors on land, hot or cold, wild or built on.
setting: outdoors

good:
  - A little bird tweets a clue.
  - You spot some helpful tracks.
  - The wind gives you a push.
  - The sun comes out, beaming.
  - It starts raining marshmallows!
  - A cloud shaped like a finger points the way.
  - A rock opens one eye. It will answer one question.
  - Somebody has left a picnic here, with your name on it.
  - A paper airplane glides down, with good news. What is it?
  - A signpost spins around, and points somewhere wonderful.
  - A lost puppy bounds up, and joins your team.
  - The breeze carries a secret right into your ear.
  - A rainbow pops up, and ends right on your head.
  - text: You find a really, really good stick.
    gives: good stick
  - text: You find a pebble with a smiley face. It's lucky!
    gives: lucky pebble

bad:
  - A bird poops on your shoulder.
  - There's a stone in your shoe.
  - You trip over a rock. Oof!
  - It starts raining smelly socks.
  - A fly zooms up your nose.
  - There's a hole here. You're in it.
  - The wind blows so hard that your cheeks flap.
  - A gust of wind blows your hair into a knot.
  - You step in something squishy. Don't look. Don't sniff!
  - A huge shadow slides over you. What's up there?
  - A very chatty bird wants to tell you a long story.
  - Somebody has turned all the signposts around.
  - You step in an enormous footprint. It's still warm.
  - text: A sneaky bird hears your plan.
    later: That sneaky bird has told everybody your plan!
