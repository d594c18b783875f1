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
  book_hero: {hero: text, title: text}
  book_chapter: {number: number, title: text}
  book_end: {begun: flag, over: flag}
  journal_help: {heroes: texts}
  journal_using: {key: text, text: text, hero: text}
  journal.*: {said: event, means: events?}
