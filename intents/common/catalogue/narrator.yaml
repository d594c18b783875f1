# The companion as narrator.

context:
  leading: flag
  activity: flag
  options: flag
  hushed: flag

intents:
  take_over: {}
  hand_back: {}
  name_heroes: {hero: text, name: text, talent: text, unnamed: number, confirmed: flag, instead: flag, ignored: text}
  attempt:  # Only old saves have the second line of slots.
    {hero: text, approach: text, deed: text, thing: text, target: text, words: text, involved: flag, steps: text, fits: text,
     doer: text, invention: text}
  mean_to: {approach: text}
  ask_about: {topic: text, thing: text}
  become: {thing: text}
  name_pet: {thing: text, name: text, confirmed: flag}
  make_noise: {thing: text}
  bored: {}
  claim_turn: {hero: text}
  encore: {}
  go_back: {}
  pick_option: {position: number, hero: text}
  not_caught: {}
  nudge: {}
  too_scary: {}
  wind_down: {}
  real_trouble: {trouble: text, ignored: text}
  comfort: {}
  turn_aside: {}

events:
  told: {text: text}
  tale: {text: text}
  asked: {text: text}
  tried: {text: text, hero: text, thing: text?}
  really_new_hero: {names: texts?}
  really_pet_name: {thing: text}
  fetch_a_grown_up: {frightened: flag}
  keeping_quiet: {}
  told_dice: {faces: numbers, best: number, many: flag}
  told_contest: {faces: numbers, against: numbers}
  told_check: {face: number?, result: number, difficulty: number}
  story_ended: {title: text, bedtime: flag, asks: flag}
