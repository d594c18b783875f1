title: The Egg That Fell
about: [egg, griffin, nest, bird]
hook: A spotted egg, as big as a pumpkin, falls from the sky into a haystack. It's warm, and something inside is tapping. Far away, on Windy Mountain, there's an empty nest.
goal: take the egg home
beats:
  - place: the farm
    sort: danger
    text: The egg starts rolling down the hill, straight toward the duck pond! How do you stop it?
    look: It's blue with gold spots, and it's heading past some very soft sheep.
    tries: {clever: pile up some sheep, quick: race ahead with a blanket, bold: dive on top of it}
    success: Got it! The egg taps twice. That might mean thank you.
    failure: Splash! Luckily, it floats. Now the egg is cold, and somebody has to cuddle it.
    then:
      who: the proud hen
      text: A hen hops on top. I laid this, she says. All by myself! How do you get it back?
      look: She's very small, and very proud. She'd love something to look after.
      tries: {clever: swap it for a pumpkin, kind: ask her to be its auntie}
      success: The hen climbs down. It was a bit high up there anyway.
      failure: She won't budge. You carry them both for a mile, until she wants her lunch.
      helps: The proud hen flaps in to help, and says it was her idea.
  - place: Windy Mountain
    text: You reach the mountain. Do you take the wobbly bridge, or the dark tunnel?
    choice:
      - name: the wobbly bridge
        like: [high, over, shaky, wobble]
        who: the hungry troll
        text: A troll on the bridge licks his lips. He has a frying pan. How do you get the egg past him?
        gentle: A sleepy troll on the bridge is wondering what to have for breakfast. How do you get the egg past him?
        look: He's mossy and lumpy, with a napkin tucked under his chin.
        tries: {sneaky: dress the egg as a baby, clever: cook him something better, kind: let him listen to the tapping}
        success: The troll waves you on, and even lends you a tea towel to wrap it in.
        failure: He chases you across, and the egg gets one tiny crack.
        helps: The hungry troll stomps up, banging his frying pan for you.
      - name: the dark tunnel
        like: [cave, inside, under, hole, black]
        sort: puzzle
        text: The tunnel is full of round, spotted rocks. You put the egg down for one second. Which one is it?
        look: They all look the same. But rocks are cold, and rocks don't tap.
        tries: {clever: knock on each one, kind: sing until it wiggles, magic: make it glow}
        success: There it is! It's the only rock with the hiccups.
        failure: You carry a rock for a mile. Then the egg rolls up behind you, tapping crossly.
  - place: Windy Mountain
    who: the baby griffin
    text: Crack! Out pops a fluffy baby griffin. It says, mama! Then it starts to howl. How do you calm it down?
    look: The front is a chick, the back is a kitten, and both are hungry.
    tries: {kind: rock it to sleep, silly: play peekaboo, magic: make sparkles for it}
    success: It falls asleep on your head, purring.
    failure: It howls all the way up the mountain. Something very big has heard.
    helps: The baby griffin flaps in, shouting mama, and tries its best to help.
    prize: a fluffy feather
    good_for: silly
    then:
      sort: obstacle
      text: Near the top, the wind blows you back two steps for every one. Everybody blow! How do you climb?
      look: It's so windy that a goat has just gone by, sideways.
      tries: {silly: walk backward, clever: make a kite}
      success: The wind stops for breath, and you scramble to the top.
      failure: Whoosh! You blow right around the mountain, and land on top, upside down.
  - place: the nest
    foe: the mother griffin
    text: At the nest, the mother griffin swoops down. She thinks that you stole her baby! How do you show her the truth?
    gentle: At the nest, the mother griffin is sniffling. She doesn't know that you came to help. How do you show her?
    look: Her wings are as wide as a barn. She's been crying all day.
    callbacks:
      - {when: friend the baby griffin, text: "The baby hugs your leg, and won't let go."}
      - {when: friend the proud hen, text: "The hen puffs up behind you, to say how good you've been."}
      - {when: has a fluffy feather, text: "She spots your fluffy feather, and slows down."}
    tries: {silly: act out the whole story, bold: hold the baby up high, kind: sit down very quietly}
    success: The great wings go still. She tucks her baby in, and then she tucks you in too.
    failure: She blows you off the edge! The baby flaps after you, flying! Its proud mother catches you both.
    helps: The mother griffin glides down, and spreads a great wing to help.
endings:
  - {when: friend the mother griffin, text: "The griffin flies you home, looping the loop. She names her baby after you. It's a big name for such a small fluff."}
  - {when: beaten the mother griffin, text: "The griffin says that you're as brave as any lion. She flies you home, and drops you neatly in the haystack."}
  - {when: tricked the mother griffin, text: "The griffin asks your advice about nests. Now hers has a little fence, and no egg ever falls out again."}
ending: The griffin flies you home through the sunset. You get to name the baby. What do you call it?
bumpy_ending: You get home tired, and covered in feathers. Next morning, a small beak taps on your window. It's come to play.
recap: you set off up Windy Mountain with a big spotted egg
promise:
  text: watch the baby griffin's flying lesson
  kept: You watched the baby griffin fly, as promised. It landed in a trifle.
cliffhanger: The sun goes dark, and you look up to see two enormous wings!
