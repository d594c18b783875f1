title: The Plug in the Sea
setting: sea
about: [crab, plug, seahorse, dolphin]
hook: Glug, glug! Somebody has pulled the golden plug out of the sea. The fish are getting crowded. On with your magic flippers!
goal: put the plug back in the sea
beats:
  - place: the great plughole
    who: the seahorses
    is: [moving, stuck]
    voice: squeaky
    text: "[bubbles] Some seahorses are whirling around the plughole. How do you get them out?"
    look: There's a mother, a father and nine babies. The babies want to go faster.
    why: They went to see what the gurgle was.
    tries: {clever: throw them a seaweed rope, kind: hold hands in a long chain, quick: swim the other way around}
    outcomes:
      - deeds: [throw, pull, give, use, trap]
        thing: [rope, seaweed, string, lasso, fishing rod]
        success: ["Eleven curly tails hook onto {the_thing}, like washing."]
        failure: ["{the_thing} {thing:whirls/whirl} around too, and {thing:wraps/wrap} you up like a present."]
      - deeds: [cuddling, pull]
        success: ["You get one, who gets the next, who gets the next. Heave!"]
        failure: ['You hold on, and around you go too. "Faster! Faster!"']
      - deeds: [swim]
        success: ["[whoosh] You swim so hard that the whirlpool forgets which way it was going."]
        failure: ["You swim in, and go around so fast that you pass yourself."]
      - deeds: [trap, scooping, use, help]
        thing: [net, bucket]
        success: ["[splash] Swish! {the_thing} {thing:fills/fill} up with very dizzy noses."]
        failure: ["Swish! All you get in {the_thing} is one surprised prawn."]
    success: Out they wobble. "Pirate crabs took the plug!"
    failure: The plughole burps them out. "Blame pirate crabs!"
    helps: The seahorses gallop up to help, still a bit dizzy.
    then:
      ask: noise
      text: After those crabs! But there's a traffic jam of fish. What's your loudest honk?
      look: It's fish all the way up. Only the sardines are enjoying it.
      success: "[honk] A hermit crab leaps from his shell. Through!"
      prize: a curly shell hat
      good_for: sneaky
  - text: Who will help you find the pirate crabs? The old eel, or the young dolphin?
    choice:
      - name: the old eel
        like: [long, snake, wriggly, electric]
        who: the old eel
        is: [stuck]
        voice: grand
        text: '[buzz] The eel is in a knot. "I meant to!" How do you undo her?'
        look: She's tied in a lovely bow. She says that it's the fashion.
        why: She was trying to scratch her own back.
        tries: {clever: untie the knot, kind: rub her with slippery soap, silly: tickle her loose}
        outcomes:
          - deeds: [open, pull]
            success: ["Over, under, through. It's just like a shoelace, but ruder."]
            failure: ["Over, under, through. Oh dear. You've made a pretzel."]
          - deeds: [stroking, use, pour, wash]
            thing: [slippery, soap, seaweed]
            success: ["[pop] {the_thing} {thing:makes/make} her too slippery to stay tied."]
            failure: ["She slips on {the_thing}, and now it's a double knot."]
          - deeds: [tickle]
            success: ['She wriggles. She jiggles. "Not the tail! I''m all tail!"']
            failure: ["[buzz] She giggles, and lights up. Your hair stands on end."]
        success: Twang! She points straight at the pirate camp.
        failure: She rolls to the pirate camp. You follow.
        helps: The old eel wriggles up, and lights the way for you.
      - name: the young dolphin
        like: [jump, fast, baby, flipper]
        who: the young dolphin
        voice: quick
        ask: act
        text: '[splash] "A ride for a trick! What do toes do?" Can you wiggle, and shout, ta da?'
        look: He's shiny and bouncy. He has never met anybody with toes.
        success: '"They''re alive!" He tows you to the pirate camp.'
        sets: amazed the dolphin
  - place: the pirate camp
    who: the pirate crabs
    is: [guard]
    voice: gruff
    text: '[drum] The pirate crabs are marching around their camp. "Left! Left! Left!" How do you get past them?'
    look: They all wear eye patches. Some wear two, and keep bumping into things.
    why: They only go sideways. They have never seen what's in front.
    tries: {silly: pretend to be crabby, sneaky: hide under a big shell, clever: shout that it's lunchtime}
    outcomes:
      - deeds: [trick, dress]
        success: ['It works! Ten crabs salute. "Evening, Barbara."']
        failure: ['One crab counts your legs. "You''re a few short, matey."']
      - deeds: [hide, sneak]
        success: ["Shuffle, shuffle, stop. A crab leans on you, and has a rest."]
        failure: ["Nobody can see you, except for your flippers. Flap, flap."]
      - deeds: [hide, use]
        thing: [shell, covers, box]
        success: ['You shuffle along under {the_thing}. "Nice house, matey!"']
        failure: ["[knock] A crab knocks on {the_thing}. You say that nobody's home."]
      - deeds: [shout, scare]
        success: ["They all run sideways at once, and stack up like plates."]
        failure: ["You're underwater. It comes out as, blub."]
      - deeds: [fight]
        success: ["[boing] They pop into their shells, and skid away like hockey pucks."]
        failure: ["You go forward. They go sideways. Everybody misses."]
    success: You're in, without one pinch. There's the captain's tent!
    failure: Pinch! They march you to their captain, sideways.
    helps: The pirate crabs march up to help, sideways.
  - place: the pirate camp
    foe: Captain Pinch
    is: [holding, grumpy]
    voice: gruff
    text: Captain Pinch wears the golden plug. "Arr! My best hat!" How do you get it?
    gentle: Little Captain Pinch is wearing the golden plug. "It's my only hat." How do you get it?
    look: He's a crab with one wooden leg, seven ordinary ones, and no neck.
    why: He's very flat on top. Other hats slide off.
    callbacks:
      - {when: has a curly shell hat, text: "He can't stop staring at your curly shell hat."}
      - {when: friend the old eel, text: "The old eel winks, and loops around his legs."}
      - {when: amazed the dolphin, text: "The dolphin does a flip, to distract him."}
    tries: {clever: make him a better hat, silly: dance a jig with him, kind: tell him about the crowding}
    outcomes:
      - deeds: [build, give, swap, use, draw]
        thing: [object]
        success: ['He puts {the_thing} on his head. "Arr! I''m gorgeous!"']
        failure: ["He tries {the_thing} on his head, and walks into a rock."]
      - deeds: [dance]
        success: ["He has to join in. Tap, tap, tap, tap, tap, tap, tap, clonk!"]
        failure: ["He has eight legs, and every one treads on your toe."]
      - deeds: [ask]
        success: ['His eyes droop on their stalks. "Was that hole important?"']
        failure: ['He pulls the plug down tighter. "Can''t hear ye!"']
      - deeds: [snatch, pull]
        success: ["[pop] Got it! He's been keeping his sandwiches under there."]
        failure: ["You lift the plug, and the captain comes too, dangling."]
    success: The plug is yours! "It was rather heavy anyway."
    failure: The captain bows. Down drops the plug!
    helps: Captain Pinch scuttles up sideways, and lends you a claw.
    then:
      ask: count
      text: "[bubbles] Back to the plughole! The plug needs three big bottom bumps. Can you count them?"
      look: The plug keeps bobbing up. The last of the sea is going.
      success: '[pop] Plop! The gurgling stops. [squeaky] "Phew!"'
endings:
  - {when: friend Captain Pinch, text: "[waves] The sea fills up, and the fish stretch their fins. Captain Pinch gives up pirating, and opens a hat shop."}
  - {when: beaten Captain Pinch, text: "[waves] The sea comes sloshing back. Captain Pinch has to guard the plug now. He stands underneath, so it's still nearly a hat."}
ending: "[waves] The plug is in, and the sea fills up. The fish throw you a parade, and everybody wears a hat."
bumpy_ending: "[waves] The plug is in, just in time. The sea is a little lower now, and that's why there are beaches."
recap: you went after the crabs who unplugged the sea
cliffhanger: The sand starts to move, and a hundred claws pop up all around you!
