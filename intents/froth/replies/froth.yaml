# What FROTH says. A check leaves twelve of its thirty words for the prompts, and never speaks a signed effect.

hero_name: "{name}"
foe_name: "{number:?{name} {number}|the {name}}"

pick_up_d20: "{hero:?{hero}, roll|Roll} the twenty-sided die. What did you get?"
success:
  say: "{face:?{hero:?{hero} rolls|Rolled} {face}. }{result} beats {difficulty} by {size}!"
  short: "{hero:?{hero}, }{face:?{face}. }Over by {size}!"
failure:
  say: "{face:?{hero:?{hero} rolls|Rolled} {face}{total:?, making {total}}. }Missed by {size}."
  short: "{hero:?{hero}, }{face:?{face}. }Missed by {size}."
stalemate: "{face:?{hero:?{hero} rolls|Rolled} {face}. }{result} against {difficulty}."
stalemate_means:
  say: It's a tie! Not there yet, and time ticks on.
  short: A tie!
success_means: {say: "{twists:@successes}", short: "{twists:@good_things}"}
failure_means: {say: "{twists:@failures}", short: "{twists:@bad_things}"}
success_after_blow: "{twists:@good_things}"
failure_after_blow: "{twists:@bad_things}"
successes:
  0: ["You do it!", "You do it! Nicely done.", "You do it! It works."]
  1: You do it, and something good happens!
  2: Amazing! You do it, and two good things happen!
failures:
  0: ["Not this time.", "Not this time. Good try!"]
  1: Uh-oh! It doesn't work, and something goes wrong.
  2: Oh no! It doesn't work, and two things go wrong.
good_things: {0: "", 1: And something good!, 2: Two good things!}
bad_things: {0: "", 1: And something goes wrong., 2: Two things go wrong.}
whose_hearts: "Who loses {count:heart/hearts}?"
impossible: Then it doesn't work, and there's no roll. Try another way!

plain_roll: "{hero:?{hero}, }{faces}. That makes {total}."
one_die: "{hero:?{hero}, }{total}."
no_such_die: A die needs two sides or more. Say, roll a die.
level_too_low: Levels start at one. Say it again, with level one or more.

why_result: "{hero:?{hero} rolled|The die showed} {face}, {parts}. That makes {result}."
why_difficulty: "The number to beat was {parts:?ten, {parts}. That makes }{difficulty}."
why_success: "So it worked, by {size}."
why_failure: "So it missed, by {size}."
why_stalemate: So it was a tie.
why_plain: "That was a plain roll, so I only added it up: {total}."
part: "{less:?take away|plus} {size} {reason:@reasons}"
reasons:
  level: for the level
  bonus: "for {name}"
  condition: "for {name:?{name}|a trouble}"
  asked: as you asked
chances: "To beat {difficulty} takes a roll of {needed} or more, so {ways:chance/chances} in twenty."
chances_certain: "Any roll beats {difficulty}!"
chances_none: "No roll can beat {difficulty}. Find a boost, or another way."

hurt:
  say: ["Ouch! {hero} has {hp:heart/hearts} left.", "Oof! {hero} has {hp:heart/hearts} left."]
  short: "{hero} has {hp:heart/hearts}."
knocked_out: "{hero} is knocked out for now!"
foe_hurt: "{who} has {hp:heart/hearts}."
foe_beaten: "{calm:?You get past {who}|{who} is beaten}!"
is_knocked_out: "{who} is knocked out and needs a rest. Say, we rest, or, heal {who}."
is_beaten: "{who} is beaten already. Bring on another foe, or say, new scene."
healed: "{who} {wakes:?wakes up with|has} {full:?all }{hp:heart/hearts}{full:?!|.}"
all_better: "{who} {who:=is/are} back to full hearts!"
not_hurt: "{who} isn't missing any hearts."
nobody_hurt: Nobody is missing any hearts.
only_whole_hours: Only whole hours count. Say, we rest for an hour.
time_passes: "{resting:?{hours:hour/hours} of rest|{hours:hour/hours} {hours:=goes/go} by}."

condition: "{rank:@troubles}{name:? called {name}}"
troubles: {1: a little trouble, 3: a big trouble, 5: a huge trouble}
condition_given: "{who} has {condition}."
swapped:
  say: "{who} is back to {hp:heart/hearts}, with {condition}. That takes {rank} off every check."
  short: "{who} has {hp:heart/hearts}, and {condition}."
foe_swapped: "{who} is back to {hp:heart/hearts}, with {condition}. The number to beat drops by {rank}."
conditions_removed: "{conditions:=That trouble is/Those troubles are} gone! {who} has {left:?{left} left|no troubles now}."
conditions_are: "{who} has {conditions:?{conditions}|no troubles}."
nothing_to_swap: A trouble can only replace hearts that were just lost. To add one, say, give, and the name, a condition.
only_a_foe_was_hit: "It was {who} that lost hearts. Say, {who} takes a condition instead."
no_room_for_condition: "{who} has no room for a trouble that big. Remove one first."
minions_take_none: "{who} is a minion, and minions only lose hearts."
whose_condition: More than one hero was hit. Say it again with the hero's name.
no_conditions: "{who} has no troubles to remove."
no_such_condition: "{who} only has {conditions}. Say which one to remove."
which_condition: "{who} has {conditions}. Say it again, with which one."

bonus: "{name} plus {rank}"
bonus_given: "{who} has plus {rank} for {bonus}."
bonus_removed: "{who} no longer has the {bonus} boost."
bonuses_are: "{who} has {bonuses:?{bonuses}|no boosts}."
no_such_bonus: "{who} has no boost called {bonus}. Say, give {who} a bonus called {bonus}."
no_such_rank: A boost is worth one, three or five. Say minor, moderate or major.
has_no_such_thing: "{who} has no boost or trouble called {name}. Ask, what bonuses does {who} have?"
too_many_bonuses: "{who} can't have more than {most} boosts. Remove one first."

adventure_complete: "Well done! A star for {heroes}."
adventure_ended: "{text} {asks:?You get the last word!|The end!} For your stars, say, adventure complete."
new_level: "{heroes} {heroes:=reaches/reach} level {level}!"
pick_now:
  say: "That's one more heart, and a new boost. Say something like, {hero} learns swimming."
  short: One more heart, and a boost to pick.
picks_waiting: "{picks:?There {picks:=is/are} {picks:boost/boosts} still to pick.}"
no_picks: "{hero} has no pick left. The next level brings one, or the narrator can give a bonus."
knows_it_already: "{hero} knows that already. Say, {hero} raises {bonus}."
at_the_top: "{hero}'s {bonus} is as good as it gets. Pick another boost."
level_is: "{hero} is level {level}, with {xp:star/stars}, and needs {needed} more for the next."

foe_appears:
  say: "Here {harmless:?is|comes} {who}! Level {level}{type:@foe_types}, with {hp:heart/hearts}."
  short: "{who}, {hp:heart/hearts}."
foes_appear: "Here come {everyone}! Level {level}{type:@foe_types}, with {hp:heart/hearts} each."
foe_types: {minion: " minion", regular: "", nemesis: " boss"}
foe_met: "{name:a}!"
is_it_a_foe: "Is the {name} a new foe?"
here_already: "{who} is here already. For one more, say, another {species} appears."
no_such_foe: "There's no {name} here. Ask, who are we fighting?"
no_foes: There are no foes here. Say, a goblin appears.
which_foe: There's more than one foe. Say it again with the foe's name.
harmless: "{who} is harmless. Missing costs no hearts."
dangerous: "{who} can cost you hearts now."
foe_gone: "{who} {many:?are|is} out of the scene."
foes_give_up: "{who} {who:=is/are} beaten. You win that one!"
not_so_many: "I only know of {count}. Say it again with that many, or fewer."
level_set: "{hero} is level {level}, with {hp:heart/hearts}."
foe_level: "{who} is {type:@foe_kinds} of level {level}."
foe_changed: "{who} is now {type:@foe_kinds} of level {level}, with {hp:heart/hearts}."
foe_kinds: {minion: a minion, regular: a foe, nemesis: a boss}

health: "{who} has {hp:heart/hearts}{conditions:?, with {conditions}}."
out: "{who} is knocked out, with no hearts{conditions:? and {conditions}}."
beaten: "{who} is beaten, with no hearts left."
all_well: "{heroes} {heroes:=is/are} fine."

move_names:
  check: "{hero:?{hero}'s|the} check"
  plain_roll: "{hero:?{hero}'s|the} roll"
  pass_time: those hours
  swap: "{hero:?{hero}'s|the} trouble"
  give_condition: "{hero:?{hero}'s|the} trouble"
  remove_condition: removing that trouble
  give_bonus: "{hero:?{hero}'s|the} boost"
  remove_bonus: removing that boost
  remove_trait: removing that
  complete_adventure: the stars
  learn: "{hero:?{hero}'s|the} pick"
  raise_bonus: "{hero:?{hero}'s|the} pick"
  add_foe: the new foe
  change_foe: the change to that foe
  set_harmless: the change to that foe
  dismiss_foe: that foe leaving
  give_up: that foe giving up
  set_level: "{hero:?{hero}'s|the} level"

help: "Say, {hero} makes a check. {hero} is an expert at climbing. A goblin appears. We rest. Or, start an adventure. Undo takes anything back."
help_hit: "{who} just lost hearts. To get them back and roll worse for a while, say, take a condition instead. Or play on."
help_out: "{who} is knocked out. Say, heal {who}. Or say, we rest for three hours."
help_foe: "Say, {hero} attacks {who}, or, {hero} defends against {who}. Ask, how is {who} doing?"
help_pick: "{who} has a boost to pick. Say, {who} learns swimming, or, {who} raises, and a boost's name. To play on, say, {hero} makes a check."
how_to_play: "One of you tells the story. When a hero tries something tricky, we roll a twenty-sided die. High is good. Try it! {hero} jumps over a stream. Say, {hero} makes a check."

topics:
  things: A thing adds nothing to a check, unless you give it as a bonus.
  checks: Roll the twenty-sided die, add your level and your boosts, and try to get more than the number to beat.
  difficulty: The number to beat is ten plus the level of whatever is in your way.
  hardness: An easy check has eleven to beat, a medium one fourteen, a hard one seventeen, and an extreme one twenty.
  twists: Win or miss by six and something good or bad happens, and by eleven, two things do.
  ties: In a tie nothing changes, time ticks on, and you can try again.
  extremes: One and twenty are just numbers here, with nothing special about them.
  bonuses: A boost adds one, three or five, whenever you name it in your check.
  conditions: You can take a trouble in place of losing hearts, and it takes one, three or five off every check.
  cures: A trouble needs care in the story, and then the narrator says, remove the condition, with the hero's name.
  hearts: You have ten hearts plus your level, and against a foe you lose as many as you miss by.
  knocked_out: With no hearts you are knocked out, until a rest or healing gives you one back.
  rest: You get one heart back for each hour of the story, or two if you rest.
  fights: Only heroes roll, and the foe loses as many hearts as you win by, or you lose as many as you miss by.
  minions: A minion has only as many hearts as its level, and takes no troubles.
  bosses: A boss has twice the hearts of other foes, and room for twice the troubles.
  harmless: Missing against something harmless, like a door or a riddle, costs no hearts.
  levels: Each finished adventure is a star, and with as many stars as your level, you go up one.
  picks: Each new level gives one more heart, and lets you learn a new boost or raise one you have.
  impossible: If the narrator says that something can't be done, it fails with no roll.
  narrator: The narrator tells the story, and calls for a check when it might go either way.

card_level: "level {level}"
card_hearts: "{hp} of {most:heart/hearts}"
card_stars: "{xp:star/stars}"
card_picks: "{picks:pick/picks}"
