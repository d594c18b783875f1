"""Decide whether the recogniser's greedy first pass is enough. The wide second pass costs four times as much."""

from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import AmbiguousName, Understood, UnknownName, Verdict

_CLOSE_GAP = 2.5  # the first pass drops rivals that are a little further off than this
_SURE_TALK = 0.9
_SHORT_WORDS, _LONG_WORDS = 7, 16

# Fluencies: a transcript's log-probability for each letter.
_CERTAIN, _FLUENT, _MUMBLED = -0.05, -0.1, -0.25


def needs_second_pass(heard: Utterance, verdict: Verdict) -> bool:
    """`heard` is the recogniser's own output, without any earlier narration that the verdict also covers."""
    return bool(heard.free) and not (_is_sure_command(heard, verdict) or is_sure_talk(heard, verdict))


def _is_sure_command(heard: Utterance, verdict: Verdict) -> bool:
    if verdict.decision != "act" or not verdict.understood or _has_doubtful_name(verdict.understood):
        return False
    if not (reading := verdict.reading):  # a wording on no list, which the grammar must not have read differently
        return heard.fluency > _FLUENT and not heard.readings
    if reading.liberties:  # narration and free text fit any sound, so they may be a garbled part of the command
        return reading.gap < _CLOSE_GAP and heard.fluency > _FLUENT
    return (reading.gap < _CLOSE_GAP and heard.fluency > _MUMBLED) or (reading.gap <= 0 and bool(verdict.clear))


def _has_doubtful_name(understood: Understood) -> bool:
    values = (value for move in understood.moves for _, value in move.slots)
    return bool(understood.spellings) or any(isinstance(value, UnknownName | AmbiguousName) for value in values)


def is_sure_talk(heard: Utterance, verdict: Verdict) -> bool:
    """A garbled command reads as talk too, so the shorter the transcript, the surer its tokens must be."""
    words = len(heard.free.split())
    if verdict.decision != "ignore" or verdict.near_miss or verdict.clear is not None:
        return False
    if verdict.talk_chance is None:  # there is no reader to ask
        return heard.fluency > _CERTAIN and not heard.readings
    if verdict.talk_chance < _SURE_TALK:
        return False
    return words > _LONG_WORDS or heard.fluency > (_MUMBLED if words > _SHORT_WORDS else _FLUENT)
