# What players can ask for in Fia Dice, beyond the common catalogue.

context:
  fight: flag
  contest: flag
  conflict: flag
  obstacle: flag
  foes: flag
  down: flag
  away: flag
  initiative: flag

intents:
  injure: {foe: text, foe_number: number, all: flag}
  heal: {foe: text, foe_number: number}
  hero_status: {foe: text, foe_number: number}
  chances: {foe: text, helper: text, thing: text, foe_number: number, count: number, extra: number, fewer: number, lacking: text, skills: number, skill_level: number, counted: text}
  give_turn: {foe: text, foe_number: number}
  start_fight: {amount: number, another: flag, against: number, face: number, times: number, everyone: flag, excepted: text, fight: text, hero: text, what: text, rival: text, many: number}
  join_fight: {amount: number, another: flag, against: number, face: number, times: number, everyone: flag, excepted: text, fight: text, hero: text, what: text, rival: text, many: number}
  attack: {another: flag, face: number, times: number, edge: flag, foe: text, rival: text, hero: text, friend: text, helper: text, thing: text, magic: flag, foe_number: number, rival_number: number, count: number, extra: number, waited: flag, fewer: number, lacking: text, skills: number, pick: number, picker: text, skill_level: number, counted: text}
  guard: {another: flag, foe: text, hero: text, foe_number: number, self: flag, waited: flag}
  ready: {another: flag, foe: text, hero: text, foe_number: number, self: flag}
  walk: {another: flag, foe: text, about: text, hero: text, foe_number: number, count: number}
  next_turn: {about: text}
  turn_order: {}
  add_foe: {amount: number, another: flag, what: text, rival: text, many: number, arriving: flag}
  remove_foe: {fight: text, foe: text, foe_number: number, many: number}
  start_contest: {amount: number, another: flag, trait: text, contest: text, hero: text, friend: text, what: text, about: text, rival: text, many: number, rival_first: flag}
  choose_trait: {contest: text, trait: text}
  add_obstacle: {amount: number, what: text, rival: text}
  work_on: {another: flag, face: number, times: number, hero: text, helper: text, thing: text, count: number, extra: number, rival: text, fewer: number, lacking: text, skills: number, pick: number, picker: text, skill_level: number, counted: text}
  give_up: {about: text, rival: text}
  call_off: {contest: text, fight: text, starting: flag}
  score: {contest: text, fight: text}
  try_to_heal: {face: number, times: number, foe: text, rival: text, hero: text, friend: text, helper: text, thing: text, foe_number: number, rival_number: number, count: number, extra: number, self: flag, fewer: number, lacking: text, skills: number, pick: number, picker: text, skill_level: number, counted: text}
  revive: {everyone: flag, excepted: text, hero: text}
  rejoin: {everyone: flag, excepted: text, hero: text}
  rest: {place: text, hero: text}
  team_up: {friend: text, helper: text}
  set_hearts: {hero: text, everyone: flag, excepted: text, total: number}
  rest_point: {}
  award: {another: flag, cause: text, everyone: flag, excepted: text, hero: text, count: number}
  learn: {foe: text, free: flag, hero: text, skill: text, foe_number: number, weapon: text, about: number}
  improve: {another: flag, amount: number, foe: text, free: flag, hero: text, skill: text, foe_number: number, count: number, about: number}
  gain_aspect: {foe: text, free: flag, hero: text, skill: text, foe_number: number}
  set_price: {amount: number, foe: text, hero: text, skill: text, foe_number: number}
  set_level: {amount: number, foe: text, hero: text, skill: text, foe_number: number}
  set_numbers: {amount: number, foe: text, hero: text, what: text, foe_number: number}
  ask_number: {foe: text, hero: text, what: text, foe_number: number, everyone: text|flag, excepted: text}
  list_skills: {foe: text, hero: text, foe_number: number, skill: text}
  list_scores: {foe: text, hero: text, foe_number: number}
  roll: {another: flag, attempt: text, face: number, times: number, hero: text, helper: text, thing: text, count: number, extra: number, foe: text, foe_number: number, feat: text, fewer: number, lacking: text, skills: number, pick: number, picker: text, everyone: flag, excepted: text, skill_level: number, counted: text}
  count_dice: {foe: text, hero: text, helper: text, thing: text, foe_number: number, count: number, extra: number, fewer: number, lacking: text, skills: number, skill_level: number, counted: text}
  roll_initiative: {fighter: text}
  call_turn: {rolled_off: flag, eager: text}
  damage: {victim: text, edge: number, attacker: text, magic: number}
  shift_number: {everyone: flag, excepted: text, foe: text, foe_number: number, hero: text, count: number, what: text, lost: flag}
  lend_focus: {everyone: flag, excepted: text, foe: text, foe_number: number, hero: text, count: number, amount: number, cause: text, thing: text}
  list_foes: {foe: text}
