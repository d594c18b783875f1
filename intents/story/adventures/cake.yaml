title: The Runaway Birthday Cake
setting: castle
about: [cake, birthday, party, princess]
hook: The wizard put too much magic in the princess's birthday cake. It grows legs, and jumps out of the window! [squeaky] "Can't catch me!"
goal: get the cake to the party
beats:
  - place: the royal garden
    who: the royal goat
    is: [hungry]
    voice: grand
    text: An icing trail enters the maze. The royal goat is licking it up! What now?
    look: He has a little crown, and a pink, sticky beard. He's always hungry.
    why: He's had nothing since breakfast, except for two hedges and a deck chair.
    tries: {kind: offer him a carrot, bold: ride the goat, clever: climb up and look}
    outcomes:
      - {thing: [food, plant], success: ['[crunch] The goat gobbles {the_thing}. "Delightful. Almost as good as socks."'], failure: ["[crunch] The goat puts icing on {the_thing}, and eats both."]}
      - {deeds: [ride], success: ["Off you gallop, steering by the horns."], failure: ["You get on backward. This end has no horns."]}
      - {deeds: [climb, look, fly], success: ["You spy six candles, bobbing along behind a hedge."], failure: ["You see hedge, hedge, and a goat's bottom."]}
      - {deeds: [push, pull, shout], success: ['The goat moves over. "Well, really! One was eating."'], failure: ["The goat stays put, and starts on your sleeve."]}
    success: You're through the maze! There goes a cherry.
    failure: "[crunch] He eats through the maze. There's the cake!"
    helps: The royal goat trots up, and eats whatever is in your way.
    then:
      what: the jelly
      is: [moving]
      text: "[boing] The cake kicks over the party jelly. It's bouncing right at you! What do you do?"
      gentle: The party jelly plops down in your path. How do you get by?
      look: It's green, and as big as a shed. Wibble. Wobble.
      why: The cake told it what happens to jelly at parties.
      tries: {quick: duck under it, silly: eat it, bold: jump on top}
      outcomes:
        - {deeds: [hide, sneak, run], success: ["It wobbles over your head, and parts your hair."], failure: ["[splat] You go left. So does the jelly."]}
        - {deeds: [eat], success: ["Slurp! Now it has a hole, and you have a wobble."], failure: ["[boing] You bite, and it bounces off with you hanging on."]}
        - {deeds: [jump], success: ["[boing] You boing so high that you meet a duck."], failure: ["[splat] You go in headfirst. Your ears taste of lime."]}
      success: The jelly settles, with a surprise on top.
      failure: The jelly wobbles off, and drops something.
      prize: a party horn
      good_for: silly
  - text: "[creak] The cake crosses the moat, and pulls up the drawbridge. Do you take the boat, or the catapult?"
    choice:
      - name: the boat
        like: [water, wet, row, sail, moat]
        who: the moat monster
        voice: gruff
        ask: chant
        text: '[splash] Up pops the moat monster. "Nobody invites me!" Can you shout, come to the party?'
        look: He's green and drippy. He's put on a bow tie, just in case.
        success: '"Me? Oh, my!" He carries you across.'
        sets: invited the monster
      - name: the catapult
        like: [fly, throw, air, high, fast, fling]
        ask: count
        text: "[creak] You sit in the catapult, and aim for a haystack. Can you count down from five?"
        look: Over the moat are a haystack, some cows, and a very muddy pigsty.
        success: "[whoosh] You land in the pigsty. The pigs wave."
  - place: the market
    what: the hats
    is: [lost]
    text: "[bell] The cake hides in a hat shop, among fifty hats! How do you find it?"
    look: Tall hats, flat hats, furry hats. One of them is holding its breath.
    why: Nobody eats a hat. Well, except the goat.
    tries: {clever: sniff them all, kind: sing happy birthday, silly: lick every one}
    outcomes:
      - {deeds: [look], success: ["Wool. Straw. Feathers. Vanilla!"], failure: ["You get a feather up your nose, and sneeze off nine hats."]}
      - {deeds: [sing], success: ["One hat can't help it. It lights its candles."], failure: ["The shopkeeper bursts into tears. It's his birthday too."]}
      - {deeds: [tickle, eat], success: ["Nothing. Nothing. Fluff. Then one hat squeals!"], failure: ["Oops. That one was the shopkeeper's wig."]}
    success: There it is! It runs for the bell tower.
    failure: A lady tries it on. The cake bolts!
    then:
      ask: act
      text: The cake has buttered the tower steps! Can you run in place, and shout, whoops?
      look: The steps are yellow and shiny. Even the handrail is buttered.
      success: "[whoosh] You slip all the way up."
  - place: the bell tower
    foe: the cake
    is: [scared]
    voice: squeaky
    text: '[bell] At the top, the cake throws cherries. "Don''t eat me!" What do you do?'
    look: It has three layers, six candles, and two very shaky legs.
    why: It saw the forks.
    callbacks:
      - {when: invited the monster, text: "The moat monster waves. [gruff] \"Come on! I'm going!\""}
      - {when: friend the royal goat, text: "The royal goat catches every cherry."}
      - {when: has a party horn, text: "Your party horn toots, and the cake's foot starts tapping."}
    tries: {kind: invite it as a guest, clever: bake some pancakes instead, quick: catch it in a net}
    outcomes:
      - {deeds: [befriend, ask, hug], success: ['Its icing goes all runny. "You like me? Without a fork?"'], failure: ['It backs away. "That''s what they told the cupcakes!"']}
      - {thing: [food], success: ['It looks at {the_thing}. "Yes! Let them eat that!"'], failure: ['It hugs {the_thing}. "Don''t worry, cousin. I''ll save you!"']}
      - {thing: [holds, net], success: ['It plops into {the_thing}. "Mind my sprinkles!"'], failure: ["It fills {the_thing} with cherries, and dances away."]}
      - {deeds: [trap, pull, run], success: ["[splat] Got it! You're in cream up to your elbows."], failure: ["It slips between your legs, and ices both your knees."]}
      - {deeds: [eat], success: ['You get one sprinkle. "Hee, hee! Just the one!"'], failure: ["You open wide, and it pops in a candle."]}
    success: '"I''ll come. But no forks!" Down it climbs.'
    failure: Then music starts. "Musical chairs? Wait for me!"
    helps: The cake runs up on its little legs, cheering and throwing cherries.
endings:
  - {when: friend the cake, text: "Nobody eats the cake. It wins musical chairs, and blows out its own candles. The princess asks it to stay forever."}
  - {when: beaten the cake, text: 'The princess makes a new law. [grand] "No eating anything with legs on!" The cake is so glad that it washes the dishes.'}
ending: "[toot] The princess has always wanted a pet cake. She names it Sprinkles, and you all have pancakes."
bumpy_ending: You arrive late, covered in icing, with the cake carrying you. The princess claps. [grand] "Best party ever!"
recap: you chased a birthday cake with legs
cliffhanger: A huge, wobbly shadow rises over the wall, with six candles on top!
