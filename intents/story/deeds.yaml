# What a child's idea may do, in families. `approach` is what a family counts as. Each of its `verbs` is a deed as we say
# it, which fills {doing}, with the words that find it, the plain form first. Regular forms (digs, tickled) are worked out.
# The longest phrase wins, so "run away" is not "run".

feed: {approach: kind, verbs: {feeding: [feed, fed, feeded, give food, give a snack, have a picnic]}}
cook: {approach: kind, verbs: {cooking: [cook, make dinner, make lunch, fry, boil], baking: [bake, make a cake]}}
give: {approach: kind, verbs: {giving: [give, gave, gived, given, gimme, offer, lend, lent, hand over, pass, post, deliver], sharing: [share]}}
hug:
  approach: kind
  verbs:
    hugging: [hug, huggle, give a hug]
    cuddling: [cuddle, snuggle, give a cuddle, hold hands]
    kissing: [kiss, give a kiss, blow a kiss]
    stroking: [stroke, pat, pet, rub, scratch]
ask:
  approach: kind
  verbs:
    asking: [ask, aks, beg, say please]
    talking: [talk, speak, spoke, tell, told, telled, explain, chat, say hello, say hi, thank, teach]
    apologizing: [apologize, apologise, say sorry]
befriend:
  approach: kind
  verbs:
    friendliness: [befriend, make friends, made friends, be friends, be nice, be kind, invite, tame, wave at, cheer up, comfort]
    playing: [play with, play a game]
    smiling: [smile]
help: {approach: kind, verbs: {helping: [help, look after, take care, protect, guard], rescuing: [rescue, save, free, let out], doctoring: [heal, bandage, make better]}}
sing: {approach: kind, verbs: {singing: [sing, sang, sung, singed, yodel, chant], humming: [hum], whistling: [whistle], music: [play music, strum, play a song, play a tune]}}
soothe: {approach: kind, verbs: {soothing: [soothe, calm, shush, hush, tuck in, put to bed, put to sleep, rock to sleep], storytelling: [tell a story, read a story]}}
wash:
  approach: kind
  verbs:
    washing: [wash, rinse, give a bath, give a shower, give a wash, bathe]
    cleaning: [clean, scrub, wipe, mop, polish]
    tidying: [tidy, sweep, swept, sweeped, hoover]
    brushing: [brush, comb]
    drying: [dry]
call: {approach: kind, verbs: {calling: [call, phone, ring, rang, send for, get help, call for help], fetching: [fetch, bring, brought, bringed]}}

build: {approach: clever, verbs: {building: [build, built, builded, stack, pile up, put together], making: [make a, make an, make some, made a, maked, invent, fold], knitting: [knit], sewing: [sew]}}
fix: {approach: clever, verbs: {fixing: [fix, mend, repair, patch, plug, screw, oil, rebuild], sticking: [glue, tape, stick together, stick back]}}
dig: {approach: clever, verbs: {digging: [dig, dug, digged, burrow, tunnel, shovel, drill, bury, make a hole], scooping: [scoop]}}
open: {approach: clever, verbs: {opening: [open, unscrew, unwrap, unzip, unplug, undo], unlocking: [unlock, turn the key, pick the lock], untangling: [untangle, untie], pressing: [press]}}
look:
  approach: clever
  verbs:
    looking: [look, peek, peep, check, shine]
    searching: [search, find, found, finded, hunt, explore, follow]
    sniffing: [sniff, smell]
    listening: [listen]
    reading: [read]
think: {approach: clever, verbs: {thinking: [think, thought, thinked, solve, work out, figure out, guess, plan, have an idea], counting: [count], measuring: [measure]}}
trap:
  approach: clever
  verbs:
    trapping: [trap, capture, lock up, lock in, block, build a trap, make a trap, set a trap]
    catching: [catch, caught, catched, lasso]
    tying: [tie, tangle]
cover: {approach: clever, verbs: {covering: [cover], wrapping: [wrap]}}
swap: {approach: clever, verbs: {swapping: [swap, trade, make a deal, borrow, bribe], shopping: [buy, bought, buyed, pay, paid], selling: [sell, sold]}}
draw: {approach: clever, verbs: {drawing: [draw, drew, drawed, drawn, scribble], painting: [paint, color, decorate], writing: [write, wrote, writed]}}
pour:
  approach: clever
  verbs:
    pouring: [pour, tip, spill, spilt, fill, water, soak, sprinkle]
    squirting: [squirt, spray, splash]
    spreading: [spread, smear]
    mixing: [mix, stir]

fight:
  approach: bold
  verbs:
    fighting: [fight, fought, fighted, attack, battle, charge, karate, defeat, beat]
    bonking: [bonk, hit, hitted, bash, bop, whack, thump, punch]
    kicking: [kick]
    wrestling: [wrestle, tackle]
    poking: [poke]
    biting: [bite, bited]
break:
  approach: bold
  verbs:
    smashing: [break, broke, breaked, broked, smash, crash, crack, knock down, knock over]
    squashing: [squash, crush, squish, stomp, stamp, sit on]
    popping: [pop]
    ripping: [rip, tear, tore]
cut: {approach: bold, verbs: {cutting: [cut, cutted, snip, slice, slash, trim, carve], chopping: [chop], mowing: [mow]}}
push: {approach: bold, verbs: {pushing: [push, shove, barge, nudge, ram, bump, budge], rolling: [roll]}}
pull: {approach: bold, verbs: {pulling: [pull, tug, yank, drag, haul, heave, tow, stretch], grabbing: [grab]}}
lift: {approach: bold, verbs: {lifting: [lift, pick up, hold up, held up, raise, hoist], carrying: [carry]}}
throw: {approach: bold, verbs: {throwing: [throw, threw, frow, thrown, toss, chuck, fling, flung, hurl, lob, drop], shooting: [shoot, shot, shooted, fire, launch]}}
climb: {approach: bold, verbs: {climbing: [climb, clamber, scramble, go up, go over, went up, get on top], swinging: [swing, swung, swinged], balancing: [balance]}}
shout: {approach: bold, verbs: {shouting: [shout, yell, scream, shoo], roaring: [roar, growl], howling: [howl], barking: [bark], banging: [bang], honking: [honk]}}
scare: {approach: bold, verbs: {scaring: [scare, frighten, say boo, spook]}}
wake: {approach: bold, verbs: {waking: [wake, woke]}}
blow: {approach: bold, verbs: {blowing: [blow, blew, blowed, puff, huff, breathe, fan, blast]}}

run:
  approach: quick
  verbs:
    running: [run, ran, runned, race, dash, sprint, zoom, rush, hurry, whizz, go fast]
    chasing: [chase]
    escaping: [escape, run away]
    dodging: [dodge, go round, go around]
jump: {approach: quick, verbs: {jumping: [jump, leap, leapt, spring, pounce, vault], hopping: [hop, skip], bouncing: [bounce, boing]}}
ride: {approach: quick, verbs: {riding: [ride, rode, rided, gallop, pedal, scoot, get in, get on, hop on], driving: [drive, drove, drived, steer]}}
slide: {approach: quick, verbs: {sliding: [slide, slid], skating: [skate], skiing: [ski], surfing: [surf]}}
swim: {approach: quick, verbs: {swimming: [swim, swam, swum, swimmed, wade], diving: [dive, dove]}}
sail: {approach: quick, verbs: {sailing: [sail], rowing: [row, paddle]}}

hide: {approach: sneaky, verbs: {hiding: [hide, hid, hided, hidden, duck, crouch, keep still, stay still, be quiet, go behind, camouflage]}}
sneak: {approach: sneaky, verbs: {sneaking: [sneak, snuck, creep, crept, slip past, spy], tiptoeing: [tiptoe, tip toe], crawling: [crawl, slither, squeeze, wriggle, go under]}}
whisper: {approach: sneaky, verbs: {whispering: [whisper]}}
trick: {approach: sneaky, verbs: {tricking: [trick, fool, fib, lure], distracting: [distract], pretending: [pretend, tend to be, act like]}}
dress: {approach: sneaky, verbs: {dressing up: [dress up, dress, disguise, wear, wore, put on]}}
snatch: {approach: sneaky, verbs: {snatching: [snatch, steal, stole, stealed, pinch, swipe, nab, take away, took away]}}

fly: {approach: magic, verbs: {flying: [fly, flew, flied, flown, flap, glide, soar, swoop, take off, blast off], floating: [float, hover, levitate]}}
enchant:
  approach: magic
  verbs:
    magic: [enchant, cast, casted, zap, do magic, use magic, do a spell, conjure, summon, abracadabra, teleport]
    wishing: [wish]
    hypnotizing: [hypnotize, hypnotise]
    vanishing: [vanish, disappear, go invisible, turn invisible]
transform:
  approach: magic
  verbs:
    changing: [transform, turn into, change into, become, became]
    shrinking: [shrink, shrank, shrunk]
    growing: [grow, grew, growed]
    freezing: [freeze, froze, freezed]
    melting: [melt]

tickle: {approach: silly, verbs: {tickling: [tickle, tiggle], booping: [boop, nuzzle], licking: [lick]}}
dance:
  approach: silly
  verbs:
    dancing: [dance, boogie, do a dance]
    twirling: [twirl, spin, spun, spinned]
    wiggling: [wiggle, jiggle, waggle, wobble]
    tumbling: [cartwheel, somersault]
    juggling: [juggle]
joke: {approach: silly, verbs: {joking: [joke, tell a joke, told a joke], giggling: [giggle, laugh], clowning: [be silly, pull a face, make a face, make a funny face]}}
toot: {approach: silly, verbs: {tooting: [toot, fart, blow a raspberry], burping: [burp], sneezing: [sneeze]}}
eat: {approach: silly, verbs: {munching: [eat, ate, eated, eaten, gobble, munch, nibble, chew, chomp, swallow, taste], slurping: [drink, drank, drinked, slurp, suck]}}
