about: [monster, ghost, halloween, spooky, haunted house, witch, vampire, skeleton, mummy, werewolf, zombie, bat, spider, pumpkin,
  troll, goblin, ogre, beast]
plots:
  - title: The Monster Under the Monster's Bed
    pal: Fuzzwick
    hook: '[knock] A big purple monster is at your door, hugging his blanket. [gruff] "I''m Fuzzwick. There''s something under my bed! Please come!"'
    goal: find out what's under Fuzzwick's bed
    beats:
      - place: the closet door
        who: Fuzzwick
        is: [stuck, heavy]
        voice: gruff
        text: Monster Town is through the closet. Fuzzwick sticks in the coats. How do you help?
        look: He's very fluffy, and his little legs are pedaling.
        why: He has three dinners when he's nervous.
        tries: {bold: push him hard, clever: comb his fur flat, silly: tickle him}
        outcomes:
          - {deeds: [push], success: ["You push, and sink into purple fluff, up to your elbows."], failure: ["[toot] You push, and he honks like a bus."]}
          - {deeds: [pull], success: ["You heave, and Fuzzwick gets longer, and longer, and thinner."], failure: ["You heave, and get enough fluff for a sweater."]}
          - {deeds: [brushing], success: ["You smooth him down. Under the fluff, he's quite a small monster."], failure: ["You brush the wrong way. Now he's twice as fluffy."]}
          - {deeds: [tickle], success: ['He wobbles like a jelly. "Not the third armpit!"'], failure: ["He giggles, and wags his tail, and knocks down all the hats."]}
          - {deeds: [use, pour], thing: [slippery, butter, jam, honey], success: ["[splat] {the_thing} {thing:makes/make} Fuzzwick as slippery as a fish."], failure: ["[splat] You slip on {the_thing}, and land in a boot."]}
        success: "[pop] Monster Town! Fuzzwick arrives wearing six coats."
        failure: "[pop] Fuzzwick hiccups into Monster Town. Follow the fluff!"
      - place: Fuzzwick's bedroom
        foe: the thing under the bed
        is: [scared, hungry]
        voice: gruff
        text: "[growl] Two green eyes shine under Fuzzwick's bed. How do you get the thing out?"
        gentle: Something small is purring under Fuzzwick's bed. He doesn't dare look. How do you get it out?
        look: It has pointy ears and whiskers. Fuzzwick says that it made a terrible noise, like, mew.
        why: It's warm under there, and Fuzzwick drops a lot of crumbs.
        callbacks:
          - {when: has a ball of bandage, text: "A little paw reaches for your ball of bandage."}
          - {when: has a pumpkin lantern, text: "Your pumpkin lantern shows a small, fluffy tail."}
        tries: {kind: give it some milk, bold: crawl right under, clever: wiggle a bit of string}
        outcomes:
          - {deeds: [give, feed, use], thing: [food, drink], success: ["A tiny pink tongue comes out, and tries {the_thing}."], failure: ["Fuzzwick is so nervous that he gulps {the_thing} himself."]}
          - {deeds: [sneak, look], success: ["You get closer, and closer. Something licks your nose."], failure: ["You come face to face with Fuzzwick's oldest sock."]}
          - {thing: [string, wool, yarn, ribbon, feather, ball, bandage], success: ["Out comes a paw, and pats {the_thing}. Pat, pat."], failure: ["Fuzzwick can't help it. He pounces on {the_thing}."]}
          - {deeds: [shout, scare], success: ["The thing answers, in its most terrible voice. Mew."], failure: ["[crash] Fuzzwick jumps so high that his horns stick in the ceiling."]}
          - {deeds: [fight], success: ["The thing fights back, with two very soft paws."], failure: ["You leap in bravely, and defeat a slipper."]}
        success: Out it walks, tail up. It's a kitten!
        failure: It runs up your leg. It's a kitten!
        helps: The kitten from under the bed pounces, with a terrible mew.
    clues:
      - Fuzzwick shivers. [gruff] "That thing has claws. Tiny ones!"
      - Fuzzwick gulps. [gruff] "That thing drank my milk!"
      - Here's Fuzzwick's street. He tries to hide behind you.
    endings:
      - {when: friend the thing under the bed, text: 'Fuzzwick strokes the kitten with one finger. [gruff] "I''ll call you Terrible." Now Terrible sleeps on top of the bed, and Fuzzwick.'}
    ending: "[bell] Fuzzwick climbs down, and the kitten licks his toe. Monster Town puts up a statue of you, made of jelly."
    bumpy_ending: The kitten takes the bed, so Fuzzwick sleeps underneath. [gruff] "It's lovely down here!" And that's why monsters do it.
    recap: you went to look under Fuzzwick the monster's bed
    cliffhanger: Something small and soft brushes against your leg.
  - title: The Ghost Who Turned Pink
    pal: Flossie
    hook: Flossie the ghost went in the wash with a red sock. [squeaky] "I'm pink! I can't go to the Spooky Parade like this!"
    goal: get Flossie into the Spooky Parade
    beats:
      - place: the laundry room
        who: Flossie
        is: [lost, sad]
        voice: squeaky
        text: "[bubbles] She dives into the laundry basket, and pretends to be a towel. How do you find her?"
        look: There are nine pink towels. One of them is sniffling.
        why: She thinks that the other ghosts will laugh.
        tries: {silly: tickle every towel, kind: tell her that she looks lovely}
        outcomes:
          - {deeds: [tickle], success: ["Eight towels keep still. The ninth gets the giggles."], failure: ["You spend a long time amusing a bath mat."]}
          - {deeds: [ask, befriend, call], success: ['One towel blushes. "Towels can''t talk. Oh, bother."'], failure: ["You have a lovely chat with a washcloth."]}
          - {deeds: [look], success: ["You check each towel. Only one of them has eyelashes."], failure: ["You lean in, and in, and topple into the underpants."]}
          - {deeds: [scare, shout], success: ["One towel jumps, and sticks to the ceiling."], failure: ["All nine towels faint."]}
        success: Out drifts Flossie. "I'll go, if you come too."
        failure: A towel sneezes. Flossie! "Oh, all right."
      - place: the Spooky Parade
        foe: the Grand Old Ghost
        is: [guard, grumpy]
        voice: grand
        text: '[drum] The Grand Old Ghost stops the parade. "Pink isn''t spooky!" How do you get Flossie in?'
        gentle: The Grand Old Ghost's parade has never had pink. How do you change his mind?
        look: He's nine hundred years old. Under his sheet, you can just see spotty socks.
        why: He thinks that it's in the rule book. He lost his glasses a century ago.
        callbacks:
          - {when: danced with the skeleton, text: "The skeleton won't march without her."}
          - {when: friend the little vampire, text: "The little vampire says that pink is very tasty."}
        tries: {sneaky: help her scare him, kind: ask him nicely, magic: paint everybody pink}
        outcomes:
          - {deeds: [scare, shout, help], success: ["Flossie joins in. Boo! He jumps right out of his socks."], failure: ['He pats Flossie on the head. "How sweet."']}
          - {deeds: [ask, befriend], success: ['He bends to listen. "I was lilac once, you know."'], failure: ["Your words go in one ear, and right through him."]}
          - {deeds: [painting, enchant, changing], success: ["[sparkle] In a moment, every ghost looks like a strawberry milkshake."], failure: ["Oops. Now Flossie is pink, with green stripes."]}
          - {deeds: [wash], success: ["[bubbles] Flossie comes up sparkling. She's the cleanest pink he ever saw."], failure: ["[bubbles] The pink runs, all over his beard."]}
          - {deeds: [fight, push], success: ["You go straight through him, and he flaps like laundry."], failure: ["You go straight through him, and into a hedge."]}
        success: '"My rule book only bans spots. Enter!"'
        failure: The red sock turns him pink! "Ahem. Enter."
        helps: The Grand Old Ghost gives his chains a helpful rattle.
    clues:
      - Somebody mistakes Flossie for cotton candy. She goes pinker.
      - Flossie practices for the parade. [squeaky] "Woo! Woo?"
      - "[drum] You hear drums, and a lot of happy howling."
    endings:
      - {when: friend the Grand Old Ghost, text: 'Flossie leads the parade, with you beside her. Afterward, the Grand Old Ghost drifts over. [whisper] "Might I borrow that sock?"'}
    ending: "[drum] Flossie glows like a sunset, and everyone cheers. By next week, all the ghosts are washing with socks. There's even a stripy one."
    bumpy_ending: You march at the very back. Then the parade turns around to go home, and you and Flossie are in front!
    recap: you set off for the Spooky Parade with Flossie the pink ghost
    cliffhanger: Clink, clank. Somebody is dragging a chain around the corner.
  - title: The Broom That Bolted
    pal: Hazel Hex
    hook: '[crash] A small witch drops into your hedge. It''s Hazel Hex. [quick] "My broom has run away! I only asked it to sweep!"'
    goal: catch Hazel Hex's broom
    beats:
      - place: the hedge
        what: the flying potion
        voice: quick
        text: Hazel has one drop of flying potion. What do you put it on?
        look: There's a mop, a garden chair, and a nervous wheelbarrow.
        why: She spilled the rest on a cow.
        tries: {silly: pour it on your underpants, clever: pour it on a comfy chair}
        outcomes:
          - {thing: [clothing], success: ["[sparkle] Up {thing:goes/go} {the_thing}, with you inside!"], failure: ["[whoosh] Off {thing:flies/fly} {the_thing}, without you."]}
          - {thing: [object, alive, body], success: ["[sparkle] Plip! {the_thing} {thing:wobbles/wobble} into the air, and {thing:loops/loop} the loop."], failure: ["Plip! {the_thing} {thing:flies/fly} one inch, and {thing:needs/need} a rest."]}
          - {deeds: [eat], success: ["[sparkle] Gulp! Your ears start to flap."], failure: ["Gulp! Only your hair takes off."]}
        success: "[whoosh] You're off, with Hazel hanging on to your ankle."
        failure: Then the hedge takes off, with you aboard!
      - place: the clock tower
        foe: the runaway broom
        is: [moving, high, scared]
        text: "[whoosh] There's the broom, looping around the clock tower with the bats! How do you catch it?"
        look: It has its bristles in a bunch, and a very runny handle.
        why: It's afraid of dust. Sweeping makes it sneeze.
        callbacks:
          - {when: has a ball of bandage, text: "Your ball of bandage would make a good lasso."}
          - {when: friend the werewolf pup, text: "The werewolf pup is ready. He loves fetching sticks."}
        tries: {kind: tell it no more sweeping, bold: leap on its back, clever: catch it in a net}
        outcomes:
          - {deeds: [ask, befriend, call], success: ["The broom slows down to listen, and wags its bristles."], failure: ["The broom stuffs a bat in each ear."]}
          - {deeds: [jump, ride], success: ["[boing] You land on it, and hang on like a cowboy."], failure: ["[boing] You land on the clock's big hand, at ten past two."]}
          - {deeds: [trap, grabbing], success: ["Got it! It tows you three times around the tower."], failure: ["You catch one very surprised bat."]}
          - {deeds: [fly, run], success: ["[whoosh] You follow it round and round, until it's dizzy."], failure: ["[whoosh] You go so fast that the broom is chasing you."]}
        success: The broom lands at your feet, panting.
        failure: "[bell] Bong! The broom jumps into Hazel's arms."
        helps: The witch's broom swoops down, and offers you a ride.
    clues:
      - Hazel finds a bristle. [quick] "Still warm! This way!"
      - The broom has written in the clouds. Sweep it yourself.
      - A bat has just been overtaken by a stick.
    endings:
      - {when: friend the runaway broom, text: "[whoosh] Hazel promises to buy a vacuum cleaner. The broom is so glad that it flies you home, twice around the moon."}
    ending: "[whoosh] Hazel flies you home, across the big yellow moon. She gives you a pointy hat. There's a frog in it, for luck."
    bumpy_ending: The broom is sulking, and will only fly sideways. You get home in the end, by way of three hedges.
    recap: you helped Hazel Hex the witch chase her broom
    cliffhanger: Something long and bristly whizzes past your ear.
  - title: Three Eyes, All Sleepy
    bedtime: true
    pal: Snug
    hook: Snug is a small monster, as soft as a slipper. He can't sleep until all three eyes close. A little walk should help.
    goal: help Snug close all three eyes
    beats:
      - place: the monster bathroom
        who: Snug
        is: [stuck]
        voice: sleepy
        text: "[drip] First, pajamas. Snug has put all five arms in one sleeve. How do you sort him out?"
        look: The pajamas are fuzzy, with little moons on them.
        why: His arms like to stay together.
        tries: {kind: help one arm at a time, clever: count the sleeves}
        outcomes:
          - {deeds: [help, dress], success: ["One arm at a time, you find each of them a sleeve."]}
          - {deeds: [think], success: ["One, two, three, four sleeves. The fifth was on his head."]}
          - {deeds: [pull], success: ["You tug gently, and out come the arms, like warm noodles."]}
        success: Pajamas on. "Hold some of my hands?"
        failure: He wears them like a sleeping bag.
      - place: Snug's nest
        who: Snug
        is: [sleepy]
        voice: sleepy
        text: Snug shuts two eyes. "The last one won't close." How do you help?
        look: It's big and brown, and it's blinking very slowly.
        why: It doesn't want to miss anything.
        callbacks:
          - {when: has a pumpkin lantern, text: "Your pumpkin lantern glows, low and warm."}
        tries: {kind: kiss him good night, clever: tell him a story}
        outcomes:
          - {deeds: [hug], success: ["He's as warm as toast. All five arms hug you back."]}
          - {deeds: [soothe, whisper], success: ["Your voice goes slower and slower, and so does Snug."]}
          - {deeds: [sing], success: ["Snug purrs along with your {doing}, lower and lower."]}
        success: The last eye blinks, and blinks, and stays shut.
        failure: The last eye studies its own eyelid.
    clues:
      - Snug gives a furry yawn. His first eye closes.
      - The bats hang up their slippers, and then themselves.
      - Snug leans against your leg. His second eye closes.
    ending: "[snore] Snug pulls you into the warm fluff. One eye, two eyes, three. Now it's your turn. One eye. Two eyes. Good night."
    bumpy_ending: "[snore] At last, Snug is snoring tiny snores. Nothing will bother you, with a monster for a pillow. Good night."
    recap: you helped Snug the little monster get ready for bed
scenes:
  - place: the pumpkin patch
    like: [pumpkins, pumpkin, orange, garden]
    stage: 1
    calm: true
    who: the frowning pumpkin
    is: [sad, guard]
    voice: gruff
    text: '[wind] A pumpkin sits on the gate. "My smile is upside down." How do you help?'
    look: He has a candle inside, and a face like a wet Monday.
    why: He was carved by a bat, and bats hang upside down.
    tries: {clever: roll him upside down, kind: chat with him, silly: draw him a new smile}
    outcomes:
      - {deeds: [push, lift, twirling], success: ["Over he goes. What a lovely smile, just above his eyes!"], failure: ["He rolls right around, and comes up frowning again."]}
      - {deeds: [ask, befriend, hug], success: ['His candle glows pink. "Nobody ever stops for me!"'], failure: ["He tells you about all his seeds. There are five hundred."]}
      - {deeds: [draw, cut, fix], success: ["You give him a grin that goes all the way around."], failure: ["Your hand wobbles. Now he has a mustache."]}
      - {deeds: [tickle, joke], success: ['He laughs until his lid rattles. "Mind my seeds!"'], failure: ["He roars with laughter, and looks crosser than ever."]}
    success: '[creak] The gate opens. "Take my cousin. He glows."'
    failure: He rolls off, and the gate swings open.
    helps: The pumpkin rolls up, and lights the way with his grin.
    prize: a pumpkin lantern
    good_for: bold
  - place: the old museum
    like: [museum, mummy, bandages, old]
    stage: 1
    calm: true
    who: the mummy
    voice: grand
    ask: count
    text: '[creak] A mummy has come undone. "Wind me up five times!" Can you count the turns?'
    look: Underneath, he's wearing shorts with hearts on them.
    why: He caught his bandage in the door, and kept on walking.
    success: '"Decent again! Keep the spare bit."'
    prize: a ball of bandage
    good_for: clever
  - place: the creaky house
    like: [house, door, creaky, haunted]
    stage: 1
    voice: grand
    ask: noise
    text: A haunted door yawns. "I only open for spooky noises." What noise do you make?
    look: It has a brass nose for a knocker. It has heard a lot of boos.
    success: '"That made my hinges tingle!" [creak] You''re through.'
  - place: the dance hall
    like: [dance, music, skeleton, bones]
    stage: 2
    who: the skeleton
    voice: quick
    ask: act
    text: "[drum] A skeleton's legs are dancing without him. Can you dance too, and then shout, done?"
    gentle: "[drum] A friendly skeleton wants somebody to dance with. Can you dance, and then shout, done?"
    look: They're doing the cancan. The rest of him is tapping its fingers.
    success: The legs stop. The skeleton hops on, backward.
    sets: danced with the skeleton
  - place: the bat tower
    like: [tower, bats, vampire, high]
    stage: 2
    calm: true
    who: the little vampire
    is: [stuck]
    voice: squeaky
    text: '[squeak] A little vampire''s fangs are stuck in a tomato. "Help, pleath!" How do you help?'
    look: He has a cape down to his knees, and a bib.
    why: He only ever bites vegetables. This one was bigger than he thought.
    tries: {bold: pull it off, silly: nibble it off}
    outcomes:
      - {deeds: [pull, snatch], success: ["You tug one way, and he flaps the other."], failure: ["You tug, and he comes too, like a kite."]}
      - {deeds: [eat], success: ["[crunch] You nibble all around his fangs. It needs salt."], failure: ["You take a bite. Now you're both stuck in it."]}
      - {deeds: [cut, break], success: ["[splat] Very carefully, you turn it into ketchup."], failure: ["[splat] It squirts. You have seeds in your ears."]}
    success: '[pop] His fangs are free! "Thank you! Next time, peas."'
    failure: He sneezes. The tomato lands on {pal}.
    helps: The little vampire flutters down, and swishes his cape for you.
  - place: the witch's kitchen
    like: [kitchen, potion, cauldron, pot, soup]
    stage: 2
    calm: true
    ask: name
    text: "[bubbles] A potion turns {pal} into a teapot! What do you put in the cure?"
    look: There are three jars, marked bigger, hairier, and oops.
    outcomes:
      - {thing: [alive], success: ["{the_thing} {thing:gives/give} the pot a stir, and it turns purple."]}
      - {thing: [object], success: ["[splash] In {thing:goes/go} {the_thing}. The pot burps, and turns purple."]}
    success: "[pop] {pal} is back, spout last."
    sets: met the potion
  - place: the lamplit wall
    like: [wall, lamp, light, shadow]
    stage: 3
    when: met the potion
    who: your shadow
    is: [moving]
    text: "[footsteps] That potion splashed your shadow. It's running away, with horns! How do you get it back?"
    gentle: That potion splashed your shadow. It's skipping away! How do you get it back?
    look: It's on the wall, making rabbit shapes, and sticking out its tongue.
    why: It has followed you all its life, and it wants a turn in front.
    tries: {quick: jump on its toes, kind: tell it that you miss it}
    outcomes:
      - {deeds: [jump, trap, squashing], success: ["You pin it by one toe. It twangs like elastic."], failure: ["You get the wrong shadow. This one is a lamp post's."]}
      - {deeds: [ask, befriend, call, hug], success: ["It stops, and makes the shape of a heart."], failure: ["It makes the shape of a duck, and waddles off."]}
      - {deeds: [run], success: ["[footsteps] You race along the wall until it's puffed out."], failure: ["It's exactly as fast as you. It always was."]}
      - {thing: [bright], success: ["{the_thing} {thing:shines/shine}, and your shadow scurries behind you."], failure: ["{the_thing} {thing:shines/shine}. Now there are two shadows, both giggling."]}
    success: It sticks back on your feet, and waves.
    failure: It gets lonely, and sticks back on. Sideways.
  - place: the howling hill
    like: [hill, wolf, moon, howling]
    stage: 3
    who: the werewolf pup
    is: [holding, bored]
    text: "[growl] Out leaps a werewolf pup, and trots off with {pal} in his mouth! What do you do?"
    gentle: A fluffy werewolf pup wants to play tug, and he's picked {pal}. What do you do?
    look: His tail is wagging. He's still wearing his school tie.
    why: He has lost his squeaky toy, and {pal} squeaks.
    callbacks:
      - {when: danced with the skeleton, text: "The skeleton offers you a spare bone to throw."}
    tries: {clever: throw a stick, kind: rub his tummy, bold: shout at him to let go}
    outcomes:
      - {deeds: [throw, give, feed, use], thing: [stick, ball, bone, toy, food], success: ["His eyes follow {the_thing}. His mouth starts to water."], failure: ["He fits {the_thing} in his mouth as well."]}
      - {deeds: [hug, tickle], success: ["He rolls over, and one back leg goes thump, thump, thump."], failure: ["He wags so hard that he sweeps you into a bush."]}
      - {deeds: [shout, ask], success: ["He sits up straight, and puts his paw up, like at school."], failure: ["He howls back, with his mouth full."]}
      - {deeds: [pull], success: ["Tug of war! You win by a whisker."], failure: ["Tug of war! He tows you twice around the hill."]}
    success: "[pop] Ptoo! Out drops {pal}, a bit soggy."
    failure: He drops {pal}, to chase his own tail.
    helps: The werewolf pup bounds up, wagging his whole bottom.
  - place: the green bog
    like: [bog, swamp, green, slime]
    stage: 3
    who: the bog monster
    is: [guard]
    voice: gruff
    text: '[bubbles] A bog monster rises. "Nobody crosses without trying my sock pie!" What do you do?'
    gentle: A soggy monster chef offers you his sock pie. What do you do?
    look: The pie is waving at you. He has been baking all day.
    why: He wants to open a cafe, and nobody has ever had seconds. Or firsts.
    tries: {sneaky: only pretend to eat it, bold: eat a slice, kind: bake him some cookies}
    outcomes:
      - {deeds: [trick, hide], success: ['He is completely fooled. "Lovely and woolly, isn''t it?"'], failure: ["The pie tells on you."]}
      - {deeds: [eat], success: ["[crunch] You chew, and chew. It tastes of cheesy toes."], failure: ["You take a bite. The pie bites back."]}
      - {deeds: [cook], success: ['He takes notes. "No socks at all? How daring!"'], failure: ["He waits until you blink, and pops a sock in."]}
      - {deeds: [give, feed, swap], thing: [food], success: ['He tries {the_thing}. "Is food meant to be nice?"'], failure: ["He puts {the_thing} in a sock, to save for later."]}
    success: He waves you across. "Take a pie!"
    failure: The pie crawls away. He squelches after it.
    helps: The bog monster squelches up, and waves a pie at the trouble.
    prize: a stinky pie
    good_for: silly
  - place: the crooked stairs
    like: [stairs, steps, crooked, up]
    stage: 3
    voice: gruff
    ask: chant
    text: "[crunch] These stairs nibble shoelaces! Can you say, stairs, stairs, we're not pears?"
    gentle: These ticklish stairs won't keep still. Can you say, stairs, stairs, we're not pears?
    look: Every step has a row of little teeth, and a napkin.
    success: '"Not pears? So sorry." They carry you up.'
