title: The Cow Up the Tree
about: [firefighter, fireman, fire engine, fire truck, kitten, cat, tree, cow, rescue]
hook: Nee naw, nee naw! It's your first day as a firefighter. A kitten is stuck up a tree. So is the granny who went after it. So is the chief. So, somehow, is a cow.
goal: get everybody down from the tree
beats:
  - place: the high street
    who: the mother duck
    text: You race off in the fire engine. Screech! A duck is crossing the road, with forty ducklings, very slowly. How do you get by?
    look: She stops to count them after every step. The last one is going the wrong way.
    tries: {kind: give them all a ride, clever: squirt a puddle for them, bold: sound the siren}
    success: The last duckling hops up the curb. Off you go! Everybody shout, nee naw!
    failure: You wait for all forty. Then she finds she's forgotten her purse, and they all go back.
    helps: The mother duck waddles up, with forty little helpers in a row.
    prize: a shiny red helmet
    good_for: bold
  - place: the bottom branch
    who: the fire chief
    text: The chief is clinging to the bottom branch, too scared to look. He's one inch off the ground. How do you rescue him?
    look: He's hugging the trunk. A daisy is tickling his ankle.
    tries: {kind: hold his hand, sneaky: pile up the ground a bit, silly: rescue him with a teeny ladder}
    success: The chief drops one whole inch, and kisses the ground.
    failure: He climbs onto your shoulders. You kneel down slowly, and tip him off.
    helps: The fire chief runs up, and holds the ladder. He's best at the bottom end.
    then:
      sort: danger
      text: Oops, somebody left the hose on. It's watering the tree, and the tree is growing! How do you catch that wriggly hose?
      look: It's thrashing about like a happy snake. The tap is on the back of the fire engine.
      tries: {bold: wrestle it, clever: turn off the tap}
      success: The hose goes limp. You look up. The tree goes up a lot farther than it did.
      failure: You ride it around the park, and wash eleven dogs. The tree is up to the clouds.
  - place: the middle branches
    text: Up the ladder you go. Two voices are calling from the leaves. Who do you rescue, the granny or the cow?
    choice:
      - name: the granny
        like: [grandma, lady, old, gran, nana]
        who: the climbing granny
        text: The granny is hanging by her knees. Shan't come down, she says. I haven't had such fun in years! What do you do?
        look: She's knitting, upside down. She'd come down for something even more exciting.
        tries: {clever: tell her about the fire pole, silly: hang upside down too, kind: offer to build her a tree house}
        success: She opens her umbrella, and floats down, with the cow hanging on to her boots.
        failure: She does a somersault, and the branch flings you higher up. She and the cow take your ladder.
        helps: The climbing granny swings in on a ball of wool, yelling, yahoo!
      - name: the cow
        like: [moo, animal, milk, big]
        who: the nesting cow
        text: The cow is sitting in a nest. Tweet, she says. She thinks she's a bird. How do you get her down?
        look: She's tried a worm, and didn't like it. She does miss grass.
        tries: {clever: wave some juicy grass, magic: give her real wings, kind: teach her to moo}
        success: You lower her on the hose, with the granny sitting on top.
        failure: She jumps off, flapping, with the granny. Splash! Thank goodness for the duck pond.
        helps: The nesting cow trots up to help. Tweet, she says, encouragingly.
  - place: the top of the tree
    foe: the kitten
    text: On the tree's very top twig is the kitten. She puffs up, and hisses. How do you save the kitten?
    gentle: At the top of the tree, the kitten is curled up small. Mew, she says. How do you rescue her?
    look: She's the size of a muffin. She's only cross because she's frightened.
    callbacks:
      - {when: has a shiny red helmet, text: "Your red helmet is just the size for a kitten."}
      - {when: friend the fire chief, text: "Far below, the chief shouts, you can do it! I can't look!"}
      - {when: friend the mother duck, text: "Forty ducklings hold out a blanket, just in case."}
    tries: {kind: talk to her softly, clever: hold out a cardboard box, silly: meow like her mother}
    success: One paw, two paws, four paws. You've got her!
    failure: She runs down the tree, all by herself. She could do it the whole time.
    helps: The kitten pounces in, and gives your trouble a very small, fierce hiss.
    then:
      sort: obstacle
      text: Hooray! Everyone's rescued. Then the ladder falls over. Now who's stuck up the tree? How do you get down?
      look: The fire engine looks like a ladybug from here. The leaves are as big as umbrellas.
      tries: {bold: slide down the trunk, clever: float down on a leaf}
      success: Down you come, with a nest on your head. The cow gives you a round of moos.
      failure: You have to call the fire station. They send the cow.
endings:
  - {when: friend the kitten, text: "The kitten won't leave your shoulder, so she joins the fire station. She has a helmet made from half a walnut."}
  - {when: beaten the kitten, text: "The chief gives you a medal, for facing the fiercest kitten in town. You get to work the siren, all the way home."}
  - {when: tricked the kitten, text: "The town calls you the cleverest firefighter ever. The kitten tells the other cats that it was she who rescued you."}
ending: Everybody is back on the ground, and the granny makes cocoa. The chief says that it was the best first day he's ever seen.
bumpy_ending: Everybody is down at last. You turn around to drive home. Where's the fire engine? From high in the leaves comes a small nee naw.
recap: you drove a fire engine to a very crowded tree
cliffhanger: High above you, a branch goes creak, and something says, moo!
