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
book_hero: "{hero}{title:? the {title}}{players:?, played by {players}}"
book_chapter: "Chapter {number}{title:?: {title}}{continued:?, continued}"
book_opening: "{first:@book_openings}"
book_openings:
  true: "This is the story of {heroes:?{heroes}, and of the day that the adventures begin|a very big adventure}."
  false:
    - "A new day dawns, and {heroes:?{heroes} {heroes:=is/are}|everyone is} ready for more."
    - "Up comes the sun, and off {heroes:?{heroes:=goes/go} {heroes}|they go} again."
    - "{heroes:?{heroes} can|The heroes can} hardly wait to see what today will bring."
    - "Another day brings another adventure{heroes:? for {heroes}}."
    - "After a good night's sleep, {heroes:?{heroes} {heroes:=sets/set}|the heroes set} off once more."
    - "Who is up bright and early today? {heroes:?It's {heroes}|Everyone}!"
book_closing:
  - And that is quite enough adventure for one day.
  - Then the stars come out, and it is time for bed.
  - What a day it has been!
  - The rest will have to wait until morning.
  - By now there is a good deal of yawning, so the story stops for the night.
  - There will be plenty to dream about tonight.
book_end: "{over:?The end|{begun:?To be continued…|Our story is about to begin…}}"

# One hero's roll, one hero's run of rolls, and several heroes who fared alike.
book_roll: "{helpers:?{hero:@book_help}}{hero} {foe:?{foe:@book_meetings}{using}|{using:?{using}|{hero:@book_tries}}}{grade:@book_grades}"
book_rolls: "{helpers:?{hero:@book_help}}{hero} {foe:?{foe:@book_meetings}{using}|{using:?{using}|{hero:@book_efforts}}}{course:@book_courses}"
book_nameless: "{foe:?There is quite a tussle with the {foe}.|The heroes {foe:@book_team_tries}{success:@book_team_luck}}"
book_together: "{heroes} {foe:?take on the {foe}|{foe:@book_team_tries}}{success:@book_team_luck}"
book_help:
  other: ["With a hand from {helpers}, ", "{helpers} {helpers:=hurries/hurry} over to help as ", "With {helpers} close by, "]
book_tries:
  other: [has a go, takes a deep breath and tries, thinks of a plan, steps forward, has an idea, leaps in, takes a chance]
book_efforts:
  other: [gets to work, has one idea after another, is kept very busy, tries this and that, rolls up both sleeves]
book_team_tries:
  other: [each have a go, put their heads together, take it in turns to try, rush in side by side]
book_meetings:
  other: ["takes on the {foe}", "faces the {foe}", "stands up to the {foe}"]
book_using: "{foe:? with {key:@book_means}|{key:@book_descriptors}}"
book_means: {specialty: "a bit of {text}", dream: "a head full of {text}", idea: "{text}", other: "the {text}"}
book_descriptors:
  idea: ["thinks of {text}", "has an idea about {text}", "comes up with a plan, and {text} to go with it"]
  specialty: ["puts a talent for {text} to work", "tries a little {text}", "decides that this calls for {text}"]
  appearance: ["makes the most of the {text}", "finds a use for the {text}"]
  dream: ["holds on tight to a dream of {text}", "thinks hard about {text}"]
  possession: ["gets out the {text}", "reaches for the {text}", "gives the {text} a try"]
book_grades:
  1: [", and it all goes wrong!", ". Oh dear, what a muddle!", ". Oh no! That was not the plan at all."]
  2: [", but it doesn't work.", ". Not this time!", ", but has no luck at all."]
  3: [", and it very nearly works.", ", but it doesn't quite come off.", ". So close!"]
  4: [", and only just manages.", ". It works, but only just!", ", and scrapes through.", ". Phew! That was close."]
  5: [", and it works!", ". That does the trick.", ", and all goes well.", ". It's just the thing."]
  6: [", and it goes wonderfully!", ". It couldn't go better!", ", and it's a triumph!", ". Hooray, it works perfectly!"]
book_courses:
  always: [", and everything goes right.", ". Today, it seems, nothing can go wrong!", ", and it works every time."]
  mostly: [". There's a wobble in the middle, but it all comes right.", ", and after some ups and downs, all is well."]
  at_last:
    - ". It's no good at first, but heroes don't give up, and at last it works!"
    - ". It takes more than one try, but what a cheer there is in the end!"
    - ", and after a shaky start, things begin to go right."
  not_at_last: [". For a while it goes well, and then the luck runs out.", ". Some of it works, but the last part is just too tricky."]
  never: [", but nothing seems to work.", ". It's a brave try, and then another, but it just won't go right."]
book_team_luck:
  true: [", and between them they manage it.", ". What a team they make!", ", and it turns out well for each of them."]
  false: [", but luck is not on their side.", ". It's harder than it looks!"]

# How the storybook tells each other kind of event; kinds that are not here are left out. A game adds its own.
# `said` is the event as it was spoken, and `names` are all the heroes to whom it happened at once.
# An empty entry only shapes the paragraphs, or the sentence of a roll.
journal:
  adventure_started: "{text}"
  beat: "{text}"
  tale: "{text}"
  character_says: '"{text}"'
  tried: ""
  story_ended: ""
  adventure_left: ""
  new_scene: ""
  path_taken: The heroes choose {path}.
  adventure_ended: "{text}"
  cliffhanger: "{text}"
  prompt: "{text}"
  noted: ["Now, here is something to remember: {note}.", "{note}.", "And do you know what? {note}.", "{note}.", "It turns out that {note}."]
  hero_made: "{names} {names:=has/have} never been on an adventure before."
  renamed: From now on, {old} is known as {hero}.
  retired: "{heroes} {heroes:=waves/wave} goodbye, and {heroes:=goes/go} home."
  sitting_out: "{heroes} {heroes:=stays/stay} at home for now."
  item_gained: "{giver:?{giver} hands the {item} to {hero}.|{found:?{found}|{item:@book_gains}}}"
  item_lost: ["{hero} has to say goodbye to the {item}.", "That's the last that {hero} sees of the {item}."]
  setting_forest: The path leads deep into the enchanted forest.
  setting_space: The way leads up, up, up into space.
  setting_sea: The way leads down, down, down under the sea.
  setting_castle: The road leads to the gates of a great castle.
book_gains:
  other: ["The {item} {many:?are|is} {hero}'s to keep.", "{hero} tucks the {item} safely away.", "Lucky {hero} gets the {item}."]

# What a chapter may be named after, by the kind of event. A game adds its own.
book_met: {other: ""}
book_found: {other: "", item_gained: "the {item}"}
book_went:
  other: ""
  setting_forest: the enchanted forest
  setting_space: into space
  setting_sea: under the sea
  setting_castle: the castle
