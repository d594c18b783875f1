# Model-written. Outcomes of the bold deeds. ../README.md has the format and the rules.

- deeds: [fight]
  success:
    - "Hi yah! Your {doing} leaves {target} wobbling like jelly."
    - "[boing] Biff, boff, boing! {target} {target:is/are} no match for your {doing}."
    - "Pow! Kapow! Your {doing} comes with its own sound effects."
    - "You bow politely. Then, what {doing}! Then you bow again."
    - "[whoosh] Your {doing} is so quick that {target} {target:asks/ask} to see it again, slowly."
    - "A passing ninja sees your {doing}, and asks for your autograph."
    - "[bell] Ding, ding! One round of {doing}, and the winner is you!"
    - "Your {doing} spins {target} around like a pancake on a plate."
  failure:
    - "You start {doing}, spin right round, and defeat your own hat."
    - "[boing] You charge in, {doing} wildly, and bounce off {target}."
    - "You do such a long warm up that you need a nap."
    - "[whoosh] What mighty {doing}! It would be even better facing {target}."
    - "Your {doing} misses by a mile, and surprises a dandelion."
    - "Just as the {doing} gets good, your pants fall down."
- deeds: [fight]
  problem: [fierce, guard]
  success:
    - "{target} {target:looks/look} tough. Then comes your {doing}. Now, not so tough."
    - "After your {doing}, {target} would like a quiet sit down, please."
  failure: ["{target} {target:yawns/yawn} right through your {doing}, and {target:asks/ask} when you're starting."]
- deeds: [fight]
  problem: [wall, locked, heap]
  success: ["[crash] Your {doing} rattles {target} from top to bottom. Take that!"]
  failure: ["You challenge {target} to a fight. {target} {target:sits/sit} there, winning."]
- deeds: [kicking]
  success:
    - "[whoosh] Up swings your foot. Boom! What a kick!"
    - "You do a spinning, twirling, double kick, and your sock stays up."
  failure: ["[whoosh] You kick, and your shoe flies off to see the world."]
- deeds: [bonking]
  success:
    - "[knock] Bonk! {target} {target:rings/ring} like a dinner bell."
    - "[boing] One bonk, two bonks, and a little one for luck."
  failure: ["You wind up for a big bonk, and can't stop winding."]
- deeds: [wrestling]
  success: ["You wrestle {target} with your secret move, the Squashed Banana!"]
  failure: ["You grab a leg, and hold on tight. It's yours."]
- deeds: [poking]
  success: ["Poke. Poke. Pokey poke poke. Nothing can stand that for long."]
  failure: ["You poke. Nothing. You poke again. Twice as much nothing."]
- deeds: [biting]
  success: ["[crunch] Chomp! A crocodile couldn't have done it better."]
  failure: ["Chomp! Bleh. {target} {target:tastes/taste} like a doormat."]
- deeds: [fight, use]
  thing: [weapon]
  success:
    - "You whirl {the_thing} so grandly that {target} {target:wobbles/wobble} all over."
    - "Ta da! Out {thing:comes/come} {the_thing}. You've never looked so heroic."
    - "You show {target} your best move with {the_thing}. Even you are impressed."
  failure:
    - "You get {the_thing} ready, and stop to read the instructions. Page one."
    - "Charge! You're halfway there when you notice you left {the_thing} behind."
- deeds: [fight]
  thing: [soft, food]
  success: ["Flump! {target} {target:has/have} never been bopped with {thing} before."]
  failure: ["You bop {target} with {the_thing}. It only tickles."]
- deeds: [fight, use, scare]
  thing: [alive+fierce]
  success:
    - "{noise} {the_thing} {thing:pulls/pull} such a fierce face that {target} {target:trembles/tremble}."
    - "{the_thing} {thing:shows/show} {target} one tooth. Just one. It's plenty."
  failure:
    - "{the_thing} {thing:takes/take} one look at {target}, and {thing:hides/hide} behind you."
    - "{the_thing} {thing:is/are} very fierce, but not on Tuesdays. Guess what day it is."
- deeds: [fight, use]
  thing: [sword, cutlass, laser sword, spear, lance]
  success:
    - "[whoosh] Swish, swash, swoosh! {the_thing} {thing:writes/write} your name in the air."
    - "On guard! You twirl {the_thing} so fast that {target} {target:feels/feel} a breeze."
  failure:
    - "You swing {the_thing}, and snip your own belt. Down go your pants!"
    - "You raise {the_thing} high, and a pigeon lands on the end."
- deeds: [fight, use]
  thing: [shield, armour]
  success: ["Clang! Nothing gets past {the_thing}, not even a rude look."]
  failure: ["You get so far behind {the_thing} that you march off the wrong way."]
- deeds: [fight, break]
  thing: [food]
  unless: [drink]
  success: ["[splat] Wallop goes {the_thing}! That's the tastiest {doing} ever."]
  failure: ["You take one tiny bite of {the_thing} first. Then another. Oh. All gone."]
- deeds: [bonking, use]
  thing: [pillow, cushion]
  success: ["Pillow fight! Whump, whump, whump, until it's snowing feathers."]
  failure: ["You lift {the_thing}. So soft. So comfy. Just five minutes."]
- deeds: [bonking, smashing]
  thing: [frying pan, saucepan, wok, pot, lid, gong, cymbals]
  success: ["[bell] Bong! {the_thing} {thing:plays/play} one beautiful note on {target}."]
  failure: ["[bell] Bong! {the_thing} {thing:shakes/shake}, then your arm, then your knees."]
- deeds: [bonking, poking, fighting]
  thing: [stick, branch, broom, mop, pole, umbrella, baguette, pool noodle, walking stick]
  success: ["Twirl, twirl, boop! You handle {the_thing} like a knight of old."]
  failure: ["You twirl {the_thing}, and hook your own collar. Got you!"]
- deeds: [kicking]
  thing: [round+toy, ball, football, soccer ball]
  success: ["[boing] You boot {the_thing} right at {target}. Goal! The crowd goes wild!"]
  failure: ["You take a huge run up. {the_thing} {thing:stays/stay}, and your shoe scores."]
- deeds: [fight]
  thing: [alive+small]
  success: ["{the_thing} {thing:is/are} tiny, but nobody told {the_thing} that. Hi yah!"]
  failure: ["{the_thing} {thing:charges/charge}! With such little steps, this could take all week."]
- deeds: [fight]
  thing: [superhero, ninja, knight, soldier, viking, pirate]
  success: ["{the_thing} {thing:leaps/leap} in beside you. Biff! Boff! High five!"]
  failure: ["{the_thing} {thing:strikes/strike} a splendid pose, and {thing:gets/get} stuck like that."]
- deeds: [fight]
  thing: [object]
  unless: [weapon, food, soft, big]
  success: ["{target} {target:was/were} ready for anything, except {thing}. Hi yah!"]
  failure: ["You charge with {the_thing}, and can't work out which end to use."]
- deeds: [fight]
  thing: [body]
  success: ["Look out, {target}! Here {thing:comes/come} {the_thing}. Kapow!"]
  failure: ["You get {the_thing} ready for battle, but {thing:it has/they have} pins and needles."]
- deeds: [break]
  success:
    - "[crash] You're so good at {doing} that bits land next Tuesday."
    - "[crash] What {doing}! They hear it three towns away."
    - "[crash] For once, nobody says, be careful. What glorious {doing}!"
    - "You do some {doing}. Then a bit more, because it's fun."
    - "[crash] Kerblam! Your {doing} makes the worms put on helmets."
    - "Three, two, one, {doing}! That's going to need a big dustpan."
  failure:
    - "[boing] You try {doing}, and bounce off, shaking like a jelly."
    - "After all that {doing}, the only thing broken is your biscuit."
    - "You try {doing} with all your might. One crumb drops off."
    - "[squeak] After your very best {doing}, {target} {target:goes/go}, squeak. That's all."
    - "Your {doing} misses, and flattens your own lunch."
- deeds: [smashing]
  problem: [something]
  success: ["[crash] A tiny crack. A bigger crack. Then, kersmash!"]
  failure: ["[crash] Smash! Hooray! Oh. That was the thing next to it."]
- deeds: [squashing]
  success: ["[splat] Squish! You've seen fatter pancakes."]
  failure: ["[boing] You squash one end, and the other end pops up."]
- deeds: [popping]
  success: ["[pop] Pop! It's so loud that your eyebrows jump."]
  failure: ["You cover your ears for the pop. Now you have no hands left."]
- deeds: [ripping]
  success: ["Rip! What a lovely noise. You do it again."]
  failure: ["Rip! Hooray! Wait. Why are your pants so breezy?"]
- deeds: [break, use, fight]
  thing: [hard+heavy, strong+heavy]
  problem: [something]
  success: ["[crash] {the_thing} {thing:gives/give} {target} such a wallop that your teeth buzz."]
  failure: ["[boing] {the_thing} {thing:bounces/bounce} off {target}, and you wobble for a week."]
- deeds: [break, push, use]
  thing: [alive+big, alive+strong]
  problem: [wall, heap, locked, stuck, heavy]
  success: ["[crash] {the_thing} {thing:takes/take} a long run up. Boom, right into {target}!"]
  failure: ["{the_thing} {thing:charges/charge} at {target}, and {thing:stops/stop} to smell a daisy."]
- deeds: [break, use, bonking]
  thing: [hammer, mallet, sledgehammer]
  problem: [something]
  success:
    - "[knock] Bang, bang, bang goes {the_thing}. That's a surprise for {target}!"
    - "[knock] You give {target} one tiny tap with {the_thing}. Then an enormous one."
  failure: ["You swing {the_thing} back, and back, and back, and over you go."]
- deeds: [break, use, push]
  thing: [bulldozer, steamroller, wrecking ball, monster truck, tank, battering ram]
  problem: [something]
  success: ["[crash] Make way for {the_thing}! Rumble, rumble, crunch, right into {target}."]
  failure: ["{the_thing} {thing:rumbles/rumble} right past {target}, and {thing:irons/iron} your hat."]
- deeds: [popping]
  thing: [sharp, prickly]
  success: ["[pop] One teeny prick with {the_thing}. Bang!"]
  failure: ["[squeak] You jab with {the_thing}. No pop, only a long, rude squeak."]
- deeds: [break]
  thing: [alive+heavy, alive+big]
  success: ["[crash] {the_thing} {thing:is/are} made for {doing}. Boom! Everybody bounces."]
  failure: ["{the_thing} {thing:is/are} too polite for {doing}, and only {thing:knocks/knock}."]
- deeds: [cut]
  success:
    - "Your {doing} is so neat that it leaves a frilly edge."
    - "Snick, snack! With {doing} like that, you could do hedges."
    - "You stick out your tongue, and concentrate. What tidy {doing}!"
    - "A bit off here, a bit off there. Your {doing} is a masterpiece."
    - "[whoosh] Your {doing} is so fast that the bits fall like confetti."
  failure:
    - "Your {doing} goes all wonky, and makes a row of paper dolls."
    - "After all that {doing}, the only thing shorter is your sleeve."
    - "You're {doing} and {doing}. Oh. That's the blunt side."
    - "Your {doing} gets carried away, and makes a lovely snowflake."
- deeds: [cut]
  problem: [stuck, wall, heap]
  unless: [someone]
  success: ["You go {doing} through {target} like a spoon through pudding."]
  failure: ["After a long spell of {doing}, {target} {target:has/have} a very smart haircut."]
- deeds: [chopping]
  success: ["[knock] Chop, chop, choppity chop! A beaver stops to clap."]
  failure: ["[knock] Chop, chop, chop! You've made one toothpick."]
- deeds: [mowing]
  success: ["Up and down you mow, in beautiful stripes."]
  failure: ["You mow a wiggly line, all the way back to where you started."]
- deeds: [cut, use, push]
  thing: [sharp]
  unless: [someone, weapon]
  success: ["{the_thing} {thing:goes/go} through {target} as if it were warm cheese."]
  failure: ["{the_thing} {thing:goes/go} wonky, and {thing:carves/carve} a very nice duck instead."]
- deeds: [cut, use]
  thing: [scissors, shears]
  unless: [someone]
  success: ["Snip, snip, snippety snip! {the_thing} {thing:gallops/gallop} along like a hungry crab."]
  failure: ["Snip, snip! {the_thing} {thing:gives/give} your shirt a row of little windows."]
- deeds: [cut, use]
  thing: [saw, axe]
  unless: [someone]
  success: ["[creak] You work away with {the_thing} until there's sawdust in your ears. Timber!"]
  failure: ["[boing] {the_thing} {thing:gets/get} stuck halfway, and {thing:goes/go} twang."]
- deeds: [cut]
  thing: [alive+sharp, beaver]
  success: ["{the_thing} {thing:does/do} the {doing}, and {thing:adds/add} a fancy zigzag for free."]
  failure: ["{the_thing} {thing:snips/snip} everything in sight, except the right bit."]
- deeds: [cut]
  thing: [food]
  unless: [drink]
  success: ["You slice {the_thing} into perfect pieces, and one extra for testing."]
  failure: ["You cut {the_thing}. Not quite even. Nibble. Still not even. Nibble. Oh."]
- deeds: [push]
  success:
    - "You go red, then purple. Your {doing} gets things moving!"
    - "Heave! One more bit of {doing}, with your bottom. That's done it!"
    - "You dig in your heels, and start {doing}. An inch. A foot. Wheee!"
    - "[creak] Your {doing} makes {target} creak, and tip, and budge."
    - "You try {doing} with both hands. Then with a grunt. The grunt does it."
    - "One ant joins in with your {doing}. That's all you needed!"
  failure:
    - "You're {doing} with all your might, but only your feet move."
    - "[splat] You give one huge shove, slip, and land on your nose."
    - "You're {doing} so hard that your feet dig two little ditches."
    - "You're {doing} one way. A snail is {doing} the other. The snail wins."
    - "After lots of {doing}, something moves! It's your hat."
- deeds: [pushing]
  problem: [locked]
  success: ["[creak] You put your shoulder to {target}. Oof, oof, and one more oof!"]
  failure: ["You push, and push, and push. Then you see the sign. Pull."]
- deeds: [push]
  problem: [heavy]
  success: ["{target} {target:weighs/weigh} as much as nine hippos. You could manage ten!"]
  failure: ["You lean on {target} so long that a spider builds on you."]
- deeds: [rolling]
  success: ["Roly poly, roly poly! Once the rolling starts, there's no stopping it."]
  failure: ["The rolling goes beautifully, until it all comes rolling back."]
- deeds: [push]
  thing: [alive+strong, alive+big]
  success: ["{the_thing} {thing:leans/lean} in, bottom first. Now that's {doing}!"]
  failure: ["{the_thing} {thing:leans/lean} on {target}, {thing:gets/get} comfy, and {thing:dozes/doze} off."]
- deeds: [push]
  thing: [big red button, button, switch, buzzer, doorbell]
  success: ["[beep] You push {the_thing}. Click, whirr, ping! You do love pushing those."]
  failure: ["[beep] You push {the_thing}. Somewhere far away, a toilet flushes."]
- deeds: [pull]
  success:
    - "[pop] One, two, three, heave! Your {doing} ends in a mighty pop."
    - "You keep {doing} until your arms are a bit longer. Got it!"
    - "You lean back so far that your hair sweeps the ground. What {doing}!"
    - "Heave ho! Heave ho! Your {doing} would win any tug of war."
    - "You get a good grip, and make your {doing} face. That does it!"
    - "A wiggle, a jiggle, and one last bit of {doing}. Aha!"
  failure:
    - "[boing] You're {doing} so hard that you ping off backward."
    - "After all that {doing}, you're holding one smelly sock."
    - "Your {doing} is going well, until your hands slip. Hello, sky."
    - "You're {doing} like anything. Why is your sweater getting shorter?"
    - "You start {doing}, and something pulls back. You let it win."
- deeds: [pull]
  problem: [stuck]
  success: ["[pop] Your {doing} makes a noise like a boot leaving mud. Slurp!"]
  failure: ["You keep {doing} until you're stuck too. At least there's company."]
- deeds: [grabbing]
  success: ["Quick as a frog's tongue, out goes your hand. Gotcha!"]
  failure: ["You grab with both hands, and catch your other hand."]
- deeds: [pull, use]
  thing: [rope, chain, lasso, string, vine, bungee]
  problem: [stuck, heavy]
  success: ["You loop {the_thing} around {target}, and heave like nine pirates."]
  failure: ["You haul on {the_thing} for ages. The other end is around your ankle."]
- deeds: [pull]
  thing: [alive+strong, alive+big]
  success: ["You pull, and {the_thing} {thing:pulls/pull} you. All together now, heave!"]
  failure: ["{the_thing} {thing:gives/give} one huge tug, and you fly by like a kite."]
- deeds: [pull, use]
  thing: [tractor, tow truck, winch, truck]
  problem: [stuck, heavy]
  success: ["[engine] {the_thing} {thing:grumbles/grumble}, and {thing:strains/strain}, and {thing:gives/give} one almighty tug."]
  failure: ["[engine] {the_thing} {thing:pulls/pull} like anything. Did anyone tie it on?"]
- deeds: [pull, use, lift]
  thing: [magnet]
  success: ["Zing! {the_thing} {thing:pulls/pull} so hard that spoons fly in from miles around."]
  failure: ["Clank! {the_thing} {thing:catches/catch} nine forks, a kettle, and your zipper."]
- deeds: [lift]
  success:
    - "Your knees wobble, and your ears go pink. What mighty {doing}!"
    - "Hup! You do the {doing} with one finger, just to show off."
    - "Bend your knees, and hup! All that breakfast was good for {doing}."
    - "Your {doing} is so mighty that your muscles grow muscles."
    - "Wibble, wobble, steady! An elephant couldn't do better {doing}."
  failure:
    - "[toot] You strain at the {doing}, but all that comes is a toot."
    - "You heave upward, and your feet sink downward. Now you're shorter."
    - "Your {doing} is going nicely. Then your nose starts to itch."
    - "Hup! Hup! Hup! Well, your eyebrows went up."
- deeds: [lift]
  problem: [someone]
  success: ["Upsy daisy! {target} {target:hasn't/haven't} been picked up like that in years."]
  failure: ["You try {doing} {target}. Somehow, {target} {target:ends/end} up {doing} you."]
- deeds: [lift, push, use]
  thing: [vehicle+holds, tool+holds, container]
  success: ["You load up {the_thing}. It all fits, with room for a sandwich."]
  failure: ["You load up {the_thing}, and everything drops out of the bottom."]
- deeds: [lift, use]
  thing: [crane, forklift, pulley, lever, crowbar]
  problem: [heavy, stuck, heap]
  success: ["[creak] {the_thing} {thing:hoists/hoist} {target} as easily as a cornflake."]
  failure: ["[creak] {the_thing} {thing:lifts/lift} beautifully. It's you that goes up."]
- deeds: [lift]
  thing: [alive+strong, alive+big]
  success: ["{the_thing} {thing:does/do} the {doing}. You do the grunting. Teamwork!"]
  failure: ["{the_thing} {thing:picks/pick} up the wrong thing. It's you. Hello, down there!"]
- deeds: [throw]
  success:
    - "[whoosh] What {doing}! It loops the loop, and lands just right."
    - "[whoosh] You shut one eye, and take aim. Bullseye!"
    - "Ready, steady, zing! Your {doing} could hit a pea on a flea."
    - "[whoosh] Off one thing, off another thing, and right on target!"
    - "You try {doing} backward, between your legs. Perfect shot!"
    - "Your {doing} is so good that a squirrel wants you on the team."
  failure:
    - "Your {doing} goes straight up. Wait for it. Bonk."
    - "You take careful aim, and hit a cloud. The cloud is cross."
    - "[whoosh] What a shot! Left a bit. Left a lot. Oh, it's gone."
    - "Your {doing} goes a whole inch. Plip."
    - "[whoosh] Great {doing}! A helpful dog brings it straight back."
- deeds: [throw]
  thing: [object]
  unless: [weapon]
  success: ["[whoosh] {the_thing} {thing:sails/sail} through the air, and {thing:lands/land} just right. Goal!"]
  failure: ["[whoosh] Up {thing:goes/go} {the_thing}, straight up. Wait for it. Bonk."]
- deeds: [throw, use]
  thing: [catapult, cannon, slingshot]
  success:
    - "[whoosh] Ready, aim, fire! {the_thing} {thing:scores/score} a perfect bullseye."
    - "Stand back! {the_thing} {thing:goes/go} off, and your hair blows straight."
  failure:
    - "[whoosh] Ready, aim, fire! {the_thing} {thing:was/were} facing backward."
    - "You load {the_thing} in a hurry. There goes your lunch."
- deeds: [throwing]
  thing: [object]
  unless: [weapon]
  success:
    - "You wind up like a windmill, and let {the_thing} fly. Spot on!"
    - "[whoosh] Is it a bird? Is it a plane? No, it's {thing}! Bullseye!"
  failure:
    - "You throw {the_thing}, but forget to let go. Wheee!"
    - "[whoosh] Away {thing:goes/go} {the_thing}. A seagull says thank you very much."
- deeds: [throw]
  thing: [sticky+food, mud, mud pie, slime, goo, paint, custard, pie, egg, tomato, poo]
  success:
    - "[splat] Splat! {target} {target:is/are} now wearing {thing}."
    - "[splat] {the_thing} {thing:lands/land} on {target}, and {thing:slides/slide} slowly, slowly down."
  failure: ["[splat] You swing {the_thing} back too far. Splat. Nice new hat."]
- deeds: [throw]
  thing: [snowball, snow]
  success: ["[splat] Piff! Paff! Poof! {target} {target:looks/look} like a snowman."]
  failure: ["You take so long aiming that you throw a small puddle."]
- deeds: [throw]
  thing: [ball, bouncy+round]
  success: ["[boing] Boing, boing, boing goes {the_thing}, exactly where you meant."]
  failure: ["[boing] {the_thing} {thing:bounces/bounce} off six things, and {thing:lands/land} back in your hand."]
- deeds: [throw, use]
  thing: [boomerang]
  success: ["[whoosh] Whup, whup, whup! {the_thing} {thing:taps/tap} {target}, and {thing:comes/come} home for a pat."]
  failure: ["[whoosh] Away {thing:goes/go} {the_thing}. Well, that's the end of that. Duck!"]
- deeds: [throw, use, fight]
  thing: [water pistol, water balloon]
  success: ["[splash] Sploosh! {target} {target:gets/get} a surprise bath."]
  failure: ["[splash] You check whether {the_thing} {thing:is/are} full. Sploosh. Yes."]
- deeds: [shooting, use]
  thing: [bow and arrow, arrow]
  success: ["[whoosh] Twang! Your arrow zips off, and lands just right, still quivering."]
  failure: ["Twang! The arrow stays here, and the bow flies away."]
- deeds: [shooting, use, fight]
  thing: [laser, foam blaster, peashooter]
  success: ["Pew, pew, pew! {the_thing} {thing:doesn't/don't} miss once."]
  failure: ["[squeak] You aim {the_thing}. Pew? Out pops a little flag that says, oops."]
- deeds: [throw, use]
  thing: [smelly]
  unless: [drink]
  success: ["One whiff of {the_thing}, and {target} {target:turns/turn} a delicate green."]
  failure: ["Pee yew! You need both hands for your nose, and drop {the_thing}."]
- deeds: [throwing]
  thing: [stick, bone, flying disc]
  problem: [someone]
  success: ["[whoosh] Fetch! {target} can't help chasing {the_thing}."]
  failure: ["Fetch! {target} {target:looks/look} at {the_thing}, then at you. You fetch."]
- deeds: [throwing]
  thing: [confetti, glitter, streamer, petal, sequin]
  success: ["[sparkle] Surprise! {the_thing} {thing:flutters/flutter} all over {target}. Instant party!"]
  failure: ["[wind] {the_thing} {thing:blows/blow} straight back. You look very festive."]
- deeds: [climb]
  success:
    - "Your {doing} is so nimble that a monkey takes notes."
    - "Hand, foot, hand, foot. You make {doing} look easy!"
    - "You don't wobble once. Well, once. What {doing}!"
    - "You're so good at {doing} that a goat asks how it's done."
    - "Don't look down! You look down. You wave. You keep {doing}."
    - "You're {doing} like a spider with new sneakers."
  failure:
    - "Your {doing} ends with you dangling by your pants."
    - "You're {doing} beautifully, until you stop to wave."
    - "You're {doing} so well! But why is everything upside down?"
    - "Your {doing} takes ages, and ends exactly where it began."
    - "Your top half starts {doing}. Your bottom half would rather not."
- deeds: [climbing]
  problem: [high, wall, heap]
  success:
    - "Up, up, up you climb, until the ants look like smaller ants."
    - "You find a toehold, a kneehold, and a chinhold. Up you go!"
  failure: ["[squeak] Three steps up, and four steps down. How did you do that?"]
- deeds: [climbing]
  problem: [someone]
  success: ["You clamber up {target}, saying, excuse me, pardon me, excuse me."]
  failure: ["You climb on {target}, and find the ticklish bit. Down you come!"]
- deeds: [swinging]
  success: ["[whoosh] Ah ee ah ee ah! You swing like the boss of the jungle."]
  failure: ["You swing there. You swing back. You swing there. Hello again."]
- deeds: [balancing]
  success: ["Arms out, tongue out, toe by toe. Steady as a flamingo!"]
  failure: ["You wobble left. You wobble right. You wobble both ways at once."]
- deeds: [climb, use]
  thing: [climbs, long+tool, tall]
  unless: [someone]
  success: ["Up {the_thing} you go, as quick as a squirrel with a secret."]
  failure: ["You get halfway up {the_thing}, and slide slowly down. Squeak."]
- deeds: [climb, use]
  thing: [ladder, stepladder, rope ladder]
  unless: [someone]
  success: ["Rung, rung, rung, rung. {the_thing} {thing:is/are} exactly tall enough."]
  failure: ["You climb {the_thing} in a flash. It helps if it's standing up first."]
- deeds: [swinging]
  thing: [rope, vine, trapeze, web, bungee, chain, swing]
  success: ["[whoosh] You swing on {the_thing}, with your toes pointed. Wheee!"]
  failure: ["You swing on {the_thing}, slower, and slower, and just dangle."]
- deeds: [climb]
  thing: [alive+climbs]
  success: ["{the_thing} {thing:shows/show} you every good place to put your feet."]
  failure: ["{the_thing} {thing:starts/start} {doing} at once, on you."]
- deeds: [climbing]
  thing: [alive+tall, alive+big]
  success: ["{the_thing} {thing:gives/give} you a boost. What a view! Is that your house?"]
  failure: ["You climb up one side of {the_thing}, and slide down the other."]
- deeds: [climbing]
  thing: [tree, oak, apple tree, palm tree, pine tree, beanstalk, willow]
  success: ["Up {the_thing} you go, past a nest, a kite, and somebody's shoe."]
  failure: ["Halfway up {the_thing}, a squirrel asks if you have an appointment."]
- deeds: [shout]
  success:
    - "Your {doing} is so loud that {target} {target:shakes/shake} all over."
    - "What {doing}! On the moon, somebody shuts a window."
    - "Your {doing} blows the spots off a ladybug."
    - "You start {doing}, and three clouds put their fingers in their ears."
    - "At last, a job for your outside noise! What {doing}!"
    - "Your {doing} goes right around the world, and taps you on the shoulder."
  failure:
    - "[squeak] You take a huge breath for {doing}. Out comes a tiny squeak."
    - "Your {doing} is so loud that you frighten yourself."
    - "After all your {doing}, a tiny voice says, pardon?"
    - "You begin {doing}, and get the hiccups. It's not quite the same."
    - "Your {doing} is answered by one hopeful moose."
- deeds: [shout]
  problem: [asleep]
  success: ["Your {doing} stops {target} right in the middle of a snore."]
  failure: ["[snore] You try {doing}. {target} {target:snores/snore} along in time."]
- deeds: [roaring]
  success: ["[roar] What a roar! Far away, a lion asks for its mommy."]
  failure: ["You open wide for a terrible roar. Meow."]
- deeds: [howling]
  success: ["Awooo! Nine wolves and a poodle join in."]
  failure: ["You howl, awooo, and it turns into a yawn."]
- deeds: [barking]
  success: ["Woof, woof, woof! It's so good that you nearly grow a tail."]
  failure: ["You bark. Somebody pats your head, and says, sit. You sit."]
- deeds: [banging, use, wake]
  thing: [drum, bongos, gong, cymbals, saucepan]
  problem: [asleep, guard, fierce]
  success: ["[drum] Boom, bang, bong! You play {the_thing} until {target} {target:bounces/bounce}."]
  failure: ["[drum] You bang {the_thing} so well that you forget why, and do an encore."]
- deeds: [shouting, roaring, use]
  thing: [megaphone, microphone, loudspeaker]
  success: ["{the_thing} {thing:makes/make} your voice as big as a bus."]
  failure: ["You boom into {the_thing}, is this on? Then you forget the rest."]
- deeds: [shout]
  thing: [alive+loud, alive+fierce]
  success: ["{noise} {the_thing} {thing:is/are} so loud that your socks roll down."]
  failure: ["{the_thing} {thing:takes/take} a huge breath, and {thing:comes/come} over all shy."]
- deeds: [scare]
  success:
    - "Boo! {target} {target:jumps/jump} as high as a house."
    - "You pull your scariest face. Even your shadow hides."
    - "You creep up close. Closer. Closer. Boo! That was a good one."
    - "You're so scary that a passing ghost asks for a night light."
    - "You give {target} goose bumps. The goose bumps get goose bumps."
  failure:
    - "You do your scariest face. Everyone thinks it's adorable."
    - "Boo! You're so scary that you jump out of your own shoes."
    - "You shout boo, but it comes out as moo."
    - "You're about to be terrifying, when you get the giggles."
- deeds: [scare]
  problem: [someone]
  success: ["Boo! {target} {target:squeals/squeal} like a teakettle."]
  failure: ["You say boo. {target} {target:says/say} boo back, much better."]
- deeds: [scare]
  thing: [spider, tarantula, mouse, rat, snake, ghost, skeleton, bat]
  success: ["{the_thing} {thing:pops/pop} up beside {target}, and {thing:says/say} a very small boo. Eek!"]
  failure: ["{the_thing} {thing:pops/pop} up, and somebody screams. It's you."]
- deeds: [scare]
  thing: [mask, costume, disguise, sheet, fangs]
  success: ["Wooo! With {the_thing}, you're the spookiest thing for miles."]
  failure: ["You try {the_thing}, see your own reflection, and run."]
- deeds: [wake]
  success:
    - "[bell] Wakey, wakey! One eye opens, and then the other."
    - "Rise and shine! There's a snort, a stretch, and a giant yawn."
    - "Cock a doodle doo! No rooster ever did it better."
    - "You say the magic waking word. Pancakes! It never fails."
    - "Up, up, up! Your wake up call would get a log out of bed."
  failure:
    - "[snore] Wakey, wakey! The only answer is a bigger snore."
    - "You wake up six owls and a hedgehog. Wrong ones!"
    - "{target} {target:mumbles/mumble}, five more minutes."
    - "Waking things up is so tiring that you nod off."
- deeds: [wake]
  thing: [alarm clock, bell, rooster, trumpet, cuckoo clock, bugle]
  success: ["{the_thing} {thing:makes/make} such a din that even tomorrow wakes up."]
  failure: ["Not a peep from {the_thing}. Fast asleep too."]
- deeds: [wake]
  thing: [water, bucket, hose, ice, ice cube]
  success: ["[splash] One chilly drip from {the_thing}. Good morning!"]
  failure: ["[splash] You trip with {the_thing}. Well, you're certainly awake."]
- deeds: [blow]
  success:
    - "[wind] You huff and puff, until {target} {target:flaps/flap} like washing."
    - "[wind] Your cheeks go as round as melons. What a gale!"
    - "[wind] You blow as if it's your hundredth birthday."
    - "[wind] Whoosh! The big bad wolf would like some tips."
    - "[wind] One long puff from you, and it's on the weather report."
  failure:
    - "[wind] You blow so hard that you shoot off backward."
    - "[toot] You puff and puff, but it comes out as a raspberry."
    - "You breathe in, and in, and in, and float a bit. Hic!"
    - "[wind] You blow. The wind blows back. It's had more practice."
- deeds: [blow]
  problem: [hot]
  success: ["[wind] You blow on {target}, just like soup. Foo, foo, foo."]
  failure: ["[wind] You puff at {target} until you're the hot one."]
- deeds: [blow]
  problem: [heap]
  success: ["[wind] One big puff, and bits of {target} fly like dandelion fluff."]
  failure: ["[wind] You blow {target} straight up. Oh. What goes up comes down."]
- deeds: [blow, use, drying, melting]
  thing: [blows]
  success: ["[wind] {the_thing} {thing:blows/blow} such a gale that {target} {target:goes/go} all fluffy."]
  failure: ["[wind] {the_thing} {thing:blows/blow} the wrong way. Your hair is now enormous."]
- deeds: [blow]
  thing: [bubble wand, bubble mixture, bubblegum]
  success: ["[bubbles] You blow a bubble as big as a cow. Wobble, wobble!"]
  failure: ["[pop] Your bubble gets bigger, and bigger, and, pop! All over your face."]
- deeds: [blow]
  thing: [balloon]
  success: ["Puff, puff, puff! {the_thing} {thing:grows/grow} bigger than you are."]
  failure: ["[toot] {the_thing} {thing:slips/slip}, and {thing:zooms/zoom} about, making very rude noises."]
- deeds: [blow, honking]
  thing: [trumpet, horn, whistle, tuba, trombone, bugle, recorder, kazoo, foghorn, flute]
  success: ["[toot] You blow {the_thing} until your cheeks look like two peaches."]
  failure: ["[pop] You blow {the_thing}, and out pops a sock."]
- deeds: [blow]
  thing: [alive+big, alive+blows, dragon, wolf]
  success: ["[wind] {the_thing} {thing:takes/take} a deep breath. Hold on to your eyebrows!"]
  failure: ["{the_thing} {thing:huffs/huff}, and {thing:puffs/puff}, and {thing:needs/need} a little lie down."]
- deeds: [blow, use, build]
  thing: [bubble, bubble mixture, bubble wand]
  success: ["[bubbles] Bubbles, bubbles, bubbles! They wobble all around {target}. Pop, pop!"]
  failure: ["[bubbles] One enormous bubble, and you're inside it. Pop!"]

- deeds: [challenge]
  success: ["A challenge! {target} can't say no to that. And you win!", "You name the contest, and {target} {target:loses/lose} by a whisker."]
  failure: ["{target} {target:takes/take} up your challenge. Oh. You didn't know about the trophies.", "Your challenge ends in a draw. Eleven times."]
