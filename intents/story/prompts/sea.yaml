# Twists for under the sea.
setting: sea

good:
  - A dolphin gives you a ride.
  - text: An oyster burps, and gives you a giant pearl.
    gives: giant pearl
  - Glowing fish light the way.
  - An octopus lends eight hands.
  - The current carries you along.
  - A seashell whispers a secret.
  - You spot a sunken chest. It giggles!
  - A turtle shields you.
  - The seaweed hides you.
  - A starfish points the way.
  - You grow speedy flippers.
  - A mermaid waves you over.
  - You land on a sponge.
  - A crab snips you free.
  - A whale sings, and everybody calms down.
  - A bottle sinks past, with a message. What does it say?
  - A thousand little fish make the shape of an arrow.
  - The shark only wants help with brushing its teeth.
  - A squid squirts ink, so that you can sneak away.
  - A team of seahorses pulls up, with a carriage.
  - text: A hermit crab gives you its spare shell. Nice helmet!
    gives: shell helmet
  - You bounce across the jellyfish, like trampolines.
  - A little yellow submarine stops, and offers you a lift.
  - text: An otter gives you its favorite rock.
    gives: favorite rock
  - text: A clam sticks out its tongue, and gives you a key.
    gives: rusty key
  - text: You find a shell that calls the dolphins.
    gives: dolphin shell
  - A clownfish tells a joke, and everyone relaxes.
  - An electric eel offers to be your flashlight.
  - A manta ray swoops in, like a flying carpet.
  - You spot a secret cave behind the coral.
  - An octopus ties {foe} in a bow.
  - A pufferfish puffs up, and scares trouble away.
  - The sea queen sends you an invitation.
  - A swordfish cuts a path through the weeds.
  - text: You find a soggy treasure map, under a starfish.
    gives: soggy treasure map
  - A seal wants to play, and fetches anything you ask.
  - An old lobster knows every shortcut in the sea.
  - A warm bubble bath rises up from the sand.
  - Your skin changes color, to match the coral.
  - A whale's spout shoots you just where you want to go.
  - A crab pinches {foe}. Snip, snap!
  - A shrimp band starts playing, and distracts everybody.

bad:
  - A crab pinches your toe.
  - You're tangled in seaweed.
  - Squid ink! You can't see.
  - A clam grabs your flipper.
  - The current sweeps you sideways.
  - A starfish hugs your face.
  - Sand gets in everything.
  - A whirlpool spins you around.
  - A big shadow swims overhead.
  - A fishing net comes down.
  - Your bubbles give you away.
  - An eel tickles your feet.
  - The water turns icy cold.
  - A fish swims up your sleeve.
  - An octopus hugs you, and forgets to let go.
  - A whale yawns, and in you go.
  - A fishing hook catches the back of your shirt.
  - A hermit crab moves into your hair.
  - You puff up, just like a pufferfish.
  - A school of fish goes by, and takes you to class.
  - That rock was a very cross turtle.
  - You knock over the sea king's sandcastle.
  - A crowd of wobbly jellyfish blocks the way.
  - A shark wants to play tag, and you're it.
  - Barnacles start growing on your knees.
  - An anchor lands right in front of you.
  - You can only walk sideways, like a crab.
  - A seal balances you on its nose.
  - You're stuck in a bubble, going up and up.
  - A walrus sits down on the thing you need.
  - The mermaids' song makes you very sleepy.
  - A ghost pirate wants you to scrub the deck.
  - That pretty light belongs to a very big fish.
  - Everything you say comes out as blub, blub, blub.
  - A sea snail slides slowly across your face.
  - The old shipwreck starts to tip over.
  - A lobster wants to arm wrestle, right now.
  - A sea serpent ties itself in a knot around you.
  - "{foe} hides in a cloud of squid ink."
  - A dolphin thinks that you're a ball.
  - text: You pull out a little plug.
    later: Remember that plug? The sea is going down the drain!
  - text: You wake one tiny, grumpy crab.
    later: That tiny crab is back, with its enormous mother.
