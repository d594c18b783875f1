# The English that bends a family's own words to fit our prompts.

# Said in place of a placeholder that the story can't fill, in text that can't be skipped.
stand_ins:
  hero: the youngest hero
  friend: a friend
  specialty: being brave
  appearance: your big smile
  dream: a great adventure
  possession: your favorite thing
  item: your favorite thing
  foe: your foe
  place: this place
  someone: an old friend
  note: you are heroes
  target: the trouble

forms:
  {owned: "{}'s {}", definite: "the {}", quality: "being {}", yours: "your {}", and: "{} and {}", addressed: "{}, {}",
   looks: special looks, called: "{} the {}"}

# With the small words, those that lose their capital after a name: "Mimo, shall we go?"
question_openers: [shall, should, quick, whose, may, just, then, left, right, through, inside, upstairs]

# After "longer", one follows a twist that has room for it.
nudges: ["What do you do?", "Now what?", "What does that look like?", "What do you say?"]

articles: [a, an, the, some, his, her, their, my, your, our, its]

# The deeds that make a wished-for thing the foe, or what the heroes are. With any other it is their friend.
wished_deeds:
  foe: [fighting, wrestling, kicking, bonking, catching, trapping, chasing, escaping, scaring, shooting, hiding,
        tricking, stop]
  hero: [be, am, are, "'m", "'re", being, become, pretending, changing]

# In an idea, what follows one of these is in the scene already, and is less likely to be what the child brings.
known_already: [the, his, her, its, their]
anothers: [his, its, their]  # not "her", as in "give her flowers"

# The outcomes for these deeds have the hero do them alone, so none is true of "I hide her".
solo_deeds: [hiding, twirling, dressing up, flying, sliding, bouncing, floating, swinging, walking, sneaking, wiggling, dancing]

# Before "him" or "her", these have somebody else do the deed.
causing: [make, let]

# An idea that opens with one of these is for somebody else to do.
other_doers: [he, she, it, they]

# One of these at the end of an idea belongs to its verb.
particles: ["on", "off", in, out, up, down, over, away]

# One of the first is passed over when one of the second follows: "turn him into" is "turn into".
objects: [him, her, it, them]
after_objects: [a, an, into, up, down, away]

# After one of these, "watch" and "saw" are verbs.
before_verbs: [i, we, to, will, "'ll", can]

# These leave the deed to the rest of the idea: "do a dance", "make him laugh".
light_verbs: [use, do, did, go, went, make, made, have, has, be, let, try, want, need, start, keep]

# In an idea, what follows one of these is a reason or a likeness. After a verb of speech, one of the `reports` begins what is said.
asides: [because, cos, coz, cause, like a, like an, like my, like the, like in, like they, as fast, as hard, as loud, as quiet]
reports: [i, we, he, she, they, there, you, that, if, about, "'s", is, are, why, what, where, how, look, do, your]

# How a verb's plain form may have ended: "tickling" is "tickle", and "carries" is "carry".
verb_endings: {ing: [e, ""], ed: [e, ""], s: [""], es: [""], ies: [y], ied: [y]}

# A descriptor that starts with one of these is as good as blank.
blanks: [nothing, none, no, not, nobody, skip, dunno]

# Where a noun ends and what is said about it begins.
tails:
  [",", that, "that's", which, who, whose, with, without, named, called, made, for, from, on, in, at, atop, to, like,
   as, when, where, because, but, so, under, over, around, covered, full, shaped, all]

# Text that holds one of these is a sentence, and no noun.
clause_words:
  [i, "i'm", he, "he's", she, "she's", they, "they're", it, "it's", we, you, is, are, am, was, can, "can't", has, have,
   got, looks, wears, wearing, owns, carries, being, having]

# Too common to be what a note or a guess is about.
small_words:
  [a, an, the, some, his, her, their, my, your, our, its, i, me, he, him, she, they, them, it, we, us, you, "i'm",
   "we're", "they're", is, are, am, was, were, be, been, has, have, had, do, does, did, will, would, can, could, not,
   no, yes, and, or, but, so, if, of, to, for, from, at, in, into, on, off, out, up, down, over, under, by, with, as,
   about, that, this, these, those, there, here, who, what, when, where, why, how, which, very, really, now, next,
   called, named, name, playing, turn, going, happening, left, got]

# What may stand before a skill or a dream. After "to" comes a verb.
lead_in: "(?:(?:i|he|she|they) )?(?:(?P<to>(?:(?:wants?|would like|hopes?) )?to|can|wanna)|dreams? of|(?:good|great) at) +"

# Verbs that a child may start a skill or a dream with. Those that are as often nouns, such as "dance", are left out.
verbs:
  [be, become, go, get, have, make, find, see, meet, win, fly, swim, run, jump, climb, hide, sneak, sing, eat, build,
   explore, travel, learn, discover, save, help, ride, visit, live, catch, beat, write, draw, bake, dig, invent, grow,
   talk, turn, throw, taste, collect, rescue, own, do, know, fix, heal, read, solve, tame, protect, marry, rule, play]

# Those that the usual rules get wrong.
gerunds: {be: being, lie: lying, tie: tying, begin: beginning, forget: forgetting, control: controlling}

# A skill or a dream made only of these follows "being".
qualities:
  [very, really, super, so, and, strong, fast, quick, brave, smart, clever, kind, funny, silly, sneaky, quiet, loud,
   famous, rich, happy, big, tall, small, invisible, nice, friendly, tough, stretchy, cute, physical]

# The dreams and the kinds of task that a stuck player is offered.
roles:
  friend to all: being everyone's friend
  explorer: being an explorer
  finder: finding something wonderful
  superstar: being a superstar
  warrior: being a great warrior
  builder: building something amazing
  seeker: learning a great secret
  brains: thinking
  observation: noticing things

# A hero's own words, said about the hero.
own: {my: their, me: them, myself: themselves}

# The family's words, said back to the family.
turned:
  {i am: you are, i was: you were, "i'm": "you're", i: you, me: you, my: your, myself: yourself, we: you,
   us: you, our: your, ours: yours, ourselves: yourselves}

# Notes that name something, and notes that say where the heroes are.
namings:
  - "(?P<thing>.+?)(?:'s name is| name is| is called| is named|'s called|'s named| called| named) (?P<name>.+)"
  - "(?P<name>\\S+(?: \\S+)?) is (?P<thing>(?:an?|the|our|my) .+)"
whereabouts: "(?:we|they|the heroes)(?: are|'re| were| live) (?:now |still )?(?:in|at|on|inside) (?P<place>.+)"

# Looks that a hero can be said to own.
features:
  [antenna, antennae, antler, arm, armor, beak, beard, belly, body, boot, cape, cheek, chin, claw, cloak, coat, crown,
   curl, dress, ear, eye, eyebrow, face, fang, feather, feet, fin, finger, flipper, foot, freckle, fur, glass, glove,
   goggle, hair, hand, hat, head, helmet, hoof, hooves, horn, knee, leg, mane, mask, moustache, mouth, muscle, mustache,
   neck, nose, pajama, patch, paw, scale, scar, scarf, shell, shoe, skin, smile, sock, spike, spot, stripe, suit, tail,
   tattoo, teeth, tentacle, toe, tongue, tooth, trunk, tummy, tusk, whisker, wing]

# Whatever is named as one of these can turn up in a twist.
beings:
  [alien, baby, badger, baker, bat, bear, bee, bird, boy, brother, bunny, butterfly, captain, cat, chef, chicken, cook,
   cow, crab, creature, crow, deer, dinosaur, doctor, dog, dolphin, donkey, dragon, duck, dwarf, elephant, elf, fairy,
   farmer, fish, fox, friend, frog, ghost, giant, girl, gnome, goat, goblin, goose, grandma, grandpa, guard, guide,
   hamster, hedgehog, horse, innkeeper, jester, king, kitten, knight, lady, lion, lizard, man, mayor, mermaid, monkey,
   monster, mouse, octopus, ogre, orc, owl, parrot, penguin, pet, pig, pirate, pixie, pony, prince, princess, puppy,
   queen, rabbit, rat, robot, shark, sheep, shopkeeper, sister, skeleton, snail, snake, snowman, spider, squirrel,
   teacher, tiger, toad, tortoise, troll, turtle, unicorn, vampire, villain, whale, witch, wizard, wolf, woman, worm,
   yeti]

# Whatever is named as one of these is where the story is.
places:
  [attic, bakery, barn, beach, boat, bridge, camp, castle, cave, cellar, city, cottage, country, desert, dungeon, farm,
   field, forest, garden, hall, hill, house, hut, inn, island, jungle, kingdom, kitchen, lake, land, library,
   lighthouse, market, maze, meadow, mill, mine, moon, mountain, museum, ocean, palace, park, planet, pond, reef, river,
   rocket, room, school, sea, ship, shipwreck, shop, spaceship, station, swamp, temple, tower, town, train, tunnel,
   valley, village, volcano, wood, woods, zoo]
