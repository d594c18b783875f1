setting: desert
monster:
  - A cactus who only wants a cuddle.
  - A sand worm with the hiccups.
place:
  - An upside down pyramid. Don't sneeze!
  - An oasis of orange juice, with ice cubes.
friend:
  - Humphrey, a camel who keeps snacks in his hump.
  - Tatters, a mummy who is coming undone.
treasure:
  - A pocket rain cloud.
  - A lamp with a very sleepy genie inside.
