title: The Whale's Lost Song
setting: sea
about: [whale, octopus, shark, song, music]
hook: Every night, Wanda the whale sings the sea to sleep. Tonight she opens her mouth, and out comes a squeak. Someone has taken her song! She gives you bubble helmets, and down you go.
goal: find the whale's song
beats:
  - place: the coral reef
    who: the shy shrimp
    text: A tiny shrimp saw the thief. But he's so shy that he's hiding in a teapot. How do you get him to talk?
    look: All you can see is two pink whiskers, poking out of the spout.
    tries: {kind: whisper down the spout, silly: put on a puppet show, sneaky: pretend to go away}
    success: He whispers, it had eight arms, and it went to the shipwreck.
    failure: He squeaks, shipwreck! Then he zooms off, and stirs up so much sand that you can hardly see.
    helps: The shy shrimp peeps out of his teapot, and whispers a good idea.
    then:
      sort: puzzle
      text: Listen! One note has fallen out of the song. It's darting about, singing, la! How do you catch it?
      look: It's a small gold wiggle. It comes closer when anybody hums.
      tries: {kind: sing back to it, quick: scoop it up}
      success: Got it! The note plops into your pocket. Now your pocket says, la.
      failure: It swims up a cod's nose. He'll be singing all week.
      prize: a golden note
      good_for: magic
  - text: Two ways go to the shipwreck. The seaweed forest, or the jellyfish field?
    choice:
      - name: the seaweed forest
        like: [green, trees, plants, weed]
        who: the tangled shark
        text: A big shark is tangled in the seaweed. He's blocking the path, and trying not to cry. What do you do?
        gentle: A baby shark is tangled in the seaweed. He says please, very nicely. How do you help him?
        look: He has three hundred teeth, and one wobbly lip.
        tries: {kind: untie the knots, clever: tell him to wiggle backward, bold: rip the seaweed}
        success: The shark is so grateful that he gives you a ride.
        failure: Now you're tangled too! The shark swims off, towing you along like a parcel.
        helps: The tangled shark swims up to help, smiling with all three hundred teeth.
      - name: the jellyfish field
        like: [jelly, wobbly, pink, fish]
        sort: obstacle
        text: Hundreds of baby jellyfish have finally fallen asleep. One bump will wake them all. How do you cross?
        look: They're like little pink puddings, in nightcaps. There's a gap underneath.
        tries: {sneaky: crawl along the sand, kind: hum a lullaby, silly: float across like a jellyfish}
        success: Not a peep. Their mother waves you on, with all her legs.
        failure: They all wake up, and want to play. They bounce you the whole way there.
        prize: a glowing lantern
        good_for: clever
  - place: the shipwreck
    who: the giant clam
    text: You can hear the song inside the ship! But the door is a giant clam, who only opens to laugh. What do you do?
    look: It's one big, wavy frown. It looks ticklish around the hinge.
    tries: {silly: tell your best joke, sneaky: tickle it with seaweed, magic: give it a giggle spell}
    success: The clam laughs so wide that you swim right in, over its pearl.
    failure: The clam doesn't laugh. It yawns, and you squeeze in, leaving one shoe behind.
    helps: The giant clam bounces up, clapping for you with its whole body.
  - place: the shipwreck
    foe: the octopus
    text: Inside the shipwreck, an octopus has the song in a jar. Nobody ever sings to me, he shouts. How do you get it back?
    look: He's orange and lonely. All eight arms are tapping in time.
    callbacks:
      - {when: has a golden note, text: "Your golden note sings out, and the jar wobbles."}
      - {when: friend the tangled shark, text: "The shark starts humming, very badly."}
      - {when: friend the shy shrimp, text: "The shy shrimp clears his tiny throat, to help."}
    tries: {kind: sing him a song of his own, clever: give him eight things to hold, silly: start a noisy band}
    success: The octopus goes pink, and unscrews the jar. It takes three arms. Out swims the song!
    failure: The jar slips, and pops open! The song whirls you home, and the octopus too.
    helps: The octopus hurries up, and gives you a hand. Then seven more.
    then:
      sort: puzzle
      text: Wanda opens wide, but the song won't go in. It wants to play! How do you get it inside?
      look: It's a long, golden ribbon of music, doing somersaults.
      tries: {silly: play follow the leader, bold: give it a big push}
      success: Wanda slurps it up like a noodle.
      failure: It goes in through her blowhole, backward. Close enough!
endings:
  - {when: friend the octopus, text: "Wanda sings, with a brand new verse about an octopus. He falls asleep halfway through, sucking all eight thumbs."}
  - {when: beaten the octopus, text: "Wanda sings at last. The octopus says sorry, and gets a seat at the front. He only had to ask."}
ending: Wanda sings, and the octopus plays eight drums, very softly. The whole sea falls asleep, smiling.
bumpy_ending: Wanda gets her song back, a bit shaken up. Now it has a burp in the middle. The fish like it better.
recap: you dived down to find Wanda the whale's song
cliffhanger: The water turns black with ink, and something taps you on the shoulder, eight times!
