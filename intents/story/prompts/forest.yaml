# Twists for an enchanted forest.
setting: forest

good:
  - Fireflies light up the path.
  - A deer offers you a ride.
  - Wild strawberries! You gobble them up.
  - The trees step aside for you.
  - An owl hoots a warning.
  - You land in soft moss.
  - A fairy sprinkles you with luck.
  - You spot a cozy hollow tree.
  - The bees share their honey.
  - A fox shows you a shortcut.
  - A vine swings down to you.
  - text: A squirrel gives you a golden acorn.
    gives: golden acorn
  - A unicorn peeks out.
  - The birds sing the way.
  - A giant mushroom bounces you up to the treetops.
  - An old oak wakes up, and lifts you in its branches.
  - A family of beavers builds you a bridge.
  - A hedgehog invites you in for blackberry pie.
  - There's a tiny door in a tree trunk. It's open!
  - A leaf as big as a boat floats up to you.
  - The squirrels throw acorns at anyone who bothers you.
  - A mole digs you a tunnel, just to be kind.
  - A giant dandelion puff lifts you off your feet.
  - The stream giggles, and tells you a secret.
  - text: A gnome gives you a lantern, and a wink.
    gives: lantern
  - A tree sticks out a root, and trips {foe}.
  - A bear cub likes you, and so does its mother.
  - Falling leaves cover you up. A perfect disguise!
  - A ring of toadstools will take you anywhere in the forest.
  - The flowers all turn, and point the way.
  - A woodpecker taps out a message for you.
  - You drink a dewdrop, and feel wide awake.
  - A kind witch waves you over for soup.
  - The brambles untie themselves, and let you through.
  - A rabbit lends you its ears. You can hear everything!
  - text: You find a twig that is really a magic wand.
    gives: magic wand
  - A wolf turns out to be friendly, and a good sniffer.
  - Stepping stones pop up, one by one.
  - A giant moth offers to fly you over the trees.
  - text: A badger gives you a coat made of leaves.
    gives: leaf coat
  - The fairy queen saw that, and she likes you.
  - A skunk turns around, and aims at {foe}.

bad:
  - A root grabs your ankle.
  - You sink into the mud.
  - Acorns rain on your head.
  - The path has wandered off.
  - You startle a skunk.
  - You're stuck in tree sap.
  - The bees are not pleased.
  - You walk into a cobweb.
  - A twig snaps, very loudly.
  - The mushrooms start shouting.
  - You're covered in prickly burrs.
  - An owl keeps asking, who?
  - Moss grows all over you.
  - You fall down a rabbit hole.
  - The trees shuffle around when you aren't looking.
  - A squirrel stuffs your pockets full of nuts.
  - That log was a sleeping troll.
  - A pixie gives you a fine pair of antlers.
  - A bird starts building a nest on your head.
  - A puffball bursts, and everybody sneezes.
  - You step on a gnome's front garden.
  - A bear smells your snacks, and comes to look.
  - A branch scoops you up, and won't put you down.
  - You sit on a hedgehog. You both say sorry.
  - A giant flower closes up, with you inside.
  - You slip in the stream, and come up wearing a frog.
  - "{foe} pelts you with pine cones."
  - You step in a fairy ring, and have to dance.
  - A frog insists that it's a prince, and wants a kiss.
  - The brambles knit themselves into a wall.
  - A beaver shouts, timber! A tree lands across the path.
  - Your toes start growing roots.
  - A fox gives you directions. They are wrong.
  - A grumpy tree drops all its leaves on you.
  - You brush against tickle ivy.
  - A giant slug has slimed the whole path.
  - The fireflies all go to bed. It's dark!
  - A woodpecker starts tapping on your hat.
  - A wild pig thinks that you want to race.
  - The wolves start singing, and they want you to join in.
  - text: You pick a flower. A fairy frowns.
    later: That frowning fairy is back, and she wants her flower!
  - text: A hungry caterpillar crawls up your sleeve.
    later: Remember that caterpillar? Now it's as big as a sofa!
