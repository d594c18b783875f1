title: The Great Scribble
about: [drawing, crayon, painting, picture, color, colour, art, rainbow]
hook: A stick man waves at you from a drawing on the fridge. Help, he calls. A scribble is loose! He pulls you into the picture, and hands you a crayon. Whatever you draw comes true.
goal: save the picture from the scribble
beats:
  - place: the crayon meadow
    who: the five-legged horse
    text: You need a ride. But this horse was drawn with five legs, all different lengths. She keeps going in circles. How do you help?
    look: She's purple, and she might be a dog. She's always wanted wheels.
    tries: {clever: draw her some tall shoes, kind: tell her she's perfect, magic: draw her some wings}
    success: Off you gallop. Say it with me. Clip, clop, clip, clop, clonk!
    failure: She goes in bigger circles. You get there in the end, feeling rather sick.
    helps: The five-legged horse gallops up, and lends you her spare leg.
    then:
      sort: obstacle
      text: Whoa! Nobody finished this part of the picture. The road just stops, and it's all white. What do you draw?
      look: There's nothing there at all. It could be anything you like.
      tries: {bold: draw a roller coaster, silly: draw a road of sausages}
      success: Pop! It comes true, and you're across.
      failure: It comes out looking like a potato. So you ride across on a potato.
      prize: a rainbow crayon
      good_for: magic
  - place: the middle of the page
    text: The scribble has left two tangly trails. Which do you follow, to the house or up to the sun?
    choice:
      - name: the house
        like: [home, door, square, down, cottage]
        who: the stick lady
        text: The door is scribbled shut, and the stick lady's head is bigger than the window. How do you get her out?
        look: She has three hairs, and a triangle dress. The walls are only one line thick.
        tries: {clever: draw a new door, bold: lift off the roof, kind: color her a way out}
        success: She's out! It went toward the corner, she says, pointing all her fingers.
        failure: She stands up, and walks off wearing the house. She says that it's nice and warm.
        helps: The stick lady hurries up, and lends you a very thin arm.
      - name: the sun
        like: [sky, up, yellow, high, hot]
        who: the corner sun
        text: The scribble has given the sun a beard. He's so upset that he's stopped shining. How do you cheer him up?
        look: He lives in the corner, so there's only a quarter of him. He'd love some sunglasses.
        tries: {kind: draw him some sunglasses, silly: draw yourself a beard too, clever: turn the beard into a cloud}
        success: His smile comes back. It goes a bit outside the lines.
        failure: Now he has a beard and rabbit ears. He goes red, and you carry on by sunset.
        helps: The corner sun leans in, and shines a big yellow line on the answer.
  - place: the bottom of the page
    sort: danger
    text: Splosh! Somebody in the kitchen has spilled their juice. An orange wave is soaking across the paper! What do you do?
    gentle: Drip. Somebody has spilled a little juice, and the paper is going soggy. What do you do?
    look: It has bits in. The flowers are picking up their leaves, and running.
    tries: {quick: draw a boat, silly: draw a very long straw, clever: draw a giant sponge}
    success: The picture is saved, and now it has an orange lake.
    failure: You get soaked, and your edges run. You'll be a bit blurry until you dry.
    then:
      who: the pink eraser
      text: Squeak, squeak. Here comes the eraser. I'll get that scribble, she says. I'll rub out everything! How do you stop her?
      gentle: Squeak, squeak. A little eraser is rubbing out the daisies. How do you stop her?
      look: She's pink, and worn down at one end. She's never made anything of her own.
      tries: {kind: show her how to make clouds, sneaky: draw a line that leads away}
      success: She stops, just in time. The stick man only lost his hat.
      failure: She rubs out your shoes, and goes home for tea. You draw new ones, both left.
      helps: The pink eraser squeaks up, and rubs out a bit of your problem.
  - place: the edge of the paper
    foe: the scribble
    text: Here's the scribble, whirling like a storm. Everybody else is a picture of something, it howls! What do you do about the scribble?
    gentle: At the edge of the paper, the scribble is in a sad little knot. It wants to be something. What do you do?
    look: It's all loops. The baby drew it. It could be a sheep, or a nest, or wonderful hair.
    callbacks:
      - {when: has a rainbow crayon, text: "Your rainbow crayon is jumping in your hand."}
      - {when: friend the five-legged horse, text: "I don't know what I am either, says the horse. It's fine."}
      - {when: friend the stick lady, text: "The stick lady pats her three hairs, thoughtfully."}
    tries: {kind: give it a smiley face, clever: add legs and make a sheep, bold: grab one end and pull}
    success: The scribble settles down. It thinks that it might be spaghetti, and it's very proud.
    failure: It trips over you, and lands on the stick man's head. Hair, he cries! At last!
    helps: The scribble whirls up, and ties your trouble in knots.
endings:
  - {when: friend the scribble, text: "You hop out, and look at the fridge. There's the scribble, right in the middle, holding hands with somebody who looks just like you."}
  - {when: tricked the scribble, text: "The picture is so good now that it goes in a museum. Everybody says that the scribble is the best part."}
  - {when: beaten the scribble, text: "The picture is peaceful again. The stick people build a statue of you. It's five lines and a circle, and very like you."}
ending: The picture is saved! There's one little stub of crayon left, just enough to draw yourself a present. What do you draw?
bumpy_ending: You climb out, covered in crayon. The picture is smudged, sticky and upside down. It wins first prize.
recap: you jumped into a drawing, to catch a wild scribble
promise:
  text: draw the stick man a dog
  kept: You drew the stick man a dog, as promised. It keeps trying to fetch him.
cliffhanger: The magnet slips, and the whole picture starts sliding down the fridge!
