"""Keep what the family asks it to remember, and tell the story so far."""

import functools
import itertools

from companion import limits
from companion.english.amendments import amended_text, holds
from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move
from companion.story import adventures
from companion.story.english import english, key_words, turned, words_of
from companion.story.library import Library
from companion.story.script import open_script
from companion.story.stage import Stage
from companion.story.tale import Offer

NOTES_READ = {"short": 2, "normal": 3, "long": 6}
TOPIC_WORDS = 3
STEPS_RECALLED = 20
WHICH_WORD = "which_word"
"""The refusal that the dialogue puts as a question."""


def remember(library: Library, move: Move, stage: Stage) -> list[Event]:
    note = " ".join(move.all("note")).replace(" 's ", "'s ")
    others = [other for other in stage.tale.notes if other.casefold() != note.casefold()]
    if len(others) >= limits.NOTES:
        raise Refused("too_many_notes", most=limits.NOTES)
    stage.tale.notes, stage.habits.offer = [*others, note], Offer("note", behind=note)
    return [event("noted", note=turned(note))]


def amend(library: Library, move: Move, stage: Stage) -> list[Event]:
    """Change the note last spoken or else the newest, of those that hold the `old` words."""
    old, offer = move.text("old"), stage.habits.offer
    if not (notes := [note for note in _about(stage, "") if not old or holds(note, old)]):
        raise Refused("no_such_note")
    wrong = offer.behind if offer.behind in notes else notes[-1]
    if not (right := amended_text(wrong, move.text("new"), old)):
        raise Refused(WHICH_WORD)
    stage.tale.notes.remove(wrong)
    return remember(library, Move("remember").plus(note=right), stage)


def recall(library: Library, move: Move, stage: Stage) -> list[Event]:
    """Read the newest notes on a topic, or on anything."""
    notes = _about(stage, move.text("topic"))[-NOTES_READ[stage.habits.length] :]
    stage.habits.offer = Offer("note", behind=notes[-1])
    return [event("note", note=_sentence(note)) for note in notes]


def forget(library: Library, move: Move, stage: Stage) -> list[Event]:
    """Forget every note on a topic, or else the one last spoken, or else the newest."""
    notes, offer = _about(stage, move.text("topic")), stage.habits.offer
    if not move.has("topic") and not move.has("all"):
        notes = [offer.behind if offer.behind in notes else notes[-1]]
    stage.tale.notes, stage.habits.offer = [note for note in stage.tale.notes if note not in notes], Offer()
    return [event("forgot", note=turned(notes[0])) if len(notes) == 1 else event("forgot_many", count=len(notes))]


def last_time(library: Library, move: Move, stage: Stage) -> list[Event]:
    script = open_script(library, stage)
    notes = [event("recap_note", note=turned(note)) for note in stage.tale.notes[-NOTES_READ[stage.habits.length] :]]
    notes[1:] = [event("note", note=_sentence(note.facts["note"])) for note in notes[1:]]
    left_off = _hanging(stage) or (adventures.now(script) if script else _last_roll(stage))
    return [*_opening(library, stage), *notes, *left_off] or [event("nothing_yet")]


def recap(library: Library, stage: Stage) -> list[Event]:
    """Two sentences at most."""
    notes = [event("recap_note", note=turned(note)) for note in stage.tale.notes[-1:]]
    return [*_opening(library, stage), *_hanging(stage), *notes, *_last_roll(stage)][:2]


def topics(stage: Stage) -> list[str]:
    """What "who is...?" may ask about. A hero is the game's to describe."""
    heroes = {name.lower() for name in stage.state.heroes}
    return sorted({topic for note in stage.tale.notes for topic in _topics(note)} - heroes)


@functools.lru_cache(maxsize=2 * limits.NOTES)
def _topics(note: str) -> frozenset[str]:
    words = (word.lower().removesuffix("'s") for word in words_of(note))
    groups = itertools.groupby(words, lambda word: word != "," and word not in english().small_words)
    runs = [list(run) for meaningful, run in groups if meaningful]
    return frozenset(
        " ".join(run[start : start + size])
        for run in runs
        for start in range(len(run))
        for size in range(1, TOPIC_WORDS + 1)
    )


def _about(stage: Stage, topic: str) -> list[str]:
    if not stage.tale.notes:
        raise Refused("no_notes")
    words = set(key_words(topic))
    notes = [note for note in stage.tale.notes if words <= _topics(note)]
    if not notes or (topic and not words):
        raise Refused("no_such_note")
    return notes


def _sentence(note: str) -> str:
    note = turned(note)
    return note[:1].upper() + note[1:]


def _opening(library: Library, stage: Stage) -> list[Event]:
    if script := open_script(library, stage):
        return [adventures.heading(script)]
    if stage.tale.finished:
        return [event("recap_finished", title=stage.tale.finished)]
    heroes = [hero.name for hero in stage.state.party]
    return [event("recap_heroes", heroes=heroes)] if heroes else []


def _hanging(stage: Stage) -> list[Event]:
    return [event("recap_cliffhanger", text=stage.tale.cliffhanger)] if stage.tale.cliffhanger else []


def _last_roll(stage: Stage) -> list[Event]:
    outcomes = [each.facts for step in stage.journal(STEPS_RECALLED) for each in step if each.kind == "outcome"]
    if not outcomes:
        return []
    hero = outcomes[-1].get("hero")
    kind = "recap_success" if outcomes[-1]["success"] else "recap_failure"
    return [event(kind, hero=hero if hero in stage.state.heroes else None)]
