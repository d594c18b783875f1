about: [unicorn, rainbow, pony, horse, pegasus, alicorn, foal, glitter, sparkle, color, cloud, horn]
plots:
  - title: The Day the Rainbow Went Gray
    pal: Clover
    hook: This morning the rainbow came up gray, like an old sock. Clover the unicorn skids to a stop at your door. Somebody has taken all the colors, she cries!
    goal: bring back the rainbow's colors
    beats:
      - place: the garden gate
        sort: puzzle
        text: Hop on, says Clover. But she's very tall, and slippery with glitter. How do you get up?
        look: She has just been polished. A fly lands on her, and slides off.
        tries: {bold: take a running jump, kind: ask her to kneel}
        success: You're up! Hold on to her mane, and away you go.
        failure: You get on backward. Never mind. You have a lovely view of her tail.
      - place: the painted puddle
        foe: the gray goblin
        text: A gray goblin is sitting in a bathtub full of the rainbow's colors. Mine, he says, scrubbing. How do you get them back?
        gentle: A small gray goblin is paddling in the rainbow's colors. He looks a bit sad. How do you get them back?
        look: He's tired of being gray. But the colors just slide off him.
        callbacks:
          - {when: has a silver ribbon, text: "He can't stop looking at your silver ribbon."}
          - {when: friend the crying cloud, text: "Your friend the cloud floats over, ready to rinse him."}
        tries: {kind: tell him that gray is lovely, sneaky: pull out the plug, silly: jump in with him}
        success: Over goes the tub! The colors whoosh home. The goblin is left wearing one bubble.
        failure: He throws the soap, and slips on it. Over goes the tub! The rainbow is back, and you're purple.
        helps: The gray goblin pops up to help, wrapped in a bath towel.
    clues:
      - Here's a drip of red, and a drip of orange. Clover trots faster.
      - A bright blue sheep walks by. Somebody with a leaky bucket went that way, she says.
      - You hear splashing, and someone singing a bath song very badly.
    endings:
      - {when: friend the gray goblin, text: "The rainbow shines again, with one thin gray stripe for the goblin. He points it out to everybody. Clover gallops you right over the top."}
    ending: Red, orange, yellow, green, blue and purple! Clover carries you to the very top of the rainbow, and you slide home down your favorite color.
    bumpy_ending: The rainbow is back, but it's spotty instead of stripy. Everyone comes out to look. They think that you did it on purpose, and they cheer.
    recap: you rode Clover the unicorn to find the rainbow's colors
    cliffhanger: Clover looks down, and gasps. Her own hooves are turning gray!
  - title: The Great Cloud Race
    pal: Pudding
    hook: Today is the Great Cloud Race, and every unicorn has a rider but one. Pudding is short and round, and he stops for snacks. He picks you!
    goal: finish the Great Cloud Race with Pudding
    beats:
      - place: the starting line
        sort: puzzle
        text: Ready, set, go! All the unicorns zoom off. Pudding is eating the starting flag. How do you get him going?
        look: He has stubby legs and a dreamy smile. He'd do anything for an apple.
        tries: {clever: dangle an apple in front of him, kind: tell him he's a champion}
        success: Pudding burps politely, and sets off at a trot.
        failure: He finishes the flag, and then the pole. At last he sets off, a long way behind.
      - place: the finish line
        foe: Duchess Dazzle
        text: There's the finish line! Only Duchess Dazzle is ahead. She spreads her huge wings, so nobody can pass. How do you get by?
        look: She has won nine times. She keeps stopping to look in a little mirror.
        callbacks:
          - {when: has a sugar apple, text: "Pudding smells your sugar apple, and speeds up."}
          - {when: friend the carrot donkey, text: "The donkey is in the crowd, yelling your name."}
        tries: {sneaky: say that her mane is messy, quick: zoom under her wing, kind: ask to finish together}
        success: Pudding spots the prize cake, and nothing can stop him. You win!
        failure: Pudding trips over her wing. He rolls like a ball, with you hanging on, right over the line!
        helps: Duchess Dazzle glides down to help, once she has checked her mane.
    clues:
      - You pass three unicorns who have stopped to brush their tails. Go, Pudding!
      - A sign says, halfway. Pudding eats it.
      - You can hear the crowd now. Shout with them. Pudding! Pudding!
    endings:
      - {when: friend Duchess Dazzle, text: "There are two winners this year. The Duchess gets the shiny cup to look at herself in, and Pudding gets the cake. He saves you the cherry."}
    ending: The crowd throws flowers, and Pudding catches them in his mouth. You hold up the golden cup, high, where he can't eat it.
    bumpy_ending: You're covered in twigs, and Pudding is upside down. But the judge says that it counts. It's the first race ever won bottom first.
    recap: you rode Pudding the unicorn in the Great Cloud Race
    cliffhanger: Hooves thunder up behind you, and Pudding has just seen a sandwich.
    promise: {text: bring Pudding an apple, kept: "You took Pudding his apple, just as you promised. He enjoyed the bag too."}
  - title: The Wonky Horn
    setting: forest
    pal: Twinkle
    hook: Twinkle the unicorn bumped into a door, and now her horn is bent. All her spells go around corners. Only the wishing spring can put it straight.
    goal: get Twinkle's horn straightened
    beats:
      - place: the stable
        sort: obstacle
        text: Twinkle tries a spell to open the stable door. Zap! The door turns into a giant pancake. How do you get out?
        look: It's warm and floppy, and syrup is running down the handle.
        tries: {silly: eat a hole in it, clever: roll it up like a rug}
        success: Flop! Down comes the pancake. You walk out over it, and Twinkle eats the doorknob.
        failure: The pancake falls on you. You crawl out from under it, and set off smelling of breakfast.
      - place: the wishing spring
        foe: the wish toad
        text: Here's the wishing spring. But a huge toad is sitting on it, gobbling every wish that bubbles up. How do you get one for Twinkle?
        look: He has nine hats and a golden bicycle. He still isn't happy.
        callbacks:
          - {when: has a sugar apple, text: "He sniffs your sugar apple. He never thought of wishing for one of those."}
          - {when: friend the hairdresser spider, text: "The spider drops down, and tells him to sit up straight."}
        tries: {kind: ask what he really wants, quick: snatch a bubble, clever: get him to wish for a vacation}
        success: One bubble floats free, and pops on Twinkle's horn. Ping!
        failure: The toad gobbles one too many, and burps you into the reeds. But there's a wish in the burp! Ping!
        helps: The wish toad hops up, and burps you a small wish.
    clues:
      - Twinkle sneezes. Zap! A tree behind you is now wearing trousers.
      - Twinkle tries to make a map. Zap! It's a duck. But the duck knows the way.
      - A shiny bubble floats by. The wishing spring must be close.
    endings:
      - {when: friend the wish toad, text: "Twinkle's horn is straight again. Her first spell makes a picnic, and the toad comes too. He wishes you a very big slice of cake."}
    ending: Twinkle's horn is as straight as a candle. She writes your name across the sky in stars. Then she walks home, watching out for doors.
    bumpy_ending: Twinkle's horn is nearly straight. Her spells all work now, except that each one comes with a free pancake. Nobody minds.
    recap: you went to get Twinkle the unicorn's wonky horn fixed
    cliffhanger: Twinkle's horn starts to fizz. Uh oh, she says. This feels like a big one.
  - title: The Smallest Night Light
    bedtime: true
    pal: Moonbeam
    hook: Every evening, a unicorn lights the first star. Tonight it's little Moonbeam's turn, and she would like some company on the way.
    goal: help Moonbeam light the first star
    beats:
      - place: the quiet paddock
        sort: puzzle
        text: Moonbeam's horn only glows when she feels cozy. Just now, it's as dim as a pebble. How do you make her cozy?
        look: She has a fuzzy mane, and four chilly little hooves.
        tries: {kind: brush her mane, clever: find her some socks}
        success: Her horn glows softly, and you set out together.
        failure: It only glows a little. That's enough to see one step, and then the next.
      - place: the top of the hill
        sort: puzzle
        text: The first star hangs over the hilltop. Moonbeam stands on tiptoe, but she can't quite reach. How do you help?
        look: The star is small and silver. It's only a whisker too high.
        callbacks:
          - {when: friend the crying cloud, text: "The little cloud drifts by, as low and soft as a step."}
        tries: {bold: lift her up, kind: ask the star to come down}
        success: Ting. The star lights up, and passes it on to the next.
        failure: You both tumble into the soft grass. The star comes down to look, and lights itself on her horn.
    clues:
      - The sky turns from pink to purple. Moonbeam's hooves go clip, clop, clip.
      - The daisies are closing, one petal at a time.
      - A warm wind smells of hay. Take a slow breath, in, and out.
    ending: Star after star comes out. Moonbeam folds up her legs, and you rest your head on her mane. The smallest star will watch while you sleep. Goodnight.
    bumpy_ending: The stars are a little late tonight, and nobody minds. Moonbeam curls up beside you in the clover. Her horn grows dim, and you fall asleep.
    recap: you kept little Moonbeam company on the way to light the first star
scenes:
  - place: the sugar orchard
    like: [apples, trees, sweet, fruit]
    stage: 1
    calm: true
    who: the carrot donkey
    text: Only unicorns may cross this orchard, says the guard. He's a donkey, with a carrot tied to his head. What do you say?
    look: The carrot keeps slipping over one eye. He would so love to be magic.
    tries: {kind: admire his horn, sneaky: wear a carrot too}
    success: He decides that you're a very rare kind of unicorn, and lets you in.
    failure: He makes you go around. While he's pointing the way, {pal} eats his horn.
    helps: The donkey trots up to help, with a fresh carrot on his head.
    prize: a sugar apple
    good_for: kind
  - place: the ribbon woods
    like: [ribbons, forest, bows, pretty]
    stage: 1
    calm: true
    who: the hairdresser spider
    text: A spider with eight hairbrushes catches {pal} by the tail. Such tangles! This will take a week, she says. How do you get away?
    look: She has a curler on every knee, and nobody has visited her all day.
    tries: {kind: help with the brushing, clever: find her a sheep to brush}
    success: She does one quick braid, and says that it will have to do.
    failure: She does your hair as well. You leave looking like a pineapple.
    helps: The hairdresser spider swings in, and lends you eight hands.
    prize: a silver ribbon
    good_for: clever
  - place: the glitter river
    like: [water, sparkly, shiny, stream]
    stage: 1
    sort: obstacle
    text: The river is full of glitter instead of water. One toe in there, and you'll sparkle for a year. How do you cross?
    look: The fish are so shiny that they all wear sunglasses.
    tries: {bold: jump it in one leap, clever: float over on a log}
    success: You're over, with very twinkly socks. A fish asks where you bought them.
    failure: Splosh! You climb out the far side, sparkling like a disco ball.
    sets: crossed the glitter
  - place: the low clouds
    like: [cloud, rain, fluffy, sky]
    stage: 2
    calm: true
    who: the crying cloud
    text: A little cloud is crying all over the path. The other clouds make shapes, and he can only do blob. How do you help?
    look: He's trying to be a rabbit. So far, he looks like mashed potato.
    tries: {kind: say that you love blobs, clever: pat him into a shape}
    success: The cloud stops crying, and has one more try. Look, he says. A potato! He's so proud.
    failure: He cries until he makes a rainbow, and cheers up. You're soaked.
    helps: The little cloud drifts down, in the shape of a helping hand.
  - place: the mirror lake
    like: [lake, mirror, silver, still]
    stage: 2
    calm: true
    sort: puzzle
    text: "{pal} sees another unicorn in the lake, and says, after you. So does the other one. This could take all day. What do you do?"
    look: It's only a reflection. It's exactly as polite as {pal}.
    tries: {clever: drop a pebble in the water, kind: explain about reflections}
    success: "What a good looking unicorn, says {pal}, and trots on at last."
    failure: They both bow, and bump noses. Splash! You get the lake down your neck.
  - place: the sleeping flowers
    like: [flowers, meadow, poppies, red]
    stage: 2
    sort: obstacle
    text: These are snooze flowers. One sniff, and {pal} is snoring, with all four hooves in the air. How do you wake a unicorn?
    look: Every snore blows a pink bubble. Try a unicorn snore!
    tries: {bold: shout good morning, sneaky: whisper that there's cake}
    success: One eye opens, then the other. You hold your nose, and hurry on.
    failure: You sniff one too. You wake up much later, with a snail on your chin.
  - place: the magpie's tree
    like: [bird, nest, tall, tree]
    stage: 2
    when: crossed the glitter
    who: the giant magpie
    text: A giant magpie spots a speck of river glitter on you. Treasure! She puts you on her shelf, between two spoons. How do you get down?
    gentle: A magpie spots the river glitter on you, and asks you to stay and be her treasure. What do you say?
    look: She has nine hundred spoons, and has never had any soup.
    tries: {kind: give her your glitter, sneaky: slide down a spoon}
    success: You're too wiggly for a treasure. She swaps you for a fork.
    failure: She polishes you, and lets you down. Now you squeak when you walk.
    helps: The magpie flaps down with exactly the right spoon for the job.
  - place: the broken rainbow
    like: [rainbow, bridge, colors, high]
    stage: 3
    sort: danger
    text: You're galloping over an old, faded rainbow bridge. Oh no, the middle has melted, and {pal} can't stop! What do you do?
    gentle: This old rainbow bridge has a gap in it, with soft clouds underneath. How do you get across?
    look: The gap is as wide as three beds. The edges are dripping like ice cream.
    callbacks:
      - {when: friend the crying cloud, text: "The little cloud hurries underneath, just in case."}
    tries: {bold: go faster and jump, magic: paint the missing piece}
    success: You're over, with all four hooves on one last bit of purple.
    failure: You drop through, bounce off a cloud, and land in a haystack. That's one way down.
  - place: the thunder hill
    like: [storm, thunder, loud, hill]
    stage: 3
    who: the thunder pony
    text: Boom! A stormy little pony stamps, and thunder shakes the hill. Nobody passes unless they're louder than me! What do you do?
    gentle: A small black pony is stamping up little rumbles. He wants someone to play with before you pass. What do you do?
    look: His mane crackles. Between you and me, his own thunder makes him jump.
    tries: {bold: stamp and shout, kind: teach him to whisper}
    success: His next boom comes out as a squeak. You win, he whispers.
    failure: His boom blows you over the hill. Your hair stands on end for a mile.
    helps: The thunder pony gallops up, and stamps one enormous boom for you.
    prize: a lucky horseshoe
    good_for: quick
  - place: the thorny maze
    like: [maze, thorns, roses, hedge, prickly]
    stage: 3
    sort: danger
    text: The rose hedges are moving! They shuffle closer and closer, and {pal} is stuck in one by the horn. How do you get out?
    gentle: The rose hedges want a cuddle, but they're a bit prickly. How do you get {pal} past them?
    look: They only want a hug. They've forgotten about their prickles.
    callbacks:
      - {when: friend the hairdresser spider, text: "The spider calls out that those hedges just need a trim."}
    tries: {quick: dash through the last gap, kind: blow the roses a kiss}
    success: Pop! Out comes {pal}, wearing a rose, and off you gallop.
    failure: You get a long, prickly hug. Then they let you go, with a rose behind each ear.
