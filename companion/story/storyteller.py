"""Send each story move to its handler, and add twists to a game's rolls."""

from collections.abc import Callable
from typing import Any, get_args

from companion.rules.game import Vocabulary
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story import adventures, ideas, memory, twists, voices, whereabouts
from companion.story.context import StoryContext
from companion.story.english import key_words
from companion.story.library import Library
from companion.story.narrator import dispatch
from companion.story.picking import ways_to_say
from companion.story.progress import Length, Mood, Offer
from companion.story.script import Script, open_script


def _idea(library: Library, move: Move, context: StoryContext) -> list[Event]:
    return [told for kind in move.texts("kind") for told in ideas.draw_idea(library, context, kind)]


def _twist(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """A twist with no roll. Just after one, it is about the same hero and foe."""
    last = context.habits.offer if context.habits.offer.kind in get_args(Mood) else Offer()
    hero = move.text("hero", last.hero or context.random.choice([hero.name for hero in context.state.party] or [""]))
    conflict = last.conflict or move.has("conflict") or context.rules.in_conflict(context.state)
    situation = move.text("situation", last.situation if move.intent == "another_idea" else "")
    return twists.twist(library, context, Offer(move.text("mood"), hero, last.foe, conflict, situation=situation))


def _another(library: Library, move: Move, context: StoryContext) -> list[Event]:
    offer = context.habits.offer
    if offer.kind in get_args(Mood):
        return [*twists.withdraw(context), *_twist(library, move.plus(mood=offer.kind), context)]
    if offer.kind not in _REDRAWS:
        raise Refused("nothing_to_redraw")
    return _REDRAWS[offer.kind](library, move.plus(kind=offer.kind, hero=offer.hero or None), context)


def _switch_ideas(library: Library, move: Move, context: StoryContext) -> list[Event]:
    context.habits.ideas = move.intent == "ideas_on"
    return [event(move.intent)]


def _change_length(library: Library, move: Move, context: StoryContext) -> list[Event]:
    lengths: tuple[Length, ...] = get_args(Length)
    index = lengths.index(context.habits.length) + (1 if move.intent == "longer" else -1)
    context.habits.length = lengths[max(0, min(index, len(lengths) - 1))]
    return [event(f"length_{context.habits.length}")]


def _set_setting(library: Library, move: Move, context: StoryContext) -> list[Event]:
    return whereabouts.change_setting(context, move.text("setting") or whereabouts.setting_of(move.text("topic")))


_Play = Callable[[Library, Move, StoryContext], list[Event]]

_PLAYS: dict[str, _Play] = {
    "twist": _twist,
    "idea": _idea,
    "another_idea": _another,
    "riddle": ideas.riddle,
    "riddle_answer": ideas.answer,
    "oracle": ideas.oracle,
    "things_to_try": ideas.things_to_try,
    "ideas_on": _switch_ideas,
    "ideas_off": _switch_ideas,
    "shorter": _change_length,
    "longer": _change_length,
    "set_setting": _set_setting,
    "start_adventure": adventures.start,
    "list_adventures": adventures.list_titles,
    "next_beat": adventures.go_on,
    "mean_to": adventures.mean_to,
    "pick_option": adventures.pick_title,
    "choose_path": adventures.choose,
    "adventure_goal": adventures.remind,
    "hurry": adventures.hurry,
    "cliffhanger": adventures.cliffhanger,
    "end_adventure": adventures.finish,
    "leave_adventure": adventures.leave,
    "remember": memory.remember,
    "amend_note": memory.amend,
    "recall": memory.recall,
    "forget": memory.forget,
    "forgotten_note": lambda library, move, context: [],
    "last_time": memory.last_time,
}

_REDRAWS: dict[str, _Play] = {
    **dict.fromkeys(("monster", "place", "friend", "name", "treasure", "surprise", "ending"), _idea),
    "riddle": ideas.riddle,
    "tries": ideas.things_to_try,
    "adventure": adventures.start,
    "titles": adventures.list_titles,
    "cliffhanger": adventures.cliffhanger,
}


def _described(script: Script | None, context: StoryContext) -> list[str]:
    """All the words for each thing that "the hot one" might mean."""
    if (question := context.state.question) and question.free_text:
        return question.move.texts("offered")
    if script and script.choices and not context.habits.offer.options:
        return [" ".join([path.name, *path.like, path.who]) for path in script.choices]
    return context.habits.offer.options


class Storyteller:
    intents = _PLAYS

    def __init__(self, library: Library) -> None:
        self.library = library

    def play(self, move: Move, context: StoryContext) -> list[Event]:
        return _PLAYS[move.intent](self.library, move, context)

    def embellish(self, events: list[Event], context: StoryContext, situation: str = "") -> list[Event]:
        """Turn a game's twists into prompts, and note how its rolls went."""
        context.habits.offer.overtaken = True
        told = [each for each in events if each.kind != "twist"]
        for outcome in (each.facts for each in told if each.kind == "outcome"):
            context.progress.cliffhanger, context.habits.offer = "", Offer()
            adventures.note_roll(context, outcome.get("hero"), success=bool(outcome["success"]))
        due = [each.facts for each in events if each.kind == "twist"]
        for facts in due:
            offer = Offer(facts["mood"], facts.get("hero") or "", facts.get("foe") or "", bool(facts.get("conflict")))
            context.habits.offer, offer.situation = offer, situation
            if context.habits.ideas:
                told += twists.twist(self.library, context, offer, sharing=len(due), rolled=True)
        return told

    def context(self, context: StoryContext) -> dict[str, str | bool]:
        script, offer = open_script(self.library, context), context.habits.offer
        offered = offer.kind in (*_REDRAWS, *dispatch.OFFERS, *get_args(Mood))
        return {
            "adventure": context.progress.adventure is not None,
            "choosing": bool(script and script.choices),
            "activity": bool(script and script.activity),
            "leading": context.leading,
            "options": bool(offer.options) and (context.leading or not offer.overtaken),
            "ideas": context.habits.ideas,
            "offered": offered,
            "just_offered": offered and not offer.overtaken,
            "riddle": bool(context.habits.riddle),
            "guessing": bool(context.habits.riddle) and offer.kind == "riddle",
            "notes": bool(context.progress.notes),
            "noted": offer.kind == "note" and not offer.overtaken and offer.behind in context.progress.notes,
        }

    def vocabulary(self, context: StoryContext) -> Vocabulary:
        script = open_script(self.library, context)
        paths = [way for path in (script.choices if script else ()) for way in ways_to_say(path.name)]
        return {
            "adventure_title": adventures.titles_to_say(self.library),
            "adventure_path": paths,
            "described": {text: position for position, text in enumerate(_described(script, context), start=1)},
            "story_theme": {" ".join(cover.about): key for key, cover in self.library.themes.covers.items()},
            "story_place": whereabouts.places("faraway", "everyday", "parts"),
            "faraway_place": whereabouts.places("faraway"),
            "note_topic": memory.topics(context),
            "riddle_word": key_words(context.habits.riddle),
        }

    def view(self, context: StoryContext) -> dict[str, Any]:
        quest, script = context.progress.adventure, open_script(self.library, context)
        if quest is None:
            return {"adventure": None, **dispatch.view(context)}
        beats = len(script.adventure.beats) if script else quest.beat
        choices = [path.name for path in script.choices] if script else []
        adventure = {"title": quest.title, "beat": quest.beat, "beats": beats, "choices": choices}
        return {"adventure": adventure, **dispatch.view(context)}

    def recap(self, context: StoryContext) -> list[Event]:
        return voices.performed(memory.recap(self.library, context))

    def brief(self, context: StoryContext) -> bool:
        return context.habits.length == "short"
