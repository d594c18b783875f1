setting: home
monster:
  - A dust bunny as big as a sofa.
  - The sock gobbler, who lives behind the washing machine.
  - A bath plug with a terrible thirst.
place:
  - The land down the back of the sofa.
  - The attic, where the old toys run a hotel.
  - The back of the fridge, where the peas go skiing.
friend:
  - Slipper, the monster under the bed, who is scared of feet.
  - Sir Stuffing, a teddy who guards the stairs.
treasure:
  - A remote control that can pause grown-ups.
  - A blanket that turns into a fort, all by itself.
