"""Make up an adventure from the heroes' dreams."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from companion.rules.state import Hero
from companion.story.english import activity, english, key_words
from companion.story.schema import Adventure, DreamKind, Dreams

DREAMERS = 3
"""One leads, and the others get a beat each, which keeps an adventure to five beats."""


def dreams_of(party: Sequence[Hero]) -> list[str]:
    return [hero.descriptors.dream for hero in party if activity(hero.descriptors.dream)]


def weave(parts: Dreams, seed: int, dreams: Sequence[str], party: Sequence[Hero]) -> tuple[Adventure, dict[int, Hero]]:
    """Return the adventure, and whom each beat is about. The first dream is its goal."""
    random = Random(seed)
    lead, *others = [kind_of(parts, dream) for dream in dreams] or [random.choice(list(parts.kinds.values()))]
    plot = lead.plots[seed % len(lead.plots)]
    waiting = list(party)
    star = _dreamer(waiting, dreams[0] if dreams else lead.dream)
    beats, stars = [plot.beat], {0: star, 1: star}
    for dream, kind in zip(dreams[1:], others, strict=True):
        if kind.cameo not in beats:
            beats.append(kind.cameo)
            stars[len(beats)] = _dreamer(waiting, dream)
    if len(beats) < DREAMERS:
        beats.append(random.choice(parts.journeys))
    showdown = random.choice(parts.showdowns)
    beats += [
        random.choice(parts.choices),
        structs.replace(showdown, text=showdown.text.replace("{prize}", plot.prize)),
    ]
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
