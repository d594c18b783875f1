# Model-written. Tools of the workshop, garden and kitchen, with machines, ropes and ladders.
hammer: {is: [tool, hard, heavy, loud], noise: "Bang, bang!", jokes: ["The hammer says sorry to every nail.", "The hammer squeaks like a rubber duck."]}
mallet: {is: [tool, hard, heavy], noise: "Bonk!", jokes: ["The mallet is a real wooden head."]}
sledgehammer: {also: [sledge hammer], is: [tool, big, heavy, strong], noise: "Wallop!", jokes: ["The sledgehammer would like to try ballet."]}
saw: {also: [handsaw, hacksaw], is: [tool, sharp], noise: "Zizz, zazz!", jokes: ["The saw has a hundred teeth and no toothbrush."]}
drill: {is: [tool, digs, loud], noise: "Whirr!", jokes: ["The drill is feeling terribly dizzy.", "A woodpecker thinks that the drill is showing off."]}
screwdriver: {also: [screw driver], is: [tool, small, opens], noise: "Twiddle, twiddle!", jokes: ["The screwdriver has never passed its driving test."]}
spanner: {is: [tool, hard, opens], noise: "Clink, clank!", jokes: ["The spanner always looks as if it is yawning."]}
wrench: {is: [tool, hard, strong, opens], noise: "Creak!", jokes: ["The wrench is trying to tighten a peanut."]}
pliers: {form: plural, is: [tool, strong, opens], noise: "Nip!", jokes: ["The pliers are pretending to be a crocodile."]}
axe: {also: [ax, hatchet], is: [tool, sharp, heavy], noise: "Chop!", jokes: ["The axe is mostly used for cheese."]}
pickaxe: {also: [pick axe, pickax], is: [tool, digs, sharp, hard], noise: "Chink, chink!", jokes: ["The pickaxe is far too big for noses."]}
chisel: {is: [tool, sharp, hard], noise: "Chip, chip!", jokes: ["The chisel only knows how to carve ducks."]}
crowbar: {is: [tool, strong, opens, hard], noise: "Creak!", jokes: ["A crow says that the crowbar is hers."]}
lever: {is: [tool, strong, long, opens], noise: "Clunk!", jokes: ["The label on the lever says Do Not Tickle."]}
pulley: {is: [tool, strong, tall], noise: "Squeak, squeak!", jokes: ["The pulley has a cousin called Pushy."]}
winch: {is: [tool, strong, long], noise: "Click, click, click!", jokes: ["The winch groans like a grandpa standing up."]}
clamp: {is: [tool, strong, holds], noise: "Clunk!", jokes: ["The clamp never knows when to stop hugging."]}
nail: {is: [tool, small, sharp], noise: "Tink!", jokes: ["The nail is wearing a tiny crash helmet."]}
screw: {is: [tool, small, sharp], noise: "Squeak!", jokes: ["The screw thinks that it is a ballerina."]}
bolt: {also: [nuts and bolts], is: [tool, small, hard], noise: "Clink!", jokes: ["The bolt's best friend is a bit nutty."]}
hook: {is: [tool, sharp, holds], noise: "Clink!", jokes: ["The hook looks as if it has a question."]}
grappling hook: {is: [tool, climbs, long, tall], noise: "Whizz, clank!", jokes: ["Somebody's trousers are dangling from the grappling hook."]}
sandpaper: {form: mass, also: [sand paper], is: [tool, prickly], noise: "Scritch, scratch!", jokes: ["The sandpaper feels like a grandpa's chin."]}
toolbox: {also: [tool box, toolkit, tool kit, tools], is: [container, holds, heavy], noise: "Clatter!", jokes: ["The toolbox holds three spanners and a sausage."]}
tape measure: {also: [measuring tape], is: [tool, long], noise: "Zip, snap!", jokes: ["The tape measure keeps sticking out its tongue."]}
anvil: {is: [tool, heavy, hard], noise: "Clang!", jokes: ["The anvil dreams of being a butterfly."]}
jackhammer: {also: [jack hammer, road drill], is: [tool, digs, loud, strong], noise: "Dugga, dugga, dugga!", jokes: ["The jackhammer makes everybody's voice go wobbly."]}
oil can: {also: [oilcan], is: [tool, slippery], noise: "Glug, glug!", jokes: ["The oil can has a drip on its nose."]}
magnet: {is: [tool, strong, sticky], noise: "Clink!", jokes: ["Eleven spoons are following the magnet about.", "The magnet is in love with a fridge."]}
spring: {is: [tool, bouncy], noise: "Boing!", jokes: ["The spring just cannot sit still."]}
wheel: {is: [tool, round, fast], noise: "Trundle, trundle!", jokes: ["The wheel can't tell when it is upside down."]}
tyre: {also: [tire], is: [tool, round, bouncy, floats], noise: "Boing!", jokes: ["The tyre thinks that it is a doughnut."]}
cog: {also: [gear], is: [tool, round, hard], noise: "Click, clack!", jokes: ["The cog is smiling with all its teeth."]}
pipe: {also: [drainpipe], is: [tool, long, hard], noise: "Gurgle!", jokes: ["Somebody inside the pipe is saying, hello, hello, hello."]}
pump: {also: [bike pump, air pump], is: [tool, blows], noise: "Puff, puff!", jokes: ["The pump is all out of breath."]}
plunger: {is: [tool, sticky, cleans], noise: "Shloop, pop!", jokes: ["The plunger gives big sloppy kisses."]}
ladder: {is: [tool, tall, long, climbs], noise: "Clonk, clonk!", jokes: ["The ladder is scared of heights.", "A snail on the ladder has been climbing since Tuesday."]}
stepladder: {also: [step ladder], is: [tool, tall, climbs], noise: "Clatter!", jokes: ["The stepladder is doing the splits."]}
rope ladder: {is: [tool, tall, long, climbs], noise: "Wibble, wobble!", jokes: ["The rope ladder wiggles like a hula dancer."]}
rope: {is: [tool, long, strong, climbs], noise: "Twang!", jokes: ["The rope is pretending to be spaghetti.", "A worm thinks that the rope is very handsome."]}
lasso: {is: [tool, long, holds], noise: "Yee ha!", jokes: ["The lasso keeps catching itself."]}
chain: {is: [tool, long, strong, heavy], noise: "Clink, clank!", jokes: ["The chain is hopeless at creeping about."]}
bungee: {also: [bungee cord, bungee rope], is: [tool, long, bouncy], noise: "Boing!", jokes: ["The bungee can't decide between up and down."]}
zip line: {also: [zipline, zip wire], is: [tool, long, fast, ridden], noise: "Whizz!", jokes: ["A sloth on the zip line says, wheeee, very slowly."]}
tightrope: {is: [tool, long], noise: "Twang!", jokes: ["Somebody has hung their socks on the tightrope."]}
net: {also: [fishing net, butterfly net], is: [tool, holds, covers], noise: "Swish!", jokes: ["The net is mostly made of holes.", "The net is no good at all for soup."]}
fishing rod: {also: [fishing pole, fishing line], is: [tool, long], noise: "Whizz, plop!", jokes: ["The same old boot is hanging from the fishing rod."]}
pole: {also: [flagpole], is: [tool, long, tall], noise: "Boing!", jokes: ["A stick insect thinks that the pole is its mum."]}
plank: {is: [tool, long, hard, floats], noise: "Clonk!", jokes: ["A woodworm pops out of the plank and says, occupied!"]}
ramp: {is: [tool, long, tall], noise: "Whee!", jokes: ["A pea is rolling down the ramp, cheering."]}
anchor: {is: [tool, heavy, strong], noise: "Kersploosh!", jokes: ["The anchor keeps failing its swimming lessons."]}
oar: {is: [tool, long, floats], noise: "Splish!", jokes: ["The oar is really a giant's teaspoon."]}
paddle: {is: [tool, long, floats], noise: "Splosh!", jokes: ["A beaver wants the paddle for a spare tail."]}
trap: {also: [booby trap], is: [tool, holds, clever], noise: "Snap!", jokes: ["The trap has a big sign saying Not A Trap."]}
shovel: {also: [snow shovel], is: [tool, digs, hard], noise: "Scoop, scoop!", jokes: ["A worm on the shovel is enjoying the view.", "The shovel is just a spoon that ate its greens."]}
spade: {is: [tool, digs, hard], noise: "Dig, dig, dig!", jokes: ["A mole wants the spade's autograph.", "The spade has a muddy moustache."]}
trowel: {is: [tool, digs, small], noise: "Scrape!", jokes: ["The trowel wants to be a spade when it grows up."]}
rake: {is: [tool, long, prickly, cleans], noise: "Scritch, scratch!", jokes: ["The rake is really a giant's comb."]}
pitchfork: {also: [garden fork], is: [tool, sharp, digs, long], noise: "Swish!", jokes: ["The pitchfork is hoping for an enormous meatball."]}
wheelbarrow: {also: [wheel barrow, barrow], is: [tool, holds, ridden], noise: "Squeak, squeak!", jokes: ["A pumpkin in the wheelbarrow is pretending to drive."]}
lawnmower: {also: [lawn mower, mower], is: [tool, loud, sharp], noise: "Vroom, munch!", jokes: ["The lawnmower thinks that it is a sheep."]}
hose: {also: [hosepipe, hose pipe, garden hose, fire hose], is: [tool, long, wet, cleans], noise: "Splish, sploosh!", jokes: ["The hose wriggles like a ticklish snake.", "An elephant is very jealous of the hose."]}
watering can: {is: [tool, wet, holds], noise: "Pitter, patter!", jokes: ["A frog is having a bath in the watering can."]}
sprinkler: {is: [tool, wet], noise: "Fizz, fizz, fizz!", jokes: ["The sprinkler has never learned not to spit."]}
leaf blower: {also: [leafblower], is: [tool, blows, loud], noise: "Whoosh!", jokes: ["Somebody's wig flies past the leaf blower."]}
shears: {form: plural, also: [clippers, hedge trimmer], is: [tool, sharp], noise: "Snip, snap!", jokes: ["The shears want to make everything chicken-shaped."]}
plough: {also: [plow], is: [tool, digs, heavy], noise: "Scrunch!", jokes: ["The plough can only draw stripes."]}
flowerpot: {also: [flower pot, plant pot], is: [container, holds], noise: "Clonk!", jokes: ["The flowerpot has a hole in its bottom. How embarrassing!"]}
bucket: {also: [pail], is: [container, holds], noise: "Clank!", jokes: ["A crab in the bucket says, do you mind?", "The bucket would rather be a hat."]}
broom: {is: [tool, cleans, long], noise: "Swish, swish!", jokes: ["The broom keeps jumping, to see if it can fly.", "The broom is having a bad hair day."]}
mop: {is: [tool, cleans, wet, long], noise: "Slip, slop!", jokes: ["The mop thinks that it has lovely hair."]}
brush: {also: [scrubbing brush], is: [tool, cleans, tickly], noise: "Scrub, scrub!", jokes: ["A hedgehog says good morning to the brush."]}
dustpan: {also: [dust pan, dustpan and brush], is: [tool, cleans, holds], noise: "Clatter!", jokes: ["The dustpan thinks that fluff is delicious."]}
duster: {also: [feather duster], is: [tool, cleans, tickly, soft], noise: "Flick, flick!", jokes: ["The duster keeps making itself sneeze."]}
vacuum cleaner: {also: [vacuum, hoover], is: [gadget, cleans, loud, greedy], noise: "Vroom, slurp!", jokes: ["The vacuum cleaner burps up a sock.", "The vacuum cleaner never chews its food."]}
sponge: {is: [tool, cleans, soft, wet], noise: "Squish!", jokes: ["The sponge has drunk a whole bath."]}
cloth: {also: [rag, dishcloth], is: [tool, cleans, soft, covers], noise: "Wipe, wipe!", jokes: ["The cloth smells of last week's gravy."]}
spray bottle: {also: [sprayer], is: [tool, wet, cleans], noise: "Squirt!", jokes: ["The spray bottle does tiny wet sneezes."]}
spoon: {also: [teaspoon, tablespoon], is: [tool, small, digs, shiny], noise: "Clink!", jokes: ["Everybody looks upside down in the spoon.", "The spoon is planning to run away with a dish."]}
wooden spoon: {is: [tool, hard], noise: "Bonk!", jokes: ["The wooden spoon tastes of cake, and knows it."]}
fork: {is: [tool, small, sharp], noise: "Ting!", jokes: ["A pea is hiding from the fork."]}
butter knife: {plural: butter knives, is: [tool, small, slippery], noise: "Scrape!", jokes: ["The butter knife wants to butter absolutely everything."]}
chopsticks: {form: plural, also: [chopstick], is: [tool, small], noise: "Click, click!", jokes: ["The chopsticks have been chasing one pea all week."]}
ladle: {is: [tool, holds], noise: "Slop!", jokes: ["A mouse is using the ladle as a hammock."]}
spatula: {also: [fish slice], is: [tool], noise: "Flip!", jokes: ["The spatula keeps trying to do high fives."]}
whisk: {also: [egg beater], is: [tool, fast], noise: "Whizz, whizz!", jokes: ["The whisk has a whipped cream beard."]}
rolling pin: {is: [tool, hard, round], noise: "Rumble, squash!", jokes: ["The rolling pin thinks that everything looks nicer flat."]}
frying pan: {also: [skillet], is: [tool, hard, hot, round], noise: "Boing!", jokes: ["The frying pan is still waiting for its pancake to land."]}
saucepan: {also: [pan], is: [container, hard, holds, loud], noise: "Clang!", jokes: ["The saucepan wants to join a band."]}
pot: {also: [cooking pot], is: [container, holds], noise: "Blub, blub!", jokes: ["A potato in the pot is doing backstroke."]}
wok: {is: [container, round, hot], noise: "Sizzle!", jokes: ["A noodle is skateboarding round the wok."]}
lid: {is: [tool, covers, round], noise: "Clang!", jokes: ["The lid thinks that it is a very smart hat."]}
sieve: {also: [strainer], is: [tool, round], noise: "Shake, shake!", jokes: ["The sieve has forgotten what it came for."]}
colander: {is: [tool, round, covers], noise: "Drip, drip!", jokes: ["The colander makes a very leaky space helmet."]}
funnel: {is: [tool, round], noise: "Glug, glug!", jokes: ["The funnel toots like a tiny trumpet."]}
grater: {also: [cheese grater], is: [tool, sharp, prickly], noise: "Scritch!", jokes: ["The grater thinks that it is just great."]}
peeler: {also: [potato peeler], is: [tool, small, sharp], noise: "Swish!", jokes: ["The peeler makes all the potatoes blush."]}
masher: {also: [potato masher], is: [tool, strong], noise: "Squish, squash!", jokes: ["The masher only knows one dance, the mashed potato."]}
tongs: {form: plural, is: [tool, holds], noise: "Clack, clack!", jokes: ["The tongs are doing their lobster impression."]}
can opener: {also: [tin opener], is: [tool, opens], noise: "Crick, crick!", jokes: ["Nine hopeful cats are following the can opener."]}
nutcracker: {also: [nut cracker], is: [tool, strong, opens], noise: "Crack!", jokes: ["A squirrel is blowing kisses at the nutcracker."]}
cookie cutter: {also: [biscuit cutter], is: [tool, small], noise: "Squidge!", jokes: ["The cookie cutter is shaped like a pair of underpants."]}
pizza cutter: {is: [tool, round, sharp], noise: "Whizz!", jokes: ["The pizza cutter thinks that it is a unicycle."]}
scoop: {also: [ice cream scoop], is: [tool, digs, holds], noise: "Plop!", jokes: ["The scoop has a cold, sticky chin."]}
chopping board: {also: [cutting board], is: [tool, hard], noise: "Clonk!", jokes: ["The chopping board smells so oniony that it is crying."]}
tray: {also: [baking tray, cookie sheet], is: [tool, holds, slippery], noise: "Clatter!", jokes: ["The tray secretly goes sledging at night."]}
drinking straw: {also: [bendy straw], is: [tool, small, blows], noise: "Slurp!", jokes: ["The drinking straw makes the rudest noise at the end."]}
toothpick: {is: [tool, small, sharp], noise: "Ping!", jokes: ["An ant wants the toothpick for pole vaulting."]}
oven glove: {also: [oven mitt], is: [clothing, soft, warm, covers], noise: "Flump!", jokes: ["The oven glove thinks that it is a puppet."]}
tea towel: {also: [dish towel], is: [tool, cleans, covers], noise: "Flap!", jokes: ["The tea towel has never been offered any tea."]}
kettle: {is: [gadget, hot, holds], noise: "Wheee!", jokes: ["The kettle is whistling the wrong tune."]}
toaster: {is: [gadget, hot], noise: "Pop!", jokes: ["The toaster makes itself jump every single time."]}
oven: {is: [gadget, hot, holds], noise: "Ding!", jokes: ["A gingerbread man is sunbathing by the oven."]}
stove: {also: [cooker, hob], is: [gadget, hot, heavy], noise: "Sizzle!", jokes: ["The stove is wearing a fried egg."]}
microwave: {is: [gadget, hot, holds], noise: "Ping!", jokes: ["The microwave gives a very, very small wave."]}
barbecue: {also: [grill, bbq], is: [gadget, hot, smelly], noise: "Sizzle!", jokes: ["The sausages on the barbecue are wearing sunglasses."]}
fridge: {also: [refrigerator], is: [gadget, cold, holds, heavy], noise: "Hum!", jokes: ["A penguin in the fridge says, shut the door!", "The fridge is humming because it doesn't know the words."]}
freezer: {is: [gadget, cold, holds, heavy], noise: "Shiver, shiver!", jokes: ["The peas in the freezer are wearing tiny scarves."]}
blender: {also: [food processor, juicer], is: [gadget, loud, fast], noise: "Whizz!", jokes: ["The blender is making a sock smoothie."]}
mixer: {also: [food mixer], is: [gadget, loud, fast], noise: "Whirr, splat!", jokes: ["The mixer has all its words muddled up."]}
dishwasher: {also: [dish washer], is: [gadget, cleans, wet, holds], noise: "Slosh, slosh!", jokes: ["The spoons in the dishwasher are singing in the shower."]}
washing machine: {also: [washer], is: [gadget, cleans, wet, heavy], noise: "Slosh, whirr!", jokes: ["The washing machine has eaten one of every sock."]}
tumble dryer: {also: [dryer, tumble drier], is: [gadget, warm, blows], noise: "Rumble, tumble!", jokes: ["The socks in the tumble dryer are shouting, again, again!"]}
iron: {is: [gadget, hot, heavy], noise: "Hiss!", jokes: ["The iron is looking hopefully at an elephant's knees."]}
ironing board: {is: [tool, long], noise: "Screech, clack!", jokes: ["The ironing board tells everybody that it is a surfboard."]}
sewing machine: {is: [gadget, fast], noise: "Tacka, tacka, tacka!", jokes: ["The sewing machine is making trousers for an octopus."]}
knitting needles: {form: plural, also: [knitting needle], is: [tool, sharp], noise: "Clickety click!", jokes: ["The knitting needles are making a scarf for a giraffe."]}
pin: {also: [safety pin, drawing pin, thumbtack], is: [tool, small, sharp], noise: "Ping!", jokes: ["All the balloons are tiptoeing away from the pin."]}
scissors: {form: plural, is: [tool, sharp], noise: "Snip, snip!", jokes: ["The scissors keep doing the splits.", "The scissors want to give a cactus a haircut."]}
tweezers: {form: plural, is: [tool, small, holds], noise: "Plink!", jokes: ["The tweezers are holding one hair from a troll's nose."]}
peg: {also: [clothes peg, clothespin], is: [tool, small, holds], noise: "Snip!", jokes: ["The peg thinks that it is a baby crocodile."]}
washing line: {also: [clothesline, clothes line], is: [tool, long], noise: "Twang!", jokes: ["The underpants on the washing line are waving hello."]}
key: {is: [tool, small, opens, shiny], noise: "Click!", jokes: ["The key has a bit of spinach in its teeth.", "The key says that keyholes tickle."]}
padlock: {also: [lock], is: [tool, strong, hard], noise: "Clunk!", jokes: ["The padlock is dressed up as a tiny handbag."]}
torch: {is: [tool, bright], noise: "Click!", jokes: ["The torch is a little bit scared of the dark.", "A moth wants to marry the torch."]}
flashlight: {also: [flash light], is: [tool, bright], noise: "Click!", jokes: ["The flashlight makes every shadow look like a bunny.", "A firefly thinks that the flashlight is its grandpa."]}
lantern: {is: [tool, bright, warm], noise: "Creak!", jokes: ["A glow worm in the lantern is reading a comic."]}
spotlight: {also: [searchlight], is: [gadget, bright], noise: "Ta da!", jokes: ["A beetle is tap dancing in the spotlight."]}
magnifying glass: {also: [magnifier], is: [tool, clever, round], noise: "Aha!", jokes: ["An ant behind the magnifying glass is showing off its muscles."]}
telescope: {also: [spyglass], is: [tool, clever, long], noise: "Ooh!", jokes: ["Somebody at the other end of the telescope is waving."]}
binoculars: {form: plural, is: [tool, clever], noise: "Ooh!", jokes: ["The binoculars have gone cross-eyed."]}
microscope: {is: [tool, clever], noise: "Ooh!", jokes: ["Something tiny under the microscope is pulling faces."]}
periscope: {is: [tool, clever, tall], noise: "Peekaboo!", jokes: ["The periscope is a terribly nosy thing."]}
compass: {is: [tool, clever, small, round], noise: "Tick!", jokes: ["The compass always points to the nearest cake."]}
map: {is: [tool, clever], noise: "Rustle!", jokes: ["That big lake on the map is really a gravy stain.", "The map refuses to fold up again."]}
metal detector: {is: [gadget, clever], noise: "Beep, beep, beep!", jokes: ["The metal detector keeps finding itself."]}
megaphone: {also: [loudhailer, bullhorn], is: [gadget, loud], noise: "Hello, hello!", jokes: ["The megaphone is hopeless at secrets."]}
fire extinguisher: {also: [extinguisher], is: [tool, cold, wet, blows], noise: "Foosh!", jokes: ["The fire extinguisher is not invited to birthday parties."]}
life ring: {also: [lifebuoy, lifebelt, life preserver], is: [tool, floats, round], noise: "Splosh!", jokes: ["A seagull thinks that the life ring is a doughnut."]}
traffic cone: {also: [cone], is: [tool, bright, covers], noise: "Bonk!", jokes: ["A wizard keeps mistaking the traffic cone for his hat."]}
traffic light: {is: [gadget, bright, tall], noise: "Blink!", jokes: ["The traffic light turns purple, which means wiggle."]}
sign: {also: [signpost, stop sign], is: [tool, tall], noise: "Creak!", jokes: ["The back of the sign says, this is the back."]}
machine: {also: [invention, contraption], is: [gadget, clever, loud], noise: "Clank, whirr, ping!", jokes: ["The machine coughs, and out drops a sausage."]}
engine: {also: [motor], is: [gadget, strong, loud, hot], noise: "Vroom!", jokes: ["Inside the engine, a hamster is running very fast."]}
propeller: {is: [gadget, flies, blows, fast], noise: "Whirr!", jokes: ["The propeller is so dizzy that it has forgotten its name."]}
conveyor belt: {is: [gadget, long, ridden], noise: "Rumble, rumble!", jokes: ["A snail on the conveyor belt thinks that it is sprinting."]}
wrecking ball: {is: [tool, heavy, strong, round], noise: "Kaboom!", jokes: ["The wrecking ball just likes going on the swings."]}
bellows: {form: plural, is: [tool, blows], noise: "Huff, puff!", jokes: ["The bellows have been taking lessons from a wolf."]}
grabber: {also: [litter picker], is: [tool, long, holds], noise: "Snap!", jokes: ["The grabber wants to shake hands with everybody."]}
scales: {form: plural, also: [weighing scales], is: [tool, clever], noise: "Boing!", jokes: ["The scales measure everything in hamsters."]}
walking stick: {also: [cane], is: [tool, long, hard], noise: "Tap, tap!", jokes: ["The walking stick would rather be a hopping stick."]}
saddle: {is: [tool, ridden], noise: "Giddy up!", jokes: ["The saddle has met a great many bottoms."]}
leash: {also: [dog lead], is: [tool, long], noise: "Jingle!", jokes: ["The leash wags whenever anybody says walkies."]}
fly swatter: {also: [flyswatter], is: [tool], noise: "Thwap!", jokes: ["A fly is sunbathing on the fly swatter."]}
suction cup: {is: [tool, sticky, climbs], noise: "Pop!", jokes: ["An octopus says that one of its suction cups is missing."]}
