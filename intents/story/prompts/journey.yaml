# Twists for getting somewhere, in any place: climbing, jumping, swimming, flying or riding.
situation: journey

good:
  - You spot a shortcut. Easy peasy!
  - You discover a much bouncier way. Boing, boing, boing!
  - You get a peek at what's ahead. What do you see?
  - You bump into something soft and bouncy. Boing!
  - You go so gracefully that your friends shout, ten points!
  - You spot something shiny along the way. What is it?
  - Your arms and legs go turbo. Vroom!
  - You show your friends an easy way to follow you.
  - You start a traveling song, and everybody speeds up.
  - You wobble, wibble, and turn it into a dance.
  - You spot a cozy place to rest. Just your size!
  - Somebody has been this way before, and left helpful arrows.
  - "{friend} gives {hero} a big push. Wheee!"

bad:
  - You end up facing backward.
  - Your sleeve snags on something. Riiip!
  - You're stuck, with your legs waggling.
  - You go much too far. Come back!
  - It's a lot farther than it looked. Are we there yet?
  - You go round and round, until your eyes spin.
  - You do a belly flop. Flump!
  - Your arms go one way, and your legs go the other.
  - Your socks slide down, and trip you up.
  - You grab hold of something. It grabs you back!
  - Your friends are left behind, shouting, wait for us!
  - The way splits in two, and both ways smell funny.
  - "{hero} ends up on top of {friend}'s head."
