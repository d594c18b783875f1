# Where the reader's labels mean something else in Fia Dice. intents/common/meanings.yaml gives the format.

fight: {spare: [who, with, level], says: ["start a fight [for {who}] [with the {foe}]"]}
race: {spare: [with, level], says: ["start a contest [of {with}] [for {who}] [against the {foe}]"]}
obstacle: {says: ["add an obstacle called {foe} [with {n} action points]"]}

# In this game these are only story, so a roll beside one stands by itself.
befriend: {includes: []}
scare: {includes: []}
sneak: {includes: []}
outrun: {includes: []}
cast: {includes: []}
