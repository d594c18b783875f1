"""Decide whether the recogniser's greedy first pass is enough. The wide second pass costs four times as much."""

from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import AmbiguousName, Understood, UnknownName, Verdict
from companion.understanding.thresholds import fitted


def needs_second_pass(heard: Utterance, verdict: Verdict) -> bool:
    """`heard` is the recogniser's own output, without any earlier narration that the verdict also covers."""
    return bool(heard.free) and not (_is_sure_command(heard, verdict) or is_sure_talk(heard, verdict))


def _is_sure_command(heard: Utterance, verdict: Verdict) -> bool:
    by = fitted().second_pass
    if verdict.decision != "act" or not verdict.understood or _has_doubtful_name(verdict.understood):
        return False
    if not (reading := verdict.reading):  # a wording on no list, which the grammar must not have read differently
        return heard.fluency > by.fluent and not heard.readings
    if reading.liberties:  # narration and free text fit any sound, so they may be a garbled part of the command
        return reading.gap < by.close_gap and heard.fluency > by.fluent
    return (reading.gap < by.close_gap and heard.fluency > by.mumbled) or (reading.gap <= 0 and bool(verdict.clear))


def _has_doubtful_name(understood: Understood) -> bool:
    values = (value for move in understood.moves for _, value in move.slots)
    return bool(understood.spellings) or any(isinstance(value, UnknownName | AmbiguousName) for value in values)


def is_sure_talk(heard: Utterance, verdict: Verdict) -> bool:
    """A garbled command reads as talk too, so the shorter the transcript, the surer its tokens must be."""
    words, by = len(heard.free.split()), fitted().second_pass
    if verdict.decision != "ignore" or verdict.near_miss or verdict.clear is not None:
        return False
    if verdict.talk_chance is None:  # there is no reader to ask
        return heard.fluency > by.certain and not heard.readings
    if verdict.talk_chance < by.sure_talk:
        return False
    return words > by.long_words or heard.fluency > (by.mumbled if words > by.short_words else by.fluent)
