title: The Yeti's Haircut
about: [yeti, haircut, hair, hairdresser, barber, bigfoot]
hook: This yeti has never had a haircut. The barber went into that hair on Monday, and hasn't come out. In you go!
goal: find the barber in the yeti's hair
beats:
  - place: the yeti's knees
    what: the hair
    is: [stuck, wall]
    text: You start at the knees, in a jungle of hair. How do you get through?
    look: It's white and woolly. There's a bicycle in it, and half a picnic.
    why: He did have a comb once. It's in here somewhere.
    tries: {bold: swing from curl to curl, clever: brush it out of the way, silly: tickle his knees}
    outcomes:
      - deeds: [climb, jump]
        success: ["[boing] Curl after curl, up you go, like a very small flea."]
        failure: ["[boing] A curl winds you up, like spaghetti."]
      - deeds: [wash]
        success: ["[bell] You make a neat parting. Out rolls a bicycle."]
        failure: ["The hair goes so fluffy that you can't find your own hands."]
      - deeds: [tickle]
        success: ["His knees knock, and all the hair stands on end."]
        failure: ["He giggles, and you're shaken about like a sock in a dryer."]
      - deeds: [cut]
        success: ["You snip a tunnel, and find half a picnic."]
        failure: ["You snip one hair. Two more spring up, to see what happened."]
    success: You're through! And here's the barber's tiny footprint.
    failure: The yeti scratches, and flicks you higher.
    prize: a silver comb
    good_for: clever
    then:
      who: the lost skier
      voice: quick
      ask: song
      text: '[whoosh] A skier shoots by. "Why is this mountain warm?" Can you yodel to her?'
      look: She's been skiing here since last winter.
      success: '"The barber''s further up!" She tows you.'
  - place: the yeti's chest
    text: Far above, a little voice calls. [squeaky] "Help!" Which way up, through the beard, or past the armpit?
    choice:
      - name: the beard
        like: [chin, whiskers, face, front]
        who: the owl
        is: [grumpy, guard]
        voice: grand
        text: An owl lives in the beard, with a sofa. "No haircuts!" What do you do?
        look: She has just put up new curtains. She'd move, if she found somewhere cozier.
        why: It's warm, and soup gets delivered every day.
        tries: {kind: build her a nicer nest, sneaky: creep behind her sofa, clever: ask her nicely}
        outcomes:
          - deeds: [build, give, look, use]
            thing: [nest, house, birdhouse, treehouse, tree, box, hat]
            success: ['She measures {the_thing} for curtains. "Does it sneeze? No? I''ll take it."']
            failure: ['She inspects {the_thing}. "But where does the soup come in?"']
          - deeds: [sneak, hide]
            success: ["Her head turns all the way around. You stay just behind it."]
            failure: ['Her head turns all the way around. "Wipe your feet."']
          - deeds: [ask]
            success: ['She fluffs up. "Well, it is a bit noisy when he chews."']
            failure: ['"Who?" You explain again. "Who?"']
        success: The owl shows you up her back stairs.
        failure: She goes to find her photos. Quick, upstairs!
        helps: The owl flaps down to help, still carrying her lamp.
      - name: the armpit
        like: [arm, smelly, stinky, side, pit]
        ask: count
        text: Pooh! Five steps, smelling of old cabbage. Can you hold your nose, and count them?
        look: There's a small green cloud. Even the flies are wearing pegs on their noses.
        success: "[toot] The armpit toots you to the top."
  - place: the top of the yeti
    who: the tiny barber
    is: [stuck, sad]
    voice: squeaky
    text: The barber's stuck in bubble gum! "I've been pink since Monday!" How do you free him?
    look: He's sticky up to his mustache. Gum goes hard when it's cold.
    why: The yeti keeps his gum up here, for later.
    tries: {silly: blow it up big, bold: pull him out, clever: freeze it}
    outcomes:
      - deeds: [blow]
        success: ["The gum swells into a huge bubble, with a barber in it."]
        failure: ["[pop] The bubble bursts. Now you're both pink."]
      - deeds: [pull, lift]
        success: ["He stretches, and stretches. His mustache comes out last."]
        failure: ["[boing] He stretches, and twangs back in, upside down."]
      - deeds: [freezing, break]
        success: ["[crunch] The gum cracks open, like an egg."]
        failure: ["Now he looks like a very cross lollipop."]
      - deeds: [eat, cut]
        success: ["The gum comes away in long strings. It's strawberry, with hair."]
        failure: ["The gum sticks to you instead. It's strawberry, with hair."]
    success: "[pop] He's out! You all slide to the shop."
    failure: "[splat] The yeti sneezes you all into the shop."
    helps: The tiny barber trots up, and snips a bit off your trouble.
    then:
      ask: act
      text: "[bubbles] Shampoo! Oops, the whole bottle. Can you blow the foam away, and then shout, gone?"
      look: It's up to the light bulb, and it smells of coconuts.
      success: "[pop] The last bubble pops on your nose."
  - place: the barber's chair
    foe: the yeti
    is: [scared, high]
    voice: gruff
    text: '[roar] Scissors! The yeti leaps onto the ceiling. "It''ll hurt!" How do you get him down?'
    gentle: The yeti sees scissors, and hides under a towel. How do you get him out?
    look: He's hanging from the lamp, like a very big mop.
    why: Nobody has told him that hair can't feel anything.
    callbacks:
      - {when: has a silver comb, text: "One eye peeps out, and admires your silver comb."}
      - {when: friend the tiny barber, text: "The barber mentions that there are lollipops."}
      - {when: friend the owl, text: "The owl tells him to be brave, dear."}
    tries: {kind: tell him it won't hurt, clever: give him a lollipop, silly: tickle him down}
    outcomes:
      - deeds: [ask, hug, soothe]
        success: ['One big paw creeps down, and holds your hand. "Promise?"']
        failure: ['"I can''t hear you. There''s too much hair."']
      - thing: [food]
        success: ['He follows {the_thing}, nose first. "Is that for brave yetis?"']
        failure: ["{the_thing} {thing:goes/go} into the hair, and {thing:is/are} never seen again."]
      - deeds: [tickle, pull]
        success: ["[crash] Down he comes, giggling, with the lamp on his head."]
        failure: ["You lose your arm in the fluff. It comes back holding a fish."]
      - deeds: [cut]
        success: ['You snip one curl. "Tell me when you start."']
        failure: ['You snip the air, and he howls. "Ow! Probably!"']
    success: The yeti sits. Snip, snip, snip! "Oh. It tickles!"
    failure: "[engine] He dashes past the gardener's hedge trimmer. Done!"
    helps: The yeti tosses his lovely new hair, and lends a paw.
endings:
  - {when: friend the yeti, text: 'Under all that hair, the yeti is as small as a rabbit. He sees you at last. [squeaky] "You''re as nice as you sounded."'}
  - {when: tricked the yeti, text: "The yeti sees a handsome stranger in the mirror, and asks him to tea. The leftover hair makes a sweater for everyone in town."}
  - {when: beaten the yeti, text: "The yeti gets a sticker for sitting still. You sweep up nine sacks of hair, one bicycle, and another barber."}
ending: Under all that hair, the yeti is only as big as a rabbit. He gets a lollipop, and it lasts him a year.
bumpy_ending: The yeti comes out looking like a poodle. He loves it. By Friday, every yeti on the mountain wants one too.
recap: you went exploring in a yeti's hair
cliffhanger: The hair begins to shake, and five giant fingers come down for a scratch!
