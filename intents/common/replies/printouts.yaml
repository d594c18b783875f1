# The words on the printed cards, and in the storybook.

cards_title: "Hero cards for {game:@games}"
card_title: "{title:?the {title}}"
card_no_name: Name
card_draw: "Draw {hero:?{hero}|your hero} here"
card_heading: "{key:@card_headings}"
card_headings: {specialty: Good at, appearance: Looks, dream: Dream, possession: Owns}
sheet_title: Things to say
sheet_hint: "Tell your story in {game:@games}, and say any of these out loud. Your own words often work too."

book_title: "{name:?{name}|{heroes:?The Story of {heroes}|Our Story}}"
book_subtitle: "A story we told together, playing {game:@games}"
book_cover: Draw the cover here
book_cast: Our heroes
book_hero: "{hero}{title:? the {title}}"
book_chapter: "Chapter {number}{title:?: {title}}"
book_end: "{over:?The end|{begun:?To be continued…|Our story is about to begin…}}"

# How the storybook tells each kind of event. `said` is the event as it was spoken; other kinds are left out.
# A game adds its own kinds to this table.
journal:
  other: ""
  adventure_started: "{text}"
  beat: "{text}"
  tale: "{text}"
  character_says: '"{text}"'
  tried: "{thing:?{hero} thinks of {thing}.}"
  story_ended: ""
  path_taken: The heroes choose {path}.
  adventure_ended: "{text}"
  cliffhanger: "{text}"
  prompt: "{text}"
  noted: ["It turns out that {note}.", "The heroes learn that {note}."]
  outcome: "{means:?With {means}, }{hero:?{hero}|someone} {foe:?{foe:@journal_meetings}|{hero:@journal_tries}}{grade:@journal_grades}"
  renamed: From now on, {old} is known as {hero}.
  retired: "{heroes} {heroes:=waves/wave} goodbye, and {heroes:=goes/go} home."
journal_tries:
  other: [has a go, steps up, gives it a try, takes a deep breath and tries, thinks of a plan, leaps in]
journal_meetings:
  other: ["takes on the {foe}", "faces the {foe}", "stands up to the {foe}"]
journal_grades:
  1: [", and it all goes wrong!", ". Oh dear, that goes badly!", ", and what a muddle it turns into!"]
  2: [", but it doesn't work.", ", but not this time.", ", with no luck at all."]
  3: [", and it very nearly works.", ", but it doesn't quite come off.", ", and comes so close."]
  4: [", and only just manages.", ". It works, but only just!", ", and scrapes through."]
  5: [", and it works!", ", and does it nicely.", ", and all goes well."]
  6: [", and it goes wonderfully!", ". It couldn't go better!", ", and everyone cheers!"]
journal_help: help from {heroes}
journal_using: "{key:@journal_descriptors}"
journal_descriptors:
  specialty: a talent for {text}
  appearance: the {text}
  dream: a dream of {text}
  possession: the {text}
