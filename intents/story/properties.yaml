# What a problem's `is` may hold. `someone` and `something` follow from its `who` or `what`.
problems:
  hungry: would give way for food
  asleep: is sleeping, and must be woken or crept past
  sleepy: wants to get to sleep
  sad: needs cheering up
  scared: needs calming
  grumpy: is cross or bossy
  fierce: threatens the heroes
  bored: wants something to do
  guard: won't let the heroes by
  holding: has something that the heroes want
  cold: is chilly or frozen
  hot: is too hot
  dirty: needs cleaning
  heap: is a pile of loose stuff
  wall: stands in the way, and is solid
  gap: must be crossed, and is dry
  water: must be crossed, and is wet
  high: is up out of reach
  locked: is shut, and must be opened
  stuck: is jammed, glued or tangled
  broken: needs mending
  heavy: must be moved, and weighs a lot
  dark: can't be seen in
  lost: must be found
  moving: is rushing at the heroes, or away from them
  hushed: is met at bedtime with a rowdy idea. Only a general outcome asks for it
  planned: has had the deed and thing of an involved plan named, and needs only the punchline. Only a general outcome asks for it
  many: takes a plural verb, where the name doesn't show it

# The sound that a thing brings to its outcome. A name counts before a property, and then the first that holds.
sounds:
  roar: [lion, tiger, dragon, dinosaur, t rex, monster]
  growl: [bear, wolf, dog, fierce]
  birds: [bird, robin, sparrow, parrot]
  buzz: [bee, wasp, fly, drill]
  squeak: [mouse, rat, hamster, rubber duck, balloon, teddy]
  honk: [goose, duck, horn, clown, car, bus]
  toot: [train, trumpet, whistle]
  drum: [drum, bongos]
  bell: [bell, bike, phone]
  knock: [hammer, mallet]
  bubbles: [bubble, soap, bath, potion]
  waves: [boat, ship, surfboard, sea]
  rain: [rain, umbrella]
  thunder: [thunder, lightning, storm]
  beep: [robot, computer]
  engine: [tractor, digger, lawnmower, truck, motorbike]
  sparkle: [magical]
  boing: [bouncy]
  splat: [sticky]
  splash: [wet, swims]
  whoosh: [flies, fast]
  wind: [blows]
  crash: [heavy]

# Too fierce or loud for bedtime. An idea with such a deed or thing gets a `hushed` outcome, and no outcome with such a sound
# or word is told.
rowdy:
  [fight, break, shout, scare, wake, scold, shooting, chopping, chasing, fierce, loud, weapon,
   crash, roar, growl, honk, engine, drum, thunder, toot, buzz, bang, boom, kaboom, pow, kapow, smash, wham, bam, bonk,
   clang, blast, blasts, roars, growls, shout, shouts, yell, yells, scream, screams, bellow, bellows, charge, loudly,
   louder, loudest, cheers, explodes]

# The answer to "what's a walrus?", by the first property that holds.
kinds:
  animal: a kind of animal
  creature: a creature from stories
  person: a kind of person
  drink: something to drink
  food: something to eat
  vehicle: something to ride
  instrument: something to make music with
  clothing: something to wear
  toy: something to play with
  plant: something that grows
  place: a kind of place
  body: part of a body
  container: something to keep things in
  furniture: something that you find in a house
  tool: something to do a job with
