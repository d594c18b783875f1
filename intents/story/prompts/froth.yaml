# FROTH gives twists for a big effect, and two for a huge one, so these are short and larger than life.
game: froth

good:
  - Fireworks go off for you!
  - Someone builds you a statue.
  - A whole crowd comes to help.
  - Every door pops open.
  - You make the front page.
  - A mountain of gifts arrives.
  - Trumpets sound from nowhere.
  - You break a world record.
  - Even the rocks are impressed.
  - A parade starts behind you.
  - Confetti falls everywhere.
  - You fix two problems at once.
  - An expert asks for lessons.
  - You sparkle from head to toe.
  - A giant gives a thumbs up.
  - The town names a sandwich for you.
  - Your echo cheers you on.
  - Flowers spring up around you.
  - You uncover a hidden staircase.
  - Trouble packs up and leaves.

bad:
  - Everything topples, like dominoes.
  - The whole town heard that.
  - You cause a jelly flood.
  - The ceiling starts to sag.
  - You bounce three times.
  - Here comes a sheep stampede!
  - You're stuck in a wall.
  - A whirlwind takes your things.
  - You're buried in cabbages.
  - Every dog starts barking.
  - You land on the mayor.
  - Your eyebrows fly away.
  - One problem becomes two.
  - You roll away downhill.
  - A giant says, shush!
  - Smoke pours from your ears.
  - The floor turns to porridge.
  - You start a food fight.
  - Your clothes turn inside out.
  - All the bells start ringing.
