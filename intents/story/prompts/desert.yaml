# Twists for a desert.
setting: desert

good:
  - A camel kneels down. Hop on!
  - A cactus points the way.
  - A cool breeze tickles your ears.
  - You spot palm trees, and water!
  - A meerkat keeps watch for you.
  - A lizard whispers a shortcut.
  - The sand blows away, and there's a secret door!
  - A flying carpet stops, and asks if you need a lift.
  - That ice cream stand isn't a mirage. It's real!
  - One little cloud follows you, to keep you shady.
  - You surf down a sand dune, on your bottom.
  - A cactus turns out to be full of lemonade.
  - A friendly mummy unrolls a bandage, for you to climb.
  - A fox with enormous ears hears trouble coming, and warns you.
  - A rattlesnake plays its rattle, and everybody dances.
  - A big stone sphinx winks, and gives you a hint.
  - A beetle draws you a map in the sand.
  - The sand is so hot that it pops you some popcorn.
  - text: You find a dusty lamp in the sand. It's snoring!
    gives: dusty lamp
  - text: A camel gives you its spare sun hat.
    gives: sun hat
  - "{foe} sits on a cactus. Yow!"
  - "{foe} chases a mirage, the wrong way."

bad:
  - You sit on a cactus. Yow!
  - Hot sand! Hop, hop, hop!
  - A camel spits. Splat!
  - Sand pours out of your ears.
  - A sandstorm is coming. Whoosh!
  - You're sinking in the sand. Glug!
  - You dive into a lovely pool. It's a mirage. Oof!
  - A lonely cactus wants a hug, and it's following you.
  - A camel lies down on your foot, for a nap.
  - A tumbleweed rolls by, and takes you with it.
  - Look, footprints! Oh. They're yours.
  - A lizard runs up your sleeve, to get some shade.
  - A vulture follows you around, telling terrible jokes.
  - You're so thirsty that your tongue feels like a sock.
  - A mummy trips over you. Now you're both wrapped up!
  - The sand dune gets up, and walks off with you.
  - Twenty meerkats pop up, and stare at you.
  - You roll down a dune, and come up like a doughnut.
  - "{foe} kicks up a big cloud of sand."
  - text: A little whirl of sand tickles your ankle.
    later: That little whirl of sand is back. Now it's enormous!
