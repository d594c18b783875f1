title: The Lost Teddy
hook: Teddy is missing, and there are paw prints on the stairs!
goal: find Teddy
beats:
  - text: The prints go two ways. The attic, or the garden?
    choice:
      - {name: the attic, text: It's dark up here.}
      - {name: the garden, text: The gate is stuck.}
  - foe: the puppy
    text: The puppy has Teddy, and won't let go.
    tries: [throw a ball, ask nicely]
ending: Teddy is home!
