title: The Speedy Snail
about: [snail, race, racing, bug, insect, beetle, tiny, shrinking, garden]
hook: A dandelion sneezes, and you shrink as small as a pea. Up slides Rocket the snail. [sleepy] "It's race day. Be my driver!"
goal: win the great snail race
beats:
  - place: the starting line
    who: Rocket the snail
    voice: sleepy
    text: "[toot] Ready, steady, slow! Rocket's in her shell, hunting socks. How do you get her going?"
    look: You can hear her opening drawers in there. She hasn't even got feet.
    why: She has never won without them. Or with them.
    tries: {kind: tell her you'll be her luck, bold: push her along, silly: tempt her with some lettuce}
    outcomes:
      - deeds: [ask, hug]
        success: ['Out comes one eye. Then the other. "You''re better than socks."']
        failure: ['"Just a minute. I''m trying upstairs."']
      - deeds: [push, pull, poking]
        success: ["[crash] Her shell lurches, and all her furniture slides to the back."]
        failure: ["[splat] You slip on her slime, and overtake two snails yourself."]
      - thing: [food, leaf]
        success: ['She sniffs {the_thing}. "Never mind the socks!"']
        failure: ["She takes {the_thing} indoors, and starts laying the table."]
      - thing: [sock]
        success: ['She puts a sock on each eye. "That''s better. You steer."']
        failure: ['"That''s the wrong size. I take a no feet."']
    success: Rocket is off! You overtake a stone, eventually.
    failure: '"Oh. I haven''t got feet." You set off last.'
    helps: Rocket the snail rushes to help. It takes a moment.
    then:
      ask: count
      text: "[rain] Raindrops, as big as sofas! Rocket must swerve around four of them. Can you count them?"
      look: They wobble like jelly. Snails go faster when it's wet.
      success: Missed! Snails love a wet track. You're fifth!
      prize: an acorn crash helmet
      good_for: bold
  - place: the flower bed
    text: The track splits in two! Which way do you steer, through the garden hose or over the sleeping dog?
    choice:
      - name: the garden hose
        like: [tunnel, pipe, tube, through, dark, green]
        who: the traffic ant
        is: [guard]
        voice: quick
        text: '[drip] In the hose, an ant shouts. "Wide sandwich coming through!" How do you get by?'
        look: A thousand ants have got it stuck on the bend. It would fit sideways.
        why: They found it at a picnic. It's dinner for the next nine years.
        tries: {kind: help them carry it, sneaky: crawl under the crust, silly: eat your way through}
        outcomes:
          - deeds: [help, lift, push, pull]
            success: ['[pop] Round the bend it goes! "Left a bit. Lovely. Mind the pickle."']
            failure: ["Heave! The bread moves. The cheese stays where it was."]
          - deeds: [sneak, hide]
            success: ["You slip between the cheese and the ham, like a small tomato."]
            failure: ["[splat] You take a wrong turn at the mustard."]
          - deeds: [eat]
            success: ["[crunch] You munch a neat tunnel. Rocket does the lettuce."]
            failure: ["You munch for ages, and finish one crumb."]
        success: The ant waves you on, with all four hands.
        failure: "[splash] The tap runs. Out you shoot, wearing cucumber."
        helps: The traffic ant marches up, and stops everything until you're ready.
      - name: the sleeping dog
        like: [puppy, over, furry, hill, climb]
        ask: noise
        text: "[snore] You're on the dog's nose. Ah, ah, ah! What does his sneeze sound like?"
        look: It's black and wet, with two big caves in it. It's pointing toward the finish.
        success: "[whoosh] You fly over three snails, slightly damp."
  - place: the lettuce patch
    who: the upside-down beetle
    is: [stuck, heavy]
    voice: gruff
    text: '[buzz] A beetle is stuck on his back. "Who moved the ground?" How do you help?'
    look: All six legs are waving. He's been looking at the same cloud since Tuesday.
    why: He leaned back to look at a sunflower.
    tries: {kind: roll him over, clever: use a twig as a lever, silly: tickle his tummy}
    outcomes:
      - deeds: [push, pull, lift, help]
        success: ["He rocks. He rolls. He wobbles on his edge, like a penny."]
        failure: ["Over he goes, and over again. He's back where he started."]
      - deeds: [use, lift, push, poking]
        thing: [long, twig, stick, spoon, lever, spatula]
        success: ["[boing] You slide {the_thing} under, and flip him like a pancake."]
        failure: ["[boing] {the_thing} {thing:flips/flip} Rocket instead. Now there are two of them."]
      - deeds: [tickle]
        success: ["He has six armpits. He giggles so hard that he bounces."]
        failure: ["He giggles, and spins around like a top."]
    success: He's upright. "So that's where it went."
    failure: '"Wait. I''ve got wings." The beetle flips himself over.'
    helps: The beetle buzzes up, and gives you a mighty shove.
    then:
      ask: chant
      text: A strawberry on the track! Rocket is drooling. Can you chant, go, Rocket, go?
      look: It's as big as a house. There's a slimy trail beside it, with go-faster stripes.
      success: Rocket is strong. She only licks it once.
  - place: the finish line
    foe: Slick Sid
    is: [moving]
    voice: quick
    text: '[whoosh] The finish! Slick Sid is on a roller skate. "Eat my slime!" How do you win?'
    look: He has a twirly mustache, and a loose wheel.
    why: He thinks nobody will like him if he loses.
    callbacks:
      - {when: friend the upside-down beetle, text: "The beetle lands behind you, ready to push."}
      - {when: friend Rocket the snail, text: "Rocket stretches her eyes as far as they'll go."}
      - {when: has an acorn crash helmet, text: "You tighten your acorn helmet."}
    tries: {quick: go fast, sneaky: tell him his shell is undone, kind: be nice to him}
    outcomes:
      - deeds: [run, ride, push]
        success: ["[engine] Rocket goes so fast that you can actually see her moving."]
        failure: ["Rocket gives it everything. A growing daisy overtakes you."]
      - deeds: [ask, trick]
        success: ['Sid turns around to listen. "Really?" He steers into a radish.']
        failure: ['"Can''t stop! Busy cheating!"']
      - deeds: [befriend, hug]
        success: ['Sid slows down. His mustache wobbles. "You like me? But I''m slimy!"']
        failure: ["Sid is so surprised that he speeds up."]
      - deeds: [use, ride, fly, dress]
        thing: [fast, flies, vehicle]
        success: ['[whoosh] With {the_thing}, Rocket really is a rocket. "Wheee."']
        failure: ["[whoosh] {the_thing} {thing:wins/win} by a mile. You weren't holding on."]
    success: '[bell] Rocket pokes one eye over the line. You win!'
    failure: "[splash] Sid skids into the pond. You win!"
    helps: Slick Sid rolls up to help. He hardly cheats at all.
endings:
  - {when: friend Slick Sid, text: "You share the golden lettuce with Sid, and he promises to race fair. [pop] You're big again, and very careful where you step."}
  - {when: beaten Slick Sid, text: "Rocket starts a victory lap. She'll be back by Christmas. [pop] You grow big again, with a medal the size of a crumb."}
  - {when: tricked Slick Sid, text: "[pop] You grow big again. Next morning, Sid has left a silver message on the path. It says, champion."}
ending: Rocket wins the golden lettuce, and eats it. [pop] You're big again. The whole race was from the back step to the watering can.
bumpy_ending: You're slimy, soggy, and somehow the champion. [pop] You grow big again, all except one toe. It catches up on Thursday.
recap: you shrank, and drove a snail in the big race
cliffhanger: The ground begins to shake, and over the hill comes an enormous tennis ball!
