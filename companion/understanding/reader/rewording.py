"""Turn a move that the reader found into the game's own move, by putting its values into a listed sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from companion.english.words import Word, split, written
from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import move
from companion.shared_types.verdict import Understood, UnknownName
from companion.understanding.reader.meanings import Meaning
from companion.understanding.reader.values import DERIVED, SPEAKER, Values
from companion.understanding.reading import read_exactly

HOLE = re.compile(r"\{(a )?(\w+)\}")
_PART = re.compile(r"\[([^]]*)\]|([^[]+)")


def reworded(meaning: Meaning, values: Values, grammar: Grammar) -> Understood | None:
    """The first sentence that makes sense now and has a place for every value. One that leaves some out is unsure."""
    if not meaning.is_live(grammar.context):
        return reworded(meaning.otherwise, values, grammar) if meaning.otherwise else None
    if "speaker" in meaning.spare and [value[0].text for value in values.get("who", ())] == [SPEAKER]:
        values = {slot: each for slot, each in values.items() if slot != "who"}  # the dialogue knows who "I" is
    needed = values.keys() - meaning.spare - DERIVED
    fillings = (filling for pattern in meaning.says for filling in _fillings(pattern, values))
    for words, placed in sorted(fillings, key=lambda filling: (len(needed - filling[1]), -len(filling[1]))):
        if (understood := read_exactly(words, grammar)) and not _invents_a_name(understood, values):
            if meaning.refusal and not needed <= placed:
                return replace(understood, moves=(move(meaning.refusal),))
            return replace(understood, sure=understood.sure and needed <= placed)
    return _made(meaning, values) if meaning.move and not grammar.context.get("resting") else None


def _invents_a_name(understood: Understood, values: Values) -> bool:
    """In the wrong sentence, a weapon passes for a helper, or for part of a name: "Mimo attacks with axe"."""
    marked = {written(value) for slot, each in values.items() if slot != "with" for value in each}
    slots = (slot for made in understood.moves for slot in made.slots)
    return any(isinstance(value, UnknownName) and value not in marked for _, value in slots)


def _fillings(pattern: str, values: Values) -> Iterator[tuple[list[Word], set[str]]]:
    """The pattern's words, with and without each part in square brackets, and the slots that they hold."""
    parts = ([optional, ""] if optional else [required] for optional, required in _PART.findall(pattern))
    for text in map(" ".join, product(*([each for each in part if _slots(each) <= values.keys()] for part in parts))):
        words, position = list[Word](), 0
        for hole in HOLE.finditer(text):
            words += split(text[position : hole.start()])
            for index, value in enumerate(values[hole[2]]):
                words += [*split("and" if index else ""), *split(hole[1] or ""), *value]
            position = hole.end()
        yield [*words, *split(text[position:])], _slots(text)


def _slots(text: str) -> set[str]:
    return {hole[2] for hole in HOLE.finditer(text)}


def _made(meaning: Meaning, values: Values) -> Understood:
    """A move that has no sentence, since its values may be any words at all."""

    def filled(slot: object) -> object:
        if isinstance(slot, list):
            return any(word.text in slot for word in values["words"][0]) or None
        hole = HOLE.fullmatch(slot) if isinstance(slot, str) else None
        return [written(value) for value in values.get(hole[2], ())] if hole else slot

    return Understood((move(meaning.move, **{name: filled(slot) for name, slot in meaning.slots.items()}),), "")
