# Making a hero.

intents:
  create_hero: {ignored: text, specialty: text, appearance: text, dream: text, possession: text, name: text, title: text, offered: text}
  resume_creation: {}
  creation_skip: {}
  creation_back: {all: flag}
  creation_cancel: {}
  creation_ideas: {place: number, text: text, ideas: text|texts}
  creation_correct: {text: text}
  creation_answer: {text: text, title: text, letter: text, step: text, ignored: text}
  own_steps: {step: text}
  mention_half_made: {}

events:
  creation_begun: {}
  creation_begun_again: {}
  creation_question: {step: text}
  answer_noted: {text: text}
  name_noted: {name: text}
  creation_skipped: {}
  creation_again: {}
  creation_cancelled: {}
  creation_ideas: {step: text, ideas: texts}
  name_needed: {}
  hero_made: {hero: text, title: text, more: flag}
  half_made_kept: {}
  creation_resumed: {}
  no_half_made_hero: {}
