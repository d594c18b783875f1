# Checks, with or without an adversary, and plain rolls.
language: en

lists:
  d20: {range: {from: 1, to: 20}, any_number: true}
  target: {range: {from: 1, to: 40}, any_number: true}
  sides: {values: [{in: "4", out: 4}, {in: "6", out: 6}, {in: "8", out: 8}, {in: "10", out: 10}, {in: "12", out: 12}, {in: "20", out: 20}, {in: "100", out: 100}]}
  sides_plural: {values: [{in: fours, out: 4}, {in: sixes, out: 6}, {in: eights, out: 8}, {in: tens, out: 10}, {in: twelves, out: 12}, {in: (twenties|20s), out: 20}]}
  hardness:
    values:
      - {in: "(easy|low|simple)", out: 1}
      - {in: medium, out: 4}
      - {in: "[really|very] (hard|difficult|tough)", out: 7}
      - {in: "(extreme|extremely (hard|difficult))", out: 10}
  obstacle: {wildcard: true, most: 3, plain: true, without: [level, difficulty, plus, minus, ignoring, check, dice, a, an]}
  attempt: {wildcard: true, most: 6, without: [with, using, against, and, if, or, but, when, plus, minus, ignoring, level, penalty, disadvantage]}
  check_name: {wildcard: true, most: 1, plain: true, without: [level, difficulty]}
  all_waived: {values: [{in: "(conditions|condition|troubles|trouble)", out: true}]}
  advantage: {values: [{in: "a (bonus|boost)", out: 1}]}

expansion_rules:
  face: "[a|an] [natural|nat] {d20:face}"
  # What follows a called die after a pause, or in answer to "what did you get?", is more of its terms.
  against_faces: "<term+>"

  roller: "({hero}|i)"
  makes: "(makes|make|made|does|do|did|rolls|roll|rolled|tries|try|takes|attempts|needs|is making|will make|(wants|needs|has|is going) to (make|do|roll))"
  rolls: "(rolls|is rolling|will roll|(wants|gets|has|needs|is going) to roll)"
  check: "(check|roll|test)"
  kind: "[{hardness:level}|level {number:level}|difficulty {target:difficulty}]"
  a_check: "(a|an|{another}|the|<their>) <kind> ([{known_bonus:check_name}] [skill] <check>|{check_name} check)"
  result: "(([and] [<they>] <got>|[and] it is|rolling|getting) <face>|with (a|an) [natural|nat] {d20:face})"
  a_d20: "(a|the|<their>) (d twenty|twenty sided <dice>)"

  hardness_of: "(level {number:level}|{hardness:level})"
  opposed: "(against|verses)"
  how_hard: >-
    (<opposed> [a|an|the] <hardness_of> [{obstacle}|difficulty]|<opposed> [a|an] [difficulty [of]] {target:difficulty}|[at|on|with]
    [a] (difficulty [of] {target:difficulty}|[difficulty] level {number:level}|[difficulty] {hardness:level}
    [difficulty])|to beat [a|an] {target:difficulty})
  opponent: "(<opposed> [<the>] {any_foe:foe}['s {bonus:foe_bonus}]|<opposed> <the> {obstacle})"

  boost_word: "(bonus|boost)"
  malus_word: "(malus|penalty|hindrance)"
  more: "([a] plus {number:plus} [<boost_word>]|a <boost_word> of [plus] {number:plus}|a {rank:plus} <boost_word>|{advantage:plus})"
  less: "([a] (minus|negative) {number:minus} [<malus_word>]|a <malus_word> of [minus] {number:minus}|a {rank:minus} <malus_word>|{penalty:minus})"
  its: "(its|it is|the {any_foe:owner}'s)"
  for_foe: "(for (it|the {any_foe:owner})|to the difficulty|difficulty)"
  edge: >-
    (<more>|<less>|<handicap>|[his|her|their|my|your|<the>|{hero:about}'s] {bonus} [<boost_word>|skill]|<its> {bonus:foe_bonus}|plus
    {number:foe_plus} <for_foe>|minus {number:foe_minus} <for_foe>)
  and_edge: "((and|plus) [with|using] <edge>|<more>|<less>|[the] {known_bonus:bonus})"
  edges: "([and] (with|using) <edge> [<and_edge+>]|[and] (<more>|<less>)|(plus|for) [<their>|the] {known_bonus:bonus})"
  ignoring: "[and|but] (ignoring|ignore|without|waive|waiving|not counting|with no)"
  waiver: >-
    <ignoring> ([all] [his|her|their|my|your|the|any] ({all_waived:waived}|{known_condition:waived_condition}
    [condition])|<its> {all_waived:foe_waived})
  term: "(<how_hard>|<opponent>|<edges>|<waiver>|<lacking>|(but|at) [with] <less>)"
  terms: "[<term+>]"
  and_result: "[<result> <terms>]"
  purpose: "[to {attempt}]"

  attacks: "(attacks|attack|attacked|is attacking|will attack|(wants|is going|tries|rolls|try|roll) to (attack|hit|fight)|attacks back at)"
  strikes: "(fights|fight|hits|strikes|shoots [at]|(swings|fires|lunges) at|charges [at]|punches|kicks|zaps|bonks|battles|tackles|takes on|goes for)"
  defends: "((defends|defend|defended|is defending|(tries|rolls) to defend) [himself|herself|themselves|myself] (against|from))"
  dodges: "(dodges|blocks|parries|(tries|rolls) to (dodge|block))"
  works: "(works|work|worked|is working|keeps working) (on|at)"
  tackles: "(picks|solves|opens|(tries|rolls) to (pick|solve|open|break|unlock|beat)|tries)"
  the_foe: "([<the> [{looks}]] {any_foe:foe}|the {nth} {foe})['s attack]"
  new_foe: "<the> [level {number:level}] {foe_name:foe}"
  again: "[{again:another}]"

intents:
  talk:
    data:
      - sentences:
          - "(i|we) (do|did|make|made|take|need|try) (a|the|my|another) (test|roll)"
          - "{hero} (takes|needs) (a|the) (test|roll)"

  check:
    data:
      - sentences:
          - "{hero} <makes> <a_check> <again> <purpose> <terms> <and_result>"
          - "{hero} [just] <got> (a|an) [natural|nat] {d20:face} [(on|for) <a_check>] <terms>"
        metadata: {strangers: true}
      - sentences:
          - "{hero} (makes|make) <kind> check <terms> <and_result>"
          - "{hero} <makes> <a_check> <term+> to {attempt} <and_result>"
          - "{hero} <rolls> [(the|<their>) <dice>] <again> <purpose> <terms> <and_result>"
          - "{hero} (<rolls>|roll|rolled) <a_d20> <terms> <and_result>"
          - "{hero} (checks|tries {again:another}) (<term+> <and_result>|<result> <terms>)"
          - "{hero} (tries|tried|attempts) to {attempt} <terms> <result> <terms>"
          - "{hero} <works> <the> {obstacle} <terms> <result> <terms>"
          - "{hero} (<works>|<tackles>) <the> <hardness_of> {obstacle} <terms> <and_result>"
          - "{hero} (uses|use) [<their>|the] {known_bonus:bonus} <terms> (and <makes> <a_check>|and rolls|to roll) <terms> <and_result>"
          - "{hero} [just] rolled the {d20:face} <terms>"
          - "{hero} [just] <got> [natural|nat] {d20:face} [(on|for) <a_check>] <terms>"
          - "(i|he|she|we) [just] (rolled|threw|have rolled) <face> [(on|for) <a_check>] <terms>"
          - "(i|he|she|we) [just] (got|have got) (a|an) [natural|nat] {d20:face} [(on|for) <a_check>] <terms>"
          - "[it is|that is] (a|an) {d20:face} for {hero} <terms>"
          - "({hero}'s|my|the) <dice_show> (a|an) {d20:face} <terms>"
          - "[i] (make|do|roll|try) (a|an|{another}) <kind> [{known_bonus:check_name}] [skill] check [for {hero}] <terms> <and_result>"
          - "(make a roll|roll) <again> for {hero} <terms>"
          - "<several> ((make|makes|roll|rolls) <a_check>|roll|rolls) <purpose> <terms> [<except>]"
          - "(roll|throw) the <dice> <again> [for {hero}] <terms>"
          - "[i] roll [<a_d20>] (<how_hard>|<opponent>|<edges>) <terms>"
          - "[a|an] <kind> check for {hero} <terms>"
          - "(<how_hard>|<edges>) <terms> {hero} (<makes> <a_check> <terms> <and_result>|<got> <face> <terms>)"
      - sentences:
          - "(roll|roll {again:another}|roll it|roll dice)"
          - "i [just] got {d20:face} <terms>"
          - "({hardness:level}|level {number:level}) check <terms>"
        metadata: {alone: true}

      - sentences: ["{hero} (<attacks>|<defends>|<works>) <the_foe> <again> <terms> <and_result>"]
        metadata: {strangers: true}
      - sentences:
          - "(i|we) (<attacks>|<defends>|<works>) <the_foe> <again> <terms> <and_result>"
          - "<roller> (<strikes>|<dodges>|<tackles>) <the_foe> <again> <terms> <result> <terms>"
          - "<roller> (<strikes>|<dodges>|<tackles>) <foe>['s attack] <again> <terms>"
          - "{hero} (uses|use) [<their>|the] {known_bonus:bonus} (to attack|and attacks|on) <the_foe> <terms> <and_result>"
          - "{hero} [just] <got> <face> (to (attack|hit|defend against|dodge)|attacking|defending against|on) <the_foe> <terms>"
          - "<several> (<attacks>|<defends>|<works>) <the_foe> <again> <terms>"
          - "attack <foe> <again> <terms>"
      - sentences: ["{hero} (<attacks>|<defends>) <new_foe> <terms> <and_result>"]
      - sentences:
          - "[<the>] {any_foe:foe} [with its {bonus:foe_bonus}] (attacks|attacked|is attacking) {hero} <again> <terms> [[and|but] [{hero:about}|<they>] <got> <face> <terms>]"
          - "<foe> (attacks|swings at|shoots at|lunges at|charges at|goes for|tries to (hit|bite|grab)) {hero} <again> <terms> [[and|but] [{hero:about}|<they>] <got> <face> <terms>]"
          - "[<the>] {any_foe:foe} attacks <several> <terms>"
        slots: {foe_acts: true}
      - sentences:
          - "<roller> (attacks|attack|defends|defend|fights back|attacks back|defends against) [it|him|her|them] <again> <terms> <and_result>"
        slots: {fighting: true}
        requires_context: {foes: true}

  plain_roll:
    data:
      - sentences:
          - "{hero} (<rolls>|roll) <handful> <again> [and <got> <faces>]"
          - "((i|we) (roll|throw) <handful> <again>|(roll|throw) [me|us] <handful> <again> for {hero})"
          - "(roll|throw) [me|us] <own_dice> <again>"  # with nobody named, any other dice are the table kit's
          - "({hero}|i|we) [just] <got> (a|an) {d6:face} <and_face+>"
          - "({hero}|i|we) [just] rolled {d6:face} <and_face+>"
        expansion_rules:
          own_dice: >-
            ([{another}] {number:count} <dice>|(a|{another}) (die|dice|d six)|(a|{another}|{number:count}) (d {20..20:sides}|
            {20..20:sides} sided <dice>))
          handful: >-
            ([{another}] {number:count} <dice>|(a|{another}) (die|dice)|(a|{another}|{number:count}) (d {sides}|{sides}
            sided <dice>)|{number:count} d {sides_plural:sides})

  impossible:
    data:
      - sentences: ["(that|this|the|{hero}'s) (action|check) is impossible"]

  name_the_hurt:
    data:
      - sentences: ["[(that|it) (was|is)] {hero}['s [roll]]", "{hero} (did|does|rolled it|rolled that|takes it|loses them)"]
        requires_context: {awaiting: whose, rolled: true}
        metadata: {alone: true}

  chances:
    data:
      - sentences:
          - "what are (my|our|the|{hero}'s) (chances|odds) [(on|for|with) <a_check>] <terms>"
          - "what (does {hero}|do (i|we)) need to roll <terms>"
          - "what is the (number to beat|difficulty) <terms>"
        metadata: {alone: true}
