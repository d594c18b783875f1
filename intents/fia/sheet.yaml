credit: Fia Dice restates the game Furrian Dice. The sample heroes are from F.I.G., by Nathan Long (CC BY 3.0).
say:
  Rolling:
    - "{hero} rolls with a rope."
    - "{hero} got a two and a five."
    - "{hero} gets a star."
    - How is {hero} doing?
    - We are using real dice.
  Obstacles:
    - The gate is an obstacle.
    - "{hero} works on the gate."
  Fights:
    - "{hero} starts a fight with a wolf."
    - Whose turn is it?
    - Next turn.
    - The fight is over.
    - We rest.
