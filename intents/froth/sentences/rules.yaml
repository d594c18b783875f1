# Asking about the rules.
language: en

lists:
  topic:
    values:
      - {in: "(check|checks|rolling|rolls|dice)", out: checks}
      - {in: "(difficulty|number to beat)", out: difficulty}
      - {in: "(easy|low|medium|hard|extreme) [check]", out: hardness}
      - {in: "([positive|negative] effect|effects|twist|twists|something good|something bad)", out: twists}
      - {in: "(tie|ties|stalemate)", out: ties}
      - {in: "([natural] (twenty|one)|critical|criticals)", out: extremes}
      - {in: "(bonus|bonuses|boost|boosts|skills|expert|master|adept|rank|ranks)", out: bonuses}
      - {in: "(condition|conditions|trouble|troubles|malus)", out: conditions}
      - {in: "(hearts|h p|hp|heart points|resistance|damage)", out: hearts}
      - {in: "(knocked out|defeated)", out: knocked_out}
      - {in: "(rest|resting|healing|sleep)", out: rest}
      - {in: "(foe|foes|adversary|adversaries|fights|fighting|combat|attacking|defending)", out: fights}
      - {in: "(minion|minions)", out: minions}
      - {in: "(boss|bosses|nemesis)", out: bosses}
      - {in: harmless, out: harmless}
      - {in: "(level|levels|stars|x p|xp|experience)", out: levels}
      - {in: "(pick|picks)", out: picks}
      - {in: "impossible [action|actions]", out: impossible}
      - {in: narrator, out: narrator}
  how_to:
    values:
      - {in: "(roll|make a check)", out: checks}
      - {in: "(heal|rest|get [my|our] hearts back)", out: rest}
      - {in: "(attack|defend|fight|beat a (foe|monster))", out: fights}
      - {in: "(level up|get (stars|x p|xp|a level))", out: levels}
      - {in: "(get|use) a (bonus|boost)", out: bonuses}
      - {in: "(get rid of|remove|cure) a (condition|trouble)", out: cures}
      - {in: "use (a|my) pick", out: picks}
  what_if:
    values:
      - {in: "(tie|ties|(get|roll) a tie)", out: ties}
      - {in: "(roll|rolls|get|gets) a [natural] (one|twenty)", out: extremes}
      - {in: "((run|runs) out of hearts|(have|has) no hearts [left]|(get|gets|am|are|is) knocked out)", out: knocked_out}
      - {in: "(level up|levels up)", out: picks}
      - {in: "(take|takes|get|gets) a (condition|trouble)", out: conditions}
