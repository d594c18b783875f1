# Foes, contests and obstacles.
language: en

expansion_rules:
  starts: "(starts|start|started|begins|begin|began)"
  a_foe: "[a|an|the|our|a new|another|new] (foe|foes|enemy|enemies|rival|opponent|baddie|bad guy)"
  of_trait: "(of|using|with|in|on) ({trait}|{brawn:trait})"
  a_contest: "[a|an|the|another|a new] [{trait}] ({contest}|interactive conflict|battle <of_trait>) [<of_trait>]"
  other_side: "({hero:friend}|<newcomer> [<with_numbers>])"
  they_go_first: "([and] the {new_foe:about}|who) {rival_first}"
  an_obstacle: "[an|the|a new|another|our|the next] (obstacle|one sided conflict)"
  obstacle_numbers: "(with|of|that has|and has|and it has) <obstacle_number+>"
  obstacle_number: "(<given>|[and] [a] {any_trait:what} [of] {amount})"
  works_on: "((works|work|worked|is working|keeps working|<tries> work) (on|at)|tackles|tackle|has a go at|chips away at)"
  gives_up: "(give up|gives up|gave up|are giving up)"
  leaver: "(<foe>|{pack:many} [of the] {foe})"
  leavers: "(<leaver> [and <leaver>] [all|both]|[all] <foes_side>)"

lists:
  brawn: {values: [{in: strength, out: body}, {in: speed, out: reflexes}]}
  rival_first: {values: [{in: "(goes|going|rolls) first", out: true}]}
  any_trait: {values: [{in: "(trait|difficulty)", out: trait}]}

intents:
  add_foe:
    data:
      - sentences:
          - "(add|bring in|bring on) <newcomers> as <a_foe> [<with_numbers>]"
          - "(add|make|create|there is) <a_foe> (called|named) <newcomer> [<with_numbers>]"
          - "add (a|{pack:many}) <foe_called> {any_name:rival}"
          - "(add <a_foe>|[a] new (foe|enemy)) <newcomer> [<with_numbers>]"
          - "(add|there is|there are|here comes) <newcomer> <with_numbers>"
          - "(the|a|an) {new_foe:rival} is a (foe|new foe) [<with_numbers>]"
      - sentences: ["<arrivals> [suddenly] <appears> [<with_numbers>]", "(add|bring (on|in)|here (comes|come)) <arrivals>"]
        slots: {arriving: true}
      - sentences: ["{pack:many} {odd_creature:rival} appear"]
        slots: {arriving: true}
        metadata: {alone: true}

  remove_foe:
    data:
      - sentences:
          - "<leavers> (<flees>|<yields>|<befriends_us>)"
          - "((<dismiss> <leavers>|send <leavers> away) [from the ({fight}|scene)]|take <leavers> out of the {fight})"
        requires_context: {foes: true}

  list_foes:
    data:
      - sentences: ["<who_is_against_us>", "how many {foe} <still_here>", "how are <foes_side> doing"]
        metadata: {alone: true}

  start_contest:
    data:
      - sentences:
          - "<heroes> (<starts>|has|enters) <a_contest> (with|against) <other_side> [<of_trait>] [<they_go_first>]"
          - "{hero} (challenges|challenged) <other_side> to <a_contest>"
          - "{hero} and <other_side> (<starts>|have) <a_contest>"
          - "(start|begin) <a_contest> between {hero} and <other_side> [<of_trait>]"
          - "(start|begin) <a_contest> between <newcomer> and {hero} [<of_trait>]"
          - "[i|we] (start|begin) <a_contest> [for {hero}] [(with|against) <other_side>] [<of_trait>]"
          - "[a] [{trait}] contest [<of_trait>] {hero} against <other_side>"
          - "{hero} <starts> <a_contest>"
      - sentences:
          - "(the|a|an) {new_foe:rival} <starts> <a_contest> (with|against) {hero} [<of_trait>]"
          - "(the|a|an) {new_foe:rival} (challenges|challenged) {hero} to <a_contest>"

  choose_trait:
    data:
      - sentences:
          - "(use|we use|we are using) {trait} [for (the|this) {contest}]"
          - "(it is|make it|this is) a (contest of {trait}|{trait} contest)"
          - "the trait is {trait}"
        requires_context: {contest: true}

  add_obstacle:
    data:
      - sentences:
          - "<the> {new_obstacle:rival} (is|are|becomes) <an_obstacle> [<obstacle_numbers>]"
          - "(add|make|treat) [<the>] {new_obstacle:rival} [as] <an_obstacle> [<obstacle_numbers>]"
          - "(add|make|start|there is) <an_obstacle> [called|named|with|against] [<the>] {new_obstacle:rival} [<obstacle_numbers>]"
          - "(new obstacle|the obstacle is) [<the>] {new_obstacle:rival} [<obstacle_numbers>]"

  work_on:
    data:
      - sentences:
          - "({hero}|i|we) <works_on> ([the|that] {obstacle:rival}|it|the obstacle) [{again:another}] <how>"
          - "({hero}|i|we) (tries|try|tried|attempts|pushes|pulls|climbs|<rolls> [<pool>] (on|for|against|at)|<tries> (open|climb|move|cross|break|push|lift|solve|get past)) the {obstacle:rival} [{again:another}] <how>"
          - "{hero} <and_helper+> [both] <works_on> the {obstacle:rival} [together] <how>"
          - "({hero}|i) (uses|use) <tools> (on|to work on) the {obstacle:rival} [<gets_faces>]"
          - "({hero}|i) <got> <faces> (on|for|against) the {obstacle:rival} [<boost+>]"
          - "<boost+> {hero} <works_on> the {obstacle:rival} [<gets_faces>]"
          - "(work on|roll [<pool>] (on|for|against)) the {obstacle:rival} <how>"
        requires_context: {foes: true}
      - sentences: ["{hero} <works_on> the {new_obstacle:rival} [<boost+>] <gets_faces>"]

  give_up:
    data:
      - sentences:
          - "[we|they|i|{hero:about}|the party|everyone] <gives_up> on ([the|that] {obstacle:rival}|the obstacle)"
          - "(forget [about]|remove|call off) the ({obstacle:rival}|obstacle)"
        requires_context: {obstacle: true}
      - sentences: ["((we|let's) give up|{hero:about} gives up) [on it]"]
        requires_context: {conflict: true}
        metadata: {alone: true}

  call_off:
    data:
      - sentences: &calling_off
          - "[we] (call off|end|stop|cancel|finish) [the|this|that] ({fight}|{contest}|conflict|fighting)"
          - "[we] call (the|this) ({fight}|{contest}|conflict) off"
          - "[the|this] ({fight}|{contest}|conflict) (is over|is called off|is off|is finished|is done|ends|has ended|over)"
          - "(end of [the] {fight}|[we] call it off|we (all run away|run away|flee|surrender))"
        requires_context: {conflict: true}
      - sentences: *calling_off
        slots: {starting: true}
        requires_context: {initiative: true, awaiting: faces}
      - sentences: ["call off the ({fight}|{contest}|conflict)", "end the (contest|fight|combat)"]

  score:
    data:
      - sentences:
          - "who is (winning|ahead|losing)"
          - "(what is the score|are we winning)"
          - "how is the ({fight}|{contest}) going"
        metadata: {alone: true}
