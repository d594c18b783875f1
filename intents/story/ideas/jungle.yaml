setting: jungle
monster:
  - A snake so long that it's never met its tail.
  - A flower that swallows hats.
  - A gorilla who wants everybody's bananas, peeled.
place:
  - A lost temple, where the monkeys hold discos.
  - A waterfall with a doorbell.
friend:
  - Dash, a sloth who is always in a hurry.
  - Blush, a chameleon who can only turn pink.
treasure:
  - A drum that calls the elephants.
  - A vine that swings wherever you ask.
