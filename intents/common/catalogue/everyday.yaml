# What every game has.

context:
  awaiting: text
  last_move: text
  rolled: flag
  dictating: flag
  few_dice: flag
  sitting_out: flag
  helping: flag

intents:
  injure: {another: flag, cause: text, everyone: flag, excepted: text, hero: text, count: number, mishap: text}
  heal: {another: flag, hero: text, count: number, everyone: flag, excepted: text, all: flag}
  set_injuries: {hero: text, everyone: flag, excepted: text, total: number}
  faces: {face: number, times: number, against: number, bare: flag, roller: text}
  new_scene: {}
  which_scene: {}
  choose_dice: {who: text}
  list_house_rules: {}
  why: {number: number, about: text}
  status: {}
  hero_status: {hero: text}
  chances: {hero: text}
  help: {}
  how_to_play: {}
  explain_rule: {topic: text}
  add_hero: {name: text, title: text}
  join: {hero: text}
  play_as: {hero: text, instead: flag}
  assign_player: {player: text, hero: text}
  who_plays: {hero: text}
  stop_helping: {helper: text}
  never_mind: {}
  give_turn: {hero: text}
  whose_turn: {}
  describe: {hero: text, descriptor: text}
  set_house_rule: {rule: text, value: text|flag}
  talk: {text: text, one_word: text, descriptor: text, hero: text, note: text, face: number, times: number, number: number, count: number, another: flag}

events:
  and: {}
  or: {}
  none: {}
  the: {item: text}
  rattle: {}
  outcome: {grade: number, success: flag, hero: text?, foe: text?}
  twist: {mood: text, hero: text?, foe: text?, conflict: flag}
  pick_up: {who: text|texts?, count: number}
  more_faces: {faces: numbers, count: number}
  no_such_face: {face: number, sides: number}
  miscounted: {called: number, count: number}
  too_many_dice: {most: number}
  nothing_asked: {}
  not_in_this_game: {}
  too_big: {most: number}
  at_least_one: {}
  too_many_foes: {most: number}
  new_scene: {scene: number}
  scene_is: {scene: number, game: text}
  house_rule: {rule: text, value: text|flag}
  dice_chosen: {who: text}
  dice_are: {who: text}
  no_roll_yet: {}
  not_their_roll: {hero: text}
  help_with_question: {}
  lesson: {}
  rule: {topic: text}
  joined: {heroes: texts}
  no_heroes: {heroes: texts?}
  which_hero: {}
  which_name: {}
  playing_as: {hero: text}
  played_by: {players: texts, hero: text}
  played_by_nobody: {players: texts, hero: text}
  no_players: {}
  player_is_a_hero: {hero: text}
  too_many_players: {most: number}
  nobody_left: {}
  total_stands: {hero: text}
  helping: {helpers: texts}
  stopped_helping: {helpers: texts}
  not_helping: {helpers: texts}
  too_many_heroes: {most: number}
  name_too_long: {}
  name_taken: {hero: text}
  turn_given: {hero: text}
  turn_is: {hero: text|event}
  no_turn: {hero: text?}
  not_described: {hero: text}
  hero_named: {hero: text, title: text}
  descriptor_part: {key: text, text: text}
  descriptor: {hero: text, key: text, text: text}
  no_descriptor: {hero: text, key: text, text: text}
  help: {hero: text?}
  how_to_play: {hero: text?}
