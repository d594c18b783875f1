setting: mountain
monster:
  - A boulder who rolls after anybody who whistles.
  - A goat who butts first, and asks questions later.
place:
  - A tea shop on the very tip top. It wobbles.
  - The valley where the echoes go to sleep.
friend:
  - Heidi Hi, an echo who wants to speak first, just once.
  - Crag, a giant who is scared of heights.
treasure:
  - A rope that ties its own knots.
  - A horn that blows the clouds away.
