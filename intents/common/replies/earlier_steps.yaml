# Looking back at a step, doing the same again, and putting an earlier one right.

just_did: ["Here's what just happened.", "This was the last thing."]
recap_foes: "You were facing {foes}."
nothing_to_copy: I can't do that one again for another hero. Tell me the whole move.

injury_put_right: {say: "{hero:?That one was {hero}'s, not {mistaken}'s|That one never happened}.", sound: undo}
no_such_injury: "I can't find an injury{hero:? of {hero}'s} to put right in this scene. You can say the total, like this: {hero:?{hero}|Mimo} is on one injury now."
extra_die: "The extra {faces:=die is/dice are} {faces}."
why_extra_die: "The {faces} came from {faces:=an extra die/extra dice}, added afterwards."
call_the_extra_die: "Roll it now, and tell me like this: {hero:?{hero}'s|the} extra die is a five."
no_such_roll: "I can't find a roll{hero:? of {hero}'s} in this scene."
too_late_for_a_die: The story has moved on from that roll. Say undo to go back to it.

move_names:
  move_injury: the change to that injury
  extra_die: the extra die
