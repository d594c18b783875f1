about: [digger, truck, fire engine, fire truck, firefighter, fireman, excavator, bulldozer, crane, dump truck, tractor, ambulance,
  police, police car, helicopter, rescue, car, race car, monster truck, garbage truck, builder, vehicle, airplane]
plots:
  - title: The Town Swimming Pool
    pal: Nudge
    hook: It's the hottest day ever, and the town has no swimming pool. Nudge the little yellow digger says that he could dig one. Hard hat on! You're the driver.
    goal: dig the town a swimming pool
    beats:
      - place: the digger yard
        sort: obstacle
        text: A great big truck has parked in front of Nudge, and gone to sleep. How do you get out of the yard?
        look: She has eighteen wheels, and they're all snoring.
        tries: {bold: honk the horn, clever: dig a tunnel underneath}
        success: The big truck snorts, rolls over, and sleeps with her wheels in the air. Out you chug.
        failure: You go through the hedge instead. Nudge wears some of it all day.
      - place: the town park
        foe: the mole in charge
        text: You start to dig the pool. But a mole fills it in as fast as you scoop! That's my ceiling, she shouts. What do you do?
        look: She has a tiny shovel, and she's very hot and bothered.
        callbacks:
          - {when: has a traffic cone, text: "Your traffic cone would make her a lovely new roof."}
          - {when: friend the cement mixer, text: "The cement mixer rumbles up, ready to help."}
        tries: {kind: dig her a new house, quick: dig faster than she can, clever: offer her a window on the pool}
        success: The mole is so amazed that she stops to clean her glasses. One more scoop, and whoosh! Water!
        failure: She whacks Nudge's bucket, misses, and hits a pipe. Whoosh! You're soaked, and the pool is full.
        helps: The mole pops up with her tiny shovel, and digs in.
    clues:
      - It's so hot that a hen has laid a boiled egg. Hurry, says Nudge.
      - A line of children is following you, in their swimsuits.
      - There's the park! Practice with your arm. Scoop, lift, and dump!
    endings:
      - {when: friend the mole in charge, text: "The pool is open, and the mole is the lifeguard. She has a tiny whistle. Nudge lifts you up high, and you make the very first splash."}
    ending: The whole town jumps in at once. Nudge holds out his arm for a diving board, and you go first. One, two, three, splash!
    bumpy_ending: The pool is a funny shape, and mostly mud. Everybody says that mud is even cooler. Three pigs buy season tickets.
    recap: you drove Nudge the digger, to dig the town a pool
    cliffhanger: Under Nudge's tracks, the ground begins to wriggle.
    promise: {text: give Nudge a wash, kept: "You gave Nudge his wash, as you promised. Under all that mud, he was even yellower."}
  - title: The Bakery Emergency
    pal: Ruby
    hook: Clang, clang, goes the fire station bell! The baker has used too much yeast, and his dough is swallowing the street. Ruby the fire engine needs a driver. Say, nee naw!
    goal: stop the giant dough
    beats:
      - place: the fire station
        sort: obstacle
        text: The fire chief is stuck halfway down the pole, and you're stuck above him. How do you get to Ruby?
        look: He was eating a honey sandwich on the way down.
        tries: {clever: pour soap down the pole, bold: jump onto the seat}
        success: The chief slides down with a squeak, and you follow.
        failure: You land on the chief, and he lands in his boots. Off you go!
      - place: the bakery
        foe: the giant dough
        text: The dough is as big as a hill, and still growing! The baker is waving from the top. How do you stop it?
        gentle: The dough is puffing up like a big soft pillow, with the baker on top. How do you get him down?
        look: It has two raisins for eyes. All it wants is to be bread.
        callbacks:
          - {when: has a long ladder, text: "Your long ladder would reach right to the top."}
          - {when: friend the little helicopter, text: "The little helicopter hovers over the baker."}
        tries: {bold: poke it with the ladder, clever: cool it with the hose, kind: promise to bake it}
        success: The dough lets out a long, warm burp, and sinks. The baker steps off.
        failure: It swallows you, ladder and all. Then Ruby's siren goes off inside, and it bursts into rolls.
        helps: The friendly dough rolls up, and rises to the job.
    clues:
      - The radio crackles. It has reached the library! It's eating the cookbooks!
      - Sniff. The whole road smells like warm toast.
      - Something big, pale and puffy is rising over the rooftops.
    endings:
      - {when: friend the giant dough, text: "The dough becomes the biggest, happiest loaf in the world. The baker cuts a door in it, and Ruby has a new fire station."}
    ending: The street is saved, and there are warm rolls for everyone. The chief gives you a shiny helmet. You get to work the siren all the way home.
    bumpy_ending: The street is safe, but Ruby is covered in dough, and the sun is baking it. You drive home in a giant bun.
    recap: you drove Ruby the fire engine to a dough emergency
    cliffhanger: The radio says, look out, it's behind you! Then it says, glub.
  - title: The Elephant in the Ditch
    pal: Hooky
    hook: All the big trucks are busy when the phone rings. A circus elephant is stuck in a ditch! That leaves you and Hooky, the smallest tow truck in town.
    goal: pull the elephant out of the ditch
    beats:
      - place: the garage
        sort: puzzle
        text: Hooky has a flat tire, and the pump is missing. How do you blow it up?
        look: It's as flat as a pancake. There's a tuba in the lost and found.
        tries: {bold: take a huge breath and blow, clever: use a swim ring instead}
        success: The tire plumps up like a doughnut. Hooky does a happy little skid, and out you roll.
        failure: It's still flat on one side. Off you go. Bump, bump, bump.
      - place: the deep ditch
        foe: Tiny the elephant
        text: Here's Tiny the elephant, sitting in the ditch. She's ten times Hooky's size, and too cross to try. How do you get her out?
        look: She's still wearing her roller skates. She feels very silly.
        callbacks:
          - {when: friend the monster truck, text: "The monster truck roars up, and hooks on behind."}
          - {when: has a bag of peanuts, text: "Her trunk has found your bag of peanuts."}
        tries: {bold: pull with full power, kind: tell her that everyone falls over, sneaky: squeak like a mouse}
        success: Slowly, slowly, and then all at once. Squelch! One elephant, right way up.
        failure: She pulls you in instead. Then she feels sorry, climbs out, and rescues you.
        helps: Tiny the elephant skates up, and lends you her trunk.
    clues:
      - A big truck laughs as you go by. Hooky sits up a bit taller.
      - Two wobbly skate tracks go down the hill, very far apart.
      - You hear a sad trumpet. A gray trunk is waving from the side of the road.
    endings:
      - {when: friend Tiny the elephant, text: "Tiny gives you the best seats at the circus. For her last trick, she lifts Hooky over her head. He's the tallest truck in town!"}
    ending: You tow Tiny through town on her skates. All the big trucks stare, and then they honk for Hooky. Honk with them!
    bumpy_ending: Tiny is out, and everybody is brown with mud. She washes you down with her trunk. Hooky's hook is straight now, but he's very proud.
    recap: you and Hooky the tow truck went to rescue an elephant
    cliffhanger: Hooky's engine coughs. Oh dear, he says. I forgot to have breakfast.
  - title: Engines Off
    bedtime: true
    pal: Dumpling
    hook: The work is done, and the dust has settled. Dumpling the dump truck has one last load to deliver. It's a load of pillows, for all the tired trucks.
    goal: take the pillows to the tired trucks
    beats:
      - place: the pillow depot
        sort: puzzle
        text: Dumpling beeps when she backs up, and the baby cars are asleep next door. How do you keep her quiet?
        look: The beeper is small and round. There are a great many pillows.
        tries: {clever: tie a pillow over the beeper, kind: teach her to whisper}
        success: Out you creep, and the baby cars sleep on.
        failure: Beep. One baby car blinks its lights, and goes back to sleep.
      - place: the big warm garage
        who: the tall crane
        text: Every truck has a pillow, except the crane. He's too tired to bend his long neck down. How do you help?
        look: His hook is swinging slowly. His head is up beside the moon.
        callbacks:
          - {when: has a long ladder, text: "Your long ladder is leaning close by."}
        tries: {clever: hang a pillow on his hook, kind: sing him down}
        success: The crane folds himself up, and sighs.
        failure: The pillow drops. He bends to get it, and stays there, fast asleep.
        helps: The tall crane swings round, and lifts whatever needs lifting.
    clues:
      - The traffic lights are blinking slowly. Even they are sleepy.
      - Dumpling's engine purrs. The seat is warm, and the road is smooth.
      - One feather floats out of the back, and drifts away.
    ending: There's one pillow left, and it's yours. Lights off. Engines off. The garage ticks softly as it cools, and you fall asleep. Goodnight, driver.
    bumpy_ending: There are feathers everywhere, like warm snow. You curl up in Dumpling's cab. No more work until morning. Sleep well.
    recap: you and Dumpling the dump truck took pillows to the tired trucks
scenes:
  - place: the roadworks
    like: [road, cones, works, orange]
    stage: 1
    calm: true
    sort: puzzle
    text: Some baby traffic cones have wandered off, and they're toddling all over the road. How do you get them back in line?
    look: They're small and orange. One is trying to be a hat.
    tries: {silly: lead them in a conga, bold: blow your whistle}
    success: The cones toddle into line, holding hands. The smallest one wants to come with you.
    failure: You have to steer around every one. {pal} feels quite carsick.
    prize: a traffic cone
    good_for: silly
  - place: the building site
    like: [building, cement, mixer, bricks]
    stage: 1
    calm: true
    who: the cement mixer
    text: A cement mixer has spun all day, and now she's too dizzy to find her parking place. How do you help?
    look: She has only ever turned one way. Her tummy goes, slop, slop.
    tries: {clever: spin her the other way, kind: sit with her until it stops}
    success: Slowly, the world stops going around. She parks beside a tree, and thanks it by mistake.
    failure: She goes around once more, and so do you. Then she sits down, right in her parking place.
    helps: The cement mixer rumbles up, and pours you just what you need.
  - place: the town clock
    like: [clock, street, shops, tower]
    stage: 1
    sort: puzzle
    text: Emergency! A window cleaner is dangling from a clock by his suspenders. How do you get him down?
    look: He's on the big hand. At half past, he'll slide off.
    tries: {bold: climb up and fetch him, clever: pile up some mattresses}
    success: Twang! Down he comes. He shakes your hand, and gives your nose a quick polish.
    failure: He gets down by himself. His bucket lands on you.
    prize: a long ladder
    good_for: bold
  - place: the muddy track
    like: [mud, muddy, track, puddle]
    stage: 2
    sort: obstacle
    text: Splut! {pal} is stuck in the mud, and spinning makes it worse. How do you get going?
    look: It's up to the doors. There's a pile of planks by the fence.
    tries: {clever: lay down some planks, bold: get out and shove}
    success: "{pal} pops out, and the mud keeps one hubcap as a present."
    failure: You're standing right behind when it works. Now you're brown, with two eyes.
    sets: got muddy
  - place: the airfield
    like: [airport, helicopter, planes, sky]
    stage: 2
    calm: true
    who: the little helicopter
    text: A little rescue helicopter is sitting in the road. She's supposed to fly, but she's scared of heights. What do you try?
    look: The highest she has ever been is on a speed bump.
    tries: {kind: start with one inch, silly: flap your arms to show her}
    success: Up she goes, one inch, then two. I'm a bird, she shouts! You drive underneath.
    failure: She spins her blades, and blows you into a hedge. But she does move over.
    helps: The little helicopter whirs overhead, and lowers a rope.
  - place: the traffic jam
    like: [traffic, jam, cars, busy]
    stage: 2
    calm: true
    sort: obstacle
    text: A truck has spilled strawberry jam all over the road, and every car is stuck in it. What's your idea?
    look: The drivers are licking their wheels. A bread van is stuck at the back.
    tries: {clever: mop it up with bread, bold: scrape it all aside}
    success: Pop, pop, pop! The cars come unstuck, and drive off, licking their wheels.
    failure: You get through very slowly, with sticky wheels. Six bees follow you, carrying spoons.
    prize: a bag of peanuts
    good_for: kind
  - place: the car wash
    like: [wash, soap, bubbles, clean]
    stage: 3
    when: got muddy
    who: the fussy car wash
    text: Mud, shrieks the car wash! It grabs {pal} with its big blue brushes, and won't let go. How do you get away?
    gentle: The car wash has seen your mud, and wants to give {pal} a very long bath. How do you get away?
    look: It hasn't had a dirty customer all week.
    tries: {sneaky: point at a dirtier truck, kind: let it do one quick rinse}
    success: The car wash is so surprised that it swallows its own soap. Hic! Out you roll.
    failure: You both get washed, waxed and dried. You keep sliding off the seat.
    helps: The car wash sends a blast of bubbles, right on target.
  - place: the rocky pass
    like: [rocks, mountain, boulder, quarry]
    stage: 3
    sort: danger
    text: Rumble! Rocks tumble across the road, and a school bus is stuck behind them. The big one is wobbling! What do you do?
    gentle: Some rocks are lying in the road, and a school bus is waiting to get by. How do you move them?
    look: The children are waving. The biggest rock is as round as a potato.
    callbacks:
      - {when: friend the little helicopter, text: "The little helicopter is here, with her rope."}
    tries: {bold: push the rocks away, clever: build a ramp}
    success: You've done it! The bus squeezes through, with thirty children cheering out of the windows.
    failure: The big rock boings off {pal}, and rolls away. The bus is free, and you have a dent.
  - place: the dirt track
    like: [race, jumps, dirt, monster]
    stage: 3
    who: the monster truck
    text: Vroom! A monster truck blocks the way, with wheels as tall as a house. No little trucks allowed! How do you get past?
    gentle: A monster truck is showing off in the middle of the road. How do you get past?
    look: There's lots of room underneath him. He has a teddy on his dashboard.
    tries: {sneaky: drive right under him, quick: race him, kind: admire his wheels}
    success: He's so impressed that he does a wheelie, and you drive right under his tummy.
    failure: He jumps over you, and drops a ton of dirt. You drive on, like a molehill.
    helps: The monster truck bounces in, and squashes the trouble flat.
  - place: the lifting bridge
    like: [bridge, river, boat, up]
    stage: 3
    sort: danger
    text: Ding, ding! The bridge is lifting up, with you on it! And it's all for one rubber duck. What do you do, driver?
    gentle: The bridge has lifted up for one rubber duck, and it's stuck. How do you get across?
    look: The gap is getting wider. The bridge keeper is having his lunch.
    tries: {bold: speed up and jump, kind: ask the keeper to lower it}
    success: You make it over, with a bump and a beep. The rubber duck doesn't even say thank you.
    failure: You slide back, into the river. {pal} drives along the bottom, and comes out with a fish.
