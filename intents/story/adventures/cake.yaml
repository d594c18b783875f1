title: The Runaway Birthday Cake
setting: castle
goal: get the cake to the party
hook: >-
  The princess is six today. But the wizard put too much magic in her cake. It's grown legs, and jumped out of the
  window! Catch it before the party starts.
beats:
  - place: the royal garden
    text: A trail of icing goes into the hedge maze. But the royal goat is licking up the trail! What do you do?
    tries: [offer the goat something tastier, ride the goat, climb a hedge and look]
    success: You get through the maze, just in time to see a cherry vanish around the corner.
    failure: You go around the maze three times. By the time you're out, the cake has found roller skates.
  - text: The cake crosses the moat, and pulls up the drawbridge. Do you take the boat, or the catapult?
    choice:
      - name: the boat
        text: The moat monster grabs your boat. Nobody ever invites me to parties, he sniffs. What do you say?
        tries: [write him an invitation, make him a party hat, bring the party to the moat]
        success: He's so happy that he carries you across on his head.
        failure: He cries so hard that a wave washes you across. You have a frog in each pocket.
      - name: the catapult
        text: Up you go! The view is lovely. Now you're coming down. How do you land?
        tries: [use a cloak as a parachute, aim for the haystack, grab a passing goose]
        success: A perfect landing! Even the cows clap.
        failure: You land in the royal pigsty. The pigs are very nice about it.
  - place: the market
    text: The cake is hiding in a hat shop, pretending to be a hat. There are fifty hats. How do you find it?
    tries: [sniff every hat, start singing a birthday song, say that cakes can't dance]
    success: One hat giggles, and runs for the tower. After it!
    failure: "{hero} tries on a hat. It's the cake. It jumps off, and runs for the tower."
  - place: the bell tower
    foe: the cake
    text: >-
      You corner the cake on top of the bell tower. I don't want to be eaten, it shouts, and it starts throwing
      cherries! What do you do?
    tries: [invite it as a guest, promise to serve pancakes instead, catch cherries until it runs out]
    success: The cake climbs down. It has never been to a party before.
    failure: You slip on a cherry, and the cake catches you. After that, it's hard to stay cross.
ending: The princess has always wanted a pet cake. She names it Sprinkles, and you all have pancakes.
bumpy_ending: You arrive late, covered in icing, with the cake carrying you. The princess says it's the best party ever.
cliffhanger: A huge, wobbly shadow rises over the wall, with six candles on top!
