# How the storybook tells what happens in FROTH.
journal:
  foe_appears: Here comes {who}!
  foes_appear: Here come {everyone}!
  foes_give_up: "{who} {who:=gives/give} up."
  foe_beaten: "{said}"
  hurt: ["Ouch! That hurts, poor {hero}.", "{hero} comes away with a bump."]
  knocked_out: "{hero} is knocked out!"
  time_passes: "{resting:?The heroes rest|Time passes}."
  new_level: "{heroes} {heroes:=grows/grow} a little stronger."
