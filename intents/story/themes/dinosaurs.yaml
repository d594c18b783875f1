about: [dinosaur, dino, t rex, rex, tyrannosaurus, triceratops, stegosaurus, diplodocus, brontosaurus, brachiosaurus,
  raptor, velociraptor, pterodactyl, ankylosaurus, spinosaurus, fossil, volcano, lizard, mammoth, caveman]
plots:
  - title: The Baby on the Roof
    setting: forest
    pal: Noodle
    hook: Something very heavy is sitting on your roof. A long, long neck comes down the chimney. It's Noodle, a baby diplodocus, and she has lost her mom!
    goal: take Noodle home to her mom
    beats:
      - place: the roof
        sort: danger
        text: Oh no. Noodle has soot up her nose. Ah, ah, ah! How do you stop a dinosaur sneeze?
        gentle: Noodle has a tickly nose, and a little sneeze is on its way. How do you help?
        look: She's as big as a bus. The sneeze is halfway up her neck.
        tries: {silly: do a wobbly dance, kind: rub her nose, quick: run for a big blanket}
        success: Choo, says Noodle, very quietly. She climbs down, and off you go.
        failure: Achoo! The chimney flies over the hill. Well, that's as good a way to go as any.
      - place: the treetop valley
        foe: the bossy allosaurus
        text: There's Noodle's mom, across the bridge! But a bossy allosaurus stamps his foot. My bridge! No babies! How do you get Noodle across?
        gentle: Noodle's mom is waving from across the bridge. A sulky allosaurus is sitting on it. How do you get Noodle across?
        look: He has orange stripes. He built the bridge himself, and nobody ever said thank you.
        callbacks:
          - {when: has a dinosaur horn, text: "Your dinosaur horn gives a toot, and makes him jump."}
          - {when: friend the itchy triceratops, text: "The triceratops trots up, and stands right beside you."}
        tries: {kind: say what a lovely bridge it is, sneaky: dress Noodle up as a tree, bold: roar right back}
        success: The allosaurus opens his mouth, and can't think of one bossy thing. Noodle gallops across, between his legs!
        failure: He bumps you into the mud. So Noodle's mom stretches out her neck, and lifts her baby right over him.
        helps: The bossy allosaurus marches up, and tells the trouble to behave itself.
    clues:
      - Here's a footprint as big as a pond. Mama, squeaks Noodle.
      - Somebody tall has nibbled the tops off these trees. You're getting closer!
      - Far away, a deep voice is calling. Help Noodle call back. Mama!
    endings:
      - {when: friend the bossy allosaurus, text: "Noodle and her mom hug until their necks are in a knot. The allosaurus helps to untie them, and puts up a new sign. Babies welcome."}
    ending: Noodle's mom cries one happy tear, and it fills a whole bathtub. Then she lets you slide down her neck, all the way home. Whee!
    bumpy_ending: You're muddy all over, but Noodle is home. Her mom thinks that you're a baby dinosaur too, and gives you a bath with her tongue.
    recap: you set off to take Noodle the baby diplodocus home
    cliffhanger: The ground begins to shake, and Noodle hides behind you. She doesn't fit.
    promise: {text: visit Noodle when she's bigger, kept: "You kept your promise to visit Noodle. She's so tall now that she wears a cloud as a hat."}
  - title: The Missing Roar
    setting: forest
    pal: Rumble
    hook: Rumble the tyrannosaurus opens his enormous mouth, and says, meep. His roar is missing! He left it by his bed, and somebody took it.
    goal: find Rumble's roar
    beats:
      - place: Rumble's bedroom
        sort: puzzle
        text: The thief dropped something under Rumble's stone bed. His arms are much too short to reach. How do you get it out?
        look: The bed weighs as much as ten cows. Rumble is waving his tiny arms at it.
        tries: {bold: lift up the whole bed, clever: poke it out with a stick}
        success: Got it! It's a tiny blue feather. More of them lead out of the door.
        failure: You get stuck, and Rumble pulls you out by the socks. There's a clue in your hair. A blue feather!
      - place: the echo rock
        foe: the tiny blue raptor
        text: Roar! The trees bend over. It's a tiny blue raptor, and she has Rumble's roar in her mouth! How do you get it back?
        gentle: A tiny blue raptor is playing with Rumble's roar. It keeps knocking her over. How do you get it back?
        look: She's the size of a chicken. Nobody ever listened to her until today.
        callbacks:
          - {when: has a dinosaur horn, text: "She stares at your dinosaur horn. That looks nice and loud too."}
          - {when: friend the muddled pterodactyl, text: "The pterodactyl circles above you, ready to catch."}
        tries: {kind: listen to what she wants to say, silly: tickle her tummy, quick: catch it when she roars}
        success: Out bounces the roar, and Rumble gulps it like a meatball.
        failure: She roars you into a bush. But she roars so hard that it flies out, straight into Rumble.
        helps: The tiny blue raptor darts in, and squeaks as fiercely as she can.
    clues:
      - Another blue feather! Meep, says Rumble, fiercely.
      - All the leaves have been blown off this tree. The roar came this way.
      - Something booms in the distance. Then a small voice says, ooh, that was a good one.
    endings:
      - {when: friend the tiny blue raptor, text: "Rumble says that the raptor can borrow his roar on Tuesdays. Then everybody tries it together. Ready? One, two, three, roar!"}
    ending: Rumble takes a deep breath. Help him out! One, two, three, roar! Every coconut in the valley falls down, so you have a picnic.
    bumpy_ending: Rumble has his roar again, but there's a feather stuck in it. Roar, tweet, he says. Everybody agrees that it's even better.
    recap: you went hunting for Rumble the tyrannosaurus's missing roar
    cliffhanger: A huge roar comes from behind a very, very small bush.
  - title: The Egg with Legs
    setting: forest
    pal: Granny Spikes
    hook: Granny Spikes the stegosaurus was only minding the egg for five minutes. Then two feet poked out of the bottom, and it ran away.
    goal: catch the runaway egg
    beats:
      - place: the big nest
        sort: obstacle
        text: Granny Spikes jumps up to chase it, and gets tangled in her knitting. How do you get her loose?
        look: There's pink wool around every spike. She looks like a giant pompom.
        tries: {clever: find the end of the wool, quick: run around her backward}
        success: She's free! Come along, dear, she says. Eggs don't catch themselves.
        failure: Now you're tangled too. You set off together, in one big woolly hop.
      - place: the top of the waterfall
        foe: the runaway egg
        text: There's the runaway egg, dancing beside a waterfall! It can't see where it's going. How do you catch it?
        gentle: There's the runaway egg, trotting in circles in the long grass. How do you catch it?
        look: It has green spots and knobbly knees. It thinks that this is a game.
        callbacks:
          - {when: has a giant leaf, text: "Your giant leaf would make a lovely soft landing."}
          - {when: friend the shy ankylosaurus, text: "The ankylosaurus lies down along the edge, like a wall."}
        tries: {kind: call it for a cuddle, clever: build a nest in its way, quick: dive and grab it}
        success: The egg skids into your arms, with its feet still running.
        failure: You miss, and land in the river. Splash! The egg comes over to see what the noise was, and Granny grabs it.
        helps: The baby from the runaway egg scampers up, still wearing a bit of shell.
    clues:
      - Tiny footprints go up to a tree, bump, and around it. That's our egg, says Granny.
      - Here's a bit of spotty shell. Now the egg has a tail, too!
      - Listen! Pitter patter, pitter patter, bonk. It's just ahead.
    endings:
      - {when: friend the runaway egg, text: "Crack! Out pops a baby stegosaurus. She looks at you, and says her very first word. It's {hero}!"}
    ending: You get the egg home just as its mother comes back. She asks if it was good. It hardly moved, says Granny Spikes, and winks.
    bumpy_ending: You flop down by the nest, worn out. The egg is safe! Then the other six eggs poke out their feet.
    recap: you chased a runaway egg with Granny Spikes the stegosaurus
    cliffhanger: From somewhere up ahead comes a very small sound. Crack.
  - title: Goodnight, Long Neck
    bedtime: true
    setting: forest
    pal: Dozy
    hook: The sun is going down over the dinosaur valley. Dozy the brontosaurus is so long that his tail is asleep already. The rest of him needs your help.
    goal: walk Dozy home to bed
    beats:
      - place: the warm lake
        sort: puzzle
        text: First, Dozy has to brush his teeth. They're a very long way up. How do you reach them?
        look: His head is up among the first stars. His toothbrush is a little pine tree.
        tries: {kind: ask him to bend down, magic: float up like a bubble}
        success: Swish, swish, all clean. Dozy starts to plod toward home.
        failure: You brush his nose by mistake. That's nice too, says Dozy, and plods toward home.
      - place: the mossy hollow
        sort: puzzle
        text: Here is Dozy's mossy bed. But when his head is in, his tail sticks out. How do you tuck him in?
        look: The moss is deep and soft. The tip of his tail is getting chilly.
        callbacks:
          - {when: has a giant leaf, text: "Your giant leaf is just the size for a tail."}
        tries: {clever: curl him up like a snail, kind: cover him with ferns}
        success: Dozy wriggles once, and sighs. He's all tucked in.
        failure: His tail pops out again. A family of furry mice lie down on it, and keep it warm.
    clues:
      - Dozy yawns. The yawn takes a long time to get up his neck. You can yawn too.
      - Now Dozy's back legs are asleep. He walks more and more slowly.
      - One by one, the stars come out. The valley grows quiet.
    ending: You lean against Dozy's warm side. It goes slowly up, and slowly down. All the dinosaurs are asleep, and now you can sleep too. Goodnight.
    bumpy_ending: It was a long walk, and the moss is very soft. Dozy's eyes close. Your eyes close too. Sleep well.
    recap: you walked sleepy Dozy the brontosaurus toward his bed
scenes:
  - place: the fern forest
    like: [trees, green, leaves, woods]
    stage: 1
    calm: true
    who: the itchy triceratops
    text: A triceratops is blocking the path through the ferns. She has an itch, and she can't reach it. What do you do?
    look: She has three horns, and not one of them bends the right way.
    tries: {kind: scratch her back, clever: show her a scratchy tree, sneaky: crawl under her tummy}
    success: The itch is gone! She moves over, with a happy snort.
    failure: The itch jumps onto you instead. You go on your way, wriggling.
    helps: The triceratops trots up, and lends you all three of her horns.
    prize: a giant leaf
    good_for: sneaky
  - place: the sticky swamp
    like: [mud, muddy, wet, bog]
    stage: 1
    sort: obstacle
    text: Squelch! {pal} steps in the swamp, and sinks up to the knees. The mud won't let go. What's your plan?
    look: It's like cold chocolate pudding. Every bubble makes a rude little noise.
    tries: {bold: pull with all your might, clever: make a path of logs}
    success: Slurp! Out comes {pal}, in long socks made of mud.
    failure: Out comes {pal}, and in you go. You crawl ashore, with a frog on your head.
    sets: crossed the swamp
  - place: the warm pools
    like: [water, bath, pool, steam]
    stage: 1
    calm: true
    who: the singing duckbill
    text: A duckbill dinosaur is singing in her bath, right across the path. Her song has four hundred verses. How do you get by?
    look: She has a lily pad for a shower cap. Every verse goes, honk, honk, honk.
    tries: {kind: sing along with her, sneaky: swim under the bubbles}
    success: She lifts her tail like a gate, without missing a honk.
    failure: You have to hear all four hundred verses. Sing the last one! Honk, honk.
    helps: The duckbill waddles up, and honks a song to cheer you on.
    prize: a dinosaur horn
    good_for: bold
  - place: the nursery
    like: [babies, baby, nests, little]
    stage: 1
    calm: true
    sort: puzzle
    text: Ten baby dinosaurs decide that you're their mom. They follow you, and copy everything. How do you get them back to their nest?
    look: When you scratch your head, ten babies scratch their heads, and fall over.
    tries: {clever: pretend to go to sleep, kind: carry them home one by one}
    success: Ten babies toddle home in a row, all walking just like you.
    failure: Their real mom comes, and puts you in the nest too. You have to eat a fern before you can go.
  - place: the windy cliff
    like: [high, wind, sky, up]
    stage: 2
    who: the muddled pterodactyl
    text: Swoop! A pterodactyl picks you up, and drops you in her lunch box. She thinks you're a sandwich! What now?
    gentle: A pterodactyl has lost her glasses. She thinks you're a sandwich, and asks if you're cheese. What now?
    look: She squints at everything. Her glasses are on top of her head.
    tries: {kind: find her glasses, bold: shout that you're not a sandwich, sneaky: swap places with a cabbage}
    success: She sees her mistake, turns pink, and puts you back beside {pal}.
    failure: She shakes you out over a bush. You land on your bottom, covered in crumbs.
    helps: The pterodactyl swoops down to help. She has her glasses on this time.
  - place: the boulder field
    like: [rocks, stones, rock, boulders]
    stage: 2
    calm: true
    who: the shy ankylosaurus
    text: A bumpy rock is stuck in the only gap. I'm only a rock, it whispers. It has a tail. What do you try?
    look: It's really an ankylosaurus. He hides whenever he might have to say hello.
    tries: {kind: say hello very softly, silly: pretend to be a rock too}
    success: The rock grows four legs, and shuffles politely out of the way.
    failure: You have to climb over. Oof, whispers the rock. Have a nice day.
    helps: The shy ankylosaurus comes to help, and even says hello.
    prize: a lucky fossil
    good_for: magic
  - place: the bone cave
    like: [dark, bones, skeleton, cave]
    stage: 2
    sort: puzzle
    text: Clatter! {pal} bumps into a dinosaur skeleton. Excuse me, says the skull. I was using those. How do you put him back together?
    gentle: Crash! {pal} knocks over a big toy dinosaur made of sticks. How do you put it back together?
    look: There are two hundred pieces, and they all look like the tail.
    tries: {clever: start with the feet, magic: make the pieces dance into place}
    success: He's as good as new, and only a little bit shorter.
    failure: It takes ages, and he comes out shaped like a chicken. You leave quickly.
  - place: the lily river
    like: [river, flowers, stream, fish]
    stage: 2
    when: crossed the swamp
    who: the tidy spinosaurus
    text: Stop, cries a spinosaurus in an apron. You've got swamp on your feet, and I just washed this river! How do you get across?
    look: She has a sail on her back, and she's using it to dry her towels.
    tries: {kind: help her to clean up, silly: walk on your hands}
    success: She checks between your toes, and finds one frog. The frog has to stay, but you may cross.
    failure: She scrubs you, and hangs you out to dry. You leave with a clothespin on your collar.
    helps: The tidy spinosaurus bustles in, and sweeps some of the trouble away.
  - place: the volcano
    like: [hot, fire, lava, mountain, smoke]
    stage: 3
    sort: danger
    text: The volcano has a tummy ache. Gurgle, gurgle, burp! Hot lava slides across the path. How do you get over it?
    gentle: The volcano gives a tiny burp, and warm orange custard dribbles over the path. How do you get across?
    look: It's slow and orange. A few flat stones poke out of it.
    callbacks:
      - {when: friend the muddled pterodactyl, text: "The pterodactyl calls down to tell you where it's coolest."}
    tries: {quick: hop from stone to stone, magic: freeze it solid, kind: rub the volcano's tummy}
    success: You're over, as warm as toast! Pardon me, says the volcano.
    failure: The next burp blows you clean over. You land in a fern, with very curly hair.
  - place: the wide plain
    like: [grass, flat, field, open]
    stage: 3
    sort: danger
    text: Stamp your feet! That's the sound of fifty dinosaurs, late for lunch. They're running straight at you! What do you do?
    gentle: Fifty dinosaurs are plodding to lunch, in a line with no gaps. How do you get through?
    look: They're all wearing bibs. Not one is looking where it's going.
    callbacks:
      - {when: friend the itchy triceratops, text: "The triceratops is at the front, and she tries to slow them down."}
    tries: {bold: shout stop, quick: jump on and ride one, clever: say that lunch is the other way}
    success: They thunder by on both sides. The last one is tiny, and says, excuse me.
    failure: You get swept along to lunch. It's leaves. You have to walk all the way back.
  - place: the coconut grove
    like: [coconuts, palms, nuts]
    stage: 3
    who: the bonking twins
    text: Twin dinosaurs with hard heads are bumping every tree. Bonk! Bonk! It's raining coconuts. How do you get {pal} through?
    gentle: Two little dinosaur twins are rolling coconuts all over the path. How do you get {pal} through?
    look: They're twins. They want a drink of coconut milk, but they can't open one.
    tries: {kind: open a coconut for them, quick: dodge between the bonks}
    success: The last coconut cracks open, and the twins sit down for a drink.
    failure: A coconut lands on your toe. You hop through, and the twins copy you.
    helps: The bonking twins charge in to help. Bonk! Bonk!
    prize: a coconut helmet
    good_for: bold
