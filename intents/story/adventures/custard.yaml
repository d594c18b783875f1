title: The Custard Mystery
about: [detective, mystery, police, police officer, custard, clue, badger]
hook: Somebody ate the world's biggest custard pie! Inspector Badger guarded it all night. He pats his round tummy. [gruff] "I'm baffled. We need detectives!"
goal: find out who ate the custard pie
beats:
  - place: the pie tent
    what: the clue
    is: [lost]
    voice: gruff
    text: The huge, empty dish must hold a clue. How do you search?
    look: Crumbs everywhere. Something fluffy is sticking out from under the giant spoon.
    why: Thieves always leave a clue. It's only polite.
    tries: {clever: use a magnifying glass, silly: sniff all about, bold: lift the giant spoon}
    outcomes:
      - {thing: [magnifying glass, microscope, binoculars, telescope, glasses], success: ["Through {the_thing}, you see an ant, pointing."], failure: ["Through {the_thing}, you find a huge pink worm. It's your finger."]}
      - {deeds: [look], success: ["You follow the crumbs, with your nose an inch from the floor."], failure: ["You follow some footprints around the dish. They're yours."]}
      - {deeds: [lift], thing: [spoon], success: ["Heave! There's something fluffy underneath."], failure: ["[boing] You step on the handle, and it flips you like a pancake."]}
      - {thing: [animal], success: ["{the_thing} {thing:sniffs/sniff} about, looking very important."], failure: ["{the_thing} {thing:eats/eat} three of the clues."]}
    success: A slipper! The inspector frowns. "Just like mine."
    failure: The inspector trips. "A slipper! Just like mine."
    prize: a magnifying glass
    good_for: clever
    then:
      who: the gossipy goose
      voice: quick
      ask: noise
      text: A goose saw something, but she's gabbling about hats. Can you honk louder than her?
      look: She hasn't taken a breath since breakfast. She's telling you about a wedding.
      success: '[honk] "Well, really! Anyway, the thief was snoring."'
  - place: the village green
    text: "[birds] Who snores, and wears slippers? The inspector has two suspects. Do you visit the pig, or the fox?"
    choice:
      - name: the pig
        like: [pink, piggy, oink, sty]
        who: the pig
        is: [holding]
        voice: squeaky
        text: The pig hides something behind him. "It isn't frilly!" How do you find out?
        look: Something frilly is poking out. He's standing on the very tips of his trotters.
        why: He's afraid that you'll laugh.
        tries: {sneaky: peep behind him, kind: ask him nicely, silly: tickle him}
        outcomes:
          - {deeds: [look, sneak, run], success: ["You nip around the back, and get a faceful of frills."], failure: ["You go around. He twirls. You go around. He twirls."]}
          - {deeds: [ask, befriend], success: ['He goes even pinker. "Promise you won''t laugh?"'], failure: ['He shakes his head. "No pig here. I''m a sheep."']}
          - {deeds: [tickle], success: ["He oinks, and throws both trotters in the air."], failure: ["He leaps up gracefully, and lands on you."]}
        success: A tutu! "Only ballet! The thief wore pajamas!"
        failure: Out drops a tutu. "The thief wore pajamas!"
        helps: The pig twirls in, wearing his tutu, and does a mighty leap.
      - name: the fox
        like: [red, orange, foxy, tail, den]
        who: the fox
        is: [scared]
        voice: quick
        text: "[crash] A fox with yellow paws slams her door. How do you get her to talk?"
        look: There's a yellow paw print on the door. It smells more like paint than pudding.
        why: Whenever anything goes missing, everybody blames the fox.
        tries: {sneaky: deliver a parcel, kind: tell her you believe her, bold: bang as loudly as you can}
        outcomes:
          - {deeds: [give, feed, trick], thing: [object], success: ['A nose pokes out, and sniffs {the_thing}. "For me?"'], failure: ['A yellow paw takes {the_thing}. "Nobody says thank you."']}
          - {deeds: [ask, befriend], success: ['The mail slot sniffles. "That''s the nicest thing I ever heard."'], failure: ['"Nobody is listening, either!"']}
          - {deeds: [shout, break, open], success: ["[crash] The door falls in, with a fox on the handle."], failure: ["[splat] A pot wobbles off the roof. Now you're yellow too."]}
        success: '"It''s only paint! The thief wore striped pajamas."'
        failure: Her paintbrush drops. "Paint! The thief wore pajamas."
        helps: The fox slips up, with yellow paws and a cunning plan.
  - place: the muddy lane
    who: Constable Puddle
    is: [guard]
    voice: quick
    text: Yellow footprints! A police duck eyes your sticky shoes. "Thief!" How do you prove him wrong?
    look: Constable Puddle is very keen. Today he has arrested a scarecrow, a bucket, and his own mother.
    why: You trod in the custard footprints, and he's never had a real clue before.
    tries: {clever: measure your feet, silly: burp at him, kind: tell him it wasn't you}
    outcomes:
      - {deeds: [think, look], success: ["The footprints have claws. He checks inside your socks. No claws."], failure: ['He writes it all down. "Has two feet. Very suspicious."']}
      - {deeds: [think, look, use], thing: [foot, shoe, footprint, magnifying glass], success: ["The footprints have claws. He checks inside your socks. No claws."], failure: ['He writes it all down. "Has two feet. Very suspicious."']}
      - {deeds: [toot], success: ['[toot] He sniffs carefully. "Toast. Peas. No custard."'], failure: ["[toot] He arrests the smell."]}
      - {deeds: [ask, befriend], success: ['His beak droops. "Oh. That''s what the bucket said."'], failure: ['"Aha! That''s just what a pie thief would say!"']}
    success: You're unarrested. The footprints reach the police station!
    failure: He marches you in. The police doorbell's custardy!
    helps: Constable Puddle waddles up, and arrests something for you.
    then:
      ask: name
      text: Night falls. You set a pie trap, and hide. What do you dress up as?
      look: There's a coat stand, a big plant, and a box of false mustaches.
      outcomes:
        - {thing: [object, alive], success: ["You look exactly like {thing}, with a false mustache."]}
      success: Even your mother wouldn't know you. [snore] Hush! Somebody's coming.
  - place: the police station
    foe: Inspector Badger
    is: [asleep, hungry]
    voice: sleepy
    text: The thief is Inspector Badger, sleepwalking in one slipper! "Pie!" How do you stop him?
    look: His eyes are shut, his spoon is out, and he's dribbling a little.
    why: He's so good all day that his tummy goes out by itself at night.
    callbacks:
      - {when: friend the pig, text: "The pig twirls in front of the door."}
      - {when: friend the fox, text: 'The fox peeps in. [quick] "Told you it wasn''t me!"'}
      - {when: has a magnifying glass, text: "Your magnifying glass shows custard on every whisker."}
    tries: {kind: wake him very gently, sneaky: swap it for a cabbage, bold: blow a whistle}
    outcomes:
      - {deeds: [wake, ask, shout], success: ["One ear wakes up. Then the other. Then the rest."], failure: ['He pats your head. "Yes, please. With sprinkles."']}
      - {thing: [food], success: ['[crunch] He bites into {the_thing}. "This is not my usual."'], failure: ["He eats {the_thing}, and holds out his spoon for more."]}
      - {thing: [loud, instrument], success: ["One blast of {the_thing}, and he jumps out of his other slipper."], failure: ["He dances to {the_thing}, fast asleep."]}
      - {deeds: [trap], success: ["Got him! His legs keep walking, all by themselves."], failure: ["You hang on, and he tows you around the room."]}
    success: He wakes. [gruff] "I've solved it! It's me!"
    failure: '[splat] He trips, and wakes. [gruff] "Aha! It''s me!"'
    helps: Inspector Badger arrives to help. He's almost sure that he's awake.
endings:
  - {when: friend Inspector Badger, text: "You help the inspector bake an even bigger pie. He gives you his own badge, and this time, you do the guarding."}
  - {when: beaten Inspector Badger, text: "The inspector arrests himself, and gives himself a good telling off. He has to wash the giant dish. Case closed!"}
  - {when: tricked Inspector Badger, text: "Your picture is in all the newspapers. The inspector bakes a new pie, and goes to bed with a bell on his toe."}
ending: "[bell] Case closed! The inspector says sorry, and bakes a new pie for the whole village. You get the first slice."
bumpy_ending: The mystery is solved, and there's custard in your ears. Next morning, the biggest jelly in the world is missing. The inspector burps.
recap: you were on the trail of a custard pie thief
cliffhanger: The door creaks open, and in comes the shadow of an enormous spoon!
