title: The Great Sock Robbery
goal: find everybody's socks
hook: >-
  This morning, everyone in town woke up with only one sock. The mayor is hopping mad. Really, he's hopping.
  A long red thread goes out of the window. Follow it!
beats:
  - place: the rooftops
    text: The thread goes over the rooftops. But a big fluffy cat has the end, and won't let go. What do you do?
    tries: [find her a better toy, rub her tummy, bark like a dog]
    success: The cat purrs, and shows you where it goes. Into a washing machine!
    failure: The cat pounces, and you all tumble down a chimney, into a washing machine!
  - place: Laundry Land
    text: >-
      You come out in Laundry Land! The sock tracks go two ways. Over the bubble lake, or up the towel mountain.
      Which do you choose?
    choice:
      - name: the bubble lake
        text: The only boat is a bar of soap, and it's getting smaller. How do you get across?
        tries: [paddle very fast, climb inside a bubble, call a rubber duck]
        success: You reach the other side, smelling lovely.
        failure: The soap shoots out from under you. You wash up on the shore, with bubble beards.
      - name: the towel mountain
        text: Halfway up, a bossy iron wants to flatten everything wrinkly. It's looking at you. What do you do?
        tries: [stand very smooth and straight, point out a wrinkly sheet, tell it to take a holiday]
        success: The iron smooths you a slide, all the way down the other side.
        failure: You run for it, and roll down the other side, wrapped up in a towel.
  - place: the basket fort
    text: You reach a fort made of baskets. The guard is a mitten. Socks only, it says. How do you get in?
    tries: [dress up as socks, talk with a sock puppet, help it find its twin]
    success: The mitten gives you a thumbs up, and opens the gate.
    failure: The mitten grabs you, and carries you to the boss. Well, you're in.
  - place: the basket fort
    foe: the centipede
    text: >-
      Here's the thief! A giant centipede, wearing all one hundred socks. My feet are cold, he cries, and he runs
      up the wall. How do you get the socks back?
    tries: [make him one long sleeping bag, tickle his feet, teach him to knit]
    success: The centipede says sorry, and takes them off. It takes quite a while.
    failure: He runs so fast that the socks fly off, and bury you. They are not clean.
ending: The town has warm feet again, and everyone knits the centipede a slipper. You get the Golden Sock award.
bumpy_ending: Everyone gets a sock back, but not the right one. The mayor says that odd socks are now the fashion.
cliffhanger: Behind you, you hear a soft footstep, and then ninety-nine more!
