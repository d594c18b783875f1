title: The Monster Babysitters
about: [monster, baby, babysitter, slime, worm]
hook: Mama Grumble the monster is going dancing, and you're the babysitter. [gruff] "Little Snig is no trouble. Just never let him sneeze!"
goal: get the baby monster to bed
beats:
  - place: the monsters' kitchen
    what: the spaghetti
    is: [moving]
    voice: squeaky
    text: '[pop] "Achoo!" Two babies! And their worm spaghetti is crawling away! How do you serve dinner?'
    look: The babies are round and purple, with one tooth each. Dinner is halfway up the wall.
    why: Every time a baby monster sneezes, out pops a spare.
    tries: {quick: catch it with a fork, kind: make them some toast, silly: sing it back onto the plate}
    outcomes:
      - {deeds: [trap, pull, snatch, run], success: ["You grab dinner by the tail. It says a very small oh."], failure: ["You pounce, and dinner goes up your sleeve."]}
      - {thing: [fork, spoon, net, holds], success: ["Dinner wriggles right into {the_thing}, and looks embarrassed."], failure: ["Dinner runs off with {the_thing}."]}
      - {thing: [food], success: ["[crunch] The babies gobble {the_thing}, and then the plates."], failure: ['The babies sniff {the_thing}. "Yuck! Not wriggly!"']}
      - {deeds: [sing, call, ask], success: ["Dinner stops to listen, and slides dreamily down the wall."], failure: ["Dinner listens politely, and keeps on climbing."]}
    success: Two full tummies, and two enormous burps.
    failure: The babies eat the table instead. Full!
    then:
      who: the babies
      is: [high, many]
      voice: squeaky
      text: '[pop] They find the pepper. "Achoo!" Four babies, on the ceiling! How do you get them down?'
      look: They have sticky feet, like frogs. One is chewing the light bulb, and his ears are glowing.
      why: Nobody has told them yet which one is the floor.
      tries: {clever: hold out a blanket, silly: tickle them, kind: offer them a cookie}
      outcomes:
        - {thing: [soft, covers], success: ["You hold out {the_thing}. Four babies take aim with their bottoms."], failure: ["The babies reach down, and eat {the_thing}."]}
        - {deeds: [tickle], success: ["They giggle, and their toes come unstuck, one by one."], failure: ["They tickle you back, with forty sticky fingers."]}
        - {thing: [food], success: ["Four noses sniff {the_thing}. Four long dribbles come down first."], failure: ["Down comes one long tongue. Slurp! Goodbye to {the_thing}."]}
        - {deeds: [climb, fly, jump], success: ["Up you go, and peel them off like stickers."], failure: ["[splat] Up you go, and now you're stuck there too."]}
      success: Plop, plop! Down they come, like ripe plums.
      failure: "[splat] They all drop on you, like warm jelly."
      prize: a monster rattle
      good_for: silly
      helps: The baby monsters crawl up, and dribble helpfully.
  - place: the monsters' hall
    text: Phew! Now that they're close, something smells. Which job do you do, bath time or diapers?
    choice:
      - name: bath time
        like: [bath, wash, water, tub, slime]
        ask: name
        text: "[splash] Monster baths must be dirty. This one is horribly clean! What do you put in?"
        look: There's a jar of mud, some old tea bags, and a bottle of extra slimy slime.
        outcomes:
          - {thing: [sticky, smelly], success: ["[splat] In {thing:goes/go} {the_thing}. Oh, that's disgusting. Well done!"]}
          - {thing: [object], success: ["[splash] In {thing:goes/go} {the_thing}, and the babies stir with their feet."]}
          - {thing: [alive], success: ["[splash] In {thing:hops/hop} {the_thing}, with very muddy feet."]}
        success: "[bubbles] Gloop! The babies come out beautifully filthy."
      - name: diapers
        like: [diaper, nappy, nappies, change, smelly, poo]
        who: the diaper bin
        voice: gruff
        ask: noise
        text: The diaper bin won't open. "First, admit it stinks!" What's your loudest pee yew?
        look: It has gone a bit green. Nobody ever asks how its day was.
        success: '"Somebody understands!" Gulp! Four clean bottoms.'
  - place: under the bed
    who: the big sister
    is: [scared]
    voice: whisper
    text: Big sister trembles. "There's a two eyed child under my bed!" How do you help?
    look: She has five eyes and three horns, and she's trembling. She thinks you're a bald sort of monster.
    why: She's heard that children have no fangs at all, and wash.
    tries: {kind: tell her that children are nice, bold: look under the bed, silly: cuddle her}
    outcomes:
      - {deeds: [ask, befriend], success: ['She blinks, one eye at a time. "You are very brave."'], failure: ['She counts your eyes. "One, two. Eek!"']}
      - {deeds: [look], success: ["You have a good look. Fluff, fluff, and more fluff."], failure: ["Something fluffy lands on your nose. You both scream."]}
      - {deeds: [hug, soothe], success: ["She snuggles up. Mind the horns!"], failure: ["She clings on so tight that you squeak."]}
      - {thing: [bright], success: ["{the_thing} {thing:lights/light} up every corner, and nine lost socks."], failure: ["{the_thing} {thing:makes/make} a shadow, shaped like a child!"]}
    success: Only a slipper. "I knew that." Everybody in!
    failure: Then out slides a slipper. That's all!
    helps: The big sister glares at your trouble, with all five eyes.
    then:
      ask: count
      voice: squeaky
      text: '[pop] A feather floats by. "Achoo!" More babies, hiding everywhere! Can you count up to eight?'
      look: The curtains are giggling. The teapot has a tail.
      success: All found! The ninth is the cat.
  - place: the nursery
    foe: little Snig
    is: [sleepy]
    voice: squeaky
    text: '[boing] "Achoo!" Sixteen bouncing Snigs, and Mama''s nearly home! How do you get them to sleep?'
    look: They're very tired, under all that bouncing. When a baby monster sleeps, his copies go pop.
    why: The more tired a monster gets, the higher he bounces.
    callbacks:
      - {when: friend the big sister, text: 'Their sister whispers. [whisper] "They like growly lullabies."'}
      - {when: has a monster rattle, text: "All their eyes follow your monster rattle."}
    tries: {kind: sing a growly lullaby, clever: tell a story, magic: sprinkle sleepy dust}
    outcomes:
      - {deeds: [sing, shout], success: ["It sounds like a drain. To a monster, that's beautiful."], failure: ["They all join in, on the saucepans."]}
      - {deeds: [soothe, hug], success: ["Sixteen thumbs go into sixteen mouths. One of them is your thumb."], failure: ['They love it. "Again! Again! Again!"']}
      - {thing: [magical], success: ["[sparkle] {the_thing} {thing:twinkles/twinkle}, and they yawn in the middle of a bounce."], failure: ["Oops. {the_thing} {thing:works/work} on your left leg. It snores."]}
      - {thing: [drink, food], success: ["They pass {the_thing} around, and burp in order of size."], failure: ["They rub {the_thing} into your hair, lovingly."]}
    success: "[pop] Pop, pop, pop! There's just one small, snoring Snig."
    failure: "[pop] They bounce themselves to sleep. Just one Snig."
    helps: Little Snig crawls up, and sneezes. Now you have two helpers.
endings:
  - {when: friend little Snig, text: "Mama Grumble tiptoes in. Snig says his very first word, in his sleep. It's your name, with a burp in it."}
  - {when: tricked little Snig, text: 'Mama Grumble is home. [gruff] "Was he any trouble?" Behind you, one last spare baby quietly goes pop.'}
  - {when: beaten little Snig, text: 'Mama Grumble is amazed. [gruff] "You must be a real monster!" It''s the nicest thing she can think of.'}
ending: Mama Grumble looks at the terrible mess. [gruff] "Oh, you've decorated! How kind!" She pays you in chocolate slugs.
bumpy_ending: Mama Grumble comes home, and smells pepper. [gruff] "Ah, ah, achoo!" Oh dear. Two Mama Grumbles.
recap: you looked after a baby monster with a very tricky sneeze
cliffhanger: All around you, in the dark, little noses start to go, ah, ah, ah!
