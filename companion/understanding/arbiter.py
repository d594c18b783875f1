"""Decide whether to act on an utterance, ask about it, or let it pass."""

from collections.abc import Sequence
from dataclasses import replace

from companion.seams.expectation import Expectation
from companion.seams.utterance import Utterance
from companion.seams.verdict import Verdict
from companion.understanding.agreement import weigh
from companion.understanding.proposals import Proposal
from companion.understanding.thresholds import Thresholds


def judge(
    proposals: Sequence[Proposal], utterance: Utterance, expectation: Expectation, by: Thresholds, *, called: bool
) -> Verdict:
    talk = Verdict(utterance, "ignore", called=called)
    if utterance.typed:  # There is no doubt about the words, only about what they mean.
        understood = proposals[0].understood if proposals else None
        return (
            replace(talk, decision="act" if understood.sure else "ask", understood=understood) if understood else talk
        )
    if not (best := weigh(proposals, utterance.free, expectation.grammar, by)):
        return talk
    talk = replace(talk, understood=best.understood, reading=best.reading)
    if best.stretch < by.hopeless_above:
        clear = best.stretch <= by.clear_below and best.margin >= by.clear_margin and bool(best.reading.fixed)
        talk = replace(talk, clear=clear)
    leeway = {"low": -by.sensitivity_leeway, "normal": 0, "high": by.sensitivity_leeway}[expectation.sensitivity]
    stretch = best.stretch - leeway - (by.called_leeway if called else 0)
    if best.talk_margin < 0 or stretch > by.near_miss_within:
        return talk
    if stretch > by.ask_within:
        return replace(talk, near_miss=True)
    unrivalled = best.margin >= by.margin and best.number_margin >= by.number_margin
    return replace(talk, decision="act" if stretch <= 0 and unrivalled and best.understood.sure else "ask")
