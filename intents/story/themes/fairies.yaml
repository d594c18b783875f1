about: [fairy, tooth fairy, pixie, elf, gnome, magic, wand, fairyland, flower, garden, butterfly, bug, insect, ladybug, bee,
  snail, mushroom, toadstool]
plots:
  - title: The Tooth Fairy's First Night
    setting: forest
    pal: Thimble
    hook: It's Thimble's first night as a tooth fairy, and her first tooth belongs to a troll. She taps you with her wand. Ping! You're tiny, and you have wings.
    goal: collect the troll's tooth
    beats:
      - place: the fairy bank
        sort: obstacle
        text: First you need a coin to leave. It's bigger than you are, and it's lying flat. How do you move it?
        look: It's round and gold, like a very heavy table.
        tries: {clever: roll it like a wheel, magic: sprinkle it with fairy dust}
        success: Up it comes! The king on the coin looks quite dizzy as you roll him away.
        failure: It rolls off by itself, with your sleeve caught on it. Luckily, it goes the right way.
      - place: the troll's pillow
        foe: the wide awake troll
        text: The tooth is under the troll's pillow. But he's staying awake, with a jam jar, to catch a fairy! How do you get it?
        gentle: The tooth is under the little troll's pillow. He's too excited to sleep. How do you get it?
        look: He's six years old. He only wants to know if fairies are real.
        callbacks:
          - {when: has a dandelion puff, text: "Your dandelion puff could tickle his nose."}
          - {when: friend the muddled moth, text: "The moth flutters about, pretending to be a fairy."}
        tries: {sneaky: tunnel under the pillow, magic: cast a sleepy spell, kind: say hello to him}
        success: Out comes the tooth, and in goes the coin. All that he catches is his own thumb.
        failure: Clonk, you're in the jar! He gazes at you, falls asleep smiling, and lets it roll. You grab the tooth.
        helps: The young troll thumps up, with a big gappy grin, to help.
    clues:
      - Thimble reads her book. Rule one, don't be seen. Rule two, don't sneeze.
      - Here's a giant apple, with a gap in the bite. You're on the right track.
      - There's the troll's bridge, with one little window still lit.
    endings:
      - {when: friend the wide awake troll, text: "Thimble gets her tooth fairy badge, and the troll keeps your secret. He's already wiggling the next tooth, so that you'll come back."}
    ending: The tooth is so big that the fairies make it into a castle. Thimble gets her badge, and you get the room at the top.
    bumpy_ending: You roll the tooth home at sunrise, worn out. Well done, says the fairy queen. Tomorrow, it's a crocodile.
    recap: you went with Thimble the tooth fairy to fetch a troll's tooth
    cliffhanger: Thimble's nose begins to twitch. Oh no. Rule two!
  - title: The Dog Who Fetched a Wand
    setting: forest
    pal: Bluebell
    hook: Bluebell the fairy put her wand down for one second, and a puppy thought that it was a stick. Her last pinch of dust makes you fairy sized. After him!
    goal: get Bluebell's wand back from the puppy
    beats:
      - place: the fairy ring
        sort: puzzle
        text: The puppy wagged, and the wand went off. Bluebell's wings have turned into two slices of toast! How do you get her moving?
        look: They're buttered. She's flapping hard, and making a lot of crumbs.
        tries: {kind: give her a piggyback, clever: catch a ride on a grasshopper}
        success: Up she goes, dropping crumbs. A hopeful sparrow follows you both down the path.
        failure: She lands butter side down, on you. You set off on foot.
      - place: the big lawn
        foe: the puppy with the wand
        text: There's the puppy, shaking the wand! Zap, the fence is sausages! Zap, it's raining tennis balls! How do you get it back?
        look: To you, he's as big as a house. He's having the best day of his life.
        callbacks:
          - {when: has a silver bell, text: "His ears prick up at your silver bell."}
          - {when: friend the snail postman, text: "The snail postman knows all about dogs. Stand still, he says."}
        tries: {bold: shout drop it, clever: throw a better stick, kind: scratch behind his ear}
        success: The puppy says, woof? That opens his mouth, and the wand plops into your arms.
        failure: Zap! You're a squeaky toy. He drops the wand to sniff you, and Bluebell turns you back.
        helps: The puppy bounds up, and fetches just what you need.
    clues:
      - This tree is growing bones instead of apples. He's been here, says Bluebell.
      - A cross cat floats by, in a bubble.
      - You hear a woof, a zap, and a very surprised moo.
    endings:
      - {when: friend the puppy with the wand, text: "Bluebell puts everything right, except for one sausage bush. That's for the puppy. He carries you home between his ears."}
    ending: Bluebell wipes off the dribble, and puts everything right. Then she lets you have one wave of the wand. Swish! It snows strawberries.
    bumpy_ending: The wand still works, though it's rather chewed. Now, whenever Bluebell throws a spell, it comes running back.
    recap: you and Bluebell the fairy chased a puppy with a magic wand
    cliffhanger: Something huge, black and wet pokes through the grass. It sniffs.
    promise: {text: find the puppy a proper stick, kept: "You found the puppy a proper stick, as you promised. He keeps shaking it, and waiting for sausages."}
  - title: The Flower Painters
    setting: forest
    pal: Dewdrop
    hook: Did you know that fairies paint the flowers? Dewdrop has one left to do before the queen's picnic, and it's the tallest sunflower. She lends you wings and a brush.
    goal: paint the tallest sunflower
    beats:
      - place: the paint shed
        sort: puzzle
        text: Oh no, the yellow pot is empty! Where can you get some more yellow?
        look: There's a sunbeam in the window, and a bumblebee with plenty of stripes.
        tries: {magic: squeeze a sunbeam, kind: ask the bee for a stripe}
        success: That's just the right yellow! You fill the pot, and a passing bee tries to marry it.
        failure: You find some at last, by sitting in it. You scrape off enough.
      - place: the tallest sunflower
        foe: the greedy caterpillar
        text: Here's the sunflower, all white. But a huge caterpillar is tying on his napkin. Petals for lunch! How do you stop him?
        look: He has sixteen boots and a knife and fork. He secretly longs to be colorful.
        callbacks:
          - {when: friend the ant sergeant, text: "The ants march up, carrying a whole lettuce."}
          - {when: has a dandelion puff, text: "Your dandelion puff is making him sleepy."}
        tries: {kind: paint him some spots, sneaky: say that it's wet paint, silly: tickle all his feet}
        success: The caterpillar unties his napkin, and has a leaf instead. Swish, swish! You paint every petal.
        failure: He bumps you, and the pot flies up. Splat! It lands all over the flower. Finished!
        helps: The caterpillar marches up to help, in all sixteen boots.
    clues:
      - You pass a plain red ladybug. Dewdrop stops to dab her spots back on.
      - Something has chewed a big round hole through this leaf. And this one.
      - A green stalk goes up into the sky. From the top comes a tummy rumble.
    endings:
      - {when: friend the greedy caterpillar, text: "The queen says that it's the best sunflower ever. The caterpillar comes to the picnic, and eats the plates. Nobody has to wash up."}
    ending: The sunflower shines so brightly that the sun says hello to it. The queen lets you sign your name, very small, on one petal.
    bumpy_ending: The sunflower is rather splotchy, with a handprint in the middle. The queen loves it, and orders a hundred more just the same.
    recap: you flew with Dewdrop the fairy to paint a sunflower
    cliffhanger: The paint pot tips, and one big yellow drop begins to fall.
  - title: The Petal Bed
    bedtime: true
    setting: forest
    pal: Wisp
    hook: When the dew falls, every fairy climbs into a flower, and it closes for the night. Little Wisp has stayed out late. You shrink down small, to walk her home.
    goal: walk Wisp home to her rose
    beats:
      - place: the dewy grass
        sort: puzzle
        text: Wisp's wings are wet with dew, and too heavy to lift. How do you dry them?
        look: They're as thin as bubbles. There's a fluffy leaf nearby, like a towel.
        tries: {kind: pat them with a soft leaf, magic: call a warm breeze}
        success: Her wings flutter, and you set off, low and slow.
        failure: They're still a bit damp. It's a nice night for walking.
      - place: the rose bush
        who: the sleeping rose
        text: Here's Wisp's rose, but it has already closed. How do you get it to open, just a little?
        look: It's pink and round, and it smells like a clean pillow.
        callbacks:
          - {when: has a silver bell, text: "Your silver bell gives the tiniest ting."}
        tries: {kind: whisper please, clever: pretend to be the sun}
        success: One petal curls down, like a little stair.
        failure: The rose doesn't hear. Then it yawns, and you tumble gently in.
        helps: The rose sends a sweet smell on the breeze, and everything feels easier.
    clues:
      - The fireflies are lighting their lamps along the path.
      - A tiny snore is coming from every bluebell.
      - A cricket plays one slow tune, and puts his fiddle away.
    ending: The petals fold over you, one by one. It's warm and pink inside. The wind rocks the rose, and you and Wisp fall asleep. Goodnight.
    bumpy_ending: You're in at last, with pollen on your nose. Wisp shares her petal blanket. The garden goes quiet, and you drift off to sleep.
    recap: you walked little Wisp the fairy toward her rose
scenes:
  - place: the garden path
    like: [path, snail, stones, slow]
    stage: 1
    calm: true
    who: the snail postman
    text: A snail postman fills the whole path. Make way, express delivery, he says, not moving. How do you get past?
    look: He's carrying a birthday card for a tadpole. She's a grandma frog now.
    tries: {kind: deliver his letter for him, bold: climb over his shell}
    success: You're past! Slow down, calls the snail. It's not a race!
    failure: You slip on his trail, and slide past on your tummy.
    helps: The snail postman arrives to help. He set out last week, just in case.
    prize: a silver bell
    good_for: magic
  - place: the toadstool village
    like: [toadstools, mushrooms, village, houses, red]
    stage: 1
    calm: true
    who: the fishing gnome
    text: A garden gnome has hooked {pal} on his fishing rod. My first fish in forty years, he says! What do you do?
    look: He's been fishing in a flowerpot. Nobody has had the heart to tell him.
    tries: {kind: show him where the pond is, sneaky: hang a leaf on the hook}
    success: Too small, he says, and throws {pal} back.
    failure: Now he has hooked you too! He weighs you both, takes a photo, and throws you back.
    helps: The garden gnome stumps up, and hooks the trouble with his rod.
  - place: the great puddle
    like: [puddle, water, wet, lake]
    stage: 1
    sort: obstacle
    text: At your size, this puddle is an ocean. It's too windy to fly over. How do you cross?
    look: There's half a walnut shell on the shore, and a feather.
    tries: {clever: sail in a walnut shell, quick: skate like a water bug}
    success: You land on the far shore, and name it after yourself. A worm claps.
    failure: A raindrop lands on you, like a whole bath at once. It washes you across.
    prize: a dandelion puff
    good_for: sneaky
  - place: the ant hill
    like: [ants, ant, hill, marching]
    stage: 2
    who: the ant sergeant
    text: Hup, two, three, four, five, six! The ants are carrying a whole cupcake, and you're in the way. They never go around. What's your idea?
    look: They can't see a thing from under there. The sergeant is riding on the cherry.
    tries: {bold: shout halt, kind: help them carry it}
    success: The cupcake sails over your head, and drops one sprinkle.
    failure: You come out of the top, next to the cherry. The sergeant helps you down.
    helps: The ant sergeant marches in, with five hundred strong friends.
    sets: met the ants
  - place: the old lantern
    like: [lantern, light, lamp, moth]
    stage: 2
    calm: true
    who: the muddled moth
    text: A big, furry moth thinks that {pal} is the moon, and won't stop cuddling. What do you try?
    look: He's as soft as a bathrobe. Fairies do glow a little.
    tries: {kind: show him the real moon, sneaky: hide the glow under a leaf}
    success: The moth lets go. Sorry, he says, wrong moon. He flutters off to cuddle a button.
    failure: He cuddles you too. You both come out dusty and sneezing.
    helps: The furry moth flutters down, and fans you with his big soft wings.
  - place: the silver web
    like: [web, spider, silver, sticky]
    stage: 2
    calm: true
    sort: obstacle
    text: Twang. You've walked into an empty spider web, and you're stuck like a star. How do you get loose?
    look: Each thread plays a different note. A sign says, gone to lunch.
    tries: {silly: bounce until it plays a tune, clever: slip out of your coat}
    success: Ping, ping, ping! You're free. {pal} leaves the spider a note, to say sorry about the hole.
    failure: You wriggle until you're wrapped like a parcel. {pal} has to unwind you.
  - place: the ants' tunnel
    like: [tunnel, underground, queen, dark]
    stage: 3
    when: met the ants
    sort: danger
    text: The ants come running back. Help! A strawberry is stuck in their front door, with the babies inside! How do you shift it?
    gentle: The ants are back, looking shy. A strawberry is stuck in their front door. How do you shift it?
    look: It's as big as a cottage, and very ripe.
    tries: {silly: eat your way in, bold: get everyone to pull}
    success: Pop! Out comes the strawberry, and then a hundred baby ants, all pink and full.
    failure: It bursts. The door is open, and you're pink to the ears.
  - place: the lily pond
    like: [pond, frog, lilies, green]
    stage: 3
    who: the show-off frog
    text: Look at me, shouts a frog. Belly flop! Each one makes a wave as tall as a house, and your leaf is tipping. What do you do?
    gentle: A frog keeps doing belly flops, and your leaf is bobbing up and down. What do you do?
    look: His tummy is bright red. He won't stop until somebody watches.
    callbacks:
      - {when: friend the fishing gnome, text: "The gnome shouts that it's no wonder there are no fish."}
    tries: {quick: surf to the shore, kind: give him ten out of ten}
    success: The frog stops in the middle of a flop, to stare. You're ashore before he lands.
    failure: Sploosh! You land on the far bank, with a tadpole in your lap.
    helps: The frog hops up, and grabs the problem with his tongue.
    prize: a lily pad umbrella
    good_for: clever
  - place: the sprinkler lawn
    like: [lawn, grass, rain, sprinkler]
    stage: 3
    sort: danger
    text: Somebody has turned on the sprinkler. Drops as big as pumpkins are crashing down! How do you reach the other side?
    gentle: The sprinkler is on, and big, wobbly drops are plopping all around. How do you stay dry?
    look: It swings left, and then right. There's a rainbow in the middle.
    tries: {quick: dodge between the drops, clever: hide under an acorn cup}
    success: You make it across, with one wet eyebrow. Shake it off like a dog!
    failure: Sploosh! You wash up in the flower bed, and {pal} wrings you out.
  - place: the bramble patch
    like: [brambles, berries, thorns, prickly]
    stage: 3
    who: the naughty pixie
    text: A pixie jumps out, and zaps your feet on backward. Now you can't catch me, he sings! How do you get them fixed?
    gentle: A cheeky pixie has tied your shoelaces to a daisy. He's giggling. What do you do?
    look: He has blackberry all over his face. Nobody ever picks him for games.
    tries: {kind: ask him to play, clever: run away so you go toward him}
    success: You win, says the pixie. Zap! Your feet spin around, and say hello to your knees.
    failure: It wears off in the end, after you've fallen in every blackberry.
    helps: The naughty pixie pops up, and plays a trick on your trouble.
