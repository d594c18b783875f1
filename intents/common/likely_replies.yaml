# Everyday commands, the commonest first. While a reply plays, the voice makes the opening words of the answers to
# these, so that they are ready. Nothing is done, and a line that means nothing in a game is skipped.

- roll two dice
- roll three dice
- "{hero} takes an injury"
- "{hero} rolls"
- roll one die
- roll four dice
- how is {hero} doing
- it is {hero}'s turn
- "{hero} rolls three dice"
- "{hero} rolls two dice"
- new scene
- are you there
- help
- "{hero} helps"
- "{hero} rolls four dice"
- "{hero} rolls one die"
