title: The Sun Who Stayed Up
about: [sun, sunset, cloud, sky, pajamas, bath]
bedtime: true
hook: It's long past bedtime, but the sun won't go down. [sleepy] "I'm not tired." The daisies can't shut their eyes. Somebody must tuck her in.
goal: put the sun to bed
beats:
  - place: the top of the hill
    who: the little cloud
    is: [scared]
    voice: whisper
    text: '[wind] A little cloud could take you. "But I''ve only carried rain." How do you help?'
    look: He's as soft as a lamb, and about the same size. He puffs up when he's proud.
    why: He's a very new cloud. This morning, he was a puddle.
    tries: {kind: tell him he can do it, magic: blow him bigger, silly: pretend to be rain}
    outcomes:
      - deeds: [ask, befriend, hug]
        success: ["He puffs up with pride, until he's as big as a bed."]
      - deeds: [blow, growing]
        success: ["He swells, softly, like warm bread."]
      - deeds: [trick]
        success: ['You whisper, pitter patter. "Oh, I can carry that."']
      - deeds: [climb, ride, jump]
        success: ['You sink in, up to your elbows. "You''re lighter than hail."']
    success: Slowly, the cloud floats you up into the sky.
    failure: Slowly, toes in the treetops, up you go.
    helps: The little cloud drifts by, and makes everything a bit softer.
    then:
      ask: count
      text: The sun has left her rainbows lying around. Can you count three into the box?
      look: There's a toy box behind the mountain. The kites are in it already.
      success: The lid closes, and the wind lies down.
      prize: a pocket sunbeam
      good_for: kind
  - place: the evening sky
    text: The sun pouts. [sleepy] "I need one more thing." What do you give her, a bath or some supper?
    choice:
      - name: a bath
        like: [wash, water, sea, bubbles, wet]
        who: the sun
        voice: sleepy
        ask: name
        text: '[waves] She dips into the sea. "I need a toy." What do you put in her bath?'
        look: The sea is wide and calm. A whale is waiting, with a sponge.
        outcomes:
          - thing: [object, alive, place]
            success: ["{the_thing} {thing:bobs/bob} gently on the golden water."]
        success: In she slides, with a long, soft hiss. "Ah."
      - name: some supper
        like: [food, eat, snack, milk, dinner, drink]
        who: the sun
        voice: sleepy
        ask: name
        text: She holds out her plate. "Not toast. I always burn it." What do you bring her?
        look: There's plenty of milk in the Milky Way. It would warm up in her hands.
        outcomes:
          - thing: [food, drink]
            success: ["She has {the_thing}, and gets a little on the clouds."]
        success: She pats her tummy, and sinks a little lower.
  - place: the edge of the sky
    what: the pajamas
    text: Now pajamas. The sun's twelve rays each need a sleeve. How do you get her dressed?
    look: Her pajamas are pink and purple, and as wide as the sky.
    why: You can see them every evening, if you look toward the hills.
    tries: {clever: count the sleeves slowly, silly: tickle her rays in, magic: sing a pajama song}
    outcomes:
      - deeds: [think, dress, pull, help]
        success: ["One sleeve, and another, and another. Out peep twelve warm hands."]
      - deeds: [tickle]
        success: ["Each ray gives a sleepy giggle, and hides up a sleeve."]
      - deeds: [sing, enchant]
        success: ["The sleeves sway in time, and slip on by themselves."]
    success: All buttoned up. Far below, the daisies close.
    failure: They go on inside out, just as pink.
  - place: behind the hills
    who: the sleepy sun
    is: [sleepy]
    voice: sleepy
    text: The sun lies down. "What if I miss something?" How do you help her fall asleep?
    look: Only the top of her head is showing. Her eyes are very nearly shut.
    why: She has never seen the night. She thinks there might be cake.
    callbacks:
      - {when: friend the little cloud, text: "The little cloud curls up, to be her pillow."}
      - {when: has a pocket sunbeam, text: "Your pocket sunbeam glows, like a tiny night light."}
    tries: {kind: tell her that morning will wait, magic: sing her a lullaby, clever: give her a teddy}
    outcomes:
      - deeds: [ask, whisper]
        success: ['She listens, and nods. "They can''t start the morning without me."']
      - deeds: [sing]
        success: ["She hums along, lower and lower, and leaves out the last word."]
      - deeds: [soothe, cover, hug]
        success: ["She snuggles down, and pulls the hills up to her chin."]
      - deeds: [give, cover, soothe, use]
        thing: [soft, toy]
        success: ["She wraps all twelve arms around {the_thing}."]
    success: Her eyes close. The sky turns deep blue.
    failure: '"I''m not even a bit." She''s asleep.'
    helps: The sun peeps out, and shines a warm patch for you.
endings:
  - {when: friend the sleepy sun, text: "The cloud carries you home to bed. The sun is dreaming about you. She'll be there when you wake. Good night."}
ending: The stars come out, very quietly. You drift down through the cool, dark air, and into your warm bed. Good night.
bumpy_ending: It took a long time, but it's dark at last. The moon tucks you in. [whisper] "Well done." Close your eyes. Good night.
recap: you helped the sun get ready for bed
cliffhanger: The sun opens one eye, and asks for a glass of water.
