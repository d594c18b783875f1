# How the storybook tells what happens in Fia Dice.
journal:
  foe_added:
    - "Suddenly, along comes {who}!"
    - "But who is this? It's {who}!"
    - "There's a rustle and a thump, and out comes {who}."
    - "Just then, who should turn up but {who}?"
  foes_added: ["Suddenly, along come {who}!", "Just then, who should turn up but {who}?"]
  foe_left: "Soon there's no sign of {who}."
  obstacle_added: ["But {who} is in the way.", "Now there's {who} to get past."]
  overcome: ["At last, the heroes get past {who}.", "{who} can't stop them any longer."]
  gave_up: The heroes look for another way round {who}.
  contest_started: "There's to be a contest between {sides}!"
  contest_won: "The contest goes to {who}!"
  fight_started: ["And so a fight begins!", "There's nothing else for it: it's a fight!"]
  fight_won: ["At last, the heroes win the day!", "Hooray! The heroes have won."]
  injured:
    - "Ouch! {names} {names:=comes/come} away with a bump."
    - "There's a scrape or two for poor {names}."
    - "{names} {names:=gets/get} a bit bruised, and {names:=is/are} very brave about it."
    - "Poor {names} could do with a bandage."
  healed: "Soon {names} {names:=feels/feel} better."
  knocked_out: "It's all too much for {who}, who is knocked out!"
  wakes_up: "{who} blinks, and wakes up."
  learned: ["{who} learns all about {skill}.", "With practice, {who} gets the hang of {skill}."]
  awarded: "For all this, {who} {who:=earns/earn} {stars:star/stars}."
  awarded_each: "For all this, {who} earn {stars:star/stars} each."
  rested: "The heroes have a good rest{place:? at the {place}}."
book_met: {foe_added: "{who}", obstacle_added: "{who}"}
