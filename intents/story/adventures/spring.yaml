title: The Bear Who Overslept
setting: forest
goal: wake the bear who brings the spring
hook: >-
  Spring starts when the Great Bear wakes up. But it's June, and it's still snowing! A shivering hedgehog
  begs you to go and wake her.
beats:
  - place: the frozen river
    text: First, a frozen river. It's so slippery that even the ducks are falling over. How do you get across?
    tries: [slide on your tummies, make a sled, form a chain with the ducks]
    success: You glide across, and the ducks give you ten out of ten.
    failure: You spin across, and land head first in the snow. A duck is stuck in your hood.
  - text: A hungry bear will need breakfast. Do you look for honey, or for berries?
    choice:
      - name: honey
        text: The bees have one jar left. But they're too cold to buzz, and very cross about it. How do you get it?
        tries: [knit them tiny scarves, teach them a warm-up dance, promise them flowers]
        success: The bees give you the jar, with a ribbon on it.
        failure: The jar tips over {hero}. Well, that's one way to carry honey.
      - name: berries
        text: The last berries belong to a squirrel, who has forgotten where he hid them. How do you find them?
        tries: [follow his footprints, sniff for them, ask what he did yesterday]
        success: They were under his hat! He gives you half.
        failure: You find them by sitting on them. Now it's jam.
  - place: the bear's cave
    text: At the cave, the bear's snores blow you backward, then suck you forward. How do you get inside?
    tries: [run between the snores, tie yourselves together, ride in on a big breath]
    success: You land softly, right beside an enormous paw.
    failure: One big snore, and you all tumble in, like socks in a dryer.
  - place: the bear's cave
    foe: the frost imp
    text: >-
      Beside the bear sits a frost imp, holding her alarm clock. If spring comes, nobody will play with me, he says.
      He starts throwing snowballs! What do you do?
    tries: [have one last great snowball fight, find him a job making ice cream, swap the clock for a snowball]
    success: The imp laughs, and lets the clock ring.
    failure: You get buried in snowballs. But one misses, and lands in the bear's ear. She's awake!
ending: The bear stretches, and flowers pop up everywhere. You all have breakfast, and the imp makes the ice cream.
bumpy_ending: The bear jumps up so fast that spring and summer come together. You go home through flowers, dripping wet.
cliffhanger: The snow in front of you stands up, grins, and says, nobody wakes the bear!
