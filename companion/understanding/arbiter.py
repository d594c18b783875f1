"""Decide whether to act on an utterance, ask about it, or let it pass."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import AmbiguousName, UnknownName, Verdict
from companion.understanding.agreement import weigh
from companion.understanding.gists import Gists, likeliest
from companion.understanding.proposals import Gist, Proposal, is_dictated
from companion.understanding.thresholds import MeaningThresholds, Thresholds

_KEENNESS = {"low": -1, "normal": 0, "high": 1}


def judge(
    proposals: Sequence[Proposal], utterance: Utterance, expectation: Expectation, by: Thresholds, *, called: bool
) -> Verdict:
    """The templates come first. Meaning speaks where they are silent, in doubt, or would take any words at all."""
    listed = [proposal for proposal in proposals if not isinstance(proposal.evidence, Gist)]
    gists = [(proposal.understood, proposal.evidence) for proposal in proposals if isinstance(proposal.evidence, Gist)]
    verdict = _by_wording(listed, utterance, expectation, by, called)
    if verdict.decision == "act" and not is_dictated(verdict.understood):
        return verdict
    meant = _by_meaning(gists, verdict, expectation, by.meaning)
    if meant and meant.decision == "act" and not _doubts_a_name(verdict):
        return meant
    if verdict.decision != "ignore":
        return _unless_chatter(verdict, gists, by.meaning)
    return meant if meant and (meant.decision == "ask" or not verdict.near_miss) else verdict


def _by_meaning(gists: Gists, listed: Verdict, expectation: Expectation, by: MeaningThresholds) -> Verdict | None:
    """One that is ignored still holds a guess."""
    utterance, called = listed.utterance, listed.called
    if utterance.fluency < by.least_fluency or not (best := likeliest(gists, expectation.context, by, called=called)):
        return None
    surplus = best.surplus + by.sensitivity_leeway * _KEENNESS[expectation.sensitivity]
    surplus -= by.overruling if is_dictated(listed.understood) and listed.decision != "ignore" else 0
    guess = Verdict(utterance, "ignore", best.understood, clear=listed.clear, called=called)
    if surplus >= 0 and best.margin >= by.margin and best.understood.sure:
        return replace(guess, decision="act")
    if surplus >= -by.ask_within:
        return replace(guess, decision="ask")
    return guess if surplus >= -by.guess_within else None


def _unless_chatter(verdict: Verdict, gists: Gists, by: MeaningThresholds) -> Verdict:
    odds = max((gist.odds for understood, gist in gists if not understood), default=-math.inf)
    if not is_dictated(verdict.understood) or odds < by.chatter_asked:
        return verdict
    if odds < by.chatter_ignored:
        return replace(verdict, decision="ask")
    return replace(verdict, decision="ignore", understood=None)


def _doubts_a_name(verdict: Verdict) -> bool:
    """Meaning passes over a name that it does not know, so it can't settle who was meant."""
    if verdict.decision != "ask" or not (understood := verdict.understood):
        return False
    values = (value for move in understood.moves for _, value in move.slots)
    return bool(understood.spellings) or any(isinstance(value, UnknownName | AmbiguousName) for value in values)


def _by_wording(
    proposals: Sequence[Proposal], utterance: Utterance, expectation: Expectation, by: Thresholds, called: bool
) -> Verdict:
    talk = Verdict(utterance, "ignore", called=called)
    if utterance.typed:  # There is no doubt about the words, only about what they mean.
        understood = proposals[0].understood if proposals else None
        return (
            replace(talk, decision="act" if understood.sure else "ask", understood=understood) if understood else talk
        )
    if not (best := weigh(proposals, utterance, expectation.grammar, by)):
        return talk
    talk = replace(talk, understood=best.understood, reading=best.reading)
    if best.stretch < by.hopeless_above:
        clear = best.stretch <= by.clear_below and best.margin >= by.clear_margin and bool(best.reading.fixed)
        talk = replace(talk, clear=clear)
    leeway = by.sensitivity_leeway * _KEENNESS[expectation.sensitivity]
    stretch = best.stretch - leeway - (by.called_leeway if called else 0)
    if best.talk_margin < 0 or stretch > by.near_miss_within:
        return talk
    if stretch > by.ask_within:
        return replace(talk, near_miss=True)
    unrivalled = best.margin >= by.margin and best.number_margin >= by.number_margin
    return replace(talk, decision="act" if stretch <= 0 and unrivalled and best.understood.sure else "ask")
