title: The Whale's Lost Song
setting: sea
about: [whale, octopus, shark, song, music]
hook: Every night, Wanda the whale sings the sea to sleep. Tonight, out comes a squeak. [squeak] Someone has taken her song! Down you dive.
goal: find the whale's song
beats:
  - place: the coral reef
    who: the shy shrimp
    is: [scared]
    voice: whisper
    text: "[bubbles] A shrimp saw the thief. He's hiding in a teapot. How do you get him talking?"
    look: All you can see is two pink whiskers, poking out of the spout.
    why: Whenever anybody looks at him, he goes pink. That's why he's pink.
    tries: {kind: whisper down the spout, silly: put on a puppet show, sneaky: pretend to go away}
    outcomes:
      - deeds: [whisper, ask, befriend]
        success: ['The lid lifts a crack. "You have a nice, small voice."']
        failure: ['"This is the teapot speaking. Please leave a message."']
      - thing: [puppet, teddy, toy]
        success: ['He creeps out to see {the_thing}. "I can talk to that."']
        failure: ["He sees {the_thing}. Now there are two of you to be shy of."]
      - deeds: [trick, hide]
        success: ['He pops out. "Good, they''ve gone. Oh. Hello."']
        failure: ['"I can still see your bubbles."']
      - deeds: [pour, open, lift]
        success: ["Out he pours, like a very small cup of tea."]
        failure: ["Inside the teapot is a smaller teapot. He's in that."]
    success: The shrimp points. "Eight arms! Try the shipwreck."
    failure: The shrimp hiccups it out. "Try the shipwreck!"
    helps: The shy shrimp peeps out, and whispers a good idea.
    then:
      ask: song
      text: "[bell] The thief dropped one lonely note. Can you sing to it, la, la, la?"
      look: It's a small gold wiggle. It comes closer when anybody hums.
      success: Plop! Now your pocket says, la.
      prize: a golden note
      good_for: magic
  - text: There are two ways to the shipwreck. Do you take the seaweed forest, or the jellyfish field?
    choice:
      - name: the seaweed forest
        like: [green, trees, plants, weed]
        who: the tangled shark
        is: [stuck, sad]
        voice: gruff
        text: A shark is tangled in seaweed. "I'm not crying. It's just wet." What do you do?
        gentle: A baby shark is tangled in the seaweed. "Help, please." How do you help him?
        look: He has three hundred teeth, and one wobbly lip.
        why: He was practicing his ballet.
        tries: {kind: untie the knots, clever: tell him to wiggle backward, bold: rip through it}
        outcomes:
          - deeds: [open, pull, help]
            success: ["He unwinds like a yo-yo, and comes out cross-eyed."]
            failure: ["You undo one knot, and make three. One is on you."]
          - deeds: [ask]
            success: ['He wiggles his big gray bottom. "I never knew I had reverse!"']
            failure: ["He wiggles the wrong way. Now he's gift wrapped."]
          - deeds: [cut, ripping, eat]
            success: ["[crunch] Bits of seaweed everywhere! One lands on him, like a wig."]
            failure: ["[boing] It's like rubber. It twangs you on the nose."]
        success: The shark is free! He gives you a ride.
        failure: He remembers his teeth. Chomp! Off you go.
        helps: The shark swims up to help, smiling with three hundred teeth.
      - name: the jellyfish field
        like: [jelly, wobbly, pink, fish]
        ask: whisper
        text: "[snore] Shh! The baby jellyfish are finally asleep. Can you count five tiptoes past them, in a whisper?"
        look: They're like little pink puddings, in nightcaps.
        success: Not a wobble. Their mother waves every leg.
        prize: a glowing lantern
        good_for: clever
  - place: the shipwreck
    who: the giant clam
    is: [locked, bored]
    voice: grand
    text: The shipwreck's door is a giant clam. "I only open to laugh." What do you do?
    look: It's one big, wavy frown. It looks ticklish around the hinge.
    why: It has heard all the fish jokes.
    tries: {silly: tell it a joke, sneaky: tickle it with seaweed, magic: cast a giggle spell}
    outcomes:
      - deeds: [joke, toot, dance]
        success: ["[bubbles] It snorts. It shakes. Its pearl comes out of its nose."]
        failure: ['"A haddock did that one on Tuesday."']
      - deeds: [tickle]
        success: ['[bubbles] "Not the hinge! Not the hinge! Ha, ha, ha!"']
        failure: ["It's like tickling a plate."]
      - deeds: [enchant]
        success: ["[sparkle] A giggle gets in, and rattles around like a marble."]
        failure: ["[sparkle] The spell bounces off. Now your knees have the giggles."]
    success: "[creak] The clam opens wide, and you swim right in."
    failure: "[creak] The clam yawns, and you squeeze in."
    helps: The giant clam bounces up, clapping with its whole body.
  - place: the shipwreck
    foe: the octopus
    is: [holding, sad]
    voice: quick
    text: An octopus bottled Wanda's song. "Nobody sings to me!" How do you get the jar?
    look: He's orange and lonely. All eight arms are tapping in time.
    why: He lives so deep that the song always runs out before it gets here.
    callbacks:
      - {when: has a golden note, text: "Your golden note sings out, and the jar wobbles."}
      - {when: friend the tangled shark, text: "The shark starts humming, very badly."}
      - {when: friend the shy shrimp, text: "The shy shrimp clears his tiny throat, to help."}
    tries: {kind: sing to him, clever: give him eight balloons, silly: tickle his armpits}
    outcomes:
      - deeds: [sing]
        success: ["He goes pink, and claps. It sounds like a whole audience."]
        failure: ["[splat] He's so moved that he squirts ink on you."]
      - deeds: [give, swap, throw]
        thing: [object]
        success: ["He grabs {the_thing} with every arm, and has none left over."]
        failure: ['He takes {the_thing}. "Thanks. I''ve still got seven arms."']
      - deeds: [tickle]
        success: ["Eight armpits! He giggles himself into a knot."]
        failure: ["He tickles back. It's eight against two."]
      - deeds: [ask, hug, befriend]
        success: ["He gives you four hugs, all at once."]
        failure: ["He shakes your hand eight times, and still says no."]
    success: "[pop] Off comes the lid, and out swims the song!"
    failure: "[pop] The jar slips. Out swims the song!"
    helps: The octopus hurries up, and gives you a hand. Then seven more.
    then:
      ask: noise
      text: Wanda must slurp her song up, like a noodle. How does a giant slurp go?
      look: It's a long, golden ribbon of music, doing somersaults.
      success: In it goes, flicking her on the nose.
endings:
  - {when: friend the octopus, text: "[waves] Wanda sings, with a brand new verse about an octopus. He falls asleep halfway through, sucking all eight thumbs."}
  - {when: beaten the octopus, text: "[waves] Wanda sings at last. The octopus says sorry, and gets a seat at the front. He only had to ask."}
ending: "[waves] Wanda sings, and the octopus plays eight drums, very softly. The whole sea falls asleep, smiling."
bumpy_ending: "[waves] Wanda gets her song back, a bit shaken up. Now it has a burp in the middle. The fish like it better."
recap: you dived down to find Wanda the whale's song
cliffhanger: The water turns black with ink, and something taps you on the shoulder, eight times!
