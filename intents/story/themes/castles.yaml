# Model-written.
about: [princess, castle, prince, queen, king, knight, palace, crown, royal, tower, ball, kingdom, dragon, wizard, tiara, throne]
plots:
  - title: The Prince in the Tower
    setting: castle
    pal: Princess Poppy
    hook: '[toot] Princess Poppy stomps up in her muddy boots. [quick] "My brother''s stuck in a tower again. I need a knight. You''ll do!"'
    goal: rescue the prince from the tower
    beats:
      - place: the armor room
        who: the kittens
        is: [asleep]
        text: "[snore] Your armor is full of sleeping kittens. How do you get them out?"
        look: There's a tail poking out of the helmet. The left leg is purring.
        why: It was standing in the sun, and it's lovely and warm inside.
        tries: {kind: feed them, silly: tickle them out}
        outcomes:
          - {deeds: [feed, give, use], thing: [food], success: ["Nine pink noses poke out, and point at {the_thing}."], failure: ["A paw pulls {the_thing} inside. Breakfast in bed!"]}
          - {deeds: [feed], success: ["At the word dinner, the whole suit stands up."], failure: ["They have it in bed, and ask for seconds."]}
          - {deeds: [tickle, hug], success: ["They purr so hard that the armor rattles across the floor."], failure: ["They purr, and three more kittens climb in."]}
          - {deeds: [shout, wake], success: ["Your {doing} makes nine tails go fluffy."], failure: ['A paw comes out, and shuts the visor.']}
        success: Out they tumble, in you climb. Clank, clank!
        failure: They're staying. You set off in a saucepan.
      - place: the crooked tower
        foe: the knitting dragon
        is: [holding]
        voice: grand
        text: "[roar] The prince is rolled up in a dragon's endless scarf! How do you get him back?"
        look: She has glasses on a chain, and two flagpoles for needles.
        why: She only wanted someone to hold her wool. That was three days ago.
        callbacks:
          - {when: has a royal trumpet, text: "Your trumpet would make her drop a stitch."}
          - {when: friend the upside down knight, text: "The knight clanks up, the right way up."}
        tries: {kind: help with her knitting, sneaky: swap him for a broom, quick: pull the loose end}
        outcomes:
          - {deeds: [help, ask, knitting], success: ['She lends you a needle. "At last! Somebody who doesn''t wriggle."'], failure: ["Before you can finish, she has knitted you into a sock."]}
          - {deeds: [swap], thing: [object], success: ['In goes {the_thing}. "You''ve gone nice and quiet, prince."'], failure: ["She knits {the_thing} a little sweater."]}
          - {deeds: [pull, cut, untangling], success: ["[whoosh] The wool whizzes loose, and the prince spins like a top."], failure: ["Wrong wool! That was the prince's sweater."]}
          - {deeds: [fight], success: ["[crash] Clash, clang! She fights with her needles, and drops every stitch."], failure: ["While you're {doing}, she knits you some mittens."]}
        success: The prince unrolls downstairs. [squeaky] "Ow, ow, thank you!"
        failure: The scarf slides outside, prince and all.
        helps: The knitting dragon flaps down, and ties up the trouble in wool.
    clues:
      - The prince has sent a note. Help! Bring snacks.
      - A strand of purple wool lies across the path.
      - Click, click. Somebody has very big knitting needles.
    endings:
      - {when: friend the knitting dragon, text: "The dragon flies everyone home, and knits you a woolly suit of armor. It's no good in the rain, but it's wonderful for hugs."}
    ending: '[toot] The prince is saved! Princess Poppy taps your shoulder with a carrot. [quick] "Arise, brave {hero}, knight of the muddy boots!"'
    bumpy_ending: You get the prince home, dizzy and covered in fluff. He thanks you, goes to wash, and gets stuck in the bathroom.
    recap: you and Princess Poppy set out to rescue her brother
    cliffhanger: A puff of purple smoke rises over the trees.
  - title: The Frog Who Was Queen
    setting: castle
    pal: Queen Matilda
    hook: 'There''s a frog on the throne. [grand] "Don''t stare! I''m Queen Matilda, and I must be myself again before the ball. Ribbit."'
    goal: turn Queen Matilda back before the ball
    beats:
      - place: the throne room
        who: the royal maid
        is: [scared, moving]
        voice: quick
        text: '[footsteps] The maid''s broom is heading for the queen. "Eek, a frog!" What do you do?'
        look: She has the fastest broom in the kingdom, and she's holding her skirt up.
        why: She hasn't noticed the very small crown.
        tries: {sneaky: hide her quickly, kind: explain who it is}
        outcomes:
          - {deeds: [hide, lift, help], success: ["You pop the queen in your pocket. It croaks, royally."], failure: ["The queen leaps for it, and lands on the maid's cap."]}
          - {deeds: [ask, shout], success: ['The maid curtsies. "Your majesty! Would you like a fly?"'], failure: ['"A queen? And I''m a teapot!"']}
          - {deeds: [kissing], success: ["Mwah! The queen stays a frog, but a pink one."], failure: ["Mwah! The queen tastes of pond."]}
        success: The broom stops. Now, find the wizard!
        failure: Swish! You're swept outside, toward the wizard.
        helps: The royal maid rushes in, with the fastest broom in the kingdom.
      - place: the wizard's shed
        foe: the wizard's boy
        is: [scared]
        voice: squeaky
        text: '[sparkle] The wizard''s boy is zapping everything into frogs. "I can''t stop!" What do you do?'
        look: His hat is too big. His table, his chair and his lunch are all hopping.
        why: He was only trying to make toast. The more he worries, the more it zaps.
        callbacks:
          - {when: has a silver mirror, text: "A spell would bounce off your silver mirror."}
          - {when: cheered the jester, text: "The jester calls out that everyone makes mistakes."}
        tries: {kind: tell him that nobody is cross, magic: do a spell backward, quick: grab the wand}
        outcomes:
          - {deeds: [ask, soothe, hug, befriend], success: ['His knees stop knocking. "Really? Not even the chair?"'], failure: ["He's so relieved that he waves. Zap! You're a frog."]}
          - {deeds: [enchant, transform], success: ["[sparkle] Your {doing} makes every frog say, tibbir!"], failure: ["[sparkle] Now the frogs have all got mustaches."]}
          - {deeds: [grabbing, snatch, pull], success: ["You whisk the wand away. It gives one last croak."], failure: ["You get the wrong end. Zap! Green fingers."]}
        success: "[pop] The spell breaks, and the queen is back!"
        failure: "[pop] His sneeze undoes everything. The queen is back!"
        helps: The wizard's boy does a spell that very nearly works.
    clues:
      - 'The queen eats a fly. [grand] "You saw nothing."'
      - A mailbox hops past, croaking. The wizard's shed is near.
      - '[toot] The band is tuning up. [grand] "Hop faster!"'
    endings:
      - {when: friend the wizard's boy, text: "The queen takes you both to the ball. The boy makes the fireworks, and only one of them croaks."}
    ending: "[toot] You reach the ball just in time, and the queen picks you for the first dance. It has a lot of hopping."
    bumpy_ending: The queen gets to the ball with one green foot. By midnight, everybody has painted one foot green, to be like her.
    recap: you helped Queen Matilda, who had been turned into a frog
    cliffhanger: Your tongue begins to feel strangely long.
  - title: The Goose with the Crown
    setting: castle
    pal: Princess Juniper
    hook: Princess Juniper took off her crown, to do a cartwheel. [honk] Now a goose has it, so the goose is queen, and everybody must honk!
    goal: get the crown back from the goose
    beats:
      - place: the drawbridge
        what: the moat
        is: [water]
        text: "[creak] The goose has pulled up the drawbridge behind her. How do you cross the moat?"
        look: The moat is green and soupy. Some long curtains are flapping overhead.
        why: It's her first law. No following the goose.
        tries: {bold: swing on the curtains, clever: row over in a bath}
        outcomes:
          - {deeds: [swinging], success: ["[whoosh] You swing so high that you see into the king's bathroom."], failure: ["[splash] You swing out, and back, and out, and in."]}
          - {deeds: [sail], success: ["[splash] You paddle along, and the ducks all salute."], failure: ["[bubbles] Halfway over, a fish pulls out your plug."]}
          - {deeds: [swim], success: ["[splash] It's like swimming in pea soup, with ducks for croutons."], failure: ["[splash] You come up with a long, green beard."]}
        success: You're across, and here's a trail of feathers!
        failure: A swan shoves you over. Follow those feathers!
      - place: the royal pond
        foe: the goose queen
        is: [holding, fierce, hungry]
        voice: grand
        text: '[honk] The goose sits on a throne of buns. "Bow down!" How do you get the crown?'
        look: The crown has slipped over one eye. She has eaten half of her throne.
        why: She likes the buns. But being queen is much more work than she thought.
        callbacks:
          - {when: has a silver mirror, text: "She'd love to see herself in your mirror."}
          - {when: friend the hungry ogre, text: "The ogre starts eating her throne."}
        tries: {clever: trick her into bowing, kind: make a daisy chain for her, bold: honk louder than her}
        outcomes:
          - {deeds: [trick, ask], success: ["She bows to show you how, and the crown starts to slip."], failure: ['"No, you bow!" You get a beak on the bottom.']}
          - {deeds: [build, give, swap], thing: [plant, clothing], success: ['She tries on {the_thing}. "Oh! So much lighter!"'], failure: ["She thanks you for {the_thing}, and eats {thing:it/them}."]}
          - {deeds: [shout], success: ["[honk] Your {doing} blows all her feathers backward."], failure: ["[honk] She honks back. You've just agreed to marry her cousin."]}
          - {deeds: [grabbing, snatch], success: ["[whoosh] You're so quick that she pecks a bun instead."], failure: ["You grab, and get a currant bun."]}
        success: The crown rolls into your hands!
        failure: She chases you, and the crown falls off.
        helps: The goose charges in, wings out, honking on your side.
    clues:
      - Here's a new law. Everybody must waddle!
      - The baker is sobbing. She's ordered a thousand buns.
      - "[honk] White feathers float on the breeze. She's close."
    endings:
      - {when: friend the goose queen, text: "Princess Juniper has her crown, and the goose is Duchess of the Pond. Everyone may stop honking. [honk] Most of them carry on."}
    ending: "[toot] Princess Juniper ties the crown on with a ribbon. Then she makes a law, just for you. From now on, dessert comes first!"
    bumpy_ending: The crown is back, a bit bent, with an egg in it. The princess wears it anyway, very carefully, until it hatches.
    recap: you and Princess Juniper chased a goose who had the crown
    cliffhanger: From behind the hedge comes a long, low hiss.
  - title: The Princess and the Lump
    bedtime: true
    setting: castle
    pal: Princess Willow
    hook: 'The castle is quiet, but Princess Willow is awake. [sleepy] "There''s a lump in my bed. Let''s find the royal bed maker."'
    goal: find Princess Willow a comfy bed
    beats:
      - place: the long staircase
        what: the stairs
        text: "[creak] The baby prince is asleep, and the stairs creak. How do you get down quietly?"
        look: There's a thick red carpet, and a smooth, shiny rail.
        why: They're four hundred years old, and their knees are stiff.
        tries: {sneaky: tiptoe in your socks, clever: slide down on a cushion}
        outcomes:
          - {deeds: [sneak], success: ["You go so softly that a mouse asks you for lessons."]}
          - {deeds: [slide, fly], success: ["You glide down and around, as slowly as a leaf."]}
        success: You're down. The baby smiles in his sleep.
        failure: Creak. The baby smiles. He likes that stair.
      - place: the royal bedroom
        who: the hedgehog in the bed
        is: [asleep]
        text: "[snore] Back upstairs, the lump turns out to be a sleeping hedgehog. How do you move him?"
        look: He's curled up tight, with one foot twitching.
        why: He was cold outside, and this was the warmest place in the kingdom.
        callbacks:
          - {when: cheered the jester, text: "The jester has left you his softest hat."}
        tries: {kind: lift him very gently, magic: float him to the fireside}
        outcomes:
          - {deeds: [lift, dig, rolling], success: ["He's as warm as a baked potato, and only slightly prickly."]}
          - {deeds: [fly, enchant], success: ["He drifts through the air, with his little feet paddling."]}
          - {deeds: [sing, whisper, soothe], success: ["He hears your {doing} in his dream, and slowly uncurls."]}
        success: He's snug in a slipper. The bed's smooth.
        failure: He trundles off to the sock drawer.
        helps: The little hedgehog trundles up, and rolls himself at the problem.
    clues:
      - Even the people in the paintings are asleep.
      - Princess Willow's slippers go shuffle, shuffle.
      - Somewhere close by, the bed maker is plumping pillows.
    ending: The bed is as soft as a cloud, and big enough for everyone. The whole kingdom sleeps, and so do you. Good night.
    bumpy_ending: The lump is gone, and it has left a warm spot. You sink into the pillows, and the castle clock ticks slowly. Good night.
    recap: you helped Princess Willow with the lump in her bed
scenes:
  - place: the jousting field
    like: [field, knight, horses, flags]
    stage: 1
    calm: true
    who: the upside down knight
    is: [stuck, guard]
    voice: grand
    text: '[creak] A knight''s upside down in the gateway. "I meant to!" How do you get by?'
    look: His legs are waving. A robin has perched on one foot.
    why: He fell off his horse, and he's too proud to ask for help.
    tries: {kind: help him up, sneaky: crawl between his arms}
    outcomes:
      - {deeds: [help, lift, pull, push], success: ["Over he goes, with a noise like a drawer full of spoons."], failure: ["You turn him all the way round. He's upside down again."]}
      - {deeds: [sneak], success: ["You crawl through, and he salutes you with his foot."], failure: ["You crawl through, and his feather goes up your nose."]}
      - {deeds: [tickle], success: ["You find a gap in his armor. He giggles like a kettle."], failure: ["It's like tickling a saucepan."]}
    success: You're through. "You may pass! I meant that too."
    failure: He topples over by himself. "I meant that too."
    helps: The knight clanks up to help, very nearly the right way up.
    prize: a royal trumpet
    good_for: bold
  - place: the hall of mirrors
    like: [mirrors, mirror, shiny, hall]
    stage: 1
    calm: true
    who: the chatty mirror
    voice: grand
    ask: act
    text: "[sparkle] A mirror guards the door. Can you pull a face, and then say, done?"
    look: It has a curly gold frame, and it's trying not to yawn.
    why: It has seen nothing but snooty faces for three hundred years.
    success: '"Is that your nose?" The door swings open.'
    prize: a silver mirror
    good_for: clever
  - place: the royal garden
    like: [garden, flowers, roses, outside]
    stage: 1
    calm: true
    who: the glum jester
    voice: sleepy
    ask: riddle
    text: '[bell] A jester forgets his riddle. "It''s gold, pointy, and sits on a king." What is it?'
    answer: a crown
    look: He's sitting on the garden gate, with all his bells drooping.
    why: He has told so many jokes that they've all got mixed up.
    success: '"Oh! Not a pineapple?" He opens the gate.'
    sets: cheered the jester
  - place: the banquet hall
    like: [food, feast, dinner, table, cake]
    stage: 2
    what: the jelly
    is: [wall]
    text: "[splat] The royal jelly is blocking the whole door. How do you get through?"
    look: It's raspberry, and as big as a cottage. There's a footman inside, waiting patiently.
    why: The king sneezed at dinner.
    tries: {silly: eat your way through, bold: bounce over the top}
    outcomes:
      - {deeds: [eat, dig], success: ["You slurp a tunnel, and meet a footman in the middle."], failure: ["You take one mouthful, and wobble for a week."]}
      - {deeds: [jump, climb], success: ["[boing] You boing so high that you dust the chandelier."], failure: ["[splat] You go in headfirst, like a spoon."]}
      - {deeds: [cut], success: ["You cut a neat door, with a wobbly doorknob."], failure: ["You make a slice. It closes up, with a slurp."]}
    success: Squelch! You're through, and you smell of raspberries.
    failure: It wobbles over you. You're through, and pink.
    sets: met the jelly
  - place: the dressing room
    like: [dresses, clothes, dress, wardrobe]
    stage: 2
    calm: true
    who: the ball gown
    voice: whisper
    ask: name
    text: "[whoosh] An empty ball gown waltzes you around. Who could dance with it instead?"
    look: It has ninety bows, and it never gets tired.
    why: It has been waiting in the closet for years.
    outcomes:
      - {thing: [alive, object], success: ["Off it twirls with {thing}. One, two, three, one, two, three."]}
    success: They waltz away, and leave you a bow.
  - place: the secret passage
    like: [secret, dark, tunnel, library, books]
    stage: 2
    what: the bookcase
    is: [locked]
    text: "[creak] A bookcase spins you into a secret room, with no door! How do you get out?"
    look: There's a candlestick, and a handle marked, not this one.
    why: The king built it, for eating cookies in.
    tries: {clever: search the walls, bold: pull the handle}
    outcomes:
      - {deeds: [look], success: ["You find a picture of a door. There's a door behind it!"], failure: ["You find the king's secret cookies. Well, the crumbs."]}
      - {deeds: [pull, open], success: ["[creak] Something clunks, something whirs, and somewhere a toilet flushes."], failure: ["[splash] Something clicks, and it rains on you, indoors."]}
      - {deeds: [push, break], success: ["[whoosh] The bookcase whizzes round, and all the books get dizzy."], failure: ["[whoosh] It spins right round, and smacks your bottom."]}
    success: The wall slides open, and you're out!
    failure: The floor drops you into the king's laundry.
  - place: the royal beehives
    like: [bees, honey, buzzing, hives]
    stage: 3
    when: met the jelly
    who: the royal bee
    is: [hungry, moving]
    voice: squeaky
    text: '[buzz] The royal bee smells jelly on you. "A flower! Everybody, land!" What do you do?'
    gentle: You smell of jelly. The royal bee wants to plant you. What do you do?
    look: She has a crown the size of a crumb, and a thousand helpers with buckets.
    why: You're pink, and you smell delicious.
    tries: {kind: give her a real flower, quick: jump in the fountain}
    outcomes:
      - {deeds: [give, use, feed], thing: [plant, food], success: ["[buzz] A thousand bees line up for {the_thing}, with tiny buckets."], failure: ["[buzz] They have {the_thing} first. You're dessert."]}
      - {deeds: [jump, wash, swim], success: ['Off comes the jelly. "Hey! That flower has ears!"'], failure: ['"Oh good, it waters itself!"']}
      - {deeds: [run], success: ['"Come back! Flowers don''t have legs!"'], failure: ["[buzz] You run, with a long, buzzing beard."]}
    success: A thousand bees bump together, and go home.
    failure: A thousand bees lick you clean, and leave.
    helps: The royal bee buzzes in, with a thousand tiny helpers.
  - place: the stone bridge
    like: [bridge, river, stone, ogre]
    stage: 3
    who: the hungry ogre
    is: [hungry, fierce, holding]
    voice: gruff
    text: '[growl] An ogre grabs {pal}, and the mustard. "Fee, fi, fo, lunch!" What do you do?'
    gentle: A hungry ogre sits in the road, waiting for lunch. What do you do?
    look: He has a tablecloth tucked in his collar.
    why: He doesn't even like eating people. He's just never learned to cook.
    callbacks:
      - {when: cheered the jester, text: "The jester rolls a big cheese your way."}
    tries: {kind: cook him something, bold: shout at him to stop, sneaky: fib that royals taste bad}
    outcomes:
      - {deeds: [feed, give, cook, use], thing: [food], success: ['He tries {the_thing}. "Ooh! No shoes in it!"'], failure: ['He gulps {the_thing}. "Nice starter."']}
      - {deeds: [cook], success: ['You show him how. "So that''s what ovens are for!"'], failure: ["He eats the saucepan, and leaves the dinner."]}
      - {deeds: [shout, fight], success: ["Your {doing} makes him jump out of his enormous socks."], failure: ["[splat] He jumps, and squirts you with mustard."]}
      - {deeds: [trick], success: ['He believes every word. "Yuck! Thanks for the warning."'], failure: ['"Sounds yummy!"']}
    success: He stands aside, and you cross with {pal}.
    failure: He sniffs the mustard. Achoo! You're blown across.
    helps: The ogre stomps up to help, with a stack of toast.
    prize: a pot of mustard
    good_for: sneaky
  - place: the carriage road
    like: [carriage, road, coach, hill]
    stage: 3
    what: the cabbage
    is: [moving]
    text: "[bell] Bong! Your golden carriage becomes a cabbage, and rolls downhill! How do you stop?"
    gentle: You borrow a golden carriage, and it slowly turns into a cabbage. How do you get out?
    look: The wheels have gone leafy. There's a caterpillar in the driver's seat.
    why: The fairy godmother had run out of pumpkins.
    tries: {quick: jump out, magic: do a spell on it}
    outcomes:
      - {deeds: [jump], success: ["[whoosh] You leap out, with a leaf for a parachute."], failure: ["You land on top, running backward."]}
      - {deeds: [enchant, transform], success: ["[sparkle] Now it's a sofa. Sofas don't roll."], failure: ["[sparkle] Now it's a sprout. It's very crowded."]}
      - {deeds: [eat], success: ["[crunch] You nibble it square. Bump, bump, bump."], failure: ["[crunch] Oops. You've eaten the brakes."]}
    success: You're safe, and a long way on.
    failure: It hits a haystack. You smell like soup.
  - place: the armor gallery
    like: [armor, guards, metal, soldiers]
    stage: 3
    who: the suits of armor
    voice: robot
    ask: chant
    text: '[drum] Twenty empty suits of armor march at you. "Left, right! Awaiting orders!" What order do you shout?'
    gentle: Twenty toy soldiers march up, wanting orders. What do you tell them to do?
    look: They do whatever they're told. The front one has a loose bootlace.
    why: Somebody said, march, a hundred years ago, and then went to lunch.
    success: They all obey, and fall in a closet. [crash]
