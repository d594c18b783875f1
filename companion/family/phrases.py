"""Read a family's own phrases, each a new way to say a known command, and add them to the grammar."""

import functools
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion import limits
from companion.campaign.active_grammar import ActiveGrammar, active_grammar_for
from companion.campaign.campaign import Campaign
from companion.campaign.content import Content
from companion.campaign.history import History
from companion.campaign.household import FIRST_STORY, Household
from companion.english.words import phrase
from companion.family.parts import Mistake, Part, excerpt
from companion.rules import games
from companion.shared_types.grammar import Automaton, Ending, Grammar, Node
from companion.shared_types.moves import Move
from companion.shared_types.verdict import AmbiguousName, UnknownName
from companion.understanding.reading import read
from companion.understanding.templates import compile_sentence

_PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*\}")
_INNERMOST = re.compile(r"\[[^][()]*\]|\(([^][()]*)\)")
_LISTS = {"hero": "hero", "friend": "hero", "number": "number"}
"""The list that fills each placeholder."""
_EXAMPLE = "`bonk {hero} = {hero} takes an injury`"


@dataclass(frozen=True)
class OwnPhrase:
    """A family's wording, and the known command that it stands for."""

    words: str
    meaning: str
    line: int


def read_phrases(tree: Part) -> Iterator[OwnPhrase]:
    for entry in tree.as_list():
        if not entry.pairs:
            raise Mistake(entry.line, "this phrase has no meaning; write `our words: what they mean`")
        for words, meaning in entry.pairs:
            if not (words.text and meaning.text):
                raise Mistake(words.line, f"this is not a phrase with its meaning; write one a line, like {_EXAMPLE}")
            own = OwnPhrase(_tidy(words.text), _tidy(meaning.text), words.line)
            _check_form(own)
            yield own


def _tidy(text: str) -> str:
    return _PLACEHOLDER.sub(lambda found: f"{{{found[1].lower()}}}", text)


def _check_form(own: OwnPhrase) -> None:
    if max(len(own.words), len(own.meaning)) > limits.PHRASE_CHARACTERS:
        raise Mistake(own.line, f"this phrase has over {limits.PHRASE_CHARACTERS} characters; make it shorter")
    used, meant = (sorted(_PLACEHOLDER.findall(text)) for text in (own.words, own.meaning))
    if unknown := {*used, *meant} - _LISTS.keys():
        raise Mistake(own.line, f"there is no placeholder {{{min(unknown)}}}; use {{hero}}, {{friend}} or {{number}}")
    if used != meant or len(set(used)) < len(used):
        raise Mistake(own.line, f"the placeholders differ; use each once on both sides, like {_EXAMPLE}")
    if odd := re.search(r"[{}<>;@\\$]", _PLACEHOLDER.sub("", own.words)):
        raise Mistake(own.line, f"a phrase can't hold {odd[0]}; use words, (this|that), [perhaps] and {{hero}}")
    if own.words.count("|") + own.words.count("[") > limits.PHRASE_CHOICES:
        raise Mistake(own.line, f"this phrase has over {limits.PHRASE_CHOICES} choices; make it two phrases")
    needed = _never_left_out(own.words)
    if re.search(r"[][()|]", needed):
        raise Mistake(own.line, "a bracket has no partner; write choices as (this|that), and extras as [perhaps]")
    if sorted(_PLACEHOLDER.findall(needed)) != used or not phrase(_PLACEHOLDER.sub("", needed)):
        raise Mistake(own.line, "too much may be left out; keep a word, and every placeholder, outside the brackets")


def _never_left_out(words: str) -> str:
    """The words that every way of saying a phrase has, with the brackets and optional parts removed."""

    def kept(group: re.Match[str]) -> str:
        choices = _PLACEHOLDER.sub("", group[1] or "").split("|")
        return choices[0] if all(map(phrase, choices)) else ""

    while group := _INNERMOST.search(words):
        words = words.replace(group[0], kept(group), 1)
    return words


class Interpreter:
    """Works out what phrases mean in each game, by reading their meanings as if they were said."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._active_grammar = functools.cache(self._new_game_grammar)

    def check(self, own: OwnPhrase) -> None:
        """Raise Mistake unless some game understands the meaning. The default game is tried first, to save time."""
        for game in sorted(games.NAMES, key=lambda name: name != games.DEFAULT):
            if self._sentence(own, game):
                return self._check_free(own, game)
        cure = "write one whole command, with {hero} or a name from your heroes file"
        raise Mistake(own.line, f"no game understands {excerpt(own.meaning)}; {cure}")

    def extend(self, phrases: Sequence[OwnPhrase], game: str) -> Automaton:
        """The game's sentences, with those of the phrases that mean something in it."""
        ours = self._content.automaton(game)
        theirs = filter(None, (self._sentence(own, game) for own in phrases))
        return Automaton({**ours.starts, **dict(theirs)}, ours.lists)

    def _sentence(self, own: OwnPhrase, game: str) -> tuple[Ending, Node] | None:
        samples = self._samples(own, game)
        if not (command := _command(said := _filled(own.meaning, samples), self._grammar(game))):
            return None
        slot_of = {value: slot for slot, value in command.slots if value in samples.values()}
        if len(slot_of) < len(samples):
            return None
        template = _filled(own.words, {name: f"{{{_LISTS[name]}:{slot_of[value]}}}" for name, value in samples.items()})
        fixed = tuple((slot, value) for slot, value in command.slots if value not in samples.values())
        wakes = _command(said, self._grammar(game, resting=True)) == command
        ending = Ending(command.intent, fixed, alone=True, wakes=wakes)
        return ending, compile_sentence(template, ending, self._content.automaton(game).lists)

    def _check_free(self, own: OwnPhrase, game: str) -> None:
        """Raise Mistake if the phrase's words are already a different command."""
        samples, grammar = self._samples(own, game), self._grammar(game)
        taken = _command(_filled(own.words, samples), grammar)
        if taken and taken != _command(_filled(own.meaning, samples), grammar):
            raise Mistake(own.line, f"{excerpt(own.words)} means something else already; choose other words")

    def _samples(self, own: OwnPhrase, game: str) -> dict[str, str | int]:
        """A value for each placeholder that the meaning doesn't hold already, so that it can be found again."""
        held = phrase(own.meaning)
        spare: dict[str, Iterator[str | int]] = {
            "hero": (name for name in self._content.game(game).bench if phrase(name)[0] not in held),
            "number": (number for number in (3, 4, 5, 2, 6) if str(number) not in held),
        }
        return {name: next(spare[_LISTS[name]], "") for name in _PLACEHOLDER.findall(own.meaning)}

    def _grammar(self, game: str, *, resting: bool = False) -> Grammar:
        active = self._active_grammar(game)
        return active.grammar(active.context | {"resting": resting})

    def _new_game_grammar(self, game: str) -> ActiveGrammar:
        stories = {FIRST_STORY: History.begin(game)}
        return active_grammar_for(Campaign(self._content, Household(seed=0), stories, random.Random(0)))


def _command(text: str, grammar: Grammar) -> Move | None:
    understood = read(text, grammar)
    if not understood or not understood.sure or len(understood.moves) > 1:
        return None
    (command,) = understood.moves
    return None if any(isinstance(value, UnknownName | AmbiguousName) for _, value in command.slots) else command


def _filled(text: str, values: dict[str, str | int]) -> str:
    return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)
