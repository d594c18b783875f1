# Twists for a farm.
setting: farm

good:
  - You land in soft hay. Flump!
  - A cow moos a clue.
  - The sheepdog comes to help.
  - The scarecrow points the way.
  - A pig offers a piggyback.
  - The hens all cheer. Cluck, hooray!
  - The farmer rumbles up on the tractor. Hop on!
  - A goat eats whatever was in your way.
  - The rooster crows so loudly that everybody looks away.
  - The sheep pile up into a big, woolly staircase.
  - A duckling decides that you're its hero, and follows you.
  - The old horse has seen everything, and tells you all.
  - The cow is giving chocolate milk today. Slurp!
  - The barn mice know a secret way under the fence.
  - An apple drops on your head, and gives you an idea.
  - A wheelbarrow rolls up, just when your legs get tired.
  - A lamb gives you a warm, woolly cuddle.
  - The geese agree to be your bodyguards. Honk!
  - The pigs dig up something interesting. What is it?
  - A giant pumpkin rolls by, with a door in it.
  - text: A hen lays a golden egg, right in your hand.
    gives: golden egg
  - text: You find a lucky horseshoe. The horse says, keep it.
    gives: lucky horseshoe
  - "{foe} lands in the pig mud. Splat!"
  - A goose starts chasing {foe}.
  - text: You say baa. The sheep let you hide with them.
    situation: sneaking

bad:
  - You step in a cow pat. Squelch!
  - A goat eats your sleeve.
  - A cow licks your whole face.
  - Hay goes down your neck. Itchy!
  - The gate's open. Sheep everywhere!
  - You sit on the eggs. Crunch!
  - A pig runs between your legs, and carries you off.
  - A chicken sits on your head, and won't get off.
  - The rooster crows, right in your ear.
  - The tractor starts up. A sheep is driving!
  - The bull has noticed you, and he's pawing the ground.
  - Twelve ducklings think that you're their mother. Quack, quack!
  - Your foot's stuck in the milk bucket. Clank, clank!
  - The sheepdog thinks you're a sheep, and rounds you up.
  - The donkey sits down in your way, and won't budge.
  - The farmer thinks you're a scarecrow, and stands you in a field.
  - The pigs shake themselves. Now you're the muddy one!
  - A hay bale comes rolling, straight toward you.
  - The horse sneezes carrot all over you.
  - The turkeys start gobbling, and you can't hear yourself think.
  - text: "{foe} dunks you in the horse trough."
    situation: fight
  - text: Every hen on the farm clucks, there they are!
    situation: sneaking
  - text: You annoy a goose.
    later: That goose is back, with friends!
