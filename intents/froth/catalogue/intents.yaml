# What players can ask for in FROTH, beyond the common catalogue.

context:
  foes: flag
  hit: flag
  picks: flag

intents:
  more_faces: {foe_waived: flag, waived: flag, foe: text, owner: text, bonus: text, foe_bonus: text, level: number, about: text, waived_condition: text, foe_minus: number, foe_plus: number, minus: number, plus: number, obstacle: text, difficulty: number, lacking: text}
  injure: {foe: text, nth: number}
  heal: {foe: text, nth: number, about: text}
  faces: {foe_waived: flag, waived: flag, foe: text, owner: text, bonus: text, foe_bonus: text, level: number, about: text, waived_condition: text, foe_minus: number, foe_plus: number, minus: number, plus: number, obstacle: text, difficulty: number, lacking: text}
  chances: {foe_waived: flag, waived: flag, another: flag, foe: text, owner: text, bonus: text, foe_bonus: text, check_name: text, level: number, about: text, waived_condition: text, foe_minus: number, foe_plus: number, minus: number, plus: number, obstacle: text, difficulty: number, lacking: text}
  set_hearts: {hero: text, everyone: flag, excepted: text, total: number}
  add_foe: {another: flag, foe: text, count: number, level: number, harmless: flag, looks: text, type: text, suffix: text, definite: flag}
  change_foe: {foe: text, nth: number, level: number, type: text}
  set_harmless: {foe: text, harmless: flag, nth: number}
  dismiss_foe: {foe: text, nth: number, many: number}
  foe_status: {foe: text, nth: number}
  give_bonus: {another: flag, bonus: text, everyone: flag, excepted: text, foe: text, hero: text, nth: number, rank: number}
  remove_bonus: {bonus: text, everyone: flag, excepted: text, foe: text, hero: text, nth: number}
  remove_trait: {everyone: flag, excepted: text, foe: text, hero: text, nth: number, trait: text}
  complete_adventure: {another: flag}
  learn: {bonus: text, hero: text}
  raise_bonus: {hero: text, bonus: text}
  list_bonuses: {everyone: flag, excepted: text, foe: text, hero: text, nth: number}
  tell_level: {everyone: flag, excepted: text, foe: text, hero: text, nth: number}
  check: &check {another: flag, foe_waived: flag, waived: flag, foe: text, owner: text, attempt: text, bonus: text, foe_bonus: text, check_name: text, face: number, level: number, hero: text, about: text, waived_condition: text, foe_minus: number, foe_plus: number, minus: number, plus: number, obstacle: text, difficulty: number, everyone: flag, excepted: text, looks: text, nth: number, foe_acts: flag, fighting: flag, confirmed: flag, lacking: text}
  plain_roll: {another: flag, face: number, hero: text, count: number, sides: number}
  name_the_hurt: {hero: text, count: number}
  pass_time: {minutes: number, hero: text, hours: number, resting: flag}
  swap: {another: flag, condition: text, everyone: flag, excepted: text, foe: text, hero: text, instead: flag, nth: number, rank: number}
  give_condition: {another: flag, condition: text, everyone: flag, excepted: text, foe: text, hero: text, nth: number, rank: number}
  remove_condition: {condition: text, everyone: flag, excepted: text, foe: text, hero: text, nth: number, rank: number, all: flag}
  list_conditions: {everyone: flag, excepted: text, foe: text, hero: text, nth: number}
  check_in_turn: *check
  give_up: {foe: text, nth: number, many: number}
  set_level: {everyone: flag, excepted: text, hero: text, level: number}
  impossible: {hero: text}
