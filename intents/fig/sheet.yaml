credit: F.I.G. is by Nathan Long, and based on FU by Nathan Russell (CC BY 3.0).
say:
  Rolling:
    - Roll three dice.
    - "{hero} rolls with their specialty."
    - "{hero} rolls, and {friend} helps."
    - "{hero} got a two and a five."
    - What are my chances?
    - We are using real dice.
  Trouble:
    - Start a fight.
    - Who's winning?
    - "{hero} takes an injury."
    - Heal {hero}.
    - How is {hero} doing?
  Things:
    - "{hero} pulls a rope out of the bag."
    - Give {hero} a magic lantern.
    - What does {hero} have?
