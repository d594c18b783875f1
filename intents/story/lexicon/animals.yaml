# Model-written. Animals that a child may bring into a story: pets, farm, wild, birds, bugs, sea and dinosaurs.
cat: {is: [animal, soft, climbs, sleepy, cute], also: [kitty, pussycat, kitty cat, moggy], noise: "Meow!", jokes: ["The cat thinks this story is all about the cat.", "The cat would like to sit on somebody's head now."]}
kitten: {is: [animal, small, soft, cute, climbs], noise: "Mew, mew!", jokes: ["The kitten is attacked by its own tail.", "The kitten sneezes and falls over."]}
dog: {is: [animal, fast, digs, loud, greedy], also: [doggy, doggie, hound], noise: "Woof, woof!", jokes: ["The dog wags so hard that its whole bottom joins in.", "Did somebody say sausages? The dog thinks so."]}
puppy: {is: [animal, small, cute, soft, digs], also: [pup, puppy dog], noise: "Yip, yip!", jokes: ["The puppy trips over its own ears.", "The puppy licks everything, just in case it's dinner."]}
poodle: {is: [animal, soft, clever], noise: "Yap, yap!", jokes: ["The poodle checks that its pom-poms are still on."]}
sausage dog: {is: [animal, small, long, digs], also: [dachshund, wiener dog], noise: "Woof!", jokes: ["The sausage dog's back end will be along shortly."]}
dalmatian: {is: [animal, fast], noise: "Woof!", jokes: ["The dalmatian sneezes, and three spots fall off."]}
sheepdog: {is: [animal, fast, clever], also: [collie], noise: "Woof!", jokes: ["The sheepdog thinks you are a very odd sheep."]}
husky: {is: [animal, strong, fast, warm], noise: "Awoo!", jokes: ["The husky sings a long song about biscuits."]}
pug: {is: [animal, small, cute], noise: "Snort!", jokes: ["The pug is snoring, and it's wide awake."]}
bulldog: {is: [animal, strong], noise: "Ruff!", jokes: ["That is the bulldog's happy face. Honestly."]}
labrador: {is: [animal, greedy, swims], also: [retriever, golden retriever], noise: "Woof!", jokes: ["The labrador has not eaten for nearly a minute."]}
rabbit: {is: [animal, soft, fast, digs, bouncy], noise: "Boing, boing!", jokes: ["The rabbit's ears are in a knot again.", "The rabbit leaves some raisins. Those are not raisins."]}
bunny: {is: [animal, small, soft, cute, bouncy], also: [bunny rabbit], noise: "Hop, hop!", jokes: ["The bunny wiggles its nose, then its bottom.", "The bunny has hiccups. Hop, hic! Hop, hic!"]}
hamster: {is: [animal, small, cute, greedy], noise: "Squeak!", jokes: ["The hamster has a whole picnic in its cheeks.", "The hamster says something, but its face is full."]}
guinea pig: {is: [animal, small, cute, soft], noise: "Week, week!", jokes: ["The guinea pig looks just like a hairy potato."]}
gerbil: {is: [animal, small, digs], noise: "Squeak!", jokes: ["The gerbil has nibbled its own birthday card."]}
mouse: {plural: mice, is: [animal, small, fast, cute], also: [mousie], noise: "Squeak, squeak!", jokes: ["The mouse does its biggest roar. Eep.", "The mouse would like to be paid in cheese."]}
rat: {is: [animal, small, clever, climbs], also: [ratty], noise: "Squeak!", jokes: ["The rat thinks a worm is following it. That's its tail."]}
ferret: {is: [animal, small, fast, smelly], jokes: ["The ferret is looking for a trouser leg to live in."]}
chinchilla: {is: [animal, small, soft], jokes: ["The chinchilla is nine parts fluff and one part nose."]}
goldfish: {plural: goldfish, is: [animal, small, swims, shiny], noise: "Blub!", jokes: ["The goldfish has already forgotten why it came."]}
tortoise: {is: [animal, slow, hard], jokes: ["The tortoise is just laughing at last week's joke."]}
horse: {is: [animal, big, fast, strong, ridden], also: [horsey, horsie, stallion], noise: "Neigh!", jokes: ["Ask the horse anything. It always says neigh.", "The horse blows an enormous raspberry."]}
pony: {is: [animal, fast, ridden, cute], noise: "Clip, clop!", jokes: ["The pony is very proud of its ponytail.", "The pony checks everybody's pockets for apples."]}
foal: {is: [animal, cute], noise: "Neigh!", jokes: ["The foal's legs all want to go different ways."]}
donkey: {is: [animal, strong, ridden, loud], also: [mule], noise: "Hee-haw!", jokes: ["The donkey knows one song, and it goes hee-haw."]}
cow: {is: [animal, big, heavy], also: [moo cow, cattle], noise: "Moo!", jokes: ["The cow wiggles, and now it's full of milkshake.", "The cow finds all this very a-moo-sing."]}
calf: {plural: calves, is: [animal, cute], noise: "Moo!", jokes: ["The calf licks right up its own nose."]}
bull: {is: [animal, big, strong, fierce], also: [ox], noise: "Snort!", jokes: ["The bull has a doughnut stuck on one horn."]}
pig: {is: [animal, greedy, digs, smelly], also: [piggy, hog], noise: "Oink, oink!", jokes: ["The pig is wearing its very best mud.", "The pig's tail uncurls and curls up again. Ping!"]}
piglet: {is: [animal, small, cute], noise: "Wee, wee, wee!", jokes: ["The piglet oinks so hard that it sits down."]}
sheep: {plural: sheep, is: [animal, soft, warm], also: [ram, ewe], noise: "Baa!", jokes: ["The sheep has its jumper on backwards.", "The sheep counts itself and nearly falls asleep."]}
lamb: {is: [animal, small, soft, cute, bouncy], noise: "Maa!", jokes: ["The lamb has springs where its knees should be."]}
goat: {is: [animal, climbs, greedy], also: [billy goat], noise: "Meh-eh-eh!", jokes: ["The goat is chewing a sock. Whose sock?"]}
chicken: {is: [animal, small, loud], noise: "Cluck, cluck!", jokes: ["The chicken is so excited that it lays an egg.", "The chicken would rather not talk about the road."]}
hen: {is: [animal, small, warm], noise: "Bok, bok!", jokes: ["The hen is trying to hatch a potato."]}
chick: {is: [animal, small, soft, cute], noise: "Cheep!", jokes: ["The chick is still wearing its shell as a hat."]}
rooster: {is: [animal, loud], also: [cockerel], noise: "Cock-a-doodle-doo!", jokes: ["The rooster thinks it's morning. It always does."]}
duck: {is: [animal, swims, flies, floats], also: [ducky, duckie], noise: "Quack, quack!", jokes: ["The duck waggles its bottom at everybody.", "The duck has one thing to say, and it's quack."]}
duckling: {is: [animal, small, cute, swims], noise: "Peep!", jokes: ["The duckling thinks you are its mummy."]}
goose: {plural: geese, is: [animal, loud, flies, swims, fierce], noise: "Honk!", jokes: ["The goose thinks it's in charge. Nobody argues."]}
turkey: {is: [animal, loud], noise: "Gobble, gobble!", jokes: ["The turkey's chin keeps wobbling long after it stops."]}
llama: {is: [animal, soft, tall], noise: "Hum!", jokes: ["The llama has forgotten its pyjamas."]}
alpaca: {is: [animal, soft, warm], jokes: ["The alpaca can't see a thing under that hairdo."]}
lion: {is: [animal, big, strong, fierce, loud], also: [lioness], noise: "Roar!", jokes: ["The lion has left a curler in its mane.", "The lion's roar ends in a tiny hiccup."]}
tiger: {is: [animal, big, fast, strong, fierce], noise: "Growl!", jokes: ["The tiger has its stripes on upside down.", "The tiger purrs by accident and looks embarrassed."]}
cub: {is: [animal, small, cute], noise: "Rawr!", jokes: ["The cub growls and gives itself a fright."]}
leopard: {is: [animal, fast, climbs, fierce], noise: "Growl!", jokes: ["The leopard is bad at hiding. It's always spotted."]}
cheetah: {is: [animal, fast], noise: "Zoom!", jokes: ["The cheetah has to wait for its spots to catch up."]}
panther: {is: [animal, fast, climbs, fierce], noise: "Growl!", jokes: ["The panther is very sneaky, except for one squeaky paw."]}
jaguar: {is: [animal, fast, strong, swims], noise: "Growl!", jokes: ["The jaguar counts its spots and loses its place."]}
cougar: {is: [animal, fast, climbs], also: [puma, mountain lion], noise: "Yowl!", jokes: ["The cougar secretly wants a ball of wool."]}
lynx: {is: [animal, fast, climbs], also: [bobcat, wildcat], jokes: ["The lynx combs its ear tufts specially."]}
elephant: {is: [animal, big, strong, heavy, ridden, loud], noise: "Toot-a-roo!", jokes: ["The elephant needs a bedsheet to blow its nose.", "The elephant is on tiptoe. It doesn't help."]}
giraffe: {is: [animal, big, tall], jokes: ["The giraffe is still swallowing yesterday's breakfast.", "The giraffe needs eleven scarves."]}
zebra: {is: [animal, fast, ridden], noise: "Neigh!", jokes: ["The zebra says those are not pyjamas."]}
hippo: {is: [animal, big, heavy, swims], also: [hippopotamus], noise: "Harrumph!", jokes: ["The hippo feels sure it's a ballerina.", "The hippo's bottom is still wobbling."]}
rhino: {is: [animal, big, strong, heavy], also: [rhinoceros], noise: "Snort!", jokes: ["The rhino is never allowed to hold the balloons."]}
monkey: {is: [animal, climbs, clever, loud], noise: "Ooh, ooh, ah, ah!", jokes: ["The monkey answers a banana. Wrong number.", "The monkey is wearing somebody's pants on its head."]}
gorilla: {is: [animal, big, strong, climbs], also: [ape], noise: "Ooga, ooga!", jokes: ["The gorilla thumps its chest and burps."]}
chimp: {is: [animal, clever, climbs], also: [chimpanzee], noise: "Ooh, ooh!", jokes: ["The chimp waves politely with its foot."]}
orangutan: {is: [animal, strong, climbs], jokes: ["The orangutan can scratch its toes without bending."]}
baboon: {is: [animal, climbs, loud], noise: "Wahoo!", jokes: ["The baboon is very proud of its bright red bottom."]}
lemur: {is: [animal, climbs, bouncy], jokes: ["The lemur looks surprised. It always looks surprised."]}
sloth: {is: [animal, slow, sleepy, climbs], noise: "Yawn!", jokes: ["The sloth is saying hello. It should finish by Friday."]}
bear: {is: [animal, big, strong, fierce, greedy], also: [grizzly, grizzly bear, brown bear], noise: "Growl!", jokes: ["The bear has honey in both ears.", "The bear has a very small teddy of its own."]}
polar bear: {is: [animal, big, strong, swims], noise: "Roar!", jokes: ["The polar bear keeps an ice lolly behind its ear."]}
panda: {is: [animal, big, soft, cute, sleepy], also: [panda bear], noise: "Munch, munch!", jokes: ["The panda does a roly-poly by mistake.", "The panda is still waiting to be coloured in."]}
red panda: {is: [animal, cute, climbs], jokes: ["The red panda is using its tail as a pillow."]}
koala: {is: [animal, cute, climbs, sleepy], also: [koala bear], jokes: ["The koala needs a nap after its nap."]}
kangaroo: {is: [animal, bouncy, fast, holds], noise: "Boing!", jokes: ["The kangaroo finds an old sandwich in its pouch."]}
wallaby: {is: [animal, bouncy], noise: "Boing!", jokes: ["The wallaby is a kangaroo that shrank in the wash."]}
wombat: {is: [animal, digs, cute], jokes: ["The wombat does square poos. It really does."]}
platypus: {is: [animal, swims], jokes: ["The platypus seems to be made of spare parts."]}
wolf: {plural: wolves, is: [animal, fast, fierce, loud], also: [big bad wolf], noise: "Awoo!", jokes: ["The wolf forgets the words to its howl.", "The wolf is wearing a granny's nightcap. Don't ask."]}
fox: {is: [animal, fast, clever, digs], noise: "Yip!", jokes: ["The fox is wearing four odd socks.", "The fox has a cunning plan, but can't remember it."]}
coyote: {is: [animal, fast, loud], noise: "Yip, yip, awoo!", jokes: ["The coyote howls a little out of tune."]}
hyena: {is: [animal, loud], noise: "Hee, hee, hee!", jokes: ["The hyena is laughing, and nobody has told a joke."]}
deer: {plural: deer, is: [animal, fast], also: [stag, fawn], jokes: ["The deer has somebody's washing on its antlers."]}
reindeer: {plural: reindeer, is: [animal, fast, flies, ridden], noise: "Jingle, jingle!", jokes: ["The reindeer gives its nose a quick polish."]}
moose: {plural: moose, is: [animal, big, strong], also: [elk], noise: "Bellow!", jokes: ["The moose is tired of being used as a coat stand."]}
antelope: {is: [animal, fast, bouncy], also: [gazelle], jokes: ["The antelope is neither an ant nor an envelope."]}
buffalo: {plural: buffalo, is: [animal, big, strong, heavy], also: [bison], noise: "Snort!", jokes: ["The buffalo has lost a comb in its beard."]}
yak: {is: [animal, big, warm], jokes: ["The yak is so hairy, nobody knows which end is talking."]}
camel: {is: [animal, big, ridden], noise: "Harrumph!", jokes: ["The camel has a little hat for each hump."]}
warthog: {is: [animal, smelly, digs], also: [boar], noise: "Grunt!", jokes: ["The warthog knows that it is gorgeous."]}
meerkat: {is: [animal, small, digs], jokes: ["The meerkat pops up to see what it missed."]}
hedgehog: {is: [animal, small, prickly, cute], also: [hedgie], noise: "Snuffle, snuffle!", jokes: ["The hedgehog would like a very careful hug."]}
porcupine: {is: [animal, prickly, sharp], jokes: ["The porcupine has been asked to leave the bouncy castle."]}
squirrel: {is: [animal, small, fast, climbs], noise: "Chitter, chatter!", jokes: ["The squirrel has hidden its lunch and forgotten where.", "The squirrel thinks your ear could hold a nut."]}
chipmunk: {is: [animal, small, cute, fast], noise: "Chip, chip!", jokes: ["The chipmunk's cheeks are wider than the chipmunk."]}
badger: {is: [animal, digs, strong], noise: "Snuffle!", jokes: ["The badger looks as if toothpaste landed on its head."]}
mole: {is: [animal, small, digs], noise: "Scrabble, scrabble!", jokes: ["The mole says good morning to its own foot."]}
beaver: {is: [animal, swims, clever], noise: "Chomp!", jokes: ["The beaver would love a nice table for lunch."]}
otter: {is: [animal, swims, cute, slippery], jokes: ["The otter wants everyone to admire its favourite pebble."]}
raccoon: {is: [animal, clever, climbs, greedy], also: [racoon], jokes: ["The raccoon says the mask is just for parties."]}
skunk: {is: [animal, small, smelly], noise: "Pong!", jokes: ["The skunk says it wasn't me. It was."]}
possum: {is: [animal, climbs], also: [opossum], jokes: ["The possum pretends to be asleep, with one eye open."]}
groundhog: {is: [animal, digs], also: [gopher, prairie dog], jokes: ["The groundhog says hello to its shadow."]}
weasel: {is: [animal, small, fast], also: [stoat], noise: "Pop!", jokes: ["The weasel goes pop. It can't help it."]}
hare: {is: [animal, fast, bouncy], jokes: ["The hare does not wish to discuss tortoises."]}
bat: {is: [animal, small, flies], noise: "Flitter, flutter!", jokes: ["The bat thinks everybody else is upside down."]}
armadillo: {is: [animal, hard, round, digs], jokes: ["The armadillo rolls up and pretends to be a football."]}
anteater: {is: [animal, greedy], also: [aardvark], noise: "Slurp!", jokes: ["The anteater's nose arrives a minute before it does."]}
capybara: {is: [animal, swims, cute], jokes: ["The capybara calmly balances an orange on its head."]}
snake: {is: [animal, long, slippery], also: [serpent], noise: "Hiss!", jokes: ["The snake would clap, but there's a problem.", "The snake only ever needs one sock."]}
cobra: {is: [animal, long, fierce], noise: "Hiss!", jokes: ["The cobra has its hood up in case of rain."]}
python: {is: [animal, long, strong], also: [boa, anaconda], noise: "Hiss!", jokes: ["The python meets its own tail and says hello."]}
rattlesnake: {is: [animal, long, loud], noise: "Rattle, rattle!", jokes: ["The rattlesnake plays the maracas with its bottom."]}
crocodile: {is: [animal, big, swims, fierce], also: [croc], noise: "Snap, snap!", jokes: ["The crocodile takes all night to brush its teeth.", "The crocodile smiles. It goes on for quite a while."]}
alligator: {is: [animal, big, swims, fierce], also: [gator], noise: "Snap!", jokes: ["The alligator says it will see you later."]}
lizard: {is: [animal, small, fast, climbs], jokes: ["The lizard sticks its tongue out. How rude!"]}
gecko: {is: [animal, small, climbs, sticky], jokes: ["The gecko licks its own eyeball. Show-off."]}
iguana: {is: [animal, climbs, prickly], jokes: ["The iguana tells everyone that it's a dragon."]}
chameleon: {is: [animal, climbs, slow], jokes: ["The chameleon goes pink with green spots by mistake."]}
turtle: {is: [animal, slow, hard, swims], also: [terrapin, sea turtle], jokes: ["The turtle pops indoors to put the kettle on.", "The turtle is rushing. You just can't tell."]}
frog: {is: [animal, small, bouncy, swims, slippery], also: [froggy, froggie], noise: "Ribbit!", jokes: ["The frog is not a prince, so no kissing.", "The frog burps, and a fly says thank you."]}
toad: {is: [animal, small, bouncy], noise: "Croak!", jokes: ["The toad has a name for every one of its bumps."]}
tadpole: {is: [animal, small, swims], noise: "Wiggle!", jokes: ["The tadpole has asked for legs for its birthday."]}
newt: {is: [animal, small, swims], also: [salamander], jokes: ["The newt is so tiny that it's my-newt."]}
axolotl: {is: [animal, swims, cute], jokes: ["The axolotl keeps smiling. It has no idea what's happening."]}
bird: {is: [animal, small, flies, musical], also: [birdie, birdy], noise: "Tweet, tweet!", jokes: ["Hats on, everybody. That bird had a big breakfast.", "The bird sings a love song about worms."]}
owl: {is: [animal, flies, clever], noise: "Twit, twoo!", jokes: ["Whatever you tell the owl, it just asks who.", "The owl has its head on backwards again."]}
eagle: {is: [animal, big, flies, strong, fast], noise: "Screech!", jokes: ["The eagle can see a crumb on your chin.", "The eagle looks very grand until it hiccups."]}
hawk: {is: [animal, flies, fast], noise: "Screech!", jokes: ["The hawk always wins at I spy."]}
falcon: {is: [animal, flies, fast], noise: "Whoosh!", jokes: ["The falcon is so quick that its feathers arrive later."]}
vulture: {is: [animal, big, flies], jokes: ["The vulture would love to borrow a wig."]}
parrot: {is: [animal, flies, loud, clever], also: [macaw], noise: "Squawk!", jokes: ["The parrot has learned a new word. It's bottom.", "The parrot says everything twice. Everything twice."]}
budgie: {is: [animal, small, flies], also: [parakeet], noise: "Chirp!", jokes: ["The budgie is best friends with its own reflection."]}
canary: {is: [animal, small, flies, musical], noise: "Tweet!", jokes: ["The canary looks like a singing lemon."]}
cockatoo: {is: [animal, flies, loud], noise: "Squawk!", jokes: ["The cockatoo's hair stands up all by itself."]}
toucan: {is: [animal, flies], jokes: ["The toucan is mostly nose."]}
penguin: {is: [animal, swims, cute], noise: "Waddle, waddle!", jokes: ["The penguin is dressed for a much fancier story.", "The penguin walks as if its pants have slipped."]}
puffin: {is: [animal, flies, swims], jokes: ["The puffin is huffin' and puffin'."]}
flamingo: {is: [animal, tall, flies], noise: "Honk!", jokes: ["The flamingo has forgotten where it put its other leg."]}
peacock: {is: [animal, shiny, loud], jokes: ["The peacock waits for everybody to clap."]}
swan: {is: [animal, swims, flies, floats], noise: "Honk!", jokes: ["The swan is doing its impression of the number two."]}
ostrich: {is: [animal, big, fast, tall, ridden], jokes: ["The ostrich shuts its eyes and thinks it's invisible."]}
emu: {is: [animal, fast, tall], jokes: ["The emu looks like a mop that went for a run."]}
pigeon: {is: [animal, flies, greedy], noise: "Coo, coo!", jokes: ["The pigeon nods and nods. It agrees with everything."]}
dove: {is: [animal, flies, soft], noise: "Coo!", jokes: ["The dove is a pigeon that has had a bath."]}
seagull: {is: [animal, flies, loud, greedy], also: [gull], noise: "Squawk!", jokes: ["The seagull is only here for the chips."]}
pelican: {is: [animal, flies, holds], noise: "Gulp!", jokes: ["The pelican keeps its spare socks in its beak."]}
stork: {is: [animal, flies, tall], noise: "Clack, clack!", jokes: ["The stork has the knobbliest knees in the world."]}
heron: {is: [animal, flies, tall], jokes: ["The heron is playing musical statues all by itself."]}
crow: {is: [animal, flies, clever], noise: "Caw, caw!", jokes: ["The crow believes it has a lovely singing voice."]}
raven: {is: [animal, flies, clever], noise: "Cronk!", jokes: ["The raven is trying to look spooky with jam on."]}
magpie: {is: [animal, flies, clever], jokes: ["The magpie knows nothing about any missing spoons."]}
robin: {is: [animal, small, flies, musical], noise: "Tweet!", jokes: ["The robin has spilled tomato soup down its front."]}
sparrow: {is: [animal, small, flies], noise: "Chirp!", jokes: ["The sparrow eats one crumb and needs a lie-down."]}
blackbird: {is: [animal, flies, musical], noise: "Tweedle-dee!", jokes: ["The blackbird stays well away from pies."]}
bluebird: {is: [animal, small, flies], also: [blue jay], noise: "Tweet!", jokes: ["The bluebird may have had too many blueberries."]}
woodpecker: {is: [animal, flies, loud], noise: "Rat-a-tat-tat!", jokes: ["The woodpecker only knows knock-knock jokes."]}
hummingbird: {is: [animal, small, flies, fast], noise: "Hum!", jokes: ["The hummingbird hums because it doesn't know the words."]}
cuckoo: {is: [animal, flies, loud], noise: "Cuckoo!", jokes: ["The cuckoo says it's thirteen o'clock."]}
dodo: {is: [animal, slow], jokes: ["The dodo is amazed to be here."]}
bug: {is: [animal, small, tickly], also: [insect, minibeast, creepy crawly], noise: "Scuttle!", jokes: ["The bug waves with all six legs and falls over."]}
ant: {is: [animal, small, strong, digs, climbs], jokes: ["The ant is looking for some pants to be in.", "The ant shows off its tiny muscles."]}
bee: {is: [animal, small, flies], also: [bumblebee, bumble bee, honeybee], noise: "Buzz, buzz!", jokes: ["The bee brushes its hair with a honeycomb.", "The bee is too busy to stop. Busy, busy, busy."]}
wasp: {is: [animal, small, flies, fierce], also: [hornet], noise: "Buzz!", jokes: ["The wasp wants to speak to whoever has the jam."]}
fly: {is: [animal, small, flies], also: [housefly], noise: "Buzz!", jokes: ["The fly rubs its hands together. It has plans."]}
butterfly: {is: [animal, small, flies, tickly], noise: "Flutter, flutter!", jokes: ["The butterfly has no butter on it at all.", "The butterfly shows everyone its caterpillar baby photos."]}
moth: {is: [animal, small, flies], jokes: ["The moth thinks your jumper looks delicious."]}
caterpillar: {is: [animal, small, greedy, slow, tickly], noise: "Munch, munch!", jokes: ["The caterpillar looks like an eyebrow out for a walk."]}
ladybird: {is: [animal, small, flies, cute], also: [ladybug], jokes: ["The ladybird says actually, he's a gentleman."]}
beetle: {is: [animal, small, hard, shiny], noise: "Click, click!", jokes: ["The beetle lies on its back, riding an invisible bicycle."]}
dung beetle: {is: [animal, small, strong, smelly], jokes: ["The dung beetle has brought its own ball. Don't touch."]}
spider: {is: [animal, small, climbs, tickly], noise: "Scuttle, scuttle!", jokes: ["The spider has eight feet and only seven slippers.", "The spider is knitting itself some pants."]}
tarantula: {is: [animal, climbs, tickly], jokes: ["The tarantula has eight hairy knees to comb."]}
worm: {is: [animal, small, digs, slippery], also: [earthworm], noise: "Wiggle, wiggle!", jokes: ["The worm is smiling. No, wait, that's the other end.", "The worm tries to do a star jump."]}
snail: {is: [animal, small, slow, sticky], jokes: ["The snail asks everyone to please slow down.", "The snail goes home for lunch. It isn't far."]}
slug: {is: [animal, small, slow, slippery], noise: "Squelch!", jokes: ["The slug is a snail that has lost its keys."]}
grasshopper: {is: [animal, small, bouncy], noise: "Boing!", jokes: ["The grasshopper's knees are higher than its head."]}
cricket: {is: [animal, small, bouncy, musical], noise: "Chirrup!", jokes: ["The cricket plays a little tune on its leg."]}
dragonfly: {is: [animal, small, flies, fast], jokes: ["The dragonfly tries to breathe fire. Not yet."]}
firefly: {is: [animal, small, flies, bright], also: [lightning bug], noise: "Blink, blink!", jokes: ["The firefly has left its bottom switched on."]}
glow-worm: {is: [animal, small, bright], also: [glowworm], jokes: ["The glow-worm reads in bed by its own bottom."]}
centipede: {is: [animal, small, tickly], also: [millipede], noise: "Pitter, patter!", jokes: ["The centipede is still tying its shoelaces."]}
woodlouse: {plural: woodlice, is: [animal, small, round], also: [roly poly, pill bug], jokes: ["The woodlouse curls up and pretends to be a pea."]}
flea: {is: [animal, small, bouncy], noise: "Ping!", jokes: ["The flea is waiting for the next dog home."]}
mosquito: {is: [animal, small, flies], also: [midge, gnat], noise: "Zing!", jokes: ["The mosquito has brought its own drinking straw."]}
cockroach: {is: [animal, small, fast], noise: "Scuttle!", jokes: ["The cockroach wipes all six feet politely."]}
earwig: {is: [animal, small], jokes: ["The earwig is wearing a wig on each ear."]}
stick insect: {is: [animal, small, slow], jokes: ["The stick insect has been chatting to a twig all day."]}
scorpion: {is: [animal, small, sharp], noise: "Click, clack!", jokes: ["The scorpion scratches its head very, very carefully."]}
fish: {plural: fish, is: [animal, swims, slippery, wet], also: [fishy, fishie], noise: "Blub, blub!", jokes: ["The fish says bob. It calls everybody Bob.", "The fish does not have fingers, whatever you've heard."]}
shark: {is: [animal, big, swims, fast, fierce], also: [great white], noise: "Chomp!", jokes: ["The shark has forty wobbly teeth at once.", "The shark only wants someone to admire its smile."]}
hammerhead: {is: [animal, big, swims], also: [hammerhead shark], jokes: ["The hammerhead can never find a hat that fits."]}
whale: {is: [animal, big, heavy, swims, blows], also: [blue whale, humpback], noise: "Whoosh!", jokes: ["The whale sneezes out of the top of its head.", "The whale is having a whale of a time."]}
orca: {is: [animal, big, swims, fast], also: [killer whale], noise: "Splash!", jokes: ["The orca looks like a panda shaped like a banana."]}
narwhal: {is: [animal, swims, sharp], jokes: ["The narwhal keeps its bagels on its nose."]}
dolphin: {is: [animal, swims, fast, clever, ridden], also: [porpoise], noise: "Eek, eek!", jokes: ["The dolphin giggles at its own joke.", "The dolphin does a flip, just to show off."]}
seal: {is: [animal, swims, slippery, cute], noise: "Arf, arf!", jokes: ["The seal gives itself a big clap."]}
sea lion: {is: [animal, swims, loud], noise: "Arf!", jokes: ["The sea lion wants to balance you on its nose."]}
walrus: {is: [animal, big, heavy, swims], noise: "Harrumph!", jokes: ["The walrus finds yesterday's lunch in its moustache."]}
manatee: {is: [animal, big, slow, swims], jokes: ["The manatee looks like a big, happy baked potato."]}
octopus: {is: [animal, swims, clever, slippery], noise: "Squelch!", jokes: ["The octopus shakes hands. This may take a while.", "The octopus has tickled itself by accident."]}
squid: {plural: squid, is: [animal, swims, slippery], noise: "Squirt!", jokes: ["The squid does a little inky toot."]}
jellyfish: {plural: jellyfish, is: [animal, swims, floats, soft], noise: "Wibble, wobble!", jokes: ["The jellyfish is looking for an ice cream fish."]}
starfish: {plural: starfish, is: [animal, small, slow], jokes: ["The starfish is stuck in the middle of a star jump."]}
crab: {is: [animal, small, hard, sharp], noise: "Snip, snap!", jokes: ["The crab wanders off sideways, looking innocent.", "Mind your bottoms. The crab is feeling pinchy."]}
hermit crab: {is: [animal, small, hard], jokes: ["The hermit crab is thinking of moving into a teacup."]}
lobster: {is: [animal, hard, sharp, swims], noise: "Click, clack!", jokes: ["The lobster always picks scissors."]}
shrimp: {is: [animal, small, swims], also: [prawn], jokes: ["The shrimp says it's big for its age."]}
seahorse: {is: [animal, small, swims], also: [sea horse], jokes: ["The seahorse tries to neigh and blows a bubble."]}
eel: {is: [animal, long, slippery, swims], also: [electric eel], noise: "Slither!", jokes: ["The eel has tied itself in a bow."]}
stingray: {is: [animal, swims], also: [manta ray], jokes: ["The stingray looks like a smiling pancake."]}
pufferfish: {plural: pufferfish, is: [animal, swims, prickly, round], also: [puffer fish, blowfish], noise: "Puff!", jokes: ["The pufferfish is holding in an enormous burp."]}
swordfish: {plural: swordfish, is: [animal, swims, sharp, fast], jokes: ["The swordfish has to be careful when it kisses goodnight."]}
clownfish: {plural: clownfish, is: [animal, small, swims], also: [clown fish], jokes: ["The clownfish has forgotten the end of its joke."]}
piranha: {is: [animal, small, swims, fierce], noise: "Nip, nip!", jokes: ["The piranha has chewed up another toothbrush."]}
salmon: {plural: salmon, is: [animal, swims, slippery], also: [trout], noise: "Flip, flap!", jokes: ["The salmon always wants to go the other way."]}
clam: {is: [animal, small, hard], also: [mussel], noise: "Clack!", jokes: ["The clam has nothing to say about it."]}
oyster: {is: [animal, small, hard], jokes: ["The oyster talks with its mouth full of pearl."]}
sea urchin: {is: [animal, small, prickly], jokes: ["The sea urchin is having a bad hair day."]}
dinosaur: {is: [animal, big, strong, heavy, loud], also: [dino], noise: "Roar!", jokes: ["The dinosaur is millions of years late for tea.", "The dinosaur does a dinosaur-sized burp."]}
t-rex: {is: [animal, big, strong, fierce, loud], also: [t rex, trex, tyrannosaurus, tyrannosaurus rex], noise: "Roar!", jokes: ["The t-rex has an itchy nose and can't reach it.", "The t-rex tries to clap, and misses."]}
triceratops: {plural: triceratops, is: [animal, big, strong, sharp], noise: "Snort!", jokes: ["The triceratops needs three party hats."]}
stegosaurus: {is: [animal, big, prickly, heavy], noise: "Stomp!", jokes: ["The stegosaurus keeps its toast between its plates."]}
diplodocus: {is: [animal, big, long, tall], noise: "Stomp, stomp!", jokes: ["The diplodocus sends its tail a postcard."]}
brachiosaurus: {is: [animal, big, tall, heavy], noise: "Boom, boom!", jokes: ["The brachiosaurus has a burp coming. Give it an hour."]}
brontosaurus: {is: [animal, big, long, heavy], also: [apatosaurus], noise: "Thud!", jokes: ["The brontosaurus has a whole tree stuck in its teeth."]}
raptor: {is: [animal, fast, clever, fierce], also: [velociraptor], noise: "Screech!", jokes: ["The raptor really needs to cut its toenails."]}
pterodactyl: {is: [animal, big, flies], also: [pteranodon, pterosaur], noise: "Squawk!", jokes: ["The pterodactyl can't spell its own name either."]}
ankylosaurus: {is: [animal, big, hard, strong], noise: "Thump!", jokes: ["Everybody duck when the ankylosaurus wags its tail."]}
spinosaurus: {is: [animal, big, fierce, swims], noise: "Roar!", jokes: ["The spinosaurus blows over on windy days."]}
plesiosaur: {is: [animal, big, swims, long], jokes: ["The plesiosaur always says please-iosaur."]}
megalodon: {is: [animal, big, swims, fierce], noise: "Chomp!", jokes: ["The megalodon brushes its teeth with a broom."]}
mammoth: {is: [animal, big, strong, warm], also: [woolly mammoth], noise: "Toot!", jokes: ["The mammoth is an elephant that needs a haircut."]}
sabre-toothed tiger: {is: [animal, big, fierce, sharp], also: [sabretooth, saber tooth tiger, sabre tooth tiger], noise: "Growl!", jokes: ["The sabre-toothed tiger whistles when it says sausages."]}
animal: {is: [animal], also: [critter], jokes: ["The animal has forgotten which noise it makes."]}
pet: {is: [animal, cute], jokes: ["The pet thinks that you are the pet."]}
spaniel: {is: [animal, soft, fast], noise: "Woof!", jokes: ["The spaniel's ears have been in its dinner again."]}
terrier: {is: [animal, small, digs, loud], noise: "Yap!", jokes: ["The terrier is sure that it's enormous."]}
chihuahua: {is: [animal, small, loud], noise: "Yip!", jokes: ["The chihuahua barks and slides backwards."]}
greyhound: {is: [animal, fast], also: [whippet], noise: "Zoom!", jokes: ["From the front, the greyhound is hardly there at all."]}
corgi: {is: [animal, small, cute], noise: "Woof!", jokes: ["The corgi looks like a loaf of bread with ears."]}
beagle: {is: [animal, greedy, loud], also: [bloodhound], noise: "Sniff, sniff!", jokes: ["The beagle knows what you had for breakfast."]}
dormouse: {plural: dormice, is: [animal, small, sleepy, cute], noise: "Snore!", jokes: ["The dormouse asks to be woken in April."]}
shrew: {is: [animal, small, greedy], also: [vole], noise: "Squeak!", jokes: ["The shrew is on its nineteenth lunch."]}
lemming: {is: [animal, small], jokes: ["The lemming only came because the others did."]}
mongoose: {is: [animal, fast, clever], jokes: ["The mongoose is tired of being asked to honk."]}
snow leopard: {is: [animal, climbs, soft, fast], jokes: ["The snow leopard wears its own tail as a scarf."]}
dingo: {is: [animal, fast], noise: "Awoo!", jokes: ["The dingo is surprisingly good at bingo."]}
tapir: {is: [animal, swims], jokes: ["The tapir started growing a trunk and got bored."]}
gibbon: {is: [animal, climbs, loud], noise: "Whoop, whoop!", jokes: ["The gibbon keeps treading on its own hands."]}
pangolin: {is: [animal, hard, round], jokes: ["The pangolin looks like a pine cone going for a walk."]}
wildebeest: {plural: wildebeest, is: [animal, big, fast], also: [gnu], jokes: ["The wildebeest is really rather a mild beast."]}
quokka: {is: [animal, small, cute, bouncy], jokes: ["The quokka smiles in case somebody has a camera."]}
komodo dragon: {is: [animal, big, fierce], noise: "Hiss!", jokes: ["The komodo dragon is still waiting for its wings."]}
kingfisher: {is: [animal, small, flies, fast], jokes: ["The kingfisher has never caught a single king."]}
kookaburra: {is: [animal, flies, loud], noise: "Koo-koo-ka-ka!", jokes: ["The kookaburra has just seen your knees."]}
pheasant: {is: [animal, flies], also: [partridge], noise: "Kok-kok!", jokes: ["The pheasant is perfectly pleasant."]}
albatross: {is: [animal, big, flies], jokes: ["The albatross is lovely at flying and dreadful at landing."]}
nightingale: {is: [animal, small, flies, musical], noise: "Tra-la-la!", jokes: ["The nightingale sings in its nightie."]}
wren: {is: [animal, small, flies, loud], noise: "Trill!", jokes: ["The wren is a pom-pom with a very big voice."]}
roadrunner: {is: [animal, fast], noise: "Zoom!", jokes: ["The roadrunner has worn out another pair of trainers."]}
gosling: {is: [animal, small, cute, swims], noise: "Peep!", jokes: ["The gosling is practising its honk. Hink."]}
daddy-long-legs: {plural: daddy-long-legs, is: [animal, small, tickly], also: [daddy long legs], jokes: ["The daddy-long-legs can never find trousers to fit."]}
praying mantis: {is: [animal, small], also: [mantis], noise: "Hi-yah!", jokes: ["The praying mantis thinks it knows karate."]}
termite: {is: [animal, small, greedy, digs], noise: "Nibble!", jokes: ["The termite would like a chair, with ketchup."]}
grub: {is: [animal, small, soft], also: [maggot], noise: "Wriggle!", jokes: ["The grub is looking a bit grubby."]}
stink bug: {is: [animal, small, smelly], noise: "Pong!", jokes: ["The stink bug would rather be called Rose."]}
catfish: {plural: catfish, is: [animal, swims], noise: "Blub, meow!", jokes: ["The catfish keeps trying to chase itself."]}
flying fish: {plural: flying fish, is: [animal, swims, flies], noise: "Whee, splash!", jokes: ["The flying fish tries to tweet and dribbles."]}
anglerfish: {plural: anglerfish, is: [animal, swims, bright], also: [angler fish], jokes: ["The anglerfish never goes anywhere without its night light."]}
blobfish: {plural: blobfish, is: [animal, soft, swims], noise: "Blob!", jokes: ["The blobfish looks like a grumpy pudding."]}
barnacle: {is: [animal, small, hard, sticky], also: [limpet], jokes: ["The barnacle is not very good at goodbyes."]}
allosaurus: {is: [animal, big, fierce], noise: "Roar!", jokes: ["The allosaurus says allo to everybody."]}
iguanodon: {is: [animal, big, strong], jokes: ["The iguanodon gives everything two thumbs up."]}
