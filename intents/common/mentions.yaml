# What is read exactly, and never by meaning: names, numbers and things. Each key is a hole that a meaning's
# sentences may have. See docs/understanding.md.

# A name or a number has the first role whose words stand `before` or `after` it. With none, it is a {hero} or a {number}.
names:
  mistaken: {before: [not, "n't", instead of, rather than]}
  helper:
    before: [help from, help of, helped by, hand from, teaming up with, together with]
    after: [helps, helping, "'s helping", is helping, "'s help", is going to help, "'s going to help", will help, can help,
            wants to help, lends, is lending, "'s lending", pitches in, is pitching in]
numbers:
  mistake: {before: [not, not a, "n't", "n't a", instead of, instead of a]}
  sides: {before: [d], after: [sided, sides]}
  plus: {before: [plus, add on, and add, bonus of], after: [extra, bonus]}
  minus: {before: [minus, subtract]}
  level: {before: [level, level of]}
  difficulty: {before: [difficulty, difficulty of, difficulty is, "difficulty 's", to beat, to beat a]}
  against: {before: [against, against a]}
  dice: {after: [dice, die, dices, dies, d]}
  injuries:
    after: [injury, injuries, ouch, ouches, ouchie, ouchies, owie, owies, boo, wound, wounds, hit, hits, damage, heart, hearts,
            hp, health, points of damage, point of damage, life, lives]
  stars: {after: [star, stars, gold star, gold stars, experience]}
  sacks: {after: [sack, sacks, bag, bags]}
  hours: {after: [hour, hours]}
  minutes: {after: [minute, minutes, min, mins]}
  seconds: {after: [second, seconds]}
  times: {after: [time, times]}

# May stand between a number and what it counts.
between: [more, big, whole, little, nasty, new, of the, of those, of your, of his, of her, of, lucky, fewer, less]
# A word before one of these that no example has there is taken for a misheard number.
counted: [dice, dices, injuries, hearts, stars, sacks, minutes, seconds, hours]

# Numbers in other words.
amounts: {a couple of: 2, a couple: 2, couple of: 2, a pair of: 2, pair of: 2, a single: 1, a dozen: 12, half a dozen: 6}
# These are numbers too, but no sentence has a hole for one.
repeats: [twice, thrice]
# Several dice that show the same: "both fours", "double six".
alike: [ones, twos, threes, fours, fives, sixes]
multiples: {both: 2, double: 2, triple: 3}
# Shortly after one of these, "one" is no number: "the red one".
pointing: [the, this, that, which, another, other, each, every, any, no, my, your, his, her, different, new, next, last]

# Several at once. The first wording stands for the rest.
groups:
  foes: [the foes, foe, foes, enemy, enemies, bad guy, bad guys, baddie, baddies, monster, monsters, villains, other side]
  everyone: [everyone, everybody, all of you, all of us, all of them, you all, we all, they all, them all, whole party, whole team,
             whole gang, all the heroes, each of you, each of them, the party, the team]

# Things that the game knows, by the sentence lists that hold them.
listed:
  foe: [foe, creature, creatures]
  newcomer: [creature, creatures, ready_foe, new_foe, foe_name]
  obstacle: [obstacle]
  held_item: [held_item]
  ability: [ability]
  meter: [meter]
  skill: [known_skill, skill, known_bonus, bonus]
  condition: [known_condition, condition]
  contest: [kind]
  descriptor: [descriptor]
  topic: [topic]
  switch: [switch]
  keep: [keep]
  game: [game]
  setting: [setting]
  idea_kind: [idea_kind]
  adventure_title: [adventure_title]

# Things in the players' own words: what follows one of these, up to a pause or a small word.
anchored:
  item: [magic, magical, enchanted]
  thing: [using, uses, use, with]
  pulled: [pulls out, pull out, pulled out, takes out, gets out, brings out, fishes out, digs out, whips out, out comes, out pops,
           finds, comes up with, pulls, grabs, gets, takes, for]
  rival: [with, against]
  victim: [the]
  new_name: [called, named, name is, "name 's"]
# These end a thing too.
endings: [forever, today, tonight, instead, then, dice, die, help, extra, cheers, mate, quick]

# What a recogniser writes for a word that examples use.
misheard: {role: roll, roles: rolls, undue: undo, dies: dice, dye: die, heel: heal, paws: pause}

negations: [not, "n't", "can't", "won't", never, nobody, without, neither]
# These deny nothing.
rhetorical: ["why don't", "why not", or not, "couldn't you", "can't you", "won't you", "can't we", "isn't it"]
# With one of these, nothing dear has happened.
hedges: [nearly, almost, might, could have, would have, should have got]
