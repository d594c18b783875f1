title: The Very Tidy Robot
setting: space
about: [robot, star, tidying, vacuum cleaner]
hook: The stars are going out, one by one. Somebody told a giant robot to tidy up, and forgot to say when to stop. Now it's vacuuming the sky. Into your spaceship!
goal: stop the robot from tidying away the stars
beats:
  - place: the Milky Way
    who: the baby star
    text: One baby star got away. It's hiding behind a comet, too scared to shine. How do you help it?
    look: It's as small as a plum, and it's sucking one of its points.
    tries: {kind: let it ride in your pocket, silly: sing it a twinkly song, magic: lend it some sparkle}
    success: The star glows, and shows you the way to the robot.
    failure: The star sneezes sparkles all over your ship. The robot spots the mess, and here it comes!
    helps: The baby star bobs up, and shines its hardest for you.
    then:
      sort: obstacle
      text: Whoa! The robot has polished this bit of space, and your ship is skidding. How do you stop?
      look: It's very shiny. A little yellow sign says, careful, wet sky.
      tries: {clever: throw out an anchor, bold: grab a planet}
      success: You do one twirl, like an ice skater, and stop.
      failure: You skid into the Milky Way. Now the whole ship smells of cheese.
      prize: a bag of stardust
      good_for: magic
  - text: The robot is as big as a moon. Do you get in by the vacuum hose, or the back door?
    choice:
      - name: the vacuum hose
        like: [tube, pipe, suck, hoover, front]
        sort: danger
        text: Up the hose you zoom, with stars, spoons, and a surprised cow. There's a big brush ahead! What do you do?
        gentle: Up the hose you drift, with stars, spoons, and a surprised cow. There's a tickly brush ahead. What do you do?
        look: The brush is spinning. The cow was only trying to jump over the moon.
        tries: {bold: grab the cow, clever: jam the brush with a spoon, sneaky: curl up small}
        success: You slip past the brush, and land in soft fluff. The cow lands next to you, and says, moo.
        failure: The brush gets you. You've never had such neat hair.
      - name: the back door
        like: [behind, knock, handle]
        who: the fussy door
        text: Only clean things may enter, says the door. It wants to look behind your ears. What do you do?
        look: It has one big eye, white gloves, and a tiny smudge on its handle.
        tries: {kind: give its handle a polish, sneaky: dress up as a mop, clever: tell the door it has a smudge}
        success: Spotless, says the door. I could eat my dinner off those ears. In you go!
        failure: Filthy, says the door. It washes you, dries you, and folds you. But you're in.
        helps: The fussy door turns up, wipes its feet, and opens you a shortcut.
  - place: the robot's cupboard
    sort: puzzle
    text: Inside, all the stars are in jars, on a very high shelf. How do you set them free?
    look: There are a million jars. Every one has a label that says, star.
    tries: {bold: climb up the shelves, clever: switch off the gravity, silly: sing a very high note}
    success: The stars swirl out, and line up behind you, ready to help.
    failure: The jars come down with a crash. The stars are free, but an alarm shouts, mess! Mess!
    sets: star parade
    then:
      sort: danger
      text: Swish, swish. Here come the feather dusters, and they tickle! How do you get past?
      look: They're pink, and they hop like flamingos. They chase any speck of dust.
      tries: {clever: throw some dust the other way, silly: tickle them back}
      success: You get through with just one little tee hee.
      failure: They get your armpits. You roll down the corridor, squealing.
  - place: the control room
    foe: the robot
    text: In the control room, the robot turns. You are clutter, it says, and out come six dustpans. How do you stop it?
    gentle: In the control room, the tired robot is still sweeping. Must tidy, it yawns. How do you stop it?
    look: It wears a frilly apron. It hasn't sat down for a hundred years.
    callbacks:
      - {when: friend the baby star, text: "The baby star dazzles it for you."}
      - {when: has a bag of stardust, text: "It can't stop staring at your messy stardust."}
      - {when: star parade, text: "A million stars crowd in behind you."}
    tries: {clever: explain that stars belong in the sky, silly: teach it to play, kind: tell it good job and all done}
    success: The robot stops. Nobody ever told it that it could rest.
    failure: It sweeps you into a drawer. Then it sweeps up its own battery, and slowly sits down.
    helps: The tidy robot rolls in, and sweeps some trouble out of your way.
endings:
  - {when: friend the robot, text: "You and the robot throw the stars back, by the handful. If you join up the brightest ones, they make your face."}
  - {when: beaten the robot, text: "The robot puts back every star, and asks what to tidy next. You say, nothing! It has a lovely time doing that."}
  - {when: tricked the robot, text: "While the robot rests, you stick the stars back up. You have one left over, so you hang it on the robot's nose."}
ending: You and the robot put the stars back, in brand new pictures. What picture do you make?
bumpy_ending: The stars spill back out, all over the place. It's a terrible mess, and it's beautiful.
recap: you chased a robot who was vacuuming up the stars
promise:
  text: show the robot how to make mud pies
  kept: The robot made mud pies with you, as promised. Then it ironed them.
cliffhanger: A giant hose swings around, and your spaceship starts sliding toward it!
