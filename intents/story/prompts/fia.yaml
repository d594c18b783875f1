# Fia Dice answers "yes, and" or "no, but", and may give two twists at once, so these are short. They hold anywhere.
game: fia

good:
  - You learn a nifty new trick.
  - You catch your breath. Ahh!
  - Your nose smells something useful.
  - A friend copies your cool move.
  - You end up somewhere handy.
  - That was quicker than a blink.
  - You spot a weak spot.
  - You hear trouble coming, early.
  - You look fantastic doing it.
  - Your hair stays perfect.
  - A second way opens up.
  - Your eyebrows look very determined.

bad:
  - It takes ages and ages.
  - You're as floppy as a sock.
  - You make a terrible, gloopy mess.
  - Somebody nosy notices.
  - You wobble like a jelly.
  - Something goes up your nose.
  - You end up in a knot.
  - Your hair stands on end.
  - Everyone is staring. Wave!
  - You bonk a friend. Sorry!
  - That trick won't work twice.
  - Your face gets stuck like that.
