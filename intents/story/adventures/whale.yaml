title: The Whale's Lost Song
setting: sea
goal: find the whale's song
hook: >-
  Every night, Wanda the whale sings the sea to sleep. Tonight she opens her mouth, and out comes a squeak.
  Someone has taken her song! She gives you bubble helmets, and down you go.
beats:
  - place: the coral reef
    text: >-
      A tiny shrimp saw the thief. But he's so shy that he's hiding in a teapot, with the lid on.
      How do you get him to talk?
    tries: [whisper down the spout, put on a puppet show, all close your eyes]
    success: He whispers, it had eight arms, and it went to the shipwreck.
    failure: He squeaks, shipwreck! Then he zooms off, and stirs up so much sand that you can hardly see.
  - text: Two ways go to the shipwreck. The seaweed forest, or the jellyfish field. Which do you choose?
    choice:
      - name: the seaweed forest
        text: A big shark is tangled in the seaweed. He's blocking the path, and trying not to cry. What do you do?
        tries: [untie the knots, ask a crab to snip him free, tell him to wiggle backward]
        success: The shark is so grateful that he gives you a ride.
        failure: Now you're tangled too! The shark swims off, towing you along like a parcel.
      - name: the jellyfish field
        text: Hundreds of baby jellyfish have finally fallen asleep. One bump will wake them all. How do you cross?
        tries: [crawl along the sand, hum a lullaby, float across like a jellyfish]
        success: Not a peep. Their mother gives you a glowing lantern.
        failure: They all wake up, and want to play. They bounce you the whole way there.
  - place: the shipwreck
    text: You can hear the song inside the ship! But the door is a giant clam, who only opens to laugh. What do you do?
    tries: [tell your best joke, tickle it with seaweed, do a silly swim]
    success: The clam laughs so wide that you all swim in.
    failure: The clam doesn't laugh. It yawns, and you squeeze in, leaving one shoe behind.
  - place: the shipwreck
    foe: the octopus
    text: >-
      Inside the shipwreck, an octopus has the song in a jar. Nobody ever sings to me, he shouts, and he juggles it
      out of reach. How do you get it back?
    tries: [sing him a song of his own, give him eight things to hold, invite him to join a band]
    success: The octopus opens the jar, and the song swims home.
    failure: The jar slips, and pops open! The song whirls you all home, octopus too.
ending: Wanda sings, and the octopus plays eight drums, very softly. The whole sea falls asleep, smiling.
bumpy_ending: Wanda gets her song back, a bit shaken up. Now it has a burp in the middle. The fish like it better.
cliffhanger: The water turns black with ink, and something taps you on the shoulder, eight times!
