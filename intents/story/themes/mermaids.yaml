about: [mermaid, sea, ocean, under the sea, underwater, merman, fish, dolphin, shark, octopus, seahorse, whale, turtle, crab,
  jellyfish, starfish, submarine, beach, shell, narwhal]
plots:
  - title: The Pearl That Lit the Sea
    setting: sea
    pal: Marina
    hook: A mermaid pops up in your bath, and asks you to move the duck. She's Marina, and the pearl that lights her city has rolled away. Splish! Suddenly you're under the sea.
    goal: bring back the glowing pearl
    beats:
      - place: the mermaid city
        sort: puzzle
        text: Fizz! You've grown a tail. But it keeps swimming you backward. How do you get the hang of it?
        look: It's green and shimmery, and it has ideas of its own.
        tries: {kind: ask your tail nicely, silly: wiggle your bottom}
        success: Swish, swish! You're swimming like a mermaid.
        failure: You set off backward. Marina tells you when to duck.
      - place: the deep, deep trench
        foe: the anglerfish
        text: There's the pearl! An anglerfish has tied it to her head, and she's showing all her teeth. How do you get it back?
        gentle: There's the pearl! A little anglerfish is using it as her night light. How do you get it back?
        look: Her own light has gone out. She's scared of the dark, and she lives in it.
        callbacks:
          - {when: has a glowing jelly bean, text: "Your glowing jelly bean would make a fine little lamp."}
          - {when: friend the electric eel, text: "The eel crackles up. He's good at fixing lights."}
        tries: {kind: help her mend her own light, sneaky: untie it from behind, bold: swim right up and ask}
        success: The pearl pops off her head, and bobs into your arms, as warm as an egg.
        failure: She chases you round a rock, so fast that the pearl flies off. Marina catches it.
        helps: The anglerfish swims up, and shines her light on things.
    clues:
      - There's a long, round groove in the sand. The pearl rolled this way.
      - A flatfish says that he was a round fish, until something rolled over him.
      - Far below you, something is glowing.
    endings:
      - {when: friend the anglerfish, text: "The city shines again, and the anglerfish moves in next door to Marina. A big bubble carries you home. Your bath is still warm."}
    ending: The pearl lights up every shell and tower. A thousand mermaids slap their tails for you. Then, pop! You're back in the bath, with legs.
    bumpy_ending: The pearl has a chip in it, so now it throws spots everywhere. The mermaids have a disco. You get home very wrinkly.
    recap: you grew a tail, and helped Marina look for a glowing pearl
    cliffhanger: In the dark water below, something smiles, with a great many teeth.
  - title: The Shark's Wobbly Tooth
    setting: sea
    pal: Finley
    hook: Finley the little shark has a toothache, and the dentist swims away whenever he smiles. He gives you a bubble to breathe in. Please come with me, he says.
    goal: get Finley to the dentist
    beats:
      - place: Finley's cave
        sort: puzzle
        text: Now Finley has got nervous, and wedged himself under his bed. How do you get him out?
        look: Only his tail is showing. It says that Finley isn't home.
        tries: {kind: promise to hold his fin, bold: pull his tail}
        success: Finley takes a big gulp of water, and comes out.
        failure: He won't leave the bed, so he wears it. Off you go.
      - place: the dentist's reef
        foe: Doctor Shrimp
        text: Shark, screams Doctor Shrimp! She slams her shell, and piles the furniture against it. How do you get her to see Finley?
        look: She's as small as your thumb. She's peeking through the keyhole, and shaking.
        callbacks:
          - {when: friend the hermit crab, text: "The hermit crab calls out that Finley is very gentle."}
          - {when: has a seaweed wig, text: "In your seaweed wig, Finley would look like a mermaid."}
        tries: {sneaky: dress him as a goldfish, bold: march in and fetch her, kind: tell her how much it hurts}
        success: She creeps out, with very long tweezers. Plink! The tooth is out.
        failure: She throws a chair. It bounces off you, and knocks out the bad tooth. Next, please!
        helps: Doctor Shrimp bustles up, and tells the trouble to open wide.
    clues:
      - Finley smiles at some sardines. They all faint.
      - It feels better now, says Finley. Let's go home. Ow! No, it doesn't.
      - Here's a sign shaped like a toothbrush. Finley grips your hand.
    endings:
      - {when: friend Doctor Shrimp, text: "Doctor Shrimp gives Finley a sticker, and you get one too. Now he gives her a ride to work each day, sitting in the gap."}
    ending: Finley can't believe that it's over. He puts the tooth under his pillow. Next morning there's a sand dollar, and a note from a very wet fairy.
    bumpy_ending: The toothache is gone, but now Finley whistles through the gap. All the fish can hear him coming, so they stay and play.
    recap: you went with Finley the shark to find the dentist
    cliffhanger: Finley stops swimming. I think I'm going to sneeze, he says.
    promise: {text: help Finley brush his teeth, kept: "You helped Finley brush his teeth, as you promised. There were three hundred, and it took all day."}
  - title: The Seahorse's Hundred Babies
    setting: sea
    pal: Papa Pip
    hook: Papa Pip the seahorse has a hundred babies, and today he can only count ninety nine. He lends you a mermaid tail. Little Dot has gone exploring!
    goal: find Dot, the baby seahorse
    beats:
      - place: the seagrass nursery
        sort: puzzle
        text: The other ninety nine all want to come too. They're in your hair and up your sleeves. How do you get them to stay?
        look: They're each the size of an eyelash, and they're all asking why.
        tries: {clever: start a game of statues, kind: find them a babysitter}
        success: Their granny arrives with snacks, and you slip away.
        failure: They stay, but only after braiding your hair into ninety nine knots.
      - place: the big blue
        foe: the snoozing whale
        text: You hear Dot giggling. She's inside a whale's mouth, using his tongue as a slide! He's fast asleep. How do you get her out?
        look: His mouth is shut like a garage. He has no idea that she's there.
        callbacks:
          - {when: friend the juggling octopus, text: "The octopus has brought eight arms for tickling."}
          - {when: has a conch shell, text: "Your conch shell could wake anybody."}
        tries: {silly: tickle his chin, clever: make him yawn, bold: swim in after her}
        success: The whale mumbles, more plankton, please. His mouth flops open, and Dot whizzes into your arms.
        failure: He slurps you in too. Whoosh! You and Dot shoot out of his spout.
        helps: The sleepy whale glides up, and gives one enormous nudge.
    clues:
      - Here's a trail of very tiny bubbles. That's my Dot, says Papa Pip.
      - A starfish saw her go by. He points the way, in five directions.
      - Far ahead, a tiny voice is shouting, again, again!
    endings:
      - {when: friend the snoozing whale, text: "The whale gives you a ride home, and stays to be a playground. A hundred babies go down his tongue. Papa Pip has a nap."}
    ending: Ninety eight, ninety nine, one hundred! Papa Pip hugs you with his tail. Dot is already asleep, curled around your finger.
    bumpy_ending: Back home, Papa Pip counts again. A hundred and one? One of them is a shrimp. Oh well, he says. There's plenty of room.
    recap: you helped Papa Pip the seahorse look for baby Dot
    cliffhanger: The water grows dark. Something as big as a street is floating overhead.
  - title: The Otter's Seaweed Bed
    bedtime: true
    setting: sea
    pal: Ripple
    hook: The sea has turned pink, and it's as warm as a bath. A baby otter has drifted away in his sleep. You and Ripple the mermaid will float him home.
    goal: float the baby otter home
    beats:
      - place: the sunset water
        sort: puzzle
        text: The baby otter is lying on his back, with his paws over his eyes. How do you move him without waking him?
        look: He's as fluffy as a slipper, and he's holding his favorite pebble.
        tries: {kind: hold his paw, clever: blow him along like a boat}
        success: He bobs along behind you, snoring tiny snores.
        failure: He wakes up, climbs on your tummy, and goes back to sleep there.
      - place: the kelp beds
        sort: puzzle
        text: Here's his mother, dozing in the seaweed. How do you make sure that he won't drift off again?
        look: Long, soft ribbons of seaweed sway all around. The other otters are holding paws.
        callbacks:
          - {when: has a conch shell, text: "Your conch shell whispers, hush, hush."}
        tries: {clever: wrap him in a seaweed blanket, kind: put his paw in his mother's}
        success: He nestles in, safe and snug.
        failure: The seaweed wraps around you instead. He holds on to you, and that works too.
    clues:
      - Ripple hums a slow song. The bubbles rise, one by one.
      - Down below, the fish are tucking themselves into the sand.
      - The waves lift you up, and let you down. Up, and down.
    ending: Ripple wraps a ribbon of seaweed around you, too. You lie on your back, and look at the stars. The sea rocks you to sleep. Goodnight.
    bumpy_ending: Everyone is home, and a little tangled. Ripple sings until the water is smooth. You close your eyes, and float off to sleep.
    recap: you and Ripple the mermaid floated a baby otter toward home
scenes:
  - place: the shell beds
    like: [shells, shell, sand, crab]
    stage: 1
    calm: true
    who: the hermit crab
    text: A hermit crab has outgrown his shell. Don't look, he squeaks. Nobody may pass until I'm dressed! What do you do?
    look: He's hiding behind a very small leaf. There's an old teapot nearby.
    tries: {kind: find him a new home, sneaky: swim by with your eyes shut}
    success: He backs into a boot, and says that you may look now.
    failure: He moves into your hair, and puts up curtains. You carry him until he finds a better shell.
    helps: The hermit crab scuttles up to help, with his house rattling.
    prize: a conch shell
    good_for: bold
  - place: the seaweed forest
    like: [seaweed, green, forest, plants]
    stage: 1
    sort: obstacle
    text: The seaweed here is very grabby. It has rolled {pal} up like a sausage. How do you undo it?
    look: It's long and slippery, and it goes limp when it's tickled.
    tries: {silly: tickle the seaweed, quick: pull the end}
    success: Out pops {pal}! The seaweed waves goodbye, and pretends that it never happened.
    failure: Now there are two sausages. A turtle has to nibble you out.
    prize: a seaweed wig
    good_for: sneaky
  - place: the fish school
    like: [school, fish, class, little]
    stage: 1
    calm: true
    who: the puffer teacher
    text: You swim into a school of fish. You're late, says the teacher, puffing up. Show the class what you can do! What do you show them?
    look: She gets rounder when she's cross. The class has never seen elbows.
    tries: {silly: make a fish face, bold: do a somersault}
    success: She gives you a gold starfish, and lets you out early.
    failure: You have to stay behind, and blow a hundred neat bubbles.
    helps: The puffer teacher swims in, and puffs up to her very biggest.
  - place: the jellyfish garden
    like: [jellyfish, jelly, pink, glowing]
    stage: 2
    calm: true
    sort: obstacle
    text: Hundreds of jellyfish are dozing here, like pink lamps. Their long ribbons tingle. How do you get through?
    look: Their tops are soft and bouncy. They drift toward any music.
    tries: {sneaky: wriggle underneath, bold: bounce across their tops}
    success: You glide through without one tingle. A baby jellyfish mumbles, night night, Mommy.
    failure: One brushes your nose as you swim through. Now it glows pink, and {pal} uses it to see by.
    prize: a glowing jelly bean
    good_for: magic
  - place: the coral circus
    like: [coral, circus, octopus, colors]
    stage: 2
    calm: true
    who: the juggling octopus
    text: An octopus is juggling seven clams. He needs one more thing, so he picks {pal}. How do you get your friend back?
    look: He's very good. But nobody has ever stopped to clap.
    tries: {kind: give him a big clap, clever: toss him a sponge instead}
    success: The octopus drops everything to clap. It's raining clams, and you catch {pal}.
    failure: He juggles you as well! When he stops for a bow, you and {pal} swim off, sideways.
    helps: The juggling octopus jets in, with three arms to spare.
  - place: the sunken ship
    like: [ship, wreck, boat, treasure]
    stage: 2
    sort: puzzle
    text: You peek into a treasure chest on an old wreck. Clunk! The lid shuts, with you inside. How do you get out?
    gentle: "{pal} is playing in an old treasure chest, and the lid has stuck. How do you open it?"
    look: It's full of golden spoons. The hinges are very rusty.
    tries: {bold: give the lid a shove, clever: wiggle a spoon in the lock}
    success: Pop! You're out. You're the best treasure that I ever had, sighs the chest.
    failure: The bottom falls out instead. You swim off, wearing the rest.
    sets: opened the chest
  - place: the swordfish gate
    like: [gate, guard, swordfish, police]
    stage: 3
    when: opened the chest
    who: Sergeant Swordfish
    text: Stop, thief! Sergeant Swordfish has spotted a golden spoon from the wreck, stuck behind your ear. What do you do?
    look: He has a badge, and a very pointy nose. It keeps getting stuck in things.
    tries: {kind: say sorry and give it back, quick: swim for it}
    success: He takes the spoon, and lets you off with a warning.
    failure: You have to polish all the other spoons. There are six hundred.
    helps: Sergeant Swordfish swims up, and points out what to do.
  - place: the eel's cave
    like: [cave, dark, eel, sparks]
    stage: 3
    who: the electric eel
    text: Crackle! An electric eel stretches across the way, fizzing with temper. Nobody ever hugs me, so nobody gets by! What now?
    gentle: An electric eel is flickering sadly across the way. Nobody ever hugs him, because he tingles. What do you do?
    look: He blinks like party lights. There's an old rubber boot on the sand.
    tries: {kind: hug him with rubber gloves, quick: dart by between sparks}
    success: The eel is so surprised that he switches himself off. Click. You swim by.
    failure: Zap! You get through, with your hair sticking out like a sea urchin.
    helps: The electric eel crackles up, and lights everything for you.
  - place: the rushing current
    like: [current, fast, rushing, waves]
    stage: 3
    sort: danger
    text: Whoosh! A current grabs you, and tumbles you like laundry. It's going the wrong way! How do you get out?
    gentle: A warm current is carrying you gently the wrong way. How do you get out?
    look: Some old turtles are riding it, reading newspapers.
    callbacks:
      - {when: friend the juggling octopus, text: "The octopus stretches out an arm as you go by."}
    tries: {bold: swim as hard as you can, kind: ask a turtle for a lift}
    success: Out you pop, clean and fluffy. The current rushes on, with somebody's sock.
    failure: It drops you in a sponge, miles off. At least you're very clean.
  - place: the fishing grounds
    like: [net, boat, fishing, top]
    stage: 3
    sort: danger
    text: A net scoops up {pal}, and fifty sardines. It's going up, up, up! How do you save them?
    gentle: "{pal} and fifty sardines are muddled up in an old net. How do you get them out?"
    look: There's one big knot at the bottom. The sardines are all swimming different ways.
    tries: {clever: undo the big knot, bold: get everyone to swim down}
    success: Out swim fifty sardines, and {pal}, who is now a bit sardine shaped.
    failure: You get scooped up too. Too chatty, says the fisherman, and tips you all back.
