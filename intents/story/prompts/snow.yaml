# Twists for snow and ice.
setting: snow

good:
  - A snowman points the way.
  - You land in fluffy snow. Poof!
  - A sled slides up. Hop on!
  - The penguins clap their flippers.
  - You spot footprints in the snow.
  - A reindeer offers you a ride.
  - A polar bear gives you a big, warm hug.
  - A penguin teaches you to zoom along on your tummy.
  - A friendly yeti brings everybody hot chocolate.
  - The snow here tastes of vanilla ice cream!
  - The icicles play a tune, and it's a clue.
  - There's an igloo here, with the kettle on.
  - Your breath freezes into a handy little ladder.
  - A team of huskies runs up, wagging. Where to?
  - The sky lights up green, and draws you an arrow.
  - A seal pops through the ice, and whispers a secret.
  - You slip, twirl, and discover that you're a brilliant skater.
  - Your snow angel gets up, and offers to help.
  - text: A snowman gives you his spare scarf.
    gives: woolly scarf
  - text: You find a snowball that never melts.
    gives: snowball
  - A heap of snow lands on {foe}. Flump!
  - "{foe} skids away across the ice."
  - text: Snow covers you. You look just like a snowman!
    situation: sneaking

bad:
  - Snow goes down your neck. Brrr!
  - Your tongue sticks to an icicle.
  - You sink up to your chin.
  - Your nose grows an icicle.
  - A snowball hits you. Splat!
  - The ice goes creak, creak, crack.
  - You trip, and roll into a giant snowball.
  - A penguin thinks you're an egg, and sits on you.
  - Your words freeze, and drop in the snow. Plink!
  - Your bottom is frozen to the ice.
  - That snowy hill is a polar bear. It was asleep.
  - A snowman wants to swap noses with you.
  - Your feet slide in two different directions.
  - A walrus sneezes, and covers you in slush.
  - The snow falls so fast that you can't see your toes.
  - A line of penguins knocks you over, like a bowling pin.
  - You shiver so hard that you jiggle away sideways.
  - A yeti thinks you're a popsicle, and gives you a lick.
  - "{foe} has made a huge pile of snowballs."
  - text: The snow goes crunch, crunch, under every step.
    situation: sneaking
  - text: You bump a snowball, and it rolls away.
    later: That snowball is back, and it's as big as a house!
