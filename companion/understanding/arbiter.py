"""Decide whether to act on an utterance, ask about it, or let it pass."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.shared_types.expectation import Expectation
from companion.shared_types.moves import Pronoun
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood, Verdict
from companion.understanding.agreement import weigh
from companion.understanding.proposals import Proposal, ReaderScore, Transcript, is_dictated
from companion.understanding.thresholds import ReaderThresholds, Thresholds

_FEW_WORDS = 2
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
    if chosen is listed and is_dictated(listed.understood) and expectation.context.get("dictating"):
        chosen = _unless_chatter(listed, score, by.reader)
    return replace(chosen, talk_chance=score.talk_chance, request=meant.request)


def _reader_wins(meant: Verdict, listed: Verdict, score: ReaderScore, *, written: bool) -> bool:
    """The templates win where they explain the same words. The reader wins where it explains more of them."""
    if meant.decision == "ignore" or not meant.understood:
        return listed.decision == "ignore" and not listed.near_miss and meant.understood is not None
    if score.cost == "urgent" or listed.decision == "ignore" or not listed.understood:
        return True
    ours, theirs, acts = listed.understood, meant.understood, meant.decision == "act"
    same_moves = [move.intent for move in theirs.moves] == [move.intent for move in ours.moves]
    if is_dictated(ours) and not _heroes(ours):  # only a pause can set second thoughts apart from the answer
        return acts and (not same_moves or listed.decision != "act" or "," in listed.utterance.free)
    if score.cost == "answer":  # a recogniser can bend any idea into some command
        return not (written and listed.decision == "act" and not ours.like_an_idea)
    if listed.decision == "ask":  # the grammar may have heard a name that the transcript lost
        return acts and not ours.spellings and (written or not same_moves or _heroes(ours) <= _heroes(theirs))
    if ours.exact or (same_moves and _heroes(ours) == _heroes(theirs) and _values(ours) <= _values(theirs)):
        return False
    if same_moves and not _heroes(ours) and _heroes(theirs):
        return acts and not _heroes(theirs) <= set(map(str, Pronoun))
    return score.words > ours.words + 1 and (acts or _heroes(ours) != _heroes(theirs))


def _heroes(understood: Understood) -> set[str]:
    slots = (slot for move in understood.moves for slot in move.slots)
    return {str(value) for name, value in slots if name in ("hero", "helper", "friend", "excepted")}


def _values(understood: Understood) -> set[str]:
    """Its numbers and the last word of each thing, which two readings of the same words would share."""
    slots = (slot for move in understood.moves for slot in move.slots if slot[0] in ("count", "face", "item"))
    return {f"{name} {str(value).lower().split()[-1]}" for name, value in slots}


def _by_meaning(
    understood: Understood | None, score: ReaderScore, listed: Verdict, expectation: Expectation, by: ReaderThresholds
) -> Verdict:
    """Judge the reader's proposal. An "ignore" verdict still carries the best guess."""
    leeway = by.sensitivity_leeway ** _KEENNESS[expectation.sensitivity] * (by.called_leeway if listed.called else 1)
    if score.cost not in ("answer", "urgent") and not listed.called:
        leeway *= by.hero_leeway if score.names_a_hero else 1 if expectation.context.get("replied") else by.lull_leeway
    chance = 1 - score.talk_chance if score.cost == "answer" else score.chance
    chance = chance * leeway / (chance * leeway + 1 - chance)
    verdict = Verdict(listed.utterance, "ignore", clear=listed.clear, called=listed.called)
    mumbled = listed.utterance.fluency < by.least_fluency and score.cost != "answer"
    if mumbled or chance < by.guess:
        return verdict
    if not understood:
        return replace(verdict, request="plain" if chance >= by.act["dear"] else "likely")
    verdict = replace(verdict, understood=understood, request="plain" if score.talk_chance < by.plain else "likely")
    exact = understood.sure and (score.slot_chance >= by.slot or score.cost in ("urgent", "answer"))
    if chance >= by.act[score.cost] and exact:
        return replace(verdict, decision="act")
    return replace(verdict, decision="ask") if chance >= by.ask.get(score.cost, math.inf) else verdict


def _unless_chatter(dictated: Verdict, score: ReaderScore, by: ReaderThresholds) -> Verdict:
    """A word or two may name or describe a hero, whatever else they sound like."""
    said = dictated.understood
    if not said or said.exact or said.words <= _FEW_WORDS or dictated.decision == "ignore":
        return dictated
    if score.talk_chance < by.chatter_asked:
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
