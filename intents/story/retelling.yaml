# The words in which a plan may be told back, besides the lexicon's things and the stories' names. A clause with any other
# word is left out, though an unknown word between "a" and its noun is only passed over.

# As said, and as told back.
subjects: {i: you, we: you, me: you, he: he, she: she, it: it, they: they, there: there, everyone: everyone, everybody: everybody, the other 1: the other one, 1 of us: one of you,
           nobody: nobody, we all: you all, they all: they all, it all: it all, we both: you both}
many: [you, they, you all, they all, you both]
objects: {him: him, her: her, it: it, them: them, me: you, us: you, myself: yourself, ourselves: yourselves, himself: himself,
          herself: herself, itself: itself, themselves: themselves, everyone: everyone, everybody: everybody, everything: everything,
          each other: each other, something: something, "1": one, the other 1: the other one, 1 of them: one of them, mine: yours, some: some, that: that, both: both, anything: anything}
determiners:
  {a: a, an: a, the: the, some: some, my: your, our: your, his: his, her: her, "it 's": its, their: their, that: that, this: the,
   those: those, another: another, every: every, each: each, all the: all the, all my: all your, all his: all his, all her: all her,
   all their: all their, loads of: loads of, lots of: lots of, a lot of: a lot of, a load of: a load of, a bit of: a bit of,
   1 of the: one of the, 1 of my: one of your, 1 of his: one of his, 1 of her: one of her, some of the: some of the,
   some of my: some of your, more: more, "no": "no", "1": one, "2": two, "3": three, "4": four, "5": five, "6": six, "7": seven,
   "8": eight, "9": nine, "10": ten, "12": twelve, "16": sixteen, a 100: a hundred, "100": a hundred, a 1000: a thousand, a 1000000: a million}
modals: {can: can, could: can, cant: "can't", wont: "won't", "do n't": "don't", "does n't": "doesn't", will: will, "'ll": will,
         has to: has to, have to: have to, should: should, must: must}
being: {is: is, are: are, am: are, "'m": "'re", "'re": "'re", "'s": "'s", "is n't": "isn't", "are n't": "aren't",
        "'s got": "'s got", "'ve got": "'ve got", has got: has got, have got: have got, was: was, were: were}
agreeing: [[is, are], [was, were], ["isn't", "aren't"]]
joiners: {and then: and then, and: and, then: and then, so that: so, so: so, until: until, till: until, while: while, when: when,
          before: before, if: if, but: but}
# After one of these, a clause goes on with the same subject.
sequels: [and, and then]
after_commas: [and then, so, but]

# Passed over before the heroes' own verb, and anywhere.
lead_ins:
  [really, please, can, could, will, "'ll", would, "'d", should, want to, "'m going to", "'re going to", am going to,
   are going to, going to, try to, try and, need to, have to, "let 's", can i, can we, could we, "'m", "'re", am, are,
   quickly, secretly, carefully, gently, slowly, quietly]
fillers: [just, even, first, also, um, uh, er, oh, maybe, actually, basically, now, i think, i know, "yes", yeah,
          totally, right now]

# In place of a noun that is on no list: after "a" or "my", and after "on the" for one and for many.
unknown: [something, it, them]

# These need something after them.
prepositions:
  [of, with, to, at, into, onto, as, for, from, about, by, near, towards, toward, against, between, beside, in front of,
   on top of, out of, next to, instead of, full of, away from, without, made of, like, after, than, during, beyond,
   except, using, wearing, holding, carrying, called, covered in, filled with, shaped like, disguised as, dressed as,
   out from under, from under, saying]
particles:
  [in, "on", "off", up, down, out, over, under, through, across, along, around, round, past, away, back, behind, inside,
   outside, underneath, together, apart, instead, again, all, there, home, upside down, inside out, backwards, sideways,
   upstairs, downstairs, all over, all the way, the other way, out of the way, in half, to bed, to sleep, to school,
   at once, at a time, for tea, for help, not, only, too, nicely, politely, loudly, softly, forever, tomorrow, first,
   sorry, hello, goodbye, goodnight, thank you, boo, by boat, on tiptoe, in charge, aboard, a bit, later, anymore,
   everywhere, somewhere, somewhere else, else, badly, straight, here, today, tonight, all right, at night, in the way,
   in a row, at the same time, for ages, ages, much, twice, round and round, up and down, back and forth, forward, next,
   on top, in front, in between, for free, for once, in secret, always, never, already, in bed, at home, at school,
   to safety, for dinner, for lunch, all day, all night, piece by piece, bit by bit, left, way, so much, last, worn out,
   on time, in turns, in fashion, in disguise, in a line, in a circle, in slow motion, by mistake, by accident,
   on purpose, on board, at last, any more, as well, after all, for a bit, for a minute, for a while, all along, below,
   above, beneath, nearby, ahead, aside, upwards, downwards, indoors, outdoors, underwater, underground, overboard,
   properly, exactly, easily, safely, happily, sweetly, tightly, neatly, bravely, completely, nearly, almost,
   definitely, once, soon, yet, ever, too much, to pieces, to bits, in love, for sale, for fun, for real, please,
   out from under, from behind, from above, from the inside, from inside, quickly, secretly, carefully, gently, slowly,
   quietly]
qualities:
  ["true", afraid, alive, allergic, allowed, amazing, ancient, angry, asleep, automatic, awake, awesome, awful,
   backward, bad, beautiful, bendy, best, better, big, bigger, biggest, black, blue, boiling, bored, boring, bossy,
   bouncy, brave, braver, bright, brilliant, broken, brown, bubbly, burnt, busy, calm, careful, certain, cheeky,
   cheerful, cheesy, chewy, chilly, chocolatey, clean, clear, clever, cleverest, close, closed, closer, cloudy, cold,
   colder, colorful, comfortable, comfy, confused, cool, cozy, crazy, creamy, crispy, cross, crumbly, crumpled, crunchy,
   curious, curly, cursed, cute, daddy, damp, dangerous, dark, deep, deeper, delicious, different, dirty, disgusting,
   distracted, dizzy, double, dry, dull, early, easier, easy, elastic, electric, embarrassed, empty, enormous, evil,
   excellent, excited, exciting, expensive, extra, fair, fake, "false", famous, fancy, fantastic, far, fast, faster,
   fastest, favorite, feathery, fierce, fine, fireproof, first, fit, fizzy, flat, floppy, fluffy, flying, foamy, foggy,
   free, freezing, fresh, friendly, frightened, frozen, full, fun, funnier, funniest, funny, furry, further, fuzzy,
   gentle, giant, gigantic, ginormous, glad, glittery, glowing, golden, gone, good, gooey, gray, greasy, great, greedy,
   green, grey, gross, grumpy, hairy, handsome, happier, happy, hard, harder, harmless, haunted, healthy, heavier,
   heavy, helium, helpful, high, higher, hollow, horrible, hot, huge, human, humongous, hungry, icy, identical, ill,
   imaginary, important, interested, interesting, invisible, itchy, jealous, jolly, juicy, kind, last, late, lazy,
   level, lighter, little, living, locked, lonely, long, longer, longest, loose, lost, loud, louder, loudest, lovely,
   low, lower, lucky, magic, magical, magnetic, main, massive, mean, mechanical, medical, mega, melted, messy, mini,
   miniature, minty, missing, most, mouldy, muddy, muffled, mummy, narrow, nasty, naughty, nearer, neat, nervous, new,
   next, nice, nicer, noisy, normal, nosy, odd, official, oily, okay, old, older, open, opposite, ordinary, other, own,
   peaceful, perfect, pink, plain, pleased, pointy, poisonous, polite, poorly, popular, posh, precious, pretend,
   prettier, pretty, prickly, private, proper, proud, purple, quiet, quieter, rainy, rare, ready, real, really, red,
   remote, rich, right, ripe, rotten, round, royal, rubbery, rude, runny, sad, safe, safer, salty, same, scared,
   scarier, scary, second, secret, serious, sharp, shinier, shiny, short, shorter, shut, shy, sick, silent, silliest,
   silly, silver, single, sleeping, sleepy, slimy, slippery, slippy, slow, slower, small, smaller, smallest, smart,
   smelliest, smelly, smooth, sneaky, snowy, soapy, soft, softer, soggy, solid, sorry, sour, spare, sparkly, special,
   spicy, spiky, spooky, spotty, springy, squashy, squeaky, squishy, steady, steep, sticky, stiff, still, stinkiest,
   stinky, stormy, straight, strange, stretchy, stripey, stripy, strong, stronger, strongest, stuck, sugary, sunny,
   super, sure, surprised, sweet, tall, taller, tallest, tame, tastier, tasty, teeny, terrible, thick, thin, thinner,
   third, tickly, tidy, tight, tiny, tired, toy, transparent, undone, upset, upside, useful, useless, valuable, very,
   wacky, warm, warmer, waterproof, weird, welcome, wet, white, whole, wicked, wide, wider, wiggly, wild, windy, wise,
   wobbly, wonderful, wonky, wooden, worried, wrong, yellow, young, younger, yummy]

# Nouns that are no thing of the lexicon's, or that it would call by another name.
nouns:
  [adventure, aisle, alarm, alien language, alley, angle, ankle, answer, apology, area, argument, arm wrestle,
   arm wrestling, armpit, army, assistant, asteroid, attic, audience, award, baby talk, back, backflip, balcony,
   balloon animal, band, bang, bar, bargain, bark, base, basement, battle, beam, beat, beauty, bedpost, bedsheet,
   bedtime, bedtime story, belly, belly flop, bend, bike helmet, birthday, bit, bite, black hole, blast, blindfold,
   board, boost, border, boss, bow, boy, braid, brake, breadcrumb, break, breath, bristle, bucketful, bulb, bump, bunch,
   bundle, bungee cord, burglar, bus stop, butler, cabin, cable, camp, canvas, card, cards, cartoon, case, catch,
   ceiling, cellar, center, chance, channel, chapter, charm, chart, chase, cheek, cheer, chess, chest, chief, child,
   chimney, chin, chorus, chunk, cinema, circle, circuit, class, classroom, clean, clearing, cliff, climb, clone, club,
   clue, clutter, code, coil, collection, color, column, command, competition, compliment, concert, cone, contest,
   control, controller, cook, copy, cord, corner, corridor, costume party, cough, course, cover, crack, crash, crater,
   crease, crew, crowd, cube, cuddle, cue, curl, current, curse, customer, dad, dance, dance off, dark, dash, day, deal,
   deck, decoy, delivery, design, diary, dinner lady, dinner time, dip, direction, distance, distraction, ditch, dive,
   dock, doorway, dot, double, drain, drawing, dream, dribble, drip, drop, dummy, dungeon, earlobe, earth, earthquake,
   edge, electricity, emergency, end, enemy, energy, energy drink, engine room, entrance, escape, event, exam, excuse,
   exercise, exit, expert, eyebrow, eyelash, face, fact, factory, family, fan club, fashion, father, favor, feeling,
   fetch, film, fingertip, finish, finish line, fire brigade, fishing line, fist, flake, flap, flash, flat, flavor,
   flight, flip, flock, flood, floor, fluff, fold, force, forehead, frame, friendship, fright, frill, fringe, front,
   fuel, fun, furniture, fuss, game, gang, gap, garage, gear, giggle, girl, glow, go, goal kick, goalie, gran, gravity,
   grin, grip, groove, ground, growl, guest, guide, gust, gutter, habit, hairband, haircut, hairdo, hairstyle, half,
   hall, handful, handle, handshake, handstand, happy birthday, harbor, harness, hatch, head teacher, header, headlight,
   headstand, heap, heel, height, helper, herd, hero, hide and seek, hideout, hiding place, hinge, hint, hip, hold,
   holiday, home, hood, hop, hotel, hour, house point, howl, hug, hum, hunt, idea, impression, inch, insect, inspector,
   instrument, invention, itch, jaw, jigsaw, job, joke, journey, judge, jump, keeper, keyhole, kick, kid, kingdom, kiss,
   knee, knitting, knock, knock knock joke, knot, knuckle, label, lace, lady, landing, landing pad, lane, language, lap,
   laugh, law, lawn, layer, lead, leader, leak, leap, ledge, length, lesson, level, license, lick, lift, light, limbo,
   line, link, lip, liquid, list, load, lock, look, lookalike, lookout, loop, loot, love, luck, lullaby, lump,
   magic trick, magic word, mail, makeover, mama, man, manager, mane, manners, march, mark, market, massage, mast,
   match, meal, member, memory, menu, mess, message, metre, middle, mile, mind, minute, mistake, mixture, model, mom,
   moment, mood, morning, mother, motor, mound, move, movie, mum, music, musical statues, mystery, name, nan, nana, nap,
   needle, news, night, night time, noise, nostril, note, notice, noughts and crosses, nozzle, number, nursery,
   obstacle, obstacle course, offer, office, opening, opposite, order, outfit, owner, pack, package, pad, page,
   painting, pair, palm, panel, papa, parade, parent, partner, party, pass, passage, passenger, passport, password,
   paste, pat, patch, path, pattern, payment, peace, pedal, peek, peekaboo, penalty, people, perch, performance,
   permission, person, photograph, piece, piggy in the middle, piggyback, pile, pillar, pit, place, plait, plan,
   platform, player, playtime, plughole, plume, pocket money, poem, point, pointer, police, ponytail, pool, pop, port,
   portrait, pose, post, powder, power, pox, practice, prickle, problem, program, promise, puff, puppet show, push,
   push up, question, queue, quiz, race, rack, rail, railing, range, ray, reason, receipt, recipe, record, recording,
   reel, reflection, remote, rest, reward, rhyme, rhythm, riddle, ride, rim, ripple, roar, roll, roof, rooftop, room,
   route, row, rub, rubble, rule, run, runway, sale, salute, scale, scene, scent, scrap, scratch, scream, screen,
   scribble, sea bed, seat, second, section, selfie, servant, set, setting, shade, shape, shelter, shock, shore,
   shortcut, shot, shoulder, shout, shove, show, shuffle, side, sidekick, signal, silence, simon says, singing, size,
   skate, sketch, skid, skin, slam, sleeping lions, sleepover, sleeve, slice, slime ball, slime trail, slit, slope,
   slot, smell, smile, sniff, sniffer, snip, snooker cue, snore, snoring, somersault, song, sound, spark, sparkle,
   speaker, speech, speed, spider web, spike, spin, spiral, splash, splinter, sport, spot, spout, spray, sprint, square,
   squeak, squeeze, squirt, stack, stage, stair, staircase, stalk, stand, star jump, staring contest, start, static,
   station, stem, step, stitch, stomach, store, story, stranger, strap, stream, street, strength, stretch, strip,
   stripe, stroke, stuff, stunt, subject, summer, suntan, supper, surface, surprise, swag, swarm, sweet, swim, swirl,
   symbol, system, tablet, tag, tailor, tale, talent, talk, tangle, task, taste, tea party, team, tear, term, test,
   thief, thing, throw, thumb, thumb war, tic tac toe, tickle, tide, time, timer, tin, tip, tiptoe, title, toenail,
   tool, top, tour, tourist, track, tracks, trade, traffic, trail, trail mix, trap door, treatment, treetop, trench,
   trick, trip, trouble, truth, try, tube, tuft, tug, tug of war, tune, turn, tv, twin, twirl, twist, umpire, vent,
   video, view, village, visit, visitor, visor, voice, volume, waist, wake, walk, warning, wart, wash, waterslide, way,
   weather, week, whiff, whisper, wiggle, wing, wink, winner, winter, wish, witness, wobble, woods, word, work,
   work of art, world, worry, wrapper, wrestle, wrinkle, wrist, writing, yard, yawn, year, yell, yoga, zigzag, zone]

verbs:
  [accept, act, add, admire, adopt, agree, aim, allow, announce, answer, apologize, appear, applaud, argue, arrange,
   arrive, ask, attach, attract, award, babysit, back, bake, balance, bandage, bang, bargain, barge, bark, bash, bat,
   bathe, be, beam, beat, become, beep, beg, begin, behave, belch, belong, bend, bet, bite, blast, blend, blindfold,
   blink, block, blow, boast, bob, boing, bolt, bonk, boo, boogie, boop, boost, bop, borrow, bother, bounce, bow, brag,
   brake, break, breathe, bribe, bridge, bring, brush, buckle, budge, build, bulldoze, bump, bundle, burp, burrow,
   burst, bury, buy, buzz, call, calm, camouflage, care, carry, cartwheel, carve, cast, catapult, catch, celebrate,
   challenge, change, chant, charge, chase, chat, cheat, check, cheer, chew, chip, chomp, choose, chop, chuck, chuckle,
   circle, clamber, clamp, clap, clean, clear, climb, cling, clip, clog, clone, close, coat, coax, coil, collect, color,
   comb, come, comfort, complain, compliment, confuse, connect, control, convince, cook, cool, copy, cough, count,
   cover, crack, crash, crawl, creep, cross, crouch, crumble, crumple, crunch, crush, cry, cuddle, cure, curl, curtsy,
   cushion, cut, cycle, dab, dance, dangle, dare, dart, dash, dazzle, decide, decorate, deflate, deliver, demand,
   describe, design, dig, dip, direct, disappear, discover, disguise, dissolve, distract, disturb, dive, divide, do,
   dodge, double, doze, drag, drain, draw, dream, drench, dress, dribble, drift, drill, drink, drip, drive, drop, drum,
   dry, duck, dump, dunk, dust, dye, earn, eat, edge, empty, encourage, enter, escape, examine, exchange, explain,
   explode, explore, face, faint, fake, fall, fan, fart, fasten, feed, feel, fetch, fib, fiddle, fight, figure, fill,
   film, find, finish, fish, fit, fix, fizz, flap, flash, flatten, flick, fling, flip, float, flood, flop, fluff, flush,
   flutter, fly, fold, follow, fool, force, forget, forgive, form, free, freeze, frighten, frown, gallop, gasp, gather,
   get, giggle, give, glare, glide, glow, glue, go, gobble, grab, grease, grin, grind, grip, groom, grow, growl, guard,
   guess, guide, gulp, hammer, hand, handle, hang, happen, harness, hatch, hate, haul, have, head, heal, hear, heat,
   heave, help, hiccup, hide, hire, hiss, hit, hitch, hoist, hold, honk, hook, hoot, hoover, hop, hover, howl, hug, hum,
   hunt, hurl, hurry, hush, hypnotize, ice, ignore, imagine, imitate, inflate, inspect, interrupt, introduce, invent,
   invite, iron, itch, jam, jiggle, jingle, jog, join, judge, juggle, jump, keep, kick, kiss, kneel, knit, knock, knot,
   know, label, land, lasso, last, laugh, launch, lay, lead, leak, lean, leap, leapfrog, learn, leave, lend, let, level,
   lever, lick, lie, lift, light, like, line, link, listen, live, load, lob, locate, lock, look, loop, loosen, lose,
   love, lower, lug, lure, magic, make, manage, march, mark, marry, mash, massage, match, mean, measure, meet, melt,
   memorize, mend, mention, meow, mime, mind, miss, mix, model, moo, mop, mould, move, mow, muffle, munch, name, nap,
   need, nibble, nip, nod, note, notice, nudge, nuzzle, obey, offer, oil, open, order, organize, outrun, overtake, own,
   pack, paddle, paint, parachute, park, pass, pat, patch, pause, pay, peck, pedal, peek, peel, peep, peer, peg, pelt,
   perform, persuade, pet, phone, photograph, pick, pile, pin, pinch, ping, pirouette, place, plait, plan, plant, play,
   plonk, plop, pluck, plug, point, poke, pole, polish, pop, pose, post, pounce, pour, practice, praise, prepare, press,
   pretend, prick, print, prod, program, promise, prop, protect, prove, puff, pull, pump, purr, push, put, puzzle,
   quack, quiet, race, rain, raise, rake, ram, rap, rattle, reach, read, rearrange, rebuild, recognize, record, reel,
   reflect, refuse, relax, release, remember, remind, remove, repair, repeat, replace, report, reprogram, rescue, rest,
   return, reverse, reward, rhyme, ride, ring, rinse, rip, rise, roar, rock, roll, rope, row, rub, rummage, run, rush,
   rustle, sail, salute, sand, save, say, scare, scatter, scoop, scoot, score, scramble, scrape, scratch, scream, screw,
   scribble, scrub, scrunch, scurry, seal, search, see, seem, sell, send, separate, serve, set, sew, shake, shampoo,
   share, shatter, shave, shelter, shield, shift, shine, shiver, shoo, shoot, shout, shove, shovel, show, shrink,
   shuffle, shush, shut, sigh, sign, signal, sing, sink, sip, sit, skate, sketch, ski, skid, skim, skip, sledge, sleep,
   slice, slide, sling, slip, slither, slot, slow, slurp, smash, smear, smell, smile, smooth, smuggle, snack, snap,
   snatch, sneak, sneeze, sniff, snip, snore, snort, snow, snuggle, soak, soar, soothe, sort, sound, sparkle, speak,
   speed, spell, spill, spin, splash, splat, split, splosh, spook, spot, spray, spread, spring, sprinkle, sprint, spy,
   squash, squawk, squeak, squeeze, squelch, squirm, squirt, squish, stack, stall, stamp, stand, stare, start, stay,
   steady, steal, steam, steer, step, stick, stink, stir, stitch, stomp, stop, straighten, strap, stretch, strike,
   string, stroke, stroll, strum, study, stuff, stumble, suck, suggest, summon, supply, surf, surprise, surrender,
   surround, suspend, swallow, swap, swat, sway, sweep, swerve, swim, swing, swipe, swirl, swish, switch, swoop, swoosh,
   tackle, take, talk, tame, tangle, tap, tape, taste, teach, tear, teleport, tell, tempt, test, thank, thaw, think,
   thread, throw, tickle, tidy, tie, tighten, tilt, time, tinkle, tip, tiptoe, toboggan, toot, topple, toss, tour, tow,
   trace, track, trade, train, transform, translate, trap, travel, treat, tremble, trick, trim, trip, trot, trust, try,
   tuck, tug, tumble, tune, tunnel, turn, twiddle, twirl, twist, twitch, type, unblock, unbutton, uncover, understand,
   undo, unfold, unfreeze, unhook, unknot, unload, unlock, unpack, unpick, unplug, unravel, unroll, unscrew, unstick,
   untangle, untie, unwind, unwrap, unzip, use, vacuum, vanish, vault, visit, volunteer, vote, waddle, wade, waft, wag,
   waggle, wait, wake, walk, wallop, waltz, wander, want, warm, warn, wash, watch, water, wave, wear, weave, wedge,
   weigh, welcome, wet, whack, wheel, whirl, whisk, whisper, whistle, whizz, whoosh, widen, wiggle, win, winch, wind,
   wink, wipe, wish, wobble, work, worry, wrap, wrestle, wriggle, wring, write, yank, yawn, yell, yodel, zap, zigzag,
   zip, zoom]
# The third person, where the usual rules go wrong.
irregular: {have: has, do: does, go: goes, be: is}
past: {apologise: apologize, hypnotise: hypnotize, ate: eat, blew: blow, broke: break, brought: bring, built: build, caught: catch, did: do, drew: draw, dug: dig, fed: feed,
       flew: fly, found: find, froze: freeze, gave: give, got: get, has: have, hid: hide, made: make, ran: run, rode: ride, said: say,
       sang: sing, sat: sit, stuck: stick, swam: swim, threw: throw, told: tell, took: take, went: go, frow: throw}
# What may join a reported clause on, and one about a noun.
report_links: [that, why, if, where, what, how, when, which way]
relatives: [that, which, who]
# "Tell him it's late"; "make him sneeze"; and those that mean little once "in the..." is cut off.
reporting:
  [tell, say, explain, pretend, promise, shout, whisper, yell, bet, show, think, know, see, remind, warn, convince,
   wish, ask, fib, argue, persuade, notice, prove, hear, mean]
# "Stop him barking".
before_doing:
  [start, stop, keep, go, like, love, finish, try, practice, be, see, hear, come, sit, stand, fall, run, walk, fly]
# "It gets tangled".
before_done: [be, get, feel, look, stay, keep]
causing: [make, let, help, watch, see, hear]
placing: [put, say, give, let, turn, change, stick, lay, dress, disguise, use, set, make, challenge, tell, ask, get, take, swap, trade, tie, attach, teach, invite]

# No written outcome is true of these with an object, as in "hide her", or of the `vague` with a particle, as in "get off".
solo: [hide, spin, twirl, dress, fly, slide, bounce, float, swing, walk, run, sneak, jump, wiggle, dance, turn, sit, stand, skate, swim]
vague: [go, get]

# A plan with one of these things is not told back, since it may be rude, or unsafe to copy.
never: [bottom, pants, underpants, nappy, diaper, wee, poo, oven, stove, microwave, toaster, kettle, blender, freezer, fridge,
        washing machine, tumble dryer, dishwasher, fire, campfire, candle, firework, medicine, butter knife, axe, saw, battery, bin bag]

# Nor is one with any of the `dangers`, or about a person who may be real, or that harms a body or an animal.
dangers: [matches, breathe, breath, road, street, plastic bag, electric, wire, heater, tablets, toadstool, toadstools, ill, sick, cries, faint,
          hate, for real, on purpose, under the water, in your nose, up your nose, hot car, your roof, bedroom window]
relations: [mummy, mommy, daddy, mum, mom, dad, mama, papa, mother, father, parent, grandma, granny, grandpa, grandad, nan, nana, gran,
            auntie, uncle, brother, sister, cousin, baby, toddler, boy, girl, child, kid, babysitter, stranger]
harms: [cut, slice, bite, hit, whack, bash, smash, break, pinch, prick, kick, poke, stamp, twist, tape, shut, chuck, swing, crush]
# What begins with one of these is how the child is, and no plan.
states: [be, feel, need, miss, want, keep, wish, love, like, have, stop, pause, smell, wet, sink, think, know, see, hear]

# What follows a failed plan when the turn has no room for more.
mishap: "Oops, not quite!"
