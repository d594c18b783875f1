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
  keep: {values: [{in: advantage, out: highest}, {in: disadvantage, out: lowest}]}
  kit_times: {range: {from: 2, to: 10}, any_number: true}
  kit_twice: {values: [{in: twice, out: 2}, {in: thrice, out: 3}]}
  kit_number: {range: {from: 0, to: 100}, any_number: true, values: [{in: a hundred, out: 100}, {in: a thousand, out: 1000}]}
  kit_amount: {range: {from: 1, to: 60}, any_number: true, values: [{in: "(a|an)", out: 1}, {in: a couple of, out: 2}]}
  kit_half_minute: {values: [{in: "(half a minute|and a half)", out: minutes}]}
  kit_half_hour: {values: [{in: "(half an hour|and a half)", out: hours}]}

expansion_rules:
  any_dice: >-
    ([[a] {kit_count:count}] ((d|dee) ({kit_sides:sides}|{kit_sides_plural:sides})|{kit_sides:sides} sided (dice|die))|[{kit_count:count}]
    (dice|die) with {kit_sides:sides} sides|[a|the] {percentile:sides} [dice|die])
  a_sum: "([and] (plus|add) [a] {kit_number:plus}|[and] (minus|take away|subtract) {kit_number:minus})"
  keeping: "(with|at) {keep}"
  kit_times: "({kit_twice:count}|{kit_times:count} times)"
  kit_throw: "(roll|throw|toss) [me|us]"
  a_time: >-
    ({kit_amount:seconds} (second|seconds)|{kit_amount:minutes} [{kit_half_minute:half}] (minute|minutes)
    [{kit_half_minute:half}|[and] {kit_amount:seconds} (second|seconds)]|{kit_amount:hours} [{kit_half_hour:half}] (hour|hours)
    [{kit_half_hour:half}|[and] {kit_amount:minutes} (minute|minutes)]|{kit_half_minute:half}|{kit_half_hour:half})
  a_bit: "[a (bit|little [bit])|even|much]"

intents:
  throw:
    data:
      - sentences:
          - "(<kit_throw>|{hero:about} (rolls|roll)) (<any_dice>|{kit_count:count} (dice|die)) [<keeping>] <a_sum+> [<keeping>]"
          - "<kit_throw> <any_dice> <keeping>"
          - "<kit_throw> (a|the) (d|dee) {kit_sides:sides} <kit_times>"
      - sentences: ["<kit_throw> <any_dice> [{again:another}|for {hero:about}]"]
        metadata: {yields: true}
      - sentences: ["[give (me|us)] <any_dice> [<a_sum>] [<keeping>]"]
        metadata: {yields: true, alone: true}
      - sentences: ["{hero:about} rolls <any_dice> [<keeping>]"]
        metadata: {yields: true, unsure: true}

  throw_mixed:
    data:
      - sentences:
          - "(<kit_throw>|{hero:about} rolls) <any_dice> (plus|minus|and) <any_dice> [<a_sum>]"
          - "(<kit_throw>|{hero:about} rolls) <any_dice> [and] (drop|keep|dropping|keeping) [the] (lowest|highest|best|worst) [{kit_count:count}]"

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
          - "(pick|choose|give (me|us)|think of|roll) (a|{another}) [random] number ((between|from) {kit_number:low} (and|to)|up to) {kit_number:high}"
      - sentences: ["[a] random number (between|from) {kit_number:low} (and|to) {kit_number:high}", "(pick|choose|give (me|us)) a random number"]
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
          - "(set|start|put on) (a|the|an egg) timer (for|to|of) <a_time>"
          - "(set|start) [a|an] <a_time> timer"
          - "time (me|us|it) for <a_time>"
      - sentences: ["((set|start) (a|the) timer|timer [for] <a_time>|<a_time> [on the] timer|(tell|remind) (me|us) (in <a_time>|when <a_time> (is|are) up))"]
        metadata: {alone: true}

  time_left:
    data:
      - sentences: ["how (long|much time) (is|have we got|do we have) [left] on the timer", "check the timer"]
      - sentences: ["how (long|much time|many minutes) [is|are|have we got|do we have] (left|to go)", "how much longer"]
        requires_context: {timing: true}
        metadata: {alone: true}

  cancel_timer:
    data:
      - sentences: ["((cancel|stop|clear|forget|turn off) (the|my|our|that) timer|turn the timer off|no more timer)"]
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
