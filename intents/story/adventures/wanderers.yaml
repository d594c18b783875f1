title: The Woolly Wanderers
about: [football, soccer, sheep, ball, sport, troll, team]
hook: It's the cup final! The Woolly Wanderers are playing the Thumping Trolls. The Wanderers are sheep, and they've never won a game. They've just picked a new captain. It's you!
goal: win the cup with a team of sheep
beats:
  - place: the changing room
    who: the smallest lamb
    text: Your team is hiding in the laundry basket. We'll lose, bleats the smallest lamb. We always do. How do you get them out?
    look: Her shirt comes down to her hooves. If she goes, all the others will follow.
    tries: {bold: give a roaring speech, kind: make her your helper, silly: teach them a team dance}
    success: Out they trot, in their little boots. Four boots each.
    failure: They won't come out. You drag the basket onto the field, and tip it up.
    helps: The smallest lamb trots up in her enormous shirt, and cheers, baa!
    then:
      sort: puzzle
      text: Peep! The game starts, and your team begins eating the field. How do you get them to chase the ball?
      look: The goalkeeper has eaten a whole corner. They'd chase anything green.
      tries: {clever: paint the ball like a cabbage, bold: bark like a sheepdog}
      success: One sheep kicks it, by accident. She likes it! They all want a turn.
      failure: They finish their lunch first. The trolls score, while they're having pudding.
      prize: a silver whistle
      good_for: bold
  - place: the football field
    text: Here come the trolls, and the ground is shaking. Where do you want to play, in goal or up front?
    choice:
      - name: in goal
        like: [goalie, keeper, goalkeeper, back, save, net]
        sort: danger
        text: A troll kicks the ball so hard that it starts to smoke. Here it comes! How do you save it?
        gentle: A troll kicks the ball high in the air. Down it floats, toward your goal. How do you save it?
        look: It's heading for the top corner. There's a very fluffy sheep standing next to you.
        tries: {quick: dive for it, clever: fill the goal with wool, silly: stop it with your bottom}
        success: Saved! Your gloves are a little bit toasted.
        failure: You catch it, and it carries you into the net, and through the hedge. Nice catch, though.
      - name: up front
        like: [attack, striker, score, forward, kick, shoot]
        who: the two-headed troll
        text: You've got the ball! But a troll with two heads is watching both ways at once. How do you get past?
        look: The heads are called Left and Other Left. They never agree about anything.
        tries: {clever: ask which head is the boss, quick: run between his legs, kind: say hello to both heads}
        success: You're past him! You shoot! Everybody shout, goal!
        failure: He picks you up, and puts you on his shoulder. Now he has three heads, and no ball.
        helps: The two-headed troll lumbers up. We'll help, says one head. I was going to say that, says the other.
  - place: the muddy middle
    sort: obstacle
    text: It pours with rain. Your team soaks it all up, like sponges. They're too heavy to move! How do you dry eleven sheep?
    look: They're as wide as sofas, and they squelch when they blink.
    tries: {kind: hug the water out, silly: show them how dogs shake, magic: call out the sun}
    success: They're dry, and bouncier than ever. They score two goals, just by rolling.
    failure: They dry, but they shrink. Now you have eleven very small sheep. They're surprisingly hard to tackle.
    then:
      who: the referee
      text: Now the tortoise referee is counting your players. One sheep, two sheep. Oh no, he's falling asleep! How do you wake him?
      look: He's a tortoise. Every time he snores, his whistle goes peep.
      tries: {bold: shout wake up, kind: bring him a cold drink}
      success: He wakes with a snort, and waves the game on.
      failure: He sleeps through half the game. Nobody knows the score, so he calls it even.
      helps: The referee plods up, and shows your trouble a yellow card.
  - place: the penalty spot
    foe: the troll goalie
    text: It's a tie, and you have the last kick. The troll goalie is exactly as big as the goal. How do you score?
    look: There's one small gap, between her knees. She has never been allowed a turn at kicking.
    callbacks:
      - {when: friend the smallest lamb, text: "The smallest lamb is waiting by the post, where nobody's looking."}
      - {when: has a silver whistle, text: "Your silver whistle flashes in the sun, and she blinks."}
      - {when: friend the two-headed troll, text: "She's ticklish, whisper two voices."}
    tries: {sneaky: pretend to kick the other way, bold: do your biggest kick, silly: make her laugh}
    success: It's going, it's going, it's through her knees. Goal!
    failure: You miss! But it hits the post, a cow, and the smallest lamb's bottom. Goal!
    helps: The troll goalie thumps up, and stands between you and trouble. She's very good at it.
endings:
  - {when: friend the troll goalie, text: "The Wanderers win! You fill the cup with lemonade, and share it with the trolls. They carry you around the field, on one finger."}
  - {when: beaten the troll goalie, text: "The Wanderers win! The trolls ask for your autograph. The team knits you a champion's scarf, out of themselves."}
  - {when: tricked the troll goalie, text: "The Wanderers win, and the trolls are still wondering how. You lift the cup. The smallest lamb is asleep in it."}
ending: The Wanderers have won the cup! They toss you in the air, and it's a very soft landing. Then they eat the rest of the field.
bumpy_ending: It's the muddiest, woolliest win there has ever been. The smallest lamb is player of the match. She still doesn't know what happened.
recap: you led a team of sheep in the cup final
promise:
  text: come to the sheep's next practice
  kept: You went to the sheep's practice, as promised. They only ate half of the field.
cliffhanger: The crowd goes quiet, as the trolls bring on their biggest player, on a truck!
