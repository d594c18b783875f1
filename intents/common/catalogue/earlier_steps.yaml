# Looking back at a step, doing the same again, and putting an earlier one right.

intents:
  just_did: {}
  same_again: {hero: text, everyone: flag, excepted: text}
  move_injury: {hero: text, mistaken: text, count: number}
  extra_die: {hero: text, count: number, face: number, times: number, cause: text}

events:
  just_did: {}
  recap_foes: {foes: events}
  nothing_to_copy: {}
  injury_put_right: {hero: text?, mistaken: text}
  no_such_injury: {hero: text?}
  extra_die: {hero: text?, faces: numbers}
  why_extra_die: {faces: numbers}
  call_the_extra_die: {hero: text?}
  no_such_roll: {hero: text?}
  too_late_for_a_die: {}
