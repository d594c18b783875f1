title: The Runaway Birthday Cake
setting: castle
about: [cake, birthday, party, princess]
hook: The princess is six today. But the wizard put too much magic in her cake. It's grown legs, and jumped out of the window! Catch it before the party starts.
goal: get the cake to the party
beats:
  - place: the royal garden
    who: the royal goat
    text: A trail of icing goes into the hedge maze. But the royal goat is licking up the trail! What do you do?
    look: He has a little crown, and a pink, sticky beard. He's always hungry.
    tries: {kind: offer the goat something tastier, bold: ride the goat, clever: climb a hedge and look}
    success: You get through the maze, just in time to see a cherry vanish around the corner.
    failure: You go around the maze three times. By the time you're out, the cake has found roller skates.
    helps: The royal goat trots up, and eats whatever is in your way.
    then:
      sort: danger
      text: Look out! The cake has knocked over the party jelly. It's bouncing right at you! What now?
      gentle: The cake has bumped the party jelly. It plops down in your path. How do you get by?
      look: It's green, and as big as a shed. Wibble. Wobble.
      tries: {quick: duck under it, silly: open your mouth very wide}
      success: The jelly bounces by, and lands back on its plate.
      failure: Gloop. You go in one side, and out of the other. Your ears taste of lime.
      prize: a party horn
      good_for: silly
  - text: The cake crosses the moat, and pulls up the drawbridge. Do you take the boat, or the catapult?
    choice:
      - name: the boat
        like: [water, wet, row, sail, moat]
        who: the moat monster
        text: The moat monster grabs your boat. Nobody ever invites me to parties, he sniffs. What do you say?
        gentle: A small, soggy moat monster peeps into your boat. He'd love to go to a party. What do you say?
        look: He's green and drippy. He's put on a bow tie, just in case.
        tries: {kind: write him an invitation, clever: make him a party hat, silly: bring the party to the moat}
        success: He's so happy that he carries you across on his head.
        failure: He cries so hard that a wave washes you across. You have a frog in each pocket.
        helps: The moat monster squelches up to help, wearing his best bow tie.
      - name: the catapult
        like: [fly, throw, air, high, fast, fling]
        sort: danger
        text: Up you go! The view is lovely. Now you're coming down. How do you land?
        gentle: Up you go, as light as a feather. There's soft hay everywhere. How do you land?
        look: Below you are a haystack, some cows, and a very muddy pigsty.
        tries: {clever: use a cloak as a parachute, bold: aim for the haystack, quick: grab a passing goose}
        success: A perfect landing! Even the cows clap.
        failure: You land in the royal pigsty. The pigs are very nice about it.
  - place: the market
    sort: puzzle
    text: The cake is hiding in a hat shop, pretending to be a hat. There are fifty hats. How do you find it?
    look: Tall hats, flat hats, furry hats. One of them is holding its breath.
    tries: {clever: sniff every hat, kind: start singing a birthday song, silly: say that cakes can't dance}
    success: One hat giggles, and runs for the tower. After it!
    failure: "{hero} tries on a hat. It's the cake. It jumps off, and runs for the tower."
    then:
      sort: obstacle
      text: The cake has spread butter on every step. Slip, slide! How do you get up?
      look: The steps are yellow and shiny. The bell rope hangs down the middle.
      tries: {bold: climb the bell rope, clever: tie toast to your feet}
      success: You reach the top, with only one buttery knee.
      failure: You slip so fast that you slide all the way up.
  - place: the bell tower
    foe: the cake
    text: You corner the cake on top of the bell tower. I don't want to be eaten, it shouts, throwing cherries! What do you do?
    look: It has three layers, six candles, and two very shaky legs.
    callbacks:
      - {when: friend the moat monster, text: "The moat monster waves. He can't wait for the party."}
      - {when: has a party horn, text: "Your party horn toots, and the cake's foot starts tapping."}
      - {when: friend the royal goat, text: "The royal goat catches every cherry."}
    tries: {kind: invite it as a guest, clever: promise to serve pancakes instead, quick: catch cherries until it runs out}
    success: The cake climbs down. It has never been to a party before.
    failure: You slip on a cherry, and the cake catches you. After that, it's hard to stay cross.
    helps: The cake runs up on its little legs, cheering and throwing cherries.
endings:
  - {when: friend the cake, text: "Nobody eats the cake. It wins musical chairs, and blows out its own candles. The princess asks it to stay forever."}
  - {when: beaten the cake, text: "The princess makes a new law. No eating anything with legs on. The cake is so glad that it washes all the dishes."}
ending: The princess has always wanted a pet cake. She names it Sprinkles, and you all have pancakes.
bumpy_ending: You arrive late, covered in icing, with the cake carrying you. The princess says it's the best party ever.
recap: you chased a birthday cake with legs
promise:
  text: take the cake for a walk
  kept: You walked the cake, as you promised. It chased a sausage roll.
cliffhanger: A huge, wobbly shadow rises over the wall, with six candles on top!
