# Where the reader's labels mean something else in FROTH. intents/common/meanings.yaml gives the format.

roll:
  spare: [speaker]
  says:
    - "{who} [except {not}] makes a check [with {with}] [plus {plus}] [minus {minus}] [against level {level}] [to beat {against}]"
    - "make a check [with {with}] [plus {plus}] [minus {minus}] [against level {level}] [to beat {against}]"
    - "{who} [except {not}] makes a check [with {with}] [plus {plus}] [minus {minus}] against {level}"
    - "make a check [with {with}] [plus {plus}] [minus {minus}] against {level}"
    - "{who} rolls {n} dice"
    - "roll {n} dice"
faces:
  says:
    - "{who} got {a face} [with {with}] [plus {plus}] [minus {minus}] [against level {level}] [against {against}] [against the {foe}]"
    - "{a face}"
    - "i got {a face} [plus {plus}] [minus {minus}] [against {against}]"
count_dice: {says: ["what does {who} need to roll", what do i need to roll]}
fight: {says: ["{who} attacks the {foe}"]}
obstacle: {says: ["add a harmless [level {n}] [level {level}] foe called {foe}"]}
learn:
  when: {picks: [true]}
  otherwise: {says: ["give {who} a [{level}] bonus called {with}", "{who} is an {level} at {with}"]}
stars: {spare: [who], says: [we finished the adventure]}

# In this game these are only story, so a roll beside one stands by itself.
befriend: {includes: []}
scare: {includes: []}
sneak: {includes: []}
outrun: {includes: []}
cast: {includes: []}
