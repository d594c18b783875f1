# Model-written. Food and drink that a child may bring into a story.
food: {form: mass, is: [food], also: [something to eat], noise: "Nom, nom!", jokes: ["Somebody's tummy says hello."]}
snack: {is: [food, small], noise: "Munch!", jokes: ["It is always nearly snack time."]}
treat: {is: [food, small, sweet], noise: "Yum!", jokes: ["At the word treat, every dog for miles sits down."]}
breakfast: {form: mass, is: [food, warm], noise: "Munch!", jokes: ["That's the third breakfast today."]}
lunch: {form: mass, is: [food], also: [packed lunch], noise: "Munch!", jokes: ["Lunch, munch, crunch. It even sounds tasty."]}
dinner: {form: mass, is: [food, warm], also: [supper], noise: "Gobble!", jokes: ["Has everybody washed their paws?"]}
picnic: {is: [food], jokes: ["Forty ants turn up with tiny napkins."]}
feast: {is: [food, big], also: [banquet], noise: "Gobble, gobble!", jokes: ["A feast calls for stretchy trousers."]}
fruit: {form: mass, is: [food, sweet], noise: "Squish!", jokes: ["Somebody ought to wear that fruit as a hat."]}
apple: {is: [food, round, sweet], noise: "Crunch!", jokes: ["A worm pops out of the apple. Do you mind?", "The apple blushes bright red."]}
banana: {is: [food, soft, sweet, slippery], noise: "Squish!", jokes: ["The banana is just a big yellow smile.", "Ring, ring! Somebody answer that banana."]}
banana skin: {is: [food, slippery], also: [banana peel], noise: "Whoops!", jokes: ["Somewhere there's a banana with no clothes on."]}
orange: {is: [food, round, sweet], noise: "Squirt!", jokes: ["The orange is still hoping for a rhyme."]}
satsuma: {is: [food, small, round, sweet], also: [tangerine, clementine], noise: "Squirt!", jokes: ["The satsuma wants to be an orange when it grows up."]}
lemon: {is: [food, small], noise: "Squirt!", jokes: ["Just thinking about lemons makes your face fold up."]}
lime: {is: [food, small, round], noise: "Squirt!", jokes: ["The lime looks like a seasick lemon."]}
grapefruit: {is: [food, round], noise: "Squirt!", jokes: ["The grapefruit is nothing like a grape. What a fibber."]}
pear: {is: [food, sweet], noise: "Crunch!", jokes: ["The pear is proud of its big round bottom."]}
peach: {is: [food, round, soft, sweet], also: [nectarine], noise: "Squish!", jokes: ["The peach could do with a shave."]}
plum: {is: [food, small, round, sweet], noise: "Plop!", jokes: ["The plum has a thumb-shaped dent in it."]}
apricot: {is: [food, small, sweet], jokes: ["The apricot is wearing a tiny furry coat."]}
cherry: {is: [food, small, round, sweet], noise: "Plip!", jokes: ["The cherry always wants to go on top."]}
grape: {is: [food, small, round, sweet], noise: "Pop!", jokes: ["The grape's grandad is a raisin."]}
strawberry: {is: [food, small, sweet], noise: "Squish!", jokes: ["The strawberry is wearing its little green hat.", "The strawberry has two hundred freckles."]}
raspberry: {is: [food, small, sweet, soft], noise: "Squish!", jokes: ["The raspberry blows a raspberry."]}
blueberry: {is: [food, small, round, sweet], noise: "Pip!", jokes: ["The blueberry has a tiny belly button."]}
blackberry: {is: [food, small, sweet], noise: "Squish!", jokes: ["Purple tongues all round!"]}
berry: {is: [food, small, round, sweet], also: [cranberry, gooseberry], noise: "Pop!", jokes: ["The berry is berry pleased to meet you."]}
melon: {is: [food, round, heavy, sweet], also: [cantaloupe], noise: "Bonk!", jokes: ["The melon looks like somebody's bald head."]}
watermelon: {is: [food, big, round, heavy, wet], noise: "Splosh!", jokes: ["The watermelon has a big pink grin inside."]}
pineapple: {is: [food, prickly, sweet], jokes: ["The pineapple has the best hairdo here."]}
mango: {is: [food, sweet, slippery], noise: "Slurp!", jokes: ["The mango would like to tango."]}
kiwi: {is: [food, small, sweet], also: [kiwi fruit], jokes: ["The kiwi looks like an egg with a beard."]}
coconut: {is: [food, hard, round, floats], noise: "Bonk!", jokes: ["The coconut does its horse impression. Clip, clop."]}
avocado: {is: [food, soft], noise: "Squish!", jokes: ["The avocado is showing off its round tummy."]}
raisin: {is: [food, small, sweet], also: [sultana, currant], jokes: ["The raisin stayed in the bath too long."]}
vegetable: {is: [food], also: [veg, veggie], noise: "Crunch!", jokes: ["The vegetable is trying to pass for a pudding."]}
carrot: {is: [food, hard], noise: "Crunch!", jokes: ["Somewhere a snowman is missing his nose.", "Every rabbit for miles puts its ears up."]}
potato: {is: [food, round, hard], also: [spud], noise: "Thud!", jokes: ["The potato dreams of being chips.", "The potato just sits there, being a potato."]}
baked potato: {is: [food, hot], also: [jacket potato], jokes: ["The baked potato refuses to take its jacket off."]}
mashed potato: {form: mass, is: [food, soft, warm], also: [mash], noise: "Splodge!", jokes: ["Mashed potato makes a very good beard."]}
sweet potato: {is: [food, sweet], also: [yam], jokes: ["The sweet potato says something nice about everyone."]}
pea: {is: [food, small, round], noise: "Ping!", jokes: ["One pea rolls away. It's an escape-pea."]}
bean: {is: [food, small], also: [green bean], noise: "Ping!", jokes: ["The bean wants to meet a human bean."]}
baked beans: {form: plural, is: [food, warm, wet], noise: "Splodge!", jokes: ["Beans! Things could get musical later."]}
broccoli: {form: mass, is: [food], noise: "Crunch!", jokes: ["The broccoli thinks it's a mighty tree.", "The broccoli has just had its hair done."]}
cauliflower: {is: [food, round], jokes: ["The cauliflower looks like a sheep with no legs."]}
cabbage: {is: [food, round, smelly], noise: "Thump!", jokes: ["The cabbage is wearing thirty coats."]}
sprout: {is: [food, small, round, smelly], also: [brussels sprout], noise: "Parp!", jokes: ["Every sprout has one small toot inside."]}
lettuce: {form: mass, is: [food], noise: "Crunch!", jokes: ["A slug in the lettuce asks for five more minutes."]}
spinach: {form: mass, is: [food], also: [kale], jokes: ["Somehow everybody has spinach in their teeth."]}
salad: {form: mass, is: [food], noise: "Crunch!", jokes: ["Don't look! The salad is dressing."]}
cucumber: {is: [food, cold], noise: "Crunch!", jokes: ["The cucumber stays perfectly cool."]}
tomato: {is: [food, round, soft], noise: "Splat!", jokes: ["The tomato is always running to ketchup."]}
onion: {is: [food, round, smelly], also: [leek], jokes: ["Nobody is sad. It's just the onion."]}
garlic: {form: mass, is: [food, smelly], noise: "Pooh!", jokes: ["A faraway vampire holds his nose."]}
corn: {form: mass, is: [food], also: [sweetcorn, corn on the cob], noise: "Nibble!", jokes: ["Careful what you say. The corn is all ears."]}
pumpkin: {is: [food, big, round, heavy], noise: "Thump!", jokes: ["The pumpkin used to be a coach, you know."]}
turnip: {is: [food, round, hard], also: [swede, parsnip], noise: "Thud!", jokes: ["You never know where a turnip will turn up."]}
beetroot: {is: [food, round], also: [beet], jokes: ["Everything near the beetroot goes pink."]}
radish: {is: [food, small, round], noise: "Crunch!", jokes: ["The radish is reddish, and very pleased about it."]}
celery: {form: mass, is: [food], noise: "Crunch!", jokes: ["You can hear celery from three streets away."]}
courgette: {is: [food], also: [zucchini, marrow], jokes: ["The courgette is fed up with being called a cucumber."]}
chilli: {is: [food, small, hot], also: [chili, chilli pepper, hot sauce], noise: "Sizzle!", jokes: ["The chilli is not chilly at all."]}
pickle: {is: [food, smelly, slippery], also: [gherkin], noise: "Crunch!", jokes: ["The pickle looks like a frog with no legs."]}
olive: {is: [food, small, round], jokes: ["The olive is a grape playing a trick."]}
bread: {form: mass, is: [food, soft], also: [loaf], jokes: ["The bread is just loafing about.", "Six ducks turn up, looking hopeful."]}
toast: {form: mass, is: [food, warm], noise: "Crunch!", jokes: ["Toast is just bread back from a sunny holiday.", "There are toast crumbs in everybody's socks."]}
crumb: {is: [food, small], also: [breadcrumb], jokes: ["To an ant, that crumb is a birthday cake."]}
sandwich: {is: [food, soft], also: [sarnie, butty], noise: "Munch!", jokes: ["The sandwich contains no sand and no witch.", "The sandwich sticks out its lettuce at you."]}
toastie: {is: [food, hot, sticky], also: [grilled cheese], jokes: ["The cheese in that toastie stretches for a mile."]}
baguette: {is: [food, long, hard], also: [breadstick], noise: "Bonk!", jokes: ["The baguette has to go through doors sideways."]}
bagel: {is: [food, round], jokes: ["Somebody has already eaten the middle of the bagel."]}
bun: {is: [food, round, soft, sticky], also: [bread roll], jokes: ["The bun winks one of its currants."]}
crumpet: {is: [food, round, warm], jokes: ["A crumpet is not a trumpet. Please don't blow it."]}
croissant: {is: [food, soft], jokes: ["The croissant makes a splendid moustache."]}
cracker: {is: [food, small], also: [rice cake], noise: "Crack!", jokes: ["Nobody can whistle after a cracker."]}
pretzel: {is: [food, small], noise: "Crunch!", jokes: ["The pretzel tried to touch its toes and got stuck."]}
butter: {form: mass, is: [food, slippery, soft], also: [margarine], noise: "Splat!", jokes: ["Now everything smells of toast.", "Butterfingers, butter toes, butter on the end of your nose."]}
jam: {form: mass, is: [food, sticky, sweet], noise: "Splodge!", jokes: ["How did jam get behind everybody's ears?", "A wasp arrives with a very small spoon."]}
marmalade: {form: mass, is: [food, sticky, sweet], noise: "Splodge!", jokes: ["Marmalade is just jam with a posh voice."]}
honey: {form: mass, is: [food, sticky, sweet], noise: "Gloop!", jokes: ["A bee would like that honey back, please.", "Somewhere a bear's nose starts twitching."]}
syrup: {form: mass, is: [food, sticky, sweet], also: [maple syrup, golden syrup], noise: "Gloop!", jokes: ["One drip of syrup is still on its way down."]}
treacle: {form: mass, is: [food, sticky, sweet], also: [molasses], noise: "Glop!", jokes: ["Even saying treacle makes your teeth stick together."]}
peanut butter: {form: mass, is: [food, sticky], noise: "Splodge!", jokes: ["Peanut butter makes everyone talk like this. Mum, num, num."]}
cheese: {form: mass, is: [food, smelly], also: [cheddar], noise: "Pooh!", jokes: ["Is that the cheese, or somebody's feet?", "Somebody says cheese, and everyone smiles for a photo."]}
egg: {is: [food, small, round], noise: "Crack!", jokes: ["This is all very egg-citing.", "Don't tell the egg a joke. It cracks up."]}
fried egg: {is: [food, slippery, warm], noise: "Sizzle!", jokes: ["The fried egg stares with its one big eye."]}
scrambled egg: {form: mass, is: [food, soft, warm], noise: "Splodge!", jokes: ["The scrambled egg is feeling a bit mixed up."]}
omelette: {is: [food, soft, warm], also: [omelet], noise: "Flop!", jokes: ["The omelette would make a cosy blanket for a mouse."]}
yoghurt: {form: mass, is: [food, cold, wet], also: [yogurt], noise: "Splot!", jokes: ["There's always a blob of yoghurt on somebody's nose."]}
cream: {form: mass, is: [food, soft, wet], noise: "Splot!", jokes: ["A cat strolls by, pretending not to notice the cream."]}
whipped cream: {form: mass, is: [food, soft, sweet], also: [squirty cream], noise: "Squirt!", jokes: ["Whipped cream beards for everybody!"]}
cereal: {form: mass, is: [food], also: [cornflakes, granola, muesli], noise: "Crunch!", jokes: ["The cereal is too crunchy to keep a secret."]}
porridge: {form: mass, is: [food, warm, sticky], also: [oatmeal], noise: "Glop!", jokes: ["Three bears are wondering where that porridge went."]}
oats: {form: plural, is: [food], jokes: ["Goats in coats love oats."]}
pancake: {is: [food, round, soft, covers], also: [crepe], noise: "Flip, flop!", jokes: ["The pancake would make a lovely floppy hat.", "The pancake's brother is still stuck on the ceiling."]}
waffle: {is: [food, sweet, warm], jokes: ["The waffle is a pancake that a tractor drove over."]}
pizza: {is: [food, round, warm], noise: "Munch!", jokes: ["The pizza has more spots than a ladybird.", "One slice of pizza is missing. Nobody looks up."]}
pasta: {form: mass, is: [food, soft], also: [ravioli], noise: "Slurp!", jokes: ["It's nearly pasta bedtime."]}
spaghetti: {form: mass, is: [food, long, slippery], also: [bolognese], noise: "Slurp!", jokes: ["Spaghetti makes a wonderful wig.", "One bit of spaghetti turns out to be a shoelace."]}
macaroni: {form: mass, is: [food, sticky, warm], also: [mac and cheese, macaroni cheese], noise: "Squelch!", jokes: ["Each bit of macaroni is an ant's trombone."]}
lasagne: {form: mass, is: [food, hot, soft], also: [lasagna], noise: "Splodge!", jokes: ["The lasagne is tucked in under five sheets."]}
noodles: {form: plural, is: [food, long, slippery], also: [ramen], noise: "Slurp!", jokes: ["Oodles of noodles, enough for ten poodles."]}
rice: {form: mass, is: [food], jokes: ["An ant starts counting the rice. One, two, three."]}
curry: {form: mass, is: [food, hot], also: [dal], jokes: ["The curry has steam coming out of its ears."]}
naan: {is: [food, soft, warm], also: [chapati, roti, pitta, flatbread], jokes: ["The naan is almost big enough to be a pillow."]}
samosa: {is: [food, hot], noise: "Crunch!", jokes: ["The samosa is the tastiest kind of triangle."]}
dumpling: {is: [food, soft, round], noise: "Plop!", jokes: ["The dumpling looks like a tiny fat cushion."]}
sushi: {form: mass, is: [food, small], jokes: ["The sushi is all rolled up in its sleeping bag."]}
taco: {is: [food], noise: "Crunch!", jokes: ["Everything falls out of the taco's other end."]}
burrito: {is: [food, warm], also: [tortilla], jokes: ["The burrito is all wrapped up for bed."]}
nachos: {form: plural, is: [food], noise: "Crunch!", jokes: ["The nachos are all holding hands with cheese."]}
soup: {form: mass, is: [food, hot, wet], noise: "Slurp!", jokes: ["A fly is doing backstroke in the soup."]}
stew: {form: mass, is: [food, hot, wet], also: [casserole], noise: "Blup, blup!", jokes: ["Something in the stew looks a lot like a slipper."]}
gravy: {form: mass, is: [food, wet, warm, slippery], noise: "Glug!", jokes: ["A pea sails across the gravy, waving."]}
pie: {is: [food, round, warm], noise: "Splat!", jokes: ["Is that pie tweeting?", "The pie is in a rather crusty mood."]}
sausage: {is: [food, warm], noise: "Sizzle!", jokes: ["What a silly sausage.", "Eleven dogs are suddenly your best friend."]}
sausage roll: {is: [food, warm], also: [pasty], jokes: ["The sausage roll is a sausage in a sleeping bag."]}
hot dog: {is: [food, warm], also: [hotdog, corn dog], jokes: ["The hot dog will not sit, stay or fetch."]}
burger: {is: [food, round, warm], also: [hamburger, cheeseburger], noise: "Chomp!", jokes: ["The burger's pickle is sneaking out the back.", "The burger is wearing a bun as a hat."]}
chips: {form: plural, is: [food, hot], also: [fries, french fries], noise: "Munch!", jokes: ["A seagull would like a word about those chips.", "There's always one chip that's longer than your arm."]}
crisps: {form: plural, is: [food], also: [potato chips], noise: "Crunch, crunch!", jokes: ["Nobody has ever eaten crisps quietly."]}
fish finger: {is: [food, warm], also: [fish stick], jokes: ["Somewhere a fish is trying to count to ten."]}
nugget: {is: [food, small, warm], also: [chicken nugget], noise: "Munch!", jokes: ["That nugget is shaped exactly like a boot."]}
meatball: {is: [food, round, small], noise: "Plop!", jokes: ["The meatball thinks it could play football."]}
meat: {form: mass, is: [food], also: [beef, pork], noise: "Chomp!", jokes: ["Pleased to meat you!"]}
steak: {is: [food], noise: "Sizzle!", jokes: ["The steak is as chewy as a welly."]}
bacon: {form: mass, is: [food, warm], noise: "Sizzle!", jokes: ["Every nose for miles turns towards the bacon."]}
ham: {form: mass, is: [food], noise: "Flop!", jokes: ["The ham flaps about like a pink ear."]}
pepperoni: {form: mass, is: [food, round], also: [salami], jokes: ["Somewhere a pizza has lost its spots."]}
sardine: {is: [food, small, smelly, slippery], also: [anchovy], noise: "Flip, flop!", jokes: ["The sardine is glad of the elbow room."]}
tuna: {form: mass, is: [food, smelly], also: [tuna fish], jokes: ["Every cat in town puts on a napkin."]}
kipper: {is: [food, smelly], also: [herring, mackerel], noise: "Slap!", jokes: ["A kipper makes a terrible slipper."]}
tofu: {form: mass, is: [food, soft], noise: "Wobble!", jokes: ["The tofu does a small, square wobble."]}
hummus: {form: mass, is: [food, soft], also: [houmous], noise: "Splodge!", jokes: ["A carrot stick is hoping for a dip."]}
ketchup: {form: mass, is: [food, wet, sticky], also: [tomato sauce], noise: "Splurt!", jokes: ["The ketchup makes a very rude noise.", "With ketchup it's nothing, nothing, nothing, then everything."]}
mustard: {form: mass, is: [food, hot], noise: "Splot!", jokes: ["Never, ever mix up mustard and custard."]}
mayonnaise: {form: mass, is: [food, slippery], also: [mayo], noise: "Blop!", jokes: ["Mayonnaise is not sun cream. Somebody should have said."]}
sauce: {form: mass, is: [food, wet], noise: "Splurt!", jokes: ["Sauce always finds the cleanest shirt."]}
vinegar: {form: mass, is: [food, wet, smelly], jokes: ["Now everything smells like a chip shop."]}
salt: {form: mass, is: [food], noise: "Shake, shake!", jokes: ["The salt is missing the pepper terribly."]}
pepper: {form: mass, is: [food, hot, tickly], noise: "Atchoo!", jokes: ["Pepper never makes anyone, ah, ah, atchoo!"]}
sugar: {form: mass, is: [food, sweet], also: [sugar lump, sugar cube], jokes: ["The ants think it's snowing pudding."]}
flour: {form: mass, is: [food, soft], noise: "Poof!", jokes: ["One puff of flour, and everyone looks a hundred."]}
dough: {form: mass, is: [food, soft, sticky], also: [pastry, batter], noise: "Squidge!", jokes: ["The dough gets bigger whenever nobody's looking."]}
cinnamon: {form: mass, is: [food, sweet], also: [spice], jokes: ["Cinnamon is hard to say. Cimmanon. Cinnamum."]}
nut: {is: [food, small, hard], also: [hazelnut, almond, cashew], noise: "Crack!", jokes: ["A squirrel says that nut has its name on it."]}
peanut: {is: [food, small, hard], noise: "Crunch!", jokes: ["The peanut can't decide if it's a pea or a nut."]}
walnut: {is: [food, small, hard], noise: "Crack!", jokes: ["The walnut looks as if it's thinking very hard."]}
cake: {is: [food, sweet, soft], also: [sponge cake], noise: "Splodge!", jokes: ["There's a nose-shaped dent in the cake.", "Cake! It must be somebody's birthday somewhere."]}
birthday cake: {is: [food, sweet, soft], noise: "Hooray!", jokes: ["A passing beetle says yes, it is his birthday."]}
chocolate cake: {is: [food, sweet, sticky], noise: "Splodge!", jokes: ["Everybody near the chocolate cake grows a brown moustache."]}
cupcake: {is: [food, small, sweet], also: [fairy cake], jokes: ["The cupcake is wearing a frilly paper skirt.", "The cupcake is mostly hat."]}
cheesecake: {is: [food, sweet, soft], jokes: ["The mice think cheesecake is the best invention ever."]}
muffin: {is: [food, sweet, soft], jokes: ["What does the muffin say? Muffin at all."]}
brownie: {is: [food, sweet, sticky], jokes: ["The brownie looks like mud and tastes much better."]}
doughnut: {is: [food, round, sweet, sticky], also: [donut], noise: "Squish!", jokes: ["Save the doughnut's hole for later.", "The doughnut would make a good swimming ring for a mouse."]}
biscuit: {is: [food, sweet, round], also: [bickie, shortbread], noise: "Crunch!", jokes: ["The biscuit is feeling a bit crumby.", "The biscuit is nervous around cups of tea."]}
cookie: {is: [food, sweet, round], noise: "Crunch!", jokes: ["There's a bite out of that cookie already.", "The cookie has chocolate freckles."]}
gingerbread: {form: mass, is: [food, sweet], noise: "Snap!", jokes: ["Somebody's house is missing a bit of roof."]}
scone: {is: [food, sweet], jokes: ["Look away from a scone, and it's s'gone."]}
flapjack: {is: [food, sweet, sticky], also: [cereal bar, granola bar], jokes: ["The flapjack doesn't flap, and it isn't called Jack."]}
tart: {is: [food, sweet, sticky], also: [jam tart], noise: "Splat!", jokes: ["Somewhere a queen is counting her jam tarts."]}
apple pie: {is: [food, sweet, warm], also: [crumble], jokes: ["The apples are all tucked up under the crust."]}
custard pie: {is: [food, sweet, soft, sticky], also: [cream pie], noise: "Splat!", jokes: ["Every clown for miles ducks."]}
mince pie: {is: [food, small, sweet], jokes: ["There's a white whisker on that mince pie."]}
pudding: {is: [food, sweet, soft], also: [dessert], noise: "Splodge!", jokes: ["Luckily, everyone has a spare tummy for pudding."]}
custard: {form: mass, is: [food, sweet, wet, sticky], noise: "Gloop!", jokes: ["The custard does a slow, yellow burp.", "One lump in the custard seems to be waving."]}
jelly: {form: mass, is: [food, sweet, bouncy, slippery], also: [jello], noise: "Wibble, wobble!", jokes: ["The jelly can't stop wobbling. It's got the giggles.", "The jelly is the best dancer here."]}
trifle: {is: [food, sweet, soft], noise: "Shlop!", jokes: ["The trifle makes a noise like a welly in mud."]}
meringue: {is: [food, sweet], noise: "Crunch!", jokes: ["The meringue is a cloud that went crunchy."]}
ice cream: {form: mass, is: [food, cold, sweet], also: [icecream, ice cream cone], noise: "Slurp!", jokes: ["The ice cream is dribbling down somebody's elbow.", "The ice cream wishes it had brought a scarf."]}
sundae: {is: [food, cold, sweet], also: [banana split], jokes: ["It's a sundae, even on a Tuesday."]}
ice lolly: {is: [food, cold, sweet], also: [popsicle, ice pop], noise: "Slurp!", jokes: ["Who wants a bright blue tongue?"]}
lollipop: {is: [food, sweet, sticky, round], also: [lolly], noise: "Slurp!", jokes: ["The lollipop has collected some lovely fluff.", "The lollipop is all head and one leg."]}
chocolate: {form: mass, is: [food, sweet], also: [choc, choccy], noise: "Yum!", jokes: ["Every grown-up for miles hears the chocolate wrapper.", "There's chocolate on every chin. How odd."]}
chocolate bar: {is: [food, sweet], also: [candy bar], noise: "Snap!", jokes: ["That chocolate bar was longer a minute ago."]}
easter egg: {is: [food, sweet, round], also: [chocolate egg], noise: "Crack!", jokes: ["Somewhere there must be a chocolate chicken."]}
sweets: {form: plural, is: [food, small, sweet], also: [sweeties, sweetie], noise: "Rustle, rustle!", jokes: ["Somebody has already had all the red ones.", "Far away, a dentist's ears prick up."]}
candy: {form: mass, is: [food, sweet, sticky], noise: "Crunch!", jokes: ["Every tooth in town gets excited."]}
candy cane: {is: [food, sweet, hard], jokes: ["An elf would like his walking stick back."]}
candyfloss: {form: mass, is: [food, sweet, soft, sticky], also: [candy floss, cotton candy], jokes: ["The candyfloss looks just like a granny's hairdo."]}
marshmallow: {is: [food, soft, sweet, bouncy], noise: "Squidge!", jokes: ["A mouse has been using that marshmallow as a pillow."]}
toffee: {form: mass, is: [food, sticky, sweet], also: [caramel, taffy], noise: "Chew, chew!", jokes: ["Toffee is how you keep a parrot quiet."]}
fudge: {form: mass, is: [food, sweet, soft], jokes: ["The fudge leaves a smudge that won't budge."]}
bubblegum: {form: mass, is: [food, sticky, sweet], also: [gum, bubble gum, chewing gum], noise: "Pop!", jokes: ["Bubblegum always ends up in somebody's eyebrows."]}
jelly bean: {is: [food, small, sweet], also: [jellybean], jokes: ["That jelly bean is sock flavour."]}
gummy bear: {is: [food, small, sweet, bouncy], also: [gummy, jelly baby], jokes: ["The gummy bear does a tiny, chewy growl."]}
gobstopper: {is: [food, round, hard, sweet], also: [jawbreaker], noise: "Clonk!", jokes: ["That gobstopper should last until you're ninety."]}
liquorice: {form: mass, is: [food, long, sweet], also: [licorice], jokes: ["The liquorice is often mistaken for a bootlace."]}
mint: {is: [food, small, sweet], also: [peppermint], jokes: ["Even the air has fresh breath now."]}
sherbet: {form: mass, is: [food, sweet, tickly], noise: "Fizz!", jokes: ["Sherbet makes your ears fizz."]}
sprinkles: {form: plural, is: [food, small, sweet], also: [hundreds and thousands], noise: "Pitter, patter!", jokes: ["There will be sprinkles in everyone's hair until Easter."]}
icing: {form: mass, is: [food, sweet, sticky], also: [frosting], noise: "Splodge!", jokes: ["Whose fingerprint is that in the icing?"]}
popcorn: {form: mass, is: [food, small], noise: "Pop, pop, pop!", jokes: ["One bit of popcorn is always late. Pop!", "The popcorn is jumping with excitement."]}
bone: {is: [food, hard], noise: "Crunch!", jokes: ["A skeleton hops past, looking for something.", "That bone has been buried and dug up nine times."]}
dog biscuit: {is: [food, small, hard], also: [dog treat], noise: "Crunch!", jokes: ["The dog biscuit is postman flavour."]}
dog food: {form: mass, is: [food, smelly], noise: "Shlop!", jokes: ["The dog food is still shaped like the tin."]}
cat food: {form: mass, is: [food, smelly], noise: "Plop!", jokes: ["Cats say it's the wrong flavour. It always is."]}
fish food: {form: mass, is: [food, small, floats], jokes: ["Fish food is just very smelly confetti."]}
birdseed: {form: mass, is: [food, small], also: [bird seed, bird food], noise: "Peck, peck!", jokes: ["If you plant birdseed, do you grow a bird?"]}
drink: {is: [drink, wet], noise: "Glug, glug!", jokes: ["Every good drink ends with a big aah."]}
water: {form: mass, is: [drink, wet, cleans], noise: "Splosh!", jokes: ["Somebody's socks are going squelch.", "All this water makes somebody need a wee."]}
milk: {form: mass, is: [drink, wet, cold], noise: "Glug!", jokes: ["Milk moustaches for everyone!", "A faraway cow says you're welcome."]}
milkshake: {is: [drink, cold, sweet, wet], noise: "Slurp!", jokes: ["That milkshake comes from a cow on a trampoline."]}
smoothie: {is: [drink, sweet, wet], noise: "Slurp!", jokes: ["The smoothie is full of very dizzy fruit."]}
juice: {form: mass, is: [drink, sweet, wet, sticky], also: [squash], noise: "Slurp!", jokes: ["The last drop of juice is always the loudest."]}
orange juice: {form: mass, is: [drink, sweet, wet], noise: "Glug!", jokes: ["Some oranges have had a very big hug."]}
apple juice: {form: mass, is: [drink, sweet, wet], noise: "Glug!", jokes: ["It is apple juice. It only looks like wee."]}
lemonade: {form: mass, is: [drink, sweet, wet, tickly], noise: "Fizz!", jokes: ["The lemonade bubbles go straight up everybody's nose."]}
fizzy pop: {form: mass, is: [drink, sweet, wet, sticky], also: [soda, cola, fizzy drink], noise: "Fizz!", jokes: ["There are nine burps in every bottle."]}
slushie: {is: [drink, cold, sweet, wet], also: [slushy], noise: "Slurp!", jokes: ["The slushie is so cold that eyebrows freeze."]}
hot chocolate: {form: mass, is: [drink, warm, sweet, sleepy], also: [cocoa], noise: "Slurp!", jokes: ["A marshmallow is having a bath in the hot chocolate."]}
tea: {form: mass, is: [drink, hot, wet], also: [cup of tea, cuppa], noise: "Slurp!", jokes: ["Little fingers in the air, everybody."]}
coffee: {form: mass, is: [drink, hot, wet], noise: "Slurp!", jokes: ["Coffee is what grown-ups have instead of batteries."]}
fruit salad: {form: mass, is: [food, sweet, wet], jokes: ["All the grapes are hiding at the bottom."]}
pomegranate: {is: [food, round, sweet], jokes: ["The pomegranate thinks it's full of rubies."]}
papaya: {is: [food, sweet, soft], jokes: ["The papaya is looking for its mamaya."]}
fig: {is: [food, small, sweet], jokes: ["The fig would look better in a wig."]}
prune: {is: [food, small, sticky], jokes: ["The prune could do with ironing."]}
rhubarb: {form: mass, is: [food], jokes: ["Rhubarb is celery that's embarrassed."]}
toffee apple: {is: [food, sticky, sweet, round], also: [candy apple, caramel apple], noise: "Crunch!", jokes: ["The toffee apple collects wobbly teeth."]}
applesauce: {form: mass, is: [food, soft, sweet], also: [apple sauce], noise: "Splot!", jokes: ["Applesauce is an apple having a lie-down."]}
aubergine: {is: [food, shiny], also: [eggplant], jokes: ["The aubergine looks like a purple penguin."]}
asparagus: {form: mass, is: [food], jokes: ["Asparagus is what rabbits use for pencils."]}
cress: {form: mass, is: [food, small], jokes: ["Cress is an egg's favourite hairstyle."]}
herb: {is: [food, small], also: [parsley, basil], jokes: ["Now everyone has a green bit in their teeth."]}
lentil: {is: [food, small], also: [chickpea], jokes: ["The lentil is a frisbee for a flea."]}
mushy peas: {form: plural, is: [food, soft, sticky], noise: "Splodge!", jokes: ["Who sat on the peas?"]}
coleslaw: {form: mass, is: [food, cold, slippery], jokes: ["Coleslaw is a cabbage having a bad hair day."]}
hash brown: {is: [food, hot], also: [tater tot], noise: "Crunch!", jokes: ["The hash brown is a potato in disguise."]}
yorkshire pudding: {is: [food, warm, holds], jokes: ["A yorkshire pudding is a paddling pool for gravy."]}
garlic bread: {form: mass, is: [food, warm, smelly], jokes: ["No kisses after garlic bread, thank you."]}
crust: {is: [food, hard], noise: "Crunch!", jokes: ["The crust is used to being left till last."]}
fishcake: {is: [food, round, smelly], jokes: ["A fishcake is the worst kind of birthday cake."]}
spring roll: {is: [food, hot], also: [egg roll], noise: "Crunch!", jokes: ["The spring roll doesn't go boing. How disappointing."]}
poppadom: {is: [food, round], noise: "Crack!", jokes: ["Poppadom, poppadom, poppadom-dom-dom."]}
kebab: {is: [food, hot], jokes: ["A kebab is dinner standing in a queue."]}
quiche: {is: [food, round], jokes: ["The quiche is a pie that forgot its hat."]}
baby food: {form: mass, is: [food, soft, sticky], noise: "Splat!", jokes: ["Baby food is mostly worn, not eaten."]}
rice pudding: {form: mass, is: [food, sweet, sticky, warm], noise: "Glop!", jokes: ["Is it dinner or pudding? The rice pudding won't say."]}
eclair: {is: [food, sweet, soft], noise: "Splurt!", jokes: ["The eclair squirts at whoever is cleanest."]}
swiss roll: {is: [food, sweet, round], jokes: ["The swiss roll is a cake doing a roly-poly."]}
hot cross bun: {is: [food, sweet, warm], jokes: ["The hot cross bun has calmed down now."]}
fortune cookie: {is: [food, small, sweet], noise: "Snap!", jokes: ["The fortune cookie says, you will soon see crumbs."]}
wafer: {is: [food, sweet], noise: "Snap!", jokes: ["The wafer is so thin, it only has one side."]}
chocolate spread: {form: mass, is: [food, sweet, sticky], also: [chocolate sauce], noise: "Splodge!", jokes: ["That is chocolate spread. We hope."]}
chocolate milk: {form: mass, is: [drink, sweet, wet], noise: "Slurp!", jokes: ["A brown cow takes all the credit."]}
chocolate coin: {is: [food, sweet, shiny, round], jokes: ["Pirates find chocolate coins very confusing."]}
