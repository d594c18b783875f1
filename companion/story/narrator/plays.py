"""Which moves are the narrator's, and what it shows of itself."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from companion.rules.attempts import Attempts
from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move
from companion.story.library import Library
from companion.story.narrator import asking, bag, helping, journey, opening, trying
from companion.story.narrator.evening import Evening
from companion.story.script import open_script
from companion.story.stage import Stage

Play = Callable[[Evening, Move], None]

_ALWAYS: dict[str, Play] = {
    "take_over": opening.take_over,
    "hand_back": opening.hand_back,
    "comfort": helping.comfort,
    "turn_aside": helping.turn_aside,
}
_ANSWERS: dict[str, Play] = {
    "name_heroes": opening.name_heroes,
    "attempt": trying.attempt,
    "ask_about": helping.answer_question,
    "not_caught": helping.not_caught,
    "nudge": helping.nudge,
    "too_scary": helping.soften,
    "wind_down": helping.wind_down,
}
_WHILE_LEADING: dict[str, Play] = {
    "next_beat": helping.wait_and_see,
    "choose_path": journey.choose,
    "things_to_try": helping.offer_ideas,
    "pick_option": helping.pick_idea,
    "adventure_goal": helping.remind,
    "last_time": opening.carry_on,
    "hurry": helping.hurry,
    "end_adventure": helping.finish,
}
_REDRAWS: dict[str, Play] = {"story": opening.another, helping.TWO_IDEAS: helping.offer_ideas}
INTENTS = {**_ALWAYS, **_ANSWERS}
FREE_ANSWERS = ("name_heroes", "attempt", "ask_about", "not_caught")
"""Any talk might be taken for these."""
OFFERS = frozenset(_REDRAWS)


def play_for(move: Move, stage: Stage) -> Play | None:
    """None if the move is the storyteller's, or the game's."""
    if move.intent == "start_adventure" and (move.has("narrate") or (stage.leading and move.has("title"))):
        return opening.start
    if move.intent == "another_idea" and (stage.leading or stage.habits.offer.kind == "story"):
        return _REDRAWS.get(stage.habits.offer.kind)
    if move.intent in ("help", "how_to_play") and stage.leading and not stage.state.question:
        return helping.explain
    if move.intent in _ANSWERS and not stage.leading:
        raise Refused("nothing_asked")
    return {**INTENTS, **(_WHILE_LEADING if stage.leading else {})}.get(move.intent)


def play_in_game(evening: Evening, move: Move) -> None:
    """An ordinary command in the middle of the story."""
    contested = evening.rules.in_conflict(evening.state)
    trying.follow(evening, move, evening.play(move), contested=contested)


def after_story_move(evening: Evening, move: Move) -> None:
    """Return to the question, unless a riddle has taken its place."""
    if awaited(evening.library, evening.stage) and not (
        move.intent.startswith("riddle") and evening.stage.habits.riddle
    ):
        evening.stage.habits.offer.options = []  # so that "the second one" answers that question
        asking.ask_again(evening)


def awaited(library: Library, stage: Stage) -> asking.Asking | None:
    return asking.asking(open_script(library, stage)) if stage.leading else None


def open_question(library: Library, stage: Stage) -> list[Event]:
    script = open_script(library, stage) if stage.leading else None
    return [event("asked", text=asking.whole_question(script))] if script and asking.asking(script) else []


def view(stage: Stage) -> dict[str, Any]:
    tried = stage.tale.last_attempt
    return {
        "narrator": "companion" if stage.leading else "family",
        "last_attempt": tried and asdict(tried),
    }


def gear(stage: Stage, rules: Attempts[Any]) -> list[str]:
    return [thing for hero in stage.state.party for thing in bag.gear_of(stage, rules, hero)] if stage.leading else []
