# What every game says. companion/speech/wording.py explains the braces. A game's own entry replaces one of these.

and: and
or: or
none: "no"
the: "the {item}"

rattle: {say: "", sound: rattle}
outcome: {say: "", sound: "result{grade}"}
twist: ""

pick_up:
  - "{who:?{who}, pick|Pick} up {count:die/dice}. What did you get?"
  - "{who:?{who}, roll|Roll} {count:die/dice}. What did you get?"
more_faces: "{faces}. And the other {count:=die/dice}?"
no_such_face: "That die only goes from one to {sides}. Tell me what it shows."
miscounted: "I heard {called:die/dice}, but this roll has {count}. Tell me again."
too_many_dice: "{most} dice is the most. Tell me again, with fewer."
nothing_asked: I'm not waiting for an answer just now.
not_in_this_game: That isn't part of this game. Say help to hear what is.
too_big: "That number is too big for me. {most} is the most."
at_least_one: It has to be at least one.
too_many_foes: "{most} foes is all I can keep. Start a new scene first."

new_scene: ["Scene {scene} begins!", "On to scene {scene}!"]
scene_is: "This is scene {scene} of {game:@games}."
house_rule: "{rule:@house_rules}"
house_rules: {other: "That rule is {value:?on|off}."}
dice_chosen: "{who:@who_rolls}"
dice_are: "{who:@who_rolls}"
who_rolls:
  players: You roll real dice. I'll say how many.
  companion: I roll the dice.
  shared: You roll your own dice, and I roll the rest.
no_roll_yet: Nobody has rolled yet.
not_their_roll: "The last roll wasn't {hero}'s."
help_with_question: Answer this, or say undo to take it back.
lesson: That's how you play! Now tell what happens. Say undo to fix a mistake, or help for more.
rule: "{topic:@topics}"
topics:
  undo: Say undo to take back the last thing, and redo to put it back.
  real_dice: Say, we are using real dice, and I'll tell you how many to pick up.
  scenes: A scene is one stretch of the story, and it ends when the narrator says, new scene.

joined: ["{heroes} {heroes:=joins/join} the story!", "Welcome, {heroes}!"]
no_heroes: No heroes yet. Say, Mimo joins the party, or, let's make a hero.
which_hero: Which hero is that for?
which_name: What's the new hero's name?
playing_as: ["Hello, {hero}!", "You're {hero}. Got it!"]
played_by: "{players} {players:=is/are} playing {hero}."
played_by_nobody: "Nobody has told me who plays {hero}."
no_players: Nobody has told me yet. Say who is playing each hero, like, Tess is playing Luna.
player_is_a_hero: "We have a hero called {hero}, so I'd mix the two up. Use a nickname for the player."
too_many_players: "{most} players is all I can keep."
nobody_left: That leaves nobody. Say who it is for.
total_stands: "That's what {hero} has already."
helping: "{helpers} {helpers:=helps/help} with the next roll."
stopped_helping: "{helpers} {helpers:=is/are} not helping now."
not_helping: "{helpers:?{helpers} {helpers:=was/were} not|Nobody was} helping."
too_many_heroes: "{most} heroes is all I can keep. Retire one first."
name_too_long: That name is too long for me. Try a shorter one.
name_taken: "We have a hero called {hero} already. Pick another name."
turn_given: ["{hero}'s turn!", "Your turn, {hero}!"]
turn_is: "It's {hero}'s turn."
no_turn: Anyone can go next.
not_described: "That's all I know so far. You can say, change {hero}'s specialty to climbing."
hero_named: "{hero}{title:? the {title}}."
descriptor_part: "{key:@descriptor_parts}"
descriptor_parts:
  specialty: "Good at {text}."
  appearance: "Has {text}."
  dream: "Dreams of {text}."
  possession: "Owns {text}."
descriptor: "{hero} {key:@descriptor_verbs} {text}."
descriptor_verbs: {specialty: is good at, appearance: has, dream: dreams of, possession: owns}
no_descriptor: "I don't know that yet. Say, {hero}'s {key} is, and then tell me."
