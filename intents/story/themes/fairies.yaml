# Model-written.
about: [fairy, tooth fairy, pixie, elf, gnome, magic, wand, fairyland, flower, garden, butterfly, bug, insect, ladybug, bee,
  snail, mushroom, toadstool]
plots:
  - title: The Tooth Fairy's First Night
    setting: forest
    pal: Thimble
    hook: 'Thimble the tooth fairy is trembling. [squeaky] "It''s my first tooth, and it''s a troll''s! Come with me!" [sparkle] Now you''re tiny, with wings.'
    goal: collect the troll's tooth
    beats:
      - place: the fairy bank
        what: the coin
        is: [heavy]
        voice: grand
        text: First you need a coin. It's bigger than you are. How do you move it?
        look: It's round and gold, with a king on it. He's having a lie down.
        why: Trolls have big teeth, so they get big coins.
        tries: {clever: roll it along, magic: sprinkle it with fairy dust}
        outcomes:
          - {deeds: [push, lift], success: ['Over and over goes the king on the coin. "I feel sick!"'], failure: ["It spins, and wobbles, and lies down on your foot."]}
          - {thing: [magical], success: ["[sparkle] One touch of {the_thing}, and the coin grows little wings."], failure: ["[sparkle] The king on the coin grows a mustache."]}
          - {deeds: [enchant, transform], success: ["[sparkle] Your {doing} makes it as light as a cornflake."], failure: ["[sparkle] It turns to chocolate. Thimble quickly turns it back."]}
        success: The coin's coming! Now, to find the troll.
        failure: It rolls off by itself, toward the troll.
      - place: the troll's pillow
        foe: the wide awake troll
        is: [guard, sleepy]
        voice: gruff
        text: The troll's on his pillow, with a jar. "Fairy trap!" How do you get the tooth?
        gentle: The tooth is under the wide awake troll's pillow. How do you get it?
        look: He's six years old, with rocket pajamas and a big gap.
        why: He only wants to know if fairies are real.
        callbacks:
          - {when: has a dandelion puff, text: "Your dandelion puff could tickle his nose."}
          - {when: friend the muddled moth, text: "The moth flutters about, pretending to be a fairy."}
        tries: {sneaky: crawl underneath, magic: cast a sleepy spell, kind: say hello to him}
        outcomes:
          - {deeds: [sneak, dig], success: ["You wriggle under, past a sock and half a sandwich."], failure: ["You come up in his ear. It's very mossy."]}
          - {deeds: [enchant, sing, soothe], success: ["[snore] Your {doing} shuts one eye, and then the other."], failure: ["[snore] It works! On Thimble."]}
          - {deeds: [ask, befriend], success: ['He gasps, and it whistles through the gap. "You''re real!"'], failure: ["Clonk! You finish your sentence in the jam jar."]}
        success: Out comes the tooth, and in goes the coin.
        failure: He nods off at last. Out comes the tooth!
        helps: The young troll thumps up, with a big gappy grin.
    clues:
      - 'Thimble reads her rules. [squeaky] "Rule two. Don''t sneeze."'
      - Here's an apple, with a gap in the bite.
      - There's the troll's bridge, with one window still lit.
    endings:
      - {when: friend the wide awake troll, text: "Thimble gets her tooth fairy badge, and the troll keeps your secret. He's already wiggling the next tooth, so that you'll come back."}
    ending: "[sparkle] The tooth is so big that the fairies make it into a castle. Thimble gets her badge, and you get the top room."
    bumpy_ending: 'You roll the tooth home at sunrise, worn out. The fairy queen claps. [grand] "Well done! Tomorrow, it''s a crocodile."'
    recap: you went with Thimble the tooth fairy to fetch a troll's tooth
    cliffhanger: Thimble's nose begins to twitch. Oh no. Tooth fairies mustn't sneeze!
  - title: The Dog Who Fetched a Wand
    setting: forest
    pal: Bluebell
    hook: 'Bluebell the fairy is hopping mad. [squeaky] "A puppy thinks my wand is a stick! After him!" [sparkle] Her last dust makes you fairy sized.'
    goal: get Bluebell's wand back from the puppy
    beats:
      - place: the fairy ring
        who: Bluebell
        is: [stuck]
        voice: squeaky
        text: The wand goes off. [pop] Bluebell's wings are toast! How do you get her moving?
        look: They're buttered. She's flapping hard, and making a lot of crumbs.
        why: The puppy was thinking about breakfast.
        tries: {kind: carry her, silly: nibble them into shape}
        outcomes:
          - {deeds: [lift, help], success: ["Up she hops. Butter trickles down your neck."], failure: ["[splat] She lands butter side down, on you."]}
          - {deeds: [eat], success: ['[crunch] You nibble off the crusts. "Ooh, much lighter!"'], failure: ["[crunch] You eat too much of one. She flies in circles."]}
          - {deeds: [enchant, transform], success: ["[sparkle] Now they're pancakes. Those flap much better."], failure: ["[sparkle] Now they have jam on."]}
        success: Off you go. A sparrow follows the crumbs.
        failure: A hungry sparrow appears. Suddenly, Bluebell can run!
      - place: the big lawn
        foe: the puppy with the wand
        is: [holding, bored]
        text: "[sparkle] The puppy shakes the wand. Zap! It's raining socks! How do you get the wand?"
        look: To you, he's as big as a house. He's having the best day of his life.
        why: It's the best stick that he has ever found.
        callbacks:
          - {when: has a silver bell, text: "His ears prick up at your silver bell."}
          - {when: met the snail, text: "The snail postman hides. He knows about dogs."}
        tries: {bold: shout drop it, clever: throw a better stick, kind: scratch behind his ear}
        outcomes:
          - {deeds: [shout, ask], success: ["He sits, and opens his mouth to say, woof?"], failure: ["He wags. Zap! You're a squeaky toy, for a bit. [squeak]"]}
          - {deeds: [throw, give, swap, feed, use], thing: [stick, ball, bone, food, toy], success: ["He sees {the_thing}, and his jaw drops."], failure: ["He fits {the_thing} in as well. It's a big mouth."]}
          - {deeds: [hug, tickle], success: ["He flops on his back, and one leg goes like a drum."], failure: ["[splat] He licks you. It's like a warm, wet mattress."]}
          - {deeds: [pull], success: ["[growl] It's tug of war, and you're winning!"], failure: ["[whoosh] He shakes the wand, with you on the end."]}
        success: The wand plops into your arms, all dribbly.
        failure: He chases his tail, and drops the wand.
        helps: The puppy bounds up, and fetches just what you need.
    clues:
      - This tree is growing bones. He's been here!
      - A cross cat floats by, in a bubble.
      - You hear a woof, a zap, and a surprised moo.
    endings:
      - {when: friend the puppy with the wand, text: "[sparkle] Bluebell puts everything right, except for one sausage bush. That's for the puppy. He carries you home between his ears."}
    ending: Bluebell wipes off the dribble, and puts everything right. Then she lets you have one wave of the wand. [sparkle] It snows strawberries!
    bumpy_ending: The wand still works, though it's rather chewed. Now, whenever Bluebell throws a spell, it comes running back.
    recap: you and Bluebell the fairy chased a puppy with a magic wand
    cliffhanger: Something huge, black and wet pokes through the grass. It sniffs.
  - title: The Flower Painters
    setting: forest
    pal: Dewdrop
    hook: '[sparkle] Dewdrop the fairy shrinks you, and hands you a brush. [squeaky] "Fairies paint the flowers, and I''ve forgotten the tallest sunflower! The queen''s coming!"'
    goal: paint the tallest sunflower
    beats:
      - place: the paint shed
        what: the yellow pot
        text: Oh no, the yellow pot is empty! How can you get some more yellow?
        look: There's a sunbeam in the window, and a bumblebee with plenty of stripes.
        why: Dewdrop got carried away with the buttercups.
        tries: {magic: catch some sunshine, kind: ask a bee for a stripe}
        outcomes:
          - {thing: [sun, sunshine, rainbow, star], success: ["[sparkle] You wring out {the_thing}, like a warm washcloth."], failure: ["You get a drip from {the_thing}. Now your elbow glows."]}
          - {thing: [bee, wasp], success: ["[buzz] {the_thing} {thing:wriggles/wriggle} out of a stripe, like a sweater."], failure: ["[buzz] {the_thing} {thing:gives/give} you a black one."]}
          - {thing: [banana, lemon, custard, cheese, butter, egg, mustard, honey, corn, buttercup, daffodil, dandelion], success: ["[splat] You squish in {the_thing}. This sunflower will smell interesting."], failure: ["[splat] You squish {the_thing}, mostly onto Dewdrop."]}
          - {deeds: [mixing, enchant], success: ["[bubbles] The pot gurgles, and turns as yellow as a duckling."], failure: ["[bubbles] You get purple, with spots."]}
        success: The pot is full. Off to the sunflower!
        failure: Dewdrop finds more, by sitting in it.
      - place: the tallest sunflower
        foe: the greedy caterpillar
        is: [hungry]
        voice: gruff
        text: Here's the white sunflower, and a huge caterpillar. "Petals for lunch!" How do you stop him?
        look: He has sixteen boots, and a knife and fork.
        why: He secretly longs to be colorful, and he thinks that petals might help.
        callbacks:
          - {when: met the ants, text: "The ants march up, carrying a whole lettuce."}
          - {when: has a dandelion puff, text: "Your dandelion puff is making him sneeze."}
        tries: {kind: paint him some spots, sneaky: fib that it tastes bad, silly: tickle all his feet}
        outcomes:
          - {deeds: [draw], success: ['He admires himself, all the way along. "I''m gorgeous!"'], failure: ['He licks the brush. "Mmm, sauce!"']}
          - {deeds: [trick], success: ['He turns even greener. "Ugh! I nearly ate that."'], failure: ['"I don''t mind. I once ate a boot."']}
          - {deeds: [tickle], success: ["The giggle runs down him, and kicks off sixteen boots."], failure: ["By the time you reach the last foot, the first has forgotten."]}
          - {deeds: [feed, give, use], thing: [food, plant], success: ["[crunch] He munches a neat round hole through {the_thing}."], failure: ['[crunch] He gobbles {the_thing}. "And now for the petals!"']}
        success: He crawls away. Swish! Every petal is yellow.
        failure: He trips on the pot. [splat] Everything's yellow!
        helps: The caterpillar marches up to help, in all sixteen boots.
    clues:
      - Dewdrop stops to dab a ladybug's spots back on.
      - Something has chewed a big hole through this leaf.
      - From high up a green stalk, a tummy rumbles.
    endings:
      - {when: friend the greedy caterpillar, text: "The queen says that it's the best sunflower ever. The caterpillar comes to her picnic, and eats the plates. Nobody has to wash up."}
    ending: "[sparkle] The sunflower shines so brightly that the sun says hello. The queen lets you sign your name, very small, on one petal."
    bumpy_ending: The sunflower is rather splotchy, with a handprint in the middle. The queen loves it, and orders a hundred more just the same.
    recap: you flew with Dewdrop the fairy to paint a sunflower
    cliffhanger: The paint pot tips, and one big yellow drop begins to fall.
  - title: The Petal Bed
    bedtime: true
    setting: forest
    pal: Wisp
    hook: 'At night, every fairy sleeps in a flower. But little Wisp has stayed out late. [sleepy] "Please walk me home." [sparkle] You shrink down small.'
    goal: walk Wisp home to her rose
    beats:
      - place: the dewy grass
        what: Wisp's wings
        voice: sleepy
        text: "[drip] Wisp's wings are wet with dew, and too heavy to lift. How do you dry them?"
        look: They're as thin as bubbles. There's a fluffy leaf nearby, like a towel.
        why: She stopped to watch the moon in a dewdrop.
        tries: {kind: pat them with a soft leaf, magic: blow on them}
        outcomes:
          - {thing: [soft, leaf, towel], success: ["Pat, pat. {the_thing} {thing:soaks/soak} up every silver drop."]}
          - {deeds: [blow], success: ['The drops drift off, like tiny stars. "That''s lovely and warm."']}
          - {deeds: [drying, hug], success: ["You do one wing, and then the other. Wisp yawns."]}
        success: Her wings flutter. Off you go, slowly.
        failure: Still damp. It's a nice night for walking.
      - place: the rose bush
        who: the sleeping rose
        is: [asleep, locked]
        voice: sleepy
        text: Wisp's rose has already closed. How do you open it, just a little?
        look: It's pink and round, and it smells like a clean pillow.
        why: It thought that Wisp was already inside.
        callbacks:
          - {when: has a silver bell, text: "Your silver bell gives the tiniest ting."}
        tries: {kind: whisper please, clever: pretend to be the sun}
        outcomes:
          - {deeds: [whisper, ask, sing], success: ['The rose murmurs. "Is that my Wisp? I kept your place warm."']}
          - {deeds: [trick], success: ['The rose stretches. "Morning already? Just a peep, then."']}
          - {deeds: [tickle, hug], success: ["The rose gives a slow, pink shiver."]}
        success: One petal curls down, like a little stair.
        failure: The rose yawns, and you tumble gently in.
        helps: The rose sends a sweet smell, and everything feels easier.
    clues:
      - The fireflies are lighting their lamps along the path.
      - A tiny snore is coming from every bluebell.
      - A cricket plays one slow tune, and yawns.
    ending: The petals fold over you, one by one. It's warm and pink inside, and the wind rocks you and Wisp to sleep. Good night.
    bumpy_ending: You're in at last, with pollen on your nose. Wisp shares her petal blanket, and the garden goes quiet. Good night.
    recap: you walked little Wisp the fairy toward her rose
scenes:
  - place: the garden path
    like: [path, snail, stones, slow]
    stage: 1
    calm: true
    who: the snail postman
    voice: sleepy
    ask: chant
    text: A snail postman fills the path. "People talk too fast." Can you say, excuse me, slowly?
    look: He's carrying a birthday card for a tadpole. She's a grandma frog now.
    why: He's the express delivery. The ordinary one is much slower.
    success: '"No need to gabble." He moves one inch.'
    prize: a silver bell
    good_for: magic
    sets: met the snail
  - place: the toadstool village
    like: [toadstools, mushrooms, village, houses, red]
    stage: 1
    calm: true
    who: the fishing gnome
    is: [holding]
    voice: gruff
    text: A fishing gnome hooks {pal}. "My first fish in forty years!" What do you do?
    look: He's been fishing in a flowerpot. Nobody has had the heart to tell him.
    why: He has never seen a fish, so he isn't sure what they look like.
    tries: {kind: explain what to look for, sneaky: swap her for a leaf}
    outcomes:
      - {deeds: [ask], success: ['He scratches his hat. "No shoes? And they live in water?"'], failure: ['"Another one! And this one talks!"']}
      - {deeds: [swap, give, use], thing: [object], success: ['You hang {the_thing} on the hook. "What a whopper!"'], failure: ['He weighs {the_thing}. "Too small. I''ll keep the first one."']}
      - {deeds: [pull, cut], success: ["[boing] Twang! He sits down in his flowerpot."], failure: ['"Ooh, it''s a fighter!" He reels you in too.']}
    success: "{pal} drops off the hook, onto a toadstool. [boing]"
    failure: He takes a photo, and throws {pal} back.
    helps: The garden gnome stumps up, and hooks the trouble.
  - place: the great puddle
    like: [puddle, water, wet, lake]
    stage: 1
    what: the puddle
    is: [water]
    text: "[waves] At your size, this puddle is an ocean, and it's very windy. How do you cross?"
    look: There's half a walnut shell on the shore, and a feather.
    why: It rained for two whole minutes.
    tries: {clever: sail in a walnut shell, quick: skate across}
    outcomes:
      - {deeds: [sail], success: ["[waves] You sail past Bottle Top Island. Worm ahoy!"], failure: ["[splash] A raindrop lands on you, like a whole bath at once."]}
      - {deeds: [slide], success: ["You're so light that the water only dimples."], failure: ["[splash] You trip over a tadpole."]}
      - {deeds: [fly], success: ["[wind] The wind tumbles you along, like a dandelion seed."], failure: ["[wind] You flap like mad, and go slowly backward."]}
      - {deeds: [swim], success: ["[splash] You race a tadpole, and win by a nose."], failure: ["[splash] A tadpole thinks that you're its big sister."]}
    success: You reach the far shore. A worm claps, somehow.
    failure: A big boot splashes by, and washes you across.
    prize: a dandelion puff
    good_for: sneaky
  - place: the ant hill
    like: [ants, ant, hill, marching]
    stage: 2
    who: the ant sergeant
    voice: gruff
    ask: count
    text: "[drum] Ants carry a cupcake, tripping over their legs. Can you count to six for them?"
    look: They can't see a thing from under there. The sergeant is riding on the cherry.
    why: The ant who does the counting has a mouthful of icing.
    success: '"Quick march!" They leave you one sprinkle.'
    sets: met the ants
  - place: the old lantern
    like: [lantern, light, lamp, moth]
    stage: 2
    calm: true
    who: the muddled moth
    is: [holding]
    voice: whisper
    text: A furry moth cuddles {pal} tight. "Oh, moon! At last!" What do you do?
    look: He's as soft as a bathrobe.
    why: Fairies do glow a little, and he has lost his glasses.
    tries: {kind: tell him where to look, sneaky: hide her glow}
    outcomes:
      - {deeds: [ask], success: ['He looks up. "Oh. I thought the moon seemed wriggly."'], failure: ['"Two moons!" He cuddles you as well.']}
      - {deeds: [hide, cover], success: ['The glow goes out. "Is it morning already?"'], failure: ['Her toes still glow. "Ooh! Ten little stars!"']}
      - {thing: [bright, shiny, moon], success: ['He sees {the_thing}, and his feelers curl. "Even lovelier!"'], failure: ["He cuddles {the_thing} too. He has six arms."]}
    success: He flutters off to cuddle a button.
    failure: He sneezes, and out drops {pal}.
    helps: The furry moth fans you with his big, soft wings.
  - place: the silver web
    like: [web, spider, silver, sticky]
    stage: 2
    calm: true
    ask: song
    text: "[boing] You're stuck in a web. A song will shake it loose. What do you sing?"
    look: It's as silver as a harp. A sign says, gone to lunch.
    why: The spider is a music teacher.
    success: The web pings along, and lets you go.
  - place: the ants' tunnel
    like: [tunnel, underground, queen, dark]
    stage: 3
    when: met the ants
    what: the strawberry
    is: [stuck, heavy]
    voice: gruff
    text: '[footsteps] The ants are back. "A strawberry is blocking our door!" How do you shift it?'
    gentle: The ants are back. A strawberry is blocking their door. How do you shift it?
    look: It's as big as a cottage, and very ripe.
    why: They measured the door, but they forgot to measure the strawberry.
    tries: {silly: eat your way in, bold: pull it out}
    outcomes:
      - {deeds: [eat], success: ["You munch in, and meet a baby ant munching out."], failure: ["You eat until you're strawberry shaped. Now you're stuck too."]}
      - {deeds: [pull, push], success: ["You heave, with five hundred ants holding your waist."], failure: ["[splat] You heave, and get the stalk, and a pink shower."]}
      - {deeds: [cut, break], success: ["[splat] Now it's jam. The ants fetch five hundred spoons."], failure: ["[splat] It squirts you right in the ear."]}
    success: "[pop] All clear! Out come a hundred pink babies."
    failure: The baby ants eat it from the inside. Burp!
  - place: the lily pond
    like: [pond, frog, lilies, green]
    stage: 3
    who: the show-off frog
    is: [bored]
    voice: quick
    text: '[splash] A frog''s belly flops are tipping your leaf boat. "Watch me!" What do you do?'
    gentle: A frog's belly flops set your leaf boat bobbing. What do you do?
    look: His tummy is bright red. Each wave is as tall as a house.
    why: He won't stop until somebody watches.
    callbacks:
      - {when: friend the fishing gnome, text: "The gnome shouts that he's scaring the fish."}
    tries: {quick: surf to the shore, kind: tell him that he's the best}
    outcomes:
      - {deeds: [slide, sail, swim], success: ["[waves] You catch the biggest wave, and wave as you pass."], failure: ["[splash] You wipe out, and get a tadpole in your lap."]}
      - {deeds: [ask, look, befriend], success: ['He stops in midair, to bow. "Somebody noticed!"'], failure: ['[splash] "You liked it? Here''s a bigger one!"']}
      - {deeds: [jump, fly], success: ['He stares up at you. "Wow! Ten out of ten!"'], failure: ['[splash] You do a belly flop. "Copycat!"']}
    success: You're ashore, and only one wing is wet.
    failure: His next flop washes you right up the bank.
    helps: The frog hops up, and grabs the problem with his tongue.
    prize: a lily pad umbrella
    good_for: clever
  - place: the sprinkler lawn
    like: [lawn, grass, rain, sprinkler]
    stage: 3
    ask: name
    text: "[rain] The sprinkler! Drops as big as pumpkins! What do you hold over your head?"
    gentle: "[drip] The sprinkler is on, and wobbly drops are plopping down. What do you hold over your head?"
    look: It swings left, and then right. There's a rainbow in the middle.
    why: The grass was thirsty.
    outcomes:
      - {thing: [object], success: ["[drum] The drops play a tune on {the_thing}."]}
      - {thing: [alive], success: ["{the_thing} {thing:gets/get} a lovely shower."]}
    success: You make it across, with one wet eyebrow.
  - place: the bramble patch
    like: [brambles, berries, thorns, prickly]
    stage: 3
    who: the naughty pixie
    is: [bored, moving]
    voice: squeaky
    text: '[sparkle] A pixie zaps your feet on backward. "Now you can''t catch me!" What do you do?'
    gentle: A cheeky pixie has tied your shoelaces to a daisy. He's giggling. What do you do?
    look: He has blackberry all over his face.
    why: Nobody ever picks him for games.
    tries: {kind: invite him to play, clever: run the wrong way}
    outcomes:
      - {deeds: [befriend, ask], success: ['His ears go pink. "Me? Can I be it?"'], failure: ["You walk up to him, and get farther and farther away."]}
      - {deeds: [run, trap], success: ["[footsteps] You run away from him, so you catch him at once."], failure: ["[splat] You run straight at him, and land in the blackberries behind you."]}
      - {deeds: [enchant, transform], success: ["[sparkle] Now his head is on backward. He's never seen his bottom before."], failure: ["[sparkle] Now your knees are backward too."]}
    success: "[pop] Your feet spin round, and greet your knees."
    failure: He's called to supper. The spell wears off.
    helps: The naughty pixie pops up, and plays a trick on your trouble.
