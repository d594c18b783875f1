# Model-written. Buildings and landscape that a child may bring into a story.
house: {is: [place, big, holds, covers], also: [home], noise: "Ding-dong!", jokes: ["The house has never been out for a walk.", "The house wears its roof like a hat."]}
cottage: {is: [place, warm, covers], also: [cabin], jokes: ["The cottage is not made of cheese. Somebody checked."]}
hut: {is: [place, covers], also: [shack, shelter], jokes: ["The hut is so small that your feet stay outside."]}
shed: {is: [place, holds, covers], noise: "Creak!", jokes: ["The spiders say it's their shed."]}
castle: {is: [place, big, tall, strong], jokes: ["The castle is sadly not the bouncy kind.", "The castle has a hundred rooms and one toilet."]}
palace: {is: [place, big, shiny], also: [mansion], jokes: ["Even the palace mice wear little crowns."]}
tower: {is: [place, tall], jokes: ["Whatever you need is always at the top of the tower."]}
fort: {is: [place, strong, covers], also: [fortress], jokes: ["The fort's password is wobbly bottom."]}
den: {is: [place, covers], also: [hideout, lair], jokes: ["The den has a big sign saying secret den."]}
treehouse: {is: [place, tall, covers], also: [tree house], jokes: ["A squirrel wants the treehouse's top bunk."]}
igloo: {is: [place, cold, round, covers], jokes: ["Does an igloo have an ig-loo?"]}
sandcastle: {is: [place, small], also: [sand castle], jokes: ["A crab has made itself king of the sandcastle."]}
lighthouse: {is: [place, tall, bright], jokes: ["The lighthouse is actually very heavy."]}
windmill: {is: [place, tall, blows], noise: "Whirr!", jokes: ["The windmill just can't stop waving."]}
pyramid: {is: [place, big, heavy], jokes: ["The pyramid is no good for sitting on."]}
skyscraper: {is: [place, big, tall], jokes: ["The skyscraper is scratching a cloud's back."]}
barn: {is: [place, big, holds, covers], also: [stable], jokes: ["Somebody in the barn says moo, very quietly."]}
farm: {is: [place, big, smelly], noise: "Ee-eye-ee-eye-oh!", jokes: ["You can smell the farm before you see it."]}
zoo: {is: [place, big, loud], jokes: ["The zoo animals love looking at the funny people."]}
school: {is: [place, big], also: [classroom], noise: "Ding-a-ling!", jokes: ["The school has four hundred lost jumpers."]}
library: {is: [place], noise: "Shush!", jokes: ["Even the library's toilet flushes in a whisper."]}
shop: {is: [place], also: [store, supermarket, market], noise: "Ting-a-ling!", jokes: ["The shop has just sold its last left sock."]}
bakery: {is: [place, warm, sweet], jokes: ["There are nose prints all over the bakery window."]}
cafe: {is: [place, warm], also: [restaurant], jokes: ["Today's special at the cafe is sprout ice cream."]}
museum: {is: [place, big], jokes: ["The museum once tried to keep a grandad."]}
circus: {is: [place, big, loud], noise: "Roll up, roll up!", jokes: ["Even the circus fleas can juggle."]}
funfair: {is: [place, loud, bright], also: [fairground, carnival, theme park], noise: "Whee!", jokes: ["Somebody's tummy is still on the big wheel."]}
playground: {is: [place, loud], noise: "Whee!", jokes: ["A pigeon is waiting for its turn on the swings."]}
park: {is: [place, big], jokes: ["The park ducks think they own the place."]}
garden: {is: [place], also: [yard, backyard], jokes: ["The snails call the garden their restaurant."]}
kitchen: {is: [place, warm], jokes: ["There's one pea under the fridge. There always is."]}
bedroom: {is: [place, sleepy], jokes: ["The bedroom has a floor somewhere, under the socks."]}
town: {is: [place, big], also: [city, village], jokes: ["The town is mostly run by pigeons."]}
maze: {is: [place, big], also: [labyrinth], jokes: ["Whoever built the maze is still in there."]}
bridge: {is: [place, long, strong], noise: "Trip, trap!", jokes: ["A voice under the bridge says, wipe your feet.", "The bridge loves having its back walked on."]}
drawbridge: {is: [place, long, heavy, opens], noise: "Clank!", jokes: ["A drawbridge is a castle sticking its tongue out."]}
tunnel: {is: [place, long], noise: "Hello-oh-oh!", jokes: ["A mole gives the tunnel seven out of ten.", "A tunnel is just a hole lying down."]}
hole: {is: [place, holds], also: [pit, burrow, ditch], jokes: ["The hole is completely full of nothing."]}
wall: {is: [place, tall, hard, strong], jokes: ["An egg in trousers asks if this wall is free."]}
dam: {is: [place, strong, holds], jokes: ["A beaver comes to check the dam and tuts."]}
road: {is: [place, long, hard], also: [street, path], jokes: ["A chicken is looking thoughtfully at the road."]}
fountain: {is: [place, wet], noise: "Splish!", jokes: ["The fountain spits all day and never gets told off."]}
wishing well: {is: [place, wet, magical], noise: "Plop!", jokes: ["The wishing well wishes people would stop throwing things."]}
swimming pool: {is: [place, wet], also: [pool], noise: "Splash!", jokes: ["A lonely pair of trunks floats across the pool."]}
moat: {is: [place, wet], noise: "Splosh!", jokes: ["The moat is guarded by one very serious duck."]}
pond: {is: [place, wet], noise: "Plop!", jokes: ["The frogs tell everyone the pond is the sea."]}
lake: {is: [place, big, wet], noise: "Splash!", jokes: ["The lake is a puddle that got carried away."]}
river: {is: [place, long, wet], also: [stream, creek], noise: "Gurgle!", jokes: ["The river runs all day without getting out of bed."]}
waterfall: {is: [place, wet, loud, tall], noise: "Sploosh!", jokes: ["The fish all shout whee on the way down."]}
sea: {is: [place, big, wet], also: [ocean], noise: "Splash!", jokes: ["Somebody put far too much salt in the sea."]}
beach: {is: [place, warm], also: [seaside], jokes: ["The beach tries to come home in your shoes."]}
island: {is: [place], jokes: ["The island has been paddling for years."]}
swamp: {is: [place, wet, smelly, sticky], also: [bog, marsh], noise: "Blurp!", jokes: ["The swamp burps and doesn't say pardon."]}
forest: {is: [place, big, covers], also: [woods], noise: "Rustle!", jokes: ["Is that teddy bears having a picnic in there?"]}
jungle: {is: [place, big, hot, wet], also: [rainforest], jokes: ["Nobody has ever tidied the jungle."]}
field: {is: [place, big], also: [meadow], jokes: ["Mind where you step. A cow was there first."]}
hill: {is: [place, big, tall], jokes: ["The hill can't decide if it goes up or down."]}
mountain: {is: [place, big, tall, cold], noise: "Yodel-ay-ee-oo!", jokes: ["The mountain keeps its snowy hat on all summer."]}
volcano: {is: [place, big, hot, loud], noise: "Rumble!", jokes: ["The volcano is a mountain with hiccups."]}
cave: {is: [place, covers, cold], also: [cavern], noise: "Hello-oh!", jokes: ["The cave looks like a hill having a yawn."]}
desert: {is: [place, big, hot], jokes: ["The desert is a beach that forgot the sea."]}
space: {form: mass, is: [place, big, cold], also: [outer space], jokes: ["In space, your dinner floats off without you."]}
