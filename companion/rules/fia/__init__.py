"""Fia Dice, restated from Furrian Dice. The rule numbers are those of docs/fia.md."""

from companion.rules.fia.game import Fia

GAME = Fia
