"""Tell a chapter's events in paragraphs. A run of rolls becomes a sentence or two for each hero."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from companion.english.nouns import plural
from companion.printouts.chapters import ADVENTURE_ENDS, BUMPS, SCENE_ENDS, Chapter
from companion.printouts.second_person import about, without_closing_question
from companion.shared_types.events import Event, event

_SHORTEST_PARAGRAPH, _LONG_PARAGRAPH = 3, 4
"""In events, each of which is a sentence or two."""
_TWISTS_IN_A_RUN = 2
_NARRATED = ("adventure_started", "beat", "adventure_ended", "cliffhanger")
"""The storyteller's own lines, each of which begins a paragraph."""
_TOLD_ONCE_FOR_ALL = (*BUMPS, "healed", "hero_made")
_ARRIVALS = ("foes_appear", "foe_appears", "foe_added", "foes_added", "appears")
_TURNING_POINTS = (*_ARRIVALS, "you_are_at", "contest_started", "obstacle_added")
_IN_A_RUN = ("tried", "outcome", "prompt", *BUMPS)
_ROLLS = ("book_roll", "book_rolls", "book_together", "book_nameless")


def paragraphs_of(chapter: Chapter) -> list[list[Event]]:
    """Return the events to word. A scene or a line of the storyteller's begins a paragraph, and long ones are cut."""
    scenes: list[list[Event]] = [[]]
    teller = _RollTeller(chapter)
    for is_run, group in groupby(chapter.events, lambda told: told.kind in _IN_A_RUN):
        if is_run:
            scenes[-1] += teller.run(list(group))
            continue
        for told in _merged(list(group)):
            if told.kind in _NARRATED:
                scenes.append([])
            scenes[-1].append(_for_the_book(told))
            if told.kind in ADVENTURE_ENDS or (told.kind in SCENE_ENDS and len(scenes[-1]) >= _SHORTEST_PARAGRAPH):
                scenes.append([])
    return [paragraph for scene in scenes if scene for paragraph in _cut(scene)]


def _cut(scene: list[Event]) -> Iterator[list[Event]]:
    start = 0
    for index, told in enumerate(scene):
        turns = told.kind.removeprefix("journal.") in _TURNING_POINTS
        long_enough = index - start >= (_SHORTEST_PARAGRAPH if turns else _LONG_PARAGRAPH)
        if long_enough and (turns or told.kind in _ROLLS) and len(scene) - index >= _SHORTEST_PARAGRAPH:
            yield scene[start:index]
            start = index
    yield scene[start:]


def _for_the_book(told: Event) -> Event:
    if told.kind == "character_says":  # It keeps its kind, so that "says the troll" carries on its sentence.
        return Event(told.kind, told.facts | {"text": Event("journal.character_says", told.facts)})
    facts = {**told.facts, "said": told}
    if told.kind in (*_NARRATED, "tale"):
        facts["text"] = without_closing_question(facts["text"])
    return Event(f"journal.{told.kind}", facts)


def _merged(events: list[Event]) -> Iterator[Event]:
    """Three heroes who are hurt one after another share a sentence."""
    for kind, group in groupby(events, lambda told: told.kind):
        alike = list(group)
        if kind in _TOLD_ONCE_FOR_ALL:
            names = (told.facts.get("hero") or told.facts.get("who") for told in alike)
            heroes = list(dict.fromkeys(name for name in names if isinstance(name, str)))
            alike = [Event(kind, alike[-1].facts | {"names": heroes})] if heroes else []
        yield from alike


class _RollTeller:
    def __init__(self, chapter: Chapter) -> None:
        self._addressed = bool(chapter.adventure)
        """An adventure speaks to the heroes as "you", so its twists may too."""
        self._arrivals = {text for told in chapter.events if told.kind in _ARRIVALS for text in _texts_in(told)}
        self._mentioned: set[tuple[str, str]] = set()

    def run(self, events: list[Event]) -> list[Event]:
        """Tell how each hero fared, the last twists beside their heroes, and then who was hurt."""
        rolls: dict[str, list[dict[str, Any]]] = {}
        twists: dict[str, Event] = {}
        hero, idea = "", None
        for told in events:
            if told.kind == "tried":
                idea = told.facts.get("thing")
            elif told.kind == "outcome":
                hero = told.facts.get("hero") or ""
                rolls.setdefault(hero, []).append(told.facts | {"used": [("idea", idea)]} if idea else told.facts)
                idea = None
            elif told.kind == "prompt" and (twist := self._twist(told, hero)):
                twists.pop(hero, None)
                twists[hero] = twist
        twists = dict(list(twists.items())[-_TWISTS_IN_A_RUN:])
        retold = [twists.pop("")] if "" in twists and "" not in rolls else []
        for hero, own in rolls.items():
            if hero or len(rolls) == 1:
                retold += [self._fortunes(hero, own), *([twists[hero]] if hero in twists else [])]
        bumps = _merged([told for told in events if told.kind in BUMPS])
        return [*_together(retold), *map(_for_the_book, bumps)]

    def _twist(self, prompt: Event, hero: str) -> Event | None:
        text = without_closing_question(prompt.facts["text"])
        if text := text if self._addressed else about(hero, text):
            return _for_the_book(Event(prompt.kind, prompt.facts | {"text": text}))
        return None

    def _fortunes(self, hero: str, rolls: list[dict[str, Any]]) -> Event:
        """A talent or a thing is named once in a chapter."""
        used = [tuple(pair) for roll in rolls for pair in roll.get("used", ())]
        fresh = [(key, text) for key, text in used if key == "idea" or (hero, text) not in self._mentioned][:1]
        self._mentioned |= {(hero, text) for _, text in fresh}
        foe = next((roll["foe"] for roll in rolls if roll.get("foe")), "")
        facts = {
            "hero": hero,
            "foe": plural(foe) if foe and plural(foe) in self._arrivals else foe,
            "helpers": next((roll["helpers"] for roll in rolls if roll.get("helpers")), []),
            "using": [event("book_using", key=key, text=text, foe=foe) for key, text in fresh],
        }
        wins = [roll["success"] for roll in rolls]
        if not hero:
            return event("book_nameless", foe=facts["foe"], success=wins[-1])
        if len(rolls) == 1:
            return event("book_roll", grade=rolls[0]["grade"], success=wins[0], **facts)
        course = "always" if all(wins) else "never" if not any(wins) else "at_last" if wins[-1] else "not_at_last"
        return event("book_rolls", course="mostly" if course == "at_last" and wins[0] else course, **facts)


def _together(retold: list[Event]) -> Iterator[Event]:
    """Neighbours who simply fared alike share a sentence."""

    def luck(told: Event) -> object:
        plain = told.kind in ("book_roll", "book_rolls") and not any(map(told.facts.get, ("helpers", "using")))
        success = told.facts.get("success", told.facts.get("course") in ("always", "mostly", "at_last"))
        return (success, told.facts["foe"]) if plain else id(told)

    for key, group in groupby(retold, luck):
        alike = list(group)
        if isinstance(key, tuple) and len(alike) > 1:
            yield event("book_together", heroes=[told.facts["hero"] for told in alike], success=key[0], foe=key[1])
        else:
            yield from alike


def _texts_in(value: object) -> Iterator[str]:
    """Every text in an event, and in the events inside it, which a save gives back as mappings."""
    match value:
        case str():
            yield value
        case Event():
            yield from _texts_in(value.facts)
        case dict() | list():
            for part in value.values() if isinstance(value, dict) else value:
                yield from _texts_in(part)
