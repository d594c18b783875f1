about: [snow, ice, winter, snowman, penguin, polar bear, reindeer, sled, sledge, snowflake, igloo, ice queen, snow queen, frozen,
  north pole, christmas, santa, skating, husky, yeti]
plots:
  - title: The Snowman's Nose
    pal: Mister Flurry
    hook: '[knock] A snowman taps on your window. [grand] "I''m Mister Flurry. I need to sneeze, and somebody has run off with my nose!"'
    goal: find Mister Flurry's nose
    beats:
      - place: the snowy yard
        who: Mister Flurry
        is: [heavy, stuck]
        voice: grand
        text: "[wind] He'd love to come along, but nobody gave him any legs. How do you get him moving?"
        look: He's round at the bottom. There's a tea tray by the back door.
        why: The children who built him were called in for lunch.
        tries: {clever: slide him on a tray, kind: build him some legs, bold: roll him along}
        outcomes:
          - {deeds: [slide, push, pull, ride, use], thing: [tray, sled, sledge, skis, vehicle], success: ["[whoosh] He hops on {the_thing}, and holds on to his hat."], failure: ["[whoosh] Off {thing:goes/go} {the_thing}, with only his head on board."]}
          - {deeds: [build], success: ["You do such a good job that he tries a little tap dance."], failure: ["You build it back to front, and he reverses into the shed."]}
          - {deeds: [push], success: ["Over and over he goes, getting bigger all the time."], failure: ["You go right through him, and come out wearing his buttons."]}
          - {deeds: [lift], success: ["You take him in three trips. Bottom, middle, and head."], failure: ["You heave, and get only his head. It says hello."]}
        success: He's off! "So this is moving! How marvelous!"
        failure: Then he hiccups, and hops. "That will do!"
      - place: the hare's burrow
        foe: the snow hare
        is: [holding, hungry]
        voice: quick
        text: '[bubbles] A snow hare dangles the nose over her soup. "Carrot!" How do you get it back?'
        look: She has an apron, and nine babies, all banging their spoons.
        why: Her babies are hungry, and the soup is only hot water so far.
        callbacks:
          - {when: has a flask of cocoa, text: "Nine little noses twitch at your cocoa."}
          - {when: friend the reindeer, text: "The reindeer knows where there are turnips."}
        tries: {kind: give her a potato, quick: catch it as it drops, silly: tell her it's full of sneezes}
        outcomes:
          - {deeds: [give, swap, feed, cook, use], thing: [food], success: ["[splash] Into the pot {thing:goes/go} {the_thing}. Nine babies cheer!"], failure: ['She takes {the_thing}. "That will go nicely with carrot."']}
          - {deeds: [trap, snatch, grabbing], success: ["You swoop so fast that her ears tie in a bow."], failure: ["You grab something long and pointy. It's her ear."]}
          - {deeds: [ask], success: ['She holds it farther away. "A nose? I nearly made booger soup!"'], failure: ['She stirs the pot. "A nose? It''s not even running."']}
        success: She tosses it over. "Take it. It keeps sniffing."
        failure: The carrot sneezes itself back onto Mister Flurry.
        helps: The snow hare bounds up, with nine babies, all thumping.
    clues:
      - Mister Flurry tries to sneeze. [grand] "Ah, ah. No good."
      - Here are long footprints, two by two. Somebody hopped.
      - Mister Flurry stops. [grand] "My nose can smell a kitchen!"
    endings:
      - {when: friend the snow hare, text: "[whoosh] Achoo! Mister Flurry's sneeze blows the snow off a field of turnips. The hares have soup all winter, and you get the first bowl."}
    ending: Mister Flurry straightens his nose. [grand] "Ah, ah, achoo!" It snows for an hour, and you sled all the way home.
    bumpy_ending: The nose is a bit nibbled. Mister Flurry thinks that it makes him look younger. [grand] "Achoo!" Oh dear, there it goes again.
    recap: you helped Mister Flurry the snowman look for his nose
    cliffhanger: The sun comes out, and Mister Flurry starts to drip.
  - title: The Snow That Wouldn't Fall
    pal: Waddles
    hook: '[wind] It''s the day of the Snow Games, and Waddles the penguin is flapping. [squeaky] "The new snow is stuck in the sky! Come on!"'
    goal: get the snow to fall
    beats:
      - place: the North Pole
        who: Waddles
        is: [stuck, cold]
        voice: squeaky
        text: Waddles hugs the North Pole, and freezes to it! How do you free her?
        look: It's red and white and frosty. It isn't peppermint.
        why: She had just washed her flippers.
        tries: {kind: breathe on it, clever: pour on some warm tea, bold: pull her off}
        outcomes:
          - {deeds: [blow, melting, hug], success: ["[drip] You're so warm that the North Pole starts to dribble."], failure: ["You get too close. Now your sleeve is stuck too."]}
          - {deeds: [pour, use, melting, blow], thing: [hot, warm, drink], success: ['[drip] {the_thing} {thing:does/do} the trick. "Ooh, toasty flippers!"'], failure: ["{the_thing} {thing:freezes/freeze} solid. Clink!"]}
          - {deeds: [pull], success: ["You heave, until she's the longest penguin in the world."], failure: ["[boing] You heave, and the pole twangs you into a snowdrift."]}
        success: "[pop] Waddles pops off, and rolls toward the mountain."
        failure: Waddles sets off anyway. The pole comes too.
      - place: the snow cloud
        foe: the first snowflake
        is: [scared]
        voice: squeaky
        text: '[wind] Snowflakes crowd a diving board. The first won''t jump. "Too high!" How do you help?'
        look: He has all six arms wrapped around the board.
        why: It's his first time, and nobody has told him that snow is soft.
        callbacks:
          - {when: has a woolly scarf, text: "Your woolly scarf would make a soft place to land."}
          - {when: friend the North Wind, text: "The North Wind promises to blow very gently."}
        tries: {kind: tell him he can do it, bold: jump first, sneaky: wobble the board}
        outcomes:
          - {deeds: [ask, befriend, hug, help], success: ['He lets go with one arm, then five more. "With you? Maybe."'], failure: ["Now he has all six arms wrapped around your finger."]}
          - {deeds: [jump, diving], success: ['[boing] You do a triple twirl. "Wow! I want to do that!"'], failure: ["[boing] You bounce straight up, and land at the back of the line."]}
          - {deeds: [wiggling, push, blow], success: ['He skids to the very end. "Oh! What a lovely view!"'], failure: ["He swings under the board, and hangs there like a bat."]}
          - {thing: [parachute, umbrella, balloon, soft], success: ['He looks at {the_thing}. "That does make me feel better."'], failure: ["He hides behind {the_thing}."]}
        success: Off he goes! "Whee!" A million snowflakes follow.
        failure: "[boing] Somebody sneezes, and everybody goes at once."
        helps: The little snowflake dives in to help. [squeaky] "Cannonball!"
    clues:
      - Tiny voices grumble, high above. [squeaky] "Hurry up in front!"
      - Waddles sticks out her tongue. Not one flake.
      - One tiny pair of goggles drops out of the sky.
    endings:
      - {when: friend the first snowflake, text: 'The Snow Games begin, and Waddles wins the tummy slide. The first snowflake lands on your nose. [squeaky] "Again! Again!"'}
    ending: "[whoosh] Down comes the snow, thick and soft, and the Games begin. Waddles wins the tummy slide, with you on her back."
    bumpy_ending: A whole winter's snow lands at once. Flump. The first event in the Snow Games is finding the Snow Games, and you win!
    recap: you and Waddles the penguin went to see why the snow was stuck
    cliffhanger: Above your head, the big white cloud begins to creak.
  - title: The Ice Queen's Cold
    pal: Mitten
    hook: The Ice Queen's sneezes are freezing everything. The ducks are stuck in midair! Mitten the husky has a sled. [quick] "Quick! She needs hot soup!"
    goal: take hot soup to the Ice Queen
    beats:
      - place: the frozen village
        what: the sled
        is: [stuck, cold]
        text: "[wind] A sneeze blows by, and freezes the sled to the ground. How do you get it loose?"
        look: Mitten is running and running, and staying where she is.
        why: It was an extra big sneeze, with icicles in it.
        tries: {bold: kick it hard, clever: pour on some hot soup}
        outcomes:
          - {deeds: [fight, break], success: ["[crash] The ice cracks, and tinkles like a little piano."], failure: ["Boink! You shiver all the way up to your hat."]}
          - {deeds: [pour, use, melting], thing: [hot, warm, soup], success: ["[drip] The ice takes one look at {the_thing}, and runs away."], failure: ["{the_thing} {thing:freezes/freeze} too. Anyone for a popsicle?"]}
          - {deeds: [push, pull], success: ["[creak] You heave, and Mitten heaves, with her tongue out."], failure: ["Your feet go like mad. You've polished a lovely bit of ice."]}
        success: "[whoosh] The sled shoots forward, and off you swish."
        failure: Another sneeze blows it loose. After it!
      - place: the ice palace
        foe: the Ice Queen
        is: [grumpy, cold]
        voice: grand
        text: '[sparkle] The Ice Queen sniffs. "No soup! I never catch colds!" How do you persuade her?'
        look: There's an icicle on her nose, and a tissue stuck in her crown.
        why: Nobody has ever looked after her. She doesn't know how it goes.
        callbacks:
          - {when: has a woolly scarf, text: "She looks longingly at your woolly scarf."}
          - {when: friend the little yeti, text: "The little yeti offers to be her hot water bottle."}
        tries: {kind: give her a cuddle, sneaky: pretend that it's ice cream, silly: fly the spoon like a plane}
        outcomes:
          - {deeds: [hug, soothe, cover], success: ['[drip] She melts a little, around the edges. "Nobody ever does that."'], failure: ["Achoo! You're an ice cube, with your arms out."]}
          - {deeds: [trick, hide], success: ['She believes every word. "How odd. It has peas in it."'], failure: ['She lifts one frosty eyebrow. "I can see the noodles."']}
          - {deeds: [fly, feed], success: ["[engine] Here comes the airplane! Her mouth opens all by itself."], failure: ["[splat] Here comes the airplane! It lands in her ear."]}
          - {deeds: [ask], success: ['She looks to see if anyone is watching. "Is it the alphabet kind?"'], failure: ["Achoo! Your words freeze, and drop on your toe."]}
        success: She tries one spoonful, and then the whole pot.
        failure: She gasps to sneeze. In goes the soup!
        helps: The Ice Queen sweeps in, and freezes the trouble's socks.
    clues:
      - Achoo! Far off, a waterfall stops with a clink.
      - You pass a frozen moo, hanging over a cow.
      - The snow ahead is covered in royal tissues.
    endings:
      - {when: friend the Ice Queen, text: 'The ducks thaw. The queen makes you an ice slide, from her tower to your door. [grand] "Come again, and bring soup."'}
    ending: "[honk] Everything thaws, and the ducks finish their quack. The queen gives you a snowflake crown, and Mitten gets the pot to lick."
    bumpy_ending: The queen is better, and the ducks are free. On the way home, Mitten's nose twitches. [quick] "Achoo!" Your hat freezes.
    recap: you and Mitten the husky took soup to the sneezing Ice Queen
    cliffhanger: The whole mountain goes quiet. Then you hear it. Ah, ah, ah.
  - title: The Snow Den
    bedtime: true
    pal: Snowdrop
    hook: '[wind] Big, slow snowflakes are falling. Snowdrop the polar bear cub has played all day. [sleepy] "Please walk me home."'
    goal: walk Snowdrop home to her den
    beats:
      - place: the sliding hill
        who: Snowdrop
        is: [cold]
        voice: sleepy
        text: Snowdrop's paws are cold from all that sliding. How do you warm them up?
        look: She has four round paws, and she's trying to hold them all up at once.
        why: She went down the hill ninety times.
        tries: {kind: rub them gently, clever: lend her your mittens}
        outcomes:
          - {deeds: [hug], success: ["One paw at a time, she goes as warm as a bun."]}
          - {thing: [clothing, blanket, warm], success: ["She snuggles all four paws into {the_thing}."]}
          - {deeds: [blow], success: ["Your breath makes a small, warm cloud around her toes."]}
        success: '"That''s better." [footsteps] You set off through the snow.'
        failure: They're still chilly, so she walks on your feet.
      - place: the snow den
        what: the den
        is: [lost, heap]
        text: New snow has covered Snowdrop's den. Everything is smooth and white. How do you find the door?
        look: A tiny wisp of warm breath is curling out of one snowdrift.
        why: The snow has tucked everything in, even the door.
        callbacks:
          - {when: met the snowy owl, text: "The snowy owl circles softly over one spot."}
        tries: {clever: listen for snoring, kind: call softly, bold: dig in the snow}
        outcomes:
          - {deeds: [listening], success: ["[snore] You keep very still. One snowdrift is snoring."]}
          - {deeds: [call, ask, whisper, shout], success: ["Under the snow, a deep, soft voice hums an answer."]}
          - {deeds: [dig], success: ["You scoop the soft snow, until you feel warm air."]}
        success: There's a round doorway. You both crawl inside.
        failure: You sink softly in through the roof.
    clues:
      - "[footsteps] Your boots go crump, crump. Nothing else makes a sound."
      - Green and pink lights are waving slowly in the sky.
      - A snowflake lands on Snowdrop's nose. She yawns.
    ending: Mother Bear curls around you both, like a great warm wall. Outside, the snow keeps falling. Inside, you're falling too, fast asleep. Good night.
    bumpy_ending: You shake off the snow, and burrow into deep, white fur. A big heart goes thump, thump, slowly. Good night.
    recap: you walked Snowdrop the polar bear cub through the snow
scenes:
  - place: the frozen lake
    like: [lake, ice, skating, slippery]
    stage: 1
    calm: true
    who: the reindeer
    is: [stuck, heavy]
    voice: grand
    text: '[bell] A reindeer spins by on the ice, legs everywhere. "I''m fine." How do you help?'
    look: He looks like a furry starfish.
    why: He stepped out to look at a fish. That was at breakfast.
    tries: {clever: give him some socks, bold: push him to the bank}
    outcomes:
      - {thing: [clothing, ice skates, skis], success: ["He tries on {the_thing}, and does a very elegant twirl."], failure: ["He hangs {the_thing} on his antlers, and keeps spinning."]}
      - {deeds: [push, pull], success: ["[whoosh] He glides over the ice, like a table with antlers."], failure: ["Whoops! Now your legs go each way too."]}
      - {deeds: [lift, help], success: ["You collect his legs, and put one at each corner."], failure: ["You get the front up, and the back goes down."]}
    success: He's ashore! "Four legs. That's all of them."
    failure: "[wind] The wind blows you ashore, in a heap."
    helps: The reindeer jingles up, and lends you his antlers.
    prize: a woolly scarf
    good_for: kind
  - place: the fishing hole
    like: [hole, fish, seal, water]
    stage: 1
    calm: true
    who: the seal
    voice: squeaky
    ask: noise
    text: '[splash] A seal borrows your hat. "For seals only!" What noise does a seal make?'
    look: There are six holes in the ice. She thinks that this is the best game ever.
    success: '"Cousin!" Your hat comes back, with something inside.'
    sets: met the seal
    prize: a frozen fish
    good_for: silly
  - place: the deep snowdrift
    like: [snow, deep, drift, soft]
    stage: 1
    what: the snowdrift
    is: [heap, cold]
    text: "[crunch] Flump. {pal} has vanished into a snowdrift. There's only a hole, saying help. What do you do?"
    look: The hole is exactly the shape of {pal}.
    why: It looked like a path. It was the top of a very deep ditch.
    tries: {quick: dig as fast as you can, clever: use your scarf}
    outcomes:
      - {deeds: [dig], success: ["[crunch] You dig up a sled, a mailbox, and somebody's foot."], failure: ["You dig and dig, and rescue a garden gnome."]}
      - {deeds: [use, pull, throw, help], thing: [scarf, rope, ladder, stick, fishing rod], success: ["Down {thing:goes/go} {the_thing}. You've got a bite!"], failure: ["Down {thing:goes/go} {the_thing}. The hole says thank you."]}
      - {deeds: [pull, lift, help], success: ["You reach in, and heave, like pulling up a turnip."], failure: ["Flump. Now two holes are saying help."]}
    success: "[pop] Out comes {pal}, in a tall snow hat."
    failure: The whole drift slides downhill, and tips everybody out.
  - place: the pine woods
    like: [trees, woods, pine, owl, forest]
    stage: 2
    calm: true
    who: the snowy owl
    voice: whisper
    ask: name
    text: "[wind] An owl's directions freeze in the air. Clink! What's the warmest thing you know?"
    look: Her words look like little ice cubes. She's waiting politely.
    outcomes:
      - {thing: [object, alive, body, place], success: ["You hold the frozen words close to {the_thing}."]}
    success: '[drip] Drip by drip, you hear them. "Turn left, dear."'
    sets: met the snowy owl
    prize: a flask of cocoa
    good_for: kind
  - place: the icicle cave
    like: [cave, icicles, blue, sparkly]
    stage: 2
    calm: true
    ask: song
    text: "[drip] Icicles bar the cave, until they hear their song. Can you sing, ting, tang, tong?"
    look: Each one has a different note. The smallest is a bit flat.
    success: "[bell] The icicles sing back, and curtsy. You're through!"
  - place: the snow fort
    like: [fort, snowballs, castle, fight]
    stage: 2
    who: the little yeti
    is: [guard, bored]
    voice: squeaky
    text: '[splat] Snowballs! A little yeti peeks from his fort. "I''ve got hundreds!" How do you get by?'
    look: He's like a furry pillow with feet.
    why: This is how yetis ask you to play.
    tries: {bold: throw some back, kind: ask to be on his team, clever: build your own fort}
    outcomes:
      - {deeds: [throw, fight], success: ["[splat] You get him right on the belly button. He's thrilled!"], failure: ["[splat] You miss, and hit a tree. The tree drops everything on you."]}
      - {deeds: [ask, befriend], success: ['He jumps up and down. "A team! I''ve never had a team!"'], failure: ["[splat] You open your mouth, and get a snowball in it."]}
      - {deeds: [build, hide], success: ["Every snowball misses you. Most of them find {pal}."], failure: ["[splat] Your bottom sticks out. He's a very good shot."]}
    success: He waves you by. "Come back tomorrow!"
    failure: "[splat] His biggest snowball lands on his head. Run!"
    helps: The little yeti tumbles in, with an armful of snowballs.
    sets: met the yeti
  - place: the big footprints
    like: [footprints, big, tracks, mother]
    stage: 3
    when: met the yeti
    who: the mother yeti
    is: [holding]
    voice: gruff
    text: '[footsteps] The little yeti''s mother picks you up. "My baby! Bath time!" What do you do?'
    gentle: The little yeti's mother thinks you're her baby, and need combing. What do you do?
    look: She has a bath full of ice cubes, and a hedgehog for a sponge.
    why: She has lost her glasses. They're on her head, under the fur.
    tries: {clever: brush off the snow, kind: tell her where he is}
    outcomes:
      - {deeds: [wash, wiggling], success: ['Off comes the snow. She gasps. "My baby has gone bald!"'], failure: ['She beams. "Washing yourself! What a big yeti!"']}
      - {deeds: [ask, shout], success: ['She holds you closer, and squints. "You do sound different."'], failure: ['She wipes her eye. "Baby''s first words!"']}
      - {deeds: [run, hide, sneak], success: ["You slip through her fingers, and she soaps her own thumb."], failure: ['She catches you by one boot. "Every night, the same."']}
    success: '"Only ten toes? Sorry, dear. Off you go."'
    failure: "[splash] One cold bath later, she sees her mistake."
    helps: The mother yeti strides up, and helps with one huge hand.
  - place: the steep slope
    like: [slope, hill, mountain, down, steep]
    stage: 3
    what: the giant snowball
    is: [moving, heavy]
    text: "[thunder] {pal}'s tiny snowball grows barn sized, and chases you! What do you do?"
    gentle: A big, soft snowball is rolling slowly after you, like a puppy. What do you do?
    look: It has picked up two skis, a fence, and a puzzled goat.
    why: It has always wanted to be a snowman's bottom.
    callbacks:
      - {when: friend the reindeer, text: "The reindeer gallops alongside. Hop on!"}
    tries: {quick: slide away at top speed, bold: smash it, silly: jump on top}
    outcomes:
      - {deeds: [slide, run, ride], success: ["[whoosh] You go so fast that your hat has to catch up later."], failure: ["It rolls you up. You're next to a puzzled goat."]}
      - {deeds: [break, fight, push], success: ["[crash] Poof! It snows all over again, with one goat in it."], failure: ["You leave a dent, exactly your shape. You're in it."]}
      - {deeds: [jump, climb], success: ["[boing] You land on top, and trot along like a circus bear."], failure: ["You land on top. Then underneath. Then on top."]}
    success: You're safely down. So is one puzzled goat.
    failure: It bumps a tree, and everybody tumbles out.
  - place: the cracking ice
    like: [crack, sea, floating, thin]
    stage: 3
    ask: count
    text: "[creak] Crack! Your ice is floating away! Six hops to shore. Can you count them?"
    gentle: "[waves] Your ice is bobbing. It's six little hops to shore. Can you count them?"
    look: It's the size of a rug. A narwhal is watching with interest.
    callbacks:
      - {when: met the seal, text: "The seal pops up to watch."}
    success: You're ashore! The last hop was a walrus.
  - place: the windy ridge
    like: [wind, windy, storm, top]
    stage: 3
    who: the North Wind
    is: [guard, fierce, bored]
    voice: grand
    text: '[wind] The North Wind bowls {pal} over. "Nobody gets by me!" What do you do?'
    gentle: "[wind] The playful North Wind puffs your hood over your eyes. What do you do?"
    look: He has big round cheeks, and somebody's laundry in his beard.
    why: Everybody shuts the door when he visits.
    tries: {bold: blow back, kind: give him a kite, sneaky: crawl underneath}
    outcomes:
      - {deeds: [blow, toot], success: ["[wind] Your wind is so strong that his beard turns inside out."], failure: ["He blows first, and you fill up like a balloon."]}
      - {deeds: [give, use, fly], thing: [kite, balloon, toy], success: ['He whirls {the_thing} round and round. "For me? Whee!"'], failure: ["[whoosh] Away {thing:goes/go} {the_thing}, all the way to Spain."]}
      - {deeds: [sneak, dig, hide], success: ["You keep so low that he only blows your bobble."], failure: ["He finds you, and whistles up your trouser leg."]}
    success: He gets hiccups. You cross between them.
    failure: He blows you over the ridge, coat backward.
    helps: The North Wind whistles in, and blows your way for once.
