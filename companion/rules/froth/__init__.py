"""F.R.O.T.H. (Fantasy Rules of the House), by TaTooKa. The rule numbers are those of docs/froth.md."""

from companion.rules.froth.game import Froth

GAME = Froth
