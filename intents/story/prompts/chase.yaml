# Twists for a chase or a race, in any place, whoever is in front.
situation: chase

good:
  - You get a burst of speed. Zoom!
  - You spot a sneaky shortcut.
  - Your legs whirl like a windmill.
  - You zig. You zag. You're brilliant!
  - You toot, and shoot ahead like a rocket!
  - You go so fast that your shadow has to hold on.
  - You curl into a ball, and whizz along even faster.
  - You think about dinner, and go twice as fast.
  - You go so fast that your ears flap.
  - "{foe} zigs instead of zagging."
  - "{foe} stops to puff and pant."
  - "{foe} zooms off the wrong way, looking very proud."
  - "{foe} goes round and round in circles."
  - "{foe} slows down to wave. What a show-off!"
  - "{friend} grabs {hero}'s hand. Together you're twice as fast!"

bad:
  - You're puffing like a steam train.
  - You can't stop! Where are the brakes?
  - Your legs get in a tangle.
  - You're going the wrong way!
  - You go so fast that your socks fall down.
  - You're going in circles. Isn't that your own bottom ahead?
  - Your legs keep going, but you stay in one spot.
  - You look behind you, and bonk! What did you hit?
  - You get the hiccups, and each one bounces you backward.
  - One leg is faster than the other. Round you go!
  - "{foe} speeds up. Zoom!"
  - "{foe} knows a shortcut. No fair!"
  - "{foe} isn't even tired, and is eating a sandwich."
  - "{foe} shouts, freeze! And you do."
  - "{hero} and {friend} crash into one big heap."
