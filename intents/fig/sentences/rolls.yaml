# Rolling, calling out dice, teaming up and healing rolls.
language: en

lists:
  thing:
    wildcard: true
    most: 4
    plain: true
    without: [dice, die, help, extra, bonus, nothing, minus, plus, less, fewer, penalty, advantage, disadvantage, injury, injuries, title, miles, ages, while, friends]
  attempt: {wildcard: true, most: 5, without: [heal, with, using, and, if, or, but, when, minus, plus, penalty, disadvantage]}
  known_thing: {}
  reason: {wildcard: true, most: 3, plain: true}
  verb:
    values:
      [jump, climb, swim, sneak, hide, run, fly, dance, sing, cook, fight, hit, dodge, catch, grab, lift, push, pull, open,
       break, fix, build, find, search, look, listen, spot, see, cross, escape, chase, race, throw, talk, ask, trick,
       scare, charm, persuade, convince, calm, make, cast, pick, balance, get, attack, block, shoot, save, rescue, grow,
       distract, tickle, kick, duck, slip, reach, unlock, steal, tame, follow, track, read, solve, stop, help, wake]
  exactly: {values: [{in: "(exactly|precisely)", out: true}]}
  self: {values: [{in: "(himself|herself|themself|themselves|myself|yourself|itself)", out: true}]}

expansion_rules:
  rolls: "(roll|rolls|is rolling|will roll|wants to roll|would like to roll|gets to roll|has to roll|needs to roll|is going to roll|can roll|makes a roll|make a roll|tries a roll)"
  pool: "([{exactly}|just|only] [a] {number:count} [{more:another}] <dice> [{exactly}]|[the|a|some|<their>] <dice>)"
  used: "([<their>|<the>|some] {thing}|<their> ({descriptor}|title)|<extra_dice> [for [the] {reason}]|({number:extra}|{both:extra}) ({helpful:counted}|{unnamed_skills:counted})|{advantage:extra}|<hindrance>)"
  and_used: "[and] [with] <used>"
  and_helper: "[and] {hero:helper}"
  helpers: "{hero:helper} [<and_helper+>]"
  with_things: "[and] (with|using|plus|and uses|because <they> is good at) <used> [<and_used+>] [plus {number:extra}|minus {number:fewer}]"
  with_help: "([and] [with] [some|the] help (from|of) <helpers>|[and|with|while] <helpers> (helps|help|helped|helping|is helping|are helping|assists|teams up|team up) [out|him|her|them|me]|[and] with <helpers>['s help]|helped by <helpers>|<pal_helps>)"
  boost: "(<with_things>|<with_help>|<with_less>|<with_more>|<lacking>)"
  patient: "({hero:friend}|{self})"
  attempt: "to {verb} [{attempt}]"
  called: "(<the_number> [<and_face+>]|<face> <and_face+>|{times} {d6s:face}|[a] {double:times} {d6:face})"
  the_number: "(a|an|another) {d6:face}"

intents:
  roll:
    data:
      - sentences:
          - "{hero} <rolls> <pool> [{again:another}] [<attempt>] [<boost+>] [<and_gets_faces>]"
          - "{hero} <rolls> [{again:another}] [<attempt>] <boost+> [<attempt>|{again:another}] [<and_gets_faces>]"
          - "{hero} [just|only] <got> <called> [{again:another}] [<boost+>]"
          - "roll {number:count} dice for {hero}"
        metadata: {strangers: true}
      - sentences:
          - "{hero} <rolls> [{again:another}] [and <got> <faces>]"
          - "{hero} <rolls> <attempt> [<and_gets_faces>]"
          - "{hero} <rolls> (for {thing}|<their> {descriptor}|{known_thing:thing})"
          - "{hero} and <helpers> roll together [<boost+>]"
          - "<several> (roll|rolls) [<pool>] [<attempt>] [<boost+>] [<except>]"
          - "(roll {hero}'s <dice>|{hero} gets {number:count} dice|give me {number:count} dice to roll)"
          - "{hero} (uses|use) <used> [<and_used+>] (and rolls|to roll)"
          - "(roll|throw) [me|us] <pool> [{again:another}] [for {hero}] [<boost+>]"
          - "(roll|throw) {another} {number:count} <dice> [for {hero}]"
          - "(roll|make a roll) [{again:another}] for {hero} [with] [<pool>] [<boost+>]"
          - "[[may|can] i|we|you|he|she] (roll|rolls) <pool> [<boost+>]"
          - "[i] roll <with_things> [<boost+>]"
          - "{number:count} dice for {hero}"
          - "<boost+> {hero} (<rolls> [<pool>]|<got> <faces>)"
          - "{hero} [just] <got> {d6:face}"
          - "(i|me|he|she|we) [just|only] (got|rolled|threw|have rolled|have got) <called> [{again:another}] [<boost+>]"
          - "{hero} makes a {known_thing:thing} roll"
          - "{hero} <rolls> [<pool>] [<boost+>] against <the> {reason}"
          - "{hero} <rolls> to see if (he|she|they|it) {attempt} [it]"
          - "{hero} you (roll [<pool>] [<boost+>]|(got|rolled) <called>)"
          - "(time for {hero} to roll|{hero} rolls by (himself|herself))"
          - "({hero}|i) (got|rolled) <the_number> and the other one is <the_number>"
          - "{hero} <rolls> (plus {number:extra} <dice>|minus {number:fewer} [<dice>])"
          - "roll {exactly} {number:count} for {hero}"
          - "my (highest|best|biggest) [one|die] (is|was) [a] {d6:face}"
          - "(i|he|she|we) [just] rolled {d6:face}"
          - "[it is|that is] <called> for {hero}"
          - "{hero}'s <dice_show> <faces>"
          - "(my|the) (dice|die) (say|says|show|shows|landed on|came up) <faces>"
      - sentences: ["(roll|roll {again:another}|roll (it|them) [{again:another}])", "i [just] got {d6:face}", "{number:count} dice please", "it landed on <called>"]
        metadata: {alone: true}
      - sentences: ["{hero} makes a healing roll [<boost+>] [<and_gets_faces>]"]
        slots: {self: true}
      - sentences: ["({hero}|i) (got|rolled) snake eyes"]
        slots: {times: 2, face: 1}
      - sentences:
          - "{hero} (<rolls> [<pool>] to heal|(tries|is trying|wants|attempts|try) to heal|heals|tries healing|is healing) <patient> [<boost+>] [<and_gets_faces>]"
          - "{hero} (<rolls> <boost+>|uses <used> [<and_used+>]) to heal <patient> [<and_gets_faces>]"
          - "{hero} <got> <faces> to heal <patient>"
          - "(roll [<pool>] [for {hero}]|i (roll|try|want)) to heal <patient> [<boost+>] [<and_gets_faces>]"
          - "[{hero} makes] [a] healing roll (for|on) <patient> [<boost+>] [<and_gets_faces>]"

  team_up:
    data:
      - sentences:
          - "<helpers> (helps|assists|is helping|are helping|will help|wants to help|want to help) [out|{hero:friend}]"
          - "{hero:helper} <and_helper+> [both] help [out|{hero:friend}]"
          - "<helpers> (teams|team) up [with {hero:friend}]"

  count_dice:
    data:
      - sentences:
          - "how many dice (does|would|will|should) {hero} (get|roll|have|need|pick up) [<boost+>]"
          - "how many dice [do (i|we) (get|roll|have|need|pick up)|for {hero}] [<boost+>]"
      - sentences: ["(do i|does {hero}) get an extra (die|dice)"]
        metadata: {alone: true}

  chances:
    data:
      - sentences:
          - "what are (my|our|the|{hero}'s) (chances|odds) ((with|on) {number:count} <dice>|<boost+>)"
