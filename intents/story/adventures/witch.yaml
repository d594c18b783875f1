title: The Witch's Muddle
setting: forest
about: [witch, wand, spell, turnip]
hook: A young witch sneezed in the middle of a spell. Now the frogs moo, the owls bark, and the bear says, tweet. [birds]
goal: fix the witch's muddled spell
beats:
  - place: the witch's cottage
    who: the young witch
    is: [sad, scared]
    voice: squeaky
    text: '[bubbles] The witch hides in her cauldron. "Go away. I''m soup." How do you get her out?'
    look: You can see a pointy hat, and two very red ears.
    why: She's embarrassed. It was only meant to be a spell for toast.
    tries: {kind: tell her you like the mooing, silly: climb in too, bold: tip the cauldron over}
    outcomes:
      - deeds: [ask, hug, befriend]
        success: ['The hat rises a little. "You''re not cross? Not even the bear?"']
        failure: ['"Soup can''t hear you. Bubble, bubble."']
      - deeds: [climb, ride, jump]
        success: ["It's a squash. Your foot is in her ear, and she giggles."]
        failure: ["You go in head first. Now there's a hat and two legs."]
      - deeds: [pour, pull, push, lift]
        success: ["[crash] Out she slides, with a frog on her head. Moo."]
        failure: ["[crash] The cauldron flips, and walks about like a tortoise."]
    success: Up she stands. "My wand ran away!"
    failure: She sneezes herself out. "My wand ran away!"
    helps: The young witch holds her nose, and does a helpful spell.
    then:
      who: the barking broomstick
      ask: noise
      text: Her broomstick could track it, but only speaks dog. How do you bark, find the wand?
      look: It's going around and around, chasing its own bristles.
      success: "[whoosh] Woof! Off it zooms, wagging, with its nose down."
  - text: The wand left sparkles going two ways. Do you go to the burping bog, or the tall trees?
    choice:
      - name: the burping bog
        like: [mud, muddy, swamp, wet, burp, smelly]
        who: the bog
        is: [water]
        voice: gruff
        text: '[bubbles] The stepping stones sink every time the bog burps. "Pardon me." How do you get across?'
        look: It's brown and bubbly, with a wellington boot stuck in its teeth.
        why: It had far too much lunch.
        tries: {quick: hop between the burps, kind: pat it on the back, silly: burp back at it}
        outcomes:
          - deeds: [jump, run]
            success: ["Hop, burp. Hop, burp. It's almost a tune."]
            failure: ["[splat] Hop, hop, burp! Mud goes up both your trouser legs."]
          - deeds: [hug, soothe]
            success: ['Up comes one last burp, and a bicycle. "That''s better."']
            failure: ["[splat] Your hand sinks in. Now the bog has hiccups too."]
          - deeds: [toot]
            success: ['The bog goes quiet. "That was beautiful."']
            failure: ["The bog thinks it's a contest. The bog wins."]
        success: You're across, and both your shoes came too.
        failure: "[splat] One huge burp throws you to the other side."
      - name: the tall trees
        like: [high, climb, wood, up, branches]
        who: the roaring mouse
        voice: gruff
        ask: noise
        text: '[roar] A tiny mouse has the bear''s voice. "I scare myself." Can you roar with her?'
        look: She's as small as a thumb, with both paws over her mouth.
        success: '"It went that way!" Her voice blows you there.'
        sets: roared with the mouse
  - place: the beaver's dam
    what: the sticks
    is: [heap, lost]
    text: "[splash] The sparkles stop at a beaver's dam. Sticks everywhere! How do you find the wand?"
    look: They're all brown and sticky. But one is wearing a false beard.
    why: It's having a day off from being waved about.
    tries: {sneaky: look for the sparkles, magic: say abracadabra, kind: ask the beaver which is new}
    outcomes:
      - deeds: [look]
        success: ["Stick. Stick. Stick. Stick in a false beard. Aha!"]
        failure: ["You find a stick insect. He's very pleased to be noticed."]
      - deeds: [enchant]
        success: ["[sparkle] One stick can't help it, and makes a rabbit."]
        failure: ["[sparkle] All the sticks stand up, and take a bow."]
      - thing: [beaver]
        success: ["The beaver points at one that tastes of fireworks."]
        failure: ["The beaver tells you all their names. It takes a while."]
      - deeds: [tickle, pull]
        success: ["One stick squeals. Sticks don't usually do that."]
        failure: ["[splash] Wrong stick. That one was holding the river."]
    success: "[boing] The wand jumps out, and hops away. After it!"
    failure: "[splash] The dam bursts. The wand surfs away!"
    prize: a shiny mirror
    good_for: clever
    then:
      ask: noise
      text: "[sparkle] Zap! The wand turns the path into a tongue. It's licking your knees! What's your biggest yuck?"
      gentle: "[sparkle] Ping! The wand turns the path into wobbly jelly. It's in your socks! What's your biggest yuck?"
      look: It's pink and slobbery.
      success: "[toot] The path blows a raspberry, and lets you go."
  - place: the fairy ring
    foe: the wand
    is: [grumpy, fierce]
    voice: quick
    text: '[pop] The wand is turning everything into turnips! "Nobody ever says please!" What do you do?'
    gentle: The wand is sulking, and turning daisies into turnips. "Nobody ever says please." What do you do?
    look: It's thin and twiggy, and dizzy from being shaken all day.
    why: It got sneezed on, and nobody even wiped it.
    callbacks:
      - {when: has a shiny mirror, text: "One zap bounces right off your shiny mirror."}
      - {when: roared with the mouse, text: "Far away, a mouse roars, stop that!"}
      - {when: friend the young witch, text: "The witch calls out that she's sorry."}
    tries: {kind: say please, clever: hold up a mirror, bold: grab it}
    outcomes:
      - deeds: [ask, hug, befriend]
        success: ['It droops like a noodle. "Manners! For me? I may cry."']
        failure: ['[pop] "Too late!" Your nose is a turnip.']
      - thing: [mirror, magic mirror, shield]
        success: ["[boing] The zap bounces off {the_thing}. Now the wand has leaves."]
        failure: ["[pop] You're holding up a very shiny turnip."]
      - deeds: [pull, trap, snatch]
        success: ["Got it! It wriggles like a cross worm."]
        failure: ["[pop] Got it! No, that's a parsnip."]
      - deeds: [enchant, transform]
        success: ["[sparkle] The two spells meet, and turn into a nice warm pie."]
        failure: ["[pop] Your spell comes out as a turnip."]
    success: The zapping stops. "Oh, all right. One more spell."
    failure: It runs out of turnips. "Fine. I'll help."
    helps: The wand zaps a handy turnip, just where you need it.
endings:
  - {when: friend the wand, text: "[sparkle] The wand does its finest swish, and all the voices go back. The frogs croak, the owls hoot, and everybody says thank you."}
  - {when: beaten the wand, text: "[sparkle] With a small, sulky swish, the forest sounds right again. Everyone has turnip soup for a month."}
  - {when: tricked the wand, text: "[sparkle] The wand sorts out every voice, still wondering how you did that. The witch buys a very large hanky, for next time."}
ending: '[sparkle] One swish, and every voice flies home. The witch opens her mouth to thank you. [squeaky] "Moo. Oh, bother."'
bumpy_ending: One swish, and nearly every voice flies home. The bear keeps his tweet. He says that it suits him. [birds]
recap: you chased a runaway wand through a muddled forest
cliffhanger: Something zaps from the bushes, and the tree beside you turns into a giant turnip!
