title: The Woolly Wanderers
about: [football, soccer, sheep, ball, sport, troll, team]
hook: It's the cup final, against the Thumping Trolls! The Woolly Wanderers are sheep, and they've never won a game. Their new captain is you!
goal: win the cup with a team of sheep
beats:
  - place: the changing room
    who: the smallest lamb
    is: [scared]
    voice: squeaky
    text: Your sheep team hides in the laundry basket. "We'll lose!" How do you get them out?
    look: Her shirt comes down to her hooves. If she goes, all the others will follow.
    why: Last time, a troll used her to polish his boots.
    tries: {bold: tell them they can win, kind: give her a hug, silly: do a dance for the team}
    outcomes:
      - deeds: [ask, shout, befriend]
        success: ['Her ears go up. "We are the best! We are the baa!"']
        failure: ['"Lovely speech. Could you shut the lid now?"']
      - deeds: [hug]
        success: ["It's like hugging a warm sock. Her knees stop knocking."]
        failure: ["She hugs back, and pulls you into the basket."]
      - deeds: [dance, sing]
        success: ["[drum] The basket starts to jiggle. Forty-four little boots are tapping."]
        failure: ["They all join in, but they stay in the basket."]
      - thing: [grass, hay, clover, food]
        success: ["Eleven noses come up, and follow {the_thing}."]
        failure: ["[crunch] {the_thing} {thing:disappears/disappear} into the basket. Somebody burps."]
    success: Out they trot, in four little boots each.
    failure: "[crash] The basket topples, and rolls them onto the field."
    helps: The smallest lamb trots up in her enormous shirt. Baa!
    then:
      ask: noise
      text: "[toot] Kickoff! Your team starts eating the field. They need a sheepdog! What's your best bark?"
      look: The goalkeeper has eaten a whole corner.
      success: They run! One kicks the ball, by accident.
      prize: a silver whistle
      good_for: bold
  - place: the football field
    text: "[footsteps] Here come the trolls, and the ground is shaking. Where do you want to play, in goal or up front?"
    choice:
      - name: in goal
        like: [goalie, keeper, goalkeeper, back, save, net]
        what: the ball
        is: [moving, hot]
        text: "[whoosh] A troll kicks so hard that the ball smokes! How do you save it?"
        gentle: A troll's kick floats down toward your goal. How do you save it?
        look: It's heading for the top corner. There's a very fluffy sheep standing next to you.
        why: That troll has toes like potatoes.
        tries: {quick: dive for it, clever: fill the goal with wool, bold: kick it away}
        outcomes:
          - deeds: [diving, jump, catching, grabbing, rescuing]
            success: ["You fly like a salmon, and get it! Your gloves are lightly toasted."]
            failure: ["You catch it, and it carries you twice around the field."]
          - thing: [wool, sheep, pillow, cushion]
            success: ["Flump. The ball sinks into {the_thing}, and has a little rest."]
            failure: ["[boing] The ball bounces off {the_thing}, and then off your head."]
          - deeds: [fight]
            success: ["[boing] Boof! It goes so high that it comes down with snow on."]
            failure: ["You swing, you miss, and your boot goes into the crowd."]
        success: No goal! The crowd goes baa.
        failure: The ball lands in somebody's pie. Phew!
      - name: up front
        like: [attack, striker, score, forward, kick, shoot]
        who: the two-headed troll
        is: [guard]
        voice: gruff
        text: You've got the ball! But here's a troll with two heads. "Stop!" How do you get past?
        look: The heads are called Left and Other Left. They never agree about anything.
        why: He can watch both ways at once. It takes him ages to choose a hat.
        tries: {clever: ask who is the boss, quick: run between his legs, silly: tickle both his chins}
        outcomes:
          - deeds: [ask, trick]
            success: ['The heads start to argue. "Yes!" The other one scowls. [squeaky] "No!"']
            failure: ["For the first time ever, both heads agree. It's a no."]
          - deeds: [run, sneak, slide, kicking]
            success: ["[knock] You nip underneath. Both heads look down, and bonk together."]
            failure: ["He scoops you onto his shoulder. Now he has three heads."]
          - deeds: [tickle, joke]
            success: ["One head laughs, and that sets the other one off."]
            failure: ["One head laughs. The other one is still watching you."]
        success: You're past him, and it's in. Goal!
        failure: He trips, and scores an own goal. Twice.
        helps: The two-headed troll lumbers up, arguing about who helps first.
  - place: the muddy middle
    who: the soggy team
    is: [heavy, cold]
    text: "[rain] Rain! Your team soaks it up, like sponges. How do you dry eleven sheep?"
    look: They're as wide as sofas, and they squelch when they blink.
    why: They're wearing their winter wool. It doesn't come off.
    tries: {kind: hug the water out, silly: spin them around, clever: use a hairdryer}
    outcomes:
      - deeds: [hug, squashing, crawling]
        success: ["[splash] Squelch! Each sheep makes a puddle. One had a fish in."]
        failure: ["[splash] Squelch! All the water goes out of the sheep, and into you."]
      - deeds: [dance]
        success: ["[whoosh] Around they go, like washing. The trolls get a shower."]
        failure: ["The sheep go one way, and their wool goes the other."]
      - thing: [hairdryer, fan, sun, heater, tumble dryer]
        success: ["[pop] Thanks to {the_thing}, they puff up like popcorn."]
        failure: ["Thanks to {the_thing}, they start to smell like warm socks."]
      - thing: [towel, cloth, blanket]
        success: ["You rub with {the_thing}, until they crackle."]
        failure: ["[crunch] The goalkeeper eats {the_thing}."]
    success: "[boing] The sheep are dry, and bouncier than ever."
    failure: They dry, and shrink. Tiny sheep are fast!
    helps: Eleven fluffy sheep bounce up, and cheer for their captain.
    then:
      who: the referee
      voice: sleepy
      ask: noise
      text: The tortoise referee counts your sheep, and drops off. [snore] How loudly can you shout, wake up?
      look: Every time he snores, his whistle goes peep.
      success: '[toot] "What? Who? Penalty to the sheep!"'
  - place: the penalty spot
    foe: the troll goalie
    is: [guard]
    voice: gruff
    text: '[drum] Last kick! The troll goalie fills the whole goal. "Try me." How do you score?'
    look: There's one small gap, between her knees.
    why: The goal was built around her. She's never had a turn at kicking.
    callbacks:
      - {when: friend the smallest lamb, text: "The smallest lamb waits by the post, where nobody's looking."}
      - {when: has a silver whistle, text: "Your silver whistle flashes in the sun, and she blinks."}
      - {when: friend the two-headed troll, text: "Two voices whisper that she's ticklish."}
    tries: {sneaky: pretend to kick the other way, bold: kick with all your might, silly: tell her a joke}
    outcomes:
      - deeds: [trick]
        success: ["[crash] She dives the wrong way, and makes a new pond."]
        failure: ["It's such a good trick that you fool your own foot."]
      - deeds: [kicking, shooting]
        success: ["[whoosh] You kick so hard that the ball's spots fall off."]
        failure: ["[whoosh] What a kick! But that was your boot."]
      - deeds: [joke, tickle, toot]
        success: ["She laughs so much that her knees come apart."]
        failure: ['She thinks hard. "I''ll probably laugh tomorrow."']
    success: The ball's going, it's going, it's in. Goal!
    failure: It bounces off a lamb's bottom. Goal!
    helps: The troll goalie thumps up, and stands between you and trouble.
endings:
  - {when: friend the troll goalie, text: "[toot] The Wanderers win! You fill the cup with lemonade, and share it with the trolls. They carry you around the field, on one finger."}
  - {when: beaten the troll goalie, text: "[toot] The Wanderers win! The trolls ask for your autograph. The team knits you a champion's scarf, out of themselves."}
  - {when: tricked the troll goalie, text: "[toot] The Wanderers win, and the trolls are still wondering how. You lift the cup. The smallest lamb is asleep in it."}
ending: "[toot] The Wanderers win! They toss you in the air, and it's a very soft landing. Then they eat the rest of the field."
bumpy_ending: "[toot] It's the muddiest, woolliest win ever. The smallest lamb is player of the match. She still doesn't know what happened."
recap: you led a team of sheep in the cup final
cliffhanger: The crowd goes quiet, as the trolls bring on their biggest player, on a truck!
