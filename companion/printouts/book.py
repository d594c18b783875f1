"""Retell a save's journal as a story. The words for each kind of event are in the replies' `journal` table."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from companion.rules.naming import meant
from companion.rules.party import described
from companion.rules.state import AnyState, Hero
from companion.saves.tables import StoredStep
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move
from companion.speech.phrasebook import Phrasebook
from companion.story.english import activity, noun, turned
from companion.story.progress import StoryProgress

_PARAGRAPH_SENTENCES = 6
_NARRATED = ("adventure_started", "beat", "adventure_ended", "cliffhanger")
"""The storyteller's own lines."""


@dataclass
class Chapter:
    title: str = ""
    """An adventure's. A mere scene has none."""
    paragraphs: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    cover_hint: str
    cast_heading: str
    cast: list[tuple[str, str]]
    """Each hero's name, and what is known of them."""
    chapters: list[tuple[str, list[str]]]
    last_words: str


def write_book(name: str, game: str, state: AnyState, tale: StoryProgress, entries: Iterable[StoredStep]) -> Book:
    words, heroes = Phrasebook(game), [*state.heroes.values(), *state.retired.values()]
    chapters = _Chronicle({hero.name: hero for hero in heroes}, tale).chapters(entries)
    adventures = [chapter.title for chapter in chapters if chapter.title]
    names = [hero.name for hero in heroes]

    def say(kind: str, /, **facts: Any) -> str:
        return " ".join(words.sentences([event(kind, **facts)]))

    return Book(
        title=say("book_title", name=name or (adventures[0] if len(adventures) == 1 else ""), heroes=names[:4]),
        subtitle=say("book_subtitle", game=game),
        cover_hint=say("book_cover"),
        cast_heading=say("book_cast"),
        cast=[
            (
                words.word(event("book_hero", hero=hero.name, title=hero.title)),
                " ".join(words.sentences(described(hero))),
            )
            for hero in heroes
        ],
        chapters=[
            (say("book_chapter", number=number, title=chapter.title), list(map(" ".join, chapter.paragraphs)))
            for number, chapter in enumerate(chapters, start=1)
        ],
        last_words=say(
            "book_end", begun=bool(chapters), over=bool(chapters and chapters[-1].title and not tale.adventure)
        ),
    )


class _Chronicle:
    def __init__(self, heroes: dict[str, Hero], tale: StoryProgress) -> None:
        self._heroes, self._notes = heroes, set(map(turned, tale.notes))
        self._chapters, self._last_kind = [Chapter()], ""
        self._chance = random.Random(0)  # The same story is told in the same words each time.

    def chapters(self, entries: Iterable[StoredStep]) -> list[Chapter]:
        for entry in entries:
            if any(move.intent == "new_game" for move in entry.moves):
                self._chapters, self._last_kind = [Chapter()], ""
            words = Phrasebook(entry.game, self._chance)
            for told, following in zip_longest(entry.events, entry.events[1:]):
                if told.kind == "adventure_started":
                    self._open_chapter(told.facts["title"])
                if sentences := words.sentences(self._retold(told, entry.moves)):
                    self._add(sentences, told.kind, settles=following is not None and following.kind in _NARRATED)
                if self._closes_chapter(told.kind):
                    self._open_chapter("")
        return [chapter for chapter in self._chapters if chapter.paragraphs]

    def _closes_chapter(self, kind: str) -> bool:
        """An adventure is one chapter, however many scenes it has. Very short scenes run together."""
        chapter = self._chapters[-1]
        scene_over = kind in ("new_scene", "rested") and sum(map(len, chapter.paragraphs)) >= _PARAGRAPH_SENTENCES
        return kind in ("adventure_ended", "story_ended", "adventure_left") or (scene_over and not chapter.title)

    def _open_chapter(self, title: str) -> None:
        """An adventure that was put away after its first line is no part of the story."""
        if self._last_kind == "adventure_started":
            self._chapters.pop()
        self._chapters.append(Chapter(title))
        self._last_kind = ""

    def _add(self, sentences: tuple[str, ...], kind: str, *, settles: bool) -> None:
        """A problem has a paragraph of its own. The line that `settles` it goes with what the heroes did."""
        paragraphs = self._chapters[-1].paragraphs
        narrated = self._last_kind in _NARRATED or (kind in _NARRATED and not settles)
        if not paragraphs or narrated or (kind == "outcome" and len(paragraphs[-1]) >= _PARAGRAPH_SENTENCES):
            paragraphs.append([])
        paragraphs[-1] += sentences
        self._last_kind = kind

    def _retold(self, told: Event, moves: tuple[Move, ...]) -> Iterator[Event]:
        facts = {**told.facts, "said": told}
        if told.kind == "outcome":
            facts |= {"means": list(self._means(told.facts.get("hero"), moves))[:2]}
        if told.kind != "noted" or told.facts["note"] in self._notes:
            yield Event(f"journal.{told.kind}", facts)

    def _means(self, name: str | None, moves: tuple[Move, ...]) -> Iterator[Event]:
        """The friends and the descriptors that went into a roll."""
        own = (move for move in moves if move.intent != "mean_to" and move.text("hero", name or "") == name)
        if not (move := next(own, None)):
            return
        if helpers := move.texts("helper"):
            yield event("journal_help", heroes=helpers)
        known = vars(self._heroes[name].descriptors) if name in self._heroes else {}
        used = {meant(thing, known.values()) for thing in move.texts("thing")}
        for key, text in known.items():
            short = activity(text) if key in ("specialty", "dream") else noun(text)
            if short and (text in used or key in move.texts("descriptor")):
                yield event("journal_using", key=key, text=short, hero=name)
