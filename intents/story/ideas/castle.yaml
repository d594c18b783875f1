setting: castle
monster:
  - A rusty suit of armor, who challenges everyone, even chairs.
  - A moat monster, who is tired of being wet.
  - A gargoyle who pulls faces until you laugh.
  - A royal rat, with a stolen crown and an army of six.
place:
  - A ballroom where the floor does the dancing.
  - A dungeon that is really rather cozy.
  - The wizard's attic, where everything is labeled, do not touch.
  - A hall of a hundred doors. One is a fridge.
friend:
  - Jingle, a jester who has run out of jokes.
  - Princess Maud, who would rather be fixing the drawbridge.
  - Sir Nibbles, the smallest knight. He rides a hamster.
treasure:
  - A shield that bounces rude words back.
  - A tablecloth that lays a feast wherever you spread it.
  - A little throne that trots along behind you.
