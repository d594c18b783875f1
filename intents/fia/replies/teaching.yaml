# Help, the rules in a sentence each, and what undo calls each move.

help: "Say, {hero} rolls with a rope. {hero} starts a fight with a wolf, or a contest with a fox. The gate is an obstacle. {hero} gets a star. Or, we rest."
help_fight: "Say, {who} attacks {enemy}. Or guards, readies an action, or moves one pace. You can also say, next turn, or, the fight is over."
help_contest: "Say, {who} rolls. Ask, who's winning? Or say, call off the contest."
help_obstacle: "Say, {hero} works on {who}. Or, we give up on {who}."
help_down: "{who} is knocked out. Say, heal {who}. Or, {who} wakes up at camp. Or, we rest."
help_away: "{who} is away. When you meet again, say, {who} rejoins the party."
how_to_play: "One of you tells the story. When a hero tries something tricky, we roll a die, plus one for each thing that helps. Three or more works. Try it! {hero} climbs a tree. Say, {hero} rolls with a rope."

topics:
  rolling: Roll one die, plus one for each thing that helps, and a result of three or more works.
  results: Take your best die, add one for each other six, and take off one for each other one.
  degree: The degree is how well you did, from one for a three, up to five for a seven.
  twists: Three, or one or less, brings something bad, and six or more brings something good.
  qualities: Each quality, aspect or friend that helps adds one die, and a skill adds its level.
  skills: A skill adds one die for each level, and in a fight it costs two focus.
  traits: Body, magic, cleverness, charm, noticing and reflexes add to your result in a contest or at an obstacle.
  diverse: The diverse rules add aspects, weapon skills, strength, defense, sorcery, resistance, speed and vitality.
  force: Strength adds to damage and defense takes it off, and for magic it's sorcery and resistance.
  vitality: Each point of vitality is one more heart.
  hearts: You start with five hearts, and with none left you're knocked out.
  action_points: You have ten action points, and the first side to run out loses a contest.
  focus: Focus pays for skills in a fight, and comes back each round, and when you guard, are hit or are healed.
  stars: The narrator gives stars, and a new skill costs two, a trait three, and a skill's next level two more than it has.
  picking: I pick your best die, and to take another, say, I pick the three, just after the roll.
  narrator: The Field Master is the narrator, who tells the story, runs the foes and gives the stars.
  temporary: An item can lend focus above the maximum, so say, Mimo gets three temporary focus.
  contests: Two sides take turns to roll, and each result comes off the other's action points until one runs out.
  obstacles: Each success takes its result off the obstacle's action points, and at zero you're past it.
  fights: Each round, every fighter gets one action and a move, until one side is knocked out.
  initiative: Each fighter rolls one die and adds speed and reflexes, and the highest goes first.
  roll_off: Tied fighters roll one die each, every round, and the higher goes first.
  moving: On your turn you can move as many paces as your speed, and always at least one.
  damage: An attack hits on three or more, and then does the attacker's die, minus the target's, in damage.
  edge: An edge, like a surprise, adds one to a hit's damage.
  guard: Guarding gives you two focus, and takes two off each hit until your next turn.
  ready: Ready lets you act once out of turn this round, and gives two focus if you don't.
  healing: Roll to heal someone, and a three gives back one heart, a four two, and so on up to five.
  knocked_out: When you're knocked out, wait for a friend to heal you, or wake at camp, away from the party.
  rest: A rest fills up everyone who's there, and makes that place your camp.

move_names:
  try_to_heal: the healing roll
  add_foe: adding that foe
  add_obstacle: the obstacle
  remove_foe: that foe leaving
  start_contest: the start of the contest
  choose_trait: the contest's trait
  work_on: the work on the obstacle
  give_up: giving up
  start_fight: the start of the fight
  join_fight: joining the fight
  attack: "{hero:?{hero}'s|the} attack"
  guard: "{hero:?{hero}'s|the} guard"
  ready: "{hero:?{hero}'s|the} readied action"
  walk: "{hero:?{hero}'s|the} paces"
  next_turn: the change of turn
  give_turn: the change of turn
  call_off: calling it off
  revive: waking at camp
  rejoin: rejoining the party
  rest: the rest
  award: the stars
  learn: "{hero:?{hero}'s|the} new skill"
  improve: "{hero:?{hero}'s|the} training"
  gain_aspect: "{hero:?{hero}'s|the} new aspect"
  set_price: the skill's price
  set_level: the skill's level
  shift_number: that change
  lend_focus: the temporary focus
  set_numbers: "{hero:?{hero}'s|the} new number"
