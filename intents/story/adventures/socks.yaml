title: The Great Sock Robbery
about: [sock, laundry, centipede, washing machine]
hook: This morning, everyone in town woke up with only one sock. The mayor is hopping mad. Really, he's hopping. A long red thread goes out of the window. Follow it!
goal: find everybody's socks
beats:
  - place: the rooftops
    who: the fluffy cat
    text: The thread goes over the rooftops. But a big fluffy cat has the end, and won't let go. What do you do?
    look: She's as round as a cushion, and she looks very, very bored.
    tries: {clever: find her a better toy, kind: rub her tummy, silly: bark like a dog}
    success: The cat purrs, and shows you where it goes. Into a giant's laundry basket!
    failure: The cat pounces, and you tumble down a chimney, into a giant's laundry basket!
    helps: The fluffy cat strolls up, and sits on the tricky part for you.
    then:
      sort: danger
      text: Whoosh! The basket is magic. It fills with bubbles, and starts to spin. Everybody wobble! How do you get out?
      gentle: It turns slowly, like a warm roundabout. There's a little back door. How do you reach it?
      look: It's all bubbles and flying vests. There's a tiny door at the back.
      tries: {bold: kick a hole in the side, quick: run like a hamster}
      success: The lid pops off, and out you slide, so clean that you squeak.
      failure: You get washed, rinsed and spat out. Your hair is enormous.
      prize: a bouncy bubble
      good_for: quick
  - place: Laundry Land
    text: You come out in Laundry Land! The sock tracks go two ways. Over the bubble lake, or up the towel mountain?
    choice:
      - name: the bubble lake
        like: [wet, water, swim, boat, soap]
        sort: obstacle
        text: The only boat is a bar of soap, and it's getting smaller. How do you get across?
        look: The lake is pink and frothy. Far away, a rubber duck is snoozing.
        tries: {quick: paddle very fast, clever: climb inside a bubble, kind: call a rubber duck}
        success: You reach the other side, on the very last sliver of soap. You smell lovely.
        failure: The soap shoots out from under you. You wash up on the shore, with a bubble beard.
      - name: the towel mountain
        like: [high, climb, soft, hill]
        who: the bossy iron
        text: Halfway up, a bossy iron wants to flatten everything wrinkly. It's looking at you. What do you do?
        gentle: Halfway up, a fussy little iron tuts at your wrinkly sleeves. How do you get by?
        look: It's shiny and steamy, and it hasn't had a day off in years.
        tries: {sneaky: stand very smooth and straight, clever: point out a wrinkly sheet, kind: tell it to take a holiday}
        success: The iron smooths you a slide, all the way down the other side.
        failure: Hiss! You roll down the other side, wrapped up in a towel like a sausage.
        helps: The bossy iron steams in, and smooths the way for you.
  - place: the basket fort
    who: the mitten guard
    text: You reach a fort made of baskets. The guard is a mitten. Socks only, it says. How do you get in?
    look: It's small, blue and woolly. It keeps sighing, because it has lost its twin.
    tries: {sneaky: dress up as a sock, silly: talk with a sock puppet, kind: help it find its twin}
    success: The mitten gives you a thumbs up, and opens the gate.
    failure: The mitten grabs you, and carries you to the boss. Well, you're in.
    helps: The mitten guard hops up to lend a hand. It's all it has.
  - place: the basket fort
    foe: the centipede
    text: Here's the thief! A giant centipede, wearing all one hundred socks. My feet are cold, he cries. How do you get the socks back?
    gentle: Here's a shy little centipede, wearing every sock. My feet are cold, he whispers. How do you get them back?
    look: He's as long as a bus, and all his hundred knees are shivering.
    callbacks:
      - {when: friend the fluffy cat, text: "The fluffy cat curls up on six of his feet."}
      - {when: friend the bossy iron, text: "The iron warms up the floor for him."}
      - {when: has a bouncy bubble, text: "Your bouncy bubble lifts you up to his nose."}
      - {when: tricked the mitten guard, text: "Behind you, the mitten shouts, hey, wait a minute!"}
    tries: {clever: make him one long sleeping bag, silly: tickle his feet, kind: teach him to knit}
    success: The centipede says sorry, and takes them off. It takes quite a while.
    failure: He runs so fast that the socks fly off, and bury you. They are not clean.
    helps: The centipede gallops up, and puts his best fifty feet forward.
    then:
      sort: puzzle
      text: Now you have a hundred smelly socks. Hold your nose! How do you get them home?
      look: The heap is taller than a house, and a bit green on top.
      tries: {clever: tie them into a rope, magic: make them walk home}
      success: Every sock gets home, even the one with the hole.
      failure: The heap topples, and you ride a sock avalanche all the way to town.
endings:
  - {when: friend the centipede, text: "The town has warm feet again. Everyone knits your new friend a slipper, and he tap dances until Tuesday."}
  - {when: beaten the centipede, text: "The mayor stops hopping at last. To say sorry, the centipede hangs out everyone's washing, all at once."}
ending: The town has warm feet again, and everyone knits the centipede a slipper. You get the Golden Sock award.
bumpy_ending: Everyone gets a sock back, but not the right one. The mayor says that odd socks are now the fashion.
recap: you went after the thief who took all the socks
promise:
  text: knit the centipede a scarf
  kept: You knitted the centipede his scarf, as promised. It's nine miles long.
cliffhanger: Behind you, you hear a soft footstep, and then ninety-nine more!
