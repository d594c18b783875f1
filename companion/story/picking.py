"""Pick the adventure that was asked for, or a new one."""

from collections.abc import Mapping

from companion.english.nouns import singular
from companion.shared_types.moves import Move
from companion.story import dreams, lexicon, maker
from companion.story.context import StoryContext
from companion.story.english import key_words
from companion.story.library import Library
from companion.story.progress import Quest
from companion.story.schema import Cover

_DREAMS = ""
_THEME = "theme/"
_WISH_REST = 25
"""A written adventure answers the same wish again only after so many others. Until then, its theme does."""


def pick(library: Library, move: Move, context: StoryContext) -> Quest:
    thing = lexicon.thing_in(move.text("wish"), context.state.heroes) if move.has("wish") else None
    wish = thing.spoken if thing else ""
    card = _card(library, move, context, stems(f"{move.text('wish')} {wish}"))
    if card == _DREAMS:
        return dreams.plan(library.dreams, context)
    if card.startswith(_THEME):
        key, bedtime = card.removeprefix(_THEME), move.has("bedtime")
        stops = maker.CALM_STOPS if bedtime else maker.STOPS if move.has("narrate") else maker.FAMILY_STOPS
        special = stems(wish) - stems(" ".join(library.themes.covers[key].about[:2]))  # any of its plots has a dinosaur
        quest = maker.plan(
            library, context, key, bedtime=bedtime, stops=stops, wished=lambda text: special & stems(text)
        )
        quest.wish = wish or library.themes.covers[key].stand_in
        return quest
    return Quest(card, wish=wish)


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


def _card(library: Library, move: Move, context: StoryContext, wish: set[str]) -> str:
    covers, deck = library.adventures.covers, context.deck("adventure")
    if move.has("dreams"):
        return _DREAMS
    if named := [key for key, cover in covers.items() if move.text("title") in names_of(key, cover)]:
        return deck.draw([key for key in named if key in library.extra.adventures] or named) or named[0]
    if move.has("narrate"):
        covers = {key: cover for key, cover in covers.items() if cover.bedtime == move.has("bedtime")}
    if move.has("made"):
        covers = {}
    if move.has("wish") and (card := _wished(library, covers, move, context, wish)):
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
    library: Library, covers: Mapping[str, Cover], move: Move, context: StoryContext, wish: set[str]
) -> str | None:
    """What is about the wish, or else the theme nearest to it in meaning, or else one that takes any thing."""
    deck, themes, thing = context.deck("adventure"), library.themes.covers, lexicon.thing_in(move.text("wish"))
    written = [key for key, cover in covers.items() if _answers(cover, wish)]
    fitting = [_THEME + key for key, cover in themes.items() if _answers(cover, wish)]
    nearest = [_THEME + key for key in move.texts("theme") if key in themes]
    open_to_any = [_THEME + key for key, cover in themes.items() if cover.stand_in and thing]
    return deck.draw(written, rest=_WISH_REST) or deck.draw(fitting or nearest or open_to_any or written)
