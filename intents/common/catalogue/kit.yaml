# The table kit, which is the same in every game.

context:
  just_threw: text
  timing: flag

intents:
  throw: {count: number, sides: number, plus: number, minus: number, keep: text, about: text, another: flag}
  throw_mixed: {count: number, sides: number, plus: number, minus: number, about: text}
  throw_again: {another: flag}
  flip_coin: {count: number, another: flag}
  throw_number: {low: number, high: number, another: flag}
  who_goes_first: {among: text}
  set_timer: {hours: number, minutes: number, seconds: number, half: text}
  time_left: {}
  cancel_timer: {}
  faster: {}
  slower: {}

events:
  thrown_one: {total: number}
  thrown: {faces: numbers, plus: number, minus: number, total: number, kept: flag}
  no_such_sides: {most: number}
  advantage_is_one_die: {}
  one_kind_of_dice: {}
  coin: {heads: flag}
  coins: {heads: number, tails: number}
  too_many_coins: {most: number}
  number_picked: {number: number}
  first_to_go: {hero: text}
  timer_set: {time: events}
  time_left: {time: events}
  time_part: {count: number, unit: text}
  timer_cancelled: {}
  no_timer: {}
  no_such_time: {most: number}
  time_is_up: {}
  pace_changed: {faster: flag}
  fastest: {}
  slowest: {}
