title: Button on the Bench
about: [teddy, teddy bear, toy, doll, park, firefly, hedgehog]
bedtime: true
hook: The park is quiet, and the swings have stopped. On a bench sits a small teddy, called Button. I've been left behind, he says. Please will you walk me home?
goal: walk Button the teddy home
beats:
  - place: the park bench
    who: Button the teddy
    text: Button has been sitting here since lunch, and his paws are cold. How do you warm him up?
    look: He has one ear that's been loved flat, and a bit of jam on his tummy.
    tries: {kind: tuck him inside your coat, silly: do a slow wiggle dance, clever: make him a leaf blanket}
    success: Button stops shivering, and puts his paw in your hand.
    failure: He's still a bit chilly, so he climbs up your sleeve. That does it.
    helps: Button the teddy holds your hand while you try.
    then:
      sort: puzzle
      text: The path is dim, and Button's eyes are only buttons. How do you light the way?
      look: Some fireflies are dozing in the long grass. The moon is behind a tree.
      tries: {kind: ask the fireflies, magic: make the pebbles glow}
      success: The moon comes out, and paints the path silver.
      failure: You go the long way, past the roses. You can find the gate by sniffing.
      prize: a firefly lantern
      good_for: magic
  - place: the park gate
    text: Button remembers two ways home. Which is nicer, across the pond, or through the gardens?
    choice:
      - name: the pond
        like: [water, swan, boat, lake, ducks]
        who: the drowsy swan
        text: A swan could carry you over. But she already has her head under her wing. How do you ask her?
        look: She's as white as a pillow, and she's turning slowly around on the water.
        tries: {kind: stroke her feathers, sneaky: climb on without waking her, magic: slip into her dream}
        success: The swan carries you across, with hardly a ripple.
        failure: She only mumbles. So you float over on a lily pad, very, very slowly.
        helps: The drowsy swan glides up, and shelters you with one white wing.
      - name: the gardens
        like: [flowers, grass, hedge, walk, garden]
        who: the old hedgehog
        text: An old hedgehog has nodded off, right in the gap in the fence. How do you get by?
        look: He's rolled up in a ball, with a leaf on top for a nightcap.
        tries: {kind: make him a better bed, sneaky: step over him softly, clever: roll him along with a leaf}
        success: He uncurls just enough to let you by, and says, mind the beans.
        failure: He won't wake, so you wait, and watch the stars. After a while, he rolls over.
        helps: The old hedgehog shuffles up, and says, slow and steady does it.
  - place: the sleepy street
    sort: puzzle
    text: All the houses look the same. Button only knows that his smells of toast. How do you find it?
    look: Every window is dark, except for one, with a small yellow light.
    tries: {clever: sniff at every gate, kind: ask a cat, magic: let his heart point the way}
    success: There's a blue door, with two small boots outside. That's it, whispers Button.
    failure: You walk all the way down the street, and all the way back. It was the first house.
  - place: the little bedroom
    sort: obstacle
    text: A dad in slippers lets you in. Button's girl is asleep, with one empty arm. How do you tuck Button in, without waking her?
    look: Her dad has a finger on his lips. There's a warm, teddy-shaped dent in the blanket.
    callbacks:
      - {when: friend Button the teddy, text: "Button gives your hand one last squeeze."}
      - {when: has a firefly lantern, text: "Your firefly lantern turns itself down low."}
    tries: {sneaky: tiptoe across the rug, magic: float him over to her, kind: hum a lullaby as you go}
    success: Button slides under her arm. He's home.
    failure: He tumbles onto the pillow, and squeaks. She opens one eye, kisses him, and shuts it again.
endings:
  - {when: friend Button the teddy, text: "Button waves one paw, very slowly. Your own bed is waiting, soft and warm. Now everybody is where they belong. Good night."}
ending: You tiptoe home, under the stars. Your pillow is cool, and your blanket is warm. Far away, a teddy is snoring. Good night.
bumpy_ending: It was a long walk, for such short legs. But Button is home, and so are you. Snuggle down, and go to sleep. Good night.
recap: you walked a lost teddy home through the park
promise:
  text: come to Button's picnic
  kept: You went to Button's picnic, as promised. The tea was pretend, but the buns were real.
cliffhanger: Somewhere down the street, one small light is still on.
