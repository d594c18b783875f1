credit: F.R.O.T.H. is by TaTooKa. The sample heroes are from F.I.G., by Nathan Long (CC BY 3.0).
say:
  Checks:
    - "{hero} makes a check."
    - "{hero} makes a check against level three."
    - "{hero} is an expert at climbing."
    - What are my chances?
    - We are using real dice.
  Foes:
    - A goblin appears.
    - "{hero} attacks the goblin."
    - "{friend} defends against the goblin."
    - How is {hero} doing?
    - We rest.
