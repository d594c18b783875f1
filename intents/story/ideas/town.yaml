setting: town
monster:
  - A traffic cone who wants everything to stop.
  - A pigeon as big as a bus.
  - A burglar who only steals doorbells.
place:
  - A shop that sells nothing but left shoes.
  - A bus stop where the buses wait for you.
friend:
  - Dolly, a bus driver who knows a shortcut to anywhere.
  - Scraps, an alley cat who is secretly the mayor.
treasure:
  - A whistle that turns every traffic light green.
  - A coin that buys one of anything.
