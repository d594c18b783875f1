# Model-written. Outcomes of the sneaky deeds. ../README.md has the format and the rules.

- deeds: [hide]
  success:
    - "Your hiding is so good that even I can't see where."
    - "Not a peep, not a wiggle. That's champion hiding."
    - "You keep so still that a bird builds half a nest on you."
    - "Where did you go? Hello? Oh, that's very good hiding."
    - "You hide so well that your own shadow puts up missing posters."
    - "Now I see you. Now I don't. Was that a giggle? No, nothing."
    - "You squash up small, and think like a potato. It works!"
  failure:
    - "It's perfect hiding, apart from the big bit that sticks out."
    - "Your hiding goes well, until somebody asks, anyone there? You say no."
    - "You cover your eyes. Sadly, the rest of you is still there."
    - "It's a wonderful hiding place, until you get the hiccups. Hic!"
    - "You hide so well that you get lonely, and shout, over here!"
- deeds: [hide]
  problem: [fierce+someone, guard+someone, grumpy+someone]
  success:
    - "{target} {target:looks/look} left, and right, and in a teapot. No sign of you!"
    - "{target} {target:stares/stare} straight at you, and {target:decides/decide} you're a bush."
  failure: ["You find a lovely hiding place. So, it turns out, {target:does/do} {target}."]
- deeds: [hide]
  thing: [holds, covers, big, place]
  success:
    - "{the_thing} {thing:makes/make} a perfect hiding place. Nothing to see here!"
    - "Thanks to {the_thing}, there's nothing left of you but a tiny giggle."
  failure:
    - "{the_thing} would be a perfect hiding place, but a hedgehog got there first."
    - "{the_thing} {thing:hides/hide} all of you, except for one waving foot."
- deeds: [hide]
  thing: [box, barrel, basket, bin, trash can, suitcase, cupboard, wardrobe, laundry basket]
  success: ["You fold yourself into {the_thing}. Nobody here but us socks!"]
  failure: ["You fit into {the_thing} beautifully. Getting out is another matter."]
- deeds: [hide]
  thing: [tree, bush, hedge, rock, boulder, haystack]
  success: ["You slip behind {the_thing}, and do your best impression of moss."]
  failure: ["You hide behind {the_thing}, but a squirrel keeps pointing at you."]
- deeds: [hide]
  thing: [blanket, sheet, duvet, quilt, rug, towel]
  success: ["Under {the_thing} you go. You're just an ordinary lump. With toes."]
  failure: ["You hide under {the_thing}. Lumps don't usually sneeze."]
- deeds: [hide]
  thing: [small+object]
  success: ["With {the_thing}, you keep so quiet that a spider tiptoes past."]
  failure: ["{the_thing} {thing:is/are} rather small for this. Only your nose is hidden."]
- deeds: [sneak]
  success:
    - "You go {doing} along, quieter than a mouse in slippers."
    - "Your {doing} is so quiet that your shadow doesn't notice you've gone."
    - "Softly, softly. Your {doing} doesn't even wake the dust."
    - "You go {doing} past a snail. It never hears a thing."
    - "Inch by inch by inch. That's the sneakiest {doing} I never heard."
    - "You're so good at {doing} that your footprints come along later."
  failure:
    - "[squeak] You're {doing} along nicely, right onto a squeaky duck."
    - "[growl] You go {doing} without a sound. Your tummy has other ideas."
    - "[crunch] You're {doing} beautifully. Who left all these cornflakes here?"
    - "You're so proud of your {doing} that you shout, look how quiet I am!"
    - "[creak] Your knee creaks. You shush it. The other knee creaks."
- deeds: [sneak]
  problem: [asleep+someone]
  success:
    - "[snore] You move on every snore, and freeze in between. {target} {target:dreams/dream} on."
    - "You go {doing} by. {target} {target:mumbles/mumble} something about pudding."
  failure: ["{target} {target:rolls/roll} over, and {target:cuddles/cuddle} you like a teddy."]
- deeds: [sneak]
  problem: [guard+someone, fierce+someone]
  success: ["{target} {target:looks/look} this way, so you go {doing} that way. Ha!"]
  failure: ["You go {doing} along. Someone is {doing} along behind you. It's {target}."]
- deeds: [crawling]
  success: ["You wriggle along on your tummy. A worm says, nice style!"]
  failure: ["Your front half wriggles along nicely. Your back half is still thinking about it."]
- deeds: [sneak]
  thing: [slipper, sock, ballet shoes]
  success: ["With {thing} on, your feet are as quiet as two marshmallows."]
  failure: ["With {thing} on, you're very quiet, and very slidy. Wheee, bump!"]
- deeds: [whisper]
  success:
    - "Your whisper is as soft as a moth's sneeze. It's just right."
    - "You whisper so softly that everything leans in to listen."
    - "Psst, psst, psst. Your whisper tiptoes to just the right place."
    - "Your whisper is so tiny that it arrives by ant."
    - "You whisper it like the best secret in the world."
  failure:
    - "You whisper so quietly that even you can't hear it."
    - "Your whisper tickles your nose. Ah, ah, achoo!"
    - "You whisper, stop the fuss. It comes out as, mop the bus."
    - "You use your loudest whisper. People hear it in Peru."
- deeds: [whisper]
  problem: [someone]
  success: ["{target} {target:leans/lean} in close. Ooh! Nobody ever shares secrets with {target}."]
  failure: ["{target} {target:shouts/shout}, what? Speak up! Is it a secret?"]
- deeds: [trick]
  success:
    - "Your {doing} fools {target} completely. It nearly fools you!"
    - "You keep a perfectly straight face. What crafty {doing}!"
    - "Your {doing} is so crafty that a fox takes off its hat."
    - "You don't blink. You don't giggle. Your {doing} works like a charm."
    - "What {doing}! Somebody should give you a prize for acting."
    - "Your {doing} is as smooth as a buttered eel."
  failure:
    - "Your {doing} is going well, until you get the giggles."
    - "Your {doing} is so good that you fool yourself instead."
    - "It's a brilliant trick. Then you explain it, out loud."
    - "You wink to show it's a trick. Everybody sees the wink."
- deeds: [trick]
  problem: [someone]
  success:
    - "{target} {target:falls/fall} for it, all the way down to the socks."
    - "{target} {target:looks/look} so puzzled that you can hear the cogs clanking."
  failure: ["{target} {target:knows/know} that trick. It was on a cereal box."]
- deeds: [distracting]
  problem: [someone]
  success: ["Look over there! {target} {target:looks/look}, and {target:keeps/keep} on looking."]
  failure: ["Look over there! You sound so excited that you look too."]
- deeds: [trick]
  thing: [object]
  problem: [someone]
  success:
    - "{target} can't stop staring at {the_thing}. Your trick works!"
    - "You waggle {the_thing}, and {target} {target:forgets/forget} everything else."
  failure:
    - "{target} {target:looks/look} at {the_thing}, and then at you. Nice try."
    - "Your trick with {the_thing} is so good that {target} {target:wants/want} it again. Slower."
- deeds: [trick]
  thing: [food]
  problem: [someone]
  success: ["One whiff of {the_thing}, and {target} {target:floats/float} along, nose first."]
  failure: ["The trick needs {thing}. The trick did not need you to take a bite."]
- deeds: [trick, dress]
  thing: [alive]
  success:
    - "Anyone would think there really {thing:was/were} {thing} here. What a trick!"
    - "{noise} Is that {thing}? You even fooled me."
  failure:
    - "Nobody believes it. Since when {thing:does/do} {thing} wear your socks?"
    - "You try to be {thing}, but everyone guesses a teapot."
- deeds: [fibbing]
  problem: [someone]
  success: ["You say it with a perfectly straight face. {target} {target:believes/believe} every word!", "You sound so sure that {target} {target:writes/write} it down."]
  failure: ["It's a wonderful story, but your ears go bright red.", "You say it beautifully, and then add, only joking. Oops."]
- deeds: [dress]
  success:
    - "What an outfit! Nobody knows who's who any more."
    - "A tug here, a button there. What splendid dressing up!"
    - "Ta da! That outfit would fool a mirror."
    - "[sparkle] One twirl, and it's the best dressing up since Halloween."
    - "It all fits! A passing peacock goes home to change."
  failure:
    - "The dressing up goes wrong. That's a head in a sleeve."
    - "It all goes on backward. Nobody knows which end to talk to."
    - "Two legs go down one hole. Hop, hop, hop, flump."
    - "The outfit is perfect, apart from the big price tag."
- deeds: [dress]
  problem: [guard+someone, fierce+someone]
  success: ["{target} {target:bows/bow} to the outfit. It must be somebody very important!"]
  failure: ["{target} {target:admires/admire} the outfit, and {target:says/say} hello to you by name."]
- deeds: [dress, use, give, cover]
  thing: [clothing]
  success:
    - "On {thing:goes/go} {the_thing}. A perfect fit, and very smart too!"
    - "On {thing:goes/go} {the_thing}. Ooh, very fancy! A beetle asks who your tailor is."
  failure:
    - "On {thing:goes/go} {the_thing}, upside down, inside out and back to front."
    - "{the_thing} {thing:is/are} eleven sizes too big. Hello? Anybody in there?"
- deeds: [dress, use]
  thing: [disguise, costume, mask, wig, false beard, false moustache]
  success: ["On {thing:goes/go} {the_thing}. Goodness, who is this handsome stranger?"]
  failure: ["{the_thing} {thing:tickles/tickle} so much that you sneeze the whole disguise off."]
- deeds: [dress]
  thing: [object]
  unless: [clothing, hot]
  success: ["Nobody has ever worn {thing} before. By Friday, everybody will."]
  failure: ["You try wearing {thing}. Where are the holes for your arms?"]
- deeds: [snatch]
  success:
    - "[whoosh] Swipe! Your fingers are quicker than a frog's tongue."
    - "Now you see it, now you don't. Yoink!"
    - "Your hand is there and back before your sleeve notices."
    - "[whoosh] One blink, and you've got it. A magpie claps."
    - "Slowly, slowly, slowly. Quickly! Got it."
  failure:
    - "Yoink! You've got it! No, that's your other hand."
    - "You snatch, and get a fistful of fresh air."
    - "You grab it, and run! It's on elastic. Boing, back you come."
    - "You snatch so fast that you only get the label."
- deeds: [snatch]
  problem: [holding+someone]
  success: ["Yoink! {target} {target:is/are} left holding nothing, very carefully."]
  failure: ["You tug. {target} {target:tugs/tug}. Now it seems you're dancing."]
- deeds: [snatch]
  thing: [object]
  success: ["[whoosh] Yoink! You have {the_thing}, and a very innocent face."]
  failure: ["You reach for {the_thing}, and come back with a surprised frog."]
