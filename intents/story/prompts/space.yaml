# Twists for outer space.
setting: space

good:
  - A shooting star grants a wish.
  - text: A spare jet pack floats by, and you grab it.
    gives: jet pack
  - A friendly alien waves.
  - Your rocket gets a boost.
  - text: You find some moon cheese. Phew, it stinks!
    gives: moon cheese
  - A robot fixes something for you.
  - The stars make an arrow.
  - You catch a comet's tail.
  - A force field protects you.
  - text: A passing robot prints you a star map.
    gives: star map
  - Your radio picks up a clue.
  - You bounce over everything.
  - A space puppy adopts you.
  - text: You find magnet boots. Clonk, clonk!
    gives: magnet boots
  - A space whale offers you a ride on its back.
  - The computer has a good idea, for once.
  - A baby star follows you, like a night light.
  - A swirly space tunnel opens. It looks like a shortcut!
  - An alien with six arms lends you all six hands.
  - A space ice cream truck pulls up. It's free!
  - "{foe} floats away, upside down."
  - The moon winks, and moves out of your way.
  - text: You find a shrink ray. Careful where you point it!
    gives: shrink ray
  - A flying saucer stops, and offers you a tow.
  - You slide around a planet's rings, and pick up speed.
  - A cloud of stardust hides you completely.
  - You spot a crater that's full of bouncy balls.
  - Mission control calls, with a helpful hint.
  - The thing you need floats right into your hand.
  - The aliens think that you're famous, and want to help.
  - A moon buggy rolls up, and beeps, hop in!
  - A teleporter blinks on. Where do you want to go?
  - Your space suit has a button that you never noticed.
  - The asteroids line up like stepping stones.
  - A sunbeam charges all of your batteries.
  - You discover a tiny planet. What will you call it?
  - An old astronaut shares a sandwich, and a secret.
  - The snack machine breaks, and gives you everything.
  - A satellite shows you what's coming next.
  - A robot guard decides that you're the boss.
  - text: You find a moon rock that hums when danger is near.
    gives: moon rock
  - A space cow jumps over the moon, and takes you along.

bad:
  - The gravity switches off.
  - Your helmet fogs up.
  - A red light starts flashing.
  - Your space suit gets the hiccups.
  - You start spinning slowly.
  - Alien slime fills your boots.
  - Your radio only plays lullabies.
  - Here come the asteroids!
  - Your batteries are running low.
  - You land in a crater.
  - Moon dust makes you sneeze.
  - The computer starts sulking.
  - Your legs float over your head.
  - Wrong planet!
  - Your space suit puffs up like a beach ball.
  - A cleaning robot thinks that you're trash, and sweeps you up.
  - A baby black hole starts slurping at your toes.
  - Space mice have nibbled the wires.
  - The teleporter swaps your hands with your feet.
  - A baby alien presses all of the buttons.
  - Your magnet boots stick to the ceiling.
  - The space police want a word about your parking.
  - A beam of light starts pulling you toward a flying saucer.
  - Your nose itches, and your helmet is in the way.
  - The gravity doubles. Everything is so heavy!
  - Blobs of orange juice are floating everywhere.
  - A space whale swallows your ship, by accident.
  - You wave hello. Here, that's very rude.
  - The rocket will only fly backward now.
  - A comet zooms past, and covers you in frost.
  - The computer starts counting down. Nobody knows why.
  - A robot starts copying everything that you do.
  - Space pirates have spotted you, and they want your snacks.
  - That isn't a moon. It's an egg, and it's hatching.
  - Your safety rope ties itself in a knot.
  - An alien wants to keep you as a pet.
  - The door only opens if you sing to it.
  - A shrink ray goes off. You're as small as a pea.
  - "{foe} zaps you with a tickle ray."
  - The snack machine starts firing meatballs.
  - text: A little bolt floats off your ship.
    later: Remember that little bolt? It held the door on.
  - text: A fuzzy alien hides in your helmet.
    later: That fuzzy alien is now fifty fuzzy aliens!
