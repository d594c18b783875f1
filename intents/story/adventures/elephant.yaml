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
    ways:
      sneaky: My mistake, says the doorman. He waves you on, and doesn't even notice the tail.
      silly: He pulls his hat down over his eyes, and grins. I can't see any elephant, he says.
      kind: He gives you a big wink. What a lovely gray poodle, he says. Do come in.
      bold: He stands up very straight. Only somebody important would dare do that. In you go!
      magic: Doris twinkles, and looks just like a film star. He asks for her autograph.
    success: Welcome to the Grand Hotel, says the doorman. Mind the vases.
    failure: Doris panics, and sits on his hat. While he's blowing it back up, you hurry by.
    helps: The doorman steps up, touches his hat, and says, allow me.
    then:
      sort: obstacle
      text: The door is the kind that spins. Doris gets halfway, and sticks. How do you get her through?
      look: Her front is in the hotel. Her bottom is in the street, holding up a bus.
      tries: {bold: push as hard as you can, clever: rub her with soap}
      ways:
        bold: Everybody heave! Pop! Doris slides across the floor, and stops beside a fern.
        clever: She slips through like a pea from a pod. Not one window cracks.
        kind: Doris gives such a happy sigh that she goes down two sizes. She's through!
        quick: The door whizzes around, and flings her neatly onto a sofa.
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
        ways:
          sneaky: Of course, says the duchess. I knew that. She orders six tables just like it.
          kind: She peeps under the cloth, and smiles. I won't tell, she whispers, and passes down a bun.
          silly: The duchess snorts, and soup comes out of her nose. Nobody looks at the table.
          bold: The duchess is speechless, for the first time ever. The table tiptoes away.
        success: The duchess says sorry to the table, and the manager walks right by.
        failure: The table gallops off upstairs, with the duchess still on top, finishing her pudding.
        helps: The fancy duchess sweeps in, and tells your trouble to behave itself.
      - name: the swimming pool
        like: [water, swim, wet, splash]
        sort: puzzle
        text: Doris jumps in, and all the water jumps out. Now she's sitting in an empty pool. How do you hide her?
        look: She's round and shiny, a bit like a blow-up toy. There's a pile of towels nearby.
        tries: {sneaky: say she's a water slide, quick: cover her in towels, magic: make her invisible}
        ways:
          sneaky: The manager looks straight at Doris, and says, that needs a coat of paint. She walks on.
          quick: Done, with one second to spare! The manager sniffs twice, and goes away.
          magic: Doris vanishes, all except her smile. The manager thinks it's a banana.
          clever: It works so well that even you can't find her, until she waves.
        success: The manager walks by. Doris lets out her breath, and blows a deck chair over.
        failure: Six children climb up, and slide down her trunk. The manager frowns, and writes something down.
  - place: the top floor
    who: the hotel mouse
    text: You reach the top floor. Good evening, says a mouse. Doris lifts her trunk to scream! How do you keep her quiet?
    look: He's very polite, and he's carrying a tiny suitcase. Mice aren't allowed here either.
    callbacks:
      - {when: tricked the doorman, text: "Far below, the doorman says, hang on, that had tusks."}
    tries: {kind: help them shake hands, quick: pop a sock on her trunk, silly: pretend he's a furry potato}
    ways:
      kind: Doris takes another look. He's got big gray ears, just like hers! They shake tails.
      quick: Just in time! All that comes out is a tiny toot. The mouse scurries off.
      silly: The scream turns into a snort. The mouse laughs too, and shows you to your room.
      clever: Doris forgets what she was going to say. The mouse forgets where he was going.
    success: Doris swallows the scream. It comes out later, as a hiccup.
    failure: Everybody trumpet like an elephant! Yes, it's that loud. Footsteps are coming up the stairs.
    helps: The hotel mouse puts down his tiny suitcase, and rolls up his sleeves.
    then:
      sort: danger
      text: At last, the bedroom! Doris bounces on the bed. Boing. Boing. Crack! The floor is giving way. What do you do?
      gentle: At last, the bedroom! Doris bounces on the bed, and it starts to sag. How do you prop it up?
      look: The bed is sinking. There are twenty spare pillows in the wardrobe.
      tries: {clever: pile pillows underneath, bold: hold up the bed}
      ways:
        clever: The floor holds. The man downstairs only gets a little dust in his cocoa.
        bold: You're holding up a whole elephant! Doris says that you must eat a lot of peanuts.
        magic: The bed floats, with Doris on it. She's never felt so dainty.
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
    ways:
      kind: Her chin wobbles. She blows her nose on the rule book. Oh, let her stay, she says.
      clever: She looks it up in her book. Bother, she says. You're quite right. The elephant stays.
      sneaky: She blinks, and looks again. I must have been working too hard, she says. Enjoy your stay.
      bold: She drops her rule book. Doris eats it. Well, now there aren't any rules.
      quick: She chases you up and down nine floors. You win, she puffs. Breakfast is at eight.
      magic: Every sign in the hotel sparkles, and now says, more elephants. She rather likes it.
      silly: She snorts. She honks. She laughs just like an elephant! After that, she can hardly complain.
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
