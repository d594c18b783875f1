setting: ship
monster:
  - A sea serpent who ties ships up in bows.
  - A giant seagull, who thinks that your ship is a sandwich.
  - Captain Soggybeard, a pirate who has never had a bath.
place:
  - An island shaped exactly like a foot. It smells like one, too.
  - A ghost ship, where the ghosts are all seasick.
  - The crow's nest, where a real crow charges rent.
friend:
  - Crackers, a parrot who only ever says the opposite.
  - Peg, the ship's cook, who puts pickles in everything.
treasure:
  - A compass that points to the nearest cake.
  - A bottle with a spare wind inside.
