# Model-written. Outcomes of the magic deeds. ../README.md has the format and the rules.

- deeds: [fly]
  success:
    - "[whoosh] Up you go, {doing} so well that a pigeon salutes."
    - "[whoosh] Your toes leave the ground. You're {doing}! Mind that cloud."
    - "[whoosh] Up, up, and away! Your {doing} surprises a goose."
    - "You're {doing}! From up here, the cows look like popcorn."
    - "[whoosh] You forget to stay on the ground, and it works. You're {doing}!"
    - "You're {doing} so high that you take a bite of cloud. Vanilla!"
    - "[wind] The wind tickles your tummy. So this is what {doing} feels like!"
  failure:
    - "You're {doing}! But upside down, and your pockets are emptying."
    - "You're really {doing}, about as high as a sandwich."
    - "Your top half is {doing}. Your feet won't come."
    - "You're {doing} beautifully, until you wonder how. Bump."
    - "[whoosh] You're {doing}! Backward. A duck gives you directions."
    - "You're {doing} nicely, when a sparrow asks to see your license."
- deeds: [fly]
  problem: [gap, water, wall]
  success: ["[whoosh] You drift right over {target}, and wave with both feet."]
  failure: ["You get halfway over {target}, and run out of up."]
- deeds: [fly]
  problem: [high]
  success: ["Going up! First floor, birds. Second floor, clouds. Ding!"]
  failure: ["[whoosh] Up you go, and up, and right past. Too much up!"]
- deeds: [floating]
  success: ["You bob along like a balloon that's left a party."]
  failure: ["You float gently round and round, like a pea in soup."]
- deeds: [fly, use, swim]
  thing: [flies, balloon]
  success: ["[whoosh] {the_thing} {thing:lifts/lift} you up, up, up. Hello, clouds!"]
  failure: ["[whoosh] {the_thing} {thing:floats/float} away beautifully, taking only your hat."]
- deeds: [fly, ride]
  thing: [alive+flies]
  success:
    - "[whoosh] {the_thing} {thing:swoops/swoop} you into the sky, and {thing:loops/loop} the loop."
    - "[whoosh] Flap, flap, whoosh! {the_thing} {thing:takes/take} you up to play tag with a cloud."
  failure:
    - "{the_thing} {thing:flaps/flap} and {thing:flaps/flap}. You shouldn't have had that second breakfast."
    - "{the_thing} {thing:takes/take} off beautifully, and {thing:waves/wave} to you from up there."
- deeds: [fly, use]
  thing: [wings, fairy wings, cape]
  success: ["[whoosh] Flap, flap, flap! {the_thing} {thing:catches/catch} the wind, and your toes say goodbye."]
  failure: ["You flap {the_thing} like mad. Everyone enjoys the breeze."]
- deeds: [fly, ride, use]
  thing: [rocket, spaceship, jetpack, rocket boots, flying saucer]
  success:
    - "[whoosh] Three, two, one, blast off! {the_thing} {thing:zooms/zoom} up, with you grinning."
    - "[whoosh] {the_thing} {thing:goes/go} so fast that you have to say sorry to a star."
  failure: ["Three, two, one! One. One? {the_thing} {thing:makes/make} a piece of toast."]
- deeds: [fly, ride, use]
  thing: [plane, jet, helicopter, seaplane, glider]
  success: ["[engine] This is your captain speaking. It's you! Up {thing:goes/go} {the_thing}."]
  failure: ["[whoosh] {the_thing} {thing:loops/loop} the loop. Your sandwich loops the other way."]
- deeds: [fly, ride, use]
  thing: [broomstick, broom]
  success: ["[whoosh] You zoom up on {the_thing}, with a very good cackle."]
  failure: ["{the_thing} would rather do the sweeping first, with you on board."]
- deeds: [fly, ride, use]
  thing: [magic carpet]
  success: ["[whoosh] {the_thing} {thing:ripples/ripple} into the sky. Please wipe your feet."]
  failure: ["{the_thing} {thing:rolls/roll} up with you inside, like a burrito."]
- deeds: [fly]
  thing: [balloon, umbrella, kite, hot air balloon, parasol]
  success: ["[wind] You hold tight, and {the_thing} {thing:drifts/drift} up, with your legs dangling."]
  failure: ["[wind] {the_thing} {thing:lifts/lift} you just enough to walk on tiptoe."]
- deeds: [fly]
  thing: [alive]
  unless: [flies]
  success: ["[whoosh] Up you go with {the_thing}. Nobody is more surprised than {the_thing}."]
  failure: ["{the_thing} {thing:jumps/jump}, {thing:thinks/think} flying thoughts, and {thing:lands/land} on you."]
- deeds: [fly, use, eat]
  thing: [flying potion]
  success: ["[sparkle] Glug! {the_thing} {thing:tastes/taste} of clouds, and up you bob."]
  failure: ["[pop] Glug! Your hair flies. Only your hair."]
- deeds: [enchant]
  success:
    - "[sparkle] Fizz, ping! Your {doing} works, and smells a bit of toast."
    - "[sparkle] Your fingers tingle, and purple stars fly. That's real {doing}!"
    - "[sparkle] Your {doing} is so strong that your hair stands up and claps."
    - "[sparkle] The air goes fizzy, like lemonade. Your {doing} is working!"
    - "[sparkle] A wizard sees your {doing}, and quietly copies it into his notebook."
    - "Nothing happens. Nothing happens. Then, kazam! Your {doing} was just warming up."
  failure:
    - "[pop] Your {doing} goes sideways. Now you have rabbit ears."
    - "[sparkle] Your {doing} fizzes, splutters, and makes one small sausage."
    - "[pop] Your {doing} makes a puff of smoke, and a puzzled duck."
    - "[rain] Something goes wrong with your {doing}. It's raining peas."
    - "[pop] Your {doing} works perfectly, on somebody in Australia."
- deeds: [magic]
  success:
    - "[sparkle] Hocus pocus, wiggle and focus! Sparks whizz all around {target}."
    - "[sparkle] You say the magic words, and even remember please. Kazam!"
  failure:
    - "You say, abracadabra, but sneeze in the middle. Hello, abraca zebra."
    - "[pop] Your spell bounces back. Now you quack when you blink."
- deeds: [wishing]
  success: ["[sparkle] You shut your eyes, and wish with your whole face. Ting!"]
  failure: ["You wish so fast that it comes out as fish. Here's your fish."]
- deeds: [hypnotizing]
  success: ["You are getting sleepy, you say. {target} {target:goes/go} all swirly."]
  failure: ["You are getting sleepy, you say. And you are. Very."]
- deeds: [vanishing]
  success: ["[pop] Now you see it. Poof! Now you don't."]
  failure: ["[pop] Poof! Everything vanishes, except the underpants."]
- deeds: [enchant, use, transform]
  thing: [magical+tool, magical+stuff]
  success: ["[sparkle] {the_thing} {thing:fizzes/fizz} and {thing:sparkles/sparkle} all over {target}. It's working!"]
  failure: ["[pop] {the_thing} {thing:hiccups/hiccup}, and your hair turns into spaghetti."]
- deeds: [enchant]
  thing: [object, alive]
  unless: [magical]
  success: ["[sparkle] Abracadabra! There {thing:is/are} {thing}, all covered in sparkles."]
  failure: ["[pop] Abracadabra! You wanted {thing}. You get a turnip."]
- deeds: [enchant, use, transform]
  thing: [wand, magic staff]
  success:
    - "[sparkle] Swish, flick, ting! {the_thing} {thing:sprays/spray} stars all over the place."
    - "[sparkle] One twirl of {the_thing}, and the magic comes out like toothpaste."
  failure:
    - "{the_thing} {thing:droops/droop} like a cooked noodle."
    - "[pop] You hold {the_thing} backward. What a lovely beard you have!"
- deeds: [enchant, use]
  thing: [spell book, scroll]
  success: ["[sparkle] {the_thing} {thing:has/have} just the spell, right under the jam stain."]
  failure: ["You read {the_thing} aloud. Eggs, milk, bananas. That's a shopping list."]
- deeds: [enchant, use]
  thing: [fairy dust, stardust, glitter]
  success: ["[sparkle] One pinch of {the_thing}, and everything twinkles, even your teeth."]
  failure: ["{the_thing} {thing:goes/go} up your nose. You'll be sneezing sparkles until Friday."]
- deeds: [enchant, transform]
  thing: [alive+magical]
  success: ["[sparkle] {the_thing} {thing:gives/give} one wink, and magic fizzes everywhere. Easy peasy."]
  failure: ["[pop] {the_thing} {thing:muddles/muddle} the magic. Now everybody has a tail."]
- deeds: [magic, wishing]
  thing: [object, alive]
  unless: [magical]
  success: ["[pop] Poof! Out of thin air, {thing}! The air looks even thinner now."]
  failure: ["[pop] Poof! You get {thing}, the size of a crumb."]
- deeds: [vanishing, use]
  thing: [invisibility cloak, invisibility potion]
  success: ["[sparkle] Thanks to {the_thing}, you're gone! Hello? Where are you?"]
  failure: ["{the_thing} {thing:works/work} on everything but your feet. There they go."]
- deeds: [transform]
  success:
    - "[sparkle] There's a fizz and a wobble. The {doing} has begun!"
    - "[pop] The {doing} works so fast that it goes pop."
    - "[sparkle] It tingles. It jingles. The {doing} works like a charm!"
    - "You count to three, and the {doing} is done by two."
    - "[sparkle] Zing! That's the neatest bit of {doing} since breakfast."
  failure:
    - "[pop] The {doing} works! But only on your left shoe."
    - "[sparkle] The {doing} starts, stops, and goes back again, with a burp."
    - "[pop] You mix up the words. No {doing}, but everything smells of cheese."
    - "The {doing} begins, very slowly. It should be done by Christmas."
- deeds: [shrinking]
  success: ["[squeak] Smaller, smaller, smaller! Teeny, weeny, tiny, ting!"]
  failure: ["[pop] The only thing that shrinks is your voice. [squeaky] \"Oh, bother.\""]
- deeds: [growing]
  success: ["[creak] Bigger, and bigger, and bigger! Look out, birds!"]
  failure: ["[pop] Something is growing! It's your eyebrows. They reach your knees."]
- deeds: [freezing]
  success: ["[sparkle] Crickle, crackle, freeze! Even the noise has icicles on it."]
  failure: ["Brr! You freeze your own sneeze. It lands with a clink."]
- deeds: [melting]
  success: ["[drip] Drip, drip, dribble! It's like ice cream on a sunny day."]
  failure: ["[drip] The only thing that melts is the chocolate in your pocket."]
- deeds: [changing]
  thing: [object, alive]
  unless: [wand, spell, magic, potion]
  success:
    - "[sparkle] Fizz, wobble, pop! And there {thing:is/are} {thing}, looking most surprised."
    - "[pop] A shimmer, a shake, and ta da! {thing}, as good as new."
  failure:
    - "[pop] You were hoping for {thing}. You get half, and the rest is cabbage."
    - "[pop] Well, it looks like {thing}. But why does it have bunny slippers on?"
- deeds: [freezing, use, shooting, magic]
  thing: [freeze ray]
  success: ["[sparkle] Zap goes {the_thing}! {target} {target:wears/wear} a beard of icicles."]
  failure: ["[pop] {the_thing} {thing:was/were} set to ice cream. One scoop, or two?"]
- deeds: [shrinking, use, shooting, magic]
  thing: [shrink ray]
  success: ["[squeak] Zip goes {the_thing}! {target} could now fit in a teacup."]
  failure: ["[pop] {the_thing} {thing:shrinks/shrink} and {thing:shrinks/shrink}. Now, where did you put {thing:it/them}?"]
- deeds: [melting]
  thing: [hot]
  success: ["[drip] {the_thing} {thing:turns/turn} up the heat, and {target} {target:goes/go} all dribbly."]
  failure: ["{the_thing} {thing:gets/get} you so toasty that you melt into a nap."]
- deeds: [melting]
  thing: [alive+hot]
  success: ["[drip] One hot puff from {the_thing}, and {target} {target:goes/go} all dribbly."]
  failure: ["{the_thing} {thing:stops/stop} to toast a marshmallow. And another."]
- deeds: [growing]
  thing: [plant, seed, magic beans]
  success: ["[creak] Up {thing:shoots/shoot} {the_thing}, so fast that a worm gets a free ride."]
  failure: ["{the_thing} {thing:grows/grow} like anything. Downward."]
- deeds: [changing]
  thing: [animal]
  success: ["[pop] Poof! {thing}, from one end to the other!"]
  failure: ["[pop] Poof! It looks like {thing}, but it talks like a doorbell. Ding dong."]
- deeds: [changing]
  thing: [food]
  success: ["[pop] Poof! {thing}! That's the tastiest magic you've ever smelled."]
  failure: ["[pop] You wanted {thing}. You get the plate, and the bill."]
- deeds: [magic]
  thing: [laser, lightning, fire]
  success: ["[sparkle] Zap! You aim {the_thing} at {target}. What a dazzle!"]
  failure: ["[sparkle] Fizz! {the_thing} {thing:makes/make} your own hair stand on end."]
