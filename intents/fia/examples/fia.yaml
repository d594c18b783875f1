# Fia Dice in a family's own words. FROTH shares those about skills.

meanings:
  award:
    means: ["{hero+} gets {stars} stars", "{everyone} gets {stars} stars", "{hero+} gets a star", "{everyone} gets a star"]
    cost: dear
    needs: [star, experience]
    examples:
      - "(<he>|<both>|<all>) (deserves|has earned|should get|can have|is getting|gets to have|has won) (a star|two stars|a gold star|another star|three experience points) [for that|for being kind|each]"
      - "(that's|that earns|that's worth|that deserves) (a star|two stars|another star) for (<him>|<both>|<all>)"
      - "<can_you> (put|mark|write) (<him> down for|down) (a star|two stars) [for <him>]"
      - "(let's give|i'm giving|i'll give|we should give) (<him>|<all>) (a star|two stars|a gold star) [for that]"
      - "(Mimo's|he's|she's) (earned|won|got|earned herself|earned himself|getting) (a star|two stars|another star) <because>"

  learn:
    means: ["{hero} learns {skill}"]
    cost: dear
    needs: [learn, skill]
    examples:
      - "<he> (would like to|is going to|is gonna|has decided to|is ready to) learn (climbing|swimming|archery|sneaking|cooking) [as a new skill|with <his> stars|next]"
      - "(can|could|let) <he> (learn|pick up|buy|take) (the climbing skill|swimming as a skill|the archery skill|the skill of flying)"
      - "(Mimo's|his|her) new skill (is|will be|is going to be) (climbing|swimming|archery|sneaking)"

  list_skills:
    means: ["what skills does {hero} have"]
    needs: [skill, bonus, boost, learn]
    examples:
      - "(what|which) (skills|bonuses|boosts) (has <he> got|has <he> picked up|can <he> use|did <he> learn) (so far|again|now|already)"
      - "(<tell_me>|read out|go through) (Mimo's skills|Mimo's bonuses|what skills <he> has|what <he> has learned)"

  guard:
    means: ["{hero} guards"]
    cost: dear
    needs: [guard, defend, defens, block, shield]
    examples:
      - "<who> (is just going to|is gonna|would like to|decides to|wanna|will just) (guard|defend|block|stay on guard|go on the defensive) (this turn|this round|for <his> turn|instead|for now)"
      - "<he> (spends|uses) <his> (turn|go|action) (guarding|defending|to guard|to defend)"

  next_turn:
    means: [next turn]
    cost: fair
    needs: [turn, go, next]
    examples:
      - "(that's|that was) (the end of|it for|all for) (my|his|her|Mimo's|the troll's) (turn|go)"
      - "(i'm|he's|she's|Mimo's) (done|finished) with (my|his|her|this) (turn|go)"
      - "<lets> (move on|go on|skip|pass) to the next (turn|fighter|person's turn|player)"

  work_on:
    means: ["{hero} works on the {obstacle} [with {thing+}]"]
    cost: dear
    examples:
      - "<who> (is going to|wants to|is gonna|would like to|wanna) (have a go at|have another try at|work on|tackle|try to get through|try to shift) the (gate|door|boulder|wall|lock|puzzle) [with <his> <thing>]"
      - "(can|could|let) <who> (have a go at|have a try at|tackle|work on) the (gate|door|boulder|wall|lock)"
