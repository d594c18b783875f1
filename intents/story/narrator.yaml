# The narrator's own lines, by occasion. Each is dealt from a deck, so a wording comes again only after the others.
# They are said in every story, so they are short. {who} and {things} may be plural, and are never the subject of a verb.

# Starting and stopping
wish_granted: ["Here's one about {wish}.", "A story about {wish}!"]
wish_unknown: ["I don't know that one, but here's another!"]
who_plays:
  - "Story time! You can be {one}, or {two}, or make up a hero name. Who's playing?"
  - "Every story needs a hero. Be {one}, or {two}, or anyone you like. Who's playing?"
who_again: ["Who's playing?"]
welcome: ["Hello, {heroes}!", "Welcome, {heroes}!"]
hero_lent: ["You can be {heroes}!", "Then you are {heroes}!"]
name_taken: [So you are!, Got it!, Hello there!]
left_out: ["If {heroes} came too, say, I'm {hero}."]
hero_made: ["Hello, {hero}! You're great at {talent}."]
talents: [jumping, singing, climbing, hiding, tickling, building, running, hugging, roaring, dancing]
rested: [Your bumps have all healed., You're rested and ready.]
snuggle_down: [Snuggle down., "Get cozy, now.", Pull up your blanket., "Lie back, and listen."]
last_time: ["Last time, {recap}."]
# Where the recap is too long.
last_time_met: ["Last time, you met {who}."]
last_time_title: ["Last time, we had {title}."]
recall_friend: ["You made friends with {who}.", "You won over {who}.", "You were good to {who}.", "You got along with {who}."]
recall_tricked: ["You outsmarted {who}.", "You fooled {who}.", "You were too crafty for {who}."]
recall_beaten: ["You even met {who}.", "And you met {who}.", "Remember {who}?", "Then there was {who}."]
recall_prize: ["{hero} still has the {prize}.", "{hero} kept the {prize}."]
recall_nothing: ["That was quite a trip.", "What a day that was!", "I enjoyed that one."]
taking_over: [My turn to tell it!, I'd love to!]
handing_back: ["Over to you! I'll mind the dice."]
yours_already: ["It's your story. I'll mind the dice."]

# Asking
what_now: ["What do you do?"]
which_way: ["Will it be {one}, or {two}?"]
fork:
  - "The way splits. Do you try {one}, or {two}?"
  - "Two ways! Will it be {one}, or {two}?"
  - "Your choice! Do you head for {one}, or {two}?"
  - "A signpost! Do you pick {one}, or {two}?"
  - "Time to choose! Is it {one}, or {two}?"
  - "Two roads! Shall we try {one}, or {two}?"
  - "You're in charge! Do you try {one}, or {two}?"
  - "Decisions, decisions! Will it be {one}, or {two}?"
  - "The map shows two ways. Do you head for {one}, or {two}?"
  - "Here's a puzzle for your feet. Do you pick {one}, or {two}?"
  - "You lead the way! Is it {one}, or {two}?"
  - "Both ways look exciting. Shall we try {one}, or {two}?"
  - "You get to pick! Do you try {one}, or {two}?"
  - "Your toes point two ways. Will it be {one}, or {two}?"
  - "Now for a big choice. Do you head for {one}, or {two}?"
  - "Point the way! Do you pick {one}, or {two}?"
  - "It's up to you! Is it {one}, or {two}?"
  - "Sniff out the best way! Shall we try {one}, or {two}?"
my_choice: ["Eeny, meeny, miny, moe.", "I'll pick. Let me see.", Follow my nose!, "Round and round, and stop!"]
no_wrong_way: [Both ways are good., There's no wrong way., Either one is fine.]
way_first:
  - "What a good idea! But the story only knows two ways."
  - "Ooh, I wish we could! There are just two ways from here."
  - "That sounds fun! Tell me it again when we get there."
own_way: ["All right, your way! And guess where it comes out?", "Your way it is! And look where you end up."]
next_stop:
  - "You reach {place}."
  - "You come to {place}."
  - "You hurry to {place}."
  - "On to {place}!"
  - "Next stop, {place}!"
  - "Here's {place}."
  - "You arrive at {place}."
  - "Now for {place}!"
drift_to: ["You drift to {place}.", "You tiptoe to {place}.", "Slowly, you reach {place}."]

# An idea. Its thing is named, in the lexicon's words, or else its approach. {thing} may be "a hedgehog", "mice" or "jam".
thing_named: ["Ooh, {thing}!", "Aha, {thing}!", "{thing}? Let's see!", "{thing}! Here goes!"]
suggestion_taken: ["You {deed}."]
# After an outcome that doesn't name the idea's thing.
thing_helped: ["Hooray for {the_thing}!", "Lucky you had {the_thing}!", "{the_thing} {thing:helps/help} too!"]
thing_tried: ["Nobody blames {the_thing}.", "{the_thing} {thing:looks/look} embarrassed.", "So much for {the_thing}."]
# What stands for a plan that no outcome can follow. A punchline from outcomes/plans.yaml comes next.
plan: [You give your plan a go., You try it just like that., You do it your way., Your plan swings into action.]
plan_with_thing: ["You try your plan with {thing}.", "It all depends on {the_thing}.", "In {thing:comes/come} {thing}, just where you said."]
plan_of_a_deed: ["Ready, steady, {doing}!", "The {doing} begins, just as you said.", "There's a great deal of {doing}."]
plan_of_a_deed_with_thing:
  - Out {thing:comes/come} {the_thing}, and the {doing} begins.
  - There's {thing}, and a great deal of {doing}.
  - Stand back for {the_thing}, and some serious {doing}!
  - The {doing} starts, with {the_thing} right in the middle of it.
plan_of_two_deeds:
  - First the {doing}. Then, the {then}!
  - The {doing} comes first. Wait for it. Now the {then}!
  - Step one, {doing}. Step two, {then}!
plan_of_two_deeds_with_thing:
  - Out {thing:comes/come} {the_thing}. First the {doing}, and then the {then}!
  - Step one, {doing}. Step two, {then}, and don't forget {the_thing}!
  - With {the_thing} ready, there's some {doing}, and then a lot of {then}.
# After an idea in place of an activity.
works_too: [That works too!, Even better!, "Why didn't I think of that?", That does it just as well!]
turn_aside:
  - Heroes keep everyone safe, so let's find another way.
  - Somebody could get hurt, so not that one. There's a better way.
  - That's not for heroes, here or at home. Let's think again.
plan_kind: [What a kind idea!, That's so friendly!, How gentle of you!, "Aw, that's nice of you."]
plan_clever: [What a clever plan!, Good thinking!, That's a smart one!, "Ooh, brainy!"]
plan_bold: [What a bold move!, That's brave!, In you charge!, No holding you back!]
plan_quick: [What a speedy plan!, Off you zoom!, Quick as a flash!, "Ready, steady, go!"]
plan_sneaky: ["What a sneaky plan!", "Ooh, that's crafty!", "How cunning!"]
plan_magic: [Magic time!, Abracadabra!, Here come the sparkles!, What a magical plan!]
plan_silly: [What a silly plan!, "Ha, how ridiculous!", You rascal!, That's so goofy!]
plan_other: [Let's try it!, Here goes!, Worth a try!, "Ooh, let's see!", Give it a go!, Why not!, Fingers crossed!]
roused: ["{hero} wakes up, just in time!"]
helps_die: ["Extra die for {things}!"]
helps_dice: ["Extra dice for {things}!"]
helps_plus: ["With {things}, that's a bonus!"]
helps_none: ["You make good use of {things}.", "It helps to have {things}."]

# A success with an approach that the problem has no line of its own for. The problem's `success` follows.
kind_with_someone: ["Your kindness cheers {who} right up.", "That wins a grateful smile from {who}."]
kind_with_something: ["Gentle hands work wonders.", "A little kindness helps everything."]
clever_with_someone: ["Your bright idea amazes {who}.", "That would never have occurred to {who}."]
clever_with_something: [Every piece clicks into place., Your brain fizzes and whirs., "Aha, exactly as planned!"]
bold_with_someone: ["You look brave and mighty to {who}.", "You stand tall in front of {who}."]
bold_with_something: [Show me those mighty muscles!, "Heave, with tremendous strength!", Nothing stops someone so brave!]
quick_with_someone:
  ["You're much too speedy for {who}.", "Whoosh! You leave {who} blinking.", "Your whizzing feet dazzle {who}."]
quick_with_something: ["Whoosh, faster than lightning!", Your feet become a blur!, "Zoom, quicker than blinking!"]
sneaky_with_someone:
  ["Your crafty trick fools {who}.", "You catch {who} completely by surprise.", "That slips right past {who}."]
sneaky_with_something: [Not even a mouse notices., "Hush, without a single creak.", "Smooth and silent, like a shadow."]
magic_with_someone:
  ["Purple sparkles swirl around {who}.", "Your fizzing magic dazzles {who}.", "Golden stars shower over {who}."]
magic_with_something: [Purple sparkles swirl everywhere!, "Fizz, crackle, shimmer, ping!", The whole place starts twinkling.]
silly_with_someone: ["That gives {who} terrible giggles.", "You make {who} laugh and laugh."]
silly_with_something: ["It looks ridiculous, but it works!", "Everybody giggles, and it actually works!"]

# Before a problem's `failure`, if there is room.
slip_kind: ["That was kind, but oh dear.", "What a sweet try."]
slip_clever: ["It very nearly works.", "You make one tiny mistake."]
slip_bold: ["That was brave, but whoops!", "You try a bit too hard."]
slip_quick: [Too fast to stop!, Your feet get tangled!, "Whoa, no brakes!"]
slip_sneaky: [But your tummy rumbles!, But your shoe squeaks!, But you get hiccups!]
slip_magic: [The magic goes sideways!, "Fizz, pop, splutter!", Wrong magic word!]
slip_silly: [You get the giggles!, A bit too silly!, You laugh too soon!]
waiting: ["You wait, and watch."]

# For a problem that says nothing of how it comes out.
success: ["It works, and on you go!", Hooray! You did it., That does the trick!]
failure: ["It goes wrong, but you muddle through.", What a mess! You scramble on anyway., You go the long way round instead.]

# Something good, and something bad
prize:
  - "You get {prize}!"
  - "Ooh, {prize} for you!"
  - "You win {prize}!"
  - "You earn {prize}!"
  - "Your prize is {prize}!"
  - "You come away with {prize}!"
  - "Here's {prize} to keep!"
  - "And you're given {prize}!"
  - "Look, {prize} for your bag!"
  - "Your reward is {prize}!"
  - "Now you have {prize}!"
  - "You collect {prize}!"
last_prize: ["{hero} gets {prize} to keep."]
shelved: ["{hero}'s bag is full, so you mail the {things} home."]
charms:
  [a lucky button, a lucky acorn, a lucky marble, a lucky pebble, a lucky penny, a lucky ribbon, a lucky seashell,
   a lucky sticker]
charm_found: ["Ooh, you find {prize}!", "And look, {prize}!", "You spot {prize}. Yours!"]
good_omen:
  - "That brings out a lucky rainbow."
  - "A ladybug saw that, and wishes you luck."
  - "Your ears tingle. That means luck is coming!"
  - "You feel luckier already."
belongings: ["hat", "left sock", "scarf", "hanky", "right mitten", "shoelace"]
lost_after_success:
  - "You cheer so hard that your {thing} flies off!"
  - "You take a bow, and drop your {thing}."
  - "You jump for joy, and lose your {thing}."
  - "Your victory dance shakes your {thing} loose."
lost_after_failure:
  - "In the muddle, you lose your {thing}."
  - "In all that fuss, your {thing} goes missing."
  - "You're so flustered that you drop your {thing}."
found_again: ["And look, your lost {thing}!", "Hooray, you find your {thing}!", "Plop! Back comes your {thing}."]
bumped_after_success:
  - "You jump for joy, and stub your toe."
  - "You bow so low that you bump your nose."
  - "Your victory dance ends in a bumped elbow."
bumped_after_failure:
  - "In the muddle, you bump your knee."
  - "All that fuss leaves you with a stubbed toe."
  - "You come out of it with a bumped elbow."
mended: [And your bumps are all better!, And you feel good as new!, And nothing hurts any more!]

# What the children brought in
friend_back:
  - "{the_thing} {thing:is/are} back, and {thing:whispers/whisper} you a tip."
  - "{the_thing} {thing:stands/stand} beside you, so you feel twice as brave."
  - "{the_thing} {thing:is/are} back, and {thing:keeps/keep} watch for you."
  - "{the_thing} {thing:has/have} followed you, and {thing:cheers/cheer} you on."
  - "{the_thing} {thing:gives/give} you a nudge. You can do this!"
friend_cheered:
  - "Three cheers for {the_thing}!"
  - "And {the_thing} {thing:stays/stay} for tea."
  - "{the_thing} {thing:takes/take} a bow too."
  - "{the_thing} {thing:comes/come} home with you."
  - "{the_thing} {thing:gets/get} a medal for helping."
  - "{the_thing} {thing:asks/ask} to come next time."
friend_sleeps: ["{the_thing} {thing:snuggles/snuggle} up too."]
became: ["[sparkle] Poof! {hero} is {thing}!", "[sparkle] Wiggle, wiggle, pop! {hero} is {thing} now!"]
became_something: ["[sparkle] Poof! So you are, and it suits you."]
pet_named: ["{thing} joins the team!", "Welcome along, {thing}!"]
pet_unknown: ["A pet! Tell me what kind, and its name. Like this. My dog is called Biscuit."]

# Answers to an activity, which are all welcome
welcome_noise:
  - "What a noise!"
  - "That tickled my ears!"
  - "Ooh, that's a good one!"
  - "That's the very sound!"
  - "You've been practicing!"
  - "I nearly believed it!"
  - "What a voice!"
  - "Just like the real thing!"
  - "I could never do that!"
  - "That's one to remember!"
  - "Ha, that's it!"
  - "You're a natural!"
  - "My wires are tingling!"
  - "Best I've heard all day!"
  - "That'll do nicely!"
  - "Spot on!"
welcome_chant:
  - "That's the spirit!"
  - "Beautifully said!"
  - "Well spoken!"
  - "I heard every word!"
  - "That's the way to say it!"
  - "Said like a hero!"
  - "Nicely put!"
  - "Those are the words!"
welcome_song: ["What a tune!", "I'll be humming that all day!", "Beautifully sung!", "Music to my ears!"]
welcome_whisper:
  - "Lovely and gentle."
  - "As soft as a feather."
  - "That's just right."
  - "Softly does it."
  - "That was very peaceful."
  - "Nice and easy."
  - "As gentle as a mouse."
  - "Mmm, that's lovely."
  - "So calm, and so cozy."
  - "Gently done."
welcome_count:
  - "Good counting!"
  - "Not one missed!"
  - "You know your numbers!"
  - "What a counter!"
  - "That's all of them!"
  - "Counted like a champion!"
  - "I make it the same!"
  - "Every last one!"
welcome_name:
  - "Perfect!"
  - "I'd never have thought of that!"
  - "Ooh, good choice!"
  - "What an imagination!"
  - "The very thing!"
  - "That's a new one!"
welcome_act:
  - "Bravo!"
  - "Just like that!"
  - "What a performance!"
  - "What moves!"
  - "That's the way!"
  - "Ten out of ten!"
  - "You should be on the stage!"
  - "Nicely done!"
welcome_spot: ["Well spotted!", "Nothing gets past you!", "Good find!", "What a detective!", "I'd have missed that!"]
welcome_riddle: [Good thinking!]
thing_welcomed:
  - "{thing}! Perfect."
  - "Ooh, {thing}!"
  - "{thing}? I love it!"
  - "{thing}! Of course!"
  - "{thing}! Good choice."
  - "Ah, {thing}!"
  - "{thing}! Why not?"
passed: [That's all right. On we go., We'll save that for later.]
guessed_right: ["Yes, {answer}!", "You got it, {answer}!"]
guessed_thing: ["{thing}? Good guess! I was thinking of {answer}."]
guessed_other: ["Tricky, isn't it? It's {answer}!", "Here's my answer. It's {answer}!"]

# Requests
noise_at_someone: ["That noise gets a funny look from {who}.", "Good noise! Even {who} would agree."]
noise_alone: [What a noise! It echoes all around., Good noise! A pigeon falls off its perch.]
bored: ["Then let's skip this bit. [whoosh]", "Let's speed it up! [whoosh]"]
bored_again: ["Hurrying! Or say, another story. [whoosh]"]
your_go: ["It's your go right now!", "This one's all yours!"]
turns_swapped: ["Everybody gets a go. {hero} now, and {other} next.", "Fair's fair. This one is for {hero}, and then it's {other}."]
encore: [Again? All right!, One more time!]
going_back: ["Back you go! [footsteps]", "About turn! [footsteps]"]
no_way_back: [There's been no other way yet. I'll tell you when there is.]

# Friends, foes and promises
promise: ["You promise to {promise}."]
news: ["Good news! {news}", "Well done! {news}"]
new_friend: ["You've made a friend!", "Now you're friends!", "That's a new friend!", "Friends for life!", "Somebody likes you!"]
back_friend: ["Here's an old friend!", "Look who's back!", "Guess who's come to help?", "A friend has heard the fuss!"]
again_friend: ["You two are old friends!", "Luckily, you're friends already."]
friendship: [being old friends]
again_tricked: ["Careful, your last trick isn't forgotten."]
again_beaten: ["You've met before, and you won!"]

# Questions
thing_is: ["{thing} {thing:is/are} {kind}."]
why_unknown:
  - "Good question! That's a mystery, even to me."
  - "I wonder that too! The story doesn't say."
  - "Nobody here knows! It's a real puzzle."
you_are_at: ["This is {place}."]
your_goal: ["You're trying to {goal}."]
bag_holds: ["You have your {things}."]
bag_empty: ["Your bag is empty so far, but you have lots of ideas."]
quite_safe: ["Nothing here can really hurt you. You're the hero!", "You're quite safe. Heroes always get home for tea."]
glad: [I'm glad., That's good to hear.]
agreed: [I know!, What a story!, Goodness me!]
that_is: ["That's {who}."]
maybe: [Maybe! Let's look closer., Could be! Have a good look., I wonder! Let's see.]
peek: ["You peek that way, and glimpse {seen}.", "From here, you can just make out {seen}."]
cannot_see_yet: ["You can't tell from here. You'll have to go and see!"]
look_someone: ["A bit grumpy, a bit worried, and just as you imagine."]
look_something: ["It's just as you picture it, only a bit wobblier."]

# For a child who is stuck
how_to_play: ["Just say what you do, and I'll roll the dice. Any idea will do!"]
nudge: [Take your time., No hurry., Tricky one!]
soft_nudge: [No hurry., "Still awake? It's fine if not."]
two_ideas: ["You could {one}, or {two}."]
which_idea: ["Which one?", "Which do you like?", "Which shall it be?"]
try_kind_someone: [ask very nicely, offer a snack]
try_clever_someone: [offer a swap]
try_sneaky_someone: [put on a disguise]
try_silly_someone: [tell a joke, make a funny face]
try_bold_something: [use all your muscles]
try_clever_something: [look for a clue, build something to help]
try_magic_something: [say a magic word]
try_quick_something: [do it super fast]

# Fright, hurt and time
only_pretend: ["It's only pretend, and you're safe. I'll make it gentle.", "Thanks for telling me. You're safe. Let's make it cozy."]
tamed_someone: ["Look closer at {who}. Fluffy slippers! Nobody scary wears those."]
tamed_something: ["Look again. It's all much smaller and friendlier than you thought."]
tamed_ways: ["Both ways are safe, and I'll be with you."]
comfort:
  - That sounds hard, and I'm glad you said it. Your grown-up would like to hear it too. The story can wait.
  - I'm sorry. It's all right to feel that way. Telling your grown-up can help. We can play when you're ready.
shortcut: ["Quick, a shortcut!", "Hold tight, a shortcut!"]
time_enough: [That's time enough.]
nearly_there: [Just enough time!]

# Bedtime
winding_down: ["Then one last, quiet bit. Snuggle down."]
drowsy: [The stars are coming out., Everything is getting quiet., The moon peeps out., The wind goes hush.]
sleepy: [You give a big yawn., Your eyes feel heavy., "Breathe in, and slowly out.", Your toes are getting sleepy.]
asleep: ["Close your eyes, and sleep.", "Now it's your turn to sleep.", "Snug and warm, you fall asleep."]
good_night: [Good night.]
