"""Gather who and what is in the story, as phrases that fit our sentences."""

import re

from companion.rules.state import Hero
from companion.story.context import StoryContext
from companion.story.english import activity, english, feature, noun, turned, with_article
from companion.story.placeholders import Cast
from companion.story.whereabouts import setting_in

_RECENT_NOTES = 20


def cast_of(context: StoryContext, hero: Hero | None, *, foe: str = "", place: str = "") -> Cast:
    """Leave out whatever the story doesn't know."""
    notes = context.progress.notes[-_RECENT_NOTES:]
    friends = [other.name for other in context.state.party if hero and other.name != hero.name]
    people = [name for kind, name in map(_naming, notes) if kind in english().beings]
    people += map(with_article, context.rules.friends(context.state))
    items = [noun(item) for item in hero.items] if hero else []
    facts = [note for note in notes if _naming(note)[0] not in english().beings and not _says_where(note)]
    cast = {
        **(_descriptors(hero) if hero else {}),
        "item": _owned(hero, context.random.choice(items)) if hero and items else "",
        "friend": context.random.choice(friends or [""]),
        "foe": with_article(foe),
        "place": place or _place_now(context, notes),
        "someone": context.random.choice(people or [""]),
        "note": turned(context.random.choice(facts or [""])),
    }
    return {name: words for name, words in cast.items() if words}


def whole_cast(cast: Cast) -> Cast:
    """For text that can't be skipped."""
    return {**english().stand_ins, **cast}


def borrowed_from(note: str) -> set[str]:
    """Every form in which a note, or a part of it, may turn up in our sentences."""
    return {note, turned(note), _naming(note)[1], _place(note)} - {""}


def _owned(hero: Hero, thing: str) -> str:
    return thing and english().forms["owned"].format(hero.name, thing)


def _descriptors(hero: Hero) -> dict[str, str]:
    return {
        "hero": hero.name,
        "specialty": activity(hero.descriptors.specialty),
        "appearance": _owned(hero, feature(hero.descriptors.appearance)),
        "dream": activity(hero.descriptors.dream),
        "possession": _owned(hero, noun(hero.descriptors.possession)),
    }


def _naming(note: str) -> tuple[str, str]:
    """Read "the old troll is called Bob" as ("troll", "Bob")."""
    for pattern in english().namings:
        if (found := re.fullmatch(pattern, note, re.IGNORECASE)) and (name := noun(found["name"])):
            return noun(found["thing"]).lower().rpartition(" ")[2], name[0].upper() + name[1:]
    return "", ""


def _says_where(note: str) -> bool:
    return bool(_place(note) or setting_in(note, parts=True))


def _place_now(context: StoryContext, notes: list[str]) -> str:
    """The place last noted, unless the story has since been set somewhere else."""
    note = next(filter(_says_where, reversed(notes)), "")
    return _place(note) if setting_in(note, parts=False) in ("", context.setting) else ""


def _place(note: str) -> str:
    kind, name = _naming(note)
    if kind in english().places:
        return name
    found = re.fullmatch(english().whereabouts, note, re.IGNORECASE)
    name = noun(found["place"]) if found else ""
    return english().forms["definite"].format(name) if name.lower().rpartition(" ")[2] in english().places else ""
