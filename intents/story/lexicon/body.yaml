# Model-written. Parts of a body, and what comes out of one, that a child may bring into a story.
tail: {is: [body, long, tickly], noise: "Swish!", jokes: ["The tail is always last to hear the news.", "The tail wags all by itself."]}
wings: {form: plural, is: [body, flies, blows], noise: "Flap, flap!", jokes: ["Wings make it very hard to put a jumper on.", "All that flapping gives everyone a new hairdo."]}
nose: {is: [body, small], also: [snout, nostril], noise: "Honk!", jokes: ["That nose is running, and it hasn't even got legs.", "That nose is being very nosy."]}
teeth: {form: plural, is: [body, hard, sharp], also: [tooth], noise: "Chomp!", jokes: ["The tooth fairy is watching closely."]}
fangs: {form: plural, is: [body, sharp], noise: "Chomp!", jokes: ["Fangs very much!"]}
claws: {form: plural, is: [body, sharp, digs, climbs], also: [talons, pincers], noise: "Scritch, scratch!", jokes: ["Claws make nose-picking very tricky."]}
paw: {is: [body, soft, digs], noise: "Pat, pat!", jokes: ["That paw has little pink beans underneath."]}
hoof: {plural: hooves, is: [body, hard], noise: "Clop!", jokes: ["Nobody can tiptoe on a hoof."]}
antlers: {form: plural, is: [body, hard, sharp], jokes: ["Antlers are handy for drying socks."]}
tusk: {is: [body, hard, sharp], jokes: ["A tusk is a tooth that didn't know when to stop."]}
trunk: {is: [body, long, strong, blows], noise: "Toot!", jokes: ["Imagine how big the bogeys are in there."]}
beak: {is: [body, hard, sharp], noise: "Peck, peck!", jokes: ["It's hard to kiss goodnight with a beak."]}
fin: {is: [body, swims], noise: "Swish!", jokes: ["A fin gives a very wet high five."]}
tentacle: {is: [body, long, sticky, slippery], noise: "Shlup!", jokes: ["Is a tentacle an arm or a leg? Nobody knows."]}
fur: {form: mass, is: [body, soft, warm], jokes: ["Now everyone has a bit of fur on their tongue."]}
whiskers: {form: plural, is: [body, tickly], noise: "Twitch!", jokes: ["There's still some breakfast on those whiskers."]}
hair: {form: mass, is: [body, long, soft], also: [ponytail, mane], noise: "Swish!", jokes: ["A small bird is thinking of moving into that hair."]}
beard: {is: [body, long, tickly, warm], jokes: ["Half a biscuit drops out of the beard."]}
moustache: {is: [body, tickly], also: [mustache], jokes: ["The moustache may be a caterpillar having a rest."]}
head: {is: [body, round, hard], noise: "Bonk!", jokes: ["A head is the best place to keep a hat."]}
eye: {is: [body, small, round], noise: "Blink!", jokes: ["I spy with my little eye, another eye."]}
ear: {is: [body, small], noise: "Waggle!", jokes: ["Pardon? What? That ear has a pea in it."]}
mouth: {is: [body, loud, blows], jokes: ["The mouth wonders if it's lunchtime yet."]}
tongue: {is: [body, wet, sticky], noise: "Slurp!", jokes: ["Why is that tongue bright blue?"]}
arm: {is: [body, strong], jokes: ["An arm stops your hand from falling off."]}
hand: {is: [body, holds], noise: "Clap!", jokes: ["Well, that's handy."]}
finger: {is: [body, small, tickly], also: [thumb], noise: "Wiggle!", jokes: ["Has that finger been up a nose?"]}
elbow: {is: [body, hard], noise: "Nudge!", jokes: ["Nobody can lick their elbow. You're trying, aren't you?"]}
muscles: {form: plural, is: [body, strong], noise: "Heave!", jokes: ["Those muscles are made entirely of fish fingers."]}
tummy: {is: [body, soft, round], also: [belly, belly button], noise: "Rumble!", jokes: ["The tummy would like to say a few words. Gurgle."]}
leg: {is: [body, strong, fast], also: [knee], jokes: ["Legs are just long enough to reach the ground."]}
foot: {plural: feet, is: [body, smelly], noise: "Stomp!", jokes: ["Who ordered cheese? Oh, it's that foot."]}
toe: {is: [body, small], noise: "Wiggle!", jokes: ["That little piggy wants to go to market."]}
brain: {is: [body, clever], noise: "Ding!", jokes: ["You can hear that brain whirring from here."]}
poo: {form: mass, is: [stuff, smelly, sticky], also: [poop, dung, manure, poo poo], noise: "Plop!", jokes: ["The flies think it's their birthday.", "Everybody checks the bottom of their shoes."]}
wee: {form: mass, is: [stuff, wet, smelly], also: [pee, wee wee], noise: "Tinkle!", jokes: ["Nobody think about waterfalls."]}
fart: {is: [stuff, smelly, loud, blows], also: [toot, parp, bottom burp], noise: "Parp!", jokes: ["Everybody blames the duck. There isn't a duck.", "A nearby flower holds its nose."]}
burp: {is: [stuff, loud, smelly, blows], also: [belch], noise: "Burp!", jokes: ["That burp is cheese and onion flavour.", "Far away, somebody says pardon."]}
bogey: {is: [stuff, small, sticky], also: [booger, bogie], noise: "Flick!", jokes: ["The bogey is pleased to have been picked."]}
snot: {form: mass, is: [stuff, sticky, slippery], noise: "Snork!", jokes: ["You might think it's funny, but it's snot."]}
sneeze: {is: [stuff, loud, blows], noise: "Atchoo!", jokes: ["Three towns away, somebody says bless you."]}
hiccup: {is: [stuff, bouncy], noise: "Hic!", jokes: ["Hiccups are not, hic, catching at all."]}
bottom: {also: [bum, butt], is: [body, soft, bouncy], noise: "Bump!", jokes: ["Your bottom is always last to arrive."]}
