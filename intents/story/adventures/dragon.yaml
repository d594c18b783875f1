title: The Dragon's Hiccups
setting: castle
about: [dragon, hiccup, medicine]
hook: The royal dragon has hiccups, and every hiccup toasts something. The curtains. The king's beard. Only the giggle berry can cure her!
goal: cure the dragon's hiccups
beats:
  - place: the royal kitchen
    what: the toast
    is: [heap]
    voice: gruff
    text: The cook knows where it grows. But he's under a mountain of burnt toast. How do you get him out?
    look: Only his feet stick out. Some hungry birds are watching from the window.
    why: The dragon hiccuped at the bread shelf. Four hundred slices, all at once.
    tries: {bold: pull on his feet, kind: call the hungry birds, clever: dig a tunnel through the toast}
    outcomes:
      - deeds: [pull]
        success: ["[pop] You heave, and his legs stretch like warm cheese."]
        failure: ["You heave, and get two boots and a stripy sock."]
      - thing: [bird]
        success: ["[birds] Down {thing:comes/come} {the_thing}. Peck, peck, peck, burp!"]
        failure: ["[birds] {the_thing} won't touch it without marmalade."]
      - deeds: [dig]
        success: ["[crunch] You dig a fine tunnel, with a crust for a door."]
        failure: ["[crunch] You dig in, and your tunnel turns to crumbs."]
      - deeds: [use, pour]
        thing: [butter, jam, honey]
        success: ["[splat] {the_thing} {thing:makes/make} the toast so slippery that it slithers away."]
        failure: ["[splat] Now the toast is stuck together with {the_thing}."]
    success: Out pops the cook. "Try the tallest tower!"
    failure: The cook sneezes himself free. "Tallest tower! Achoo!"
    prize: a jar of jam
    good_for: kind
    then:
      what: the popcorn
      is: [moving, heap]
      text: "[pop] Hic! A hiccup hits the corn cupboard. Here comes a wave of popcorn! How do you escape?"
      gentle: Hic! A hiccup warms the corn cupboard. Soft popcorn fills the doorway. How do you get out?
      look: It's up to your knees, and rising.
      tries: {quick: surf on a tea tray, silly: munch your way out, bold: swim through it}
      outcomes:
        - deeds: [slide, sail]
          success: ["[whoosh] You ride the wave, one pop ahead all the way."]
          failure: ["You ride the wave right into the pan cupboard. Clang!"]
        - deeds: [eat]
          success: ["[crunch] You munch a tunnel exactly your shape."]
          failure: ["[crunch] You munch one bit, and ten more go pop."]
        - deeds: [swim]
          success: ["You do the backstroke, with your mouth open."]
          failure: ["You swim hard, and get popcorn up your nose."]
      success: You land in the yard, with a snack in each ear.
      failure: The wave dumps you in the yard, lightly salted.
  - place: the tallest tower
    text: There are two ways up the tower. Do you take the dark stairs, or the vine outside?
    choice:
      - name: the dark stairs
        like: [inside, steps, spooky, black]
        who: the little ghost
        voice: squeaky
        ask: noise
        text: A little ghost is practicing his boo. "Moo! No, that's wrong." What does a proper boo sound like?
        look: He's the size of a pillowcase. So far, his boo sounds like a pigeon.
        success: '"Boo! I did it!" He floats you up to the roof.'
        sets: taught the ghost
      - name: the vine
        like: [outside, plant, green, climb, leaves]
        who: the ticklish vine
        voice: squeaky
        ask: count
        text: The vine is ticklish! "Hee, hee! Be quick!" Can you count five big steps up?
        look: It's long and leafy, and it has about a hundred armpits.
        success: "[boing] The vine giggles, and flings you onto the roof."
  - place: the tower roof
    what: the giggle berry
    text: There's the giggle berry! Anyone who touches it laughs too hard to stand up. How do you carry it?
    look: It's purple and plump, and it's sniggering to itself.
    why: It heard a very good joke when it was a flower.
    tries: {clever: scoop it up in a hat, bold: think of something very boring, magic: make it float}
    outcomes:
      - thing: [holds, covers]
        success: ["The berry plops into {the_thing}. Not one finger touches it!"]
        failure: ["The berry touches {the_thing}, and now {the_thing} {thing:is/are} giggling."]
      - deeds: [think]
        success: ["You think about folding towels. Not one giggle gets out."]
        failure: ["You think about towels. Suddenly, towels are hilarious."]
      - deeds: [floating, enchant]
        success: ["[sparkle] The berry bobs into the air, telling jokes to the wall."]
        failure: ["[pop] The berry floats up, and drops down your collar."]
    success: Down the stairs it comes, sulking all the way.
    failure: You roll downstairs, laughing. The berry bounces after you.
    then:
      who: the serious knight
      is: [guard, grumpy]
      voice: grand
      text: A very serious knight steps out. "Halt! No giggling in the castle!" The berry snorts. How do you get past?
      look: He hasn't smiled for forty years. Even his whiskers point down.
      why: He laughed once, and his helmet fell in the soup.
      tries: {silly: tell him a joke, sneaky: pretend it's a cough, kind: tickle him with a feather}
      outcomes:
        - deeds: [joke, tickle]
          success: ["Something rattles inside his helmet. It's his first ever giggle!"]
          failure: ["He writes it down in his book of things that aren't funny."]
        - deeds: [trick]
          success: ['He believes every word. "Must be the pipes."']
          failure: ['He lifts one eyebrow. It creaks. "I think not."']
      success: He shuts his helmet. "I heard nothing. Carry on."
      failure: Then the berry bumps his toe. He collapses, giggling. Run!
      helps: The serious knight clanks up, trying hard not to smile.
  - place: the great hall
    foe: the dragon
    is: [grumpy, hot]
    voice: grand
    text: '[roar] The dragon sees the berry. "Medicine? Never! Hic!" How do you get her to eat it?'
    gentle: The dragon hides under the rug, hiccuping little smoke rings. How do you get her to eat the berry?
    look: She's red and shiny, with her mouth shut tight. She does love sweet things.
    why: Her last medicine tasted of pond.
    callbacks:
      - {when: has a jar of jam, text: "She can smell your jar of jam!"}
      - {when: taught the ghost, text: "The little ghost boos, and her mouth drops open."}
    tries: {sneaky: hide it in a jam sandwich, bold: taste a bit first, kind: ask what she's worried about}
    outcomes:
      - deeds: [hide, use, cover, pour, feed, give]
        thing: [food]
        success: ['She gobbles {the_thing}. "I will never eat that berry!"']
        failure: ["She nibbles {the_thing}, very neatly, all around the berry."]
      - deeds: [eat]
        success: ["You take a bite. She can't let you be braver than a dragon!"]
        failure: ["You take a bite, and giggle too hard to say it's nice."]
      - deeds: [ask]
        success: ['She listens, and sniffs. "All right. But hold my claw."']
        failure: ["She puts her tail in one ear, and hums."]
    success: Gulp! Down goes the berry. No hiccup!
    failure: Hic! The berry shoots up her nose. That works too.
    helps: The royal dragon swoops down, without a single hiccup.
endings:
  - {when: friend the dragon, text: "[whoosh] The dragon flies you three times around the castle, and writes your name in smoke across the sky."}
  - {when: tricked the dragon, text: "The king starts a new beard. The dragon tells everyone that she got better all by herself."}
ending: "[bell] The queen gives you the Royal Hiccup Medal, and the dragon toasts marshmallows for everyone."
bumpy_ending: The dragon gives you a warm hug. Then a small noise comes from the king. [grand] "Hic!"
recap: you went to fetch a giggle berry for a hiccuping dragon
cliffhanger: The castle goes quiet, and the dragon takes a deep breath, for the biggest hiccup of all!
