# The parts that examples share. After any change in an examples folder, run scripts/train. See docs/understanding.md.

expansion_rules:
  can_you: "(can you|could you|would you|will you|please|can you please|could you please|i want you to|i need you to|i'd like you to|go ahead and|you need to|do you think you could|how about you|why don't you||||)"
  lets: "(let's|can we|shall we|could we|i want to|we want to|i'd like to|we should|i think we should|time to|it's time to|we need to|how about we|we're going to|why don't we|can i)"
  i_want: "(i want|we want|i need|we need|i'd like|we'd like|can i have|can we have|could we get|can i get|give me|give us|let's have|how about|we could do with|we could use)"
  tell_me: "(tell me|tell us|can you tell me|could you tell us|remind me|remind us|do you know|i forget|i want to know|let me know|i can't remember)"
  bit: "(a bit|a little|a little bit|a lot|a tad|a touch|a notch|slightly|some|||)"
  very: "(too|way too|far too|much too|a bit too|a little too|so|really|very)"
  he: "(Mimo|Mimo|Mimo|Mimo|he|she)"
  him: "(Mimo|Mimo|Mimo|Mimo|him|her)"
  his: "(his|her)"
  who: "(Mimo|Mimo|Mimo|Mimo|i|i|he|she)"
  he_will: >-
    (Mimo is going to|Mimo's going to|Mimo's gonna|Mimo will|Mimo wants to|Mimo would like to|Mimo needs to|Mimo should|
    Mimo had better|Mimo has to|Mimo's got to|Mimo can|Mimo gets to|i want Mimo to|let Mimo|can Mimo|let's have Mimo|
    he's going to|she's gonna|he wants to|she needs to|i'm going to|i'm gonna|i wanna|i want to|can i|Mimo decides to)
  he_must: >-
    (Mimo is going to have to|Mimo's going to have to|Mimo's gonna have to|Mimo will have to|Mimo'll|Mimo has to|Mimo's got to|
    Mimo had better|Mimo needs to|Mimo must|Mimo should probably|Mimo's going to|he has to|she's going to have to|he'd better)
  mishap: >-
    (<he> trips over a root|<he> falls off the roof|the <foe> stands on <him>|<he> lands in the nettles|the door hits <him>|
    <he> slips on the ice|a bee stings <him>|<he> crashes into a tree|the floor gives way|<he> bangs <his> knee)
  because: "(for that|for that one|because of that|after that|from that|there|this time|from the <foe>|for falling|)"
  both: "(Mimo and Luna|Mimo and Luna|Mimo, Luna and George)"
  all: "(everyone|everybody|all of you|the whole party|the whole team|all of them)"
  dice: "(dice|dice|dice|dices|die)"
  n_dice: "(two dice|three dice|two dice|a couple of dice|one die|one dice|two dices|a pair of dice|2 dice)"
  face: "(a four|a four|a four|a one|a six)"
  faces: "(<face>|<face>|<face> and <face>|<face> and <face>|<face>, <face> and <face>|two sixes|double four)"
  injury: "(injury|injury|injury|injury|ouch|ouchie|owie|boo boo|wound)"
  injuries: "(injuries|injuries|injuries|injuries|ouches|owies|wounds)"
  hurts: "(an injury|an injury|an injury|one injury|another injury|two injuries|two injuries|one more injury|two more injuries|a couple of injuries|an ouchie|a wound|two damage)"
  hearts: "(a heart|one heart|two hearts|three hearts|two hit points|two health|a couple of hearts)"
  thing: "(sword|rope|wand|ring|cloak|shield|stone|torch|map|crown|potion|boots|flute|compass|umbrella|cookie|mirror|net|bell|scarf|crystal ball|spoon)"
  skill: "(dancing|cooking|climbing|singing|flying|strength|sneaking|fire magic|big ears|long tail|moon sword|wings|archery|swimming)"
  foe: "(troll|orc|dragon|goblin|wolf|giant|witch|skeleton|bear|ogre|spider|pirate|ghost|robot|bandit)"
  foes: "(trolls|orcs|goblins|wolves|skeletons|spiders|pirates|zombies|bandits)"
  baddies: "(the bad guys|the baddies|the monsters|the enemy|the other side|the foes|the <foes>)"
  place: "(cave|castle|forest|bridge|tower|river|swamp|village|ship|tunnel|garden|mountain|cellar)"
  feat: "(climb the wall|jump across|sneak past|open the chest|swim over|catch it|get away|find the path|calm it down|lift the rock)"
  grown_up: "(mom|mommy|mum|mummy|dad|daddy|grandma|grandpa|mama)"
  dear: "(sweetie|honey|darling|love|buddy|sweetheart|mate|pet)"
  food: "(juice|milk|toast|apple|biscuit|cookie|banana|sandwich|soup|peas|cake|pizza|cereal)"
  toy: "(ball|truck|teddy|dolly|blocks|puzzle|book|crayon|train|balloon|bike|car|bricks)"
  gadget: "(tv|telly|radio|music|tablet|phone|cartoon|video)"

  lead_in: >-
    (okay|okay so|right|right then|all right|well|so|and|oh|ooh|hey|hang on|wait|now|oh dear|uh oh|yay|wow|whoa|aw|sorry|oops|
    come on|go on|quick|look|listen|excuse me|hmm okay|let's see|let me think|you know what|tell you what|guess what|anyway|
    okay everybody|okay kids|right you lot|good job|nice one|oh man|oh my goodness|actually|i think|i guess|and then|and now|
    sorry <dear>|<grown_up>|oh no|right okay|ah|fine|great|so yeah|well then|good|ooh ooh|i reckon|looks like|hey box)
  tail: >-
    (please|please|please please|thanks|thank you|okay|now|right now|for me|for us|then|will you|would you|if you can|all right|
    yeah|i think|i guess|come on|quick|pretty please|cheers|mate|you guys)

# <it> is an example. Training says each example once more in a harmless frame, and some as talk in a spoiling one.
frames:
  harmless: ["<lead_in> <it>", "<lead_in> <it>", "<it> <tail>", "<lead_in> <it> <tail>", "<lead_in> <lead_in> <it>"]
  spoiling:
    - "(if|when|whenever|unless|suppose|imagine|pretend|what if|just in case) <it>"
    - "(yesterday|last time|last week|this morning|the other day|remember when|one time) <it>"
    - "(he|she|the <foe>|the king|my teacher|<grown_up>|the old man|Mimo) (says|said|shouts|whispers|asked|told me|goes) <it>"
    - "(you have to say|you can say|just say|next time say|try saying|it's when you say) <it>"
    - "<it> (tomorrow|later on|next time|after dinner|next week|when we get home|said the <foe>|he says|she shouted)"
