# What the companion says about itself.

games: {fig: Fig, lands: Lands Far and Fair, fia: Fia Dice, froth: Froth}

hello: Hello! Ask, how do we play?
hello_again: "Welcome back to {game:@games}!"
hello_paused: Hello, I'm still paused, so say, start listening, when you're ready.
goodbye: ["Goodbye! I'll remember where we are.", "Bye for now! Your story is safe with me."]
asleep: Say, let's play, to wake me.
paused: Paused. Say, start listening, when you want me back.
resumed: ["I'm listening!", "I'm all ears!"]
here: ["I'm here!", "Yes, I'm listening!"]
here_but_resting: I'm here, but resting. Say, start listening, to carry on.
volume_changed: "{louder:?Louder|Quieter}. Like this?"
volume_set: "Volume {notch}, out of {most}. Like this?"
no_such_volume: "My volume goes from one to {most}."
loudest: That's as loud as I go. Try turning up the speaker.
quietest: That's as quiet as I go.
stopped: {say: "", sound: silence}  # it was asked for silence
nothing_to_repeat: I haven't said anything yet.
really_switch_off: Really switch off?
switching_off: Switching off. Your story is saved. Goodbye!
may_not_switch_off: I'm not set up to switch off. Say goodbye, and I'll sleep.
cannot_save: I can't save just now, as the disk is full or locked. We can play on, and I'll keep trying.
saving_again: I can save again. Nothing was lost.

did_you_say: "{sentence:?Did you say, {sentence}?|Was that meant for me?}"
did_you_mean: "{sentence:?Did you mean, {sentence}?|Was that meant for me?}"
not_understood: ["Sorry, I didn't get that.", "Hmm, I don't know that one.", "Sorry, I missed that."]
try_saying: ["Try, roll two dice, or, help.", "You can say, tell me a story, or, help.", "Try, give me an idea, or, help."]
who_for: "{speaker:?Which hero are you?|Which hero is that?}"
who_is: "Who is {name:?{name}|that}? Say yes to add a new hero, or say who you meant."
which_of: "Was that {heroes:or}?"
never_mind: ["Okay, never mind.", "Okay, I'll leave it."]
as_i_was_saying: We were in the middle of something.
too_much_at_once: That's too much at once for me. Tell me one thing at a time.
did_none: So I did none of that.

nothing_to_undo: There's nothing to take back.
corrected: {say: ["Oops, let me fix that.", "Oh, I see.", "Ah, okay."], sound: undo}
what_to_correct: "{faces:?Tell me all the dice, like this: no, it was a two and a four.|I'm not sure what to change. Say undo, then tell me again.}"
nothing_to_redo: There's nothing to put back.
undone: {say: "I took back {step}.", sound: undo}
redone: "I put back {step}."
roll_name: "{hero:?{hero}'s|the} roll"
move_name: "{intent:@move_names}"
move_names:
  other: "{hero:?{hero}'s|the} last move"
  remember: that note
  amend_note: the change to that note
  roll: "{hero:?{hero}'s|the} roll"
  injure: "{hero:?{hero}'s|the} injury"
  heal: "{hero:?{hero}'s|the} healing"
  set_injuries: "{hero:?{hero}'s|the} total"
  assign_player: "who plays {hero}"
  stop_helping: backing out
  add_hero: "adding {hero}"
  join: "{hero} joining"
  give_turn: "{hero}'s turn"
  new_scene: the new scene
  set_house_rule: the house rule
  choose_dice: the change of dice
  switch_game: the change of game
  new_game: starting again
  forgotten_note: a step, but that note is gone for good

game_switched: "We're playing {game:@games}!"
really_start_again: Really start again? That clears the heroes and the story.
wiped: A fresh start! Say undo if you want the old game back.
story_name: "{name:?{name}|our first story}"
story_opened: "Now it's {story}."
stories: "We have {names}. This is {current}."
first_story_taken: "That's what we call the story that we began with. Please pick another name."
story_name_unclear: "I might not hear that name right. Please pick another."
story_taken: "We have a story called {name} already. Say, switch to the story called {name}."
no_such_story: "We have no story called {name}. Ask, what stories do we have?"
too_many_stories: "{most} stories is all I can keep. Start again in an old one."
