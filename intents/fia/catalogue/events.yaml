# What Fia Dice has to tell, beyond the common catalogue.

events:
  foe_added: {who: event, hp: number}
  not_so_many: {count: number}
  no_foes: {who: events?}
  foes_are: {who: events?}
  several: {count: number, word: text}
  foes_added: {who: events, hp: number}
  also_has: {amounts: events}
  foe_left: {who: event|events, many: flag?}
  no_such_foe: {foe: text}
  busy: {who: text|event}
  friends_do_not_fight: {}
  conflict_running: {fight: flag}
  no_conflict: {}
  contest_started: {sides: texts|events, trait: text?, what: text?}
  goes_first: {who: text|event}
  which_rival: {hero: text}
  trait_chosen: {trait: text, what: text?}
  worn_down: {who: text|event, ap: number}
  holds_firm: {who: event, ap: number}
  contest_won: {who: texts|events}
  contest_off: {who: texts|events?}
  obstacle_added: {who: event, ap: number}
  how_to_work: {who: event, hero: text}
  obstacle_stands: {who: event, ap: number}
  overcome: {who: event, ap: number}
  overcome_already: {who: event}
  gave_up: {who: events}
  which_obstacle: {}
  not_an_obstacle: {who: text|event}
  only_an_obstacle: {who: event}
  no_fight: {hero: text?, foe: text}
  who_fights: {}
  fight_whom: {hero: text}
  fight_started: {numbers: events?}
  initiative: {who: text|event, number: number}
  joins_fight: {who: texts|events}
  not_fighting: {who: text|event}
  one_die_each: {purpose: text, who: texts|events}
  next_die: {purpose: text, who: texts|events}
  dropped: {step: text}
  turn_starts: {who: text|event}
  wins_roll_off: {who: text|event}
  new_round: {round: number}
  up_next: {who: text|event}
  back_to: {who: text|event}
  tie_next: {who: text|event}
  roll_off_first: {}
  out_of_turn: {who: text|event}
  not_next: {who: text|event}
  action_used: {who: text|event}
  order: {round: number, first: events, rest: events}
  then: {place: event}
  place: {who: texts|events, tied: flag}
  attack_whom: {who: text|event, enemies: events}
  same_side: {who: texts|events}
  damage_dice: {attack: number, guard: number}
  damaged: {who: text|event, hp: number, damage: number}
  blocked: {who: text|event, hp: number, damage: number}
  guards: {who: text|event, fp: number}
  readies: {who: text|event}
  moved: {who: text|event, paces: number, left: number}
  too_far: {who: text|event, left: number}
  paces_left: {who: text|event, left: number}
  fight_won: {}
  fight_lost: {}
  fight_off: {}
  amount: {what: text, amount: number}
  number_is: {who: text|event, what: text, amount: number}
  score_is: {who: text|event, what: text, amount: number}
  over_the_most: {who: text, what: text, amount: number}
  injured: {who: text|event, hp: number, damage: number}
  knocked_out: {who: text|event, hp: number?, damage: number?}
  healed: {who: text|event, hp: number}
  wakes_up: {who: text|event, hp: number}
  not_hurt: {who: text|event, hp: number}
  is_down: {who: text}
  foe_is_down: {who: event}
  not_down: {who: texts|events}
  revived: {who: texts, place: text?}
  now_away: {who: texts}
  all_together: {who: texts}
  is_away: {who: text}
  rejoined: {who: texts}
  away: {who: texts}
  nobody_away: {who: texts?}
  nobody_here: {}
  rested: {place: text?, away: texts}
  rest_point: {place: text?}
  no_rest: {fight: flag}
  no_rest_yet: {who: event}
  awarded: {who: texts, stars: number, pt: number, more: flag}
  awarded_each: {who: texts, stars: number, pt: number, more: flag}
  star_range: {most: number}
  stars_left: {pt: number}
  too_few_stars: {who: text, cost: number, pt: number}
  foes_have_no_stars: {}
  learned: {who: text|event, skill: text}
  knows_it: {who: text|event, skill: text}
  not_learned: {who: text|event, skill: text}
  no_higher: {level: number}
  level_is: {who: text|event, skill: text, level: number}
  price_is: {who: text|event, skill: text, price: number}
  it_costs: {price: number}
  aspect_gained: {who: text|event, aspect: text}
  has_aspect: {who: text|event, aspect: text}
  too_many_skills: {who: text|event, most: number}
  needs_diverse: {}
  condition: {who: text|event, amounts: events}
  stance: {who: text|event, stance: text}
  all_well: {who: texts, rest: flag, many: flag}
  skill: {skill: text, level: number}
  skills: {who: text|event, skills: events}
  no_skills: {who: text|event, skills: events}
  aspects: {aspects: texts}
  scores: {who: text|event, scores: events}
  card_meter: {what: text, amount: number, most: number, trait: text?}
  card_aspect: {aspect: text}
  card_stance: {stance: text}
  card_turn: {}
  numbered: {kind: text, number: number}
  pick_up_for: {who: event, count: number}
  pool_size: {most: number}
  no_such_die: {face: number, faces: numbers}
  rolled: {who: text|event?, faces: numbers, result: number, same: flag}
  rolled_many: {who: text|event?, faces: numbers, result: number, same: flag}
  result_is: {who: text|event?, faces: numbers, result: number, same: flag}
  paid: {fp: number}
  too_little_focus: {who: text|event, price: number, fp: number}
  verdict: {row: number}
  brief: {row: number}
  foe_verdict: {row: number}
  foe_brief: {row: number}
  attack: {row: number}
  foe_attack: {row: number}
  pool_is: {count: number}
  chances: {count: number, percent: number}
  why_pool: {who: text|event?, count: number, reasons: events}
  because_start: {}
  because_skill: {count: number, thing: text}
  because_quality: {count: number, thing: text}
  because_help: {count: number, helper: text}
  because_extra: {count: number}
  because_fewer: {count: number}
  because_skills: {count: number}
  because_stated: {count: number}
  why_faces: {best: number, sixes: number, ones: number, chosen: flag?}
  why_result: {result: number}
  why_row: {row: number, result: number}
  why_trait: {trait: text?, mine: number, theirs: number, what: text?}
  why_points: {who: text|event, lost: number}
  why_initiative: {numbers: events}
  why_damage: {attack: number, guard: number, changes: events, damage: number}
  change: {cause: text, more: flag, by: number}
  help: {hero: text}
  help_fight: {who: text|event, enemy: text|event}
  help_contest: {who: text|event}
  help_obstacle: {who: text|event, hero: text}
  help_down: {who: text}
  help_away: {who: text}
  focus_lent: {who: text|event, fp: number, lent: number}
