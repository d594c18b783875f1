# Fia Dice answers "yes, and" or "no, but", and may give two twists at once, so these are short.
game: fia

good:
  - And somebody important saw!
  - You learn a new trick.
  - It gives you an idea.
  - You catch your breath.
  - You find a better tool.
  - Your nose smells something useful.
  - A friend copies your move.
  - You end up somewhere handy.
  - It took no time at all.
  - You find a weak spot.
  - A stranger becomes your fan.
  - You hear trouble coming, early.
  - Something shiny shakes loose.
  - You make it look easy.
  - You find a safe corner.
  - Your lucky charm twinkles.
  - A second way opens up.
  - Someone tosses you an apple.
  - You leave no tracks.
  - The weather takes your side.

bad:
  - It takes ages.
  - Your tool bends in half.
  - Now you owe someone a favor.
  - You're all puffed out.
  - You make a terrible mess.
  - The wrong person notices.
  - You lose your balance.
  - A strap snaps.
  - You get dust up your nose.
  - You end up somewhere awkward.
  - A rival gets there first.
  - Your hair stands on end.
  - Something else breaks.
  - You leave something behind.
  - Everyone is watching now.
  - The weather turns grumpy.
  - Your knees start knocking.
  - A friend gets splashed.
  - That trick won't work twice.
  - You forget which way is back.
