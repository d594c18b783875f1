# Twists for caves, mines and tunnels.
setting: cave

good:
  - Glowworms light up the cave.
  - A bat squeaks the way.
  - The echo gives you a hint.
  - The crystals start to glow.
  - A mole digs you a shortcut.
  - You feel fresh air. This way!
  - A mine cart rolls up, with cushions in it.
  - The cave paintings wave, and point down a tunnel.
  - That huge, scary shadow is only a very small mouse.
  - A rock slides aside. There's a secret tunnel!
  - A friendly troll holds up the roof for you.
  - The drips go plink, plonk, and play your favorite song.
  - Bouncy mushrooms grow here. Boing, boing!
  - A baby dragon lights the way, with tiny burps.
  - There's an underground river, and a boat just your size.
  - A worm pokes out of the wall, and offers directions.
  - Your echo sounds like a giant. Trouble will think twice!
  - The tunnel turns into a long, smooth slide. Wheee!
  - text: You find a lantern, hanging on a rock.
    gives: lantern
  - text: A diamond plops into your hand, as big as an egg.
    gives: diamond
  - "{foe} bonks into the cave roof."
  - "{foe} is scared of the echo."
  - text: It's so dark here that nobody can see you.
    situation: sneaking

bad:
  - Cold drips go down your neck.
  - Bats flap into your hair.
  - It's dark. Whose foot is that?
  - You bonk your head. Low roof!
  - You step in cave slime. Squelch!
  - Something snores, deeper in the cave.
  - The tunnel gets narrow, and your bottom gets stuck.
  - A bat hangs from your nose, and goes to sleep.
  - The echo won't stop. Won't stop. Won't stop.
  - That rock you're leaning on is a troll's tummy.
  - The glowworms all go to bed. Good night!
  - You topple into a mine cart, and off it goes!
  - There are five tunnels here, and they all look the same.
  - You walk into a cobweb as big as a blanket.
  - Rocks tumble down behind you. No going back that way!
  - A mole pops up, and says that you're on its roof.
  - You splash into a puddle. It's up to your ears!
  - A bear in pajamas asks who's making all that noise.
  - "{foe} hides in the dark, and goes, wooo!"
  - text: Your tiniest tiptoe echoes like a drum.
    situation: sneaking
  - text: You hear a trickle. Probably nothing.
    later: Remember that trickle? Now it's a river, and here it comes!
