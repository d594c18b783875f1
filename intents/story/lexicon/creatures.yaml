# Model-written. Fairy-tale and made-up beings that a child may bring into a story.
dragon: {is: [creature, big, flies, hot, fierce, ridden], noise: "Roar!", jokes: ["The dragon hiccups and toasts its own toes.", "The dragon has never managed to blow out birthday candles."]}
baby dragon: {is: [creature, small, flies, warm, cute], noise: "Rawr!", jokes: ["The baby dragon burps one tiny smoke ring."]}
unicorn: {article: a, is: [creature, magical, fast, ridden, shiny], noise: "Neigh!", jokes: ["The unicorn does a small, glittery toot.", "The unicorn keeps a spare doughnut on its horn."]}
pegasus: {is: [creature, flies, ridden, fast], also: [flying horse, alicorn], noise: "Flap, flap, neigh!", jokes: ["The pegasus can't decide between a stable and a nest."]}
fairy: {is: [creature, small, flies, magical], also: [faerie], noise: "Ting!", jokes: ["The fairy sneezes glitter over everybody.", "The fairy is wearing very muddy wellies."]}
tooth fairy: {is: [creature, small, flies, magical], noise: "Ting!", jokes: ["The tooth fairy is looking hopefully at your smile."]}
fairy godmother: {is: [creature, magical, flies], noise: "Ting!", jokes: ["The fairy godmother turns her own handbag into a pumpkin."]}
pixie: {is: [creature, small, magical], also: [sprite], noise: "Tee-hee!", jokes: ["The pixie is planning something. Check your shoelaces."]}
elf: {plural: elves, is: [creature, small, clever, magical], noise: "Jingle!", jokes: ["The elf can't sneak anywhere in those jingly shoes.", "The elf is still learning the elf-abet."]}
gnome: {is: [creature, small, digs], jokes: ["The gnome's head is the same shape as his hat."]}
dwarf: {plural: dwarves, is: [creature, strong, digs], jokes: ["The dwarf keeps his sandwiches in his beard."]}
leprechaun: {is: [creature, small, magical], jokes: ["The leprechaun has forgotten which end of the rainbow is his."]}
goblin: {is: [creature, small, greedy, smelly], also: [hobgoblin], noise: "Hee, hee!", jokes: ["The goblin is saving a bogey for later."]}
gremlin: {is: [creature, small, clever], noise: "Nyeh, heh!", jokes: ["The gremlin has a pocket full of important screws."]}
imp: {is: [creature, small, magical], noise: "Tee-hee!", jokes: ["The imp says sorry, just in case."]}
troll: {is: [creature, big, strong, smelly], noise: "Grump!", jokes: ["The troll had a bath once and didn't care for it.", "The troll counts to three and needs a rest."]}
ogre: {is: [creature, big, strong, greedy, smelly], also: [orc], noise: "Urgh!", jokes: ["The ogre is growing cress in his ears."]}
giant: {is: [creature, big, tall, strong, heavy], noise: "Fee, fi, fo, fum!", jokes: ["The giant has a cloud stuck up his nose.", "You could go camping in the giant's sock."]}
cyclops: {plural: cyclopes, is: [creature, big, strong], jokes: ["Is the cyclops blinking or winking? Nobody knows."]}
monster: {is: [creature, big, strong, fierce], also: [beast], noise: "Rargh!", jokes: ["The monster checks under its bed for children.", "The monster is wearing pants with ducks on."]}
sea monster: {is: [creature, big, swims, long], also: [sea serpent, loch ness monster, nessie], noise: "Blurgle!", jokes: ["The sea monster still wears armbands."]}
kraken: {is: [creature, big, swims, strong], noise: "Glub!", jokes: ["The kraken is missing one of its bath boats."]}
blob: {is: [creature, soft, sticky, bouncy], also: [slime monster], noise: "Blobble!", jokes: ["The blob sits down. Or maybe it stands up."]}
ghost: {is: [creature, flies, floats, cold], also: [ghostie, spook, phantom], noise: "Woo!", jokes: ["The ghost says boo and makes itself jump.", "The ghost went in the wash with a red sock."]}
skeleton: {is: [creature, hard], noise: "Rattle, rattle!", jokes: ["The skeleton has no body to dance with."]}
vampire: {is: [creature, flies], also: [dracula], noise: "Mwa-ha-ha!", jokes: ["The vampire has a wobbly fang."]}
werewolf: {plural: werewolves, is: [creature, strong, fast, loud], noise: "Awoo!", jokes: ["The werewolf has run out of shampoo again."]}
zombie: {is: [creature, slow, smelly], noise: "Urgh!", jokes: ["The zombie just isn't a morning person."]}
witch: {is: [creature, magical, flies, clever], noise: "Cackle, cackle!", jokes: ["The witch cackles so hard that her hat falls off.", "The witch is top of the class in spelling."]}
wizard: {is: [creature, magical, clever], also: [sorcerer, sorceress, warlock], noise: "Kazam!", jokes: ["The wizard has tucked his beard into his socks.", "A frog peeps out from under the wizard's hat."]}
genie: {is: [creature, magical, floats], noise: "Poof!", jokes: ["The genie is still a bit lamp-shaped."]}
mermaid: {is: [creature, swims, musical, magical], noise: "Splish!", jokes: ["The mermaid keeps getting socks for her birthday.", "The mermaid finds a crab in her hairdo."]}
merman: {plural: mermen, is: [creature, swims], noise: "Splash!", jokes: ["The merman has never got the hang of trousers."]}
alien: {is: [creature, clever], also: [martian], noise: "Bleep, blorp!", jokes: ["The alien says hello by wiggling its bottom.", "The alien thinks that knees are hilarious."]}
robot: {is: [creature, strong, clever, hard, shiny], also: [android, bot], noise: "Beep, boop!", jokes: ["The robot goes ping, and toast pops out.", "The robot does a little dance. It's the robot."]}
yeti: {is: [creature, big, strong, warm], also: [abominable snowman], noise: "Grumph!", jokes: ["Is the yeti ready? Not yeti."]}
bigfoot: {plural: bigfoots, is: [creature, big, strong], also: [sasquatch], noise: "Stomp!", jokes: ["The bigfoot wears two canoes as slippers."]}
snowman: {plural: snowmen, is: [creature, cold, round], jokes: ["The snowman asks if anyone else can smell carrots.", "The snowman would prefer not to have a warm hug."]}
scarecrow: {is: [creature, tall, tickly], jokes: ["The scarecrow is secretly scared of crows."]}
gingerbread man: {plural: gingerbread men, is: [creature, small, fast, sweet], jokes: ["The gingerbread man has nibbled one of his own buttons."]}
phoenix: {is: [creature, flies, hot, bright, magical], also: [firebird], noise: "Whoosh!", jokes: ["The phoenix's eggs come ready boiled."]}
griffin: {is: [creature, big, flies, ridden], also: [gryphon, hippogriff], noise: "Squawk!", jokes: ["The griffin's back half keeps chasing its front half."]}
centaur: {is: [creature, fast, strong], noise: "Clip, clop!", jokes: ["The centaur has two tummies, and both are rumbling."]}
minotaur: {is: [creature, big, strong], noise: "Moo!", jokes: ["The minotaur gets lost on the way to the toilet."]}
sphinx: {is: [creature, big, clever], jokes: ["The sphinx has forgotten the answer to its own riddle."]}
hydra: {is: [creature, big, fierce], noise: "Hiss, hiss, hiss!", jokes: ["The hydra's heads all want to go in front."]}
gargoyle: {is: [creature, hard, heavy, flies], jokes: ["The gargoyle pulled a face, and the wind changed."]}
golem: {is: [creature, big, strong, heavy], also: [rock monster], noise: "Clomp!", jokes: ["The golem's tummy rumbles like a sack of gravel."]}
angel: {is: [creature, flies, bright, musical], jokes: ["The angel's halo keeps slipping over one eye."]}
Santa: {form: name, is: [creature, magical], also: [santa claus, father christmas], noise: "Ho, ho, ho!", jokes: ["Santa has biscuit crumbs all through his beard.", "Santa still has soot on his bottom."]}
Easter Bunny: {form: name, is: [creature, bouncy, soft, magical], noise: "Boing!", jokes: ["Somebody with long ears has been sitting on the chocolate."]}
Jack Frost: {form: name, is: [creature, cold, magical], noise: "Crackle!", jokes: ["Jack Frost has never once had a hot dinner."]}
Humpty Dumpty: {form: name, is: [creature, round], also: [humpty], noise: "Wobble!", jokes: ["Humpty Dumpty wears a helmet these days."]}
sandman: {plural: sandmen, is: [creature, sleepy, magical], noise: "Yawn!", jokes: ["The sandman has come out in his slippers again."]}
snow queen: {is: [creature, cold, magical], also: [ice queen], jokes: ["The snow queen's tea has turned into a lolly again."]}
sea witch: {is: [creature, swims, magical], noise: "Gurgle!", jokes: ["The sea witch's cackle comes out as bubbles."]}
poo monster: {is: [creature, smelly, sticky], also: [poop monster], noise: "Plop!", jokes: ["The poo monster asks what that funny smell is."]}
tickle monster: {is: [creature, tickly, soft], noise: "Tickle, tickle!", jokes: ["The tickle monster is terribly ticklish. Don't tell."]}
mud monster: {is: [creature, sticky, wet], also: [swamp monster], noise: "Squelch!", jokes: ["The mud monster had a bath and nearly disappeared."]}
imaginary friend: {is: [creature, magical], also: [invisible friend], jokes: ["Careful! Somebody is standing on the imaginary friend's foot."]}
