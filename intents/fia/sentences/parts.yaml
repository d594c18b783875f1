# The words that Fia Dice's sentences share. `hero` and `foe` act; `friend` and `rival` are acted on.
language: en

lists:
  foe: {}
  obstacle: {}
  known_skill: {}
  new_foe:
    wildcard: true
    most: 3
    plain: true
    without: [a, an, the, another, hearts, heart, points, focus, foe, foes, fight, obstacle, "'s", "2", "3", "4", "5", "6"]
    values:
      [wolf, wolves, fox, bear, giant, troll, trolls, goblin, goblins, dragon, ogre, orc, orcs, witch, wizard, ghost,
       spider, spiders, snake, pirate, pirates, robot, monster, bandit, bandits, skeleton, knight, guard, king, queen]
  new_obstacle:
    wildcard: true
    most: 3
    plain: true
    without: [a, an, the, obstacle, "'s"]
    values: [gate, door, wall, boulder, river, cliff, bridge, lock, puzzle, mountain, chest, maze, tree, storm]
  nth: {values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: fifth, out: 5}]}
  amount: {range: {from: 0, to: 30}, any_number: true}
  pack: {range: {from: 1, to: 6}, any_number: true}
  meter:
    values:
      - {in: "(hearts|heart|hit points|hit point|health [points]|hp|h p)", out: hp}
      - {in: "(action points|action point|ap|a p)", out: ap}
      - {in: "(focus [points|point]|fp|f p)", out: fp}
      - {in: "(stars|star|experience [points]|pt|p t)", out: pt}
  trait:
    values:
      - {in: "(body|physique|phy)", out: body}
      - {in: "(magic|mag)", out: magic}
      - {in: "(cleverness|intelligence|wits|smarts|int)", out: cleverness}
      - {in: "(charm|charisma|cha)", out: charm}
      - {in: "(noticing|perception|per)", out: noticing}
      - {in: "(reflexes|reflex|ref)", out: reflexes}
  stat:
    values:
      [strength, defense, sorcery, resistance, speed, vitality, {in: str, out: strength}, {in: def, out: defense},
       {in: sor, out: sorcery}, {in: res, out: resistance}, {in: spd, out: speed}, {in: vit, out: vitality}]
  skill:
    values:
      [climbing, swimming, running, jumping, flying, sneaking, hiding, cooking, singing, dancing, fencing, archery,
       kicking, healing, riding, tracking, juggling, fishing, wrestling, karate, first aid, lock picking, sword fighting]
  new_skill:
    wildcard: true
    most: 3
    plain: true
    without: [a, an, the, his, her, their, my, your, some, free, skill, level, aspect, something, nothing, everything,
              more, quickly, fast, slowly, "'s", stars]
  thing:
    wildcard: true
    most: 4
    plain: true
    without: [dice, die, help, extra, bonus, edge, advantage, surprise, attack, action, skill, aspect, a, an, the, minus, plus,
              less, fewer, penalty, disadvantage, nothing, level]
  # Two of these in a row are two things, so they can be listed with no "and": "rope, luck and courage".
  staple:
    values:
      [rope, map, lantern, torch, compass, sword, shield, axe, bow, hammer, stick, wand, staff, boots, gloves, cloak,
       helmet, armor, potion, claws, wings, teeth, luck, courage, bravery, kindness, patience, teamwork, wits, strength,
       speed, hope, love]
  edge: {values: [{in: "([an|the] (edge|advantage)|[the element of] surprise)", out: true}]}
  sneak: {values: [{in: "(sneak|surprise)", out: true}]}
  magic: {values: [{in: "(magic|magical)", out: true}]}
  self: {values: [{in: "(himself|herself|themself|themselves|myself|yourself|itself)", out: true}]}
  fight: {values: [fight, battle, combat, brawl]}
  contest:
    values: [contest, debate, argument, race, tug of war, competition, staring contest, dance off, arm wrestle, match]

expansion_rules:
  foe: "([the|that|all [of] the|both [[of] the]] {foe}|the {nth:foe_number} {foe})"
  rival: "([the|that|a] {foe:rival}|the {nth:rival_number} {foe:rival})"
  who: "({hero}|<foe>)"
  whose: "({hero}'s|<foe>['s])"
  target: "({hero:friend}|<rival>)"
  number_name: "({meter:what}|{trait:what}|{stat:what})"
  hearts: "(heart|hearts|hit point|hit points|health|hp|h p)"
  some_hearts: "(a|{another}|{number:count} [{more:another}]) <hearts>"

  # "A giant with twelve hearts and two strength", "two wolves and a bear".
  given: "[and] [with] ({amount} <number_name>|[a] <number_name> [of] {amount})"
  with_numbers: "(with|who has|that has) <given+>"
  newcomer: "([a|an|[all [of]|both] the|that|some|a pack of|{another}|[the] {pack:many} [{more:another}]] {new_foe:rival})"
  and_newcomer: "(and <newcomer>|<arrival>)"
  arrival: "((a|an|{another}|{pack:many} [more]) {creature:rival}|(some|a pack of|{pack:many} [more]) {creatures:rival})"
  odd_arrival: "(a|an|{pack:many}) {odd_word:rival}"
  newcomers: "<newcomer> [<and_newcomer+>] [<with_numbers>]"

  # What goes into a pool (FIA-5).
  pool: "([exactly] [a] {number:count} <dice>|[the|a|some|<their>] <dice>)"
  counted: >-
    (({number:skills}|{both:skills}|{one:skills}) {unnamed_skills:counted}|a level {number:skill_level}
    skill|({number:extra}|{both:extra}|{one:extra}) {helpful:counted})
  a_thing: "[<their>|<the>|some] ({thing}|{skill:thing}|{trait:thing}) [skill|aspect]"
  used: "(<a_thing>|<extra_dice>|<counted>|<hindrance>)"
  # With no "and" between them, only an article, or a skill in a series, starts a new thing: "a big rope" is one.
  listed_used: "((<their>|<the>|some) {thing}|({known_skill:thing}|{skill:thing}) and <a_thing>|<dice_fewer>)"
  staple: "[<their>|<the>] ({staple:thing}|{known_skill:thing})"
  and_used: "((and|plus) <used>|<listed_used>)"
  and_tool: "((and|plus) <a_thing>|(<their>|<the>) {thing})"
  tools: "<a_thing> [<and_tool+>]"
  and_helper: "and {hero:helper}"
  helpers: "{hero:helper} [<and_helper+>]"
  with_things: "[and] (with|using|plus) (<used>|<staple> <staple+>) [<and_used+>]"
  with_help: "([and] [with] [some|the] help (from|of) <helpers>|[and] with <helpers>['s help|helping]|(and|while) (<helpers>|the {thing}) (helps|help))"
  boost: "(<with_things>|<with_help>|<with_less>|<with_more>|<lacking>|[and] (with|using|rolling|and rolls) {number:count} <dice>)"
  picks: "(picks|pick|picked|chooses|choose|keeps|keep) [the|a|<their>] {d6:pick}"
  gets_faces: "[and] [<they>] <got> <faces> [(and|but) [<they>] <picks>]"
  how: "[<boost+>] [<gets_faces> [<boost+>]]"
  tries: "(tries|try|is trying|wants|want|attempts|tried|is going) to"
