# The parts of a made-up adventure: one hero's plot, a cameo for each other dreamer (or a journey), a choice and a
# showdown. A dream is of the first kind that shares a word with it. The last kind suits any dream.

kinds:
  friend:
    words: [friend, friends, friend-to-all, friendly, helping, loved, family, happy, hugs, marrying]
    dream: making lots of friends
    plots:
      - title: The Loneliest Giant
        hook: >-
          {hero} dreams of {dream}. Today, a paper airplane as big as a door lands nearby. It says, nobody has ever
          come to my birthday. Please come. From, the giant.
        goal: get to the giant's birthday party
        prize: the giant's front door
        beat:
          text: First you need a present. But the shop only has tiny things, and a giant is so big! What do you bring?
          tries: [tie a hundred tiny things together, make up a song instead, turn a bathtub into a teacup]
          success: It's perfect. You wrap it in a tent, and set off.
          failure: It falls to bits, so you wrap up the bits. Now it's a puzzle! Off you go.
        ending: The giant cries such happy tears that you all go swimming. {hero} has a very big new friend.
        bumpy_ending: You arrive late, with a squashed present. You came, says the giant, and gives {hero} the first slice.
      - title: The Monster Under the Hill
        hook: >-
          {hero} dreams of {dream}. This morning, there's a muddy note on the step. It says, everyone runs away from me.
          Will you come and play? I live under the hill.
        goal: visit the monster under the hill
        prize: the monster's little round door
        beat:
          text: The villagers are so scared of the monster that they've locked the gate. How do you get them to open it?
          tries: [show them the note, ask what the monster ever did, climb over at lunch time]
          success: They open the gate, and one small boy sends along his best ball.
          failure: They won't, so you leave through the duck flap. It's a tight squeeze.
        ending: The monster is small, fluffy, and brilliant at hide and seek. {hero} brings it home to meet everyone.
        bumpy_ending: The monster sees how muddy you are, and thinks that you're monsters too. {hero} gets the first hug.
    cameo:
      text: >-
        A little goblin sits in the road, crying. Nobody will play with him. {hero}, you dream of {dream}.
        What do you do?
      tries: [teach him a game, ask him to come along, listen to his story]
      success: The goblin beams, and gives {hero} his second best rock.
      failure: He cries even louder, and follows you, honking into a hanky. But he does seem to like {hero}.

  builder:
    words: [builder, building, making, inventing, inventor, writing, painting, drawing, baking, creating, machine]
    dream: building something amazing
    plots:
      - title: The Anything Toolbox
        hook: >-
          {hero} dreams of {dream}. Today, a little hammer hops up and taps your foot. It's lost! It belongs in the
          Anything Toolbox, which can help you make anything.
        goal: find the Anything Toolbox
        prize: the Anything Toolbox
        beat:
          text: The hammer points across a river. There's no bridge, only barrels, string and an umbrella. What do you build?
          tries: [make a raft, make a flying barrel, ask the hammer for help]
          success: It works! The hammer jumps for joy.
          failure: It sinks, very slowly, just as you reach the other side. You squelch on.
        ending: The box opens, and the tools dance around {hero}, ready to work. What do you make first?
        bumpy_ending: The box tips over, and the tools build a very wonky tree house. It's all yours, {hero}. What's inside?
      - title: The Broken Rainbow
        hook: >-
          {hero} dreams of {dream}. So when the rainbow breaks in half, everyone comes to you. To mend it,
          you'll need the pot of sky glue.
        goal: mend the rainbow
        prize: the pot of sky glue
        beat:
          text: The colors have spilled, and they're wriggling away like worms. How do you collect them?
          tries: [build a color trap, soak them up with a sponge, call them by name]
          success: All seven curl up in your bag. Now for the glue.
          failure: You catch them, mostly by sitting on them. {hero} is now stripy.
        ending: "{hero} sticks the last piece on, and adds a brand new color. What's it called?"
        bumpy_ending: The rainbow goes back up, with a loop in the middle. {hero} has invented the rainbow roller coaster!
    cameo:
      text: >-
        A badger's cart has lost a wheel, and it's blocking the road. {hero}, you dream of {dream}.
        How do you fix it?
      tries: [use a big round cheese, turn it into a sled, give it legs]
      success: It's better than new! The badger calls {hero} a genius, and gives you a lift.
      failure: Now it only goes in circles. The badger opens a merry-go-round, and you walk.

  superstar:
    words: [famous, fame, superstar, star, singing, singer, dancing, dancer, popular, show, stage, princess, queen, king]
    dream: being a superstar
    plots:
      - title: The Biggest Show in the World
        hook: >-
          {hero} dreams of {dream}. Today, a flamingo brings a golden ticket. There's one place left in the biggest show
          in the world, and it starts at sunset!
        goal: get to the big show by sunset
        prize: the big stage
        beat:
          text: The ticket says, bring a costume. But all you can find is a curtain, a bucket and a mop. What do you make?
          tries: [be a royal lion, be a robot with lovely hair, ask a spider to sew it]
          success: It looks amazing. A passing peacock is jealous.
          failure: The bucket gets stuck on {hero}. Never mind, it's a look. Off you go, clanking.
        ending: The lights come up, and the crowd shouts for {hero}. Everyone, wave to your fans!
        bumpy_ending: You tumble onto the stage in a heap. The crowd thinks that's the act, and they love it! {hero} is a star.
      - title: The Queen Who Never Clapped
        hook: >-
          {hero} dreams of {dream}. Now here's a chance. The Queen of Yawns has never clapped for anything.
          Whoever amazes her will be known everywhere.
        goal: make the Queen of Yawns clap
        prize: the queen's tent
        beat:
          text: The queen's carriage won't take just anybody. The horse wants to see your act. What do you show him?
          tries: [make a tower of heroes, juggle his carrots, do an impression of a horse]
          success: The horse stamps all four feet, and takes you halfway for free.
          failure: The horse falls asleep. You'll have to walk, and practice on the way.
        ending: The queen watches {hero}. She lifts one hand, then the other. Clap! The whole kingdom goes wild.
        bumpy_ending: Just as {hero} begins, a fly buzzes past the queen. Clap! Well, it counts. You're famous!
    cameo:
      text: >-
        A crowd of bored sheep blocks the road. They won't move until they've seen a show. {hero}, you dream of {dream}.
        What do you do?
      tries: [sing and dance, do a magic trick, give the sheep parts to play]
      success: The sheep go wild, and ask {hero} to sign their wool.
      failure: The sheep think that they can do better. You slip past while they're dancing.

  warrior:
    words: [warrior, fight, fighting, fighter, battle, battles, winning, beating, strongest, knight, champion, ninja,
            saving, protecting, superhero]
    dream: being a great champion
    plots:
      - title: The Golden Pillow
        hook: >-
          {hero} dreams of {dream}. Today is the Great Pillow Fight, but somebody has run off with the prize!
          A real champion would bring the Golden Pillow back.
        goal: bring back the Golden Pillow
        prize: the Golden Pillow
        beat:
          text: A trail of feathers leads over a bridge. A tiny knight on a chicken shouts, none shall pass! What do you do?
          tries: [duel him with a feather, throw corn for the chicken, ask him to be your coach]
          success: The tiny knight salutes, and teaches {hero} his secret spin.
          failure: The chicken wins. You have to wade across underneath.
        ending: You carry the pillow home, and everyone cheers for {hero}, the champion. Then you all have a nap.
        bumpy_ending: The pillow bursts, and golden feathers fall all over town. Everyone wins, and {hero} leads the parade.
      - title: The Village of Mice
        hook: >-
          {hero} dreams of {dream}. Today, a mouse in a thimble helmet tugs your sleeve. She says, a bully has
          taken our winter cheese. We need a hero!
        goal: win back the mice's cheese
        prize: the great round cheese
        beat:
          text: Twenty mice want to come too, but their knees are knocking. How do you make them feel brave?
          tries: [teach them a battle squeak, make them acorn armor, carry them in your pockets]
          success: The mice line up behind {hero}, and march.
          failure: They all run up your sleeves, and stay there. It's a very ticklish walk.
        ending: You roll the cheese home. The mice carve a statue of {hero}, and then they eat it.
        bumpy_ending: The cheese rolls home by itself, with you chasing it. The mice give {hero} a very small medal.
    cameo:
      text: >-
        An ogre is arm wrestling everyone who comes by, and he never loses. {hero}, you dream of {dream}.
        What do you do?
      tries: [all push together, make him laugh, suggest thumb wrestling instead]
      success: The ogre is delighted to lose at last. He shakes hands with {hero}, very gently.
      failure: He wins, and flings you far down the road. Luckily, that's the way you were going.

  seeker:
    words: [seeker, secret, secrets, learning, knowing, mystery, mysteries, solving, reading, understanding, wizard]
    dream: learning a great secret
    plots:
      - title: The Book of Why
        hook: >-
          {hero} dreams of {dream}. Today, a loose page flutters down. It's from the Book of Why, which knows every
          answer. The page wants to go home.
        goal: find the Book of Why
        prize: the Book of Why
        beat:
          text: There's a map on the page, but it's shy. It fades whenever you look at it. How do you read it?
          tries: [peek with a mirror, pretend to be asleep, tell it that it's a lovely map]
          success: The map blushes, and shows you the whole way.
          failure: You only see half, so you guess the rest. You guess a lot of puddles.
        ending: The page hops back in, and the book says, {hero}, ask me anything. What do you ask?
        bumpy_ending: The page goes in upside down, so the book asks you a question instead. {hero}, what's the best thing you know?
      - title: The Whispering Box
        hook: >-
          {hero} dreams of {dream}. Today, you dig up a locked box that whispers, I know something you don't know!
          Only the Curly Key can open it.
        goal: find the Curly Key
        prize: the Curly Key
        beat:
          text: The box knows where the key is, but it only says, not telling! How do you get a clue?
          tries: [tickle its hinges, tell it a secret first, say you bet it doesn't know]
          success: It's past the purple hills, says the box. Oops!
          failure: The box sings, not telling, for an hour. Then it talks in its sleep. Purple hills.
        ending: Click! The box whispers its secret to {hero}. What does it say?
        bumpy_ending: Click! The box has forgotten its secret. So {hero} gives it a new one to keep. What is it?
    cameo:
      text: >-
        A stone door says, guess my favorite thing, and I'll open. It's covered in little pictures. {hero}, you dream of
        {dream}. How do you work it out?
      tries: [study the pictures, ask it three questions, ask the doormat]
      success: Knock knock jokes, of course! The door swings open for {hero}.
      failure: Wrong, says the door. Then you notice that there's no wall, and walk around.

  finder:
    words: [finder, finding, treasure, lost, collecting, gold, rich, owning, catching, getting]
    dream: finding something wonderful
    plots:
      - title: The Wishing Compass
        hook: >-
          {hero} dreams of {dream}. Today, a parrot drops a map on your head. It leads to the Wishing Compass,
          which points to whatever you want most.
        goal: find the Wishing Compass
        prize: the Wishing Compass
        beat:
          text: A goat grabs the map, and starts to chew. How do you save it?
          tries: [swap it for a sandwich, read it very fast, make the goat laugh]
          success: The map is a bit soggy, but it's all there.
          failure: Gulp. Now only the goat knows the way. You follow the goat.
        ending: "{hero} holds the compass. The needle spins, and stops. That's where you'll go next time!"
        bumpy_ending: The compass is a bit dented. First it points to lunch. Then, for {hero}, it points far, far away.
      - title: The Lost and Found Mountain
        hook: >-
          {hero} dreams of {dream}. An old mole says that everything ever lost ends up in one enormous cupboard.
          And he knows where the path begins.
        goal: find the cupboard of lost things
        prize: the cupboard of lost things
        beat:
          text: You can only find the path by getting lost. But there are helpful signs everywhere! How do you get lost?
          tries: [spin around with your eyes shut, follow a butterfly, do the opposite of every sign]
          success: You have no idea where you are. Perfect!
          failure: You end up at your own front door, three times. Then you fall down the mole's hole. That'll do.
        ending: The cupboard opens, and something on the top shelf glows for {hero}. What is it?
        bumpy_ending: The cupboard bursts, and a million mittens fall on you. {hero} comes up holding something. What is it?
    cameo:
      text: >-
        Something glitters at the bottom of a well, and a frog is sitting on it. {hero}, you dream of {dream}.
        How do you reach it?
      tries: [ride down in the bucket, trade with the frog, go fishing for it]
      success: It's a lucky button, and it hums when {hero} holds it.
      failure: Splash! It was only a spoon. But the frog says that {hero} can keep it.

  explorer:
    words: [explorer, exploring, travel, traveling, travelling, going, visiting, seeing, flying, sailing, space, moon,
            everywhere, astronaut, discovering]
    dream: exploring far away
    plots:
      - title: The Door to Everywhere
        hook: >-
          {hero} dreams of {dream}. Today, a doorknob rolls up to your feet. It has fallen off the Door to Everywhere,
          and it wants to go back.
        goal: find the Door to Everywhere
        prize: the Door to Everywhere
        beat:
          text: The doorknob rolls off a cliff, bounces on a cloud, and waits for you. How do you get down?
          tries: [jump from cloud to cloud, make a parachute, flag down an eagle]
          success: You land softly, in a place that isn't on any map.
          failure: The cloud rains, and you come down with it, into a hedge.
        ending: The doorknob clicks on, and the door swings open. {hero}, you choose. What's on the other side?
        bumpy_ending: The doorknob goes on backward, and the door opens into your own kitchen. Snacks first! {hero}, where next?
      - title: The Edge of the Map
        hook: >-
          {hero} dreams of {dream}. Today, you notice that one corner of the map is blank. Nobody has ever been there.
          Whoever climbs the hill there gets to name it!
        goal: reach the hill at the edge of the map
        prize: the hill with no name
        beat:
          text: The only ride going that way is a camel, who refuses to get out of bed. How do you get him up?
          tries: [make him breakfast, put wheels on the bed, tell him about the view]
          success: Off you go at a gallop, with the camel still in his pajamas.
          failure: He won't get up, so you push the bed. It's faster downhill.
        ending: From the top, you see a whole new land. {hero} plants the flag. What do you call it?
        bumpy_ending: You've lost the flag, so {hero} plants a sock. What do you call this new land?
    cameo:
      text: >-
        The path ends in a thick pink fog, where nobody has ever been. {hero}, you dream of {dream}.
        How do you lead the way?
      tries: [unroll a ball of string, listen for echoes, taste the fog]
      success: It's cotton candy! {hero} eats a tunnel right through it.
      failure: You walk in circles, and come out pink and sticky. But {hero} got there first.

  wish:
    words: []
    dream: having a wish come true
    plots:
      - title: The Fallen Star
        hook: >-
          {hero} dreams of {dream}. Last night, a wishing star tried to bring that dream, and it tripped,
          and fell out of the sky. It needs your help!
        goal: rescue the wishing star
        prize: the little fallen star
        beat:
          text: An owl saw where it fell. But it's daytime, and she's fast asleep, at the top of a tree. What do you do?
          tries: [pretend that it's night, send up some breakfast, whisper questions into her dream]
          success: Over the hills, she yawns, and she lends you a feather for luck.
          failure: She falls out of bed, onto {hero}. Over the hills, she snaps. Now go away!
        ending: You toss the star back into the sky. It twinkles at {hero}, and a little of that dream comes true. Which part?
        bumpy_ending: It takes three throws to get the star back up. It's dizzy, but it promises {hero} to try again tonight.
      - title: The Dream Parcel
        hook: >-
          {hero} dreams of {dream}. Good news! That very dream is in the mail. Bad news! The mail pelican dropped the
          parcel, somewhere far away.
        goal: find the lost parcel
        prize: the lost parcel
        beat:
          text: The pelican wants to tell you where, but his beak is stuck shut with stamps. How do you help?
          tries: [steam them off with tea, play charades, make him yawn]
          success: Past the windmill, he gasps, and he flies you part of the way.
          failure: Now you're covered in stamps, and you get mailed. Luckily, in the right direction.
        ending: "{hero} unties the string, and golden light spills out. What's in the parcel?"
        bumpy_ending: The parcel is squashed, and the dream has come out a bit silly. {hero}, what's different about it?
    cameo:
      text: >-
        A rusty wishing well has a cough, and can't grant any wishes. {hero}, you dream of {dream}.
        How do you help it?
      tries: [pour in some honey, pull out whatever is stuck, ask what it wishes for]
      success: The well coughs up a boot, and promises to work on a wish for {hero}.
      failure: The well mishears, and gives {hero} a very large turnip.

journeys:
  - text: A giant is having a nap, right across the road. How do you get past?
    tries: [climb over his tummy, tickle him until he rolls over, crawl under his knees]
    success: He smiles in his sleep, and never notices.
    failure: He sneezes, and you fly a mile. At least it's the right way.
  - text: You come to a river of hot soup. The only boat is a slice of bread. How do you cross?
    tries: [toast the bread first, hop across on the dumplings, blow until it's cool]
    success: You reach the other side, warm and well fed.
    failure: The boat goes soggy. You wade out, with noodles in your ears.
  - text: A gang of monkeys swings down, and takes all your shoes. How do you get them back?
    tries: [start a game of copy me, trade some bananas, say that hats are much cooler]
    success: The monkeys give them back, and show you a shortcut.
    failure: You get shoes back, but not yours. You flap onward in flippers.
  - text: A small thundercloud is having a tantrum over the path. How do you get by?
    tries: [ask what's the matter, build a big umbrella, take deep breaths with it]
    success: The cloud calms down, and makes you a rainbow to walk on.
    failure: You run through, and come out soaked, with your hair standing on end.
  - text: Two talking signposts point opposite ways, and each says that the other is fibbing. What do you do?
    tries: [ask them both an easy question, look for footprints, help them make up]
    success: You work it out, and both signposts wave goodbye.
    failure: You go the wrong way, through a swamp, and come back to hear them giggling.
  - text: A wall of grumpy sunflowers won't let you through. It hasn't rained for a week. What do you do?
    tries: [fetch them a drink, do a rain dance, dress up as bees]
    success: The sunflowers lean over, and make a tunnel for you.
    failure: They spit seeds at you, the whole way through.

choices:
  - text: The road splits in two. The ice slide, or the bouncy swamp. Which do you choose?
    choice:
      - name: the ice slide
        text: You're going very fast, and there's a penguin picnic right ahead! What do you do?
        tries: [all lean to one side, jump over it, shout for them to join in]
        success: You whizz past, and a penguin hands you a sandwich.
        failure: Crash! You slide on, with a penguin on every lap.
      - name: the bouncy swamp
        text: Each bounce is higher than the last, and now you can't stop. How do you get down?
        tries: [grab a branch, hold something heavy, ask a frog how it's done]
        success: You land on your feet, just where you wanted to be.
        failure: You land upside down in a tree, and have to be picked, like apples.
  - text: A mountain is in the way. Do you take the balloon, or the mine cart?
    choice:
      - name: the balloon
        text: High in the air, a woodpecker lands on the balloon, and gets ready to peck. What do you do?
        tries: [offer it something wooden, ask it to tow you, meow like a cat]
        success: You float gently down on the other side.
        failure: Pop! You zoom around the sky, making a rude noise, and land in a haystack.
      - name: the mine cart
        text: You rattle through the dark, and the brake comes off in your hand. What do you do?
        tries: [open an umbrella, stick it back on with gum, call to the bats for help]
        success: You roll to a gentle stop, in the sunshine.
        failure: You shoot out of the mountain, and into a pond.
  - text: It's getting late. Do you knock at the crooked cottage, or the striped tent?
    choice:
      - name: the crooked cottage
        text: A witch will show you the way, if you get her cat off the ceiling. How do you do it?
        tries: [open a can of fish, turn the room over, ride up on her broom]
        success: The cat floats down, purring, and the witch draws you a map.
        failure: The cat comes down, and you go up. The witch sweeps you out, in the right direction.
      - name: the striped tent
        text: It's a circus! They'll give you a lift, if you help the elephant, who's scared of heights. What do you do?
        tries: [lay her tightrope on the ground, go first to show her, hold her trunk]
        success: She does it! Then she carries you onward, trumpeting.
        failure: She sits on the seesaw instead, and you fly the rest of the way.
  - text: You reach a wide lake. Do you ask the swan for a ride, or the hippo?
    choice:
      - name: the swan
        text: She only carries very fancy people. How do you look fancy?
        tries: [make hats out of leaves, talk in a royal voice, give each other grand names]
        success: This way, your majesties, says the swan.
        failure: The swan sniffs, and tows you behind, on a log.
      - name: the hippo
        text: Halfway across, he gets sleepy, and starts to sink. How do you keep him awake?
        tries: [sing a loud song, tell an exciting story, tickle his ears]
        success: He's wide awake, and he gets you there in no time.
        failure: Down he goes. One giant snore bubble carries you to the shore.

showdowns:
  - foe: the troll
    text: >-
      At last, you see {prize}! But a sulky troll sits in the way. Nobody ever asks me along, he growls,
      and he swings a huge wet fish. What do you do?
    tries: [ask him along, make him dizzy, admire his fish]
    success: The troll puts down his fish, and shuffles aside, smiling.
    failure: He chases you until he's worn out. That was fun, he says, and he lets you by.
  - foe: the goose king
    text: >-
      At last, you see {prize}! But the goose king got there first. Mine, he honks. Everything is mine!
      And he charges. What do you do?
    tries: [kneel and offer him bread, challenge him to a honking contest, show him his reflection]
    success: The goose king makes you honorary geese, and waddles aside.
    failure: He chases you in circles, until his crown slips over his eyes. Quick, now's your chance!
  - foe: the copycat
    text: >-
      At last, you see {prize}! But a giant copycat blocks the way. When you step left, it steps left.
      When you step right, it steps right. How do you get past?
    tries: [pretend to fall asleep, say please go first, ask what it likes to do]
    success: The copycat curls up, and purrs. That was all its own idea.
    failure: You trip and fall flat. So does the copycat! You crawl past.
  - foe: the dragon
    text: >-
      At last, you see {prize}! But a young dragon is on guard. It's her first day, and she's trying very hard to be
      fierce. What do you do?
    tries: [tell her she's doing a great job, offer to cover her lunch break, bring out marshmallows]
    success: The dragon lets you through, and asks if she was scary. Very, you say.
    failure: She puffs so much smoke that nobody can see. You bump your way past.
  - foe: the wizard
    text: >-
      At last, you see {prize}! But a grumpy wizard stands in the way. He says no to everything, and his wand
      shoots custard. What do you do?
    tries: [ask if he minds you going past, give him a hug, hold up a big bowl]
    success: The wizard opens his mouth, and out comes his very first yes.
    failure: He covers you in so much custard that you slide right past him.
  - foe: the tickle monster
    text: >-
      At last, you see {prize}! But out jumps the tickle monster, with twelve wiggly hands. What do you do?
    tries: [tickle it back, give it twelve mittens, teach it high fives]
    success: The monster rolls away, giggling, and waves all twelve hands.
    failure: You laugh so hard that you roll right through its legs.
