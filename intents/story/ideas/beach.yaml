setting: beach
monster:
  - A crab who pinches every toe, to see which squeaks loudest.
  - A seagull king, who demands everybody's lunch.
place:
  - A sandcastle big enough to get lost in.
  - A rock pool with a tiny town at the bottom.
friend:
  - Sandy, a turtle who delivers messages in bottles.
  - Pinch, a hermit crab who lives in a teacup.
treasure:
  - A shovel that digs by itself.
  - A shell that tells the tide what to do.
