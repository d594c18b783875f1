# Twists for a jungle.
setting: jungle

good:
  - A vine swings right to you.
  - A monkey tosses you a banana.
  - A toucan points with its beak.
  - An elephant offers you a lift.
  - A parrot squawks a warning.
  - Glowing frogs light the way.
  - A snake stretches out, and makes itself into a bridge.
  - A gorilla decides that you're its baby, and protects you.
  - A sloth tells you a secret. It takes a while.
  - A million ants offer to carry you. Hup, hup, hup!
  - The tiger only wants its tummy rubbed. Purr!
  - The hippos line up, like stepping stones.
  - A chameleon teaches you how to turn green.
  - You peek behind a waterfall. There's a secret door!
  - The monkeys make you their leader. Any orders?
  - A cloud of butterflies lifts you right off your feet.
  - A coconut cracks open, and it's full of milkshake.
  - The vines part, and there's a lost golden temple!
  - You roar, and the whole jungle goes politely quiet.
  - A crocodile smiles, and offers to be your boat.
  - text: You pick a giant leaf. It's a perfect umbrella!
    gives: leaf umbrella
  - text: A monkey hands you a golden banana, and bows.
    gives: golden banana
  - A coconut bonks {foe}. Bonk!
  - "{foe} gets tangled in the vines."
  - text: A giant leaf folds over, and hides you.
    situation: sneaking

bad:
  - You slip on a banana peel.
  - That vine is a snake. Hello!
  - An elephant squirts you. Sploosh!
  - You sink into the swamp. Glug!
  - Ants! In your pants!
  - A frog lands on your face.
  - The monkeys start throwing squishy fruit at you.
  - That log has eyes. And teeth. It's a crocodile!
  - A sloth hugs your leg, and falls asleep.
  - A parrot repeats everything you say, but louder.
  - A giant flower slurps you up to the waist.
  - A baby gorilla wants to check your hair for bugs.
  - You've stepped on something stripy. It's a tiger's tail.
  - A hippo yawns at you. Phew, what breath!
  - A vine scoops you up, and dangles you upside down.
  - A monkey puts its hands over your eyes. Guess who!
  - The rain comes down, like a whole bath at once.
  - A huge, stinky flower opens, right under your nose.
  - A snake wants to be your scarf. It's very heavy.
  - A mosquito sings in your ear, and knows only one note.
  - "{foe} swings by on a vine, yodeling."
  - text: The howler monkeys spot you, and they all howl.
    situation: sneaking
  - text: You make a face at a monkey.
    later: That monkey is back, with fifty friends, all making faces!
