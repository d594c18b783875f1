"""Weigh a recogniser's readings against its free transcript, and against each other."""

import functools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rapidfuzz.distance import Indel

from companion.english.language import language
from companion.english.sounds import skeleton
from companion.english.words import phrase
from companion.seams.grammar import Choices, Grammar
from companion.seams.utterance import Reading, Tail, Utterance
from companion.understanding.commands import Stranger, Understood
from companion.understanding.reading import read

_UNGUIDED_LIBERTY = 4.5  # the grammar explains a sound better than a transcript that only happens to parse
_STRANGER_LIBERTY = 6.0
_NARRATION_LIBERTY = 4.0  # for each of its first two words
_LEAST_GAP = -3.0  # any lower, and it is the free transcript that went astray, which proves nothing
_UNLIKENESS_COST = 0.2  # for each sound that a reading and the free transcript do not share
_OVERRULED_GAP = 4.5  # the grammar may change a number that the free transcript has, but only at a smaller gap
_ABSURD_DIGITS = 7  # nobody says "level three million", but the model writes it for "minion"
_CASTING_VOTE = 0.7
_RIVALS_WITHIN = 6.0
_MANY_OPENINGS = 200  # as in any of the games


@dataclass(frozen=True)
class Verdict:
    """The likeliest commands, and the evidence for them."""

    understood: Understood
    reading: Reading
    sounds: int
    """How much of the sentence is the grammar's own words: the longer, the less likely by accident."""
    slips: int
    """How many sounds are in the reading or in the free transcript, but not in both."""
    openings: int
    """How many words a sentence could begin with."""
    contradicted: bool
    """The free transcript has a "not" or an "if" that the reading lacks."""
    margin: float
    """The lead over the likeliest reading with other commands."""
    number_margin: float
    """The lead over the likeliest with other numbers."""
    talk_margin: float
    """The lead over the likeliest that is not meant as a command."""

    @property
    def stretch(self) -> float:
        """Below zero, the evidence is enough. A long sentence gathers more gap, and seldom fits by accident."""
        allowed = 4.5 + 0.3 * self.sounds + 0.12 * max(self.sounds - 2 * self.slips, 0)
        # The fewer things there are to say, the fewer ways there are to match by accident.
        allowed += 1.1 * math.log(_MANY_OPENINGS / min(max(self.openings, 5), _MANY_OPENINGS))
        unlike = 0.8 * self.slips * math.sqrt(self.slips / max(self.sounds, self.slips, 1))
        # Free text and narration fit any sound, so beside them a gap counts for more.
        loose = min(self.reading.liberties, 6, 2 * max(self.reading.gap, 0)) / 2
        return max(self.reading.gap, _LEAST_GAP) + loose + unlike + 12 * self.contradicted - allowed


@functools.lru_cache(maxsize=1)  # asked at a pause, and again when the pause has lasted
def weigh(heard: Utterance, grammar: Grammar) -> Verdict | None:
    free_sounds = skeleton(heard.free)

    @functools.cache
    def distance(reading: Reading) -> int:
        return Indel.distance(skeleton(reading.text), free_sounds)

    def cost(reading: Reading) -> float:
        return reading.cost + _UNLIKENESS_COST * distance(reading)

    def lead(readings: Iterable[Reading]) -> float:
        return min(map(cost, readings), default=math.inf) - cost(best)

    ranked = sorted(_candidates(heard, grammar), key=lambda candidate: cost(candidate[0]))
    if not (commands := [(reading, understood) for reading, understood in ranked if understood]):
        return None
    best, understood = commands[0]
    confirmed = any(
        not reading.fixed and other == replace(understood, sentence=other.sentence) for reading, other in commands
    )
    dictated = (other for reading, other in commands if not reading.fixed and _dictates(reading, other, *commands[0]))
    rivals = [r for r, other in commands if r.fixed and r.fixed != best.fixed and other.commands != understood.commands]
    sounds, numbers = len(skeleton(best.fixed or best.text)), _numbers(best.text)
    recounts = [rival for rival in rivals if _numbers(rival.text) not in ([], numbers)]
    # The free transcript is only the likelier of two close numbers, so its vote counts for little between them.
    number_margin = min([lead(recounts), *(rival.cost - best.cost + _CASTING_VOTE for rival in recounts)])
    written = [number for number in _numbers(heard.free) if len(number) < _ABSURD_DIGITS]
    if len(written) == len(numbers) and written != numbers:
        number_margin = min(number_margin, _OVERRULED_GAP - best.gap)
    return Verdict(
        next(dictated, understood),
        replace(best, gap=min(best.gap, 0)) if confirmed else best,
        sounds,
        slips=0 if confirmed else distance(best),
        openings=len(grammar.start.words) + sum(_size(grammar.lists[slot.source]) for slot in grammar.start.slots),
        contradicted=bool(_cautions(heard.free) - _cautions(best.text)),
        # Where both readings say the same, only another number is worth a question.
        margin=math.inf if confirmed else lead(r for r in rivals if _gist(r.fixed) != _gist(best.fixed)),
        number_margin=number_margin,
        talk_margin=lead(reading for reading, meant in ranked if not meant),
    )


def _candidates(heard: Utterance, grammar: Grammar) -> Iterator[tuple[Reading, Understood | None]]:
    cheapest = math.inf
    for reading in heard.readings or ():
        if reading.cost > cheapest + _RIVALS_WITHIN:
            break
        yield reading, (understood := read(reading.text, grammar))
        cheapest = min(cheapest, reading.cost) if understood else cheapest
    if phrase(heard.free) and (understood := read(heard.free, grammar)):
        narration = max(len(phrase(heard.free)) - len(phrase(understood.sentence)), 0)
        liberties = _UNGUIDED_LIBERTY + _NARRATION_LIBERTY * min(narration, 2)
        liberties += _STRANGER_LIBERTY * (_strangers(understood) + len(understood.spellings))
        yield Reading(heard.free, liberties=liberties, tail=Tail.SLOT), understood


def _dictates(free: Reading, as_free: Understood, best: Reading, as_best: Understood) -> bool:
    """Where the free transcript has all the grammar's words, its spelling of the free text is the better one."""
    said = iter(phrase(free.text))
    same_intents = [c.intent for c in as_free.commands] == [c.intent for c in as_best.commands]
    return same_intents and as_free.sure >= as_best.sure and all(word in said for word in phrase(best.fixed))


def _strangers(understood: Understood) -> int:
    return sum(isinstance(value, Stranger) for command in understood.commands for _, value in command.slots)


def _size(choices: Choices) -> int:
    return len(choices.phrases) + len(choices.numbers)


def _gist(text: str) -> list[str]:
    return [word for word in phrase(text) if word not in language().articles]


def _numbers(text: str) -> list[str]:
    return [word for word in phrase(text) if word.isdigit()]


def _cautions(text: str) -> set[str]:
    spoken = f" {' '.join(phrase(text))} ".replace(" n't ", " not ")
    wordings = ("not", *language().negations, *language().unreal)
    return {wording for wording in wordings if f" {' '.join(phrase(wording))} " in spoken}
