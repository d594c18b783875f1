# Model-written. Toys, and things from the playground, sport, parties, school and the craft box.
toy: {is: [toy, small], noise: "Squeak!", jokes: ["The toy keeps very still whenever anybody looks.", "There is a cornflake stuck to the toy's bottom."]}
teddy: {also: [teddy bear, ted], is: [toy, soft, cute, sleepy], noise: "Squeak!", jokes: ["The teddy's tummy rumbles, and it blames the stuffing.", "The teddy is trying very hard to look fierce."]}
cuddly toy: {also: [soft toy, cuddly], is: [toy, soft, cute, sleepy], noise: "Squeak!", jokes: ["Nobody knows which animal the cuddly toy is meant to be."]}
stuffed animal: {also: [stuffie, stuffy, plushie, lovey], is: [toy, soft, cute, sleepy], noise: "Squish!", jokes: ["The stuffed animal couldn't eat another thing."]}
doll: {also: [dolly, baby doll, rag doll, barbie], is: [toy, small, cute], noise: "Mama!", jokes: ["The doll has been cutting its own hair again.", "The doll wins every staring contest."]}
dollhouse: {also: [dolls house, "doll's house", doll house], is: [toy, holds], noise: "Ding dong!", jokes: ["A beetle is having a bath in the dollhouse."]}
action figure: {also: [toy soldier], is: [toy, small, hard], noise: "Pow!", jokes: ["The action figure has its legs on backwards."]}
puppet: {also: [sock puppet, finger puppet, hand puppet], is: [toy, soft, cute], noise: "Hello, hello!", jokes: ["The puppet says that somebody has very cold hands."]}
ball: {is: [toy, round, bouncy], noise: "Boing!", jokes: ["The ball has never once found its own bottom.", "The ball says ouch, whee, ouch, whee."]}
bouncy ball: {is: [toy, round, bouncy, small, fast], noise: "Boing, boing, boing!", jokes: ["The bouncy ball has been bouncing since last Christmas."]}
beach ball: {is: [toy, round, bouncy, floats], noise: "Bop!", jokes: ["The beach ball is holding its breath."]}
football: {is: [toy, bouncy], noise: "Thump!", jokes: ["The football is fed up with smelling feet.", "The football cheers for both teams."]}
soccer ball: {is: [toy, round, bouncy], noise: "Thump!", jokes: ["A panda thinks that the soccer ball is its baby."]}
basketball: {is: [toy, round, bouncy], noise: "Boing, swish!", jokes: ["The basketball dribbles so much that it needs a bib."]}
baseball: {is: [toy, round, hard, small], noise: "Thwack!", jokes: ["The baseball just wants to run home."]}
tennis ball: {is: [toy, round, bouncy, small], noise: "Pock!", jokes: ["The tennis ball is covered in dog dribble."]}
rugby ball: {is: [toy, bouncy], noise: "Boing!", jokes: ["A hen is trying to hatch the rugby ball."]}
golf ball: {is: [toy, round, hard, small], noise: "Plock!", jokes: ["The golf ball is smiling with all its dimples."]}
bowling ball: {is: [toy, round, heavy, hard], noise: "Rumble, crash!", jokes: ["The bowling ball always looks very surprised."]}
bowling pin: {is: [toy, hard], noise: "Clatter!", jokes: ["The bowling pin falls over early, to save time."]}
ping pong ball: {is: [toy, round, bouncy, small, floats], noise: "Ping, pong!", jokes: ["The ping pong ball is more pong than ping."]}
volleyball: {is: [toy, round, bouncy], noise: "Boff!", jokes: ["The volleyball has sand in its ears."]}
baseball bat: {is: [toy, hard, long], noise: "Thwack!", jokes: ["The baseball bat sleeps hanging upside down."]}
cricket bat: {is: [toy, hard], noise: "Tock!", jokes: ["The cricket bat keeps stopping for sandwiches."]}
tennis racket: {also: [racket, racquet, tennis racquet], is: [toy, bouncy], noise: "Pock!", jokes: ["The tennis racket is strung with spaghetti."]}
hockey stick: {is: [toy, long, hard], noise: "Clack!", jokes: ["The hockey stick has one foot and no sock."]}
golf club: {is: [toy, long, hard], noise: "Swish!", jokes: ["The golf club can only count to four."]}
goal: {also: [goalpost], is: [toy, big, holds], noise: "Hooray!", jokes: ["A spider thinks that the goal is a splendid web."]}
hoop: {also: [hula hoop], is: [toy, round], noise: "Swish, swish!", jokes: ["The hoop makes everybody's bottom want to wiggle."]}
skipping rope: {is: [toy, long], noise: "Swish, swish!", jokes: ["The skipping rope is in a terrible tangle with itself."]}
jump rope: {also: [jumprope], is: [toy, long], noise: "Swish, slap!", jokes: ["A kangaroo is waiting for a turn with the jump rope."]}
flying disc: {also: [frisbee], is: [toy, flies, round], noise: "Whizz!", jokes: ["A small dog is still attached to the flying disc."]}
boomerang: {is: [toy, flies], noise: "Whoop, whoop, whoop!", jokes: ["The boomerang keeps saying goodbye, hello, goodbye, hello."]}
kite: {is: [toy, flies, long], noise: "Flap, flap!", jokes: ["The kite is wagging its tail.", "A pigeon is giving the kite flying tips."]}
balloon: {is: [toy, flies, floats, round, bouncy], noise: "Squeak!", jokes: ["The balloon lets out a small, rude noise.", "The balloon makes everybody's hair stand up."]}
water balloon: {is: [toy, wet, round], noise: "Splat!", jokes: ["The water balloon really needs the toilet."]}
bubble wand: {also: [bubble machine, bubble blower], is: [toy, blows, wet], noise: "Pop, pop, pop!", jokes: ["Out of the bubble wand comes one square bubble."]}
yoyo: {also: [yo yo], is: [toy, small, long, round], noise: "Whizz, whizz!", jokes: ["The yoyo goes down and stops for a nap."]}
spinning top: {also: [spinner, fidget spinner], is: [toy, small, fast, round], noise: "Whirr!", jokes: ["The spinning top thinks that everybody else is spinning."]}
marble: {is: [toy, small, round, hard, slippery], noise: "Click, clack!", jokes: ["The marble wants to be a planet when it grows up."]}
block: {also: [building block], is: [toy, hard, small], noise: "Clack!", jokes: ["The block is hopeless at roly polies."]}
toy bricks: {form: plural, also: [lego, legos, duplo], is: [toy, small, hard, prickly], noise: "Click, click!", jokes: ["The toy bricks are lying in wait for a bare foot."]}
puzzle: {also: [jigsaw, jigsaw puzzle], is: [toy, clever], noise: "Click!", jokes: ["One piece of the puzzle is really a cornflake."]}
domino: {plural: dominoes, is: [toy, small, hard], noise: "Clickety clack!", jokes: ["The domino is worried about its spots."]}
playing cards: {form: plural, also: [pack of cards, deck of cards], is: [toy, small], noise: "Flip, flip!", jokes: ["The queen on the playing cards is picking her nose."]}
board game: {is: [toy, clever], noise: "Rattle!", jokes: ["The board game sulks if it doesn't win."]}
chess set: {also: [chessboard, chess], is: [toy, clever], noise: "Click!", jokes: ["The horse in the chess set wants a carrot."]}
video game: {also: [computer game, games console], is: [gadget, bright], noise: "Bleep, bloop!", jokes: ["The video game is asking for five more minutes."]}
toy car: {also: [remote control car], is: [toy, small, fast], noise: "Vroom!", jokes: ["A beetle is having driving lessons in the toy car."]}
train set: {also: [toy train], is: [toy, small], noise: "Choo, choo!", jokes: ["An ant has missed the train set's last train."]}
toy boat: {also: [paper boat], is: [toy, small, floats], noise: "Bob, bob!", jokes: ["The toy boat's captain is a raisin."]}
paper plane: {also: [paper aeroplane, paper airplane], is: [toy, flies, small], noise: "Swoosh!", jokes: ["A fly has a window seat on the paper plane."]}
rubber duck: {also: [rubber ducky, rubber duckie, bath toy], is: [toy, floats, small, cute], noise: "Squeak, squeak!", jokes: ["The rubber duck has never learned to quack.", "The rubber duck likes to be called Admiral."]}
rubber chicken: {is: [toy, loud, bouncy], noise: "Squawk!", jokes: ["The rubber chicken lays a bouncy egg."]}
squeaky toy: {also: [chew toy, dog toy], is: [toy, loud, small], noise: "Squeak!", jokes: ["The squeaky toy tries to whisper, and squeaks."]}
whoopee cushion: {is: [toy, loud, blows], noise: "Parp!", jokes: ["The whoopee cushion says, pardon me."]}
jack in the box: {is: [toy, bouncy, loud], noise: "Boing!", jokes: ["The jack in the box pops out in its pyjamas."]}
rocking horse: {is: [toy, ridden], noise: "Creak, creak!", jokes: ["The rocking horse is sure that it is nearly there."]}
hobby horse: {is: [toy, ridden, long], noise: "Clip, clop!", jokes: ["The hobby horse keeps asking where its legs are."]}
pogo stick: {also: [pogo], is: [toy, bouncy, ridden], noise: "Boing, boing!", jokes: ["A frog thinks that the pogo stick is cheating."]}
hopper ball: {also: [space hopper], is: [toy, bouncy, round, ridden], noise: "Boing!", jokes: ["The hopper ball wishes that people wouldn't hold its ears."]}
stilts: {form: plural, is: [toy, tall, long], noise: "Clomp, clomp!", jokes: ["A flamingo wants to know who has borrowed its stilts."]}
rattle: {is: [toy, small, loud], noise: "Rattle, rattle!", jokes: ["A snake says that the rattle fell off its tail."]}
pinwheel: {is: [toy, small, round], noise: "Whirr!", jokes: ["The pinwheel gets excited whenever anybody sneezes."]}
kaleidoscope: {is: [toy, bright], noise: "Ooh!", jokes: ["In the kaleidoscope, everybody has eight noses."]}
snow globe: {is: [toy, round, shiny], noise: "Swish!", jokes: ["The snowman in the snow globe shouts, not again!"]}
tea set: {is: [toy, small, holds], noise: "Clink!", jokes: ["The tea set serves the finest invisible tea."]}
spring toy: {also: [slinky], is: [toy, bouncy, long], noise: "Shloop, shloop!", jokes: ["The spring toy has never managed to go upstairs."]}
glow stick: {also: [glowstick], is: [toy, bright, small], noise: "Crick!", jokes: ["A glow worm is telling the glow stick its life story."]}
toy box: {also: [toybox, toy chest], is: [container, holds], noise: "Clatter!", jokes: ["Somebody at the bottom of the toy box says, mama."]}
trampoline: {is: [toy, bouncy, big], noise: "Boing, boing!", jokes: ["A cow is practising for the moon on the trampoline.", "The trampoline says oof at every bounce."]}
bouncy castle: {also: [bounce house, bouncy house], is: [toy, bouncy, big, soft], noise: "Boing!", jokes: ["The king of the bouncy castle can't keep his crown on."]}
swing: {also: [rope swing, tyre swing, tire swing], is: [toy, ridden, long], noise: "Whee!", jokes: ["The swing can't decide whether it is coming or going.", "The swing squeaks like a donkey."]}
slide: {is: [toy, slippery, tall, fast], noise: "Whee!", jokes: ["The slide has been polished by a thousand bottoms.", "A slug on the slide is holding up the queue."]}
water slide: {also: [waterslide], is: [toy, slippery, wet, fast], noise: "Whee, splash!", jokes: ["A goldfish is having its ninth go on the water slide."]}
seesaw: {also: [see saw, teeter totter], is: [toy, long, bouncy], noise: "Up, down, bump!", jokes: ["A mouse on the seesaw is waiting for an elephant."]}
roundabout: {is: [toy, round, ridden], noise: "Whee!", jokes: ["The roundabout asks if it can go straight, just once."]}
merry go round: {also: [carousel], is: [toy, round, musical, ridden], noise: "Oom pah pah!", jokes: ["One horse on the merry go round thinks it is winning."]}
big wheel: {also: [ferris wheel], is: [toy, big, tall, round, ridden], noise: "Creak, whee!", jokes: ["The big wheel belongs to a very big hamster."]}
climbing frame: {also: [jungle gym], is: [toy, tall, climbs], noise: "Clang!", jokes: ["A sloth has been on the climbing frame since spring."]}
monkey bars: {form: plural, is: [toy, tall, long, climbs], noise: "Ooh, ooh, ah, ah!", jokes: ["The monkey bars smell of bananas."]}
sandpit: {also: [sandbox, sand pit], is: [toy, soft, holds], noise: "Scrunch!", jokes: ["A very small camel is lost in the sandpit."]}
ball pit: {is: [toy, soft, holds, covers], noise: "Rustle, plop!", jokes: ["Somebody's dad is still at the bottom of the ball pit."]}
paddling pool: {also: [kiddie pool, wading pool], is: [toy, wet, holds], noise: "Splish, splash!", jokes: ["A hippo is wearing the paddling pool as a shoe."]}
playhouse: {also: [wendy house, play house], is: [toy, holds, covers], noise: "Knock, knock!", jokes: ["Somebody in the playhouse is cooking leaf soup."]}
tent: {is: [furniture, covers, holds, sleepy], noise: "Zip!", jokes: ["The tent is snoring, and there's nobody in it.", "Two enormous feet are sticking out of the tent."]}
rubber ring: {also: [inner tube, swim ring, floatie, floaty], is: [toy, floats, round, bouncy], noise: "Squeak!", jokes: ["The rubber ring would make a lovely belt for a walrus."]}
armbands: {form: plural, also: [arm bands, water wings], is: [toy, floats], noise: "Squeak!", jokes: ["An octopus needs six more armbands."]}
pool noodle: {is: [toy, floats, long, soft], noise: "Boff!", jokes: ["A giant is looking at the pool noodle and holding chopsticks."]}
air bed: {also: [lilo, air mattress], is: [furniture, floats, bouncy, soft], noise: "Squeak!", jokes: ["The air bed is making one long, quiet, rude noise."]}
snorkel: {is: [tool, swims, blows], noise: "Blub, blub!", jokes: ["The snorkel makes everybody sound like a walrus."]}
weights: {form: plural, also: [dumbbell, barbell], is: [toy, heavy, hard], noise: "Clank!", jokes: ["An ant is lifting the weights with one leg."]}
trapeze: {is: [toy, tall, flies], noise: "Whoosh!", jokes: ["A budgie thinks that the trapeze is its swing."]}
diving board: {also: [springboard], is: [toy, bouncy, long], noise: "Boing!", jokes: ["A hippo on the diving board is pointing its toes."]}
juggling balls: {form: plural, is: [toy, round, small], noise: "Hup, hup, hup!", jokes: ["One of the juggling balls is a worried tomato."]}
pompom: {also: [pom pom], is: [toy, soft, tickly, round], noise: "Swish, swish!", jokes: ["A rabbit is checking whether the pompom is its tail."]}
trophy: {is: [treasure, shiny, holds], noise: "Ta da!", jokes: ["The trophy is for the world's longest burp."]}
medal: {is: [treasure, shiny, small, round], noise: "Ta da!", jokes: ["There is a bite missing from the medal."]}
flag: {is: [toy, bright, covers], noise: "Flap, flap!", jokes: ["The flag is so friendly that it never stops waving."]}
present: {also: [gift, prezzie, birthday present], is: [treasure, holds], noise: "Rustle, rustle!", jokes: ["The present is giggling, very quietly.", "The present is wrapped in far too much tape."]}
prize: {is: [treasure, shiny], noise: "Ta da!", jokes: ["The label on the prize says Best Wobble."]}
party hat: {is: [clothing, bright, small], noise: "Ping!", jokes: ["The party hat thinks that every day is its birthday."]}
party popper: {is: [toy, loud], noise: "Pop!", jokes: ["The party popper gives itself a fright."]}
party blower: {also: [party horn, noisemaker], is: [toy, loud, blows, tickly], noise: "Parp!", jokes: ["The party blower is sticking its tongue out."]}
party bag: {also: [goody bag, goodie bag], is: [container, holds, sweet], noise: "Rustle!", jokes: ["The cake in the party bag is wearing its napkin."]}
pinata: {also: [piñata], is: [toy, sweet, holds], noise: "Thwack, rattle!", jokes: ["The pinata has eaten far too many sweets."]}
confetti: {form: mass, is: [stuff, bright, tickly, flies], noise: "Poof!", jokes: ["The confetti gets into everybody's belly button."]}
streamer: {is: [toy, long, bright], noise: "Swish!", jokes: ["The streamer thinks that it is a party noodle."]}
bunting: {form: mass, is: [stuff, long, bright], noise: "Flutter!", jokes: ["The bunting is really a row of tiny underpants."]}
tinsel: {form: mass, is: [stuff, long, shiny, tickly], noise: "Rustle!", jokes: ["A caterpillar thinks that the tinsel is terribly fancy."]}
bauble: {also: [ornament, decoration], is: [toy, round, shiny], noise: "Tink!", jokes: ["Everybody's nose looks enormous in the bauble."]}
fairy lights: {form: plural, also: [christmas lights, string lights], is: [gadget, bright, long], noise: "Twinkle, twinkle!", jokes: ["The fairy lights tangle themselves up for fun."]}
disco ball: {also: [glitter ball], is: [toy, round, shiny, bright], noise: "Boogie, woogie!", jokes: ["The disco ball gives everybody dancing freckles."]}
birthday card: {also: [card], is: [toy, small], noise: "Ta da!", jokes: ["The birthday card says Happy Nine Hundredth, Tortoise."]}
invitation: {is: [toy, small], noise: "Rustle!", jokes: ["The invitation says, please bring your own trousers."]}
ticket: {is: [tool, small, opens], noise: "Clip!", jokes: ["The ticket is for one person and half a goat."]}
wrapping paper: {form: mass, is: [stuff, covers, shiny], noise: "Scrunch!", jokes: ["There is a cat-shaped lump in the wrapping paper."]}
ribbon: {is: [stuff, long, soft], noise: "Swish!", jokes: ["The ribbon ties itself in a bow, to show off."]}
book: {also: [storybook, story book, picture book], is: [toy, clever, sleepy], noise: "Flip, flip!", jokes: ["A worm has eaten the book's happy ending.", "The book giggles when its pages turn."]}
comic: {also: [comic book], is: [toy], noise: "Kapow!", jokes: ["The hero in the comic has his cape on backwards."]}
joke book: {is: [toy, clever, tickly], noise: "Ha, ha, ha!", jokes: ["The joke book keeps laughing before the end."]}
dictionary: {is: [tool, clever, heavy], noise: "Thud!", jokes: ["The dictionary's favourite word is bottom."]}
colouring book: {also: [coloring book], is: [toy, draws], noise: "Scribble!", jokes: ["The zebra in the colouring book is hoping for pink."]}
notebook: {also: [notepad, sketchbook, diary], is: [tool, draws], noise: "Flip!", jokes: ["Page one of the notebook just says, sausages."]}
homework: {form: mass, is: [stuff, clever], noise: "Scribble!", jokes: ["A dog is looking hungrily at the homework."]}
pencil: {also: [coloured pencil, colored pencil], is: [tool, draws, sharp, small], noise: "Scribble, scribble!", jokes: ["The pencil wishes that people would stop chewing its bottom.", "The pencil gets shorter every birthday."]}
pen: {also: [biro], is: [tool, draws, small], noise: "Click, click!", jokes: ["The pen has a runny blue nose.", "The pen can only spell banananana."]}
crayon: {is: [tool, draws, small], noise: "Scribble!", jokes: ["The crayon has never once stayed inside the lines.", "The crayon is wriggling out of its paper coat."]}
marker: {also: [felt tip, felt pen, marker pen, highlighter], is: [tool, draws, bright], noise: "Squeak!", jokes: ["The marker is longing to draw a moustache on something."]}
chalk: {form: mass, is: [stuff, draws], noise: "Squeak!", jokes: ["The chalk is tired of being mistaken for cheese."]}
paintbrush: {also: [paint brush], is: [tool, draws, tickly], noise: "Swish, splodge!", jokes: ["The paintbrush has a new hair colour every day."]}
paint roller: {is: [tool, draws, covers], noise: "Squelch, squelch!", jokes: ["The paint roller leaves a stripe down a passing cat."]}
easel: {is: [furniture, draws, tall], noise: "Clack!", jokes: ["The easel always wins the three-legged race."]}
eraser: {is: [tool, cleans, small], noise: "Rub, rub!", jokes: ["The eraser has rubbed out its own bottom."]}
pencil sharpener: {also: [sharpener], is: [tool, sharp, small], noise: "Scrunch, scrunch!", jokes: ["The pencil sharpener is making a carrot even pointier."]}
pencil case: {is: [container, holds, small], noise: "Zip!", jokes: ["There is a fish finger in the pencil case."]}
ruler: {is: [tool, long, hard], noise: "Twang!", jokes: ["The ruler says that it should have a crown."]}
stapler: {is: [tool, small], noise: "Ka-chunk!", jokes: ["The stapler thinks that it is a small, fierce shark."]}
hole punch: {is: [tool, small], noise: "Ker-chunk!", jokes: ["The hole punch used to work in a cheese factory."]}
paperclip: {also: [paper clip], is: [tool, small, opens], noise: "Ting!", jokes: ["An ant is playing the paperclip like a trombone."]}
rubber band: {also: [elastic band], is: [tool, bouncy, small], noise: "Ping!", jokes: ["The rubber band only knows one song, and it goes twang."]}
glue stick: {is: [tool, sticky, small], noise: "Squidge!", jokes: ["The glue stick has lost its hat again."]}
sticker: {is: [toy, sticky, small], noise: "Peel, pat!", jokes: ["The sticker says, I was brave at the hairdresser.", "The sticker is mostly stuck to fluff."]}
stamp: {is: [tool, sticky, small], noise: "Thump!", jokes: ["The stamp does not enjoy being licked."]}
sticky note: {also: [post it], is: [tool, sticky, small], noise: "Pat!", jokes: ["The sticky note says, remember to wear trousers."]}
googly eyes: {form: plural, is: [toy, sticky, small], noise: "Wibble!", jokes: ["The googly eyes are looking two different ways."]}
pipe cleaner: {is: [toy, soft, tickly, small], noise: "Twiddle!", jokes: ["A caterpillar asks the pipe cleaner to dance."]}
bead: {is: [toy, small, round, shiny], noise: "Plink!", jokes: ["The bead is mostly belly button."]}
picture: {also: [drawing, painting], is: [toy, draws], noise: "Ta da!", jokes: ["The picture is either a horse or a sofa.", "The picture looks even better upside down."]}
poster: {is: [toy, covers], noise: "Flap!", jokes: ["The poster keeps rolling itself up for a nap."]}
blackboard: {also: [chalkboard], is: [furniture, draws], noise: "Screech!", jokes: ["The blackboard says that two plus two is banana."]}
whiteboard: {is: [furniture, draws], noise: "Squeak!", jokes: ["The whiteboard shows a polar bear in a snowstorm."]}
globe: {is: [toy, round, clever], noise: "Whirr!", jokes: ["The penguins on the globe are holding on tight."]}
calculator: {is: [gadget, clever, small], noise: "Beep, boop!", jokes: ["The calculator is secretly counting on its fingers."]}
abacus: {is: [toy, clever], noise: "Click, clack!", jokes: ["One of the abacus beads is a grape."]}
lunchbox: {also: [lunch box], is: [container, holds], noise: "Click!", jokes: ["The same banana has lived in the lunchbox all year."]}
backpack: {also: [rucksack, back pack], is: [container, holds], noise: "Zip!", jokes: ["The backpack gets a piggyback everywhere it goes.", "Something in the backpack is eating the sandwiches."]}
school bag: {also: [schoolbag, book bag, satchel], is: [container, holds], noise: "Thump!", jokes: ["The school bag is full of acorns and one sock."]}
badge: {is: [toy, small, shiny], noise: "Ting!", jokes: ["The badge says Chief Sausage Inspector."]}
stopwatch: {also: [timer], is: [gadget, small, fast], noise: "Tick, tick, tick!", jokes: ["The stopwatch is in a dreadful hurry."]}
wind up toy: {also: [clockwork mouse], is: [toy, small], noise: "Whirr, click!", jokes: ["The wind up toy falls asleep halfway through a step."]}
fidget toy: {also: [squishy, pop it], is: [toy, small, soft], noise: "Pop, pop!", jokes: ["The fidget toy has been told to sit still."]}
stink bomb: {is: [toy, smelly], noise: "Pong!", jokes: ["Even the stink bomb is holding its nose."]}
statue: {is: [furniture, heavy, hard, tall], noise: "Clonk!", jokes: ["The statue has had an itchy nose for a hundred years."]}
cardboard tube: {also: [tube], is: [toy, long], noise: "Toot, toot!", jokes: ["The cardboard tube can't decide between telescope and trumpet."]}
lollipop stick: {also: [lolly stick, popsicle stick, craft stick], is: [toy, small, floats], noise: "Click!", jokes: ["A beetle wants the lollipop stick for a surfboard."]}
face paint: {form: mass, also: [facepaint], is: [stuff, draws, covers], noise: "Dab, dab!", jokes: ["A tiger is using the face paint to be a person."]}
quill: {is: [tool, draws, tickly], noise: "Scritch, scratch!", jokes: ["A goose would like the quill back, please."]}
shuttlecock: {is: [toy, flies, small], noise: "Pock!", jokes: ["The shuttlecock thinks that it is a very small chicken."]}
target: {also: [bullseye], is: [toy, round], noise: "Thunk!", jokes: ["The target keeps trying to tiptoe away."]}
bubble: {is: [toy, round, floats, shiny], noise: "Pop!", jokes: ["A ladybug is riding inside the bubble."]}
firework: {also: [sparkler], is: [toy, bright, loud], noise: "Whizz, bang!", jokes: ["The firework spells your name, nearly."]}
heart: {also: [love heart], is: [toy, cute, soft], noise: "Ba boom!", jokes: ["The heart blushes even redder."]}
rock paper scissors: {is: [toy], form: name, noise: "One, two, three!", jokes: ["In rock paper scissors, a crab always picks the same thing."]}
