about: [unicorn, rainbow, pony, horse, pegasus, alicorn, foal, glitter, sparkle, color, cloud, horn]
plots:
  - title: The Day the Rainbow Went Gray
    pal: Clover
    hook: '[sparkle] Clover the unicorn skids up to your door. [quick] "Somebody has taken the rainbow''s colors! It looks like an old sock! Hop on!"'
    goal: bring back the rainbow's colors
    beats:
      - place: the garden gate
        who: Clover
        is: [high]
        voice: quick
        text: But Clover is very tall, and slippery with glitter. How do you get up?
        look: A fly lands on her, and slides off.
        why: She has just been polished.
        tries: {bold: jump as high as you can, kind: ask her to kneel, clever: climb a ladder}
        outcomes:
          - {deeds: [jump, fly], success: ["[boing] You sail up, do a twirl, and come down in the middle."], failure: ["[boing] You land on one side, and slide straight off the other."]}
          - {deeds: [ask], success: ["Clover folds up her legs, like a deck chair."], failure: ["Clover kneels at the front. Now she's a slide."]}
          - {deeds: [climb, use], thing: [ladder, stepladder, furniture, box], success: ["You step off {the_thing}, as grandly as a queen."], failure: ["You climb {the_thing}. Clover helpfully climbs up too."]}
          - {deeds: [climb], success: ["You go up her tail, hand over hand."], failure: ["[squeak] You get halfway, and squeak slowly down again."]}
        success: '[footsteps] You''re up! "Hold on to my mane!"'
        failure: Clover scoops you on, backward. Lovely tail!
      - place: the painted puddle
        foe: the gray goblin
        is: [holding, sad]
        voice: gruff
        text: '[splash] A gray goblin is bathing in the rainbow''s colors. "Mine!" How do you get them back?'
        gentle: A sad, gray goblin paddles in the rainbow's colors. How do you get them back?
        look: He's scrubbing himself with purple, but it just slides off.
        why: He's tired of being gray. People keep sitting on him, thinking that he's a rock.
        callbacks:
          - {when: has a silver ribbon, text: "He can't stop looking at your silver ribbon."}
          - {when: met the crying cloud, text: "The little cloud floats over, ready to rinse him."}
        tries: {kind: tell him that gray is lovely, sneaky: pull out the plug, silly: jump in with him}
        outcomes:
          - {deeds: [ask, befriend, hug], success: ['His ears turn pink, all by themselves. "You like me like this?"'], failure: ["He can't hear you. His ears are full of orange."]}
          - {deeds: [pull, open], success: ["[bubbles] Glug, glug! Red goes first, and purple goes last."], failure: ["You feel around, and pull. That's his toe."]}
          - {deeds: [jump, swim], success: ["[splash] You make the most beautiful splash in the world."], failure: ["[splash] You come up stripy. He scrubs your back."]}
          - {deeds: [draw, dress], success: ['He admires his new colors. "I look like a fruit salad!"'], failure: ["It slides off him, and onto Clover."]}
        success: "[whoosh] The colors whoosh home. He's wearing one bubble."
        failure: "[crash] He slips on the soap. The colors escape!"
        helps: The gray goblin pops up to help, in a bath towel.
    clues:
      - "[drip] Here's a drip of red, and a drip of orange."
      - A bright blue sheep points the way. She's not pleased.
      - "[splash] Somebody ahead is singing a bath song, very badly."
    endings:
      - {when: friend the gray goblin, text: "[sparkle] The rainbow shines again, with one thin gray stripe for the goblin. He points it out to everybody. Clover gallops you over the top."}
    ending: "[sparkle] Red, orange, yellow, green, blue and purple! Clover carries you to the very top, and you slide home down your favorite color."
    bumpy_ending: The rainbow is back, but it's spotty instead of stripy. Everyone thinks that you did it on purpose, and they cheer.
    recap: you rode Clover the unicorn to find the rainbow's colors
    cliffhanger: Clover looks down, and gasps. Her own hooves are turning gray!
  - title: The Great Cloud Race
    pal: Pudding
    hook: '[drum] The unicorns line up! Pudding is a short, round unicorn, with no rider. [sleepy] "I pick you. You smell of toast."'
    goal: finish the Great Cloud Race with Pudding
    beats:
      - place: the starting line
        who: Pudding
        is: [hungry, heavy]
        voice: sleepy
        text: "[whoosh] Ready, set, go! But Pudding is eating the flag. How do you get him going?"
        look: He has stubby legs and a dreamy smile.
        why: He has only had three breakfasts.
        tries: {clever: throw an apple, kind: tell him he's a champion}
        outcomes:
          - {thing: [food], success: ["Pudding's nose follows {the_thing}, and the rest of him follows his nose."], failure: ["[crunch] Pudding eats {the_thing}, and needs a little lie down."]}
          - {deeds: [ask, shout, befriend], success: ['He sticks out his chest. "I am! I will! Is there cake?"'], failure: ['He nods, with his mouth full. "After pudding."']}
          - {deeds: [push, pull], success: ["You heave, until his legs remember what they're for."], failure: ["You heave, and he sits down. You're underneath."]}
        success: "[toot] Pudding burps politely, and sets off at a trot."
        failure: He finishes the flag, and trots off.
      - place: the finish line
        foe: Duchess Dazzle
        is: [guard, moving]
        voice: grand
        text: '[drum] Near the finish, Duchess Dazzle spreads her wings. "Nobody passes, darling!" How do you get by?'
        look: She keeps peeking in a little mirror.
        why: She has won nine times, and she thinks that it's why people like her.
        callbacks:
          - {when: has a sugar apple, text: "Pudding smells your sugar apple, and speeds up."}
          - {when: friend the carrot donkey, text: "The donkey is in the crowd, yelling your name."}
        tries: {sneaky: distract her, quick: zoom underneath, kind: ask to finish together}
        outcomes:
          - {deeds: [trick], success: ['She skids, and grabs her mirror. "Is it my mane? Is it bad?"'], failure: ["It works on Pudding. He stops to look."]}
          - {deeds: [run, sneak], success: ["[whoosh] Pudding is so short that he doesn't even have to duck."], failure: ["You get a face full of feathers. They taste of perfume."]}
          - {deeds: [ask, befriend], success: ['She folds one wing. "Together? Nobody has ever asked."'], failure: ['She tosses her mane. "No autographs, darling."']}
          - {deeds: [jump, fly], success: ["[boing] Pudding soars over her, like a flying potato."], failure: ["Pudding gets one inch off the ground. It's his record."]}
        success: "[bell] Pudding spots the prize cake. Whoosh! You win!"
        failure: Pudding trips, and rolls right over the line!
        helps: Duchess Dazzle glides down, once she has checked her mane.
    clues:
      - You pass three unicorns, brushing their tails. Go, Pudding!
      - "[crunch] A sign says, halfway. Pudding eats it."
      - You can hear the crowd now. [squeaky] "Pudding! Pudding!"
    endings:
      - {when: friend Duchess Dazzle, text: "There are two winners! The Duchess gets the cup, to look at herself in. Pudding gets the cake, and saves you the cherry."}
    ending: The crowd throws flowers, and Pudding catches them in his mouth. You hold up the golden cup, high, where he can't eat it.
    bumpy_ending: You're covered in twigs, and Pudding is upside down. But it counts. It's the first race ever won bottom first.
    recap: you rode Pudding the unicorn in the Great Cloud Race
    cliffhanger: Hooves thunder up behind you, and Pudding has just seen a sandwich.
  - title: The Wonky Horn
    setting: forest
    pal: Twinkle
    hook: '[crash] Twinkle the unicorn has bumped her horn, and bent it. [squeaky] "My spells go around corners! Only the wishing spring can fix it."'
    goal: get Twinkle's horn straightened
    beats:
      - place: the stable
        what: the giant pancake
        is: [wall]
        voice: squeaky
        text: "[sparkle] Twinkle's spell turns the stable door into a pancake. How do you get out?"
        look: It's warm and floppy, and syrup is running down the handle.
        why: The spell went around a corner, and through the kitchen.
        tries: {silly: eat a hole in it, clever: roll it up like a rug}
        outcomes:
          - {deeds: [eat, biting], success: ["You munch a hole, with a pointy bit for Twinkle's horn."], failure: ["You munch and munch. Now you're too full to fit."]}
          - {deeds: [rolling, lift, throw], success: ["Up it goes, with a flip. What a chef!"], failure: ["[splat] It flops back down. You're the filling."]}
          - {deeds: [cut, break, fight], success: ["You make eight neat slices, and one for later."], failure: ["[splat] It's so soft that it just gives you a warm hug."]}
        success: You're out! Twinkle eats the doorknob.
        failure: It slides off. You leave, smelling of breakfast.
      - place: the wishing spring
        foe: the wish toad
        is: [holding, hungry, sad]
        voice: gruff
        text: "[bubbles] At the spring, a toad gobbles every wish bubble. How do you get one for Twinkle?"
        look: He has nine hats and a golden bicycle. He still isn't happy.
        why: He keeps wishing for things, when he really wants company.
        callbacks:
          - {when: has a sugar apple, text: "He sniffs your sugar apple. He never wished for one."}
          - {when: friend the hairdresser spider, text: "The spider tells him to sit up straight."}
        tries: {kind: ask what he really wants, quick: snatch a bubble, clever: feed him a cake}
        outcomes:
          - {deeds: [ask, befriend, hug], success: ['He stops, with his mouth open. "I only wanted somebody to talk to."'], failure: ["He answers with his mouth full. You get a hat."]}
          - {deeds: [snatch, trap, grabbing], success: ["You're quicker than his tongue. It ties itself in a bow."], failure: ["[splat] You grab something wet. It's his tongue."]}
          - {deeds: [feed, give, swap, use], thing: [food], success: ['He chews {the_thing}. "Oh! That''s more filling than bubbles."'], failure: ["He gulps {the_thing}, and wishes for ketchup."]}
          - {deeds: [push, fight, lift], success: ["[splash] He rolls off, with nine hats bouncing after him."], failure: ["[boing] He's like a wet trampoline. Off you bounce."]}
        success: "[sparkle] One wish floats free, onto Twinkle's horn. Ping!"
        failure: "[toot] He burps a wish onto Twinkle's horn. Ping!"
        helps: The wish toad hops up, and burps you a small wish.
    clues:
      - Twinkle sneezes. Zap! A tree is now wearing trousers.
      - Twinkle magics a map. Zap! It's a duck. Follow it!
      - "[bubbles] A shiny bubble floats by. The spring must be close."
    endings:
      - {when: friend the wish toad, text: "Twinkle's horn is straight again. Her first spell makes a picnic, and the toad comes too. He wishes you a very big cake."}
    ending: "[sparkle] Twinkle's horn is as straight as a candle. She writes your name in stars. Then she walks home, watching out for doors."
    bumpy_ending: Twinkle's horn is nearly straight. Her spells all work now, except that each one comes with a free pancake. Nobody minds.
    recap: you went to get Twinkle the unicorn's wonky horn fixed
    cliffhanger: Twinkle's horn starts to fizz. This feels like a big one.
  - title: The Smallest Night Light
    bedtime: true
    pal: Moonbeam
    hook: Every evening, a unicorn lights the first star. Tonight it's little Moonbeam's turn. [whisper] "I've never done it before. Please come with me."
    goal: help Moonbeam light the first star
    beats:
      - place: the quiet paddock
        who: Moonbeam
        is: [cold]
        voice: whisper
        text: Moonbeam's horn is dim. It only glows when she's cozy. How do you make her cozy?
        look: She has a fuzzy mane, and four chilly little hooves.
        why: The evening dew has got between her toes.
        tries: {kind: brush her mane, clever: give her some socks}
        outcomes:
          - {deeds: [brushing, hug], success: ["She leans on you, and breathes warm hay down your neck."]}
          - {thing: [clothing, blanket, warm], success: ["She snuggles into {the_thing}, and wiggles all four hooves."]}
          - {deeds: [sing, soothe], success: ["Her ears turn to listen, and go soft and floppy."]}
        success: "[sparkle] Her horn glows softly, and you set out together."
        failure: It glows just enough for each next step.
      - place: the top of the hill
        what: the first star
        is: [high]
        text: "[wind] Moonbeam can't quite reach the first star, even on tiptoe. How do you help?"
        look: The star is small and silver. It's only a whisker too high.
        why: It was hung up for a bigger unicorn.
        callbacks:
          - {when: met the crying cloud, text: "The little cloud drifts by, as low as a step."}
        tries: {bold: lift her up, kind: ask it to come down}
        outcomes:
          - {deeds: [lift, help], success: ["Up she goes. She's as light as a dandelion."]}
          - {deeds: [ask, call, sing, whisper], success: ["The star slides down a little, on its silver thread."]}
          - {deeds: [fly, jump, climb], success: ["You drift up together, slowly, through the purple air."]}
        success: "[sparkle] Ting. The star lights, and then the next."
        failure: The star leans down, and lights itself.
    clues:
      - The sky turns purple. Moonbeam's hooves go clip, clop.
      - The daisies are closing, one petal at a time.
      - "[wind] A warm wind smells of hay. Breathe in, and out."
    ending: Star after star comes out. You rest your head on Moonbeam's mane. The smallest star will watch while you sleep. Good night.
    bumpy_ending: The stars are a little late, and nobody minds. Moonbeam curls up beside you in the clover. Her horn grows dim. Good night.
    recap: you kept little Moonbeam company on the way to light the first star
scenes:
  - place: the sugar orchard
    like: [apples, trees, sweet, fruit]
    stage: 1
    calm: true
    who: the carrot donkey
    is: [guard]
    voice: gruff
    text: '[birds] A donkey wearing a carrot guards the orchard. "Unicorns only!" How do you get in?'
    look: The carrot keeps slipping over one eye.
    why: He would so love to be magic.
    tries: {kind: tell him he's beautiful, sneaky: wear a carrot too}
    outcomes:
      - {deeds: [ask, befriend, hug], success: ['He blushes to the tips of his ears. "I grew it myself."'], failure: ["While he's listening, {pal} eats his horn."]}
      - {deeds: [dress, use, trick], thing: [object], success: ['You hold {the_thing} on your head. "What a magnificent horn!"'], failure: ['He stares at {the_thing}. "Anyone can see that''s not real."']}
      - {deeds: [dress, trick], success: ['He walks all around you. "Ah, the rare two legged kind."'], failure: ["You neigh. He says that it should be hee haw."]}
      - {deeds: [enchant], success: ['[sparkle] His carrot starts to twinkle. "I knew it! I knew it!"'], failure: ["[pop] Now it's a parsnip."]}
    success: '[creak] The gate swings open. "Do have an apple."'
    failure: His carrot slips over his eyes. Trot past!
    helps: The donkey trots up, with a fresh carrot on his head.
    prize: a sugar apple
    good_for: kind
  - place: the ribbon woods
    like: [ribbons, forest, bows, pretty]
    stage: 1
    calm: true
    who: the hairdresser spider
    is: [holding, bored]
    voice: quick
    text: A spider with eight hairbrushes catches {pal}'s tail. "Such tangles!" How do you get away?
    look: She has a curler on every knee.
    why: Her only other customer is a worm.
    tries: {kind: brush it with her, clever: fetch her a sheep}
    outcomes:
      - {deeds: [wash, help, untangling], success: ["Together, you brush out two twigs, a spoon, and a sleepy owl."], failure: ["You get too close. She does your hair like a pineapple."]}
      - {thing: [animal], success: ['She gasps at {the_thing}. "Now that needs a hairdresser!"'], failure: ["She gives {the_thing} curls, with her spare legs."]}
      - {deeds: [cut], success: ['Snip! She claps four pairs of hands. "So modern!"'], failure: ["Snip! Oops. {pal} has a tail like a rabbit's."]}
      - {deeds: [run, pull], success: ["[whoosh] You go so fast that the wind does the combing."], failure: ["She comes along too, still brushing."]}
    success: '[sparkle] She ties one quick bow. "That will do!"'
    failure: Her brushes get tangled, and you tiptoe off.
    helps: The hairdresser spider swings in, and lends you eight hands.
    prize: a silver ribbon
    good_for: clever
  - place: the glitter river
    like: [water, sparkly, shiny, stream]
    stage: 1
    ask: count
    text: "[sparkle] A river of glitter, with five stepping stones! Can you count them?"
    look: The fish are so shiny that they all wear sunglasses.
    success: "[splash] The last one's a turtle! Your socks twinkle."
    sets: crossed the glitter
  - place: the low clouds
    like: [cloud, rain, fluffy, sky]
    stage: 2
    calm: true
    who: the crying cloud
    voice: squeaky
    ask: name
    text: '[rain] A cloud cries on {pal}. "I can only do blob!" What shape should he try?'
    look: He's trying to be a rabbit. So far, he looks like mashed potato.
    outcomes:
      - {thing: [object, alive, body, place], success: ["He puffs, and squeezes, and looks just like {thing}. Well, nearly."]}
    success: '"I did it!" [sparkle] The rain stops.'
    sets: met the crying cloud
  - place: the mirror lake
    like: [lake, mirror, silver, still]
    stage: 2
    calm: true
    what: the reflection
    is: [water]
    voice: grand
    text: '[drip] {pal} keeps bowing to a unicorn in the lake. "After you!" What do you do?'
    look: It's only a reflection. It's exactly as polite as {pal}.
    why: "{pal} has been very well brought up, and has never seen a mirror."
    tries: {clever: drop a pebble in, kind: explain about reflections}
    outcomes:
      - {deeds: [throw, squirting, jump, swim], success: ["[splash] The other unicorn goes all wiggly, and wobbles away."], failure: ["[splash] Now there are six wiggly unicorns, all being polite."]}
      - {deeds: [ask], success: ["{pal} waves one hoof, and then the other, and goes rather pink."], failure: ["There's a child in the lake too, explaining it all back."]}
      - {deeds: [pull, push], success: ["You steer {pal} away, still bowing."], failure: ["They bump noses, and both say sorry."]}
    success: '{pal} trots on. "What a good looking unicorn."'
    failure: A duck lands on the other unicorn. Gone!
  - place: the sleeping flowers
    like: [flowers, meadow, poppies, red]
    stage: 2
    ask: noise
    text: "[snore] Snooze flowers! {pal} is snoring, hooves in the air. What noise will wake a unicorn?"
    look: Every snore blows a pink bubble.
    success: '[boing] {pal} leaps up. [sleepy] "I was only blinking!"'
  - place: the magpie's tree
    like: [bird, nest, tall, tree]
    stage: 2
    when: crossed the glitter
    who: the giant magpie
    is: [holding, high]
    voice: quick
    text: "[birds] A giant magpie snatches your twinkly socks, with you in them. Up you go! How do you get down?"
    gentle: A magpie wants to keep you, for your twinkly socks. What do you say?
    look: She has nine hundred spoons, and has never had any soup.
    why: You're the shiniest thing that she has seen since the teapot.
    tries: {kind: give her your socks, sneaky: slide down a spoon}
    outcomes:
      - {deeds: [give, swap, throw, use], thing: [sock, shiny, treasure], success: ['She hugs {the_thing}. "Shinier than you, and less wriggly!"'], failure: ["She puts {the_thing} on the shelf, and dusts you both."]}
      - {deeds: [slide, climb, jump, fly], success: ["[whoosh] Down you go, with nine hundred spoons jingling."], failure: ["She catches you, and files you under forks."]}
      - {deeds: [ask, shout], success: ['She jumps. "Oh dear. I don''t collect the talking kind."'], failure: ['She claps her wings. "It''s a musical one!"']}
    success: You land on {pal}. She keeps a fork.
    failure: "[squeak] She polishes you. You slip off, onto {pal}."
    helps: The magpie flaps down, with exactly the right spoon.
  - place: the broken rainbow
    like: [rainbow, bridge, colors, high]
    stage: 3
    what: the gap
    is: [gap, broken]
    text: "[footsteps] The rainbow bridge has a gap, and {pal} can't stop! What do you do?"
    gentle: The rainbow bridge has a gap, with soft clouds underneath. How do you get across?
    look: The gap is as wide as three beds. The edges are dripping like ice cream.
    why: Somebody left it out in the sun.
    callbacks:
      - {when: met the crying cloud, text: "The little cloud hurries underneath, just in case."}
    tries: {bold: jump it, magic: paint the missing piece}
    outcomes:
      - {deeds: [jump, run], success: ["[whoosh] You and {pal} leap so high that a goose ducks."], failure: ["{pal} runs on thin air for a bit, and then looks down."]}
      - {deeds: [draw, fix, build], success: ["[sparkle] You fill it in, just ahead of the hooves. It's still wet!"], failure: ["You run out of purple, halfway."]}
      - {deeds: [fly, enchant], success: ["[sparkle] {pal} floats over, with all four legs still galloping."], failure: ["You float over beautifully, but upside down."]}
    success: You're over, with all four hooves.
    failure: "[boing] You bounce off a cloud, and across."
  - place: the thunder hill
    like: [storm, thunder, loud, hill]
    stage: 3
    who: the thunder pony
    voice: gruff
    ask: act
    text: '[thunder] A stormy pony stamps. "I''m the loudest!" Can you stamp, and then shout, boom?'
    gentle: A small, rumbly pony wants to play. Can you stamp, and then say, boom?
    look: His mane crackles. Between you and me, his own thunder makes him jump.
    success: '[squeak] He jumps out of one shoe. [whisper] "You win."'
    prize: a lucky horseshoe
    good_for: quick
  - place: the thorny maze
    like: [maze, thorns, roses, hedge, prickly]
    stage: 3
    who: the rose hedges
    is: [many, wall, sad]
    voice: whisper
    text: '[creak] Prickly rose hedges catch {pal} by the horn. "Cuddle! Cuddle!" How do you get out?'
    gentle: Prickly rose hedges want a cuddle. How do you get {pal} past them?
    look: They have their branches wide open, and their petals puckered.
    why: They only want a hug. They've forgotten about their prickles.
    callbacks:
      - {when: friend the hairdresser spider, text: "The spider calls out that they just need a trim."}
    tries: {quick: dash through the last gap, kind: blow a kiss, clever: trim them}
    outcomes:
      - {deeds: [run, jump, sneak], success: ["[whoosh] They grab, and miss, and hug each other instead."], failure: ["They catch you by the trousers. It's a bit drafty now."]}
      - {deeds: [hug, befriend], success: ["All the white roses turn pink, and the pink ones faint."], failure: ["Now they all want one, and there are four hundred."]}
      - {deeds: [cut], success: ["Snip, snip! Now they're shaped like poodles, and very proud."], failure: ['Snip! They all crowd closer. "Me next! Me next!"']}
    success: "[pop] Out comes {pal}, wearing a rose."
    failure: They all shuffle after a passing gardener.
    helps: The rose hedges shuffle up, and offer the trouble a cuddle.
