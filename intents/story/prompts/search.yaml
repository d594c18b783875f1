# Twists for looking, listening and puzzling things out, in any place.
situation: search

good:
  - Your nose sniffs out a clue.
  - You spot a secret button. What does it do?
  - You spot tiny, sticky fingerprints. Whose are they?
  - You spot a trail of glitter. Where does it go?
  - You look upside down, and there's a clue!
  - You hear a tiny voice saying, warmer, warmer!
  - You've been sitting on a clue the whole time!
  - You think so hard that your ears light up.
  - You spot some secret writing. What does it say?
  - You notice something else, even better. What is it?
  - text: You find half of a treasure map.
    gives: half treasure map
  - text: You find a magnifying glass. Your eye looks enormous!
    gives: magnifying glass

bad:
  - Your head gets stuck in something. What?
  - You poke something, and it pokes back.
  - You look so closely that your nose gets stuck.
  - You think so hard that steam comes out of your ears.
  - You follow a clue in a circle, back to yourself.
  - You put your hand in something cold and squishy. Eww!
  - You take a big sniff. That was a mistake.
  - You peek into a gap. An eye peeks back!
  - You make a terrible mess, and somebody is coming.
  - You stare so hard that you go cross-eyed.
  - You press something. It starts counting down from ten!
  - You uncover a very old sandwich. It growls.
