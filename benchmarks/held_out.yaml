# Model-written. The game commands that every system in accuracy.py is given, as a plain hassil file.
# `say` is what is synthesised. These wordings, names and voices were never used in tuning.
language: en
intents:
  harm: {data: [{sentences: ["{hero} (takes|suffers|gets) {count} (injury|injuries|wounds)"]}]}
  heal: {data: [{sentences: ["{hero} (heals|loses) {count} (injury|injuries|wounds)"]}]}
  roll: {data: [{sentences: ["(throw|roll) {count} dice for {hero}", "{hero} (throws|rolls) {count} dice"]}]}
  faces: {data: [{sentences: ["{hero} (threw|got) a {count:first} and a {count:second}"]}]}
  turn: {data: [{sentences: ["{hero} goes next", "over to {hero}"]}]}
  status: {data: [{sentences: ["tell me about {hero}", "is {hero} hurt"]}]}
  undo: {data: [{sentences: ["undo the last move"]}]}
  scene: {data: [{sentences: ["begin the next scene"]}]}
lists:
  hero: {names: true, values: [Barnaby, Tazzle, Juniper, Captain Fizzwick, Orla, Grumbo, Wren]}
  count: {range: {from: 1, to: 6}}
say:
  - "{hero} suffers {count} wounds"
  - "{hero} heals {count} injuries"
  - "throw {count} dice for {hero}"
  - "{hero} threw a {first} and a {second}"
  - "{hero} goes next"
  - "is {hero} hurt?"
  - "tell me about {hero}"
