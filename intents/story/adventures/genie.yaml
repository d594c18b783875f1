title: The Genie with Sandy Ears
about: [genie, wish, desert, camel, magic carpet, lamp]
hook: You rub an old lamp, and out pops a genie with sand in his ears. You say, hello. Yellow, he says, certainly! Poof! You're in the middle of a big yellow desert.
goal: get home from the desert
beats:
  - place: the wide river
    who: the sailor goat
    text: Here's a river, so you wish for a boat. Poof! It's a goat, in a sailor hat. How do you cross the river?
    look: She can swim, but she's not in the mood. She's eating the map.
    tries: {kind: ask the goat for a ride, clever: dangle a carrot ahead of her, magic: turn her into a boat}
    success: You reach the other side. Another happy customer, says the genie.
    failure: The goat butts you over the river. You land in the sand, with your legs sticking up.
    helps: The sailor goat paddles up, salutes, and butts your trouble out of the way.
    then:
      sort: obstacle
      text: Phew, it's hot. You wish for a breeze. Poof! Cheese. A whole wall of it, and it's melting. What's your plan?
      look: It's tall and gooey, with big holes in. Some desert mice are tying on their bibs.
      tries: {silly: eat a tunnel, sneaky: wriggle through the holes}
      success: You're through! You have cheese in your hair, cheese in your socks, and plenty for lunch.
      failure: You get through, but a long string of cheese follows you for miles.
      prize: a very smelly cheese
      good_for: silly
  - place: the cliff
    text: A tall cliff is in the way. Which do you wish for, some stairs, or a flying rug?
    choice:
      - name: some stairs
        like: [steps, climb, walk, bears]
        who: the grumpy bear
        text: Poof! Bears. Ten of them, standing on each other's heads. The bottom one looks grumpy. How do you get up?
        gentle: Poof! Bears. Ten cuddly ones, standing on each other's heads. How do you get up?
        look: The grumpy bear has an itchy nose, and no paws free to scratch it.
        tries: {kind: scratch his nose for him, quick: scamper up the bears, sneaky: pretend to be a bear}
        success: The bears pass you up, paw over paw.
        failure: The bears fall in a heap. You bounce off the softest tummy, right to the top.
        helps: The grumpy bear plods up, and lets you stand on his head. He's used to it.
      - name: a flying rug
        like: [carpet, fly, mat, air, slug]
        who: the flying slug
        text: Poof! A flying slug. She's very slippery, and she goes one inch an hour. How do you speed her up?
        look: She has lovely tassels. She keeps dreaming about lettuce.
        tries: {clever: say there's lettuce at the top, kind: cheer her on, magic: give her rocket power}
        success: Up you sail, with only a little slime on your knees.
        failure: It takes until Thursday. But the view is very nice.
        helps: The flying slug arrives to help. She set off last week.
  - place: the golden gate
    sort: puzzle
    text: This golden gate leads toward home, but it's locked. You wish for a key. Poof! A bee. How do you open the gate?
    look: The keyhole is just about the size of a bee. There's a gap under the gate, too.
    tries: {kind: ask the bee to pick the lock, sneaky: dig under the gate, magic: say some magic words}
    success: The gate creaks open. Everybody buzz, to say goodbye to the bee!
    failure: You push and push, until you need a rest. A camel comes along, and pulls. It opens.
    prize: a pot of honey
    good_for: kind
    then:
      sort: danger
      text: You're so tired that you mumble about a chair. Oh no. Poof! You're high in the air! How do you get down?
      gentle: You mumble about a chair. Poof! You're bobbing in the air, like a balloon. How do you get down?
      look: A puzzled bird is looking at you. The sand below is lovely and soft.
      tries: {silly: flap like a chicken, clever: use the genie's hat as a parachute}
      success: You land in the soft sand, and keep your mouth tightly shut.
      failure: You shout, help! Poof! Kelp. You land in a big, wet heap of seaweed.
  - place: the last sand dune
    foe: the genie
    text: You wish for home. A gnome, says the genie, rolling up his sleeves. That's your last wish! How do you make him understand?
    look: Both his ears are full of sand. One has a small palm tree growing in it.
    callbacks:
      - {when: friend the sailor goat, text: "The sailor goat starts nibbling at his ear."}
      - {when: has a very smelly cheese, text: "Your smelly cheese is making his nose twitch."}
      - {when: friend the flying slug, text: "The slug writes, wait, across the sky. Very slowly."}
    tries: {clever: draw a picture of home, kind: wash out his ears, silly: make him sneeze}
    success: Out pours the sand. Oh, home, says the genie. There's no need to shout.
    failure: Poof! A gnome. Luckily, he drives a taxi, and he knows where you live.
    helps: The genie pops up. You wished for a yelp. Oh, help! Certainly.
endings:
  - {when: friend the genie, text: "Poof! Home at last. The genie stays up all night, listening to things. His favorite sound is you, laughing."}
  - {when: beaten the genie, text: "Poof! You're home. The genie promises to wash his ears every day. You say, goodbye. Poof! A good pie. It's apple."}
ending: Poof! You're home, with sand in your socks. The genie gives you one more wish, and this time he's listening. What do you wish for?
bumpy_ending: You get home very late, and ask for your bed. Poof! Bread. It's surprisingly comfy.
recap: you met a genie who got every wish wrong
cliffhanger: You whisper that you'd like a cake, and behind you, something starts to hiss!
