title: The Genie with Sandy Ears
about: [genie, wish, desert, camel, magic carpet, lamp]
hook: '[sparkle] Out of a lamp pops a genie, with sand in his ears. You say hello. [grand] "Yellow? Certainly!" Poof! You''re in a yellow desert.'
goal: get home from the desert
beats:
  - place: the wide river
    who: the sailor goat
    is: [hungry, grumpy]
    voice: gruff
    text: A river! You wish for a boat. [pop] It's a goat. How do you get across?
    look: She can swim, but she's not in the mood. She's eating the map.
    why: The genie's ears are full of sand. Boat, goat, it's all the same to him.
    tries: {kind: ask her for a ride, clever: dangle a carrot ahead of her, bold: swim for it}
    outcomes:
      - {deeds: [ask, ride], success: ['[splash] The goat salutes, and paddles off with you. "All aboard!"'], failure: ['The goat chews your sleeve. "No sailing during lunch."']}
      - {thing: [food, plant], success: ["[splash] The goat chases {the_thing} like a speedboat. You grab her tail."], failure: ["[crunch] The goat eats {the_thing}, and then her hat."]}
      - {deeds: [swim], success: ["[splash] You do the doggy paddle. She does the goaty paddle."], failure: ["[splash] You swim in a beautiful circle."]}
      - {deeds: [wishing], success: ['The genie gets it right, by accident. [grand] "Oops. Sorry."'], failure: ['[grand] "A coat? Certainly!" Now the goat is nice and warm.']}
    success: You're across! The genie beams. [grand] "Another happy customer!"
    failure: "[boing] The goat butts you over, bottom first."
    helps: The sailor goat salutes, and butts your trouble out of the way.
    then:
      what: the cheese
      is: [wall]
      voice: grand
      text: You wish for a breeze. "Cheese? Certainly!" [splat] A whole wall! How do you get through?
      look: It's tall and gooey, with big holes in. Some desert mice are tying on their bibs.
      why: Breeze, cheese. You're lucky that it wasn't fleas.
      tries: {silly: eat your way through, sneaky: wriggle through it, kind: call the mice}
      outcomes:
        - {deeds: [eat], success: ["You munch a door, and then a window, just for fun."], failure: ["You take one bite. It stretches, and twangs you back."]}
        - {deeds: [sneak, dig, climb], success: ["In one hole and out of another, like a worm."], failure: ["Your front half fits. Your back half has other plans."]}
        - {thing: [mouse, rat], success: ["[squeak] Nibble, nibble! Soon {the_thing} {thing:is/are} perfectly round."], failure: ["[squeak] {the_thing} won't start without crackers."]}
      success: You're through, with cheese in your socks.
      failure: Then the sun melts it, and you wade through.
      prize: a very smelly cheese
      good_for: silly
  - place: the cliff
    text: "[wind] Behind the cheese is a tall cliff. Which do you wish for, some stairs, or a flying rug?"
    choice:
      - name: some stairs
        like: [steps, climb, walk, bears]
        who: the grumpy bear
        voice: gruff
        ask: count
        text: '[grand] "Bears? Certainly!" [growl] Six of them, standing on each other''s heads. Can you count them as you climb?'
        look: The bottom bear has an itchy nose, and no paws free to scratch it.
        success: '"Mind my nose." Up and off you go.'
      - name: a flying rug
        like: [carpet, fly, mat, air, slug]
        who: the flying slug
        voice: sleepy
        ask: chant
        text: '[grand] "A flying slug? Certainly!" She goes one inch an hour. Can you shout, go, slug, go?'
        look: She has lovely tassels. She keeps dreaming about lettuce.
        success: Two inches an hour! You're up by Thursday.
        sets: cheered the slug
  - place: the golden gate
    what: the gate
    is: [locked]
    voice: grand
    text: A locked gate! You wish for a key. "A bee? Certainly!" [buzz] How do you open it?
    look: The keyhole is just about the size of a bee. There's a gap under the gate, too.
    why: It's locked to keep the sand in. It isn't working.
    tries: {kind: ask the bee to help, sneaky: dig underneath, magic: say abracadabra}
    outcomes:
      - {thing: [bee], success: ["[buzz] The bee backs into the keyhole, and wiggles her bottom. Click!"], failure: ["[buzz] The bee moves into the keyhole, and puts up curtains."]}
      - {deeds: [dig], success: ["Sand flies everywhere, mostly into the genie's ears."], failure: ["You dig down, and come up on the same side."]}
      - {deeds: [enchant], success: ["[sparkle] The lock giggles, and turns into a doughnut."], failure: ['The genie tries to help. "A banana? Certainly!"']}
      - {deeds: [climb, jump, fly], success: ["Over you go, and find the handle on the other side."], failure: ["You get to the top, and the gate turns you around."]}
    success: "[creak] The gate opens. The bee leaves a present."
    failure: "[creak] A camel leans, and the gate opens."
    prize: a pot of honey
    good_for: kind
    then:
      who: the genie
      voice: grand
      ask: riddle
      text: You make another wish. "Hair? Certainly!" You're hairy all over! What did you really wish for?
      answer: a chair
      look: You look like a haystack with shoes. The thing you wanted has four legs, and rhymes with hair.
      success: '"Well, why didn''t you say?" [pop] Off drops the hair.'
  - place: the last sand dune
    foe: the genie
    is: [dirty]
    voice: grand
    text: Last wish. You wish for home. "A gnome?" Quick! How do you make him understand?
    look: Both his ears are full of sand. One has a small palm tree growing in it.
    why: He's been in that lamp for a thousand years, without a washcloth.
    callbacks:
      - {when: friend the sailor goat, text: "The sailor goat starts nibbling at his ear."}
      - {when: cheered the slug, text: "The slug writes, wait, across the sky. Very slowly."}
      - {when: has a very smelly cheese, text: "Your smelly cheese is making his nose twitch."}
    tries: {clever: draw it for him, kind: wash out his ears, bold: shout really loudly}
    outcomes:
      - {deeds: [draw], success: ['He turns it the right way up. "What a nice little lamp."'], failure: ['He admires it. "What a lovely gnome!"']}
      - {deeds: [wash, dig, blow], success: ["Out comes sand, more sand, and a small camel."], failure: ["You clear one ear, and it all goes into the other."]}
      - {thing: [cleans, water, hose], success: ["[splash] {the_thing} {thing:gets/get} out sand, more sand, and a small camel."], failure: ["{the_thing} {thing:goes/go} in one ear, and out of the other."]}
      - {deeds: [shout, ask], success: ["Your voice goes in one ear. Sand shoots out of the other."], failure: ['"A comb? Some foam? Do make up your mind!"']}
    success: '"Oh, home! Why didn''t you say so?"'
    failure: "[pop] It's a gnome. Luckily, he drives a taxi."
    helps: The genie pops up. [grand] "You wished for kelp? Oh, help! Certainly!"
endings:
  - {when: friend the genie, text: "[sparkle] Home at last. The genie stays up all night, listening to things. His favorite sound is you, laughing."}
  - {when: beaten the genie, text: 'You''re home! You wave to the genie, and say goodbye. [grand] "A good pie? Certainly!" It''s apple.'}
ending: '[sparkle] You''re home, with sand in your socks. You tell the genie, thanks. [grand] "Planks? Certainly!" Oh well. You can build a tree house.'
bumpy_ending: You get home very late, and ask for your bed. [grand] "Bread? Certainly!" It's surprisingly comfy.
recap: you met a genie who got every wish wrong
cliffhanger: You whisper that you'd like a cake, and behind you, something starts to hiss!
