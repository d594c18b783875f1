title: The Penguin in the Parcel
about: [penguin, postman, mail, parcel, ice, south pole, seal]
hook: '[knock] It''s a parcel, and it''s kicking. Out climbs a penguin called Pickle. [squeaky] "Is this the South Pole?" Oh dear. You''d better deliver him.'
goal: deliver Pickle to the South Pole
beats:
  - place: the post office
    who: the stamp lady
    is: [guard]
    voice: grand
    text: '[bell] The stamp lady frowns. "No wriggly parcels!" Pickle wriggles. How do you get him aboard?'
    look: She has licked so many stamps that she can hardly get her mouth open.
    why: She once posted an octopus, and it opened all the other parcels.
    tries: {sneaky: pretend he's a bowling pin, kind: bring her a cup of tea, clever: wrap him up}
    outcomes:
      - {deeds: [trick, dress], thing: [object], success: ["Pickle holds his breath, and looks just like {thing}."], failure: ['She frowns. "Since when {thing:does/do} {thing} smell of fish?"']}
      - {deeds: [give, feed, call], thing: [food, drink, cup], success: ['She swallows {the_thing}. "Ah! I can feel my tongue again."'], failure: ["She weighs {the_thing}, and posts {thing:it/them} to Peru."]}
      - {deeds: [cover, hide], success: ["Now he's a nice, quiet lump, with feet."], failure: ['She asks if anyone is in there. [squeaky] "No!"']}
      - {deeds: [ask], success: ['She peers at Pickle. "I suppose that''s more of a jiggle."'], failure: ["[splat] She sticks a stamp on your nose."]}
    success: She stamps his tummy. "This way up. Aboard!"
    failure: She mails you both by mistake. All aboard!
    helps: The stamp lady hurries up, and stamps your plan, approved.
    prize: a roll of sticky tape
    good_for: clever
    then:
      who: Pickle
      is: [hot]
      voice: squeaky
      text: '[waves] The boat chugs through hot seas. Pickle droops. "I''m melting!" How do you cool him down?'
      look: His tongue is hanging out. One of the parcels says, ice cream, do not sit.
      why: He's wearing a thick feather coat, and it doesn't come off.
      tries: {kind: fan him, silly: give him an ice cream, bold: splash him}
      outcomes:
        - {deeds: [blow], success: ["[wind] He holds up his flippers, so that you can do his armpits."], failure: ["[wind] He blows over, and rolls down the deck."]}
        - {thing: [cold], success: ['He sits on {the_thing}. "Ah! Right in the tail feathers."'], failure: ["{the_thing} {thing:goes/go} down your neck instead. Eek!"]}
        - {deeds: [pour, swim, wash], success: ["[splash] He sizzles, like a happy sausage."], failure: ["[splash] You soak the captain. Pickle is still dry."]}
        - {thing: [wet, drink], success: ["[splash] He tips {the_thing} over his head, and sizzles."], failure: ["{the_thing} {thing:is/are} warm. Now he's penguin soup."]}
      success: A little steam comes off him. "Much better!"
      failure: He falls into ice cream. Cool, but pink.
      helps: Pickle waddles up, and lends you his best pebble.
  - place: the edge of the ice
    text: "[crunch] The boat stops at the ice. How will you go on, by sled or by belly slide?"
    choice:
      - name: the sled
        like: [sledge, sleigh, ride, dogs, pull]
        who: the lazy seal
        voice: sleepy
        ask: act
        text: A seal hogs the sled. "I only pull for applause." Can you clap, and shout, bravo?
        look: He's shaped like a sausage, and he's about as lively.
        success: '"Too kind." Flump, flump, flump! Off you go.'
        sets: clapped the seal
      - name: the belly slide
        like: [tummy, slide, sliding, stomach, slip]
        who: the lost polar bear
        voice: gruff
        ask: act
        text: '[whoosh] A polar bear! "Wrong pole! How do I blend in?" Can you waddle, and shout, fish?'
        look: He was posted upside down too. He's been wondering why the snowmen all have beaks.
        success: He waddles beautifully, and pushes you off. Whee!
  - place: the South Pole
    what: the penguins
    is: [lost]
    voice: squeaky
    text: "[wind] The South Pole! Ten thousand penguins, all the same. How do you find Pickle's dad?"
    look: Black and white, black and white. Penguins know each other by their honks.
    why: There's only one clothes shop, and it only sells one suit.
    tries: {bold: shout as loud as you can, clever: look for the saddest one, kind: lift him up high}
    outcomes:
      - {deeds: [shout, call, ask], success: ["[honk] Far away, one penguin drops his fish."], failure: ['Five thousand dads turn around. [gruff] "Yes, dear?"']}
      - {deeds: [look], success: ["Not him. Not him. That's a bottle. Wait, over there!"], failure: ["You check the same penguin eleven times. He's very patient."]}
      - {deeds: [lift, climb, fly], success: ['From up high, Pickle points. "I know that bald patch!"'], failure: ['Pickle has a good look around. "I can see a penguin!"']}
    success: There he is, waving both flippers!
    failure: Then the very last penguin sneezes. "That's Dad's sneeze!"
    then:
      ask: chant
      text: The penguins in your way love manners. Can you say, excuse me, three times fast?
      look: If one penguin falls over, they all do. And they copy whatever they see.
      success: They all bow, and topple like dominoes.
  - place: the walrus's gate
    foe: the walrus
    is: [grumpy, guard, sad]
    voice: gruff
    text: A walrus blocks Dad's gate. "I never get mail! Go away!" How do you deliver Pickle?
    look: He's visiting from the North Pole, and he's homesick. His mailbox has a cobweb in it.
    why: He has waited nine years for a birthday card.
    callbacks:
      - {when: friend the stamp lady, text: "The stamp lady has left a spare stamp on you."}
      - {when: clapped the seal, text: 'The seal yawns. [sleepy] "Oh, move over, Walter."'}
      - {when: has a roll of sticky tape, text: "Your sticky tape would be just right for a present."}
    tries: {kind: write him a letter, bold: bounce over him, clever: give him a fish}
    outcomes:
      - {thing: [letter, postcard, parcel, present, birthday card, envelope], success: ['His whiskers tremble. "For me? With my name on?"'], failure: ['He holds it upside down. "This is for somebody called Surlaw."']}
      - {deeds: [draw], success: ['He looks at it nine times. "My very own mail!"'], failure: ["He cries so much that it goes all runny."]}
      - {deeds: [jump, climb], success: ["[boing] His tummy is the best trampoline in the south."], failure: ["You sink into his tummy, and find somebody's mitten."]}
      - {deeds: [give, feed, throw], thing: [object, fish], success: ['He signs for {the_thing}, with his nose. "Special delivery!"'], failure: ['He pushes {the_thing} back. "No stamp."']}
    success: The walrus shuffles over. Pickle runs to Dad!
    failure: "[whoosh] The walrus snorts Pickle right into Dad's flippers."
    helps: The walrus brings a letter. It says, you can do it.
endings:
  - {when: friend the walrus, text: "Pickle stands on his dad's warm feet. The walrus posts you home, first class. He writes every week, mostly about fish."}
  - {when: beaten the walrus, text: "Pickle's dad signs for him, with a snowy foot. [honk] Ten thousand penguins cheer, and waddle you all the way to the boat."}
ending: One penguin, safely delivered. Pickle gives you his best pebble, and a fishy kiss. [waves] You sail home, waddling just a little.
bumpy_ending: Pickle is home, only slightly dented. You sail back, and put your feet up. [knock] It's a very tall parcel, shaped like a giraffe.
recap: you set off to deliver a penguin to the South Pole
cliffhanger: You look in the parcel, and there's nothing there but a penguin-shaped hole!
