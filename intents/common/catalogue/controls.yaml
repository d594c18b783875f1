# The commands about the companion itself, and what it says to them.

context:
  clarifying: text
  replied: flag
  resting: flag
  called: flag
  correctable: flag
  interruptible: flag

intents:
  yes: {}
  no: {}
  pick_name: {hero: text, name: text, mine: flag}
  correct: {move: text}  # never in a sentence: it holds the moves to play again
  amend: {new: text|number, old: text|number}  # never played: understanding turns it into a `correct`
  undo: {another: flag, about: text}
  redo: {another: flag}
  correct_roller: {hero: text, mistaken: text}
  more_faces: {face: number, times: number, against: number}
  pick_die: {hero: text, pick: number}
  repeat: {}
  pause: {}
  resume: {}
  are_you_there: {}
  set_volume: {notch: number}
  louder: {}
  quieter: {}
  stop: {}
  goodbye: {}
  switch_off: {confirmed: flag}
  switch_game: {game: text}
  new_game: {confirmed: flag}
  new_story: {name: text}
  switch_story: {story: text}
  unknown_story: {name: text}
  list_stories: {}

events:
  hello: {game: text}
  hello_again: {game: text}
  hello_paused: {}
  goodbye: {}
  asleep: {}
  paused: {}
  resumed: {}
  here: {}
  here_but_resting: {}
  volume_changed: {louder: flag}
  volume_set: {notch: number, most: number}
  no_such_volume: {most: number}
  loudest: {}
  quietest: {}
  stopped: {}
  nothing_to_repeat: {}
  really_switch_off: {}
  switching_off: {}
  may_not_switch_off: {}
  cannot_save: {}
  saving_again: {}
  did_you_say: {sentence: text}
  did_you_mean: {sentence: text}
  not_understood: {}
  try_saying: {}
  who_for: {speaker: flag}
  corrected: {}
  what_to_correct: {faces: flag}
  who_is: {name: text?}
  which_of: {heroes: texts}
  never_mind: {}
  as_i_was_saying: {}
  too_much_at_once: {}
  did_none: {}
  nothing_to_undo: {}
  nothing_to_redo: {}
  undone: {step: event}
  redone: {step: event}
  roll_name: {hero: text?}
  move_name: {intent: text, hero: text?}
  game_switched: {game: text}
  really_start_again: {}
  wiped: {}
  story_name: {name: text}
  story_opened: {story: event}
  stories: {names: events, current: event}
  story_taken: {name: text}
  first_story_taken: {}
  story_name_unclear: {}
  no_such_story: {name: text}
  too_many_stories: {most: number}
