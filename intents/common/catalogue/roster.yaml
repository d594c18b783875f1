# Changing the heroes.

intents:
  rename: {hero: text, name: text, title: text, letter: text, text: text, offered: text}
  misnamed: {}
  pronounce: {hero: text, sound: text}
  spell_name: {hero: text}
  change_descriptor: {descriptor: text, hero: text, text: text}
  change_title: {hero: text, title: text}
  retire: {hero: text}
  set_party: {hero: text, everyone: flag, excepted: text}
  sit_out: {hero: text}
  who_is_playing: {}
  who_is_away: {}
  same_party: {}
  list_heroes: {}

events:
  renamed: {old: text, hero: text}
  name_fixed: {old: text, hero: text}
  spelled: {hero: text, letters: text}
  pronounced: {hero: text}
  descriptor_changed: {hero: text, key: text, text: text}
  descriptor_cleared: {hero: text, key: text, text: text}
  title_changed: {hero: text, title: text}
  retired: {heroes: texts, hero: text}
  is_retired: {hero: text}
  have_retired: {heroes: texts}
  party_is: {heroes: texts}
  sitting_out: {heroes: texts}
  everyone_is_here: {heroes: texts}
  ask_party: {first: flag, bench: texts}
