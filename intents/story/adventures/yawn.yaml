title: The Traveling Yawn
about: [zoo, zookeeper, giraffe, lion, monkey, sloth, yawn]
bedtime: true
hook: Every night, the zookeeper carries one yawn around the zoo. Tonight, she caught it first. [snore] So the yawn hops into your hands.
goal: take the yawn to every animal in the zoo
beats:
  - place: the monkey house
    who: the littlest monkey
    is: [moving]
    voice: squeaky
    text: The littlest monkey bounces past the yawn. "Not sleepy!" How do you slow her down?
    look: She's wearing a banana skin for a hat. Her bounces are getting a bit wobbly.
    why: She's so tired that she has forgotten how to stop.
    tries: {kind: give her a cuddle, silly: give her a banana, magic: sing a slow song}
    outcomes:
      - deeds: [hug, trap, soothe]
        success: ["She bounces into your arms, and curls her tail around your wrist."]
      - thing: [food]
        success: ["She sits down to nibble {the_thing}, slower and slower."]
      - deeds: [sing]
        success: ["She bounces in time. A small bounce. A smaller bounce. A sit."]
    success: A tiny, toothy yawn. Good night, monkey.
    failure: She lands on the yawn. Good night, monkey.
    helps: The littlest monkey gives a sleepy thumbs up, with her foot.
    then:
      who: the giraffe
      ask: noise
      text: The giraffe needs a very long yawn. How long can you make yours?
      look: His legs are asleep already. The news just hasn't reached the top.
      success: Up, and up, and up. Good night, giraffe.
  - place: the lamplit path
    text: The yawn is getting warm and heavy. Who's next, the lion or the hippo?
    choice:
      - name: the lion
        like: [cat, roar, mane, king]
        who: the old lion
        is: [sleepy]
        voice: sleepy
        text: The old lion can't get comfy. "Twiggy mane. Rocky pillow." How do you help?
        look: He's turned around three times, like a kitten. He'd love to have his ears rubbed.
        why: He spent all day rolling in a bush.
        tries: {kind: brush his mane, clever: give him a soft pillow, silly: rub his ears}
        outcomes:
          - deeds: [wash]
            success: ["Out come nine twigs, and one small, sleeping beetle."]
          - thing: [soft, pillow, covers]
            success: ["He pats {the_thing} with his big paws, and sinks down."]
          - deeds: [hug]
            success: ["He purrs, so low that you feel it in your toes."]
        success: His roar becomes a yawn. Good night, lion.
        failure: Your foot is his pillow. Good night, lion.
        helps: The old lion sends you a long, low purr, for luck.
      - name: the hippo
        like: [hippopotamus, mud, water, big]
        who: the muddy hippo
        voice: sleepy
        ask: count
        text: '[bubbles] The hippo is still in her bath. "Just three more bubbles." Can you count them, slowly?'
        look: All you can see is two round ears. Her towel is as big as a tent.
        success: "[drip] One enormous, drippy yawn. Good night, hippo."
  - place: the sloth's tree
    who: the slow sloth
    is: [sleepy]
    voice: sleepy
    text: The sloth is still brushing his teeth. How do you help him get to bed?
    look: He's upside down, and smiling. He has one tooth to go.
    why: He likes to give each tooth a whole day.
    tries: {kind: brush the last one for him, clever: bring his bed to him, bold: carry him}
    outcomes:
      - deeds: [wash, help]
        success: ['Swish, swish, all done. "Goodness. What a rush."']
      - thing: [bed, hammock, pillow, blanket]
        success: ["You put {the_thing} underneath. He lets go, one toe at a time."]
      - deeds: [lift, hug]
        success: ["He hangs around your neck, like a warm, minty scarf."]
    success: His eyes close, slowly. Good night, sloth.
    failure: He's been asleep the whole time. Good night, sloth.
    helps: The slow sloth is on his way. It's nice to know.
    prize: a very soft blanket
    good_for: kind
  - place: the zookeeper's hut
    who: the little yawn
    voice: whisper
    ask: name
    text: Everyone's asleep but the little yawn. "What about me?" What could be its bed?
    look: It's round and warm, like a breath in a mitten. A teacup would do, or a slipper.
    callbacks:
      - {when: has a very soft blanket, text: "It tugs at the corner of your very soft blanket."}
      - {when: friend the old lion, text: "It has a little lion fur stuck to it."}
    outcomes:
      - thing: [object, alive, place, body]
        success: ["It turns around twice, and snuggles into {the_thing}."]
    success: The yawn curls up. Now you've caught it.
endings:
  - {when: friend the littlest monkey, text: "Have a big, slow yawn. The monkey is dreaming of you. The little yawn is sleeping, right by your cheek. Good night, you."}
ending: The lamps go out, one by one, and the whole zoo breathes in, and out, fast asleep. Good night, you.
bumpy_ending: Some are asleep upside down, and some in the wrong beds. There's just one left to say it to. Good night, you.
recap: you carried a yawn all around the zoo
cliffhanger: In the dark, one small pair of eyes is still open.
