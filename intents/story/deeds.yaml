# What a child's idea may do, in families. `approach` is what a family counts as. Each of its `verbs` is a deed as we say
# it, which fills {doing}, with the words that find it, the plain form first. Regular forms (digs, tickled) are worked out.
# The longest phrase wins, so "run away" is not "run". A `plain` verb gives way to any other, and may take an outcome for
# using its thing. With `takes_thing`, a target that is not in the scene is the child's own thing. What is named in `spoken` words is not.

feed: {approach: kind, verbs: {feeding: [feed, fed, feeded, give food, give a snack, have a picnic, give a treat, give lunch, give dinner]}}
cook: {approach: kind, takes_thing: true, verbs: {cooking: [cook, make dinner, make lunch, fry, boil, roast, grill, make breakfast, make soup], baking: [bake, make a cake, make cookies]}}
give: {approach: kind, verbs: {giving: [give, gave, gived, given, gimme, offer, lend, lent, hand over, pass, post, deliver, donate, hand out], sharing: [share]}}
hug:
  approach: kind
  verbs:
    hugging: [hug, huggle, give a hug]
    cuddling: [cuddle, snuggle, nuzzle, curl up, give a cuddle, hold hands, hold his hand, hold her hand, hold its hand, love]
    kissing: [kiss, give a kiss, blow a kiss, smooch]
    stroking: [stroke, pat, pet, rub, massage]
    scratching: [scratch]
ask:
  approach: kind
  spoken: true
  verbs:
    asking: [ask, aks, beg, say please, plead, persuade]
    talking: [talk, speak, spoke, tell, told, telled, explain, say, said, sayed, remind, warn, promise, argue, convince, point out, chat, say hello, say hi, thank, greet, discuss, compliment, say thank you, say goodbye]
    teaching: [teach, taught, teached]
    apologizing: [apologize, apologise, say sorry]
befriend:
  approach: kind
  verbs:
    friendliness: [befriend, make friends, made friends, make a friend, be friends, be his friend, be her friend, marry, be nice, be kind, tame, wave at, cheer up, shake hands, high five, forgive, be gentle]
    playing: [play with, play a game, play tag, play catch, play hide and seek, play peekaboo]
    smiling: [smile, grin, wink]
    inviting: [invite, adopt, come live, come and live, come with, come to my, live with, live in my, stay with me, join]
help: {approach: kind, verbs: {helping: [help, look after, take care, protect, guard, assist, defend, babysit], rescuing: [rescue, save, free, let out, release, set free], doctoring: [heal, bandage, make better, cure, give medicine]}}
sing: {approach: kind, verbs: {singing: [sing, sang, sung, singed, yodel, chant, rap, serenade], humming: [hum], whistling: [whistle], music: [play music, strum, play a song, play a tune, make music]}}
soothe: {approach: kind, verbs: {soothing: [soothe, calm, shush, hush, tuck in, tuck, rock, put to bed, put to sleep, rock to sleep, reassure, comfort, purr], storytelling: [tell a story, read a story]}}
wash:
  approach: kind
  verbs:
    washing: [wash, rinse, give a bath, give a shower, give a wash, bathe, lather]
    cleaning: [clean, scrub, wipe, mop, polish, rub out, rub it out, rub off, rub it off, erase]
    tidying: [tidy, clear up, clear away, put away]
    sweeping: [sweep, swept, sweeped]
    hoovering: [hoover, vacuum]
    brushing: [brush, comb, groom]
    drying: [dry]
call: {approach: kind, takes_thing: true, verbs: {calling: [call, phone, ring, rang, send for, get help, call for help, telephone, shout for help], fetching: [fetch, bring, brought, bringed]}}

build: {approach: clever, takes_thing: true, verbs: {building: [build, built, builded, stack, pile up, put together, construct, assemble], making: [make a, make an, make some, made a, maked, invent, fold, create, sculpt], knitting: [knit], sewing: [sew, stitch]}}
fix: {approach: clever, verbs: {fixing: [fix, mend, repair, patch, plug, screw, oil, rebuild, tighten], sticking: [glue, tape, stick together, stick back]}}
dig: {approach: clever, verbs: {digging: [dig, dug, digged, burrow, tunnel, shovel, drill, bury, make a hole, excavate], scooping: [scoop]}}
open: {approach: clever, verbs: {opening: [open, unscrew, unwrap, unzip, unplug, undo, unbutton, unbolt, unpack], unlocking: [unlock, turn the key, pick the lock], untangling: [untangle, untie, unravel, unknot, loosen], pressing: [press]}}
look:
  approach: clever
  verbs:
    looking: [look, peek, peep, check, shine, stare, inspect, examine, peer]
    searching: [search, look for, find, found, finded, hunt, explore, follow, seek, investigate, rummage]
    sniffing: [sniff, smell]
    listening: [listen]
    reading: [read]
think: {approach: clever, verbs: {thinking: [think, thought, thinked, solve, work out, figure out, guess, plan, have an idea, calculate], counting: [count], measuring: [measure]}}
trap:
  approach: clever
  verbs:
    trapping: [trap, lock, capture, lock up, lock in, block, build a trap, make a trap, set a trap, shut in, surround]
    catching: [catch, caught, catched, lasso]
    tying: [tie, tangle]
cover: {approach: clever, verbs: {covering: [cover], wrapping: [wrap, bundle up]}}
swap: {approach: clever, verbs: {swapping: [swap, trade, make a deal, borrow, bribe, exchange], shopping: [buy, bought, buyed, pay, paid], selling: [sell, sold]}}
draw: {approach: clever, verbs: {drawing: [draw, drew, drawed, drawn, scribble, sketch, doodle], painting: [paint, color, decorate], writing: [write, wrote, writed]}}
pour:
  approach: clever
  verbs:
    pouring: [pour, tip, spill, spilt, fill, water, soak, sprinkle]
    squirting: [squirt, spray, splash, drench]
    spreading: [spread, smear, slather]
    mixing: [mix, stir]

put: {approach: clever, plain: true, takes_thing: true, verbs: {putting: [put, putted, place, lay, stick, hang, add, lean, plant]}}
pack: {approach: clever, verbs: {packing: [pack, put him in, put her in, put it in, put them in]}}
get: {approach: clever, plain: true, takes_thing: true, verbs: {getting: [get, got, collect, gather, pick]}}
take: {approach: quick, plain: true, verbs: {taking: [take, took, remove], moving: [move, shift], reaching: [reach]}}
hold: {approach: bold, plain: true, takes_thing: true, verbs: {holding: [hold, held, holded], dangling: [dangle]}}
show: {approach: kind, plain: true, takes_thing: true, verbs: {showing: [show, shown]}}
point: {approach: sneaky, plain: true, verbs: {pointing: [point]}}
play: {approach: silly, plain: true, takes_thing: true, verbs: {playtime: [play]}}
switch:
  approach: clever
  plain: true
  takes_thing: true
  verbs:
    switching on: [switch on, turn on, switch it on, turn it on]
    switching off: [switch off, turn off, switch it off, turn it off]
knock: {approach: kind, plain: true, verbs: {knocking: [knock], tapping: [tap]}}
close: {approach: clever, plain: true, verbs: {closing: [close, shut, shutted]}}
shake: {approach: bold, plain: true, verbs: {shaking: [shake, shook, shaked, rattle], waving: [wave], twisting: [twist, turn, bend, wind]}}
clap: {approach: silly, plain: true, verbs: {clapping: [clap]}}
walk: {approach: quick, plain: true, verbs: {walking: [walk, step, stroll, go through, go past, go across], marching: [march]}}
try: {approach: clever, plain: true, verbs: {trying: [attempt]}}  # and any verb that is on no list
wait: {approach: clever, plain: true, verbs: {waiting: [wait, do nothing], watching: [watch], sitting: [sit, sat], resting: [rest, lie down, go to sleep, have a nap]}}

challenge: {approach: bold, spoken: true, verbs: {challenging: [challenge, dare, bet]}}
scold: {approach: bold, spoken: true, verbs: {telling off: [tell off, told off, tell him off, tell her off, tell it off, tell them off, scold, say no, say stop, say go away]}}
fight:
  approach: bold
  verbs:
    fighting: [fight, kill, fought, fighted, attack, battle, charge, karate, karate chop, defeat, beat, duel, kung fu]
    bonking: [bonk, hit, hitted, bash, bop, whack, thump, punch, smack, slap, wallop, clobber, biff, swat, headbutt]
    kicking: [kick]
    wrestling: [wrestle, tackle, pin down]
    poking: [poke, stab, prod, jab]
    biting: [bite, bited, nip]
break:
  approach: bold
  verbs:
    smashing: [break, broke, breaked, broked, smash, crash, crack, knock down, knock over, destroy, wreck, demolish, shatter, bust, explode]
    squashing: [squash, crush, squish, stomp, stamp, sit on, flatten, trample, step on, smush]
    popping: [pop, burst]
    ripping: [rip, tear, tore, shred]
cut: {approach: bold, verbs: {cutting: [cut, cutted, snip, slice, slash, trim, carve, shave, prune], chopping: [chop, hack], mowing: [mow]}}
push: {approach: bold, verbs: {pushing: [push, shove, barge, nudge, ram, bump, budge, shunt, topple], rolling: [roll]}}
pull: {approach: bold, verbs: {pulling: [pull, tug, yank, drag, haul, heave, tow, stretch, pluck, reel in], grabbing: [grab, grip, seize, hold on to]}}
lift: {approach: bold, verbs: {lifting: [lift, pick up, hold up, held up, raise, hoist], carrying: [carry, lug, give a piggyback]}}
throw: {approach: bold, takes_thing: true, verbs: {throwing: [throw, threw, frow, thrown, toss, chuck, fling, flung, hurl, lob, drop, flick, pelt, yeet, flinged], shooting: [shoot, shot, shooted, fire, launch]}}
climb: {approach: bold, verbs: {climbing: [climb, clamber, scramble, go up, go over, went up, get on top, clumb, shin up], swinging: [swing, swung, swinged], balancing: [balance]}}
shout: {approach: bold, verbs: {shouting: [shout, yell, scream, shoo, holler, shriek, screech, bellow], roaring: [roar, growl, snarl], howling: [howl], barking: [bark], mooing: [moo], meowing: [meow], quacking: [quack], banging: [bang, clang], honking: [honk]}}
scare: {approach: bold, verbs: {scaring: [scare, frighten, say boo, spook, startle, terrify, haunt, shout boo, go boo]}}
wake: {approach: bold, verbs: {waking: [wake, woke, waked, woken, awaken]}}
blow: {approach: bold, verbs: {blowing: [blow, blew, blowed, puff, huff, breathe, fan, blast, blown, waft]}}

run:
  approach: quick
  verbs:
    running: [run, ran, runned, race, dash, sprint, zoom, rush, hurry, whizz, go fast, jog, scamper, scurry, outrun]
    chasing: [chase, run after, ran after]
    escaping: [escape, run away, flee, fled, get away, ran away, run off]
    dodging: [dodge, walk round, walk around, go round, go around, swerve, sidestep, zigzag]
jump: {approach: quick, verbs: {jumping: [jump, leap, leapt, spring, pounce, vault, leapfrog, hurdle], hopping: [hop, skip, hopscotch], bouncing: [bounce, boing]}}
ride: {approach: quick, takes_thing: true, verbs: {riding: [ride, rode, rided, gallop, pedal, scoot, get in, get on, hop on, trot, cycle, ridden, canter], driving: [drive, drove, drived, steer, driven]}}
slide: {approach: quick, verbs: {sliding: [slide, slid, skid, slided], skating: [skate], skiing: [ski], surfing: [surf]}}
swim: {approach: quick, verbs: {swimming: [swim, swam, swum, swimmed, wade, doggy paddle], diving: [dive, dove, plunge]}}
sail: {approach: quick, takes_thing: true, verbs: {sailing: [sail, set sail], rowing: [row, paddle]}}

hide: {approach: sneaky, verbs: {hiding: [hide, hid, hided, hidden, duck, crouch, keep still, stay still, be quiet, go behind, camouflage, take cover, lie low]}}
sneak: {approach: sneaky, verbs: {sneaking: [sneak, snuck, creep, crept, slip past, spy, slink], tiptoeing: [tiptoe, tip toe], crawling: [crawl, slither, squeeze, wriggle, go under, squirm]}}
whisper: {approach: sneaky, verbs: {whispering: [whisper, murmur]}}
trick: {approach: sneaky, verbs: {tricking: [trick, fool, lure, prank, outsmart], fibbing: [fib, tell a lie, tell a fib, lie and say, lie to, bluff], distracting: [distract, confuse], pretending: [pretend, tend to be, act like, imitate, mimic]}}
dress: {approach: sneaky, takes_thing: true, verbs: {dressing up: [dress up, dress, disguise, wear, wore, put on]}}
snatch: {approach: sneaky, verbs: {snatching: [snatch, steal, stole, stealed, pinch, swipe, nab, take away, took away, rob]}}

fly: {approach: magic, verbs: {flying: [fly, flew, flied, flown, flap, glide, parachute, soar, swoop, blast off, flutter], floating: [float, hover, levitate, drift]}}
enchant:
  approach: magic
  verbs:
    magic: [enchant, cast, casted, zap, do magic, use magic, do a spell, conjure, summon, abracadabra, say abracadabra, say hocus pocus, say a spell, say a magic word, teleport, bewitch, hocus pocus, alakazam, put a spell, cast a spell]
    wishing: [wish, make a wish]
    hypnotizing: [hypnotize, hypnotise]
    vanishing: [vanish, disappear, go invisible, turn invisible, be invisible, become invisible, make invisible]
transform:
  approach: magic
  verbs:
    changing: [transform, turn into, change into, become, became, morph, shapeshift]
    shrinking: [shrink, shrank, shrunk, shrinked, make smaller, get smaller, go tiny]
    growing: [grow, grew, growed, make bigger, get bigger, enlarge]
    freezing: [freeze, froze, freezed, turn to ice]
    melting: [melt, heat, burn, thaw, warm, defrost, unfreeze]

tickle: {approach: silly, verbs: {tickling: [tickle, tiggle], booping: [boop], licking: [lick]}}
dance:
  approach: silly
  verbs:
    dancing: [dance, boogie, do a dance, jig, waltz, prance, breakdance, moonwalk]
    twirling: [twirl, spin, spun, spinned, whirl, pirouette, twizzle]
    wiggling: [wiggle, jiggle, waggle, wobble, shimmy]
    tumbling: [cartwheel, somersault, backflip, do a flip, do a cartwheel, do a handstand, roly poly]
    juggling: [juggle]
joke: {approach: silly, verbs: {joking: [joke, make him laugh, make her laugh, make it laugh, tell a joke, told a joke], giggling: [giggle, laugh, chuckle, cackle], clowning: [be silly, pull a face, make a face, make a funny face, be funny, act silly, make a silly face, pull faces, make faces]}}
toot: {approach: silly, verbs: {tooting: [toot, fart, blow a raspberry, parp, pass gas, do a fart], burping: [burp, belch, do a burp], sneezing: [sneeze]}}
eat: {approach: silly, verbs: {munching: [eat, ate, eated, eaten, gobble, munch, nibble, chew, chomp, swallow, taste, gnaw, scoff, devour], slurping: [drink, drank, drinked, slurp, suck, sip, gulp, glug, guzzle]}}
