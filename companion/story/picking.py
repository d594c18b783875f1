"""Pick the adventure that was asked for, or a new one."""

from collections.abc import Mapping
from itertools import takewhile

from companion.english.nouns import singular
from companion.seams.moves import Move
from companion.story import dreams, maker
from companion.story.english import english, key_words, turned, words_of
from companion.story.library import Library
from companion.story.schema import Cover
from companion.story.stage import Stage
from companion.story.tale import Quest

_DREAMS = ""
_THEME = "theme/"
_WISH_WORDS = 6
_WISH_REST = 25
"""A written adventure answers the same wish again only after so many others. Until then, its theme does."""


def pick(library: Library, move: Move, stage: Stage) -> Quest:
    card, wish = _card(library, move, stage), _bent(move.text("wish"), stage)
    if card == _DREAMS:
        return dreams.plan(library.dreams, stage)
    if card.startswith(_THEME):
        key, bedtime = card.removeprefix(_THEME), move.has("bedtime")
        stops = maker.CALM_STOPS if bedtime else maker.STOPS if move.has("narrate") else maker.FAMILY_STOPS
        special = stems(wish) - stems(" ".join(library.themes.covers[key].about[:2]))  # any of its plots has a dinosaur
        quest = maker.plan(library, stage, key, bedtime=bedtime, stops=stops, wished=lambda text: special & stems(text))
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


def _bent(wish: str, stage: Stage) -> str:
    """Make "my cat who can fly" into "your cat", and "hedgehog" into "a hedgehog". A hero is in the story anyway."""
    words = list(takewhile(lambda word: word.lower() not in english().tails, words_of(turned(wish))))
    if len(words) > _WISH_WORDS or not stems(" ".join(words)) - stems(" ".join(stage.state.heroes)):
        return ""
    if words[0].lower() not in english().articles and words[-1] in english().beings:
        words.insert(0, english().forms["an" if words[0][0] in "aeio" else "a"])
    return " ".join(words)


def _card(library: Library, move: Move, stage: Stage) -> str:
    covers, deck = library.adventures.covers, stage.deck("adventure")
    if move.has("dreams"):
        return _DREAMS
    if named := [key for key, cover in covers.items() if move.text("title") in names_of(key, cover)]:
        return deck.draw([key for key in named if key in library.extra.adventures] or named) or named[0]
    if move.has("narrate"):
        covers = {key: cover for key, cover in covers.items() if cover.bedtime == move.has("bedtime")}
    if move.has("made"):
        covers = {}
    if move.has("wish") and (card := _wished(library, covers, move, stage)):
        return card
    setting = move.text("setting", stage.tale.setting)
    local = [key for key, cover in covers.items() if setting and cover.setting == setting]
    # The story's own setting comes first, but only a setting that was asked for is worth a repeat.
    if key := deck.draw(local, rest=0 if move.has("setting") else len(covers) - 1):
        return key
    themes = [_THEME + key for key in library.themes] if move.has("narrate") or move.has("made") else []
    dreamed = [_DREAMS] if dreams.dreams_of(stage.state.party) and not move.has("narrate") else []
    return deck.draw([*covers, *themes, *dreamed], lambda _: True) or _DREAMS


def _wished(library: Library, covers: Mapping[str, Cover], move: Move, stage: Stage) -> str | None:
    """What is about the wish, or else the theme nearest to it in meaning, or else one that takes any wish."""
    deck, wish, themes = stage.deck("adventure"), stems(move.text("wish")), library.themes.covers

    def answers(cover: Cover) -> bool:
        return any(stems(word) <= wish for word in cover.about or key_words(cover.title) if stems(word))

    written = [key for key, cover in covers.items() if answers(cover)]
    fitting = [_THEME + key for key, cover in themes.items() if answers(cover)]
    nearest = [_THEME + key for key in move.texts("theme") if key in themes]
    open_to_any = [_THEME + key for key, cover in themes.items() if cover.stand_in]
    return deck.draw(written, rest=_WISH_REST) or deck.draw(fitting or nearest or open_to_any or written)
