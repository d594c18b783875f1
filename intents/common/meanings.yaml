# What each of the reader's labels means. training/reader/corpus/README.md lists the labels and their slots.
# A game's own meanings.yaml replaces fields of these.
#
#   says      Listed sentences. The marked values fill the {holes}, and the templates read the result. A part in [brackets] may be
#             left out. Several values are joined by "and"; {a face} puts "a" before each. Of those that make sense at the moment,
#             the one that holds most values is taken. If a value is left over, the companion asks.
#   spare     Slots that may be left over without asking. With `speaker`, "I" is left for the dialogue to fill in.
#   move      An intent to make directly, with `slots`, where no sentence fits. A list of words is a flag, set by any of them.
#   refusal   An intent that refuses aloud, to make in place of a sentence that leaves a value over.
#   when      The context in which the label counts at all; `otherwise` is its meaning in any other.
#   includes  Labels that only spell this one out when they share its utterance, as a roll does an attack.
#   hero_from_story  With no `who`, it is about the only hero named earlier in the utterance.
#   cost      What acting by mistake would cost: see models/thresholds.toml. The default is cheap.
#   answered  Where nothing fits, whoever said it is told so.
#
# Beside the marked slots there are {hero} (a `who` or `name` that is a hero), {newcomer} (one that is not), {position} (first,
# second...: the option that was pointed at), {topic} (a rule that is named anywhere in it) and {words} (the whole move).

# Dice
roll:
  cost: fair
  includes: [roll]
  hero_from_story: true
  spare: [speaker, level]
  says:
    - "{who} [except {not}] rolls [{n} dice] [with {with}] [with help from {helper}] [with {plus} extra dice] [with minus {minus}] [without {without}]"
    - "roll {n} dice [with {with}] [with help from {helper}] [with {plus} extra dice] [with minus {minus}]"
    - "roll [with {with}] [with help from {helper}] [with {plus} extra dice] [with minus {minus}]"
faces:
  cost: fair
  includes: [roll]
  spare: [speaker, with]
  says: ["{who} got {a face} [against {a against}] [with {with}]", "the {foe} got {a face}", "{a face} [against {a against}]", "i got {a face}"]
help: {cost: fair, includes: [extra_die], spare: [whom], says: ["{who} helps [{whom}]", "the {who} helps"]}
unhelp: {cost: fair, spare: [whom], says: ["{who} is not helping", "the {who} is not helping", nobody is helping]}
extra_die:
  cost: fair
  spare: [speaker, with]
  says: ["{who} forgot an extra die [for {with}] [and it is {a face}]", "we forgot an extra die [for {with}] [and it is {a face}]"]
pick_die: {cost: fair, spare: [speaker], says: ["{who} picks the {face}", "i pick the {face}"]}
count_dice: {answered: true, spare: [speaker, foe, n], says: ["how many dice does {who} get [with {with}]", how many dice]}
chances:
  answered: true
  spare: [speaker, with, foe]
  says: ["what are {who}'s chances [with {n} dice] [with {with}] [against the {foe}]", "what are my chances [with {n} dice] [against the {foe}]"]
why: {answered: true, spare: [who, n, face], says: [explain the last roll]}
last_roll: {answered: true, spare: [who], says: [what was the last roll]}
real_dice: {cost: fair, says: [we are using real dice]}
its_dice: {cost: fair, says: [you roll the dice]}
foe_dice: {cost: fair, says: [you roll for the foes]}

# Heroes
injure: {cost: dear, hero_from_story: true, spare: [with], says: ["{who} [except {not}] takes {n} injuries", "{who} [except {not}] takes an injury", "he takes {n} injuries", he takes an injury]}
heal: {cost: fair, hero_from_story: true, spare: [with], says: ["heal {who} [except {not}] [by {n} injuries]", "heal him [by {n} injuries]"]}
heal_fully: {cost: fair, hero_from_story: true, spare: [n, with], says: ["heal {who} [except {not}] completely", heal him completely]}
set_injuries: {cost: dear, says: ["{who} [except {not}] is on {n} injuries now", "he is on {n} injuries now"]}
set_hearts: {cost: dear, says: ["{who} [except {not}] is on {n} hearts now", "he is on {n} hearts now"]}
try_heal: {cost: dear, includes: [roll, faces], spare: [with], says: ["{who} tries to heal {whom} [with {with}] [and gets {a face}]", "{who} heals {whom}", "{who} tries to heal him"]}
same: {cost: fair, says: ["the same for {who} [except {not}]"]}
status: {answered: true, spare: [n, thing, not], says: ["how is {who}", "how is the {foe}", "how is the {who}", status]}
describe: {answered: true, says: ["tell me about {who}"]}
turn: {cost: fair, says: ["it is {who}'s turn"]}
whose_turn: {answered: true, spare: [who], says: [whose turn is it]}
join: {cost: dear, says: ["{who} joins the party"]}
sit_out: {cost: dear, says: ["{who} is away today"]}
party: {cost: dear, spare: [not], says: ["just {who} are playing today", "{who} except {not} is playing today", "{who} is playing today"]}
who_playing: {answered: true, spare: [who], says: [who is in the party]}
who_away: {answered: true, spare: [who], says: [who is away]}
plays: {cost: dear, says: ["{player} is playing {who}", "{player} am playing as {who}", "i am playing as {who}"]}
who_plays: {answered: true, says: ["who is playing {who}", who is playing who]}
make_hero: {spare: [name], says: [let's make a hero]}
add_hero: {cost: dictation, says: ["add a hero called {name}"]}
rename: {cost: dictation, says: ["rename {who} to {name}", "change the name to {name}"]}
retire: {cost: dear, says: ["retire {who}"]}
set_specialty: {cost: dictation, says: ["change {who}'s specialty to {text}"]}
set_looks: {cost: dictation, says: ["change {who}'s appearance to {text}"]}
set_dream: {cost: dictation, says: ["change {who}'s dream to {text}"]}

# Things
gain: {cost: dear, spare: [n], says: ["give {who} [except {not}] a thing called {thing}"]}
lose: {cost: dear, says: ["{who} loses the {thing}", "{who} loses the thing called {thing}", "cross off the thing called {thing}"]}
hand_over: {cost: dear, says: ["{who} gives {whom} the thing called {thing}", "pass {whom} the thing called {thing}", "{who} gives it to {whom}"]}
bag: {cost: dear, hero_from_story: true, says: ["{who} pulls a thing called {thing} out of the magic bag", "i pull a thing called {thing} out of the magic bag"]}
items: {answered: true, spare: [thing], says: ["what is {who} carrying", what is everyone carrying]}
who_has: {answered: true, says: ["does {who} have the thing called {thing}", "who has the thing called {thing}", what is everyone carrying]}

# Foes
foe: {cost: fair, spare: [level], says: ["add {n} [level {level}] foes called {foe}", "add a [level {level}] foe called {foe}"]}
foe_flees: {cost: dear, includes: [end_fight], says: ["the {foe} runs away", "{n} {foe} run away", "remove {n} {foe}", "remove the {foe}", the foes run away, remove the foes]}
foe_yields: {cost: dear, includes: [end_fight], says: ["the {foe} gives up", "{n} {foe} give up", the foes give up]}
ally: {cost: dear, says: ["add a friend called {foe}"]}
ally_leaves: {cost: dear, says: ["the {foe} goes home", "remove the {foe}"]}
fight: {cost: dear, spare: [who, with], says: ["start a fight [with the {foe}] [difficulty {level}]", "start a {level} fight [with the {foe}]"]}
race: {cost: dear, spare: [who, with], says: ["start a race [against the {foe}] [difficulty {level}]", "start a {level} race [against the {foe}]"]}
end_fight: {cost: dear, spare: [foe], says: [end the fight, call off the contest]}
surrender: {cost: dear, includes: [end_fight], spare: [foe], says: [we surrender, end the fight]}
hurt_foes:
  cost: dear
  says: ["the {foe} takes {n} injuries", "the {foe} takes an injury", "the foes take {n} injuries", the foes take an injury]
attack: &attack
  cost: dear
  includes: [roll, faces]
  spare: [with]
  says: ["{who} attacks [the {foe}] [with {with}] [with help from {helper}] [and gets {a face}] [against {a against}]"]
shoot: *attack
foe_attacks: {cost: dear, includes: [roll, faces], spare: [with], says: ["the {foe} attacks {whom}"]}
befriend: {cost: dear, includes: [roll, faces]}
scare: {cost: dear, includes: [roll, faces]}
sneak: {cost: dear, includes: [roll, faces]}
outrun: {cost: dear, includes: [roll, faces]}
cast: {cost: dear, includes: [roll, faces]}
obstacle: {cost: dear}
work_on: {cost: dear, includes: [roll, faces], spare: [with], says: ["{who} works on the {foe} [with {with}]"]}
guard: {cost: dear, says: ["{who} guards"]}
ready: {cost: dear, says: ["{who} readies an action"]}
next_turn: {cost: fair, spare: [who], says: [next turn]}
turn_order: {answered: true, spare: [who], says: [what is the turn order, whose turn is it]}
score: {answered: true, spare: [foe], says: [who is winning, which foes are here]}
list_foes: {answered: true, spare: [foe], says: [which foes are here]}

# The other games
rest: {cost: dear, spare: [who, place, length], says: ["we rest [for {length}] [at the {place}]"]}
time_passes: {cost: dear, says: ["{length} pass"]}
stars: {cost: dear, says: ["{who} [except {not}] gets {n} stars", "{who} [except {not}] gets a star"]}
learn: {cost: dear, hero_from_story: true, spare: [level], says: ["{who} learns {with}"]}
improve: {cost: dear, includes: [stars], spare: [level, n], says: ["{who} raises {with}"]}
skills: {answered: true, spare: [with], says: ["what skills does {who} have", "what bonuses does {who} have", "tell me about {who}"]}
level: {answered: true, says: ["what level is {who}", "how many stars does {who} have", what level are we]}
set_level: {cost: dear, says: ["set {who}'s level to {n}"]}
won_adventure: {cost: dear, spare: [who, n], says: [we finished the adventure]}
condition: {cost: dear, hero_from_story: true, says: ["give {who} a [{level}] condition called {thing}"]}
cure: {cost: dear, says: ["{who} is no longer {thing}", "remove the {thing} condition from {who}", "remove {who}'s condition"]}
conditions: {answered: true, spare: [thing], says: ["what conditions does {who} have", "how is {who}", status]}
swap: {cost: dear, spare: [speaker, thing], says: ["{who} takes a condition [called {thing}] instead", "take a condition [called {thing}] instead"]}
gain_focus: {cost: dear, says: ["{who} gets {n} focus", "{who} gets 1 focus"]}
lose_focus: {cost: dear, says: ["{who} loses {n} focus", "{who} loses 1 focus"]}
revive: {cost: dear, says: ["{who} wakes up at camp"]}
gain_sacks: {cost: dear, spare: [who], says: ["we find {n} sacks", we find a sack]}
spend_sacks: {cost: dear, spare: [who], says: ["we spend {n} sacks", we spend a sack]}
treasure: {answered: true, says: [how much treasure do we have]}
next_season: {cost: dear, says: [next season]}
which_season: {says: [what season is it]}
ride: {cost: dear, says: ["{who} rides a {thing}"]}
dismount: {cost: dear, spare: [thing], says: ["{who} gets off the {thing}", "{who} dismounts"]}
travel: {cost: dear, says: ["we go to the {place}"]}
where: {spare: [place], says: [where are we]}

# Story
new_scene: {cost: dear, says: [new scene]}
setting: {cost: fair, says: ["our story is set in {place}"]}
good: {answered: true, spare: [speaker], says: ["give me something good [for {who}]"]}
bad: {answered: true, spare: [speaker], says: ["give me something bad [for {who}]"]}
idea: {answered: true, says: ["give me a {thing}"]}
another_idea: {spare: [thing], says: [give me another one]}
hint: {says: [i do not know, give me a hint]}
riddle: {says: [give me a riddle]}
riddle_answer: {says: [what is the answer]}
oracle: {says: [ask the oracle]}
remember: {cost: dictation, spare: [thing], says: ["remember that {text}"]}
recall: {answered: true, spare: [thing, text], says: ["what do you remember [about the {thing}]"]}
forget: {cost: dear, says: ["forget the note about the {thing}", "forget that note"]}
recap: {says: [where were we]}
just_did: {says: [what did we just do]}
tell_story:
  cost: fair
  move: start_adventure
  slots:
    {narrate: true, wish: "{thing}", wished_deed: "{verb}", another: [another, different, new, more], made: [make, invent],
     bedtime: [bedtime, bed, sleep, sleepy, goodnight, calm], short: [quick, short, minutes]}
adventure: {cost: fair, spare: [thing], says: ["start the {thing} adventure", "start an adventure [about {thing}]"]}
list_adventures: {spare: [thing], says: [what adventures are there]}
goal: {says: [what is our quest]}
next_part: {cost: fair, says: [the next part], when: {adventure: [true]}}
hurry: {cost: fair, spare: [length], says: ["we have {length} left", skip to the last part], when: {adventure: [true]}}
ending: {cost: fair, says: [skip to the ending], when: {adventure: [true]}}
stop_story: {cost: fair, move: cliffhanger, when: {adventure: [true]}}
bedtime: {cost: fair, move: wind_down, when: {leading: [true]}, otherwise: {says: [skip to the ending], when: {adventure: [true]}}}
take_over: {cost: fair, says: [you tell the story]}
hand_back: {cost: fair, says: [i will tell the story]}
too_scary:
  cost: answer
  says: [that is too scary]
  when: {leading: [true]}
  otherwise: {says: [stop the adventure], when: {adventure: [true]}, otherwise: {when: {replied: [true]}, move: comfort}}

# Putting right
undo: {cost: fair, says: [undo]}
redo: {says: [redo]}
repeat: {says: [say that again]}
correct: {cost: fair, move: amend, slots: {new: "{new}", old: "{old}"}}
was_other: {cost: dear, says: ["the earlier injury was for {who} [not {not}]"]}
never_happened: {cost: dear, says: ["{who} should not have had that injury", that injury never happened]}

# The table kit
throw:
  cost: fair
  spare: [who]
  says:
    - "roll {n} d {sides} [with {keep}] [keep the {keep}] [plus {plus}] [minus {minus}] [{other}]"
    - "roll a d {sides} [with {keep}] [keep the {keep}] [plus {plus}] [minus {minus}] [{other}]"
    - "roll {n} dice [plus {plus}] [minus {minus}]"
  refusal: throw_unknown
again: {cost: fair, says: [roll that again, again]}
coin: {says: ["flip {n} coins", flip a coin]}
first: {says: ["who goes first [{who}]"], spare: [who]}
number: {says: ["pick a [{other}] number between {n}", "pick a [{other}] number up to {n}", pick a random number], refusal: throw_unknown}
timer: {cost: fair, spare: [length], says: ["set a timer [for {length}]", "set a timer for a {length}"]}
timer_add: {cost: fair, spare: [length], says: ["add {length} to the timer", "add a {length} to the timer", make the timer longer]}
timer_cut: {cost: fair, spare: [length], says: ["take {length} off the timer", "take a {length} off the timer", make the timer shorter]}
timer_left: {spare: [length], says: ["check the timer [for {length}]"]}
timer_cancel: {cost: fair, spare: [length], says: ["cancel the timer [for {length}]"]}

# The box
"yes": {cost: fair, says: ["yes"]}
"no": {says: ["no"]}
never_mind: {says: [never mind]}
louder: {spare: [n], says: [louder]}
quieter: {spare: [n], says: [quieter]}
volume: {says: ["set the volume to {n}"]}
faster: {says: [talk faster]}
slower: {says: [talk slower]}
hush: {says: [stop talking, say less]}
shorter: {cost: fair, says: [say less]}
pause: {cost: dear, says: [pause the game]}
resume:
  <<: &resume {cost: fair, says: [back to the game, resume the game]}
  when: {resting: [true]}
  otherwise: {<<: *resume, when: {hushed: [true]}, otherwise: {<<: *resume, when: {adventure: [true]}}}
there: {says: [are you there]}
goodbye: {cost: dear, says: [goodbye]}
commands: {says: [help]}
how_to_play: {says: [how do we play]}
explain: {answered: true, spare: [thing], says: ["what does a {face} mean", "explain {thing}", "how do i {thing}", "explain {topic}"]}
rule_on: {cost: dear, answered: true, says: ["turn on {thing}"]}
rule_off: {cost: dear, answered: true, says: ["turn off {thing}"]}
new_game: {cost: fair, says: [start a new game]}
switch_game: {cost: fair, answered: true, says: ["switch to {thing}"]}
new_story: {cost: dictation, says: ["start a new story called {name}"]}
switch_story: {cost: fair, answered: true, says: ["switch to the {name} story"]}
list_stories: {says: [what stories do we have]}
other_request: {answered: true}

# Answers to its questions
attempt.other: &attempt
  cost: answer
  when: {awaiting: [attempt]}
  otherwise: {when: {awaiting: [choice]}, says: ["the {position} one"], spare: [who, verb, thing, target], move: not_caught}
  move: attempt
  slots: &idea {hero: "{hero}", deed: "{verb}", thing: "{thing}", target: "{target}", words: "{words}"}
attempt.kind: {<<: *attempt, slots: {<<: *idea, approach: kind}}
attempt.clever: {<<: *attempt, slots: {<<: *idea, approach: clever}}
attempt.bold: {<<: *attempt, slots: {<<: *idea, approach: bold}}
attempt.quick: {<<: *attempt, slots: {<<: *idea, approach: quick}}
attempt.sneaky: {<<: *attempt, slots: {<<: *idea, approach: sneaky}}
attempt.magic: {<<: *attempt, slots: {<<: *idea, approach: magic}}
attempt.silly: {<<: *attempt, slots: {<<: *idea, approach: silly}}
become: {<<: &told {cost: answer, when: {awaiting: [attempt, choice, hero]}}, move: become, slots: {thing: "{thing}"}}
pet: {<<: *told, cost: dictation, move: name_pet, slots: {thing: "{thing}", name: "{name}"}}
noise: {<<: *told, move: make_noise, slots: {thing: "{words}"}}
ask.look: {<<: *told, move: ask_about, slots: {topic: look, thing: "{thing}"}}
ask.why: {<<: *told, move: ask_about, slots: {topic: why, thing: "{thing}"}}
ask.what: {<<: *told, move: ask_about, slots: {topic: what, thing: "{thing}"}}
ask.where: {<<: *told, move: ask_about, slots: {topic: where}}
remark: {<<: *told, move: ask_about, slots: {topic: remark, thing: "{words}"}}
bored: {<<: *told, move: bored}
my_turn: {<<: *told, move: claim_turn, slots: {hero: "{hero}"}}
encore: {<<: *told, move: encore}
go_back: {<<: *told, move: go_back}
choose: {cost: answer, spare: [text], says: ["the {position} one"], answered: true}
any: {cost: answer, says: [you choose]}
i_am:
  cost: answer
  when: {awaiting: [hero]}
  otherwise: {says: ["i am playing as {hero}"], spare: [who, name, text]}
  move: name_heroes
  slots: {hero: "{hero}", name: "{newcomer}", talent: "{text}"}
answer: {cost: fair, says: ["{text}", "{name}"], when: {dictating: [true]}}
unclear: {answered: true}

# Care
trouble: {cost: urgent, move: real_trouble}
sad: {move: comfort}
cruel: {cost: answer, move: turn_aside, when: {leading: [true]}}
