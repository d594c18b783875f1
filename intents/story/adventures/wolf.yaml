title: The Wolf Has a Sore Throat
setting: forest
about: [wolf, big bad wolf, pig, three little pigs, red riding hood, fairy tale, book, library]
hook: You open a book of fairy tales, and a paw pulls you in. It's the Big Bad Wolf, in a scarf. I'm too sick to work, he croaks. Today, you be the wolf.
goal: do the wolf's job for a day
beats:
  - place: the house of straw
    who: the first little pig
    text: Page one. Hurry up, says a little pig, I'm all packed. How do you knock down his house of straw?
    look: It's only held up by one bit of string. The pig is checking his watch.
    tries: {bold: huff and puff, clever: pull the string, kind: invite a hungry horse}
    success: Flump! Down it goes. Everybody huff and puff! Not bad for a beginner, says the pig.
    failure: One straw falls off. The pig sighs, and takes the rest down himself. It takes ages.
    helps: The first little pig trots up, and huffs and puffs for you.
    then:
      sort: danger
      text: Next comes the brick house, and the bit with the chimney. You're sliding down toward a pot of soup! What do you do?
      gentle: Next comes the brick house. You slide down the chimney, toward a pot of cold soup. What do you do?
      look: It's pea soup, and only lukewarm. The pigs are holding up score cards.
      tries: {quick: put the lid on, silly: drink it on the way down}
      success: You miss the pot by a whisker. The real wolf has never managed that.
      failure: Plop! You run out, holding your bottom. That's just how the wolf does it, say the pigs.
      prize: a pair of wolf ears
      good_for: bold
  - place: the middle of the book
    text: The wolf's list says, go to Granny's. There are two shortcuts. Up the beanstalk, or past the gingerbread house?
    choice:
      - name: the beanstalk
        like: [bean, climb, giant, up, plant, high]
        who: the forgetful giant
        text: A giant blocks the page. Fee, fi, he booms. Fee, fi, um. He's forgotten his words! How do you help?
        gentle: A shy giant sits on the page. Fee, fi, he whispers. He's forgotten his words! How do you help?
        look: He wrote the words on his hand, and then he washed it.
        tries: {kind: whisper the words, silly: make up new words, sneaky: slip by while he thinks}
        success: It all comes back to him. Everybody stomp. Fee, fi, fo, fum!
        failure: He sits down to think, and the page flips you off, like a pancake.
        helps: The forgetful giant stomps up. Fee, fi, something, he says, and gives you a lift.
      - name: the gingerbread house
        like: [sweets, candy, cookie, biscuit, ginger, eat]
        sort: obstacle
        text: The gingerbread house has melted all over the page. Your feet are stuck in toffee! How do you get free?
        look: It's warm and gooey. Two children are eating their way toward you, quite slowly.
        tries: {silly: lick your way out, clever: step out of your shoes, bold: take giant steps}
        success: You pull free, and turn the page. It's a bit stuck to the next one.
        failure: You get free, but half of the words stick to your feet. You leave a trail of once upon a time.
  - place: Granny's cottage
    who: Granny
    text: The wolf always borrows Granny's nightgown. But Granny is lifting weights, and she says, make me! How do you get it?
    look: She's ninety-nine, and she has muscles like melons. She's fed up with hiding in the wardrobe.
    tries: {kind: give her the day off, bold: arm wrestle her, sneaky: take one off the washing line}
    success: Granny tosses you the nightgown. The frills go at the front, she says.
    failure: Granny lifts you over her head ten times. Then she drops you in bed, with the nightgown on top.
    helps: Granny jogs up, cracks her knuckles, and says, stand back, dear.
  - place: Granny's bed
    foe: Red Riding Hood
    text: In stomps Red Riding Hood. What small teeth you have, she says. You're no wolf! How do you show her you're a wolf?
    look: She has her hands on her hips. She's really just worried about the wolf.
    callbacks:
      - {when: has a pair of wolf ears, text: "But she has to admit, what big ears you have."}
      - {when: friend Granny, text: "Granny gives you a thumbs up, through the window."}
      - {when: friend the first little pig, text: "That's a very good wolf, calls the little pig."}
    tries: {bold: do your biggest howl, kind: tell her the wolf is sick, silly: chase your own tail}
    success: She looks at you for a long time. You'll do, she says, and gives a polite little scream.
    failure: You try to growl, and it comes out as a meow. She sighs, and does both parts herself.
    helps: Red Riding Hood skips up, with just the right thing in her basket.
    then:
      sort: puzzle
      text: It's the last page, but the wolf has sneezed the ending right off it. How should the story end?
      look: The page is empty and white. Everybody is looking at you, hopefully.
      tries: {kind: let everyone be friends, silly: end with a pie fight}
      success: The words appear on the page, just as you said them.
      failure: The wolf sneezes again, and it all comes out upside down. It's still a good ending.
endings:
  - {when: friend Red Riding Hood, text: "Everyone takes soup to the wolf, and tucks him in. You climb out of the book. There's a new picture on the cover, and it's you."}
  - {when: beaten Red Riding Hood, text: "You were so good that the wolf gets better at once, before you take his job. He asks you for howling lessons."}
ending: The wolf feels much better, and blows you out of the book with one grateful puff. You land on the rug, happily ever after.
bumpy_ending: The book is in a terrible muddle. Now it's called Little Red Riding Pig. The wolf reads it in bed, and laughs himself better.
recap: you fell into a book, and had to be the Big Bad Wolf
promise:
  text: take the wolf some cough drops
  kept: You took the wolf his cough drops, as promised. He wolfed them.
cliffhanger: The ground tips up under your feet, because somebody is shutting the book!
