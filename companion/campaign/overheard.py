"""Keep the words that were only overheard out of the save.

A slot of free text holds either what a player dictated, such as a name, an item or a note, or else passing talk.
tests/test_overheard.py fails for a slot that is on neither side.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from companion.shared_types.moves import Move
from companion.story import lexicon, picking
from companion.story.narrator import attempts

UNUSED = frozenset(
    {
        "attempt",
        "cause",
        "mishap",
        "ignored",
        "reason",
        "lacking",
        "about",
        "where",
        "gear",
        "obstacle",
        "oracle_question",
    }
)
"""Slots that only let a sentence be matched: "Mimo takes an injury *from the splinter*"."""
LOOKED_UP = frozenset({"guess", "topic", "wish", "deed", "old", "target", "wished_deed"})
"""Slots whose words are looked up while their move is played."""
_NAME_A_THING = ("become", "name_pet", "ask_about", "make_noise")


def to_play(move: Move) -> Move:
    """A question of the rules saves its move, so the rules never see these."""
    return _without(move, UNUSED)


def to_save(move: Move, heroes: Sequence[str]) -> Move:
    """It plays again as it did, with the lexicon's words in place of the players'."""
    if move.intent == "attempt":
        return attempts.in_our_words(move, heroes)
    if move.intent == "name_heroes" and not move.has("confirmed"):
        return _without(move, {"talent"})
    if move.intent in _NAME_A_THING:
        thing = lexicon.thing_in(move.text("thing"), heroes)
        return _without(move, {"thing"}).plus(thing=thing.noun) if thing else _without(move, {"thing", "name"})
    wish = lexicon.thing_in(move.text("wish"), heroes) if move.has("wish") else None
    deed = picking.wished_deed(move) if wish else None
    return _without(move, UNUSED | LOOKED_UP).plus(wish=wish and wish.noun, wished_deed=deed)


def _without(move: Move, slots: Iterable[str]) -> Move:
    return replace(move, slots=tuple(pair for pair in move.slots if pair[0] not in slots))
