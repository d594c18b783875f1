# Twists for a town's streets, shops and markets.
setting: town

good:
  - All the traffic lights turn green.
  - The baker tosses you a bun.
  - A pigeon coos a clue.
  - People on the street start cheering.
  - A bus stops, just for you.
  - A street cat knows a shortcut.
  - The ice cream van pulls up. Everything is free today!
  - A fire engine stops, and offers you its ladder.
  - The mayor waves, and asks how she can help.
  - A granny zooms up on a scooter. Hop on, dear!
  - A marching band goes by, and distracts everybody.
  - The statue in the square winks, and points the way.
  - A police officer stops all the traffic, just for you.
  - The mail carrier knows where everybody lives. Just ask!
  - A digger driver offers you a lift, in the scoop.
  - A mattress falls off a truck, right where you need it.
  - The window cleaner saw everything, and tells you all about it.
  - An empty shopping cart rolls up. All aboard!
  - Your picture is in the newspaper. It says, local hero!
  - A dog walker lends you nine sniffing sausage dogs.
  - text: The balloon seller gives you the biggest balloon.
    gives: big balloon
  - text: You find a golden bus ticket. It goes anywhere!
    gives: golden bus ticket
  - "{foe} gets stuck in a revolving door."
  - text: "{foe} has to wait at a red light."
    situation: chase
  - text: You pose in a shop window. Nobody notices!
    situation: sneaking

bad:
  - A bus splashes you. Sploosh!
  - You step in wet cement.
  - Pigeons land all over you.
  - A car alarm goes off. Wee-oo!
  - You're stuck to some bubble gum.
  - Every dog in town starts barking.
  - You bump the fruit stall. Oranges roll everywhere!
  - You sit on a bench. The sign says, wet paint.
  - A traffic cone lands on your head, and sticks.
  - A parade comes by, and sweeps you along with it.
  - A police officer wants a word about your silly walk.
  - Six dogs wind their leashes around your legs.
  - The road is closed. Ducks are crossing, very slowly.
  - You tumble into the fountain, and come up wearing a fish.
  - A runaway shopping cart scoops you up. Wheee!
  - The baker trips. Here comes a wedding cake!
  - A street sweeper brushes you all the way down the road.
  - The barber leans out, and gives you a very silly haircut.
  - A garbage truck goes by. Now you smell of cabbage.
  - The town clock bongs so loudly that your teeth rattle.
  - text: "{foe} hops on a bus, and waves."
    situation: chase
  - text: "{foe} throws tomatoes from the market stall."
    situation: fight
  - text: You drop one crumb. A pigeon notices.
    later: Remember that pigeon? It told every pigeon in town!
