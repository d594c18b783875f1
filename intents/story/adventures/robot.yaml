title: The Very Tidy Robot
setting: space
about: [robot, star, tidying, vacuum cleaner]
hook: Somebody told a giant robot to tidy up, and forgot to say stop. Now it's vacuuming the stars! Into your spaceship! [engine]
goal: stop the robot from tidying away the stars
beats:
  - place: the Milky Way
    who: the baby star
    is: [scared]
    voice: squeaky
    text: A baby star hides behind a comet, too scared to shine. How do you help it?
    look: It's as small as a plum, and it's sucking one of its points.
    why: The robot called it a crumb.
    tries: {kind: give it a cuddle, silly: sing it a twinkly song, magic: sprinkle it with glitter}
    outcomes:
      - deeds: [hug, soothe]
        success: ["It snuggles up, as warm as toast, and a bit more pointy."]
        failure: ["It snuggles up, and all five points go in your armpit."]
      - deeds: [sing]
        success: ['[sparkle] It twinkles in time. "Is this song about me?"']
        failure: ["It joins in, so high that your teeth buzz."]
      - deeds: [pour, give, use]
        thing: [shiny, bright, glitter]
        success: ['[sparkle] It gazes at {the_thing}. "I can do that!"']
        failure: ["It swallows {the_thing}, and gets shiny hiccups."]
      - deeds: [ask, befriend]
        success: ['One point peeps out. "So I''m not a crumb?"']
        failure: ['"There''s nobody here. Only a small comet."']
    success: The star shines. "The robot went that way!"
    failure: The star sneezes, and lights the robot's trail.
    helps: The baby star bobs up, and shines its hardest for you.
    then:
      ask: noise
      text: "[whoosh] Whoa! The robot has polished this bit of space. You're skidding! What noise do your brakes make?"
      look: It's very shiny. A little yellow sign says, careful, wet sky.
      success: You stop, right behind the robot's enormous bottom.
      prize: a bag of stardust
      good_for: magic
  - text: The robot is as big as a moon. Do you get in by the vacuum hose, or the back door?
    choice:
      - name: the vacuum hose
        like: [tube, pipe, suck, hoover, front]
        what: the big brush
        is: [moving]
        text: "[whoosh] Up the hose, with spoons and a cow! Spinning brush ahead! What do you do?"
        gentle: Up the hose, with spoons and a cow. Tickly brush ahead! What do you do?
        look: The brush is big and bristly. The cow is trying to look calm.
        why: The cow was only trying to jump over the moon.
        tries: {bold: ride on the cow, clever: block it with a spoon, sneaky: crawl underneath}
        outcomes:
          - thing: [cow]
            success: ["The cow jumps the brush, with you on top. She's had practice."]
            failure: ["The cow stops to have her back scratched. Moo!"]
          - deeds: [trap, use, throw, break]
            thing: [hard, long, spoon]
            success: ["[crash] In {thing:goes/go} {the_thing}. Clang, clang, clunk."]
            failure: ["The brush gives {the_thing} a polish, and hands {thing:it/them} back."]
          - deeds: [sneak, hide, dodging]
            success: ["You go as flat as a pancake. It only gets one eyebrow."]
            failure: ["Most of you gets by. Your bottom gets a lovely shine."]
        success: You land inside the robot, in fluff.
        failure: You drop inside, with very neat hair.
      - name: the back door
        like: [behind, knock, handle]
        who: the fussy door
        is: [guard, locked]
        voice: grand
        text: '[knock] The door has an eye. "Dirty ears! Clean things only!" How do you get in?'
        look: It has one big eye, white gloves, and a tiny smudge on its handle.
        why: Somebody once touched it with jam.
        tries: {kind: have a good wash, sneaky: dress up as a mop, clever: tell it about its smudge}
        outcomes:
          - deeds: [wash]
            success: ['[bubbles] Scrub, scrub, squeak! "I could eat my dinner off that."']
            failure: ["[bubbles] You scrub hard, and the dirt just moves along a bit."]
          - deeds: [dress, trick]
            success: ['It looks you up and down. "Ah. You must be the new mop."']
            failure: ['"Nice try. I can still see the ears."']
          - deeds: [ask]
            success: ['It blushes, right down to the hinges. "Oh! Nobody ever talks to doors."']
            failure: ['"Don''t breathe on me! You''re making me foggy."']
        success: "[creak] The door swings open. You're inside the robot!"
        failure: The door washes and folds you. You're in!
        helps: The fussy door wipes its feet, and opens you a shortcut.
  - place: the robot's cupboard
    what: the jars
    is: [high, locked]
    text: The stars are in jars, on a high shelf. How do you set them free?
    look: There are a million jars. Every one has a label that says, star.
    why: The robot thought that somebody had spilled them.
    tries: {bold: climb up there, clever: float up to the lids, silly: sing a very high note}
    outcomes:
      - deeds: [climb, jump]
        success: ["Up you go, past the jars of odd socks, to the very top."]
        failure: ["You get halfway. The shelves are polished. Squeak, squeak, bump."]
      - deeds: [fly]
        success: ["You drift along upside down, twisting lids with your toes."]
        failure: ["You go too high, and get filed under, ceiling."]
      - deeds: [sing, shout]
        success: ["[pop] The lids rattle, and pop off, one after another."]
        failure: ["One lid pops off. It's the jar of pickles."]
      - deeds: [open, break]
        success: ["[pop] One jar goes pop, and the others all copy it."]
        failure: ["You go purple. Robots do lids up very tight."]
    success: "[sparkle] Out swirl the stars, and line up behind you."
    failure: '[crash] The shelf tips. Stars everywhere! [robot] "Mess! Mess!"'
    sets: star parade
    then:
      ask: act
      text: Feather dusters come to tidy up! Can you be a statue, and then shout, done?
      look: They're pink, and they hop like flamingos.
      success: They dust your nose, and hop away. Achoo!
  - place: the control room
    foe: the robot
    is: [grumpy, fierce]
    voice: robot
    text: '[beep] The robot waves six dustpans. "Clutter! Into the drawer!" How do you stop it?'
    gentle: The tired robot is still sweeping. "Must tidy. Must tidy." How do you stop it?
    look: It wears a frilly apron, with a big red button on the back.
    why: Nobody ever said, all done. It hasn't sat down for a hundred years.
    callbacks:
      - {when: friend the baby star, text: "The baby star dazzles it for you."}
      - {when: has a bag of stardust, text: "It can't stop staring at your messy stardust."}
      - {when: star parade, text: "A million stars crowd in behind you."}
    tries: {clever: press the big red button, silly: teach it to dance, kind: tell it good job and all done}
    outcomes:
      - deeds: [open, push, pull, use]
        thing: [big red button, button, switch, battery, plug, remote control]
        success: ['[beep] Click! "Oh. That is much better."']
        failure: ['[beep] Click! "Thank you for choosing extra fast."']
      - deeds: [ask]
        success: ['It listens, and its lights go pink. "You mean, I can stop?"']
        failure: ["It sweeps up your words, and puts them in alphabetical order."]
      - deeds: [dance, playing]
        success: ['It wiggles one bolt. "Warning. Fun detected."']
        failure: ["It follows you around, mopping up your footsteps."]
      - deeds: [fight, break]
        success: ["[crash] Clang! Six dustpans fly off, and an egg whisk."]
        failure: ['Clang! "You have left a fingerprint."']
    success: The robot sits down at last. "All done."
    failure: The robot tidies away its own battery.
    helps: The tidy robot rolls in, and sweeps some trouble away.
endings:
  - {when: friend the robot, text: "[sparkle] You and the robot throw the stars back, by the handful. If you join up the brightest ones, they make your face."}
  - {when: beaten the robot, text: "The robot puts back every star, and asks what to tidy next. You say, nothing! It has a lovely time doing that."}
  - {when: tricked the robot, text: "While the robot rests, you stick the stars back up. You have one left over, so you hang it on the robot's nose."}
ending: "[sparkle] You and the robot put the stars back, in brand new pictures. Look for the Great Underpants, just left of the moon."
bumpy_ending: "[sparkle] The stars spill back out, all over the place. It's a terrible mess, and it's beautiful."
recap: you chased a robot who was vacuuming up the stars
cliffhanger: A giant hose swings around, and your spaceship starts sliding toward it!
