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
    success: You push through, and find a tiny footprint. The barber came this way!
    failure: You get twirled up like spaghetti. The yeti has a scratch, and flicks you up to his tummy.
    prize: a silver comb
    good_for: clever
    then:
      who: the lost skier
      text: Somebody whooshes out of a curl. It's a skier! Get off my mountain, she shouts, blocking the way. What do you tell her?
      look: She's been skiing here since last winter. She did wonder why the snow was warm.
      tries: {kind: show her the way out, sneaky: say that the race has started}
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
        success: You pop out on his shoulder, and take a big, lovely breath.
        failure: Down comes the arm, with a very rude noise. It shoots you up to his shoulder.
  - place: the top of the yeti
    who: the tiny barber
    text: There's the barber, stuck in a blob of bubble gum! I give up, he sobs. How do you get him going again?
    look: He's pink and sticky up to his mustache. Gum goes hard when it's cold.
    tries: {silly: blow the gum into a bubble, bold: give him a big pull, kind: tell him he's the best barber}
    success: Pop! Out he comes, and he climbs down to get his big scissors.
    failure: Now you're stuck too. The yeti sneezes, and everyone lands on the shop floor in one pink lump.
    helps: The tiny barber trots up, and snips a bit off your trouble.
    then:
      sort: danger
      text: First, the shampoo. Oops, that was the whole bottle. The shop is filling with foam! What do you do?
      gentle: First, the shampoo. Oops, that was the whole bottle. Where do you put all this soft foam?
      look: It's up to the light bulb, and it smells of coconuts.
      tries: {quick: open every window, clever: switch on the hair dryer}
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
