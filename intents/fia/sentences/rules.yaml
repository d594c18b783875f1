# Choosing the simple or the diverse rules, and asking about any rule.
language: en

lists:
  topic:
    values:
      - {in: "(hearts|heart|hit points|hp|injury|injuries)", out: hearts}
      - {in: "(action points|ap)", out: action_points}
      - {in: "(focus|fp)", out: focus}
      - {in: "temporary (focus|fp)", out: temporary}
      - {in: "(stars|star|experience|pt)", out: stars}
      - {in: "(skill|skills|weapon skill|weapon skills)", out: skills}
      - {in: "(quality|qualities|aspect|aspects)", out: qualities}
      - {in: "(trait|traits|body|cleverness|charm|noticing)", out: traits}
      - {in: "(stat|stats|diverse|diverse rules|simple rules)", out: diverse}
      - {in: "(strength|defense|sorcery|resistance|magic attack|magic attacks)", out: force}
      - {in: vitality, out: vitality}
      - {in: "(speed|pace|paces|moving|movement)", out: moving}
      - {in: "(dice|rolling|rolls|task|tasks)", out: rolling}
      - {in: "(one|ones|six|sixes|result|results)", out: results}
      - {in: "(degree|degrees)", out: degree}
      - {in: "(twist|twists|catch|something good|something bad)", out: twists}
      - {in: "(contest|contests)", out: contests}
      - {in: "(obstacle|obstacles)", out: obstacles}
      - {in: "(fight|fights|fighting|combat|turns|round|rounds)", out: fights}
      - {in: "(initiative|reflexes)", out: initiative}
      - {in: "(roll off|roll offs|tie|ties)", out: roll_off}
      - {in: "(attack|attacks|attacking|damage)", out: damage}
      - {in: edge, out: edge}
      - {in: "(guard|guarding)", out: guard}
      - {in: "(ready|readying|readied action)", out: ready}
      - {in: healing, out: healing}
      - {in: "(knocked out|revival|reviving|rest point|away)", out: knocked_out}
      - {in: "(rest|resting)", out: rest}
      - {in: "(field master|narrator)", out: narrator}
  how_to:
    values:
      - {in: "(heal|revive) [someone|a friend]", out: healing}
      - {in: "get (more|extra) dice", out: qualities}
      - {in: "pick (a|my|your) [own] (die|dice)", out: picking}
      - {in: "(get|spend|use) stars", out: stars}
      - {in: "(learn|raise) a skill", out: stars}
      - {in: "get [more] focus [back]", out: focus}
      - {in: "(start|win) a fight", out: fights}
      - {in: "(start|win) a contest", out: contests}
      - {in: attack, out: damage}
      - {in: guard, out: guard}
      - {in: rest, out: rest}
      - {in: move, out: moving}
      - {in: roll, out: rolling}
  what_if:
    values:
      - {in: "((get|gets|am|are|is) knocked out|(run|runs) out of hearts)", out: knocked_out}
      - {in: "run out of focus", out: focus}
      - {in: "(roll|get) (a one|a six|two sixes|two ones)", out: results}
      - {in: tie, out: roll_off}

expansion_rules:
  adopt: "(turn on|switch on|enable|use|play [with]|switch [back] to|go back to|change to|[we are] (using|playing [with]))"
  drop: "(turn off|switch off|disable|no more|stop using|play without)"
  variant: "(rules|rule|variant|version|mode|game)"
  diverse: "[the] diverse [<variant>]"

intents:
  explain_rule:
    data:
      - sentences: ["[can i] (pick|choose) (my|your) [own] (die|dice)"]
        slots: {topic: picking}
        metadata: {alone: true}

  set_house_rule:
    data:
      - sentences: ["<adopt> <diverse> [again]", "[turn|switch] <diverse> [back] on"]
        slots: {rule: diverse, value: true}
      - sentences:
          - "(<adopt> [the] simple <variant> [again]|(switch|go) [back] to simple)"
          - "(<drop> <diverse>|[turn|switch] <diverse> [back] off)"
        slots: {rule: diverse, value: false}
