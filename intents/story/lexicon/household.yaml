# Model-written. Furniture, bedding, bathroom things, containers and gadgets.
chair: {is: [furniture, hard, climbs], noise: "Scrape!", jokes: ["The chair would love to sit down for once.", "The chair has four legs and not one sock."]}
armchair: {is: [furniture, soft, heavy], noise: "Flump!", jokes: ["The armchair has arms, but it can't reach its itch."]}
rocking chair: {is: [furniture, sleepy], noise: "Creak, creak!", jokes: ["The rocking chair has rocked itself to sleep."]}
high chair: {also: [highchair], is: [furniture, tall], noise: "Splat!", jokes: ["The high chair is held together by old porridge."]}
deckchair: {also: [deck chair, lawn chair], is: [furniture, sleepy], noise: "Snap!", jokes: ["The deckchair folds itself up when it feels shy."]}
stool: {also: [step stool, footstool], is: [furniture, climbs], noise: "Clonk!", jokes: ["The stool keeps asking what is behind it."]}
bench: {is: [furniture, long, hard], noise: "Creak!", jokes: ["Nine pigeons on the bench are waiting for a bus."]}
sofa: {also: [settee], is: [furniture, soft, bouncy, big], noise: "Flump!", jokes: ["The sofa has swallowed three remote controls.", "A muffled voice inside the sofa says, found a biscuit!"]}
couch: {is: [furniture, soft, bouncy, big], noise: "Flump!", jokes: ["A potato is lying on the couch, watching cartoons."]}
beanbag: {also: [bean bag], is: [furniture, soft], noise: "Scrunch!", jokes: ["The beanbag remembers the shape of every bottom."]}
throne: {is: [furniture, shiny, heavy], noise: "Ta da!", jokes: ["Somebody has left a whoopee cushion on the throne."]}
table: {is: [furniture, hard, big, covers], noise: "Clonk!", jokes: ["The table is standing on three legs, to show off.", "Somebody has hidden their sprouts under the table."]}
desk: {is: [furniture, hard, heavy], noise: "Clonk!", jokes: ["The desk is pretending to be very busy."]}
bed: {is: [furniture, soft, bouncy, sleepy, big], noise: "Boing!", jokes: ["The bed is snoring all by itself.", "Five little monkeys are queuing up for the bed."]}
bunk bed: {also: [bunkbed, bunk], is: [furniture, tall, sleepy, climbs], noise: "Creak!", jokes: ["The bunk bed is one bed giving another a piggyback."]}
cot: {also: [crib, cradle], is: [furniture, sleepy, holds], noise: "Creak, creak!", jokes: ["A very large dog is pretending to fit in the cot."]}
hammock: {is: [furniture, sleepy, soft, holds, long], noise: "Swish, swoosh!", jokes: ["The hammock tips people out for a hobby."]}
mattress: {is: [furniture, soft, bouncy, big], noise: "Boing!", jokes: ["A very flat pea lives under the mattress."]}
pillow: {is: [furniture, soft, sleepy], noise: "Flump!", jokes: ["The pillow coughs up one small feather.", "The pillow is dreaming that it is a marshmallow."]}
pillowcase: {also: [pillow case], is: [container, soft, holds], noise: "Flap!", jokes: ["The pillowcase wants to be a ghost when it grows up."]}
cushion: {is: [furniture, soft], noise: "Poof!", jokes: ["The cushion sighs whenever it sees a bottom coming."]}
blanket: {also: [blankie, blanky], is: [furniture, soft, warm, covers, sleepy], noise: "Flump!", jokes: ["The blanket is feeling chilly, and wants a blanket.", "A lump in the blanket is giggling."]}
duvet: {also: [comforter], is: [furniture, soft, warm, covers, sleepy], noise: "Floomp!", jokes: ["The duvet is lost inside its own cover."]}
quilt: {is: [furniture, soft, warm, covers], noise: "Flump!", jokes: ["One square of the quilt is a slice of toast."]}
sheet: {also: [bedsheet, bed sheet], is: [furniture, covers, long], noise: "Flap!", jokes: ["A ghost would like the sheet back, please."]}
sleeping bag: {is: [furniture, warm, soft, sleepy, holds], noise: "Zip!", jokes: ["The sleeping bag thinks that it will wake up a butterfly."]}
hot water bottle: {is: [container, warm, sleepy], noise: "Glug, glug!", jokes: ["The hot water bottle has a gurgly tummy."]}
wardrobe: {also: [closet], is: [furniture, big, holds, heavy], noise: "Creak!", jokes: ["The coats in the wardrobe are having a disco."]}
cupboard: {also: [cabinet], is: [furniture, holds], noise: "Creak!", jokes: ["Somebody in the cupboard whispers, nobody's in here."]}
drawer: {also: [chest of drawers, dresser], is: [furniture, holds], noise: "Rattle!", jokes: ["The drawer is sticking out a sock like a tongue."]}
shelf: {plural: shelves, is: [furniture, long, holds], noise: "Clonk!", jokes: ["A cat is slowly pushing everything off the shelf."]}
bookcase: {also: [bookshelf], is: [furniture, tall, heavy, holds], noise: "Thud!", jokes: ["The bookcase only looks at the pictures."]}
rug: {is: [furniture, soft, covers], noise: "Flump!", jokes: ["A bug in the rug says that it is very snug."]}
carpet: {is: [furniture, soft, covers, long], noise: "Flump!", jokes: ["The carpet knows everybody by their feet."]}
mat: {also: [doormat], is: [furniture, covers], noise: "Flap!", jokes: ["The cat is tired of sitting on the mat."]}
curtain: {also: [drapes], is: [furniture, covers, long], noise: "Swish!", jokes: ["Two furry feet are poking out under the curtain."]}
tablecloth: {also: [table cloth], is: [furniture, covers], noise: "Swish!", jokes: ["The tablecloth is wearing yesterday's spaghetti."]}
picnic blanket: {also: [picnic rug], is: [furniture, covers, soft], noise: "Flap!", jokes: ["Forty ants have booked seats on the picnic blanket."]}
mirror: {also: [looking glass], is: [furniture, shiny], noise: "Ting!", jokes: ["The mirror is a terrible copycat.", "The face in the mirror sticks its tongue out first."]}
lamp: {also: [light], is: [furniture, bright], noise: "Click!", jokes: ["The lamp never takes its hat off, even indoors.", "A moth is singing love songs to the lamp."]}
lampshade: {is: [furniture, covers], noise: "Plop!", jokes: ["The lampshade wants to go to a wedding as a hat."]}
light bulb: {also: [lightbulb, bulb], is: [gadget, bright, small], noise: "Ping!", jokes: ["The light bulb has an idea, and then forgets it."]}
night light: {also: [nightlight], is: [gadget, bright, sleepy, small], noise: "Click!", jokes: ["The night light is allowed to stay up ever so late."]}
chandelier: {is: [furniture, bright, shiny], noise: "Tinkle, tinkle!", jokes: ["Somebody's granny is swinging from the chandelier."]}
candle: {is: [furniture, bright, hot], noise: "Flicker!", jokes: ["The candle has a runny nose made of wax."]}
clock: {also: [grandfather clock], is: [gadget, round], noise: "Tick, tock!", jokes: ["The clock goes tock, tick, just for a change.", "The clock has hands, but it can't clap."]}
alarm clock: {also: [alarm], is: [gadget, loud], noise: "Ring, ring, ring!", jokes: ["The alarm clock has overslept."]}
cuckoo clock: {is: [gadget, loud], noise: "Cuckoo!", jokes: ["It's the cuckoo clock's day off, so a cow says moo."]}
hourglass: {also: [egg timer, sand timer], is: [gadget, slow], noise: "Trickle!", jokes: ["A tiny crab is building sandcastles in the hourglass."]}
calendar: {is: [tool], noise: "Flip!", jokes: ["Somebody has written My Birthday on every calendar page."]}
door: {is: [furniture, hard, opens, covers], noise: "Creak!", jokes: ["The door knows all the knock knock jokes.", "The door creaks a little tune."]}
doorbell: {also: [door bell], is: [gadget, loud], noise: "Ding dong!", jokes: ["The doorbell has a cold. Dig dog!"]}
doorknob: {also: [door handle, handle], is: [tool, opens, round], noise: "Rattle!", jokes: ["The doorknob shakes hands with absolutely everybody."]}
trapdoor: {also: [trap door], is: [furniture, opens], noise: "Clunk!", jokes: ["The trapdoor has a little mat that says Whoops."]}
cat flap: {also: [dog door], is: [furniture, opens, small], noise: "Flip, flap!", jokes: ["A hopeful horse has its nose in the cat flap."]}
window: {is: [furniture, opens, shiny], noise: "Squeak!", jokes: ["The window is covered in nose prints."]}
gate: {is: [furniture, opens, hard], noise: "Squeak, clang!", jokes: ["The gate squeaks so well that a mouse answers."]}
fence: {is: [furniture, long, tall], noise: "Rattle!", jokes: ["A sheep is jumping the fence, and everybody feels sleepy."]}
radiator: {is: [furniture, warm, heavy], noise: "Clank, gurgle!", jokes: ["A cat has melted all over the radiator."]}
heater: {is: [gadget, hot, blows], noise: "Whirr!", jokes: ["A snowman is backing politely away from the heater."]}
fan: {is: [gadget, blows, cold], noise: "Whirr!", jokes: ["The fan makes everybody sound like a robot.", "The fan keeps shaking its head."]}
air conditioner: {also: [air conditioning], is: [gadget, blows, cold], noise: "Whoosh!", jokes: ["A polar bear is hugging the air conditioner."]}
coat hanger: {also: [hanger], is: [tool, opens], noise: "Twang!", jokes: ["The coat hanger is always shrugging."]}
vase: {is: [container, holds], noise: "Wibble, wobble!", jokes: ["The vase is proudly holding one leek."]}
photo: {also: [photograph], is: [toy, small], noise: "Cheese!", jokes: ["The photo is mostly of somebody's thumb."]}
umbrella: {also: [brolly], is: [tool, covers], noise: "Floomp!", jokes: ["It is raining, but only underneath the umbrella.", "The umbrella turns inside out when it sneezes."]}
parasol: {also: [sunshade, beach umbrella], is: [tool, covers], noise: "Floomp!", jokes: ["A pig is looking very elegant under the parasol."]}
bath: {also: [bathtub, bath tub, tub], is: [furniture, wet, cleans, holds, floats], noise: "Splish, splash!", jokes: ["A walrus in the bath asks for more bubbles.", "The bath does a huge burp down its plughole."]}
shower: {is: [furniture, wet, cleans], noise: "Pitter, patter!", jokes: ["The shower knows all the words to everybody's songs."]}
sink: {also: [basin, kitchen sink], is: [furniture, wet, cleans, holds], noise: "Glug, glug!", jokes: ["The sink is gargling."]}
tap: {also: [faucet], is: [tool, wet], noise: "Drip, drip!", jokes: ["The tap needs to blow its nose."]}
plug: {also: [bath plug], is: [tool, small, covers], noise: "Plop!", jokes: ["The plug spends every bath holding its breath."]}
toilet: {also: [loo], is: [furniture, wet, smelly], noise: "Flush!", jokes: ["The toilet is singing opera, with gurgles.", "A duck pops out of the toilet and says, wrong pond."]}
potty: {is: [container, smelly, holds], noise: "Plink!", jokes: ["The potty is not a hat, whatever the baby says."]}
toilet paper: {form: mass, also: [toilet roll, loo roll, loo paper], is: [stuff, soft, long, cleans], noise: "Flap, flap, flap!", jokes: ["A puppy is running off with one end of the toilet paper.", "A mummy wants the toilet paper for its best trousers."]}
toilet brush: {is: [tool, cleans, smelly], noise: "Scrub, scrub!", jokes: ["The toilet brush would like a different job, please."]}
towel: {also: [beach towel], is: [tool, soft, covers, cleans], noise: "Rub a dub!", jokes: ["The towel is soggy, and would like a towel.", "The towel is pretending to be a superhero's cape."]}
flannel: {also: [washcloth, face cloth], is: [tool, wet, soft, cleans], noise: "Splat!", jokes: ["The flannel knows what is behind everybody's ears."]}
soap: {form: mass, also: [bar of soap], is: [stuff, slippery, cleans], noise: "Squeak!", jokes: ["The soap hiccups a bubble.", "The soap does not want a bath."]}
shampoo: {form: mass, also: [conditioner], is: [stuff, slippery, cleans], noise: "Squirt!", jokes: ["The shampoo giggles at the end of its own name."]}
bubble bath: {form: mass, is: [stuff, slippery, cleans, wet], noise: "Blub, blub, pop!", jokes: ["The bubble bath gives everybody a big white beard."]}
toothbrush: {also: [tooth brush], is: [tool, cleans, small, tickly], noise: "Scrub, scrub!", jokes: ["The toothbrush hopes that it never meets a crocodile.", "The toothbrush has no teeth of its own."]}
toothpaste: {form: mass, also: [tooth paste], is: [stuff, cleans, sticky], noise: "Splurt!", jokes: ["The toothpaste wriggles like a minty worm."]}
dental floss: {form: mass, also: [floss], is: [stuff, long, cleans], noise: "Twang!", jokes: ["A spider thinks that the dental floss is very minty web."]}
hairbrush: {also: [hair brush], is: [tool, prickly, cleans], noise: "Swish!", jokes: ["The hairbrush has more hair than most grandpas."]}
comb: {is: [tool, small, cleans], noise: "Zip, zip!", jokes: ["The comb has all those teeth and never gets pudding."]}
hairdryer: {also: [hair dryer, hair drier, blow dryer], is: [gadget, blows, hot, loud], noise: "Whoosh!", jokes: ["A very fluffy duck staggers past the hairdryer.", "The hairdryer shouts, what? I can't hear you!"]}
hair gel: {form: mass, also: [hairspray], is: [stuff, sticky], noise: "Splodge!", jokes: ["So the hair gel is how hedgehogs do it."]}
shower cap: {also: [swimming cap], is: [clothing, covers], noise: "Snap!", jokes: ["A jellyfish waves at the shower cap."]}
perfume: {form: mass, is: [stuff, smelly, sweet], noise: "Puff, puff!", jokes: ["The perfume is called Evening of Sausages."]}
lipstick: {is: [tool, draws, small], noise: "Mwah!", jokes: ["A camel has been trying on the lipstick."]}
nail polish: {form: mass, also: [nail varnish], is: [stuff, shiny, draws], noise: "Dab, dab!", jokes: ["A centipede would like the nail polish for a week."]}
sun cream: {form: mass, also: [sunscreen, suncream, sunblock], is: [stuff, slippery, covers], noise: "Splurt!", jokes: ["A lobster wishes it had heard of sun cream sooner."]}
tissue: {also: [kleenex], is: [tool, soft, cleans, small], noise: "Honk!", jokes: ["The tissue is hoping not to meet an elephant."]}
wet wipe: {also: [baby wipe], is: [tool, wet, cleans], noise: "Wipe, wipe!", jokes: ["The wet wipe has brought nine friends out with it."]}
paper towel: {also: [kitchen roll], is: [tool, cleans], noise: "Rip!", jokes: ["The paper towel is always thirsty."]}
napkin: {also: [serviette], is: [tool, cleans, covers], noise: "Dab, dab!", jokes: ["The napkin is folded like a rather squashed swan."]}
plaster: {also: [band aid, bandaid, sticking plaster], is: [tool, sticky, heals, small], noise: "Pat, pat!", jokes: ["The dinosaur on the plaster is wearing a plaster too."]}
bandage: {is: [tool, long, heals, soft], noise: "Wrap, wrap!", jokes: ["A mummy is unravelling at the other end of the bandage."]}
ice pack: {is: [tool, cold, heals], noise: "Ooh, chilly!", jokes: ["The ice pack is really a bag of peas."]}
pacifier: {also: [binky, paci], is: [toy, small, sleepy], noise: "Pop!", jokes: ["A very big, tough pirate is missing his pacifier."]}
baby bottle: {is: [container, holds, sleepy], noise: "Glug, glug!", jokes: ["The baby bottle needs a pat and a burp."]}
box: {is: [container, holds], noise: "Thump!", jokes: ["There is already a cat in the box.", "The box says This Way Up on every side."]}
cardboard box: {is: [container, holds, covers], noise: "Flap!", jokes: ["The cardboard box says that it is really a spaceship."]}
shoebox: {also: [shoe box], is: [container, holds, small], noise: "Rattle!", jokes: ["A snail has turned the shoebox into a hotel."]}
crate: {is: [container, holds, hard], noise: "Clonk!", jokes: ["The label on the crate says Definitely Not Penguins."]}
barrel: {is: [container, holds, round, floats], noise: "Rumble, rumble!", jokes: ["The barrel is full of giggling monkeys."]}
bag: {also: [carrier bag, shopping bag], is: [container, holds], noise: "Rustle!", jokes: ["The bag is full of other bags.", "A cat is waiting to be let out of the bag."]}
paper bag: {is: [container, holds, covers], noise: "Crinkle!", jokes: ["The paper bag is hopeless at keeping quiet."]}
handbag: {is: [container, holds], noise: "Click!", jokes: ["The handbag holds a mint, a hanky and a canoe."]}
purse: {is: [container, holds, small], noise: "Clink!", jokes: ["A moth is living very comfortably in the purse."]}
sack: {is: [container, holds, covers], noise: "Flump!", jokes: ["The sack is hopping about, practising for sports day."]}
suitcase: {also: [luggage], is: [container, holds, heavy], noise: "Click, click!", jokes: ["The suitcase has packed nothing but socks."]}
briefcase: {is: [container, holds], noise: "Click!", jokes: ["The briefcase holds one very important banana."]}
basket: {is: [container, holds], noise: "Creak!", jokes: ["A hen has put all her eggs in the basket.", "A puppy is asleep at the bottom of the basket."]}
picnic basket: {also: [hamper], is: [container, holds], noise: "Creak!", jokes: ["The picnic basket is walking along on four hundred ants."]}
laundry basket: {also: [washing basket], is: [container, holds, smelly], noise: "Flump!", jokes: ["The socks in the laundry basket are planning an escape."]}
bin: {also: [dustbin, rubbish bin, wheelie bin], is: [container, holds, smelly], noise: "Clang!", jokes: ["The bin says, yum, banana skins!", "A fox is wearing the bin's lid as a hat."]}
trash can: {also: [garbage can, trashcan], is: [container, holds, smelly], noise: "Clang!", jokes: ["A raccoon in the trash can says, table for one."]}
dumpster: {is: [container, holds, smelly, big], noise: "Boom!", jokes: ["The dumpster has terrible morning breath."]}
bin bag: {also: [trash bag, garbage bag], is: [container, holds, covers], noise: "Rustle!", jokes: ["The bin bag thinks that it is a lovely ball gown."]}
bottle: {is: [container, holds, floats], noise: "Glug, glug!", jokes: ["The message in the bottle says, send more biscuits.", "The bottle hoots like an owl."]}
water bottle: {is: [container, holds, wet], noise: "Glug!", jokes: ["The water bottle dribbles, and hopes nobody notices."]}
flask: {also: [thermos], is: [container, holds, warm], noise: "Glug!", jokes: ["Everything from the flask tastes a bit of soup."]}
jar: {also: [jam jar], is: [container, holds], noise: "Pop!", jokes: ["The last pickle in the jar is feeling very important."]}
cookie jar: {is: [container, holds, sweet], noise: "Clink!", jokes: ["The cookie jar has crumbs all round its mouth."]}
biscuit tin: {is: [container, holds, sweet], noise: "Rattle!", jokes: ["Oh no, the biscuit tin is full of sewing things."]}
tin can: {also: [tin], is: [container, holds, hard], noise: "Clank!", jokes: ["The tin can is dancing the can-can."]}
carton: {also: [milk carton, egg box], is: [container, holds], noise: "Slosh!", jokes: ["The cow on the carton is winking."]}
jug: {also: [pitcher], is: [container, holds], noise: "Glug, glug!", jokes: ["The jug has one enormous ear."]}
cup: {is: [container, holds, small], noise: "Clink!", jokes: ["The cup has the hic-cups.", "A beetle is rowing across the cup."]}
mug: {is: [container, holds, warm], noise: "Slurp!", jokes: ["The mug says World's Best Hamster."]}
teacup: {also: [tea cup], is: [container, holds, small], noise: "Tinkle!", jokes: ["There is a very small storm in the teacup."]}
sippy cup: {also: [beaker], is: [container, holds, small], noise: "Slurp!", jokes: ["The sippy cup has been thrown off all the best chairs."]}
teapot: {also: [tea pot], is: [container, holds, warm], noise: "Glug, glug!", jokes: ["The teapot says that it is not short or stout."]}
bowl: {also: [mixing bowl], is: [container, holds, round], noise: "Clink!", jokes: ["A small bear is checking the bowl for porridge.", "The bowl also does haircuts."]}
plate: {also: [paper plate], is: [container, round, holds], noise: "Clatter!", jokes: ["The plate has been licked suspiciously clean."]}
dish: {is: [container, holds], noise: "Clatter!", jokes: ["The dish keeps winking at a spoon."]}
saucer: {is: [container, round, small], noise: "Clink!", jokes: ["The saucer is saving up for flying lessons."]}
egg cup: {also: [eggcup], is: [container, small, holds], noise: "Tap, tap!", jokes: ["Humpty Dumpty wishes that he had stayed in the egg cup."]}
salt shaker: {also: [pepper pot], is: [container, small], noise: "Shake, shake!", jokes: ["The salt shaker thinks that it is a maraca."]}
cool box: {also: [cooler], is: [container, cold, holds], noise: "Clunk!", jokes: ["A snowman is spending the summer in the cool box."]}
piggy bank: {also: [money box], is: [container, holds, small], noise: "Clink, oink!", jokes: ["The piggy bank jingles when it hiccups."]}
envelope: {is: [container, holds, small], noise: "Rip!", jokes: ["The envelope is in a bit of a flap."]}
letter: {also: [note], is: [tool, small], noise: "Rustle!", jokes: ["The letter is signed with a muddy paw."]}
postcard: {is: [tool, small], noise: "Flip!", jokes: ["The postcard says, having a lovely time, love from your sock."]}
parcel: {also: [package], is: [container, holds], noise: "Rustle!", jokes: ["The parcel is shaped exactly like a giraffe."]}
postbox: {also: [mailbox, letterbox, post box], is: [container, holds], noise: "Clunk!", jokes: ["The postbox says that letters taste better with ketchup."]}
newspaper: {is: [stuff, covers], noise: "Rustle!", jokes: ["The newspaper says, Local Duck Finds Hat."]}
magazine: {is: [toy], noise: "Flip, flip!", jokes: ["The magazine is all about famous turnips."]}
cage: {also: [birdcage], is: [container, holds, strong], noise: "Clang!", jokes: ["The cage has a little mat that says Welcome."]}
fish tank: {also: [fishbowl, fish bowl, goldfish bowl], is: [container, holds, wet], noise: "Blub, blub!", jokes: ["A snail is cleaning the fish tank's windows, very slowly."]}
kennel: {also: [doghouse, dog house], is: [container, holds, covers], noise: "Woof!", jokes: ["Somebody in the kennel says, miaow, I mean woof."]}
hutch: {is: [container, holds], noise: "Thump, thump!", jokes: ["The hutch has carrot wallpaper, mostly eaten."]}
birdhouse: {also: [bird house, bird box], is: [container, holds, small], noise: "Tweet!", jokes: ["An ostrich is trying to move into the birdhouse."]}
bird feeder: {also: [bird table], is: [container, holds], noise: "Peck, peck!", jokes: ["A squirrel at the bird feeder is saying tweet."]}
hamster wheel: {is: [toy, round, fast], noise: "Squeak, squeak!", jokes: ["The hamster wheel has gone ninety miles and got nowhere."]}
dog bowl: {is: [container, holds], noise: "Slurp, slurp!", jokes: ["The cat has crossed out the name on the dog bowl."]}
locker: {is: [container, holds, hard], noise: "Clang!", jokes: ["An old sandwich in the locker has grown a beard."]}
cork: {is: [tool, small, floats], noise: "Pop!", jokes: ["An ant is sailing round the world on the cork."]}
phone: {also: [telephone, mobile, mobile phone, cell phone, cellphone, iphone], is: [gadget, clever, small], noise: "Ring, ring!", jokes: ["There is a duck on the phone. Wrong number.", "The phone is ringing itself up for a chat."]}
walkie talkie: {is: [gadget, clever, small], noise: "Crackle, over!", jokes: ["The walkie talkie does lots of talkie and no walkie."]}
computer: {is: [gadget, clever], noise: "Beep, boop!", jokes: ["The computer's mouse is asking for cheese.", "The computer thinks very hard, and says, potato."]}
laptop: {is: [gadget, clever], noise: "Tappety tap!", jokes: ["A cat is typing on the laptop with its bottom."]}
touchscreen: {also: [ipad], is: [gadget, clever, bright], noise: "Bloop!", jokes: ["The touchscreen is covered in jammy fingerprints."]}
television: {also: [tv, telly], is: [gadget, bright, loud], noise: "Click!", jokes: ["The television is showing the snail racing, in slow motion.", "The people on the television are watching back."]}
remote control: {also: [remote, clicker, controller], is: [gadget, small, clever], noise: "Click!", jokes: ["The remote control is the world champion at hide and seek."]}
radio: {is: [gadget, musical, loud], noise: "Crackle, la, la!", jokes: ["The radio says that tomorrow it will rain meatballs."]}
loudspeaker: {also: [speaker, stereo, boombox], is: [gadget, musical, loud], noise: "Boom, boom!", jokes: ["The loudspeaker has no indoor voice."]}
record player: {is: [gadget, musical], noise: "Crackle!", jokes: ["A mouse is jogging on the record player."]}
headphones: {form: plural, also: [earphones], is: [gadget, musical, covers], noise: "Boom, chicka, boom!", jokes: ["A rabbit can't work out where the headphones go."]}
microphone: {also: [mic], is: [gadget, loud, musical], noise: "Testing, testing!", jokes: ["The microphone picks up one enormous tummy rumble."]}
camera: {also: [video camera], is: [gadget, bright, small], noise: "Click, flash!", jokes: ["The camera says cheese, and a mouse comes running.", "The camera always blinks at the wrong moment."]}
projector: {is: [gadget, bright], noise: "Whirr!", jokes: ["A moth on the projector is now a famous film star."]}
printer: {also: [photocopier], is: [gadget, draws], noise: "Chugga, chugga!", jokes: ["The printer is chewing paper with its mouth open."]}
typewriter: {is: [gadget, draws, loud], noise: "Clack, clack, ding!", jokes: ["A hen is pecking out a poem on the typewriter."]}
battery: {is: [gadget, small, strong], noise: "Zing!", jokes: ["The battery has far too much energy for bedtime."]}
charger: {is: [gadget, small], noise: "Bloop!", jokes: ["The charger is worn out, and needs a lie down."]}
switch: {also: [light switch], is: [gadget, small], noise: "Click!", jokes: ["The switch says On, Off and Wobble."]}
big red button: {also: [red button], is: [gadget, round, opens], noise: "Boop!", jokes: ["The big red button whispers, go on, press me."]}
drone: {is: [gadget, flies, small], noise: "Buzz!", jokes: ["A bee wants to know where the drone keeps its honey."]}
satellite: {is: [gadget, flies, clever], noise: "Bleep, bleep!", jokes: ["The satellite can see everybody's lost balloons."]}
aerial: {also: [antenna], is: [gadget, tall], noise: "Crackle!", jokes: ["A pigeon on the aerial is getting cartoons through its feet."]}
radar: {is: [gadget, clever], noise: "Blip, blip!", jokes: ["The radar has spotted a sandwich three miles away."]}
scanner: {is: [gadget, clever, bright], noise: "Beep!", jokes: ["The scanner thinks that everything is a tin of beans."]}
siren: {is: [gadget, loud], noise: "Nee naw!", jokes: ["The siren is trying to sing a lullaby."]}
buzzer: {is: [gadget, loud, small], noise: "Buzz!", jokes: ["The bee inside the buzzer would like a tea break."]}
gadget: {also: [gizmo], is: [gadget, clever, small], noise: "Whirr, ping!", jokes: ["The gadget has ninety buttons, and one makes toast."]}
vending machine: {is: [gadget, holds, heavy], noise: "Clunk!", jokes: ["The vending machine has run out of everything but sprouts."]}
popcorn machine: {also: [popcorn maker], is: [gadget, hot, loud], noise: "Pop, pop, pop!", jokes: ["The popcorn machine sounds as if it is clapping."]}
snow machine: {also: [snow blower], is: [gadget, cold, blows], noise: "Foosh!", jokes: ["The snow machine sneezes out a very small snowman."]}
waffle maker: {also: [waffle iron], is: [gadget, hot], noise: "Sizzle!", jokes: ["The waffle maker thinks that everything should have little squares."]}
treadmill: {is: [gadget, fast], noise: "Thud, thud, thud!", jokes: ["A tortoise on the treadmill is slowly going backwards."]}
solar panel: {is: [gadget, shiny, warm], noise: "Hum!", jokes: ["The solar panel calls sunbathing a job."]}
weathervane: {also: [weather vane], is: [gadget, tall], noise: "Creak!", jokes: ["The rooster on the weathervane is terribly dizzy."]}
lamp post: {also: [lamppost, street light, streetlight], is: [furniture, tall, bright], noise: "Dong!", jokes: ["The lamp post gets nervous whenever a dog goes by."]}
fire hydrant: {also: [hydrant], is: [tool, wet, hard], noise: "Sploosh!", jokes: ["The fire hydrant knows every dog in town."]}
seat belt: {also: [seatbelt], is: [tool, strong, holds], noise: "Clunk, click!", jokes: ["The seat belt just really likes cuddles."]}
steering wheel: {is: [tool, round], noise: "Beep, beep!", jokes: ["The steering wheel is the only wheel that stays clean."]}
sail: {is: [tool, covers, big], noise: "Flap!", jokes: ["The sail has been patched with spotty pyjamas."]}
tarpaulin: {also: [tarp], is: [tool, covers, big], noise: "Crackle, flap!", jokes: ["The tarpaulin is saving a puddle for somebody's neck."]}
thimble: {is: [container, small, hard], noise: "Tink!", jokes: ["A ladybird has been using the thimble as a bath."]}
keyring: {also: [keychain, key ring], is: [tool, small, holds], noise: "Jingle!", jokes: ["The keyring is wearing far too much jewellery."]}
garden gnome: {is: [furniture, small, hard], noise: "Clonk!", jokes: ["The garden gnome has been fishing for years without a pond."]}
recipe book: {also: [cookbook, recipe], is: [tool, clever], noise: "Flip!", jokes: ["Somebody has licked the best page of the recipe book."]}
instructions: {form: plural, is: [tool, clever], noise: "Rustle!", jokes: ["The instructions say, step one, find the instructions."]}
stairs: {form: plural, also: [staircase, steps], is: [furniture, climbs, tall], noise: "Creak!", jokes: ["The stairs can't decide whether they go up or down."]}
medicine: {form: mass, is: [stuff, heals], jokes: ["The medicine claims to taste of strawberries."]}
pacifier: {also: [dummy, binky], is: [toy, small, sleepy], noise: "Pop!", jokes: ["The pacifier has nothing to say."]}
straw: {also: [drinking straw], is: [tool, small, blows], noise: "Slurp!", jokes: ["The straw makes a rude noise at the bottom."]}
money: {form: mass, also: [cash, pocket money], is: [treasure, shiny], noise: "Clink!", jokes: ["Some of the money is chocolate."]}
