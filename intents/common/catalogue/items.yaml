# Things that heroes keep.

intents:
  gain_item: {hero: text, everyone: flag, excepted: text, item: text, magic: text, ignored: text}
  hand_over: {item: text, hero: text, friend: text}
  lose_item: {item: text, hero: text, everyone: flag, excepted: text}
  list_items: {hero: text, everyone: flag, excepted: text}
  who_has: {item: text, hero: text}

events:
  item_gained: {hero: text, item: text, many: flag?}
  item_lost: {hero: text, item: text}
  has_it_already: {hero: text, item: text}
  has_nothing: {hero: text}
  does_not_have: {hero: text, item: text}
  nobody_has: {item: text}
  too_many_items: {hero: text, most: number}
  belongings: {hero: text, things: texts|events}
  has_it: {yes: flag}
  kept_by: {heroes: texts, item: text}
  kept_by_nobody: {}
