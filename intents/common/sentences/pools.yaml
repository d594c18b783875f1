# What the narrator adds to a roll, or holds against it. A hindrance must never be read as one more thing that helps.
# These rules are written out in hundreds of places, so their wordings are kept in lists, which cost one step each.
language: en

lists:
  one: {values: [{in: "(a|an|a single)", out: 1}]}
  both: {values: [{in: "both [[of] the]", out: 2}]}
  advantage: {values: [{in: "[an] advantage", out: 1}]}
  penalty:
    values:
      - {in: "([a] (disadvantage|penalty|malus|hindrance|handicap)|(a|one) <die_fewer>|<penalty_of> one)", out: 1}
      - {in: "(two <die_fewer>|<penalty_of> two)", out: 2}
      - {in: "(three <die_fewer>|<penalty_of> three)", out: 3}
      - {in: "(four <die_fewer>|<penalty_of> four)", out: 4}
      - {in: "(five <die_fewer>|<penalty_of> five)", out: 5}
  helpful:
    values:
      - in: "[helpful|useful|different|[of] <their>] (things|thing|items|item|qualities|quality|aspects|aspect|descriptors|helpers|friends [helping])"
        out: things
  unnamed_skills: {values: [{in: "[helpful|useful|different|[of] <their>] (skills|skill)", out: skills}]}
  lack:
    wildcard: true
    most: 3
    plain: true
    without: [minus, plus, dice, die, level, difficulty, conditions, troubles]
    values: [help]
  ailing:
    values: [{in: "[very|really|badly] (broken|sore|hurt|injured|sprained|twisted|bruised|wounded|bad|tired|blunt)", out: ailing}]
  handicap:
    values:
      - {in: "(eyes|hands|feet|arms|legs) (closed|shut|tied|full)", out: hampered}
      - {in: "[only|just] one (hand|arm|leg|eye) [[tied] behind <their> back]", out: hampered}
      - {in: "(blindfold [on]|headache|tummy ache|limp|hiccups|injury|injuries|trouble)", out: hampered}

expansion_rules:
  die_fewer: "((dice|die) (less|fewer|off|penalty)|(less|fewer|penalty) [dice|die])"
  penalty_of: "a penalty of [minus]"
  dice_fewer: "([a] (minus|negative) {number:fewer} [dice|die|penalty]|{penalty:fewer})"
  with_less: "(and|but [with]|at) <dice_fewer>"
  with_more: "(with|and) [a] plus {number:extra} [dice|die]"
  extra_dice: "({number:extra}|{one:extra}) (extra|bonus|more) <dice>"
  several: "({hero} [<and_hero+>] and {hero} [both|each|all]|<everyone>)"

  # These are heard, and then count for nothing.
  going_without: "(not [with|using]|[with] no|without [using]) [<their>|<the>|any] {lack:lacking} [(from|of) {hero:lacking}]"
  handicap: "[<their>|<the>] ({ailing:lacking} {lack:lacking}|{handicap:lacking})"
  lacking: "([and|but] <going_without>|(despite|but with) <handicap>)"
  hindrance: "(<dice_fewer>|<handicap>)"
