# Model-written. Outcomes of the plain verbs, and of rowdy ideas at bedtime. ../README.md has the format and the rules.

- deeds: [put]
  success: ["You put it just so. Then a smidge to the left. Perfect!", "Plonk! You put it in exactly the right spot."]
  failure: ["You put it upside down, and back to front.", "You put it down, and can't think where."]
- deeds: [put]
  thing: [object]
  success:
    - "[pop] Plonk! You put {the_thing} in place. {target} {target:has/have} never looked finer."
    - "You put {the_thing} just so, and {target} {target:gets/get} a lovely surprise."
    - "Left a bit, right a bit. You put {the_thing} exactly there."
  failure:
    - "You put {the_thing} in place. Slowly, slowly, off {thing:it slides/they slide}."
    - "You put {the_thing} there, but your sleeve goes too."
- deeds: [put]
  thing: [covers]
  unless: [clothing]
  success: ["Flump goes {the_thing}! Now {target} {target:looks/look} like a big parcel."]
  failure: ["You spread out {the_thing}, and end up underneath. Who turned out the lights?"]
- deeds: [put]
  thing: [stuff+sticky, stuff+slippery, food+sticky]
  success: ["[splat] Splodge! You give {target} a good thick dollop of {thing}."]
  failure: ["[splat] You put {the_thing} everywhere. Mostly on you."]
- deeds: [put]
  thing: [alive]
  success: ["You pop {the_thing} in place. {the_thing} {thing:feels/feel} very important."]
  failure: ["You put {the_thing} in place. {the_thing} {thing:follows/follow} you straight back."]
- deeds: [pack]
  success: ["[pop] Pop! A perfect fit.", "A fold here, a squeeze there, and it's all in."]
  failure: ["You get one end in, and the other end pops out.", "You push and you squeeze, but one bit always sticks out."]
- deeds: [pack]
  thing: [holds, covers, place]
  success: ["[pop] Pop! Into {the_thing}, as snug as a bug."]
  failure: ["Into {the_thing}, and boing! Out again."]
- deeds: [get, take]
  success: ["You stretch out for {target}. A bit more. Got it!", "One, two, three, hup! You get hold of {target}."]
  failure: ["You go for {target}, and get a handful of air.", "You get hold of something. Oh. It's your other hand."]
- deeds: [get, take]
  thing: [object]
  success:
    - "[whoosh] Off you dash, and back you come with {thing}. Just the job!"
    - "You get {the_thing}. {target} {target:is/are} most impressed."
  failure:
    - "You get {the_thing}, but only the teeny, tiny kind."
    - "You hurry back with {thing}, and trip over {thing:it/them}."
- deeds: [get]
  thing: [alive]
  success: ["You fetch {the_thing}, who {thing:takes/take} one look at {target}, and {thing:gets/get} to work."]
  failure: ["You fetch {the_thing}, who {thing:is/are} in the middle of lunch."]
- deeds: [moving]
  success: ["A bit this way, a bit that way. What champion moving!"]
  failure: ["After all that moving, everything is back where it began."]
- deeds: [hold]
  success: ["You hold on to {target}, as tight as an octopus.", "You hold {target} nice and steady. Not one wobble!"]
  failure: ["You hold on tight, until your nose needs scratching.", "You try to hold {target}, but you have butter fingers."]
- deeds: [hold]
  thing: [object, alive]
  success: ["You hold {the_thing} good and steady, like a very proud statue."]
  failure: ["You hold {the_thing} very nicely, but upside down."]
- deeds: [show]
  success: ["Ta da! You show {target}, with a big bow.", "You show {target} once, and then again, slowly."]
  failure: ["You show {target} beautifully, but facing the wrong way.", "Ta da! You show it, just as everybody blinks."]
- deeds: [show]
  thing: [object, alive, body]
  success:
    - "Ta da! You show {the_thing} to {target}. What a sight!"
    - "You show {target} {the_thing}, front, back and sideways. Ooh!"
  failure: ["Ta da! You show {the_thing}, just as everybody blinks."]
- deeds: [point]
  success: ["You point so hard that even the worms turn to look.", "Over there! You point, and everybody looks."]
  failure: ["You point, and everybody admires your finger.", "You point, and a bird lands on your finger."]
- deeds: [play]
  success: ["You play with {target}, and make up the rules as you go.", "Playtime! You play until your socks fall down."]
  failure: ["You play so hard that you forget why you came.", "You start to play, but nobody knows the rules."]
- deeds: [play]
  thing: [instrument]
  success: ["You play {the_thing} so well that the worms come up to dance."]
  failure: ["You play {the_thing}. All the right notes, in the wrong order."]
- deeds: [play]
  thing: [toy, alive]
  success: ["You play with {the_thing}. It's the best game ever."]
  failure: ["You play with {the_thing}, and forget all about {target}."]
- deeds: [switch]
  success: ["[beep] Click! You find the switch, first time.", "You flick the switch with one fancy finger. Click!"]
  failure: ["Click! Wrong switch. Somewhere, a toaster pops.", "You flick the switch. It flicks itself back."]
- deeds: [switching on]
  thing: [object]
  success: ["Click! On {thing:goes/go} {the_thing}, right in front of {target}."]
  failure: ["Click! On {thing:goes/go} {the_thing}. Click! Off again, for a nap."]
- deeds: [knock]
  success: ["[knock] Rat a tat tat! You give {target} your politest {doing}.", "[knock] Tap, tap, tappity tap. What beautiful {doing}!"]
  failure: ["[knock] Knock, knock. A tiny voice says that nobody's home.", "[knock] Your {doing} only brings a hopeful woodpecker."]
- deeds: [close]
  success: ["Shut tight! Not even a peep gets through.", "Slowly, slowly, closed. Very neatly done!"]
  failure: ["Closed! Open again. Closed! Open again. Bother.", "Nearly shut, nearly shut. Then you sneeze."]
- deeds: [shake]
  success: ["Wibble, wobble! Your {doing} makes everything jiggle.", "You do so much {doing} that your ears join in."]
  failure: ["All that {doing} only makes you dizzy.", "You start {doing}, and can't stop. Wobble, wobble, wobble."]
- deeds: [shaking]
  success: ["Rattle, rattle! You shake {target}, and three buttons fall out."]
  failure: ["You shake {target}. Only your own teeth rattle."]
- deeds: [shake]
  thing: [object]
  success: ["This way, that way! You give {the_thing} a really good {doing}."]
  failure: ["One {doing} too many, and off {thing:flies/fly} {the_thing}."]
- deeds: [clap]
  success: ["Clap, clap, clap! A passing seal joins in.", "You clap for {target}. Nobody ever did that before!"]
  failure: ["You go to clap, and your hands miss each other.", "Clap, clap! A beetle takes a bow. Nothing else happens."]
- deeds: [walk]
  success: ["[footsteps] Left, right, left, right. You keep {doing}, as cool as a cucumber.", "[footsteps] Off you go, {doing} with your nose in the air."]
  failure: ["[footsteps] Left, right, left, left. Your {doing} goes round in a circle.", "You start {doing}, but your shoelaces are holding hands."]
- deeds: [wait]
  success: ["You are so good at {doing} that a snail overtakes you.", "Tick, tock. A little {doing} is just what was needed."]
  failure: ["After all that {doing}, your foot has gone to sleep.", "You keep {doing}. A spider builds a web on you."]
- deeds: [try]
  success: ["Nobody has ever tried that on {target} before. It works!", "It's so odd that it might just work. It does!", "What a plan! Every single bit of it works."]
  failure: ["It very nearly works. Then you get the hiccups.", "It worked perfectly in your head."]
- deeds: [try]
  thing: [object, alive, body, place]
  success:
    - "Your plan with {the_thing} works so well that a worm takes notes."
    - "{the_thing} {thing:does/do} exactly what you planned. A beetle faints with admiration."
    - "Who would have thought of {thing}? You would! And it works."
  failure:
    - "Your plan with {the_thing} is going beautifully, until you sneeze."
    - "It's a fine plan, but nobody explained it to {the_thing}."
- deeds: [scold]
  success: ["You wag your finger at {target}. What a telling off!", "Hands on hips, you tell {target} off, just like a grown-up."]
  failure: ["You start to tell {target} off, and get the hiccups.", "You tell {target} off, but your cross face keeps giggling."]

- deeds: [fight, break, shout, scare, wake, scold, chopping, chasing]
  problem: [hushed]
  success:
    - "It's bedtime, so your {doing} comes out as soft as a feather."
    - "You do the slowest, sleepiest {doing} that there ever was."
    - "Your {doing} wears its slippers tonight. Hush, hush."
  failure: ["Your {doing} turns into a great big yawn."]
- deeds: [shooting]
  problem: [hushed]
  success: ["You take aim. It's bedtime, so out floats one soft feather."]
  failure: ["You take aim, and yawn, and forget what for."]
- thing: [object, alive, body]
  problem: [hushed]
  success:
    - "It's so late that {the_thing} {thing:does/do} it all in a whisper."
    - "Softly, sleepily, {the_thing} {thing:helps/help} you along."
    - "Tonight, {the_thing} {thing:is/are} as gentle as a moth in slippers."
  failure: ["{the_thing} {thing:is/are} too sleepy tonight."]
