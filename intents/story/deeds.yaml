# What a child's idea may do, in families. `approach` is what a family counts as, and `verbs` are the ways to say it.
# The family's own name finds it too. Regular forms (digs, digging, tickled) are worked out, so only the others are here.
# The longest phrase wins, so "run away" is not "run".

feed: {approach: kind, verbs: [fed, feeded, give food, give a snack, cook, bake, make dinner, make lunch, make a cake, have a picnic]}
give: {approach: kind, verbs: [gave, gived, given, gimme, offer, share, lend, lent, hand over, pass, pay, paid, post, deliver]}
hug: {approach: kind, verbs: [cuddle, snuggle, kiss, stroke, pat, pet, huggle, hold hands, give a hug, give a kiss, give a cuddle]}
ask: {approach: kind, verbs: [aks, beg, say please, say sorry, say hello, say hi, talk, speak, spoke, tell, told, telled, explain, chat, thank, apologize, apologise]}
befriend: {approach: kind, verbs: [make friends, made friends, be friends, be nice, be kind, invite, play with, smile, wave at, cheer up, comfort, tame]}
help: {approach: kind, verbs: [rescue, save, protect, look after, take care, heal, bandage, make better, free, let out, guard]}
sing: {approach: kind, verbs: [sang, sung, singed, hum, whistle, yodel, strum, play music, play a song, play a tune, chant]}
soothe: {approach: kind, verbs: [calm, shush, hush, tuck in, put to bed, put to sleep, rock to sleep, read a story, tell a story]}
wash: {approach: kind, verbs: [clean, scrub, wipe, mop, sweep, swept, sweeped, brush, rinse, tidy, polish, dry, give a bath, comb]}
call: {approach: kind, verbs: [phone, ring, rang, fetch, bring, brought, bringed, send for, get help, call for help]}

build: {approach: clever, verbs: [built, builded, make a, make an, make some, made a, maked, invent, stack, pile up, put together, knit, sew, fold]}
fix: {approach: clever, verbs: [mend, repair, glue, tape, patch, stick together, stick back, plug, screw, oil, rebuild]}
dig: {approach: clever, verbs: [dug, digged, burrow, tunnel, shovel, scoop, drill, bury, make a hole]}
open: {approach: clever, verbs: [unlock, unscrew, untie, untangle, unwrap, unzip, unplug, undo, turn the key, pick the lock, press]}
look: {approach: clever, verbs: [search, find, found, finded, hunt, peek, peep, check, explore, sniff, smell, listen, follow, read, shine]}
think: {approach: clever, verbs: [thought, thinked, solve, work out, figure out, guess, count, measure, plan, have an idea]}
trap: {approach: clever, verbs: [catch, caught, catched, capture, tie, lasso, lock up, lock in, wrap, tangle, block, cover]}
swap: {approach: clever, verbs: [trade, buy, bought, buyed, sell, sold, bribe, make a deal, borrow]}
draw: {approach: clever, verbs: [drew, drawed, drawn, paint, color, write, wrote, writed, scribble, decorate]}
pour: {approach: clever, verbs: [tip, spill, spilt, splash, squirt, spray, sprinkle, spread, fill, water, soak, smear, mix, stir]}

fight: {approach: bold, verbs: [fought, fighted, attack, hit, hitted, bash, bonk, bop, whack, thump, punch, kick, wrestle, tackle, karate, battle, charge, poke, bite, bited]}
break: {approach: bold, verbs: [broke, breaked, broked, smash, crash, crack, crush, squash, squish, stomp, stamp, knock down, knock over, pop, rip, tear, tore]}
cut: {approach: bold, verbs: [cutted, chop, snip, slice, slash, trim, mow, carve]}
push: {approach: bold, verbs: [shove, barge, nudge, ram, roll, bump, budge]}
pull: {approach: bold, verbs: [tug, yank, drag, haul, heave, tow, grab, stretch]}
lift: {approach: bold, verbs: [carry, pick up, hold up, held up, raise, hoist]}
throw: {approach: bold, verbs: [threw, frow, thrown, toss, chuck, fling, flung, hurl, lob, launch, shoot, shot, shooted, fire, drop]}
climb: {approach: bold, verbs: [clamber, scramble, swing, swung, swinged, go up, go over, went up, get on top, balance]}
shout: {approach: bold, verbs: [yell, scream, roar, growl, howl, bark, scare, frighten, shoo, say boo, wake, woke, bang, honk]}
blow: {approach: bold, verbs: [blew, blowed, puff, huff, breathe, fan, blast]}

run: {approach: quick, verbs: [ran, runned, race, dash, sprint, zoom, rush, hurry, whizz, chase, escape, dodge, go fast, go round, go around]}
jump: {approach: quick, verbs: [leap, leapt, hop, skip, bounce, boing, spring, pounce, vault]}
ride: {approach: quick, verbs: [rode, rided, drive, drove, drived, gallop, pedal, scoot, skate, ski, slide, slid, steer, get in, get on, hop on]}
swim: {approach: quick, verbs: [swam, swum, swimmed, dive, dove, paddle, wade, sail, row, surf, float]}

hide: {approach: sneaky, verbs: [hid, hided, hidden, duck, crouch, keep still, stay still, be quiet, go behind, camouflage]}
sneak: {approach: sneaky, verbs: [snuck, creep, crept, tiptoe, tip toe, crawl, slither, slip past, squeeze, wriggle, go under, whisper, spy]}
trick: {approach: sneaky, verbs: [fool, distract, pretend, tend to be, fib, lure, disguise, dress up, wear, wore, put on, act like]}
snatch: {approach: sneaky, verbs: [steal, stole, stealed, pinch, swipe, nab, take away, took away]}

fly: {approach: magic, verbs: [flew, flied, flown, flap, glide, soar, hover, swoop, levitate, take off, blast off]}
enchant: {approach: magic, verbs: [cast, casted, zap, do magic, use magic, do a spell, wish, conjure, summon, hypnotize, hypnotise, abracadabra, teleport, vanish, disappear, go invisible]}
transform: {approach: magic, verbs: [turn into, change into, become, became, shrink, shrank, shrunk, grow, grew, growed, freeze, froze, freezed, melt]}

tickle: {approach: silly, verbs: [tiggle, boop, lick, nuzzle]}
dance: {approach: silly, verbs: [twirl, spin, spun, spinned, wiggle, jiggle, waggle, wobble, boogie, cartwheel, somersault, juggle, do a dance]}
joke: {approach: silly, verbs: [tell a joke, told a joke, laugh, giggle, be silly, pull a face, make a face, make a funny face, burp, toot, fart, sneeze, blow a raspberry]}
eat: {approach: silly, verbs: [ate, eated, eaten, gobble, munch, nibble, chew, chomp, swallow, taste, drink, drank, drinked, slurp, suck]}
