title: The Bear Who Overslept
setting: forest
about: [bear, spring, winter, bee, squirrel]
hook: "[wind] Spring starts when the Great Bear wakes up. But it's June, and it's still snowing! Somebody has to go and wake her."
goal: wake the bear who brings the spring
beats:
  - place: the frozen river
    what: the ice
    is: [cold, gap]
    text: First, a frozen river. Even the ducks are falling over. How do you get across?
    look: It's as shiny as a mirror. Quack, bump. Quack, bump.
    why: It has been winter for so long that the ice has had extra practice.
    tries: {quick: slide across, clever: make a sled, kind: hold on to a duck}
    outcomes:
      - deeds: [slide]
        success: ["[whoosh] You glide, you twirl, and the ducks give you ten out of ten."]
        failure: ["Your left foot goes left. Your right foot has other plans."]
      - deeds: [build, ride, slide, use]
        thing: [sled, sledge, sleigh, tray, ice skates, skis]
        success: ["[whoosh] Off you whizz on {the_thing}, with ducks diving out of the way."]
        failure: ["[whoosh] {the_thing} {thing:gets/get} across beautifully. You wave goodbye."]
      - thing: [duck, penguin]
        success: ["You and {the_thing} hold each other up. Waddle, waddle, wobble."]
        failure: ["You and {the_thing} fall over together. It's nice to have company."]
      - deeds: [run, sneak, jump]
        success: ["You go so lightly that the ice doesn't notice."]
        failure: ["Your legs go very fast. The rest of you stays where it is."]
    success: You're across, and only your bottom is cold.
    failure: The wind spins you across, with a duck.
    then:
      who: the old snowman
      voice: gruff
      ask: riddle
      answer: a carrot
      text: '[crunch] A snowman blocks the path. "Riddle first!" What''s orange and crunchy, and good at sniffing?'
      look: He's been standing here since Christmas. The answer is right under his eyes.
      success: '"Go on. I''ll spend summer in a fridge."'
      prize: a woolly scarf
      good_for: kind
      sets: met the snowman
  - text: When the bear wakes up, she'll want breakfast. Do you look for honey, or for berries?
    choice:
      - name: honey
        like: [bees, sticky, sweet, yellow, hive]
        who: the queen bee
        is: [cold, grumpy, holding]
        voice: grand
        text: The shivering queen bee guards her jar. "Buh. Buh. No." How do you get it?
        look: She has an icicle on her crown, and six cold knees.
        why: Her buzz froze in February.
        tries: {kind: knit her a tiny scarf, silly: dance to warm her up, clever: give her a flower}
        outcomes:
          - deeds: [build, give, cover, use]
            thing: [warm, covers, clothing, hot]
            success: ['[buzz] She snuggles up with {the_thing}. "Buh. Buh. Buzz!"']
            failure: ['She vanishes under {the_thing}. "Who turned off the sky?"']
          - deeds: [dance]
            success: ["[buzz] She waggles her royal bottom, until her icicle drops off."]
            failure: ['"In bee language, you just called me a cabbage."']
          - thing: [flower, rose, daisy, sunflower, daffodil, tulip]
            success: ['[buzz] She dives head first into {the_thing}. "I remember these!"']
            failure: ["She licks {the_thing}, and her tongue freezes on."]
          - deeds: [ask, hug]
            success: ['She thaws a little. "At last. Somebody with warm manners."']
            failure: ['"Buh." It sounds like a no.']
        success: The bees bring the jar, with a ribbon.
        failure: "[splat] The jar tips. Now {hero} is wearing honey."
        helps: The queen bee orders a thousand bees to help you.
      - name: berries
        like: [fruit, berry, red, strawberries, bush]
        who: the forgetful squirrel
        voice: quick
        ask: riddle
        answer: under his hat
        text: '"I''ve lost my berries!" The squirrel''s lumpy hat is dripping purple. Where could they be?'
        look: His hat is squelching. Purple juice is running down his ears.
        success: '[splat] "That explains my sticky ears!" You get half.'
  - place: the bear's cave
    what: the snore
    is: [moving]
    text: "[snore] At the cave, the bear's snores blow you backward! How do you get inside?"
    look: The trees bend out, and the trees bend in. There's a little gap between.
    why: She's sleeping on her back, with a pine cone up her nose.
    tries: {quick: run between the snores, clever: hang on to a rope, silly: blow right back}
    outcomes:
      - deeds: [run, sneak, jump]
        success: ["You wait for the little whistle at the end, and go!"]
        failure: ["[whoosh] You get halfway. Now you're hanging in a tree."]
      - thing: [rope, tree, vine, anchor]
        success: ["You hang on to {the_thing}, flapping like a flag."]
        failure: ["[whoosh] You hang on to {the_thing}. Your boots don't."]
      - deeds: [blow, shout]
        success: ["[wind] The snore is so surprised that it goes back in."]
        failure: ["[wind] The snore goes in your mouth, and your cheeks flap."]
    success: You land softly, right beside an enormous paw.
    failure: Then she breathes in. In you go!
  - place: the bear's cave
    foe: the frost imp
    is: [holding, sad, fierce]
    voice: squeaky
    text: '[splat] A frost imp has the bear''s alarm clock. "No spring! Play snowballs!" What do you do?'
    gentle: A lonely frost imp hugs the bear's alarm clock. "Who'll play?" What do you do?
    look: He's small, blue and spiky. He has a ball, but nobody to catch it.
    why: Every spring, all the children put their sleds away, and forget him.
    callbacks:
      - {when: met the snowman, text: "He hasn't heard about the snowman's fridge."}
      - {when: friend the queen bee, text: "The queen bee buzzes around his ears."}
    tries: {bold: throw snowballs back, kind: play with him, sneaky: swap the clock for an ice cream}
    outcomes:
      - deeds: [throw, fight, use]
        thing: [snowball, snow]
        success: ['[splat] Right on the nose! "At last! Somebody threw one back!"']
        failure: ["[splat] He catches it, and eats it like an apple."]
      - deeds: [befriend, hug, ask]
        success: ['His spikes go soft. "You''d play with me? Even in July?"']
        failure: ["He's so excited that he freezes your eyebrows together."]
      - deeds: [swap, give, feed]
        thing: [object]
        success: ['He needs both hands for {the_thing}. "For me?"']
        failure: ["He touches {the_thing}. Ping! One ice cube."]
      - deeds: [snatch, pull]
        success: ["You're so quick that he goes on hugging nothing."]
        failure: ["You grab the clock, and he comes too, like a cold key ring."]
    success: "[bell] The imp lets go, and the alarm clock rings!"
    failure: "[bell] The imp sits on the clock. It rings!"
    helps: The frost imp skates in, and freezes the trouble.
    then:
      who: the Great Bear
      voice: sleepy
      ask: noise
      text: The bear opens one eye. "Five more minutes." How loudly can you shout, breakfast?
      look: She's a hill of brown fur, with a rumbling tummy.
      success: "[growl] Up she sits, with very flat fur."
endings:
  - {when: friend the frost imp, text: "[birds] The bear steps outside, and the whole wood turns green. The imp stays all summer, and everyone wants him in their lemonade."}
  - {when: beaten the frost imp, text: '[birds] The bear yawns, and out comes the sun. The imp stomps off to the mountains. [squeaky] "Same time next year!"'}
ending: "[birds] The bear stretches, and flowers pop up everywhere. You all have breakfast, and the imp makes the ice cream."
bumpy_ending: "[birds] The bear jumps up so fast that spring and summer come together. You go home through flowers, dripping wet."
recap: you went to wake the bear who brings the spring
cliffhanger: The snow in front of you stands up, grins, and starts rolling an enormous snowball!
