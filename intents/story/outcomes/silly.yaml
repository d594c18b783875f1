# Model-written. Outcomes of the silly deeds. ../README.md has the format and the rules.

- deeds: [tickle]
  success:
    - "Your {doing} finds just the spot. {target} {target:wriggles/wriggle} with giggles!"
    - "{target} can't stand your {doing}. Hee, hee, hoo, stop!"
    - "Your {doing} starts a tiny giggle, and it grows into a honk."
    - "Nobody knew {target} had a ticklish bit. Your {doing} finds six."
    - "Here it comes. Here it comes! Your {doing} turns {target} to jelly."
    - "Your {doing} is so tickly that somebody giggles in the next town."
  failure:
    - "You try {doing} everywhere. The only one giggling is you."
    - "Your {doing} makes {target} sneeze, and over you go."
    - "You try {doing}, but {target} {target:is/are} only ticklish on Thursdays."
    - "Just thinking about {doing} makes you giggle too much to start."
    - "Your {doing} misses, and a passing beetle has hysterics."
- deeds: [tickling]
  problem: [someone]
  success:
    - "Tickle, tickle, tickle! {target} {target:snorts/snort} like a piglet in a puddle."
    - "Coochie coo! {target} {target:squeals/squeal}, stop, stop! And then, do it again!"
  failure: ["{target} {target:tickles/tickle} you back. Oh no. Not the armpits!"]
- deeds: [tickling]
  problem: [grumpy, fierce, guard]
  success: ["{target} {target:tries/try} not to laugh. A twitch. A wobble. Bwa ha ha!"]
  failure: ["You tickle and tickle. {target} {target:says/say}, ha. Just the one."]
- deeds: [booping]
  success: ["[honk] Boop! Who knew that {target} could honk?"]
  failure: ["You lean in for a boop, and sneeze instead."]
- deeds: [licking]
  success: ["Slurp! One big lick. {target} {target:tastes/taste} a bit like strawberries."]
  failure: ["You give {target} a lick. Now your tongue needs a bath."]
- deeds: [tickle, use]
  thing: [tickly, body+tickly]
  success: ["{the_thing} {thing:tickles/tickle} {target} in just the right spot. Hee, hee, hoo!"]
  failure: ["{the_thing} {thing:tickles/tickle} your own nose instead. Achoo!"]
- deeds: [tickle, use]
  thing: [feather, duster, quill, paintbrush]
  success: ["Swish, swish goes {the_thing}. {target} {target:giggles/giggle} before you even get there."]
  failure: ["You test {the_thing} on yourself first, and can't get up for laughing."]
- deeds: [tickle]
  thing: [alive+tickly, octopus, squid]
  success: ["{the_thing} {thing:tickles/tickle} {target} in eight places at once."]
  failure: ["{the_thing} {thing:goes/go} up your sleeve by mistake. Hee, hee, help!"]
- deeds: [dance]
  success:
    - "[drum] Your {doing} is so catchy that {target} {target:joins/join} in."
    - "[drum] What {doing}! Some passing ants hold up a ten."
    - "[drum] You start {doing}, and even the pebbles tap their feet."
    - "Your {doing} ends with a big ta da! Somebody throws a rose."
    - "[drum] Nobody has seen {doing} like it. They name it the Wobbly Noodle."
    - "You put your whole self into the {doing}, even your eyebrows."
  failure:
    - "You're {doing} so hard that your legs get in a knot."
    - "Your {doing} makes you so dizzy that you bow to a bucket."
    - "Your left leg starts {doing}. Your right leg goes home."
    - "[crash] You finish your {doing} with a grand bow, and keep going. Bump."
    - "Your {doing} is so wild that somebody asks if it's ants."
- deeds: [dancing]
  success: ["[drum] Step, step, kick, and shake your bottom! What a mover!"]
  failure: ["You do the splits. Now, how do you undo the splits?"]
- deeds: [dancing]
  problem: [someone]
  success: ["[drum] You whirl {target} into a cha cha cha. Mind the toes!"]
  failure: ["{target} {target:dances/dance} too, mostly on your feet."]
- deeds: [twirling]
  success: ["[whoosh] You twirl so fast that you see the back of your own head."]
  failure: ["You stop twirling. Everything else keeps going."]
- deeds: [wiggling]
  success: ["Wiggle, jiggle, wiggle! A bowl of jelly couldn't do better."]
  failure: ["You wiggle so hard that your socks swap feet."]
- deeds: [tumbling]
  success: ["Hands, feet, hands, feet, ta da! You stick the landing."]
  failure: ["You get as far as upside down, and stay there."]
- deeds: [juggling]
  success: ["Hup, hup, hup! You juggle so fast that it looks like a wheel."]
  failure: ["Up, up, up. Bonk, bonk, bonk."]
- deeds: [dance]
  problem: [grumpy, bored, sad]
  success: ["[drum] {target} {target:watches/watch} your {doing}, and can't help jiggling a bit."]
  failure: ["{target} {target:watches/watch} your {doing}, and {target:asks/ask} if you need the bathroom."]
- deeds: [juggling]
  thing: [object]
  success: ["Round and round {thing:goes/go} {the_thing}. Under the leg! Behind the back!"]
  failure: ["You toss up {the_thing}, and wait. And wait. That's odd."]
- deeds: [dance]
  thing: [tutu, ballet shoes, tap shoes, disco ball, ribbon, ball gown]
  success: ["[sparkle] With {the_thing}, your {doing} is fit for a queen's birthday."]
  failure: ["You're so busy admiring {the_thing} that you twirl into a heap."]
- deeds: [dance]
  thing: [alive]
  success: ["[drum] {the_thing} {thing:joins/join} in your {doing}. What a pair of show offs!"]
  failure: ["You go left. {the_thing} {thing:goes/go} left too, but the other left."]
- deeds: [joke]
  success:
    - "Your {doing} makes {target} shake, and snort, and shake again."
    - "Your {doing} is so funny that a worm laughs its hat off."
    - "Your {doing} is catching. Soon even your shoes are chuckling."
    - "Your {doing} gives a passing cloud the hiccups."
    - "Nothing can keep a straight face through your {doing}. Not even a ruler."
  failure:
    - "After all your {doing}, one cricket gives a small cough."
    - "You laugh so much at your own {doing} that you fall over."
    - "In the middle of your {doing}, you snort, and surprise yourself."
    - "You finish your {doing}. It's so quiet that you hear a snail blink."
- deeds: [joking]
  success: ["You tell your very best joke. Far away, a hyena has to lie down."]
  failure: ["You tell the end of the joke first, and then forget the beginning."]
- deeds: [joking]
  problem: [someone]
  success: ["{target} {target:thinks/think} about your joke. And {target:thinks/think}. Oh! Ha, ha, ha!"]
  failure: ["You say, knock, knock. {target} {target:goes/go} to look for the door."]
- deeds: [clowning]
  success: ["Eyes crossed, tongue out, ears waggling. It's your silliest ever!"]
  failure: ["You make your silliest face, and the wind changes. Uh oh."]
- deeds: [joke]
  problem: [sad, grumpy, bored]
  success: ["Your {doing} sneaks a smile onto {target}. Then a great big honk."]
  failure: ["{target} {target:saves/save} your {doing} to laugh at later."]
- deeds: [joke]
  thing: [clown, jester, monkey, parrot]
  success: ["{the_thing} {thing:joins/join} in your {doing}. You two should go on tour."]
  failure: ["{the_thing} {thing:laughs/laugh} in all the wrong places."]
- deeds: [toot]
  success:
    - "What {doing}! {target} {target:wobbles/wobble}, and a flower faints."
    - "Your {doing} goes on so long that it has a chorus."
    - "Your {doing} rattles windows in three countries. Pardon you!"
    - "Stand back, everyone. What {doing}! The birds all fly south."
    - "Your {doing} is so grand that a tuba falls in love."
  failure:
    - "[squeak] You get ready for some mighty {doing}. Peep. Was that it?"
    - "[whoosh] Your {doing} is so strong that it blows you over."
    - "You wait for the {doing}. Everyone waits. No, it's gone."
    - "Your {doing} comes out so politely that nobody notices."
- deeds: [tooting]
  success:
    - "[toot] Parp! Parp! Parpety parp! It's very nearly Happy Birthday."
    - "[toot] You let out a toot that lifts you right off the ground."
  failure: ["[toot] Toot! Oh dear. The wind is blowing your way."]
- deeds: [burping]
  success:
    - "You burp the whole alphabet, and an extra letter."
    - "Burp! So that's what you had for breakfast."
  failure: ["[pop] You open wide for a monster burp. Out floats one bubble."]
- deeds: [sneezing]
  success: ["[whoosh] Ah, ah, ah, choo! Everything not nailed down moves over a bit."]
  failure: ["Ah, ah, ah, choo! Your hat is now in another story."]
- deeds: [toot]
  problem: [someone]
  success: ["{target} {target:hears/hear} your {doing}, and {target:goes/go} cross eyed with respect."]
  failure: ["{target} {target:answers/answer} your {doing} with a much bigger one."]
- deeds: [toot]
  thing: [alive]
  success: ["{the_thing} {thing:does/do} the loudest {doing} ever, and then {thing:looks/look} at you."]
  failure: ["{the_thing} {thing:is/are} far too well brought up for {doing}."]
- deeds: [tooting, use]
  thing: [whoopee cushion]
  success: ["[toot] Parp! {the_thing} {thing:has/have} never been in better voice."]
  failure: ["[toot] You put {the_thing} down, forget, and sit. Parp!"]
- deeds: [eat]
  success:
    - "What {doing}! You finish with a burp that ruffles the clouds."
    - "You keep {doing} until your buttons ping off. Pardon you!"
    - "Gulp, gulp, gulp! Where do you put it all? In your legs?"
    - "Your {doing} is so speedy that your tummy says, what was that?"
    - "Mmm! You finish your {doing}, and dab your lips like a duchess."
  failure:
    - "You start {doing}. Yuck! It tastes of old socks."
    - "After all that {doing}, you're too full to stand up."
    - "Most of your {doing} ends up on your chin."
    - "You're about to start {doing}, but you haven't washed your hands."
    - "Hic! Your {doing} gives you hiccups so big that you hop."
- deeds: [munching]
  success: ["[crunch] Nom, nom, nom! You munch like a caterpillar on its birthday."]
  failure: ["You chew, and chew, and chew. It's still the first bite."]
- deeds: [munching]
  problem: [heap, wall]
  unless: [someone]
  success: ["[crunch] You nibble a hole in {target}, exactly the shape of you."]
  failure: ["[crunch] You take a big bite of {target}. Needs ketchup."]
- deeds: [slurping]
  problem: [water]
  success: ["You slurp at {target} until you slosh when you walk."]
  failure: ["You take a big slurp of {target}, and meet a tadpole."]
- deeds: [eat]
  thing: [food, drink]
  success:
    - "Down {thing:goes/go} {the_thing}. Yum! Now you're as strong as ten horses."
    - "You polish off {the_thing}, and feel clever right down to your toes."
  failure:
    - "Down {thing:goes/go} {the_thing}, much too fast. Hic! Hic!"
    - "You open wide for {the_thing}, and miss. Well, your ear enjoyed it."
- deeds: [eat]
  thing: [alive]
  success:
    - "[crunch] {the_thing} {thing:tucks/tuck} in. Munch, munch, munch, burp!"
    - "[crunch] {the_thing} {thing:ties/tie} on a napkin, and {thing:gets/get} to work. Nom, nom!"
  failure:
    - "{the_thing} {thing:takes/take} one nibble, and {thing:asks/ask} what's for pudding."
    - "{the_thing} {thing:has/have} just had lunch, thank you. And second lunch."
- deeds: [eat]
  thing: [food+sweet]
  unless: [drink]
  success: ["Mmm, {thing}! You chew and chew, and it's just what was needed."]
  failure: ["{the_thing} {thing:is/are} so yummy that you forget what you were doing."]
- deeds: [eat]
  thing: [chilli, curry, mustard, pepper]
  success: ["[toot] {the_thing} {thing:makes/make} steam shoot out of your ears. Full power!"]
  failure: ["Hot, hot, hot! {the_thing} {thing:sends/send} you running in circles, fanning your tongue."]
- deeds: [eat]
  thing: [ice cream, ice lolly, sundae, slushie, milkshake]
  success: ["Slurp! {the_thing} {thing:gives/give} you a cool head, and a splendid mustache."]
  failure: ["Brain freeze! {the_thing} {thing:makes/make} your eyes meet in the middle."]
- deeds: [eat]
  thing: [broccoli, carrot, vegetable, sprout, cabbage, spinach]
  success: ["[crunch] You eat up {the_thing}, and ping! Muscles! The grown ups were right!"]
  failure: ["[toot] You eat up {the_thing}. No muscles yet. Only that."]
- deeds: [eat, use]
  thing: [shrinking potion]
  success: ["[sparkle] Glug, glug, fizz! Down you go, until a daisy is a tree."]
  failure: ["[pop] Glug, glug! Your clothes shrink. You don't."]
- deeds: [eat, use]
  thing: [growing potion]
  success: ["[sparkle] Glug, glug, whoosh! Up you grow, until you're wearing a cloud."]
  failure: ["[pop] Glug, glug! Only your nose grows. It gets there first now."]
- deeds: [eat]
  thing: [drink]
  success: ["Glug, glug, glug goes {the_thing}. Ah! You could lift a bus."]
  failure: ["You drink {the_thing}, get the giggles, and some comes out of your nose."]
