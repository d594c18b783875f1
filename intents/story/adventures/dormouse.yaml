title: A Dream for the Dormouse
setting: forest
about: [dream, mouse, dormouse, baking, bakery, baker, moth]
bedtime: true
hook: Under the old oak is a bakery, where dreams are made. Tonight, a dormouse has ordered one to last all winter.
goal: bake a dream for the dormouse
beats:
  - place: the dream bakery
    what: the moonlight
    text: Dreams start with moonlight. Here's a puddle of it. How do you scoop it up?
    look: It's cool and silver, and it trickles through your fingers. It likes shiny things.
    why: Without moonlight, a dream is too dark to see.
    tries: {clever: soak it up with a sponge, kind: call it like a kitten, magic: sing it into the cup}
    outcomes:
      - thing: [holds, sponge, spoon]
        success: ["[drip] Drip by silver drip, the moonlight slips into {the_thing}."]
      - deeds: [call, ask, whisper]
        success: ["The moonlight creeps over, like a kitten, and curls up."]
      - deeds: [sing]
        success: ["The moonlight rises to your tune, in a long silver ribbon."]
    success: The bowl fills, and lights up your chin.
    failure: You wring out your sleeves. That's plenty.
    then:
      ask: name
      text: Now the dream needs something lovely to be about. What do you put in?
      look: The shelves are full of jars. Warm sand, puppy ears, flying, and strawberries.
      outcomes:
        - thing: [object, alive, place]
          success: ["In {thing:goes/go} a little dream of {thing}."]
      success: "[sparkle] The whole bowl turns warm and rosy."
      prize: a pinch of dream dust
      good_for: magic
  - place: the quiet pantry
    text: Next, a spoonful of something quiet. Which do you fetch, some snowfall or a purr?
    choice:
      - name: some snowfall
        like: [snow, cold, white, snowflake, flakes]
        ask: whisper
        text: "[wind] Big, slow flakes are falling. You need just four. Can you count them in a whisper?"
        look: If you stay very still, you can hear the hush between them.
        success: You carry them in, and don't spill a whisper.
      - name: a purr
        like: [cat, kitten, warm, furry, purring]
        who: the bakery cat
        voice: sleepy
        ask: noise
        text: The bakery cat opens one eye. "You purr first." How does your purr go?
        look: She's lying on the flour sacks, shaped like a loaf.
        success: She purrs back, right into your spoon.
        sets: fetched a purr
  - place: the warm oven
    who: the velvet moth
    voice: whisper
    text: The dream's ready. Its delivery moth hugs the lamp. "Moon!" How do you coax him?
    look: He's soft and brown, with a tiny mailbag.
    why: He has never been out late enough to see the real moon.
    tries: {clever: cover up the lamp, kind: show him the real moon, magic: whisper in his ear}
    outcomes:
      - deeds: [cover]
        success: ["The light goes soft and dim. He blinks, and remembers his job."]
      - thing: [moon, bright]
        success: ['He gazes at {the_thing}. "Oh, that is much better."']
      - deeds: [whisper, ask]
        success: ['His feathery feelers turn to listen. "You''re nicer than a lamp."']
    success: He floats you away through the wood.
    failure: Off you float. He brings the lamp.
    helps: The velvet moth fans you with his soft wings.
  - place: the dormouse's nest
    who: the dormouse
    is: [sleepy]
    text: The dormouse is curled up in her nest. How do you give her the dream?
    look: She's no bigger than a plum. Her nest is lined with thistledown.
    callbacks:
      - {when: friend the velvet moth, text: "The moth folds his wings over the door."}
      - {when: fetched a purr, text: "Deep inside, the dream is still purring."}
    tries: {kind: give it to her gently, sneaky: hide it under her pillow, magic: blow it to her}
    outcomes:
      - deeds: [give, soothe]
        success: ["She hugs it with all four paws. It's still warm."]
      - thing: [pillow]
        success: ["Under {the_thing} it goes, and her whiskers twitch."]
      - deeds: [blow]
        success: ["It drifts over in a golden mist, and she breathes it in."]
    success: The dream settles over her, like a quilt.
    failure: The dream plops onto her tummy. Just right.
    helps: The dormouse is dreaming that you can do it.
endings:
  - {when: friend the dormouse, text: "The dormouse is dreaming, and you're in it. There's a little dream left, and it's on your pillow. Good night."}
ending: Snow covers the wood. The baker has saved one small, warm dream for you. Close your eyes, and it starts. Good night.
bumpy_ending: It's a lumpy dream, and those are the best. You curl up by the warm oven, and fall asleep. Good night.
recap: you baked a long, warm dream for a dormouse
cliffhanger: Inside the oven, the dream is just beginning to rise.
