# How the storybook tells what happens in Lands Far and Fair.
journal:
  appears:
    - "Suddenly, along {count:=comes/come} {many:?{count} {noun}|{noun:a}}!"
    - "But who is this? It's {many:?{count} {noun}|{noun:a}}!"
    - "There's a rustle and a thump, and out {count:=comes/come} {many:?{count} {noun}|{noun:a}}."
    - "Just then, who should turn up but {many:?{count} {noun}|{noun:a}}?"
  foe_out: "{said}"
  friend_out: "{who} {number:=is/are} worn out, and could do with a rest."
  gives_up: "{who} {number:=gives/give} up."
  leaves: "Off {number:=goes/go} {who}."
  joins_us: "{who} {number:=comes/come} along too."
  summoned: "With a puff of magic, {noun:a} appears."
  rides: "Up climbs {who}, to ride {noun:a}."
  all_ride: "Up climb {who}, and off they ride."
  you_are_at: ["The road leads on to the {place}.", "By and by, the heroes come to the {place}."]
  rested: ["The heroes have a good rest.", "It's time to sit down and get their breath back."]
  sacks_gained: ["The heroes find treasure!", "There's more treasure to carry home!"]
  manor_gained: The heroes have a manor of their own.
  new_season: "Time passes, and now it is {season}."
  triumph: "{hero} has worked hard, and grows better at {ability:@abilities}."
book_met: {appears: "the {noun}"}
book_found: {sacks_gained: treasure}
book_went: {you_are_at: "the {place}"}
