# The speak-and-listen loop of `companion doctor`. Each line that holds the phrase ends with it.
# The phrase is no command, in case another machine's game is in earshot.

doctor:
  phrase: five yellow bananas
  testing: Testing. Five yellow bananas.
  echo: Now I am learning how my own voice sounds in this room, so that I can hear you over it.
  your_turn: Now you say, five yellow bananas.
  understood: I heard you!
  missed: I didn't catch that. Try again a little closer to me.
