# Where the reader's labels mean something else in Lands Far and Fair. intents/common/meanings.yaml gives the format.

roll:
  spare: []
  says:
    - "{who} [except {not}] rolls {with} [at difficulty {level}] [at difficulty {against}] [with {plus} extra dice] [with minus {minus}]"
    - "{who} tries to {with} [at difficulty {level}]"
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
attack:
  says:
    - "{who} tries to {with} the {foe} [and gets {a face}] [against {a against}]"
    - "{who} {with} at the {foe} [and gets {a face}] [against {a against}]"
    - "{who} attacks [the {foe}] [with {with}] [with help from {helper}] [and gets {a face}] [against {a against}]"
shoot:
  says:
    - "{who} tries a {with} [shot] at the {foe}"
    - "{who} {with} at the {foe}"
    - "{who} shoots the {foe} [with {with}] [with help from {helper}] [and gets {a face}] [against {a against}]"
befriend: {spare: [with], says: ["{who} tries to befriend the {foe} [and gets {a face}] [against {a against}]"]}
scare: {spare: [with], says: ["{who} tries to scare the {foe} [and gets {a face}] [against {a against}]"]}
sneak: {spare: [with], says: ["{who} tries to sneak past the {foe} [and gets {a face}] [against {a against}]"]}
outrun: {spare: [with], says: ["{who} tries to outrun the {foe} [and gets {a face}] [against {a against}]"]}
injure:
  says: ["{who} loses {n} {with} dice", "{who} loses a {with} die", "{who} [except {not}] takes {n} injuries", "{who} [except {not}] takes an injury"]
heal: {says: ["{who} gets {n} {with} dice back", "{who} gets a {with} die back", "heal {who} [except {not}] [by {n} injuries]"]}
improve: {says: ["{who} resolves to improve {with}"]}
learn: {says: ["{who} resolves to improve {with}"]}
cast:
  spare: [thing]
  says:
    - "{who} casts {with} [with power {n}] [on the {foe}] [on {whom}] [on the {thing}] [by {n}]"
    - "{who} casts {with} it [with power {n}] [on the {foe}] [on {whom}] [on the {thing}] [by {n}]"
    - "{who} casts {with} [it] for a {thing}"
    - "{who} casts {with} [it] of a {thing}"
    - "{who} casts {with} it on {whom}'s {thing} [by {n}]"
    - "{who} makes an {with} [of a {thing}]"
    - "{who} {with} [the {foe}] [{whom}] [a {thing}] [with power {n}]"
    - "{who} casts a spell"
