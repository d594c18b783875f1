title: The Great Sock Robbery
about: [sock, laundry, centipede, washing machine]
hook: Everyone in town has only one sock. The mayor is hopping mad. Really, he's hopping. [boing] A red thread leads out of the window!
goal: find everybody's socks
beats:
  - place: the rooftops
    who: the fluffy cat
    is: [bored, holding]
    voice: sleepy
    text: On the rooftops, a fluffy cat grabs the thread. "Mine." What do you do?
    look: She's as round as a cushion, and she looks very, very bored.
    why: It's the first thing that has wiggled all day.
    tries: {clever: give her a better toy, kind: rub her tummy, silly: bark at her}
    outcomes:
      - deeds: [give, throw, swap, use]
        thing: [toy, wool, feather, box]
        success: ['She pounces on {the_thing}, with all four paws. "Also mine."']
        failure: ["She looks at {the_thing}, and slowly pushes {thing:it/them} off the roof."]
      - deeds: [hug, tickle]
        success: ["She melts into a puddle of purr, with her feet in the air."]
        failure: ["Your arm sinks into her fluff, right up to the shoulder."]
      - deeds: [shout, scare]
        success: ["[boing] She goes straight up, like toast."]
        failure: ['She yawns. "I''ve heard scarier sparrows."']
      - deeds: [feed, give, use, throw]
        thing: [food, fish, drink]
        success: ["She can't hold a thread and gobble {the_thing}. She chooses wisely."]
        failure: ['She sniffs {the_thing}. "I liked that yesterday."']
    success: The thread's free! It leads into a basket.
    failure: The cat bumps you into a giant basket!
    helps: The fluffy cat strolls up, and sits on the tricky part.
    then:
      ask: act
      text: "[bubbles] This magic laundry basket is washing you! Can you wobble, and then shout, clean?"
      look: It's all bubbles and flying vests. There's a tiny door at the back.
      success: "[squeak] Out you slide, so clean that you squeak."
      prize: a bouncy bubble
      good_for: quick
  - place: Laundry Land
    text: The basket leads to Laundry Land! Which sock tracks do you follow, over the bubble lake, or up the towel mountain?
    choice:
      - name: the bubble lake
        like: [wet, water, swim, boat, soap]
        what: the bubble lake
        is: [water]
        text: "[bubbles] The only boat is a bar of soap, and it's getting smaller. How do you get across?"
        look: The lake is pink and frothy. Far away, a rubber duck is snoozing.
        why: Somebody left the tap on, a hundred years ago.
        tries: {quick: paddle very fast, clever: blow a bubble to ride in, kind: call a rubber duck}
        outcomes:
          - deeds: [sail, slide]
            success: ["[whoosh] You skim along on the soap, down to the very last sliver."]
            failure: ["[pop] The soap shoots out from under you, and goes on alone."]
          - deeds: [blow]
            success: ["You float along inside a bubble, trying hard not to be pointy."]
            failure: ["[pop] You float along inside a bubble, until you scratch your nose."]
          - thing: [rubber duck, duck]
            success: ["[squeak] Along {thing:bobs/bob} {the_thing}, with room on top for everyone."]
            failure: ["[squeak] You sit on {the_thing}, and the squeak blows you off again."]
          - deeds: [swim]
            success: ["[splash] You swim, and that's your bath done until Christmas."]
            failure: ["[splash] You swallow some. Hic! Out comes a bubble."]
        success: You reach the other side, smelling lovely.
        failure: You wash ashore, with a bubble beard.
      - name: the towel mountain
        like: [high, climb, soft, hill]
        who: the bossy iron
        is: [grumpy, guard, hot]
        voice: grand
        text: '[toot] Halfway up stands a bossy iron. "Wrinkles! Lie flat at once!" What do you do?'
        gentle: Halfway up, a fussy little iron tuts at your wrinkly sleeves. How do you get by?
        look: It's shiny and steamy, and it hasn't had a day off in years.
        why: It once met a raisin, and has never got over it.
        tries: {sneaky: pretend to be very flat, clever: give it a wrinkly sheet, kind: tell it to have a rest}
        outcomes:
          - deeds: [trick, hide]
            success: ['You go as flat as a pancake. "Oh. I''ve done that one."']
            failure: ["You're perfectly smooth, until you smile."]
          - deeds: [give, throw, use]
            thing: [clothing, covers, sheet]
            success: ['It dives on {the_thing}, steaming with joy. "What a disgrace!"']
            failure: ['It does {the_thing} in one swoosh. "Next!"']
          - deeds: [ask, soothe]
            success: ['It sighs out a long puff of steam. "I do need a lie down."']
            failure: ['"Don''t talk! It wrinkles your face!"']
        success: The iron smooths you a slide. Whee!
        failure: You roll down, wrapped up like a sausage.
        helps: The bossy iron steams in, and smooths the way for you.
  - place: the basket fort
    who: the mitten guard
    voice: squeaky
    ask: riddle
    answer: a foot
    text: '[knock] A mitten guards a fort. "Password!" What has five toes, and lives in a sock?'
    look: It's small, blue and woolly. It keeps sighing, because it has lost its twin.
    success: "[creak] Thumbs up! It's all a mitten can do."
    sets: met the mitten
  - place: the basket fort
    foe: the centipede
    is: [cold, holding]
    voice: quick
    text: '[footsteps] A giant centipede is wearing every sock! "Cold feet!" How do you get them back?'
    gentle: A shy centipede is wearing every sock. "Cold feet." How do you get them back?
    look: He's as long as a bus, and all his hundred knees are shivering.
    why: His blanket only covers the first eight feet.
    callbacks:
      - {when: friend the fluffy cat, text: "The fluffy cat curls up on six of his feet."}
      - {when: friend the bossy iron, text: "The iron warms up the floor for him."}
      - {when: has a bouncy bubble, text: "Your bouncy bubble lifts you up to his nose."}
    tries: {clever: make him a long sleeping bag, silly: tickle him all over, kind: ask him nicely}
    outcomes:
      - deeds: [build, give, cover, swap, use]
        thing: [warm, covers, sleeping bag, slipper, shoe, boot]
        success: ['He cuddles up with {the_thing}. "I can feel my toes! All of them!"']
        failure: ['He tries {the_thing}. "Lovely. What about the other ninety-eight?"']
      - deeds: [tickle]
        success: ["A giggle starts at the front, and kicks all the way to the back."]
        failure: ["You tickle the back end. The giggle will arrive on Friday."]
      - deeds: [ask]
        success: ['He shuffles his feet. It takes a while. "I should have asked."']
        failure: ["He puts a sock on each feeler, and can't hear you."]
      - deeds: [pull, snatch]
        success: ["[pop] Pop, pop, pop! Each one is smellier than the last."]
        failure: ["As fast as they come off, he puts them back on."]
    success: Off come all the socks. "Sorry, everybody."
    failure: The centipede trips, and every sock flies off.
    helps: The centipede gallops up, and puts his best fifty feet forward.
    then:
      ask: chant
      text: These smelly socks could walk home! Can you hold your nose, and shout, quick march?
      look: The heap is taller than a house, and a bit green on top.
      success: "[drum] Off they march. The flowers faint."
endings:
  - {when: friend the centipede, text: "The town has warm feet again. Everyone knits your new friend a slipper, and he tap dances until Tuesday."}
  - {when: beaten the centipede, text: "The mayor stops hopping at last. To say sorry, the centipede hangs out everyone's washing, all at once."}
ending: "[bell] The town has warm feet again, and everyone knits the centipede a slipper. You get the Golden Sock award."
bumpy_ending: Everyone gets a sock back, but not the right one. The mayor says that odd socks are now the fashion.
recap: you went after the thief who took all the socks
cliffhanger: Behind you, you hear a soft footstep, and then ninety-nine more!
