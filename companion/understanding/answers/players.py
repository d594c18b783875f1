"""Read the answer to "Who's playing?"."""

import re

from companion.english.language import language
from companion.english.words import phrase
from companion.shared_types.grammar import Choices
from companion.shared_types.moves import Move, move
from companion.understanding.answers.cues import cues
from companion.understanding.answers.said import Said
from companion.understanding.names import like

_NAME_WORDS = 2
_TALENT_WORDS = 3
_MOST_PLAYERS = 6


def players_in(said: Said, heroes: Choices) -> Move:
    """Known heroes, and new names. After a mere "me!", the narrator lends a hero."""
    if cues().nameless.search(said.text):
        return move("name_heroes")
    if cues().several.search(said.text):
        return move("name_heroes", unnamed=2)
    boast = cues().boasting.search(said.text)
    names_only = said.text[: boast.start()].strip() if boast else said.text
    parts = [part for part in re.split(r" and |^and ", names_only) if part][:_MOST_PLAYERS]
    known, new = list[str](), list[str]()
    for part in parts:
        words = cues().naming.without(part).split()
        names = [_hero(" ".join(words), heroes)] if words else []
        names = names if all(names) else [_hero(word, heroes) for word in words]
        known += filter(None, names)
        could_be_a_name = 0 < len(words) <= _NAME_WORDS and not set(words) & (
            language().small_words | language().not_names
        )
        if could_be_a_name and not any(names):
            new.append(" ".join(words))
    unnamed = sum(not cues().naming.without(part) for part in parts)  # "me and my brother"
    if not (known or unnamed or (new and said.clear)):
        return move("not_caught")
    named = move("name_heroes", hero=known, name=new if said.clear else None, unnamed=unnamed or None)
    return named.plus(talent=_talent(said, boast.end())) if boast else named


def _talent(said: Said, start: int) -> str | None:
    talent = said.text[start:].partition(" and ")[0].strip()
    return talent if said.clear and 0 < len(talent.split()) <= _TALENT_WORDS else None


def _hero(text: str, heroes: Choices) -> str | None:
    words = phrase(text)
    if name := heroes.phrases.get(words):
        return str(name)
    near = like(words, heroes)
    return next(iter(heroes.aliases.get(words) or (near.names if near else ())), None)
