# What the storyteller says around the prompts, ideas and adventures in intents/story.

prompt: "{text}"
gift_kept: "{hero} keeps the {item}."
idea: "{text}"
beat: "{text}"

# After "longer", an idea ends with a question for the children.
more_monster: ["What noise does it make?", "What does it want most?", "What is it secretly scared of?"]
more_place: ["What does it smell like?", "Who lives there?", "What's hidden there?"]
more_friend: ["What does their voice sound like?", "What do they need help with?", "How do they say hello?"]
more_treasure: ["Who did it belong to?", "Who else wants it?", "Where was it hidden?"]

things_to_try:
  say: You could {first}. Or {second}. Or {third}.
nothing_to_redraw: Another what? Say, give me a monster, a place or a riddle.

riddle:
  say: "{text} If you give up, say, what's the answer?"
  short: "{text}"
riddle_answer: "The answer is: {text}"
riddle_solved: ["Yes! {text}", "You got it! {text}", "That's right! {text}"]
riddle_missed: [Not that. Guess again!, "Good guess, but no.", No. Keep thinking!]
no_riddle: No riddle is waiting. Say, give me a riddle.

oracle_yes_and: ["Yes, and even more than you think!", "Yes, and there's a surprise too!"]
oracle_yes: [The oracle says yes., "Yes, for certain."]
oracle_yes_but: ["Yes, but there's a catch.", "Yes, but not for long."]
oracle_no_but: ["No, but almost.", "No, but there's another way."]
oracle_no: [The oracle says no., "No, not this time."]
oracle_no_and: ["No, not even a little bit!", "No, and there's a surprise too!"]

ideas_off:
  say: Okay, the twists are up to you. Say, ideas on, to get mine back.
  short: Ideas are off.
ideas_on: Ideas are on. I'll suggest the twists.
length_short: Okay. Short and sweet.
length_normal: Okay, I'll say the usual amount.
length_long: Okay, I'll say a little more, and add hints.

setting_forest: The story is in the enchanted forest. Watch out for roots!
setting_space: The story is in space. Helmets on!
setting_sea: The story is under the sea. Flippers on!
setting_castle: The story is in a castle. Wipe your feet!
setting_outdoors: The story is out of doors. Boots on!
setting_indoors: The story is indoors. Mind the furniture!
setting_jungle: The story is in the jungle. Mind the monkeys!
setting_farm: The story is on a farm. Watch where you step!
setting_mountain: The story is up a mountain. Don't look down!
setting_snow: The story is in the snow. Mittens on!
setting_desert: The story is in the desert. Look before you sit!
setting_beach: The story is by the sea. Mind the crabs!
setting_town: The story is in town. Look both ways!
setting_school: The story is at school. No running!
setting_home: The story is in a house. Slippers on!
setting_cave: The story is underground. Mind your head!
setting_ship: The story is on a ship. All aboard!
setting_sky: The story is up in the sky. Hold on to your hats!
setting_none: The story can be anywhere now.

adventure_started: "{title}! {text}"
adventure_how: When you're ready, say, what happens next?
beat_how: Say what you try, and roll. Then ask what happens next.
adventure_left: I put away {title}. Say undo to get it back.
adventure_titles:
  say: I know {count:adventure/adventures}. Here are some. {titles}. Say, start {title}. Or say, make up an adventure.
  short: "{titles}."
adventure_goal: In {title}, you are trying to {goal}.
adventure_title: You are in the middle of {title}.
adventure_ended: "{text} {asks:?You get the last word!|The end!}"
adventure_missing: I can't find that adventure any more. Say, start an adventure.
no_adventure: There's no adventure going. Say, start an adventure.
beat_hint: You could {text}.

which_way: First, which will it be? Say, {first}, or {last}. Or say, you choose.
path_taken: "{path}!"
no_choice: There's nothing to choose just now. Say, what happens next?

time_enough: That's enough time. Tell me when there are five minutes left.
time_short: Then here's a way to finish.
shortcut: Quick, a shortcut to the last challenge!
nearly_there: Just enough! This is the last challenge. After it, say, what happens next?
skip_to_end: You hurry on, and find a way.
cliffhanger: "{text} To be continued!"
cliffhanger_resumed: "{text}"
what_now: What do you do?

noted:
  say: ["I'll remember that {note}.", "Got it, {note}."]
  short: Got it, {note}.
note: "{note}."
forgot: I've forgotten that {note}.
forgot_many: I've forgotten {count:note/notes}. Say undo to get them back.
no_notes: I have no notes yet. Say, remember that, and then what to keep.
no_such_note: I have no note about that. Say, what do you remember?
which_word: Which word shall I take out?
too_many_notes: I already have {most:note/notes}. Say, forget about, and then a name, to make room.

nothing_yet: Nothing has happened yet. Say, start an adventure.
recap_finished: You finished {title}.
recap_heroes: You were playing with {heroes}.
recap_note: Remember, {note}.
recap_cliffhanger: "{text}"
recap_success: "{hero:?{hero}'s|The} last roll went well."
recap_failure: "{hero:?{hero}'s|The} last roll didn't go to plan."
