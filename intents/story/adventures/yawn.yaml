title: The Traveling Yawn
about: [zoo, zookeeper, giraffe, lion, monkey, sloth, yawn]
bedtime: true
hook: Every night, the zookeeper carries one yawn around the zoo, and all the animals catch it. Tonight, she caught it first. She's asleep in the wheelbarrow. The yawn hops into your hands.
goal: take the yawn to every animal in the zoo
beats:
  - place: the monkey house
    who: the littlest monkey
    text: All the monkeys catch the yawn, except the littlest. She's bouncing too fast for it to land. How do you slow her down?
    look: She's wearing a banana skin for a hat. Her bounces are getting a bit wobbly.
    tries: {kind: give her a cuddle, silly: play slow-motion copycats, clever: start a lying down contest}
    success: She yawns a tiny yawn, with all her tiny teeth. Good night, monkey.
    failure: She bounces off your head, into a hammock. The yawn is waiting there. Good night, monkey.
    helps: The littlest monkey gives you a sleepy thumbs up, with her foot.
    then:
      sort: obstacle
      text: Next is the giraffe. His head is away up among the stars. How do you get the yawn up there?
      look: His legs are asleep already. The news just hasn't reached the top.
      tries: {magic: float it up in a bubble, kind: ask him to bend down}
      success: The yawn goes all the way up, and all the way down. Good night, giraffe.
      failure: It only reaches his knees. They fold, and the rest of him follows. Good night, giraffe.
  - place: the lamplit path
    text: The yawn is getting warm and heavy. Who's next, the lion or the hippo?
    choice:
      - name: the lion
        like: [cat, roar, mane, king]
        who: the old lion
        text: The lion can't get comfy. His mane is full of twigs, and his pillow is a rock. How do you help?
        look: He's turned around three times, like a kitten. He'd love to have his ears rubbed.
        tries: {kind: brush his mane, clever: make a pillow of hay, magic: turn the rock into a cushion}
        success: He opens wide for a roar, but it's a yawn. Good night, lion.
        failure: He decides that your foot is the best pillow. You slip it out slowly. Good night, lion.
        helps: The old lion sends you a long, low purr, for luck.
      - name: the hippo
        like: [hippopotamus, mud, water, big]
        who: the muddy hippo
        text: The hippo is under the water, blowing bubbles. Just five more minutes, say the bubbles. How do you get her out?
        look: All you can see is two round ears. Her towel is as big as a tent.
        tries: {kind: hold out a warm towel, sneaky: pull out the plug, silly: talk in bubbles too}
        success: Up she comes, dripping, and yawns an enormous yawn. Good night, hippo.
        failure: She stays in. So the yawn sinks down to her, and comes up as a bubble. Good night, hippo.
        helps: The muddy hippo blows you one big, lucky bubble.
  - place: the sloth's tree
    who: the slow sloth
    text: The sloth is still brushing his teeth. He started on Sunday. How do you help him get to bed?
    look: He's upside down, and smiling. He has one tooth to go.
    tries: {kind: do the last tooth for him, clever: bring his bed to him, magic: make the toothbrush dance}
    success: The toothbrush stops. One eye closes, and then the other. Good night, sloth.
    failure: You look more closely. He's been asleep the whole time. Good night, sloth.
    helps: The slow sloth is on his way to help. It's nice to know.
    prize: a very soft blanket
    good_for: kind
  - place: the zookeeper's hut
    who: the little yawn
    text: All the animals are asleep. Only the little yawn is left, rubbing its eyes. Where do you put the yawn to bed?
    look: It's round and warm, like a breath in a mitten. It has worked so hard.
    callbacks:
      - {when: has a very soft blanket, text: "It tugs at the corner of your very soft blanket."}
      - {when: friend the old lion, text: "It has a little bit of lion fur stuck to it."}
    tries: {kind: keep it on your pillow, clever: make a bed in a teacup, magic: tuck it into a moonbeam}
    success: The yawn curls up there. Oh. Now you've caught it too.
    failure: It creeps back out, up your arm, and into your mouth. That's where it wanted to be.
    helps: The little yawn floats by, and your trouble gets rather sleepy.
endings:
  - {when: friend the little yawn, text: "Have a big, slow yawn. The monkeys are sleeping. The sloth is sleeping. The little yawn is sleeping, right by your cheek. Good night, you."}
ending: Have a big, slow yawn. The lamps go out, one by one, and the whole zoo breathes in, and out, fast asleep. Good night, you.
bumpy_ending: Some are asleep upside down, and some in the wrong beds. But everyone is asleep. There's just one left to say it to. Good night, you.
recap: you carried a yawn all around the zoo
cliffhanger: In the dark, one small pair of eyes is still open.
