# Model-written. Outcomes of the kind deeds. ../README.md has the format and the rules.

- deeds: [feed]
  success:
    - "[crunch] You serve it up. Munch, munch, and one enormous burp!"
    - "Dinner is served! Somebody even licks the plate."
    - "Here comes the airplane! Nyeeow, gulp. Not a crumb is left."
    - "You serve breakfast, lunch and dinner, all in one mouthful."
    - "[crunch] Chomp, chomp, chomp. The napkin gets eaten too."
    - "One bite for Monday, one for Tuesday, and a whopper for Wednesday!"
  failure:
    - "You serve it up beautifully. A passing seagull eats the lot."
    - "Open wide! Oops. That was an ear."
    - "You taste it first, just to check. And again. Oh. It's gone."
    - "You put dinner down for one second. Some ants march off with it."
    - "[splat] Dinner is served! Mostly on your shoes."
- deeds: [feed, give, cook, use, throw]
  thing: [food]
  problem: [someone]
  success:
    - "[crunch] {target} {target:sniffs/sniff} {the_thing}. Gobble, gulp, and a very small burp."
    - "{target} {target:eats/eat} {the_thing} with both eyes shut. Delicious!"
    - "{target} {target:eats/eat} {the_thing}, and {target:does/do} a little yummy dance."
    - "[crunch] Where did {the_thing} go? Ask {target}, whose cheeks are bulging."
  failure:
    - "{target} {target:takes/take} one sniff, and {target:wears/wear} {the_thing} as a hat."
    - "Just as {target} {target:opens/open} wide, a seagull steals {the_thing}!"
    - "You hold out {the_thing}. Well, half. You got hungry on the way."
    - "{target} {target:eats/eat} {thing} only on Wednesdays, and only in triangles."
- deeds: [feed, give, cook, use]
  thing: [food]
  problem: [hungry+someone]
  success:
    - "[crunch] Gulp! {target} {target:swallows/swallow} {the_thing}, and very nearly your sleeve."
    - "That rumbling tummy meets {the_thing}, and starts to purr."
    - "{target} {target:tucks/tuck} in a napkin, and {target:gobbles/gobble} {the_thing}. Seconds, please!"
  failure:
    - "{target} {target:dribbles/dribble} so much at {the_thing} that you need boots."
    - "{target} {target:swallows/swallow} {the_thing} too fast to notice. Was that it?"
- deeds: [feed, give, cook, use]
  thing: [food+sweet]
  problem: [someone]
  success:
    - "{target} {target:nibbles/nibble} {the_thing}, and {target:grins/grin} a very sticky grin."
    - "Dessert first? {target} {target:gobbles/gobble} {the_thing} before any grown-ups come."
  failure: ["{target} {target:eats/eat} {the_thing}, and {target:zooms/zoom} round you eleven times. Too much sugar!"]
- deeds: [feed, give, cook]
  thing: [broccoli, sprout, cabbage, carrot, pea, lettuce, cucumber]
  problem: [someone]
  success: ["[crunch] {target} {target:crunches/crunch} {the_thing}, and {target:grows/grow} one small muscle. Ping!"]
  failure: ["Vegetables? {target} {target:hides/hide} {the_thing} under your hat."]
- deeds: [feed, give, use]
  thing: [chilli, pepper, mustard, curry]
  problem: [someone]
  success:
    - "[toot] {target} {target:tastes/taste} {the_thing}, and {target:whistles/whistle} like a kettle. More, please!"
  failure: ["One lick of {the_thing}, and {target} {target:sneezes/sneeze} your hair flat."]
- deeds: [feed, give]
  thing: [food+cold]
  problem: [someone]
  success: ["{target} {target:licks/lick} {the_thing}, and {target:shivers/shiver} with joy."]
  failure: ["Brain freeze! One taste of {the_thing}, and {target} {target:goes/go} cross-eyed."]
- deeds: [feed, give, use, cook]
  thing: [drink]
  problem: [someone]
  success:
    - "{target} {target:slurps/slurp} {the_thing}, right down to the noisy bit."
    - "Glug, glug, glug. After {the_thing}, {target} {target:sloshes/slosh} when walking."
  failure:
    - "[splash] {target} {target:sneezes/sneeze} into {the_thing}. Now you're wearing it."
    - "[bubbles] {target} {target:blows/blow} bubbles in {the_thing}. Manners!"
- deeds: [feed]
  thing: [object]
  problem: [someone]
  unless: [food, drink]
  success:
    - "[crunch] Nobody has ever fed {target} {thing} before. Crunchy!"
    - "{target} {target:chews/chew} {the_thing} thoughtfully. A bit like chicken!"
  failure:
    - "{target} {target:licks/lick} {the_thing}, and {target:asks/ask} for ketchup."
    - "{target} {target:reads/read} the menu twice. Nobody ordered {thing}."
- deeds: [feed]
  thing: [animal]
  success: ["Dinner time, and here {thing:comes/come} {the_thing}! Nobody waits for a fork."]
  failure: ["Dinner time! {the_thing} {thing:gets/get} so excited that you end up in the bowl."]
- deeds: [cook]
  success:
    - "Your {doing} smells so good that the clouds start dribbling."
    - "Stir, sizzle, ping! That's the best {doing} for miles."
    - "[bell] Ding! Your {doing} is done, and every nose for miles turns round."
    - "A pinch of this, a plop of that. What delicious {doing}!"
    - "Your {doing} smells so good that a line of mice forms, holding plates."
  failure:
    - "Your {doing} goes black, grows legs, and walks off."
    - "Your {doing} is going well, until your sock falls in."
    - "Was that sugar or soap? Your {doing} is blowing bubbles."
    - "[pop] Your {doing} gets bigger, and bigger, and pop! You're wearing it."
- deeds: [cook]
  thing: [food]
  unless: [someone]
  success:
    - "[bell] Ding! Here {thing:comes/come} {the_thing}, smelling good enough to hug."
    - "You make {thing} so tasty that the spoon asks for some."
  failure: ["[boing] You make {thing}. Should dinner bounce like that?"]
- deeds: [give]
  success:
    - "You hand it over with a bow. What lovely manners!"
    - "It's the best present since last Tuesday."
    - "Ta da! You give it with both hands, and your best smile."
    - "Your {doing} is so generous that a squirrel feels bad about all those nuts."
    - "[sparkle] You add a ribbon, and a card with eleven kisses."
    - "Here you are! Your {doing} makes you warm right down to your socks."
  failure:
    - "You hold it out, but it's stuck to your sleeve."
    - "You wrap it up so well that nobody can open it."
    - "You hand it over. Now you just have to let go. Any minute now."
    - "You bow so low that you give it to a beetle."
    - "Surprise! You drop it, catch it, drop it, and sit on it."
- deeds: [give]
  thing: [object, alive]
  problem: [someone]
  unless: [food, drink]
  success:
    - "{target} {target:has/have} always wanted {thing}! How did you know?"
    - "{target} {target:hugs/hug} {the_thing}, and {target:goes/go} pink with joy."
    - "{target} {target:gasps/gasp}. {thing}! And it's not even a birthday!"
    - "{target} {target:shows/show} {the_thing} to everybody, including a passing worm."
  failure:
    - "{target} got {thing} last birthday. And the birthday before."
    - "{target} {target:has/have} no idea what to do with {thing}."
    - "{target} {target:thanks/thank} you for {the_thing}, and {target:asks/ask} if you kept the receipt."
- deeds: [give, use]
  thing: [toy+soft, teddy, doll]
  problem: [sad, scared, sleepy]
  success: ["{target} {target:squeezes/squeeze} {the_thing} tight, and the sniffles get smaller and smaller."]
  failure: ["[honk] {target} {target:uses/use} {the_thing} as a hanky. Oh."]
- deeds: [give, swap, use]
  thing: [treasure]
  problem: [someone]
  success:
    - "[sparkle] {target} {target:gazes/gaze} at {the_thing}, with eyes as big as pancakes."
    - "{target} {target:polishes/polish} {the_thing} on one elbow. Rich at last!"
  failure: ["{target} {target:bites/bite} {the_thing}, and {target:sighs/sigh}. Not chocolate."]
- deeds: [give, use]
  thing: [flower, rose, daisy, daisy chain, sunflower, buttercup, daffodil, bluebell]
  problem: [someone]
  success: ["{target} {target:sniffs/sniff} {the_thing}, and {target:blushes/blush} from top to bottom."]
  failure: ["[crunch] {target} {target:says/say} thank you, and {target:eats/eat} {the_thing}."]
- deeds: [give, dress, cover]
  thing: [clothing+warm]
  problem: [cold+someone]
  success: ["On {thing:goes/go} {the_thing}, and {target} {target:thaws/thaw} like butter on toast."]
  failure: ["{the_thing} {thing:fits/fit} on just one ear. Still, that ear is toasty."]
- deeds: [hug]
  success:
    - "Your {doing} makes {target} go as soft as warm butter."
    - "After all that {doing}, {target} {target:is/are} nearly purring."
    - "Aww. Your {doing} could melt a snowman at fifty paces."
    - "You give {target} your very best {doing}, the kind you save for birthdays."
    - "[pop] So much {doing}! Little pink hearts pop out everywhere."
    - "Your {doing} is warmer than socks straight from the dryer."
  failure:
    - "You shut your eyes for the {doing}, and miss. Hello, floor."
    - "Your {doing} tickles, and {target} {target:sneezes/sneeze} you over backward."
    - "You do so much {doing} that your hair stands up and crackles."
    - "A passing toad pushes in, and gets all the {doing}."
    - "You run up for some {doing}, trip, and cuddle your own knees."
- deeds: [hug]
  problem: [sad+someone, scared+someone]
  success:
    - "Your {doing} turns a big sob into a small hiccup."
    - "{target} {target:leans/lean} on you, and {target:sighs/sigh}. That {doing} was just what was needed."
  failure: ["[honk] In the middle of your {doing}, {target} {target:mistakes/mistake} your sleeve for a hanky."]
- deeds: [hug]
  problem: [fierce+someone, grumpy+someone, guard+someone]
  success:
    - "{target} {target:tries/try} hard to scowl through your {doing}. Oops! A smile got out."
    - "Nobody has ever dared try {doing} before. {target} {target:goes/go} bright pink."
  failure: ["{target} {target:says/say} that {doing} is only on Sundays."]
- deeds: [hugging]
  success: ["[squeak] You squeeze {target} until something goes squeak. Lovely!"]
  failure: ["You hug {target} so well that you can't find the way out."]
- deeds: [kissing]
  success: ["Mwah! Your kiss lands on {target} with a great big smack."]
  failure: ["Mwah! Your kiss flies off, and lands on a very surprised snail."]
- deeds: [ask]
  success:
    - "Your {doing} is so polite that a worm raises its hat."
    - "You find just the right words, and pop a please on top."
    - "You use your very best manners, the ones you keep for grandmas."
    - "Your {doing} is so sweet that a bee comes to check."
    - "You clear your throat, and every word comes out in the right order."
    - "You say it with big, round puppy eyes. Nobody can resist those."
  failure:
    - "You start {doing}, but all that comes out is a hiccup."
    - "Your words come out backward. You thank, very please!"
    - "You get your words mixed up, and order a cheese sandwich."
    - "[honk] Every time you start {doing}, a goose interrupts."
    - "You open your mouth, and forget everything except the word pickle."
- deeds: [ask]
  problem: [someone]
  success:
    - "{target} {target:listens/listen} to every word. Nobody ever says it so nicely!"
    - "{target} {target:nods/nod}, and {target:nods/nod}, and {target:nods/nod}. You do have a point."
    - "{target} {target:leans/lean} closer. What a polite person you are!"
  failure:
    - "You say it beautifully. But {target} {target:has/have} a pea in each ear."
    - "{target} {target:says/say}, pardon? You say it again. Pardon? Oh, dear."
- deeds: [ask]
  problem: [something]
  success: ["Nobody has ever talked to {target} before. It makes a nice change!"]
  failure: ["You wait politely for an answer. {target} {target:is/are} not very chatty."]
- deeds: [ask]
  problem: [grumpy+someone, fierce+someone, guard+someone]
  success: ["{target} {target:gets/get} ready to shout, but your manners are just too good."]
  failure: ["{target} {target:shuts/shut} both ears. La, la, la, not listening!"]
- deeds: [talking]
  problem: [someone]
  success:
    - "You say your piece. {target} had never thought of it like that!"
    - "{target} {target:thinks/think} about what you said, until something goes ping."
    - "You put it so well that {target} {target:writes/write} it down."
  failure: ["You say it all. But {target} {target:was/were} thinking about sandwiches."]
- deeds: [teaching]
  problem: [someone]
  success: ["You're a wonderful teacher. {target} {target:gets/get} it first time, and a gold star!"]
  failure: ["You teach it beautifully, but {target} {target:learns/learn} it backward."]
- deeds: [apologizing]
  success: ["You say a real, proper sorry, with no buts on the end."]
  failure: ["You say sorry, bow, bump your head, and say sorry for that too."]
- deeds: [ask, call]
  thing: [alive]
  success:
    - "{the_thing} {thing:is/are} glad to help, and only {thing:wants/want} one biscuit for it."
    - "{noise} Up {thing:comes/come} {the_thing}, ready for anything!"
    - "[footsteps] Here {thing:comes/come} {the_thing}, still chewing breakfast. What needs doing?"
    - "You only have to say it once. {the_thing} {thing:salutes/salute}!"
  failure:
    - "{the_thing} would love to help, but {thing:is/are} in the bath."
    - "{the_thing} {thing:rushes/rush} up to help, and {thing:rushes/rush} straight past."
    - "{the_thing} {thing:mishears/mishear} you, and {thing:brings/bring} a trombone."
    - "{the_thing} {thing:arrives/arrive}, {thing:waves/wave}, and {thing:goes/go} home again. Lovely visit."
- deeds: [befriend]
  success:
    - "Your {doing} is catching. Soon even the pebbles are smiling."
    - "{target} can't stay cross with all that {doing} going on."
    - "Your {doing} is so sunny that a daisy turns round to look."
    - "After all that {doing}, you have a secret handshake with {target}."
    - "You get along with {target} like toast and jam."
    - "A little {doing}, and you're invited to six birthday parties."
  failure:
    - "You give your friendliest grin. There's spinach in it."
    - "All that {doing} wins you a friend. It's a slug."
    - "You grin so widely that your face gets stuck."
    - "You go for a high five, and miss. Twice."
- deeds: [befriend]
  problem: [sad+someone, bored+someone, scared+someone]
  success: ["Your {doing} works. First one corner of a smile, and then the other!"]
  failure: ["Your {doing} makes {target} cry happy tears. Buckets of them. You're soaked."]
- deeds: [inviting]
  success: ["What an invitation! Nobody has had a nicer one all year.", "You're so welcoming that a snail asks to come too."]
  failure: ["It's a lovely invitation. Nine ducks think that you meant them."]
- deeds: [inviting]
  thing: [object, place]
  success: ["What an invitation! You make {the_thing} sound simply wonderful."]
  failure: ["Nine ducks hear about {the_thing}, and invite themselves instead."]
- deeds: [playing]
  problem: [someone]
  success: ["You play and play. {target} {target:wins/win} twice, and {target:does/do} a victory wiggle."]
  failure: ["{target} {target:makes/make} up the rules. Rule one is that you're a table."]
- deeds: [befriend]
  thing: [alive]
  success: ["You're best friends with {the_thing} already. You even have a song."]
  failure: ["{the_thing} {thing:likes/like} you so much that you get sat on."]
- deeds: [help]
  success:
    - "You roll up your sleeves. That's gold medal {doing}!"
    - "A bit of careful {doing}, and everybody feels much better."
    - "Never fear, you're here! That's the finest {doing} since breakfast."
    - "Your {doing} is so good that a ladybug gives you a sticker."
    - "You know just what to do. Gently, gently. There!"
  failure:
    - "You rush in with your {doing}, and now you need help too."
    - "You're so busy {doing} that you tie your own laces together."
    - "You dash in to help, and dash straight out the other side."
    - "You shout, don't panic! Now everybody panics."
- deeds: [help, use, fix, cover]
  thing: [heals+tool, heals+stuff, ice pack]
  success: ["On {thing:goes/go} {the_thing}, with a kiss on top. All better!"]
  failure: ["You put {the_thing} on very neatly. On your own knee."]
- deeds: [help]
  problem: [stuck+someone, high+someone, scared+someone]
  success: ["Hold on, you're coming! {target} {target:thinks/think} you're the bravest person ever."]
  failure: ["You hurry to help {target}. Now you need rescuing too."]
- deeds: [sing]
  success:
    - "Your {doing} is so lovely that {target} {target:starts/start} to sway."
    - "What {doing}! Three worms pop up, and join in the chorus."
    - "Your {doing} is so catchy that the pebbles tap their toes."
    - "[birds] The birds hear your {doing}, and ask if you give lessons."
    - "What a tune! A beetle in the front row throws you a rose."
    - "Your {doing} goes up, and down, and round a twiddly bit. Bravo!"
  failure:
    - "Your {doing} hits a note so high that your socks fall down."
    - "Your {doing} is going well, until a frog joins in. Badly."
    - "Your {doing} is lovely, but you can't remember how to stop."
    - "Hic! Your {doing} has a hiccup in it. Hic! And another."
    - "Your {doing} sets off every dog in town. Awoo!"
- deeds: [sing]
  problem: [sleepy+someone, scared+someone, sad+someone]
  success: ["Your {doing} wraps round {target} like a warm blanket."]
  failure: ["Your gentle {doing} gets a bit exciting, and ends with a drum solo."]
- deeds: [sing]
  problem: [asleep+someone]
  success: ["Your {doing} drifts into a dream, and {target} {target:hums/hum} along."]
  failure: ["[snore] {target} {target:snores/snore} along with your {doing}, in quite the wrong tune."]
- deeds: [sing]
  problem: [fierce+someone, grumpy+someone, guard+someone]
  success: ["One foot starts tapping. {target} {target:glares/glare} at it. Now the other one's going!"]
  failure: ["{target} {target:joins/join} in, so badly that your ears fold up."]
- deeds: [sing, use]
  thing: [musical, instrument]
  success:
    - "{noise} {the_thing} {thing:plays/play} so sweetly that {target} {target:jiggles/jiggle} along."
    - "You strike up a tune on {the_thing}. Even the worms are dancing!"
  failure:
    - "You play {the_thing}. It sounds like a goose in a drainpipe."
    - "[toot] There's a sock in {the_thing}. Every note comes out as flump."
- deeds: [soothe]
  success:
    - "Your {doing} is so cozy that {target} {target:gives/give} a long, slow sigh."
    - "[snore] Hush, hush. Your {doing} even sends the wind to sleep."
    - "Your {doing} is as soft as a marshmallow in pajamas."
    - "Slowly, softly, your {doing} makes the whole world yawn."
    - "You use your coziest voice. A moth curls up in your pocket."
  failure:
    - "[snore] Your {doing} works beautifully. On you."
    - "Your {doing} nearly works. Then your tummy rumbles like thunder."
    - "You say, shush. An echo says, shush. Now it's a shushing contest."
    - "Your {doing} is lovely and quiet, until you step on a rubber chicken."
- deeds: [soothe]
  problem: [sleepy+someone, scared+someone, grumpy+someone, fierce+someone]
  success: ["Your {doing} makes {target} go floppy, one bit at a time."]
  failure: ["{target} {target:gets/get} nearly calm, and then {target:needs/need} a glass of water."]
- deeds: [storytelling]
  success: ["Once upon a time! Your story has three bears and a surprise sausage."]
  failure: ["Once upon a time, the end. You may have skipped a bit."]
- deeds: [wash]
  success:
    - "[squeak] After all your {doing}, {target} {target:is/are} squeaky clean."
    - "A good hard bit of {doing}, and {target} {target:sparkles/sparkle}!"
    - "[sparkle] After your {doing}, you can see your face in {target}."
    - "You do the top, the bottom, and all the fiddly bits. Spotless!"
    - "Your {doing} turns up three buttons and a very old raisin."
  failure:
    - "After all that {doing}, the mess has only moved. Onto you."
    - "You get carried away with the {doing}, and do your own nose."
    - "You finish {doing}, just as a muddy pig comes by and shakes."
    - "[squeak] You do one spot so well that everything else looks worse."
- deeds: [wash]
  problem: [dirty]
  success: ["Off comes the grime. So that's what color {target} {target:is/are}!"]
  failure: ["Under the dirt, you find more dirt. Under that, a cross worm."]
- deeds: [washing, cleaning]
  thing: [cleans]
  success: ["[squeak] Rub a dub dub! {the_thing} {thing:leaves/leave} {target} twinkling."]
  failure: ["{the_thing} {thing:gets/get} so grubby that now you have two things to wash."]
- deeds: [brushing]
  problem: [someone]
  success: ["You brush and brush. {target} {target:looks/look} ready for picture day!"]
  failure: ["You brush the wrong way. Floof! {target} {target:is/are} twice the size."]
- deeds: [tidying]
  success: ["[whoosh] Swish, swish, all tidy! Somewhere, a grown-up faints with joy."]
  failure: ["You tidy so fast that you put yourself away."]
- deeds: [washing, use]
  thing: [cleans+wet, soap, shampoo, sponge]
  success: ["[bubbles] Thanks to {the_thing}, {target} {target:smells/smell} of strawberries. Even behind the ears."]
  failure: ["[splash] You slip on {the_thing}. Now you're very clean, and {target} {target:isn't/aren't}."]
- deeds: [call]
  success:
    - "A quick bit of {doing}, and help is here, still in its slippers."
    - "Help arrives so fast that it hasn't finished its toast."
    - "[footsteps] Your {doing} works! Help comes running, with shampoo still in its hair."
    - "Help is here before you finish {doing}. It was just round the corner."
    - "[honk] Beep, beep! Your {doing} brings help by the busload."
  failure:
    - "After all that {doing}, you only get a puzzled duck."
    - "Help is on its way! By snail. It's due on Thursday."
    - "Your {doing} goes a bit wrong. Did anybody order nine pizzas?"
    - "Help comes running, sees the problem, and calls for help."
- deeds: [call]
  thing: [object]
  success:
    - "Here {thing:comes/come} {the_thing}, just in time, and just the job!"
    - "Special delivery! {thing}, with your name on the label."
  failure:
    - "Here {thing:comes/come} {the_thing}! Oh. Much too small. It's the mouse size."
    - "You wanted {thing}. You get a note. Sorry, sold out, have a turnip."
- deeds: [calling, use]
  thing: [phone, walkie talkie]
  success: ["[bell] Hello? Somebody very wise is on {the_thing}, and tells you just what to do."]
  failure: ["[bell] Hello? There's a sheep on {the_thing}. Wrong number. Baa."]
