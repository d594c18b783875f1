"""Sort what a save's journal holds into chapters: one for each day's play, and one for each adventure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from companion.catalogue.replies import entries
from companion.printouts.second_person import about, without_closing_question
from companion.rules.naming import meant
from companion.rules.state import Hero
from companion.saves.tables import StoredStep
from companion.shared_types.events import Event, event
from companion.story.english import activity, feature, noun, turned

SCENE_ENDS = ("new_scene", "rested")
BUMPS = ("injured", "hurt")
ADVENTURE_ENDS = ("adventure_ended", "story_ended", "adventure_left")

_ENOUGH_FOR_A_DAY = 5
"""With fewer events than this, a restart or a roll call doesn't end a chapter."""
_ENOUGH_TO_BREAK_OFF = 14
"""It takes this many in the middle of an adventure, and at the end of a scene in a save that has no dates."""
_TOO_MANY = 60
"""With this many, any chapter but an adventure's ends with its scene."""
_ROLL_CALLS = ("set_party", "same_party")
_TAKING_PART = ("outcome", "hero_made", "tried", *BUMPS)
_SHORT_FORMS = {"specialty": activity, "dream": activity, "appearance": feature, "possession": noun}


@dataclass
class Chapter:
    game: str
    adventure: str = ""
    """The title of the adventure that it tells, if any."""
    continued: bool = False
    """The adventure began in an earlier chapter."""
    finished: bool = False
    heroes: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    """Those that the book has words for. An outcome also has the `helpers` and the things `used` in its roll."""


def chapters_of(steps: Iterable[StoredStep], heroes: Iterable[Hero], notes: Iterable[str]) -> list[Chapter]:
    """Tell only what has happened since the last fresh start, and only the `notes` that are still kept."""
    sorter = _ChapterSorter(heroes, notes)
    for step in steps:
        sorter.add(step)
    return [sorter.with_names_fixed(chapter) for chapter in sorter.chapters if chapter.events]


class _ChapterSorter:
    def __init__(self, heroes: Iterable[Hero], notes: Iterable[str]) -> None:
        self.chapters: list[Chapter] = []
        self._heroes = {hero.name: hero for hero in heroes}
        self._notes = {turned(note): note for note in notes}
        self._previous: StoredStep | None = None
        self._renamed: dict[str, str] = {}
        self._misnamed: dict[str, str] = {}
        self._holders: dict[str, str] = {}
        self._acquired: dict[str, str] = {}
        """Each item and skill so far, with the descriptor that it is told like."""

    def add(self, step: StoredStep) -> None:
        if any(move.intent == "new_game" for move in step.moves):
            self.chapters = []
        if not self.chapters or self.chapters[-1].game != step.game:
            self.chapters.append(Chapter(step.game))
        elif self._begins_a_day(step):
            last = self.chapters[-1]
            adventure = "" if last.finished else last.adventure
            self.chapters.append(Chapter(step.game, adventure, continued=bool(adventure)))
        for told in _left_after_putting_right(self.chapters[-1], step.events):
            self._follow(told)
            self.chapters[-1].events += self._worth_telling(told, step)
        self._previous = step

    def with_names_fixed(self, chapter: Chapter) -> Chapter:
        """A name that was only misheard is right from the first page."""
        names = (self._latest(name, self._renamed | self._misnamed) for name in chapter.heroes)
        chapter.heroes = list(dict.fromkeys(names))
        for index, told in enumerate(chapter.events):
            if isinstance(name := told.facts.get("hero"), str):
                chapter.events[index] = Event(told.kind, told.facts | {"hero": self._latest(name, self._misnamed)})
        return chapter

    def _latest(self, name: str, changes: dict[str, str]) -> str:
        for _ in changes:
            name = name if name in self._heroes else changes.get(name, name)
        return name

    def _begins_a_day(self, step: StoredStep) -> bool:
        """A Pi with no network loses the date when it is off, and old saves have none, so other signs count too."""
        assert self._previous
        chapter, before, now = self.chapters[-1], self._previous.sitting, step.sitting
        if (before and before.date) != (now and now.date):
            return bool(chapter.events)
        if before != now or any(move.intent in _ROLL_CALLS for move in step.moves):
            under_way = chapter.adventure and not chapter.finished
            return len(chapter.events) >= (_ENOUGH_TO_BREAK_OFF if under_way else _ENOUGH_FOR_A_DAY)
        scene_ended = any(told.kind in SCENE_ENDS for told in self._previous.events) and not chapter.adventure
        over = chapter.finished and not now
        return over or (scene_ended and len(chapter.events) >= (_TOO_MANY if now else _ENOUGH_TO_BREAK_OFF))

    def _follow(self, told: Event) -> None:
        """Keep track of the adventure, of who is there, and of what they have come by."""
        facts = told.facts
        if told.kind == "adventure_started":
            self._open_adventure(facts["title"])
        chapter = self.chapters[-1]
        if told.kind in ADVENTURE_ENDS:
            chapter.finished = True
        elif told.kind in ("renamed", "name_fixed"):
            just_made = any(each.kind == "hero_made" for each in chapter.events[-1:])
            (self._misnamed if just_made or told.kind == "name_fixed" else self._renamed)[facts["old"]] = facts["hero"]
        elif told.kind in ("party_is", "joined"):
            chapter.heroes += facts["heroes"]
            chapter.events = list(_no_longer_away(chapter.events, facts["heroes"]))
        elif told.kind in _TAKING_PART or "item" in facts:
            chapter.heroes += [name for name in map(facts.get, ("hero", "who")) if isinstance(name, str)]
        for fact, like in (("item", "possession"), ("skill", "specialty"), ("bonus", "specialty")):
            if isinstance(facts.get(fact), str):
                self._acquired[facts[fact]] = like

    def _open_adventure(self, title: str) -> None:
        """Whatever led up to it, such as making the heroes, shares its chapter."""
        last = self.chapters[-1]
        if last.events and last.events[-1].kind == "adventure_started":  # It was put away after its first line.
            last.events.pop()
            last.adventure = ""
        if (last.adventure and last.events) or any(told.kind == "outcome" for told in last.events):
            self.chapters.append(last := Chapter(last.game))
        last.adventure, last.continued, last.finished = title, False, False

    def _worth_telling(self, told: Event, step: StoredStep) -> Iterator[Event]:
        if told.kind == "outcome":
            yield self._with_means(told, step)
        elif told.kind == "noted":
            if note := self._notes.get(told.facts["note"]):
                yield event("noted", note=note)
        elif told.kind == "item_gained":
            yield self._with_origin(told, step)
        elif f"journal.{told.kind}" in entries(step.game) and not self._adds_nothing(told, step):
            yield told

    def _adds_nothing(self, told: Event, step: StoredStep) -> bool:
        if told.kind == "renamed":
            return told.facts["old"] in self._misnamed
        if told.kind == "prompt":
            return any(_gave(told, each) for each in step.events)
        return told.kind in SCENE_ENDS and not self.chapters[-1].events

    def _with_origin(self, gained: Event, step: StoredStep) -> Event:
        """A thing may come from another hero, or from a twist, which then tells of it."""
        hero, item = gained.facts["hero"], gained.facts["item"]
        passed_on = any(move.intent == "hand_over" for move in step.moves)
        giver, self._holders[item] = self._holders.get(item) if passed_on else None, hero
        twist = next((told.facts["text"] for told in step.events if _gave(told, gained)), "")
        return Event(
            gained.kind, gained.facts | {"giver": giver, "found": about(hero, without_closing_question(twist))}
        )

    def _with_means(self, outcome: Event, step: StoredStep) -> Event:
        """Name only what the hero is known to have, never the words that were overheard."""
        name = outcome.facts.get("hero")
        own = (move for move in step.moves if move.intent != "mean_to" and move.text("hero", name or "") == name)
        if not (move := next(own, None)):
            return outcome
        hero = self._heroes.get(self._latest(name or "", self._renamed | self._misnamed))
        descriptors: dict[str, str] = vars(hero.descriptors) if hero else {}
        known = self._acquired | {text: key for key, text in descriptors.items() if text}
        texts = [meant(thing, known) for slot in ("thing", "skill", "bonus") for thing in move.texts(slot)]
        texts += [descriptors.get(key) for key in move.texts("descriptor")]
        used = [(known[text], short) for text in texts if text and (short := _SHORT_FORMS[known[text]](text))]
        self.chapters[-1].heroes += move.texts("helper")
        return Event(outcome.kind, outcome.facts | {"helpers": move.texts("helper"), "used": used})


def _gave(twist: Event, gained: Event) -> bool:
    return (twist.kind, gained.kind) == ("prompt", "item_gained") and gained.facts["item"] in twist.facts["text"]


def _no_longer_away(events: list[Event], back: list[str]) -> Iterator[Event]:
    """Whoever is back within the chapter is not said to stay at home, or to go there."""
    for told in events:
        if told.kind not in ("sitting_out", "retired"):
            yield told
        elif away := [name for name in told.facts["heroes"] if name not in back]:
            yield Event(told.kind, told.facts | {"heroes": away})


def _left_after_putting_right(chapter: Chapter, events: tuple[Event, ...]) -> Iterable[Event]:
    """A step that puts an earlier one right changes what the chapter has told. Return what is still new in it."""
    first = {told.kind: told.facts for told in reversed(events)}
    if moved := first.get("injury_put_right"):
        _amend_latest(chapter, BUMPS, moved["mistaken"], {"hero": moved.get("hero"), "who": moved.get("hero")})
        if woken := first.get("wakes_up"):
            _amend_latest(chapter, ("passes_out",), woken["hero"], None)
            _amend_latest(chapter, ("everyone_out",), None, None)
        return [told for told in events if told.kind not in (*BUMPS, "healed", "wakes_up")]
    if "extra_die" in first:
        if outcome := first.get("outcome"):
            _amend_latest(chapter, ("outcome",), outcome.get("hero"), outcome)
        return [told for told in events if told.kind not in ("outcome", *BUMPS)]
    return events


def _amend_latest(chapter: Chapter, kinds: tuple[str, ...], hero: str | None, facts: dict[str, Any] | None) -> None:
    """With no facts, the event is taken out."""
    for index, told in reversed(list(enumerate(chapter.events))):
        if told.kind in kinds and told.facts.get("hero", told.facts.get("who")) == hero:
            chapter.events[index : index + 1] = [Event(told.kind, told.facts | facts)] if facts else []
            return
