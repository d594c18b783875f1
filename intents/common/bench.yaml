# The sample heroes of F.I.G., by Nathan Long (CC BY 3.0). They wait on the bench in every game.
- name: Mimo
  title: Monkey Moon Warrior
  descriptors:
    specialty: dancing
    appearance: blue skin that glows at night and sunburns easily
    dream: being the most famous dance fighter
    possession: a magic Moon Sword that fires Moon Beams
- name: Luna
  title: Night Sorceress
  descriptors:
    specialty: night magic
    appearance: a hidden extra ear atop her head, for echolocation
    dream: going everywhere, outer space too
    possession: a Night Owl with eye beams when angry
- name: George
  title: Mushroom Wizard
  descriptors:
    specialty: fungi and poisons
    appearance: a giant body and tiny hands
    dream: writing the most popular novel ever
    possession: a bag of maybe-magic mushroom samples
- name: Loogie
  title: Goblin Chef
  descriptors:
    specialty: cooking
    appearance: a huge mouth
    dream: tasting everything
    possession: a magic fork that makes anything edible
- name: Ivy
  title: Plant Fairy
  descriptors:
    specialty: plant magic
