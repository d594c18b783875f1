# The words by which a child's answer to the narrator is recognised. Most lists are regular expressions, which match
# whole words of a transcript in lower case with no punctuation. What they miss is sorted by meaning (examples.yaml).

# How small children, and recognisers, say things.
spellings:
  {gonna: going to, wanna: want to, gotta: have to, lemme: let me, gimme: give me, imma: i will, im: "i'm", lets: "let's",
   dont: "don't", cant: "can't", whats: "what's", dunno: "don't know", de: the, da: the, dat: that, dis: this, dem: them,
   dese: these, dose: those, dere: there, wiv: with, em: them, ya: you, cos: because, cause: because, ok: okay}

# Dropped from the start, and from the end.
fillers:
  - oh|ooh|okay|so|and|then|now|well|hey|right|yes|yeah|yep|no|actually|please|maybe|but|first|next|alright|all right
  - i know(?= (i|we|let's))|i've got (it|an idea)|i have an idea|i think(?= (i|we))|how about|what if|wait(?= (i|we|no|let's))
  - companion|my turn|it's my turn
tags: ["(please|okay|thanks|thank you|companion|huh|i think|maybe)$"]
grown_ups:
  - ^(money(?= (i|he|she|can|look))|mom|mommy|mum|mummy|mama|dad|daddy|papa|grandma|grandpa|granny|nana|sweetie|sweetheart|darling|honey|buddy|love)(?! (it|him|her|them))
  - (?<!my )(?<!his )(?<!her )(?<!its )(?<!the )(?<!our )(?<!their )(?<!a )(?<!to )(?<!for )(?<!and )(?<!call )(?<!get )(?<!ask )(mom|mommy|mum|mummy|mama|dad|daddy|papa|grandma|grandpa|granny|nana|sweetie|sweetheart|darling)$

# An idea is a doer, any words of intending, perhaps a manner, and then a verb.
doers:
  - (can|could|shall|should|may|why don't) (i|we)|let's|let (me|us)
  - (i|we)('ll|'d|'m|'re| am| are)?|me
# Somebody of the child's own who does it for them: "my owl pecks him".
companions: ['(my|our) (\w+ )??\w+(?= (can|will|\w+s) )']
intending:
  - will|would|can|could|shall|should|might|must|just|also|all|both|like to|love to|(is )?going to|wants? to
  - (try|tries|trying|tried) (to|and)|have to|has to|needs? to|decides? to
manner: ['\w{3,}(?<!\bsil)(?<!\bapp)(?<!\brep)(?<!\bbul)(?<!\brea)(?<!\bactual)(?<!\bnear)(?<!\bfami)ly', super]
verbs:
  [act, add, aim, apologize, ask, attack, bake, balance, bang, bark, bash, bat, be, beat, become, beg, bend, bite,
   blast, blind, block, blow, boing, bonk, boo, boop, bop, borrow, bounce, bow, box, break, breathe, bribe, bring,
   brush, build, bump, burn, burp, burrow, bury, buy, call, calm, capture, carry, cartwheel, cast, catch, challenge,
   change, charge, charm, chase, check, cheer, chew, chop, chuck, clap, clean, climb, close, cluck, collect, color,
   comb, come, comfort, conjure, cook, copy, count, cover, crack, crash, crawl, creep, cross, crush, cry, cuddle, cut,
   dance, dangle, dart, dash, defeat, dig, disappear, disguise, distract, dive, do, dodge, drag, draw, dress, drill,
   drink, drive, drop, dry, duck, eat, empty, escape, explain, explore, fart, feed, fetch, fight, fill, find, fire,
   fish, fix, flap, flick, fling, flip, float, fly, fold, follow, fool, freeze, frighten, gallop, get, giggle, give,
   glide, glow, glue, go, gobble, grab, grow, growl, guard, hammer, hand, hang, haul, heal, heave, help, hide, hit,
   hold, honk, hook, hop, howl, hug, hum, hunt, hurl, hurry, hypnotize, invent, invite, jiggle, join, juggle, jump,
   karate, keep, kick, kill, kiss, knit, knock, lasso, laugh, launch, lay, lead, lean, leap, leave, lend, let, levitate,
   lick, lie, lift, light, listen, lock, look, lower, lure, magic, make, march, measure, melt, mend, meow, mix, moo,
   move, munch, nibble, offer, open, paddle, paint, pass, pat, pay, peck, peek, peel, pet, phone, pick, pile, pinch, plant,
   play, plug, point, poke, pop, pounce, pour, press, pretend, promise, protect, pull, pump, punch, push, put, quack,
   race, ram, reach, read, rebuild, refill, repair, rescue, ride, ring, rip, roar, rock, roll, row, rub, run, rush,
   sail, save, say, scare, scoop, scoot, scramble, scratch, scream, scrub, scurry, search, send, set, sew, shake, share,
   shine, shoo, shoot, shout, shove, show, shrink, shuffle, shut, sing, sit, skate, ski, skip, slap, slash, sleep,
   slice, slide, slip, slither, slurp, smack, smash, smell, smile, snatch, sneak, sneeze, sniff, snip, snuggle, solve,
   somersault, speak, speed, spell, spin, spit, splash, spray, spread, sprinkle, sprint, spy, squash, squeak, squeeze,
   squirt, squish, stab, stack, stamp, stand, stare, start, stay, steal, steer, step, stick, stir, stomp, stop, stretch,
   stroke, stuff, suck, summon, surf, surprise, swallow, swap, sweep, swerve, swim, swing, switch, swoop, tackle, take,
   talk, tame, tap, tape, taste, teach, tear, tease, teleport, tell, thank, throw, thump, tickle, tidy, tie, tip,
   tiptoe, toot, toss, touch, tow, trade, transform, trap, trick, trip, try, tuck, tug, tunnel, turn, twirl, twist,
   unlock, unplug, unscrew, untangle, untie, use, vanish, waddle, wade, waggle, wait, wake, walk, wallop, wash, watch,
   water, wave, wear, wedge, whack, whisper, whistle, whiz, whizz, wiggle, wink, wipe, wish, wobble, wrap, wrestle,
   wriggle, write, yank, yell, yodel, zap, zigzag, zip, zoom]
# After "I", any other word is taken for a verb that we don't know.
not_deeds:
  - don't|do not|didn't|can't|won't|haven't|have|had|was|were|got|like|liked|love|hate|know|think|thought|feel|felt|need|want|wanted
  - forgot|remember|said|told|saw|see|heard|hear|mean|live|lost|left|found|went|did|finished|not|a|an|the|so|really|very|still|never|always
being: ["^(i'm|i am|we're|we are|is|me|let me|can|could|may)"]

# A strong cue is enough alone. A weak one is worth half.
approaches:
  kind:
    strong:
      - hug\w{0,4}(?<!huge)|cuddl\w+|kiss\w*|snuggl\w+|strok(e|es|ing)|comfort\w*|nicely|kindly|politely|gently|please|sorry|apologi[sz]e|thank\w*
      - friends?|shar(e|es|ing)|lullaby|feed\w*|invit\w+|cheer \w+ up|what's (wrong|the matter)|be (nice|kind)|present|bandage|love|pat|pet (it|him|her|the)
    weak: ['giv(e|es|ing)|offer\w*|help\w*|ask\w*|sing\w*|song|talk\w*|hello|hi|smil\w+|lend|calm|blanket|flowers?|cake|cookie|snack|sandwich|treat|better']
  clever:
    strong:
      - build\w*|trap\w*|invent\w*|fix\w*|mend|repair|lever|pulley|ramp|machine|plan|solve|clues?|riddle|puzzle|map|measure|work out|figure out|magnet|catapult|tools?|trade|swap|bait|lure|unlock
    weak: ['mak(e|es|ing) an?|ladder|bridge|rope|net|key|tie|dig\w*|think\w*|look\w*|search\w*|read|count|glue|tape|stack|sticks?|hook|draw|raft|boat|lasso|use']
  bold:
    strong:
      - bash\w*|smash\w*|punch\w*|kick\w*|hit|hits|fight\w*|attack\w*|charg\w+|whack\w*|push\w*|shov(e|es|ing)|roar\w*|wrestl\w+|tackl\w+|karate|stomp\w*|chop\w*|bonk|bop|thump|slash|smack|crush|squash|ram
      - brave\w*|strong\w*|muscles|as hard as|(right|straight) (at|through|up to)|scare (it|him|her|them|the)|knock\w*|kill\w*|stab\w*|shoot\w*|sword|axe
    weak: ['pull\w*|lift\w*|throw\w*|climb\w*|shout\w*|yell\w*|scream\w*|loud\w*|grab\w*|break\w*|swing\w*|bite|hammer|carry|blast|fire|growl|stand up|hard|tug']
  quick:
    strong: ['fast\w*|quick\w*|zoom\w*|dash\w*|rac(e|es|ing)|sprint\w*|dodg\w+|speed\w*|hurry|rush\w*|whizz\w*|run\w* (away|past|round|around|off)|zip|chas(e|es|ing)']
    weak: ['run\w*|jump\w*|leap\w*|catch\w*|slid(e|es|ing)|duck (under|down)|swim\w*|skat\w+|rid(e|es|ing)|hop|div(e|es|ing)|snatch|escape|drive|gallop|bike|scooter|before']
  sneaky:
    strong:
      - sneak\w*|tip-?toe\w*|tip toe|creep\w*|hid(e|es|ing)|quiet\w*|silent\w*|disguis\w+|secretly|distract\w*|trick (it|him|her|them|the)|steal\w*|spy|ninja|camouflage|fool
      - (nobody|no one|can't|won't|doesn't|don't) (\w+ )?(see|hear|notice)s?|(not|isn't|aren't) looking|look (behind you|over there)|dress up
    weak: ['behind|crawl\w*|pretend\w*|whisper\w*|(round|around) the back|peek|underneath|slip|asleep|wait until']
  magic:
    strong:
      - spells?|wand|abracadabra|hocus|potion|cast\w*|conjur\w+|summon\w*|teleport\w*|invisible|shrink\w*|enchant\w*|transform\w*|hypnoti[sz]\w+|(fairy|pixie) dust|powers?|disappear|vanish|fireball
      - turn\w* (\w+ ){0,3}into|magic(al|ally)?(?! (rope|sword|fork|moon|bag|key))|zap\w*|freez\w+|wish
    weak: ['fly|flies|flying|float\w*|sparkl\w+|glow\w*|rainbow|beams?|lasers?|grow|wizard|witch']
  silly:
    strong:
      - silly|funny|jokes?|tickl\w+|burp\w*|fart\w*|poo\w{0,2}(?<!pool)|bum|butt|danc\w+|giggl\w+|laugh\w*|pants|underpants|knickers|wiggl\w+|raspberr\w+|juggl\w+|clown|goofy|tongue
      - (make|pull)s? (a )?faces?|on my head|upside down|chicken (noise|dance)|custard|banana
    weak: ['twirl\w*|wobbl\w+|spin\w*|lick\w*|bounc\w+|cartwheel|moo|quack|oink|socks?|jelly|pie|stinky|smelly|bubbles?|sneez\w+|eat']

# Too general to show that an idea uses a descriptor or an item.
vague:
  [magic, magical, big, giant, huge, little, tiny, small, most, being, going, making, make, makes, lucky, pair, bag, very, head,
   hand, hands, body, fire, fires, night, easily, hidden, extra, angry, ever, popular, famous, shiny, golden, soft, long, old, new,
   eye, friend, friends, jar, pot, bottle, box]

# A child who needs a grown-up, and one who needs a gentler story.
hurt:
  - (hurt|hurts|cut|fell|sick|ill|stuck|burn\w*|bump\w*|bang\w*|sore|stung|bit|ow|ouch) .*(for real|in real life|not pretend\w*|not in the (game|story))
  - (for real|in real life|not pretend\w*|not in the (game|story)) .*(hurt|hurts|cut|fell|sick|ill|stuck|burn\w*|bump\w*|bang\w*|sore|stung)
  - (i'm|i am|it's|its|it is|my \w+ is|my \w+'s|he's|she's|nose is) (really |still |all )?bleeding|nosebleed|there's blood|my (finger|thumb|hand|arm|knee|leg|foot|toe|head|nose) .*(bleeding|for real)
  - my (\w+ )?\w+ (really |still )?(hurts|is hurting|is sore|aches|is broken(?<=arm is broken))|it (really |still )?hurts|(tummy|head|ear|tooth|stomach) ?ache
  - i('ve| have)? (really |just |actually )*(hurt|banged|bumped|burned|burnt|scraped|grazed|twisted|trapped|cut|broke) (myself|my (own )?(finger|thumb|hand|arm|knee|leg|foot|toe|head|ankle|elbow|lip|chin|nose|eye|wrist|back))
  - (i'm|i am|(brother|sister|baby|mom|mommy|mum|mummy|dad|daddy|grandma|grandpa)( is|'s)) (really |actually |badly )+(hurt|sick|ill|poorly)
  - i (really |just )?fell (off|down|over|out)|i feel (really |very )?(sick|ill|dizzy|poorly)|(can't|cannot) breathe|i('m| am) choking|i swallowed|i('m| am) going to (be sick|throw up)|i threw up|(bee|wasp) stung|got stung
  - (brother|sister|baby|mom|mommy|mum|mummy|dad|daddy|grandma|grandpa) (fell|won't wake|is bleeding|is choking|hit me|hurt me)|ambulance(?<!an ambulance)
fright: # "Money" is what a recogniser often makes of "mummy".
  - (scared|frightened|afraid|lost) .*(for real|in real life|not pretend\w*)|(for real|in real life) .*(scared|frightened|afraid|lost)
  - i (want|need) my (money|mom|mommy|mum|mummy|mama|dad|daddy|papa)$|(can't find|where's|where is) my (mom|mommy|mum|mummy|mama|dad|daddy)
  - (i'm|i am) ((really|actually) )+(very |so )?(scared|frightened|terrified|lost)|(i'm|i am) (all alone|home alone|crying)|(nobody|no one)('s| is) (home|here with me)
  - (someone|somebody|a man|a stranger)('s| is)? (in|at|outside) (my|our) (room|house|window|door|bedroom)|(real|my house is on|our house is on) fire|i (can )?smell smoke
scary:
  - (too|so|very|bit|really|less|not so|it's|that's|is|he's|she's|getting) (scary|spooky|creepy|frightening)(?<!^is it scary)(?<!^is he scary)(?<!^is she scary)(?<!look really scary)(?<!look so scary)(?<!look very scary)(?! (face|noise|roar|mask|voice|monster|costume))
  - (i'm|i am|we're|we are|she's|sister is|brother is|i feel) (a bit |a little |so |too |very |getting |kind of )*(scared|frightened|afraid)
  - (scar(es|ing)|frighten(s|ing)) me|nightmares?|bad dreams?|i don't like (this|that|the) (bit|part|monster|ghost|witch|dark|wolf)|make it (nicer|gentler|not scary)

# Wanting to stop, and wanting to sleep.
enough:
  - ^(i|we) (don't want to|do not want to) (play|do (this|it))( any ?more| now)?$|^(i'm|i am|we're|we are) (all )?(done|finished)( now| playing)?$
  - ^((i|we) (want|need|have) to|can we|let's|time to) (stop|finish|stop playing|stop there|stop for)( now| tonight| today| here)?$|^that's enough( for)?( now| tonight| today)?$
sleepy: ["^(it's |it is )?(nearly |almost )?(bed ?time|time (for bed|to (go to )?sleep))( now)?$|^(i'm|i am) (getting |so |really )?sleepy$|^make it (a )?bed ?time"]

better: ["^(i'm|i am|it's|we're) (all )?(okay|fine|better|all right|back)( now| again)?$|^(all better|i feel better)( now)?$"]
stuck:
  - ^(i |we )?(really |still |just )?(don't|do not) (really )?know( (what|how|which).*| either| yet| any more)?$
  - ^(i'm |we're |i am )?(not sure|stuck)$|^(i (have|got) |i've got |no )?(no )?ideas?$|^(i |we )?can't (think|decide|choose)( .*)?$
  - ^(help|help me|nothing|i forgot|pass|it's too hard|that's (too )?hard|i can't|i give up|neither|you tell me)$
  - ^what (should|can|could|shall|do) (i|we) do$
agreeing: ["^(yes|yeah|yep|okay|no|nope|sure|ready|i'm ready|that one|both|what|huh|pardon)( please)?$"]
# Said to the narrator, but no idea.
stray: ["^(left|right|three|four|five|six|\\d+|the \\w+ one|shut up|you're \\w+|i hate you)$"]

# Real life, whoever says it and however it is put.
real_life:
  - (need|want|do|have|for|going|go) (a|to|to do a|to go|to go for a) (wee|pee|poo|poop|potty|wee-wee|tinkle)(?! on)|(to|need|on|use) the (toilet|loo|potty|bathroom)
  - (i'm|i am|are you|we're) (really |so |still |very )?(hungry|thirsty|tired|cold|hot|bored|full)|(can|may|could) (i|we) (please )?(have|watch)|i (want|need) (a|some|my|more) (drink|snack|juice|milk|water|biscuit|tissue)$
  - (what's|what is|time) for (dinner|lunch|tea|breakfast|supper|pudding|school)|(dinner|lunch|tea|breakfast|supper|bath)('s| is) (nearly |almost )?ready|bath ?time|are we (nearly |almost )?there
  - your (coat|shoes|boots|teeth|homework|pajamas|pyjamas|seat ?belt|jacket|hands|room|toys|dinner|lunch|vegetables|sister|brother|hood|gloves|socks)
  - watch (tv|telly|television|a movie|a video|cartoons)|ipad|tablet|youtube|(at|to|from|after) (school|nursery|daycare|preschool|work)|my teacher|yesterday|tomorrow|last (night|week)|the (dentist|dishwasher|laundry|shopping)
  - my (address|phone number|password|last name|surname)|i live (at|in|on)|cross(ing)? the (road|street)|hold my hand|(?<!the )(?<!my )(?<!a )(darling|sweetheart)(?! (i|we|let's))
# What a grown-up says to a child.
to_a_child:
  - ^(watch (out|where)|mind (the|that|out)|you|you're|you've|you'll|did you|have you|do you (want|need|like)|are you|would you|will you|can you|where did you|what did you|don't|be careful|careful|come here|come on|sit down|stop (it|that)|hurry up|good (girl|boy|job)|well done)
  - ^(?!(i|we|i'll|i'm|let's|say|tell|ask|shout) ).*\byour

# Said about the story, and no try at anything.
remarks:
  - ^(that's|that is|that was|this is|it's|it is|it was|those are|these are|he's|she's|he is|she is|they're)(?! going to)
  - ^i (like|love|liked|saw|see|guess|didn't|remember|know)|^(ha|haha|wow|cool|yuck|ew|eww|yay|uh oh|oh no|oh dear|whoa|hello|hi)( ha)*$
question: ["^(what|what's|who|who's|whose|where|where's|why|how|which|when|is|are|was|does|did|do (they|i|we)|has|can|will|would|am|tell me (more|about))"]
# The first that fits.
topics:
  bag: ["(my|our) (bag|pockets?)|what (do|have) (i|we) (have|got)"]
  where: ["where (are we|am i|is this)|what (is this )?place"]
  why: ["^why (are|do|did|must) (we|i)|(are we|am i) (doing|looking for|going)|where are we going"]
  danger: ["dangerous|scary|safe|real|(eat|bite|hurt|get) (me|us)|(does|will|do) (it|he|she|they) bite"]
  who: ["^who|who's|name|called|^what( is|'s) (it|that|he|she)$"]
  whether: ["^(is|are|was|does|did|do|has|can|will|would|am)"]

described:
  - ^((let's|i|we|i'll|we'll|i'd|can we|can i) )?((want|like|choose|pick|take|try|do|play|have|go|to|for|with|up|down) )*(the|that) (one|way) (with|about|where|that has|that's|that is) (?P<about>.{1,40})$
  - ^((let's|i|we|i'll|we'll|i'd|can we|can i) )?((want|like|choose|pick|take|try|do|play|have|go|to|for|with|up|down) )*(the|that) (?P<how>\S+( \S+){0,2}) (one|way|path|idea)$
positions:
  1: ["first|1st|number (one|1)|^(one|1|left)$|go left"]
  2: ["second|2nd|other|number (two|2)|^(two|2|right)$|go right"]
  3: ["third|3rd|number (three|3)"]
  99: ["last"]

# Around the names in an answer to "Who's playing?", and the answers that have none.
naming:
  - my (hero's |hero |character's )?(name is|name's|is called)|(i|we)( want to|'ll| will|'m going to| am going to) (be|play( as)?)|can i be|call me
  - i'm|i am|we're|we are|it's|it is|this is|(he|she)('s| is)|my (little |big )?(sister|brother|friend)( is|'s)?
  - (is|are) playing|playing|called|being|today|tonight|just|only|too|as|a|an|the|me|with|is
# What follows is a new hero's talent.
boasting: ["(and )?(i'm|i am|(he|she|who)('s| is)) ((really|very|so|super) )*(good|great|the best|brilliant|amazing) at"]
several: ["^(we are|us|everyone|everybody|all of us|both of us)$"]
nameless: ["^(me|just me|i am|it's me|me me|i'm playing|you (choose|pick|decide)|anyone|anybody)$"]

# What a story is to be about.
wishes:
  - (story|stories|tale|adventure|one|up|something)\b.*? (about|with|starring|featuring|that has|where there's|where there is|where i'm|where i am) (?P<about>.+)
  - (a|an|another|the) (?P<kind>(\w+ ){1,4}?)(story|tale|adventure)(?!.* (about|with|starring) )
story_kinds:
  bedtime: ["bed ?time|(for|before) bed|good ?night|sleepy|(to|fall) a?sleep|night-?time story|calm story"]
  short: ["(short|quick|little|tiny) (\\w+ )?(story|one|tale)|minutes"]
  another: ["another|different|new|one more"]
  made: ["(make|think) (\\w+ ){0,3}up|made-up|invent"]
not_wishes:
  - (in it|for (me|us|bed\w*)|(but |because |and )?we (only )?have.*|tonight|today|now|again|this time|instead|at bedtime|before bed)$
  - ^((bed ?time|good ?night|sleepy|calm|short|quick|long|little|new|different|good|nice|great|fun|funny|silly|happy|exciting|really|very|whole|made up|brand|cool|more|lovely|real|big) ?)+$
  - ^(bed ?time|short|quick|new|different)|^(me|us|you|it|anything|something|whatever.*)$
wishes_meant: {scary: monsters, spooky: ghosts}
wish_tails: ["(who|that|which|called|named) .*"]

# Which of two readings wins, when an idea also sounds like a command.
dice: ["rolls?(?! (it|him|her|them|a ball|the (?!dic?e)|over|under|down|past|away|around|through|into|up))|rolled|rolling|dice|die|d20|check|got (an? )?(one|two|three|four|five|six|\\d+)"]
# The intents that roll for a hero.
rolls: [roll, challenge, check, attack, work_on, shot, cast]
# Those that an idea is taken for. They count only when they name their hero, or speak of dice.
deeds:
  [roll, challenge, check, attack, work_on, shot, cast, unclear, walk, guard, ready, ride, dismount, rest, pass_time, start_conflict,
   start_fight, start_contest, join_fight, add_obstacle, learn, train, resolve]
# Those that win even in the shape of an idea.
over_ideas:
  [start_adventure, take_over, hand_back, too_scary, leave_adventure, end_adventure, hurry, things_to_try, choose_path, pick_option,
   undo, repeat, pause, goodbye, louder, quieter, choose_dice, switch_game, create_hero, amend_note]
