title: No Elephants Allowed
about: [elephant, hotel, holiday, vacation, hiding]
hook: Doris the elephant has always wanted a night at the Grand Hotel. She's packed her trunk. But a sign on the door says, no elephants. You'll have to smuggle her in!
goal: get an elephant into the Grand Hotel
beats:
  - place: the hotel door
    who: the doorman
    text: The doorman looks Doris up and down. It takes a while. That looks like an elephant, he says. What do you say?
    look: He has gold buttons, and very foggy glasses. Doris is trying to look like somebody's auntie.
    tries: {sneaky: say she's your suitcase, silly: put a lampshade on her, kind: admire his shiny buttons}
    success: Welcome to the Grand Hotel, says the doorman. Mind the vases.
    failure: Doris panics, and sits on his hat. While he's blowing it back up, you hurry by.
    helps: The doorman steps up, touches his hat, and says, allow me.
    then:
      sort: obstacle
      text: The door is the kind that spins. Doris gets halfway, and sticks. How do you get her through?
      look: Her front is in the hotel. Her bottom is in the street, holding up a bus.
      tries: {bold: push as hard as you can, clever: rub her with soap}
      success: Out she comes, a little bit square at the corners.
      failure: She walks in, still wearing the door. Doris says that it's a skirt.
      prize: a little brass bell
      good_for: bold
  - place: the lobby
    text: Hush! The manager is coming, and she can smell an elephant a mile off. Where do you hide, the dining room or the swimming pool?
    choice:
      - name: the dining room
        like: [food, eat, dinner, restaurant, table]
        who: the fancy duchess
        text: Doris hides under a tablecloth. A duchess sits down at her, and puts down a hot teapot. This table said ouch, she cries! What now?
        look: She has nine necklaces, and nobody to have dinner with. The table is eating her salad.
        tries: {sneaky: say that all the best tables talk, kind: keep her company, silly: say ouch even louder}
        success: The duchess says sorry to the table, and the manager walks right by.
        failure: The table gallops off upstairs, with the duchess still on top, finishing her pudding.
        helps: The fancy duchess sweeps in, and tells your trouble to behave itself.
      - name: the swimming pool
        like: [water, swim, wet, splash]
        sort: puzzle
        text: Doris jumps in, and all the water jumps out. Now she's sitting in an empty pool. How do you hide her?
        look: She's round and shiny, a bit like a blow-up toy. There's a pile of towels nearby.
        tries: {sneaky: say she's a water slide, quick: cover her in towels, magic: make her invisible}
        success: The manager walks by. Doris lets out her breath, and blows a deck chair over.
        failure: Six children climb up, and slide down her trunk. The manager frowns, and writes something down.
  - place: the top floor
    who: the hotel mouse
    text: You reach the top floor. Good evening, says a mouse. Doris lifts her trunk to scream! How do you keep her quiet?
    look: He's very polite, and he's carrying a tiny suitcase. Mice aren't allowed here either.
    callbacks:
      - {when: tricked the doorman, text: "Far below, the doorman says, hang on, that had tusks."}
    tries: {kind: help them shake hands, quick: pop a sock on her trunk, silly: pretend he's a furry potato}
    success: Doris swallows the scream. It comes out later, as a hiccup.
    failure: Everybody trumpet like an elephant! Yes, it's that loud. Footsteps are coming up the stairs.
    helps: The hotel mouse puts down his tiny suitcase, and rolls up his sleeves.
    then:
      sort: danger
      text: At last, the bedroom! Doris bounces on the bed. Boing. Boing. Crack! The floor is giving way. What do you do?
      gentle: At last, the bedroom! Doris bounces on the bed, and it starts to sag. How do you prop it up?
      look: The bed is sinking. There are twenty spare pillows in the wardrobe.
      tries: {clever: pile pillows underneath, bold: hold up the bed}
      success: The creaking stops. Doris promises to bounce more quietly.
      failure: Her legs go through the floor. The man downstairs hangs his coat on one.
  - place: the bedroom
    foe: the manager
    text: Bang! The manager bursts into the bedroom. Aha, she cries. An elephant! Out, out, out! How do you change her mind?
    gentle: The manager peeps into the bedroom. Oh dear, she sighs, an elephant. How do you change her mind?
    look: She has a big book of rules. She's worn out, from carrying everyone's heavy bags.
    callbacks:
      - {when: friend the fancy duchess, text: "If that table goes, I go, calls the duchess."}
      - {when: friend the hotel mouse, text: "The mouse is nibbling a page out of her rule book."}
      - {when: has a little brass bell, text: "Your brass bell tinkles, and she says, can I help you?"}
    tries: {clever: say that Doris can carry the bags, sneaky: rub the no off the sign, kind: let her have a nice sit down}
    success: The manager gets out her pen, and crosses out the rule.
    failure: She tries to push Doris out. She pushes for an hour. Oh, all right, she says.
    helps: The manager marches up, and makes a new rule that you must win.
endings:
  - {when: friend the manager, text: "Doris has a bubble bath, and forty breakfasts. The manager gives her a job, as the hotel shower. She's very popular."}
  - {when: tricked the manager, text: "Doris stays all week, and has a bubble bath every day. The manager never does work out how it happened. Or where all the buns went."}
  - {when: beaten the manager, text: "Next morning, there's a new sign on the door. It says, elephants, please wipe your feet. All four."}
ending: Doris sleeps in the biggest bed, with a chocolate on her pillow. It was lovely, she says. I'll never forget it.
bumpy_ending: Doris gets her night at the hotel, and most of it is still standing. Next morning, there's a knock. It's a hippo, with a suitcase.
recap: you smuggled Doris the elephant into a grand hotel
promise:
  text: take Doris to the movies
  kept: You took Doris to the movies, as promised. Nobody behind her saw the film.
cliffhanger: The manager is right behind the door, and Doris is about to sneeze!
