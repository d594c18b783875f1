# Twists for a beach or an island.
setting: beach

good:
  - A crab points with its claw.
  - A wave washes up a clue.
  - A turtle offers you a ride.
  - The warm sand tickles your toes.
  - A coconut drops, full of milkshake.
  - The tide goes out, helpfully.
  - There's a big X in the sand, right under your feet!
  - A dolphin pops up, and asks if you need anything.
  - A sandcastle opens its door, and a tiny king waves.
  - A palm tree bends down, and offers you a boost.
  - A little boat washes up, with nobody in it.
  - A mermaid in a rock pool tells you a secret.
  - A seagull brings back somebody's sandwich, and says sorry.
  - A hundred crabs line up sideways, ready for orders.
  - A starfish gives you a high five. It's good at those.
  - The waves wash away your footprints. Nobody can follow you!
  - A seal bounces a beach ball, and distracts everybody.
  - text: You find a seashell that whispers good advice.
    gives: seashell
  - text: A wave brings you a shiny red bucket.
    gives: red bucket
  - A crab pinches {foe}'s bottom.
  - "{foe} falls into a sandcastle's moat."

bad:
  - A crab grabs your nose. Honk!
  - A wave knocks you over. Sploosh!
  - You're wearing a seaweed wig.
  - The tide is coming in!
  - A coconut bonks you. Bonk!
  - Sand gets between all your teeth.
  - You squash a sandcastle. The crabs who lived there are furious.
  - A seagull thinks that your ear is a snack.
  - You fall into a hole that somebody dug. Hello?
  - A beach umbrella blows by, and scoops you up.
  - That rock is a turtle, and it's heading out to sea.
  - A seal flops onto your lap, and falls asleep.
  - A starfish sticks to your forehead, and won't let go.
  - You step on something wobbly. Sorry, jellyfish!
  - A pelican tries to fit your head in its beak.
  - You're buried in sand, right up to your chin.
  - A clam squirts you in the eye, and giggles.
  - "{foe} flings wet seaweed at you. Slap!"
  - text: You spot a tiny sail, far out at sea.
    later: Remember that tiny sail? It's pirates, and they've landed!
