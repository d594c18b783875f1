# Model-written. Stuff to stick, build, wrap and make a mess with.
glue: {form: mass, also: [superglue, super glue, paste], is: [stuff, sticky], noise: "Squelch!", jokes: ["The glue is stuck to its own lid.", "The glue wants to hold hands with everybody, for ever."]}
slime: {form: mass, is: [stuff, sticky, slippery], noise: "Splurge!", jokes: ["The slime makes a rude noise and looks proud.", "A slug asks for the slime's recipe."]}
goo: {form: mass, also: [gloop, goop, gunge, gunk], is: [stuff, sticky, wet], noise: "Gloop!", jokes: ["The goo blows one slow, wobbly bubble."]}
paint: {form: mass, is: [stuff, wet, draws, covers], noise: "Splodge!", jokes: ["Little duck footprints lead away from the paint.", "The paint comes out of the pot already stripy."]}
ink: {form: mass, is: [stuff, wet, draws], noise: "Splot!", jokes: ["An octopus says sorry about the ink."]}
glitter: {form: mass, also: [sparkles], is: [stuff, shiny, sticky], noise: "Twinkle!", jokes: ["The glitter will still be turning up next Christmas.", "A worm covered in glitter is feeling fabulous."]}
sequin: {is: [stuff, shiny, small], noise: "Twinkle!", jokes: ["An ant is having a disco under the sequin."]}
tape: {form: mass, also: [sticky tape, sellotape, scotch tape, duct tape, masking tape], is: [stuff, sticky, long], noise: "Rip!", jokes: ["The end of the tape is hiding again.", "The tape is mostly stuck to more tape."]}
sticky tack: {form: mass, also: [blu tack, blue tack], is: [stuff, sticky, soft], noise: "Squidge!", jokes: ["The sticky tack has grown a beard of fluff."]}
string: {form: mass, also: [twine], is: [stuff, long], noise: "Twang!", jokes: ["There is a kitten on the other end of the string.", "Nobody knows how long the string is, not even the string."]}
wool: {form: mass, also: [ball of wool], is: [stuff, long, soft, warm], noise: "Baa!", jokes: ["The other end of the wool is still on the sheep."]}
yarn: {form: mass, is: [stuff, long, soft], noise: "Swish!", jokes: ["Somewhere, the yarn is slowly unravelling somebody's sweater."]}
thread: {form: mass, is: [stuff, long, small], noise: "Ping!", jokes: ["A flea is walking the tightrope along the thread."]}
wire: {form: mass, also: [cable], is: [stuff, long, strong], noise: "Twang!", jokes: ["The wire has bent itself into a poodle."]}
elastic: {form: mass, is: [stuff, long, bouncy], noise: "Ping!", jokes: ["A giant's underpants are missing their elastic."]}
paper: {form: mass, is: [stuff, covers, draws], noise: "Rustle!", jokes: ["The paper gets nervous when anybody mentions scissors.", "A goat has eaten one corner of the paper."]}
tissue paper: {form: mass, also: [crepe paper], is: [stuff, soft, covers], noise: "Crinkle!", jokes: ["The tissue paper is whispering about everybody."]}
wallpaper: {form: mass, is: [stuff, covers, sticky], noise: "Flop!", jokes: ["A bee is very confused by the flowery wallpaper."]}
cardboard: {form: mass, is: [stuff, covers], noise: "Flap!", jokes: ["The cardboard still smells of cornflakes."]}
bubble wrap: {form: mass, is: [stuff, soft, covers, bouncy], noise: "Pop, pop, pop!", jokes: ["A hedgehog is having a wonderful time in the bubble wrap."]}
foil: {form: mass, also: [tinfoil, tin foil, aluminium foil, aluminum foil], is: [stuff, shiny, covers], noise: "Crinkle!", jokes: ["A potato in the foil thinks that it is an astronaut."]}
cling film: {form: mass, also: [plastic wrap, clingfilm], is: [stuff, sticky, covers], noise: "Squeak!", jokes: ["The cling film only wants to cuddle itself."]}
clay: {form: mass, is: [stuff, soft, sticky], noise: "Squidge!", jokes: ["The clay would like to be anything but another sausage."]}
modelling dough: {form: mass, also: [playdough, play dough, play doh, plasticine, modeling dough], is: [stuff, soft], noise: "Squish!", jokes: ["All the modelling dough's colours have turned into brown."]}
putty: {form: mass, also: [silly putty], is: [stuff, soft, bouncy, sticky], noise: "Squelch!", jokes: ["The putty does a little parp in its pot."]}
papier mache: {form: mass, also: [paper mache], is: [stuff, sticky, covers], noise: "Slop!", jokes: ["The papier mache looks like porridge with words in."]}
brick: {is: [stuff, hard, heavy], noise: "Clunk!", jokes: ["A wolf is out of breath just looking at the brick.", "The brick is sure that it could learn to swim."]}
cement: {form: mass, also: [concrete], is: [stuff, heavy, sticky, hard], noise: "Slop!", jokes: ["There is a bottom-shaped dent in the cement."]}
tile: {is: [stuff, hard, slippery], noise: "Clink!", jokes: ["The tile is hoping to be mistaken for a cracker."]}
wood: {form: mass, also: [timber, lumber], is: [stuff, hard, floats], noise: "Knock, knock!", jokes: ["A beaver is tying on a napkin beside the wood."]}
sawdust: {form: mass, is: [stuff, soft, tickly], noise: "Atchoo!", jokes: ["A hamster is making snow angels in the sawdust."]}
metal: {form: mass, also: [steel], is: [stuff, hard, strong, shiny], noise: "Clang!", jokes: ["A robot thinks that the metal looks delicious."]}
plastic: {form: mass, is: [stuff, floats], noise: "Crinkle!", jokes: ["The plastic is hoping to be a toy dinosaur one day."]}
rubber: {form: mass, is: [stuff, bouncy], noise: "Boing!", jokes: ["The rubber squeaks like a mouse in new shoes."]}
foam: {form: mass, also: [shaving foam, shaving cream], is: [stuff, soft, covers], noise: "Foosh!", jokes: ["A frog in the foam looks just like Father Christmas."]}
fabric: {form: mass, also: [material], is: [stuff, soft, covers], noise: "Swish!", jokes: ["The fabric has a trouser-shaped hole in it."]}
silk: {form: mass, is: [stuff, soft, slippery, shiny], noise: "Swish!", jokes: ["A tiny worm points at the silk and takes a bow."]}
velvet: {form: mass, is: [stuff, soft], noise: "Swoosh!", jokes: ["The velvet purrs if anybody strokes it."]}
cotton wool: {form: mass, also: [cotton ball, cotton], is: [stuff, soft, tickly], noise: "Poof!", jokes: ["The cotton wool is pretending to be a sheep."]}
stuffing: {form: mass, is: [stuff, soft], noise: "Flump!", jokes: ["A rather thin teddy is asking about the stuffing."]}
wax: {form: mass, is: [stuff, slippery], noise: "Drip!", jokes: ["Everybody hopes that the wax isn't from a giant's ear."]}
oil: {form: mass, is: [stuff, slippery, wet], noise: "Glug, glug!", jokes: ["A robot asks for the oil with a straw."]}
grease: {form: mass, is: [stuff, slippery], noise: "Splodge!", jokes: ["A beetle skids across the grease, shouting, no brakes!"]}
polish: {form: mass, is: [stuff, shiny, cleans, slippery], noise: "Squeak, squeak!", jokes: ["A tortoise would like the polish for a party."]}
washing up liquid: {form: mass, also: [dish soap], is: [stuff, slippery, cleans], noise: "Squirt!", jokes: ["The washing up liquid does a lemony burp."]}
bubble mixture: {form: mass, also: [bubble mix], is: [stuff, slippery, wet], noise: "Blub, pop!", jokes: ["The bubble mixture always falls over in the first minute."]}
sneezing powder: {form: mass, is: [stuff, tickly], noise: "Atchoo!", jokes: ["The label on the sneezing powder just says Bless You."]}
itching powder: {form: mass, is: [stuff, tickly], noise: "Scritch, scratch!", jokes: ["Even the itching powder's box is wriggling."]}
rubbish: {form: mass, also: [litter], is: [stuff, smelly], noise: "Clatter!", jokes: ["A seagull calls the rubbish a lovely buffet."]}
trash: {form: mass, also: [garbage], is: [stuff, smelly], noise: "Clatter!", jokes: ["A raccoon is saving the trash for its birthday."]}
junk: {form: mass, is: [stuff, heavy], noise: "Clank, boing!", jokes: ["Somewhere in the junk, a toy is still singing."]}
laundry: {form: mass, is: [stuff, soft, smelly], noise: "Flump!", jokes: ["The laundry has seven socks, and none of them match."]}
