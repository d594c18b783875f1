title: The Speedy Snail
about: [snail, race, racing, bug, insect, beetle, tiny, shrinking, garden]
hook: A dandelion sneezes on you, and you shrink to the size of a pea. Just in time, says a snail called Rocket. The big race is starting, and I need a driver!
goal: win the great snail race
beats:
  - place: the starting line
    who: Rocket the snail
    text: Ready, steady, slow! But Rocket has gone into her shell, to find her lucky socks. How do you get her going?
    look: You can hear her opening drawers in there. She hasn't even got feet.
    tries: {kind: say that you'll be her luck, bold: knock on her shell, silly: make racing car noises}
    success: She's off! The wind would be rushing through your hair, if there were any.
    failure: She finds them, and puts one on each eye. You set off last, and you'll have to steer.
    helps: Rocket the snail gives you everything she's got. It takes a moment.
    then:
      sort: danger
      text: Boom! A raindrop lands beside you, as big as a sofa. Here come some more! How do you get through?
      gentle: Plip! A big, soft raindrop lands beside you. Here come some more. How do you get through?
      look: There's a mushroom up ahead, and a daisy like an umbrella. Snails go faster when it's wet.
      tries: {clever: hold up a daisy, bold: surf on the splash}
      success: The shower stops, and you've moved up to fifth place.
      failure: A drop lands right on you. You wear it for a while, like a diving helmet.
      prize: an acorn crash helmet
      good_for: bold
  - place: the flower bed
    text: The track splits in two! Which way do you steer, through the garden hose or over the sleeping dog?
    choice:
      - name: the garden hose
        like: [tunnel, pipe, tube, through, dark, green]
        who: the traffic ant
        text: Inside the hose, an ant holds up four hands. Stop! A thousand ants are moving a sandwich. How do you get by?
        look: They've got it stuck on the bend. It would fit, if they turned it sideways.
        tries: {kind: help them carry it, sneaky: hide in the sandwich, silly: eat your way through}
        success: The ant waves you on, with all four hands.
        failure: Somebody turns on the tap. You shoot out of the end, with a slice of cucumber.
        helps: The traffic ant marches up, and stops everything until you're ready.
      - name: the sleeping dog
        like: [puppy, over, furry, hill, climb]
        sort: danger
        text: You're right on top of the dog's nose, when it starts to twitch. He's going to sneeze! What do you do?
        look: It's black and wet, with two big caves in it. It's pointing toward the finish.
        tries: {bold: hang on and ride the sneeze, kind: scratch his itch, quick: slide down his ear}
        success: The sneeze goes away, and you ski down his back.
        failure: Achoo! You land in his water bowl, and have to row across on a biscuit.
  - place: the lettuce patch
    who: the upside-down beetle
    text: You're catching up! But a beetle is stuck on his back, beside the track. Everyone else has gone past. What do you do?
    look: All six legs are waving. He's been looking at the same cloud since Tuesday.
    tries: {kind: stop and help him, clever: use a twig as a lever, quick: flip him as you pass}
    success: Click! He's the right way up. So that's where the ground went, he says.
    failure: Now he's the right way up, and Rocket is upside down. He kindly tips her back.
    helps: The beetle buzzes up, the right way up, and gives you a mighty shove.
    then:
      sort: puzzle
      text: Oh no. Somebody has put a strawberry on the track, on purpose. Rocket is drooling. How do you keep her racing?
      look: It's as big as a house. There's a slimy trail beside it, with go-faster stripes.
      tries: {clever: dangle a bit in front of her, kind: promise her a picnic after}
      success: Rocket is strong. She only licks it once.
      failure: She eats the whole thing. Then she burps, and it pushes you along nicely.
  - place: the finish line
    foe: Slick Sid
    text: There's the finish line! Only Slick Sid is ahead, and he's cheating, with a roller skate. How do you win the race?
    look: He has a twirly mustache, and a loose wheel. He thinks nobody will like him if he loses.
    callbacks:
      - {when: friend the upside-down beetle, text: "The beetle lands behind you, ready to push."}
      - {when: friend Rocket the snail, text: "Rocket stretches her eyes out as far as they'll go."}
      - {when: has an acorn crash helmet, text: "You tighten your acorn helmet."}
    tries: {quick: go full speed, sneaky: tell him his shell is undone, kind: offer to cross together}
    success: Rocket pokes out one eye, and it crosses the line first. You win!
    failure: Sid wins, but he can't stop. He rolls into the pond, so the judges give you the cup.
    helps: Slick Sid rolls up on his skate, and helps. He hardly cheats at all.
endings:
  - {when: friend Slick Sid, text: "You share the golden lettuce with Sid, and he promises to race fair. Then the magic wears off. Pop! You're big again, and very careful where you step."}
  - {when: beaten Slick Sid, text: "The whole garden cheers! Rocket does a victory lap, and she'll be back by Christmas. You grow big again, with a medal the size of a crumb."}
  - {when: tricked Slick Sid, text: "Sid says that you're even slicker than he is. You grow big again. Next morning, there's a silver message on the path. It says, champion."}
ending: Rocket wins the golden lettuce, and eats it. Pop! You're big again. The whole race was from the back step to the watering can.
bumpy_ending: You're slimy, soggy, and somehow the champion. Pop! You grow big again, all except one toe. It catches up on Thursday.
recap: you shrank, and drove a snail in the big race
promise:
  text: bring Rocket a strawberry
  kept: You brought Rocket a strawberry, as promised. She's moved into it.
cliffhanger: The ground begins to shake, and over the hill comes an enormous tennis ball!
