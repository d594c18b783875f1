"""Lands Far and Fair, by David Johansen. The rule numbers are those of docs/lands.md."""

from companion.rules.lands.game import Lands

GAME = Lands
