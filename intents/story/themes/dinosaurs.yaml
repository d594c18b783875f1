# Model-written.
about: [dinosaur, dino, t rex, rex, tyrannosaurus, triceratops, stegosaurus, diplodocus, brontosaurus, brachiosaurus,
  raptor, velociraptor, pterodactyl, ankylosaurus, spinosaurus, fossil, volcano, lizard, mammoth, caveman]
plots:
  - title: The Baby on the Roof
    setting: forest
    pal: Noodle
    hook: '[creak] A long, long neck comes down your chimney. It''s Noodle, a baby diplodocus. [squeaky] "I''ve lost my mom! Is she in here?"'
    goal: take Noodle home to her mom
    beats:
      - place: the roof
        who: Noodle
        voice: squeaky
        text: Noodle has a sooty nose. "Ah, ah!" How do you stop a dinosaur sneeze?
        gentle: Noodle has a tickly nose, and a little sneeze is on its way. How do you help?
        look: She's as big as a bus. The sneeze is halfway up her neck.
        why: Chimneys are sooty, and she has very big nostrils.
        tries: {silly: do a wobbly dance, kind: rub her nose, quick: give her a big blanket}
        outcomes:
          - {deeds: [dance, joke], success: ["She stares at your {doing}, and forgets what comes after, ah."], failure: ["Your {doing} stirs up even more soot."]}
          - {deeds: [hug, wash], success: ["The sneeze slides back down her neck, like an elevator."], failure: ['"That tickles! Ah, ah, ah!"']}
          - {thing: [covers, tissue, handkerchief], success: ["[honk] She blows her nose on {the_thing}. You don't want {thing:it/them} back."], failure: ["She sniffs, and {the_thing} {thing:goes/go} up her nose."]}
        success: '"Choo." So tiny! Now, to find Mom.'
        failure: '"Achoo!" The chimney flies off. You follow it.'
        helps: Noodle stretches out her long neck, to help.
      - place: the treetop valley
        foe: the bossy allosaurus
        is: [guard, grumpy, fierce]
        voice: gruff
        text: '[roar] There''s Noodle''s mom! But an allosaurus stamps. "My bridge! No babies!" What do you do?'
        gentle: There's Noodle's mom! A sulky allosaurus blocks the bridge. How do you get Noodle across?
        look: He has orange stripes, and a hammer that he can't quite reach with.
        why: He built the bridge himself, and nobody ever said thank you.
        callbacks:
          - {when: has a dinosaur horn, text: "Your dinosaur horn would make him jump."}
          - {when: friend the itchy triceratops, text: "The triceratops trots up, and stands beside you."}
        tries: {kind: thank him for the bridge, sneaky: disguise Noodle, bold: roar right back}
        outcomes:
          - {deeds: [ask, befriend], success: ['His lip wobbles. "I did the railings myself."'], failure: ['"No talking on my bridge, either!"']}
          - {deeds: [dress, hide, trick], success: ['He looks right at Noodle. "What a nice tree."'], failure: ['Noodle waves. [squeaky] "I''m not here!"']}
          - {deeds: [shout, scare], success: ["[roar] Your {doing} blows his stripes down to his tail."], failure: ["[roar] He roars back. He had cabbage for lunch."]}
          - {deeds: [fight], success: ["He tries to box, but his arms don't reach."], failure: ["He holds you off with one toe, still {doing}."]}
        success: He steps aside, and Noodle gallops across. [squeaky] "Mama!"
        failure: Then Noodle's mom lifts you both over him.
        helps: The bossy allosaurus tells the trouble to behave itself.
    clues:
      - 'Here''s a footprint as big as a pond. [squeaky] "Mama!"'
      - Somebody tall has nibbled the tops off these trees.
      - 'A deep voice calls, far away. [grand] "Noodle! Supper!"'
    endings:
      - {when: friend the bossy allosaurus, text: "Noodle and her mom hug until their necks are in a knot. The allosaurus unties them, and puts up a new sign. Babies welcome."}
    ending: Noodle's mom cries one happy tear, and it fills a bathtub. Then you slide down her neck, all the way home. [whoosh]
    bumpy_ending: Noodle is home at last. Her mom thinks that you're a baby dinosaur too, and gives you a bath with her tongue.
    recap: you set off to take Noodle the baby diplodocus home
    cliffhanger: The ground begins to shake, and Noodle hides behind you. She doesn't fit.
  - title: The Missing Roar
    setting: forest
    pal: Rumble
    hook: 'Rumble the tyrannosaurus opens his enormous mouth. [squeaky] "Meep." Somebody has taken his roar! He left it beside his bed.'
    goal: find Rumble's roar
    beats:
      - place: Rumble's bedroom
        what: the stone bed
        is: [heavy]
        text: The thief dropped something under Rumble's stone bed. His arms are much too short. How do you get it out?
        look: The bed weighs as much as ten cows. Rumble is waving his tiny arms at it.
        why: He can't even reach his own nose.
        tries: {bold: lift it right up, clever: poke it out with a stick}
        outcomes:
          - {deeds: [lift, push], success: ["[creak] Up goes the bed. So that's where his teddy went!"], failure: ["You heave. Rumble helpfully sits on it, to watch."]}
          - {thing: [long], success: ["You fish with {the_thing}, and get nine enormous socks first."], failure: ["You fish with {the_thing}, and catch a very old sandwich."]}
          - {deeds: [sneak], success: ["You wriggle under, past dust bunnies as big as sheep."], failure: ["You stick halfway. Rumble pulls you out by the socks."]}
        success: It's a tiny blue feather! There's a trail.
        failure: A draft blows out blue feathers. A trail!
      - place: the echo rock
        foe: the tiny blue raptor
        is: [holding]
        voice: gruff
        text: '[roar] It''s a tiny blue raptor, with Rumble''s roar in her mouth. "Now everybody listens to me!" How do you get it back?'
        gentle: A tiny blue raptor is playing with Rumble's roar. It keeps knocking her over. How do you get it back?
        look: She's the size of a chicken. Every roar blows her over backward.
        why: Nobody ever listened to her until today.
        callbacks:
          - {when: has a dinosaur horn, text: "She stares at your nice, loud dinosaur horn."}
          - {when: friend the muddled pterodactyl, text: "The pterodactyl circles above, ready to catch."}
        tries: {kind: listen to her, silly: tickle her tummy, quick: catch it when she roars}
        outcomes:
          - {deeds: [listening, ask, befriend], success: ['At last, she can say it. "Rumble keeps standing on my tail."'], failure: ["[roar] She answers so loudly that your socks blow off."]}
          - {deeds: [tickle], success: ["[roar] She giggles, and it knocks down six trees."], failure: ["[roar] She giggles, and it blows you into a bush."]}
          - {deeds: [trap, grabbing, snatch], success: ["You get the roar by its tail. It's warm, and it buzzes."], failure: ["[roar] You catch it in your sweater. Now your tummy roars."]}
        success: The roar bounces home, and Rumble gulps it like a meatball.
        failure: She hiccups, and the roar flies straight into Rumble.
        helps: The tiny blue raptor darts in, and squeaks her fiercest.
    clues:
      - 'Another blue feather! Rumble looks fierce. [squeaky] "Meep!"'
      - This tree has had its leaves roared off.
      - '[roar] Somebody giggles. [squeaky] "Ooh, that was a good one."'
    endings:
      - {when: friend the tiny blue raptor, text: "Rumble says that the raptor can borrow his roar on Tuesdays. Then everybody tries it together. One, two, three! [roar]"}
    ending: Rumble takes a deep breath. One, two, three! [roar] Every coconut in the valley falls down, so you have a picnic.
    bumpy_ending: Rumble has his roar again, but there's a feather stuck in it. [gruff] "Roar! Tweet." Everybody agrees that it's even better.
    recap: you went hunting for Rumble the tyrannosaurus's missing roar
    cliffhanger: A huge roar comes from behind a very, very small bush.
  - title: The Egg with Legs
    setting: forest
    pal: Granny Spikes
    hook: 'Granny Spikes the stegosaurus was minding an egg. [pop] Two feet poked out, and it ran away! [grand] "Come back! You''re not born yet!"'
    goal: catch the runaway egg
    beats:
      - place: the big nest
        what: the wool
        is: [stuck]
        voice: grand
        text: Granny Spikes jumps up, and gets tangled in her knitting. How do you get her loose?
        look: There's pink wool around every spike. She looks like a giant pompom.
        why: She was knitting the egg a hat.
        tries: {clever: untangle her, quick: run around her backward}
        outcomes:
          - {deeds: [open, pull], success: ["[whoosh] You find the end, and she twirls like a ballerina."], failure: ["You tug the wrong bit. Now she has a pink beard."]}
          - {deeds: [run], success: ["[footsteps] Round and round you go, unwinding one spike at a time."], failure: ["[footsteps] Wrong way! Now you're a pompom too."]}
          - {deeds: [cut], success: ["Snip, snip! It's raining pink spaghetti."], failure: ["Snip! Now there are twice as many ends."]}
        success: She's free! "Come along, dear. Eggs don't catch themselves."
        failure: She rolls downhill, unwinding. "Keep up, dear!"
      - place: the top of the waterfall
        foe: the runaway egg
        is: [moving]
        voice: squeaky
        text: '[splash] The egg is dancing beside a waterfall. "Can''t catch me!" How do you catch it?'
        gentle: There's the runaway egg, trotting in circles in the long grass. How do you catch it?
        look: It has green spots and knobbly knees.
        why: It thinks that this is a game. It has been sitting still all its life.
        callbacks:
          - {when: has a giant leaf, text: "Your giant leaf would make a soft landing."}
          - {when: met the ankylosaurus, text: "The shy rock lies along the edge, like a wall."}
        tries: {kind: call it for a cuddle, clever: build a nest in its way, quick: grab it}
        outcomes:
          - {deeds: [call, hug, ask, sing], success: ['The egg turns toward your voice. "Mama?"'], failure: ["The egg runs over, and cuddles a rock."]}
          - {deeds: [build, trap], success: ['The egg trots right in. "Ooh, comfy."'], failure: ["The egg hops over. Granny Spikes falls in."]}
          - {deeds: [grabbing, run, jump], success: ["[whoosh] You pounce, just as it stops to scratch a knee."], failure: ["[splash] It runs between your legs. You catch a fish."]}
        success: It's in your arms, with its feet running.
        failure: The egg trips, and rolls into Granny's knitting bag.
        helps: The runaway egg scampers up, and trips the trouble.
    clues:
      - Tiny footprints go up to a tree, and bump.
      - Here's some shell. The egg has a tail now!
      - "[footsteps] Pitter patter, pitter patter, bonk. It's just ahead."
    endings:
      - {when: friend the runaway egg, text: '[crunch] Out pops a baby stegosaurus. She looks at you, and says her very first word. [squeaky] "{hero}!"'}
    ending: 'You get the egg home, just before its mother. She asks if it was good. Granny Spikes winks. [grand] "It hardly moved."'
    bumpy_ending: You flop down by the nest, worn out. The egg is safe! [pop] Then the other six eggs poke out their feet.
    recap: you chased a runaway egg with Granny Spikes the stegosaurus
    cliffhanger: From somewhere up ahead comes a very small sound. Crack.
  - title: Goodnight, Long Neck
    bedtime: true
    setting: forest
    pal: Dozy
    hook: 'The sun is setting. Dozy the brontosaurus is so long that his tail is asleep already. [sleepy] "Please walk the rest of me home."'
    goal: walk Dozy home to bed
    beats:
      - place: the warm lake
        who: Dozy
        is: [high, sleepy]
        voice: sleepy
        text: "[waves] First, Dozy's teeth need brushing. They're a very long way up. How do you reach them?"
        look: His head is up among the first stars. His toothbrush is a little pine tree.
        why: He has had four hundred salads today.
        tries: {kind: ask him to bend down, magic: float up slowly}
        outcomes:
          - {deeds: [ask, call], success: ['Down comes his head, like a slow balloon. "Ah."']}
          - {deeds: [fly], success: ["You drift up past his shoulders, and past a dozing cloud."]}
          - {deeds: [climb], success: ["His neck is warm, and goes up like a long, soft hill."]}
        success: Swish, swish, all clean. Dozy plods toward home.
        failure: He rinses in the lake, and plods home.
      - place: the mossy hollow
        what: Dozy's tail
        is: [cold]
        voice: sleepy
        text: Dozy's tail sticks out of his mossy bed. How do you tuck him in?
        look: The moss is deep and soft. The tip of his tail is getting chilly.
        why: He has grown since breakfast.
        callbacks:
          - {when: has a giant leaf, text: "Your giant leaf is just the right size."}
        tries: {clever: roll him up, kind: cover him with ferns}
        outcomes:
          - {deeds: [push, pull], success: ["Round and round he curls, like a cinnamon bun."]}
          - {deeds: [cover, use, give, soothe], thing: [covers, plant, soft], success: ["You tuck {the_thing} round the very tip. It gives one wag."]}
          - {deeds: [hug], success: ["His tail curls around you, warm and heavy."]}
        success: Dozy sighs. "Now all of me is cozy."
        failure: Some furry mice keep his tail warm.
    clues:
      - Dozy's yawn is slowly climbing up his neck.
      - Now Dozy's back legs are asleep.
      - One by one, the stars come out.
    ending: You lean against Dozy's warm side. It goes slowly up, and slowly down. All the dinosaurs are asleep. Good night.
    bumpy_ending: It was a long walk, and the moss is very soft. Dozy's eyes close. Your eyes close too. Good night.
    recap: you walked sleepy Dozy the brontosaurus toward his bed
scenes:
  - place: the fern forest
    like: [trees, green, leaves, woods]
    stage: 1
    calm: true
    who: the itchy triceratops
    is: [heavy]
    voice: gruff
    text: '[birds] A triceratops wriggles across the path. "I can''t reach my itch!" What do you do?'
    look: She has three horns, and not one of them bends the right way.
    why: A beetle is taking a walk, right down her back.
    tries: {kind: scratch her back, sneaky: crawl under her tummy}
    outcomes:
      - {deeds: [stroking, scratching, tickle, brushing], success: ['"Left a bit. Down a bit. Ooh!" Her back leg thumps.'], failure: ["The itch jumps off her, and onto you."]}
      - {deeds: [sneak], success: ["You crawl under, and your hair brushes just the right spot."], failure: ["You crawl under, and come out facing the way you came."]}
      - {deeds: [use, give, stroking, scratching], thing: [prickly, long], success: ['She rubs against {the_thing}. "Ooh! Where can I buy that?"'], failure: ["Now {the_thing} {thing:has/have} the itch too."]}
    success: You're past, and she gives a long, happy snort.
    failure: She shuffles off to rub on a tree.
    helps: The triceratops trots up, and lends you all three horns.
    prize: a giant leaf
    good_for: sneaky
  - place: the sticky swamp
    like: [mud, muddy, wet, bog]
    stage: 1
    what: the mud
    is: [stuck]
    text: "[splat] {pal} sinks into a swamp, up to the knees. What do you do?"
    look: It's like cold chocolate pudding. Every bubble makes a rude little noise.
    why: Dinosaurs are heavy, and swamps are greedy.
    tries: {bold: pull with all your might, clever: dig it away}
    outcomes:
      - {deeds: [pull, push, lift], success: ["You heave, and the swamp makes a very rude noise."], failure: ["[splat] You heave, slip, and sit down beside a frog."]}
      - {deeds: [dig], success: ["You dig, and uncover one enormous toe at a time."], failure: ["[splat] You dig. The swamp says, glup, and fills it in."]}
      - {thing: [long], success: ["{pal} bites on {the_thing}, and hangs on tight."], failure: ["The swamp sucks up {the_thing}, like spaghetti."]}
    success: Slurp! Out comes {pal}, in long mud socks.
    failure: "[bubbles] The swamp burps, and out shoots {pal}."
    sets: crossed the swamp
  - place: the warm pools
    like: [water, bath, pool, steam]
    stage: 1
    calm: true
    who: the singing duckbill
    voice: grand
    ask: song
    text: '[bubbles] A duckbill dinosaur is bathing across the path. "Sing with me! Honk, honk, scrub my conk!" Can you sing it?'
    look: She has a lily pad for a shower cap.
    why: Her song has four hundred verses, and she can't finish it alone.
    success: '"Beautiful, darling!" She lifts her tail like a gate.'
    prize: a dinosaur horn
    good_for: bold
  - place: the nursery
    like: [babies, baby, nests, little]
    stage: 1
    calm: true
    who: the baby dinosaurs
    voice: squeaky
    ask: noise
    text: '[squeak] Ten sleepy baby dinosaurs copy everything you do. "Mama!" What does a snore sound like?'
    look: When you scratch your head, ten babies scratch their heads, and fall over.
    why: They've just hatched, and you look about right.
    success: "[snore] Ten babies topple over, snoring. You tiptoe on."
  - place: the windy cliff
    like: [high, wind, sky, up]
    stage: 2
    who: the muddled pterodactyl
    is: [hungry]
    voice: quick
    text: '[whoosh] A pterodactyl pops you in her lunch box. "A wriggly sandwich!" What do you do?'
    gentle: A pterodactyl, without her glasses, asks if you're a cheese sandwich. What do you do?
    look: She squints at everything. Her glasses are on top of her head.
    why: Without her glasses, everything looks like a sandwich.
    tries: {kind: find her glasses, bold: shout at her to stop, sneaky: swap places with a cabbage}
    outcomes:
      - {deeds: [look], success: ['Her glasses are on her head! "Goodness, this sandwich has knees."'], failure: ["You find a pickle. She puts it on her nose."]}
      - {deeds: [shout, ask], success: ['"A talking sandwich? I can''t eat that. We''ve been introduced!"'], failure: ['"That''s the noisiest cheese I ever had."']}
      - {deeds: [swap, give, feed, use], thing: [food], success: ['She pecks {the_thing}. "Much better! Less kicking."'], failure: ['She puts {the_thing} on your head. "Topping!"']}
    success: You're out, and back beside {pal}.
    failure: '"Yuck, crusts!" She shakes you out, right beside {pal}.'
    helps: The pterodactyl swoops down, with her glasses on this time.
  - place: the boulder field
    like: [rocks, stones, rock, boulders]
    stage: 2
    calm: true
    who: the shy ankylosaurus
    voice: whisper
    ask: whisper
    text: A rock with a tail whispers. "I'm shy." How softly can you say hello?
    look: It's really an ankylosaurus. He has his eyes shut, so that you can't see him.
    why: He hides whenever he might have to say hello.
    success: '"Hello. I did it!" The rock, an ankylosaurus, shuffles aside.'
    prize: a lucky fossil
    good_for: magic
    sets: met the ankylosaurus
  - place: the bone cave
    like: [dark, bones, skeleton, cave]
    stage: 2
    who: the dinosaur skeleton
    voice: grand
    ask: name
    text: '[crash] {pal} bumps a dinosaur skeleton. "There goes my tail!" What could he use instead?'
    gentle: "{pal} bumps a big toy dinosaur, and its tail rolls away. What could it use instead?"
    look: He has two hundred bones, and a very wide smile.
    why: His tail has been loose for a million years.
    outcomes:
      - {thing: [object], success: ["You stick on {the_thing}, and he has a little wag."]}
      - {thing: [alive], success: ["{the_thing} {thing:holds/hold} on behind, and {thing:gets/get} wagged."]}
    success: '"How very modern!" He rattles along, leading you.'
  - place: the lily river
    like: [river, flowers, stream, fish]
    stage: 2
    when: crossed the swamp
    who: the tidy spinosaurus
    is: [guard, grumpy]
    voice: quick
    text: '[splash] A spinosaurus in an apron scowls. "I''ve just washed this river!" How do you get across?'
    look: She has a sail on her back, and she's using it to dry her towels.
    why: It took her all morning to polish the fish.
    tries: {kind: wash your feet, silly: cartwheel across}
    outcomes:
      - {deeds: [wash], success: ["[bubbles] You scrub, and find a frog between your toes."], failure: ["[splat] Now your feet are clean, and her apron isn't."]}
      - {deeds: [tumbling, jump, fly], success: ["[whoosh] Over you go, and not one toe touches the water."], failure: ["[splash] You nearly make it. The fish all need washing again."]}
    success: You're across. "And don't touch the waterfall!"
    failure: She hangs you on the far bank, scrubbed.
    helps: The tidy spinosaurus bustles in, and sweeps some trouble away.
  - place: the volcano
    like: [hot, fire, lava, mountain, smoke]
    stage: 3
    what: the lava
    is: [hot, gap]
    voice: gruff
    text: '[thunder] A volcano''s tummy aches. "Burp!" Lava slides across the path. How do you get over?'
    gentle: A volcano burps lava, as mild as custard, over the path. How do you get across?
    look: It's slow and orange. A few flat stones poke out of it.
    why: The volcano ate its rocks too fast.
    callbacks:
      - {when: friend the muddled pterodactyl, text: "The pterodactyl shows you where it's coolest."}
    tries: {quick: hop across, magic: freeze it solid, kind: rub its tummy}
    outcomes:
      - {deeds: [jump], success: ["[boing] Ooh, ah, ooh, ah! You've never hopped so fast."], failure: ["You hop onto a stone. It's a tortoise, going the other way."]}
      - {deeds: [freezing, pour, blow], success: ["Hiss! The lava goes hard, like toffee."], failure: ["Hiss! The steam gives you very curly hair."]}
      - {deeds: [hug, help, soothe], success: ['The volcano sighs a smoke ring. "Ooh, that''s better."'], failure: ['"Uh oh. Here comes another."']}
    success: You're over, as warm as toast. "Pardon me!"
    failure: The next burp blows you clean over. "Pardon me!"
  - place: the wide plain
    like: [grass, flat, field, open]
    stage: 3
    who: the dinosaurs
    is: [moving, hungry]
    voice: quick
    text: '[footsteps] Fifty dinosaurs are running straight at you, in bibs. "We''re late for lunch!" What do you do?'
    gentle: Fifty dinosaurs are plodding to lunch, in a line with no gaps. How do you get through?
    look: They're all holding spoons. Not one is looking where it's going.
    why: It's leaves today. It's leaves every day, but they're always excited.
    callbacks:
      - {when: friend the itchy triceratops, text: "The triceratops tries to slow them down."}
    tries: {bold: shout stop, quick: ride on one, clever: trick them into turning}
    outcomes:
      - {deeds: [shout], success: ["[crash] The front one stops. Forty nine others don't."], failure: ['"What? More lunch? Faster, everybody!"']}
      - {deeds: [ride, jump, climb], success: ["You bounce from back to back, like a flea."], failure: ["You land on one backward, holding the tail."]}
      - {deeds: [trick, feed], success: ['Fifty heads swing round. "Lunch? Over there?"'], failure: ["Now they think that you're the waiter."]}
    success: They're gone. The last one is tiny. [squeaky] "Excuse me!"
    failure: They sweep you along, and add a bib.
    helps: Fifty dinosaurs thunder by, and flatten some of the trouble.
  - place: the coconut grove
    like: [coconuts, palms, nuts]
    stage: 3
    who: the bonking twins
    is: [hungry]
    voice: squeaky
    text: '[knock] Twin dinosaurs are butting the trees. "Bonk! Bonk!" It''s raining coconuts. How do you get through?'
    gentle: Two little dinosaur twins are rolling coconuts all over the path. How do you get {pal} through?
    look: They have hard, round heads, and their eyes go different ways.
    why: They want a drink of coconut milk, but they can't open one.
    tries: {kind: open a coconut for them, quick: dodge between the bonks}
    outcomes:
      - {deeds: [open, break], success: ['[crunch] Crack! The twins stare. "There''s an inside?"'], failure: ["[splash] Crack! All the milk goes up your sleeve."]}
      - {deeds: [run, jump], success: ["[whoosh] Zig, zag, zig! Every coconut misses."], failure: ["One lands on your toe. You hop, and the twins copy you."]}
      - {thing: [umbrella, helmet, shield], success: ["[drum] The coconuts play a tune on {the_thing}."], failure: ["The twins think that {the_thing} {thing:needs/need} a bonk too."]}
    success: You're through! The twins wave, and bump heads.
    failure: They run out of coconuts, and you stroll through.
    helps: The bonking twins charge in to help. Bonk! Bonk!
    prize: a coconut helmet
    good_for: bold
