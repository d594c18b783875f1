"""Send each of the narrator's moves to its handler."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from companion.rules.attempts import Attempts
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story.context import StoryContext
from companion.story.library import Library
from companion.story.narrator import attempts, bag, journey, opening, questions, requests, turns
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.script import open_script

Play = Callable[[ReplyBuilder, Move], None]

_ALWAYS: dict[str, Play] = {
    "take_over": opening.take_over,
    "hand_back": opening.hand_back,
    "comfort": questions.comfort,
    "turn_aside": questions.turn_aside,
}
_ANSWERS: dict[str, Play] = {
    "name_heroes": opening.name_heroes,
    "attempt": attempts.attempt,
    "ask_about": questions.answer_question,
    "become": requests.become,
    "name_pet": requests.name_pet,
    "make_noise": requests.make_noise,
    "bored": requests.bored,
    "claim_turn": requests.claim_turn,
    "encore": requests.encore,
    "go_back": requests.go_back,
    "not_caught": questions.not_caught,
    "nudge": questions.nudge,
    "too_scary": questions.soften,
    "wind_down": questions.wind_down,
}
_WHILE_LEADING: dict[str, Play] = {
    "next_beat": questions.wait_and_see,
    "choose_path": journey.choose,
    "things_to_try": questions.offer_ideas,
    "pick_option": questions.pick_idea,
    "adventure_goal": questions.remind,
    "last_time": opening.carry_on,
    "play_as": opening.introduce,
    "hurry": questions.hurry,
    "end_adventure": questions.finish,
}
_REDRAWS: dict[str, Play] = {"story": opening.another, questions.TWO_IDEAS: questions.offer_ideas}
INTENTS = {**_ALWAYS, **_ANSWERS}
FREE_ANSWERS = ("name_heroes", "attempt", "ask_about", "not_caught", "become", "name_pet", "make_noise")
"""Any talk might be taken for these."""
OFFERS = frozenset(_REDRAWS)


def play_for(move: Move, context: StoryContext) -> Play | None:
    """None if the move is the storyteller's, or the game's."""
    if move.intent == "start_adventure" and (move.has("narrate") or (context.leading and move.has("title"))):
        return opening.start
    if move.intent == "another_idea" and (context.leading or context.habits.offer.kind == "story"):
        return _REDRAWS.get(context.habits.offer.kind)
    if move.intent in ("help", "how_to_play") and context.leading and not context.state.question:
        return questions.explain
    if move.intent == "encore" and context.habits.offer.kind == "story" and context.progress.finished:
        return requests.encore
    if move.intent in _ANSWERS and not context.leading:
        raise Refused("nothing_asked")
    return {**INTENTS, **(_WHILE_LEADING if context.leading else {})}.get(move.intent)


def play_in_game(builder: ReplyBuilder, move: Move) -> None:
    """An ordinary command in the middle of the story."""
    contested = builder.rules.in_conflict(builder.state)
    attempts.follow(builder, move, builder.play(move), contested=contested)


def after_story_move(builder: ReplyBuilder, move: Move) -> None:
    """Return to the question, unless a riddle has taken its place."""
    if awaited(builder.library, builder.context) and not (
        move.intent.startswith("riddle") and builder.context.habits.riddle
    ):
        builder.context.habits.offer.options = []  # so that "the second one" answers that question
        turns.ask_again(builder)


def awaited(library: Library, context: StoryContext) -> turns.Asking | None:
    return turns.asking(open_script(library, context)) if context.leading else None


def open_question(library: Library, context: StoryContext) -> list[Event]:
    script = open_script(library, context) if context.leading else None
    return [event("asked", text=turns.whole_question(script))] if script and turns.asking(script) else []


def view(context: StoryContext) -> dict[str, Any]:
    tried = context.progress.last_attempt
    return {
        "narrator": "companion" if context.leading else "family",
        "last_attempt": tried and asdict(tried),
    }


def gear(context: StoryContext, rules: Attempts[Any]) -> list[str]:
    return [thing for hero in context.state.party for thing in bag.gear_of(rules, hero)] if context.leading else []
