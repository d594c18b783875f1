# Things that heroes keep. Each game's `topics.things` says what one adds to a roll.

item_gained: "{hero} has the {item} now!"
item_lost: "{hero} no longer has the {item}."
has_it_already: "{hero} has the {item} already."
has_nothing: "{hero} has nothing to give."
does_not_have: "{hero} doesn't have the {item}. Ask, what does {hero} have?"
nobody_has: "Nobody has the {item}."
too_many_items: "{hero} can't carry more than {most} things. Give one away first."
belongings: "{hero} has {things:?{things}|nothing yet}."
has_it: "{yes:?Yes|No}."
kept_by: "{heroes} {heroes:=has/have} the {item}."
kept_by_nobody: Nobody has that.

topics:
  things: A thing adds a die when you roll with it.

move_names:
  gain_item: "{hero:?{hero}'s|the} new item"
  lose_item: "{hero:?{hero} }losing that item"
  hand_over: handing that over
