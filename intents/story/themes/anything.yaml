# Model-written. Plots for any wish at all, so the wish is never the subject of a verb.
about: [anything, something, surprise, whatever, wish]
stand_in: dancing bananas
plots:
  - title: The Book with a Hole in It
    pal: Inky
    hook: 'Your book about {wish} has lost its best picture! Inky the bookworm pokes out his head. [squeaky] "It went that way. Jump in!"'
    goal: put the picture of {wish} back in the book
    beats:
      - place: page one
        what: the page
        is: [heavy]
        text: "[pop] You're comma sized, and page one is heavy. How do you reach page two?"
        look: It's as big as a field. One corner is curling up.
        why: You had to shrink, to fit in the book.
        tries: {bold: heave up the corner, clever: climb through a letter O}
        outcomes:
          - {deeds: [pull, lift, push], success: ["You heave, and all the words slide into a heap."], failure: ["You heave, and a question mark hooks your pants."]}
          - {deeds: [climb, sneak], success: ["You find a big letter O, and wriggle in."], failure: ["You stick in a letter O, and wear it as a tutu."]}
          - {deeds: [blow], success: ["[wind] You blow the dot off every I."], failure: ["You blow, and the page blows a raspberry back."]}
        success: Page two! A trail of torn paper leads on.
        failure: Inky chews you a hole to page two.
      - place: the last page
        foe: the Page Pincher
        is: [holding, grumpy]
        voice: quick
        text: The six armed Page Pincher hugs the picture of {wish}. How do you get it back?
        look: She's made of old bookmarks, and she rustles when she's cross.
        why: She can't read, so she only keeps the pictures. This is her favorite.
        callbacks:
          - {when: has a magic crayon, text: "Your magic crayon could draw her another."}
          - {when: helped the painter, text: "The painter hurries up, with spare paper."}
        tries: {kind: read her the story, sneaky: swap it for something, quick: grab it}
        outcomes:
          - {deeds: [reading, storytelling], success: ['You do all the voices. "So that''s what the squiggles are for!"'], failure: ["You read it upside down. They all live happily ever before."]}
          - {deeds: [swap, draw], success: ['You hold up a scribble of your own. "Ooh! A masterpiece!"'], failure: ["She takes your picture too. She has plenty of arms."]}
          - {deeds: [grabbing, snatch], success: ["[whoosh] You're so quick that her arms tie in a bow."], failure: ["You grab, and end up shaking all six hands."]}
          - {deeds: [tickle], success: ["Six arms means six armpits. You do them all."], failure: ["She tickles back, with thirty fingers."]}
        success: One arm lets go, then five more. Yours!
        failure: She scratches six itches. Down flutters the picture!
        helps: The Page Pincher rustles up, and lends you all six arms.
    clues:
      - Here's a torn corner, with a bit of {wish}.
      - 'Inky nibbles the path. [squeaky] "Tastes like chapter three!"'
      - 'Somebody is whispering. [whisper] "Oh, I do love {wish}."'
    endings:
      - {when: friend the Page Pincher, text: "You stick the picture back, and everyone snuggles up to read about {wish}. The Page Pincher turns the pages, very gently."}
    ending: "[sparkle] The picture fits, and the book comes alive! You spend all afternoon with {wish}. And on the last page, there's a picture of you."
    bumpy_ending: The picture goes back upside down. Now everybody has to do a headstand to look at {wish}. It's a very popular book.
    recap: you jumped into a book, to find a picture of {wish}
    cliffhanger: The sky goes dark. Somebody is closing the book!
  - title: The Wrong Delivery
    pal: Pidge
    hook: '[knock] You wished for {wish}, and got a turnip. Pidge the delivery pigeon checks her list. [quick] "Oops! Somebody else has yours."'
    goal: swap a turnip for {wish}
    beats:
      - place: the doorstep
        what: the label
        is: [stuck]
        voice: quick
        text: Your wish's address label is stuck to Pidge's bottom. How do you read it?
        look: She keeps turning round to look, and it keeps going round with her.
        why: She sat on it, to keep it safe.
        tries: {quick: run around behind her, bold: pull it off}
        outcomes:
          - {deeds: [run], success: ["[footsteps] She spins, but you run faster than her bottom."], failure: ["[footsteps] You run, she spins, and you both fall in the hedge."]}
          - {deeds: [pull, snatch], success: ["[pop] One tug, and Pidge lays a surprised egg."], failure: ["You tug, and now you're stuck to a pigeon."]}
          - {thing: [mirror], success: ['Pidge admires herself in {the_thing}. "What a fine tail!"'], failure: ["Pidge says hello to the pigeon in {the_thing}."]}
        success: It says, the giant's house. Off you go!
        failure: Then Pidge remembers. "The giant's house! This way!"
      - place: the giant's house
        foe: the giant's granny
        is: [holding]
        voice: grand
        text: '[creak] The giant''s granny is patting {wish}. "My best turnip ever!" How do you get her to swap?'
        look: She's as tall as a church. Her glasses are on top of her head.
        why: She wished for a turnip, and she can't see a thing without her glasses.
        callbacks:
          - {when: has a big umbrella, text: "Your big umbrella might catch her eye."}
          - {when: showed the troll, text: "The troll shouts that it's no turnip."}
        tries: {bold: shout up to her, sneaky: swap them while she naps, kind: search her hair}
        outcomes:
          - {deeds: [shout, ask], success: ['Your {doing} reaches her ear at last. "Not a turnip, dear?"'], failure: ['She cups her ear. "A burnt hip? You poor thing."']}
          - {deeds: [swap, sneak, snatch], success: ["You do it between two blinks. Giants blink very slowly."], failure: ["[splash] You tiptoe across the table, and into her cold tea."]}
          - {deeds: [look], thing: [hair, glasses], success: ["You find her glasses, and slide them down her nose."], failure: ["You find two owls and a sandwich."]}
          - {deeds: [look], success: ["You find her glasses, and slide them down her nose."], failure: ["You find two owls and a sandwich."]}
        success: She gets the turnip, and you get {wish}!
        failure: Then she smells your turnip. "Ooh, swap you, dear!"
        helps: The giant's granny leans over the hill, with her wooden spoon.
    clues:
      - Here's a torn label. Handle {wish} with care!
      - Pidge has drawn a face on the turnip.
      - "[creak] That sounds like a very big rocking chair."
    endings:
      - {when: friend the giant's granny, text: "At last you have {wish}, just as you wished. The giant's granny asks you to stay for soup. You have yours in a thimble."}
    ending: 'You march home with {wish}. Pidge holds out her list. [quick] "Sign here! And have a free wish, for your trouble."'
    bumpy_ending: "You get home at last with {wish}, all out of breath. [knock] There's a new parcel on the step. It's another turnip."
    recap: you wished for {wish}, and got a turnip by mistake
    cliffhanger: 'Far ahead, a huge voice booms. [grand] "Ooh, what a funny turnip!"'
  - title: The Grand Parade
    pal: Major Toot
    hook: '[drum] Today there''s a parade for {wish}! Major Toot the trumpeter salutes you. [grand] "We need a leader, and I choose you!"'
    goal: lead the parade for {wish}
    beats:
      - place: the town hall
        who: Major Toot
        is: [high]
        text: "[wind] A balloon shaped like {wish} lifts Major Toot away! How do you get him down?"
        gentle: A giant balloon, shaped like {wish}, has lifted Major Toot onto his tiptoes. How do you help?
        look: His boots are going past the windows. He's still playing.
        why: He only held the string for a moment.
        tries: {bold: grab his ankles, clever: pop it}
        outcomes:
          - {deeds: [pull, trap, jump], success: ["[toot] You catch an ankle. He toots at every tug."], failure: ["You catch an ankle. Now there are two of you dangling."]}
          - {deeds: [popping, poking], success: ["[pop] He zooms three times round the clock, making rude noises."], failure: ["[boing] The balloon just boings you on the nose."]}
          - {deeds: [fly], success: ["[whoosh] You float up beside him. He salutes with his foot."], failure: ["[whoosh] You whizz past him, and get the weathercock."]}
        success: Down he comes, into the tuba. Oompah! Forward march!
        failure: The string snaps. He lands in the tuba.
        helps: Major Toot marches up, and toots you on.
      - place: the town square
        foe: Mister Drizzle
        is: [guard, grumpy, sad]
        voice: gruff
        text: '[rain] Mister Drizzle chains the square. "No parade for {wish}! Only rain!" What do you do?'
        look: He has a small rain cloud over his hat, and a drip on his nose.
        why: Nobody sent him an invitation.
        callbacks:
          - {when: has a big umbrella, text: "Your big umbrella would keep him dry."}
          - {when: has a magic crayon, text: "Your magic crayon could write him an invitation."}
        tries: {kind: invite him to march, bold: blow his rain away, silly: do a dance}
        outcomes:
          - {deeds: [befriend, ask], success: ['His cloud turns pink. "Could I bang the drum?"'], failure: ["He can't hear. His ears are full of rain."]}
          - {deeds: [blow], success: ["[wind] Off goes his cloud. He has never seen his shadow before."], failure: ["[rain] Now the cloud is over you."]}
          - {deeds: [dance], success: ['His left foot starts tapping. "Stop that, foot!"'], failure: ["[splash] You go {doing} straight into his puddle."]}
          - {thing: [umbrella], success: ['Up goes {the_thing}. "So this is dry! I like it."'], failure: ["[rain] His cloud moves in under {the_thing}."]}
        success: Clank! The chain drops. In pours the parade.
        failure: His own rain rusts the chain off.
        helps: Mister Drizzle stumps up, and complains at the trouble until it wilts.
    clues:
      - People lean out of their windows. Hooray for {wish}!
      - A baker joins in, with a cake like {wish}.
      - Here's a soggy sign. No fun past this point.
    endings:
      - {when: friend Mister Drizzle, text: "[drum] Mister Drizzle bangs the big drum, louder than anyone. By supper, he has a hat and a badge, with pictures of {wish}."}
    ending: "[toot] You march into the square, and fireworks fill the sky, in the shape of {wish}. You must lead it every year!"
    bumpy_ending: "[honk] The parade arrives backward, with a duck in the tuba. Everybody says that it's just the thing for {wish}, and dances until dark."
    recap: you led a grand parade in honor of {wish}
    cliffhanger: The music stops. There's a small, cross rain cloud in the road.
  - title: A Dream to Order
    bedtime: true
    pal: Nod
    hook: 'Nod the sheep was bringing you a dream about {wish}, but it floated off. [sleepy] "It hasn''t gone far. Come with me."'
    goal: catch your dream about {wish}
    beats:
      - place: the end of the bed
        what: the silver trail
        is: [high]
        text: "[sparkle] The dream has left a thin, silver trail, up in the air. How do you follow it?"
        look: Nod's back is broad and woolly. She floats a little when she yawns.
        why: Dreams are very light, and the window was open.
        tries: {kind: ride with Nod, magic: float after it}
        outcomes:
          - {deeds: [ride, climb], success: ["You sink into Nod's wool, right up to your chin."]}
          - {deeds: [fly], success: ["Up you go, with your pajamas full of moonlight."]}
        success: You drift slowly out, over the sleeping roofs.
        failure: The trail dips down, and carries you along.
      - place: the dream tree
        who: the shy dream
        is: [high, scared]
        text: Your dream of {wish} rests in a tree. How do you coax it down?
        look: It's warm and glowing. Dreams come closer when you keep still.
        why: It has never been dreamed before, so it's shy.
        callbacks:
          - {when: has a big umbrella, text: "Your big umbrella would make a soft landing."}
        tries: {kind: hum to it, sneaky: pretend to be asleep}
        outcomes:
          - {deeds: [sing], success: ["The dream sways to your {doing}, one branch lower each time."]}
          - {deeds: [pretending, hide], success: ["You keep so still that the dream peeps out to see."]}
          - {deeds: [ask, whisper, call], success: ["The dream knows your voice, and glows a little warmer."]}
        success: Down it drifts, into your arms.
        failure: In its own time, it drifts into your arms.
        helps: A small, glowing dream floats by, and shows you what to do.
    clues:
      - A cloud drifts by, shaped a little like {wish}.
      - 'Nod counts herself. [sleepy] "One. One. One."'
      - The silver trail grows warmer. You're nearly there.
    ending: Nod carries you back to your pillow. The dream opens, soft and wide, and you can see {wish}. Close your eyes. Good night.
    bumpy_ending: The dream has a leaf in it, but it's still a good one. You snuggle down, and dream about {wish}. Good night.
    recap: you followed a dream about {wish}, with Nod the sheep
scenes:
  - place: the painter's garden
    like: [painter, paint, garden, picture]
    stage: 1
    calm: true
    who: the muddled painter
    voice: grand
    ask: name
    text: '[birds] A painter is painting {wish}. "Bother! Another potato." What should he add?'
    look: He has painted forty potatoes today. Some of them are very good.
    why: He learned to paint in a vegetable shop.
    outcomes:
      - {thing: [object, alive, place, body], success: ["Dab, dab. He paints {thing}, only slightly like a potato."]}
    success: '"A masterpiece!" He moves his easel off the path.'
    prize: a magic crayon
    good_for: magic
    sets: helped the painter
  - place: the troll's bridge
    like: [bridge, troll, river, game]
    stage: 1
    calm: true
    who: the guessing troll
    voice: gruff
    ask: act
    text: A bridge troll has never heard of {wish}. Can you act it, then say, done?
    look: His nose is mossy, and his eyes are as round as plates.
    why: He doesn't get out much. So far, he has heard of bridges, and goats.
    success: '"Oh! A kind of goat! Over you go."'
    sets: showed the troll
  - place: the muddled signpost
    like: [sign, signpost, crossroads, arrows]
    stage: 1
    what: the signpost
    is: [moving]
    voice: quick
    text: "[creak] The signpost for {wish} is spinning round and round. How do you stop it?"
    look: A squirrel is running on top, in tiny shorts.
    why: The squirrel is getting fit for the winter.
    tries: {bold: grab hold of it, kind: ask it to rest}
    outcomes:
      - {deeds: [pull, trap, hug], success: ["You hang on, and your heels plow a neat circle."], failure: ["[whoosh] You hang on, and fly round like a flag."]}
      - {deeds: [ask, shout], success: ['The signpost slows down to listen. "Who said that? Which of you six?"'], failure: ["It only hears a bit of each word, as it goes by."]}
      - {thing: [food], success: ["A squirrel hops off the top, to try {the_thing}."], failure: ["A squirrel on top grabs {the_thing}, and runs even faster."]}
    success: It staggers, and points down the lane. "That way!"
    failure: It flings {pal} down the right lane, luckily.
  - place: the everything shop
    like: [shop, store, things, buy]
    stage: 2
    calm: true
    who: the centipede shopkeeper
    voice: quick
    ask: name
    text: '[bell] A centipede''s shop blocks the path. "I take anything but money." What do you pay with?'
    look: She sells everything, but she's just run out of {wish}.
    why: Money is no use to her. She has a hundred legs, and no pockets.
    outcomes:
      - {thing: [object], success: ["She squeezes {the_thing} into the till, and sits on it."]}
      - {thing: [alive], success: ["She gives {the_thing} a job, and a little apron."]}
    success: '"Lovely!" She opens the back door, with eleven hands.'
    prize: a big umbrella
    good_for: clever
  - place: the hedge maze
    like: [maze, hedge, green, bushes]
    stage: 2
    calm: true
    what: the hedge
    is: [wall]
    text: "[birds] Every hedge in this maze is shaped like {wish}. You've passed the same one three times. How do you get out?"
    look: The gardener is lost too. He has a very long beard.
    why: The gardener only knows one shape.
    tries: {clever: follow the gardener's beard, bold: climb up high}
    outcomes:
      - {deeds: [searching], success: ["The gardener's beard is caught on the gate. You follow it back."], failure: ["You follow the beard, and find the gardener's chin."]}
      - {deeds: [climb, fly, jump], success: ["From the top, it's easy. Left, right, left at the snail."], failure: ["You land in a nest, and somebody offers you a worm."]}
      - {deeds: [cut, break], success: ["[crunch] You make a door, exactly your shape."], failure: ["You make a hole. Behind it, there's more hedge."]}
    success: You're out, with a bird's nest for a hat.
    failure: "{pal} leans, and falls out of the exit."
  - place: the inventor's shed
    like: [shed, machine, inventor, buttons]
    stage: 2
    what: the machine
    is: [broken]
    voice: robot
    text: '[beep] A machine spouts toys, shaped like {wish}. "Making one million." How do you stop it?'
    gentle: "[beep] {pal} leans on a machine, and it keeps making toys like {wish}. How do you stop it?"
    look: They're up to your middle already. Each one squeaks.
    why: The inventor hasn't invented stopping yet.
    tries: {clever: unplug it, bold: sit on it}
    outcomes:
      - {deeds: [open, pull], success: ['You find just the right bit. "Oh. That tickles."'], failure: ['You find the wrong bit. "Making two million."']}
      - {deeds: [break, fight], success: ["[crash] Your {doing} gives it the hiccups."], failure: ["[squeak] Now it's making toys that look like you."]}
      - {deeds: [ask, shout], success: ['"Stop? What a good invention."'], failure: ['"You said, more. Thank you."']}
    success: It coughs up one last toy, and falls asleep.
    failure: The shed fills, and you pop out. [squeak]
    sets: met the machine
  - place: the squeaky hill
    like: [hill, toys, squeaky, heap]
    stage: 3
    when: met the machine
    who: the toys
    voice: squeaky
    ask: noise
    text: '[squeak] The toys have followed you. "Mama!" How do you squeak, go home?'
    look: There are hundreds, and they all look like {wish}.
    why: You were the first thing that they ever saw.
    success: Five hundred toys turn, and topple like dominoes.
  - place: the dragon's cave
    like: [cave, dragon, dark, smoke]
    stage: 3
    who: the collector dragon
    is: [guard, bored]
    voice: grand
    text: '[roar] A dragon loves {wish} too. "I shall keep you forever!" How do you get away?'
    gentle: A dragon loves {wish}, and wants you to stay and chat forever. How do you get away?
    look: She has the hat, the mug and the pajamas, all with pictures of {wish}.
    why: She has nobody to show her collection to.
    callbacks:
      - {when: showed the troll, text: "The troll would love to hear about it."}
    tries: {kind: invite her to a club, sneaky: tiptoe out}
    outcomes:
      - {deeds: [befriend, ask], success: ['She puffs a pink smoke ring. "A club! I shall make badges."'], failure: ["She shows you nine hundred photos. They're mostly of her thumb."]}
      - {deeds: [sneak, run, hide], success: ["You slip behind her mugs. She goes on chatting to a rock."], failure: ["[crash] You bump her mugs. She sticks a label on you."]}
      - {deeds: [fight], success: ['Your {doing} knocks her bobble hat crooked. "Mind the collection!"'], failure: ["She pops you on a shelf, still {doing}."]}
    success: Her tail slides aside, and out you go.
    failure: She goes for her album. Out you slip!
    helps: The collector dragon swoops down, in her favorite pajamas.
  - place: the custard river
    like: [river, custard, yellow, boat]
    stage: 3
    what: the custard
    is: [water]
    text: "[bubbles] You're sailing on custard, in a cookie like {wish}. Soggy! How do you get ashore?"
    gentle: Your cookie boat is going soft, in a shallow custard river. How do you reach the bank?
    look: Some big strawberries are floating by.
    why: "{pal} has been nibbling the boat."
    tries: {quick: paddle as fast as you can, silly: slurp it all up}
    outcomes:
      - {deeds: [sail, swim], success: ["[splash] You go so fast that the custard turns to whipped cream."], failure: ["[splat] You splash along, until a lump asks you to mind out."]}
      - {deeds: [eat], success: ["You gulp and gulp, until the fish have to walk."], failure: ["You swallow the wrong bit. That was the boat!"]}
      - {deeds: [jump], success: ["[boing] You bounce from strawberry to strawberry."], failure: ["[splat] You land on a strawberry, and it rolls over."]}
    success: You're ashore! {pal} eats the last chocolate chip.
    failure: You wash ashore, yellow. A cat follows you.
  - place: the fancy gate
    like: [gate, guard, fancy, costume]
    stage: 3
    who: the fox in a costume
    is: [guard, hungry]
    voice: quick
    text: A fox in a mop pretends to be {wish}. "Snacks, please!" What do you do?
    look: His tail is sticking out. He has spelled the label wrong.
    why: He heard that everybody loves {wish}.
    tries: {clever: ask him a hard question, bold: pull off his mop}
    outcomes:
      - {deeds: [ask], success: ['He gets muddled. "I''m not a fox! Who said fox? Oh, bother."'], failure: ["He's so convincing that {pal} asks for his autograph."]}
      - {deeds: [pull, snatch], success: ['One tug, and up spring two ears. "Those aren''t mine."'], failure: ["You tug. Underneath, he's dressed as a mop."]}
      - {deeds: [give, feed, use], thing: [food], success: ["He gobbles {the_thing}, and his tail wags his costume off."], failure: ["He eats {the_thing}, and hands you a list."]}
    success: He trots aside, and the gate swings open.
    failure: He trips, and knocks the gate open.
    helps: The fox turns up, dressed as somebody helpful, and really is.
