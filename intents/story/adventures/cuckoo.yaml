title: The Cuckoo Who Was Stuck
about: [clock, cuckoo, time, time travel, breakfast, porridge]
hook: '[squeaky] "Cuckoo! Eight o''clock, time for porridge!" That''s your ninth breakfast today. The town clock is stuck, and it will never be lunch!'
goal: get the clock past breakfast time
beats:
  - place: the breakfast table
    who: the porridge cook
    is: [guard]
    voice: gruff
    text: The cook brings bowl number ten. "Nobody leaves before breakfast!" How do you get out?
    look: She doesn't remember the other nine bowls. She thinks that you look hungry.
    why: Whenever the clock strikes eight, she forgets that you've had some.
    tries: {sneaky: pour it in a flowerpot, kind: share it with her, silly: gobble it up}
    outcomes:
      - {deeds: [pour, hide], thing: [holds, plant, flowerpot], success: ["[splat] The porridge goes into {the_thing}. There's a small burp."], failure: ['She finds porridge in {the_thing}. "Saving it? Have more!"']}
      - {deeds: [give, feed, ask], success: ['She tries a spoonful. "Goodness. Is it always this lumpy?"'], failure: ["As soon as you open your mouth, in goes a spoon."]}
      - {deeds: [eat], success: ["Down it goes. Your belly button pops out."], failure: ["[splat] You empty the bowl, and she fills it right up."]}
      - {deeds: [run, sneak], success: ["You're under her apron before she can say oats."], failure: ["She scoops you up in her ladle."]}
      - {thing: [animal], success: ["{the_thing} {thing:licks/lick} your bowl clean, under the table."], failure: ["She ties a bib on {the_thing}, too."]}
    success: '"Off you go, then. But be back for breakfast!"'
    failure: Her pot boils over. Out you roll!
    helps: The porridge cook bustles up, and gives you a spoonful for strength.
    prize: a big wooden spoon
    good_for: bold
    then:
      ask: chant
      text: Outside, the postman trips on a cat, again. Meow, whoops, bonk! Can you say it?
      look: First the cat says meow. Then the postman says whoops. Then comes the parcel.
      success: "[crash] Meow, whoops, bonk! Luckily, it's a parcel of pillows."
  - place: the town square
    text: "[bubbles] All those breakfasts have flooded the square with porridge. How will you reach the clock, by bathtub or over the roofs?"
    choice:
      - name: the bathtub
        like: [bath, tub, boat, row, sail, float]
        what: the bathtub
        is: [stuck]
        text: "[splat] You set sail, and run aground on a lump. How do you get moving?"
        look: There are raisins as big as rocks. A river of syrup runs past, just out of reach.
        why: This is the first breakfast. It's had a long time to go cold.
        tries: {bold: row with a spoon, clever: pour on some milk, silly: eat a path}
        outcomes:
          - {deeds: [sail, push], success: ["Gloop, gloop! You steer bravely between the raisins."], failure: ["You go around and around. At least it's well stirred."]}
          - {thing: [drink, syrup, honey], success: ["[splash] In {thing:goes/go} {the_thing}, and the lump goes all runny."], failure: ["The lump soaks up {the_thing}, and gets bigger."]}
          - {deeds: [eat], success: ["That makes eleven breakfasts. Your burp blows you along."], failure: ["You bite the lump. The lump wins."]}
        success: You bump into the clock tower. Land ahoy!
        failure: "[pop] Out comes the plug. You squelch on."
      - name: the roofs
        like: [roof, high, climb, over, top, jump]
        who: the worn-out rooster
        voice: sleepy
        ask: noise
        text: The roof rooster is worn out. "Cock a doodle don't." Can you crow for him?
        look: His comb has flopped over one eye. He needs somebody to take a turn.
        success: '"You''re hired." He rolls aside. There''s the clock!'
        sets: crowed for the rooster
  - place: inside the clock
    who: Tock the mouse
    is: [grumpy]
    voice: squeaky
    text: The clock mice stop their wheel. "Why is Tick always before Tock?" How do you help?
    look: Tick and Tock are standing back to back, with folded paws.
    why: Tick has gone first for two hundred years.
    tries: {kind: tell them to take turns, clever: give them some cheese, bold: push the wheel yourself}
    outcomes:
      - {deeds: [ask, swap, befriend], success: ['They think it over. "After you." And then they both wait.'], failure: ["Now they're arguing about who listens first."]}
      - {thing: [food], success: ["They nibble {the_thing} from both ends, and bump noses."], failure: ['They both grab {the_thing}. "Me first!"']}
      - {deeds: [push, pull, fix], success: ["[creak] You do it so well that both mice get jealous."], failure: ["[creak] The wheel catches your sleeve, and takes you for a ride."]}
      - {deeds: [push], thing: [wheel], success: ['[creak] It moves an inch. "Hey, that''s our job!"'], failure: ["[creak] The wheel pushes back, and sits you down."]}
    success: Their wheel turns. Tock tick, tock tick!
    failure: They chase around their wheel. Tock tick!
    helps: Tock the mouse scampers up, and buys you a little more time.
    then:
      ask: noise
      text: "[whoosh] Tock tick? Time's going backward! You're a baby! What's your loudest baby noise?"
      look: Your clothes are getting big. Your shoes look like boats, and you want to chew one.
      success: "[pop] The mice turn around. You're big, but dribbly."
  - place: the cuckoo's door
    foe: the cuckoo
    is: [sad, holding]
    voice: squeaky
    text: The cuckoo stops the clock's hands. "I only know eight!" How do you reach nine?
    look: She's small and wooden. She has eight toes, and she's run out.
    why: She counts on her toes, and she only has eight.
    callbacks:
      - {when: friend Tock the mouse, text: "Tock offers to lend her some toes."}
      - {when: crowed for the rooster, text: 'The rooster groans. [sleepy] "Please. No more mornings."'}
      - {when: has a big wooden spoon, text: "Your wooden spoon taps out the numbers."}
    tries: {kind: count along with her, clever: teach her what comes next, bold: push as hard as you can}
    outcomes:
      - {deeds: [think, sing], success: ["She follows along on her toes, and then borrows one of yours."], failure: ['She tries her best. "Six, seven, eight, sausage?"']}
      - {deeds: [ask, help], success: ['Her beak drops open. "You mean there are more numbers?"'], failure: ['She nods hard. "I see! So then it''s eight again."']}
      - {deeds: [push, pull], success: ["[creak] The big hand swings up, with the cuckoo dangling from it."], failure: ["[boing] The big hand springs back, and hangs you by your socks."]}
      - {deeds: [give], thing: [object], success: ['She counts her toes, and then {the_thing}. "Ooh! One more!"'], failure: ["She sits on {the_thing}, and loses count."]}
    success: '"Seven, eight, nine!" [bell] The clock moves on.'
    failure: She bumps her beak. "Seven, eight, ouch!" [bell] Ouch counts!
    helps: The cuckoo counts you in. [squeaky] "Seven, eight, nine, go!"
endings:
  - {when: friend the cuckoo, text: "By noon, the cuckoo can count to twelve. She does thirteen as well, just for you. It's a whole extra hour, for playing."}
  - {when: tricked the cuckoo, text: "The day rolls on. The cuckoo tells everyone that counting is easy. The town uses the leftover porridge to mend the roads."}
  - {when: beaten the cuckoo, text: 'The clock ticks on, and the whole town cheers. The mayor makes a law. [grand] "One breakfast each, and no more!"'}
ending: "[bell] Ten o'clock! Eleven! At last, it's lunchtime. There's pizza, and peaches, and pie, and not one speck of porridge."
bumpy_ending: At long last, it's lunchtime. The cook lifts the lid. [gruff] "I had some leftovers." It's porridge.
recap: the town clock got stuck, and it was always breakfast time
cliffhanger: The ground rumbles, and around the corner comes a great, gray wave of porridge!
