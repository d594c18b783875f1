# How the storybook tells what happens in Lands Far and Fair.
journal:
  appears: "Here {count:=comes/come} {many:?{count} {noun}|{noun:a}}!"
  foe_out: "{said}"
  friend_out: "{said}"
  rested: The heroes rest.
  sacks_gained: The heroes find treasure!
  manor_gained: The heroes have a manor of their own.
  new_season: "Time passes, and now it is {season}."
  triumph: "{hero} has worked hard, and grows better at {ability:@abilities}."
  gives_up: "{who} {number:=gives/give} up."
