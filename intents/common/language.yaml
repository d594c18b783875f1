# The small words that shape a sentence. The commands themselves are in the sentences folders.

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
   thousand: 1000, million: 1000000}

# Other ways to write the same word. They are replaced before anything else looks.
spellings:
  {"+": plus, "-": minus, "*": times, "/": divided by,
   1s: ones, 2s: twos, 3s: threes, 4s: fours, 5s: fives, 6s: sixes, "1's": ones, "2's": twos, "3's": threes,
   "4's": fours, "5's": fives, "6's": sixes, mr: mister, mrs: missus, dr: doctor, ok: okay, alright: all right,
   lets: "let's", its: "it's", whats: "what's", whos: "who's", thats: "that's", hows: "how's", im: "i'm",
   dont: "don't", doesnt: "doesn't", didnt: "didn't", isnt: "isn't", cannot: "can't", wanna: want to,
   gonna: going to, weight: wait, goed: got, getted: got, gotted: got, throwed: threw, taked: took,
   gimme: give me, lemme: let me, nevermind: never mind, armour: armor, defence: defense,
   speciality: specialty, practise: practice, practises: practices, socialise: socialize, socialises: socializes,
   favourite: favorite, colour: color, bye-bye: bye bye, superhit: super hit, versus: against, vs: against}

# A template that has the full word takes the short one too, so write "what is", never "what's".
contractions: {is: "'s", has: "'s", are: "'re", am: "'m", not: "n't", have: "'ve", will: "'ll", would: "'d"}

# A full stop after these ends no sentence.
abbreviations: [mr, mrs, ms, dr, st, vs]

# What a recogniser writes, and the words that sound the same.
sounds_like:
  to: ["2"]
  too: ["2"]
  for: ["4"]
  fore: ["4"]
  won: ["1"]
  ate: ["8"]
  role: [roll]
  roles: [rolls]
  roled: [rolled]
  rose: [rolls]
  in: [an]
  and: [an]
  an: [a]
  at: [a]
  a: [an]
  dies: [dice]
  dye: [die]
  dices: [dice]
  seen: [scene]
  knew: [new]
  heel: [heal]
  heels: [heals]
  faint: [feint]
  faints: [feints]
  cheque: [check]
  czech: [check]
  paws: [pause]
  undue: [undo]
  harts: [hearts]
  night: [knight]
  nights: [knights]
  ork: [orc]
  orks: [orcs]
  sax: [sacks]
  whose: [who]
  your: [you]
  buy: [bye, by]
  by: [bye]
  its: [it]

# Dropped wherever they stand.
hesitations: [um, umm, ummm, uh, uhh, uhm, er, erm, hmm, hm, hmmm, mm, mmm, ah, eh]

# May come before a command without making it narration.
openers:
  [okay, so, and, then, now, well, oh, ooh, hey, right, all right, yes, yeah, yep, yay, wow, no, wait, hang on, hold on,
   oops, whoops, sorry, actually, please, fine, good, great, cool, look, ouch, ow, but, also, next, first, quick, just,
   hello, hi, companion, hey companion, excuse me, everybody, everyone, guys, kids, come on, oh no, oh dear, i mean,
   can you, could you, would you, will you, go ahead and, i want you to, that means, which means, poor, uh oh,
   whoa, aw, aww, ugh, woohoo, hooray]

# May come after one.
closers:
  [please, now, then, thanks, thank you, okay, right now, for me, for us, this time, companion, everybody, everyone,
   guys, kids, yay, hooray, yes, wow, oh no, ouch, as well, too, "i'm afraid", sorry, oh dear, ow, poor thing, all right,
   instead, look, good luck, woohoo, hurray, awesome]

# Like openers, but only before a command that could close narration: "I want to roll", never "I want to help".
lead_ins:
  ["let's", let us, can we, could we, can i, shall we, "i'd like to", i want to, we want to, we need to, time to,
   "it's time to", "i'm going to", "we're going to", "i'll", "we'll", looks like, i guess, "i'm afraid", i think,
   suddenly, this time, unfortunately, have, let]

# The same, on either side: "Mommy, I got a six" is a roll, but "Mommy, help" is for her.
grown_ups: [mom, mommy, mum, mummy, mama, dad, daddy, papa, grandma, grandpa, granny, nana,
            sweetie, sweetheart, darling, honey, buddy]

# After a full stop, these carry on a command as easily as they start one: "Mimo rolls. She got a five."
carrying_on: [he, she, they, i, and, with, against]

# Start a new clause, with or without a comma.
joiners: [and, so, then, and then, and so, and now, so now, but, okay, which means, that means]

# Between a slip and its correction: "two, no, three".
repairs: [no, no wait, wait, wait no, i mean, i meant, no i mean, sorry, no sorry, actually, oops, make that, or rather,
          make it, no make it, no make that, actually make it, actually make that]

# At the end of an utterance, take back what came before.
retractions:
  [never mind, "don't", no wait, wait no, actually no, just kidding, only kidding, only joking, just joking, forget it,
   scratch that, not really, not yet, undo, undo that, take that back, cancel, cancel that]

# Anywhere before a command in its sentence, make it a condition, a memory or a wish.
unreal:
  [if, unless, whenever, whether, suppose, supposing, imagine, pretend, maybe, perhaps, otherwise, or else, in case,
   yesterday, last time, last night, last week, last game, the other day, earlier, remember, one time, that time, next time, every time,
   tomorrow, i hope, i wish, i bet, i thought, i dreamed, for example, as soon as]

# The same, but only as a clause's first word: "he slips when he jumps, so..." is story.
unreal_openings: [when, once, until, before, should, say]

# A clause that opens with one of these also forbids what "and" joins to it.
negations: ["don't", do not, never, nobody, "you can't", "we can't", "we won't", "we're not", we are not]

# Just before a command, make it a quotation.
quoting:
  [say, says, said, saying, tell it, tells it, told it, shout, shouts, shouted, yell, yells, yelled, cries, cried,
   whispers, sings, ask, asks, asked, ask it, goes, reads, the words, like this, say something like]

# Lead up to a noun, and are no part of its name.
articles: [a, an, the, some, his, her, their, my, your, our, it, "'s"]

# Carry a sentence's grammar. Free text marked `plain` holds none of them, so it can't swallow a clause.
small_words:
  [i, you, he, she, it, we, they, me, him, us, them, this, that, these, those, there, here, who, what, when, where, why,
   how, which, and, or, but, so, then, if, because, with, without, using, to, for, from, at, in, into, on, onto, off,
   out, up, down, over, under, by, as, about, against, is, are, am, was, were, be, been, has, have, had, do, does, did,
   will, would, can, could, should, might, must, not, "n't", "'re", "'m", "'ll", "'d", "'ve", no, yes, please, now,
   again, yet, got, gets, takes, rolls, rolled, helps, helping]

# Names that are also verbs. Right beside another name, or a word such as "I", they are the verb.
verb_names: [will, may, mark, pat, rob, bob, chase, grant, sue, hope, dash, skip, drew, wade, chuck, nick, bill, rose, dot, harry]

# Never taken for an unknown hero's name.
not_names:
  [a, an, the, his, her, their, my, your, our, "'s", of, someone, somebody, anyone, anybody, nobody, everyone,
   everybody, all, both, each, either, neither, another, other, one, just, only, also, still, even, never, always,
   already, almost, nearly, finally, really, actually, definitely, probably, maybe, okay, well, oh, yeah, right,
   good, great, nice, cool, sorry, thanks, let, go, going, gotta, something, anything, nothing, everything, first,
   next, last, whoever, whose, time, more, too, very, wait, like, cant, wont, today, ya, y, yall, natural, damage]

# With no pause before it, any other closer is part of the players' own words: "a hero called Professor Sorry".
soft_closers: [please, now, then, thanks, thank you, okay, right now, for me, for us, this time, companion, as well, too,
               instead]

# Their own words never end on one of these, so what follows belongs to them: "the magic word is please".
dangling:
  [is, are, was, "'s", be, say, says, said, saying, shout, shouts, whisper, whispers, word, password, called, named, the,
   a, an, and, or, of, mister, missus, miss, captain, professor, doctor, sir, lady, king, queen, prince, princess]

# Stand for a hero: the one who speaks, the one just spoken of, or all of those.
pronouns: {i: speaker, me: speaker, he: other, she: other, him: other, her: other, they: others, them: others}
possessives: {my: speaker, his: other, her: other, their: others}

# A clause that opens with one of these is about somebody else, whom a later "he" may mean.
determiners: [the, a, an, some, another, his, her, their, my, your, our]

# Pronouns that open a clause, beside those that stand for a hero.
subjects: [it, that, they, we, you]

# What families call the companion.
own_names: [companion, computer, game master]

# Before a whole command, make it take the place of the last one of its kind.
restatements: [no, nope, i said, we said, i meant, we meant, i mean, wrong, misread, my mistake, correction]

# Only sound like a correction.
groans: [oh no, ah no, no way, no fair]

# Before a command, say that it is meant now, though it is a quotation.
mishearings: [i said, we said, i meant, we meant]

# Come before what a hero rolls with.
using: [with, using, uses, use, used, his, her, their, my, your]

# Come before what was wrong.
denials: [not, "n't", instead of, rather than]

# Make a command one more, and no correction.
additions: [too, as well, also, another, again, both]

# What else a correction may call one of the last move's slots.
slot_words: {d: sides, sided: sides, dice: count}
ordinals: {first: 0, second: 1, third: 2, last: -1}

# What a correction may call the last roll.
dice_words: [dice, die, roll, rolls, rolled, threw, throw]

# With a number or a "not", these make an afterthought that changes a command: "Luna rolls. Minus one."
qualifiers: [plus, minus, times, more, less, fewer, extra, only, just, each, a, an, the, sided, d, really, add, take, away]
# After one of these, "3-1" is a sum, not two faces. The last is the "d" of "2 d 6-1".
operators: [plus, add, minus, subtract, away, off, times, x, by, d]

# Where the reader marks who a move is about, and it is no name: the word that the templates have for it.
stand_ins:
  everyone:
    said: everyone
    words: [everyone, everybody, anyone, anybody, all, yall, each, every, we, us, our, party, team, gang, heroes, lot, group, crew,
            guys, kids, whole]
  they: {said: they, words: [they, them, their, both, "2", pair]}
  i: {said: your hero, words: [i, me, my, mine, myself]}
  she: {said: she, words: [she, her, hers, herself]}
  he: {said: he, words: [he, him, his, himself, you, your, yours, yourself]}

# Numbers in other words, where the reader marks one.
amounts:
  {once: "1", single: "1", another: "1", couple: "2", pair: "2", twice: "2", both: "2", double: "2", triple: "3", thrice: "3", dozen: "12",
   no: "0", none: "0", nothing: "0", ones: "1", twos: "2", threes: "3", fours: "4", fives: "5", sixes: "6", snake: "1 1",
   to: "2", too: "2", won: "1", for: "4", ate: "8"}

# Which of several things on offer.
positions: {first: [first, left], second: [second, "2", other, right, middle], third: [third, "3"], last: [last]}

# Too general to show that an idea uses a descriptor or an item.
vague:
  [magic, magical, big, giant, huge, little, tiny, small, most, being, going, making, make, makes, lucky, pair, bag, very, head, hand,
   hands, body, fire, fires, night, easily, hidden, extra, ever, shiny, golden, soft, long, old, new, friend, friends, go, way, get, of, thing]

# The moves that an idea or a question for the narrator can sound like.
deeds:
  [challenge, attack, work_on, shot, cast, unclear, walk, guard, ready, ride, dismount, rest, pass_time, start_conflict, start_fight,
   start_contest, join_fight, add_obstacle, learn, train, resolve, play_as, why]

# Children's names, which are never taken for a ready-made hero who has not played. None is also an everyday word.
given_names:
  [aaron, abbie, abby, abigail, ada, adam, addie, aiden, aisha, alex, alfie, ali, alice, amelia, amy, andy, anna, annie,
   archie, aria, arlo, arthur, ava, avery, becky, bella, ben, benny, billy, bobby, bonnie, callie, cara, carly, charlie,
   chloe, clara, cody, connor, cora, daisy, daniel, danny, davy, dougie, dylan, eddie, edie, eli, elijah, ella, ellie,
   elsie, emily, emma, eric, erin, esme, ethan, eva, evan, eve, evie, felix, finn, freddie, freya, gabby, gemma,
   georgia, georgie, georgina, gigi, hannah, harry, harvey, hattie, heidi, henry, holly, hugo, ian, ida, iris, isaac,
   isabel, isla, ivan, izzy, jack, jackie, jacob, jake, james, jamie, jane, jay, jenny, jess, jesse, jessie, jill, jim,
   jo, joanna, jodie, joe, joel, joey, john, jon, jonah, jordan, joseph, josh, joshua, josie, juan, jude, judy, jules,
   julia, julie, juno, katie, kayla, kim, kylie, lacey, laila, lana, lara, laura, lauren, layla, leah, leila, lena,
   lenny, leo, leon, leona, levi, lewis, lexi, liam, libby, lila, lilly, lily, lina, linda, lisa, livia, livy, lizzie,
   logan, lois, lola, lori, lorna, lottie, lou, louie, louis, louisa, louise, luca, lucas, lucia, lucie, lucy, luigi,
   luis, luka, luke, lulu, lydia, lyla, mabel, maddie, maggie, maisie, manny, margo, maria, mario, mary, mason, matteo,
   max, maya, megan, mia, micah, mikey, mila, millie, milo, mimi, mina, minnie, mira, molly, mona, naomi, neil,
   nell, nico, nina, nino, noah, nola, nora, oliver, olivia, ollie, oscar, otis, owen, phoebe, polly,
   poppy, reggie, remy, riley, robbie, romeo, rory, rosa, rosie, ruby, rudy, ruth, ruthie, ryan, sadie, sally, sam,
   sammy, sarah, sienna, sofia, sophia, sophie, stevie, susie, suzy, tessa, theo, tilly, timmy, tina, toby, tom,
   tommy, una, uma, vera, vicky, vinnie, violet, vivi, willa, xavier, zach, zara, zoe, zoey]
