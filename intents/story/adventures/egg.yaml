title: The Egg That Fell
about: [egg, griffin, nest, bird]
hook: "[whoosh] A huge, spotted egg falls into a haystack. Something inside is tapping! Far away, on Windy Mountain, there's an empty nest."
goal: take the egg home
beats:
  - place: the farm
    what: the egg
    is: [moving]
    text: The egg starts rolling down the hill, straight toward the duck pond! How do you stop it?
    look: It's blue with gold spots, and it's heading past some very soft sheep.
    why: Whoever is inside has just turned over in bed.
    tries: {clever: pile up some sheep, quick: race ahead of it, bold: catch it in a blanket}
    outcomes:
      - {thing: [sheep, lamb], success: ["Flump! The egg sinks into wool. Somebody says baa, crossly."], failure: ["{the_thing} {thing:steps/step} politely out of the way."]}
      - {deeds: [run, trap, pull, jump], success: ["You get there first, and stop it with your tummy."], failure: ["You land on top, and run backward like a circus bear."]}
      - {thing: [soft, holds, net], success: ["The egg rolls into {the_thing}, as snug as breakfast."], failure: ["[boing] The egg hops neatly over {the_thing}."]}
    success: Safe! The egg taps a thank you.
    failure: "[splash] Luckily, it floats. A duck pushes it back."
    then:
      who: the proud hen
      is: [holding]
      voice: quick
      text: A hen hops on the egg. "I laid this myself!" How do you get it back?
      look: She's very small, and very proud. She'd love something to look after.
      why: She has never won a prize, and this would win them all.
      tries: {clever: swap it for a pumpkin, kind: ask her to help, silly: tickle her}
      outcomes:
        - {deeds: [swap, give, trick], thing: [object], unless: [egg], success: ['She sits on {the_thing}. "I laid this, too!"'], failure: ['She puts one foot on {the_thing}. "Twins!"']}
        - {deeds: [ask], success: ['She fluffs up. "Well, I could be its auntie."'], failure: ['"Hush! I''m thinking of names. Do you like Cluckbert?"']}
        - {deeds: [tickle, scare, shout], success: ["[pop] She squawks, and lays a real one. It's tiny."], failure: ["She pecks your hair into a nest."]}
        - {deeds: [feed], thing: [food, seed], success: ["She leans toward {the_thing}, farther, and farther, and farther."], failure: ['She eats {the_thing}. "Lovely. Breakfast in bed!"']}
      success: Down she slides. "Too high, anyway."
      failure: "[knock] The egg taps her bottom. Off she rockets!"
      helps: The proud hen flaps in, and says it was her idea.
  - place: Windy Mountain
    text: "[wind] You carry the egg to Windy Mountain. Do you take the wobbly bridge, or the dark tunnel?"
    choice:
      - name: the wobbly bridge
        like: [high, over, shaky, wobble]
        who: the hungry troll
        voice: gruff
        ask: name
        text: '[creak] A troll waves a frying pan. "Breakfast! What''s nicer than egg?" What do you tell him?'
        gentle: A sleepy troll is wondering what to have for breakfast. What's nicer than egg?
        look: He's mossy and lumpy, with a napkin tucked under his chin.
        outcomes:
          - {thing: [food], success: ['He dribbles down his napkin. "Ooh, {thing}! With extra moss!"']}
          - {thing: [object], success: ['He scratches his head. "What, {thing}? Well, maybe with ketchup."']}
        success: He stomps off shopping, and you wobble across.
      - name: the dark tunnel
        like: [cave, inside, under, hole, black]
        ask: noise
        text: "[drip] The tunnel is full of spotted rocks. Which is the egg? Can you call, knock knock?"
        look: They all look the same. But rocks are cold, and rocks don't tap.
        success: '[knock] One rock answers. [squeaky] "Who''s there?" You carry it out.'
  - place: Windy Mountain
    who: the baby griffin
    is: [sad, hungry]
    voice: squeaky
    text: '[crunch] The egg cracks. A baby griffin! "Mama? Waah!" How do you calm it down?'
    look: The front is a chick, the back is a kitten, and both are hungry.
    why: It has only just been born, and it's all a bit much.
    tries: {kind: cuddle it, silly: pull a face, clever: give it some milk}
    outcomes:
      - {deeds: [hug, soothe, sing], success: ["The front end cheeps, and the back end purrs."], failure: ["The front end calms down. The back end is still furious."]}
      - {deeds: [joke, tickle, dance], success: ["It laughs so hard that it falls back into its shell."], failure: ["It stares at you, and howls much louder."]}
      - {thing: [food, drink, worm], success: ["It gulps {the_thing}, and burps one small feather."], failure: ["It sits in {the_thing}. Wrong end!"]}
    success: It falls asleep on your head. Onward!
    failure: It howls itself to sleep. Something big heard.
    helps: The baby griffin flaps in to help. [squeaky] "Mama!"
    prize: a fluffy feather
    good_for: silly
    then:
      ask: noise
      text: "[wind] It's so windy that a goat goes by, sideways. Can you blow back, even harder?"
      look: There goes the goat again. He's still chewing.
      success: The wind stops, astonished. You scramble up.
  - place: the nest
    foe: the mother griffin
    is: [fierce]
    voice: grand
    text: '[roar] Down swoops the mother griffin. "Who stole my egg?" How do you show you''re helping?'
    gentle: The mother griffin sniffles. "I've lost my egg." How do you show you're helping?
    look: Her wings are as wide as a barn. She's been crying all day.
    why: She only popped out for a minute, and the wind took it.
    callbacks:
      - {when: friend the baby griffin, text: "The baby hugs your leg, and won't let go."}
      - {when: friend the proud hen, text: 'The hen puffs up. [quick] "They''re with me!"'}
      - {when: has a fluffy feather, text: "She spots your fluffy feather, and slows down."}
    tries: {kind: tell her what happened, bold: lift it up high, silly: do a dance about it}
    outcomes:
      - {deeds: [ask], success: ['She listens to every word. "A hen? Sat on my egg?"'], failure: ["The wind blows your words away. A goat gets them."]}
      - {deeds: [lift, give], success: ["You hold up the baby. It burps. She'd know that burp anywhere."], failure: ["You hold up the baby, wrong end first."]}
      - {deeds: [lift, give], thing: [baby, egg, griffin], success: ["You hold up the baby. It burps. She'd know that burp anywhere."], failure: ["You hold up the baby, wrong end first."]}
      - {deeds: [dance], success: ["You do the egg, the hen, and the goat. She claps."], failure: ['She tilts her head. "Do you need the bathroom?"']}
    success: '"My baby!" She tucks you in too.'
    failure: Then the baby lands on her beak. "Darling!"
    helps: The mother griffin glides down, and spreads a great wing to help.
endings:
  - {when: friend the mother griffin, text: "[whoosh] The griffin flies you home, looping the loop. She names her baby after you. It's a big name for such a small fluff."}
  - {when: beaten the mother griffin, text: 'The griffin bows. [grand] "You are as brave as my back half." She flies you home, and drops you neatly in the haystack.'}
  - {when: tricked the mother griffin, text: "The griffin asks your advice about nests. Now hers has a little fence, and no egg ever falls out again."}
ending: "[whoosh] The griffin flies you home through the sunset. The baby waves goodbye, with both ends."
bumpy_ending: You get home tired, and covered in feathers. [knock] Next morning, there's a small beak at your window. [squeaky] "Other Mama!"
recap: you set off up Windy Mountain with a big spotted egg
cliffhanger: The sun goes dark, and you look up to see two enormous wings!
