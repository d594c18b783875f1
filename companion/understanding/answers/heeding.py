"""Settle between a command and an answer to the narrator, and add what a command's own words leave out."""

from dataclasses import replace

from companion.english.words import phrase
from companion.shared_types.expectation import NARRATORS_QUESTIONS, Expectation
from companion.shared_types.moves import Move, move
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood, Verdict
from companion.understanding.answers import answers
from companion.understanding.answers.cues import cues
from companion.understanding.answers.deeds import Deed, find_deed
from companion.understanding.answers.said import Said, tidy
from companion.understanding.answers.sorting import OTHER, approach_of
from companion.understanding.answers.wishes import with_wish
from companion.understanding.proposals import is_dictated
from companion.understanding.reading import read

_LEAD_IN_WORDS = 4


def heed(verdict: Verdict, utterance: Utterance, expectation: Expectation) -> Verdict:
    context, commands = expectation.context, _commands(verdict)
    starting = any(made.intent == "start_adventure" for made in commands)
    if context.get("resting") or not (said := tidy(utterance)).whole:
        return verdict
    if (trouble := answers.real_trouble(said)) and not _is_play(verdict, said, expectation):
        return _taken(verdict, trouble, said)
    if not (starting or any(map(context.get, ("adventure", "options", "dictating")))):
        return verdict
    heroes = {" ".join(way): name for way, name in expectation.grammar.lists["hero"].phrases.items()}
    deed = find_deed(said, heroes)
    if context.get("leading") and not (starting or context.get("hushed")) and (alarm := answers.alarm(said)):
        return _taken(verdict, alarm, said)
    if context.get("awaiting") in NARRATORS_QUESTIONS:
        if not _command_wins(verdict, said, deed, utterance, expectation):
            answer = answers.answer(said, deed, expectation)
            return _taken(verdict, answer, said) if answer else _left_alone(verdict)
    elif picked := _picked_by_description(verdict, said, expectation):
        return _taken(verdict, picked, said)
    return _filled_in(verdict, said, deed, expectation)


def _commands(verdict: Verdict) -> tuple[Move, ...]:
    return verdict.understood.moves if verdict.understood and verdict.decision != "ignore" else ()


def _is_play(verdict: Verdict, said: Said, expectation: Expectation) -> bool:
    """A family's own story is full of heroes in trouble."""
    commanded = verdict.decision == "act" and not is_dictated(verdict.understood)
    return commanded or not expectation.grammar.name_words.isdisjoint(phrase(said.whole))


def _command_wins(verdict: Verdict, said: Said, deed: Deed | None, heard: Utterance, expectation: Expectation) -> bool:
    """An idea often sounds like a command, so it gives way only to one that is unmistakable."""
    if not (commands := _commands(verdict)):
        return False
    intents, acts = {made.intent for made in commands}, verdict.decision == "act"
    if expectation.context["awaiting"] == "hero":
        return "play_as" not in intents and (acts or "start_adventure" in intents)
    if intents & cues().rolls and (cues().dice.search(said.whole) or (verdict.clear and commands[-1].has("face"))):
        return True
    if intents & cues().deeds:
        return bool(deed and deed.hero) and _is_all_command(heard, expectation)
    if deed and (deed.owned or not acts):
        return (acts and intents <= cues().over_ideas) or _is_all_command(heard, expectation)
    return acts or not (cues().stuck.search(said.text) or answers.described(said, expectation.grammar))


def _is_all_command(heard: Utterance, expectation: Expectation) -> bool:
    exact = read(heard.free, expectation.grammar)
    return bool(exact and exact.sure and len(phrase(heard.free)) - len(phrase(exact.sentence)) <= _LEAD_IN_WORDS)


def _filled_in(verdict: Verdict, said: Said, deed: Deed | None, expectation: Expectation) -> Verdict:
    """A request for a story gets its wish, and a roll in an adventure the approach of any idea that came with it."""
    if not verdict.understood or not (commands := _commands(verdict)):
        return verdict
    moves = [
        with_wish(made, said, expectation.grammar) if made.intent == "start_adventure" else made for made in commands
    ]
    if deed and expectation.context.get("adventure") and moves[0].intent in cues().rolls:
        narrated = len(phrase(said.text)) > len(phrase(verdict.understood.sentence)) + 1
        if (approach := approach_of(cues().dice.without(deed.action), by_meaning=narrated)) != OTHER:
            moves.insert(0, move("mean_to", approach=approach))
    return replace(verdict, understood=replace(verdict.understood, moves=tuple(moves)))


def _picked_by_description(verdict: Verdict, said: Said, expectation: Expectation) -> Move | None:
    """An idea for a new hero, a title that was just read out, or a way at a fork may be "the dragon one"."""
    context = expectation.context
    if verdict.decision == "act" and not context.get("dictating"):
        return None
    if not (position := answers.described(said, expectation.grammar)):
        return None
    if context.get("dictating"):
        return move("creation_ideas", place=min(position, len(expectation.grammar.lists["described"].phrases)))
    if context.get("options"):
        return move("pick_option", position=position) if context.get("replied") else None
    return move("choose_path", position=position) if context.get("choosing") else None


def _taken(verdict: Verdict, answer: Move, said: Said) -> Verdict:
    understood = Understood((answer,), said.text, lingers=answer.intent == "attempt")
    return Verdict(verdict.utterance, "act", understood, clear=said.clear or None, called=verdict.called)


def _left_alone(verdict: Verdict) -> Verdict:
    return Verdict(verdict.utterance, "ignore", called=verdict.called, private=True)
