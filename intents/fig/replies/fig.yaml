# What F.I.G. says. A roll leaves twelve of its thirty words for the prompt.

rolled:
  say: "{hero:?{hero}, }{faces:die/dice}: {faces}{result:?, making {result}}."
  short: "{hero:?{hero}, }{result:?{result}|{best}}."
rolled_many:
  say: "{hero:?{hero}, }{faces:die/dice}: best is {best}{result:?, making {result}}."
  short: "{hero:?{hero}, }{result:?{result}|{best}}."
called: "{hero:?{hero}, }{best}{result:?, making {result}}."
result: "{result:@results}"
results:
  1: ["Failure, and something bad!", "No luck, and something bad!"]
  2: ["Failure. Not this time!", "Failure. It doesn't work!", "Failure. So close!"]
  3: ["Failure, but something good!", "No luck, but something good!"]
  4: ["Success, but something bad!"]
  5: ["Success!", "Success! Nicely done.", "Success! It works."]
  6: ["Success, and something good!"]
  success: Amazing success! Something extra good!
  failure: Big oops! Something extra bad!
carry:
  say: "{rule:@carries}"
  short: ""
carry_is: "{rule:@carries}"
carries:
  die: "{good:?One extra die next|One die fewer next}."
  pip: "{good:?Plus one next|One less next}."

already_helping: "{helpers} {helpers:=is/are} helping already. Now say who rolls."
pool_is: "{hero:?{hero} gets|That's} {count:die/dice}."
chances: "With {count:die/dice}, you succeed {percent} times in a hundred."
someone_else_has: "{hero} has the {item}. Hand {many:?them|it} over first, or roll without {many:?them|it}."

why_pool: "{hero:?{hero} had|That was} {count:die/dice}: {reasons}."
why_waiting: "{hero:?{hero} gets|That's} {count:die/dice}: {reasons}."
because_start: one to start
because_thing: "one for {thing}"
because_help: "one {helpers:=for/each for} {helpers}"
because_fewer: "{count} fewer, as you said"
because_extra: "{count} extra"
because_stated: "you asked for {count}"
because_exactly: you asked for exactly that
because_carry: "{good:?one more for something good|one fewer for something bad} last time"
because_injuries: "{count} fewer for {count:=an injury/injuries}"
because_limit: "{most:?ten is the most|you always get at least one}"
why_highest: "The best die was {best}."
why_critical: "{critical:@why_criticals}"
why_criticals:
  success: Two sixes make an amazing success.
  failure: Two ones make a big oops, whatever else you roll.
why_shifted: "The last roll's twist made it {result}."
why_result: "{result} means {result:@meanings}."
meanings:
  1: failure, and something bad
  2: failure
  3: failure, but something good
  4: success, but something bad
  5: success
  6: success, and something good

injured: "{hero} has {injuries:injury/injuries}."
passes_out: "{hero} is out cold for now!"
leaves_the_story: "{hero} leaves the story."
everyone_out:
  - Everyone is out! You wake up captured.
  - Everyone is out! You wake, and something is missing.
healed: "{hero} {injuries:?is down to {injuries:injury/injuries}|is all better}!"
wakes_up: "{hero} wakes up, with {injuries:injury/injuries}!"
not_hurt: "{hero} has no injuries to heal."
nobody_hurt: Nobody is hurt.
all_healed: Everyone is all better.
is_out_cold: "{hero} is out cold for now. Say, heal {hero}, or, new scene."
has_left_the_story: "{hero} has left the story. Say, let's make a hero."
death_warning: With that rule, a hero with four injuries leaves the story for good. Is everyone okay with that?

condition: "{hero} has {injuries:injury/injuries}."
out_cold: "{hero} is out cold, with {injuries:injury/injuries}."
has_left: "{hero} has left the story."
all_well: "{heroes} {heroes:=is/are} fine."
rest_well: "{rest:?The other|All} {heroes:hero/heroes} are fine."

conflict_started: "It's {kind:a}! The first side to take {difficulty:injury/injuries} loses."
conflict_running: We're in a conflict already. Finish it, or say, call off the conflict.
difficulty_too_low: The difficulty has to be at least one.
no_conflict: There's no conflict now. Say, start a conflict.
conflict_called_off: It's called off, with no winner.
foes_injured: "The foes have {injuries:injury/injuries}."
conflict_won: ["The heroes win! Tell how you did it!", "You win! What do the foes do now?"]
conflict_lost: ["The foes win this time!", "This one goes to the foes!"]
score: "The heroes have {heroes:injury/injuries}, and the foes have {foes:?{foes}|none}. The first to {difficulty} loses."
choose_benefit: "{critical:@choosing}: super hit, block, take, scare or move?"
choosing: {none: Choose, success: Choose two, failure: Foes choose}
choose_another: "{benefit:@benefit_names}, and which other one?"
too_many_benefits: "Just {count} this time. Choose again."
benefits: "{benefits:@benefit_names}!"
benefit_names: {super_hit: super hit, block: block, take: take, scare: scare, move: move}
whose_injury: "Who takes the {count:=injury/injuries}?"

group: "{many:?{count} {word}|{word:a}}"
foes_appear: "Here {count:=comes/come} {groups}!"
foes_are: "You face {groups}."
foes_beaten: "{who} {count:=is/are} out of it!"
foes_gone: "{who} {count:=is/are} gone."
foe_is_beaten: "{who} {count:=is/are} beaten."
no_foes: There are no foes here.
no_such_foe: "You aren't facing any {name}. Ask, who are we fighting?"
not_so_many: "I only know of {group}."

tags_along: "The {friend} {many:?come|comes} along! For an extra die, say, the {friend} {many:?help|helps}."
friend_helping: "The {friend} {many:?help|helps} with the next roll."
friend_leaves: "The {friend} {many:?wave|waves} goodbye."
friend_stopped_helping: "The {friend} {many:?are|is} not helping now."
friends_are: "You have {friends} with you."

pulled: ["Out of {hero}'s bag {many:?come|comes} the {item}!", "{hero} has the {item}, for this scene."]
bag_used: "{hero}'s bag has given the {item} already. The bag works again next scene."
belongings: "{hero} has {things:?{things}|no treasures yet}. {bag:?The bag gave the {bag}|The magic bag is ready}."

house_rules:
  criticals: "Criticals are {value:?on. Two sixes are amazing, and two ones are a big oops|off}."
  passing_out: "Passing out is {value:?on|off}."
  death: "{value:?Four injuries now put a hero out of the story|Nobody leaves the story now}."
  conflict: "{value:@conflict_rules}"
  carry: "{value:@carry_rules}"
conflict_rules:
  choices: Conflict choices are on. After a success, you choose what happens.
  streamlined: Conflicts are streamlined. A success is always a block.
carry_rules:
  pip: Twists now move the next result up or down by one.
  die: Twists now give the next roll one die more or fewer.

move_names:
  team_up: the help
  start_conflict: the start of the conflict
  call_off: calling off the conflict
  surrender: giving up
  add_foe: that arrival
  give_way: that foe giving way
  dismiss_foe: that foe leaving
  tag_along: the new friend
  part: that friend leaving
  friend_helps: the help
  injure_foes: the foes' injury
  pull_from_bag: "what came out of {hero:?{hero}'s|the} bag"

help: "Say, {hero} rolls two dice. {hero} takes an injury. Start a fight. New scene. Start an adventure. Or, tell me a story. Undo takes anything back."
help_conflict: "Roll to beat the foes: say, {hero} rolls. Ask, who's winning? Or say, call off the conflict."
help_out_cold: "{hurt} is out cold. Say, {hero} tries to heal {hurt}. Or say, new scene, and everyone gets better."
how_to_play: "One of you tells the story. When a hero tries something tricky, we roll dice. Four or more is a success. Try it! {hero} jumps over a stream. Say, {hero} rolls."

topics:
  rolling: Say what you try and roll, and if your best die is four or more, it works.
  results: One, two and three fail, and the rest succeed, with something bad on one and four, and something good on three and six.
  twists: One and four bring something bad, and three and six bring something good.
  narrator: Two to seven people play, one as the narrator, and only the heroes roll, in any order.
  tasks: You could try something physical, using words, observation, piloting, tinkering, healing, nature, brains, sneaking, fighting or magic.
  titles: A title is just for show, and adds no die.
  basic_items: Everyday things that suit your hero are always at hand, so just say that you have them.
  carry: Something good gives the next roll one more die, and something bad gives it one fewer.
  pip: With pips, a twist moves the next result up or down by one, in place of a die.
  criticals: With criticals on, two sixes are an amazing success, and two ones are a big oops.
  descriptors: You get one more die for each thing about your hero that helps, each useful item, and each friend.
  helping: Each friend who says how they help adds one die.
  injuries: Each injury takes one die off your rolls, until it is healed or the scene ends. Four can knock you out.
  healing: Roll to heal a friend or yourself, and a success takes away one injury.
  passing_out: At four injuries a hero is out cold, until a friend heals them or the scene ends.
  conflicts: In a conflict a success injures the foes and a failure injures you, and the first side to three injuries loses.
  choices: With conflict choices on, a success lets you pick super hit, block, take, scare or move.
  super_hit: A super hit gives the foes two injuries, and you take one.
  block: A block gives the foes one injury, and you take none.
  take: With take, you grab something, and each side gets one injury.
  scare: With scare, you frighten the foes, and each side gets one injury.
  move: With move, you push the foes to a worse spot, and each side gets one injury.
  bag: Once a scene, each hero can pull any one thing out of their magic bag.
  items: A magic item adds a die when it helps, and you keep it from scene to scene.

card_injuries: "{injuries:injury/injuries}"
card_out: out for now
card_item: "{item}"
card_foe: "{beaten:?beaten|{injuries:injury/injuries}}"
