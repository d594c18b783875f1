# What Lands Far and Fair has to tell, beyond the common catalogue.

events:
  ability_dice: {ability: text, dice: number}
  creature: {name: text, word: text, many: flag}
  a_hero: {hero: text}
  a_mount: {hero: text, noun: event}
  the_group: {noun: event, count: number}
  some_of: {noun: event, count: number}
  a_crowd: {count: number, friendly: flag}
  pick_up_ours: {who: events, number: number, count: number, foe: events, ours: number, theirs: number}
  pick_up_theirs: {who: events, number: number, count: number, faces: numbers?, ours: number, theirs: number}
  both_faces: {who: events, number: number, ours: event, theirs: event}
  quick_faces: {who: events, number: number, ours: event, theirs: event}
  all_faces: {faces: numbers}
  deciding_faces: {face: number, count: number, single: flag}
  plain_roll: {hero: text, faces: numbers}
  wins: {who: events, number: number}
  team_wins: {}
  full_tie: {}
  task_outcome: {outcome: text}
  safe_task: {who: events, number: number}
  swept: {both: flag}
  hit: {tie: flag}
  miss: {}
  cannot_dodge: {who: events, number: number}
  disarmed: {who: events, number: number}
  spotted: {who: events, number: number}
  stays_hidden: {who: events, number: number}
  dice_left: {who: events, number: number, ability: text, left: number, count: number}
  each_lost: {who: events, number: number, ability: text, left: number, count: number}
  foe_out: {who: events, number: number, ability: text, alone: flag, fate: text?}
  friend_out: {who: events, number: number, ability: text, alone: flag, fate: text?}
  all_beaten: {}
  whose_roll: {}
  no_action: {hero: text}
  which_ability: {hero: text}
  one_move: {hero: text}
  which_foe: {}
  against_self: {}
  no_ally: {}
  no_such_foe: {noun: event}
  not_so_many: {count: number, noun: event}
  too_difficult: {most: number}
  is_resting: {who: events, number: number}
  is_beaten: {who: events, number: number}
  has_none: {who: events, number: number, ability: text, fate: text?}
  has_none_left: {who: events, number: number, ability: text, fate: text?}
  foe_has_none_left: {who: events, number: number, ability: text, fate: text?}
  needs_two_dice: {who: events, number: number, option: text, ability: text}
  cannot_sweep: {who: events, number: number}
  too_many_targets: {who: events, number: number, count: number}
  why_hand: {who: events, number: number, count: number, ability: text, reasons: events}
  why_difficulty: {who: events, number: number, count: number, ability: text, reasons: events}
  because_mount: {}
  because_said: {count: number, more: flag}
  because_option: {option: text}
  because_spell: {spell: text}
  why_higher: {level: number, high: number, low: number}
  why_spare: {}
  why_tie: {}
  why_safe: {}
  why_plain: {}
  chances: {count: number, against: number, percent: number}
  fizzles: {tie: flag}
  spell_works: {}
  moved: {}
  blasted: {}
  boosted: {who: events, number: number, ability: text, left: number}
  summoned: {noun: event, fight: number}
  known: {}
  found: {thing: text}
  faked: {}
  spell_too_easy: {}
  boost_self: {}
  boost_whom: {}
  too_many_illusions: {most: number}
  appears: {noun: event, count: number, many: flag, fight: number}
  now_there_are: {count: number}
  on_our_side: {}
  joins_us: {who: events, number: number}
  leaves: {who: events, number: number}
  rating_set: {who: events, number: number, ability: text, rating: number}
  rides: {who: events, number: number, noun: event, fight: number, move: number}
  all_ride: {who: events, number: number, noun: event, fight: number, move: number}
  on_foot: {who: events, number: number}
  not_riding: {hero: text}
  nothing_to_lose: {who: events, number: number, ability: text}
  not_hurt: {who: events, number: number, ability: text}
  healed: {who: events, number: number, ability: text, left: number}
  has_dice: {who: events, number: number, dice: events, fates: texts?}
  hero_is_beaten: {who: events, number: number}
  out_of_the_fight: {who: events}
  foe_is_beaten: {who: events, number: number}
  when_riding: {noun: event, dice: events}
  from_the_book: {noun: event, dice: events}
  all_well: {who: events, number: number}
  allies_are: {groups: events}
  foes_are: {groups: events}
  no_foes: {}
  has_points: {hero: text, points: number}
  points_given: {hero: text, raised: events}
  points_left: {points: number}
  points_kept: {hero: text}
  which_points: {hero: text}
  which_point: {hero: text}
  points_ideas: {}
  few_points: {hero: text, ability: text}
  no_points: {hero: text, ability: text}
  resolved: {hero: text, ability: text}
  next_step: {hero: text, step: text, ability: text, rating: number}
  no_such_goal: {hero: text, ability: text}
  out_of_order: {step: event}
  training: {heroes: texts, step: text}
  trained: {hero: text, step: text}
  experienced: {hero: text}
  triumph: {hero: text, ability: text, rating: number}
  real_stakes: {}
  magic_fades: {}
  allies_leave: {}
  conjure_returns: {}
  rested: {scene: number}
  new_season: {season: text}
  same_season: {season: text}
  season_is: {season: text}
  manor_paid: {count: number, sacks: number}
  manor_unpaid: {count: number, sacks: number}
  manor_gained: {}
  manor_lost: {}
  has_manor: {}
  no_manor: {}
  sacks_gained: {sacks: number}
  sacks_spent: {sacks: number}
  too_few_sacks: {sacks: number}
  treasure_is: {sacks: number, manor: flag}
  help: {hero: text}
  help_foe: {hero: text, name: text, word: text, many: flag?}
  help_beaten: {hero: text}
  card_ability: {ability: text, dice: text}
  card_mount: {name: text}
  card_goal: {ability: text, step: text, under_way: flag}
  card_count: {count: text}
  card_beaten: {}
  gives_up: {who: events, number: number}
  mounted_already: {who: events, number: number}
  not_mounted: {}
  path_needs_two: {}
  on_the_map: {places: events}
  path_made: {places: events}
  paths_lead: {places: events}
  map_has: {places: events}
  no_map: {places: events}
  you_are_at: {place: text}
  inhabitants: {place: text, groups: events, count: number, here: flag}
  map_is_full: {most: number}
  one_thing: {hero: text}
