# Model-written. Outcomes of the quick deeds. ../README.md has the format and the rules.

- deeds: [run]
  success:
    - "[whoosh] Your {doing} is so fast that your shadow has to catch the bus."
    - "[footsteps] Zoom! With {doing} like that, your shoes start to smoke."
    - "[whoosh] Your legs go so fast that they look like wheels."
    - "A cheetah sees your {doing}, and pretends it wasn't racing."
    - "[whoosh] Ready, steady, gone! Your {doing} leaves only a puff of dust."
    - "[footsteps] You're so quick at {doing} that you arrive before your hair."
    - "Zip, zap, zoom! Blink, and you'd miss your own {doing}."
  failure:
    - "[footsteps] You're {doing} at top speed! In a circle."
    - "Your legs start {doing} before the rest of you is ready."
    - "[footsteps] You're {doing} flat out, when a snail asks to get by."
    - "You start {doing}, but your shoelaces are holding hands."
    - "[footsteps] Your legs whirl and whirl. You haven't actually left yet."
    - "Your {doing} is so fast that you have to go back for your socks."
- deeds: [chasing]
  success: ["[footsteps] Round and round you chase, closer, closer. Tag!"]
  failure: ["You chase so fast that you're in front. Now who's chasing who?"]
- deeds: [escaping]
  success: ["[whoosh] You're off like soap in a bathtub!"]
  failure: ["You get clean away. Then you pop back to say goodbye."]
- deeds: [dodging]
  success: ["You zig. You zag. You add an extra zig for luck."]
  failure: ["You zig, just when you should have zagged."]
- deeds: [run]
  problem: [moving]
  success: ["[whoosh] {target} {target:is/are} fast. You're faster, and you're not even puffing."]
  failure: ["You're {doing} so hard that you forget which way {target} went."]
- deeds: [run, use]
  thing: [trainers, sneakers, magic boots, rocket boots]
  success: ["[whoosh] {the_thing} {thing:takes/take} off at top speed, luckily with you inside."]
  failure: ["[footsteps] {the_thing} {thing:dashes/dash} off without you. You follow in your socks."]
- deeds: [run]
  thing: [alive+fast]
  success: ["[whoosh] With {the_thing}, you go so fast that the wind gives up."]
  failure: ["{the_thing} {thing:is/are} there and back before you've said go. Oh. Go!"]
- deeds: [run]
  thing: [alive+slow]
  success: ["{the_thing} {thing:hits/hit} top speed. If you look closely, you can tell."]
  failure: ["{the_thing} {thing:sets/set} off. You have lunch. {the_thing} {thing:is/are} still setting off."]
- deeds: [jump]
  success:
    - "[boing] Your {doing} takes you so high that a bird says hello."
    - "[boing] What {doing}! You land on one toe. Ten out of ten!"
    - "[boing] You bend your knees, and boing! A kangaroo drops its shopping."
    - "[boing] Your {doing} is so springy that a frog calls you cousin."
    - "[boing] You stay up so long that you have time for a sandwich."
    - "One for the money, two for the show, and boing! What {doing}!"
    - "[boing] Up you go, knees by your ears. You land like a cat."
  failure:
    - "[boing] Your {doing} is wonderful. Your landing is mostly bottom."
    - "[boing] You start {doing}, but your shoes stay behind."
    - "One, two, three! Four. Five. Your feet are still thinking about it."
    - "[boing] You go straight up, and come straight down. Same place, messier hair."
    - "[boing] Your {doing} won't switch off. Boing. Sorry. Boing."
    - "You take such a long run up that you're too tired for {doing}."
- deeds: [jump]
  problem: [gap, water]
  success:
    - "[whoosh] You sail over {target}, with your legs still pedaling."
    - "[boing] One giant boing, and {target} {target:slides/slide} by beneath your toes."
  failure: ["[boing] It's a perfect jump, for something half as wide."]
- deeds: [jump]
  problem: [high, wall]
  success: ["[boing] A little boing. A middle boing. Then a great big daddy boing!"]
  failure: ["[boing] Nearly! Boing. Nearly! Boing. Not even nearly."]
- deeds: [hopping]
  success: ["Hippety, hoppety, hup! A rabbit gives you a gold star."]
  failure: ["You hop on one leg, then the other, then neither. Bump."]
- deeds: [jump, use]
  thing: [bouncy]
  unless: [food]
  success: ["[boing] {the_thing} {thing:bounces/bounce} you so high that you pat a cloud."]
  failure: ["[boing] {the_thing} {thing:bounces/bounce} you up, and down, and up. You can't stop!"]
- deeds: [jump, use]
  thing: [trampoline, bouncy castle, pogo stick, hopper ball]
  success: ["[boing] Boing, boing, backflip! {the_thing} {thing:sends/send} you up among the geese."]
  failure: ["[boing] {the_thing} {thing:flips/flip} you right out of your socks."]
- deeds: [jump]
  thing: [bed, sofa, couch, mattress, cushion, pillow]
  success: ["[boing] You're {doing} on {the_thing}, and nobody tells you to stop!"]
  failure: ["Flump. You sink into {the_thing}, until only your ears show."]
- deeds: [jump]
  thing: [puddle, mud]
  success: ["[splash] Both feet, right in {the_thing}! The splash comes down tomorrow."]
  failure: ["[splat] {the_thing} {thing:is/are} deeper than you thought. Goodbye, knees."]
- deeds: [jump]
  thing: [alive+bouncy]
  success: ["[boing] You bounce along with {the_thing}, higher and higher. Boing, boing, boing!"]
  failure: ["[boing] {the_thing} {thing:goes/go} up whenever you come down. Hello! Goodbye! Hello!"]
- deeds: [jump]
  thing: [alive]
  unless: [bouncy]
  success: ["[boing] One, two, three, boing! Up you go with {the_thing}. Perfect landings all around."]
  failure: ["You go on three. {the_thing} can only count to two."]
- deeds: [ride]
  success:
    - "[whoosh] Hold tight! Your {doing} is so smooth that nobody spills a drop."
    - "[whoosh] Off you go, {doing} like a champion, and waving like a queen."
    - "You take the corners so neatly that your ears hardly flap."
    - "[whoosh] Coming through! Your {doing} makes the hedgehogs cheer."
    - "Left a bit, right a bit, wheee! You were born for {doing}."
  failure:
    - "You set off {doing} at top speed. Backward."
    - "Your {doing} is perfect, apart from the stopping."
    - "Bump, bump, bumpety bump. Your {doing} finds every single bump."
    - "You're {doing} along nicely. Now, which way is left? Not that way."
- deeds: [ride, use, slide, sail, fly]
  thing: [vehicle, ridden]
  success:
    - "All aboard {the_thing}! You whizz along, with your hair straight out behind."
    - "{noise} {the_thing} {thing:whisks/whisk} you along in style."
    - "Off you go on {the_thing}, so fast that your cheeks wobble."
  failure:
    - "All aboard {the_thing}! You go round in one small, sad circle."
    - "{the_thing} {thing:zooms/zoom} off beautifully. You weren't on yet."
    - "{the_thing} {thing:goes/go} three whole inches, and {thing:stops/stop} for a rest."
- deeds: [ride]
  thing: [alive, object]
  success: ["Giddy up! You ride {the_thing}, bumpety bump, waving to everyone."]
  failure: ["You hop on {the_thing}, facing the wrong end. Nice view."]
- deeds: [ride, use]
  thing: [car, bus, school bus, truck, lorry, van, taxi, race car, go kart, monster truck, double decker, tractor]
  success:
    - "[engine] Seat belt, click! Vroom, vroom! {the_thing} {thing:roars/roar} off, with you steering."
    - "[honk] Beep, beep! You drive {the_thing} beautifully, for someone who can't reach the pedals."
  failure:
    - "[honk] You try every button in {the_thing}. Wipers. Radio. More wipers."
    - "[engine] {the_thing} {thing:goes/go} vroom, vroom, cough, cough, plip."
- deeds: [ride, use]
  thing: [bike, tricycle, scooter, unicycle, tandem]
  success: ["[bell] Ting a ling! You whizz off on {the_thing}, and do a wheelie."]
  failure: ["You steer {the_thing} one way. A wheel goes another."]
- deeds: [ride, use]
  thing: [train, steam train, tram]
  success: ["[toot] Choo, choo! {the_thing} {thing:clatters/clatter} along, and you get to work the whistle."]
  failure: ["[toot] Choo, choo! {the_thing} {thing:is/are} delayed by a cow reading a newspaper."]
- deeds: [ride, use]
  thing: [fire engine, police car]
  success: ["[engine] Nee naw, nee naw! {the_thing} {thing:races/race} along with every light flashing."]
  failure: ["Nee naw, nee. {the_thing} {thing:has/have} run out of naw."]
- deeds: [ride]
  thing: [horse, pony, unicorn, donkey, zebra, reindeer]
  success: ["Clippety clop, clippety clop! {the_thing} {thing:gallops/gallop} off, with you yelling, yee haw!"]
  failure: ["Giddy up! {the_thing} {thing:hears/hear}, eat up, and {thing:stops/stop} for some grass."]
- deeds: [ride]
  thing: [alive+big]
  unless: [swims, flies]
  success: ["Boom, boom, boom! You ride {the_thing}, as high as a chimney."]
  failure: ["You climb on {the_thing}, and say, go! {the_thing} {thing:sits/sit} down."]
- deeds: [ride]
  thing: [alive+small]
  success: ["You ride {the_thing} very gently, with your feet doing most of it."]
  failure: ["{the_thing} {thing:looks/look} at the size of you, and {thing:climbs/climb} on you instead."]
- deeds: [ride]
  thing: [alive+slow]
  success: ["Hold tight! {the_thing} {thing:thunders/thunder} along, almost as fast as a tree."]
  failure: ["You ride {the_thing} at full speed. A mushroom overtakes you."]
- deeds: [ride]
  thing: [alive+fierce]
  success: ["You ride {the_thing}, and everybody gets out of the way very politely."]
  failure: ["You say, giddy up. {the_thing} {thing:gives/give} you a look. You say, please?"]
- deeds: [ride, use]
  thing: [digger, bulldozer, dump truck, snowplough]
  problem: [heap]
  success: ["[engine] {the_thing} {thing:chugs/chug} into {target}, with you working all the levers."]
  failure: ["[engine] You pull a lever, and {the_thing} {thing:spins/spin} like a ballerina."]
- deeds: [slide]
  success:
    - "[whoosh] Wheee! You go {doing} along, and finish with a twirl."
    - "[whoosh] Your {doing} is so smooth that a penguin gets jealous."
    - "[whoosh] Swish, swoosh! You're {doing} like butter on hot toast."
    - "You go {doing} along on one leg, waving with the other."
    - "[whoosh] Your {doing} draws a big, curly number eight."
  failure:
    - "You go {doing} off, but each leg picks a different way."
    - "You start {doing} on your feet, and finish on your chin."
    - "[whoosh] You're great at {doing}! Nobody has mentioned brakes."
    - "[squeak] You go {doing} for one inch. Squeak."
- deeds: [slide, use]
  thing: [skateboard, roller skates, ice skates, skis, snowboard, hoverboard]
  success: ["[whoosh] You whizz off on {the_thing}, and spin twice, nearly on purpose."]
  failure: ["[whoosh] {the_thing} {thing:goes/go} first. Then your feet. Then, much later, you."]
- deeds: [slide]
  thing: [sled, sledge, tray, slide, water slide, rainbow]
  success: ["[whoosh] Down you swoop on {the_thing}, leaving your tummy at the top."]
  failure: ["[squeak] You zoom off on {the_thing}, backward, with a lovely view of the start."]
- deeds: [slide]
  thing: [ice, butter, soap, oil, banana, mud, slime, grease]
  success: ["[whoosh] One foot on {the_thing}, and you're away! Slippety zoom!"]
  failure: ["{the_thing} {thing:is/are} so slippery that your legs do a whole dance without you."]
- deeds: [swim]
  success:
    - "[splash] Your {doing} is so good that a fish asks for lessons."
    - "[splash] Kick, kick, glide! You're {doing} like an otter."
    - "[bubbles] Blub, blub, blub! Your {doing} makes a mermaid drop her comb."
    - "[splash] You're {doing} so fast that you hardly get wet."
    - "[splash] Splish, splash! An octopus sees your {doing}, and claps four times at once."
  failure:
    - "[splash] You start {doing}, and come up wearing a crab."
    - "[splash] Belly flop! That was more sinking than {doing}."
    - "[splash] Your {doing} makes lots of splash, and no forward."
    - "You dip in one toe. The toe says no."
- deeds: [swim]
  problem: [water]
  success: ["[splash] You wiggle through {target} like a noodle through soup."]
  failure: ["[splash] You're {doing} beautifully. Then you stand up. It's only ankle deep."]
- deeds: [swim, sail, use]
  thing: [alive+swims]
  problem: [water]
  success:
    - "[splash] {the_thing} {thing:tows/tow} you along so fast that you skip like a stone."
    - "[splash] {the_thing} {thing:leads/lead} the way, and you follow the bubbles."
  failure:
    - "[splash] {the_thing} {thing:dives/dive} for a snack, with you holding on. Blub."
    - "[splash] {the_thing} {thing:swims/swim} rings around you, until you're a whirlpool."
- deeds: [swim, use]
  thing: [flippers, snorkel, goggles, armbands, rubber ring, life jacket, wetsuit]
  problem: [water]
  success: ["[splash] With {the_thing}, you're practically a fish. You even fancy a worm."]
  failure: ["[splash] You put {the_thing} on wrong, and bob along, bottom up."]
- deeds: [swim, ride, use, sail]
  thing: [submarine]
  success: ["[bubbles] Dive, dive, dive! A surprised fish looks in at {the_thing}."]
  failure: ["[bubbles] Down {thing:goes/go} {the_thing}. Who left the window open?"]
- deeds: [sail]
  success:
    - "[waves] Ahoy! You go {doing} along like a real captain."
    - "[waves] Your {doing} is so steady that a duck rides along."
    - "[waves] Yo ho ho! Your {doing} would make a pirate proud."
    - "[waves] Up a wave, down a wave. Your {doing} doesn't spill a drop."
    - "You're {doing} so fast that a seagull has to run."
  failure:
    - "[waves] You're {doing} hard, but you forgot to untie the rope."
    - "[splash] You go {doing} round and round, until the ducks feel sick."
    - "[waves] You're {doing} splendidly, but the pointy end should go first."
    - "[drip] Your {doing} is fine. But should there be fish around your ankles?"
- deeds: [sail, swim, use]
  thing: [floats]
  problem: [water]
  success: ["[waves] {the_thing} {thing:bobs/bob} along with you on top. Ahoy, ducks!"]
  failure: ["[bubbles] {the_thing} {thing:sinks/sink} very slowly, with you still saluting."]
- deeds: [sail, ride, use]
  thing: [vehicle+floats]
  problem: [water]
  success:
    - "[waves] Anchors away! {the_thing} {thing:swishes/swish} along, with you as the captain."
    - "[waves] {the_thing} {thing:skims/skim} over {target}. You say, ahoy, to absolutely everything."
  failure: ["[drip] You find a little plug in {the_thing}. What does that do? Oh."]
- deeds: [sail]
  thing: [oar, paddle, spoon, wooden spoon, stick, spade]
  success: ["[splash] Dip, pull, dip, pull! {the_thing} {thing:sends/send} you skimming along."]
  failure: ["[splash] You dip {the_thing} in, and a fish won't give {thing:it/them} back."]
