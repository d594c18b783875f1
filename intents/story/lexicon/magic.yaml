# Model-written. Magic things, treasure and pretend weapons.
wand: {also: [magic wand, fairy wand], is: [tool, magical], noise: "Swish, ping!", jokes: ["The wand hiccups, and out pops a sausage.", "A dog keeps hoping that somebody will throw the wand."]}
magic staff: {also: [staff, wizard staff], is: [tool, magical, long], noise: "Boom!", jokes: ["The magic staff is mostly used for scratching backs."]}
magic: {form: mass, is: [stuff, magical], noise: "Abracadabra!", jokes: ["The magic smells a bit like toast.", "A leftover bit of magic turns somebody's socks green."]}
spell: {also: [magic spell, magic word], is: [stuff, magical], noise: "Hocus pocus!", jokes: ["The spell has a spelling mistake in it.", "The spell only rhymes if it ends in bottom."]}
spell book: {also: [spellbook, magic book], is: [tool, magical, clever], noise: "Flutter!", jokes: ["Page nine of the spell book is just pancakes."]}
potion: {also: [magic potion], is: [stuff, magical, wet], noise: "Bubble, fizz!", jokes: ["The potion burps a purple bubble.", "The potion smells of strawberries and old socks."]}
shrinking potion: {is: [stuff, magical, small], noise: "Shloop!", jokes: ["The shrinking potion used to come in a much bigger bottle."]}
growing potion: {is: [stuff, magical, big], noise: "Bloop, bloop, bloop!", jokes: ["An ant as big as a pony recommends the growing potion."]}
invisibility potion: {is: [stuff, magical, covers], noise: "Fizz!", jokes: ["Nobody can read the label on the invisibility potion."]}
flying potion: {is: [stuff, magical, flies], noise: "Fizz, whee!", jokes: ["The flying potion has to be kept on a string."]}
healing potion: {is: [stuff, magical, heals], noise: "Twinkle!", jokes: ["The healing potion is made of kisses and soup."]}
sleepy dust: {form: mass, also: [sleeping dust, sleeping potion, sleep spell], is: [stuff, magical, sleepy], noise: "Yawn!", jokes: ["The sleepy dust is snoring in its bag."]}
fairy dust: {form: mass, also: [pixie dust, magic dust], is: [stuff, magical, shiny, flies], noise: "Twinkle, twinkle!", jokes: ["The fairy dust comes from under a fairy's sofa.", "A surprised worm floats by, covered in fairy dust."]}
stardust: {form: mass, also: [star dust], is: [stuff, magical, shiny], noise: "Twinkle!", jokes: ["The stardust makes the moon sneeze."]}
cauldron: {is: [container, magical, holds, hot], noise: "Bubble, bubble!", jokes: ["A frog is using the cauldron as a hot tub."]}
broomstick: {also: [flying broom, magic broom], is: [vehicle, magical, flies, ridden], noise: "Whoosh!", jokes: ["The broomstick keeps stopping to sweep things.", "The cat on the broomstick has its eyes shut."]}
magic carpet: {also: [flying carpet], is: [vehicle, magical, flies, ridden], noise: "Swoosh!", jokes: ["The magic carpet asks everybody to wipe their feet.", "The magic carpet is terrified of vacuum cleaners."]}
magic lamp: {also: [genie lamp], is: [treasure, magical, shiny], noise: "Poof!", jokes: ["A voice in the magic lamp says, I'm in the bath!"]}
magic mirror: {is: [furniture, magical, shiny, clever], noise: "Ting!", jokes: ["The magic mirror says that a warthog is fairest of all."]}
magic ring: {is: [treasure, magical, small], noise: "Zing!", jokes: ["The magic ring makes just one finger invisible."]}
magic key: {also: [golden key, skeleton key], is: [tool, magical, opens], noise: "Click, twinkle!", jokes: ["The magic key can even open a banana."]}
magic beans: {form: plural, also: [magic bean], is: [stuff, magical, tall], noise: "Sproing!", jokes: ["The magic beans make everybody's toots sparkle."]}
magic boots: {form: plural, also: [magic shoes], is: [clothing, magical, fast], noise: "Zoom!", jokes: ["The magic boots sometimes leave without their socks."]}
rocket boots: {form: plural, also: [jet boots], is: [clothing, flies, fast], noise: "Whoosh!", jokes: ["The rocket boots smell of toasted socks."]}
magic bag: {is: [container, magical, holds], noise: "Rummage!", jokes: ["Somebody deep in the magic bag is playing the tuba."]}
invisibility cloak: {also: [invisible cloak], is: [clothing, magical, covers], noise: "Swish!", jokes: ["Nobody knows whether the invisibility cloak needs a wash."]}
glass slipper: {is: [clothing, magical, shiny], noise: "Tink!", jokes: ["The glass slipper shows off every hole in a sock."]}
crystal ball: {is: [treasure, magical, round, clever], noise: "Woo!", jokes: ["The crystal ball sees fish fingers in the future."]}
amulet: {also: [talisman], is: [treasure, magical, small], noise: "Hum!", jokes: ["The amulet glows whenever there is cake nearby."]}
lucky charm: {also: [charm], is: [treasure, magical, small], noise: "Ting!", jokes: ["The lucky charm has all its fingers crossed."]}
horseshoe: {is: [treasure, hard], noise: "Clink!", jokes: ["Somewhere a horse is going clip, clip, clip, ouch."]}
scroll: {is: [tool, magical, long], noise: "Flap, flap, flap!", jokes: ["The ancient scroll says milk, eggs, toilet paper."]}
portal: {also: [magic door], is: [gadget, magical, opens], noise: "Vwoop!", jokes: ["All the world's lost socks tumble out of the portal."]}
teleporter: {is: [gadget, magical, fast], noise: "Zap, pop!", jokes: ["The teleporter always sends the trousers a bit later."]}
time machine: {is: [vehicle, magical, clever, ridden], noise: "Whirr, tick, tock!", jokes: ["The time machine is late.", "A dinosaur has left its sandwich in the time machine."]}
force field: {also: [forcefield], is: [gadget, magical, covers, strong], noise: "Voom!", jokes: ["A fly bounces off the force field and shouts, again!"]}
superpower: {also: [super power], is: [stuff, magical, strong], noise: "Kapow!", jokes: ["The superpower comes with free underpants."]}
wishing star: {is: [treasure, magical, bright], noise: "Twinkle!", jokes: ["The wishing star is wishing for a sandwich."]}
dreamcatcher: {also: [dream catcher], is: [tool, magical, sleepy], noise: "Tinkle!", jokes: ["The dreamcatcher has caught one about a flying cabbage."]}
treasure: {form: mass, also: [loot], is: [treasure, shiny, heavy], noise: "Clink, clink!", jokes: ["Half of the treasure turns out to be chocolate.", "The treasure still has a dragon's bottom print in it."]}
treasure chest: {also: [chest], is: [container, holds, heavy, shiny], noise: "Creak!", jokes: ["A pirate keeps his teddy in the treasure chest.", "The treasure chest yawns, and shows its gold teeth."]}
treasure map: {is: [tool, clever], noise: "Rustle!", jokes: ["The X on the treasure map is a kiss from Granny."]}
gold: {form: mass, also: [gold bar, pot of gold], is: [treasure, shiny, heavy], noise: "Clink!", jokes: ["A mouse is very sad that the gold isn't cheese.", "The gold is so shiny that it needs sunglasses."]}
silver: {form: mass, is: [treasure, shiny], noise: "Ting!", jokes: ["The silver is tired of coming second."]}
coin: {also: [gold coin, doubloon], is: [treasure, shiny, small, round], noise: "Clink!", jokes: ["The king on the coin is sticking his tongue out.", "The coin has a tail, and it is wagging."]}
penny: {plural: pennies, is: [treasure, small, round], noise: "Plink!", jokes: ["The penny has just come out of somebody's ear."]}
jewel: {is: [treasure, shiny, small], noise: "Twinkle!", jokes: ["Somebody has licked the jewel, just to check."]}
gem: {also: [gemstone], is: [treasure, shiny, small], noise: "Ting!", jokes: ["The gem is winking at everybody."]}
diamond: {is: [treasure, shiny, hard], noise: "Ting!", jokes: ["A magpie faints at the sight of the diamond.", "The diamond tells the ice cubes that it never melts."]}
ruby: {is: [treasure, shiny, small], noise: "Ting!", jokes: ["A wasp thinks that the ruby is very hard jam."]}
emerald: {is: [treasure, shiny, small], noise: "Ting!", jokes: ["The emerald is tired of being mistaken for a sprout."]}
sapphire: {is: [treasure, shiny, small], noise: "Ting!", jokes: ["The sapphire is a blueberry in its party clothes."]}
pearl: {is: [treasure, shiny, round, small], noise: "Plink!", jokes: ["An oyster has been looking everywhere for the pearl."]}
crystal: {is: [treasure, shiny, magical], noise: "Ting!", jokes: ["The crystal hums, because it has forgotten the words."]}
golden egg: {is: [treasure, shiny, heavy], noise: "Clonk!", jokes: ["A goose says that the golden egg was very hard work."]}
goblet: {is: [treasure, shiny, holds], noise: "Clink!", jokes: ["The royal goblet has a curly straw."]}
sceptre: {also: [scepter], is: [treasure, shiny], noise: "Ta da!", jokes: ["The sceptre is really a very fancy lollipop."]}
sword: {also: [magic sword, toy sword, wooden sword], is: [weapon, sharp, shiny], noise: "Swish, clang!", jokes: ["The sword still has butter on it from breakfast.", "The sword goes floppy when it gets the giggles."]}
cutlass: {is: [weapon, sharp, shiny], noise: "Swish!", jokes: ["There is a bit of birthday cake on the cutlass."]}
laser sword: {also: [lightsaber, light saber, lightsabre], is: [weapon, bright, hot], noise: "Voom, voom!", jokes: ["The laser sword makes toast while it slices bread."]}
shield: {is: [weapon, hard, strong, covers], noise: "Clang!", jokes: ["The shield has a fierce picture of a duckling.", "The shield used to be a dustbin lid."]}
armour: {form: mass, also: [armor, suit of armour, suit of armor], is: [clothing, hard, heavy, covers, shiny], noise: "Clank, clank!", jokes: ["The armour has a little flap for scratching.", "The armour is covered in fridge magnets."]}
bow and arrow: {plural: bows and arrows, also: [bow, crossbow], is: [weapon, fast], noise: "Twang!", jokes: ["The bow and arrow is the kind with a rubber sucker."]}
arrow: {is: [weapon, flies, fast], noise: "Whizz, thunk!", jokes: ["Nobody has told the arrow that it's rude to point."]}
spear: {also: [javelin], is: [weapon, long, sharp], noise: "Whoosh!", jokes: ["There is a marshmallow on the end of the spear."]}
lance: {is: [weapon, long], noise: "Charge!", jokes: ["The lance can carry forty doughnuts at once."]}
trident: {is: [weapon, long, magical], noise: "Zing!", jokes: ["A mermaid eats her spaghetti with the trident."]}
catapult: {is: [weapon, strong, bouncy], noise: "Twang, whee!", jokes: ["A chicken is queuing for a go on the catapult.", "The catapult is how giants pass the potatoes."]}
slingshot: {also: [sling shot], is: [weapon, small, bouncy], noise: "Ping!", jokes: ["The slingshot's elastic comes from somebody's underpants."]}
cannon: {is: [weapon, loud, heavy], noise: "Boom!", jokes: ["The cannon coughs up one small cabbage.", "A clown is having a nap inside the cannon."]}
cannonball: {also: [cannon ball], is: [weapon, heavy, round], noise: "Thud!", jokes: ["The cannonball is really a very old meatball."]}
battering ram: {is: [weapon, strong, heavy, opens], noise: "Boom!", jokes: ["The battering ram always knocks politely first."]}
water pistol: {also: [water gun, squirt gun, water blaster, super soaker], is: [weapon, wet], noise: "Squirt!", jokes: ["The water pistol dribbles down its own chin.", "A goldfish is peering out of the water pistol."]}
foam blaster: {also: [nerf gun, nerf, blaster], is: [weapon, soft], noise: "Pop, pop!", jokes: ["All the foam blaster's darts live behind the sofa."]}
peashooter: {also: [pea shooter], is: [weapon, small, blows], noise: "Ping!", jokes: ["The peashooter works less well with mushy peas."]}
laser: {also: [laser beam, laser gun, ray gun], is: [weapon, bright, hot], noise: "Pew, pew!", jokes: ["A cat is chasing the laser's little red dot.", "The laser's settings are Zap, Tickle and Toast."]}
freeze ray: {also: [ice ray, freeze gun], is: [weapon, cold], noise: "Zap, crackle!", jokes: ["The freeze ray is wearing a little woolly scarf."]}
shrink ray: {is: [weapon, magical], noise: "Zoop!", jokes: ["A pocket-sized elephant wants a word about the shrink ray."]}
tickle ray: {also: [tickle stick, tickle machine], is: [weapon, tickly], noise: "Tee, hee, hee!", jokes: ["The tickle ray can't stop giggling."]}
fireball: {also: [fire ball], is: [weapon, magical, hot, bright], noise: "Whoomph!", jokes: ["Everybody holds out a marshmallow for the fireball."]}
web shooter: {is: [weapon, sticky, long, climbs], noise: "Thwip!", jokes: ["The spider inside the web shooter is knitting very fast."]}
tractor beam: {is: [gadget, strong, bright], noise: "Wom, wom, wom!", jokes: ["A farmer is very disappointed by the tractor beam."]}
