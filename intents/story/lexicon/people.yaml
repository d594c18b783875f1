# Model-written. People that a child may bring into a story: family, jobs and story people.
Mummy: {form: name, is: [person, clever, warm], also: [mum, mama, mam, mother], jokes: ["Mummy has a tissue for this. She has one for everything.", "Mummy asks if anybody needs a wee first."]}
Mommy: {form: name, is: [person, clever, warm], also: [mom, momma], jokes: ["Mommy has snacks in her bag for exactly this."]}
Daddy: {form: name, is: [person, strong, tall], also: [dad, papa, father], jokes: ["Daddy feels a terrible joke coming on. Run!", "Daddy does his dance. Nobody knows where to look."]}
Grandma: {form: name, is: [person, clever, warm], also: [grandmother, gran, nan, nana], jokes: ["Grandma says everybody has grown since this morning.", "Grandma can do a backflip. She just doesn't like to boast."]}
Granny: {form: name, is: [person, clever, warm], also: [grannie], jokes: ["Granny has knitted half a scarf already."]}
Grandpa: {form: name, is: [person, clever, sleepy], also: [grandfather, gramps], jokes: ["Grandpa isn't asleep. He's resting his eyes.", "Grandpa's lost glasses are on Grandpa's head."]}
Grandad: {form: name, is: [person, clever, sleepy], also: [granddad], jokes: ["Grandad's knees go off like popcorn."]}
auntie: {is: [person], also: [aunt, aunty], noise: "Mwah!", jokes: ["Look out! Aunties come with big, squelchy kisses."]}
uncle: {is: [person], jokes: ["Never pull an uncle's finger."]}
brother: {is: [person], jokes: ["Brothers always say it wasn't them."]}
sister: {is: [person], jokes: ["Sisters always say I told you so."]}
cousin: {is: [person], jokes: ["One cousin is fun. A dozen cousins is loud."]}
baby: {is: [person, small, cute, loud], noise: "Goo, goo!", jokes: ["The baby is trying to eat its own foot.", "The baby goes quiet and red. Uh-oh."]}
toddler: {is: [person, small, loud, sticky], jokes: ["The toddler has one question. Why? Why? Why?"]}
friend: {is: [person], also: [best friend, pal, buddy], jokes: ["A real friend tells you about the jam on your nose."]}
grown-up: {is: [person, tall, strong], also: [grownup, grown up, adult], jokes: ["The grown-up says oof, just from bending down."]}
neighbour: {is: [person], also: [neighbor], jokes: ["The neighbour has eleven of your footballs."]}
babysitter: {is: [person], jokes: ["The babysitter has never actually sat on a baby."]}
king: {is: [person], also: [emperor], noise: "Toot-toot-ta-roo!", jokes: ["The king's crown slips down over his nose.", "The king is wearing his royal bunny slippers."]}
queen: {is: [person], also: [empress], jokes: ["The queen does a small, royal burp.", "The queen keeps a sandwich under her crown."]}
prince: {is: [person], jokes: ["The prince still says ribbit now and then.", "The prince has his tights on back to front."]}
princess: {is: [person, clever], jokes: ["The princess has football boots on under her dress.", "The princess can burp the whole alphabet."]}
knight: {is: [person, strong, shiny], noise: "Clank, clank!", jokes: ["The knight has an itch and needs a tin opener.", "The knight sleeps with a knight light."]}
jester: {is: [person, musical], noise: "Jingle!", jokes: ["The jester is hopeless at hide-and-seek. Jingle, jingle."]}
guard: {is: [person, strong], noise: "Halt!", jokes: ["The guard is trying very hard not to giggle."]}
soldier: {is: [person, strong], noise: "Left, right!", jokes: ["The soldier marches left, right, left, left. Oops."]}
pirate: {is: [person, fierce, loud], noise: "Arr!", jokes: ["The pirate's alphabet gets stuck at arr.", "The pirate has a patch on both eyes by mistake."]}
captain: {is: [person, loud], noise: "Ahoy!", jokes: ["The captain is only in charge because of the hat."]}
sailor: {is: [person, swims, climbs], noise: "Ahoy!", jokes: ["The sailor has tied both shoes together, beautifully."]}
viking: {is: [person, strong, loud], noise: "Hurrah!", jokes: ["The viking has pink ribbons in his beard."]}
ninja: {is: [person, fast, climbs], noise: "Hi-yah!", jokes: ["The ninja is totally silent, apart from a rumbling tummy.", "The ninja is hiding so well, even the ninja's lost."]}
superhero: {plural: superheroes, is: [person, strong, fast, flies], also: [super hero], noise: "Ta-da!", jokes: ["The superhero's cape is tucked into their pants.", "The superhero has to be home by six."]}
baddie: {is: [person, fierce], also: [baddy, villain, bad guy, supervillain], noise: "Mwa-ha-ha!", jokes: ["The baddie's wicked laugh turns into hiccups."]}
robber: {is: [person, fast], also: [burglar, thief, bandit], noise: "Tiptoe!", jokes: ["The robber has pinched his own socks by mistake."]}
spy: {is: [person, clever], also: [secret agent], jokes: ["The spy is wearing a badge that says not a spy."]}
detective: {is: [person, clever], noise: "Aha!", jokes: ["The detective is following some footprints. They're the detective's."]}
cowboy: {is: [person], noise: "Yee-haw!", jokes: ["The cowboy has lassoed his own leg."]}
cowgirl: {is: [person], noise: "Yee-haw!", jokes: ["The cowgirl keeps a chicken under her hat."]}
sheriff: {is: [person], noise: "Howdy!", jokes: ["The sheriff's badge is made of biscuit."]}
caveman: {plural: cavemen, is: [person, strong], noise: "Ug!", jokes: ["The caveman has just invented the square wheel."]}
pharaoh: {is: [person], jokes: ["The pharaoh wants his mummy."]}
explorer: {is: [person, climbs], also: [adventurer], jokes: ["The explorer has had the map upside down since Tuesday."]}
astronaut: {is: [person, floats, clever], also: [spaceman], noise: "Blast off!", jokes: ["The astronaut sneezes inside the helmet. Oh dear."]}
pilot: {is: [person, flies], noise: "Nee-yow!", jokes: ["The pilot walks everywhere with both arms out."]}
driver: {is: [person], also: [bus driver, train driver], noise: "Beep, beep!", jokes: ["The driver beeps before walking backwards."]}
diver: {is: [person, swims], noise: "Flip, flap!", jokes: ["The diver is trying to tiptoe in flippers."]}
lifeguard: {is: [person, swims, strong], noise: "Peep!", jokes: ["The lifeguard once rescued a biscuit from some tea."]}
firefighter: {is: [person, strong, climbs], also: [fireman, firemen, firewoman], noise: "Nee-naw!", jokes: ["The firefighter is no fun near a birthday cake."]}
police officer: {is: [person, fast], also: [police, policeman, policewoman, cop], noise: "Nee-naw!", jokes: ["The police officer tells a snail to slow down."]}
doctor: {is: [person, clever, heals], jokes: ["The doctor says it's a bad case of the giggles."]}
nurse: {is: [person, clever, heals], jokes: ["The nurse has a sticker for everybody, even the worms."]}
vet: {is: [person, clever, heals], also: [veterinarian], jokes: ["The vet has a hamster up each sleeve."]}
dentist: {is: [person, cleans], jokes: ["The dentist's favourite time is tooth-hurty."]}
teacher: {is: [person, clever], also: [headteacher, principal], jokes: ["The teacher has a gold star stuck on one eyebrow.", "The teacher asks a passing bee to put its hand up."]}
librarian: {is: [person, clever], noise: "Shush!", jokes: ["The librarian cheers in a whisper."]}
scientist: {is: [person, clever], also: [professor], noise: "Eureka!", jokes: ["The scientist's eyebrows have nearly grown back."]}
inventor: {is: [person, clever], also: [engineer], noise: "Aha!", jokes: ["The inventor is working on a chocolate teapot."]}
builder: {is: [person, strong, digs], also: [construction worker], noise: "Bang, bang!", jokes: ["The builder needs four cups of tea to think about it."]}
plumber: {is: [person, clever], noise: "Glug!", jokes: ["The plumber has a rubber duck for an assistant."]}
mechanic: {is: [person, clever], noise: "Clank!", jokes: ["The mechanic always has one bit left over."]}
carpenter: {is: [person, clever], noise: "Tap, tap!", jokes: ["The carpenter sneezes sawdust."]}
miner: {is: [person, digs, strong], noise: "Clink!", jokes: ["The miner knows all the moles by name."]}
lumberjack: {is: [person, strong], also: [woodcutter], noise: "Timber!", jokes: ["The lumberjack shouts timber before getting into bed."]}
farmer: {is: [person, strong, digs], jokes: ["The farmer finds an egg in each welly."]}
shepherd: {is: [person], jokes: ["The shepherd can't count sheep without nodding off."]}
gardener: {is: [person, digs], jokes: ["The gardener has a radish growing behind one ear."]}
fisherman: {plural: fishermen, is: [person], jokes: ["The fisherman has caught eleven boots, all left feet."]}
zookeeper: {is: [person], also: [zoo keeper], jokes: ["The zookeeper is being followed by a penguin."]}
chef: {is: [person, clever], also: [cook], jokes: ["The chef keeps a spare pancake under that hat."]}
baker: {is: [person], jokes: ["The baker claps and vanishes in a cloud of flour."]}
waiter: {is: [person], also: [waitress], jokes: ["The waiter is very good at waiting."]}
shopkeeper: {is: [person], noise: "Ker-ching!", jokes: ["The shopkeeper says beep whenever anyone goes past."]}
postman: {plural: postmen, is: [person], also: [postie, mailman, mail carrier], noise: "Rat-a-tat!", jokes: ["The postman has a stamp stuck on his nose."]}
binman: {plural: binmen, is: [person, strong, cleans], also: [bin man, garbage man], noise: "Clatter!", jokes: ["The binman has had a rubbish day, and loved it."]}
cleaner: {is: [person, cleans], also: [janitor, caretaker], jokes: ["The cleaner gives the nearest head a quick polish."]}
hairdresser: {is: [person], also: [barber], noise: "Snip, snip!", jokes: ["The hairdresser dreams of meeting a yak."]}
mayor: {is: [person], jokes: ["The mayor declares this story open."]}
artist: {is: [person, draws], also: [painter], jokes: ["The artist has sat on the painting again."]}
singer: {is: [person, musical, loud], also: [pop star, rock star], noise: "La, la, la!", jokes: ["The singer hits a note that only dogs enjoy."]}
musician: {is: [person, musical], also: [drummer], jokes: ["Even the musician's sneezes are in tune."]}
dancer: {is: [person, musical, bouncy], noise: "Tippety-tap!", jokes: ["The dancer's feet carry on without asking."]}
ballerina: {is: [person, bouncy], also: [ballet dancer], noise: "Twirl!", jokes: ["The ballerina twirls once, and then tutu many times."]}
clown: {is: [person, loud], noise: "Honk, honk!", jokes: ["The clown's trousers fall down, right on time.", "The clown's shoes arrive long before the clown."]}
magician: {is: [person, magical, clever], noise: "Abracadabra!", jokes: ["The magician's hat is asking for a carrot."]}
acrobat: {is: [person, bouncy, climbs], also: [gymnast], noise: "Hup!", jokes: ["The acrobat scratches one ear with one toe."]}
juggler: {is: [person, clever], jokes: ["The juggler is still waiting for one ball to come down."]}
strongman: {plural: strongmen, is: [person, strong, big], also: [wrestler], noise: "Heave!", jokes: ["The strongman can't get the lid off the jam."]}
footballer: {is: [person, fast], also: [soccer player, football player], noise: "Goal!", jokes: ["The footballer dribbles more than a baby."]}
referee: {is: [person, loud], noise: "Peep!", jokes: ["The referee shows a red card to a pigeon."]}
beekeeper: {is: [person], noise: "Buzz!", jokes: ["The beekeeper kisses every bee goodnight. It takes ages."]}
