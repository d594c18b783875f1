# Model-written. Plots for any one thing that is wished for: as the foe, the friend, what the heroes are, or where they go.
about: [anybody, somebody]
stand_in: a hedgehog
plots:
  - title: The {wish} Who Took the Puddings
    wish_as: foe
    pal: Mayor Crumble
    hook: '[crash] {wish} has stolen every pudding in town! Mayor Crumble sobs. [grand] "Even the wobbly ones! After it, heroes!"'
    goal: win the puddings back from {the_wish}
    beats:
      - place: the town gate
        what: the jelly
        is: [wall]
        text: "{the_wish} has blocked the town gate with a giant jelly. How do you get through?"
        look: It's green, and taller than a house. There's a spoon stuck near the top.
        why: "{the_wish} doesn't like the green ones."
        tries: {silly: eat a way through, quick: bounce over it}
        outcomes:
          - {deeds: [eat], success: ["You slurp a tunnel, and turn slightly green."], failure: ["You take a big bite. It's sprout flavor!"]}
          - {deeds: [jump], success: ["[boing] The jelly boings you as high as the church."], failure: ["[splat] You bounce once, and sink in up to your ears."]}
        success: You're through! A trail of custard leads away.
        failure: The jelly topples, and you slither out behind it.
      - place: Pudding Mountain
        foe: "{the_wish}"
        is: [fierce, holding]
        voice: gruff
        text: There's {the_wish}, on a pudding mountain, waving a spoon. "Fight me!" What do you do?
        gentle: There's {the_wish}, with all the puddings, and a tummy ache. What do you do?
        look: "{the_wish} is wearing a trifle as a helmet."
        why: Nobody has ever asked {the_wish} to a party.
        callbacks:
          - {when: friend the toll goose, text: "The goose honks for your side."}
        tries: {bold: throw a custard pie, kind: invite everyone to tea}
        outcomes:
          - {deeds: [fight], success: ["[crash] Biff, boff! Your {doing} sends the spoon spinning over the hills."], failure: ["[splat] You charge in, {doing} bravely, and skid on a trifle."]}
          - {deeds: [throw], thing: [food], success: ["[splat] {the_thing} {thing:hits/hit} {the_wish} right on the nose!"], failure: ["{the_wish} catches {the_thing}, and asks for more."]}
          - {deeds: [befriend], success: ['The spoon droops. "Me? Nobody ever asks me!"'], failure: ["{the_wish} can't hear you. Too much custard in the ears."]}
        success: '{the_wish} waves a white napkin. "You win!"'
        failure: "{the_wish} laughs so hard that the puddings roll home."
        helps: "{the_wish} stomps up, waving a spoon for you."
    clues:
      - Here's a cherry. {the_wish} came this way!
      - Far ahead, {the_wish} does an enormous burp.
    endings:
      - {when: "friend {the_wish}", text: "There's a pudding party in the square. {the_wish} is the guest of honor, and only has ninths."}
    ending: "[bell] The puddings are saved! {the_wish} has to wash up nine hundred bowls, and you get a medal made of toffee."
    bumpy_ending: The puddings come home as one big, mixed up pudding. {the_wish} says sorry, and hands out the spoons.
    recap: you chased {wish} who stole all the puddings
    cliffhanger: Over the hill comes the shadow of an enormous spoon.
  - title: The {wish} Who Missed the Party
    wish_as: friend
    pal: "{the_wish}"
    hook: '[knock] There''s {wish} at your door, in a party hat. [squeaky] "It''s my birthday, and I can''t find my party!"'
    goal: get {the_wish} to the birthday party
    beats:
      - place: your front door
        what: the party hat
        is: [stuck]
        text: The party hat slips, and {the_wish} can't see. How do you get it off?
        look: It's stripy, and very tight. Something is written inside.
        tries: {bold: pull it hard, silly: tickle until it pops off}
        outcomes:
          - {deeds: [pull], success: ["[pop] You pull, the elastic stretches, and ping!"], failure: ["You pull, and let go too soon. Twang!"]}
          - {deeds: [tickle], success: ["{the_wish} giggles, and wriggles, and shrinks a size."], failure: ["{the_wish} giggles, and runs into the coats."]}
        success: Off it comes. There's a map inside!
        failure: "{the_wish} sneezes it off. There's a map inside!"
      - place: Party Hill
        foe: the doorkeeper
        is: [guard, grumpy]
        voice: gruff
        text: It's the party! But the doorkeeper stops {the_wish}. "No invitation, no cake." How do you get in?
        look: He's a walrus in a bow tie. Nobody has brought him any cake.
        why: Nobody sends an invitation to their own party.
        tries: {kind: sing happy birthday, sneaky: sneak under the tent}
        outcomes:
          - {deeds: [sing], success: ["You sing, and he can't help doing the low bits."], failure: ["You sing. He thinks that it's his birthday."]}
          - {deeds: [sneak], success: ["You wriggle in, with {the_wish} tiptoeing behind."], failure: ["You wriggle under, and come up inside his coat."]}
        success: The doors swing open. Surprise!
        failure: Then he recognizes the birthday guest. Come in!
        helps: The doorkeeper flops up, and straightens his bow tie.
    clues:
      - "{the_wish} sniffs the air. Is that cake?"
      - A balloon drifts by. {the_wish} does a little skip.
    ending: "[toot] {the_wish} blows out the candles, and wishes for a friend like you. You get the slice with the most icing."
    bumpy_ending: You're so late that only jelly is left. {the_wish} puts a candle in it. It's the wobbliest birthday ever.
    recap: you helped {wish} to find a birthday party
    cliffhanger: Far away, somebody starts to light the candles!
  - title: The Great {wish} Contest
    wish_as: hero
    pal: Coach Toad
    hook: '[sparkle] You wake up, and you''re {wish}! Coach Toad blows his whistle. [gruff] "Hurry! It''s the big contest today!"'
    goal: win the cup for being {wish}
    beats:
      - place: your bedroom
        what: the quilt
        is: [stuck]
        text: Being {wish} is tricky. You're tangled in your quilt! How do you get out?
        look: You look like a sausage roll, with {wish} for the sausage.
        tries: {silly: wiggle like mad, bold: roll off the bed}
        outcomes:
          - {deeds: [dance], success: ["You wiggle just the way {wish} should."], failure: ["You wiggle yourself into a double knot."]}
          - {deeds: [rolling], success: ["You unroll across the floor, like a carpet."], failure: ["You roll the wrong way, and collect the rug."]}
        success: You're free, and you look magnificent. Off you go!
        failure: Coach Toad unrolls you, right down the stairs.
      - place: the contest
        foe: Judge Sniff
        is: [grumpy, bored]
        voice: grand
        text: '[drum] It''s the contest! Judge Sniff yawns. "Show me what {wish} can do." What do you do?'
        look: She has seen ninety acts today, and has given them all a two.
        tries: {silly: do a dance, bold: roar your loudest}
        outcomes:
          - {deeds: [dance], success: ["She has never seen {wish} {doing} like that!"], failure: ["You go {doing} right off the stage."]}
          - {deeds: [shout], success: ["[roar] Your {doing} blows her wig into the next field."], failure: ["[squeak] You open wide, and out comes a hiccup."]}
        success: Her glasses fall off. "Ten out of ten!"
        failure: She laughs until she snorts. "A prize for that!"
        helps: Judge Sniff holds up a ten, to cheer you on.
    clues:
      - Somebody points. Look, {wish}! You wave grandly.
      - You're getting very good at being {wish}.
    ending: "[bell] You win the golden cup! It's full of lemonade. Everybody agrees that {wish} is the very best thing to be."
    bumpy_ending: You win the wooden spoon, for the most surprising act. It's just right for eating the winner's cake.
    recap: you were {wish}, in a grand contest
    cliffhanger: A loudspeaker crackles, and calls out your name!
  - title: A Parcel for the {wish}
    wish_as: place
    pal: Pip the Post Mouse
    hook: '[bell] Pip the Post Mouse has a wriggling parcel. [squeaky] "It must get to {the_wish} by teatime! Will you come?"'
    goal: take a wriggling parcel to {the_wish}
    beats:
      - place: the post office
        what: the parcel
        is: [moving]
        text: The parcel hops off the counter, and bounces down the street! How do you catch it?
        look: It has air holes, and it's giggling.
        tries: {quick: chase after it, kind: call it nicely}
        outcomes:
          - {deeds: [run], success: ["[footsteps] You chase it twice round the postbox, until it's puffed out."], failure: ["[footsteps] You run so fast that the parcel is chasing you."]}
          - {deeds: [call, ask], success: ["The parcel stops, and wags its string."], failure: ["Six other parcels come when you call."]}
        success: Got it! Next stop, {the_wish}.
        failure: It bounces into Pip's sack by itself.
      - place: "{the_wish}"
        foe: the keeper
        is: [asleep]
        text: "[snore] At last, {the_wish}! But the keeper is too asleep to sign. How do you wake her?"
        look: She has looked after {the_wish} all alone for a hundred years.
        tries: {bold: shout special delivery, silly: tickle her toes}
        outcomes:
          - {deeds: [shout], success: ["Your {doing} echoes all around {the_wish}."], failure: ["She answers your {doing} with an even louder snore."]}
          - {deeds: [tickle], success: ["Her toes curl, her knees jiggle, and she hoots."], failure: ["She giggles in her sleep, and uses you as a teddy."]}
        success: She sits up, and signs with a squiggle.
        failure: Then the parcel licks her nose. She's awake!
        helps: The keeper shuffles up, in her slippers.
    clues:
      - A signpost points to {the_wish}. Not far!
      - You can just see {the_wish}, far ahead.
    ending: It's a puppy, to keep her company! You all play hide and seek around {the_wish}, until it's time for tea.
    bumpy_ending: It's a puppy, and he has eaten the label. You chase him all over {the_wish}. The keeper has never been happier.
    recap: you took a wriggling parcel to {the_wish}
    cliffhanger: The parcel goes quiet. Then its string comes undone.
  - title: Good Night, {wish}
    bedtime: true
    pal: Nod the Sheep
    hook: The whole world is asleep, except {wish}. Nod the Sheep has a spare yawn in a jar. You can carry it there.
    goal: take a yawn to {the_wish}
    beats:
      - place: the quiet stairs
        what: the creaky stair
        text: First, the creaky stair. It mustn't wake the house. How do you get past?
        look: It's the third one down, and it loves to chat.
        tries: {sneaky: tiptoe along the edge, kind: whisper good night to it}
        outcomes:
          - {deeds: [sneak], success: ["You go by, as softly as a moth in socks."]}
          - {deeds: [whisper], success: ["Nobody has ever whispered to it. It goes all drowsy."]}
        success: Not one creak. You drift out under the stars.
        failure: It gives one tiny creak, and lets you by.
      - place: the end of the lane
        who: "{the_wish}"
        is: [sleepy]
        text: Here's {the_wish}, still wide awake. The yawn only works on the cozy. How do you help?
        look: "{the_wish} has counted Nod nine hundred times."
        tries: {kind: sing a lullaby, clever: tell a story}
        outcomes:
          - {deeds: [sing], success: ["Your {doing} wraps around {the_wish}, like warm wool."]}
          - {deeds: [soothe], success: ["You go on, slower and slower, and {the_wish} grows still."]}
        success: Out floats the yawn, long and slow.
        failure: The yawn slips out anyway, long and slow.
    clues:
      - The yawn stretches in its jar.
      - One by one, the windows go dark.
    ending: "[snore] {the_wish} is fast asleep. There's a little yawn left in the jar, and it's yours. Good night."
    bumpy_ending: "{the_wish} nods off at last. Nod carries you home, on her warm, woolly back. Good night."
    recap: you took a bedtime yawn to {the_wish}
scenes:
  - place: the toll bridge
    like: [bridge, goose, river]
    stage: 1
    who: the toll goose
    is: [guard, hungry]
    voice: quick
    text: '[honk] A goose guards the bridge. "Nobody crosses before my lunch!" What do you do?'
    look: She has a peaked cap, and an empty lunchbox.
    why: She ate her lunch at breakfast time.
    tries: {kind: give her a sandwich, quick: jump over her}
    outcomes:
      - {deeds: [give, feed, use], thing: [food], success: ["You watch {the_thing} go all the way down her neck."], failure: ["She stamps {the_thing}, and files {thing:it/them} under lunch."]}
      - {deeds: [jump], success: ["[boing] You sail over, and straighten her cap on the way."], failure: ["[honk] You land on her back. She isn't a taxi."]}
    success: Up goes the barrier. "Mind the puddles!"
    failure: She chases you across the bridge. Well, you're over!
    helps: The toll goose waddles up, and honks at the trouble.
    prize: a goose feather
    good_for: silly
  - place: the echo cave
    like: [cave, dark, echo]
    stage: 1
    calm: true
    ask: noise
    text: "[drip] This cave has lost its echo. What noise do you make, to call it home?"
    look: It's cool and mossy, and much too quiet.
    success: The echo returns, and shows you out.
  - place: the hat tree
    like: [tree, hats, wood]
    stage: 1
    calm: true
    ask: name
    text: This tree grows hats, in any shape you like. What shape is yours?
    look: The little ones aren't ripe yet.
    outcomes:
      - {thing: [object, alive, place], success: ["Down drops a hat, shaped just like {thing}."]}
    success: It fits! {pal} picks one with a bobble.
  - place: the custard swamp
    like: [swamp, custard, yellow, sticky]
    stage: 2
    what: the custard
    is: [water]
    text: "[bubbles] A swamp of cold custard! {pal} is sinking already. How do you get across?"
    look: It has a thick skin on top, and lumps like stepping stones.
    tries: {quick: hop across the lumps, silly: slurp it up}
    outcomes:
      - {deeds: [jump], success: ["[boing] You boing from lump to lump, with {pal} behind."], failure: ["[splat] The third lump is a frog. In you go!"]}
      - {deeds: [eat], success: ["You slurp until it's only up to your ankles."], failure: ["You slurp up a lump. It slurps back."]}
    success: You're across, and you smell of vanilla.
    failure: The swamp burps you to the far side.
  - place: the sheep gate
    like: [sheep, gate, field]
    stage: 2
    calm: true
    ask: count
    text: Six sheep are waiting at a gate. They only jump if somebody counts. Can you count them?
    look: The last one has brought a stepladder.
    success: Over they go. The last holds the gate.
  - place: the giant's foot
    like: [giant, foot, toes, big]
    stage: 2
    who: the snoring giant
    is: [asleep, heavy]
    text: "[snore] A giant is asleep, with one foot right across the road. How do you get by?"
    gentle: "[snore] A baby giant is napping, with one foot across the road. How do you get by?"
    look: His sock has a hole in it, as big as a door.
    why: He only sat down to tie his shoe.
    tries: {silly: tickle his toes, bold: climb over it}
    outcomes:
      - {deeds: [tickle], success: ["His toes curl, and his whole leg shoots into the air."], failure: ["His toes curl up, with you inside. Cheesy!"]}
      - {deeds: [climb], success: ["You climb up his heel, and slide down his big toe."], failure: ["You climb up, and drop through the hole in his sock."]}
    success: You're past! {pal} can breathe again.
    failure: His snore blows you down the road.
    helps: The snoring giant reaches over, without waking up.
  - place: the riddle door
    like: [door, riddle, talking]
    stage: 3
    calm: true
    ask: riddle
    voice: grand
    text: A door clears its throat. "I'm orange and crunchy, and rabbits love me." What could it be?
    answer: a carrot
    look: It has a brass nose, and it looks very pleased with itself.
    success: "[creak] The door opens. It just likes the company."
  - place: the windy ridge
    like: [wind, windy, high, hill]
    stage: 3
    what: the wind
    is: [moving]
    text: "[wind] It's so windy that {pal} flaps like a flag. How do you get along?"
    gentle: "[wind] A playful wind keeps pushing you backward. How do you get along?"
    look: A sheep blows past, still chewing.
    tries: {sneaky: crawl on your tummy, bold: blow back at it}
    outcomes:
      - {deeds: [sneak], success: ["You keep so low that the wind trips over you."], failure: ["You keep low, but the wind gets up your sweater."]}
      - {deeds: [blow], success: ["[wind] You blow so hard that the wind says sorry."], failure: ["You open your mouth, and fill up like a balloon."]}
    success: You're over the ridge, with very tall hair.
    failure: The wind tosses you over, into a haystack.
