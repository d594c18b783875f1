# How the storybook turns a twist about "you" into one about a hero. A twist that fits no pattern is left out.

any_form: "\\byou(?:r|rs|rself|rselves)?\\b"

# A sentence that tells the players to do something. At the end of a twist, it is dropped.
command: "(?:Quick, |Now )?(?i:ask|close|count|cover|hold|mind|press|read|say|show|shut|try|watch|wiggle)\\b(?!,)"

# "You" that opens a sentence, and its verb.
subject: "\\bYou (?!(?:all|and|both|each|two)\\b)(?P<adverb>(?:(?!fly)\\w+ly|almost|just|still|never) )?(?P<verb>[a-z']+)"
# What follows may hold another verb of the same subject, which would have to change too.
second_verb: "\\b(?:and|but|or|then) (?!(?:a|an|the|it|its|some|they)\\b)"
# These verbs are the same for one hero.
modals: [can, "can't", could, may, might, must, should, will, "won't", would]

# Every other place where the hero's name, {}, can stand.
others:
  "\\b[Yy]our\\b": "{}'s"
  "\\bYou're\\b": "{} is"
  "\\bYou've\\b": "{} has"
  "\\b(to|for|at|on|with|behind|after|beside|around|past|over|under|from|of|about|by|near|above|toward|towards) you\\b(?! (?:all|both))": "\\1 {}"
  "(s) you(?=[.!,]| (?:a|an|the|some|up|off|out|in|into|to|over|on|with|for|down|along|away)\\b)": "\\1 {}"
