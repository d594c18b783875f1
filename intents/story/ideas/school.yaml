setting: school
monster:
  - The homework monster. It eats yours, and asks for seconds.
  - A blob of old school dinner, who wants to join your class.
  - A pencil sharpener with legs, and a big appetite.
place:
  - The lost and found box. It's much bigger inside.
  - The teachers' room, where they keep a secret bouncy castle.
  - A classroom on the ceiling, for bats.
friend:
  - Nibbles, the class hamster, who has listened to every lesson.
  - Mister Jingle, the janitor, who has a key to everything.
treasure:
  - A bell that makes it playtime, whenever you ring it.
  - An eraser that rubs out real things.
