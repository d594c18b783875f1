# The printed cards and the storybook.

events:
  cards_title: {game: text}
  card_title: {title: text}
  card_no_name: {}
  card_draw: {hero: text}
  card_heading: {key: text}
  sheet_title: {}
  sheet_hint: {game: text}
  book_title: {name: text, heroes: texts}
  book_subtitle: {game: text}
  book_cover: {}
  book_cast: {}
  book_hero: {hero: text, title: text, players: texts}
  book_chapter: {number: number, title: text, continued: flag}
  book_opening: {heroes: texts, first: flag}
  book_closing: {}
  book_roll: {hero: text, foe: text?, helpers: texts, using: events?, grade: number, success: flag}
  book_rolls: {hero: text, foe: text?, helpers: texts, using: events?, course: text}
  book_together: {heroes: texts, foe: text?, success: flag}
  book_nameless: {foe: text?, success: flag}
  book_using: {key: text, text: text, foe: text?}
  book_end: {begun: flag, over: flag}
  journal.*: {said: event, names: texts?, giver: text?, found: text?}
  book_met.*: {said: event}
  book_found.*: {said: event}
  book_went.*: {said: event}
