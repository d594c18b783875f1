# The parts that every game builds its sentences from. Lists with no values are filled as the game goes.
language: en

lists:
  hero: {names: true, pronouns: true, wildcard: true, most: 2, plain: true}
  roller: {names: true}
  number: {range: {from: 0, to: 20}, any_number: true, values: [{in: "(a pair of|a couple [of])", out: 2}]}
  d6: {range: {from: 1, to: 6}, any_number: true}
  times:
    values:
      - {in: "(two|double|a pair of|both)", out: 2}
      - {in: "(three|triple)", out: 3}
      - {in: four, out: 4}
      - {in: five, out: 5}
      - {in: six, out: 6}
  d6s:
    values:
      - {in: ones, out: 1}
      - {in: twos, out: 2}
      - {in: threes, out: 3}
      - {in: fours, out: 4}
      - {in: fives, out: 5}
      - {in: sixes, out: 6}
  double: {values: [{in: double, out: 2}, {in: triple, out: 3}]}
  another: {values: [{in: "(another|one more|yet another)", out: true}]}
  again: {values: [{in: "(again|once more|one more time)", out: true}]}
  more: {values: [{in: more, out: true}]}
  everyone:
    values: [{in: "(everyone|everybody|all of you|you all|we all|all the heroes|the whole party|the party)", out: true}]
  descriptor:
    values:
      - {in: "(specialty|special skill|talent)", out: specialty}
      - {in: "(appearance|looks)", out: appearance}
      - {in: "(dream|big dream|goal)", out: dream}
      - {in: "[prized] possession", out: possession}
  cause: {wildcard: true, most: 7, without: [if, unless, when, and, or, but, not, "n't", tomorrow, yesterday, last, next, except, apart, besides]}
  any_name: {wildcard: true, most: 6}  # after "called", which leaves no doubt

  mishap:
    wildcard: true
    most: 8
    across_pauses: true
    nameless: true
    without: [if, unless, when, or, but, not, "n't", never, might, could, would, will, "'ll", nearly, almost, says, said,
              thinks, rolls, rolled, got, gets, takes, heals, attacks, fights, joins, pulls, casts, shoots, "'s"]

expansion_rules:
  the: "(the|a|an|that|this)"
  their: "(his|her|their|my|your|its)"
  they: "(he|she|they|i|we|you)"
  and_hero: "[and] {hero}"
  heroes: "{hero} [<and_hero+>]"
  everyone: "{everyone} [<except>]"
  excepted: "[and|or] {hero:excepted}"
  except: "(except [for]|but [not]|apart from|other than|besides) {hero:excepted} [<excepted+>]"
  group: "(<heroes> [both|all|each]|<everyone> [each])"
  dice: "([six sided] (dice|die)|d six|d sixes)"
  got: "(got|gets|get|rolled|rolls|threw|has rolled|have rolled|has got|have got)"
  dice_show: "(dice|die|roll) (are|is|was|were|say|says|show|shows|landed on|came up)"

  # One side's dice, as children call them: "a two and a five", "six four one", "two fives", "double six".
  face: "([a|an|another] {d6:face}|{times} {d6s:face}|[a] {double:times} {d6:face})"
  and_face: "[and [then]] <face>"
  faces: "<face> [<and_face+>]"
  their_face: "([a|an|another] {d6:against}|{times} {d6s:against}|[a] {double:times} {d6:against})"
  and_their_face: "[and] <their_face>"
  against_faces: "(against|verses) <their_face> [<and_their_face+>]"
  and_gets_faces: "([and] [<they>] <got>|with) <faces>"
  named_faces: "[and] [the] {roller} [just] <got> <faces>"

  injury: "(injury|ouch|ouchie|owie|boo boo|wound|hit|damage|setback)"
  injuries: "(injuries|injury|ouches|ouchies|owies|boo boos|wounds|hits|damage)"
  some_injuries: "([a|an|{another}] <injury>|{number:count} [{more:another}] <injuries>)"
  takes: "(takes|take|took|gets|get|has taken|suffers|suffer|gains|receives|is taking|has to take|will take|will get|is going to take)"
  cause: "(from|because|for|on <their>|in the|to the) {cause}"
