about: [snow, ice, winter, snowman, penguin, polar bear, reindeer, sled, sledge, snowflake, igloo, ice queen, snow queen, frozen,
  north pole, christmas, santa, skating, husky, yeti]
plots:
  - title: The Snowman's Nose
    pal: Mister Flurry
    hook: The snowman outside taps on your window. His name is Mister Flurry, and he needs to sneeze, but he can't. Somebody has run off with his nose!
    goal: find Mister Flurry's nose
    beats:
      - place: the snowy yard
        sort: puzzle
        text: Mister Flurry would love to come along, but nobody gave him any legs. How do you get him moving?
        look: He's round at the bottom. There's a tea tray by the back door.
        tries: {clever: slide him on a tray, kind: build him some legs}
        success: Mister Flurry whizzes down the path, shouting, so this is what moving is!
        failure: He falls on you. You put him back together, and he hops along like that.
      - place: the hare's burrow
        foe: the snow hare
        text: There's the carrot nose! A snow hare is dangling it over her soup pot. How do you get it back?
        look: She has nine hungry babies, and the soup is only hot water so far.
        callbacks:
          - {when: has a flask of cocoa, text: "Nine little noses twitch at your cocoa."}
          - {when: friend the reindeer, text: "The reindeer says that he knows where there are turnips."}
        tries: {kind: find her something else to cook, quick: catch it as it drops, silly: tell her it's full of sneezes}
        success: So that's why it was sniffing! She tosses you the nose.
        failure: She thumps her foot, and snow falls on you. The carrot bounces off your head, onto Mister Flurry's face.
        helps: The snow hare bounds up, with nine babies, all thumping.
    clues:
      - Ah, ah, says Mister Flurry. No. It's no good without a nose.
      - Here are some long footprints, two by two. Somebody hopped.
      - I can smell onions, says Mister Flurry. My nose must be in a kitchen!
    endings:
      - {when: friend the snow hare, text: "Achoo! Mister Flurry's sneeze blows the snow off a whole field of turnips. The hares have soup all winter, and you get the first bowl."}
    ending: On goes the nose. Do it with him. Ah, ah, achoo! It snows for an hour, and you sled all the way home.
    bumpy_ending: The nose is a bit shorter than it was. Mister Flurry thinks that it makes him look younger. Achoo! Oh dear, there it goes again.
    recap: you helped Mister Flurry the snowman look for his nose
    cliffhanger: The sun comes out. Drip, says Mister Flurry.
    promise: {text: knit Mister Flurry a nose warmer, kept: "You made Mister Flurry his nose warmer, as you promised. It's long, thin and orange, so nobody can tell."}
  - title: The Snow That Wouldn't Fall
    pal: Waddles
    hook: Waddles the penguin has waited all year for the Snow Games. But the new snow is stuck in the sky! It hangs there, just above the chimneys, and won't come down.
    goal: get the snow to fall
    beats:
      - place: the North Pole
        sort: puzzle
        text: Before you can set off, Waddles hugs the North Pole for luck. Her flippers freeze to it! How do you free her?
        look: It's red and white and frosty. It isn't peppermint.
        tries: {kind: breathe warm air on it, clever: pour on some warm tea}
        success: Ping! Waddles pops off, and rolls all the way to the mountain. You follow her.
        failure: The pole comes too, for the first mile.
      - place: the snow cloud
        foe: the first snowflake
        text: A million snowflakes are lined up behind a diving board. The first one won't jump. It's too high, he squeaks! How do you get him going?
        look: He has all six arms wrapped around the board. It's his first time.
        callbacks:
          - {when: has a woolly scarf, text: "Your woolly scarf would make a soft place to land."}
          - {when: friend the North Wind, text: "The North Wind promises to blow very gently."}
        tries: {kind: hold his hand and jump together, bold: show him how it's done, sneaky: wobble the board}
        success: He shuts his eyes, and steps off. A million snowflakes follow.
        failure: You trip, and bounce on the board. Boing! Everybody goes at once, and you land in the heap.
        helps: The little snowflake dives in to help, shouting, cannonball!
    clues:
      - High above you, lots of tiny voices are saying, hurry up at the front.
      - Walk like Waddles. Feet together, flippers out, and wobble!
      - One tiny pair of goggles drops out of the sky.
    endings:
      - {when: friend the first snowflake, text: "The Snow Games begin, and Waddles wins the tummy slide. The first snowflake lands on your nose. Again, he says!"}
    ending: The snow comes down, thick and soft, and the Games begin. Waddles wins the tummy slide, with you on her back. Stick out your tongue, and catch a flake!
    bumpy_ending: A whole winter's snow lands at once. Flump. The first event in the Snow Games is finding the Snow Games, and you win it.
    recap: you and Waddles the penguin went to see why the snow was stuck
    cliffhanger: Above your head, the big white cloud begins to creak.
  - title: The Ice Queen's Cold
    pal: Mitten
    hook: The Ice Queen has caught a cold, and every sneeze freezes something. The ducks are stuck in midair! Mitten the husky has a sled, and a pot of hot soup.
    goal: take hot soup to the Ice Queen
    beats:
      - place: the frozen village
        sort: obstacle
        text: A sneeze blows by, and freezes the sled to the ground. How do you get it loose?
        look: It's stuck fast. Mitten is running and running, and staying where she is.
        tries: {bold: give it a big kick, clever: dribble on some hot soup}
        success: The sled creaks free, and off you swish.
        failure: The sled goes without you. You catch up on your tummy.
      - place: the ice palace
        foe: the Ice Queen
        text: I never catch colds, sniffs the Ice Queen. Take that soup away! Ah, ah, ah. How do you get her to try it?
        look: There's an icicle on her nose. Nobody has ever looked after her.
        callbacks:
          - {when: has a woolly scarf, text: "She looks longingly at your woolly scarf."}
          - {when: friend the little yeti, text: "The little yeti offers to be her hot water bottle."}
        tries: {kind: tuck her up in bed, sneaky: call it melted ice cream, silly: fly the spoon like a plane}
        success: She tries one spoonful, and then the whole pot.
        failure: Achoo! You're an ice cube, holding out a bowl. She feels so bad that she drinks it, and you thaw.
        helps: The Ice Queen sweeps in, and freezes the trouble to the spot.
    clues:
      - Achoo! Far off, a waterfall stops with a clink.
      - You pass a frozen moo, hanging over a cow.
      - The snow ahead is covered in royal tissues.
    endings:
      - {when: friend the Ice Queen, text: "The ducks thaw, and fly on. The queen makes you an ice slide, from her tower to your door. Come again, she says, and bring soup."}
    ending: The sneezing stops, and everything thaws. Quack, finish the ducks. The queen gives you a snowflake crown, and Mitten gets the pot to lick.
    bumpy_ending: The queen is better, and the ducks are free. On the way home, Mitten's nose twitches. Achoo! Your hat freezes.
    recap: you and Mitten the husky took soup to the sneezing Ice Queen
    cliffhanger: The whole mountain goes quiet. Then you hear it. Ah, ah, ah.
  - title: The Snow Den
    bedtime: true
    pal: Snowdrop
    hook: Big, slow snowflakes are falling, and the world is hushed. Snowdrop the polar bear cub has played all day. Now she'd like you to walk her home.
    goal: walk Snowdrop home to her den
    beats:
      - place: the sliding hill
        sort: puzzle
        text: Snowdrop's paws are cold from all that sliding. How do you warm them up?
        look: She has four round paws, and she's trying to hold them all up at once.
        tries: {kind: rub them gently, clever: lend her your mittens}
        success: Her paws warm up, and you set off through the snow.
        failure: They're still chilly, so she walks on your feet.
      - place: the snow den
        sort: puzzle
        text: The new snow has covered the door of the den. Everything is smooth and white. How do you find it?
        look: A tiny wisp of warm breath is curling out of one snowdrift.
        callbacks:
          - {when: friend the snowy owl, text: "The snowy owl circles softly over one spot."}
        tries: {clever: listen for snoring, kind: help Snowdrop call her mother}
        success: You find a round little doorway, and crawl inside.
        failure: You sit down to rest, and sink softly through the roof.
    clues:
      - Your boots go crump, crump, crump. Nothing else makes a sound.
      - Green and pink lights are waving slowly in the sky.
      - A snowflake lands on Snowdrop's nose. She's too sleepy to lick it.
    ending: Mother Bear curls around you both, like a great warm wall. Outside, the snow keeps falling. Inside, you're falling too, fast asleep. Goodnight.
    bumpy_ending: You shake off the snow, and burrow into deep, white fur. A big heart goes thump, thump, slowly. You'll sleep until morning.
    recap: you walked Snowdrop the polar bear cub through the snow
scenes:
  - place: the frozen lake
    like: [lake, ice, skating, slippery]
    stage: 1
    calm: true
    who: the reindeer
    text: A reindeer is stuck on the ice, with one leg going each way. I'm fine, he says, slowly turning. How do you help?
    look: He looks like a furry starfish. He's been there since breakfast.
    tries: {clever: put socks on his hooves, bold: push him to the bank}
    success: He's up! One, two, three, four legs. That's all of them, he says, and jingles ashore.
    failure: Whoops! Now your legs go each way too. The wind blows you both to the bank.
    helps: The reindeer jingles up, and lends you his antlers.
    prize: a woolly scarf
    good_for: kind
  - place: the fishing hole
    like: [hole, fish, seal, water]
    stage: 1
    calm: true
    who: the seal
    text: A seal pops up, and takes your hat. She pops up somewhere else, wearing it. How do you get it back?
    look: There are six holes in the ice. She thinks that this is the best game ever.
    tries: {quick: beat her to the next hole, kind: say that it suits her}
    success: She balances it on her nose, and tosses it back.
    failure: You get it back in the end, full of cold water. You find out when you put it on.
    helps: The seal slides up on her tummy, clapping for you.
    prize: a frozen fish
    good_for: silly
  - place: the deep snowdrift
    like: [snow, deep, drift, soft]
    stage: 1
    sort: obstacle
    text: Flump. {pal} has vanished into the deep snow. There's only a hole, saying help. What do you do?
    look: The hole is exactly the shape of {pal}.
    tries: {quick: dig like a dog, clever: lower your scarf}
    success: You haul {pal} out, with a tall white hat of snow.
    failure: Flump. Now two holes are saying help. You tunnel out together.
  - place: the pine woods
    like: [trees, woods, pine, owl, forest]
    stage: 2
    calm: true
    who: the snowy owl
    text: It's so cold here that words freeze. An owl tells you the way, and it drops in the snow, clink. How do you hear it?
    look: Her words look like little ice cubes. She's waiting politely.
    tries: {kind: warm them in your hands, clever: drop them in hot cocoa}
    success: Drip by drip, you hear it. Turn left.
    failure: They melt in the wrong order. Dear left turn. You work it out slowly.
    helps: The snowy owl glides down, and hoots some good advice.
    prize: a flask of cocoa
    good_for: kind
  - place: the icicle cave
    like: [cave, icicles, blue, sparkly]
    stage: 2
    calm: true
    sort: puzzle
    text: A row of icicles bars the way. Each one goes ting, with a different note. How do you get through?
    look: A sign says, please ring. They seem to like a tune.
    tries: {clever: play a tune on them, sneaky: breathe in and squeeze}
    success: The icicles drop out, one by one, playing you a little tune.
    failure: You get through, with an icicle down your neck. Show me your shiver!
  - place: the snow fort
    like: [fort, snowballs, castle, fight]
    stage: 2
    who: the little yeti
    text: Splat! A little yeti is throwing snowballs from his fort, and he has hundreds. How do you get by?
    look: He's like a furry pillow with feet. This is how yetis ask you to play.
    tries: {bold: throw some back, kind: ask to be on his team}
    success: He drops a snowball on his own head. You win, he giggles.
    failure: By the time you're past, you look like a snowman. A robin sits on you.
    helps: The little yeti tumbles in, with an armful of snowballs.
    sets: met the yeti
  - place: the big footprints
    like: [footprints, big, tracks, mother]
    stage: 3
    when: met the yeti
    who: the mother yeti
    text: A huge furry hand picks you up. It's the little yeti's mother, and you're so snowy that she thinks you're him. Bath time! What now?
    gentle: The little yeti's mother thinks that you're her baby, and wants to comb you. What do you do?
    look: She has a bath full of ice cubes, and a hedgehog for a sponge.
    tries: {clever: shake off the snow, kind: show her where he is}
    success: She counts your toes. Only ten! Sorry, she says, and puts you down.
    failure: You have the bath. It's very cold. Then she sees that you're not hers.
    helps: The mother yeti strides over the hill, and sorts things out with one hand.
  - place: the steep slope
    like: [slope, hill, mountain, down, steep]
    stage: 3
    sort: danger
    text: "{pal} drops one tiny snowball. It rolls, and grows. Now it's as big as a barn, and right behind you! What do you do?"
    gentle: A big, soft snowball is rolling slowly after you, like a puppy. What do you do?
    look: It has picked up two skis, a fence, and a puzzled goat.
    callbacks:
      - {when: friend the reindeer, text: "The reindeer gallops alongside. Hop on!"}
    tries: {quick: sled away at top speed, bold: turn and stop it}
    success: It misses you by a mitten, and thunders past, with a puzzled goat inside.
    failure: You reach the bottom inside it, next to a puzzled goat.
  - place: the cracking ice
    like: [crack, sea, floating, thin]
    stage: 3
    sort: danger
    text: Crack! Your bit of ice has broken off, and it's floating away with you and {pal}. How do you get back?
    gentle: Your bit of ice is bobbing away from the shore, like a raft. How do you get back?
    look: It's the size of a rug. A narwhal is watching with interest.
    callbacks:
      - {when: friend the seal, text: "The seal swims up, ready to push."}
    tries: {kind: ask the narwhal for a tow, quick: hop across the other bits}
    success: Bump! You're back on the shore. A puffin asks what time the next ferry leaves.
    failure: You get back with one wet leg. It freezes straight, so you march.
  - place: the windy ridge
    like: [wind, windy, storm, top]
    stage: 3
    who: the North Wind
    text: Whoo! The North Wind blows you back two steps for every one you take. Nobody gets by me, he howls. What's your plan?
    gentle: The North Wind keeps puffing your hood over your eyes. He wants to play. What's your plan?
    look: He has big round cheeks. Everybody shuts the door when he visits.
    tries: {clever: walk the other way, bold: blow back, kind: give him a kite}
    success: The wind is so surprised that he gets the hiccups. You cross between two of them.
    failure: He blows you right round the mountain. You land on the other side, with your coat on backward.
    helps: The North Wind whistles in, and blows your way for once.
