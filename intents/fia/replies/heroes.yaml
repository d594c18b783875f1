# What Fia Dice says about hearts, stars and a hero's other numbers.

words: {hp: hearts, ap: action points, fp: focus, pt: stars, other: "{what}{trait}"}
amount: "{what:@amounts}"
amounts:
  hp: "{amount:heart/hearts}"
  ap: "{amount:action point/action points}"
  fp: "{amount:focus/focus}"
  pt: "{amount:star/stars}"
  other: "{what} {amount}"
number_is: "{who} has {what:@amounts}."
score_is: "{who} has {what} {amount}."
focus_lent: "{who} has {fp:focus/focus}{lent:?, with {lent} extra until the fight or the scene ends}."
over_the_most: "{who} can't have more than {what:@amounts}. Pick a smaller number."

injured: {say: "Ouch! {who} has {hp:heart/hearts} left.", short: "{who} has {hp:heart/hearts}."}
knocked_out: "{who} is knocked out!"
healed: "{who} has {hp:heart/hearts} now."
wakes_up: "{who} wakes, with {hp:heart/hearts}!"
not_hurt: "{who} has every heart already."
is_down: "{who} is knocked out. Say, heal {who}, or, {who} wakes up at camp."
foe_is_down: "{who} is knocked out already. Pick someone else."
not_down: "{who} {who:=isn't/aren't} knocked out. To get hearts back, say, we rest."
revived: "{who} {who:=wakes/wake} up safe at {place:?the {place}|camp}."
now_away: "When you meet again, say, {who} {who:=rejoins/rejoin} the party."
all_together: You're all together there.
is_away: "{who} is away from the party. First say, {who} rejoins the party."
rejoined: "{who} {who:=is/are} back with the party!"
away: "{who} {who:=is/are} away from the party."
nobody_away: Nobody is away.
nobody_here: Nobody is with the party. Say, everyone rejoins the party.
rested: "A good rest! Hearts, action points and focus are full{away:? for all but {away}}. {place:?The {place}|This} is your camp now."
rest_point: "If you're knocked out, you can wake at {place:?the {place}|camp, where you last rested}."
no_rest: "You can't rest in a {fight:?fight|contest}. Finish it, or say, call off the {fight:?fight|contest}."
no_rest_yet: "{who} is still in the way. Get past it, or say, we give up on {who}."

awarded: "{who} gets {stars:star/stars}{more:?, and has {pt} now}!"
awarded_each: "{who} get {stars:star/stars} each!"
star_range: "Give from one to {most} stars at a time."
stars_left: "{pt:star/stars} left."
too_few_stars: "That costs {cost:star/stars}, and {who} has {pt:?{pt}|none}. Earn more, or say it again with, for free."
foes_have_no_stars: Only heroes have stars. Foes learn things for free.
learned: "{who} has a new skill: {skill}!"
knows_it: "{who} knows {skill} already. Say, {who} raises {skill}."
not_learned: "{who} hasn't learned that. Say, {who} learns {skill}."
no_higher: "It's at {level} already. Pick a higher number."
level_is: "{who} has {skill} at level {level}."
price_is: "{who}'s {skill} costs {price:focus/focus} in a fight."
it_costs: "In a fight it costs {price:focus/focus}."
aspect_gained: "{who} has a new aspect: {aspect}!"
has_aspect: "{who} has that aspect already. Say, {who} rolls with {aspect}."
too_many_skills: "{most} skills and aspects is all I can keep for {who}. Raise one instead."
needs_diverse: That's only in the diverse rules. Say, use the diverse rules.
house_rules:
  diverse: "{value:?Diverse rules! Stats, aspects and weapon skills count|Simple rules! Stats and weapon skills don't count}."

condition: "{who} has {amounts}."
stance: "{who} is {stance:@stances}."
stances: {down: knocked out, away: away from the party, guarding: guarding, ready: ready}
all_well: "{many:?Everyone{rest:? else} has|{who} {who:=has/have}} full hearts."
skill: "{skill}{level:? at level {level}}"
skills: "{who} has {skills}."
no_skills: "{who} has no skills yet."
aspects: "{aspects:=Aspect/Aspects}: {aspects}."
scores: "{who} has {scores:?{scores}. The rest are zero|zero in everything, so far}."

card_meter: "{amount} of {most} {what:@words}"
card_aspect: "{aspect}"
card_stance: "{stance:@stances}"
card_turn: has the turn
