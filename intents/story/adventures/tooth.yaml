title: The Heaviest Tooth
about: [tooth, teeth, tooth fairy, giant, dentist, coin]
hook: The tooth fairy is on the floor, puffing. [squeaky] "A giant's boy has lost a tooth. It's as big as a fridge! You get it!"
goal: collect a giant's tooth before morning
beats:
  - place: the fairy's doorstep
    what: the giant's house
    is: [high]
    text: "[buzz] Her spare wings are tiny. The giant lives above the clouds. How do you get there?"
    look: The wings buzz very hard, and lift you as high as a sock.
    why: Giants live up there so that they don't tread on cows.
    tries: {magic: pour on extra fairy dust, silly: flap like mad, clever: tie on some balloons}
    outcomes:
      - thing: [fairy dust, stardust, glitter, wand]
        success: ["[sparkle] One puff of sparkles, and your feet forget about the floor."]
        failure: ["[sparkle] The sparkles land on your pants. They go up first."]
      - deeds: [fly]
        success: ["[buzz] Up you wobble, like a bee who's had a big lunch."]
        failure: ["[buzz] You flap and flap, and get over the doormat."]
      - thing: [balloon, hot air balloon, kite]
        success: ["Up you dangle from {the_thing}, saying excuse me to the birds."]
        failure: ["[whoosh] {the_thing} {thing:takes/take} you sideways, through somebody's washing."]
      - deeds: [climb, use, growing]
        thing: [ladder, beanstalk, magic beans, rope]
        success: ["You climb {the_thing} until your ears pop."]
        failure: ["You climb {the_thing}, and run out, just above the chimney."]
    success: Up you pop, through the giant's window.
    failure: "[honk] Luckily, a goose is going that way."
    prize: a reel of dental floss
    good_for: clever
  - place: the giant's bedroom
    text: "[snore] The giant boy is asleep, on a bed as high as a hill. Which way up, by his blanket or his foot?"
    choice:
      - name: the blanket
        like: [cover, quilt, climb, soft, duvet]
        who: the giant teddy
        is: [guard]
        voice: gruff
        text: A barn sized teddy looms. "Nobody goes near my boy." How do you get by?
        gentle: Halfway up, a big, soft teddy peeps at you. "Who are you?" What do you say?
        look: He has one loose eye, and a squeaker in his tummy.
        why: He's stayed awake on guard for six years. His eyes don't shut.
        tries: {kind: give him a cuddle, bold: tell him who you are, sneaky: pretend to be a toy}
        outcomes:
          - deeds: [hug, tickle]
            success: ['[squeak] You sink into his tummy. "Oh! You found my squeaker."']
            failure: ["He cuddles you. It's very nice, but it takes an hour."]
          - deeds: [ask]
            success: ['"You''re the tooth fairy? You''re taller than I expected."']
            failure: ['"Speak up. My ears are full of stuffing."']
          - deeds: [trick, dress, hide]
            success: ['He looks for your label. "Must be new. Welcome to the bed."']
            failure: ["[squeak] He squeezes your tummy, to check. You do your best."]
        success: The teddy lifts you onto the pillow.
        failure: The teddy topples, bouncing you onto the pillow.
        helps: The giant teddy holds out a big, soft paw to help.
      - name: the foot
        like: [feet, toe, toes, leg, smelly]
        ask: count
        text: Pooh! You must climb five toes, as big as pigs. Can you count them?
        look: There's enough fluff between them to stuff a sofa.
        success: "[boing] You land on the pillow, smelling of cheese."
  - place: under the pillow
    what: the pillow
    is: [heavy]
    text: The tooth is under the pillow, under his enormous head. How do you get it?
    look: It's hot and dark under there. He rolls over whenever his ear itches.
    why: He wanted to be sure that nobody took it. He hasn't quite understood.
    tries: {sneaky: tunnel underneath, silly: tickle his ear, bold: lift the pillow}
    outcomes:
      - deeds: [dig, sneak]
        success: ["You wriggle in, past a cookie crumb as big as a sofa."]
        failure: ["You take a wrong turn, and come out in his pajama pocket."]
      - deeds: [tickle]
        success: ["[creak] He snorts, and rolls over, like a hill turning around."]
        failure: ["He scratches his ear, and you're under his fingernail."]
      - deeds: [lift, pull, push]
        success: ["You heave, and one corner goes up like a tent."]
        failure: ["You heave, and get one feather, as long as a canoe."]
    success: Out slides the tooth, wearing a cabbage.
    failure: "[pop] He flops over. Out shoots the tooth!"
    then:
      who: the giant piggy bank
      voice: grand
      ask: noise
      text: Now, a coin. The piggy bank sniffs. "I only pay pigs." What's your best oink?
      look: He's so full that he can't stand up.
      success: '[bell] "Cousin!" Out rolls a table sized coin.'
      sets: paid for the tooth
  - place: the giant's pillow
    foe: the giant boy
    is: [sad, grumpy]
    voice: gruff
    text: '[thunder] One huge eye opens. "Hey! That''s my tooth! I need it for biting!" What do you do?'
    gentle: The giant boy wakes up, and sniffs. "I miss my tooth." What do you do?
    look: He keeps poking the gap with his tongue.
    why: Nobody has told him that a new one will grow.
    callbacks:
      - {when: friend the giant teddy, text: "His teddy pats his hand, and nods at you."}
      - {when: paid for the tooth, text: "He hasn't noticed the giant coin yet."}
      - {when: has a reel of dental floss, text: "You have the tooth on a leash of dental floss."}
    tries: {kind: tell him a new one is coming, silly: whistle a tune for him, sneaky: pretend that you're only a dream}
    outcomes:
      - deeds: [ask]
        success: ['He listens, and feels the gap. "There''s a new one coming!"']
        failure: ['"But that one''s my favorite. It''s called Gerald."']
      - deeds: [sing]
        success: ['[toot] He tries it, and whistles through the gap. "I''m a train!"']
        failure: ["[wind] He joins in, and blows the curtains off."]
      - deeds: [trick, hide, soothe]
        success: ['His eyelids droop. "What a small, funny dream."']
        failure: ['"I can see you. You''re next to my nose."']
      - deeds: [give, swap, use]
        thing: [object]
        success: ['He balances {the_thing} on one fingertip. "Aw. It''s so tiny!"']
        failure: ["He breathes in, and {the_thing} {thing:goes/go} up his nose."]
    success: The boy lies back. "All right. It's yours."
    failure: "[whoosh] He sneezes you outside, tooth and all."
    helps: The giant boy whistles your trouble away, through his gap.
    then:
      ask: noise
      text: The fairy sniffs. [squeaky] "Cabbage? Clean teeth only!" What does your best toothbrushing sound like?
      look: There's a year of dinners on it.
      success: "[sparkle] Scrub, scrub, spit! It shines like a mirror."
endings:
  - {when: friend the giant boy, text: "The fairy turns the tooth into a house. The giant boy sends a letter. It covers a field, and says, another one's wobbly."}
  - {when: tricked the giant boy, text: 'The giant boy thinks it was all a dream. The fairy is proud. [squeaky] "A real professional! You may keep the wings."'}
  - {when: beaten the giant boy, text: "The fairy makes you Chief of Heavy Teeth. She carves this one into a slide, and you get the first turn."}
ending: "[sparkle] The tooth fairy is thrilled. She's going to live in it. Next morning, there's a tiny thank you note under your pillow."
bumpy_ending: You flop on the fairy's floor, puffing. [bell] Her telephone rings. [squeaky] "Oh dear. It's a crocodile, and he's lost all eighty."
recap: you did the tooth fairy's job, in a giant's bedroom
cliffhanger: The snoring stops, and a hand as big as a door comes feeling across the bed!
