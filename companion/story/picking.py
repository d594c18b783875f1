"""Pick the adventure that was asked for, or a new one."""

from collections.abc import Mapping

from companion.english.nouns import singular
from companion.english.words import phrase
from companion.shared_types.moves import Move
from companion.story import dreams, lexicon, maker
from companion.story.context import StoryContext
from companion.story.english import english, key_words
from companion.story.lexicon import NamedThing
from companion.story.library import Library
from companion.story.progress import Quest
from companion.story.schema import Adventure, Cover, Role, Theme

_DREAMS = ""
_THEME = "theme/"
_WISHES = "wishes"
"""The theme whose plots give any wished-for thing its part."""
_WISH_REST = 25
"""A written adventure answers the same wish again only after so many others. Until then, its theme does."""


def pick(library: Library, move: Move, context: StoryContext) -> Quest:
    thing = lexicon.thing_in(move.text("wish"), context.state.heroes) if move.has("wish") else None
    wish, role = thing.spoken if thing else "", role_of(move, thing)
    card = _card(library, move, context, stems(f"{move.text('wish')} {wish}"), thing)
    if card == _DREAMS:
        return dreams.plan(library.dreams, context)
    if card.startswith(_THEME):
        key, bedtime = card.removeprefix(_THEME), move.has("bedtime")
        stops = maker.CALM_STOPS if bedtime else maker.STOPS if move.has("narrate") else maker.FAMILY_STOPS
        usual = stems(" ".join(library.themes.covers[key].about[:2]))  # any of its plots has a dinosaur
        special = stems(" ".join([wish, *move.texts("wish")[1:]])) - usual
        quest = maker.plan(
            library, context, key, bedtime=bedtime, stops=stops, wished=lambda text: special & stems(text), role=role
        )
        if thing and key == _WISHES:  # Its plots are about one of them.
            wish = NamedThing(thing.name, thing.entry).spoken
        quest.wish = wish or library.themes.covers[key].stand_in
        return quest
    return Quest(card, wish=wish)


def role_of(move: Move, thing: NamedThing | None) -> Role:
    """The part that the wished-for thing is to play. Jam and scissors can play none."""
    if not thing or thing.entry.form not in ("count", "name") or "body" in thing.entry.properties:
        return ""
    if "place" in thing.entry.properties:
        return "place"
    return next((role for role, deeds in english().wished_deeds.items() if wished_deed(move) in deeds), "friend")


def wished_deed(move: Move) -> str | None:
    """Our own word for what the heroes are to do with the wish, if that changes its part."""
    words, known = move.text("wished_deed"), english().wished_deeds.values()
    return next(
        (word for word in (lexicon.idea_in(words).doing, *phrase(words)) if any(word in deeds for deeds in known)), None
    )


def names_of(key: str, cover: Cover) -> list[str]:
    """The title, the end of it, a word from it, or the file's name."""
    return [*ways_to_say(cover.title), *key_words(cover.title), key]


def ways_to_say(name: str) -> list[str]:
    """A name and its endings: "the rope bridge", "rope bridge" and "bridge"."""
    words = name.split()
    return [" ".join(words[start:]) for start, word in enumerate(words) if not start or key_words(word)]


def stems(text: str) -> set[str]:
    return set(map(singular, key_words(text)))


def can_grant(library: Library, wish: str, context: StoryContext) -> bool:
    """The wish is for a hero, for a thing of the lexicon, or for what some story is about."""
    covers, words = [*library.adventures.covers.values(), *library.themes.covers.values()], stems(wish)
    about_heroes = words <= stems(" ".join(context.state.heroes))
    return about_heroes or bool(lexicon.thing_in(wish)) or any(_answers(cover, words) for cover in covers)


def _answers(cover: Cover, wish: set[str]) -> bool:
    return any(stems(word) <= wish for word in cover.about or key_words(cover.title) if stems(word))


def _card(library: Library, move: Move, context: StoryContext, wish: set[str], thing: NamedThing | None) -> str:
    covers, deck = library.adventures.covers, context.deck("adventure")
    if move.has("dreams"):
        return _DREAMS
    if named := [key for key, cover in covers.items() if move.text("title") in names_of(key, cover)]:
        return deck.draw([key for key in named if key in library.extra.adventures] or named) or named[0]
    if move.has("narrate"):
        covers = {key: cover for key, cover in covers.items() if cover.bedtime == move.has("bedtime")}
    if move.has("made"):
        covers = {}
    if move.has("wish") and (card := _wished(library, covers, move, context, wish, thing)):
        return card
    setting = move.text("setting", context.progress.setting)
    local = [key for key, cover in covers.items() if setting and cover.setting == setting]
    # The story's own setting comes first, but only a setting that was asked for is worth a repeat.
    if key := deck.draw(local, rest=0 if move.has("setting") else len(covers) - 1):
        return key
    themes = [_THEME + key for key in library.themes] if move.has("narrate") or move.has("made") else []
    dreamed = [_DREAMS] if dreams.dreams_of(context.state.party) and not move.has("narrate") else []
    return deck.draw([*covers, *themes, *dreamed], lambda _: True) or _DREAMS


def _wished(
    library: Library,
    covers: Mapping[str, Cover],
    move: Move,
    context: StoryContext,
    wish: set[str],
    thing: NamedThing | None,
) -> str | None:
    """A story that stars the wish, or else one that gives it the part asked for, or else the nearest in meaning."""
    deck, themes, role = context.deck("adventure"), library.themes.covers, role_of(move, thing)
    written = [key for key, cover in covers.items() if _answers(cover, wish)]
    fitting = [key for key, cover in themes.items() if _answers(cover, wish)]
    others = fitting or [key for key in move.texts("theme") if key in themes]
    if thing:
        name, bedtime = stems(thing.name), move.has("bedtime")
        written = [key for key in written if _stars(name, library.adventures[key]) or key in library.extra.adventures]
        starring = [key for key in fitting if _theme_stars(name, library.themes[key], bedtime=bedtime)]
        open_to_any = [key for key, cover in themes.items() if cover.stand_in and (key == _WISHES) == bool(role)]
        if role in ("foe", "hero") and not bedtime:
            written, starring = [], starring if role == "hero" and "person" in thing.entry.properties else []
        others = starring or (others if not role else []) or open_to_any
    return deck.draw(written, rest=_WISH_REST) or deck.draw([_THEME + key for key in others] or written)


def _stars(name: set[str], adventure: Adventure) -> bool:
    return name <= stems(" ".join([adventure.title, adventure.hook, *adventure.about[:1]]))


def _theme_stars(name: set[str], theme: Theme, *, bedtime: bool) -> bool:
    plots = (plot for plot in theme.plots if plot.bedtime == bedtime)
    return name <= stems(" ".join(theme.about[:2])) or any(name <= stems(plot.hook) for plot in plots)
