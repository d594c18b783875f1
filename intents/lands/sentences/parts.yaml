# The parts of every Lands sentence: abilities, creatures, and the two sides. rules/lands/sides.py reads the slots.
language: en

lists:
  ability:
    values:
      - {in: "(conjure|conjuring|magic)", out: conjure}
      - {in: "(fight|fighting)", out: fight}
      - {in: "(move|moving|movement)", out: move}
      - {in: "(shoot|shooting|chute)", out: shoot}
      - {in: "(socialize|socializing|socialising|social)", out: socialize}

  # The rest of the book's twenty, and folk whom heroes meet, who have one die in each. Those in the scene are added.
  creature:
    values:
      [champion, death lord, shadow lord, wraith, horse, serpent, soldier, archer, knight, elf, dwarf,
       {in: "(sorceress|sorceror)", out: sorcerer}, {in: snake, out: serpent}, {in: shadowlord, out: shadow lord},
       stranger, merchant, farmer, villager, innkeeper, thief]
  creatures:
    values:
      [champions, death lords, shadow lords, wraiths, horses, serpents, soldiers, archers, knights, elves, dwarves,
       {in: dwarfs, out: dwarves}, {in: snakes, out: serpents}, strangers, merchants, farmers, villagers, thieves]
  ally: {values: [{in: "[summoned] (ally|alley)", out: ally}]}
  allies: {values: [{in: "[summoned] allies", out: ally}]}
  mount: {values: [horse, mount]}
  new_creature: {wildcard: true, most: 3, plain: true, without: [difficulty, hero, point, points, minus, plus]}
  thing: {wildcard: true, most: 3, plain: true, without: [difficulty, size, sized, speed, power, dice, die, minus, plus, penalty, disadvantage]}

  looks:
    values:
      [big, huge, giant, little, small, old, angry, hungry, scary, mean, nasty, grumpy, evil, fierce,
       wild, ugly, hairy, green, red, black, great, friendly, bad, wicked, sneaky, sleepy, sleeping, snoring, smelly,
       stinky, silly, spooky, creepy, enormous, gigantic, tiny, tall, young, mighty, terrible, dark, white, gray,
       blue, golden, brave, wounded]
  fresh: {values: [{in: "(a|an|one|another|one more|a new|a second)", out: true}]}
  fresh_ones: {values: [{in: "(some|more|some more|a few|a (pack|band|group|gang|bunch) of)", out: true}]}
  many: {range: {from: 2, to: 12}, any_number: true}
  pair: {values: [{in: "(a pair of|a couple [of])", out: 2}]}
  all: {values: [{in: "(all [[of] the]|each of the)", out: true}]}
  which:
    values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}, {in: fourth, out: 4}, {in: fifth, out: 5}]
  it: {values: [{in: "(it|him|her|back|the (foe|enemy|bad guy))", out: true}]}
  them:
    values:
      - {in: "(them [all|both]|(all|both) of them|[all] the (foes|enemies|monsters|bad guys|baddies))", out: true}
  us: {values: [{in: "(us|us all|all of us|the heroes)", out: true}]}
  we: {values: [{in: "(we|we both|all of us)", out: true}]}
  each_hero: {values: [{in: "(each of (us|you)|(each|every) hero)", out: true}]}
  each: {values: [{in: "(each|for (themselves|ourselves|yourselves)|separately|one (at a time|by one))", out: true}]}
  together: {values: [{in: "(together|as a (group|team)|for the (group|party))", out: true}]}
  stakes: {values: [{in: "((for|with) (real|high) (stakes|steaks)|the (stakes|steaks) are real)", out: true}]}
  how_hard:
    values:
      - {in: "(safe|none)", out: 0}
      - {in: "(ordinary|normal|easy)", out: 1}
      - {in: "(hard|difficult)", out: 3}
      - {in: heroic, out: 5}

expansion_rules:
  one: "[the [{which}|other|last|next]|that|this|{fresh}] [{looks} [{looks}]]"
  several: "[the [other|{many}]|those|these|{fresh_ones:fresh}|{many:fresh_many} [more]|{pair:fresh_many}|{both:many}|{all} [{many}]] [{looks}]"
  foe: "(<one> {creature:foe}|<several> {creatures:foes}|(one of the|the other) {creatures:foe}|[the|<their>] {ally:foe})"
  foes: "<foe> [and <foe>]"
  attacker: "(<one> {creature:attacker}|<several> {creatures:attackers}|one of the {creatures:attacker})"
  attackers: "<attacker> [and <attacker>]"
  ally: "([the|our|<their>|{hero:about}'s] ({ally}|{allies}))"
  and_friend: "([and] {hero}|and <ally>|and the {creature:ally}|and <their> {mount:riding})"
  us: "(({hero}|<ally>) [<and_friend+>] [both|all|{together}|{each}]|(<everyone>|{we:everyone} [<except>]) [{each}]|{each_hero:everyone})"
  targets: "(<foes>|{hero:friend}|{it}|{them})"
  victims: "(<heroes> [and <ally>]|<foe>|<everyone>|{us:everyone} [<except>])"
  tries: "((tries|try|tried|is trying|are trying|attempts|wants|want|is going|are going|rolls|roll) to|will)"
  difficulty: "([at|with|against|on|it is] [a] (difficulty [of|level|is] ({number:difficulty}|{how_hard:difficulty})|({number:difficulty}|{how_hard:difficulty}) difficulty [<dice>]))"
  with_gear: "(with|using) (<their>|a|an|the) {thing:gear}"
  called: "([and] [<they>] <got>|with|rolling) <faces> [<versus> <and_their_face+>]"
  versus: "(against|verses|and (the ({creature:other}|{creatures:other})|it|they) (got|gets|get|rolled|rolls))"
  with_help: "([and] with [the] help (from|of) <lenders>|with <lenders>['s help]|(and|while) <lenders> (helps|help) [out|him|her])"
  lenders: "{hero:helper} [and {hero:helper}]"
  change: "([with] <dice_fewer>|<with_less>|with <handicap>|<lacking>|<with_more>|(with|and) (<extra_dice>|{advantage:extra}))"
  rest: "[{again:another}|{together}|{each}] [<change>] [{stakes}] [<called> [{stakes}]]"
  rated: "(({number:rating} [in|dice in] {ability}|{ability} [of] {number:rating}) [<dice>])"
  and_rated: "[and] [a] <rated>"
  ratings: "[a] <rated> [<and_rated+>]"
