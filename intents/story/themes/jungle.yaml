# Model-written.
about: [jungle, animal, lion, tiger, monkey, elephant, giraffe, zebra, gorilla, snake, crocodile, hippo, sloth, panda, leopard,
  cheetah, safari, zoo, rainforest, explorer, rhino, koala, kangaroo]
plots:
  - title: The Tiger with No Stripes
    setting: forest
    pal: Mango
    hook: 'Mango the tiger cub hung up her stripes, and went swimming. [splash] Now they''re gone! [squeaky] "Everybody thinks that I''m a large orange!"'
    goal: find Mango's stripes
    beats:
      - place: the swimming hole
        who: Mango
        is: [sad, scared]
        voice: squeaky
        text: Mango hides in a bush. "Don't look at me!" How do you get her out?
        look: Two ears are sticking out. There's plenty of good black mud around.
        why: A monkey has just tried to peel her.
        tries: {clever: paint on some stripes, kind: tell her that she's lovely}
        outcomes:
          - {deeds: [draw], success: ['You do her all over, even the ticklish bits. "Grr! That''s better."'], failure: ["She wriggles. Now she's an orange with a mustache."]}
          - {deeds: [ask, hug, befriend], success: ['The bush starts to purr. "Do you really think so?"'], failure: ['She blushes. "Now I''m a tomato!"']}
          - {deeds: [give, dress, use, cover], thing: [clothing, covers], success: ['She tries on {the_thing}. "Ooh! Very fierce."'], failure: ["She puts {the_thing} on the bush."]}
        success: Out she comes, and sniffs out the thief's trail.
        failure: She comes along, but she brings the bush.
      - place: the dressing up tree
        foe: the fancy python
        is: [holding]
        voice: whisper
        text: A python is wearing Mango's stripes. "So stylish. So mine." How do you get them back?
        gentle: A python is trying on all of Mango's stripes, like bracelets. How do you get them back?
        look: She's plain brown underneath, and as long as a bus.
        why: People keep mistaking her for a stick.
        callbacks:
          - {when: has a rainbow feather, text: "She can't stop looking at your rainbow feather."}
          - {when: found the chameleon, text: "The chameleon offers her some fashion tips."}
        tries: {kind: give her a necklace, clever: ask her to stand up straight, silly: dance with her}
        outcomes:
          - {deeds: [give, swap, build, use], thing: [clothing, plant, shiny], success: ['She tries on {the_thing}. "Stripes are so last week."'], failure: ["She wears {the_thing} as well. She has a lot of neck."]}
          - {deeds: [ask, trick], success: ["She stands up tall, to show off. Oops, no hips!"], failure: ["She ties herself in a bow, and pretends to be a present."]}
          - {deeds: [dance, tickle], success: ["She wiggles, and jiggles, and the stripes start to slip."], failure: ["She wiggles all round you. Now you're the stripy one."]}
          - {deeds: [pull, snatch], success: ["[pop] She shoots out of the end, like toothpaste."], failure: ["You pull, and there's just more and more snake."]}
        success: The stripes drop in a heap, and Mango pounces!
        failure: She stretches thin, and the stripes drop off.
        helps: The python slides up, and makes herself into a handy rope.
    clues:
      - Here's one stripe! Mango sticks it on her nose.
      - 'A zebra backs away. [quick] "I brought my own!"'
      - A long, wiggly track leads through the dust.
    endings:
      - {when: friend the fancy python, text: "Mango puts on her stripes, and gives the python a spare one. There's one left over for you. It makes a splendid mustache."}
    ending: Mango puts on every stripe. She steps into the long grass, and disappears. [roar] Then, pounce! You get a big, furry tiger hug.
    bumpy_ending: Some of the stripes go on sideways. Mango is the first checkered tiger in the world, and the monkeys play games on her.
    recap: you went looking for Mango the tiger cub's stripes
    cliffhanger: The branch above you slowly starts to slither.
  - title: Who Drank the River?
    setting: forest
    pal: Tembo
    hook: 'The river has stopped! The hippos sit in the dust, holding their soap. [toot] Tembo the little elephant lifts you up. [squeaky] "Let''s find it!"'
    goal: get the river flowing again
    beats:
      - place: the dry riverbed
        who: the fish
        is: [hot]
        voice: grand
        text: '[drip] One fish is left, in a puddle. "I''m drying!" How do you keep her wet?'
        look: She's taking turns, one side at a time. There are coconuts all around.
        why: She was having a nap, and the river left without her.
        tries: {clever: carry her in a coconut, magic: conjure some rain}
        outcomes:
          - {thing: [container, coconut], success: ['[splash] She plops into {the_thing}. "A room with a view!"'], failure: ["[drip] {the_thing} {thing:leaks/leak}, all down your leg."]}
          - {thing: [rain, rain cloud, cloud], success: ["[rain] She gets her own little shower, and sings in it."], failure: ["[rain] It rains on you, and nowhere else."]}
          - {deeds: [pour, enchant], success: ['[splash] She gargles happily. "Do behind my fins."'], failure: ["[splash] You miss the fish, and get Tembo's ear."]}
        success: She blows a bubble. Now, up the riverbed!
        failure: Tembo's sneeze fills her puddle. Up the riverbed!
        helps: The fish flaps up, and gives some very wet advice.
      - place: the top of the river
        foe: the bathing gorilla
        is: [stuck, heavy, grumpy]
        voice: gruff
        text: '[bubbles] A huge gorilla is plugging the river. "I''m not stuck!" How do you move him?'
        look: He has a rubber duck, and very wrinkly fingers.
        why: He's stuck, and he won't admit it.
        callbacks:
          - {when: has a bunch of bananas, text: "His nose twitches at your bananas."}
          - {when: friend the rhino, text: "The rhino paws the ground, ready to push."}
        tries: {kind: ask if he's stuck, clever: rub soap on his sides, bold: pull him out}
        outcomes:
          - {deeds: [ask], success: ['He whispers. "A bit. Since Tuesday." Then he breathes in.'], failure: ['"Not stuck! Just very comfortable!"']}
          - {thing: [slippery, soap], success: ["[squeak] With {the_thing}, he starts to squeak and slide."], failure: ['He rubs {the_thing} under his arms. "Thanks."']}
          - {deeds: [pull, push], success: ["You heave, and Tembo heaves, and the rubber duck heaves."], failure: ["[splash] You slip in. He scrubs his back with you."]}
          - {thing: [banana], success: ["He reaches for {the_thing}, farther, and farther."], failure: ["He eats {the_thing}. Now he's a tighter fit."]}
        success: "[pop] He's out! Here's the river, rubber duck first."
        failure: "[bubbles] He burps, and pops out. The river's back!"
        helps: The gorilla knuckles up, smelling of soap, and does the lifting.
    clues:
      - A crocodile walks by, carrying his swim ring.
      - "[pop] A soap bubble floats down the valley."
      - 'Somebody big is singing. [gruff] "Rub a dub dub!"'
    endings:
      - {when: friend the bathing gorilla, text: "The river is back, and the gorilla has his baths with the hippos now. He lets you hold the duck. [squeak] That's a great honor."}
    ending: "[waves] You ride the first wave all the way home. The hippos cheer, and Tembo sprays a fountain, with you on top."
    bumpy_ending: "[bubbles] The river is back, with rather a lot of bubbles. All the crocodiles have foamy beards, and you've never been so clean."
    recap: you rode Tembo the elephant to find out why the river stopped
    cliffhanger: From high up the valley comes a long, deep gurgle.
  - title: Ruler of the Jungle
    setting: forest
    pal: Jinks
    hook: 'The lion is on vacation, and you''re in charge! Jinks the monkey brings your crown. [quick] "First job, boss. Stop that terrible noise!" [honk]'
    goal: stop the terrible noise in the jungle
    beats:
      - place: the lion's rock
        who: the grumbling animals
        is: [grumpy]
        text: "[birds] All the animals are complaining at once. Squawk! Ook! How do you quiet them?"
        look: The giraffe has socks in her ears. The elephant needs sleeping bags in his.
        why: Nobody has slept for three nights.
        tries: {bold: roar your loudest, sneaky: whisper so they have to listen}
        outcomes:
          - {deeds: [shout], success: ["[roar] Your {doing} is so royal that the hippo curtsies."], failure: ["Now they're complaining about that, too."]}
          - {deeds: [whisper, soothe, ask], success: ["They lean in to hear, until the giraffe falls over."], failure: ["They all shout, what? What? What?"]}
          - {deeds: [sing], success: ["One by one, they hum along. The hippo does the low bits."], failure: ["They all join in, with different songs."]}
        success: Hush! Every paw points toward the noise.
        failure: Out of breath, they point toward the noise.
        helps: A crowd of jungle animals turns up, all helping at once.
      - place: the hollow tree
        foe: the snoring sloth
        is: [asleep]
        voice: sleepy
        text: "[snore] The terrible noise is one small sloth, snoring into a hollow tree! How do you stop it?"
        look: The sloth is smiling sweetly. Every snore blows the leaves off.
        why: The hollow tree works like a giant trumpet.
        callbacks:
          - {when: has a rainbow feather, text: "Your rainbow feather could tickle him over."}
          - {when: found the chameleon, text: "The chameleon has crept up close, to help."}
        tries: {clever: plug it with moss, kind: carry him to a hammock, bold: wake him up}
        outcomes:
          - {deeds: [fix, cover, use], thing: [soft, plant, clothing], success: ["You stuff in {the_thing}. The snore shrinks to a peep."], failure: ["[pop] The next snore fires {the_thing} over the jungle."]}
          - {deeds: [lift, push, pull], success: ["He's as floppy as a warm pancake. He doesn't even notice."], failure: ["[snore] He hugs your neck, and snores into your ear."]}
          - {deeds: [wake, shout, tickle], success: ['One eye opens, very slowly. "Is somebody making a noise?"'], failure: ["He starts to wake up. He should be done by Friday."]}
        success: So quiet! You can hear an ant burp.
        failure: Then he sucks his thumb. Peace at last!
        helps: The sloth hangs on to the trouble, until it slows down.
    clues:
      - "[honk] There it goes again! Jinks's fur blows flat."
      - These trees have had their bananas shaken off.
      - It's so loud that Jinks talks with his eyebrows.
    endings:
      - {when: friend the snoring sloth, text: "The jungle is peaceful, and the sloth is hanging round your neck like a scarf. The lion comes home, and wants one too."}
    ending: 'The lion comes home with a suntan, and finds everyone happy. [grand] "Splendid! You can be in charge every Saturday." [roar]'
    bumpy_ending: The jungle is quiet at last. Then the lion comes home, and lies down. [snore] Jinks passes you two socks, for your ears.
    recap: you were in charge of the jungle, and hunted a terrible noise
    cliffhanger: The noise stops. Then something takes a very deep breath.
  - title: A Branch for Baby Panda
    bedtime: true
    setting: forest
    pal: Bao
    hook: 'The jungle is warm and dim. Bao the baby panda has rolled all the way down the hill. [sleepy] "My bed is at the top."'
    goal: take Bao the panda up to bed
    beats:
      - place: the bottom of the hill
        who: Bao
        is: [sleepy]
        voice: sleepy
        text: Bao sits like a warm dumpling. "My legs are asleep." How do you move him?
        look: He's holding up both paws. There's a big, smooth leaf beside him.
        why: He has had a long day of sitting down.
        tries: {kind: carry him, clever: pull him on a leaf}
        outcomes:
          - {deeds: [lift, hug], success: ["He tucks his nose under your chin. He smells of warm grass."]}
          - {deeds: [pull, push, ride], success: ["He glides along on his back, watching the stars go by."]}
        success: Slowly, slowly, you start up the hill together.
        failure: He has one more yawn. Then he's ready.
      - place: the bamboo grove
        what: the branch
        is: [high]
        text: "[wind] Bao's mother waits on a branch, just out of reach. How do you get him up?"
        look: She's holding out one big, soft paw. The bamboo is very bendy.
        why: The highest branch rocks the best.
        callbacks:
          - {when: friend the tall giraffe, text: "The giraffe lowers her head, like a stair."}
        tries: {bold: lift him up high, clever: pull down a bamboo}
        outcomes:
          - {deeds: [lift, push, climb], success: ["Up goes Bao, with his round bottom resting on your head."]}
          - {deeds: [pull], success: ["It bows down low, and rises again, with Bao on the end."]}
          - {deeds: [fly, enchant], success: ["Bao drifts up, like a furry little moon."]}
        success: His mother scoops him in, and licks his ears.
        failure: His mother comes down, and makes the bed here.
    clues:
      - "[rain] Warm rain taps on the leaves."
      - The monkeys are asleep, with their tails hanging down.
      - Bao's eyes close, and open, and close.
    ending: There's room for you, too, against all that warm fur. The bamboo whispers. Bao is asleep, and so is the jungle. Good night.
    bumpy_ending: You have leaves in your hair, and heavy legs. A big panda arm tucks you in, and you listen to the rain. Good night.
    recap: you took Bao the baby panda up the hill toward bed
scenes:
  - place: the banana trees
    like: [bananas, banana, yellow, monkeys]
    stage: 1
    what: the banana skins
    is: [gap, dirty]
    text: "[splat] The path is all banana skins. {pal} has fallen over three times. How do you cross?"
    look: It's yellow and slithery as far as you can see. Vines hang overhead.
    why: The monkeys have had a party.
    tries: {quick: skate across, bold: swing on a vine}
    outcomes:
      - {deeds: [slide], success: ["[whoosh] You do a figure eight. The monkeys hold up tens."], failure: ["[whoosh] Your feet set off, without the rest of you."]}
      - {deeds: [climb], success: ["[whoosh] You swing through the trees, and overtake a monkey."], failure: ["That's no vine. The monkey would like his tail back."]}
      - {deeds: [wash, lift], success: ["You tidy up so well that the monkeys' mother wants to keep you."], failure: ["[splat] Every skin that you pick up squirts out again."]}
    success: You're across, with a banana skin for a hat.
    failure: Whoops! You slither over, on your back.
    prize: a bunch of bananas
    good_for: kind
  - place: the parrot tree
    like: [parrot, birds, feathers, colors]
    stage: 1
    calm: true
    who: the echo parrot
    voice: quick
    ask: name
    text: '[birds] A parrot knows the way. "New word first!" What word do you teach him?'
    look: He's red and blue, with his head on one side.
    why: He only knows what he hears, and the monkeys only say, ook.
    outcomes:
      - {thing: [object, alive, place, body], success: ['"Pretty Polly wants {thing}! Wants {thing}!"']}
    success: He's thrilled. "Left at the big fern! Big fern!"
    prize: a rainbow feather
    good_for: silly
  - place: the tall trees
    like: [giraffe, tall, high, trees]
    stage: 1
    calm: true
    who: the tall giraffe
    is: [high]
    voice: grand
    text: "[birds] A very tall giraffe is standing on {pal}'s tail. How do you tell her?"
    look: Her knees are higher than your head. She's up there, chewing and daydreaming.
    why: She hasn't seen her own feet for years.
    tries: {bold: climb up her neck, silly: tickle her knees}
    outcomes:
      - {deeds: [climb, fly], success: ['You arrive at her ear. "Oh! A visitor! Have a leaf."'], failure: ["You get halfway, and she swallows. Down you go, with the lump."]}
      - {deeds: [tickle], success: ["The giggle takes a whole minute to reach the top."], failure: ["Her knees knock together, like coconuts."]}
      - {deeds: [shout, ask], success: ['Down comes her head, like an elevator. "You called?"'], failure: ["A passing bird offers to take a message."]}
    success: Off she steps. "Sorry! Not a worm?"
    failure: She wanders off for lunch. {pal} is free!
    helps: The giraffe leans in from above, and reaches what you can't.
  - place: the hidden glade
    like: [glade, hidden, lizard, flowers]
    stage: 2
    calm: true
    who: the chameleon
    voice: whisper
    ask: spot
    text: A chameleon is hiding. "I'm on something green!" What can you see that's green?
    look: There's a leaf, a stone, and a pineapple with a curly tail.
    why: He's the hide and seek champion. Nobody has found him since spring.
    outcomes:
      - {thing: [object, alive, place], success: ["Two swivelly eyes blink at you from {the_thing}."]}
    success: '"Found me!" He blushes, and points the way.'
    sets: found the chameleon
  - place: the mud wallow
    like: [mud, hippo, muddy, brown]
    stage: 2
    calm: true
    who: the yawning hippo
    voice: sleepy
    ask: whisper
    text: "[bubbles] A hippo blocks the path, stuck halfway through a yawn. Can you yawn for her?"
    look: Her mouth is like a pink cave. A small bird has moved in.
    why: It was such a long yawn that she lost her place.
    success: Clop! Her mouth shuts, and down she sinks.
    sets: helped the hippo
  - place: the lost temple
    like: [temple, ruins, old, stone, gold]
    stage: 2
    what: the stone ball
    is: [moving, heavy]
    text: "[thunder] {pal} touches a golden pineapple. A giant stone ball rolls at you! What do you do?"
    gentle: "{pal} touches a golden pineapple. A mossy ball blocks the door. How do you get out?"
    look: It's as big as a hippo, and it's getting dizzy.
    why: A sign says, please do not touch the pineapple.
    tries: {quick: run for the door, bold: jump over it}
    outcomes:
      - {deeds: [run, hide], success: ["[footsteps] You're so quick that your shadow gets left behind."], failure: ["[footsteps] You end up on top of it, running backward."]}
      - {deeds: [jump, fly], success: ["[boing] You go over it like a leapfrog."], failure: ["[boing] You land on top, and have to keep trotting."]}
      - {deeds: [kicking, push], success: ["[crash] It flies between two pillars. Goal!"], failure: ["It doesn't notice. Your toe does."]}
    success: The ball rumbles away, wearing the pineapple.
    failure: It hits a bump, and bounces away.
    sets: rolled the ball
  - place: the meerkat town
    like: [meerkats, town, holes, sand]
    stage: 3
    when: rolled the ball
    who: the meerkat mayor
    is: [grumpy]
    voice: squeaky
    text: A meerkat frowns. "Your stone ball is on our school!" How do you put it right?
    look: Thirty little meerkats are hoping that you won't manage.
    why: It rolled all the way from the temple, just in time for spelling.
    tries: {bold: roll it away, kind: dig a new school}
    outcomes:
      - {deeds: [push, lift, pull], success: ["[creak] You heave, and off it trundles, to visit somebody else."], failure: ["You heave. Thirty little meerkats are pushing from the other side."]}
      - {deeds: [dig, build], success: ["You make a new school, with a slide instead of stairs."], failure: ["You dig, and come up in the mayor's bath."]}
      - {deeds: [ask], success: ['She softens. "Well, it does make a nice roof."'], failure: ["She makes you write it out a hundred times."]}
    success: "[bell] School is open! Thirty little meerkats groan."
    failure: The mayor gives up. "School vacation!" Everybody cheers.
    helps: The meerkat mayor pops up, and keeps a lookout for you.
  - place: the stepping logs
    like: [logs, crocodile, swamp, water]
    stage: 3
    who: the smiling crocodile
    is: [fierce, hungry]
    voice: gruff
    text: '[splash] The log you''re riding is a crocodile! "Do stay for lunch." What do you do?'
    gentle: Your log is a lonely crocodile. He won't go ashore. What do you do?
    look: He has eighty teeth, with spinach between all of them.
    why: Nobody ever comes to lunch twice. It's always spinach.
    callbacks:
      - {when: helped the hippo, text: "The hippo tells him to behave himself."}
    tries: {kind: brush his teeth, quick: run along his tail}
    outcomes:
      - {deeds: [wash], success: ['[bubbles] You scrub all eighty. "I can''t eat now. I''m minty!"'], failure: ['He swallows the brush. "Crunchy."']}
      - {deeds: [run, jump], success: ["[boing] His tail makes a perfect diving board."], failure: ["You go the wrong way, and stand on his nose."]}
      - {deeds: [feed, give, use], thing: [food], success: ['[crunch] Snap goes {the_thing}. "And it didn''t even run away!"'], failure: ["He puts {the_thing} beside you, as a side dish."]}
      - {deeds: [fight], success: ["[splash] Your {doing} spins him round, like a real log."], failure: ['"Ooh, left a bit. I have an itch there."']}
    success: You're ashore, with all your toes. Snap!
    failure: He sneezes you ashore, and eats your hat.
    helps: The crocodile glides up, and shows the trouble his smile.
  - place: the long grass
    like: [grass, rhino, plain, open]
    stage: 3
    who: the rhino
    is: [moving]
    voice: quick
    text: '[footsteps] A rhino is charging at you. "Sorry! I never learned to stop!" What do you do?'
    gentle: A young rhino trots in circles. She never learned to stop. How do you help?
    look: She has been running since breakfast. There's a bush stuck on her horn.
    why: She missed that day at school. She ran right past it.
    tries: {kind: teach her to sit down, quick: jump aside}
    outcomes:
      - {deeds: [ask, shout], success: ["She sits, and plows a long ditch with her bottom."], failure: ['"Did you say hop?" Now she''s bouncing, too.']}
      - {deeds: [jump, run, hide], success: ["[whoosh] She thunders by, and comes round again, slower."], failure: ["You go left. So does she, to be polite."]}
      - {deeds: [ride, climb], success: ["You hop on, and find the brakes. They're her ears."], failure: ["You hop on. Now neither of you can stop."]}
    success: She stops, with her horn touching you. "Boop."
    failure: A mile later, she stops in a bush.
    helps: The rhino charges in, and stops in nearly the right place.
  - place: the rope bridge
    like: [bridge, rope, high, waterfall]
    stage: 3
    who: the porcupine
    voice: gruff
    ask: name
    text: '[creak] A porcupine is eating your rope bridge. "Mmm, spaghetti!" Quick, what could he eat instead?'
    gentle: A porcupine is nibbling a little rope bridge. What could he eat instead?
    look: There are three strands left. He has brought his own cheese.
    why: He has never had real spaghetti.
    outcomes:
      - {thing: [object], success: ["[crunch] He tries {the_thing}, and all his prickles curl."]}
      - {thing: [alive], success: ["He couldn't eat {the_thing}. They go out for pizza instead."]}
    success: He forgets the rope, and you scamper across.
