title: The Egg That Fell
goal: take the egg home
hook: >-
  A spotted egg, as big as a pumpkin, falls from the sky into a haystack. It's warm, and something inside is tapping.
  Far away, on Windy Mountain, there's an empty nest.
beats:
  - place: the farm
    text: The egg starts rolling down the hill, straight toward the duck pond! How do you stop it?
    tries: [pile up some sheep, race ahead with a blanket, build a ramp]
    success: Got it! The egg taps twice. That might mean thank you.
    failure: Splash! Luckily, it floats. Now the egg is cold, and somebody has to cuddle it.
  - place: Windy Mountain
    text: You reach the mountain. Do you take the wobbly bridge, or the dark tunnel?
    choice:
      - name: the wobbly bridge
        text: A troll on the bridge licks his lips. He has a frying pan. How do you get the egg past him?
        tries: [dress the egg as a baby, cook him something better, let him listen to the tapping]
        success: The troll waves you on, and even lends you a tea towel to wrap it in.
        failure: He chases you across, and the egg gets one tiny crack.
      - name: the dark tunnel
        text: The tunnel is full of round, spotted rocks. You put the egg down for one second. Which one is it?
        tries: [knock on each one, feel for the warm one, sing until it wiggles]
        success: There it is, wiggling happily.
        failure: You carry a rock for a mile. Then the egg rolls up behind you, tapping crossly.
  - place: Windy Mountain
    text: >-
      Crack! Out pops a fluffy baby griffin. It looks at {hero}, and says, mama! Then it starts to howl.
      How do you calm it down?
    tries: [find it a snack, rock it to sleep, play peekaboo]
    success: It falls asleep on your head, purring.
    failure: It howls all the way up the mountain. Something very big has heard.
  - place: the nest
    foe: the mother griffin
    text: >-
      At the nest, the mother griffin swoops down. She thinks that you stole her baby! Her wings blow up a storm.
      How do you show her the truth?
    tries: [act out the whole story, hold the baby up high, sit down very quietly]
    success: The great wings go still. She tucks her baby in, and then she tucks you in too.
    failure: She blows you off the edge! The baby flaps after you, flying! Its proud mother catches you all.
ending: The griffin flies you home through the sunset. You get to name the baby. What do you call it?
bumpy_ending: You get home tired, and covered in feathers. Next morning, a small beak taps on your window. It's come to play.
cliffhanger: The sun goes dark, and you look up to see two enormous wings!
