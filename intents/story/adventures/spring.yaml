title: The Bear Who Overslept
setting: forest
about: [bear, spring, winter, bee, squirrel]
hook: Spring starts when the Great Bear wakes up. But it's June, and it's still snowing! A shivering hedgehog begs you to go and wake her.
goal: wake the bear who brings the spring
beats:
  - place: the frozen river
    sort: obstacle
    text: First, a frozen river. It's so slippery that even the ducks are falling over. How do you get across?
    look: It's as shiny as a mirror. Quack, bump. Quack, bump.
    tries: {quick: slide on your tummy, clever: make a sled, kind: form a chain with the ducks}
    success: You glide across, and the ducks give you ten out of ten.
    failure: You spin across, and land head first in the snow. A duck is stuck in your hood.
    then:
      who: the old snowman
      text: An old snowman blocks the path. No spring, thank you, he says. I'd drip. What do you do?
      look: He's been standing here since Christmas. He's always wanted to see the North Pole.
      tries: {kind: find him somewhere cold to live, sneaky: turn his head around}
      success: The snowman lifts his hat. He'll spend the summer in a fridge.
      failure: He sneezes, and his carrot chases you all the way down the path.
      helps: The old snowman slides up, and tells you to keep cool.
      prize: a woolly scarf
      good_for: kind
  - text: A hungry bear will need breakfast. Do you look for honey, or for berries?
    choice:
      - name: honey
        like: [bees, sticky, sweet, yellow, hive]
        who: the queen bee
        text: The queen bee has one jar left. But she's too cold to buzz, and very cross about it. How do you get it?
        look: She has an icicle on her crown. All she can say is, buh.
        tries: {kind: knit her a tiny scarf, silly: teach her a warm-up dance, clever: promise her flowers}
        success: The bees give you the jar, with a ribbon on it.
        failure: The jar tips over {hero}. Well, that's one way to carry honey.
        helps: The queen bee buzzes in, and orders a thousand bees to help you.
      - name: berries
        like: [fruit, berry, red, strawberries, bush]
        who: the forgetful squirrel
        text: The last berries belong to a squirrel, who has forgotten where he hid them. How do you find them?
        look: He's wearing a lumpy hat. Purple juice is dripping down his ears.
        tries: {clever: follow his footprints, kind: ask what he did yesterday, magic: make the berries whistle}
        success: They were under his hat! He gives you half.
        failure: You find them by sitting on them. Now it's jam.
        helps: The forgetful squirrel forgets why he came, but helps you anyway.
  - place: the bear's cave
    sort: obstacle
    text: At the cave, the bear's snores blow you backward, then suck you forward. Everybody snore! How do you get inside?
    look: The trees bend out, and the trees bend in. There's a little gap between.
    tries: {quick: run between the snores, clever: tie yourself to a tree, bold: ride in on a big breath}
    success: You land softly, right beside an enormous paw.
    failure: One big snore, and you tumble in, like a sock in the wind.
  - place: the bear's cave
    foe: the frost imp
    text: A frost imp has the bear's alarm clock. If spring comes, nobody will play with me, he says, throwing snowballs! What do you do?
    look: He's small, blue and spiky. He has a ball, but nobody to catch it.
    callbacks:
      - {when: friend the old snowman, text: "I'll play with you, calls the old snowman."}
      - {when: has a woolly scarf, text: "Your woolly scarf would make a fine snowball catcher."}
      - {when: friend the queen bee, text: "The queen bee buzzes around his ears."}
    tries: {bold: have one last great snowball fight, kind: find him a job making ice cream, sneaky: swap the clock for a snowball}
    success: The imp laughs, and lets the clock ring.
    failure: You get buried in snowballs. But one misses, and lands in the bear's ear. She's awake!
    helps: The frost imp skates in, and freezes the trouble for a moment.
    then:
      who: the Great Bear
      text: The bear opens one eye. Five more minutes, she grumbles. How do you get her out of bed?
      look: She's a hill of brown fur, with a rumbling tummy.
      tries: {kind: bring her breakfast, bold: pull off her blanket}
      success: The bear sits up, with her fur all flat on one side.
      failure: She rolls over, onto the hedgehog. He's fine. She is very, very awake.
      helps: The Great Bear lumbers up, yawning, and lends you a paw.
endings:
  - {when: friend the frost imp, text: "The bear steps outside, and the whole wood turns green. The imp stays all summer, and everyone wants him in their lemonade."}
  - {when: beaten the frost imp, text: "The bear yawns, and out comes the sun. The imp stomps off to the mountains, shouting, same time next year!"}
ending: The bear stretches, and flowers pop up everywhere. You all have breakfast, and the imp makes the ice cream.
bumpy_ending: The bear jumps up so fast that spring and summer come together. You go home through flowers, dripping wet.
recap: you went to wake the bear who brings the spring
promise:
  text: play with the frost imp again
  kept: You played tag with the frost imp, as promised. Your eyebrows froze.
cliffhanger: The snow in front of you stands up, grins, and says, nobody wakes the bear!
