# Model-written. Punchlines for a plan whose deed and thing have just been named. Each must follow any plan, so it tells no deed.
# ../README.md has the format and the rules.

- problem: [planned]
  success:
    - "It works so well that a worm takes notes."
    - "A passing beetle faints with admiration."
    - "Even your socks are impressed."
    - "Somewhere, a professor throws away her books."
    - "It works! Nobody is more surprised than me."
    - "Three ants hold up signs. Ten, ten, ten!"
    - "Perfect! A snail starts clapping. It takes a while."
    - "Easy peasy, with extra peas."
    - "A pigeon flies off to tell the newspapers."
    - "It goes as smoothly as a buttered penguin."
    - "Genius! Your brain takes a little bow."
    - "A spider claps with all eight hands."
  failure:
    - "Then you get the hiccups."
    - "Well, nearly. You sneeze at the important bit."
    - "It worked perfectly in your head."
    - "But your shoelaces are holding hands."
    - "So close! A goose wanders through the middle of it."
    - "Well, almost. You do it all in the wrong order."
    - "But a moth lands on your nose."
    - "But who left that banana skin there?"
    - "It nearly works! Then you get the giggles."
- problem: [planned+someone]
  success:
    - "{target} did not see that coming!"
    - "{target} {target:blinks/blink} twice. Nobody ever tried that before!"
    - "{target} will be talking about this for years."
    - "{target} {target:is/are} amazed, right down to the ground."
  failure:
    - "Well, nearly. {target} {target:picks/pick} that very moment to sneeze."
    - "But nobody told {target}."
- problem: [planned+something]
  success: ["Nobody has ever tried that on {target} before!"]
  failure: ["But {target} {target:has/have} other ideas."]

- problem: [planned]
  thing: [object]
  unless: [food, drink]
  success:
    - "So that's what {the_thing} {thing:is/are} for!"
    - "{the_thing} {thing:deserves/deserve} a medal, and a lie down."
    - "What a proud day for {the_thing}!"
    - "Nobody will ever laugh at {the_thing} again."
    - "They'll put {the_thing} in a museum for this."
    - "By Friday, every hero will want {thing}."
  failure:
    - "But {the_thing} {thing:has/have} other ideas."
    - "Well, nearly. Nobody explained it to {the_thing}."
    - "It almost works, but {the_thing} {thing:gets/get} stage fright."
- problem: [planned]
  thing: [food, drink]
  success: ["They never put that in the recipe book!", "And they say not to play with your food!", "Your tummy wishes it had thought of that."]
  failure: ["But a seagull has other plans for {the_thing}.", "Well, nearly. Some ants march off with {the_thing}."]
- problem: [planned]
  thing: [sticky+stuff, sticky+food]
  success: ["[splat] Squelch! What a lovely, sticky plan."]
  failure: ["[splat] Well, nearly. Now you're stuck to your own elbow."]
- problem: [planned]
  thing: [smelly+object]
  success: ["Pee yoo! Even the flowers hold their noses."]
  failure: ["Well, nearly. The pong makes your eyes water."]
- problem: [planned]
  thing: [alive]
  success:
    - "Nobody is more surprised than {the_thing}."
    - "Somebody give {the_thing} a medal!"
    - "{noise} What a performance!"
    - "{the_thing} will want a biscuit for this."
  failure:
    - "But nobody told {the_thing}."
    - "Well, nearly. A butterfly goes by, and everybody stops to look."
    - "So close! It all goes wobbly at the last second."
- problem: [planned]
  thing: [place, body]
  success: ["What an idea! A worm wishes he'd thought of it.", "A beetle writes it all down, for the history books."]
  failure: ["But a duck gets in the way.", "Well, nearly. It all comes out a bit sideways."]

- problem: [planned+someone]
  deeds: [ask, whisper, fibbing]
  success:
    - "{target} {target:thinks/think} about that so hard that something squeaks."
    - "Well! {target} can't argue with that."
    - "You sound so sure that even I believe it."
  failure:
    - "But {target} {target:has/have} a pea in each ear."
    - "[honk] But a goose honks over the best bit."
    - "But it comes out backward, with a hiccup on top."
- problem: [planned+someone]
  deeds: [hug, befriend, soothe, help]
  success: ["Aww. It's warmer than socks from the dryer.", "It's so kind that a nettle says sorry to somebody."]
  failure: ["It's lovely, until your tummy rumbles like a drain."]
- problem: [planned]
  deeds: [enchant, changing, shrinking]
  success: ["[sparkle] Ting! The magic smells a bit of toast.", "[sparkle] Fizz, ping! Even your eyebrows sparkle."]
  failure: ["Well, nearly. The magic sneezes, and you get a turnip.", "But the magic comes out inside out."]
