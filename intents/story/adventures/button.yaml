title: Button on the Bench
about: [teddy, teddy bear, toy, doll, park, firefly, hedgehog]
bedtime: true
hook: The park is quiet. On a bench sits a small teddy, called Button. [squeaky] "I've been left behind. Please will you walk me home?"
goal: walk Button the teddy home
beats:
  - place: the park bench
    who: Button the teddy
    is: [cold]
    voice: squeaky
    text: "[wind] Button has been here since lunch, and his paws are cold. How do you warm him up?"
    look: He has one ear that's been loved flat, and a bit of jam on his tummy.
    why: His girl saw an ice cream van, and forgot everything else.
    tries: {kind: cuddle him, silly: do a slow wiggle dance, clever: wrap him in a blanket}
    outcomes:
      - {deeds: [hug], success: ["You hold him close. He smells of jam and bedtime."]}
      - {deeds: [dance, jump, run], success: ["Button joins in, until his stuffing is toasty."]}
      - {thing: [clothing, covers], unless: [hard], success: ["Button snuggles into {the_thing}, until only his nose shows."]}
      - {thing: [drink, soup], success: ['Button takes a pretend sip of {the_thing}. "My favorite."']}
    success: Button stops shivering, and takes your hand.
    failure: Then he climbs up your sleeve. That does it.
    helps: Button the teddy holds your hand while you try.
    then:
      what: the path
      is: [dark]
      text: The path is dim, and Button's eyes are only buttons. How do you light the way?
      look: Some fireflies are dozing in the long grass. The moon is behind a tree.
      why: The sun has gone to bed, and the lamps have nodded off too.
      tries: {kind: ask the fireflies, magic: wish for a glow, clever: use a flashlight}
      outcomes:
        - {thing: [firefly, glow-worm], success: ["Up {thing:drifts/drift} {the_thing}, yawning little yawns of light."]}
        - {deeds: [enchant], success: ["[sparkle] One by one, the pebbles start to glow."]}
        - {thing: [bright], success: ["{the_thing} {thing:makes/make} a warm puddle of light, just Button's size."]}
      success: There's the gate. One firefly comes along.
      failure: You find the gate by sniffing its roses.
      prize: a firefly lantern
      good_for: magic
  - place: the park gate
    text: "[creak] Button remembers two ways home. Which is nicer, across the pond, or through the gardens?"
    choice:
      - name: the pond
        like: [water, swan, boat, lake, ducks]
        who: the drowsy swan
        voice: sleepy
        ask: noise
        text: '[drip] A swan glides up. "A ride costs one yawn." Can you do a long, slow one?'
        look: She's as white as a pillow, and she's turning slowly around on the water.
        success: '"Keep the change." She carries you across.'
        sets: rode the swan
      - name: the gardens
        like: [flowers, grass, hedge, walk, garden]
        who: the old hedgehog
        voice: sleepy
        ask: whisper
        text: "[snore] An old hedgehog has nodded off across the path. Can you whisper five tiptoes, to get by?"
        look: He's rolled up in a ball, with a leaf on top for a nightcap.
        success: He mumbles. "Mind the beans." You mind them.
  - place: the sleepy street
    what: the house
    is: [lost]
    voice: squeaky
    text: Which house is Button's? They're all alike. "Mine smells of toast." How do you find it?
    look: Every window is dark, except for one, with a small yellow light.
    why: Button usually travels upside down, by one leg. It all looks different this way up.
    tries: {clever: sniff at every gate, kind: ask a cat, bold: look for a light}
    outcomes:
      - {deeds: [sniffing], success: ["Sniff. Soup. Sniff. Socks. Sniff, sniff. Toast!"]}
      - {thing: [alive], success: ["{the_thing} {thing:leads/lead} the way, slowly, from gate to gate."]}
      - {deeds: [look], success: ["You peep over every hedge. One window is still glowing."]}
      - {thing: [bright], success: ["{the_thing} {thing:shines/shine} on a little trail of crumbs."]}
    success: A blue door, and two small boots. "Home!"
    failure: After all that, it's the first house.
  - place: the little bedroom
    who: the little girl
    is: [asleep]
    voice: squeaky
    text: Inside, Button's girl is asleep, with one empty arm. How do you tuck Button in?
    look: Her dad has a finger on his lips. There's a warm, teddy-shaped dent in the blanket.
    why: She waited up as long as she could. She's kept his place warm.
    callbacks:
      - {when: friend Button the teddy, text: "Button gives your hand one last squeeze."}
      - {when: has a firefly lantern, text: "Your firefly lantern turns itself down low."}
    tries: {sneaky: tiptoe across the rug, magic: float him over to her, kind: hum a lullaby as you go}
    outcomes:
      - {deeds: [sneak], success: ["You cross the room, as quietly as a slipper."]}
      - {deeds: [sneak], thing: [rug], success: ["You cross the rug, and not one tassel stirs."]}
      - {deeds: [fly, enchant], success: ["[sparkle] Button drifts over the bed, like a small, furry cloud."]}
      - {deeds: [sing, soothe, hug], success: ["She smiles in her sleep, and Button's ears begin to droop."]}
      - {thing: [soft+covers], success: ["You smooth {the_thing} right up to his chin."]}
    success: Her arm closes around him. "I'm home."
    failure: Button tumbles in. She kisses him, still asleep.
    helps: Button's girl lends you her second best blanket.
endings:
  - {when: friend Button the teddy, text: "Button waves one paw, very slowly. Your own bed is waiting, soft and warm. Now everybody is where they belong. Good night."}
  - {when: rode the swan, text: "The swan is waiting outside. She floats you home to your own warm bed, for one more yawn. Good night."}
ending: You tiptoe home, under the stars. Your pillow is cool, and your blanket is warm. Far away, a teddy is snoring. Good night.
bumpy_ending: It was a long walk, for such short legs. But Button is home, and so are you. Snuggle down. Good night.
recap: you walked a lost teddy home through the park
cliffhanger: Somewhere down the street, one small light is still on.
