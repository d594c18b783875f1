about: [farm, pet, dog, puppy, cat, kitten, kitty, doggy, rabbit, bunny, cow, pig, sheep, lamb, chicken, hen, duck, goat, hamster,
  guinea pig, farmer, barn, donkey, mouse]
plots:
  - title: The Sheepdog's First Day
    pal: Biscuit
    hook: Biscuit the puppy had one job, and that was to watch the sheep. He watched them open the gate. He watched them get on the bus.
    goal: bring the sheep home
    beats:
      - place: the farmyard
        sort: puzzle
        text: You'll need the tractor to catch them. But a hen is nesting on the seat. How do you get her off?
        look: She has a fierce frown, and a very pointy beak.
        tries: {kind: make her a better nest, silly: let her drive}
        success: The hen hops down, and leaves you a warm egg for the journey. Off you chug!
        failure: She moves to your head, and stays there until the gate.
      - place: the town fair
        foe: Big Barbara
        text: The sheep are on the merry-go-round! We're never coming home, says Big Barbara, the boss. Grass is boring. How do you round them up?
        look: She's eating cotton candy, and it's hard to see where she stops.
        callbacks:
          - {when: has a bucket of oats, text: "Twenty noses turn toward your bucket of oats."}
          - {when: friend the muddy pig, text: "The pig has come along, and he's guarding the exit."}
        tries: {kind: promise them a swing at home, sneaky: dress up as a sheep, bold: teach Biscuit to bark}
        success: The ride stops, and the dizzy sheep wobble onto your trailer.
        failure: Barbara butts you into the duck game. Then it starts to rain, and they all want to go home before they shrink.
        helps: Big Barbara the sheep barges in, with twenty woolly friends.
    clues:
      - There's wool on the bus stop. Biscuit sniffs it, and sneezes.
      - The ice cream man has just sold twenty cones. They all wanted grass flavor.
      - You hear music, and somebody shouting, baa, faster!
    endings:
      - {when: friend Big Barbara, text: "You build the sheep a swing in their field. Barbara gives Biscuit lessons in being bossy. He gives you a lick, from chin to eyebrows."}
    ending: The sheep are back before the farmer wakes up. Good dog, she tells Biscuit. She never does find out why they all have balloons.
    bumpy_ending: You count the sheep back in. Nineteen, twenty, and one bus driver. He says that he likes it here.
    recap: you and Biscuit the puppy went after some runaway sheep
    cliffhanger: A bus comes around the corner, and there's a sheep at the wheel.
    promise: {text: teach Biscuit to fetch, kept: "You taught Biscuit to fetch, just as you promised. So far he has fetched a boot, a duck and the mailman."}
  - title: The Runaway Pumpkin
    pal: Marmalade
    hook: Marmalade the kitten only gave it one tiny pat. Now the farmer's giant pumpkin is rolling away, and the big show starts at three!
    goal: get the giant pumpkin to the show
    beats:
      - place: the pumpkin patch
        sort: obstacle
        text: The pumpkin has knocked down a wall of hay. How do you get through, to chase it?
        look: The hay is as high as a house. Marmalade is washing her paw, and looking innocent.
        tries: {bold: dive straight through, kind: invite the horses to lunch}
        success: You burst out of the hay, sneezing. There goes the pumpkin, over the hill!
        failure: You get hay down your neck, up your sleeves, and in your socks. But you're through.
      - place: the show ground
        foe: the greedy goat
        text: The pumpkin has stopped, right outside the show! But a goat is standing on top, with her mouth wide open. How do you save it?
        look: She has already eaten the flags, the tickets, and half of the judge's tie.
        callbacks:
          - {when: has an old straw hat, text: "She eyes your straw hat. That looks tasty too."}
          - {when: friend the bull, text: "The bull snorts, and tells her to mind her manners."}
        tries: {clever: offer her a tasty sock, quick: roll it out from under her, kind: enter her in the show}
        success: The goat slides off, bites a flag instead, and you roll the pumpkin inside.
        failure: She takes three bites, and butts you into the tent with it. The bites look just like a face.
        helps: The greedy goat trots up, and eats part of the problem.
    clues:
      - Here's a very flat hedge. It was like that already, says Marmalade.
      - A dizzy hen says that the sun just rolled past her.
      - The church clock is about to strike three. Run!
    endings:
      - {when: friend the greedy goat, text: "The pumpkin wins first prize, and the goat wins a ribbon for best appetite. She eats it. Marmalade falls asleep in the silver cup."}
    ending: First prize, for the biggest pumpkin, and the fastest! There's pie for everyone. Marmalade looks at the pie, and lifts one tiny paw.
    bumpy_ending: The pumpkin is dented, muddy, and full of feathers. It wins a special prize, for the vegetable that has seen the most.
    recap: you chased a giant pumpkin with Marmalade the kitten
    cliffhanger: The pumpkin stops at the top of a hill. It starts to roll back.
  - title: The Duckling's Big Morning
    pal: Puddle
    hook: The rooster has gone off in a huff, so nobody has said cock-a-doodle-doo, and the morning can't start. Only you and Puddle the duckling are awake.
    goal: get the rooster to start the morning
    beats:
      - place: the dark henhouse
        sort: puzzle
        text: The rooster left a note, but a snoring cow is lying on it. How do you get it out?
        look: One corner is sticking out. She's dreaming about jumping over something.
        tries: {quick: whip it out fast, silly: tickle her with a feather}
        success: Out slides the note, warm and rather flat. It says, gone to the windmill, and I'm not coming back.
        failure: She rolls onto your foot. You have lots of time to read it. He's at the windmill.
      - place: the old windmill
        foe: the huffy rooster
        text: The rooster is on top of the windmill, with his beak shut tight. Get your own morning, he says. How do you make him crow?
        look: Every day he wakes everybody, and every day they throw a slipper.
        callbacks:
          - {when: friend the scarecrow, text: "The scarecrow calls up that he misses the sunrise."}
          - {when: has a cowbell, text: "Your cowbell clanks. He hates other people's noises."}
        tries: {kind: say thank you for every morning, silly: crow very badly, clever: bet that he's forgotten how}
        success: He can't hold it in any longer. Cock-a-doodle-doo!
        failure: A windmill sail hooks your trousers, and round you go. He laughs so hard that it comes out as a crow.
        helps: The rooster struts up, and crows until everyone pays attention.
    clues:
      - Puddle has a try. Quack-a-doodle-quack! The sun doesn't budge.
      - Here's a long green tail feather. He stomped this way.
      - The moon looks at her watch. She wants to go home.
    endings:
      - {when: friend the huffy rooster, text: "Up comes the sun! All the animals say thank you, and nobody throws a slipper. Tomorrow, the rooster says, you and Puddle may do the doodle."}
    ending: The sun jumps up, and the whole farm wakes. Moo! Baa! Oink! You get the first pancake, and Puddle gets the first puddle.
    bumpy_ending: The morning starts so late that it bumps into the afternoon. Everybody has breakfast and lunch on the same plate.
    recap: you and Puddle the duckling went to fetch a huffy rooster
    cliffhanger: Above you, in the dark, something big goes creak, creak, creak.
  - title: Room in the Barn
    bedtime: true
    pal: Button Nose
    hook: The farmer has hung up her boots, and the fields are turning blue. One little rabbit, called Button Nose, is still out. You take a lantern, and go to bring her in.
    goal: bring Button Nose in to bed
    beats:
      - place: the carrot rows
        sort: puzzle
        text: Button Nose won't leave without her bedtime carrot, and it's stuck in the ground. How do you get it up?
        look: She's holding the leaves in both paws, and nodding off between tugs.
        tries: {bold: give one long pull, clever: loosen the earth}
        success: Out comes the carrot, and she hops along beside you.
        failure: Only the top comes off. That's the softest part, she says.
      - place: the warm barn
        sort: puzzle
        text: The barn is full of sleeping animals, all in one big heap. How do you find room for a rabbit, and you?
        look: The lambs are on the cow, and the chicks are on the lambs.
        callbacks:
          - {when: friend the muddy pig, text: "The pig opens one eye, and pats the straw beside him."}
        tries: {kind: whisper move over please, sneaky: wriggle into the middle}
        success: The cow moves her tail, and there's a space.
        failure: There's no room underneath, so you lie on top. It's very woolly.
    clues:
      - The hens are murmuring on their perch. Your lantern swings slowly.
      - An owl floats over the field, as quiet as a thought.
      - Button Nose's ears droop lower, and lower.
    ending: Goodnight, cow. Goodnight, lambs. Goodnight, Button Nose. The hay smells sweet, the lantern goes out, and you fall fast asleep.
    bumpy_ending: There's straw in your socks, and a chick on your chin. Everybody breathes slowly, in and out. Soon you're asleep too.
    recap: you went out with a lantern to bring a little rabbit to bed
scenes:
  - place: the pigsty
    like: [pig, pigs, mud, muddy]
    stage: 1
    calm: true
    who: the muddy pig
    text: A pig looks you up and down. You can't come through here like that, he says. You're far too clean! What do you do?
    look: He's wearing his best mud. He has done behind his ears.
    tries: {silly: roll in the mud, kind: admire his mud}
    success: He dabs one spot on your nose, and lets you by.
    failure: He shakes himself all over you. Splat! That's better, he says, and lets you through.
    helps: The pig trots up, and makes everything nice and slippery.
    prize: a bucket of oats
    good_for: kind
  - place: the corn field
    like: [corn, field, scarecrow, yellow]
    stage: 1
    calm: true
    who: the scarecrow
    text: The scarecrow would point the way, but he's hiding from a crow. It's a very small one. How do you help?
    look: His knees are rustling. The crow only wants to sit on his hat.
    tries: {kind: help them make friends, bold: shout shoo}
    success: The crow hops off, and he points with a shaky glove.
    failure: He jumps, and his straw falls out. You stuff him, and he points the way.
    helps: The scarecrow flops up, being as brave as straw can be.
    prize: an old straw hat
    good_for: sneaky
  - place: the duck pond
    like: [pond, ducks, water, duck]
    stage: 1
    calm: true
    sort: obstacle
    text: A line of ducks is crossing the lane. The first one is following the last one, so it never ends. How do you get through?
    look: They've been going round since Monday. They think that they're nearly there.
    tries: {clever: point one at the pond, silly: join in and waddle}
    success: One duck stops to watch you. Bump, bump, bump, go all the others. You step through the gap.
    failure: You go round eleven times. You still have a bit of a waddle.
  - place: the dairy
    like: [milk, cow, cows, butter]
    stage: 2
    calm: true
    sort: puzzle
    text: "{pal} has licked out a milk jug, and now it won't come off. Mumble, says the jug. How do you help?"
    look: It's a jug with legs. There's a big dish of butter on the shelf.
    tries: {clever: rub on some butter, bold: give it a tug}
    success: A twist and a wiggle, and out comes {pal}.
    failure: It flies off, and lands on your head. The cow has to pull it off.
    prize: a cowbell
    good_for: bold
  - place: the apple orchard
    like: [apples, trees, orchard, donkey]
    stage: 2
    who: the stubborn donkey
    text: A donkey is sitting in the gateway. Whatever you ask, he does the opposite. How do you get him to move?
    look: He'd really like to get up. But somebody told him to, so he can't.
    tries: {clever: tell him to stay there, kind: ask what he'd like to do}
    success: The donkey gets up. That was my own idea, he says, and you go through.
    failure: You have to climb over. He stands up when you're halfway.
    helps: Somebody told the donkey not to help you, so here he is.
  - place: the henhouse roof
    like: [hens, eggs, chickens, roof]
    stage: 2
    sort: danger
    text: The hens are laying eggs on the roof today. Here they come, rolling off the edge! How do you catch them all?
    gentle: The hens have laid their eggs on a slope, and they're rolling slowly away. How do you catch them?
    look: There are twelve eggs, and you don't have twelve hands.
    tries: {quick: run about with a basket, clever: spread out some straw}
    success: You save every egg. One hen lays an extra, just to see it again.
    failure: You catch eleven with your hands, and one with your head.
    sets: met the eggs
  - place: the fox's hedge
    like: [fox, hedge, red, bushes]
    stage: 3
    when: met the eggs
    who: the fox in disguise
    text: A fox with a red glove on his head asks the way to those eggs. I'm a hen, he says. Cluck. What do you do?
    look: It's a fox, with a rubber glove on his head.
    tries: {sneaky: send him the wrong way, kind: share your sandwich, bold: pull off the glove}
    success: His glove flops over his eyes. Moo, he says. No, wait. He slinks away.
    failure: He runs off with your snack instead. At least the eggs are safe.
    helps: The fox slips in to help, disguised as a bush.
  - place: the bull's meadow
    like: [bull, meadow, grass, big]
    stage: 3
    who: the bull
    text: Snort! A bull is scraping his hoof. You're standing on his favorite daisy! Here he comes! What do you do?
    gentle: A big bull is sniffling, because you've bent his favorite daisy. What do you do?
    look: He has enormous horns, and a tiny watering can.
    callbacks:
      - {when: friend the scarecrow, text: "The scarecrow waves his arms, to give you time."}
    tries: {kind: prop up the daisy, quick: leap over the gate}
    success: The bull skids to a stop. Up pops the daisy, and he gives it a kiss.
    failure: He tosses you onto a haystack. It's on your way, at least.
    helps: The bull thunders up to help, stepping carefully around the flowers.
  - place: the steep lane
    like: [lane, hill, cart, wheelbarrow, down]
    stage: 3
    sort: danger
    text: You and {pal} take a wheelbarrow downhill. Faster, faster! There's a heap of stinky manure at the bottom! How do you miss it?
    gentle: Your wheelbarrow is trundling toward a smelly heap. Hold your nose! How do you miss it?
    look: It's big, brown and steaming. There's a haystack just to the left.
    tries: {quick: lean hard to the left, magic: make the wheelbarrow fly}
    success: You miss it by one inch! A hundred flies stand up, and clap.
    failure: Splut! Right in the middle. Hold your nose! {pal} walks a long way behind you for a while.
  - place: the washing shed
    like: [wash, bath, machine, bubbles]
    stage: 3
    sort: danger
    text: Oops! You've stepped onto the sheep washing machine. It's carrying you toward the brushes and the curlers! How do you get off?
    gentle: You've stepped onto a slow machine that gives lambs a bubble bath. How do you get off?
    look: First it scrubs, then it fluffs, then it ties a bow. There's a big red button.
    tries: {clever: press the red button, quick: run the other way}
    success: You get off just in time, with one perfect curl on top of your head.
    failure: You come out white, fluffy and round, with a bow. Say baa!
