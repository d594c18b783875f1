"""Score the commands proposed from a sound by how well they match its free transcript, and each other."""

import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import Indel

from companion.english.language import language
from companion.english.sounds import skeleton
from companion.english.words import phrase
from companion.shared_types.grammar import Choices, Grammar
from companion.shared_types.utterance import Reading, Tail, Utterance
from companion.shared_types.verdict import Understood
from companion.understanding.proposals import Proposal, ReaderScore, Transcript
from companion.understanding.thresholds import Thresholds
from companion.understanding.unplayed import is_somebody_else

_ABSURD_DIGITS = 7  # nobody says "level three million", but the model writes it for "minion"
_MANY_OPENINGS = 200  # as in any of the games


@dataclass(frozen=True)
class Agreement:
    """The likeliest commands, and how they stand."""

    understood: Understood
    reading: Reading
    stretch: float
    """How far it stretches belief. Below zero, the evidence is enough."""
    margin: float
    """The lead over the likeliest reading with other commands."""
    number_margin: float
    """The lead over the likeliest with other numbers."""
    talk_margin: float
    """The lead over the likeliest that is not meant as a command."""


def weigh(proposals: Sequence[Proposal], utterance: Utterance, grammar: Grammar, by: Thresholds) -> Agreement | None:
    free, free_sounds = utterance.free, skeleton(utterance.free)

    @functools.cache
    def slips(reading: Reading) -> int:
        """How many sounds are in the reading or in the free transcript, but not in both."""
        return Indel.distance(skeleton(reading.text), free_sounds)

    def cost(reading: Reading) -> float:
        return reading.cost + by.unshared_sound * slips(reading)

    def lead(readings: Iterable[Reading]) -> float:
        return min(map(cost, readings), default=math.inf) - cost(best)

    heard = (
        (_reading(p.evidence, free, by), p.understood) for p in proposals if not isinstance(p.evidence, ReaderScore)
    )
    ranked = sorted(heard, key=lambda pair: cost(pair[0]))
    if not (commands := [(reading, understood) for reading, understood in ranked if understood]):
        return None
    best, understood = commands[0]
    unguided = [(reading, other) for reading, other in commands if not reading.fixed]
    if is_somebody_else(best, utterance, grammar, by):
        best, understood = unguided[0] if unguided else (best, replace(understood, sure=False))
    confirmed = any(other == replace(understood, sentence=other.sentence) for _, other in unguided)
    rivals = [r for r, other in commands if r.fixed and r.fixed != best.fixed and other.moves != understood.moves]
    numbers = _numbers(best.text)
    recounts = [rival for rival in rivals if _numbers(rival.text) not in ([], numbers)]
    number_margin = min([lead(recounts), *(rival.cost - best.cost + by.casting_vote for rival in recounts)])
    written = [number for number in _numbers(free) if len(number) < _ABSURD_DIGITS]
    if len(written) == len(numbers) and written != numbers:
        number_margin = min(number_margin, by.overruling_gap - best.gap)
    believed = replace(best, gap=min(best.gap, 0)) if confirmed else best
    return Agreement(
        next((other for reading, other in unguided if _dictates(reading, other, best, understood)), understood),
        believed,
        _stretch(believed, 0 if confirmed else slips(best), free, grammar, by),
        # Where both readings say the same, only another number is worth a question.
        margin=math.inf if confirmed else lead(r for r in rivals if _gist(r.fixed) != _gist(best.fixed)),
        number_margin=number_margin,
        talk_margin=lead(reading for reading, meant in ranked if not meant),
    )


def _reading(evidence: Reading | Transcript, free: str, by: Thresholds) -> Reading:
    """Put the free transcript on the same scale as the guided readings."""
    if isinstance(evidence, Reading):
        return evidence
    liberties = by.unguided + by.narrated_word * min(evidence.narration, 2) + by.guessed_name * evidence.guessed_names
    return Reading(free, liberties=liberties, tail=Tail.SLOT)


def _stretch(reading: Reading, slips: int, free: str, grammar: Grammar, by: Thresholds) -> float:
    sounds = len(skeleton(reading.fixed or reading.text))
    openings = len(grammar.start.words) + sum(_size(grammar.lists[slot.source]) for slot in grammar.start.slots)
    allowed = by.allowed + by.allowed_for_sound * sounds + by.allowed_for_shared_sound * max(sounds - 2 * slips, 0)
    allowed += by.allowed_for_small_grammar * math.log(_MANY_OPENINGS / min(max(openings, 5), _MANY_OPENINGS))
    unlike = by.unlikeness * slips * math.sqrt(slips / max(sounds, slips, 1))
    # Free text and narration fit any sound, so beside them a gap counts for more.
    loose = min(reading.liberties, 6, 2 * max(reading.gap, 0)) / 2
    contradiction = by.contradiction if _cautions(free) - _cautions(reading.text) else 0
    return max(reading.gap, by.least_gap) + loose + unlike + contradiction - allowed


def _dictates(free: Reading, as_free: Understood, best: Reading, as_best: Understood) -> bool:
    """Where the free transcript has all the grammar's words, its spelling of the free text is the better one."""
    said = iter(phrase(free.text))
    same_intents = [m.intent for m in as_free.moves] == [m.intent for m in as_best.moves]
    return same_intents and as_free.sure >= as_best.sure and all(word in said for word in phrase(best.fixed))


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
