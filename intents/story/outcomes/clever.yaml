# Model-written. Outcomes of the clever deeds. ../README.md has the format and the rules.

- deeds: [build]
  success:
    - "Busy, busy, busy. Ta da! And only two bits left over."
    - "Your {doing} is so good that a beaver asks for lessons."
    - "This bit goes here, and that bit goes there. It's a masterpiece!"
    - "Your {doing} is so quick that it's finished before you know what it is."
    - "You finish your {doing}, and put a tiny flag on top."
    - "What {doing}! Some ants come to look, and want to move in."
  failure:
    - "You finish your {doing}, and stand back. Somehow, it's a teapot."
    - "[crash] It's your best {doing} ever, until a fly lands on it."
    - "Your {doing} is perfect, but you had the plans upside down."
    - "There's one bit left over. Oh. That was the bit that held it together."
    - "You get so busy {doing} that your own sleeve is now part of it."
- deeds: [build]
  thing: [object, place, alive]
  unless: [tool, stuff, plant]
  success:
    - "You make {thing}, and it all works! You even add a cup holder."
    - "Ta da! {thing}, made by you, and hardly wonky at all."
    - "You make {thing} so well that the shops want ten more."
  failure:
    - "You make {thing}. Upside down, and with you stuck inside."
    - "You make {thing}, just the right size for an ant."
- deeds: [build]
  thing: [bridge, drawbridge, road]
  problem: [gap, water]
  success:
    - "[knock] Bang, bang! {the_thing} {thing:reaches/reach} right across, with a snack bar halfway."
    - "You build {thing} so strong that an elephant could skip across."
  failure: ["You build {thing} with a lovely bend. Right back to this side."]
- deeds: [build]
  thing: [ladder, stepladder, rope ladder, tower]
  success: ["[knock] Up {thing:goes/go} {the_thing}, higher and higher. A cloud has to duck."]
  failure: ["You build {thing}, but sideways. Very handy for going along."]
- deeds: [build]
  thing: [boat, raft, ship, canoe, sailboat, pirate ship, submarine]
  success: ["[knock] You build {thing}, and remember to leave out the holes."]
  failure: ["[bubbles] You build {thing}, with a nice big window in the bottom."]
- deeds: [build]
  thing: [vehicle+flies]
  success: ["[engine] You build {thing}. Three, two, one! Even the seat warmers work."]
  failure: ["[toot] You build {thing}. Three, two, one! Out pops some toast."]
- deeds: [build]
  thing: [house, den, fort, castle, hut, treehouse, igloo, tent, palace]
  success: ["[knock] Up {thing:goes/go} {the_thing}, with a doorbell and a secret snack room."]
  failure: ["You build {thing} all round yourself. Did anyone remember a door?"]
- deeds: [build]
  thing: [wall, dam, fence]
  success: ["[knock] Up {thing:goes/go} {the_thing}, so solid that even the wind has to knock."]
  failure: ["You build {thing}, nice and strong, and as high as your ankle."]
- deeds: [build]
  thing: [robot, machine, gadget]
  success: ["[beep] You build {thing}, with forty buttons. You press the right one first time!"]
  failure: ["[beep] You build {thing}. You press go, and get your teeth brushed."]
- deeds: [build]
  thing: [food]
  success: ["You make {thing}, so big and tasty that your tummy cheers."]
  failure: ["You make {thing}, and nibble a corner. Then all the other corners."]
- deeds: [fix]
  success:
    - "Fiddle, twiddle, click! Your {doing} holds, as good as new."
    - "A bit of {doing}, a little pat, and not one wobble."
    - "[knock] Tap, tap, twist. After your {doing}, it's better than new!"
    - "You say hmm, like a real expert. Then your {doing} does the trick."
    - "Your {doing} is so neat that nobody can find the join."
  failure:
    - "Your {doing} holds tight. So does your sleeve, which is in it."
    - "[boing] You finish your {doing}, and a spring you've never seen flies out."
    - "You fix this end, and that end drops off. You fix that end. Clunk."
    - "Your {doing} works! But it never used to moo."
- deeds: [fix]
  problem: [broken]
  success: ["Every bit of {target} goes back in place, even the wiggly one."]
  failure: ["You put {target} back together. Was that bit always on top?"]
- deeds: [fix]
  thing: [tool]
  unless: [sticky, heals]
  success: ["[knock] A twiddle with {the_thing}, a tap for luck, and nothing rattles!"]
  failure: ["[boing] One twiddle with {the_thing}, and three more bits fall off."]
- deeds: [fix]
  thing: [glue, tape, sticky tack, sticker]
  success: ["You use plenty of {thing}. That will hold until you're ninety."]
  failure: ["You use {thing}. Now your elbow is stuck to your knee."]
- deeds: [dig]
  success:
    - "You dig so fast that a mole asks for your autograph."
    - "Scoop, scoop, scoop! Bits fly everywhere, and you're through."
    - "Down you go, {doing} so fast that the worms hold on to their hats."
    - "Your {doing} turns up two bones, a teapot, and plenty of room."
    - "What {doing}! Soon only your feet are showing, and they look pleased."
    - "You dig left, you dig right, you dig a little place for snacks."
  failure:
    - "You dig and dig, and pop up exactly where you started."
    - "You dig a splendid hole. Then you fall in it."
    - "You dig into a rabbit's bathroom. Sorry, madam!"
    - "Everything you dig out slides back in when you blink."
- deeds: [dig]
  problem: [heap]
  success: ["You burrow into {target} like a hamster in a hurry."]
  failure: ["You dig into {target}, and make a neat new pile. On yourself."]
- deeds: [dig]
  problem: [wall, locked, guard]
  success: ["You dig down, along, and up. Nobody ever thinks of underneath!"]
  failure: ["You tunnel toward {target}, turn left by mistake, and meet a badger."]
- deeds: [dig]
  thing: [hole, tunnel, moat]
  success: ["You dig {thing} so fine that a mole asks about the rent."]
  failure: ["You dig {thing}, step back to admire your work, and fall in."]
- deeds: [dig]
  thing: [spoon, fork, cup, teacup, stick, toothbrush]
  success: ["Tiny scoop, tiny scoop, a million tiny scoops. Hooray for {the_thing}!"]
  failure: ["You dig with {the_thing} for ages. The hole would fit one pea."]
- deeds: [dig]
  thing: [body]
  success: ["You dig with {the_thing}, just like a dog on a beach."]
  failure: ["You dig with {the_thing}, and come up wearing a worm."]
- deeds: [dig, use]
  thing: [digs]
  success: ["{the_thing} {thing:digs/dig} so fast that a mole pops up to clap."]
  failure: ["{the_thing} {thing:flings/fling} every scoop straight up. Guess whose head it lands on?"]
- deeds: [dig, use]
  thing: [alive+digs]
  success: ["{the_thing} {thing:digs/dig} like mad, bottom in the air. What a hole!"]
  failure: ["{the_thing} {thing:digs/dig} up one old boot, and {thing:looks/look} very proud."]
- deeds: [open]
  success:
    - "[creak] A little wiggle, a little jiggle. Your {doing} does it!"
    - "[pop] You stick your tongue out, for extra careful {doing}. Click!"
    - "[pop] Your {doing} is so gentle that it hardly has to go pop."
    - "Nearly, nearly, nearly. There! That's expert {doing}."
    - "You try {doing} the other way. Oh! It was easy all along."
  failure:
    - "You try {doing} left. You try {doing} right. Now your finger's stuck."
    - "[honk] All your {doing} does is set off a tiny hooter."
    - "You huff and puff over the {doing}, and only your shoelace comes undone."
    - "[boing] Your {doing} makes something go twang. That doesn't sound right."
- deeds: [opening, unlocking]
  problem: [locked]
  success: ["[creak] Click, clack, clunk. {target} {target:gives/give} a long, rusty yawn."]
  failure: ["You pull and pull. Then you see the tiny sign. Push."]
- deeds: [untangling]
  success: ["Over, under, round and through. The last knot just gives up."]
  failure: ["You undo every knot, and somehow knit a sweater."]
- deeds: [pressing]
  success: ["[beep] You press. Something whirs, something clunks, and something goes ding!"]
  failure: ["[honk] You press. Nothing. You press again. Out squirts some custard."]
- deeds: [open, use]
  thing: [key, magic key]
  problem: [locked]
  success: ["[creak] {the_thing} {thing:turns/turn} with the most delicious click."]
  failure: ["{the_thing} {thing:unlocks/unlock} something, far away. It's somebody's lunchbox."]
- deeds: [open, use]
  thing: [opens]
  problem: [locked, stuck]
  success: ["[creak] {the_thing} {thing:fits/fit} perfectly. Click, clunk, ping!"]
  failure: ["{the_thing} {thing:goes/go} in, and {thing:comes/come} out curly."]
- deeds: [look]
  success:
    - "Your careful {doing} turns up just the clue you need. And a raisin."
    - "Aha! A bit of {doing}, and you notice what everyone else missed."
    - "Your {doing} is so sharp that a detective asks for your help."
    - "Hmm. Hmm. Aha! Nothing gets past your {doing}."
    - "You do some slow, careful {doing}, and there's the answer, plain as pancakes."
    - "Your {doing} pays off! You find out something that even owls don't know."
  failure:
    - "After lots of {doing}, you discover a foot! It's yours."
    - "You're so busy {doing} that you walk into a cobweb."
    - "All your {doing} turns up is a sandwich. A very old sandwich."
    - "You're {doing} so hard that you don't notice the duck on your head."
- deeds: [looking, searching]
  problem: [lost]
  success: ["Cold, warmer, warmer, boiling hot! You're right on the trail."]
  failure: ["You follow some footprints round and round. They're just your size."]
- deeds: [sniffing]
  success: ["Sniff, sniff. Your clever nose knows the way, and what everyone had for lunch."]
  failure: ["You take a great big sniff. Oh. That's your socks."]
- deeds: [listening]
  success: ["You listen so hard that you hear an ant changing its socks."]
  failure: ["[growl] You listen. A terrible growl! It's your tummy."]
- deeds: [look, use]
  thing: [binoculars, telescope, magnifying glass, microscope, periscope, glasses]
  success: ["Through {the_thing}, you see everything. Even a flea, waving."]
  failure: ["Through {the_thing}, you see a huge pink monster! It's your thumb."]
- deeds: [look, use]
  thing: [map, compass, instructions]
  success: ["You study {the_thing}, and say, aha! Now you know just where to go."]
  failure: ["You follow {the_thing} very carefully. Upside down."]
- deeds: [look, use]
  thing: [bright]
  problem: [dark]
  success: ["{the_thing} {thing:glows/glow}, and the dark shuffles off into a corner."]
  failure: ["{the_thing} {thing:lights/light} up your face from below. Eek! Oh, it's you."]
- deeds: [look, use]
  thing: [bright]
  success: ["{the_thing} {thing:lights/light} up everything, including a spider in the bath."]
  failure: ["{the_thing} {thing:shines/shine} so brightly that nine hundred moths arrive."]
- deeds: [think]
  success:
    - "[bell] Your {doing} makes your ears steam. Ding! You've got it."
    - "You do some very hard {doing}, and your brain goes click."
    - "[pop] Your {doing} pops a light bulb right out of your head."
    - "You scratch your head, and the answer falls out."
    - "Tick, tock, tick. Your {doing} is so clever that an owl takes notes."
  failure:
    - "After lots of {doing}, you have the answer. It's sausages. That can't be right."
    - "You're {doing} so hard that you forget the question."
    - "Your brain goes off to do some {doing}, and doesn't come back."
    - "You've got it! No, you've lost it. It was here a second ago."
- deeds: [counting]
  success: ["One, two, three, and all the rest. You don't miss a single one!"]
  failure: ["One, two, three, eleventy, banana. Better start again."]
- deeds: [trap]
  success:
    - "Wait for it. Now! Your {doing} stops {target} on the spot."
    - "Got you! After that {doing}, {target} can't budge an inch."
    - "Ready, steady, gotcha! Your {doing} takes {target} completely by surprise."
    - "Your {doing} is so neat that a spider asks how it's done."
    - "[pop] Got it! You finish your {doing} with a big, floppy bow."
    - "{target} {target:goes/go} nowhere at all, thanks to your {doing}."
  failure:
    - "Your {doing} gets something big and wriggly! It's your own leg."
    - "All your {doing} gets you is one cross beetle."
    - "You check your {doing} by stepping in it. Good news. It works."
    - "Gotcha! You have caught a whole lot of air."
- deeds: [trap]
  problem: [moving]
  success: ["[whoosh] You wait, and wait, and pounce. {target} {target:stops/stop} with a squeak!"]
  failure: ["[whoosh] You've got {target}! No, {target} {target:has/have} got you. Wheee!"]
- deeds: [trap, use]
  thing: [net, cage, trap]
  problem: [someone, moving]
  success: ["[crash] Down {thing:comes/come} {the_thing}, right over {target}. Gotcha!"]
  failure: ["[crash] Down {thing:comes/come} {the_thing}. You get a very good view, from inside."]
- deeds: [trap]
  thing: [food]
  problem: [someone]
  success: ["{target} {target:follows/follow} the smell of {the_thing}. Closer, closer. Gotcha!"]
  failure: ["{the_thing} {thing:makes/make} such good bait that you go in yourself."]
- deeds: [trap, use]
  thing: [rope, lasso, string, skipping rope, ribbon]
  problem: [someone]
  success: ["Round and round {thing:goes/go} {the_thing}. {target} {target:looks/look} like a parcel!"]
  failure: ["You whirl {the_thing}, and lasso your own ankles. Yee haw."]
- deeds: [trap]
  thing: [long, covers, holds, sticky]
  success: ["Swish! {the_thing} {thing:holds/hold} {target} as snugly as a sausage roll."]
  failure: ["Swish! {the_thing} {thing:catches/catch} somebody at once. It's you."]
- deeds: [cover]
  success:
    - "After your {doing}, {target} {target:looks/look} like a birthday present."
    - "Your {doing} is so neat that not one bit pokes out."
    - "Over, under, tuck it in. All that shows of {target} is a lump."
    - "Your {doing} turns {target} into a big, snug burrito."
    - "You finish your {doing}, and give the lump a little pat."
  failure:
    - "You get muddled with the {doing}. Who turned out the lights?"
    - "Whichever end you cover, the other end pops out."
    - "Your {doing} is very thorough. Has anyone seen your arm?"
    - "[wind] You finish {doing}, and the wind kindly undoes it."
- deeds: [cover]
  thing: [sticky, stuff, food, drink]
  unless: [clothing, hot, tool]
  success: ["Soon there's nothing to see but {thing}, in the shape of {target}."]
  failure: ["You aim {the_thing} at {target}, and mostly cover yourself."]
- deeds: [cover]
  thing: [covers]
  unless: [stuff, food, place]
  success: ["[whoosh] Over {thing:goes/go} {the_thing}, and {target} {target:vanishes/vanish} like a magic trick."]
  failure: ["{the_thing} {thing:covers/cover} one tiny corner of {target}. Well, it's a start."]
- deeds: [cover, use, give, soothe]
  thing: [soft+covers]
  problem: [someone]
  unless: [clothing]
  success: ["{target} {target:snuggles/snuggle} under {the_thing}, as warm as toast."]
  failure: ["{the_thing} {thing:goes/go} over the wrong end. Now {target} can't see."]
- deeds: [swap]
  success:
    - "[bell] It's a deal! Your {doing} even gets you a free sticker."
    - "You're so good at {doing} that everybody thinks they've won."
    - "You shake on it, and wiggle on it too. What a bargain!"
    - "Your {doing} goes so well that you get a coupon for next time."
    - "Going once, going twice, done! You're a whiz at {doing}."
  failure:
    - "Your {doing} gets in a muddle, and you end up with a turnip."
    - "After lots of {doing}, you have three left shoes."
    - "You check your pockets for the deal. One button, and some fluff."
    - "You go on {doing} until you've got back just what you started with."
- deeds: [swap]
  thing: [object]
  problem: [someone]
  success: ["A deal about {thing}? {target} {target:shakes/shake} on it before you can blink."]
  failure: ["{target} {target:haggles/haggle} about {the_thing} for so long that you grow a beard."]
- deeds: [swap]
  problem: [holding+someone]
  success: ["{target} {target:thinks/think} hard, and {target:counts/count} on some toes. It's a deal!"]
  failure: ["{target} {target:agrees/agree} to a deal. You get the wrapper."]
- deeds: [draw]
  success:
    - "Your {doing} is so good that it winks, and comes to life!"
    - "Swish, swirl, dot! Your {doing} belongs on the queen's fridge."
    - "You stick out your tongue, and do your best {doing} ever."
    - "Loop, squiggle, dot. A passing snail offers to buy your {doing}."
    - "[sparkle] Your {doing} is so bright that a rainbow asks for tips."
  failure:
    - "Your {doing} goes a bit wobbly. Everyone thinks it's a potato."
    - "You sneeze in the middle of {doing}. Now you have a mustache."
    - "Most of your {doing} ends up on your elbows."
    - "Your {doing} is wonderful, until a goat eats the best bit."
- deeds: [draw]
  thing: [object, place, alive]
  unless: [draws]
  success:
    - "[sparkle] You draw {thing}, and with a pop, your picture turns real!"
    - "[pop] A line here, a squiggle there, and out of your picture {thing:pops/pop} {thing}!"
  failure:
    - "You draw {thing}. Well, you try. What comes out is a potato."
    - "You draw {thing}. It's very good, apart from the extra legs."
- deeds: [drawing, painting, use]
  thing: [paint, paintbrush, paint roller, face paint, crayon, marker, chalk, pen, pencil]
  success: ["Swish {thing:goes/go} {the_thing}, and now {target} {target:has/have} lovely stripes."]
  failure: ["You get carried away with {the_thing}. Now you're mostly blue."]
- deeds: [drawing]
  thing: [door, window, trapdoor, hole]
  problem: [wall, locked]
  success: ["[creak] You draw {thing}, and give a little push. Your drawing opens!"]
  failure: ["You draw {thing}, and it works! For anyone the size of a mouse."]
- deeds: [writing]
  thing: [object]
  unless: [draws]
  success: ["Your writing looks so smart that {the_thing} should go in a frame."]
  failure: ["Your writing runs right off {the_thing}, and up your arm."]
- deeds: [writing]
  success: ["You write it in your best letters, and they all face the right way."]
  failure: ["Your letters wriggle about. Now it says, please send more slugs."]
- deeds: [pour]
  success:
    - "[splash] Your {doing} gets it just where it's needed, and none on your socks."
    - "Glug, glug, gloop. That's some very tidy {doing}."
    - "[splash] Slip, slop, slosh! Your {doing} doesn't miss a single spot."
    - "A bit more. A bit more. Oh, go on, all of it. Perfect {doing}!"
    - "[drip] Your {doing} is just right, down to the very last plip."
  failure:
    - "[splat] Your {doing} goes everywhere, but mostly down your trousers."
    - "You're {doing} nicely when the wind changes. Splat, in your face."
    - "Nothing happens. You peek to see why. Splosh."
    - "[splash] You forget to stop {doing}. A duck moves in."
- deeds: [pour]
  thing: [wet, drink, stuff, sticky, slippery, food]
  success:
    - "[splat] {the_thing} {thing:goes/go} all over {target}. Oh, that's lovely and messy!"
    - "Now {target} {target:is/are} wearing {thing}. It's a good look!"
  failure:
    - "[splat] {the_thing} {thing:misses/miss} {target}, and {thing:fills/fill} both your shoes."
    - "[splat] You're very generous with {the_thing}. Mostly to your own hair."
- deeds: [pour, use]
  thing: [water, hose, water pistol, water balloon, spray bottle, rain]
  problem: [hot, dirty]
  success: ["[splash] Sploosh! {the_thing} {thing:gives/give} {target} the best shower in years."]
  failure: ["[splash] Sploosh! {the_thing} {thing:gets/get} everything wet, except {target}."]
- deeds: [pour, use]
  thing: [butter, oil, soap, grease, shampoo, washing up liquid]
  problem: [stuck, locked]
  success: ["[pop] A good squelch of {thing}, and {target} {target:starts/start} to slither loose."]
  failure: ["Now {the_thing} {thing:is/are} all over your hands. You can't even hold your nose."]
- deeds: [pour]
  thing: [hose, water pistol, spray bottle]
  success: ["[splash] Squirt! {the_thing} {thing:gets/get} {target} right in the middle."]
  failure: ["[splash] Nothing comes out of {the_thing}. You look inside. Now it does."]
- deeds: [mixing]
  success: ["[bubbles] Round and round it goes, until it turns purple and says, ready!"]
  failure: ["You mix so fast that the mixture stays still, and you go round."]
- deeds: [mixing]
  thing: [food, drink, stuff]
  success: ["[bubbles] In {thing:goes/go} {the_thing}. Stir, stir, gloop! That's a marvelous mixture."]
  failure: ["[splat] You stir {the_thing} so hard that it rains lumps."]
- deeds: [writing]
  thing: [draws]
  success: ["Scritch, scratch! With {the_thing}, even your spelling looks smart."]
  failure: ["You do your best writing with {the_thing}. It looks like a spider's dance."]
