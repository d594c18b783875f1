# The storyteller.

context:
  adventure: flag
  choosing: flag
  ideas: flag
  offered: flag
  just_offered: flag
  riddle: flag
  guessing: flag
  notes: flag
  noted: flag

intents:
  twist: {hero: text, mood: text, conflict: flag, situation: text}
  idea: {ignored: text, hero: text, kind: text}
  another_idea: {}
  riddle: {}
  riddle_answer: {guess: text}
  oracle: {oracle_question: text}
  things_to_try: {hero: text}
  ideas_off: {}
  ideas_on: {}
  shorter: {}
  longer: {}
  set_setting: {setting: text, topic: text}
  start_adventure:
    {setting: text, title: text, hero: text, dreams: flag, made: flag, wish: text, theme: text, narrate: flag,
     wished_deed: text, bedtime: flag, short: flag, another: flag}
  list_adventures: {}
  next_beat: {}
  choose_path: {path: text, position: number}
  adventure_goal: {}
  hurry: {minutes: number}
  cliffhanger: {}
  end_adventure: {}
  leave_adventure: {}
  remember: {note: text}
  amend_note: {new: text, old: text}
  recall: {topic: text}
  forget: {topic: text, all: flag}
  forgotten_note: {}  # never said: it stands in the journal where a purged note was
  last_time: {ignored: text}

events:
  prompt: {text: text, mood: text, hero: text?, gives: text?}
  gift_kept: {hero: text, item: text}
  idea: {text: text}
  beat: {text: text}
  more_monster: {}
  more_place: {}
  more_friend: {}
  more_treasure: {}
  things_to_try: {first: text, second: text, third: text}
  nothing_to_redraw: {}
  riddle: {text: text}
  riddle_answer: {text: text}
  riddle_solved: {text: text}
  riddle_missed: {}
  no_riddle: {}
  oracle_yes_and: {}
  oracle_yes: {}
  oracle_yes_but: {}
  oracle_no_but: {}
  oracle_no: {}
  oracle_no_and: {}
  ideas_off: {}
  ideas_on: {}
  length_short: {}
  length_normal: {}
  length_long: {}
  setting_forest: {}
  setting_space: {}
  setting_sea: {}
  setting_castle: {}
  setting_outdoors: {}
  setting_indoors: {}
  setting_jungle: {}
  setting_farm: {}
  setting_mountain: {}
  setting_snow: {}
  setting_desert: {}
  setting_beach: {}
  setting_town: {}
  setting_school: {}
  setting_home: {}
  setting_cave: {}
  setting_ship: {}
  setting_sky: {}
  setting_none: {}
  adventure_started: {title: text, text: text}
  adventure_how: {}
  beat_how: {}
  adventure_left: {title: text}
  adventure_titles: {count: number, titles: texts, title: text}
  adventure_goal: {title: text, goal: text}
  adventure_title: {title: text, goal: text}
  adventure_ended: {text: text, title: text, asks: flag}
  adventure_missing: {}
  no_adventure: {}
  beat_hint: {text: text}
  which_way: {first: text, last: text}
  path_taken: {path: text}
  no_choice: {}
  time_enough: {}
  time_short: {}
  shortcut: {}
  nearly_there: {}
  skip_to_end: {}
  cliffhanger: {text: text}
  cliffhanger_resumed: {text: text}
  what_now: {}
  noted: {note: text}
  note: {note: text}
  forgot: {note: text}
  forgot_many: {count: number}
  no_notes: {}
  no_such_note: {}
  which_word: {}
  too_many_notes: {most: number}
  nothing_yet: {}
  recap_finished: {title: text}
  recap_heroes: {heroes: texts}
  recap_note: {note: text}
  recap_cliffhanger: {text: text}
  recap_success: {hero: text?}
  recap_failure: {hero: text?}
