# FROTH in a family's own words.

expansion_rules:
  ailing: "(dizzy|poisoned|scared|sleepy|frozen|tired|sick|confused|stuck)"

meanings:
  defend:
    means: ["{hero+} defends against the {foe}"]
    cost: dear
    in_order: true
    needs: [defend, dodge, block, parry, duck]
    examples:
      - "<who> (is going to|is gonna|wants to|has to|needs to|wanna|had better) (dodge|block|defend against|parry|try to duck) the (<foe>|troll's attack|dragon's swipe)"
      - "<can_you> roll for <him> to (dodge|block|defend against) the <foe>"

  give_condition:
    means: ["give {hero+} a condition called {condition}"]
    cost: dear
    needs: [condition, mark, write, put]
    examples:
      - "<can_you> (mark|put|write) <him> down as <ailing>"
      - "<he> (is|is now|ends up|gets) <ailing> (as a condition|that's a condition|so that's a condition|make that a condition)"
      - "<can_you> (put|stick|add) (the|a) <ailing> condition on <him>"

  remove_condition:
    means: ["{hero} is no longer {condition}"]
    cost: dear
    examples:
      - "(Mimo's|Mimo is|he's|she's) (not|no longer|done being|over being) <ailing> (now|any more|any longer)"
      - "<he> (stops being|isn't|has stopped being|gets over being|shakes off being) <ailing> [now|any more]"
      - "<can_you> (take|cross|get) (the|that) <ailing> condition off <him>"

  tell_level:
    means: ["what level is {hero}", what level are we]
    needs: [level, xp, experience]
    examples:
      - "what level (is <he> on|is <he> at|is <he> up to|has <he> reached|am i on|are we on|are we up to) [now|again]"
      - "(how close is <he>|how near are we|how long till <he> gets) to (the next level|leveling up|a new level)"
      - "<tell_me> (what level <he> is|Mimo's level|how much xp <he> has)"

talk:
  # Other things have levels too
  - "(what|which) level (is|was) (it|that|this|the spell|the lift|the water|the car park|your reading book|her swimming class) [on|at]"
  - "(on|up to|down to|from|and) (what|which) level [of the tower|of the dungeon|of the ship|was that|then]"
  - "(can i tell|can we see|does Mimo know|do we remember|did he say) (what|which) level (the spell is|the river is at|the treasure is on|they went to|that was)"
  - "(i got to|i'm stuck on|we beat|she's playing|it's on) (level four|the last level|the next level|the ice level) [yesterday|in my game|on the tablet]"
