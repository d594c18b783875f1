setting: sky
monster:
  - A thundercloud who has missed its nap.
  - A wind that steals hats, and wears them all.
place:
  - The factory where rainbows get painted.
  - A cloud with a swimming pool inside.
friend:
  - Puff, a little cloud who is learning to rain.
  - Flap, a flying pig who can't land.
treasure:
  - A jar of spare sunshine.
  - Slippers for walking on air.
