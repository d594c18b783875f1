# Model-written. Musical instruments and other things that are played for their sound.
drum: {also: [drum kit], is: [instrument, loud, musical, round], noise: "Boom, boom!", jokes: ["Somebody inside the drum says, come in!", "The drum thinks that it has a very noisy tummy."]}
drumstick: {is: [instrument, hard, small], noise: "Rat a tat!", jokes: ["A chicken is looking nervously at the drumstick."]}
bongos: {form: plural, also: [bongo], is: [instrument, musical, loud], noise: "Bippety bop!", jokes: ["The bongos are called Bing and Bong."]}
guitar: {is: [instrument, musical], noise: "Twang!", jokes: ["A mouse is hanging its washing on the guitar strings.", "The guitar says that strumming tickles its tummy."]}
electric guitar: {is: [instrument, musical, loud], noise: "Kerrang!", jokes: ["The electric guitar makes everybody's hair stand up."]}
ukulele: {article: a, also: [ukelele], is: [instrument, musical, small], noise: "Plinky plonk!", jokes: ["The ukulele is a guitar that shrank in the wash."]}
banjo: {is: [instrument, musical], noise: "Plinka, plunka!", jokes: ["The banjo makes all the chickens dance."]}
violin: {also: [fiddle], is: [instrument, musical], noise: "Screech, la, la!", jokes: ["A cat thinks that the violin is calling its name."]}
cello: {also: [double bass], is: [instrument, musical, big], noise: "Zoom, zoom!", jokes: ["The cello sounds like a cow in love."]}
harp: {is: [instrument, musical, sleepy], noise: "Pling, pling!", jokes: ["The harp is also very good for slicing cheese."]}
piano: {is: [instrument, musical, heavy, big], noise: "Plink, plonk!", jokes: ["The piano has all those keys and can't open anything.", "A zebra thinks that the piano has a lovely smile."]}
keyboard: {is: [instrument, musical], noise: "Plink, bloop!", jokes: ["Every note on the keyboard is a different quack."]}
pipe organ: {is: [instrument, musical, loud, big], noise: "Pom, pom, pom!", jokes: ["A surprised pigeon pops out of the pipe organ."]}
accordion: {is: [instrument, musical, blows], noise: "Hee, haw!", jokes: ["The accordion keeps holding its tummy in."]}
trumpet: {is: [instrument, musical, loud, shiny], noise: "Toot, toot!", jokes: ["An elephant answers the trumpet, from far away.", "A pea shoots out of the trumpet."]}
trombone: {is: [instrument, musical, loud, long], noise: "Wah, wah, wah!", jokes: ["A dog wants to bury the trombone."]}
tuba: {is: [instrument, musical, loud, big], noise: "Oom pah!", jokes: ["The tuba always sounds as if it has had beans."]}
horn: {also: [french horn, hooter], is: [instrument, loud], noise: "Honk!", jokes: ["A goose thinks that the horn is being very rude."]}
bugle: {is: [instrument, loud, musical], noise: "Ta ran ta ra!", jokes: ["The bugle has never had a lie in."]}
foghorn: {is: [instrument, loud], noise: "Hoooonk!", jokes: ["A whale tells the foghorn to keep it down."]}
saxophone: {also: [sax], is: [instrument, musical, shiny], noise: "Doo, be, doo!", jokes: ["Bubbles are coming out of the saxophone."]}
clarinet: {also: [oboe], is: [instrument, musical], noise: "Tootle, squeak!", jokes: ["The clarinet sounds like a very posh duck."]}
flute: {is: [instrument, musical, shiny], noise: "Tootle, toot!", jokes: ["A worm is peeping out of every hole in the flute."]}
recorder: {is: [instrument, musical, loud], noise: "Toot, squeak!", jokes: ["The recorder knows three notes, and two are squeaks."]}
panpipes: {form: plural, also: [pan pipes], is: [instrument, musical, sleepy], noise: "Hoo, hoo!", jokes: ["An owl is singing along with the panpipes."]}
whistle: {is: [instrument, loud, small], noise: "Peep!", jokes: ["The pea inside the whistle is covering its ears.", "Eleven dogs turn up to see about the whistle."]}
harmonica: {also: [mouth organ], is: [instrument, musical, small], noise: "Wah, wah!", jokes: ["The harmonica is full of biscuit crumbs."]}
kazoo: {is: [instrument, musical, small, tickly], noise: "Doo, doo, doo!", jokes: ["The kazoo sounds like a wasp with a cold."]}
bagpipes: {form: plural, is: [instrument, musical, loud, blows], noise: "Nee, naa, nee!", jokes: ["An octopus asks the bagpipes to dance."]}
didgeridoo: {is: [instrument, musical, long], noise: "Wow, wow, wow!", jokes: ["The didgeridoo has a brother called Didgeridon't."]}
xylophone: {also: [glockenspiel], is: [instrument, musical], noise: "Plink, plank, plonk!", jokes: ["A mouse in tap shoes runs along the xylophone."]}
tambourine: {is: [instrument, musical, round], noise: "Jingle, jangle!", jokes: ["The tambourine can't creep up on anybody."]}
triangle: {is: [instrument, musical, small], noise: "Ting!", jokes: ["The triangle has practised its one note all year."]}
cymbals: {form: plural, also: [cymbal], is: [instrument, loud, shiny], noise: "Crash!", jokes: ["The cymbals are trying to clap quietly."]}
gong: {is: [instrument, loud, round], noise: "Bong!", jokes: ["The gong makes everybody think that it is dinner time."]}
bell: {is: [instrument, loud, musical], noise: "Ding, dong!", jokes: ["The bell is sticking its tongue out underneath.", "A cow is wondering where her bell has gone."]}
jingle bells: {form: plural, also: [sleigh bells], is: [instrument, musical, shiny], noise: "Jingle, jingle!", jokes: ["A reindeer looks up hopefully at the jingle bells."]}
maracas: {form: plural, also: [maraca, shaker], is: [instrument, musical], noise: "Shicka, shicka!", jokes: ["The beans inside the maracas are shouting, whee!"]}
castanets: {form: plural, is: [instrument, musical, small], noise: "Clickety clack!", jokes: ["The castanets sound like a crab telling a joke."]}
wind chimes: {form: plural, also: [chimes], is: [instrument, musical, sleepy], noise: "Tinkle, tinkle!", jokes: ["The wind chimes keep bumping heads and saying sorry."]}
music box: {also: [musical box], is: [instrument, musical, sleepy, small], noise: "Plink, plink!", jokes: ["The dancer in the music box has stopped for a sandwich."]}
