title: No Elephants Allowed
about: [elephant, hotel, holiday, vacation, hiding]
hook: "[toot] Doris the elephant has packed her trunk for the Grand Hotel. But the sign says, no elephants. You'll have to smuggle her in!"
goal: get an elephant into the Grand Hotel
beats:
  - place: the hotel door
    who: the doorman
    is: [guard]
    voice: grand
    text: The doorman looks Doris up and down. "Is that an elephant?" What do you do?
    look: He has gold buttons, and very foggy glasses. Doris is trying to look like somebody's auntie.
    why: An elephant stayed here once. They're still looking for the sofa.
    tries: {sneaky: pretend she's your suitcase, silly: dress her in a lampshade, kind: tell him he looks splendid}
    outcomes:
      - {deeds: [trick], thing: [object, alive], unless: [elephant], success: ['He wipes his glasses. "Ah, {thing}. My mistake."'], failure: ['He frowns. "I never saw {thing} eat a bun before."']}
      - {deeds: [dress, cover, hide, use], thing: [clothing, covers, lampshade], success: ['He bows to Doris, under {the_thing}. "Good evening, madam."'], failure: ["{the_thing} {thing:hides/hide} nearly all of one ear."]}
      - {deeds: [ask, befriend], success: ["He blushes so hard that his glasses steam right up."], failure: ["He almost agrees. Then Doris drinks the fountain."]}
      - {deeds: [hide, trick, dress], success: ['He peers about. "I could have sworn there was an elephant."'], failure: ["It's perfect, apart from the trunk, the ears, and the middle."]}
    success: '"Welcome to the Grand Hotel. Do mind the vases."'
    failure: Doris sits on his hat. You hurry by.
    helps: The doorman touches his hat. [grand] "Allow me."
    then:
      who: Doris
      voice: gruff
      ask: act
      text: '[creak] Doris sticks in the spinning door. "Push my bottom!" Can you push, and shout, heave?'
      look: Her front is in the hotel. Her bottom is in the street, holding up a bus.
      success: "[pop] In she goes, a little bit square."
      prize: a little brass bell
      good_for: bold
  - place: the lobby
    text: "[footsteps] The manager heard that! She's coming. Where do you hide, the dining room or the swimming pool?"
    choice:
      - name: the dining room
        like: [food, eat, dinner, restaurant, table]
        who: the fancy duchess
        is: [grumpy]
        voice: grand
        text: Doris hides under a tablecloth. A duchess gasps. "This table said ouch!" What do you do?
        look: She has nine necklaces, and nobody to have dinner with. The table is eating her salad.
        why: It was a very hot teapot.
        tries: {sneaky: tell her it's meant to talk, kind: give her a cake, silly: shout ouch even louder}
        outcomes:
          - {deeds: [ask, trick], success: ['She nods. "Of course. All the best tables talk."'], failure: ['She sniffs. "And why is it eating my salad?"']}
          - {thing: [food, drink], success: ["She's so busy with {the_thing} that she shares with the table."], failure: ["A trunk comes out, and takes {the_thing} off her fork."]}
          - {deeds: [shout, sing], success: ["She thinks it's the fashion. Soon everybody is doing it."], failure: ["[toot] The table joins in."]}
        success: She apologizes to the table. Safe!
        failure: The table gallops upstairs, pudding and all.
        helps: The fancy duchess sweeps in, and tells your trouble to behave.
      - name: the swimming pool
        like: [water, swim, wet, splash]
        who: Doris
        voice: gruff
        text: "[splash] Doris jumps in, and all the water jumps out. How do you hide her?"
        look: She's round and shiny, a bit like a blow-up toy. There's a pile of towels nearby.
        why: There was room for the water, or for Doris, but not both.
        tries: {sneaky: pretend she's a water slide, quick: cover her in towels, magic: shrink her}
        outcomes:
          - {deeds: [trick, dress], thing: [object], success: ["Doris does her very best to look like {thing}."], failure: ["Doris looks just like {thing}, until she waves."]}
          - {thing: [covers, towel, clothing], success: ["Under {the_thing}, Doris is just an ordinary, enormous lump."], failure: ["{the_thing} {thing:covers/cover} her eyes. She thinks that she's hidden."]}
          - {deeds: [enchant, transform], success: ["[sparkle] Now you'd hardly notice her, apart from the smell of buns."], failure: ["[pop] Doris turns pink, with yellow spots."]}
        success: The manager walks by. Doris drips upstairs.
        failure: The manager thinks she's a slide. Phew!
        helps: Doris the elephant tiptoes up. Everything rattles.
  - place: the top floor
    who: the hotel mouse
    voice: squeaky
    ask: noise
    text: Upstairs, a mouse lifts his hat. Doris gasps! What does an elephant's scream sound like?
    look: He's very polite, and he's carrying a tiny suitcase. Mice aren't allowed here either.
    success: '[toot] "Bless you." He shows you to your room.'
    sets: met the mouse
    then:
      what: the bed
      is: [broken, heavy]
      text: "[boing] Doris jumps on the bed. Crack! It's sinking through the floor! What do you do?"
      gentle: "[boing] Doris bounces on the bed, and it starts to sag. How do you prop it up?"
      look: The bed is sinking. There are twenty spare pillows in the wardrobe.
      why: The bed was made for two people, and Doris is about sixty.
      tries: {clever: pile up some pillows, bold: lift with all your might, magic: shrink her a bit}
      outcomes:
        - {thing: [soft, hard, strong], success: ["You wedge {the_thing} underneath. There's a long, brave squeak."], failure: ["Doris lands on {the_thing}. You could post {thing:it/them} now."]}
        - {deeds: [lift, pull, push], success: ["You hold up an elephant! Your knees will never forget it."], failure: ["You heave, and up comes one pillowcase."]}
        - {deeds: [transform, enchant], success: ["[sparkle] For a moment, Doris is as light as a meringue."], failure: ["[pop] It only works on her tail."]}
        - {deeds: [fix, build], success: ["[knock] Now the bed has eleven legs."], failure: ["[crash] You fix one leg, and three fall off."]}
      success: The creaking stops. Doris promises to bounce more quietly.
      failure: Her legs poke through. Downstairs, they're coat hooks.
  - place: the bedroom
    foe: the manager
    is: [grumpy]
    voice: quick
    text: '[crash] In bursts the manager. "Aha! An elephant! Out, out, out!" How do you change her mind?'
    gentle: The manager peeps into the bedroom. "Oh dear. An elephant." How do you change her mind?
    look: She has a big book of rules. She's worn out, from carrying everyone's heavy bags.
    why: It's rule number one. She has never thought to ask why.
    callbacks:
      - {when: friend the fancy duchess, text: 'The duchess calls. [grand] "If that table goes, I go!"'}
      - {when: met the mouse, text: "The mouse is nibbling her rule book."}
    tries: {clever: have Doris carry the bags, kind: ask her very nicely, sneaky: paint over the sign}
    outcomes:
      - {deeds: [lift, help], success: ["Doris picks up forty suitcases, and gives the manager a ride."], failure: ["Doris helps with the luggage. Now it's all flat."]}
      - {deeds: [lift], thing: [bag, suitcase], success: ["Doris picks up forty suitcases, and gives the manager a ride."], failure: ["Doris helps with the luggage. Now it's all flat."]}
      - {deeds: [ask, hug, befriend], success: ['Doris flutters her eyelashes. The manager wobbles. "Oh, don''t."'], failure: ['She opens her book. "Rule nine. No being adorable."']}
      - {deeds: [draw], thing: [sign, paint, pen, crayon], success: ["Now the sign says, more elephants. And a rule is a rule."], failure: ["Now the sign says, no eggplants. She throws out an eggplant."]}
      - {thing: [food, treasure, flower], success: ['She tucks {the_thing} under her hat. "Elephant? What elephant?"'], failure: ["Doris gets to {the_thing} first."]}
    success: '"Very well, elephants allowed. But no bouncing!"'
    failure: Doris won't budge. "Oh, all right. Stay!"
    helps: The manager makes a new rule, that you must win.
endings:
  - {when: friend the manager, text: "[bubbles] Doris has a bubble bath, and forty breakfasts. The manager gives her a job, as the hotel shower. She's very popular."}
  - {when: tricked the manager, text: "Doris stays all week. The manager never does work out how it happened. Or where all the buns went."}
  - {when: beaten the manager, text: "Next morning, there's a new sign on the door. It says, elephants, please wipe your feet. All four."}
ending: Doris sleeps in the biggest bed, with a chocolate on her pillow. [gruff] "It was lovely. I'll never forget it."
bumpy_ending: Doris gets her night at the hotel, and most of it is still standing. [knock] Next morning, there's a hippo outside, with a suitcase.
recap: you smuggled Doris the elephant into a grand hotel
cliffhanger: The manager is right behind the door, and Doris is about to sneeze!
