# The speak-and-listen loop of `companion doctor`. Each line that holds the phrase ends with it.

doctor:
  phrase: roll three dice
  testing: Testing. Roll three dice.
  your_turn: Now you say, roll three dice.
  understood: I heard you!
  missed: I didn't catch that. Try again a little closer to me.
