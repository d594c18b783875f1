# Twists for a mountain or a volcano.
setting: mountain

good:
  - A mountain goat shows the way.
  - The echo shouts back a clue.
  - An eagle offers you a lift.
  - The clouds part. What a view!
  - The wind pushes you uphill.
  - You spot steps in the rock.
  - A boulder says, excuse me, and rolls out of the way.
  - A big rescue dog bounds up, with hot chocolate.
  - A friendly giant lifts you onto the next ledge.
  - You yodel, and somebody helpful yodels back. Try it!
  - A warm spring bubbles up. Ahh, toasty toes!
  - A cable car stops beside you. Going up?
  - A furry marmot whistles whenever trouble is near.
  - There's a cozy cave here, with a welcome mat.
  - The mountain is ticklish, and giggles you up higher.
  - A cloud floats by, thick enough to sit on.
  - A llama offers to carry everything. Even you.
  - You spot a smooth rock slide. It's a shortcut!
  - text: You find a climbing rope, hanging on a rock.
    gives: climbing rope
  - text: You find a glittering crystal, as big as a potato.
    gives: crystal
  - A goat butts {foe}. Boing!
  - "{foe} starts arguing with the echo."

bad:
  - A goat butts your bottom. Boing!
  - Pebbles fill your shoes.
  - A cloud sits on your head.
  - The path gets very, very skinny.
  - Your ears go pop!
  - The mountain burps. Everything shakes!
  - That wasn't the top. There's lots more mountain!
  - The echo calls you a silly sausage. Sausage. Sausage.
  - An eagle thinks you're its chick, and brings you a worm.
  - A boulder starts rolling, slowly, in your direction.
  - The wind blows your clothes right over your head.
  - That rock you're holding is a giant's nose.
  - You slide back down on your bottom. Bump, bump, bump!
  - A llama looks you in the eye, and spits.
  - You look down. Your knees turn to jelly.
  - You can't stop yodeling. Yodel-ay-ee-oo!
  - A goat stands on your shoulders, to see the view.
  - The rope bridge ahead has got the wobbles.
  - "{foe} rolls pebbles under your feet."
  - text: The echo repeats your whisper, very loudly.
    situation: sneaking
  - text: You kick one tiny pebble.
    later: Remember that pebble? Here come all its big brothers!
