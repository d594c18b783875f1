# Task rolls, and calling out their dice.
language: en

lists:
  feat: {values: [climb, jump, swim, sneak, hide, dodge, escape, open, lift, find, spot, catch, persuade]}
  attempt: {wildcard: true, most: 5, without: [heal, attack, hit, with, using, and, if, or, but, when, minus, plus, penalty, disadvantage]}

expansion_rules:
  rolls: "(roll|rolls|is rolling|will roll|wants to roll|gets to roll|has to roll|needs to roll|is going to roll|can roll|(makes|make) a ([task] roll|check))"
  attempt: "to {attempt}"
  called: "((a|an|another) {d6:face} [<and_face+>]|<face> <and_face+>|{times} {d6s:face}|[a] {double:times} {d6:face})"
  named_faces: "[and] [the] {roller} [just] [<got>] <faces>"

intents:
  roll:
    data:
      - sentences:
          - "{hero} <rolls> <pool> [{again:another}] [<attempt>] <how>"
          - "{hero} <rolls> [{again:another}] [<attempt>] <boost+> [<attempt>] [<gets_faces>]"
          - "{hero} [just] <got> <called> [<boost+>] [(and|but) [<they>] <picks>]"
        metadata: {strangers: true}
      - sentences:
          - "{hero} <rolls> [{again:another}] [<gets_faces>]"
          - "{hero} <rolls> <attempt> <gets_faces>"
          - "<several> (roll|rolls) [<pool>] [<attempt>] [<boost+>] [<except>]"
          - "{hero} <tries> {attempt} [<boost+>] <gets_faces>"
          - "{hero} <rolls> (for {thing}|[for] ({known_skill:thing}|{skill:thing})) <how>"
          - "{hero} rolled (<pool> [<boost+>]|<boost+>) <gets_faces>"
          - "{hero} (uses|use|used) <tools> (and rolls|to roll|<gets_faces>)"
          - "{hero} (uses|use) [<their>] {known_skill:thing} [skill]"
          - "(roll|throw) [me|us] <pool> [{again:another}] [for <who>] [<boost+>]"
          - "(roll|throw) {another} {number:count} <dice> [for <who>]"
          - "(roll|make a roll) [{again:another}] for <who> [<pool>] [<boost+>]"
          - "[[may|can] i|we|you|he|she] (roll|rolls) <pool> <how>"
          - "[i] roll <with_things> <how>"
          - "{number:count} dice for <who>"
          - "<boost+> {hero} (<rolls> [<pool>]|<got> <faces>)"
          - "<who> [just] <got> {d6:face}"
          - "(i|he|she|we) [just] (got|rolled|threw|have rolled|have got) <called> [<boost+>]"
          - "(i|he|she|we) [just] rolled {d6:face}"
          - "[it is|that is] <called> for <who>"
          - "<whose> <dice_show> <faces>"
          - "(my|the) dice (say|says|show|shows|landed on|came up) <faces>"
          - "<foe> <rolls> [<pool>] [{again:another}] <how>"
          - "<foe> [just] <got> <called> [<boost+>]"
      - sentences: ["(roll|roll {again:another}|roll it|roll them)", "i [just] got {d6:face}", "{hero} rolls to {feat} [{attempt}]"]
        metadata: {alone: true}

  team_up:
    data:
      - sentences: ["<helpers> (helps|help|is helping|are helping|will help|wants to help) [out|{hero:friend}]"]
        excludes_context: {awaiting: faces}

  pick_die:
    data:
      - sentences: ["[{hero}|i|we] [will|wants to|want to] (<picks>|(takes|take|uses|use) the {d6:pick}) [instead]"]
        requires_context: {rolled: true}
        excludes_context: {awaiting: [choice, attempt]}

  count_dice:
    data:
      - sentences:
          - "how many dice (does|would|will|should) <who> (get|roll|have|need|pick up) [<boost+>]"
          - "how many dice [do (i|we) (get|roll|have|need|pick up)|for <who>] [<boost+>]"

  chances:
    data:
      - sentences: ["what are (my|our|the|<whose>) (chances|odds) (on {number:count} <dice>|<boost+>)"]
