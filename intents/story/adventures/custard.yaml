title: The Custard Mystery
about: [detective, mystery, police, police officer, custard, clue, badger]
hook: Somebody has eaten the biggest custard pie in the world! Inspector Badger was guarding it all night. He pats his round tummy, and yawns. I'm baffled, he says. We need a detective.
goal: find out who ate the custard pie
beats:
  - place: the pie tent
    sort: puzzle
    text: The empty dish is as big as a pond. There must be a clue in here somewhere. How do you search?
    look: Crumbs everywhere. Something fluffy is sticking out from under the giant spoon.
    tries: {clever: use a magnifying glass, silly: sniff about like a dog, bold: lift the giant spoon}
    success: Aha! A fluffy slipper. I have one just like that, says the inspector.
    failure: You skid around the dish, and land on a clue. It's a fluffy slipper, and now it's flat.
    prize: a magnifying glass
    good_for: clever
    then:
      who: the gossipy goose
      text: A goose saw something. But she won't stop talking about her sister's wedding. How do you get a word in?
      look: She hasn't taken a breath since breakfast. She's only up to the hats.
      tries: {kind: listen to the whole story, bold: honk louder than she does}
      success: She stops for breath at last. The thief was snoring, she says.
      failure: You hear all about the wedding. Twice. Right at the end, she says, the thief was snoring.
      helps: The gossipy goose waddles up, and talks at your trouble until it wilts.
  - place: the village green
    text: The inspector has two suspects. Who do you visit, the pig or the fox?
    choice:
      - name: the pig
        like: [pink, piggy, oink, sty]
        who: the pig
        text: The pig is hiding something behind his back, and he's gone very pink. How do you find out what it is?
        look: Something frilly is poking out. He's standing on the very tips of his trotters.
        tries: {sneaky: peep behind him, kind: promise not to laugh, quick: run around him}
        success: It's a tutu. He was at ballet, and he saw a thief in striped pajamas.
        failure: He leaps, and lands on you. Sorry, I was at ballet, he says. The thief wore striped pajamas.
        helps: The pig twirls in, wearing his tutu, and does a mighty leap to help.
      - name: the fox
        like: [red, orange, foxy, tail, den]
        who: the fox
        text: The fox has yellow paws! She slams her door. Nobody's home, she calls. How do you get her to talk?
        look: There's a yellow paw print on the door. It smells more like paint than pudding.
        tries: {sneaky: pretend to deliver a parcel, kind: say that you believe her, magic: make the door see-through}
        success: She was only painting her kitchen. But she did see somebody in striped pajamas.
        failure: A paint pot lands on your head. So it wasn't custard. Try somebody in striped pajamas, she calls.
        helps: The fox slips out of the shadows, with yellow paws and a cunning plan.
  - place: the muddy lane
    who: Constable Puddle
    text: Yellow footprints! But Constable Puddle, the police duck, sees your sticky shoes. Aha, he says, you did it! How do you prove him wrong?
    look: He's a very keen duck. Today he has arrested a scarecrow, a bucket, and his own mother.
    tries: {clever: put your foot beside a footprint, silly: let him sniff your burp, kind: ask him to be your partner}
    success: He unarrests you. You follow the footprints. How odd. They end at the police station!
    failure: He marches you off to the police station. But look. There's custard on the doorbell!
    helps: Constable Puddle waddles up, and arrests something for you. It's the thought that counts.
    then:
      sort: puzzle
      text: Night falls. You put out a little pie, and wait for the thief. What's your hiding place?
      look: There's a coat stand, a big plant, and a box of false mustaches.
      tries: {sneaky: stand behind the plant, silly: dress up as a lamp}
      success: You keep as still as a statue. Somebody is coming, and snoring.
      failure: You nod off. Something treads on your toe, and it's snoring.
  - place: the police station
    foe: Inspector Badger
    text: Here comes the pie thief, in pajamas and one slipper. It's Inspector Badger, walking in his sleep! How do you stop him?
    look: His eyes are shut, his spoon is out, and he's mumbling, just a small slice.
    callbacks:
      - {when: has a magnifying glass, text: "Your magnifying glass shows custard on every whisker."}
      - {when: friend the pig, text: "The pig twirls in front of the door."}
      - {when: friend the fox, text: "I told you it wasn't me, whispers the fox."}
    tries: {kind: wake him very gently, sneaky: swap the pie for a cabbage, bold: blow his police whistle}
    success: He opens his eyes, and licks his whiskers. Custard! I've solved it, he cries. It was me!
    failure: He trips over you, and lands face first in the pie. That wakes him up.
    helps: Inspector Badger arrives to help. He's almost sure that he's awake.
endings:
  - {when: friend Inspector Badger, text: "You help the inspector bake an even bigger pie. He gives you his own badge, and this time, you do the guarding."}
  - {when: beaten Inspector Badger, text: "The inspector arrests himself, and gives himself a good telling off. He has to wash the giant dish. Case closed!"}
  - {when: tricked Inspector Badger, text: "Your picture is in all the newspapers. The inspector bakes a new pie, and goes to bed with a bell on his toe."}
ending: Case closed! The inspector says sorry, and bakes a new pie for the whole village. The great detective gets the first slice.
bumpy_ending: The mystery is solved, and there's custard in your ears. Next morning, the biggest jelly in the world is missing. The inspector burps.
recap: you were on the trail of a custard pie thief
cliffhanger: The door creaks open, and in comes the shadow of an enormous spoon!
