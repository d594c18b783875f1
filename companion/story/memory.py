"""Keep what the family asks it to remember, and tell the story so far."""

import functools
import itertools
from collections import Counter

from companion import limits
from companion.english.amendments import amended_text, holds
from companion.english.nouns import plural
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story import adventures, whereabouts
from companion.story.context import StoryContext
from companion.story.english import english, key_words, turned, words_of
from companion.story.library import Library
from companion.story.progress import Offer
from companion.story.script import open_script

NOTES_READ = {"short": 2, "normal": 3, "long": 6}
TOPIC_WORDS = 3
STEPS_RECALLED = 20
WHICH_WORD = "which_word"
"""The refusal that the dialogue puts as a question."""


def remember(library: Library, move: Move, context: StoryContext) -> list[Event]:
    note = " ".join(move.all("note")).replace(" 's ", "'s ")
    others = [other for other in context.progress.notes if other.casefold() != note.casefold()]
    if len(others) >= limits.NOTES:
        raise Refused("too_many_notes", most=limits.NOTES)
    context.progress.notes, context.habits.offer = [*others, note], Offer("note", behind=note)
    return [event("noted", note=turned(note)), *whereabouts.follow_note(context, note)]


def amend(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """Change the note last spoken or else the newest, of those that hold the `old` words."""
    old, offer = move.text("old"), context.habits.offer
    if not (notes := [note for note in _about(context, "") if not old or holds(note, old)]):
        raise Refused("no_such_note")
    wrong = offer.behind if offer.behind in notes else notes[-1]
    if not (right := amended_text(wrong, move.text("new"), old)):
        raise Refused(WHICH_WORD)
    context.progress.notes.remove(wrong)
    whereabouts.drop_note(context, wrong)
    return remember(library, Move("remember").plus(note=right), context)


def recall(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """Read the newest notes on a topic, or on anything."""
    notes = _about(context, move.text("topic"))[-NOTES_READ[context.habits.length] :]
    context.habits.offer = Offer("note", behind=notes[-1])
    return [event("note", note=_sentence(note)) for note in notes]


def forget(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """Forget every note on a topic, or else the one last spoken, or else the newest."""
    notes, offer = _about(context, move.text("topic")), context.habits.offer
    if not move.has("topic") and not move.has("all"):
        notes = [offer.behind if offer.behind in notes else notes[-1]]
    context.progress.notes, context.habits.offer = (
        [note for note in context.progress.notes if note not in notes],
        Offer(),
    )
    for note in notes:
        whereabouts.drop_note(context, note)
    return [event("forgot", note=turned(notes[0])) if len(notes) == 1 else event("forgot_many", count=len(notes))]


def last_time(library: Library, move: Move, context: StoryContext) -> list[Event]:
    if script := open_script(library, context):
        return [adventures.heading(script), *(_hanging(context) or adventures.now(script))]
    return recap(library, context) or [event("nothing_yet")]


def recap(library: Library, context: StoryContext) -> list[Event]:
    """Two sentences at most. What was left hanging and the newest note matter more than who was playing."""
    opening = _opening(library, context)
    note = [event("recap_note", note=turned(note)) for note in context.progress.notes[-1:]]
    if left_off := _hanging(context) or _foes(context):
        return [*(opening if open_script(library, context) else note or opening), *left_off]
    return [*opening, *note, *_last_roll(context)][:2]


def topics(context: StoryContext) -> list[str]:
    """What "who is...?" may ask about. A hero is the game's to describe."""
    heroes = {name.lower() for name in context.state.heroes}
    return sorted({topic for note in context.progress.notes for topic in _topics(note)} - heroes)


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


def _about(context: StoryContext, topic: str) -> list[str]:
    if not context.progress.notes:
        raise Refused("no_notes")
    words = set(key_words(topic))
    notes = [note for note in context.progress.notes if words <= _topics(note)]
    if not notes or (topic and not words):
        raise Refused("no_such_note")
    return notes


def _sentence(note: str) -> str:
    note = turned(note)
    return note[:1].upper() + note[1:]


def _opening(library: Library, context: StoryContext) -> list[Event]:
    if script := open_script(library, context):
        return [adventures.heading(script)]
    if context.progress.finished:
        return [event("recap_finished", title=context.progress.finished)]
    heroes = [hero.name for hero in context.state.party]
    return [event("recap_heroes", heroes=heroes)] if heroes else []


def _hanging(context: StoryContext) -> list[Event]:
    return [event("recap_cliffhanger", text=context.progress.cliffhanger)] if context.progress.cliffhanger else []


def _foes(context: StoryContext) -> list[Event]:
    """The troll and "troll 2" are "the trolls"."""
    kinds = Counter(foe.name.rstrip(" 0123456789") for foe in context.state.foes.values() for _ in range(foe.threats))
    names = [plural(kind) if count > 1 else kind for kind, count in kinds.items()]
    return [event("recap_foes", foes=[event("the", item=name) for name in names])] if names else []


def _last_roll(context: StoryContext) -> list[Event]:
    outcomes = [each.facts for step in context.journal(STEPS_RECALLED) for each in step if each.kind == "outcome"]
    if not outcomes:
        return []
    hero = outcomes[-1].get("hero")
    kind = "recap_success" if outcomes[-1]["success"] else "recap_failure"
    return [event(kind, hero=hero if hero in context.state.heroes else None)]
