title: The Missing Moon
setting: space
about: [moon, rocket, night light]
hook: The moon is gone! [crash] The owls are bumping into things. A trail of silver crumbs goes up the sky. Luckily, you have a rocket.
goal: bring back the moon
beats:
  - place: the launch pad
    who: the nervous rocket
    is: [scared]
    voice: robot
    text: '[beep] The rocket won''t start. "Is space very high?" How do you make it brave?'
    look: It's red and pointy, and its fins are knocking together.
    why: The highest it has ever been is on a truck.
    tries: {kind: give it a teddy, clever: count down very gently, silly: tickle it}
    outcomes:
      - {thing: [toy, soft], success: ['The rocket tucks {the_thing} under one fin. "Fear level, small."'], failure: ["The rocket tries to hide behind {the_thing}."]}
      - {deeds: [think], success: ['The rocket whispers along. "Three. Two. One and a half."'], failure: ['"Could we start from a million, please?"']}
      - {deeds: [tickle, joke], success: ["[toot] The rocket giggles, and a little smoke slips out."], failure: ["The rocket gets hiccups, and hops around the field."]}
      - {deeds: [hug, ask, sing], success: ['Its nose goes even redder. "Will you hold my fin?"'], failure: ["It cries so much that it needs its wipers."]}
    success: '"I am ready!" [whoosh] Lift off!'
    failure: "[whoosh] It sneezes, and takes off backward. Space!"
    helps: The nervous rocket zooms in to help, with one eye open.
    then:
      ask: spot
      text: Oops, the steering wheel floats away! You need another. What can you see that's round?
      look: The old one is bobbing out of reach, behind a cheese sandwich.
      outcomes:
        - {thing: [object, body], success: ['You steer with {the_thing}. [robot] "That tickles."']}
      success: It works! In floats a crumb.
      prize: a glowing moon crumb
      good_for: magic
  - place: the star road
    text: "[sparkle] The crumbs go two ways. Do you fly through the asteroids, or past the space diner?"
    choice:
      - name: the asteroids
        like: [rocks, stones, bumpy, meteors]
        who: the asteroids
        is: [moving, bored]
        voice: gruff
        text: '[crash] The asteroids are playing bumper cars. "A new one! Bump it!" How do you get through?'
        look: They're big, lumpy and giggly. They love any kind of game.
        why: It's the only game they know. They've been playing for a billion years.
        tries: {quick: dodge between them, clever: play a game with them, bold: bump them back}
        outcomes:
          - {deeds: [run, fly, ride], success: ["[whoosh] Zig! Zag! Two asteroids bump noses behind you."], failure: ["[boing] You zig, when you should have zagged."]}
          - {deeds: [befriend, ask, trick], success: ['They all stop to listen. "There are other games?"'], failure: ['"Good idea! But with more bumping!"']}
          - {deeds: [push, fight, throw, break], success: ['[crash] They scatter like marbles. "Whee! Do it again!"'], failure: ["[boing] You bounce off the biggest one's bottom."]}
        success: You're through! The crumbs lead to a purple planet.
        failure: They bump you to a purple planet.
        helps: The asteroids tumble up, and give your trouble a friendly bump.
      - name: the space diner
        like: [food, eat, cafe, restaurant, dinner]
        who: the robot waiter
        voice: robot
        ask: noise
        text: "[beep] A robot waiter saw the thief. But his milkshakes are floating away! Can you slurp them?"
        look: He has five arms and one wheel. There's a strawberry shake in orbit around his head.
        success: '"Excellent slurping. Try the purple planet." You slosh off.'
  - place: the purple planet
    who: the space puppy
    is: [guard, bored]
    voice: quick
    text: '[growl] A three tailed puppy guards a giant, glowing house. "Woof!" How do you get in?'
    look: It's as big as a tractor, and all three tails want to wag.
    why: It was told to stay. That was last Tuesday.
    tries: {clever: throw a stick, kind: stroke it, sneaky: squeeze through the slot}
    outcomes:
      - {deeds: [throw], thing: [object], success: ["[whoosh] The puppy chases {the_thing} twice around the planet."], failure: ["The puppy brings back {the_thing}, and a gallon of dribble."]}
      - {deeds: [hug, tickle], success: ["All three tails wag so hard that the puppy takes off."], failure: ["[splat] One lick, and your hair points straight up."]}
      - {deeds: [sneak, hide], success: ["You slip under its tummy, as flat as a postcard."], failure: ["The puppy creeps along beside you. What a good game!"]}
      - {deeds: [feed, give, use], thing: [food], success: ["[crunch] The puppy trots off to bury {the_thing} in a crater."], failure: ["The puppy gulps {the_thing}, and your sleeve."]}
    success: You're in! Three tails go thump, thump, thump.
    failure: It carries you indoors. You're a bit damp.
    helps: The space puppy bounds up, with all three tails wagging.
    then:
      ask: act
      text: The light is up some giant stairs. Can you do three space jumps, and shout, boing?
      look: There are three stairs. Luckily, you weigh no more than a sock here.
      success: "[boing] You land upstairs, in carpet to your chin."
  - place: the giant bedroom
    foe: the space giant
    is: [holding, scared]
    voice: gruff
    text: A little giant hugs the moon. "My night light!" How do you get it back?
    gentle: A little giant cuddles the moon. "It's dark without it." How do you get it back?
    look: She's three years old, and as tall as a lighthouse. She hates the dark.
    why: She thinks there might be a human under her bed.
    callbacks:
      - {when: friend the nervous rocket, text: 'Your rocket peeps in. [robot] "I get scared too."'}
      - {when: friend the space puppy, text: "The puppy jumps up, and licks her nose."}
      - {when: has a glowing moon crumb, text: "Your moon crumb glows, just like a night light."}
    tries: {clever: give her a lamp, kind: sing her a lullaby, magic: fill her room with stars}
    outcomes:
      - {thing: [bright, star], unless: [moon], success: ['[sparkle] She gazes at {the_thing}. "Ooh! And no crumbs in my bed!"'], failure: ['She grabs {the_thing}. "Mine, too!"']}
      - {deeds: [sing, soothe, hug], success: ["Her thumb goes in. It's as big as a sofa."], failure: ["[wind] She yawns, and you nearly go in."]}
      - {deeds: [ask], success: ['Her lip wobbles. "The poor owls! Did they bump their beaks?"'], failure: ['"No!" It blows your socks off.']}
      - {deeds: [give, swap], thing: [toy, soft], success: ["She cuddles {the_thing}, with the tip of one finger."], failure: ["She loses {the_thing} up her sleeve."]}
    success: She lets go. "I only licked it once."
    failure: Dad looks in. [grand] "Give that moon back, dear."
    helps: The little space giant reaches down one enormous finger to help.
endings:
  - {when: friend the space giant, text: "You hang the moon where the giant can see it from bed. [wind] She blows you a kiss, and it blows you home."}
  - {when: beaten the space giant, text: "The moon is back, and the owls take off their crash helmets. Next day, a sorry card arrives. It covers the whole garden."}
ending: You hang the moon back up, and the owls cheer. [sparkle] One star winks at you. It's the giant, saying good night.
bumpy_ending: You hang the moon back up, a bit crooked, with one bite missing. That's why it looks like that.
recap: you flew off to find the missing moon
cliffhanger: Two enormous eyes open among the stars, and they're looking right at your rocket!
