"""Find the slot of the last moves that a correction is about, and change it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from companion.catalogue.declarations import catalogue
from companion.english.amendments import amended_text, holds
from companion.english.language import language
from companion.english.words import Word, phrase, split, written
from companion.shared_types.expectation import NARRATORS_QUESTIONS, Expectation
from companion.shared_types.grammar import Choices, Phrase
from companion.shared_types.moves import CORRECT, DICTATED_TEXTS, Move, Pronoun, move
from companion.shared_types.verdict import Understood, UnknownName
from companion.understanding.names import hero_named

Moves = tuple[Move, ...]

_FACE_SLOTS = ("face", "times")
_TIME_UNITS = ("hours", "minutes", "seconds")
_MOST_NEW_WORDS = 5
_UNCLEAR = (move(CORRECT),)
"""Surely a correction, but of what? The table asks for more."""


@dataclass(frozen=True)
class Change:
    """What a correction says is right, and what it says was wrong."""

    names: list[str | Pronoun]
    numbers: list[int]
    words: list[Word]
    wrong_names: list[str | Pronoun]
    wrong_numbers: list[int]
    wrong_words: list[Word]
    nth: int | None
    """Which die: "the second one"."""
    as_faces: bool
    """A number came with "a", as a die's face does."""
    slots: frozenset[str]
    """Those that its words could name: "difficulty"."""


def change_in(amend: Move, said: Sequence[Word], last: Understood, heroes: Choices) -> Change:
    """Sort the move's `new` and `old` values into names, numbers and other words."""
    known = language()
    renames = any(made.has("name") or made.has("note") for made in last.moves)

    def sorted_out(slot: str) -> tuple[list[str | Pronoun], list[int], list[Word]]:
        names, numbers, others = list[str | Pronoun](), list[int](), list[Word]()
        for value in amend.all(slot):
            words = [word for word in said if word.number == value][:1] or split(str(value))  # as it was said
            texts = tuple(word.text for word in words if word.text != "'s")
            name = value if isinstance(value, Pronoun | UnknownName) else hero_named(texts, heroes)
            name = name or known.pronouns.get(" ".join(texts))
            name = name or (UnknownName(written(words)) if " ".join(texts) in known.given_names else None)
            counted = [word.number for word in words if word.number is not None]
            if name and not renames:
                names.append(name)
            elif counted and not renames:
                numbers += counted
            else:
                others += words
        return names, numbers, others

    nth = next((known.ordinals[word.text] for word in said if word.text in known.ordinals), None)
    as_faces = any(before.text in ("a", "an") and word.number is not None for before, word in pairwise(said))
    slots = frozenset(known.slot_words.get(word.text, word.text) for word in said)
    return Change(*sorted_out("new"), *sorted_out("old"), nth, as_faces, slots)


def amended(last: Understood, change: Change, expectation: Expectation) -> Moves:
    """Nothing, if the change fits no slot."""
    moves, intents = last.moves, catalogue(expectation.game).intents
    if change.words:
        told_back = expectation.context.get("awaiting") in NARRATORS_QUESTIONS  # an idea is more than its words
        return _redictated(last, change) or (() if told_back else _reworded(last, change, expectation.grammar.lists))
    if change.names:
        heroes = set(expectation.grammar.lists["hero"].phrases.values())
        moves = _renamed(moves, change, heroes, lambda made: "hero" in intents.get(made.intent, ()))
    if change.numbers and moves and moves != _UNCLEAR:
        wanted = {"count", "face"} if "count" in change.slots else {"count"}  # "no, three dice" is not three injuries
        counted = _recounted(moves, change, lambda made: wanted <= {*intents.get(made.intent, ())})
        moves = _retimed(moves, change) or counted
    return moves if change.names or change.numbers else ()


def restated(last: Understood, said: Move) -> Moves:
    """It keeps the hero if it names none. With another hero and other numbers too, it is a move of its own."""
    *earlier, old = last.moves
    if {old.intent, said.intent} <= {"lengthen_timer", "shorten_timer"}:
        return (*earlier, said.plus(instead=True))
    if old.intent != said.intent:
        only_faces = said.has("face") and old.has("face") and not said.has("hero")
        return (*earlier, _with_faces(old, [s for s in said.slots if s[0] in _FACE_SLOTS])) if only_faces else ()
    if said.has("face") and not old.has("face"):  # the companion's own dice are not to be argued with
        return ()
    if not said.has("hero"):
        return (*earlier, said.plus(hero=old.all("hero")))
    same_otherwise = [s for s in said.slots if s[0] != "hero"] == [s for s in old.slots if s[0] != "hero"]
    return (*earlier, said) if same_otherwise or old.all("hero") in ([], said.all("hero")) else ()


def _renamed(moves: Moves, change: Change, heroes: set[str], takes_hero: Callable[[Move], bool]) -> Moves:
    named = [value for made in moves for _, value in made.slots if isinstance(value, str) and value in heroes]
    doers = list(dict.fromkeys(name for made in moves for name in made.texts("hero"))) or list(dict.fromkeys(named))
    wrong = [name for name in change.wrong_names if name in named] or doers
    right = [name for name in change.names if name not in wrong] or change.names  # "Mimo didn't, Luna did"
    if len(wrong) == len(right) and (len(right) == len(change.names) or change.wrong_names):
        swaps = dict(zip(right, wrong, strict=True)) | dict(zip(wrong, right, strict=True))
        return _mapped(moves, lambda _, value: swaps.get(value, value) if isinstance(value, str) else value)
    if len(wrong) > len(change.names):
        return _UNCLEAR
    return _last_changed(moves, takes_hero, lambda made: _without(made, "hero", "everyone").plus(hero=change.names))


def _retimed(moves: Moves, change: Change) -> Moves:
    """As in "no, thirty seconds" after "two minutes"."""
    *earlier, last = moves
    units = [unit for unit in _TIME_UNITS if unit in change.slots] or last.all("unit")
    if len(units) != len(change.numbers) or not (last.has("unit") or last.has("amount")):
        return ()
    parts = zip(change.numbers, units, strict=True)
    length = tuple(slot for amount, unit in parts for slot in (("amount", amount), ("unit", unit)))
    named = (("named", True),) if last.intent in ("time_left", "cancel_timer") else ()
    return (*earlier, Move(last.intent, (*named, *length, ("instead", True))))


def _recounted(moves: Moves, change: Change, takes_count: Callable[[Move], bool]) -> Moves:
    numbers = [(slot, value) for made in moves for slot, value in made.slots if type(value) is int and slot != "times"]
    right, faces = change.numbers, [value for slot, value in numbers if slot == "face"]
    wrong = [pair for pair in numbers if pair[1] in change.wrong_numbers or pair[0] in change.slots]
    if len(right) == 1 and wrong:
        return _swapped(moves, wrong[0], right[0])
    if faces:
        called = next(made for made in reversed(moves) if made.has("face"))
        if change.nth is not None and len(right) == 1 and change.nth < len(faces := called.all("face")):
            faces[change.nth], right = right[0], faces
        if len(right) < len(called.all("face")):
            return _UNCLEAR
        return tuple(_with_faces(made, [("face", n) for n in right]) if made is called else made for made in moves)
    # "It was a six" must not turn the companion's own roll into six dice.
    fitting = [pair for pair in numbers if not (change.as_faces and pair[0] == "count")]
    if len(right) > 1 or len(fitting) > 1:
        return _UNCLEAR if fitting else ()
    if fitting:
        return _swapped(moves, fitting[0], right[0])
    return () if change.as_faces else _last_changed(moves, takes_count, lambda made: made.plus(count=right[0]))


def _redictated(last: Understood, change: Change) -> Moves:
    """The table finds the word to change in what has just been dictated."""
    text = " ".join(text for slot in DICTATED_TEXTS for text in last.moves[-1].texts(slot))
    new, old = written(change.words), written(change.wrong_words)
    if last.moves[0].intent != CORRECT or not text or (old and not holds(text, old)):
        return ()
    return (move("amend_note", new=new, old=old or None),) if len(change.words) <= _MOST_NEW_WORDS else ()


def _reworded(last: Understood, change: Change, lists: Mapping[str, Choices]) -> Moves:
    """Names of heroes aside, a slot's words are either from a list, or the players' own."""
    wrong, names = tuple(word.text for word in change.wrong_words), lists["hero"].phrases.values()
    texts = [(m, pair) for m in last.moves for pair in m.slots if isinstance(pair[1], str)]
    texts = [(m, pair) for m, pair in texts if pair[0] == "name" or pair[1] not in names]
    if wrong:
        texts = [(m, pair) for m, pair in texts if _holds(phrase(pair[1]), wrong) or pair[1] in _meanings(wrong, lists)]
    else:
        texts = [(m, pair) for m, pair in texts if m is last.moves[-1] and pair[1].lower() in last.sentence.lower()]
    if not texts or len(change.words) > _MOST_NEW_WORDS:
        return ()
    made, (slot, old) = texts[-1]
    others = {word for _, value in made.slots if isinstance(value, str) and value != old for word in phrase(value)}
    words = [word for word in change.words if word.text not in others]
    homes = [choices for choices in lists.values() if old in choices.phrases.values() and slot != "name"]
    new = next((choices.phrases[key] for choices in homes if (key := phrase(written(words))) in choices.phrases), None)
    if new is None and words and (not homes or lists.get(slot, Choices()).free):
        if slot in DICTATED_TEXTS:
            right = amended_text(old, written(words), written(change.wrong_words))
            return _swapped(last.moves, (slot, old), right) if right else _UNCLEAR
        new = type(old)(_spliced(old, change.wrong_words, words))  # a stranger stays one
    return _swapped(last.moves, (slot, old), new) if new else ()


def _meanings(words: Phrase, lists: Mapping[str, Choices]) -> list[Any]:
    return [choices.phrases[words] for choices in lists.values() if words in choices.phrases]


def _spliced(old: str, wrong: list[Word], right: list[Word]) -> str:
    """After "not green, blue", green hair is blue hair."""
    before, found, after = old.partition(written(wrong)) if wrong else ("", "", "")
    new = written(right)
    overlaps = set(phrase(before + after)) & set(phrase(new))
    return before + new + after if found and not overlaps else new


def _holds(words: Phrase, part: Phrase) -> bool:
    return bool(part) and any(words[start : start + len(part)] == part for start in range(len(words)))


def _last_changed(moves: Moves, fits: Callable[[Move], bool], change: Callable[[Move], Move]) -> Moves:
    chosen = next((made for made in reversed(moves) if fits(made)), None)
    return tuple(change(made) if made is chosen else made for made in moves) if chosen else ()


def _mapped(moves: Moves, change: Callable[[str, Any], Any]) -> Moves:
    return tuple(replace(made, slots=tuple((s, change(s, value)) for s, value in made.slots)) for made in moves)


def _swapped(moves: Moves, old: tuple[str, Any], value: Any) -> Moves:
    """Change one slot, in the last move that has it."""

    def swap(made: Move) -> Move:
        index = made.slots.index(old)
        return replace(made, slots=(*made.slots[:index], (old[0], value), *made.slots[index + 1 :]))

    return _last_changed(moves, lambda made: old in made.slots, swap)


def _without(made: Move, *slots: str) -> Move:
    return replace(made, slots=tuple(pair for pair in made.slots if pair[0] not in slots))


def _with_faces(made: Move, faces: Sequence[tuple[str, Any]]) -> Move:
    """In the same place, since the order of slots says whose dice they are."""
    index = next(index for index, pair in enumerate(made.slots) if pair[0] in _FACE_SLOTS)
    rest = _without(replace(made, slots=made.slots[index:]), *_FACE_SLOTS).slots
    return replace(made, slots=(*made.slots[:index], *faces, *rest))
