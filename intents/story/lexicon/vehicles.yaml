# Model-written. Vehicles that a child may bring into a story.
car: {also: [motorcar, automobile], is: [vehicle, fast, ridden, holds], noise: "Beep, beep!", jokes: ["The car has a sock on each windscreen wiper.", "The car thinks that reversing is a kind of dance."]}
bus: {also: [minibus], is: [vehicle, big, ridden, holds], noise: "Ding, ding!", jokes: ["A sheep on the bus keeps ringing the bell.", "The wheels on the bus are sick of that song."]}
school bus: {is: [vehicle, big, ridden, holds], noise: "Honk, honk!", jokes: ["The school bus still can't do its sums."]}
double decker: {also: [double decker bus], is: [vehicle, big, tall, ridden], noise: "Ding, ding!", jokes: ["A giraffe is riding upstairs and downstairs at once."]}
train: {also: [choo choo, choo choo train, locomotive], is: [vehicle, big, fast, strong, ridden], noise: "Choo, choo!", jokes: ["The train has a cold. Ah, ah, ah-choo choo!", "The back of the train wants a turn in front."]}
steam train: {also: [steam engine], is: [vehicle, strong, hot, ridden, loud], noise: "Chuff, chuff!", jokes: ["Every puff of steam looks like a bottom."]}
tram: {also: [streetcar], is: [vehicle, big, ridden], noise: "Clang, clang!", jokes: ["The tram's next stop is Wobble Street."]}
truck: {also: [pickup, pickup truck], is: [vehicle, big, strong, ridden, holds], noise: "Honk, honk!", jokes: ["The enormous truck is delivering one pea.", "The truck's horn sounds just like a duck."]}
lorry: {is: [vehicle, big, strong, ridden, holds], noise: "Honk!", jokes: ["The lorry is full of jelly, and wobbles at every corner."]}
van: {is: [vehicle, ridden, holds], noise: "Toot, toot!", jokes: ["Somebody in the back of the van is mooing."]}
tractor: {is: [vehicle, big, strong, ridden, loud], noise: "Chug, chug, chug!", jokes: ["A hen is asleep on the tractor's seat.", "The tractor is very proud of its mud."]}
digger: {also: [excavator, backhoe, jcb], is: [vehicle, big, strong, digs, ridden], noise: "Rumble, scoop!", jokes: ["The digger eats its cereal in one scoop.", "The digger waves at everybody with its bucket."]}
bulldozer: {also: [dozer], is: [vehicle, big, strong, digs, heavy, ridden], noise: "Rumble, rumble!", jokes: ["The bulldozer says excuse me to every daisy."]}
dump truck: {also: [dumper, dumper truck, tipper truck], is: [vehicle, big, strong, holds, ridden], noise: "Beep, beep, crash!", jokes: ["The dump truck tips up whenever it laughs."]}
monster truck: {is: [vehicle, big, strong, loud, bouncy, ridden], noise: "Vroom, vroom!", jokes: ["The monster truck sleeps with a tiny teddy."]}
tow truck: {also: [breakdown truck], is: [vehicle, strong, ridden], noise: "Clank, clank!", jokes: ["Somebody's spotty underpants are dangling from the tow truck."]}
fire engine: {also: [fire truck, firetruck], is: [vehicle, big, loud, wet, tall, ridden], noise: "Nee naw, nee naw!", jokes: ["A cat lives on the fire engine, to save time.", "The fire engine dribbles when it is excited."]}
police car: {also: [cop car], is: [vehicle, fast, loud, ridden], noise: "Woo, woo, woo!", jokes: ["The police car's siren has the hiccups."]}
rescue boat: {also: [lifeboat], is: [vehicle, floats, fast, ridden], noise: "Splish, splash!", jokes: ["The rescue boat keeps trying to rescue fish."]}
taxi: {also: [cab, taxicab], is: [vehicle, fast, ridden], noise: "Beep, beep!", jokes: ["The taxi costs two buttons and a biscuit."]}
race car: {also: [racing car, racecar, sports car], is: [vehicle, fast, loud, ridden], noise: "Zoom!", jokes: ["The race car's shadow is still catching up."]}
flying car: {is: [vehicle, flies, fast, ridden], noise: "Whoosh, beep!", jokes: ["The flying car has to flap its doors."]}
bumper car: {also: [dodgem], is: [vehicle, bouncy, ridden], noise: "Bump!", jokes: ["The bumper car says sorry, sorry, oops, sorry."]}
go kart: {also: [go cart, kart], is: [vehicle, small, fast, ridden], noise: "Vroom!", jokes: ["The go kart has never heard of a stop kart."]}
off roader: {also: [jeep, dune buggy], article: an, is: [vehicle, strong, bouncy, ridden], noise: "Bumpety bump!", jokes: ["The off roader is mostly made of mud."]}
limousine: {also: [limo], is: [vehicle, long, shiny, ridden], noise: "Purr!", jokes: ["The back of the limousine arrives on Tuesday."]}
camper van: {also: [campervan, camper, motorhome, rv], is: [vehicle, big, holds, ridden], noise: "Putt, putt!", jokes: ["All the camper van's teacups are rattling."]}
caravan: {is: [vehicle, holds, covers, slow], noise: "Rattle, rattle!", jokes: ["A snail thinks that the caravan is its cousin."]}
ice cream van: {also: [ice cream truck], is: [vehicle, musical, cold, sweet, ridden], noise: "Ting a ling!", jokes: ["Six penguins are queuing behind the ice cream van."]}
garbage truck: {also: [bin lorry, rubbish truck, trash truck, dustcart], is: [vehicle, big, smelly, greedy, holds], noise: "Crunch, clang!", jokes: ["The garbage truck does a banana-flavoured burp."]}
cement mixer: {also: [concrete mixer], is: [vehicle, big, heavy, holds], noise: "Slop, slop!", jokes: ["Somebody is making pancakes in the cement mixer."]}
steamroller: {also: [steam roller, road roller], is: [vehicle, heavy, strong, slow, ridden], noise: "Trundle, trundle!", jokes: ["The steamroller makes the biggest pizzas in town."]}
crane: {is: [vehicle, big, strong, tall], noise: "Clank, whirr!", jokes: ["The crane is a little bit scared of heights.", "One tiny sock is drying on top of the crane."]}
forklift: {also: [fork lift, forklift truck], is: [vehicle, strong, ridden], noise: "Beep, beep, beep!", jokes: ["The forklift is looking for its friend, the spoon lift."]}
cherry picker: {is: [vehicle, tall, ridden], noise: "Whirr!", jokes: ["The cherry picker would really rather have plums."]}
snowplough: {also: [snow plough, snowplow, snow plow], is: [vehicle, strong, digs, cold, ridden], noise: "Scrape, swoosh!", jokes: ["A surprised snowman is riding on the snowplough."]}
combine harvester: {also: [harvester], is: [vehicle, big, loud, greedy, ridden], noise: "Chomp, chomp!", jokes: ["The combine harvester has straw stuck in its teeth."]}
street sweeper: {also: [road sweeper], is: [vehicle, cleans, slow, tickly], noise: "Swish, swish!", jokes: ["The street sweeper has a wonderful spinning moustache."]}
tanker: {is: [vehicle, big, heavy, holds], noise: "Slosh!", jokes: ["The tanker is full to the top with custard."]}
tank: {is: [vehicle, strong, heavy, slow, ridden], noise: "Clankety clank!", jokes: ["The tank is wearing a knitted tea cosy."]}
trailer: {is: [vehicle, holds], noise: "Rattle, bump!", jokes: ["The trailer always comes second."]}
bike: {also: [bicycle, pushbike, bmx, mountain bike], is: [vehicle, fast, ridden], noise: "Ring, ring!", jokes: ["The bike's bell says moo.", "A dizzy ladybird is going round on the bike's wheel."]}
tricycle: {also: [trike], is: [vehicle, small, ridden], noise: "Squeak, squeak!", jokes: ["The tricycle keeps boasting about its extra wheel."]}
unicycle: {article: a, is: [vehicle, ridden], noise: "Wibble, wobble!", jokes: ["The unicycle is still looking for its other half."]}
tandem: {is: [vehicle, long, ridden], noise: "Ring, ring!", jokes: ["A goat on the tandem is only pretending to pedal."]}
motorbike: {also: [motorcycle, motor bike, dirt bike], is: [vehicle, fast, loud, ridden], noise: "Vroom, vroom!", jokes: ["The motorbike sounds like a bee in a bucket."]}
moped: {is: [vehicle, small, ridden], noise: "Putt, putt!", jokes: ["A jogging duck overtakes the moped."]}
quad bike: {also: [four wheeler], is: [vehicle, fast, bouncy, ridden], noise: "Vroom, bump!", jokes: ["The quad bike can count to four, but no further."]}
scooter: {is: [vehicle, small, fast, ridden], noise: "Whee!", jokes: ["A snail on the scooter is shouting, faster!", "One wheel of the scooter squeaks Happy Birthday."]}
skateboard: {also: [skate board], is: [vehicle, fast, ridden], noise: "Clickety clack!", jokes: ["The skateboard belongs to somebody's great granny.", "A tortoise on the skateboard is having its best day ever."]}
hoverboard: {also: [hover board], is: [vehicle, flies, fast, ridden], noise: "Zoom!", jokes: ["The hoverboard thinks that the floor is lava."]}
roller skates: {form: plural, also: [rollerskates, roller skate, rollerblades, skates], is: [vehicle, fast, slippery, ridden], noise: "Whizz!", jokes: ["The roller skates each want to go a different way."]}
ice skates: {form: plural, also: [ice skate], is: [vehicle, slippery, cold, fast], noise: "Swish!", jokes: ["The ice skates can only write the number eight."]}
skis: {form: plural, also: [ski], is: [vehicle, fast, slippery, long], noise: "Swoosh!", jokes: ["The skis are cross with each other again."]}
snowboard: {is: [vehicle, fast, slippery, ridden], noise: "Swoosh!", jokes: ["The snowboard has its own little bobble hat."]}
sledge: {also: [toboggan], is: [vehicle, fast, slippery, ridden], noise: "Whee!", jokes: ["The sledge thinks that uphill is a silly idea."]}
sled: {is: [vehicle, fast, slippery, ridden], noise: "Whoosh!", jokes: ["A penguin has saved itself a seat on the sled."]}
sleigh: {is: [vehicle, flies, ridden, holds], noise: "Jingle, jingle!", jokes: ["The sleigh is full of chewed carrots."]}
snowmobile: {is: [vehicle, fast, cold, ridden], noise: "Vroom!", jokes: ["The snowmobile's engine has chattering teeth."]}
boat: {is: [vehicle, floats, ridden, holds], noise: "Splish, splosh!", jokes: ["The boat doesn't like getting its bottom wet.", "A duck on the boat insists that it is the captain."]}
ship: {also: [cruise ship], is: [vehicle, big, floats, ridden, holds], noise: "Hoot, hoot!", jokes: ["The huge ship has a teeny, tiny toot.", "The ship's cat is steering with its tail."]}
pirate ship: {also: [galleon], is: [vehicle, big, floats, ridden], noise: "Creak, splash!", jokes: ["The pirate ship's flag is a pair of underpants."]}
sailboat: {also: [sailing boat, sail boat], is: [vehicle, floats, ridden], noise: "Flap, flap!", jokes: ["The sailboat's sail is a giant's hanky."]}
rowing boat: {also: [rowboat, row boat], is: [vehicle, floats, slow, ridden], noise: "Splish, splash!", jokes: ["The rowing boat only knows one song."]}
speedboat: {also: [speed boat, motorboat], is: [vehicle, floats, fast, loud, ridden], noise: "Vroom, splash!", jokes: ["A crab is water skiing behind the speedboat."]}
yacht: {is: [vehicle, floats, shiny, ridden], noise: "Swish!", jokes: ["Even the yacht can't spell yacht."]}
canoe: {is: [vehicle, floats, long, ridden], noise: "Splish, splish!", jokes: ["The canoe can't remember which end is its front."]}
kayak: {is: [vehicle, floats, ridden], noise: "Splosh!", jokes: ["A monkey is trying to peel the kayak."]}
raft: {is: [vehicle, floats, ridden], noise: "Bob, bob!", jokes: ["A beaver is nibbling one corner of the raft."]}
dinghy: {is: [vehicle, small, floats, bouncy, ridden], noise: "Squeak, splash!", jokes: ["The dinghy makes a rude noise and blames a seagull."]}
ferry: {is: [vehicle, big, floats, holds, ridden], noise: "Honk!", jokes: ["The ferry wants to be a tooth ferry."]}
tugboat: {also: [tug boat], is: [vehicle, strong, floats, ridden], noise: "Toot, toot!", jokes: ["The tugboat grunts like a little pig."]}
barge: {also: [canal boat, narrowboat, houseboat], is: [vehicle, floats, slow, long, ridden], noise: "Chug, chug!", jokes: ["The barge is losing a race with a leaf."]}
pedal boat: {also: [pedalo, paddle boat], is: [vehicle, floats, slow, ridden], noise: "Flip, flop, splosh!", jokes: ["A swan is in love with the pedal boat."]}
submarine: {is: [vehicle, swims, ridden, holds], noise: "Ping! Blub, blub!", jokes: ["An octopus is ringing the submarine's doorbell.", "The submarine holds its nose to go under."]}
hovercraft: {plural: hovercraft, is: [vehicle, floats, fast, blows, ridden], noise: "Whoosh!", jokes: ["The hovercraft runs on one very long raspberry."]}
water scooter: {also: [jet ski, jetski], is: [vehicle, floats, fast, wet, ridden], noise: "Zoom, splash!", jokes: ["The water scooter is wearing armbands, just in case."]}
surfboard: {also: [surf board, paddleboard, bodyboard], is: [vehicle, floats, ridden], noise: "Swoosh!", jokes: ["The surfboard waves at every wave."]}
plane: {also: [aeroplane, airplane], is: [vehicle, flies, fast, big, ridden], noise: "Nee-yow!", jokes: ["A lazy pigeon is riding on the plane's wing.", "The plane flaps when it thinks nobody is looking."]}
jet: {also: [jumbo jet, jet plane], is: [vehicle, flies, fast, loud, ridden], noise: "Whoosh!", jokes: ["The jet is so fast that it has breakfast yesterday."]}
seaplane: {is: [vehicle, flies, floats, ridden], noise: "Zoom, splosh!", jokes: ["The seaplane is quite sure that it is a duck."]}
helicopter: {also: [chopper], is: [vehicle, flies, loud, blows, ridden], noise: "Chop, chop, chop!", jokes: ["The helicopter is making itself dizzy.", "Somebody's washing is whizzing round on top of the helicopter."]}
glider: {also: [hang glider], is: [vehicle, flies, ridden], noise: "Swoosh!", jokes: ["The glider has no engine, so it hums."]}
hot air balloon: {is: [vehicle, flies, big, slow, ridden], noise: "Whoosh!", jokes: ["A sheep in the hot air balloon is waving at clouds."]}
airship: {also: [blimp], is: [vehicle, flies, big, slow, ridden], noise: "Putter, putter!", jokes: ["The airship looks just like a flying sausage."]}
parachute: {is: [vehicle, flies, slow, covers], noise: "Floomp!", jokes: ["The parachute is made of a giant's underpants."]}
jetpack: {also: [jet pack, rocket pack], is: [vehicle, flies, fast, loud], noise: "Whoosh!", jokes: ["The jetpack runs on baked beans.", "The jetpack's buttons say Up, Down and Sandwich."]}
rocket: {also: [rocket ship, rocketship, space rocket], is: [vehicle, flies, fast, loud, ridden], noise: "Three, two, one, whoosh!", jokes: ["The rocket can only count backwards.", "The rocket has a very warm bottom."]}
spaceship: {also: [space ship, spacecraft, space shuttle, starship], is: [vehicle, flies, fast, ridden], noise: "Zoom, bleep!", jokes: ["An alien in the spaceship asks, are we there yet?", "There is moon cheese stuck on the spaceship's wheels."]}
flying saucer: {also: [ufo], is: [vehicle, flies, round, ridden], noise: "Woo, woo, woo!", jokes: ["The flying saucer is looking for its flying cup."]}
moon buggy: {also: [moon rover], is: [vehicle, bouncy, ridden], noise: "Boing, bleep!", jokes: ["The moon buggy smells strongly of cheese."]}
cart: {is: [vehicle, holds, ridden], noise: "Trundle, trundle!", jokes: ["One of the cart's wheels is square."]}
wagon: {is: [vehicle, holds, ridden], noise: "Rumble, squeak!", jokes: ["A pig in the wagon is waving like a queen."]}
carriage: {also: [stagecoach], is: [vehicle, ridden, shiny, holds], noise: "Clip, clop!", jokes: ["The carriage still smells a bit of pumpkin."]}
chariot: {is: [vehicle, fast, ridden], noise: "Clatter, clatter!", jokes: ["The chariot is pulled by forty hamsters."]}
trolley: {also: [shopping trolley, shopping cart], is: [vehicle, holds, ridden], noise: "Rattle, squeak!", jokes: ["The trolley only wants to go sideways."]}
pram: {also: [baby carriage], is: [vehicle, holds, sleepy], noise: "Squeak, squeak!", jokes: ["There is a cabbage in the pram, wearing a bonnet."]}
stroller: {also: [pushchair, buggy], is: [vehicle, holds, ridden], noise: "Trundle!", jokes: ["The stroller is hiding eleven old raisins."]}
wheelchair: {also: [wheel chair], is: [vehicle, fast, ridden], noise: "Whizz!", jokes: ["The wheelchair has a button marked Turbo Custard."]}
golf cart: {also: [golf buggy], is: [vehicle, small, slow, ridden], noise: "Whirr!", jokes: ["The golf cart thinks that it is a racing car."]}
cable car: {also: [ski lift, chairlift], is: [vehicle, climbs, tall, ridden], noise: "Whirr, clunk!", jokes: ["The cable car is trying not to look down."]}
elevator: {is: [vehicle, climbs, tall, holds], noise: "Ding!", jokes: ["The elevator says, third floor, socks and sausages."]}
escalator: {is: [vehicle, climbs, tall, ridden], noise: "Rumble, rumble!", jokes: ["The escalator wonders where all its steps go."]}
roller coaster: {also: [rollercoaster], is: [vehicle, fast, tall, ridden], noise: "Whee!", jokes: ["The roller coaster screams louder than anybody."]}
ambulance: {is: [vehicle, ridden, fast, loud, heals], noise: "Nee naw!", jokes: ["The ambulance has a bandage on its bumper."]}
