"""The storyteller, as the table sees it."""

from collections.abc import Callable
from typing import Any, get_args

from companion.rules.game import Vocabulary
from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move
from companion.story import adventures, ideas, memory, twists
from companion.story.english import key_words
from companion.story.library import Library
from companion.story.narrator import plays
from companion.story.picking import ways_to_say
from companion.story.script import Script, open_script
from companion.story.stage import Stage
from companion.story.tale import Length, Mood, Offer


def _idea(library: Library, move: Move, stage: Stage) -> list[Event]:
    return [told for kind in move.texts("kind") for told in ideas.draw_idea(library, stage, kind)]


def _twist(library: Library, move: Move, stage: Stage) -> list[Event]:
    """A twist with no roll. Just after one, it is about the same hero and foe."""
    last = stage.habits.offer if stage.habits.offer.kind in get_args(Mood) else Offer()
    hero = move.text("hero", last.hero or stage.random.choice([hero.name for hero in stage.state.party] or [""]))
    conflict = last.conflict or move.has("conflict")
    return twists.twist(library, stage, Offer(move.text("mood"), hero, last.foe, conflict))


def _another(library: Library, move: Move, stage: Stage) -> list[Event]:
    offer = stage.habits.offer
    if offer.kind in get_args(Mood):
        twists.withdraw(stage)
        return _twist(library, move.plus(mood=offer.kind), stage)
    if offer.kind not in _REDRAWS:
        raise Refused("nothing_to_redraw")
    return _REDRAWS[offer.kind](library, move.plus(kind=offer.kind, hero=offer.hero or None), stage)


def _switch_ideas(library: Library, move: Move, stage: Stage) -> list[Event]:
    stage.habits.ideas = move.intent == "ideas_on"
    return [event(move.intent)]


def _change_length(library: Library, move: Move, stage: Stage) -> list[Event]:
    lengths: tuple[Length, ...] = get_args(Length)
    index = lengths.index(stage.habits.length) + (1 if move.intent == "longer" else -1)
    stage.habits.length = lengths[max(0, min(index, len(lengths) - 1))]
    return [event(f"length_{stage.habits.length}")]


def _set_setting(library: Library, move: Move, stage: Stage) -> list[Event]:
    stage.tale.setting = move.text("setting")
    if stage.tale.adventure:
        stage.tale.adventure.setting = ""
    return [event(f"setting_{stage.tale.setting or 'none'}")]


_Play = Callable[[Library, Move, Stage], list[Event]]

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
    "forgotten_note": lambda library, move, stage: [],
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


def _described(script: Script | None, stage: Stage) -> list[str]:
    """All the words for each thing that "the hot one" might mean."""
    if (question := stage.state.question) and question.free_text:
        return question.move.texts("offered")
    if script and script.choices and not stage.habits.offer.options:
        return [" ".join([path.name, *path.like, path.who]) for path in script.choices]
    return stage.habits.offer.options


class Storyteller:
    intents = _PLAYS

    def __init__(self, library: Library) -> None:
        self.library = library

    def play(self, move: Move, stage: Stage) -> list[Event]:
        return _PLAYS[move.intent](self.library, move, stage)

    def embellish(self, events: list[Event], stage: Stage) -> list[Event]:
        """Turn a game's twists into prompts, and note how its rolls went."""
        stage.habits.offer.overtaken = True
        told = [each for each in events if each.kind != "twist"]
        for outcome in (each.facts for each in told if each.kind == "outcome"):
            stage.tale.cliffhanger, stage.habits.offer = "", Offer()
            adventures.note_roll(stage, outcome.get("hero"), success=bool(outcome["success"]))
        due = [each.facts for each in events if each.kind == "twist"]
        for facts in due:
            offer = Offer(facts["mood"], facts.get("hero") or "", facts.get("foe") or "", bool(facts.get("conflict")))
            stage.habits.offer = offer
            if stage.habits.ideas:
                told += twists.twist(self.library, stage, offer, sharing=len(due), rolled=True)
        return told

    def context(self, stage: Stage) -> dict[str, str | bool]:
        script, offer = open_script(self.library, stage), stage.habits.offer
        offered = offer.kind in (*_REDRAWS, *plays.OFFERS, *get_args(Mood))
        return {
            "adventure": stage.tale.adventure is not None,
            "choosing": bool(script and script.choices),
            "leading": stage.leading,
            "options": bool(offer.options) and (stage.leading or not offer.overtaken),
            "ideas": stage.habits.ideas,
            "offered": offered,
            "just_offered": offered and not offer.overtaken,
            "riddle": bool(stage.habits.riddle),
            "guessing": bool(stage.habits.riddle) and offer.kind == "riddle",
            "notes": bool(stage.tale.notes),
            "noted": offer.kind == "note" and not offer.overtaken and offer.behind in stage.tale.notes,
        }

    def vocabulary(self, stage: Stage) -> Vocabulary:
        script = open_script(self.library, stage)
        paths = [way for path in (script.choices if script else ()) for way in ways_to_say(path.name)]
        return {
            "adventure_title": adventures.titles_to_say(self.library),
            "adventure_path": paths,
            "described": {text: position for position, text in enumerate(_described(script, stage), start=1)},
            "story_theme": {" ".join(cover.about): key for key, cover in self.library.themes.covers.items()},
            "note_topic": memory.topics(stage),
            "riddle_word": key_words(stage.habits.riddle),
        }

    def view(self, stage: Stage) -> dict[str, Any]:
        quest, script = stage.tale.adventure, open_script(self.library, stage)
        if quest is None:
            return {"adventure": None, **plays.view(stage)}
        beats = len(script.adventure.beats) if script else quest.beat
        choices = [path.name for path in script.choices] if script else []
        adventure = {"title": quest.title, "beat": quest.beat, "beats": beats, "choices": choices}
        return {"adventure": adventure, **plays.view(stage)}

    def recap(self, stage: Stage) -> list[Event]:
        return memory.recap(self.library, stage)

    def brief(self, stage: Stage) -> bool:
        return stage.habits.length == "short"
