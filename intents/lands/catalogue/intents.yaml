# What players can ask for in Lands Far and Fair, beyond the common catalogue.

context:
  foes: flag
  gathering: flag
  map: flag

intents:
  injure: {all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, mount: text, which: number, ability: text}
  heal: {foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, mount: text, which: number, ability: text, helper: text}
  faces: {about: text, helper: text}
  hero_status: {ability: text, mount: text}
  chances: {ability: text, all: flag, foe: text, many: number, foes: text, fresh: flag, difficulty: number, looks: text, fresh_many: number, which: number, count: number}
  explain_rule: {about: text}
  give_points: {count: number, ability: text, hero: text}
  choose_points: {count: number, ability: text, hero: text, any: flag, unsure: flag, skip: flag}
  resolve: {ability: text, hero: text}
  train: {ability: text, hero: text, during: text, step: text}
  tell_goal: {hero: text}
  raise_stakes: {}
  rest: {thing: text, hero: text}
  next_season: {season: text}
  which_season: {}
  gain_sacks: {count: number, hero: text}
  spend_sacks: {count: number, all: flag, hero: text, thing: text}
  treasure: {}
  gain_manor: {hero: text}
  lose_manor: {hero: text}
  challenge: {another: flag, all: flag, allies: text, ally: text, foe: text, many: number, attacker: text, other: text, attackers: text, foes: text, against: number, face: number, times: number, everyone: flag, excepted: text, fresh: flag, hero: text, about: text, friend: text, helper: text, it: flag, looks: text, fresh_many: number, riding: text, stakes: flag, them: flag, gear: text, which: number, ability: text, option: text, mishap: text, difficulty: number, thing: text, extra: number, fewer: number, lacking: text, together: flag, each: flag, in_turn: flag}
  name_the_actor: {hero: text}
  team_up: {friend: text, helper: text}
  roll: {another: flag, face: number, count: number, times: number, hero: text}
  unclear: {hero: text, difficulty: number, lack: text, against: number, face: number, times: number, all: flag, foe: text, many: number, foes: text, fresh: flag, friend: text, it: flag, looks: text, fresh_many: number, them: flag, which: number, thing: text, stakes: flag, ally: text, allies: text, attacker: text, about: text}
  appear: {ability: text, all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, rating: number, where: text, which: number, ally: text, allies: text, steed: text}
  dismiss: {all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, which: number, them: flag}
  set_rating: {ability: text, all: flag, foe: text, many: number, foes: text, fresh: flag, hero: text, looks: text, fresh_many: number, mount: text, rating: number, which: number}
  ride: {ability: text, everyone: flag, excepted: text, hero: text, looks: text, rating: number, steed: text, all: flag, foe: text, many: number, foes: text, fresh: flag, fresh_many: number, which: number}
  dismount: {everyone: flag, excepted: text, hero: text, riding: text, all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, which: number}
  foe_status: {all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, which: number, ability: text}
  who_is_here: {about: text}
  cast: {another: flag, allies: text, ally: text, attacker: text, other: text, against: number, face: number, times: number, fresh: flag, hero: text, about: text, difficulty: number, looks: text, stakes: flag, which: number, fine: flag, speed: number, size: number, thing: text, spell: text, all: flag, foe: text, many: number, foes: text, friend: text, fresh_many: number, power: number, them: flag, it: flag, ability: text, direction: number, amount: number, self: flag, rating: number, shape: text, extra: number, added: flag, reach: number, fewer: number, lacking: text, together: flag, each: flag}
  ask_points: {creating: flag, hero: text}
  shot: {at: text, ability: text, dice: number, by: text, stakes: text}
  give_up: {all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, which: number, them: flag}
  add_inhabitants: {all: flag, foe: text, many: number, foes: text, fresh: flag, looks: text, fresh_many: number, which: number, place: text}
  add_place: {place: text}
  add_path: {place: text}
  travel: {place: text}
  where: {place: text}
  read_map: {}
