"""Read "no it was a four" or "oops, not Mimo, Luna" as the last moves, put right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from companion.english.language import language
from companion.english.words import Word, phrase, punctuated, split
from companion.seams.expectation import Expectation
from companion.seams.grammar import Choices
from companion.seams.moves import CORRECT, Move
from companion.seams.verdict import Understood
from companion.understanding import amending
from companion.understanding.amending import Change
from companion.understanding.clauses import Clauses
from companion.understanding.reading import read
from companion.understanding.repairs import without_hesitations

_MOST_WORDS = 25
_STEM = 4  # letters: "injuries" is about "injure", and "healed" about "heal"


def read_or_correct(text: str, expectation: Expectation) -> Understood | None:
    plain = read(text, expectation.grammar)
    if not (last := expectation.last) or len(words := without_hesitations(split(text))) > _MOST_WORDS:
        return plain
    if plain and (moves := _restated(words, plain, last, expectation)):
        return replace(plain, moves=moves)
    change = _Scan(words, last, expectation).change()
    # A dictated answer fits any words, so it gives way where the mistake is named: "not green hair, blue hair".
    outranked = plain and not (change and change.wrong_words and plain.moves[-1].has("text"))
    if change and not outranked and (moves := amending.amended(last, change, expectation)):
        return Understood(moves, punctuated(words).rstrip(".,"))
    return plain or _quoted(words, last, expectation)


def _restated(words: list[Word], said: Understood, last: Understood, expectation: Expectation) -> tuple[Move, ...]:
    """A whole command after a "no" takes the place of the last one of its kind: "no, Luna takes an injury"."""
    clauses, command = Clauses(words), phrase(said.sentence)
    lead_in = range(max(len(words) - len(command), 0))
    cued = any(clauses.has(index, "restatements") for index in lead_in)
    groaned = any(clauses.has(index, "groans") for index in lead_in)
    added = any(clauses.has(index, "additions") for index in range(len(words)))
    fresh = expectation.context.get("replied") and not expectation.context.get("dictating")
    if len(said.moves) > 1 or groaned or added or not (cued and fresh):
        return ()
    return amending.restated(last, said.moves[0])


def _quoted(words: list[Word], last: Understood, expectation: Expectation) -> Understood | None:
    """What follows "I said" is meant now, though it is a quotation."""
    clauses = Clauses(words)
    for index in range(len(words)):
        for start in clauses.past(index, "corrections"):
            opens = all(clauses.has(before, "openers") for before in range(index))
            if opens and (said := read(punctuated(words[start:]), expectation.grammar)):
                # "No, I said heal Mimo" replaces the last step. With no "no", it may just not have been heard.
                denied = any(clauses.has(before, "restatements") for before in range(index))
                just_done = expectation.context.get("replied") and last.moves[0].intent == CORRECT
                taken_back = last.moves[:1] if denied and just_done else ()
                return replace(said, moves=_restated(words, said, last, expectation) or (*taken_back, *said.moves))
    return None


@dataclass
class _Part:
    """The words up to a pause, a denial or a cue."""

    denied: bool = False
    names: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    strange: bool = False
    """It has words that a correction of a name or a number would not."""


class _Scan:
    def __init__(self, words: list[Word], last: Understood, expectation: Expectation) -> None:
        self._words, self._clauses, self._context = words, Clauses(words), expectation.context
        self._heroes = expectation.grammar.lists.get("hero", Choices())
        about = [*phrase(last.sentence), *(word for move in last.moves for word in move.intent.split("_"))]
        about += language().dice_words if expectation.context.get("rolled") else ()
        self._topic = {word[:_STEM] for word in about if word.isalpha()}
        self._cued = self._stated = False

    def change(self) -> Change | None:
        parts = [part for part in self._parts() if part.words]
        if any(self._clauses.has(i, "unreal") for i in range(len(self._words))):
            return None
        wrong, right = [p for p in parts if p.denied], [p for p in parts if not p.denied]
        if not (self._cued or any(part.names or part.numbers or part.strange for part in wrong)):
            return None
        valued = [part for part in parts if part.names or part.numbers]
        pointed = self._cued or any(part.denied for part in valued)
        if valued and pointed and not any(part.strange for part in valued):
            return Change(
                names=list(dict.fromkeys(name for part in right for name in part.names)),
                numbers=self._right_numbers(right),
                wrong_names=[name for part in wrong for name in part.names],
                wrong_numbers=[number for part in wrong for number in part.numbers],
                as_faces=self._as_faces(),
                about=frozenset(word.text for word in self._words),
            )
        worded = [part for part in right if part.strange]
        wrong_words = _bare(wrong[0].words) if wrong else []
        if worded and (wrong_words or (self._stated and len(worded) == 1)):
            return Change(words=_bare(worded[-1].words), wrong_words=wrong_words)
        return None

    def _parts(self) -> Iterator[_Part]:
        index, part, clauses = 0, _Part(), self._clauses
        while index < len(self._words):
            groan, cue = max(clauses.past(index, "groans"), default=0), self._cue(index)
            denial = max(clauses.past(index, "denials"), default=0)
            if end := groan or cue or denial:
                yield part
                self._cued |= bool(cue and not groan)
                part = _Part(denied=end == denial)
            else:
                end = self._take(index, part)
                if self._words[end - 1].pause or self._denial_is_over(part, end):
                    yield part
                    part = _Part()
            index = end
        yield part

    def _cue(self, index: int) -> int:
        if end := max(self._clauses.past(index, "corrections"), default=0):
            self._stated = True
            return end
        return max(self._clauses.past(index, "mild_corrections"), default=0) if self._context.get("replied") else 0

    def _take(self, index: int, part: _Part) -> int:
        """Add the name, number or word that stands here, and return the index after it."""
        word, end = self._words[index], max(self._clauses.past(index, "correction_glue"), default=0)
        if named := self._clauses.name_at(index, self._heroes):
            end, name = named
            part.names.append(name)
        elif not end and word.number is not None:
            part.numbers.append(word.number)
        elif not end:
            part.strange |= word.text[:_STEM] not in self._topic or (part.denied and not (part.names or part.numbers))
        part.words += self._words[index : (end := end or index + 1)]
        return end

    def _denial_is_over(self, part: _Part, index: int) -> bool:
        """A recogniser may leave out the comma in "not Mimo, Luna" or "not a boat, a coat"."""
        following = self._words[index].text if index < len(self._words) else ""
        if not part.denied or following in ("and", "or", "'s"):
            return False
        ends_on_value = bool(part.names or part.numbers) and self._words[index - 1].text not in ("and", "or", "a", "an")
        return ends_on_value or (part.strange and following in language().articles | language().pronouns.keys())

    def _right_numbers(self, right: Sequence[_Part]) -> list[int]:
        """Dice may be read out with pauses, but "a four, it was a four" is one die."""
        groups = [part.numbers for part in right if part.numbers]
        return groups[-1] if all(group == groups[0] for group in groups) and groups else [n for g in groups for n in g]

    def _as_faces(self) -> bool:
        pairs = zip(self._words, self._words[1:], strict=False)
        return any(before.text in ("a", "an") and word.number is not None for before, word in pairs)


def _bare(words: list[Word]) -> list[Word]:
    """Without the "I want a" before it, or the "instead" after."""
    glue = set(language().correction_glue)
    kept = [index for index, word in enumerate(words) if word.text not in glue]
    return words[kept[0] : kept[-1] + 1] if kept else []
