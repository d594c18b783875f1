# Model-written. Clothes, costumes and jewellery.
clothes: {form: plural, also: [outfit], is: [clothing, soft, covers], noise: "Flap!", jokes: ["The clothes are all inside out and back to front."]}
hat: {is: [clothing, covers, holds], noise: "Plop!", jokes: ["There is a smaller hat underneath the hat.", "A pigeon is thinking of moving into the hat."]}
cap: {also: [baseball cap], is: [clothing, covers], noise: "Flip!", jokes: ["A duck admires the cap's beak."]}
top hat: {is: [clothing, tall, holds], noise: "Pop!", jokes: ["The rabbit in the top hat is having its day off."]}
cowboy hat: {is: [clothing, covers], noise: "Yee ha!", jokes: ["A cow says that the cowboy hat is half hers."]}
pirate hat: {is: [clothing, covers], noise: "Yo, ho, ho!", jokes: ["The pirate hat is full of parrot crumbs."]}
wizard hat: {also: [witch hat, "witch's hat", "wizard's hat"], is: [clothing, magical, tall], noise: "Ping!", jokes: ["The wizard hat goes floppy when it is bored."]}
sun hat: {also: [sunhat, straw hat], is: [clothing, covers], noise: "Flop!", jokes: ["A donkey has nibbled the edge of the sun hat."]}
woolly hat: {also: [bobble hat, beanie], is: [clothing, warm, soft], noise: "Flump!", jokes: ["The bobble on the woolly hat is a sleeping hamster."]}
chef hat: {also: ["chef's hat"], is: [clothing, tall], noise: "Poof!", jokes: ["There is a spare pancake inside the chef hat."]}
helmet: {also: [hard hat, bike helmet], is: [clothing, hard, covers], noise: "Bonk!", jokes: ["A tortoise says good morning to the helmet.", "The helmet is wearing a smaller helmet, for safety."]}
crown: {is: [treasure, shiny, round], noise: "Ta da!", jokes: ["One of the crown's rubies is a jelly bean.", "The crown is very handy for carrying doughnuts."]}
tiara: {is: [treasure, shiny], noise: "Twinkle!", jokes: ["A toad has been trying on the tiara."]}
wig: {is: [clothing, covers, tickly, soft], noise: "Flump!", jokes: ["The wig is purring."]}
headband: {also: [hairband, hair band], is: [clothing, small], noise: "Twang!", jokes: ["The headband has two boingy bobbles, and they are arguing."]}
hair clip: {also: [hairclip, hairpin, barrette, bobby pin], is: [clothing, small, opens], noise: "Click!", jokes: ["A yak would love to borrow the hair clip."]}
scrunchie: {also: [hair tie, hair bobble], is: [clothing, small, bouncy], noise: "Ping!", jokes: ["A pony wants the scrunchie for its ponytail."]}
bandana: {also: [bandanna], is: [clothing, covers], noise: "Swish!", jokes: ["A monkey is disappointed that the bandana is not a banana."]}
earmuffs: {form: plural, also: [ear muffs, ear defenders], is: [clothing, warm, soft, covers], noise: "Flump!", jokes: ["The earmuffs keep saying, pardon?"]}
earplugs: {form: plural, also: [ear plugs], is: [clothing, small, sleepy], noise: "Plip, plop!", jokes: ["The earplugs are really two marshmallows."]}
mask: {is: [clothing, covers], noise: "Boo!", jokes: ["The mask is pulling a face when nobody is looking.", "The mask has eyebrows that waggle by themselves."]}
eye patch: {also: [eyepatch], is: [clothing, covers, small], noise: "Ahoy!", jokes: ["A potato wants to borrow the eye patch."]}
glasses: {form: plural, also: [spectacles, specs], is: [clothing, clever], noise: "Ting!", jokes: ["The glasses have tiny windscreen wipers."]}
sunglasses: {form: plural, also: [sun glasses, shades], is: [clothing, covers], noise: "Oh, yeah!", jokes: ["The sunglasses think that it is always bedtime."]}
goggles: {form: plural, is: [clothing, swims, covers], noise: "Snap!", jokes: ["A tiny fish lives in one side of the goggles."]}
false moustache: {also: [fake moustache, fake mustache, false mustache], is: [clothing, tickly, sticky], noise: "Twiddle!", jokes: ["The false moustache is crawling off to find a leaf."]}
false beard: {also: [fake beard], is: [clothing, tickly, covers], noise: "Ho, ho, ho!", jokes: ["There is real porridge in the false beard."]}
clown nose: {also: [red nose], is: [clothing, round, loud], noise: "Honk!", jokes: ["The clown nose sneezes a bit of confetti."]}
scarf: {plural: scarves, is: [clothing, long, warm, soft], noise: "Swish!", jokes: ["Somebody's granny is still knitting the other end of the scarf.", "The scarf hugs everybody that it meets."]}
necktie: {is: [clothing, long], noise: "Flap!", jokes: ["The necktie has tasted every soup in town."]}
bow tie: {also: [bowtie], is: [clothing, small], noise: "Whirr!", jokes: ["The bow tie spins round when it is happy."]}
collar: {is: [clothing, round], noise: "Jingle!", jokes: ["The tag on the collar says Captain Fluffybottom."]}
bib: {is: [clothing, covers, small], noise: "Splat!", jokes: ["The bib has had more dinner than the baby."]}
coat: {is: [clothing, warm, covers], noise: "Zip!", jokes: ["The coat's pockets are full of gravy.", "The coat is waving with an empty sleeve."]}
jacket: {also: [blazer], is: [clothing, warm, covers], noise: "Zip!", jokes: ["A potato says that the jacket is hers."]}
raincoat: {also: [rain coat, anorak], is: [clothing, covers], noise: "Pitter, patter!", jokes: ["The raincoat hates getting wet."]}
poncho: {is: [clothing, covers, warm], noise: "Flap!", jokes: ["A llama says that the poncho used to be hers."]}
life jacket: {also: [lifejacket, life vest], is: [clothing, floats], noise: "Puff!", jokes: ["A nervous fish would like to borrow the life jacket."]}
cape: {also: [superhero cape], is: [clothing, flies, covers], noise: "Swoosh!", jokes: ["The cape flaps even when there is no wind.", "The cape used to be a tea towel."]}
cloak: {also: [robe], is: [clothing, covers, warm], noise: "Swish!", jokes: ["The mysterious cloak has a name tag sewn in by Mummy."]}
jumper: {also: [pullover], is: [clothing, warm, soft], noise: "Flump!", jokes: ["A chilly sheep is staring hard at the jumper."]}
sweater: {also: [sweatshirt], is: [clothing, warm, soft], noise: "Flump!", jokes: ["The sweater has three sleeves, just in case."]}
hoodie: {also: [hoody, hood], is: [clothing, warm, covers], noise: "Zip!", jokes: ["A squirrel is keeping acorns in the hoodie's hood."]}
cardigan: {is: [clothing, warm, soft], noise: "Flump!", jokes: ["The cardigan's buttons are all in the wrong holes."]}
shirt: {also: [blouse], is: [clothing, covers], noise: "Flap!", jokes: ["The shirt is too ticklish to be tucked in."]}
t shirt: {also: [tshirt, tee shirt], is: [clothing, covers, soft], noise: "Flap!", jokes: ["The t shirt shows everybody what was for lunch."]}
vest: {also: [waistcoat, undershirt], is: [clothing, covers], noise: "Flap!", jokes: ["The vest keeps wondering where its sleeves went."]}
dress: {also: [frock], is: [clothing, covers], noise: "Swish, twirl!", jokes: ["The dress keeps twirling all by itself.", "The dress has pockets, and a frog in each."]}
ball gown: {also: [gown, ballgown, princess dress], is: [clothing, shiny, covers, big], noise: "Swoosh!", jokes: ["Six ducks are living under the ball gown."]}
skirt: {is: [clothing, covers], noise: "Swish!", jokes: ["The skirt used to be a lampshade."]}
tutu: {is: [clothing, tickly], noise: "Twirl!", jokes: ["The tutu is just the right size for a hippo."]}
kilt: {is: [clothing, warm], noise: "Swish!", jokes: ["The kilt does not care for windy days."]}
sari: {is: [clothing, long, bright, covers], noise: "Swish!", jokes: ["A peacock is terribly jealous of the sari."]}
trousers: {form: plural, is: [clothing, covers], noise: "Flap, flap!", jokes: ["The trousers are trying to go for a walk alone.", "The trousers fall down whenever anybody says banana."]}
pants: {form: plural, is: [clothing, covers], noise: "Twang!", jokes: ["There are real ants in the pants.", "The pants say Tuesday, whatever day it is."]}
underpants: {form: plural, also: [underwear, undies, knickers], is: [clothing, bouncy], noise: "Twang!", jokes: ["The underpants are big enough to camp in.", "The underpants would much rather be a hat."]}
jeans: {form: plural, is: [clothing, covers], noise: "Zip!", jokes: ["The jeans are so muddy that they stand up alone."]}
shorts: {form: plural, is: [clothing, covers], noise: "Flap!", jokes: ["The shorts hope to be trousers when they grow up."]}
leggings: {form: plural, is: [clothing, bouncy], noise: "Twang!", jokes: ["A spider has ordered four pairs of the leggings."]}
tights: {form: plural, is: [clothing, long, bouncy], noise: "Twang!", jokes: ["The tights have wrinkly knees, like an elephant."]}
dungarees: {form: plural, also: [overalls], is: [clothing, covers], noise: "Clip, clip!", jokes: ["A chick is riding in the front of the dungarees."]}
pyjamas: {form: plural, also: [pajamas, jammies, pjs, jim jams], is: [clothing, soft, warm, sleepy], noise: "Yawn!", jokes: ["The sheep on the pyjamas are counting each other.", "The pyjamas say that they are not even tired."]}
nightie: {also: [nightgown, nightdress], is: [clothing, soft, sleepy], noise: "Swish!", jokes: ["A wolf has been trying on the nightie."]}
onesie: {is: [clothing, soft, warm, sleepy], noise: "Zip!", jokes: ["The onesie is wagging its tail."]}
dressing gown: {also: [bathrobe], is: [clothing, soft, warm], noise: "Flump!", jokes: ["There is cold toast in the dressing gown's pocket."]}
swimsuit: {also: [swimming costume, bathing suit, swimming trunks, swim trunks], is: [clothing, swims, wet], noise: "Splish!", jokes: ["The swimsuit has brought half the beach with it."]}
wetsuit: {also: [diving suit, scuba suit, scuba gear], is: [clothing, swims, warm], noise: "Squeak!", jokes: ["A seal thinks that the wetsuit is its uncle."]}
spacesuit: {also: [space suit, astronaut suit], is: [clothing, covers, warm], noise: "Bleep!", jokes: ["A burp has been stuck in the spacesuit since Mars."]}
suit: {also: [tuxedo], is: [clothing, covers], noise: "Ta da!", jokes: ["A penguin is wearing exactly the same suit."]}
uniform: {article: a, also: [school uniform], is: [clothing, covers], noise: "Ta da!", jokes: ["The uniform is very smart, apart from the yoghurt."]}
costume: {also: [fancy dress], is: [clothing, covers], noise: "Ta da!", jokes: ["The costume is half lion and half carrot."]}
disguise: {is: [clothing, covers, clever], noise: "Ta da!", jokes: ["The disguise is mostly one enormous moustache.", "The disguise is so good that it doesn't recognise itself."]}
apron: {also: [pinny], is: [clothing, covers], noise: "Flap!", jokes: ["The apron is just a cape on back to front."]}
nappy: {is: [clothing, smelly, soft], noise: "Pooh!", jokes: ["Everybody hopes that the nappy is a clean one."]}
diaper: {is: [clothing, smelly, soft], noise: "Pee-yoo!", jokes: ["A skunk thinks that the diaper smells lovely."]}
belt: {is: [clothing, long, strong], noise: "Clink!", jokes: ["Somewhere, without the belt, some trousers are falling down."]}
pocket: {is: [container, holds, small], noise: "Rummage, rummage!", jokes: ["The fluff in the pocket is called Gerald."]}
button: {is: [clothing, small, round], noise: "Ping!", jokes: ["The button is cousin to a belly button."]}
zip: {also: [zipper], is: [clothing, opens], noise: "Zip!", jokes: ["The zip always talks with its teeth shut."]}
glove: {also: [rubber glove], is: [clothing, warm, covers], noise: "Flap!", jokes: ["The glove is waving at nobody in particular.", "The glove is pretending to be a chicken."]}
mitten: {is: [clothing, warm, soft], noise: "Pat, pat!", jokes: ["Three little kittens are looking everywhere for the mitten."]}
boxing glove: {is: [clothing, soft, bouncy], noise: "Boff!", jokes: ["The boxing glove is hopeless at playing the piano."]}
sock: {is: [clothing, smelly, soft, holds], noise: "Pong!", jokes: ["The sock smells so cheesy that a mouse is following it.", "One toe-shaped hole in the sock is whistling."]}
stocking: {also: [christmas stocking], is: [clothing, holds, soft], noise: "Rustle!", jokes: ["Last year's orange is still in the stocking's toe."]}
shoe: {is: [clothing, smelly, holds], noise: "Clomp!", jokes: ["The shoe is sticking its tongue out.", "An old woman asks if the shoe has any spare rooms."]}
boot: {is: [clothing, hard, holds], noise: "Stomp!", jokes: ["There is a frog in the boot, and it's staying.", "The boot is full of cold custard."]}
wellies: {form: plural, also: [welly, wellington boots, wellingtons, rain boots], is: [clothing, covers, holds], noise: "Splish, splosh!", jokes: ["The wellies can smell a puddle a mile away."]}
trainers: {form: plural, also: [running shoes], is: [clothing, fast, smelly], noise: "Squeak, squeak!", jokes: ["The trainers are out of breath already."]}
sneakers: {form: plural, is: [clothing, fast, smelly], noise: "Squeak, squeak!", jokes: ["The sneakers are far too squeaky to sneak."]}
slipper: {is: [clothing, soft, warm, sleepy], noise: "Shuffle, shuffle!", jokes: ["The slipper has bunny ears, and it is listening."]}
sandal: {is: [clothing], noise: "Slap, slap!", jokes: ["The sandal is a shoe with all its windows open."]}
flip flops: {form: plural, also: [flip flop, flipflops], is: [clothing, floats], noise: "Flip, flop!", jokes: ["The flip flops are arguing about which one is Flip."]}
high heels: {form: plural, is: [clothing, tall], noise: "Clip, clop!", jokes: ["A sausage dog wants the high heels, to see over things."]}
ballet shoes: {form: plural, is: [clothing, soft], noise: "Tippy tap!", jokes: ["The ballet shoes even sleep on tiptoe."]}
tap shoes: {form: plural, is: [clothing, loud, musical], noise: "Tippety tap!", jokes: ["The tap shoes always lose at hide and seek."]}
flippers: {form: plural, is: [clothing, swims], noise: "Flap, flap!", jokes: ["A duck thinks that the flippers are very good-looking."]}
snowshoes: {form: plural, also: [snow shoes], is: [clothing, big], noise: "Crunch, crunch!", jokes: ["Somebody has been playing tennis with the snowshoes."]}
shoelace: {also: [lace, shoe lace], is: [clothing, long], noise: "Swish!", jokes: ["A blackbird is very disappointed in the shoelace."]}
knee pads: {form: plural, also: [shin pads, elbow pads], is: [clothing, soft, covers], noise: "Bonk!", jokes: ["A centipede has ordered fifty pairs of knee pads."]}
fairy wings: {form: plural, is: [clothing, flies, shiny], noise: "Flutter, flutter!", jokes: ["A pig has been practising with the fairy wings."]}
necklace: {also: [pearl necklace], is: [treasure, shiny, long], noise: "Jingle!", jokes: ["The necklace is made of the finest macaroni.", "A giraffe would like ninety necklaces just the same."]}
bracelet: {also: [bangle, friendship bracelet], is: [treasure, shiny, round], noise: "Jingle, jangle!", jokes: ["A mouse is using the bracelet as a hula hoop."]}
ring: {is: [treasure, shiny, round, small], noise: "Ting!", jokes: ["The ring smells suspiciously of onion."]}
earring: {is: [treasure, shiny, small], noise: "Tinkle!", jokes: ["The earring hears all the best secrets."]}
locket: {also: [pendant], is: [treasure, shiny, small, holds], noise: "Click!", jokes: ["Inside the locket is a picture of a potato."]}
brooch: {is: [treasure, shiny, small], noise: "Ting!", jokes: ["The beetle on the brooch has just sneezed."]}
jewellery: {form: mass, also: [jewelry], is: [treasure, shiny], noise: "Jingle, jangle!", jokes: ["A magpie is strolling past the jewellery, whistling."]}
watch: {also: [wristwatch, pocket watch], is: [gadget, small], noise: "Tick, tick!", jokes: ["The watch says that it is half past cake."]}
handkerchief: {also: [hanky, hankie], is: [clothing, soft, cleans], noise: "Honk!", jokes: ["The handkerchief ducks whenever anybody sniffs."]}
