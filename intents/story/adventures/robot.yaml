title: The Very Tidy Robot
setting: space
goal: stop the robot from tidying away the stars
hook: >-
  The stars are going out, one by one. Somebody told a giant robot to tidy up, and forgot to say when to stop.
  Now it's vacuuming the sky. Into your spaceship!
beats:
  - place: the Milky Way
    text: One baby star got away. It's hiding behind a comet, too scared to shine. How do you help it?
    tries: [tell it a story, let it ride in your pocket, sing it a twinkly song]
    success: The star glows, and shows you the way to the robot.
    failure: The star sneezes sparkles all over your ship. The robot spots the mess, and here it comes!
  - text: The robot is as big as a moon. Do you get in by the vacuum hose, or the back door?
    choice:
      - name: the vacuum hose
        text: Up the hose you zoom, with stars, spoons, and a surprised cow. There's a big brush ahead! What do you do?
        tries: [grab the cow, jam the brush with a spoon, curl up small]
        success: You slip past, and land in soft fluff.
        failure: The brush gets you. You've never had such neat hair.
      - name: the back door
        text: Only clean things may enter, it says. It wants to look behind your ears. What do you do?
        tries: [polish each other, dress up as mops, tell the door it has a smudge]
        success: Spotless, says the door, and it opens.
        failure: Filthy, says the door. It washes you, dries you, and folds you. But you're in.
  - place: the robot's cupboard
    text: Inside, all the stars are in jars, on a very high shelf. How do you set them free?
    tries: [stand on each other's shoulders, switch off the gravity, sing a very high note]
    success: The stars swirl out, and line up behind you, ready to help.
    failure: The jars come down with a crash. The stars are free, but an alarm shouts, mess! Mess!
  - place: the control room
    foe: the robot
    text: >-
      In the control room, the robot turns to look at you. You are clutter, it says, and out come six dustpans.
      How do you stop it?
    tries: [explain that stars belong in the sky, teach it to play, tell it good job and all done]
    success: The robot stops. Nobody ever told it that it could rest.
    failure: It sweeps you into a drawer. Then it sweeps up its own battery, and slowly sits down.
ending: You and the robot put the stars back, in brand new pictures. What picture do you make?
bumpy_ending: The stars spill back out, all over the place. It's a terrible mess, and it's beautiful.
cliffhanger: A giant hose swings around, and your spaceship starts sliding toward it!
