title: The Yeti's Haircut
about: [yeti, haircut, hair, hairdresser, barber, bigfoot]
hook: A haystack walks into the barber's shop. It's a yeti, and he's never had a haircut. The barber went into that hair on Monday, and hasn't come out. In you go!
goal: find the barber in the yeti's hair
beats:
  - place: the yeti's knees
    sort: obstacle
    text: You start at the knees. The hair is as thick as a jungle, and twice as tangled. How do you get through?
    look: It's white and woolly. There's a bicycle in it, and half a picnic.
    tries: {bold: swing from curl to curl, clever: use a rake as a comb, silly: tickle his knees}
    ways:
      bold: The tangles go ping, ping, ping! Ooh, says the yeti, far above. That tingles.
      clever: The hair falls into a neat parting, with a path right up the middle.
      silly: The yeti laughs, and his knees knock. They bounce you right up to his tummy.
      magic: The hair braids itself into a ladder, with a ribbon on every step.
    success: You push through, and find a tiny footprint. The barber came this way!
    failure: You get twirled up like spaghetti. The yeti has a scratch, and flicks you up to his tummy.
    prize: a silver comb
    good_for: clever
    then:
      who: the lost skier
      text: Somebody whooshes out of a curl. It's a skier! Get off my mountain, she shouts, blocking the way. What do you tell her?
      look: She's been skiing here since last winter. She did wonder why the snow was warm.
      tries: {kind: show her the way out, sneaky: say that the race has started}
      ways:
        kind: Oh, it's a yeti, she says. So that's why the mountain burps! She thanks you, and steps aside.
        sneaky: She zooms off around his back. By the time she comes around again, you're gone.
        bold: She wobbles, and sits down in his belly button. Carry on, she calls.
        silly: Her goggles steam up with giggles. You can share my mountain, she says.
      success: She takes off her goggles, and has a good look. Oh, she says. Do go by.
      failure: She scoops you up on her skis. You go around the yeti twice before you fall off.
      helps: The lost skier whooshes up, looking for the ski lift, and gives you a push.
  - place: the yeti's chest
    text: Far above, a little voice is calling, help! Which way up, through the beard, or past the armpit?
    choice:
      - name: the beard
        like: [chin, whiskers, face, front]
        who: the owl
        text: An owl lives in the beard, with a sofa and a lamp. No haircuts, she hoots. This is my house! What now?
        look: She has just put up new curtains. She'd move, if she found somewhere cozier.
        tries: {kind: find her a nicer home, sneaky: creep behind her sofa, magic: give her house wings}
        ways:
          kind: How thoughtful, she hoots. It was always full of soup here anyway. She flies you up.
          sneaky: Who, says the owl. Who? Who? She never does find out.
          magic: Her whole living room floats out of the beard. Ooh, a view! She waves you up.
          bold: Her head spins right around. All right, she hoots, I'll pack!
        success: The owl thinks it over, and shows you her back stairs.
        failure: She makes you look at all her holiday pictures. You escape while she's finding more.
        helps: The owl flaps down to help, still carrying her lamp.
      - name: the armpit
        like: [arm, smelly, stinky, side, pit]
        sort: danger
        text: Everybody hold your nose! It smells of old cabbage, and the arm is coming down. How do you get by?
        gentle: Everybody hold your nose! It's warm in here, and it smells of old cabbage. How do you get by?
        look: There's a small green cloud. Even the flies are wearing pegs on their noses.
        tries: {quick: dash through in one breath, magic: make it smell of roses, clever: prop the arm up}
        ways:
          quick: You're out so fast that the smell never catches you.
          magic: Poof! It smells of strawberries. The yeti sniffs, and wonders who that is.
          clever: It works! You stroll onto his shoulder, as fresh as a daisy.
          bold: The smell takes one look at you, and goes to live in the other armpit.
        success: You pop out on his shoulder, and take a big, lovely breath.
        failure: Down comes the arm, with a very rude noise. It shoots you up to his shoulder.
  - place: the top of the yeti
    who: the tiny barber
    text: There's the barber, stuck in a blob of bubble gum! I give up, he sobs. How do you get him going again?
    look: He's pink and sticky up to his mustache. Gum goes hard when it's cold.
    tries: {silly: blow the gum into a bubble, bold: give him a big pull, kind: tell him he's the best barber}
    ways:
      silly: He giggles so much that he jiggles loose. Right, he says. Let's cut some hair!
      bold: The gum goes long, and longer, and twang! He's free, and already looking for his scissors.
      kind: His mustache perks up. For you, I'll try, he says, and he steps out of his sticky boots.
      clever: The gum peels off like a banana skin. Why didn't I think of that, he says.
    success: Pop! Out he comes, and he climbs down to get his big scissors.
    failure: Now you're stuck too. The yeti sneezes, and everyone lands on the shop floor in one pink lump.
    helps: The tiny barber trots up, and snips a bit off your trouble.
    then:
      sort: danger
      text: First, the shampoo. Oops, that was the whole bottle. The shop is filling with foam! What do you do?
      gentle: First, the shampoo. Oops, that was the whole bottle. Where do you put all this soft foam?
      look: It's up to the light bulb, and it smells of coconuts.
      tries: {quick: open every window, clever: switch on the hair dryer}
      ways:
        quick: Just in time! The foam flops into the street, and washes a bus.
        clever: The foam goes up the chimney, and makes a very clean cloud.
        silly: Now you have a bubble beard. So does the barber. So does the clock.
      success: The last bubble goes pop, on the end of your nose.
      failure: The foam carries you around the town, and back in through the cat flap.
  - place: the barber's chair
    foe: the yeti
    text: The barber lifts his scissors, and the yeti jumps onto the ceiling. It'll hurt, he howls! How do you get him into the chair?
    gentle: The barber lifts his scissors, and the yeti hides under a towel. How do you get him into the chair?
    look: He's hanging from the lamp. Nobody has told him that hair can't feel anything.
    callbacks:
      - {when: has a silver comb, text: "One eye peeps out, and admires your silver comb."}
      - {when: friend the tiny barber, text: "The barber mentions that there are lollipops."}
      - {when: friend the owl, text: "Be brave, dear, hoots the owl."}
    tries: {kind: hold his paw, clever: give a mop a haircut first, silly: give yourself a funny hairdo}
    ways:
      kind: He climbs down, and squeezes your hand. Snip. That didn't hurt, he says. Do some more!
      clever: He sits down to think about it. By the time he's finished, so has the barber.
      silly: He laughs himself off the lamp, and into the chair. Everybody say, snip, snip, snip!
      bold: Thump! He sits, as good as gold. Snip, snip, snip, and it doesn't hurt a bit.
      quick: Around and around the shop you go, until he needs a sit down. Snip!
      sneaky: You'll never cut my hair, he says. Then he asks why his ears feel chilly.
      magic: Down he floats, twinkling. Every snip turns into a snowflake, and he asks for more.
    success: He shuts his eyes, and sits. Snip, snip, snip! It doesn't hurt at all.
    failure: He dashes outside, just as the gardener is trimming the hedge. Well, that's one way.
    helps: The yeti strolls up, tosses his lovely new hair, and lends a paw.
endings:
  - {when: friend the yeti, text: "Under all that hair, the yeti is as small as a rabbit. He looks up, and sees you for the first time. You're just as nice as you sounded, he says."}
  - {when: tricked the yeti, text: "The yeti sees a handsome stranger in the mirror, and asks him to tea. The leftover hair makes a sweater for everyone in town."}
  - {when: beaten the yeti, text: "The yeti gets a sticker for sitting still. You sweep up nine sacks of hair, one bicycle, and another barber."}
ending: Under all that hair, the yeti is only as big as a rabbit. He gets a lollipop, and it lasts him a year.
bumpy_ending: The yeti comes out looking like a poodle. He loves it. By Friday, every yeti on the mountain wants one too.
recap: you went exploring in a yeti's hair
promise:
  text: help the yeti brush his hair
  kept: You brushed the yeti's hair, as promised. You found a canoe.
cliffhanger: The hair begins to shake, and five giant fingers come down for a scratch!
