# Stars, skills, traits and stats: changing them, and asking about them.
language: en

lists:
  free:
    values: [{in: "(for free|free|for nothing|at no cost|as a (gift|reward)|without (paying|spending stars))", out: true}]
  gift: {values: [{in: free, out: true}]}
  weapon: {values: [weapon]}
  paces: {values: [{in: "(paces|steps)", out: paces}]}
  points: {values: [{in: "(action points|action point|ap|a p)", out: ap}, {in: "(focus [points|point]|fp|f p)", out: fp}]}

expansion_rules:
  stars: "[gold] (star|stars|experience (point|points)|pt|p t)"
  some_stars: "(a|an|{another}|{number:count} [{more:another}]) <stars>"
  earns: "(gets|get|got|earns|earn|earned|gains|gain|wins|win|won|receives|is awarded|are awarded)"
  learns: "(learns|learn|learned|learnt|has learned|is learning|wants to learn|want to learn)"
  any_skill: "({skill}|{known_skill:skill}|{new_skill:skill})"
  a_skill: "(a|the) [new] [{weapon}] skill [called|named|of|in]"
  taught: "([[how] to] <any_skill>|<a_skill> <any_skill>|[the|a] <any_skill> ([{weapon}] skill|as a [new] [{weapon}] skill))"
  ability: "({skill}|{known_skill:skill}|{trait:skill}|{stat:skill}|{new_skill:skill} skill) [skill|trait|stat|level]"
  raises: "(raises|raise|raised|improves|improve|improved|increases|increase|upgrades|upgrade|levels up|level up|trains|boosts|wants to raise)"
  by_steps: "[by {number:count}|[by] (a|one) level|{again:another}]"
  spends: "(spends|spend|uses|pays) [<their>|{number:about}] stars"
  an_aspect: "((the|an|a new) aspect [called|named|of] {new_skill:skill}|{new_skill:skill} as an aspect|the {new_skill:skill} aspect)"
  to_number: "<number_name> [back] (to|at) {amount}"
  and_to_number: "and [<their>] <to_number>"
  price: "{amount} <focus>"
  focus: "(focus [points|point]|fp|f p)"
  lent_focus: "((temporary|extra|bonus) [max|maximum] <focus>|[more] (max|maximum) <focus>)"
  most_focus: "(max|maximum) <focus>"

intents:
  award:
    data:
      - sentences:
          - "(<heroes> [both|all|each]|<everyone>) [each] <earns> <some_stars> [each] [<cause>]"
          - "(give|award) (<heroes>|<everyone>) [both|each] <some_stars> [each] [<cause>]"
        metadata: {strangers: true}
      - sentences:
          - "(give|award) <some_stars> [each] to (<heroes>|<everyone>)"
          - "[that is] <some_stars> [each] for (<heroes>|<everyone>)"
          - "(i|you) (get|earn) <some_stars>"

  learn:
    data:
      - sentences:
          - "<who> <learns> <taught> [{free}]"
          - "i (learn|want to learn) ({skill}|<a_skill> <any_skill>) [{free}]"
          - "teach <who> <taught> [{free}]"
          - "{hero} <spends> (to learn|on learning) <taught>"
          - "{hero} (buys|gets|gains) (<a_skill> <any_skill>|the <any_skill> [{weapon}] skill) [{free}]"
          - "(give <who>|<who> gets) <any_skill> {free}"
      - sentences:
          - "(give|grant) <who> (<a_skill> <any_skill>|(the|a [free]) <any_skill> [{weapon}] skill) [for free]"
          - "<foe> (has|knows) (<a_skill> <any_skill>|the <any_skill> [{weapon}] skill)"
        slots: {free: true}

  improve:
    data:
      - sentences:
          - "(<who>|i) <raises> [<their>] <ability> (<by_steps>|to [level] {amount}) [{free}]"
          - "<raises> (<whose>|my) <ability> (<by_steps>|to [level] {amount}) [{free}]"
          - "<raises> <ability> for <who> [{free}]"
          - "<who> <raises> [<their>] {new_skill:skill} {free}"
          - "{hero} <spends> (to <raises>|on) [<their>] <ability>"
          - "<whose> <ability> goes up <by_steps> [{free}]"
          - "{hero} gets better at ({known_skill:skill}|{skill}) [{free}]"
          - "(give <who>|<who> gets) a {gift:free} (level|point) (of|in) <ability>"

  gain_aspect:
    data:
      - sentences: ["(<who> (gains|gets|has|takes|<learns>)|give <who>) <an_aspect> [{free}]"]

  set_price:
    data:
      - sentences:
          - "[<whose>] ({known_skill:skill}|{skill}) [skill] [now] (costs|cost|will cost) <price> [for <who>]"
          - "<whose> {known_skill:skill} [skill] costs {amount}"
          - "make <whose> {known_skill:skill} cost <price>"
          - "(set|change) the (price|cost) of [<whose>] {known_skill:skill} to (<price>|{amount})"
          - "(set|change) <whose> {known_skill:skill} (price|cost) to (<price>|{amount})"

  set_level:
    data:
      - sentences:
          - "(set|change) <whose> ({known_skill:skill}|{skill}) [skill] [level] to [level] {amount}"
          - "<whose> {known_skill:skill} [skill] is [now] level {amount}"

  set_numbers:
    data:
      - sentences:
          - "(set|change|put) (<whose>|my) <to_number> [<and_to_number+>]"
          - "(set|change) [the] <number_name> (of|for) <who> to {amount}"
          - "(set|change|put) <who> (to|at) {amount} <number_name>"
          - "make <whose> <number_name> {amount}"
          - "<whose> <number_name> (is|are) [now] {amount}"
          - "(<who> has|give <who>) ({amount} ({trait:what}|{stat:what})|[a] ({trait:what}|{stat:what}) [of] {amount})"
          - "<foe> (has|have|each have) {amount} {meter:what} [<given+>]"

  shift_number:
    data:
      - sentences: ["(<hurt_ones> (gets|get|gains|gain|regains|recovers)|give <patients>) {number:count} {points:what} [back]"]
      - sentences: ["<hurt_ones> (loses|lose|spends|spend) {number:count} {points:what}"]
        slots: {lost: true}

  lend_focus:
    data:
      - sentences:
          - "(<hurt_ones> (gets|get|gains|gain|has)|(give|<the> {thing} (gives|lends)) <patients>) {number:count} <lent_focus> [<cause>]"
          - "({hero} (drinks|uses|eats) <the> {thing} and (gets|gains) {number:count} <lent_focus>|add {number:count} <lent_focus> to <patients>)"
          - "(raise <whose> <most_focus>|<whose> <most_focus> (goes up|rises)|<the> {thing} raises <whose> <most_focus>) (by {number:count}|to {amount}) [for now|temporarily]"
          - "(<whose> <lent_focus> (wears off|is gone|runs out)|remove <whose> <lent_focus>)"

  hero_status:
    data:
      - sentences:
          - "<tell_me> how (is|are) <foe> [doing]"
          - "(status (of|for|on) <foe>|[what is] <foe>'s status)"
          - "(is|are) <foe> (hurt|injured|knocked out|down|awake|guarding)"
          - "is {hero} (down|away|guarding)"

  ask_number:
    data:
      - sentences:
          - "<tell_me> how (many|much) (<number_name>|{paces:what}) [left] ((does|do) <who> have|has <who> [got]|<who> has|do i have|have i got) [left]"
          - "how (many|much) <number_name> (does <everyone> have|do {us:everyone} have) [left]"
          - "how many {meter:what} (are|is) left (on|for) <who>"
          - "(what (is|are)|tell (me|us)) (<whose>|my) <number_name>"
        lists:
          us: {values: [we]}

  list_skills:
    data:
      - sentences:
          - "(what|which) (skills|aspects) (does <who> (have|know)|has <who> (got|learned)|do i (have|know))"
          - "(what are|list|tell (me|us)) (<whose>|my) (skills|aspects)"
          - "what level is (<whose>|my) ({known_skill:skill}|{skill}) [skill]"
          - "(how much|what) does [<whose>|my] {known_skill:skill} cost"

  list_scores:
    data:
      - sentences: ["(what are|list|tell (me|us)) (<whose>|my) (traits|stats|scores|numbers)"]
