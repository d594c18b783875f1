# The printed sheet of things to say, after the game's own. A test says each list in order.
say:
  Heroes:
    - Let's make a hero.
    - Tell me about {hero}.
    - Change {hero}'s dream to flying.
    - Who's playing?
  Adventures:
    - Tell me a story.
    - Start an adventure.
    - What happens next?
    - I'm stuck.
    - We have five minutes.
  Ideas:
    - Give me a monster.
    - Give me something good.
    - Another one.
    - Give me a riddle.
  Remembering:
    - Remember that the troll is called Bob.
    - Who is Bob?
    - What happened last time?
  Putting things right:
    - New scene.
    - Undo.
    - Say that again.
    - Louder.
    - Quieter.
  Starting and stopping:
    - How do we play?
    - Help.
    - Stop listening.
    - Start listening.
    - Goodbye.
