# Model-written.
about: [farm, pet, dog, puppy, cat, kitten, kitty, doggy, rabbit, bunny, cow, pig, sheep, lamb, chicken, hen, duck, goat, hamster,
  guinea pig, farmer, barn, donkey, mouse]
plots:
  - title: The Sheepdog's First Day
    pal: Biscuit
    hook: 'Biscuit the puppy had to watch the sheep. [squeaky] "I did! I watched them open the gate. I watched them get on the bus."'
    goal: bring the sheep home
    beats:
      - place: the farmyard
        who: the hen
        is: [grumpy, guard]
        voice: quick
        text: A hen is nesting on your tractor seat. "Occupied!" How do you get her off?
        look: She has a fierce frown, and a very pointy beak.
        why: The seat is warm, and she likes the view.
        tries: {kind: build her a better nest, bold: lift her off}
        outcomes:
          - {deeds: [build], success: ['She looks it over. "Ooh! It has an upstairs!"'], failure: ["It's so comfy that Biscuit gets in."]}
          - {deeds: [lift, push, pull], success: ["[pop] Up she comes, and lays an egg in your sleeve."], failure: ["She climbs up your arm, and nests on your head."]}
          - {deeds: [feed, give, use], thing: [food], success: ["Her beak follows {the_thing}, and the rest of her follows her beak."], failure: ['She sits on {the_thing}. "I shall hatch this too."']}
        success: The seat is yours. [engine] After that bus!
        failure: '"Oh, I''ll drive!" [engine] After that bus!'
        helps: The hen flaps up, and gives the trouble a hard stare.
      - place: the town fair
        foe: Big Barbara
        is: [bored, grumpy]
        voice: gruff
        text: '[bell] Big Barbara''s sheep ride the merry-go-round. "Grass is boring!" How do you get them home?'
        look: She's eating cotton candy, and it's hard to see where she stops.
        why: There's nothing to do in their field but eat it.
        callbacks:
          - {when: has a bucket of oats, text: "Twenty noses turn toward your bucket of oats."}
          - {when: friend the muddy pig, text: "The pig has come to guard the exit."}
        tries: {kind: build them a swing at home, sneaky: disguise yourself, bold: bark with Biscuit}
        outcomes:
          - {deeds: [build, ask], success: ['Barbara stops chewing. "Fun? In our own field?"'], failure: ['"Can''t hear you! Going round again!"']}
          - {deeds: [dress, trick], success: ['Barbara is fooled. "Everybody, follow that funny sheep!"'], failure: ["It works so well that Biscuit rounds you up."]}
          - {deeds: [shout, chasing], success: ["Biscuit joins in. Woof! He's as surprised as the sheep."], failure: ['Biscuit joins in. [squeaky] "Meow! No, wait."']}
          - {deeds: [feed, give, use], thing: [food, plant], success: ["Twenty noses follow {the_thing}, round and round."], failure: ["Barbara takes {the_thing}, and pays you with a ticket."]}
        success: Twenty dizzy sheep wobble onto your trailer.
        failure: '[rain] It starts to rain. "Home, girls, before we shrink!"'
        helps: Big Barbara the sheep barges in, with twenty woolly friends.
    clues:
      - There's wool on the bus stop. Biscuit sneezes.
      - Somebody has just bought twenty grass flavored ice creams.
      - 'You hear fairground music. [gruff] "Baa! Faster!"'
    endings:
      - {when: friend Big Barbara, text: "The sheep get a swing in their field, and Barbara gives Biscuit lessons in being bossy. He licks you from chin to eyebrows."}
    ending: 'The sheep are back before the farmer wakes up. [grand] "Good dog, Biscuit!" She never does find out why they all have balloons.'
    bumpy_ending: You count the sheep back in. Nineteen, twenty, and one bus driver. He says that he likes it here.
    recap: you and Biscuit the puppy went after some runaway sheep
    cliffhanger: A bus comes around the corner, and there's a sheep at the wheel.
  - title: The Runaway Pumpkin
    pal: Marmalade
    hook: '[crash] The farmer''s giant pumpkin is rolling away, and the show starts at three! Marmalade the kitten blinks. [squeaky] "I only patted it."'
    goal: get the giant pumpkin to the show
    beats:
      - place: the pumpkin patch
        what: the hay
        is: [heap]
        text: The pumpkin has knocked a mountain of hay across the lane. How do you get through?
        look: The hay is as high as a house. Some hungry horses are watching.
        why: Marmalade is washing her paw, and says that she has no idea.
        tries: {bold: dive straight through, kind: call the hungry horses}
        outcomes:
          - {deeds: [swim, jump, dig], success: ["[whoosh] In you go, and you even find the needle."], failure: ["You stick halfway, with your legs out, like a scarecrow."]}
          - {thing: [horse, cow, donkey, goat, sheep, pony], success: ["[crunch] {the_thing} {thing:munches/munch} a tunnel, and {thing:asks/ask} what's for dessert."], failure: ["[crunch] {the_thing} {thing:starts/start} on your hair instead."]}
          - {deeds: [climb], success: ["You scramble up, and sneeze yourself down the other side."], failure: ["You sink in, and sit on a hen."]}
        success: You're through! There goes the pumpkin, over the hill.
        failure: Marmalade pats the hay. It collapses. You're through!
      - place: the show ground
        foe: the greedy goat
        is: [hungry]
        voice: gruff
        text: At the show, a goat climbs on the pumpkin. "Lunch!" How do you save it?
        look: She has already eaten the flags, the tickets, and half of the judge's tie.
        why: She hasn't had a thing to eat for nearly a minute.
        callbacks:
          - {when: has an old straw hat, text: "She eyes your tasty straw hat."}
          - {when: friend the bull, text: "The bull tells her to mind her manners."}
        tries: {clever: offer her a tasty sock, quick: roll it out from under her}
        outcomes:
          - {deeds: [give, feed, swap, use, throw], thing: [object], success: ['[crunch] She chews {the_thing}, with her eyes shut. "Delicious!"'], failure: ["[crunch] She swallows {the_thing}, and starts on your sleeve."]}
          - {deeds: [push, pull], success: ["The pumpkin rolls, and she has to trot backward, like a clown."], failure: ["She's good at this. A crowd gathers, and claps."]}
          - {deeds: [shout, scare], success: ["She jumps, and hiccups up a flag."], failure: ["She bleats back. Her breath smells of tickets."]}
        success: The goat slides off. The pumpkin is safe!
        failure: Then she trots off after the judge's hat.
        helps: The greedy goat trots up, and eats part of the problem.
    clues:
      - 'Here''s a very flat hedge. [squeaky] "It wasn''t me."'
      - A dizzy hen says that the sun rolled past.
      - "[bell] The church clock is about to strike three!"
    endings:
      - {when: friend the greedy goat, text: "The pumpkin wins first prize, and the goat wins a ribbon for best appetite. She eats it. Marmalade falls asleep in the silver cup."}
    ending: "[toot] First prize, for the biggest pumpkin, and the fastest! There's pie for everyone. Marmalade looks at the pie, and lifts one tiny paw."
    bumpy_ending: The pumpkin is dented, muddy, and full of feathers. It wins a special prize, for the vegetable that has seen the most.
    recap: you chased a giant pumpkin with Marmalade the kitten
    cliffhanger: The pumpkin stops at the top of a hill. It starts to roll back.
  - title: The Duckling's Big Morning
    pal: Puddle
    hook: 'It''s still dark, and Puddle the duckling is tugging your toe. [squeaky] "The rooster''s gone off in a huff, so the morning can''t start!"'
    goal: get the rooster to start the morning
    beats:
      - place: the dark henhouse
        who: the snoring cow
        is: [asleep, heavy]
        voice: sleepy
        text: "[snore] A snoring cow is lying on the rooster's note. How do you get it out?"
        look: One corner is sticking out. She's dreaming about jumping over something.
        why: She never gets up until the rooster says so.
        tries: {quick: pull it out fast, silly: tickle her with a feather}
        outcomes:
          - {deeds: [pull, snatch], success: ["[whoosh] You're so quick that she spins round, still snoring."], failure: ["[bell] You pull. That's her tail, and her bell rings."]}
          - {deeds: [tickle], success: ['All four legs go up in the air. "Moo, hoo, hoo!"'], failure: ["She giggles so much that her milk turns to milkshake."]}
          - {deeds: [push, lift], success: ["Over she rolls, with a slosh."], failure: ["She rolls back, and uses you as a pillow."]}
        success: The note says, gone to the windmill. Forever!
        failure: She talks in her sleep. "Rooster. Windmill. Moo."
        helps: The cow sleepwalks up, and leans on the trouble.
      - place: the old windmill
        foe: the huffy rooster
        is: [grumpy, sad, high]
        voice: grand
        text: '[creak] The rooster sits on the windmill. "Get your own morning!" How do you make him crow?'
        look: His wings are folded, and his beak is in the air.
        why: Every day he wakes everybody, and every day they throw a slipper.
        callbacks:
          - {when: helped the scarecrow, text: "The scarecrow calls out that he misses the sunrise."}
          - {when: has a cowbell, text: "Your cowbell clanks. He hates other people's noises."}
        tries: {kind: thank him for every morning, silly: sing it very badly, clever: trick him into it}
        outcomes:
          - {deeds: [ask, hug, befriend], success: ['His comb goes wobbly. "Nice words? And no slipper?"'], failure: ["He puts a feather in each ear."]}
          - {deeds: [sing, shout], success: ['He winces. "No, no, no! It goes like this."'], failure: ["The sun peeps up, sees that it's you, and goes back."]}
          - {deeds: [trick], success: ['He puffs up. "Forgotten how? Me? Just you listen!"'], failure: ['"Cock-a-doodle don''t! Ha!"']}
          - {deeds: [tickle], success: ["He holds it in, until he's as round as a ball."], failure: ["You get a beak full of frown, and a feather up your nose."]}
        success: Out it bursts. "Cock-a-doodle-doo!"
        failure: A windmill sail smacks his tail. "Cock-a-doodle-ooh!"
        helps: The rooster struts up, and crows until everyone pays attention.
    clues:
      - 'Puddle has a try. [squeaky] "Quack-a-doodle-quack!" Still dark.'
      - Here's a green tail feather. He stomped this way.
      - The moon looks at her watch, and sighs.
    endings:
      - {when: friend the huffy rooster, text: "[birds] Up comes the sun! All the animals say thank you, and nobody throws a slipper. Tomorrow, you and Puddle may do the doodle."}
    ending: "[birds] The sun jumps up, and the whole farm wakes. Moo! Baa! Oink! You get the first pancake, and Puddle gets the first puddle."
    bumpy_ending: The morning starts so late that it bumps into the afternoon. Everybody has breakfast and lunch on the same plate.
    recap: you and Puddle the duckling went to fetch a huffy rooster
    cliffhanger: Above you, in the dark, something big goes creak, creak, creak.
  - title: Room in the Barn
    bedtime: true
    pal: Button Nose
    hook: The fields are turning blue. One little rabbit, called Button Nose, is still out. You take a lantern, and go to bring her in.
    goal: bring Button Nose in to bed
    beats:
      - place: the carrot rows
        what: the carrot
        is: [stuck]
        voice: sleepy
        text: Button Nose's bedtime carrot is stuck in the ground. How do you get it up?
        look: She's holding the leaves in both paws, and nodding off between tugs.
        why: The carrot is tucked in already, and it's very comfy.
        tries: {bold: pull it slowly, clever: dig around it}
        outcomes:
          - {deeds: [pull], success: ["You pull, and Button Nose pulls you, and a mouse pulls her."]}
          - {deeds: [dig], success: ["The earth is soft and warm. A worm in a nightcap moves over."]}
        success: Out comes the carrot. She cuddles it.
        failure: Only the top comes off. "That's the softest part."
      - place: the warm barn
        who: the animals
        is: [asleep]
        text: "[snore] The barn is one big heap of sleeping animals. How do you make room?"
        look: The lambs are on the cow, and the chicks are on the lambs.
        why: It's warmer in a heap.
        callbacks:
          - {when: friend the muddy pig, text: "The pig pats the straw beside him."}
        tries: {kind: whisper move over please, sneaky: wriggle into the middle}
        outcomes:
          - {deeds: [whisper, ask], success: ["The cow tells the lambs, and the lambs tell the chicks."]}
          - {deeds: [sneak, push, climb], success: ["You go past something woolly, and under something feathery."]}
        success: There's a warm space, just the size for two.
        failure: There's room on top. It's very woolly.
    clues:
      - The hens are murmuring. Your lantern swings slowly.
      - An owl floats by, as quiet as a thought.
      - Button Nose's ears droop lower, and lower.
    ending: Sleep well, cow. Sleep well, lambs. Sleep well, Button Nose. The hay smells sweet, and the lantern goes out. Good night.
    bumpy_ending: There's straw in your socks, and a chick on your chin. Everybody breathes slowly, in and out. Good night.
    recap: you went out with a lantern to bring a little rabbit to bed
scenes:
  - place: the pigsty
    like: [pig, pigs, mud, muddy]
    stage: 1
    calm: true
    who: the muddy pig
    is: [guard]
    voice: grand
    text: '[splat] A pig blocks the way. "You''re far too clean!" What do you do?'
    look: He's wearing his best mud. He has done behind his ears.
    why: It's a very smart pigsty. Mud must be worn.
    tries: {silly: roll in the mud, kind: tell him that he looks lovely}
    outcomes:
      - {deeds: [rolling, jump, pour, cover], success: ['[splat] Squelch, squelch! "Oh, that color suits you."'], failure: ["You find the only clean puddle on the farm."]}
      - {deeds: [ask, befriend], success: ["He blushes, somewhere under there, and dabs mud on your nose."], failure: ['He holds his snout. "Ugh! Is that soap?"']}
      - {deeds: [wash], success: ['[bubbles] He stares at himself. "I''m pink? Since when?"'], failure: ["[splat] Under the mud, there's more mud."]}
    success: He opens the gate, with a muddy bow.
    failure: '[splat] He shakes himself all over you. "Better! Come through."'
    helps: The pig trots up, and makes everything nice and slippery.
    prize: a bucket of oats
    good_for: kind
  - place: the corn field
    like: [corn, field, scarecrow, yellow]
    stage: 1
    calm: true
    who: the scarecrow
    voice: whisper
    ask: noise
    text: "[birds] A scarecrow is hiding from a very small crow. Can you say, shoo?"
    look: His knees are rustling. The crow only wants to sit on his hat.
    why: It's his first day, and nobody told him that there would be crows.
    success: '"Shoo, please." The crow hops off.'
    prize: an old straw hat
    good_for: sneaky
    sets: helped the scarecrow
  - place: the duck pond
    like: [pond, ducks, water, duck]
    stage: 1
    calm: true
    who: the ducks
    ask: noise
    text: "[honk] Ducks are waddling in circles, right across the lane. How do you quack, excuse me?"
    look: They've been going round since Monday. They think that they're nearly there.
    why: The first one is following the last one.
    success: One stops. Bump, bump, bump! You step through.
  - place: the dairy
    like: [milk, cow, cows, butter]
    stage: 2
    calm: true
    what: the milk jug
    is: [stuck]
    voice: squeaky
    text: '{pal}''s head is in a milk jug. "Who turned out the farm?" How do you help?'
    look: It's a jug with legs. There's a big dish of butter on the shelf.
    why: There was one drop of cream, right at the bottom.
    tries: {clever: rub on some butter, bold: tug it off}
    outcomes:
      - {thing: [slippery, butter, soap], success: ["[squeak] With {the_thing}, the jug starts to slip."], failure: ["Now everything is slippery, except the jug."]}
      - {deeds: [pull], success: ["You tug, and {pal} gets longer and longer."], failure: ["[pop] Off it flies, and lands on your head."]}
      - {deeds: [break, fight], success: ["[bell] Bong! The jug cracks like an egg."], failure: ['[bell] Bong! "Come in!"']}
    success: "[pop] Out comes {pal}, with a milk mustache."
    failure: A cow sighs, and flips the jug off.
    prize: a cowbell
    good_for: bold
  - place: the apple orchard
    like: [apples, trees, orchard, donkey]
    stage: 2
    who: the stubborn donkey
    is: [guard, grumpy]
    voice: gruff
    text: '[birds] A donkey blocks the gate. "I always do the opposite!" How do you move him?'
    look: He's sitting on a thistle, and pretending to like it.
    why: He'd love to get up. But somebody told him to, so he can't.
    tries: {clever: tell him to stay there, bold: push him the wrong way}
    outcomes:
      - {deeds: [ask, trick, shout], success: ['He works out the opposite, and jumps up. "Ha! That''ll teach you."'], failure: ["He does the opposite of the opposite, and sits harder."]}
      - {deeds: [push, pull], success: ["You heave one way, so he marches the other."], failure: ["You heave. He leans on you, and has a nap."]}
      - {deeds: [feed, give, use], thing: [food], success: ['"I don''t want that." He follows {the_thing}, dribbling.'], failure: ['He eats {the_thing}. "Horrible. Any more?"']}
    success: The gateway is clear. "That was my own idea."
    failure: The farmer shouts, stay! So off he goes.
    helps: Somebody told the donkey not to help, so here he is.
  - place: the henhouse roof
    like: [hens, eggs, chickens, roof]
    stage: 2
    ask: count
    text: Six eggs roll off the roof! Can you count them, as you catch them?
    gentle: Six eggs are rolling slowly down a slope. Can you count them, as you catch them?
    look: Five are brown, and one is wearing a feather.
    why: The hens wanted their chicks to have a view.
    success: All safe! [splat] A seventh lands on your head.
    sets: met the eggs
  - place: the fox's hedge
    like: [fox, hedge, red, bushes]
    stage: 3
    when: met the eggs
    who: the fox in disguise
    is: [hungry]
    voice: quick
    text: A fox wears a red glove. "Cluck. I'm a hen. Any eggs?" What do you do?
    look: He has a feather duster tied to his tail, and a frying pan behind his back.
    why: He skipped breakfast.
    tries: {sneaky: trick him, kind: share your sandwich, bold: pull off the glove}
    outcomes:
      - {deeds: [trick, ask], success: ['He believes every word. "Thank you! Moo. I mean, cluck."'], failure: ["You get so muddled that you ask him the way."]}
      - {deeds: [give, feed, use], thing: [food], success: ["He forgets to peck, and wolfs {the_thing}."], failure: ['He pecks {the_thing}, and bends his nose. "Ow. Cluck."']}
      - {deeds: [pull, snatch], success: ['[pop] Off comes the glove. "Good heavens! I''m a fox!"'], failure: ["[boing] The glove stretches, and twangs back on."]}
    success: He slinks off, away from the eggs.
    failure: The glove slips. He walks into the pond.
    helps: The fox slips in to help, disguised as a bush.
  - place: the bull's meadow
    like: [bull, meadow, grass, big]
    stage: 3
    who: the bull
    is: [fierce, moving]
    voice: gruff
    text: '[growl] A bull charges at you. "You''ve bent my favorite daisy!" What do you do?'
    gentle: A big bull is sniffling, because you've bent his favorite daisy. What do you do?
    look: He has enormous horns, and a tiny watering can.
    why: Her name is Doris, and he grew her from a seed.
    callbacks:
      - {when: helped the scarecrow, text: "The scarecrow waves his arms, to give you time."}
    tries: {kind: mend it, quick: leap over the gate}
    outcomes:
      - {deeds: [fix, help, pour, apologizing], success: ['The daisy lifts her head. "Doris! Speak to me!"'], failure: ["The daisy flops the other way. His lip wobbles."]}
      - {deeds: [jump, run], success: ["[whoosh] You're so quick that he charges your shadow."], failure: ["You end up on his back, facing his tail."]}
      - {deeds: [give], thing: [plant], success: ['He sniffs {the_thing}. "A friend for Doris!"'], failure: ["{the_thing} {thing:makes/make} him sneeze your socks off."]}
    success: He stops, and kisses his daisy. You're safe!
    failure: He tosses you onto a haystack. A shortcut!
    helps: The bull thunders up, stepping carefully around the flowers.
  - place: the steep lane
    like: [lane, hill, cart, wheelbarrow, down]
    stage: 3
    what: the wheelbarrow
    is: [moving]
    text: "[whoosh] Your wheelbarrow is racing downhill, toward a heap of manure! How do you miss it?"
    gentle: Your wheelbarrow is trundling toward a smelly heap. Hold your nose! How do you miss it?
    look: It's big, brown and steaming. There's a haystack just to the left.
    why: Wheelbarrows don't have brakes.
    tries: {quick: steer hard to the left, magic: fly over it}
    outcomes:
      - {deeds: [ride, dodging], success: ["[squeak] You swerve on one wheel. Well, there only is one."], failure: ["You swerve left, and right, and back to the middle."]}
      - {deeds: [fly, enchant], success: ["[whoosh] Up goes the wheelbarrow, flapping its handles."], failure: ["[whoosh] Up you go, right above the heap. Then you stop."]}
      - {deeds: [jump], success: ["[boing] You leap out, with {pal} under your arm."], failure: ["[boing] You jump up, and land back in the wheelbarrow."]}
    success: Missed by an inch! A hundred flies clap.
    failure: "[splat] Bullseye! {pal} walks a long way behind you."
  - place: the washing shed
    like: [wash, bath, machine, bubbles]
    stage: 3
    who: the sheep washing machine
    voice: robot
    ask: noise
    text: '[bubbles] You''re in the sheep washer! "Only other animals go free." What animal noise do you make?'
    gentle: This machine bathes lambs, and lets other animals by. What animal noise do you make?
    look: First it scrubs, then it fluffs, then it ties a bow.
    why: It can't see, so it goes by the noise.
    success: '"Strange animal." Out you pop, with one curl.'
