# Where a story can take place, and the words that a parent may use for each. Only a setting's own name is ever stored.
#   faraway   Nobody is really there, so "we are in the jungle" is enough.
#   everyday  The family may really be there, so it must be said of the story, or in a note.
#   parts     A note about one counts only while there is no setting: a ship and a castle have kitchens too.
#   within    The wider setting whose prompts it shares.

settings:
  outdoors:
    everyday: [outdoors, park, countryside, meadow, campsite, camp, picnic, swamp, marsh]
    parts: [garden, yard, backyard, field, hill, playground, maze, pond, lake, river, waterfall, valley]
  indoors:
    everyday: [indoors, museum, hotel, hospital, factory, theater, theatre, circus, toy shop, train, inn]
    parts: [library, shop, store, supermarket, bakery, cafe, restaurant, tower, lighthouse, windmill, mill, hall, shed]
  forest:
    within: outdoors
    faraway: [forest, woods, enchanted forest, enchanted woods, magic forest, magic woods, magical forest, magical woods,
              fairy forest, fairy woods, dark forest, fairyland]
    everyday: [wood, woodland]
    parts: [treehouse, tree house]
  jungle:
    within: outdoors
    faraway: [jungle, rainforest, rain forest]
  farm:
    within: outdoors
    everyday: [farm, farmyard, ranch]
    parts: [barn, stable]
  mountain:
    within: outdoors
    faraway: [volcano]
    everyday: [mountain, mountains, mountaintop, cliff]
  snow:
    within: outdoors
    faraway: [north pole, south pole, arctic, antarctic, antarctica, iceberg, igloo]
    everyday: [snow, ice, snowy mountain, snowy mountains, snowy forest]
  desert:
    within: outdoors
    faraway: [desert, oasis, pyramids, wild west]
    parts: [pyramid]
  beach:
    within: outdoors
    faraway: [desert island, treasure island, tropical island]
    everyday: [beach, seaside, island, seashore, by the sea]
  town:
    within: outdoors
    everyday: [town, city, village]
    parts: [market, street, funfair, fair]
  school:
    within: indoors
    faraway: [magic school, wizard school]
    everyday: [school, classroom, kindergarten, preschool, nursery, school playground, school library, school hall]
  home:
    within: indoors
    everyday: [home, house, apartment, cottage, haunted house]
    parts: [kitchen, bedroom, bathroom, living room, attic]
  castle:
    within: indoors
    faraway: [castle, palace]
    everyday: [fort, fortress]
    parts: [dungeon, throne room]
  cave:
    faraway: [cave, caves, cavern]
    everyday: [underground, gold mine]
    parts: [tunnel, tunnels, mine]
  ship:
    faraway: [ship, pirate ship, sailing ship, pirate boat, high seas, at sea, sea voyage, galleon]
    everyday: [boat, sailboat, ferry, voyage, on the sea, on the ocean, across the sea, across the ocean]
  sea:
    faraway: [in the sea, in the ocean, underwater, under water, undersea, under the sea, under the ocean, under the water,
              bottom of the sea, bottom of the ocean, coral reef, underwater cave, underwater city, underwater castle]
    everyday: [reef, seabed, submarine]
    parts: [shipwreck]
  sky:
    faraway: [sky, clouds, cloud, cloud castle, cloud kingdom]
  space:
    faraway: [space, outer space, moon, mars, spaceship, space ship, rocket ship, space station, alien planet]
    everyday: [rocket, planet]

# What a hero who rolls may be in the middle of, by the families of deeds.yaml.
situations:
  fight: [fight]
  chase: [run]
  talk: [ask, befriend, swap]
  sneaking: [sneak, hide, snatch, whisper]
  journey: [climb, jump, ride, slide, swim, fly]
  search: [look, think]

# A note that says where the heroes are. One about where they were, or are going, does not.
whereabouts: "(?:now |today )?(?:(?:we|they|you|the heroes|everyone|everybody)(?: are|'re| is|'s| live)\
  |(?:the|our|this) (?:story|adventure) (?:is|takes place|happens))\
  (?: (?:all|now|still|back|set|stuck|lost|trapped|deep|up|down|out|high|sailing|flying|floating|swimming|walking|hiding\
  |living|staying|camping|playing|travell?ing))* \
  (?P<place>(?:in|at|on|up|inside|aboard|under|across|through|by the sea|outdoors|indoors|underwater|underground)\\b.*)"

# What follows one of these is not where they are: "we are on our way to the castle".
asides: [",", to, from, for, with, about, near, like, and, but, because, behind, outside]
