title: The Sun Who Stayed Up
about: [sun, sunset, cloud, sky, pajamas, bath]
bedtime: true
hook: It's long past bedtime, but the sun won't go down. I'm not tired, she says. The moon is waiting, and the daisies can't shut their eyes. Somebody has to put her to bed.
goal: put the sun to bed
beats:
  - place: the top of the hill
    who: the little cloud
    text: A little cloud could take you up to her. But he's never carried anything heavier than rain. How do you help him try?
    look: He's as soft as a lamb, and about the same size. He puffs up when he's proud.
    tries: {kind: tell him he can do it, magic: make yourself as light as a feather, clever: fluff him up like a pillow}
    success: You sink into the cloud, up to your elbows, and he floats you into the sky.
    failure: He sags a bit, and your toes trail through the treetops. But slowly, you get there.
    helps: The little cloud drifts by, and makes everything a bit softer.
    then:
      sort: puzzle
      text: The sun has left her toys all over the sky. Rainbows, kites and sunbeams. How do you put them away?
      look: There's a toy box behind the mountain. The rainbows roll up, like socks.
      tries: {clever: roll up the rainbows, magic: wish them into the box}
      success: The last kite goes in the box, and the wind lies down beside it.
      failure: One rainbow keeps unrolling. You leave it out for tomorrow.
      prize: a pocket sunbeam
      good_for: kind
  - place: the evening sky
    text: The sun says that she needs just one more thing. What do you give her, a bath or some supper?
    choice:
      - name: a bath
        like: [wash, water, sea, bubbles, wet]
        sort: puzzle
        text: The sun dips one toe in the sea. Too chilly, she says. How do you make it nice for her?
        look: The sea is wide and calm. A whale is waiting, with a sponge.
        tries: {magic: fill it with bubbles, silly: give her a boat for a rubber duck, kind: wash her back}
        success: In she goes, with a long, soft hiss. Ah. The sea shines like honey.
        failure: She makes a splash, and you get a warm little shower. Now you've had your bath too.
      - name: some supper
        like: [food, eat, snack, milk, dinner, drink]
        sort: puzzle
        text: She'd like some toast, but whatever she holds gets too crispy. What do you give her instead?
        look: There's plenty of milk in the Milky Way. It would warm up in her hands.
        tries: {kind: bring her warm milk, clever: give her a very long spoon, silly: feed her a snowball}
        success: She licks her lips, and sinks a little lower in the sky.
        failure: Most of it goes down her chin. That's why the clouds are orange tonight.
  - place: the edge of the sky
    sort: puzzle
    text: Now for pajamas. The sun has twelve long rays, and every one needs a sleeve. How do you get her dressed?
    look: Her pajamas are pink and purple, and as wide as the sky.
    tries: {clever: count the sleeves slowly, silly: play peekaboo through the neck, kind: warm the pajamas first}
    success: The last button is done. Far below, the daisies begin to close.
    failure: They go on inside out. Nobody minds. They're just as pink on that side.
  - place: behind the hills
    who: the sleepy sun
    text: The sun lies down behind the hills. What if I miss something, she whispers. How do you help her fall asleep?
    look: Only the top of her head is showing. Her eyes are very nearly shut.
    callbacks:
      - {when: friend the little cloud, text: "The little cloud curls up, to be her pillow."}
      - {when: has a pocket sunbeam, text: "Your pocket sunbeam glows, like a tiny night light."}
    tries: {kind: promise that morning will wait for her, magic: send her a dream, clever: count the stars with her}
    success: Her eyes close, and the sky goes deep, soft blue.
    failure: I'm still not tired, she says. I'm not even a tiny bit. And she's asleep.
    helps: The sun peeps out, and shines a warm patch just for you.
endings:
  - {when: friend the sleepy sun, text: "The moon tiptoes in, and the cloud carries you home to bed. The sun is dreaming about you. She'll be there when you wake. Good night."}
ending: The stars come out, very quietly. You drift down through the cool, dark air, and into your warm bed. Everything is asleep now. Good night.
bumpy_ending: It took a long time, but it's dark at last. The moon tucks you in, and whispers, well done. Close your eyes. Good night.
recap: you helped the sun get ready for bed
cliffhanger: The sun opens one eye, and asks for a glass of water.
