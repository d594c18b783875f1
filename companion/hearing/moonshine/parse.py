"""One way to read a row of tokens as a sentence of the grammar."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.english.words import phrase
from companion.hearing.moonshine.routes import Branch, Outside, Role, Stop, walk
from companion.hearing.spelling import Spelling
from companion.shared_types.grammar import FreeText, Phrase, Position
from companion.shared_types.utterance import Tail

_FREE_TEXT_LIBERTY = 3.5
_FREE_WORD_LIBERTY = 1.5
_NAME_REWARD = 0.5  # for each letter: a hero is far likelier at this table than in what the model was trained on
_LONGEST_REWARDED = 14
_NAME_AFTER_NAME = 2.0
_NAME_TWICE = 6.0  # each half of a long name will do for the whole
_FILLER_LIBERTY = 0.35  # for each letter


class Parse(NamedTuple):
    stop: Stop
    """Where it stands between words; in free text, where that will lead."""
    text: str = ""
    fixed: str = ""
    meaning: tuple[object, ...] = ()
    """The narration, slots and whole commands so far: with `stop`, all that can change what the sentence asks."""
    cost: float = 0.0
    """What its spellings cost, less what other spellings of the same words have added."""
    liberties: float = 0.0
    """Penalties for narration, fillers and free text, which fit almost any sound."""
    narrated: bool = False
    named: bool = False
    """The last thing said was a name."""
    tail: Tail = Tail.WORD
    branch: Branch | None = None
    point: Spelling | None = None
    """Set in the middle of a listed phrase."""
    free: FreeText | None = None
    taken: str = ""
    """The free text so far."""

    @property
    def is_between_words(self) -> bool:
        return not (self.point or self.free)

    @property
    def state(self) -> tuple[object, ...]:
        """Equal for parses that differ only in spelling, or in the wording around their slots."""
        return self.stop, self.meaning, self.point, self.branch, self.free, self.taken.lower()

    def spelled(self, branch: Branch, point: Spelling, cost: float) -> Iterator["Parse"]:
        """After a token that leads to `point`: go on spelling, or finish a phrase there."""
        liberties = self.liberties + (0 if self.point else branch.liberty)
        moved = self._replace(cost=self.cost + cost, liberties=liberties, branch=None, point=None)
        if point.edges:
            yield moved._replace(branch=branch, point=point)
        for words, more in point.ends.items():
            yield moved._finished(branch, words, more)

    def in_free_text(self, shape: FreeText, target: Stop, written: str) -> Iterator["Parse"]:
        """After any token at all: go on with the free text, or end it there."""
        taken = self.taken + written
        words = phrase(taken)
        whole = words[:-1] if written.strip(" ,") else words
        if not words or len(words) > shape.most or not shape.without.isdisjoint(whole):
            return
        liberty = (0 if self.free else _FREE_TEXT_LIBERTY) + (_FREE_WORD_LIBERTY if written.startswith(" ") else 0)
        moved = self._replace(stop=target, liberties=self.liberties + liberty, free=shape, taken=taken)
        if written[-1].isalnum() or written in "'-" or shape.across_pauses:
            yield moved
        if words[-1] not in shape.without:
            text, meaning = f"{self.text} {taken.strip()}", (*self.meaning, words)
            yield moved._replace(text=text, meaning=meaning, free=None, taken="", tail=Tail.SLOT)

    def on_to(self, stop: Stop, text: str, liberty: float) -> "Parse":
        """Leave the sentence, or the narration, for what follows it."""
        meaning = (*self.meaning, self.stop.endings) if isinstance(self.stop, Position) and self.stop.endings else None
        liberties = self.liberties + liberty
        text, meaning = self.text + text, meaning or self.meaning
        return self._replace(stop=stop, text=text, meaning=meaning, liberties=liberties, named=False)

    def _finished(self, branch: Branch, words: Phrase, cost: float) -> "Parse":
        if branch.role is Role.HESITATION:
            return self._replace(cost=self.cost + cost)
        said = "".join(word if word[0] == "'" or word == "n't" else " " + word for word in words)
        if branch.role is Role.FILLER:
            comma = "," if branch.stop is Outside.FINISHED else ""
            return self._replace(cost=self.cost + cost).on_to(branch.stop, comma + said, _FILLER_LIBERTY * len(said))
        if named := branch.role is Role.NAME:
            # Two rewards in a row would pay for hearing one long name as two heroes.
            cost += _NAME_AFTER_NAME if self.named else -_NAME_REWARD * min(len(said) - 1, _LONGEST_REWARDED)
            if self.named and self.fixed.endswith(said):
                cost += _NAME_TWICE
        liberties = self.liberties - branch.liberty  # a head start is only lent
        text, fixed = self.text + said, self.fixed + said
        longer = self._replace(text=text, fixed=fixed, cost=self.cost + cost, liberties=liberties, named=named)
        if branch.role is Role.WORD and isinstance(branch.stop, Position):
            return longer._replace(stop=walk(branch.stop, words) or branch.stop, tail=Tail.WORD)
        tail = Tail.NUMBER if words[-1].isdigit() else Tail.SLOT
        return longer._replace(stop=branch.stop, meaning=(*self.meaning, words), tail=tail)
