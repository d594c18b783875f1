"""Make a hero by conversation (FIG-5 to FIG-9).

The answers so far are the slots of the open question's move, oldest first, so they are saved with it.
"""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from companion.rules import party, roster
from companion.rules.game import Handlers, Play
from companion.rules.naming import folded
from companion.rules.state import DESCRIPTORS, Descriptors, Hero, Question
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import Move, move

_CREATE = "create_hero"
_NAME = "name"
_IDEAS_AT_ONCE = 3
_NO_ANSWERS = Move(_CREATE)


def start(play: Play[Any]) -> None:
    party.check_room(play)
    play.tell("creation_begun_again" if play.state.half_made else "creation_begun")
    _go_on(play, _NO_ANSWERS)


def resume(play: Play[Any]) -> None:
    if (answers := play.state.half_made) is None:
        raise Refused("no_half_made_hero")
    party.check_room(play)
    if folded(answers.text(_NAME)) in map(folded, [*play.state.heroes, *play.state.retired]):
        answers = _without(answers, _NAME)
    play.state.half_made = None
    play.tell("creation_resumed")
    _go_on(play, answers)


def interrupt(play: Play[Any], question: Question) -> list[Move]:
    """Deal with the open question, because a new move has come. Return what to play after that move."""
    if question.move.intent == _CREATE:
        if any(text for _, text in _answers(question).slots):
            play.state.half_made = _answers(question)
            return [] if play.move.intent in (_CREATE, "resume_creation") else [move("mention_half_made")]
    elif question.move.has("creating") and roster.puts_newest_name_right(play):
        return [move("own_steps", step=[made.intent for made in (question.move, *question.agenda)])]
    elif question.move.intent not in roster.MOVES:
        play.game.settle(play, question)
    return []


def answer(play: Play[Any]) -> None:
    """Take an answer to the open question, or to the step that it names: "her name is Daisy"."""
    _take(play, play.move.text("step", _asked(play).kind))


def correct(play: Play[Any]) -> None:
    """A "no, rainbow hair" replaces the answer that was just read back."""
    _take(play, _last_step(play) or _asked(play).kind)


def skip(play: Play[Any]) -> None:
    question = _asked(play)
    if question.kind == _NAME:
        raise Refused("name_needed")
    play.tell("creation_skipped")
    _go_on(play, _answers(question).plus(**{question.kind: ""}))


def go_back(play: Play[Any]) -> None:
    answers = _answers(question := _asked(play))
    play.tell("creation_again")
    if question.move.intent != _CREATE:
        return _ask(play, question.kind, question.move)
    return _go_on(play, _NO_ANSWERS if play.move.has("all") else _without(answers, _last_step(play)))


def cancel(play: Play[Any]) -> None:
    play.tell("creation_cancelled" if _asked(play).move.intent == _CREATE else "never_mind")


def offer_ideas(play: Play[Any]) -> None:
    """Offer the next few of the `ideas` that the sentence brings with it (FIG-8, FIG-9)."""
    question, ideas = _asked(play), _ideas(play)
    first = ideas.index(offered[-1]) + 1 if (offered := question.move.all("offered")) and offered[-1] in ideas else 0
    few = list(islice(cycle(ideas), first, first + _IDEAS_AT_ONCE))
    waiting = _without(question.move, "offered").plus(offered=few)
    play.ask(question.kind, event("creation_ideas", step=question.kind, ideas=few), waiting, free_text=True)


def pick_idea(play: Play[Any]) -> None:
    """Take "the second one", or any at all after "you choose"."""
    question = _asked(play)
    offered, place = question.move.all("offered"), play.move.number("place")
    if place and not offered:
        return offer_ideas(play)
    choices = offered or _ideas(play)
    place = place or play.dice(play.state.thrown + len(play.state.heroes), len(choices))
    play.move = move(play.move.intent, text=choices[place - 1])
    return _take(play, question.kind)


def ask_name_again(play: Play[Any]) -> None:
    """The name that was just read back is wrong."""
    _ask(play, _NAME, move("rename", hero=roster.subject(play).name))


def own_steps(play: Play[Any]) -> None:
    """Hand the new hero to the game, for the steps that only it has."""
    for step in play.move.texts("step"):
        play.then(move(step, hero=play.state.newest, creating=True))


def _take(play: Play[Any], step: str) -> None:
    question = _asked(play)
    if question.move.intent == "rename":
        return play.then(replace(question.move, slots=question.move.slots + play.move.slots))
    answers = _without(_answers(question), step)
    if step == _NAME:
        name = party.free_name(play, party.name_said(play.move))
        answers = answers.plus(title=party.title_said(play.move), name=name)
        if _next_step(play, answers):
            play.tell("name_noted", name=name)
    else:
        answers = answers.plus(**{step: (text := party.words_said(play.move))})
        play.tell("answer_noted", text=text)
    return _go_on(play, answers)


def _go_on(play: Play[Any], answers: Move) -> None:
    if step := _next_step(play, answers):
        return _ask(play, step, answers)
    descriptors = Descriptors(**{key: answers.text(key) for key in DESCRIPTORS})
    hero = party.enlist(play, Hero(answers.text(_NAME), answers.text("title"), descriptors))
    play.state.newest, play.state.half_made, steps = hero.name, None, play.game.creation_steps
    later = list(steps[steps.index(_NAME) + 1 :])
    play.tell("hero_made", hero=hero.name, title=hero.title, more=bool(later))
    return play.then(move("own_steps", step=later))


def _ask(play: Play[Any], step: str, waiting: Move) -> None:
    play.ask(step, event("creation_question", step=step), waiting, free_text=True)


def _next_step(play: Play[Any], answers: Move) -> str | None:
    steps = play.game.creation_steps
    return next((step for step in steps[: steps.index(_NAME) + 1] if not answers.has(step)), None)


def _last_step(play: Play[Any]) -> str:
    answers = _answers(_asked(play))
    return answers.slots[-1][0] if answers.slots and answers.intent == _CREATE else ""


def _asked(play: Play[Any]) -> Question:
    """Two answers in one breath can outrun the questions."""
    if play.answering is None or play.answering.move.intent not in (_CREATE, "rename"):
        raise Refused("nothing_asked")
    return play.answering


def _answers(question: Question) -> Move:
    return _without(question.move, "offered")


def _without(answers: Move, step: str) -> Move:
    dropped = (step, "title") if step == _NAME else (step,)
    return replace(answers, slots=tuple(slot for slot in answers.slots if slot[0] not in dropped))


def _ideas(play: Play[Any]) -> list[str]:
    taken = [*play.state.heroes, *play.state.retired]
    ideas: list[str] = play.move.all("ideas")[0]
    return [idea for idea in ideas if idea not in taken] or ideas


MOVES: Handlers = {
    _CREATE: start,
    "resume_creation": resume,
    "misnamed": ask_name_again,
    "own_steps": own_steps,
    "mention_half_made": lambda play: play.tell("half_made_kept"),
}
ANSWERS: Handlers = {
    "creation_answer": answer,
    "creation_correct": correct,
    "creation_skip": skip,
    "creation_back": go_back,
    "creation_cancel": cancel,
    "creation_ideas": lambda play: (pick_idea if play.move.has("place") else offer_ideas)(play),
}
