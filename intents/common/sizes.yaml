# Words for things that are small, as big as a person, as big as a horse, and as big as an elephant or more.
- [tiny, toy, miniature]
- [person, human, man, woman, boy, girl, child, kid, lady, king, queen, prince, princess, hero, friend, ally, stranger,
   merchant, farmer, villager, innkeeper, thief, knight, soldier, archer, guard, champion, sorcerer, wizard, witch, lord,
   elf, dwarf, orc, goblin, skeleton, vampire, wraith, zombie, ghost, werewolf, bandit, robber, pirate, robot, alien, wolf,
   serpent, dog, sheep, goat, pig, barrel, chest, crate, door, chair, table, ladder, log, statue, bicycle, bike, big, heavy]
- [horse, pony, donkey, unicorn, camel, cow, bull, moose, bear, lion, tiger, crocodile, shark, griffin, troll, ogre,
   monster, boulder, cart, wagon, carriage, car, boat, piano, bed, sofa, gate, cannon, huge]
- [elephant, mammoth, rhino, hippo, giraffe, whale, dragon, dinosaur, giant, house, cottage, hut, barn, tower, castle,
   tree, bridge, ship, bus, truck, lorry, train, hill, mountain, enormous, gigantic]
