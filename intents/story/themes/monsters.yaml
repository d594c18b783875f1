about: [monster, ghost, halloween, spooky, haunted house, witch, vampire, skeleton, mummy, werewolf, zombie, bat, spider, pumpkin,
  troll, goblin, ogre, beast]
plots:
  - title: The Monster Under the Monster's Bed
    pal: Fuzzwick
    hook: A big purple monster knocks at your door, holding his blanket. His name is Fuzzwick, and he can't go home. He thinks there's something under his bed.
    goal: find out what's under Fuzzwick's bed
    beats:
      - place: the closet door
        sort: obstacle
        text: The way to Monster Town is through the closet. But Fuzzwick's bottom is stuck between the coats. How do you get him through?
        look: He's very fluffy, and he had three dinners.
        tries: {bold: take a run and push, clever: comb his fur flat}
        success: Pop! You both tumble into Monster Town. Fuzzwick is wearing a coat on each horn.
        failure: He comes loose all at once, and sits on you. At least he's soft.
      - place: Fuzzwick's bedroom
        foe: the thing under the bed
        text: Two green eyes shine under Fuzzwick's bed. Something is rumbling. Fuzzwick is on top of the dresser. How do you get it out?
        gentle: Something small is purring under Fuzzwick's bed. He doesn't dare look. How do you get it out?
        look: It has pointy ears and whiskers. Fuzzwick says that it made a terrible noise, like, mew.
        callbacks:
          - {when: has a ball of bandage, text: "A little paw reaches for your ball of bandage."}
          - {when: has a pumpkin lantern, text: "Your pumpkin lantern shows a small, fluffy tail."}
        tries: {kind: hold out your hand, bold: crawl right under, clever: wiggle a bit of string}
        success: Out it walks, with its tail up. It's a kitten!
        failure: It shoots out, and runs up your leg. You and Fuzzwick both scream. It's a kitten.
        helps: The kitten from under the bed pounces in, and says a terrible mew.
    clues:
      - It has claws, whispers Fuzzwick. Tiny, sharp ones!
      - It drank my milk, whispers Fuzzwick. With its tongue!
      - Here's Fuzzwick's street. He tries to hide behind you.
    endings:
      - {when: friend the thing under the bed, text: "Fuzzwick strokes the kitten with one finger. He names it Terrible. From now on it sleeps on top of the bed, and on top of Fuzzwick."}
    ending: Fuzzwick climbs down, and the kitten licks his toe. All Monster Town hears how brave you were. They put up a statue of you, made of jelly.
    bumpy_ending: The kitten takes the bed, so Fuzzwick sleeps underneath. It's lovely down here, he says. And that's why monsters do it.
    recap: you went to look under Fuzzwick the monster's bed
    cliffhanger: Something small and soft brushes against your leg.
    promise: {text: visit Fuzzwick again, kept: "You visited Fuzzwick, just as you promised. He's much braver now. Yesterday he looked right at a duckling."}
  - title: The Ghost Who Turned Pink
    pal: Flossie
    hook: Flossie the ghost went in the wash with a red sock, and now she's bright pink. Tonight is the Spooky Parade, and she's too shy to go alone.
    goal: get Flossie into the Spooky Parade
    beats:
      - place: the laundry room
        sort: puzzle
        text: Flossie is hiding in the laundry basket, pretending to be a towel. How do you find which one is her?
        look: There are nine pink towels. One of them is sniffling.
        tries: {silly: tickle every towel, kind: say that pink is your favorite}
        success: One towel is blushing. Found you! Out drifts Flossie.
        failure: You walk a towel to the gate. Flossie comes after you, to explain.
      - place: the Spooky Parade
        foe: the Grand Old Ghost
        text: The Grand Old Ghost bars the way, rattling his chains. White sheets only! Pink isn't spooky! How do you get Flossie in?
        gentle: The Grand Old Ghost shakes his head. He's never had a pink ghost in his parade. How do you change his mind?
        look: He's nine hundred years old. Under his sheet, you can just see spotty socks.
        callbacks:
          - {when: friend the skeleton, text: "The skeleton says that he won't march without her."}
          - {when: friend the little vampire, text: "The little vampire says that pink is very tasty."}
        tries: {sneaky: help her make him jump, kind: ask his favorite color, magic: turn everybody pink}
        success: The old ghost checks his rule book. It only says, no polka dots. Flossie is in!
        failure: You trip on his chain, and spill your berry juice on him. Now he's pink too, so it's allowed.
        helps: The Grand Old Ghost drifts in, and gives his chains a helpful rattle.
    clues:
      - Somebody mistakes Flossie for cotton candy. She goes even pinker.
      - Flossie practices her noise. Help her out. Woo, woo!
      - You hear drums, and a lot of happy howling.
    endings:
      - {when: friend the Grand Old Ghost, text: "Flossie leads the parade, with you beside her. Afterward, the Grand Old Ghost quietly asks if he might borrow that sock."}
    ending: Flossie glows like a sunset, and everyone cheers. By next week, all the ghosts are washing with socks. There's even a stripy one.
    bumpy_ending: You march at the very back, muddy and late. Then the parade turns around to go home, and you and Flossie are in front!
    recap: you set off for the Spooky Parade with Flossie the pink ghost
    cliffhanger: Clink, clank. Somebody is dragging a chain around the corner.
  - title: The Broom That Bolted
    pal: Hazel Hex
    hook: A small witch drops out of the sky, into your hedge. She's Hazel Hex, and her broom has run away, because she asked it to sweep.
    goal: catch Hazel Hex's broom
    beats:
      - place: the hedge
        sort: puzzle
        text: You need something else to fly on. Hazel has one drop of flying potion left. What do you put it on?
        look: There's a mop, a garden chair, and a nervous wheelbarrow.
        tries: {silly: put it on your underpants, clever: put it on a comfy chair}
        success: It wobbles into the air, and you climb on.
        failure: The drop lands on a snail. He waves as he flies off. You'll have to walk.
      - place: the clock tower
        foe: the runaway broom
        text: There's the broom, looping around the clock tower with the bats! It bristles when it sees you. How do you catch it?
        look: It's afraid of dust. Sweeping makes it sneeze.
        callbacks:
          - {when: has a ball of bandage, text: "Your ball of bandage would make a good lasso."}
          - {when: friend the werewolf pup, text: "The werewolf pup is ready. He loves fetching sticks."}
        tries: {kind: promise no more sweeping, bold: leap on its back, sneaky: pretend to be a bat}
        success: The broom loops once more, and lands in your hand, panting.
        failure: It swats your hat off. Then the clock goes bong, and it jumps into Hazel's arms.
        helps: The witch's broom swoops down, and offers you a ride.
    clues:
      - Here's a bristle, stuck in a chimney. Hazel sniffs it. Still warm.
      - Somebody has written in the clouds. It says, sweep it yourself.
      - A bat complains that he's just been overtaken by a stick.
    endings:
      - {when: friend the runaway broom, text: "Hazel promises to buy a vacuum cleaner. The broom is so glad that it flies you home the long way, twice around the moon."}
    ending: Hazel flies you home, across the big yellow moon. She gives you a pointy hat of your own. There's a frog in it, for luck.
    bumpy_ending: The broom is back, but it's sulking, and will only fly sideways. You get home in the end, by way of three hedges.
    recap: you helped Hazel Hex the witch chase her broom
    cliffhanger: Something long and bristly whizzes past your ear.
  - title: Three Eyes, All Sleepy
    bedtime: true
    pal: Snug
    hook: Snug is a small, round monster, as soft as a slipper. He has three eyes, and they all have to close before he can sleep. A little walk should help.
    goal: help Snug close all three eyes
    beats:
      - place: the monster bathroom
        sort: puzzle
        text: First come pajamas. Snug has five arms, and he's put them all in one sleeve. How do you sort him out?
        look: The pajamas are fuzzy, with little moons on them.
        tries: {kind: help one arm at a time, clever: count the sleeves}
        success: On go the pajamas, and Snug takes your hand.
        failure: He wears them like a sleeping bag, and shuffles along beside you.
      - place: Snug's nest
        sort: puzzle
        text: Snug is in his nest, and two eyes are shut. The last one doesn't want to miss anything. How do you help it close?
        look: It's big and brown, and it's blinking very slowly.
        callbacks:
          - {when: has a pumpkin lantern, text: "Your pumpkin lantern glows, low and warm."}
        tries: {kind: kiss it goodnight, clever: say that the dreams are starting}
        success: The last eye blinks, and blinks, and stays shut.
        failure: It watches you yawn. Then it watches the inside of its eyelid.
    clues:
      - Snug gives a small, furry yawn. His first eye closes.
      - The bats are hanging up their slippers, and then themselves.
      - Snug leans against your leg. His second eye closes.
    ending: Snug purrs, and pulls you into the warm fluff. One eye, two eyes, three. Now it's your turn. One eye. Two eyes. Goodnight.
    bumpy_ending: It took a while, but Snug is snoring tiny snores. Nothing will bother you, with a monster for a pillow. Sleep tight.
    recap: you helped Snug the little monster get ready for bed
scenes:
  - place: the pumpkin patch
    like: [pumpkins, pumpkin, orange, garden]
    stage: 1
    calm: true
    who: the frowning pumpkin
    text: A pumpkin sits on the gate, frowning. I'm really very happy, he says. They just carved me like this. How do you help?
    look: His mouth is on upside down. Nobody ever stops to chat.
    tries: {clever: turn him upside down, kind: stay for a chat}
    success: One corner of his mouth goes up, and so does the latch.
    failure: He rolls off, and lands on your head. You wear him as far as the corner.
    helps: The pumpkin rolls up, and lights the way with his grin.
    prize: a pumpkin lantern
    good_for: bold
  - place: the old museum
    like: [museum, mummy, bandages, old]
    stage: 1
    calm: true
    who: the mummy
    text: A mummy has caught his bandage in the door, and he's coming undone. Oh, how embarrassing, he says. What do you do?
    look: Underneath, he's wearing shorts with hearts on them.
    tries: {kind: wrap him up again, quick: spin him the other way}
    success: He's decent again, and he holds the door for you.
    failure: Somehow the bandage ends up on you. {pal} has to find the end.
    helps: The mummy shuffles up, and ties up your loose ends.
    prize: a ball of bandage
    good_for: clever
  - place: the creaky house
    like: [house, door, creaky, haunted]
    stage: 1
    sort: puzzle
    text: This door only opens for a really good spooky noise. {pal} tries, and it just yawns. What noise do you make?
    look: It has a brass nose for a knocker. It has heard a lot of boos.
    tries: {bold: howl like a wolf, silly: do a monster burp}
    success: Ooh, says the door. That made my hinges tingle! It creaks wide open.
    failure: The door isn't impressed. You crawl through the bat flap.
  - place: the dance hall
    like: [dance, music, skeleton, bones]
    stage: 2
    who: the skeleton
    text: A skeleton has danced so hard that his legs have gone on without him. They're kicking everyone! How do you catch them?
    gentle: A friendly skeleton's shoes are dancing about without him. How do you catch them?
    look: They're doing the cancan. The rest of him is tapping its fingers.
    tries: {clever: stop the music, silly: dance with them}
    success: Got them! The skeleton hops back on, and dances away backward.
    failure: The legs dance you out of the door. The skeleton follows, on his hands.
    helps: The skeleton rattles up, and gives you a hand. He'd like it back after.
  - place: the bat tower
    like: [tower, bats, vampire, high]
    stage: 2
    calm: true
    who: the little vampire
    text: A little vampire blocks the stairs. He can't talk, because there's a tomato stuck on his fangs. How do you get it off?
    look: He only ever bites vegetables. This one was bigger than he thought.
    tries: {bold: give it a pull, clever: twist it gently}
    success: The tomato drops off, and he flaps happily away.
    failure: It bursts. He's free, and you have seeds in your ears.
    helps: The little vampire flutters down, and swishes his cape for you.
  - place: the witch's kitchen
    like: [kitchen, potion, cauldron, pot, soup]
    stage: 2
    calm: true
    sort: puzzle
    text: "A bubbling pot splashes {pal}, who turns into a teapot. How do you undo it?"
    look: There are three jars, marked bigger, hairier, and oops.
    tries: {clever: try the jar marked oops, magic: make up some magic words}
    success: Poof! {pal} is back, spout last, and would love a cookie.
    failure: "{pal} comes back, but you get splashed. Now you have a little spout, until it wears off."
    sets: met the potion
  - place: the lamplit wall
    like: [wall, lamp, light, shadow]
    stage: 3
    when: met the potion
    sort: danger
    text: Some of that potion dripped on your shadow. Now it has grown horns, and it's running off without you! How do you get it back?
    gentle: Some of that potion dripped on your shadow, and now it's skipping off without you. How do you get it back?
    look: It's on the wall, making rabbit shapes, and sticking out its tongue.
    tries: {quick: jump on its toes, kind: say that you miss it}
    success: Got it! Your shadow sticks back on your feet. Wave, and check that it waves too!
    failure: You catch it, but it goes on sideways. It walks like a crab all day.
  - place: the howling hill
    like: [hill, wolf, moon, howling]
    stage: 3
    who: the werewolf pup
    text: A hairy shape leaps out, all teeth and paws. It's a werewolf pup, and he's got {pal} in his mouth! What do you do?
    gentle: A fluffy werewolf pup wants to play tug, and he's picked {pal}. What do you do?
    look: His tail is wagging. He's still wearing his school tie.
    callbacks:
      - {when: friend the skeleton, text: "The skeleton offers you a spare bone to throw."}
    tries: {clever: throw a stick, kind: rub his tummy, bold: say drop it}
    success: Ptoo! Out drops {pal}, a bit soggy. The pup sits, and hopes for a biscuit.
    failure: He buries you both in leaves, and trots off, very pleased.
    helps: The werewolf pup bounds up beside you, wagging his whole bottom.
  - place: the green bog
    like: [bog, swamp, green, slime]
    stage: 3
    who: the bog monster
    text: Glug! A dripping bog monster rises up. Nobody crosses without trying my cooking! It's worm and sock pie. What do you do?
    gentle: A soggy monster in a chef's hat wants you to try his sock pie before you cross. What do you do?
    look: The pie is waving at you. He has been baking all day.
    tries: {sneaky: only pretend to eat it, bold: take a big bite, kind: teach him to make cookies}
    success: While he's watching you, the pie crawls away. He squelches after it.
    failure: You have one nibble, and he lets you cross. Show me your yuckiest face!
    helps: The bog monster squelches up, and waves a pie at the trouble.
    prize: a stinky pie
    good_for: silly
  - place: the crooked stairs
    like: [stairs, steps, crooked, up]
    stage: 3
    sort: danger
    text: These stairs have teeth, and they're chomping up behind you, one by one! Chomp, chomp! How do you reach the top?
    gentle: These stairs are ticklish, and they wriggle when you step on them. How do you reach the top?
    look: They only eat shoelaces. The banister is nice and smooth.
    tries: {quick: take them three at a time, clever: climb the banister}
    success: You hop off the last step, just before it snaps.
    failure: They slurp your shoelaces like spaghetti. You flap on.
