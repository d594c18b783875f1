# What F.I.G. has to tell, beyond the common catalogue.

events:
  rolled: {hero: text?, faces: numbers, best: number, result: number?}
  rolled_many: {hero: text?, faces: numbers, best: number, result: number?}
  called: {hero: text?, faces: numbers, best: number, result: number?}
  result: {result: text|number}
  carry: {good: flag, rule: text}
  carry_is: {good: flag, rule: text}
  already_helping: {helpers: texts}
  pool_is: {hero: text?, count: number}
  chances: {count: number, percent: number}
  someone_else_has: {hero: text, item: text, many: flag?}
  why_pool: {hero: text?, count: number, reasons: events}
  why_waiting: {hero: text, count: number, reasons: events}
  because_start: {}
  because_thing: {thing: text}
  because_help: {helpers: texts}
  because_extra: {count: number}
  because_fewer: {count: number}
  because_stated: {count: number}
  because_exactly: {}
  because_carry: {good: flag}
  because_injuries: {count: number}
  because_limit: {most: flag}
  why_highest: {faces: numbers, best: number}
  why_critical: {critical: text}
  why_shifted: {result: number}
  why_result: {result: number}
  injured: {hero: text, injuries: number}
  passes_out: {hero: text, injuries: number}
  leaves_the_story: {hero: text, injuries: number}
  everyone_out: {}
  healed: {hero: text, injuries: number}
  wakes_up: {hero: text, injuries: number}
  not_hurt: {hero: text, injuries: number}
  nobody_hurt: {}
  all_healed: {}
  is_out_cold: {hero: text}
  has_left_the_story: {hero: text}
  death_warning: {}
  condition: {hero: text, injuries: number}
  out_cold: {hero: text, injuries: number}
  has_left: {hero: text, injuries: number}
  all_well: {heroes: texts, rest: flag}
  rest_well: {heroes: texts, rest: flag}
  conflict_started: {kind: text, difficulty: number}
  conflict_running: {}
  difficulty_too_low: {}
  no_conflict: {}
  conflict_called_off: {}
  foes_injured: {injuries: number}
  conflict_won: {}
  conflict_lost: {}
  score: {heroes: number, foes: number, difficulty: number}
  choose_benefit: {critical: text?}
  choose_another: {benefit: text}
  too_many_benefits: {count: number}
  benefits: {benefits: texts}
  whose_injury: {count: number}
  pulled: {hero: text, item: text, many: flag?}
  bag_used: {hero: text, item: text}
  belongings: {hero: text, things: texts|events, bag: text?}
  help: {hero: text, hurt: text?}
  help_conflict: {hero: text, hurt: text?}
  help_out_cold: {hero: text, hurt: text}
  card_injuries: {injuries: number}
  card_out: {}
  card_item: {item: text}
  card_foe: {beaten: flag, injuries: number}
  group: {word: text, count: number, many: flag}
  foes_appear: {groups: events, count: number}
  foes_are: {groups: events}
  foes_beaten: {who: event, count: number}
  foes_gone: {who: event, count: number}
  foe_is_beaten: {who: event, count: number}
  no_foes: {}
  no_such_foe: {name: text}
  not_so_many: {group: event}
  tags_along: {friend: text, many: flag}
  friend_leaves: {friend: text, many: flag}
  friend_helping: {friend: text, many: flag}
  friend_stopped_helping: {friend: text, many: flag}
  friends_are: {friends: events}
