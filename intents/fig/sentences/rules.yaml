# Switching the house rules, and asking about any rule.
language: en

lists:
  switch:
    values:
      - {in: "(criticals|critical|crits|critical (hits|rolls|successes))", out: criticals}
      - {in: "(passing out|pass out|fainting)", out: passing_out}
      - {in: "(death|dying)", out: death}
  topic:
    values:
      - {in: "(carry|extra die)", out: carry}
      - {in: "(pip|pips)", out: pip}
      - {in: "(critical|criticals|crit|crits|critical success|critical failure|amazing success|big oops)", out: criticals}
      - {in: "(injury|injuries)", out: injuries}
      - {in: "(healing|healing roll|healing rolls)", out: healing}
      - {in: "(passing out|out cold)", out: passing_out}
      - {in: "(conflict|conflicts|fights|fighting|difficulty)", out: conflicts}
      - {in: "(magic bag|magic bags|situational item)", out: bag}
      - {in: "magic (item|items)", out: items}
      - {in: "(teaming up|helping|teamwork)", out: helping}
      - {in: "(descriptor|descriptors|specialty|prized possession)", out: descriptors}
      - {in: "(twist|twists|something good|something bad)", out: twists}
      - {in: "(narrator|turn order)", out: narrator}
      - {in: "(task type|task types)", out: tasks}
      - {in: "(title|titles)", out: titles}
      - {in: "(basic|everyday) (item|items)", out: basic_items}
      - {in: "(dice|rolling|rolls)", out: rolling}
      - {in: "(choices|benefits|conflict choices)", out: choices}
      - {in: super hit, out: super_hit}
      - {in: block, out: block}
      - {in: take, out: take}
      - {in: scare, out: scare}
      - {in: move, out: move}
      - {in: "(one|two|three|four|five|six)", out: results}
  how_to:
    values:
      - {in: "heal [someone|a friend|an injury]", out: healing}
      - {in: "(team up|help a friend)", out: helping}
      - {in: "get (more|extra) dice", out: descriptors}
      - {in: "(start|win) a (conflict|fight)", out: conflicts}
      - {in: "use (the|my) [magic] bag", out: bag}
      - {in: roll, out: rolling}
  what_if:
    values:
      - {in: "(pass out|passes out|(get|have) four injuries)", out: passing_out}
      - {in: "(get|take) an injury", out: injuries}
      - {in: "(roll|get) a (one|two|three|four|five|six)", out: results}

expansion_rules:
  switch: "[the] {switch:rule} [rule]"
  switches: "<switch> [and <switch>]"
  adopt: "(turn on|switch on|enable|allow|use|play with|switch to|go back to|change to|[we are] (using|playing with))"
  drop: "(turn off|switch off|disable|no more|no|stop using|play without|[we are] not (using|playing with))"
  choices: "[the] [conflict] (choices|benefits) [rule|in conflicts]"
  pips: "[the] (pip|pips) [rule|carry]"

intents:
  explain_rule:
    data:
      - sentences: ["what (kinds|types) of (task|tasks) are there"]
        slots: {topic: tasks}
        metadata: {alone: true}
      - sentences: ["(is there a turn order|how many (people|players) can play)"]
        slots: {topic: narrator}
        metadata: {alone: true}

  list_house_rules:
    data:
      - sentences: ["(are|is) <switch> (on|off)"]
        metadata: {alone: true}
      - sentences: ["are <choices> (on|off)"]
        slots: {rule: conflict}
        metadata: {alone: true}

  set_house_rule:
    data:
      - sentences: ["<adopt> <switches> [again]", "[turn|switch] <switches> [back] on [again]"]
        slots: {value: true}
      - sentences: ["<drop> <switches> [again]", "[turn|switch] <switches> [back] off [again]"]
        slots: {value: false}
      - sentences:
          - "<adopt> <choices>"
          - "[turn|switch] <choices> [back] on"
          - "(switch|change|set) [the] (conflict|conflicts) to choices"
        slots: {rule: conflict, value: choices}
      - sentences:
          - "<drop> <choices>"
          - "[turn|switch] <choices> [back] off"
          - "<adopt> [the] streamlined [conflict|conflicts|rule|rules|fights]"
          - "(switch|change|set) [the] (conflict|conflicts) [back] to streamlined"
        slots: {rule: conflict, value: streamlined}
      - sentences: ["<adopt> <pips>", "(turn|switch) <pips> on", "(switch|change|set) [the] carry [back] to [a] (pip|pips)"]
        slots: {rule: carry, value: pip}
      - sentences:
          - "<drop> <pips>"
          - "(turn|switch) <pips> off"
          - "<adopt> the (die|dice) (rule|carry)"
          - "(switch|change|set) [the] carry [back] to [a] (die|dice)"
        slots: {rule: carry, value: die}
