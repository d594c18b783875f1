about: [anything, something, surprise, whatever, wish]
stand_in: dancing bananas
plots:
  - title: The Book with a Hole in It
    pal: Inky
    hook: You open a big book about {wish}, and the best picture is missing! Inky the bookworm pokes out his head. It went that way, he says. Jump in!
    goal: put the picture of {wish} back in the book
    beats:
      - place: page one
        sort: obstacle
        text: You land on page one, as small as a comma. The page is too heavy to turn. How do you get to the next one?
        look: It's as big as a field. One corner is curling up.
        tries: {bold: heave up the corner, clever: climb through a letter O}
        success: The page flops over, and you slide down it on your bottom, scattering commas.
        failure: Inky chews a hole, and you fall through. You have a word stuck to your bottom.
      - place: the last page
        foe: the Page Pincher
        text: There's the picture of {wish}! The Page Pincher is hugging it with all six arms. Mine, she says. How do you get it back?
        look: She can't read, so she only keeps the pictures. This is her favorite.
        callbacks:
          - {when: has a magic crayon, text: "With your magic crayon, you could draw her another."}
          - {when: friend the muddled painter, text: "The painter hurries up, with a spare canvas."}
        tries: {kind: read her the story, sneaky: swap it for a drawing, quick: whisk it away}
        success: One arm lets go, and then five more. The picture is yours! She hugs a dictionary instead.
        failure: She folds you into a paper airplane, and throws you. You grab the picture on the way past.
        helps: The Page Pincher rustles up, and lends you all six arms.
    clues:
      - Here's a torn corner, with a tiny bit of {wish} on it.
      - Inky nibbles the path. Tastes like chapter three, he says. Keep going.
      - Somebody ahead is whispering, oh, I do love {wish}.
    endings:
      - {when: friend the Page Pincher, text: "You stick the picture back, and everyone snuggles up to read about {wish}. The Page Pincher turns the pages, very gently."}
    ending: The picture fits, and the whole book comes alive. You spend all afternoon with {wish}. And look, on the last page, there's a picture of you!
    bumpy_ending: The picture goes back in, upside down. Now everybody has to do a headstand to look at {wish}. It's a very popular book.
    recap: you jumped into a book, to find a picture of {wish}
    cliffhanger: The sky goes dark. Somebody is closing the book!
  - title: The Wrong Delivery
    pal: Pidge
    hook: You wished for {wish}, and the Wish Office has sent you a turnip. Pidge the delivery pigeon checks her list. Oops! Somebody else has got yours.
    goal: swap a turnip for {wish}
    beats:
      - place: the doorstep
        sort: puzzle
        text: The label would say where your wish went. But Pidge has sat on it, and it's stuck. How do you read it?
        look: She keeps turning round to look, and it keeps going round with her.
        tries: {quick: run around behind her, clever: use a mirror}
        success: You peel it off. Your wish went to the giant's house!
        failure: It comes off, and sticks to your forehead. The giant's house, reads Pidge.
      - place: the giant's house
        foe: the giant's granny
        text: The giant's granny wished for a turnip, and got {wish}. My best turnip ever, she says. How do you get her to swap?
        look: She has lost her glasses. She thinks that it's a very unusual turnip.
        callbacks:
          - {when: has a big umbrella, text: "You could wave your big umbrella, to catch her eye."}
          - {when: friend the guessing troll, text: "The troll shouts up that he knows a turnip when he sees one."}
        tries: {bold: shout that's not a turnip, sneaky: swap them while she naps, kind: find her glasses}
        success: She spots your turnip, and is delighted to swap.
        failure: You fall in her cold tea. She fishes you out, spots the real turnip, and swaps after all.
        helps: The giant's granny leans over the hill, and helps with her wooden spoon.
    clues:
      - A farmer saw a huge parcel go by. The label said, handle {wish} with care.
      - The turnip is getting heavy. Pidge has drawn a face on it.
      - Creak, creak. That sounds like a very big rocking chair.
    endings:
      - {when: friend the giant's granny, text: "At last you have {wish}, just as you wished. The giant's granny asks you to stay for soup. You have yours in a thimble."}
    ending: You march home with {wish}, and it's even better than you hoped. Sign here, says Pidge. Then she gives you a free wish, for your trouble.
    bumpy_ending: You get home at last with {wish}, all out of breath. There's a new parcel on the step. It's another turnip.
    recap: you wished for {wish}, and got a turnip by mistake
    cliffhanger: Far ahead, a huge voice says, ooh, what a funny turnip!
    promise: {text: help Pidge with her deliveries, kept: "You helped Pidge with her deliveries, as you promised. Only one king got a bucket by mistake."}
  - title: The Grand Parade
    pal: Major Toot
    hook: Today the whole town is having a parade, with flags and drums and {wish}! Major Toot the trumpeter has looked everywhere for a leader, and he chooses you!
    goal: lead the parade for {wish}
    beats:
      - place: the town hall
        sort: danger
        text: The wind grabs the giant balloon, shaped like {wish}. Major Toot is dangling from the string! How do you get him down?
        gentle: The giant balloon, shaped like {wish}, has lifted Major Toot onto his tiptoes. How do you help?
        look: His boots are going past the windows. He's still playing.
        tries: {bold: grab his boots, clever: tie the string to the tuba}
        success: Down he comes, and lands in the tuba. Oompah! That starts the parade.
        failure: Up you go too. You lead the first bit of the parade from above.
      - place: the town square
        foe: Mister Drizzle
        text: Mister Drizzle has chained up the square. No parade! I'd rather have rain than {wish}! How do you change his mind?
        look: He has a small rain cloud over his hat. Nobody sent him an invitation.
        callbacks:
          - {when: has a big umbrella, text: "Your big umbrella would keep off his little rain cloud."}
          - {when: has a magic crayon, text: "Your magic crayon could write him an invitation."}
        tries: {kind: invite him to march, clever: tell him the best thing about it, bold: march straight on}
        success: Oh, all right, he mutters. He finds the key in his sock, and the parade pours in.
        failure: His cloud rains all over you. It rusts the chain, and the chain falls off.
        helps: Mister Drizzle stumps up, and complains at the trouble until it wilts.
    clues:
      - People lean out of their windows. Shout with them. Hooray for {wish}!
      - A baker joins in, with a cake that looks a bit like {wish}.
      - Somebody has put up a sign. It says, no fun past this point.
    endings:
      - {when: friend Mister Drizzle, text: "Mister Drizzle bangs the big drum, louder than anyone. By supper time, he has a hat and a badge, with pictures of {wish}."}
    ending: You march into the square, and fireworks fill the sky, in the shape of {wish}. The mayor says that you must lead it every year.
    bumpy_ending: The parade arrives backward, with a duck in the tuba. Everybody says that it's just the thing for {wish}, and dances until dark.
    recap: you led a grand parade in honor of {wish}
    cliffhanger: The music stops. There's a small, cross rain cloud in the road.
  - title: A Dream to Order
    bedtime: true
    pal: Nod
    hook: Tonight there's a dream about {wish}, with your name on it. Nod, the dream sheep, was bringing it, but it floated off. It hasn't gone far.
    goal: catch your dream about {wish}
    beats:
      - place: the end of the bed
        sort: puzzle
        text: The dream has left a thin, silver trail, up in the air. How do you follow it?
        look: Nod's back is broad and woolly. She floats a little when she yawns.
        tries: {kind: ask Nod for a ride, magic: float after it}
        success: You drift after it, slowly, with Nod beside you.
        failure: You lose the trail for a moment. Nod finds it, on the end of her nose.
      - place: the dream tree
        who: the shy dream
        text: There's your dream, resting in a tree like a bubble. You can see {wish} inside. How do you coax it down?
        look: It's warm and glowing. Dreams come closer when you keep still.
        callbacks:
          - {when: has a big umbrella, text: "Your big umbrella would make a soft place to land."}
        tries: {kind: hold out your hands, sneaky: pretend to be asleep}
        success: Down it drifts, into your arms.
        failure: You give up, and lie on the grass. That's when it comes.
        helps: A small, glowing dream floats by, and shows you what to do.
    clues:
      - A cloud drifts by, shaped a little like {wish}.
      - Nod counts herself, to pass the time. One. One. One.
      - The silver trail grows warmer. You're nearly there.
    ending: Nod carries you back to your pillow. The dream opens, soft and wide, and you can see {wish}, waiting for you. Close your eyes. Sleep well.
    bumpy_ending: The dream has a leaf stuck in it, but it's still a good one. You snuggle down, and fall asleep, and dream about {wish}.
    recap: you followed a dream about {wish}, with Nod the sheep
scenes:
  - place: the painter's garden
    like: [painter, paint, garden, picture]
    stage: 1
    calm: true
    who: the muddled painter
    text: A painter's easel blocks the path. He's trying to paint {wish}, and it keeps coming out as a potato. How do you help?
    look: He has painted forty potatoes today. Some of them are very good.
    tries: {silly: pose for him, kind: say that you like his potato}
    success: He squints, adds one dot, and it's just right.
    failure: He paints you instead. You're a potato too! He's so pleased with it that he lets you by.
    helps: The painter hurries up, and paints you a handy door.
    prize: a magic crayon
    good_for: magic
  - place: the troll's bridge
    like: [bridge, troll, river, game]
    stage: 1
    calm: true
    who: the guessing troll
    text: A troll has never heard of {wish}. Show me, he says, and you may cross my bridge. How do you show him?
    look: He doesn't get out much. So far, he has heard of bridges, and goats.
    tries: {silly: act it out, clever: draw it in the mud}
    success: The troll's eyes go as round as plates. He wants one for his birthday! Over you go.
    failure: He decides that it's a kind of goat. You say yes, just to get across.
    helps: The troll lumbers up, eager to show what he has learned.
  - place: the muddled signpost
    like: [sign, signpost, crossroads, arrows]
    stage: 1
    sort: puzzle
    text: A signpost says, this way for {wish}. But it's spinning round and round. How do you find the way?
    look: A squirrel is running on top, for exercise.
    tries: {bold: grab hold of it, kind: ask the squirrel to rest}
    success: That stops it! The signpost staggers about, says thank you, and points down the lane.
    failure: It catches your sleeve, and flings you. Luckily, it's a good shot.
  - place: the everything shop
    like: [shop, store, things, buy]
    stage: 2
    calm: true
    who: the centipede shopkeeper
    text: The path goes through a shop. Nobody leaves without buying something, says a centipede. You have no money. What do you pay with?
    look: She sells everything, but she's just run out of {wish}.
    tries: {silly: pay with a joke, kind: pay with a hug}
    success: She has never been paid with that before! Ka-ching! She opens the door with eleven hands.
    failure: You have to dust the shelves before you go. One teapot says thank you.
    helps: The centipede shopkeeper bustles up, with just the thing in stock.
    prize: a big umbrella
    good_for: clever
  - place: the hedge maze
    like: [maze, hedge, green, bushes]
    stage: 2
    calm: true
    sort: obstacle
    text: Every hedge in this maze is clipped to look like {wish}. You've passed the same one three times. How do you get out?
    look: The gardener is lost too. He has a very long beard.
    tries: {clever: leave a trail of pebbles, bold: climb up and look}
    success: You pop out of the maze, with a bird's nest for a hat.
    failure: You get out by walking into the hedge by mistake.
  - place: the inventor's shed
    like: [shed, machine, inventor, buttons]
    stage: 2
    sort: danger
    text: "{pal} leans on a button. A machine starts making toys that look like {wish}, hundreds of them! How do you turn it off?"
    gentle: "{pal} leans on a button, and a machine keeps making toys that look like {wish}. How do you turn it off?"
    look: They're up to your middle already. Each one squeaks.
    tries: {clever: find the plug, bold: sit on the lid}
    success: The machine coughs up one last button, and falls asleep.
    failure: It stops when the shed is full. You pop out of the chimney. Squeak!
    sets: met the machine
  - place: the squeaky hill
    like: [hill, toys, squeaky, heap]
    stage: 3
    when: met the machine
    sort: danger
    text: Squeak, squeak! The toys from the machine have followed you. They're all marching up for a cuddle at once! What do you do?
    gentle: The toys from the machine have followed you, and they all want a cuddle. What do you do?
    look: There are hundreds, and they all look like {wish}. They just want homes.
    tries: {kind: find each one a child, bold: tell them to line up}
    success: Five hundred toys fall over like dominoes, and cuddle each other instead. Squeak!
    failure: You're buried in cuddles. {pal} pulls you out by one foot.
  - place: the dragon's cave
    like: [cave, dragon, dark, smoke]
    stage: 3
    who: the collector dragon
    text: A dragon has a whole cave of books about {wish}. You know even more, so she wants to collect you! How do you get away?
    gentle: A dragon loves {wish}, and wants you to stay and talk about it forever. How do you say goodbye?
    look: She has the hat, the mug and the pajamas. She has nobody to show them to.
    callbacks:
      - {when: friend the guessing troll, text: "The troll says that he'd love to hear all about it."}
    tries: {kind: start a club with her, sneaky: leave a statue of yourself}
    success: She's so amazed that she rushes off to write it in her diary. You slip out.
    failure: First you must see all nine hundred of her photos. They're mostly of her thumb.
    helps: The collector dragon swoops down, in her favorite pajamas, to help.
  - place: the custard river
    like: [river, custard, yellow, boat]
    stage: 3
    sort: danger
    text: You're crossing a custard river, in a boat shaped like {wish}. Oh no, it's made of cookie, and it's going soggy! What now?
    gentle: Your cookie boat is going soft, in a shallow custard river. How do you reach the bank?
    look: Some big strawberries are floating by. {pal} has been nibbling the oars.
    tries: {quick: paddle as fast as you can, clever: hop onto a strawberry}
    success: You reach the bank on the very last chocolate chip. {pal} eats it.
    failure: You swim the last bit. A cat follows you for miles.
  - place: the fancy gate
    like: [gate, guard, fancy, costume]
    stage: 3
    who: the fox in a costume
    text: A fox has dressed up as {wish}, using a box and a mop. I'm the real thing, he says, so hand over your snacks! What do you do?
    look: His tail is sticking out. He has spelled the label wrong.
    tries: {clever: ask him a hard question, kind: help him with his costume}
    success: That's too much for the fox. His box falls down, his mop falls off, and you walk by.
    failure: He's so convincing that {pal} gives him all the snacks. He trots off, and you go by, rumbling.
    helps: The fox turns up, dressed as somebody helpful, and really is.
