"""Decide whether a new story may have a name. It may if the family can then ask for it aloud."""

import functools
import random
import unicodedata
from collections.abc import Sequence

import msgspec

from companion import limits
from companion.campaign.active_grammar import active_grammar_for
from companion.campaign.campaign import Campaign
from companion.campaign.content import Content
from companion.campaign.history import History
from companion.campaign.household import FIRST_STORY, Household, as_heard
from companion.shared_types.events import Refused
from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import Move, move
from companion.understanding.reading import read
from companion.yaml_files import INTENTS, read_yaml


class _Requests(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    opens_it: str
    others: list[str]


def check_story_name(name: str, stories: Sequence[str], content: Content, game: str) -> None:
    """Raises Refused. The name is tried on the real sentences, so no list of bad names has to keep up with them."""
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if name == FIRST_STORY:
        raise Refused("first_story_taken")
    if not _can_be_heard(name):
        raise Refused("story_name_unclear")
    if as_heard(name) in map(as_heard, stories):
        raise Refused("story_taken", name=name)
    grammar, requests = _grammar([*stories, name], content, game), _requests()
    for_the_first = {(move("switch_story"),), (move("new_story", name=FIRST_STORY),)}
    if any(_moves(request, name, grammar) in for_the_first for request in requests.others):
        raise Refused("first_story_taken")
    if _moves(requests.opens_it, name, grammar) != (move("switch_story", story=name),):
        raise Refused("story_name_unclear")


def _can_be_heard(name: str) -> bool:
    """The recognisers write only English."""
    letters = [letter for letter in as_heard(name) if letter.isalpha()]
    latin = all(unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
    return bool(as_heard(name)) and latin and name.isprintable()


def _grammar(stories: list[str], content: Content, game: str) -> Grammar:
    histories = {FIRST_STORY: History.begin(game)}
    active_grammar = active_grammar_for(
        Campaign(content, Household(seed=0, stories=stories), histories, random.Random(0))
    )
    return active_grammar.grammar(active_grammar.context | {"resting": False})


def _moves(request: str, name: str, grammar: Grammar) -> tuple[Move, ...]:
    understood = read(request.format(name=name), grammar)
    return understood.moves if understood and understood.sure else ()


@functools.cache
def _requests() -> _Requests:
    return msgspec.convert(read_yaml(INTENTS / "common" / "story_names.yaml"), _Requests)
