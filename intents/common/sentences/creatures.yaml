# How creatures come and go, in every game. Each game writes <arrival> and <odd_arrival> with its own slots.
language: en

lists:
  # Nobody takes these for scenery, so they need no "as a foe".
  creature:
    values:
      [orc, troll, dragon, goblin, ogre, giant, witch, wizard, sorcerer, skeleton, vampire, zombie, ghost, monster, bear,
       lion, wolf, werewolf, spider, bandit, robber, pirate, guard, robot, alien, dinosaur, shark, tiger, crocodile,
       slime, rat]
  creatures:
    values:
      [orcs, trolls, dragons, goblins, ogres, giants, witches, wizards, sorcerers, skeletons, vampires, zombies, ghosts,
       bears, lions, wolves, werewolves, spiders, bandits, robbers, pirates, guards, robots, aliens, dinosaurs, sharks,
       tigers, crocodiles, slimes, rats]
  # Anything else may be a foe too, but for what appears in a story as scenery.
  odd_creature:
    wildcard: true
    most: 2
    plain: true
    nameless: true
    without: &scenery
      [a, an, the, another, some, more, level, "'s", hero, heroes, rainbow, rainbows, sun, moon, star, stars, cloud, clouds,
       light, lights, shadow, shadows, smoke, mist, fog, storm, door, doors, doorway, gate, window, windows, hole, holes,
       crack, cracks, path, paths, road, roads, bridge, river, lake, island, islands, hill, hills, mountain, mountains,
       cave, castle, tower, towers, house, houses, village, ship, boat, tree, trees, flower, flowers, sign, message, word,
       words, letter, letters, map, key, chest, treasure, present, presents, footprints, eyes, face, smile, idea, picture,
       portal, staircase, stairs, ladder, butterfly, butterflies, bird, birds, bubble, bubbles, sparkle, sparkles]
  # In a list it is one word, or "a bell rings and a troll appears" would bring on two foes.
  odd_word: {wildcard: true, most: 1, plain: true, nameless: true, without: *scenery}

expansion_rules:
  appears: >-
    (appears|appear|appeared|has appeared|shows up|show up|turns up|turn up|arrives|arrive|enters|enter|(jumps|jump|leaps|leap|comes|come|pops|pop)
    out)
  # Each opens with "a" or a number, so a list needs no "and", and "a ghost pirate" is never two.
  and_arrival: "[and] (<arrival>|<odd_arrival>)"
  and_odd_arrival: "<odd_arrival> [and]"
  arrivals: "[<and_odd_arrival+>] <arrival> [<and_arrival+>]"
  flees: >-
    ((runs|run|ran|(is|are) running|(has|have) run|flies|fly) (away|off)|flees|flee|fled|retreats|retreat|(leaves|leave) the
    (fight|battle|scene)) [crying|screaming|howling|in fear|home]
  yields: >-
    ((gives|give|gave|(has|have) given) (up|in)|surrenders|surrender|surrendered|yields|yield|(admits|admit) defeat) [and
    ((runs|run) away|(goes|go) home|leaves|leave)]
  befriends_us: "((becomes|become) [a|our] (friend|friends)|(makes|make) friends [with us])"
  foe_called: "(foe|foes) called [a|an|the]"
  a_fight_starts: "(start|begin) a fight (with|against)"
  the_fight_ends: "((end|stop|call off) the (fight|battle)|the (fight|battle) is over)"
  dismiss: "(remove|dismiss|get rid of|send away|take away)"
  who_is_against_us: >-
    ((who|what) are we (fighting|facing|up against)|(what|which|how many) (foes|enemies|monsters|bad guys) are
    (there|here|left)|list the (foes|enemies))
  still_here: "are (left|there|still (here|standing)|standing)"
