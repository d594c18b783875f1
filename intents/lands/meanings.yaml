# Where the reader's labels mean something else in Lands Far and Fair. intents/common/meanings.yaml gives the format.

roll:
  spare: []
  says:
    - "{who} [except {not}] rolls {with} [at difficulty {level}] [at difficulty {against}] [with {plus} extra dice] [with minus {minus}]"
    - "{who} rolls [{n} dice]"
    - "roll {with} [at difficulty {level}]"
    - "roll [{n} dice]"
faces:
  says:
    - "{who} got {a face} [against {a against}]"
    - "{who} got {a face} and the {foe} got {a against}"
    - "{who} rolls {with} and gets {a face} [against {a against}]"
    - "the {foe} got {a face}"
    - "{a face} [against {a against}]"
    - "i got {a face} [against {a against}]"
  spare: [speaker, with, foe]
count_dice: {says: ["how many {with} dice does {who} have", "how many {with} dice does the {foe} have", "how is {who}"]}
chances: {says: ["what are {who}'s chances [with {with}] [against the {foe}]", "what are my chances [with {n} dice] [against the {foe}]"]}
status: {spare: [n, thing, not, with]}
fight: {says: ["{who} attacks the {foe}"]}
race: {says: ["{who} races the {foe}"]}
shoot: {says: ["{who} shoots the {foe} [with {with}] [with help from {helper}] [and gets {a face}] [against {a against}]"]}
befriend: {says: ["{who} tries to befriend the {foe}"]}
scare: {says: ["{who} tries to scare the {foe}"]}
sneak: {says: ["{who} tries to sneak past the {foe}"]}
outrun: {says: ["{who} tries to outrun the {foe}"]}
cast:
  spare: [with, thing]
  says:
    - "{who} casts {with} [with power {n}] [on the {foe}] [on {whom}] [on the {thing}] [by {n}]"
    - "{who} casts {with} it [with power {n}] [on the {foe}] [on {whom}] [on the {thing}] [by {n}]"
    - "{who} casts {with} [it] for a {thing}"
    - "{who} casts {with} [it] of a {thing}"
    - "{who} {with} [the {foe}] [{whom}] [a {thing}] [with power {n}]"
    - "{who} casts a spell"
