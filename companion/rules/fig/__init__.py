"""F.I.G., by Nathan Long. The rule numbers are those of docs/fig.md."""

from companion.rules.fig.game import Fig

GAME = Fig
