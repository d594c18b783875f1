# What Fia Dice says about rolls. A roll leaves twelve of its thirty words for the prompts.

numbered: "{kind} {number}"
pick_up_for: "Roll {count:die/dice} for {who}. What did you get?"
pool_size: "A roll takes from one to {most} dice. Say it again with a number in between."
no_such_die: "The dice show {faces}, with no {face}. Pick one of those."
rolled:
  say: "{who:?{who}, }{faces:die/dice}: {faces}{same:?|, making {result}}."
  short: "{who:?{who}, }{result}."
rolled_many:
  say: "{who:?{who}, }{faces:die/dice} make {result}."
  short: "{who:?{who}, }{result}."
result_is: "{who:?{who}, }{result}."
paid: "Focus {fp}."
too_little_focus: "That costs {price} focus, and {who} has {fp}. Go without the skill, or guard to get more."

# The rows of FIA-9, for a task, for a task with more to tell, and for an attack. A foe's twists are told from the
# heroes' side.
verdict: "{row:@verdicts}"
verdicts:
  0: {say: "Oh no! It doesn't work, and two things go wrong.", short: "No, twice over!"}
  1: {say: "Uh-oh! It doesn't work, and something goes wrong.", short: "No, and trouble!"}
  2: Not this time.
  3: You do it, but there's a catch.
  4: You do it!
  5: You do it well!
  6: {say: "You do it, and something good happens!", short: "Yes, and more!"}
  7: {say: "Amazing! You do it, and two good things happen!", short: Amazing!}
brief: "{row:@briefs}"
briefs:
  0: Double trouble!
  1: No, and trouble!
  2: Not this time.
  3: Yes, only just!
  4: It works!
  5: It works well!
  6: Yes, and more!
  7: Amazing! Double luck!
foe_verdict: "{row:@foe_verdicts}"
foe_brief: "{row:@foe_verdicts}"
foe_verdicts:
  0: It fails. Doubly lucky!
  1: It fails. Lucky you!
  2: It fails.
  3: It works, only just.
  4: It works.
  5: It works well.
  6: It works. Uh-oh!
  7: It works. Double trouble!
attack: "{row:@attacks}"
attacks:
  0: A miss, and two things go wrong!
  1: A miss, and something goes wrong!
  2: [A miss!, "Whoosh, a miss!"]
  3: Wobbly hit!
  4: A hit!
  5: Good hit!
  6: Great hit!
  7: Amazing hit!
foe_attack: "{row:@foe_attacks}"
foe_attacks:
  0: A miss, and two lucky things happen!
  1: A miss, and something lucky happens!
  2: [A miss!, "Phew, a miss!"]
  3: Wobbly hit!
  6: Big hit!
  7: Huge hit!
  other: A hit!

pool_is: "That's {count:die/dice}."
chances: "With {count:die/dice}, you succeed {percent} times in a hundred."

why_pool: "{who:?{who} had|That was} {count:die/dice}: {reasons}."
because_start: one to start
because_skill: "{count} for {thing}"
because_quality: "one for {thing}"
because_help: "one for {helper}'s help"
because_extra: "{count} extra"
because_skills: "{count} for {count:=a skill/skills}"
because_fewer: "{count} fewer, as you said"
because_stated: "you asked for {count}"
why_faces: >-
  The {chosen:?picked|best} die was {best}{sixes:?, plus {sixes} for the other {sixes:=six/sixes}}{ones:?, minus {ones} for the spare {ones:=one/ones}}.
why_result: "That makes {result}."
why_row: "{result} means {row:@meanings}."
meanings:
  0: no, and two things go wrong
  1: no, and something goes wrong
  2: "no"
  3: yes, but with a catch
  6: yes, and something good
  7: yes, and two good things
  other: "yes"
why_trait: "Add {mine} for {trait:@words}, and take off {theirs} for the other side's."
why_points: "So {who} lost {lost:action point/action points}."
why_initiative: "Each fighter rolled one die, and added speed and reflexes: {numbers}."
why_damage: "The attack die was {attack}, minus {guard} for the guard die{changes:?, {changes}}. That's {damage:?{damage}|no} damage."
change: "{more:?plus|minus} {by} for {cause:@causes}"
causes: {edge: the edge, guard: guarding, other: "{cause}"}
