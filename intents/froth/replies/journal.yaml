# How the storybook tells what happens in FROTH.
journal:
  foe_appears:
    - "Suddenly, along comes {who}!"
    - "But who is this? It's {who}!"
    - "There's a rustle and a thump, and out comes {who}."
    - "Just then, who should turn up but {who}?"
  foes_appear: ["Suddenly, along come {everyone}!", "Just then, who should turn up but {everyone}?"]
  foe_met: "The heroes come face to face with the {name}."
  foes_give_up: "{who} {who:=gives/give} up."
  foe_beaten: "{calm:?The heroes get past {who}|{who} has had quite enough}!"
  foe_gone: "Soon there's no sign of {who}."
  hurt:
    - "Ouch! {names} {names:=comes/come} away with a bump."
    - "There's a scrape or two for poor {names}."
    - "{names} {names:=gets/get} a bit bruised, and {names:=is/are} very brave about it."
    - "Poor {names} could do with a bandage."
  knocked_out: "It's all too much for {hero}, who is knocked out!"
  all_better: "Soon {who} {who:=feels/feel} as good as new."
  condition_given: "Oh dear, now {who} is {condition}."
  bonus_given: "{who} has something new to count on: {bonus}."
  time_passes: "{resting:?The heroes have a good rest|Time passes}."
  adventure_complete: "The quest is done, and {heroes} {heroes:=earns/earn} a star."
  new_level: "{heroes} {heroes:=grows/grow} a little stronger."
book_met: {foe_appears: "{who}", foe_met: "the {name}"}
