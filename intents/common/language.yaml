# The small words that shape a sentence. The commands themselves are in the sentences folders.

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
   thousand: 1000, million: 1000000}

# Other ways to write the same word. They are replaced before anything else looks.
spellings:
  {"+": plus, "-": minus,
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

# Never taken for an unknown hero's name.
not_names:
  [a, an, the, his, her, their, my, your, our, "'s", of, someone, somebody, anyone, anybody, nobody, everyone,
   everybody, all, both, each, either, neither, another, other, one, just, only, also, still, even, never, always,
   already, almost, nearly, finally, really, actually, definitely, probably, maybe, okay, well, oh, yeah, right,
   good, great, nice, cool, sorry, thanks, let, go, going, gotta, something, anything, nothing, everything, first,
   next, last, whoever, whose, time, more, too, very, wait, like, cant, wont, today, ya, y, yall, natural, damage]
