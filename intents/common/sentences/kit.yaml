# The table kit. A sentence that `yields` gives way to the game's own for the same words: "roll two d six".
language: en

lists:
  kit_count: {range: {from: 1, to: 10}, any_number: true, values: [{in: "(a|an|the|another)", out: 1}, {in: a pair of, out: 2}]}
  kit_sides: {range: {from: 2, to: 20}, any_number: true, values: [{in: "([a|one] hundred)", out: 100}]}
  kit_sides_plural:
    values:
      - {in: fours, out: 4}
      - {in: sixes, out: 6}
      - {in: "(eights|8s)", out: 8}
      - {in: "(tens|10s)", out: 10}
      - {in: "(twelves|12s)", out: 12}
      - {in: "(twenties|20s)", out: 20}
  percentile: {values: [{in: "(percentile|percentage|percent)", out: 100}]}
  kit_advantage: {values: [{in: advantage, out: highest}, {in: disadvantage, out: lowest}]}
  kit_best: {values: [{in: "(best|better|highest|higher|biggest|bigger|largest|top)", out: highest}]}
  kit_worst: {values: [{in: "(worst|worse|lowest|lower|smallest|smaller|bottom)", out: lowest}]}
  kit_keep_notation: {values: [{in: "(k|kh)", out: highest}, {in: kl, out: lowest}]}
  kit_drop_notation: {values: [{in: dh, out: highest}, {in: dl, out: lowest}]}
  kit_few: {range: {from: 1, to: 10}, any_number: true}
  kit_multiplied: {values: [{in: "(doubled|double (it|that))", out: 2}, {in: "(tripled|(triple|treble) (it|that))", out: 3}]}
  kit_halved: {values: [{in: "(halved|halve (it|that))", out: 2}]}
  kit_slip: {values: [{in: "(i mean|no|sorry|no i mean|no wait|or rather)", out: true}]}
  kit_parity: {values: [{in: even, out: 0}, {in: odd, out: 1}]}
  kit_times: {range: {from: 2, to: 10}, any_number: true}
  kit_twice: {values: [{in: twice, out: 2}, {in: thrice, out: 3}]}
  kit_number: {range: {from: 0, to: 100}, any_number: true, values: [{in: a hundred, out: 100}, {in: a thousand, out: 1000}]}
  kit_amount: {range: {from: 0, to: 90, fractions: tenths}, any_number: true, values: [{in: "a couple [of]", out: 2}, {in: a hundred, out: 100}]}
  kit_decimals: {range: {from: 0, to: 9}, any_number: true}
  kit_fraction:
    values:
      - {in: "[a|one] half", out: 1/2}
      - {in: "[a|one] quarter", out: 1/4}
      - {in: three quarters, out: 3/4}
  kit_unit:
    values:
      - {in: "(second|seconds|sec|secs|s)", out: seconds}
      - {in: "(minute|minutes|min|mins|m)", out: minutes}
      - {in: "(hour|hours|hr|hrs|h)", out: hours}
  kit_named: {values: [{in: "(the|my|our|that)", out: true}]}

expansion_rules:
  any_dice: >-
    ([[a] {kit_count:count}] ((d|dee) ({kit_sides:sides}|{kit_sides_plural:sides})|{kit_sides:sides} sided (dice|die))|[{kit_count:count}]
    (dice|die) with {kit_sides:sides} sides|[a|the] {percentile:sides} [dice|die])
  a_sum: >-
    [and] [then] ((plus|add) [a] {kit_number:plus}|(minus|take away|take off|subtract) {kit_number:minus}
    |(times [by]|x|(multiplied|multiply [it|that]) by) {kit_number:multiply}|{kit_multiplied:multiply}
    |(divided|divide [it|that]) by {kit_number:divide}|{kit_halved:divide})
  keeping: "(with|at) {kit_advantage:advantage}"
  kit_keep: "[and] (keep|keeping|take|taking|use|using) [the]"
  kit_end_of_dice: >-
    (<kit_keep> ({kit_worst:keep} [{kit_few:few}]|{kit_best:keep} {kit_few:few}|{kit_few:few} ({kit_best:keep}|{kit_worst:keep}))
    |[and] (drop|dropping|ignore) [the] [{kit_few:few}] ({kit_best:drop}|{kit_worst:drop}) [{kit_few:few}])
  kit_rule: >-
    (<a_sum>|<keeping>|<kit_end_of_dice>|<kit_keep> {kit_best:keep}|({kit_keep_notation:keep}|{kit_drop_notation:drop}) [{kit_few:few}]
    |{kit_slip:slip} (<a_sum>|[with] {kit_advantage:advantage}|[keep|take] the ({kit_best:keep}|{kit_worst:keep})))
  kit_times: "({kit_twice:count}|{kit_times:count} times)"
  kit_throw: "(roll|throw|toss) [me|us]"
  kit_decimal: "{kit_decimals:decimals}"
  kit_how_many: >-
    ({kit_amount:amount} [and {kit_fraction:fraction}|point <kit_decimal+>]|point <kit_decimal+>
    |{kit_fraction:fraction} [of] [a|an])
  kit_time_part: "[and] (<kit_how_many>|a|an) {kit_unit:unit}"
  # dialogue/durations.py adds up its slots.
  length: "<kit_time_part+> [and {kit_fraction:fraction}|{kit_amount:amount}] [{kit_slip:slip} (<kit_time_part+>|{kit_unit:unit})]"
  length_or_minutes: "(<length>|<kit_how_many>)"
  the_timer: "{kit_named:named} [<length>] timer"
  a_bit: "[a (bit|little [bit])|even|much]"

intents:
  throw:
    data:
      - sentences:
          - "<kit_throw> <any_dice> <kit_rule+>"
          - "{hero:about} (rolls|roll) <any_dice> [<keeping>] <a_sum> [<kit_rule+>]"
          - "(<kit_throw>|{hero:about} (rolls|roll)) {kit_count:count} (dice|die) [<keeping>] <a_sum> [<kit_rule+>]"
          - "<kit_throw> {kit_count:count} dice <kit_end_of_dice> [<kit_rule+>]"
          - "<kit_throw> (a|the) (d|dee) {kit_sides:sides} <kit_times> [<kit_rule+>]"
      - sentences: ["<kit_throw> <any_dice> [{again:another}|for {hero:about}]"]
        metadata: {yields: true}
      - sentences: ["[give (me|us)] <any_dice> [<kit_rule+>]"]
        metadata: {yields: true, alone: true}
      - sentences: ["{hero:about} rolls <any_dice> [<kit_rule+>]"]
        metadata: {yields: true, unsure: true}

  throw_mixed:
    data:
      - sentences:
          - "(<kit_throw>|{hero:about} rolls) <any_dice> [<a_sum>] (plus|minus|times|and) <any_dice> [<a_sum>]"

  throw_unknown:
    data:
      - sentences:
          - "<kit_throw> (<any_dice>|[the] dice) [<kit_rule+>] (with a special rule|exploding|[and] (reroll|rerolling) [any|the] (ones|twos))"
          - "(pick|choose) a number (between|from) minus {kit_number:minus} (and|to) [minus] {kit_number:plus}"

  throw_again:
    data:
      - sentences: ["[(roll|throw|do) [it|that|them|those]|[the] same] {again:another}", "([roll] {another} [one|time]|reroll [it|that])"]
        requires_context: {just_threw: dice}
        metadata: {alone: true}

  flip_coin:
    data:
      - sentences: ["(flip|toss|spin) [me|us] ({kit_count:count}|this) (coin|coins) [{again:another}]", "(flip|toss) (a|the) coin <kit_times>"]
      - sentences: ["(heads or tails|[do] [a] coin (flip|toss))"]
        metadata: {alone: true}
      - sentences: ["[(flip|toss|do) [it]] {again:another}", "{another} [one|time]"]
        requires_context: {just_threw: coin}
        metadata: {alone: true}

  throw_number:
    data:
      - sentences:
          - "(pick|choose|give (me|us)|think of|roll) (a|an|{another}) [random] [{kit_parity:remainder}] number ((between|from) {kit_number:low} [and|to]|up to) {kit_number:high}"
      - sentences: ["[a] random number (between|from) {kit_number:low} (and|to) {kit_number:high}", "(pick|choose|give (me|us)) (a random|(an|a random) {kit_parity:remainder}) number"]
        metadata: {alone: true}

  who_goes_first:
    data:
      - sentences:
          - "(who|(pick|choose|decide) who) (goes|is going|should go|gets to go|will go|is) first [{hero:among} or {hero:among}]"
          - "(who (starts|should start)|(pick|choose) (someone|somebody|a hero) (to go first|at random))"
        metadata: {alone: true, yields: true}

  set_timer:
    data:
      - sentences:
          - "(set|start|put on|change|reset) (a|the|an egg) timer (for|to|of) <length_or_minutes>"
          - "(set|start) [a|an] <length> timer"
          - "time (me|us|it) for <length>"
      - sentences: ["((set|start) (a|the) timer|timer [for] <length>|<length> [on the] timer|(tell|remind) (me|us) (in <length>|when <length> (is|are) up))"]
        metadata: {alone: true}
      - sentences: ["[for] <length_or_minutes>"]
        requires_context: {clarifying: how_long}
        metadata: {alone: true}

  lengthen_timer:
    data:
      - sentences:
          - "(add [{another}]|put {another}) <length> (to|on|onto) <the_timer>"
          - "(extend the timer [by <length>]|make the timer [<length>] longer|add [more] time to the timer)"
          - "[add|put] <kit_how_many> more {kit_unit:unit} (to|on) <the_timer>"
          - "{another} <length> on <the_timer>"
          - "(add|put) {another} {kit_unit:unit} (to|on) <the_timer>"
      - sentences: ["add [{another}] <length>", "add {another} {kit_unit:unit}"]
        requires_context: {timing: true}
        metadata: {alone: true}
      - sentences: ["[by] <length_or_minutes> [longer|more]"]
        requires_context: {clarifying: how_much_longer}
        metadata: {alone: true}

  shorten_timer:
    data:
      - sentences:
          - "(take|knock|remove|subtract) [{another}] <length> (off [of]|from) <the_timer>"
          - "((shorten|reduce) the timer [by <length>]|make the timer [<length>] shorter)"
          - "(<length> less|<kit_how_many> (less|fewer) {kit_unit:unit}) on <the_timer>"
      - sentences: ["take (off <length>|<length> off)"]
        requires_context: {timing: true}
        metadata: {alone: true}
      - sentences: ["[by] <length_or_minutes> [shorter|less]"]
        requires_context: {clarifying: how_much_shorter}
        metadata: {alone: true}

  time_left:
    data:
      - sentences:
          - "(how (long|much time) (is|have we got|do we have) [left] on|what is left on|check) <the_timer> [for <length>]"
      - sentences: ["how (long|much time|many minutes) [is|are|have we got|do we have] (left|to go)", "how much longer"]
        requires_context: {timing: true}
        metadata: {alone: true}

  cancel_timer:
    data:
      - sentences: ["((cancel|stop|clear|forget|turn off) <the_timer> [for <length>]|turn <the_timer> off|no more timer)"]
        metadata: {wakes: true}

  faster:
    data:
      - sentences:
          - "(talk|speak|read) <a_bit> (faster|quicker|more quickly)"
          - "you (are [talking|speaking|going]|talk|speak) [a bit|much|way] too (slow|slowly)"
        metadata: {alone: true}
      - sentences: ["[go|say it] <a_bit> (faster|quicker)", "(speed up <a_bit>|not so slow|too slow)"]
        requires_context: {replied: true}
        metadata: {alone: true}

  slower:
    data:
      - sentences:
          - "(talk|speak|read) <a_bit> (slower|[more] slowly)"
          - "you (are [talking|speaking]|talk|speak) [a bit|much|way] too (fast|quick|quickly)"
        metadata: {alone: true}
      - sentences: ["[go|say it] <a_bit> (slower|more slowly)", "(slow down <a_bit>|not so fast|[you are going] too fast)"]
        requires_context: {replied: true}
        metadata: {alone: true}
