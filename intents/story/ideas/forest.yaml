setting: forest
monster:
  - A grumpy walking tree, who hates being climbed.
  - A wolf dressed as a grandma. It isn't a good disguise.
  - A giant toad, who catches hats with its tongue.
  - A gang of stomping mushrooms.
place:
  - A pond that shows you tomorrow.
  - A town of tree houses, joined by swings.
  - A gingerbread cottage, with one bite missing.
  - A hollow log, much bigger on the inside.
friend:
  - Conker, a squirrel who has buried something useful, somewhere.
  - Moss, a sleepy unicorn with twigs in her mane.
  - Blink, a firefly who glows brighter when you're getting warm.
treasure:
  - An acorn that grows a whole tree in one second.
  - A cloak of leaves that changes with your mood.
  - A wooden flute that makes the trees dance.
