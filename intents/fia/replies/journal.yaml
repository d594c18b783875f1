# How the storybook tells what happens in Fia Dice.
journal:
  foe_added: Here comes {who}!
  foes_added: Here come {who}!
  obstacle_added: "{who} is in the way."
  overcome: The heroes get past {who}.
  gave_up: The heroes look for another way round {who}.
  contest_started: "{said}"
  contest_won: "{who} wins the contest!"
  fight_started: A fight begins!
  fight_won: The heroes win!
  knocked_out: "{who} is knocked out!"
  wakes_up: "{who} wakes up."
  learned: "{who} learns {skill}."
  rested: The heroes have a good rest.
