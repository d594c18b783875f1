# What Lands Far and Fair says. `who` is a side's name, and `number` is how many they are.

abilities: {conjure: Conjure, fight: Fight, move: Move, shoot: Shoot, socialize: Socialize}
ability_dice: "{dice:?{dice}|no} {ability:@abilities}"
creature: "{name:@creature_names}"
creature_names:
  other: "{word}"
  death lord: "Shadow Lord{many:?s}"
  shadow lord: "Shadow Lord{many:?s}"
a_hero: "{hero}"
a_mount: "{hero}'s {noun}"
the_group: "the {noun}"
some_of: "{count} {noun}"
a_crowd: "{count} {friendly:?of you|foes}"

# Rolls
pick_up_ours: "{who}, roll {count:die/dice}{foe:? against {foe}}. What did you get?"
pick_up_theirs: "{faces:?{faces}. }Now {who:?{count:die/dice} for {who}|{count:difficulty die/difficulty dice}}."
both_faces: "{who}: {ours}, against {theirs}."
quick_faces: "{ours} against {theirs}."
all_faces: "{faces}"
deciding_faces: "{face:@face_counts}"
face_counts:
  1: "{single:?a one|{count:one/ones}}"
  2: "{single:?a two|{count:two/twos}}"
  3: "{single:?a three|{count:three/threes}}"
  4: "{single:?a four|{count:four/fours}}"
  5: "{single:?a five|{count:five/fives}}"
  6: "{single:?a six|{count:six/sixes}}"
plain_roll: "{hero:?{hero}, }{faces:die/dice}: {faces}."
wins: "{who} {number:=wins/win}!"
team_wins: ["You win!", "Teamwork wins!"]
full_tie: ["A tie!", "It's a tie!"]
task_outcome: "{outcome:@task_outcomes}"
task_outcomes:
  win: ["Success!", "It works!", "Success! Nicely done."]
  loss: ["Not this time!", "No luck!"]
  tie: A tie, so not yet!
safe_task: "No need to roll. {who} {number:=does/do} it!"
swept: "{both:?Both|All} lose one Move."
hit: "{tie:?A tie, so it just hits|A hit}!"
miss: ["A miss!", "It misses!"]
cannot_dodge: "{who} can't dodge."
disarmed: "A hit! {who} {number:=is/are} disarmed."
spotted: "{who} {number:=is/are} spotted!"
stays_hidden: "{who} {number:=stays/stay} hidden."

dice_left: "{who} {number:=has/have} {left} {ability:@abilities} left."
each_lost: "{who} each lose {count} {ability:@abilities}."
foe_out: "{fate:?{fate:@foe_fates}|{ability:@foe_fates}}"
foe_fates:
  fight: "{who} {number:=is/are} beaten!"
  socialize: "{who} {number:=is/are} won over!"
  move: "{who} {number:=is/are} caught!"
  evaded: "{who} {number:=is/are} left behind!"
  provoked: "{who} {number:=is/are} hopping mad!"
  scared: "{who} {number:=is/are} scared stiff!"
  other: "{who} {number:=is/are} out of {ability:@abilities} dice."
friend_out: "{ability:@friend_fates}"
friend_fates:
  fight: "{who} {number:=is/are} out{alone:? of the fight}."
  other: "{who} {number:=is/are} out of {ability:@abilities} dice."
all_beaten: {say: "Say, we rest.", short: ""}

helping: "{helpers} {helpers:=joins/join} the next fight, shot or scare."
whose_roll: Which hero is that?
no_action: "Those dice need an action first. Say, {hero} fights the troll and gets six four one."
which_ability: "Which ability? Say, {hero} rolls Move. Or Fight, Shoot, Conjure or Socialize."
one_move: One move a roll. Pick one, and say it again.
which_foe: Against whom? Say it again with the foe's name.
against_self: Nobody can be on both sides. Name someone else.
no_ally: There's no ally here. Say, Luna summons an ally.
no_such_foe: "There's no {noun} here. Say, {noun:a} appears."
not_so_many: "I only know of {count} {noun}. Say it again with one of those."
too_difficult: "Difficulty goes up to {most}, which is heroic. Say it again with that or less."
is_resting: "{who} {number:=is/are} out of the fight. Say, we rest, or, heal {who}."
is_beaten: "{who} {number:=is/are} beaten already. Tell what becomes of them, or pick someone else."
has_none: "{who} {number:=has/have} no {ability:@abilities} at all. Try another ability."
has_none_left: "{who} {number:=has/have} no {ability:@abilities} dice left. Try another ability, or say, we rest."
foe_has_none_left: "{fate:@foe_fates} Try something else."
needs_two_dice: "{option:@options} takes two {ability:@abilities} dice, and {who} {number:=has/have} one. {ability:@plain_ways}"
options:
  feint: a feint
  smash: a smash
  acrobatics: acrobatics
  charm: charming
  trick: a trick shot
  disarm: disarming
plain_ways: {fight: Just fight instead., move: Just roll Move instead., shoot: Just shoot instead., socialize: Try befriending instead.}
cannot_sweep: "A sweep takes a Move die from each, and {who} {number:=has/have} none. Just fight instead."
too_many_targets: "A volley is one die a target, and {who} {number:=has/have} {count:die/dice}. Pick fewer targets."

why_hand: "{who} had {count} {ability:@abilities} {count:=die/dice}{reasons:?, {reasons}}."
why_difficulty: "The difficulty was {count}{reasons:?{reasons}}."
because_mount: with the mount
because_said: "{count} {more:?more|fewer}, as you said"
because_option: "one fewer for {option:@options}"
because_spell: "{spell:@spell_sums}"
spell_sums:
  other: ""
  move: ": one, plus size, speed and fine work"
  blast: ": the power, plus one for several targets"
  boost: ": one for each die of the boost"
  summon: ": one, plus each added point"
  know: ", for how far it looks"
  fake: ", for its size"
why_higher: "{level:?The best dice matched, and then }{high} beat {low}."
why_spare: The dice matched, and the spare die won.
why_tie: Every die matched, which is a tie.
why_safe: A safe task has no difficulty dice, so it just works.
why_plain: Those were just dice, with nothing to beat.
chances: "{count:die/dice} against {against:?{against}|none} {count:=wins/win} {percent:time/times} in a hundred."

# Spells
fizzles: "{tie:?A tie, so it|It} fizzles!"
spell_works: The spell works!
moved: ["The spell works! It moves.", "It works! Off it goes."]
blasted: ["Blast!", "Zap!"]
boosted: "It works! {who} has {left} {ability:@abilities} for this scene."
summoned: "It works! {noun:a} appears, with {fight} Fight."
known: It works! Narrator, give a misty hint.
found: "It works! {thing:?Look for the glow of {thing}|What you seek begins to glow}."
faked: It works! The illusion holds while you can see it.
spell_too_easy: Every spell has a difficulty of at least one. Say it again with that.
one_thing: Move It moves one thing at a time. Say it again with one.
boost_self: Boost It only works on someone else. Pick a friend or a foe.
boost_whom: Boost It needs one target. Say, cast boost it to raise Mimo's Fight by one.
too_many_illusions: "{most} illusions is all I can keep. Start a new scene first."

# Who is there
appears:
  - "{many:?{count} {noun}|{noun:a}}, with {fight} Fight{many:? each}!"
  - "Here {count:=comes/come} {many:?{count} {noun}|{noun:a}}! {fight} Fight{many:? each}."
now_there_are: "That makes {count}."
on_our_side: On your side, for this scene.
joins_us: "{who} {number:=is/are} on your side, for this scene."
leaves: "{who} {number:=is/are} gone."
gives_up: "{who} {number:=is/are} beaten. You win that one!"
rating_set: "{who} {number:=has/have} {rating:?{rating}|no} {ability:@abilities} now."
rides: "{who} rides {noun:a}, with {fight} Fight and {move} Move."
all_ride: "{who} ride {noun}."
on_foot: "{who} {number:=is/are} on foot."
not_riding: "{hero} isn't riding. Say, {hero} rides a horse."
not_mounted: That one is on foot already.
mounted_already: "{who} {number:=is/are} on horseback already, and the dice count that."
nothing_to_lose: "{who} {number:=has/have} no {ability:@abilities} dice to lose."
not_hurt: "{who} {number:=has/have} lost no {ability:@abilities} dice."
healed: "{who} is back to {left} {ability:@abilities}."

has_dice: "{who} {number:=has/have} {dice}{fates:?, and {number:=is/are} {fates:@fate_names}}."
fate_names: {socialize: won over, move: caught, evaded: left behind, provoked: hopping mad, scared: scared stiff, spent: worn out}
hero_is_beaten: "{who} is out of the fight, with no Fight dice, until a rest."
out_of_the_fight: "{who} {who:=is/are} out of the fight."
foe_is_beaten: "{who} {number:=is/are} beaten."
when_riding: "On the {noun}, that's {dice}."
from_the_book: "{noun:a} has {dice}."
all_well: "{who} {number:=is/are} fine."
allies_are: "On your side: {groups}."
foes_are: "You face {groups}."
no_foes: No foes are standing.

# Points and goals
has_points: "{hero} has {points:point/points} to spend. Say, give {hero} a point in Fight, or any ability."
points_given: "{hero} has {raised}."
points_left: "{points:point/points} to spend."
points_kept: "Okay. Later, say, give {hero} a point in Fight, or any ability."
which_points: "You get two extra dice. Pick two abilities, or one twice: Conjure, Fight, Move, Shoot or Socialize?"
which_point: And the other one?
points_ideas: "Pick Conjure for magic, Fight for strength, Move for sneaking, Shoot for aim, or Socialize for friends. Or say, you choose."
few_points: "That's more points than {hero} has left. Give one at a time."
no_points: "{hero} has no points left. To get better, say, {hero} resolves to improve {ability:@abilities}."
resolved: "{hero} resolves to improve {ability:@abilities}!"
next_step: "{step:@next_steps}"
next_steps:
  study: "Study comes first. Say, {hero} studies this season."
  practice: "Practice is next. Say, {hero} practices this season."
  experience: "{hero} needs experience next: any {ability:@abilities} roll."
  triumph: "{hero} needs a triumph: a {ability:@abilities} win for real stakes, against {rating:die/dice} or more."
no_such_goal: "{hero} needs {ability:?that|a} goal first. Say, {hero} resolves to improve {ability:?{ability:@abilities}|Fight, or any ability}."
out_of_order: "Not now. {step}"
training: "{heroes} will {step} until you say, next season."
trained: "{step:@steps_done}"
steps_done:
  study: "{hero} has studied, and can practice."
  practice: "{hero} has practiced, and needs experience."
experienced: "{hero} gains experience!"
triumph: "A triumph! {hero}'s {ability:@abilities} rises to {rating}!"
real_stakes: The next roll is for real stakes!

# Time and treasure
magic_fades: The magic fades.
allies_leave: Your allies wave goodbye.
conjure_returns: Conjure dice from failed spells are back.
rested: ["You rest, and all your dice are back! Scene {scene} begins.", "A good rest! All dice are back for scene {scene}."]
new_season: "It's {season}! Everyone is rested."
same_season: "It's {season} already. Say, next season."
season_is: "It's {season}."
manor_paid: "The manor takes {count:sack/sacks}, leaving {sacks:?{sacks}|none}."
manor_unpaid: There's no sack left for the manor, so it is lost.
manor_gained: A manor! It takes one sack each season.
manor_lost: The manor is gone.
has_manor: You have a manor already, and one is all I keep.
no_manor: You have no manor. Say, we get a manor.
sacks_gained: ["Treasure! You have {sacks:sack/sacks}.", "That makes {sacks:sack/sacks}!"]
sacks_spent: "You have {sacks:sack/sacks} left."
too_few_sacks: "You {sacks:?only }have {sacks:sack/sacks}. {sacks:?Spend fewer, or find more|Find some treasure first}."
treasure_is: "You have {sacks:sack/sacks}{manor:?, and a manor}."

on_the_map: "The map has {places} now."
path_made: "A path joins {places}."
path_needs_two: A path joins two places. Say it again with both.
inhabitants: "{groups:?{groups}|Nobody} {groups:?{count:=lives/live}|lives} {here:?here|at the {place}}."
you_are_at: "You're at the {place}."
paths_lead: "{places:?{places:=A path leads/Paths lead} to {places}.}"
map_has: "The map has {places}."
no_map: There's no map yet. Say, add the village to the map.
map_is_full: "{most} places is all I can keep."

move_names:
  give_up: that foe giving up
  add_place: the new place
  add_path: the path
  add_inhabitants: who lives there
  travel: the journey
  challenge: "{hero:?{hero}'s|the} roll"
  team_up: the help
  cast: "{hero:?{hero}'s|the} spell"
  appear: that arrival
  dismiss: sending them away
  set_rating: that rating
  ride: the ride
  dismount: getting down
  give_points: "{hero:?{hero}'s|the} points"
  resolve: "{hero:?{hero}'s|the} goal"
  train: "{hero:?{hero}'s|the} training"
  raise_stakes: the real stakes
  rest: the rest
  next_season: the change of season
  gain_sacks: finding that treasure
  spend_sacks: spending that treasure
  gain_manor: getting the manor
  lose_manor: losing the manor

help: "Say, a troll appears. {hero} fights the troll. {hero} rolls Move at difficulty two. Luna casts find it. Or, we rest. Undo takes anything back."
help_foe: "Say, {hero} fights the {name:@creature_names}. Or shoots at it, sneaks past it, or befriends it. Ask, how is the {name:@creature_names} doing?"
help_beaten: "{hero} is out of the fight. Say, heal {hero}, for one die. Or say, we rest, and everyone gets better."
how_to_play: "One of you tells the story. When a hero tries something tricky, both sides roll, and the best die wins. The loser loses a die. Try it! Say, {hero} fights an orc."

topics:
  things: Things add no dice in this game, but they help the story along.
  abilities: Everyone has dice in Conjure, Fight, Move, Shoot and Socialize, and a new hero gets one in each, plus two more.
  conjure: Conjure is for magic, and you roll it to cast a spell.
  fight: Fight is for close combat and strength, and anyone with no Fight dice left is beaten.
  move: Move is for climbing, swimming, racing and sneaking, and a foe with none left is caught.
  shoot: A shot that wins takes one Fight die from the target, and a miss costs you nothing.
  socialize: Socialize is for making friends, and a foe with none left is won over.
  rolling: Both sides roll, the best die wins, with the next best breaking a tie, and the loser loses a die.
  ties: If every die matches, nobody wins, and both sides lose a die.
  difficulty: With no foe, you roll against difficulty dice, from one for ordinary up to five for heroic.
  beaten: With no Fight dice left you are out of the fight, until you rest or are healed.
  rest: A rest ends the scene and brings back every lost die.
  order: Spells and shots go first, then moving, then talking and fighting, but any order is fine with me.
  feint: In a feint you roll one Fight die fewer, and so does the foe.
  sweep: In a sweep you both lose a Move die, and then fight as usual.
  smash: In a smash you roll one die fewer, but a win takes two dice from the foe.
  volley: A volley splits your Shoot dice, one for each target.
  trick: A trick shot rolls one die fewer, to shoot round a corner, over cover, or to disarm.
  spotting: Spotting is your Shoot against their Move, and it hurts nobody.
  acrobatics: Acrobatics is a Move roll with one die fewer.
  charm: Charming a foe is a Socialize roll with one die fewer.
  stacking: Friends add their dice together to fight, shoot or scare, and all lose a die if they lose.
  casting: Roll Conjure against the spell's difficulty, and if it fails you lose a Conjure die for the scene.
  spells: The spells are Move It, Blast It, Boost It, Summon It, Know It, Find It and Fake It.
  move_it: Move It moves something you can see, and is harder for big things, fast moves and fine work.
  blast_it: Blast It is a magic shot, with a difficulty of its power, plus one for several targets.
  boost_it: Boost It raises or lowers someone else's ability for the scene, at one difficulty a die.
  summon_it: Summon It calls an ally for the scene, and each point you add makes it one harder.
  know_it: Know It gives a hint, at difficulty one for a day ahead, two for a month and three for a year.
  find_it: Find It makes one kind of thing glow, even through cracks, at difficulty one.
  fake_it: Fake It makes an illusion, at difficulty one for person size, two for a horse and three for an elephant.
  mounts: A rider adds the mount's Fight and Shoot, and uses the mount's Move.
  sacks: One sack of treasure keeps a family for a year, or a manor for a season.
  seasons: Each new season is a rest, finishes any study or practice, and costs a sack if you have a manor.
  progress: To raise an ability, resolve on it, study for a season, practice for a season, use it, then win for real stakes.
  stakes: The narrator says, for real stakes, when a roll truly matters, and winning it can be a triumph.
  gear: Heroes own whatever they need, and gear adds no dice.
  maps: A map is places joined by paths, so say, add the cave to the map, a troll lives in the cave, or, we go to the cave.
  narrator: The narrator runs the world, and says how hard things are.
  creatures: I know twenty creatures, such as orcs, trolls, wolves and dragons, and anyone else has one die in each ability.
  food: You stock up on food in towns, and it only runs out if the story says so.

card_ability: "{ability:@abilities} {dice}"
card_mount: "rides {name:a}"
card_goal: "{ability:@abilities} goal: {step}"
card_count: "{count} standing"
card_beaten: beaten
