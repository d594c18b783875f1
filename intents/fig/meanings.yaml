# Where the reader's labels mean something else in F.I.G. intents/common/meanings.yaml gives the format.

# Foes have no numbers of their own, so it matters little which of them is meant.
attack: &attack {spare: [with, foe], when: {conflict: [true]}}
shoot: *attack
foe_attacks: {spare: [with, foe], when: {conflict: [true]}}
faces: {spare: [speaker, with, foe]}
hurt_foes: {spare: [foe], when: {conflict: [true]}}
# Running away is how a chase goes.
foe_flees: {when: {race: [false]}}

# In this game these are only story, so a roll beside one stands by itself.
befriend: {includes: []}
scare: {includes: []}
sneak: {includes: []}
outrun: {includes: []}
cast: {includes: []}
work_on: {includes: []}
