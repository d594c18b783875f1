# Who is there and how they are: arrivals, ratings, mounts, injuries, and asking about them.
language: en

lists:
  steed:
    values:
      [horse, {in: "(horses|pony|ponies|horsey|horseback)", out: horse}, wolf, wolves, bear, bears, lion, dragon, serpent,
       unicorn, boar, pig, goat, spider, donkey, camel, elephant, griffin, eagle, tiger, dinosaur]
  one_die: {values: [{in: "(a|an|another)", out: 1}]}

expansion_rules:
  from_where: "(from [behind|under|inside]|out of|in|on|at|behind|of|through|under) <the> {thing:where}"
  arrival: >-
    ((the|{fresh}) [{looks} [{looks}]] {creature:foe}|(the|{fresh_ones:fresh}|{many:fresh_many} [more]|{pair:fresh_many})
    [{looks}] {creatures:foes})
  odd_arrival: "({fresh} {odd_word:foe}|{many:fresh_many} {odd_word:foes})"
  a_steed: "[<the>|<their>] [{looks}] {steed}"
  riding: "(riding [on]|[mounted] on) <a_steed>"
  rider: "(<heroes>|i|<everyone>|<foe>)"
  leavers: "(<foes> [all|both]|{them})"
  a_foe: "[a|an|the|our] [new] (foe|foes|enemy|enemies|monster|monsters|bad guy|bad guys|opponent|villain)"
  made_up: "([{fresh}|the] {new_creature:foe}|{many:fresh_many} {new_creature:foes})"
  helpers: "(<one> {creature:ally}|<several> {creatures:allies})"
  anyone: "({hero}|{hero}'s {mount}|<foe>)"
  anyones: "({hero}['s]|{hero}'s {mount}['s]|<foe>['s])"
  lost_dice: "({one_die:count}|{number:count}) ({ability} [<dice>]|<dice> [(of|in|from) {ability}])"

intents:
  appear:
    data:
      - sentences:
          - "(<foe>|<arrivals>) [suddenly] <appears> [<from_where>] [with <ratings>]"
          - "<foe> (<riding> <appears>|<appears> <riding>)"
          - "({fresh} {creature:foe} attacks|{many:fresh_many} {creatures:foes} attack)"
          - "(add|bring (on|in)|here (comes|come)|we meet) (<foe>|<arrivals>) [with <ratings>]"
          - "add (<foe>|<made_up>) (as <a_foe> [with <ratings>]|with <ratings> as <a_foe>|to the (foes|enemies|scene|fight))"
          - "(add|make|create) <a_foe> (called|named) <made_up> [with <ratings>]"
          - "add ({fresh} <foe_called> {any_name:foe}|{many:fresh_many} <foe_called> {any_name:foes})"
          - "add a friend called [a|an|the] {any_name:ally}"
          - "<a_fight_starts> (<foe>|<made_up>)"
          - "add <helpers> as (an ally|allies|a friend|friends) [with <ratings>]"
          - "add [{fresh}|the] {new_creature:ally} as an ally [with <ratings>]"
          - "<helpers> (joins|join) (us|our side|the party)"
          - "<helpers> (<befriends_us>|(tags|tag|comes|come) along with us)"
      - sentences: ["{many:fresh_many} {odd_creature:foes} appear [with <ratings>]", "{fresh} {odd_creature:foe} appears with <ratings>"]
        metadata: {alone: true}
      - sentences: ["{fresh} {odd_creature:foe} appears"]
        metadata: {alone: true, unsure: true}

  dismiss:
    data:
      - sentences: ["(<dismiss> <leavers>|send <leavers> away) [from the (scene|game|fight)]", "<foe> (leaves|leave) the scene"]
      - sentences: ["<leavers> <flees>"]
        requires_context: {foes: true}
      - sentences: ["<the_fight_ends>"]
        slots: {them: true}
        requires_context: {foes: true}

  give_up:
    data:
      - sentences: ["<leavers> <yields>"]
        requires_context: {foes: true}

  set_rating:
    data:
      - sentences:
          - "(set|change|make|put) <anyones> {ability} [dice|rating] [to|at] {number:rating} [and [<their>] {ability} [to] {number:rating}]"
          - "(set|change) [the] {ability} (of|for) <anyone> to {number:rating}"
          - "give <foe> <ratings>"
          - "(<foe>|the {odd_creature:foe}) (has|have|has got) <ratings>"
          - "<foe>'s {ability} is {number:rating}"

  ride:
    data:
      - sentences:
          - "<rider> [both|each] (rides|ride|is riding|are riding|mounts|mount|(is|are) mounted|(gets|get|got|climbs|hops|jumps) (on|onto)) [on] <a_steed> [with <ratings>]"
          - "give <heroes> a {steed} to ride"

  dismount:
    data:
      - sentences:
          - "<rider> (dismounts|dismount|(gets|get|got|climbs|hops|jumps|falls) (off [of]|down from) (the|<their>) {mount:riding}|stops riding)"

  injure:
    data:
      - sentences:
          - "(<foe>|{hero}'s {mount}) <takes> <some_injuries> [<cause>]"
          - "give <foe> <some_injuries>"
          - "<anyone> (loses|lose|lost) <lost_dice>"

  heal:
    data:
      - sentences:
          - "(heal|cure) (<foe>|{hero}'s {mount})"
          - "<anyone> ((gets|get) (back <lost_dice>|<lost_dice> back)|(regains|recovers) <lost_dice>)"
          - "give <anyone> (back <lost_dice>|<lost_dice> back)"
          - "{hero:helper} heals {hero}"

  hero_status:
    data:
      - sentences:
          - "<tell_me> how (many|much) ({ability} [<dice>]|<dice> [in {ability}]) (does {hero} have|has {hero} [got]|{hero} has|do i have) [left]"
          - "(what is|tell (me|us)) ({hero}'s|my) {ability} [rating|score]"
          - "(what are|tell (me|us)) ({hero}'s|my) (abilities|stats|ratings|dice|numbers)"
          - "how is {hero}'s {mount} [doing]"
          - "is {hero} beaten"

  foe_status:
    data:
      - sentences:
          - "<tell_me> how (is|are) <foe> [doing|looking]"
          - "<tell_me> how (many|much) ({ability} [<dice>]|<dice> [in {ability}]) ((does|do) <foe> have|(has|have) <foe> got) [left]"
          - "(what is|tell (me|us)) <foe>['s] {ability} [rating|score]"
          - "(what are|tell (me|us)) <foe>['s] (abilities|stats|ratings|dice|numbers)"
          - "how (strong|tough|hurt) (is|are) <foe>"
          - "(is|are) <foe> (beaten|hurt|caught|won over|still standing)"
          - "(status (of|for) <foe>|<foe>['s] status)"
        metadata: {alone: true}

  who_is_here:
    data:
      - sentences:
          - "<who_is_against_us>"
          - "how many {creatures:about} <still_here>"
          - "how are the (foes|enemies|monsters|bad guys) [doing]"
          - "(who is winning|who are our allies)"
        metadata: {alone: true}
