# How the storybook tells what happens in F.I.G.
journal:
  conflict_started: ["Suddenly, it's {kind:a}!", "And so {kind:a} begins!"]
  conflict_won: [The heroes win!, "At last, the heroes win the day!"]
  conflict_lost: "This time, the other side wins."
  conflict_called_off: Both sides agree to stop.
  injured: ["Ouch! That hurts, poor {hero}.", "{hero} comes away with a bump.", "{hero} gets a scrape."]
  passes_out: "{hero} is out cold!"
  leaves_the_story: "{said}"
  everyone_out: Now all the heroes are out cold.
  healed: "{hero} feels {injuries:?a little|all} better."
  wakes_up: "{hero} wakes up."
  pulled: "Out of {hero}'s magic bag {many:?come|comes} the {item}!"
  item_gained: "The {item} {many:?are|is} {hero}'s now."
  item_lost: "{hero} parts with the {item}."
  foes_appear: "{said}"
  tags_along: "The {friend} {many:?come|comes} along too."
  friend_leaves: "{said}"
