title: The Frog Who Got Kissed
setting: castle
about: [frog, prince, pond, queen, kiss, tadpole]
hook: A prince is sitting in the pond, crying. I was a perfectly good frog, he says. Then somebody kissed me! Now they want to make me king. Please turn me back. Ribbit.
goal: turn the prince back into a frog
beats:
  - place: the royal pond
    who: the royal butler
    text: Here comes the butler, with a towel and some itchy trousers. Time for your waving lesson, sir. How do you get the prince away?
    look: His nose is so high in the air that he can't see anything below it.
    tries: {sneaky: hide the prince under a lily pad, quick: leapfrog away, kind: ask the butler to paddle}
    success: You get away, with the prince hopping behind you. He hasn't got the hang of walking.
    failure: The butler gets the trousers on him. The prince hops off anyway, scratching.
    helps: The royal butler glides up, with exactly what you need, on a tray.
    then:
      sort: puzzle
      text: On the way to the spell book, you pass a posh lunch. Oh no, the prince spots a fly! How do you keep him polite?
      look: The fly has landed on the queen's nose. The prince is licking his lips.
      tries: {quick: shoo the fly away, silly: stick your tongue out too}
      success: You get through lunch with only one small ribbit.
      failure: Thwip! He licks the queen's nose. How friendly, she says, faintly.
      prize: a pair of springy boots
      good_for: quick
  - place: the palace library
    text: The spell book says that a kiss can be undone by something really slimy. Where do you look, the kitchen or the vegetable patch?
    choice:
      - name: the kitchen
        like: [cook, chef, food, pudding, inside]
        who: the royal chef
        text: The chef's pudding is the slimiest thing you've ever seen. But he thinks it's delicious, and he's watching. How do you get some?
        look: It's gray, and it's trying to leave. Nobody has ever asked him for seconds.
        tries: {kind: ask for a big helping, bold: eat a spoonful and smile, sneaky: slip some in your pocket}
        success: You get a big, cold dollop. It winks at you.
        failure: He won't let you go until you've had three bowls. You save some in your sock.
        helps: The royal chef runs up, waving his pudding. Everything gets out of your way.
      - name: the vegetable patch
        like: [garden, vegetables, lettuce, cabbage, veggies, outside]
        who: the grand old slug
        text: A grand old slug makes the best slime. Far too good for princes, she says. How do you get some?
        look: She has won eleven medals for it. They keep sliding off.
        tries: {kind: admire her silver trail, clever: swap it for a lettuce, sneaky: scoop some up behind her}
        success: Oh, it's for a frog, she says. That's different. Have a jar.
        failure: You slip on her trail, and skid through the cabbages. There's plenty on your trousers.
        helps: The grand old slug slides up, and makes things go more smoothly.
  - place: the palace steps
    sort: puzzle
    text: On goes the slime. Splat! The prince grows frog legs. One sneeze, and he's on the roof! How do you get him down?
    look: He's sitting on the flagpole, with his knees up by his ears.
    tries: {silly: buzz like a fly, bold: bounce up after him, clever: fill a paddling pool}
    success: Down he hops. Nearly there, he says. I just need to get into my pond.
    failure: He comes down the chimney, and out of the front door, covered in soot. To the pond, he coughs!
    then:
      sort: danger
      text: Pop! Now he's all frog, except for his hair. And a heron has spotted him! How do you keep him safe?
      gentle: Pop! Now he's all frog, except for his hair. A nosy heron wants a look. How do you hide him?
      look: She has a long beak, and she hates getting hair in her food.
      tries: {sneaky: pop him under your hat, bold: flap and shout}
      success: The heron takes one look at you, and tiptoes off backward. Phew, croaks the prince.
      failure: She picks him up, and spits him out. Yuck, hair gel!
  - place: the edge of the pond
    foe: Princess Posy
    text: The prince is a frog again, one hop from his pond. But here comes Princess Posy, puckering up! How do you stop the kiss?
    look: She kisses every frog she sees. Really, she just wants somebody to jump in puddles with.
    callbacks:
      - {when: has a pair of springy boots, text: "Your springy boots are ready to leap."}
      - {when: friend the royal butler, text: "The butler coughs. She has nobody to play with, he murmurs."}
      - {when: friend the grand old slug, text: "The slug bravely offers her own cheek."}
    tries: {kind: teach her to ask first, sneaky: swap him for a pickle, quick: jump in between}
    success: Oh, she says. Didn't he like it? Sorry, frog. Plop! He's home.
    failure: She trips over you, and kisses a duck. Plop goes the frog. Quack, says the new prince.
    helps: Princess Posy splashes up, in muddy boots, and asks if she may help.
endings:
  - {when: friend Princess Posy, text: "The frog is green, wet and happy. Posy visits every day, for hopping lessons. She decides to be king herself, and she's very good at it."}
  - {when: tricked Princess Posy, text: "The frog settles on his lily pad, with a big sigh. He puts up a tiny sign. It says, no kissing. High fives are fine."}
  - {when: beaten Princess Posy, text: "Posy promises always to ask first. That night, a hundred frogs sing a song about you. It goes, ribbit."}
ending: The frog counts his toes, and they're all webbed. He's so grateful that he offers you his very best fly. You say that you've just eaten.
bumpy_ending: He's a frog again, nearly. He still has lovely golden hair. All the other frogs want to know where he got it.
recap: you helped a prince who wanted to be a frog again
promise:
  text: meet the frog's tadpoles
  kept: You met the frog's tadpoles, as promised. All two hundred are named after you.
cliffhanger: From behind the rose bush comes a terrible sound. Kissy, kissy, kissy!
