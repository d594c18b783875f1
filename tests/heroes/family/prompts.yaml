good:
  - Grandpa turns up with a ladder.
  - "{hero} finds a café that serves pancakes."
bad:
  - "Look out: a goose!"
  - text: You wake the cat.
    later: That cat is back, and it wants breakfast!
