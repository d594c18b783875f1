# What the narrator adds to a roll, or holds against it. A hindrance must never be read as one more thing that helps.
language: en

lists:
  one: {values: [{in: "(a|an|a single)", out: 1}]}
  penalty: {values: [{in: "[a] (disadvantage|penalty|malus|hindrance|handicap)", out: 1}]}
  both: {values: [{in: "both [[of] the]", out: 2}]}
  lack: {wildcard: true, most: 3, plain: true, without: [minus, plus, dice, die, level, difficulty, conditions, troubles]}

expansion_rules:
  dice_fewer: >-
    ([a] (minus|negative) {number:fewer} [<dice>|penalty]|a penalty of [minus] {number:fewer}|({number:fewer}|{one:fewer})
    (<dice> (less|fewer|off|penalty)|(less|fewer|penalty) [<dice>])|{penalty:fewer})
  with_less: "(and|but [with]|at) <dice_fewer>"
  with_more: "(with|and) [a] plus {number:extra} [<dice>]"
  extra_dice: "({number:extra}|{one:extra}) (extra|bonus|more) <dice>"
  how_many_extra: "({number:extra}|{both:extra} [<their>]) [helpful|useful|good|different|of <their>]"
  counted_things: "<how_many_extra> (skills|things|thing|items|item|qualities|quality|aspects|descriptors|helpers|friends [helping])"
  several: "({hero} [<and_hero+>] and {hero} [both|each|all]|{everyone})"
  # These are heard and then count for nothing.
  going_without: "(not|no|without [using]|with no|not (with|using)) [<their>|<the>|any] {lack:lacking} [(from|of) {hero:lacking}]"
  handicap: >-
    [<their>|<the>] ([very|really|badly] (broken|sore|hurt|injured|sprained|twisted|bruised|wounded|bad|tired|blunt)
    {lack:lacking}|(eyes|hands|feet|arms|legs) (closed|shut|tied|full)|[only|just] one (hand|arm|leg|eye)|blindfold
    [on]|headache|tummy ache|limp|hiccups|injury|injuries|trouble)
  lacking: "([and|but] <going_without>|(despite|but with) <handicap>)"
  hindrance: "(<dice_fewer>|<handicap>)"
