"""Decide whether to act on an utterance, ask about it, or let it pass."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood, Verdict
from companion.understanding.agreement import weigh
from companion.understanding.proposals import Proposal, ReaderScore, Transcript, is_dictated
from companion.understanding.thresholds import ReaderThresholds, Thresholds

_KEENNESS = {"low": -1, "normal": 0, "high": 1}


def judge(
    proposals: Sequence[Proposal], utterance: Utterance, expectation: Expectation, by: Thresholds, *, called: bool
) -> Verdict:
    """Judge the templates' proposals and the reader's, and choose between the two verdicts."""
    from_templates = [proposal for proposal in proposals if not isinstance(proposal.evidence, ReaderScore)]
    listed = _by_wording(from_templates, utterance, expectation, by, called)
    if not proposals or not isinstance(score := proposals[-1].evidence, ReaderScore):
        return listed
    meant = _by_meaning(proposals[-1].understood, score, listed, expectation, by.reader)
    written = any(isinstance(proposal.evidence, Transcript) for proposal in proposals)
    chosen = meant if _reader_wins(meant, listed, score, written=written) else listed
    if chosen is listed and is_dictated(listed.understood) and listed.decision != "ignore":
        chosen = _unless_chatter(listed, score, by.reader)
    return replace(chosen, talk_chance=score.talk_chance, request=meant.request)


def _reader_wins(meant: Verdict, listed: Verdict, score: ReaderScore, *, written: bool) -> bool:
    """The templates win where they explain the same words. The reader wins where it explains more of them."""
    if meant.decision == "ignore" or not meant.understood:
        return listed.decision == "ignore" and not listed.near_miss and meant.understood is not None
    if score.cost == "urgent" or listed.decision == "ignore" or not listed.understood:
        return True
    if is_dictated(listed.understood):
        return meant.decision == "act" and not (is_dictated(meant.understood) and listed.decision == "act")
    if score.cost == "answer":  # a recogniser can bend any idea into some command
        return not (written and listed.decision == "act" and not listed.understood.like_an_idea)
    if listed.decision == "ask":
        return meant.decision == "act" and not listed.understood.spellings
    same_moves = [move.intent for move in meant.understood.moves] == [move.intent for move in listed.understood.moves]
    if listed.understood.exact or (same_moves and _slots(meant.understood) <= _slots(listed.understood)):
        return False
    names_the_hero = same_moves and not any(move.has("hero") for move in listed.understood.moves)
    return score.words > listed.understood.words + 1 or (names_the_hero and meant.decision == "act")


def _slots(understood: Understood) -> set[str]:
    return {f"{slot} {value}".lower() for move in understood.moves for slot, value in move.slots}


def _by_meaning(
    understood: Understood | None, score: ReaderScore, listed: Verdict, expectation: Expectation, by: ReaderThresholds
) -> Verdict:
    """Judge the reader's proposal. An "ignore" verdict still carries the best guess."""
    leeway = by.sensitivity_leeway ** _KEENNESS[expectation.sensitivity] * (by.called_leeway if listed.called else 1)
    chance = 1 - score.talk_chance if score.cost == "answer" else score.chance
    chance = chance * leeway / (chance * leeway + 1 - chance)
    verdict = Verdict(listed.utterance, "ignore", clear=listed.clear, called=listed.called)
    mumbled = listed.utterance.fluency < by.least_fluency and score.cost != "answer"
    if mumbled or chance < by.guess:
        return verdict
    if not understood:
        return replace(verdict, request="plain" if chance >= by.act["dear"] else "likely")
    verdict = replace(verdict, understood=understood, request="likely")
    exact = understood.sure and (score.slot_chance >= by.slot or score.cost in ("urgent", "answer"))
    if chance >= by.act[score.cost] and exact:
        return replace(verdict, decision="act")
    return replace(verdict, decision="ask") if chance >= by.ask.get(score.cost, math.inf) else verdict


def _unless_chatter(dictated: Verdict, score: ReaderScore, by: ReaderThresholds) -> Verdict:
    if score.talk_chance < by.chatter_asked or (dictated.understood and dictated.understood.exact):
        return dictated
    if score.talk_chance < by.chatter_ignored:
        return replace(dictated, decision="ask")
    return replace(dictated, decision="ignore", understood=None)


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
