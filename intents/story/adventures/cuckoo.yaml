title: The Cuckoo Who Was Stuck
about: [clock, cuckoo, time, time travel, breakfast, porridge]
hook: Cuckoo! It's eight o'clock, time for porridge. You finish the bowl. Cuckoo! It's eight o'clock, time for porridge. That's the ninth time. The town clock is stuck, and it will never be lunch!
goal: get the clock past breakfast time
beats:
  - place: the breakfast table
    who: the porridge cook
    text: You get up to fix it. But the cook blocks the door with her ladle. Nobody leaves before breakfast! How do you get out?
    look: She doesn't remember the other nine bowls. She thinks that you look hungry.
    tries: {sneaky: pour it in a flowerpot, kind: make her sit and have some, silly: wear the bowl as a hat}
    success: Off you go then, says the cook. But be back for breakfast.
    failure: You have to eat bowl number ten. You roll out of the door, like a barrel.
    helps: The porridge cook bustles up, and gives you a spoonful for strength.
    prize: a big wooden spoon
    good_for: bold
    then:
      sort: danger
      text: Every eight o'clock, the postman trips on a cat, and a parcel bonks you. Here he comes! What do you do this time?
      gentle: Outside, the postman drops a soft parcel. He does it every eight o'clock. What do you do this time?
      look: First the cat says meow. Then the postman says whoops. Then comes the parcel.
      tries: {quick: catch it without looking, kind: move the cat}
      success: Meow. Whoops. Missed! You hurry on down the street.
      failure: Meow. Whoops. Bonk. Luckily, it's a parcel of pillows.
  - place: the town square
    text: Everybody say, cuckoo! Breakfast again, and now the square is flooded with porridge. How will you reach the clock, by bathtub or over the roofs?
    choice:
      - name: the bathtub
        like: [bath, tub, boat, row, sail, float]
        sort: obstacle
        text: You set sail, but the porridge is going cold and lumpy. Your bathtub is stuck! How do you get moving?
        look: There are raisins as big as rocks. A river of syrup runs past, just out of reach.
        tries: {bold: row with a spoon, clever: run the hot tap, silly: eat a path}
        success: You bump into the clock tower. Land ahoy!
        failure: The plug comes out. You sink slowly to your knees, and squelch the rest of the way.
      - name: the roofs
        like: [roof, high, climb, over, top, jump]
        who: the worn-out rooster
        text: On the roof, a rooster has crowed eleven mornings in a row. He's fainted across the only plank. How do you get by?
        look: All he can say is, cock a doodle don't. He needs somebody to take a turn.
        tries: {kind: do the crowing for him, sneaky: step between his feathers, magic: give him a new voice}
        success: The rooster staggers aside, and you cross to the clock.
        failure: The plank goes boing. You land on the clock, with a rooster on your head.
        helps: The worn-out rooster flaps up, and crows you on, rather quietly.
  - place: inside the clock
    who: Tock the mouse
    text: Inside the clock, two mice called Tick and Tock are arguing. Tock wants to go first for once. How do you settle it?
    look: They're meant to take turns pushing the big wheel. They're standing back to back, with folded paws.
    tries: {kind: let them swap every day, clever: tell Tock he's first already, bold: push the wheel yourself}
    success: The mice shake paws, and the big wheel starts to turn.
    failure: They both get cross with you instead. They chase you around the wheel, and that starts it.
    helps: Tock the mouse scampers up, and buys you a little more time.
    then:
      sort: danger
      text: Oops, it's turning backward! Your clothes are getting big. You're turning into a baby! How do you stop it?
      gentle: Oops, it's turning backward! You're getting younger, and you want a rattle. How do you stop it?
      look: There's a big red lever, just above your head. Goo goo, ga ga.
      tries: {quick: crawl to the lever, silly: throw a baby tantrum}
      success: The wheel goes forward, and you pop back to your proper size.
      failure: It goes too far forward, and you grow a long white beard. It drops off in a minute.
  - place: the cuckoo's door
    foe: the cuckoo
    text: The cuckoo is holding the clock's hands still. I can only count to eight, she wails! How do you get to nine o'clock?
    look: She's small and wooden. She has eight toes, and she's run out.
    callbacks:
      - {when: friend Tock the mouse, text: "Tock offers to lend her some toes."}
      - {when: friend the worn-out rooster, text: "Please, croaks the rooster. No more mornings."}
      - {when: has a big wooden spoon, text: "Your wooden spoon taps out the numbers."}
    tries: {kind: count along with her, clever: tell her to do eight and one more, bold: give the hands a shove}
    success: She takes a big breath. Six, seven, eight, nine! The hands move on.
    failure: She springs out, and bumps into you. Seven, eight, ouch! The clock decides that ouch counts.
    helps: The cuckoo pops out, and counts you in. Seven, eight, nine, go!
endings:
  - {when: friend the cuckoo, text: "By noon, the cuckoo can count to twelve. She does thirteen as well, just for you. It's a whole extra hour, for playing."}
  - {when: tricked the cuckoo, text: "The day rolls on at last. The cuckoo tells everyone that counting is easy. The town uses the leftover porridge to mend the roads."}
  - {when: beaten the cuckoo, text: "The clock ticks on, and the whole town cheers. The mayor makes a law. One breakfast each, and no more."}
ending: Nine o'clock! Ten o'clock! At last, it's lunchtime. The cook says that you can have anything but porridge. What do you choose?
bumpy_ending: At long last, it's lunchtime. You sit down, tired and sticky. The cook lifts the lid. I had some leftovers, she says. It's porridge.
recap: the town clock got stuck, and it was always breakfast time
promise:
  text: teach the cuckoo a really big number
  kept: You taught the cuckoo to count to a hundred, as promised. Nobody got any sleep.
cliffhanger: The ground rumbles, and around the corner comes a great, gray wave of porridge!
