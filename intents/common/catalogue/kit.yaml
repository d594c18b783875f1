# The table kit, which is the same in every game.

context:
  just_threw: text
  timing: flag

intents:
  throw: &dice
    {count: number, sides: number, plus: number, minus: number, multiply: number, divide: number, advantage: text,
     keep: text, drop: text, few: number, slip: flag, about: text, another: flag}
  throw_mixed: *dice
  throw_unknown: *dice
  throw_again: {another: flag}
  flip_coin: {count: number, another: flag}
  throw_number: {low: number, high: number, remainder: number, another: flag}
  who_goes_first: {among: text}
  set_timer: &length
    {amount: number|text, decimals: number, fraction: text, unit: text, slip: flag, named: flag, another: flag, instead: flag}
  lengthen_timer: *length
  shorten_timer: *length
  time_left: *length
  cancel_timer: *length
  faster: {}
  slower: {}

events:
  thrown_one: {total: number}
  thrown: {faces: numbers, sum: number, working: events, total: number}
  dice_kept: {end: text, count: number, many: flag}
  sum_done: {operation: text, number: number, rounded: flag}
  cannot_keep: {count: number}
  divided_by_zero: {}
  unknown_throw: {}
  no_such_sides: {most: number}
  advantage_is_one_die: {}
  one_kind_of_dice: {}
  coin: {heads: flag}
  coins: {heads: number, tails: number}
  too_many_coins: {most: number}
  number_picked: {number: number}
  no_such_number: {odd: flag}
  first_to_go: {hero: text}
  timer_set: {time: events}
  time_left: {time: events}
  timer_changed: {longer: flag, change: events, time: events}
  too_little_left: {time: events}
  other_timer: {length: events, time: events}
  how_long: {}
  how_much_longer: {}
  how_much_shorter: {}
  time_part: {count: number, unit: text}
  timer_cancelled: {}
  timer_undone: {time: events}
  no_timer: {}
  no_such_time: {most: number}
  time_is_up: {}
  pace_changed: {faster: flag}
  fastest: {}
  slowest: {}
