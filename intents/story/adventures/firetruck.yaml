title: The Cow Up the Tree
about: [firefighter, fireman, fire engine, fire truck, kitten, cat, tree, cow, rescue]
hook: "[bell] Firefighters, quick! A kitten is stuck up a tree. So is a granny. So is the fire chief. So, somehow, is a cow."
goal: get everybody down from the tree
beats:
  - place: the high street
    who: the mother duck
    is: [guard]
    voice: quick
    text: "[engine] Screech! Your fire engine meets a duck, with forty slow ducklings. How do you get by?"
    look: She stops to count them after every step. The last one is going the wrong way.
    why: She keeps losing count, because they all look like Kevin.
    tries: {kind: carry them across, clever: squirt a puddle for them, bold: sound the siren}
    outcomes:
      - {deeds: [lift, help, ride], success: ["You have ducklings in your pockets, your boots, and your armpits."], failure: ["They like it so much that they run back for another go."]}
      - {thing: [wet, hose, puddle, water], success: ["[splash] Forty ducklings race for the splash, bottoms up."], failure: ["[splash] They all stop for a bath, in the middle of the road."]}
      - {thing: [loud, siren], success: ["[honk] One blast of {the_thing}, and eighty little feet go whizz."], failure: ["The ducklings love {the_thing}. They sit down to listen."]}
      - {thing: [food], success: ["They follow {the_thing}, like a fluffy yellow train."], failure: ['They stop for a picnic. "Chew nicely, Kevin!"']}
    success: The road is clear. Nee naw, nee naw!
    failure: She's forgotten her purse. They all go home!
    helps: The mother duck waddles up, with forty little helpers in a row.
    prize: a shiny red helmet
    good_for: bold
  - place: the bottom branch
    who: the fire chief
    is: [scared]
    voice: gruff
    text: The chief clings to the tree, one inch up. "Help!" How do you rescue him?
    look: He's hugging the trunk. A daisy is tickling his ankle.
    why: He shut his eyes before he started climbing, so he thinks he's very high.
    tries: {kind: tell him to look down, silly: use a teeny ladder, bold: pull him off}
    outcomes:
      - {deeds: [ask, help, hug], success: ['He opens one eye. "What enormous daisies, to reach up here!"'], failure: ['He sobs on your shoulder. "Tell my goldfish I love her!"']}
      - {thing: [ladder, stepladder, rope, rope ladder], success: ["He needs only the very first inch of {the_thing}."], failure: ["He goes up {the_thing} by mistake. Now it's two inches."]}
      - {deeds: [pull, lift, trap, tickle], success: ["[pop] He comes off the tree like a sticker."], failure: ["Off come his boots. His socks have bunnies on."]}
      - {thing: [soft, bouncy], success: ['He leaps bravely at {the_thing}. "Geronimo!"'], failure: ["{the_thing} won't fit under him."]}
    success: The chief lands, and kisses the ground.
    failure: He sneezes, and falls one inch. "I'm alive!"
    helps: The fire chief holds the ladder. He's best at the bottom end.
    then:
      ask: count
      text: "[splash] The hose leaks, and the tree grows! Can you count ten rungs up the ladder?"
      look: The tree is up to the clouds now. The top is saying mew, very faintly.
      success: Up you go, past a very surprised kite.
  - place: the middle branches
    text: "[birds] Two voices are calling from the leaves. Who do you rescue, the granny or the cow?"
    choice:
      - name: the granny
        like: [grandma, lady, old, gran, nana]
        who: the climbing granny
        voice: squeaky
        ask: noise
        text: The granny dangles by her knees. "Shan't come without a jungle yell!" How does yours go?
        look: She's knitting, upside down. She hasn't had such fun in years.
        success: '[whoosh] "Yahoo!" She swings down, with the cow.'
        sets: yelled with the granny
      - name: the cow
        like: [moo, animal, milk, big]
        who: the nesting cow
        voice: sleepy
        ask: noise
        text: The cow sits in a nest. "Tweet." Can you show her what cows say?
        look: She's tried a worm, and didn't like it. She does miss grass.
        success: '"Moo? How embarrassing." Down she climbs, with Granny.'
  - place: the top of the tree
    foe: the kitten
    is: [scared, high]
    voice: squeaky
    text: '[wind] On the top twig is the kitten. "Hiss! I''m a tiger!" How do you save her?'
    gentle: At the top, the kitten is curled up small. "Mew." How do you rescue her?
    look: She's the size of a muffin. She's only cross because she's frightened.
    why: She was chasing a leaf, and it kept being higher.
    callbacks:
      - {when: friend the fire chief, text: 'The chief shouts up. [gruff] "Well done! I can''t look!"'}
      - {when: friend the mother duck, text: "Forty ducklings hold out a blanket, just in case."}
      - {when: has a shiny red helmet, text: "Your red helmet is just the size for a kitten."}
    tries: {kind: talk to her softly, clever: hold out a cardboard box, silly: offer her a sardine}
    outcomes:
      - {deeds: [ask, hug, whisper, call, sing], success: ['Her fur goes flat. "Tigers do purr, you know."'], failure: ["She puffs up, until she's as big as two muffins."]}
      - {thing: [holds], success: ["She has to sit in {the_thing}. It's the law, for cats."], failure: ["She pats {the_thing} off the branch, and watches {thing:it/them} fall."]}
      - {thing: [food, drink, fish], success: ["Her nose sets off toward {the_thing}. The rest has to follow."], failure: ['She sniffs {the_thing}. "I liked that yesterday."']}
      - {deeds: [lift, pull, climb, help], success: ["You reach out, and she sticks to your sleeve like a burr."], failure: ["She goes all long and floppy, and pours through your fingers."]}
    success: One paw, two paws, four paws. You've got her!
    failure: She strolls down by herself. She always could.
    helps: The kitten gives your trouble a very small, fierce hiss.
    then:
      what: the tree
      is: [high]
      text: "[crash] Everyone's rescued! Then the ladder falls. Now you're stuck! How do you get down?"
      look: The fire engine looks like a ladybug from here. The leaves are as big as umbrellas.
      why: The chief let go of the ladder, to clap.
      tries: {bold: slide all the way down, clever: float down on a leaf, silly: jump onto a trampoline}
      outcomes:
        - {deeds: [slide, climb], success: ["[whoosh] Around and around the trunk you go, until your trousers smoke."], failure: ["A twig hooks your underpants. You dangle."]}
        - {deeds: [fly], success: ["You drift about like a feather, waving to the owl."], failure: ["[wind] A breeze comes along. Now you're higher."]}
        - {thing: [bouncy, soft], success: ["[boing] You land on {the_thing}, and take a bow."], failure: ["[boing] You land on {the_thing}, and bounce right back up."]}
      success: You're down, wearing a nest. The cow claps.
      failure: Somebody comes to rescue you. It's the cow.
endings:
  - {when: friend the kitten, text: "The kitten won't leave your shoulder, so she joins the fire station. She has a helmet made from half a walnut."}
  - {when: beaten the kitten, text: "The chief gives you a medal, for facing the fiercest kitten in town. You get to work the siren, all the way home."}
  - {when: tricked the kitten, text: "The town calls you the cleverest firefighter ever. The kitten tells the other cats that it was she who rescued you."}
ending: Everybody is back on the ground, and the granny makes cocoa. The chief salutes you. [gruff] "Well done! I wasn't scared a bit."
bumpy_ending: Everybody is down at last. But where's the fire engine? From high in the leaves comes a small noise. [squeaky] "Nee naw."
recap: you drove a fire engine to a very crowded tree
cliffhanger: High above you, a branch goes creak, and something says, moo!
