# What players can ask for in F.I.G., beyond the common catalogue.

context:
  conflict: flag
  race: flag
  foes: flag
  friends: flag

intents:
  list_house_rules: {rule: text}
  chances: {descriptor: text, helper: text, count: number, extra: number, fewer: number, lacking: text, reason: text, thing: text, pal: text, counted: text}
  start_conflict: {foe: text, kind: text, difficulty: number, many: number, another: flag}
  call_off: {kind: text}
  injure_foes: {another: flag, cause: text, count: number, foe: text}
  choose_benefit: {benefit: text, about: text}
  name_the_injured: {hero: text, count: number}
  score: {kind: text, foe: text}
  pull_from_bag: {hero: text, item: text}
  roll: {about: text, another: flag, attempt: text, face: number, descriptor: text, times: number, exactly: flag, hero: text, helper: text, count: number, extra: number, fewer: number, lacking: text, reason: text, thing: text, verb: text, friend: text, self: flag, pal: text, everyone: flag, excepted: text, counted: text}
  team_up: {friend: text, helper: text}
  count_dice: {descriptor: text, hero: text, helper: text, extra: number, fewer: number, lacking: text, reason: text, thing: text, pal: text, counted: text}
  set_house_rule: {confirmed: flag}
  add_foe: {foe: text, many: number, another: flag}
  give_way: {foe: text, many: number}
  dismiss_foe: {foe: text, many: number}
  list_foes: {foe: text}
  surrender: {}
  tag_along: {pal: text, foe: text}
  part: {pal: text}
  friend_helps: {pal: text, friend: text}
  friend_stops_helping: {pal: text}
