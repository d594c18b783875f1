credit: Lands Far and Fair is by David Johansen. The sample heroes are from F.I.G., by Nathan Long (CC BY 3.0).
say:
  Foes:
    - A troll appears.
    - "{hero} fights the troll."
    - "{friend} shoots at the troll."
    - How is the troll doing?
    - We rest.
  Tasks and spells:
    - "{hero} rolls Move at difficulty two."
    - "{friend} casts find it."
    - How is {hero} doing?
    - We are using real dice.
  Seasons:
    - We find two sacks of treasure.
    - Next season.
