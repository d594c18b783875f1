"""Write a save's journal as a storybook. Its sentences are in the replies: printouts.yaml and each journal.yaml."""

import random
import statistics
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from companion.printouts.chapters import Chapter, chapters_of
from companion.printouts.retelling import paragraphs_of
from companion.rules.party import capitalised, described
from companion.rules.state import AnyState, Hero
from companion.saves.tables import StoredStep
from companion.shared_types.events import Event, event
from companion.speech.phrasebook import Phrasebook
from companion.story.progress import StoryProgress

_NAMES_IN_THE_TITLE = 4


@dataclass(frozen=True)
class Book:
    """All of a storybook's words, ready to be laid out."""

    title: str
    subtitle: str
    cover_hint: str
    cast_heading: str
    cast: list[tuple[str, str]]
    """Each hero's name, and what is known of them."""
    chapters: list[tuple[str, list[str]]]
    """Each one's heading and paragraphs."""
    last_words: str


class _InRotation(random.Random):
    """Picks each wording in turn, so that none comes twice running and the same story always reads the same."""

    def __init__(self) -> None:
        super().__init__()
        self._picked = Counter[object]()

    def choice(self, seq: Any) -> Any:
        self._picked[seq] += 1
        return seq[(self._picked[seq] - 1) % len(seq)]


def write_book(name: str, states: Mapping[str, AnyState], tale: StoryProgress, steps: Iterable[StoredStep]) -> Book:
    """`states` has each game that the story has been played in. The last is the one being played now."""
    everyone = (hero for state in states.values() for hero in (*state.heroes.values(), *state.retired.values()))
    rotation, heroes, game = _InRotation(), list({hero.name: hero for hero in everyone}.values()), list(states)[-1]
    played_by = {player: hero for state in states.values() for player, hero in state.players.items()}
    words, chapters = Phrasebook(game), chapters_of(steps, heroes, tale.notes)
    adventures = {chapter.adventure for chapter in chapters}
    titles: set[str] = set()

    def say(kind: str, /, **facts: Any) -> str:
        return " ".join(words.sentences([event(kind, **facts)]))

    def introduced(hero: Hero) -> tuple[str, str]:
        players = [player for player, played in played_by.items() if played == hero.name]
        heading = words.word(event("book_hero", hero=hero.name, title=hero.title, players=players))
        return heading, " ".join(words.sentences(described(hero)))

    def written(number: int, chapter: Chapter) -> tuple[str, list[str]]:
        own = Phrasebook(chapter.game, rotation)
        subjects = (subject for subject in _subjects(chapter, own) if subject not in titles)
        titles.add(title := chapter.adventure or next(subjects, ""))
        paragraphs = paragraphs_of(chapter)
        if not chapter.adventure or chapter.continued:
            paragraphs = paragraphs or [[]]
            paragraphs[0].insert(0, event("book_opening", heroes=chapter.heroes, first=number == 1))
        if not chapter.adventure and len(paragraphs) > 1:
            paragraphs[-1].append(event("book_closing"))
        texts = (" ".join(own.sentences(paragraph)) for paragraph in paragraphs)
        return say("book_chapter", number=number, title=title, continued=chapter.continued), list(filter(None, texts))

    return Book(
        title=say(
            "book_title",
            name=name or (min(adventures) if len(adventures) == 1 else ""),
            heroes=[hero.name for hero in heroes[:_NAMES_IN_THE_TITLE]],
        ),
        subtitle=say("book_subtitle", game=statistics.mode([chapter.game for chapter in chapters] or [game])),
        cover_hint=say("book_cover"),
        cast_heading=say("book_cast"),
        cast=[introduced(hero) for hero in heroes],
        chapters=[written(number, chapter) for number, chapter in enumerate(chapters, start=1)],
        last_words=say(
            "book_end", begun=bool(chapters), over=bool(chapters and chapters[-1].adventure and not tale.adventure)
        ),
    )


def _subjects(chapter: Chapter, words: Phrasebook) -> list[str]:
    """What a chapter could be named after: whom the heroes met, then what they came by, then where they were."""
    facts_of = [(told.kind, {**told.facts, "said": told}) for told in chapter.events]
    tables = ("book_met", "book_found", "book_went")
    named = (words.word(Event(f"{table}.{kind}", facts)) for table in tables for kind, facts in facts_of)
    return [subject[0].upper() + capitalised(subject)[1:] for subject in named if subject]
