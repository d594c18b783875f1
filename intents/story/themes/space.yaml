about: [space, rocket, astronaut, alien, planet, star, spaceship, moon, mars, martian, comet, galaxy, robot, flying saucer,
  outer space, saturn]
plots:
  - title: Late for Space School
    setting: space
    pal: Blip
    hook: '[beep] A flying saucer lands in your sandbox. Out climbs Blip, with three eyes. [squeaky] "It''s my first day at space school, and I''m late!"'
    goal: get Blip to space school
    beats:
      - place: the sandbox
        what: the saucer
        is: [broken]
        voice: squeaky
        text: Blip's saucer is out of fuel. "It runs on anything silly!" How do you fill it up?
        look: There's a funnel on the side. The needle says, much too sensible.
        why: Blip was so worried that she forgot to giggle.
        tries: {silly: blow a raspberry, bold: roar into the funnel, clever: pour in some custard}
        outcomes:
          - {deeds: [toot], success: ["[toot] The needle shoots past full, and all the way to rude."], failure: ["[toot] The saucer says, pardon you."]}
          - {deeds: [shout, sing, joke, dance], success: ["Your {doing} makes the saucer giggle until its lights flash."], failure: ["The saucer claps politely. It wasn't silly enough."]}
          - {deeds: [pour, use, feed, give], thing: [object], success: ["[bubbles] Glug, glug. The saucer has never tasted {thing} before!"], failure: ["[pop] The saucer chews {the_thing}, and spits {thing:it/them} over the fence."]}
        success: "[engine] The engine goes, wibble wibble, and you blast off!"
        failure: "[splat] Then Blip sits on her yogurt. Blast off!"
      - place: space school
        foe: the gate robot
        is: [guard, grumpy]
        voice: robot
        text: '[bell] A robot is shutting the school gate. "Late. Late. Late." How do you get Blip in?'
        look: It has a clock for a face, and a big button on its tummy.
        why: Its clock is five minutes fast. It has been early for everything, all its life.
        callbacks:
          - {when: has a space wrench, text: "Your space wrench would fit the knob on its clock."}
          - {when: friend the comet puppy, text: "The comet puppy runs rings around its feet."}
        tries: {clever: fix its clock, quick: zoom through the gap, kind: explain that it's her first day}
        outcomes:
          - {deeds: [fix, pressing], success: ['[beep] Its clock whizzes backward. "Early. Early. Have a sticker."'], failure: ['[beep] Its clock whizzes forward. "Bedtime. Bedtime. Bedtime."']}
          - {deeds: [run, fly, jump], success: ["[whoosh] You go so fast that you get there a minute ago."], failure: ['[boing] You bounce off its tummy. "No running in space."']}
          - {deeds: [ask, befriend], success: ['A drop of oil rolls down its face. "I was new once."'], failure: ['It prints out a form. "Fill in all nine hundred pages."']}
          - {deeds: [fight, break], success: ["[crash] Clang! A cuckoo pops out of its forehead."], failure: ['Clang! It doesn''t even wobble. "Come in. I mean, do not."']}
        success: "[creak] The gate swings open, and Blip skips in."
        failure: Blip trips, and floats in through the window.
        helps: The gate robot rolls up to help, exactly on time.
    clues:
      - Blip holds your hand. [squeaky] "What if nobody likes me?"
      - A school mitten floats past. It has nine fingers.
      - "[bell] That's the school bell, just past the next star!"
    endings:
      - {when: friend the gate robot, text: "Blip makes six friends before her coat is off. The robot gives you a gold star. It's a real one, so wear oven gloves."}
    ending: It's show and tell, and Blip shows you. The class gasps. [squeaky] "Only two eyes!" You're the best thing anyone has ever brought.
    bumpy_ending: Blip arrives upside down, with yogurt in her ears. On this planet, that's very good manners. She's made class captain.
    recap: you flew Blip the alien toward her first day at school
    cliffhanger: A red light blinks on the saucer. Blip has never seen that one before.
  - title: Saturn's Lost Ring
    setting: space
    pal: Sprocket
    hook: '[bell] Saturn is on the phone. [grand] "I was doing the hula, and my best ring flew off!" Sprocket the robot has your rocket ready.'
    goal: bring back Saturn's ring
    beats:
      - place: the launch pad
        what: the big knot
        is: [stuck]
        voice: robot
        text: '[engine] Clunk. Sprocket tied the rocket to a tree. "My best knot." How do you get loose?'
        look: It's as big as a pumpkin, with a bow on top.
        why: Sprocket didn't want the rocket to wander off.
        tries: {bold: blast off anyway, clever: untie it, quick: cut it}
        outcomes:
          - {deeds: [fly, blow], success: ["[engine] The rocket strains, and the tree bends like a banana."], failure: ["[boing] Up you go, and down you twang, like a yoyo."]}
          - {deeds: [open, pull], success: ["Over, under, and through. There was a sandwich in the middle!"], failure: ["Over, under, and through. Now Sprocket is tied up too."]}
          - {deeds: [cut, biting], success: ['Snip! Sprocket sighs. "That took me all of Tuesday."'], failure: ["Snip! That was the washing line. Down come the underpants."]}
        success: "[whoosh] The rocket is free! Up you roar."
        failure: "[whoosh] The tree comes too, with one astonished squirrel."
      - place: the edge of the galaxy
        foe: the space hippo
        is: [holding, stuck, heavy]
        voice: grand
        text: The ring is around a twirling space hippo. "My tutu!" How do you get it off?
        look: She's as big as a moon, and she's on tiptoe.
        why: She has never had anything that fit before.
        callbacks:
          - {when: has a jar of stardust, text: "Your stardust would make a very sparkly dress."}
          - {when: friend the hungry black hole, text: "The black hole offers to give a little tug."}
        tries: {kind: make her a new tutu, clever: spread some butter on her, silly: dance until she's dizzy}
        outcomes:
          - {deeds: [build, give, swap], thing: [clothing], success: ['She holds up {the_thing}. "Oh, that''s much more me!"'], failure: ["She wears {the_thing} on one ear."]}
          - {deeds: [use, pour, stroking], thing: [slippery, butter, soap], success: ["[squeak] {the_thing} {thing:makes/make} her the slipperiest hippo in space."], failure: ["She licks off {the_thing}. Now the ring is even tighter."]}
          - {deeds: [dance], success: ["She copies your {doing}, faster and faster, until she's a blur."], failure: ["[boing] She joins in, and bumps you halfway to Mars."]}
          - {deeds: [pull], success: ["You heave, and she breathes in, and in, and in."], failure: ["You hang on, and she twirls you like a ribbon."]}
        success: "[pop] The ring spins off, and into your hands."
        failure: "[pop] She bows, and the ring pings off."
        helps: The space hippo twirls in, and gives the trouble a bump.
    clues:
      - Sprocket beeps. [robot] "Something big and round rolled this way."
      - A ballet shoe floats by, as big as a boat.
      - "[footsteps] You hear music, and very heavy tiptoeing."
    endings:
      - {when: friend the space hippo, text: "Saturn has so many rings that she lends the hippo a spare. They dance together, and you wiggle too. Hula, hula!"}
    ending: "[whoosh] You toss the ring over Saturn in one throw. She's so happy that she lets you skate around it, three whole times."
    bumpy_ending: The ring has stretched a bit, so Saturn holds it up with suspenders. If you look through a telescope, don't laugh.
    recap: you and Sprocket the robot went after Saturn's ring
    cliffhanger: A huge round shadow slides over the rocket. It's humming.
  - title: Pizza for Pluto
    setting: space
    pal: Zorp
    hook: '[bell] Nobody ever delivers to faraway Pluto. But Zorp the space chef waves all six arms. [quick] "Pluto wants a pizza! You fly it there, hot!"'
    goal: deliver a hot pizza to Pluto
    beats:
      - place: the space kitchen
        what: the pizza
        is: [moving, high]
        voice: quick
        text: The pizza floats out of Zorp's oven, olives first. How do you box it?
        look: The cheese is heading for the ceiling. An olive is going around your head.
        why: There's no down in space.
        tries: {quick: swim after it, clever: catch it in a net}
        outcomes:
          - {deeds: [swim, fly, jump, run], success: ["[whoosh] You paddle through the air, and round it up like a sheep."], failure: ["[splat] You catch up with it, face first."]}
          - {deeds: [trap, grabbing], success: ["Got it! The olives follow, like ducklings."], failure: ["You get one string of cheese. It goes on for a mile."]}
          - {deeds: [eat], success: ["[crunch] One nibble, and it rushes off to hide in the box."], failure: ["You chomp, and get nothing but olives. Yuck!"]}
        success: The lid snaps shut. "To the rocket!"
        failure: Zorp peels it off himself. "Nobody will know."
      - place: Pluto's front door
        foe: the ice dog
        is: [guard, cold, fierce]
        text: "[growl] An ice dog guards Pluto's door. He'll freeze the pizza! How do you get past?"
        gentle: Here's Pluto! A bouncy ice puppy wants to lick the pizza cold. How do you get past?
        look: His tail is an icicle, and it's trying not to wag.
        why: He has never had a visitor, so he doesn't know what to do.
        callbacks:
          - {when: friend the comet puppy, text: "The comet puppy bounds up, and asks him to play."}
          - {when: has a lump of moon cheese, text: "He sniffs your moon cheese, and dribbles an icicle."}
        tries: {kind: pat him, clever: throw him a bone, bold: tell him to sit}
        outcomes:
          - {deeds: [hug, tickle], success: ["[drip] He wags so hard that it snows."], failure: ["He licks you, and your hair freezes straight up."]}
          - {deeds: [throw, give, feed, use], thing: [food, ball, stick], success: ["He skids after {the_thing}, with all four legs going."], failure: ["He sniffs {the_thing}. Clink! Frozen solid."]}
          - {deeds: [ask, shout], success: ["He sits down at once, like a very good iceberg."], failure: ["He barks back. It lands on your toe, frozen."]}
          - {deeds: [melting], success: ["[drip] He drips and drips, until he's a puppy."], failure: ["[drip] Only his nose melts. Now it's running."]}
        success: "[bell] He slides away on his bottom. Ding dong!"
        failure: "[bell] His tail freezes to the doorbell. Pluto comes!"
        helps: The ice dog skids up, wagging his icicle.
    clues:
      - Zorp sits on the pizza box. [quick] "Still hot! Ow!"
      - A sign says, last bathroom for a billion miles.
      - Far ahead, Pluto has left the porch light on.
    endings:
      - {when: friend the ice dog, text: "Pluto shares the pizza, and the ice dog gets the crusts. It's Pluto's first ever party, and you're the guest of honor."}
    ending: Pluto peeks out. [whisper] "Somebody came!" The little planet takes one hot bite, and glows. Your tip is a snowball that never melts.
    bumpy_ending: The pizza is squashed, and frozen solid. Pluto licks it like a lollipop. [squeaky] "Perfect! Same again tomorrow, please."
    recap: you and Zorp flew a hot pizza toward Pluto
    cliffhanger: Something is following the rocket, and it's sniffing.
  - title: Tucking In the Planets
    bedtime: true
    setting: space
    pal: Nova
    hook: Every evening, Nova tucks in the planets, in her slow silver rocket. [whisper] "Come along. I've saved you a seat."
    goal: say goodnight to all the planets
    beats:
      - place: the red planet
        who: little Mars
        is: [sleepy]
        voice: sleepy
        text: Little Mars is red from playing. "One more spin!" How do you settle him down?
        look: He's dusty and warm, and much more tired than he thinks.
        why: He's afraid that the big planets stay up later.
        tries: {kind: tell him a story, magic: sprinkle sleepy dust}
        outcomes:
          - {deeds: [soothe, sing, whisper], success: ["He turns slower and slower, so as not to miss any."]}
          - {thing: [sleepy dust, magical], success: ["[sparkle] {the_thing} {thing:makes/make} all his little volcanoes yawn."]}
          - {deeds: [hug], success: ["Your arms don't go all the way around, but he likes it."]}
        success: Mars gives a dusty yawn, and shuts his eyes.
        failure: He spins, and nods off halfway around.
        helps: Little Mars rolls by, and shines his warm red light.
      - place: the blue planet
        what: the Earth
        is: [sleepy, cold]
        text: "[wind] Last is Earth, who has kicked off its clouds. How do you tuck it in?"
        look: Tiny lights are going out, one window at a time.
        why: It always wriggles, just before it drops off.
        callbacks:
          - {when: has a jar of stardust, text: "Your jar of stardust glows like a night light."}
        tries: {kind: pull up the clouds, sneaky: whisper good night}
        outcomes:
          - {deeds: [pull, cover, soothe], success: ["You tuck it in, right up to the North Pole."]}
          - {deeds: [whisper, sing, hug], success: ["All the seas sigh, and all the whales turn over."]}
          - {thing: [blanket, quilt, duvet, teddy], success: ["The whole world snuggles up with {the_thing}."]}
        success: The clouds settle, and the whole world is warm.
        failure: One mountain sticks out, like a cool toe.
    clues:
      - Nova waves. [whisper] "Good night, Jupiter." Jupiter rumbles softly.
      - Saturn has hung her rings on the bedpost.
      - Your arms float up. You weigh nothing at all.
    ending: The rocket sinks down like a feather, and stops beside your bed. There's only you left to tuck in. Good night.
    bumpy_ending: At last, all the planets are dreaming. Nova dims the rocket lights, and you float down into your blankets. Good night.
    recap: you flew with Nova to say goodnight to the planets
scenes:
  - place: the cheese moon
    like: [moon, cheese, yellow, holes]
    stage: 1
    calm: true
    who: the moon mouse
    is: [grumpy, hungry]
    voice: squeaky
    text: '[squeak] You''re stuck in a cheese moon. A mouse knocks. "My dinner!" What do you do?'
    look: She has a tiny helmet, and a very small fork.
    why: She has been eating this moon for years, and you're on the best bit.
    tries: {kind: give her a cracker, bold: push it off, silly: nibble your way out}
    outcomes:
      - {deeds: [give, feed, use], thing: [food], success: ['She hugs {the_thing}. "At last! Something that isn''t cheese!"'], failure: ["She tries {the_thing}, but she forgot about her helmet. Bonk."]}
      - {deeds: [push, pull, lift, fly], success: ["Up comes the ship, on a long, long string of cheese."], failure: ["[splat] You sink in up to your knees. It's the runny kind."]}
      - {deeds: [eat], success: ["[crunch] You and the mouse munch, until you meet in the middle."], failure: ["You take a bite. It's the kind that smells of feet."]}
      - {deeds: [ask], success: ['Her whiskers soften. "What nice manners, for a giant."'], failure: ["She can't hear you. Her ears are full of cheese."]}
    success: '[pop] Your ship comes free. "Take some for the trip!"'
    failure: She nibbles around your ship, and it's free.
    helps: The moon mouse floats in, and nibbles at the problem.
    prize: a lump of moon cheese
    good_for: kind
  - place: the bouncy planet
    like: [bouncy, bounce, jelly, pink]
    stage: 1
    ask: count
    text: "[boing] A trampoline planet! Five bounces will get {pal} to the ship. Can you count them?"
    look: Even the cows are bouncing. They give milkshakes.
    success: "[boing] In through the hatch! {pal} is still bouncing."
  - place: the Milky Way
    like: [milk, milky, white, stars]
    stage: 1
    calm: true
    who: the comet puppy
    is: [bored, guard]
    text: "[whoosh] A comet puppy won't let your ship by until you play. What do you do?"
    look: He's wagging a tail that's a thousand miles long.
    why: He only gets a walk once every seventy years.
    tries: {kind: rub his sparkly tummy, clever: throw a ball}
    outcomes:
      - {deeds: [hug, tickle], success: ["[sparkle] He rolls over, and wags sparks all over the galaxy."], failure: ["He shakes himself, and covers you in milk."]}
      - {deeds: [throw, playing], success: ["[whoosh] He races off, and proudly brings you back a moon."], failure: ["He fetches {pal} instead."]}
      - {deeds: [feed, give], thing: [food], success: ["He catches {the_thing} in midair. Everything is midair here."], failure: ["He buries {the_thing} in a cloud, for later."]}
    success: He licks your window clean, and lets you go.
    failure: He chases his tail out of your way.
    helps: The comet puppy streaks in, wagging sparks everywhere.
    prize: a jar of stardust
    good_for: magic
  - place: the backward planet
    like: [backward, opposite, upside, strange]
    stage: 2
    calm: true
    who: the backward mayor
    voice: grand
    ask: chant
    text: '[beep] This planet is backward. The mayor bows. "Horrible to meet you!" Can you say it too?'
    look: He's having dessert, and then he'll have his soup.
    success: '"How rude! Well done." You go where he isn''t pointing.'
  - place: the space garage
    like: [garage, junk, robots, metal, shop]
    stage: 2
    calm: true
    who: the rusty robot
    voice: robot
    ask: noise
    text: '[creak] A rusty garage robot is stuck, waving. "How do robots go?" What''s your robot noise?'
    look: He started that wave a hundred years ago. A spider lives in his elbow.
    success: '[beep] "Now I remember!" He fills your tank.'
    prize: a space wrench
    good_for: clever
  - place: the slime planet
    like: [slime, green, goo, sticky]
    stage: 2
    what: the slime
    is: [stuck, dirty]
    text: "[splat] {pal} lands in green slime. It's climbing the windows! How do you get unstuck?"
    look: It smells like lime. It wobbles when you poke it, and pokes you back.
    why: It thinks that your ship is its mother.
    tries: {bold: blast off, silly: tickle the slime, clever: wash it off}
    outcomes:
      - {deeds: [fly, pull, blow], success: ["[engine] The slime stretches for a mile, like the world's longest booger."], failure: ["[boing] The slime stretches, and twangs you back again."]}
      - {deeds: [tickle], success: ["The whole planet wobbles, and goes weak with giggles."], failure: ["It tickles you back, inside your boots."]}
      - {deeds: [wash, squirting], success: ["[bubbles] The slime hates baths. It runs for the hills."], failure: ["[bubbles] Now it's clean slime, and very pleased about it."]}
      - {deeds: [eat], success: ["It's lime jelly! You slurp the windows clean."], failure: ["You try a bit. It climbs back out."]}
    success: "[pop] With a long, rude slurp, the ship comes free."
    failure: "[toot] The planet burps, and you shoot back into space."
    sets: met the slime
  - place: the ship's cupboard
    like: [cupboard, inside, noise, kitchen]
    stage: 3
    when: met the slime
    who: the stowaway blob
    is: [moving, bored]
    voice: squeaky
    text: '[beep] A slime blob is aboard, pressing all the buttons! "What''s this?" How do you stop it?'
    look: It has one eye and a big grin. It's reaching for the red one.
    why: There are no buttons on the slime planet. There are no corners, even.
    tries: {quick: trap it under a bowl, kind: give it a toy}
    outcomes:
      - {deeds: [trap, cover, grabbing], success: ["[splat] Got it! It goes exactly the shape of a jelly."], failure: ["[splat] It squirts out sideways. Now there are two."]}
      - {deeds: [give, use, swap], thing: [toy, button, gadget], success: ['It pokes {the_thing} all over. "Boop! Boop! Boop!"'], failure: ["It uses {the_thing} to press six buttons at once."]}
      - {deeds: [ask, shout], success: ['It droops into a puddle. "Sorry. I like the beeps."'], failure: ["It presses a button, and your voice comes out as a quack."]}
    success: The blob hides in a cup, being tea.
    failure: "[bubbles] Red button. Bubble bath! The blob floats away."
    helps: The little blob oozes up, and gums up the trouble.
  - place: the asteroid belt
    like: [rocks, asteroids, stones, bumpy]
    stage: 3
    ask: act
    text: "[whoosh] Space rocks! Can you lean left, lean right, duck, and then shout, zoom?"
    gentle: Space rocks bob by. Can you lean left, lean right, and then say, zoom?
    look: They're tumbling along like potatoes. There's a doughnut shaped one in the middle.
    callbacks:
      - {when: friend the comet puppy, text: "The comet puppy fetches a few out of your way."}
    success: What a pilot! Just one duck shaped dent.
  - place: the black hole
    like: [black, hole, dark, swirl]
    stage: 3
    who: the hungry black hole
    is: [hungry, fierce]
    voice: gruff
    text: '[wind] A black hole slurps you, like spaghetti. "Just one spaceship!" How do you get away?'
    gentle: A small black hole is nibbling your ship's tail, and asking for snacks. What do you do?
    look: It has eaten nine moons and a piano. It's wearing a bib.
    why: Nobody ever asks it to dinner.
    tries: {kind: give it a sandwich, quick: fly away at top speed, sneaky: feed it pepper}
    outcomes:
      - {thing: [pepper, chilli, sneezing powder], success: ["[whoosh] Ah, ah, achoo! Out come nine moons and a piano."], failure: ['It sprinkles {the_thing} on your ship. "Much tastier!"']}
      - {deeds: [give, feed, throw, use, cook, build], thing: [object], success: ['[crunch] It gulps {the_thing}. "At last, I''m full!"'], failure: ['It gulps {the_thing}. "Lovely. Now for the main course."']}
      - {deeds: [fly, run, driving], success: ["[engine] You go so fast that it only gets your shadow."], failure: ["[engine] You go at top speed. Oops, that's reverse."]}
    success: '[pop] The slurping stops. "You look too crunchy anyway."'
    failure: "[toot] Gulp! Burp! Out you come, clothes on backward."
    helps: The black hole drifts up, and slurps at the trouble.
  - place: the alien zoo
    like: [zoo, aliens, animals, cages]
    stage: 3
    who: the alien zookeeper
    is: [guard, holding]
    voice: grand
    text: '[beep] An alien beams you into a glass box. "New pets!" How do you get out?'
    gentle: An alien puts you in a basket, like a lost kitten. How do you explain?
    look: The alien zookeeper has given you a wheel to run in, and a bowl of socks.
    why: Her book says that you're a kind of hamster.
    tries: {kind: tell her your name, sneaky: pretend to be a rock, bold: smash your way out}
    outcomes:
      - {deeds: [ask, befriend], success: ['She drops all four clipboards. "It talks!"'], failure: ['She smiles. "What sweet squeaking. Have another sock."']}
      - {deeds: [trick, hide], success: ['She taps the glass, and yawns. "What a boring pet."'], failure: ["You're so good at it that she sells tickets."]}
      - {deeds: [break, fight, open], success: ["[pop] The box bursts like a bubble. It was a bubble!"], failure: ['[boing] You bounce off the wall. "Oh look, it does tricks!"']}
    success: She waves you off. "You're no pet!"
    failure: She opens up to feed you socks. Run!
    helps: The alien zookeeper beams down, with a very big net.
