"""Whose go it is, and the question that ends each of the narrator's turns."""

import re
from typing import Literal

from companion.shared_types.events import event
from companion.story.english import english
from companion.story.lines import lines
from companion.story.narrator.reply_builder import ROOMY, ReplyBuilder
from companion.story.placeholders import fill
from companion.story.script import Script
from companion.story.voices import unmarked

Asking = Literal["hero", "attempt", "choice"]
EVERYONE = ""
"""Stands for all the heroes in a quest's `shapes`."""

_SENTENCE_END = re.compile(r'(?:(?<=[.!?])|(?<=[.!?]")) +(?![^"]*"(?:[^"]*"[^"]*")*[^"]*$)')
"""Outside quotation marks."""


def asking(script: Script | None) -> Asking | None:
    if not script or not script.context.leading or script.context.progress.cliffhanger:
        return None
    if not script.number or not (script.context.state.party or script.quest.nameless):
        return "hero"
    return "choice" if script.choices else "attempt"


def give_turn(builder: ReplyBuilder) -> None:
    """Unless somebody has been given the turn, it goes to whoever has waited longest."""
    if builder.state.turn not in (heroes := waiting(builder)):
        builder.state.turn = next(iter(heroes), None)


def waiting(builder: ReplyBuilder) -> list[str]:
    """The heroes who can play, longest without a go first."""
    went = builder.progress.went
    heroes = [hero.name for hero in builder.state.party if builder.rules.can_play(hero)]
    return sorted(heroes, key=lambda name: went.index(name) if name in went else -1)


def pose(builder: ReplyBuilder, aside: str = "") -> None:
    """Tell what the heroes face, and ask one of them."""
    give_turn(builder)
    script = builder.script
    scene, question = problem_text(script)
    if scene:
        builder.add(event("told" if script.interlude else "beat", text=scene))
    if script.problem:
        builder.tell(aside or script.say(script.first_true(script.problem.callbacks)), within=ROOMY + 8)
    builder.add(event("asked", text=question))


def ask_again(builder: ReplyBuilder) -> None:
    """Only the question, for those who have just heard the rest."""
    give_turn(builder)
    if not builder.state.question and (text := short_question(builder.script)):
        builder.add(event("asked", text=text))


def whole_question(script: Script) -> str:
    return (
        unmarked(" ".join(problem_text(script))) if asking(script) in ("attempt", "choice") else short_question(script)
    )


def short_question(script: Script) -> str:
    match asking(script):
        case "hero":
            return lines()["who_again"][0]
        case "choice":
            return _which_way(script)
        case "attempt":
            return problem_text(script)[1]
    return ""


def problem_text(script: Script) -> tuple[str, str]:
    """The scene, and its question to the hero whose go it is."""
    problem = script.problem
    written = ((script.quest.gentle and problem.gentle) or problem.text) if problem else script.adventure.hook
    scene, question = without_question(script.say(written))
    if not question:
        return scene, _which_way(script) if script.choices else to_hero(script, lines()["what_now"][0])
    return scene, to_hero(script, question)


def without_question(text: str) -> tuple[str, str]:
    """A text, and apart from it the question that it ends in, if it does."""
    *rest, last = sentences(text)
    if not last.endswith("?"):
        return text, ""
    sound, question = last.rpartition("] ")[::2] if last.startswith("[") and '"' not in last else ("", last)
    return " ".join([*rest, f"{sound}]"] if sound else rest), question


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text.strip())


def to_hero(script: Script, question: str) -> str:
    hero = script.context.state.turn
    if not hero or re.search(rf"\b{re.escape(hero)}\b", question):
        return question
    first = re.split(r"[ ,']", question)[0].lower()
    common = first in english().small_words or first in english().question_openers
    shape = script.quest.shapes.get(hero) or script.quest.shapes.get(EVERYONE)
    name = next((player for player, theirs in script.context.state.players.items() if theirs == hero), hero)
    called = english().forms["called"].format(name, shape) if shape else name
    return english().forms["addressed"].format(called, question[0].lower() + question[1:] if common else question)


def _which_way(script: Script) -> str:
    *first, last = (path.name for path in script.choices)
    return to_hero(script, fill(lines()["which_way"][0], {"one": ", ".join(first) or last, "two": last}))
