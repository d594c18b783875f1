# What FROTH has to tell, beyond the common catalogue.

events:
  hero_name: {name: text}
  whose_condition: {}
  foe_name: {name: text, number: number?}
  pick_up_d20: {hero: text?}
  success: {hero: text?, result: number, difficulty: number, size: number, twists: number, total: number?, face: number?}
  failure: {hero: text?, result: number, difficulty: number, size: number, twists: number, total: number?, face: number?}
  stalemate: {hero: text?, result: number, difficulty: number, size: number, twists: number, total: number?, face: number?}
  stalemate_means: {twists: number}
  success_means: {twists: number}
  failure_means: {twists: number}
  success_after_blow: {twists: number}
  failure_after_blow: {twists: number}
  whose_hearts: {count: number}
  plain_roll: {hero: text?, faces: numbers, total: number}
  one_die: {hero: text?, faces: numbers, total: number}
  no_such_die: {}
  level_too_low: {}
  why_result: {hero: text?, face: number, parts: events, result: number}
  why_difficulty: {parts: events, difficulty: number}
  why_success: {hero: text?, result: number, difficulty: number, size: number, twists: number}
  why_failure: {hero: text?, result: number, difficulty: number, size: number, twists: number}
  why_stalemate: {hero: text?, result: number, difficulty: number, size: number, twists: number}
  why_plain: {faces: numbers, total: number}
  part: {size: number, less: flag, reason: text, name: text}
  chances: {needed: number, difficulty: number, ways: number}
  chances_certain: {needed: number, difficulty: number, ways: number}
  chances_none: {needed: number, difficulty: number, ways: number}
  hurt: {hero: text, hp: number}
  knocked_out: {hero: text, hp: number}
  foe_hurt: {who: event, hp: number, calm: flag}
  foe_beaten: {who: event, hp: number, calm: flag}
  is_knocked_out: {who: event}
  is_beaten: {who: event}
  healed: {who: event, hp: number, wakes: flag, full: flag}
  all_better: {who: events}
  not_hurt: {who: event}
  nobody_hurt: {}
  only_whole_hours: {}
  time_passes: {hours: number, resting: flag}
  condition: {rank: number, name: text}
  condition_given: {who: event, condition: event}
  swapped: {who: event, hp: number, condition: event, rank: number}
  foe_swapped: {who: event, hp: number, condition: event, rank: number}
  conditions_removed: {who: event, conditions: number, left: events}
  conditions_are: {who: event, conditions: events?}
  nothing_to_swap: {who: events}
  only_a_foe_was_hit: {who: events}
  no_room_for_condition: {who: event}
  minions_take_none: {who: event}
  no_conditions: {who: event, conditions: events}
  no_such_condition: {who: event, conditions: events}
  which_condition: {who: event, conditions: events}
  bonus: {name: text, rank: number}
  bonus_given: {who: event, bonus: text, rank: number}
  bonus_removed: {who: event, bonus: text}
  bonuses_are: {who: event, bonuses: events}
  no_such_bonus: {who: event, bonus: text}
  no_such_rank: {}
  has_no_such_thing: {who: event, name: text}
  too_many_bonuses: {who: event, most: number}
  adventure_complete: {heroes: texts}
  new_level: {heroes: texts, level: number}
  pick_now: {hero: text}
  picks_waiting: {picks: number}
  no_picks: {hero: text}
  knows_it_already: {hero: text, bonus: text}
  at_the_top: {hero: text, bonus: text}
  level_is: {hero: text, level: number, xp: number, needed: number}
  foe_appears: {who: event, everyone: events, level: number, type: text, hp: number, harmless: flag}
  foes_appear: {who: event, everyone: events, level: number, type: text, hp: number, harmless: flag}
  foe_met: {name: text}
  is_it_a_foe: {name: text}
  here_already: {who: event, species: text}
  no_such_foe: {name: text}
  no_foes: {}
  which_foe: {}
  harmless: {who: event}
  dangerous: {who: event}
  foe_gone: {who: event|events, many: flag?}
  level_set: {hero: text, level: number, hp: number}
  not_so_many: {count: number}
  foes_give_up: {who: events}
  foe_level: {who: event, level: number, type: text}
  foe_changed: {who: event, level: number, type: text, hp: number}
  health: {who: event, hp: number, conditions: events}
  out: {who: event, hp: number, conditions: events}
  beaten: {who: event, hp: number, conditions: events}
  all_well: {heroes: texts}
  help: {hero: text}
  help_hit: {hero: text, who: text}
  help_out: {hero: text, who: text}
  help_foe: {hero: text, who: event}
  help_pick: {hero: text, who: text}
  card_level: {level: number}
  card_hearts: {hp: number, most: number}
  card_stars: {xp: number}
  card_picks: {picks: number}
  impossible: {}
