title: The Dragon's Hiccups
setting: castle
goal: cure the dragon's hiccups
hook: >-
  The royal dragon has the hiccups, and every hiccup toasts something. The queen's curtains. The king's beard.
  Only the giggle berry can cure her. Will you fetch it?
beats:
  - place: the royal kitchen
    text: >-
      The cook knows where the berry grows. But he's under a mountain of burnt toast, and only his feet stick out.
      How do you get him out?
    tries: [pull on his feet, invite the birds for breakfast, dig a tunnel through the toast]
    success: Out he pops! The berry is on the tallest tower, he says, and he gives you a jar of jam.
    failure: The toast falls on you too! The cook crawls out, and points to the tallest tower. You're very crumbly.
  - place: the tallest tower
    text: There are two ways up. The dark stairs, or the vine outside. Which do you choose?
    choice:
      - name: the dark stairs
        text: A little ghost blocks the stairs. He's practicing his boo, and nobody may pass until it's scary. What do you do?
        tries: [give him boo lessons, pretend to be terrified, tiptoe right through him]
        success: The ghost is so pleased that he floats you to the top.
        failure: The ghost wails, and the stairs turn into a slide. You have to climb them all twice.
      - name: the vine
        text: Halfway up, you find out that it's ticklish. It wriggles whenever you grab it. How do you hold on?
        tries: [sing it to sleep, warm up your hands, ask it for a lift]
        success: The vine curls around you, and lifts you to the top.
        failure: The vine giggles, and flings you. You land on the roof, in a nest.
  - place: the tower roof
    text: >-
      There's the giggle berry! Anyone who touches it laughs too hard to stand up, and it's a long way down.
      How do you carry it?
    tries: [scoop it up in a hat, think of something very boring, roll it along with a stick]
    success: You carry it down with perfectly straight faces.
    failure: You laugh so hard that you roll all the way down, and the berry bounces after you.
  - place: the great hall
    foe: the dragon
    text: >-
      You bring the berry to the dragon. But she hates medicine! She shuts her mouth, and stomps around the hall,
      hiccuping fire. How do you get her to eat it?
    tries: [hide it in a jam sandwich, taste a bit first, ask what she's worried about]
    success: Gulp. The dragon giggles, and waits. No hiccup!
    failure: She stomps, and the berry bounces off three walls, and up her nose. That works too.
ending: The queen makes you Knights of the Hiccup, and the dragon toasts marshmallows for everyone.
bumpy_ending: The dragon is cured, and gives you all a warm hug. Then, from the throne, the king says, hiccup.
cliffhanger: The castle goes quiet, and the dragon takes a deep breath, for the biggest hiccup of all!
