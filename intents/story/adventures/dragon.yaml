title: The Dragon's Hiccups
setting: castle
about: [dragon, hiccup, medicine]
hook: The royal dragon has the hiccups, and every hiccup toasts something. The queen's curtains. The king's beard. Only the giggle berry can cure her. Off you go to fetch it!
goal: cure the dragon's hiccups
beats:
  - place: the royal kitchen
    sort: puzzle
    text: The cook knows where the berry grows. But he's under a mountain of burnt toast. How do you get him out?
    look: Only his feet stick out. Some hungry birds are watching from the window.
    tries: {bold: pull on his feet, kind: invite the birds for breakfast, clever: dig a tunnel through the toast}
    ways:
      bold: Crunch! The cook shoots out like a cork. Try the tallest tower, he calls.
      kind: The birds want to be helpful too. Peck, peck! The tallest tower, says the cook.
      clever: The toast slides into neat rows. Try the tallest tower, says the cook, amazed.
      magic: The toast flaps away like bats. The cook points up at the tallest tower.
    success: Out he pops! The berry is on the tallest tower, he says.
    failure: The toast falls on you too! The cook crawls out, and points to the tallest tower. You're very crumbly.
    prize: a jar of jam
    good_for: kind
    then:
      sort: danger
      text: Hic! A hiccup hits the corn cupboard. Here comes a wave of popcorn! How do you escape?
      gentle: Hic! A hiccup warms the corn cupboard. Soft popcorn fills the doorway. How do you get out?
      look: It's up to your knees, and rising. Say it with me. Pop, pop, pop!
      tries: {quick: surf on a tea tray, silly: munch your way out}
      ways:
        quick: You whizz out of the door, one pop ahead of the wave.
        silly: The guards think it's a show. They sit down, and eat all the popcorn.
        bold: You burst through, and leave a hole exactly your shape.
        magic: The popcorn turns to snow, and you slide out into the yard.
      success: You pop out into the yard, with a snack in every pocket, and one in each ear.
      failure: The wave dumps you in the yard. You sneeze popcorn for a while.
  - place: the tallest tower
    text: There are two ways up. Do you take the dark stairs, or the vine outside?
    choice:
      - name: the dark stairs
        like: [inside, steps, spooky, black]
        who: the little ghost
        text: A little ghost blocks the stairs. He's practicing his boo, and nobody may pass until it's scary. What do you do?
        gentle: A shy little ghost sits on the stairs. His boo only comes out as a moo. How do you help?
        look: He's the size of a pillowcase. So far, his boo sounds like a pigeon.
        tries: {kind: give him boo lessons, silly: pretend to be terrified, sneaky: tiptoe right through him}
        ways:
          kind: He feels so brave that he does a real boo. He proudly shows you upstairs.
          silly: He laughs, boo hoo ha ha! He likes that better, and waves you up.
          sneaky: He says boo to an empty staircase. You're already at the top.
          bold: Eek, says the ghost. So that's how it's done! He lets you by.
        success: The ghost is so pleased that he floats you to the top.
        failure: The ghost wails, and the stairs turn into a slide. You have to climb them all twice.
        helps: The little ghost floats in, and does his very best boo for you.
      - name: the vine
        like: [outside, plant, green, climb, leaves]
        who: the ticklish vine
        text: Halfway up, you find out that the vine is ticklish. It wriggles whenever you grab it. How do you hold on?
        look: It's long and leafy, and it has about a hundred armpits.
        tries: {kind: sing it to sleep, clever: put on soft woolly gloves, magic: float up beside it}
        ways:
          kind: The vine gives a happy sigh, and passes you up from leaf to leaf.
          clever: The vine waits for the tickle. It's still waiting when you reach the top.
          magic: Up you go, and the vine bursts into flowers behind you. It feels very fancy.
          bold: The vine stands up as stiff as a ladder, and doesn't dare giggle.
        success: The vine curls around you, and lifts you to the top.
        failure: The vine giggles, and flings you. You land on the roof, in a nest.
        helps: The ticklish vine wriggles up, and gives you a boost.
  - place: the tower roof
    sort: puzzle
    text: There's the giggle berry! Anyone who touches it laughs too hard to stand up. How do you carry it?
    look: It's purple and plump, and it's sniggering to itself.
    tries: {clever: scoop it up in a hat, bold: think of something very boring, magic: make it float}
    ways:
      clever: Not one finger touches it. The berry sulks all the way downstairs.
      bold: Your lip wobbles. Your tummy shakes. But you make it down without one giggle.
      magic: The berry bobs downstairs behind you, telling jokes to the wall.
      silly: The berry has met its match. It laughs itself all the way downstairs.
    success: You carry it all the way down, with a perfectly straight face. The berry is furious.
    failure: You laugh so hard that you roll all the way down, and the berry bounces after you.
    then:
      who: the serious knight
      text: Halt, says a very serious knight. No giggling in the castle! The berry snorts. How do you get past?
      look: He hasn't smiled for forty years. Even his whiskers point down.
      tries: {silly: pull your funniest face, sneaky: pretend it's a cough}
      ways:
        silly: Something rattles inside his helmet. It's his first ever giggle! He waves you on.
        sneaky: Must be the pipes, says the knight. He goes off to arrest them.
        kind: One corner of his mouth creaks up. Go on, he whispers.
        bold: He steps back, and clatters into a heap. Carry on, says the heap.
      success: The knight shuts his helmet, and says that he didn't hear anything.
      failure: He grabs the berry, and falls down laughing. You have to climb over him.
      helps: The serious knight clanks up to help, trying hard not to smile.
  - place: the great hall
    foe: the dragon
    text: You bring the berry to the dragon. But she hates medicine! She stomps around, hiccuping fire. How do you get her to eat it?
    gentle: The dragon hates medicine. She hides under the rug, hiccuping little smoke rings. How do you get her to eat it?
    look: She's red and shiny, with her mouth shut tight. She does love sweet things.
    callbacks:
      - {when: has a jar of jam, text: "She sniffs. She can smell your jar of jam!"}
      - {when: friend the little ghost, text: "The little ghost says boo, and her mouth drops open."}
      - {when: friend the serious knight, text: "The knight tells her that it's delicious."}
    tries: {sneaky: hide it in a jam sandwich, bold: taste a bit first, kind: ask what she's worried about}
    ways:
      kind: She holds your hand, shuts her eyes, and swallows. Oh, she says. It's nice!
      sneaky: I will never eat that berry, she says, chewing. What berry?
      bold: She can't let you be braver than a dragon. Down it goes!
      clever: Ah, I see, says the dragon. And on the ah, in goes the berry.
      quick: She opens up for one hiccup, and you pop it in. Goal!
      magic: The berry sparkles like treasure. No dragon can resist that. Slurp!
      silly: She roars with laughter, and the berry hops in to join the fun.
    success: Gulp. The dragon giggles, and waits. No hiccup!
    failure: She stomps, and the berry bounces off three walls, and up her nose. That works too.
    helps: The royal dragon swoops down to help, without a single hiccup.
endings:
  - {when: friend the dragon, text: "The hiccups are gone! The dragon flies you three times around the castle, and writes your name in smoke across the sky."}
  - {when: tricked the dragon, text: "The castle is saved, and the king starts a new beard. The dragon tells everyone that she got better all by herself."}
ending: The queen gives you the Royal Hiccup Medal, and the dragon toasts marshmallows for everyone.
bumpy_ending: The dragon is cured, and gives you a warm hug. Then, from the throne, the king says, hiccup.
recap: you went to fetch a giggle berry for a hiccuping dragon
cliffhanger: The castle goes quiet, and the dragon takes a deep breath, for the biggest hiccup of all!
