title: The Frog Who Got Kissed
setting: castle
about: [frog, prince, pond, queen, kiss, tadpole]
hook: '[splash] A prince sits in the pond, crying. [gruff] "I was a perfectly good frog. Then somebody kissed me! Please turn me back. Ribbit."'
goal: turn the prince back into a frog
beats:
  - place: the royal pond
    who: the royal butler
    is: [guard]
    voice: grand
    text: The butler brings itchy trousers. "Waving lesson, sir." How do you get the prince away?
    look: His nose is so high in the air that he can't see anything below it.
    why: Princes have to wave. So far, this one only does it with his foot.
    tries: {sneaky: hide him under a lily pad, quick: hop away together, kind: ask for a day off}
    outcomes:
      - {deeds: [hide, cover], thing: [object], success: ["The butler looks all around {the_thing}, and never under."], failure: ['The butler coughs. "Sir, {the_thing} {thing:has/have} knees."']}
      - {deeds: [jump, run], success: ["[boing] The prince leapfrogs the butler, and so do you."], failure: ["[splash] The prince forgets how legs work, and flattens you."]}
      - {deeds: [ask, trick], success: ['The butler bows. "Very good. I shall teach the ducks instead."'], failure: ['The butler raises an eyebrow. "Trousers first."']}
      - {deeds: [push, pour], success: ['[splash] The butler sits in the pond. "Most refreshing."'], failure: ["[splash] The butler steps aside. You don't."]}
    success: Away you hop, to find the spell book.
    failure: The butler trips. Quick, to the library!
    helps: The royal butler brings exactly what you need, on a tray.
    then:
      who: the prince
      voice: gruff
      ask: noise
      text: '[buzz] There''s a fly on the queen''s nose. "Ooh, lunch!" What noise does the prince''s tongue make?'
      look: The queen has gone cross-eyed. The prince is licking his lips.
      success: '[splat] Right on the nose! The queen blinks. [grand] "How friendly."'
      prize: a pair of springy boots
      good_for: quick
  - place: the palace library
    text: The spell book says that only slime can undo a kiss. Where do you look, the kitchen or the vegetable patch?
    choice:
      - name: the kitchen
        like: [cook, chef, food, pudding, inside]
        who: the royal chef
        voice: quick
        ask: name
        text: '[bubbles] The chef stirs a gray pudding. "Not slimy enough!" What disgusting thing do you put in?'
        look: It's gray, and it's trying to leave. Nobody has ever asked him for seconds.
        outcomes:
          - {thing: [object, poo, bogey, snot], success: ["[splat] In {thing:goes/go} {the_thing}. The pudding burps."]}
          - {thing: [alive], success: ["[splat] {the_thing} {thing:has/have} a paddle in it, and {thing:climbs/climb} out again."]}
        success: '"Perfect!" You get a cold dollop. It winks.'
      - name: the vegetable patch
        like: [garden, vegetables, lettuce, cabbage, veggies, outside]
        who: the grand old slug
        is: [holding, hungry]
        voice: grand
        text: A grand slug makes the best slime. "Too good for princes!" How do you get some?
        look: She has won eleven medals for it. They keep sliding off.
        why: A prince once called her a bogey, and she has never forgotten.
        tries: {kind: tell her it's lovely, clever: swap it for a lettuce, sneaky: scoop some up behind her}
        outcomes:
          - {deeds: [ask, befriend], success: ['She blushes, and oozes extra. "Oh, this old stuff?"'], failure: ["She turns her back on you. It takes ten minutes."]}
          - {thing: [food, plant], success: ['Her eyes go out on stalks. "Is that {thing}?"'], failure: ['She sits on {the_thing}. "Too crunchy."']}
          - {deeds: [dig, sneak, snatch], success: ["You get a fistful. It comes with a long string attached."], failure: ["[whoosh] You slip, and ski through the cabbages."]}
        success: '"Oh, for a frog? Have a jar."'
        failure: "[splat] Then she sneezes. That's plenty of slime."
        helps: The grand old slug slides up, and makes things go more smoothly.
  - place: the palace steps
    who: the prince
    is: [high]
    voice: gruff
    text: "[splat] Slimed! The frog legged prince boings onto the roof. How do you get him down?"
    look: He's sitting on the flagpole, with his knees up by his ears.
    why: He has a frog's jump, in a prince's size.
    tries: {silly: show him a juicy bug, bold: bounce up after him, clever: fill a paddling pool}
    outcomes:
      - {thing: [bug, fly, worm, beetle, food], success: ["His tongue shoots down to {the_thing}. The rest of him follows."], failure: ['His tongue fetches {the_thing} up. "Room service!"']}
      - {deeds: [jump, climb, fly], success: ["[boing] Up you go, and he hops on for a piggyback."], failure: ["[boing] You go up just as he comes down. Then he boings back."]}
      - {thing: [wet, paddling pool, bath, soft, bouncy], success: ["He holds his nose, and dives at {the_thing}."], failure: ['He peers down at {the_thing}. "Needs more mud."']}
    success: He's down, and getting greener. "To the pond!"
    failure: He tumbles down the chimney. "To the pond!"
    helps: The frog prince hops up, and offers you half a fly.
    then:
      who: the heron
      voice: quick
      ask: act
      text: '[pop] He''s a hairy frog now. A heron swoops. "Lunch!" Can you flap, and shout, shoo?'
      gentle: "[pop] He's a hairy frog now. A nosy heron stares. Can you flap, and say, shoo?"
      look: She has a long beak, and she hates getting hair in her food.
      success: Off she tiptoes. "I don't like hairy food."
  - place: the edge of the pond
    foe: Princess Posy
    is: [moving, bored]
    voice: squeaky
    text: By the pond waits Princess Posy. "A froggy! Kissy, kissy!" How do you stop the kiss?
    look: She kisses every frog she sees. Really, she just wants somebody to jump in puddles with.
    why: She has nobody to play with. She keeps hoping that the next prince will like mud.
    callbacks:
      - {when: friend the grand old slug, text: "The slug bravely offers her own cheek."}
      - {when: friend the royal butler, text: 'The butler coughs. [grand] "She has nobody to play with."'}
      - {when: has a pair of springy boots, text: "Your springy boots are ready to leap."}
    tries: {kind: teach her to ask first, sneaky: swap him for a pickle, quick: jump in between}
    outcomes:
      - {deeds: [ask, shout, befriend], success: ['She unpuckers. "Oh! Don''t frogs like it?"'], failure: ["She can't hear you over her own kissy noises."]}
      - {deeds: [swap, give, trick, use, throw], thing: [object], success: ['She kisses {the_thing}. "What a quiet prince."'], failure: ['She kisses {the_thing}. "Next!"']}
      - {deeds: [jump, run, push, help], success: ["Mwah! You get it on the elbow. Luckily, you stay you."], failure: ["[splash] You skid right past her, into the duckweed."]}
      - {deeds: [hide, cover], success: ['She looks all around. "Why is your pocket croaking?"'], failure: ["It's a perfect hiding place, until he says ribbit."]}
    success: '[splash] He''s home! Posy waves. "Next time, I''ll ask."'
    failure: She kisses a duck instead. [splash] The frog's home!
    helps: Princess Posy splashes up, and asks if she may help.
endings:
  - {when: friend Princess Posy, text: "The frog is green, wet and happy. Posy visits every day, for hopping lessons. She decides to be king herself."}
  - {when: tricked Princess Posy, text: "The frog settles on his lily pad, and puts up a tiny sign. It says, no kissing. High fives are fine."}
  - {when: beaten Princess Posy, text: 'That night, a hundred frogs sing a song about how brave you are. Here is all of it. [gruff] "Ribbit."'}
ending: The frog is so grateful that he holds out a present. [gruff] "My very best fly!" Luckily, you've just eaten.
bumpy_ending: He's a frog again, nearly. He still has lovely golden hair. All the other frogs want to know where he got it.
recap: you helped a prince who wanted to be a frog again
cliffhanger: From behind the rose bush comes a terrible sound. Kissy, kissy, kissy!
