# How the storybook tells what happens in F.I.G.
journal:
  conflict_started: ["And so {kind:a} begins!", "There's nothing else for it: it's {kind:a}!", "Before anyone can blink, {kind:a} is under way."]
  conflict_won: ["At last, the heroes win the day!", "Hooray! The heroes have won.", "When the dust settles, the heroes are the winners."]
  conflict_lost: ["This time, the other side wins.", "The heroes do their best, but today it isn't enough."]
  conflict_called_off: Both sides agree to stop.
  injured:
    - "Ouch! {names} {names:=comes/come} away with a {names:=bump/bump each}."
    - "There's a scrape or two for poor {names}."
    - "{names} {names:=gets/get} a bit bruised, and {names:=is/are} very brave about it."
    - "Poor {names} could do with a bandage."
  passes_out: "It's all too much for {hero}, who is out cold!"
  leaves_the_story: "{said}"
  everyone_out: Now all the heroes are out cold.
  healed: ["Soon {names} {names:=feels/feel} {injuries:?a little|much} better.", "With a little care, {names} {names:=is/are} on the mend."]
  all_healed: After a breather, everyone is as good as new.
  wakes_up: "{hero} blinks, and wakes up."
  pulled: ["{hero} rummages in the magic bag, and out {many:?come|comes} the {item}!", "What's in {hero}'s magic bag today? The {item}!"]
  foes_appear:
    - "Suddenly, along {count:=comes/come} {groups}!"
    - "But who is this? It's {groups}!"
    - "There's a rustle and a thump, and out {count:=comes/come} {groups}."
    - "Just then, who should turn up but {groups}?"
  foes_beaten: ["{who} {count:=has/have} had quite enough.", "That's the end of the trouble with {who}."]
  foes_gone: ["Off {count:=goes/go} {who}, and {count:=is/are} soon out of sight.", "Soon there's no sign of {who}."]
  tags_along: ["The {friend} {many:?come|comes} along too.", "Now there's a new friend on the journey: the {friend}."]
  friend_leaves: "{said}"
book_met: {foes_appear: "{groups}", tags_along: "the {friend}"}
book_found: {pulled: "the {item}"}
