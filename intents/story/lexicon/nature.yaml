# Model-written. Plants, weather, the sky and natural stuff that a child may bring into a story.
tree: {is: [plant, big, tall, strong], noise: "Rustle!", jokes: ["The tree has a bark, but it never bites.", "The tree waves at everybody. It's very friendly."]}
oak: {is: [plant, big, tall, strong], also: [oak tree], noise: "Creak!", jokes: ["The oak still remembers being an acorn."]}
pine tree: {is: [plant, tall, prickly], also: [fir tree], jokes: ["The pine tree has lots of needles and can't knit."]}
palm tree: {is: [plant, tall], jokes: ["The palm tree is always on holiday."]}
apple tree: {is: [plant, tall], noise: "Bonk!", jokes: ["The apple tree has very good aim."]}
christmas tree: {is: [plant, tall, prickly, bright], noise: "Tinkle!", jokes: ["The fairy on top would like to come down now."]}
willow: {is: [plant, tall, covers], noise: "Swish!", jokes: ["The willow badly needs a haircut."]}
bush: {is: [plant, covers], also: [shrub], noise: "Rustle!", jokes: ["Did that bush just giggle?"]}
hedge: {is: [plant, prickly, covers], noise: "Rustle!", jokes: ["The hedge is missing its hog."]}
branch: {is: [plant, long, hard], noise: "Creak!", jokes: ["An owl had booked that branch for later."]}
stick: {is: [plant, long, hard], noise: "Swish!", jokes: ["What's brown and sticky? That stick.", "A dog somewhere says that's the best stick ever."]}
twig: {is: [plant, small], noise: "Snap!", jokes: ["A snowman is wondering where his arm went."]}
log: {is: [plant, long, heavy, floats], also: [tree trunk], noise: "Thunk!", jokes: ["The log is sleeping like a log."]}
stump: {is: [plant, hard, heavy], also: [tree stump], jokes: ["Ask the stump anything. It's stumped."]}
root: {is: [plant, long, strong], jokes: ["Roots are a tree's toes. No tickling."]}
leaf: {plural: leaves, is: [plant, small, floats, covers], noise: "Rustle!", jokes: ["A caterpillar was saving that leaf for lunch.", "The leaf would make fine pants for an elf."]}
acorn: {is: [plant, small, hard], noise: "Plink!", jokes: ["The acorn never takes its little hat off."]}
conker: {is: [plant, small, hard, round, shiny], also: [chestnut], noise: "Conk!", jokes: ["The conker is completely bonkers."]}
pine cone: {is: [plant, small, prickly], also: [pinecone, fir cone], jokes: ["A hedgehog has been chatting to that pine cone for hours."]}
seed: {is: [plant, small], also: [pip], jokes: ["The seed has very big plans."]}
plant: {is: [plant], also: [pot plant, houseplant], jokes: ["The plant has been standing up all day."]}
flower: {is: [plant, small, soft], noise: "Sniff!", jokes: ["A bee's bottom is sticking out of the flower.", "The flower thinks that you smell nice too."]}
petal: {is: [plant, small, soft, floats], jokes: ["A ladybird wants that petal for a duvet."]}
blossom: {form: mass, is: [plant, soft], jokes: ["Blossom is how a tree dresses up for parties."]}
rose: {is: [plant, prickly], noise: "Sniff!", jokes: ["The rose goes pink when anyone looks at it."]}
daisy: {is: [plant, small], jokes: ["Whoops-a-daisy, says the daisy."]}
daisy chain: {is: [plant, long], jokes: ["A cow thinks that daisy chain is spaghetti."]}
dandelion: {is: [plant, small, tickly], noise: "Puff!", jokes: ["One sneeze, and that dandelion will be bald."]}
buttercup: {is: [plant, small, shiny], jokes: ["The buttercup holds no butter. What a swizz."]}
sunflower: {is: [plant, tall], jokes: ["The sunflower is standing on tiptoe."]}
daffodil: {is: [plant, small], jokes: ["The daffodil has a trumpet and can't play a note."]}
tulip: {is: [plant, small], jokes: ["A tulip has two lips, but never says a word."]}
bluebell: {is: [plant, small], noise: "Ting!", jokes: ["The bluebell rings, and a beetle answers the door."]}
poppy: {is: [plant, small], jokes: ["Everyone waits, but the poppy doesn't pop."]}
lily: {is: [plant, floats], also: [water lily], jokes: ["The lily is feeling a little bit silly."]}
lily pad: {is: [plant, floats, round], jokes: ["The lily pad has a frog-shaped dent in it."]}
lavender: {form: mass, is: [plant, sleepy], jokes: ["Now everything smells like a granny's sock drawer."]}
clover: {form: mass, is: [plant, small], also: [four leaf clover, shamrock], jokes: ["One clover has glued on an extra leaf."]}
grass: {form: mass, is: [plant, soft, tickly], also: [lawn], noise: "Swish!", jokes: ["Grass is just the ground's hair."]}
hay: {form: mass, is: [plant, soft, tickly], also: [hay bale], noise: "Rustle!", jokes: ["Hey! says a horse. That's my hay."]}
haystack: {is: [plant, big, soft], noise: "Flump!", jokes: ["The haystack appears to be snoring."]}
wheat: {form: mass, is: [plant, tickly], noise: "Swish!", jokes: ["The wheat wants to be toast when it grows up."]}
moss: {form: mass, is: [plant, soft, wet], noise: "Squidge!", jokes: ["Moss is a woolly hat for a stone."]}
fern: {is: [plant, tickly, covers], jokes: ["The fern looks for knees to tickle."]}
ivy: {form: mass, is: [plant, long, climbs], jokes: ["The ivy will cuddle anything that stands still."]}
vine: {is: [plant, long, strong], also: [creeper], noise: "Swoosh!", jokes: ["There's a queue of monkeys for that vine."]}
beanstalk: {is: [plant, tall, long, magical], noise: "Creak!", jokes: ["A very big slipper drops off the top of the beanstalk."]}
bamboo: {form: mass, is: [plant, long, tall, strong], noise: "Clonk!", jokes: ["Bam! Boo! That's a very surprising plant."]}
reed: {is: [plant, long], also: [bulrush], noise: "Swish!", jokes: ["The reed can't read a word."]}
cactus: {plural: cacti, is: [plant, prickly], jokes: ["The cactus has its arms out for a cuddle."]}
nettle: {is: [plant, prickly], also: [stinging nettle], jokes: ["The nettle wonders why nobody shakes hands."]}
thistle: {is: [plant, prickly], jokes: ["The thistle is proud of its purple hairdo."]}
bramble: {is: [plant, prickly, long], jokes: ["The bramble collects little bits of jumper."]}
thorn: {is: [plant, small, sharp], jokes: ["The thorn knows that it's rude to point."]}
holly: {form: mass, is: [plant, prickly], jokes: ["Holly makes a dreadful cushion."]}
seaweed: {form: mass, is: [plant, long, slippery, wet], also: [kelp], noise: "Slop!", jokes: ["A crab would like its wig back."]}
mushroom: {is: [plant, small, soft], jokes: ["A snail is using the mushroom as an umbrella."]}
toadstool: {is: [plant, small], jokes: ["A toad was just about to sit there."]}
flytrap: {is: [plant, greedy], also: [venus flytrap, venus fly trap], noise: "Snap!", jokes: ["The flytrap chews with its mouth open."]}
catnip: {form: mass, is: [plant], jokes: ["Every cat nearby goes completely silly."]}
sun: {is: [weather, big, hot, bright, round], jokes: ["The sun has got its hat on.", "The sun has never been allowed to stay up late."]}
sunshine: {form: mass, is: [weather, warm, bright], also: [sunlight, sunbeam], jokes: ["A worm puts on tiny sunglasses."]}
moon: {is: [weather, big, round, bright], jokes: ["The moon says it is not cheese, so stop nibbling.", "The moon can't eat another thing. It's full."]}
moonbeam: {is: [weather, bright, long, magical], also: [moonlight], jokes: ["A moth is using the moonbeam as a slide."]}
star: {is: [weather, bright, shiny], noise: "Twinkle!", jokes: ["The star is a bit tired of that twinkle song.", "The star is up way past its bedtime."]}
shooting star: {is: [weather, fast, bright, flies, magical], noise: "Whee!", jokes: ["The shooting star is late for something again."]}
comet: {is: [weather, fast, bright, flies], noise: "Whoosh!", jokes: ["The comet wags its tail."]}
meteor: {is: [weather, fast, hot, heavy], also: [asteroid, meteorite], noise: "Kaboom!", jokes: ["The meteor looks like a flying baked potato."]}
planet: {is: [weather, big, round], jokes: ["The planet is dizzy from all that spinning."]}
sky: {is: [weather, big], jokes: ["What's up? The sky is."]}
cloud: {is: [weather, soft, floats, flies, covers], noise: "Poof!", jokes: ["That cloud is shaped exactly like a bottom.", "A sheep waves at the cloud, just in case."]}
rain cloud: {is: [weather, wet, floats], also: [raincloud, storm cloud], noise: "Drip, drip!", jokes: ["The rain cloud should have gone before it came out."]}
rain: {form: mass, is: [weather, wet, cleans], also: [drizzle], noise: "Pitter, patter!", jokes: ["The ducks say what lovely weather.", "One drip of rain goes right down somebody's neck."]}
raindrop: {is: [weather, small, wet], noise: "Plip!", jokes: ["That raindrop is an ant's whole bath."]}
rainbow: {is: [weather, long, bright, magical], noise: "Ting!", jokes: ["The rainbow just couldn't pick a favourite colour.", "The rainbow is smiling, but upside down."]}
wind: {form: mass, is: [weather, blows, strong], also: [gust, gale], noise: "Whoosh!", jokes: ["Somebody's pants go sailing by on the wind."]}
breeze: {is: [weather, blows, tickly], noise: "Whoo!", jokes: ["The breeze gives a bee's knees a tickle."]}
storm: {is: [weather, loud, wet, blows], also: [thunderstorm], noise: "Crash!", jokes: ["The sky is having a bit of a tantrum."]}
thunder: {form: mass, is: [weather, loud], noise: "Rumble!", jokes: ["The sky says pardon me."]}
lightning: {form: mass, is: [weather, fast, bright, hot], also: [lightning bolt, thunderbolt], noise: "Zap!", jokes: ["Say cheese! The sky is taking photos."]}
tornado: {is: [weather, blows, fast, strong], also: [twister, whirlwind, hurricane], noise: "Whirr!", jokes: ["A cow goes round in the tornado, waving."]}
snow: {form: mass, is: [weather, cold, soft, covers], noise: "Crunch!", jokes: ["Never eat the yellow snow.", "Snow is just a snowman who isn't up yet."]}
snowflake: {is: [weather, small, cold, floats], jokes: ["The snowflake is looking for a nose to land on."]}
snowball: {is: [stuff, cold, round], noise: "Splat!", jokes: ["A snowman asks if anyone has seen his baby."]}
blizzard: {is: [weather, cold, blows], also: [snowstorm], noise: "Whoo!", jokes: ["Even the penguins ask for a cardigan."]}
hail: {form: mass, is: [weather, cold, hard], also: [hailstone], noise: "Ping, ping!", jokes: ["The sky has spilled its frozen peas."]}
frost: {form: mass, is: [weather, cold, shiny], noise: "Crackle!", jokes: ["The frost makes everything look like a sugary doughnut."]}
fog: {form: mass, is: [weather, covers], also: [mist], jokes: ["Fog is a cloud that can't be bothered to get up."]}
shadow: {is: [stuff, covers], jokes: ["The shadow is such a copycat."]}
echo: {is: [stuff, loud], noise: "Hello, hello, hello!", jokes: ["The echo always has the last word. Word. Word."]}
air: {form: mass, is: [stuff, blows], noise: "Puff!", jokes: ["That air has been up a lot of noses."]}
ice: {form: mass, is: [stuff, cold, hard, slippery], noise: "Crack!", jokes: ["A penguin slides past on its tummy.", "Ice is just water playing statues."]}
ice cube: {is: [stuff, small, cold, slippery], noise: "Clink!", jokes: ["The ice cube wants to be a puddle one day."]}
icicle: {is: [stuff, cold, sharp], noise: "Tink!", jokes: ["The icicle has a runny nose."]}
iceberg: {is: [stuff, big, cold, floats], jokes: ["The iceberg keeps its bottom under the water."]}
fire: {form: mass, is: [stuff, hot, bright], also: [dragon breath, fire breath, flame], noise: "Crackle!", jokes: ["A marshmallow tiptoes quietly away."]}
campfire: {is: [stuff, hot, bright], also: [bonfire], noise: "Crackle!", jokes: ["The sausages are getting nervous."]}
smoke: {form: mass, is: [stuff, smelly, covers], noise: "Puff!", jokes: ["Has somebody burnt the toast?"]}
steam: {form: mass, is: [stuff, hot, wet], noise: "Hiss!", jokes: ["The steam makes everybody's hair go curly."]}
lava: {form: mass, is: [stuff, hot, bright], also: [magma], noise: "Blup, blup!", jokes: ["Lava looks like tomato soup, but much crosser."]}
mud: {form: mass, is: [stuff, sticky, wet, slippery], also: [muck], noise: "Squelch!", jokes: ["A pig would like to know where that lovely mud's from.", "The mud makes a noise that isn't polite."]}
mud pie: {is: [stuff, sticky, wet], noise: "Splat!", jokes: ["The mud pie comes with a free worm."]}
soil: {form: mass, is: [stuff, soft, covers], also: [dirt, compost], jokes: ["A worm says excuse me, that's my bedroom."]}
sand: {form: mass, is: [stuff, soft, covers], noise: "Swish!", jokes: ["Now there's sand in everybody's sandwiches.", "How does sand always get into your pants?"]}
quicksand: {form: mass, is: [stuff, sticky, wet], noise: "Glup!", jokes: ["The quicksand is actually rather slow."]}
dust: {form: mass, is: [stuff, tickly], noise: "Atchoo!", jokes: ["Somebody has drawn a smiley face in the dust."]}
soot: {form: mass, is: [stuff, draws, covers], also: [ash], noise: "Poof!", jokes: ["One puff of soot, and everyone's a panda."]}
rock: {is: [stuff, hard, heavy], noise: "Clonk!", jokes: ["The rock is the world champion at sitting still.", "The rock would like to roll."]}
stone: {is: [stuff, hard, small], noise: "Clunk!", jokes: ["A woodlouse asks who took its roof."]}
pebble: {is: [stuff, small, hard, round], noise: "Plink!", jokes: ["The pebble dreams of living in a shoe."]}
boulder: {is: [stuff, big, heavy, hard, round], noise: "Rumble!", jokes: ["The boulder is a pebble that ate its vegetables."]}
gravel: {form: mass, is: [stuff, hard], noise: "Crunch!", jokes: ["Gravel is what trolls have for cereal."]}
coal: {form: mass, is: [stuff, hard, draws], jokes: ["A snowman's buttons have gone missing."]}
fossil: {is: [stuff, hard], jokes: ["The fossil is even older than a grandad."]}
shell: {is: [stuff, small, hard], also: [seashell, sea shell], jokes: ["A little voice in the shell says, nobody's home."]}
coral: {form: mass, is: [stuff, hard, prickly], jokes: ["The coral looks like broccoli going to a party."]}
wave: {is: [stuff, wet, big, strong], noise: "Sploosh!", jokes: ["The wave waves. It's only polite."]}
puddle: {is: [stuff, wet], noise: "Splish, splash!", jokes: ["The puddle is just begging to be jumped in.", "That puddle is deeper than a welly. They always are."]}
whirlpool: {is: [stuff, wet, fast], noise: "Gurgle!", jokes: ["Who pulled the plug out?"]}
feather: {is: [stuff, small, soft, tickly, floats], noise: "Tickle, tickle!", jokes: ["Somewhere a bird has a chilly patch.", "The feather is looking for an armpit."]}
nest: {is: [stuff, soft, holds], jokes: ["The nest would make a very scratchy hat."]}
web: {is: [stuff, sticky], also: [cobweb, spiderweb, spider web], noise: "Twang!", jokes: ["A spider sighs and gets her knitting out again."]}
beehive: {is: [stuff, sticky, loud], also: [hive, honeycomb], noise: "Buzz!", jokes: ["The beehive has a very long queue for the bathroom."]}
molehill: {is: [stuff, small, soft], jokes: ["The mole tells everyone that it's a mountain."]}
frogspawn: {form: mass, is: [stuff, wet, slippery], noise: "Blobble!", jokes: ["Frogspawn is jelly that looks back at you."]}
pollen: {form: mass, is: [stuff, tickly], noise: "Atchoo!", jokes: ["The bees are wearing pollen trousers."]}
nectar: {form: mass, is: [stuff, sweet, sticky], noise: "Sip!", jokes: ["A butterfly unrolls its drinking straw."]}
sap: {form: mass, is: [stuff, sticky], noise: "Gloop!", jokes: ["Sap is what happens when a tree dribbles."]}
dew: {form: mass, is: [weather, wet, shiny], also: [dewdrop], jokes: ["How do you dew?"]}
footprint: {is: [stuff], also: [paw print, pawprint], jokes: ["Somebody has gone off and left their footprint behind."]}
avalanche: {is: [weather, cold, fast, heavy], noise: "Rumble!", jokes: ["The mountain's hat has slipped off."]}
