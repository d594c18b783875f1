# Where the reader's labels mean something else in F.I.G. intents/common/meanings.yaml gives the format.

# Foes have no numbers of their own, so it matters little which of them is meant.
attack: {spare: [with, foe]}
shoot: {spare: [with, foe]}
hurt_foes: {spare: [foe]}
