"""Make up an adventure from the heroes' dreams."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from msgspec import structs

from companion.rules.state import Hero
from companion.story.context import StoryContext
from companion.story.english import activity, english, key_words
from companion.story.progress import Quest
from companion.story.schema import Adventure, DreamKind, Dreams

DREAMERS = 3
"""One leads, and the others get a beat each, which keeps an adventure to five beats."""

_Part = TypeVar("_Part")


def dreams_of(party: Sequence[Hero]) -> list[str]:
    return [hero.descriptors.dream for hero in party if activity(hero.descriptors.dream)]


def plan(parts: Dreams, context: StoryContext) -> Quest:
    """Deal the parts from decks, so that the heroes take turns to lead and tomorrow's adventure is new."""

    def deal(name: str, pile: Sequence[object]) -> int:
        return pile.index(context.deck(name).draw(pile))

    dreams = dreams_of(context.state.party)
    leaders = dreams or [kind.dream for kind in parts.kinds.values()]
    lead = leaders[deal("dreamer", leaders)]
    others = [dream for dream in dreams if dream != lead]
    others = context.random.sample(others, min(len(others), DREAMERS - 1))
    plots = kind_of(parts, lead).plots
    piles = {"plot": plots, "journey": parts.journeys, "choice": parts.choices, "showdown": parts.showdowns}
    return Quest(dreams=[lead, *others], parts={name: deal(name, pile) for name, pile in piles.items()})


def weave(parts: Dreams, quest: Quest, party: Sequence[Hero]) -> tuple[Adventure, dict[int, Hero]]:
    """Return the adventure, and whom each beat is about."""

    def part(name: str, pile: Sequence[_Part]) -> _Part:
        return pile[quest.parts.get(name, 0) % len(pile)]

    lead, *others = quest.dreams or [""]
    plot, showdown = part("plot", kind_of(parts, lead).plots), part("showdown", parts.showdowns)
    waiting = list(party)
    beats, stars = [plot.beat], dict.fromkeys((0, 1), _dreamer(waiting, lead))
    for dream in others:
        if (cameo := kind_of(parts, dream).cameo) not in beats:
            beats.append(cameo)
            stars[len(beats)] = _dreamer(waiting, dream)
    if len(beats) < DREAMERS:
        beats.append(part("journey", parts.journeys))
    beats.append(part("choice", parts.choices))
    beats.append(structs.replace(showdown, text=showdown.text.replace("{prize}", plot.prize)))
    adventure = Adventure(
        title=plot.title,
        hook=plot.hook,
        goal=plot.goal,
        beats=tuple(beats),
        ending=plot.ending,
        bumpy_ending=plot.bumpy_ending,
    )
    return adventure, stars


def kind_of(parts: Dreams, dream: str) -> DreamKind:
    """The first kind that shares a word with the dream, or else the last, which suits any."""
    words = set(key_words(dream) + key_words(activity(dream)))
    kinds = list(parts.kinds.values())
    return next((kind for kind in kinds if words & kind.words), kinds[-1])


def _dreamer(waiting: list[Hero], dream: str) -> Hero:
    """Find a hero by their dream, which outlasts a new name. If they have gone, someone else takes it up."""
    hero = next((hero for hero in waiting if hero.descriptors.dream == dream), waiting[0] if waiting else None)
    if hero:
        waiting.remove(hero)
    hero = hero or Hero(english().stand_ins["hero"])
    return Hero(hero.name, descriptors=replace(hero.descriptors, dream=dream))
