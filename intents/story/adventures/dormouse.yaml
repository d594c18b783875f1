title: A Dream for the Dormouse
setting: forest
about: [dream, mouse, dormouse, baking, bakery, baker, moth]
bedtime: true
hook: Under the old oak tree is a bakery, where dreams are made. Tonight, a dormouse has ordered one that will last all winter. The baker ties an apron on you.
goal: bake a dream for the dormouse
beats:
  - place: the dream bakery
    sort: puzzle
    text: Every dream starts with a cup of moonlight. There's a puddle of it on the floor. How do you scoop it up?
    look: It's cool and silver, and it trickles through your fingers. It likes shiny things.
    tries: {clever: soak it up with a sponge, kind: call it like a kitten, magic: sing it into the cup}
    ways:
      clever: Drip by drip, the cup fills up. The baker has never seen it done so neatly.
      kind: The moonlight creeps over, climbs into the cup, and curls up.
      magic: It rises in a long silver ribbon, and pours itself.
      sneaky: The moonlight is looking the other way. In it goes, without a splash.
    success: The cup is full, and it lights up your chin.
    failure: Most of it goes on your sleeves. You wring them out over the bowl, and that's plenty.
    then:
      sort: puzzle
      text: Now the dream needs something lovely to be about. It can be anything at all. What do you put in?
      look: The shelves are full of jars. Warm sand, puppy ears, flying, and strawberries.
      tries: {kind: put in a hug, silly: put in a dancing turnip}
      ways:
        kind: In it goes, and the whole bowl turns warm and rosy.
        silly: In it goes, and the bowl gives a little giggle. The best dreams have a bit of that.
        magic: In it goes, and tiny stars swim around the spoon.
        bold: In it goes. The dormouse will be very brave in this dream.
      success: In it goes. The baker tastes a bit, shuts her eyes, and smiles.
      failure: A sock falls in too. Never mind. Every dream has one odd bit.
      prize: a pinch of dream dust
      good_for: magic
  - place: the quiet pantry
    text: Next, a spoonful of something quiet. Which do you fetch, some snowfall or a purr?
    choice:
      - name: some snowfall
        like: [snow, cold, white, snowflake, flakes]
        sort: puzzle
        text: The first snow is falling outside. You only need the hush, in between the flakes. How do you catch it?
        look: The flakes are big and slow. If you stay very still, you can hear the hush.
        tries: {sneaky: stand very still, clever: hold out a mitten, magic: whisper a spell}
        ways:
          sneaky: The hush doesn't know that you're there. It settles right in your spoon.
          clever: You get a whole heap of it, without one flake. It sounds like nothing at all.
          magic: The snow hangs still, and the hush comes softly to you.
        success: You carry it in, with both hands, and don't spill a whisper.
        failure: You get a snowflake on your nose instead. But there's a little hush stuck to it.
      - name: a purr
        like: [cat, kitten, warm, furry, purring]
        who: the bakery cat
        text: The bakery cat has plenty of purrs, but she's saving them. How do you get one?
        look: She's lying on the flour sacks, shaped like a loaf. Her chin needs a scratch.
        tries: {kind: scratch under her chin, clever: give her a cardboard box, silly: purr at her first}
        ways:
          kind: Out rolls a long, warm purr. She gives you another one, just to keep.
          clever: She wasn't going to. But one slips out, and you catch it in the spoon.
          silly: No, no, she says. Like this. And she fills the spoon right up.
        success: A purr rolls into your spoon, still rumbling.
        failure: She goes to sleep on your spoon. When you slide it out, there's a snore on it. That will do.
        helps: The bakery cat winds around your legs, and purrs some luck onto you.
  - place: the warm oven
    who: the velvet moth
    text: The dream is baked, and as round as a bun. But the delivery moth won't leave the lamp. How do you coax him?
    look: He's soft and brown, with a tiny mailbag. He thinks that the lamp is the moon.
    tries: {clever: turn the lamp down, kind: show him the real moon, magic: make the dream glow}
    ways:
      clever: He blinks, and remembers his job. He carries you off, through the dark, quiet trees.
      kind: You're even nicer than a lamp, he says. Climb on. His wings hardly make a sound.
      magic: Oh, he breathes, how pretty. He follows the sparkles out, with you on his back.
    success: He spreads his soft wings, and you float away through the wood.
    failure: He brings the lamp along. It's a slow ride, but a cozy one.
    helps: The velvet moth fans you with his soft wings.
  - place: the dormouse's nest
    who: the dormouse
    text: The dormouse is in her nest, with her tail over her nose. She's waiting for her dream. How do you give her the dream?
    look: She's no bigger than a plum. Her nest is lined with thistledown.
    callbacks:
      - {when: friend the velvet moth, text: "The moth folds his wings over the door, to keep out the cold."}
      - {when: friend the bakery cat, text: "Deep inside, the dream is still purring."}
    tries: {kind: tuck it in beside her, sneaky: slip it under her pillow, magic: blow it in like a kiss}
    ways:
      kind: She hugs it with all four paws. It's still warm, she murmurs, and her eyes close.
      sneaky: She never hears a thing. But her whiskers twitch, and she starts to smile.
      magic: It melts into a golden mist, and she breathes it slowly in.
      silly: She gives one tiny squeak of a laugh, and falls asleep in the middle of it.
      clever: It fits just right, between her ears. She sighs, and begins to dream.
    success: The dream settles over her, like a quilt. She'll sleep until the bluebells come.
    failure: It rolls out of your hands, and plops onto her tummy. That's just where she wanted it.
    helps: The dormouse helps you in her sleep. She's dreaming that you can do it.
endings:
  - {when: friend the dormouse, text: "The dormouse is dreaming, and you're in it. There was a little dream left in the bowl, and it's on your pillow now. Lie down, and sleep. Good night."}
ending: Snow covers the wood, soft and deep. The baker has saved one small, warm dream, just for you. Close your eyes, and it will start. Good night.
bumpy_ending: It's a lumpy sort of dream, and those are the best. You curl up by the warm oven, with flour on your nose, and fall asleep. Good night.
recap: you baked a long, warm dream for a dormouse
cliffhanger: Inside the oven, the dream is just beginning to rise.
