about: [space, rocket, astronaut, alien, planet, star, spaceship, moon, mars, martian, comet, galaxy, robot, flying saucer,
  outer space, saturn]
plots:
  - title: Late for Space School
    setting: space
    pal: Blip
    hook: A flying saucer lands in your sandbox. Out climbs Blip, with three eyes and three lunch boxes. She has missed the bus to space school, and it's her first day!
    goal: get Blip to space school
    beats:
      - place: the sandbox
        sort: puzzle
        text: Blip's saucer is out of fuel. It runs on funny noises. How do you fill it up?
        look: There's a funnel to make the noise into. The needle says, empty.
        tries: {silly: blow a raspberry, bold: roar like a lion}
        success: The engine goes, wibble wibble, and you blast off.
        failure: Nothing. Then you sit on Blip's yogurt. Splurt! That noise does it.
      - place: space school
        foe: the gate robot
        text: Here's space school! But a robot is shutting the gate. Late, late, late, it beeps. How do you get Blip in?
        look: It has a clock for a face. The clock is five minutes fast.
        callbacks:
          - {when: has a space wrench, text: "Your space wrench would fit the knob on its clock."}
          - {when: friend the comet puppy, text: "The comet puppy runs rings around its feet."}
        tries: {clever: turn back its clock, quick: zoom through the gap, kind: explain that it's her first day}
        success: Beep. Boop. The robot has no rule about that! It opens the gate, and Blip skips in.
        failure: Clang! You bounce off the gate. Blip flies out of her seat, and in through the classroom window.
        helps: The gate robot rolls up to help, exactly on time.
    clues:
      - Blip is worried that nobody will like her. She holds your hand with three of hers.
      - A lost mitten floats past, with nine fingers. The school bus came this way.
      - Ding, ding! That's the school bell, just past the next star.
    endings:
      - {when: friend the gate robot, text: "Blip makes six friends before she has her coat off. The robot gives you a gold star. It's a real one, so it keeps you warm going home."}
    ending: It's show and tell, and Blip shows you. Only two eyes, gasps the class! You're the best thing anyone has ever brought.
    bumpy_ending: Blip arrives upside down, with yogurt in her ears. On this planet, that's very good manners. She's made class captain.
    recap: you flew Blip the alien toward her first day at school
    cliffhanger: A red light blinks on the saucer. I wonder what that one means, says Blip.
    promise: {text: come to Blip's school play, kept: "You went to Blip's school play, as you promised. She was a potato, and she was wonderful."}
  - title: Saturn's Lost Ring
    setting: space
    pal: Sprocket
    hook: Your space phone rings, and it's a planet, crying. Saturn was doing the hula, and her best ring flew off! Sprocket the robot has your rocket ready.
    goal: bring back Saturn's ring
    beats:
      - place: the launch pad
        sort: obstacle
        text: Three, two, one, clunk. Sprocket has tied the rocket to a tree, with eleven knots. How do you get loose?
        look: Sprocket didn't want anyone to take it. There's a bow on top.
        tries: {bold: blast off with the tree, clever: pull the bow}
        success: The last knot slips, and you roar into the sky.
        failure: The tree comes too. You're the first rocket in space with a squirrel.
      - place: the edge of the galaxy
        foe: the space hippo
        text: There's the ring, stuck around a dancing space hippo! It's my tutu, she says, twirling. How do you get it off?
        look: She's as big as a moon. She has never had anything that fit before.
        callbacks:
          - {when: has a jar of stardust, text: "Your stardust would make a very sparkly dress."}
          - {when: friend the hungry black hole, text: "The black hole offers to give a little tug."}
        tries: {kind: make her a new tutu, clever: rub on some butter, silly: dance until she's dizzy}
        success: One more twirl, and the ring spins off into your hands.
        failure: She bumps you halfway to Mars. Then she bends to say sorry, and the ring pings off.
        helps: The space hippo twirls in, and bumps the trouble with her hip.
    clues:
      - Sprocket beeps. Something big and round rolled through these stars.
      - A passing alien saw the ring. It was going to a ballet class, he says.
      - You hear music, and very heavy tiptoeing.
    endings:
      - {when: friend the space hippo, text: "Saturn has so many rings that she lends the hippo a spare. They dance together, and you wiggle too. Hula, hula!"}
    ending: You toss the ring over Saturn in one throw. She's so happy that she lets you skate around it, three whole times.
    bumpy_ending: The ring has stretched a bit, so Saturn holds it up with suspenders. If you look through a telescope, don't laugh.
    recap: you and Sprocket the robot went after Saturn's ring
    cliffhanger: A huge round shadow slides over the rocket. It's humming.
  - title: Pizza for Pluto
    setting: space
    pal: Zorp
    hook: Nobody ever delivers to Pluto, because it's so far away. But tonight Pluto has ordered a pizza. Zorp, the six armed chef, wants you to fly it there, hot.
    goal: deliver a hot pizza to Pluto
    beats:
      - place: the space kitchen
        sort: puzzle
        text: Zorp opens the oven, and the pizza floats away. So does every olive. How do you get it in the box?
        look: There's no down in space. The cheese is heading for the ceiling.
        tries: {quick: swim after it, clever: use a butterfly net}
        success: In it goes. Shout it out. Pizza, coming through!
        failure: It lands on your face. Zorp peels it off, and says that nobody will know.
      - place: Pluto's front door
        foe: the ice dog
        text: Here's Pluto! But a huge dog made of ice guards the door. His breath will freeze the pizza. How do you get past?
        gentle: Here's Pluto! A bouncy ice puppy wants to lick the pizza cold. How do you get past?
        look: His tail is an icicle. He has never had a visitor, so he doesn't know what to do.
        callbacks:
          - {when: friend the comet puppy, text: "The comet puppy bounds up, and asks him to play."}
          - {when: has a lump of moon cheese, text: "He sniffs your moon cheese, and dribbles an icicle."}
        tries: {kind: pat his frosty head, sneaky: go to the back door, bold: tell him to sit}
        success: The ice dog sits down in surprise, and slides slowly away on his bottom. Ding dong! Pizza!
        failure: He licks you, and you freeze to the doorbell. It rings until Pluto comes.
        helps: The ice dog skids up, wagging his icicle.
    clues:
      - Zorp feels the box. Still hot! Zorp sits on it, to be safe.
      - A sign says, last bathroom for a billion miles.
      - The sun is just a dot now. One tiny porch light shines ahead.
    endings:
      - {when: friend the ice dog, text: "Pluto shares the pizza with everyone. The ice dog gets the crusts. It's the first party Pluto has ever had, and you're the guest of honor."}
    ending: Somebody came, whispers Pluto. The little planet takes one hot bite, and glows all over. Your tip is a snowball that never melts.
    bumpy_ending: The pizza is squashed, and frozen solid. Pluto licks it like a lollipop. Perfect! Same again tomorrow, please.
    recap: you and Zorp flew a hot pizza toward Pluto
    cliffhanger: Something is following the rocket, and it's sniffing.
  - title: Tucking In the Planets
    bedtime: true
    setting: space
    pal: Nova
    hook: Somebody has to say goodnight to the planets. That's Nova's job, in her slow silver rocket. Tonight she has saved a seat for you.
    goal: say goodnight to all the planets
    beats:
      - place: the red planet
        who: little Mars
        text: Little Mars is red in the face from playing, and he can't stop spinning. How do you settle him down?
        look: He's dusty and warm, and much more tired than he thinks.
        tries: {kind: tell him a story, magic: sprinkle sleepy dust}
        success: Mars gives a dusty yawn, and shuts his eyes.
        failure: One more spin, says Mars. He nods off halfway around.
        helps: Little Mars rolls by, and shines his warm red light for you.
      - place: the blue planet
        sort: puzzle
        text: The last planet is blue and green. It's your own Earth, and it has kicked off its clouds. How do you tuck it in?
        look: Tiny lights are going out, one window at a time.
        callbacks:
          - {when: has a jar of stardust, text: "Your jar of stardust glows like a night light."}
        tries: {kind: pull the clouds up to its chin, sneaky: float down very softly}
        success: The clouds settle, and the whole world is warm.
        failure: One mountain still sticks out. That's all right. It likes a cool toe.
    clues:
      - Goodnight, Jupiter, whispers Nova. Jupiter rumbles softly.
      - Goodnight, Saturn. She has hung her rings on the bedpost.
      - Your arms float up, and your legs float up. You weigh nothing at all.
    ending: The rocket sinks down like a feather, and stops beside your bed. Goodnight, planets. Goodnight, Nova. There's only you left to fall asleep.
    bumpy_ending: It took a while, but all the planets are dreaming. Nova dims the rocket lights. You float into your blankets, and off to sleep.
    recap: you flew with Nova to say goodnight to the planets
scenes:
  - place: the cheese moon
    like: [moon, cheese, yellow, holes]
    stage: 1
    calm: true
    who: the moon mouse
    text: You land on a moon made of cheese. You've parked on my dinner, squeaks a mouse in a helmet. What do you do?
    look: She has been eating this moon for years. She'd love a cracker.
    tries: {kind: give her a cracker, quick: move the ship}
    success: The mouse forgives you. She starts on the other side of the moon, with a very small fork.
    failure: You take off with a long, long string of cheese behind you.
    helps: The moon mouse floats in, and nibbles a hole in the problem.
    prize: a lump of moon cheese
    good_for: kind
  - place: the bouncy planet
    like: [bouncy, bounce, jelly, pink]
    stage: 1
    sort: obstacle
    text: Boing! This planet is made of trampoline. {pal} is bouncing higher and higher, and can't stop. How do you help?
    look: Even the cows are bouncing. They give milkshakes.
    tries: {bold: jump up and grab a foot, clever: spread out some sticky jam}
    success: Boing, boing, got you! {pal} wobbles back to the ship, still going up and down inside.
    failure: Now you're bouncing too. Luckily, you both land in the ship.
  - place: the Milky Way
    like: [milk, milky, white, stars]
    stage: 1
    calm: true
    who: the comet puppy
    text: A baby comet is lapping up the Milky Way. He wants to play, and he won't let your ship by. What do you try?
    look: He's wagging a tail that's a thousand miles long.
    tries: {kind: rub his sparkly tummy, clever: throw a moon for him to fetch}
    success: He licks your window, and lets you go.
    failure: He buries your ship in a cloud, like a bone. You dig it out.
    helps: The comet puppy streaks in, wagging sparks everywhere.
    prize: a jar of stardust
    good_for: magic
  - place: the backward planet
    like: [backward, opposite, upside, strange]
    stage: 2
    calm: true
    who: the backward mayor
    text: Goodbye, says an alien with shoes on his ears. Here, everything is the other way around. How do you ask him the way?
    look: He's the mayor. He's having dessert, and then he'll have his soup.
    tries: {silly: stand on your head, clever: ask him not to tell you}
    success: He points the wrong way, so you go the other. Hello, he calls!
    failure: You go where he points, and have to come all the way back.
    helps: The backward mayor walks in backward. I won't help, he says, and he does.
  - place: the space garage
    like: [garage, junk, robots, metal, shop]
    stage: 2
    calm: true
    who: the rusty robot
    text: A rusty robot is stuck across your path, in the middle of a wave. Help, he creaks. How do you get him moving?
    look: He has been waving for a hundred years. There's a key in his back.
    tries: {clever: wind up his key, kind: oil his elbows}
    success: Creak! Clank! He finishes his wave at last. He started it ninety years ago. Then he marches aside.
    failure: Clang! He topples over, and that shakes his knees loose. He marches off. You're orange with rust.
    helps: The rusty robot clanks up, and lends you a hand. It unscrews.
    prize: a space wrench
    good_for: clever
  - place: the slime planet
    like: [slime, green, goo, sticky]
    stage: 2
    sort: obstacle
    text: Splot. You've landed in green slime, and it's slowly climbing up the windows. How do you get unstuck?
    look: It smells like lime. It wobbles when you poke it, and pokes you back.
    tries: {bold: turn the engines right up, silly: tickle the slime}
    success: With a long, rude slurp, you pull free.
    failure: You get out, but the slime got in. It's in your boots.
    sets: met the slime
  - place: the ship's cupboard
    like: [cupboard, inside, noise, kitchen]
    stage: 3
    when: met the slime
    who: the stowaway blob
    text: A blob from the slime planet has been hiding on board! Now it's pressing all the buttons. How do you stop it?
    look: It has one eye and a big grin. It's reaching for the red one.
    tries: {quick: pop a bowl over it, kind: give it a button of its own}
    success: Got it! The blob plops into a teacup, and pretends to be tea.
    failure: It presses the red one. Bubble bath! The blob floats off in the foam.
    helps: The little blob oozes up, and gums up the trouble.
  - place: the asteroid belt
    like: [rocks, asteroids, stones, bumpy]
    stage: 3
    sort: danger
    text: Space rocks, coming fast! Duck! Lean left! Here comes one as big as a house! What do you do, pilot?
    gentle: Slow space rocks are bobbing all around, like balloons. How do you get through, pilot?
    look: They're tumbling along like potatoes. There's a doughnut shaped one in the middle.
    callbacks:
      - {when: friend the comet puppy, text: "The comet puppy fetches a few out of your way."}
    tries: {quick: zigzag between them, magic: turn them into marshmallows}
    success: You squeak through, with only the paint missing.
    failure: Bonk! You spin out the far side, with a dent shaped like a duck.
  - place: the black hole
    like: [black, hole, dark, swirl]
    stage: 3
    who: the hungry black hole
    text: Slurp! A black hole is sucking you in like spaghetti. Just one little spaceship, it begs. How do you get away?
    gentle: A small black hole is nibbling your ship's tail, and asking for snacks. What do you do?
    look: It has eaten nine moons and a piano. Nobody ever asks it to dinner.
    tries: {kind: make it a sandwich, quick: fly away at top speed, sneaky: feed it pepper}
    success: Ptoo! The black hole spits you out. Too crunchy, it says.
    failure: Gulp! In you go. Burp! Out you come again, with your clothes on backward.
    helps: The black hole drifts up, and slurps away some of the trouble.
  - place: the alien zoo
    like: [zoo, aliens, animals, cages]
    stage: 3
    who: the alien zookeeper
    text: A beam of light lifts you into a glass box. A new pet for my zoo, says a tall alien. How do you get out?
    gentle: A tall alien thinks that you're a lost kitten, and pops you in a basket. How do you explain?
    look: She has given you a wheel to run in, and a bowl of socks.
    tries: {kind: tell her your name, sneaky: pretend to be a boring rock}
    success: You're not a pet at all! She lets you out, with a sticker.
    failure: You have to do three tricks. She opens the door to clap, and you run.
    helps: The alien zookeeper beams down, with a very big net.
