about: [jungle, animal, lion, tiger, monkey, elephant, giraffe, zebra, gorilla, snake, crocodile, hippo, sloth, panda, leopard,
  cheetah, safari, zoo, rainforest, explorer, rhino, koala, kangaroo]
plots:
  - title: The Tiger with No Stripes
    setting: forest
    pal: Mango
    hook: Mango the tiger cub hung her stripes on a branch, and went for a swim. When she came back, they were gone! Now everyone thinks that she's a large orange.
    goal: find Mango's stripes
    beats:
      - place: the swimming hole
        sort: puzzle
        text: Mango is too embarrassed to come out of the bush. How do you get her to come along?
        look: Two ears are sticking out. There's plenty of good black mud around.
        tries: {clever: paint on some mud stripes, kind: tell her that orange is lovely}
        success: Out comes a nose, then some whiskers, then a whole orange tiger. She sniffs out the trail.
        failure: She comes, but she brings the bush. You have to carry the back of it.
      - place: the dressing up tree
        foe: the fancy python
        text: A python is wearing all of Mango's stripes, like bracelets. They suit me, she hisses, coiling closer. How do you get them back?
        gentle: A python is trying on all of Mango's stripes, like bracelets. How do you get them back?
        look: She's plain brown underneath. People keep mistaking her for a stick.
        callbacks:
          - {when: has a rainbow feather, text: "She can't take her eyes off your rainbow feather."}
          - {when: friend the chameleon, text: "The chameleon offers to give her some fashion tips."}
        tries: {kind: make her a flower necklace, clever: ask her to stand up straight, silly: start a wiggly dance}
        success: She shoots out of the stripes like toothpaste, and Mango pounces on the heap.
        failure: The python hugs you, and stretches so thin that her stripes drop off.
        helps: The python slides up, and makes herself into a handy rope.
    clues:
      - Here's one small stripe, caught on a thorn. Mango sticks it on her nose.
      - A zebra says that it wasn't him. He has brought his own.
      - A long, wiggly track leads through the dust. Somebody ahead is hissing a little tune.
    endings:
      - {when: friend the fancy python, text: "Mango puts on her stripes, and gives the python a spare one to keep. There's one left over for you. It makes a splendid mustache."}
    ending: You help Mango put on every stripe. She steps into the long grass, and disappears. Then, pounce! You get a big, furry tiger hug.
    bumpy_ending: Some of the stripes go on sideways. Mango is the first checkered tiger in the world, and the monkeys play games on her.
    recap: you went looking for Mango the tiger cub's stripes
    cliffhanger: The branch above you slowly starts to slither.
  - title: Who Drank the River?
    setting: forest
    pal: Tembo
    hook: The jungle river has stopped, and the hippos are sitting in the dust, with their soap. Tembo the little elephant lifts you onto his back. Let's find out why!
    goal: get the river flowing again
    beats:
      - place: the dry riverbed
        sort: puzzle
        text: One fish is left, in a puddle the size of a saucer. Excuse me, she says. How do you keep her wet?
        look: She's taking turns, one side at a time. There are coconuts all around.
        tries: {clever: pop her in a coconut, magic: make a tiny rain cloud}
        success: She blows you a thank-you bubble, and you set off up the riverbed.
        failure: The only wet place is your water bottle. So much for your drink.
      - place: the top of the river
        foe: the bathing gorilla
        text: A huge gorilla is sitting in the gap where the river comes out. It's my bath, he booms. How do you get him to move?
        look: He has a rubber duck. He's been in so long that he's stuck, and won't admit it.
        callbacks:
          - {when: has a bunch of bananas, text: "His nose twitches at your bananas."}
          - {when: friend the rhino, text: "The rhino paws the ground, ready to push."}
        tries: {kind: ask if he's stuck, clever: soap his sides, bold: beat your chest}
        success: Pop! Up comes the gorilla. Whoosh! Here comes the river, rubber duck first.
        failure: He splashes you so hard that he comes unstuck. The river washes you both downhill.
        helps: The gorilla knuckles up, smelling of soap, and does the heavy lifting.
    clues:
      - A crocodile walks by, carrying his swim ring.
      - A soap bubble floats down the valley. Tembo pops it with his trunk.
      - Somebody very big is singing, rub a dub dub.
    endings:
      - {when: friend the bathing gorilla, text: "The river is back, and the gorilla has his baths with the hippos now. He lets you hold the duck. That's a great honor."}
    ending: You ride the first wave all the way home. The hippos cheer, and Tembo sprays a fountain. Make a trunk with your arm, and trumpet!
    bumpy_ending: The river is back, with rather a lot of bubbles in it. All the crocodiles have foamy beards, and you've never been so clean.
    recap: you rode Tembo the elephant to find out why the river stopped
    cliffhanger: From high up the valley comes a long, deep gurgle.
  - title: Ruler of the Jungle
    setting: forest
    pal: Jinks
    hook: The lion has gone on vacation, and left you in charge of the jungle! Jinks the monkey brings your leafy crown. Your first job is to stop a terrible noise.
    goal: stop the terrible noise in the jungle
    beats:
      - place: the lion's rock
        who: the grumbling animals
        text: All the animals are complaining at once. Squawk! Ook! Trumpet! How do you get them to be quiet?
        look: Nobody has slept for three nights. The giraffe has socks in her ears.
        tries: {bold: do a lion's roar, sneaky: whisper so they have to listen}
        success: They settle down, and show you which way to go.
        failure: They get louder. You set off, just to get some peace.
        helps: A crowd of jungle animals turns up, all helping at once.
      - place: the hollow tree
        foe: the snoring sloth
        text: The terrible noise is one small sloth, snoring into a hollow tree! It blows you off your feet. How do you stop it?
        look: The tree works like a giant trumpet. The sloth is smiling sweetly.
        callbacks:
          - {when: has a rainbow feather, text: "Your rainbow feather could tickle him over."}
          - {when: friend the chameleon, text: "The chameleon has crept up close, looking like a leaf."}
        tries: {clever: stuff the tree with moss, kind: carry him to a hammock, silly: snore back}
        success: The sloth rolls over, and sucks his thumb. It's so quiet that you can hear an ant.
        failure: You get sucked into the tree, and stick there. That stops it! Jinks swaps you for a melon.
        helps: The sloth arrives to help, and hangs on to the trouble until it slows down.
    clues:
      - There it goes again. Honk, shoo! Jinks's fur blows flat.
      - These trees have had all their bananas shaken off.
      - It's so loud now that Jinks has to talk with his eyebrows.
    endings:
      - {when: friend the snoring sloth, text: "The jungle is peaceful, and the sloth is hanging round your neck like a scarf. The lion comes home, and asks how you did it."}
    ending: The lion comes home with a suntan, and finds everyone happy. He says that you can be in charge every Saturday. Give a royal roar!
    bumpy_ending: The jungle is quiet at last. Then the lion comes home, lies down, and starts to snore. Jinks passes you two socks.
    recap: you were in charge of the jungle, and hunted a terrible noise
    cliffhanger: The noise stops. Then something takes a very deep breath.
    promise: {text: look after the jungle again, kept: "You looked after the jungle again, as you promised. The only trouble was a giraffe with a knot in her neck."}
  - title: A Branch for Baby Panda
    bedtime: true
    setting: forest
    pal: Bao
    hook: The jungle is warm and dim, and the parrots have stopped talking. Bao the baby panda has rolled all the way down the hill. It's time to take him up to bed.
    goal: take Bao the panda up to bed
    beats:
      - place: the bottom of the hill
        sort: puzzle
        text: Bao is too sleepy to walk. He just sits there, like a warm dumpling. How do you move him?
        look: He's holding up both paws. There's a big, smooth leaf beside him.
        tries: {kind: carry him, clever: pull him on a leaf}
        success: Bao gets up, and holds your hand.
        failure: He rolls a little further first. Then he's ready.
      - place: the bamboo grove
        sort: puzzle
        text: Bao's mother is waiting, up in their tree. The branch is just out of reach. How do you get him up?
        look: She's holding out one big, soft paw. The bamboo is very bendy.
        callbacks:
          - {when: friend the tall giraffe, text: "The giraffe lowers her head, like a stair."}
        tries: {bold: lift him over your head, clever: bend down a bamboo}
        success: His mother scoops him in, and licks his ears.
        failure: He slides back down. So his mother comes down, and makes the bed here.
    clues:
      - Warm rain taps on the leaves. Pit, pat. Pit, pat.
      - The monkeys are asleep in a row, with their tails hanging down.
      - Bao's eyes close, and open, and close.
    ending: There's room for you, too, against all that warm fur. The bamboo whispers. Bao is asleep, the jungle is asleep, and now it's your turn. Goodnight.
    bumpy_ending: You have leaves in your hair, and heavy legs. A big panda arm tucks you in. You listen to the rain, until you fall asleep.
    recap: you took Bao the baby panda up the hill toward bed
scenes:
  - place: the banana trees
    like: [bananas, banana, yellow, monkeys]
    stage: 1
    sort: obstacle
    text: The monkeys have had a party, and the path is all banana skins. {pal} has fallen over three times. How do you cross?
    look: It's yellow and slithery as far as you can see. Vines hang overhead.
    tries: {quick: skate across, bold: swing on a vine}
    success: You make it across, with a banana skin for a hat.
    failure: Whoops! You cross the whole thing on your back.
    prize: a bunch of bananas
    good_for: kind
  - place: the parrot tree
    like: [parrot, birds, feathers, colors]
    stage: 1
    calm: true
    who: the echo parrot
    text: You ask a parrot, which way? Which way, says the parrot. He only repeats what he hears. How do you get an answer?
    look: He does know. He's just never been asked what he thinks.
    tries: {clever: ask him to point, silly: say a tongue twister}
    success: Left at the big fern, he squawks, and faints with pride.
    failure: You say, oh, bother. Now the whole jungle is saying it. You guess the way.
    helps: The parrot flaps down, and says your idea again, louder.
    prize: a rainbow feather
    good_for: silly
  - place: the tall trees
    like: [giraffe, tall, high, trees]
    stage: 1
    calm: true
    who: the tall giraffe
    text: A giraffe is standing on {pal}'s tail. Her head is so far up that she can't hear you. How do you tell her?
    look: Her knees are higher than your head. She's up there, chewing and daydreaming.
    tries: {bold: climb up her neck, silly: tickle her knees}
    success: She looks down, and steps off. Sorry, I thought it was a worm.
    failure: She moves her foot, onto yours. Then she looks down, says sorry, and tiptoes off.
    helps: The giraffe leans in from above, and reaches what you can't.
  - place: the hidden glade
    like: [glade, hidden, lizard, flowers]
    stage: 2
    calm: true
    who: the chameleon
    text: Find me, and I'll show you the shortcut, says a voice. It's a chameleon, and he's very good. How do you spot him?
    look: There's a leaf, a stone, and a pineapple with a curly tail.
    tries: {silly: make him giggle, kind: make him blush}
    success: You spot two swivelly eyes, and he shows you the shortcut.
    failure: You give up, and sit on a log. Oof, says the log. Found him! He shows you the way.
    helps: The chameleon appears. He was here helping all along.
  - place: the mud wallow
    like: [mud, hippo, muddy, brown]
    stage: 2
    calm: true
    who: the yawning hippo
    text: A hippo yawned, and a stick got stuck in her mouth. Now it's wide open, right across the path. What do you do?
    look: It's like a pink cave. A stick is wedged at the back.
    tries: {bold: pull out the stick, silly: tickle her nose}
    success: Clop! Her mouth shuts. She tries very hard not to yawn again.
    failure: She sneezes! The stick flies out, and so do you, into the mud on the other side.
    helps: The hippo wades up, and sits on the trouble for you.
  - place: the lost temple
    like: [temple, ruins, old, stone, gold]
    stage: 2
    sort: danger
    text: "{pal} picks up a golden pineapple. Click. A giant stone ball comes rolling down the steps! What now?"
    gentle: "{pal} picks up a golden pineapple, and a big mossy ball rolls across the doorway. How do you get out?"
    look: A sign says, please do not touch the pineapple.
    tries: {quick: run for the door, clever: put the pineapple back}
    success: It misses you by a whisker, and rumbles off into the jungle, wearing the pineapple.
    failure: You end up on top of it, running backward, all the way to a bush.
    sets: rolled the ball
  - place: the meerkat town
    like: [meerkats, town, holes, sand]
    stage: 3
    when: rolled the ball
    who: the meerkat mayor
    text: A meerkat taps her foot. Is this your ball? It rolled out of the temple, and it's on our school! How do you put it right?
    look: Thirty little meerkats are hoping that you won't manage.
    tries: {bold: roll it away, kind: say sorry and dig a new school}
    success: The ball rolls off the school. The mayor cheers, and thirty little meerkats say, aw.
    failure: It won't budge, so the meerkats have school on top of it. You have to teach them, until lunch.
    helps: The meerkat mayor pops up, and keeps a lookout for you.
  - place: the stepping logs
    like: [logs, crocodile, swamp, water]
    stage: 3
    who: the smiling crocodile
    text: You're halfway over a swamp, on a log. The log opens one eye. Do stay for lunch, it says. What's your plan?
    gentle: The log you're riding is a crocodile! He's lonely, and won't take you to the bank. What do you do?
    look: Snap your arms like his jaws! There's spinach between all his teeth.
    callbacks:
      - {when: friend the yawning hippo, text: "The hippo calls out, you behave yourself!"}
    tries: {kind: offer to clean his teeth, quick: run along his tail, clever: ask him to count to a hundred}
    success: The crocodile is so surprised that he forgets what lunch is. You hop ashore.
    failure: He flips you ashore with his tail, and eats your hat.
    helps: The crocodile glides up, and shows the trouble his smile.
  - place: the long grass
    like: [grass, rhino, plain, open]
    stage: 3
    who: the rhino
    text: Thud, thud, thud! A rhino is charging at you. Sorry, she shouts. I never learned to stop! What do you do?
    gentle: A young rhino is trotting round and round you. She never learned how to stop. How do you help?
    look: She has been running since breakfast. There's a bush stuck on her horn.
    tries: {kind: teach her to sit down, quick: jump aside}
    success: She stops with her horn just touching your nose. Boop, she says.
    failure: She scoops you up, and you ride a mile on her nose.
    helps: The rhino charges in to help, and stops in nearly the right place.
  - place: the rope bridge
    like: [bridge, rope, high, waterfall]
    stage: 3
    sort: danger
    text: The rope bridge sways. Munch, munch. A porcupine is eating the rope, and you're in the middle! What do you try?
    gentle: A porcupine has nibbled the little rope bridge, and now it sags. How do you get across?
    look: There are three strands left. He thinks that it's spaghetti.
    tries: {quick: sprint to the end, kind: offer him something tastier}
    success: The porcupine stops with his mouth full, and stares. You're across before he can swallow.
    failure: Twang! You land in a giant flower, and climb out covered in pollen.
