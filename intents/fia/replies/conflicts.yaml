# What Fia Dice says in contests, at obstacles and in fights.

foe_added: ["Here comes {who}, with {hp:heart/hearts}!", "Look out for {who}, with {hp:heart/hearts}!"]
also_has: "Also {amounts}."
foes_added: "Here come {who}, with {hp:heart/hearts} each!"
several: "{count} {word}"
foes_are: "You face {who}."
no_foes: There are no foes here.
not_so_many: "I only know of {count}. Say it again with that many, or fewer."
foe_left: "{who} {many:?are|is} out of it."
no_such_foe: "There's no {foe} here. Ask for the status, to hear who is."
busy: "{who} is in a conflict. Call that off first."
friends_do_not_fight: Heroes don't fight each other. They can start a contest instead.
conflict_running: "We're in a {fight:?fight|contest} already. Finish it, or say, call off the {fight:?fight|contest}."
no_conflict: There's no fight or contest now. Say help, to hear how to start one.

contest_started: "A contest{trait:? of {trait:@words}}, between {sides}!"
goes_first: "{who} rolls first."
which_rival: "A contest is one against one. Say, {hero} starts a contest with a fox."
trait_chosen: "It's a contest of {trait:@words}."
worn_down: "{who} is down to {ap:action point/action points}."
holds_firm: "{who} holds firm, with {ap:action point/action points}."
contest_won: "{who} wins the contest! Action points refill."
contest_off: The contest is off, with no winner. Action points refill.

obstacle_added: "{who} is in the way, with {ap:action point/action points}."
how_to_work: {say: "Say, {hero} works on {who}.", short: ""}
obstacle_stands: "{who} has {ap:action point/action points}."
overcome: ["You're past {who}!", "You've beaten {who}!"]
overcome_already: "You're past {who} already. On with the story!"
gave_up: "You leave {who}. Maybe there's another way!"
which_obstacle: Which obstacle? Say it again with its name.
not_an_obstacle: "{who} is a foe. Start a contest or a fight instead."
only_an_obstacle: "{who} is an obstacle, so it only has action points. A hero can work on it."

no_fight: "There's no fight now. Say, {hero:?{hero} starts|start} a fight with {foe:?the {foe}|a wolf}."
who_fights: Who is fighting? Name a hero who's awake, like this. Mimo starts a fight with a wolf.
fight_whom: "Who is the foe? Say, {hero} starts a fight with a wolf."
fight_started: {say: "It's a fight! {numbers:?{numbers}.}", short: "It's a fight!"}
initiative: "{who} has {number}"
joins_fight: "{who} {who:=joins/join} the fight, going last this round."
not_fighting: "{who} isn't in the fight. Say, {who} joins the fight."
one_die_each: "{purpose:@purposes} One die each, for {who}."
purposes: {initiative: Who goes first?, roll_off: "A tie, so roll off!", damage: Now for damage.}
next_die: "And for {who}?"
dropped: "{step:@dropped_steps}"
dropped_steps: {damage: Damage skipped., roll_initiative: Initiative skipped.}

turn_starts: "{who}'s turn!"
wins_roll_off: "{who} wins the roll-off, and goes now!"
new_round: "Round {round}."
up_next: "{who} next."
back_to: "Back to {who}."
tie_next: Roll-off next.
roll_off_first: We need to see who's next. Say, next turn.
out_of_turn: "It's {who}'s turn. To move on, say, next turn."
not_next: "Not yet! {who} is next."
action_used: "{who} has used this turn's action. Say, next turn."
order: "Round {round}. First {first}{rest:?. {rest:each}|.}"
then: "Then {place}."
place: "{who}{tied:?, who must roll off}"

attack_whom: "Attack {enemies:or}? Say it again with the name."
same_side: "{who} are on the same side. Pick someone else."
damage_dice: {say: "{attack} against {guard}.", short: ""}
damaged: "{damage} damage. {who} has {hp:heart/hearts}."
blocked: ["Blocked! No damage.", "It bounces off! No damage."]
guards: "{who} guards, and has {fp} focus."
readies: "{who} is ready to act out of turn."
moved: "{who} moves {paces:pace/paces}{left:?, with {left} to go}."
too_far: "{who} has {left:pace/paces} left this turn. {left:?Try a shorter move|Move again next round}."
paces_left: "{who} has {left:pace/paces} left."
fight_won: [The heroes win!, You win the fight!]
fight_lost: The foes win, for now.
fight_off: The fight is over. Everyone's focus is back.
