"""Everything that comes in the box, with a family's additions: games, sentences, bench and storyteller."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from companion.catalogue.declarations import catalogue
from companion.catalogue.files import game_files
from companion.catalogue.sentences import check_sentences
from companion.rules.game import Game
from companion.rules.games import NAMES, game_type
from companion.rules.state import Hero
from companion.shared_types.grammar import Automaton
from companion.story.library import load_library
from companion.story.storyteller import Storyteller
from companion.understanding.templates import Document, compile_templates
from companion.yaml_files import INTENTS, read_yaml


class Content:
    def __init__(
        self,
        *,
        sentences: Callable[[str], Automaton] | None = None,
        heroes: Iterable[Hero] = (),
        storyteller: Storyteller | None = None,
    ) -> None:
        self._sentences = sentences or (lambda game: compile_templates(sentence_files(game)))
        self._bench = [*msgspec.convert(read_yaml(INTENTS / "common" / "bench.yaml"), list[Hero]), *heroes]
        self._games = {name: game_type(name) for name in NAMES}
        self._automata: dict[str, Automaton] = {}
        self.spellings: dict[str, list[str]] = read_yaml(INTENTS / "common" / "names.yaml")
        self.storyteller = storyteller or Storyteller(load_library())

    def game(self, name: str, cast: Iterable[Hero] = ()) -> Game[Any]:
        return self._games[name]([*self._bench, *cast])

    def automaton(self, game: str) -> Automaton:
        """Only the current game's sentences are live, so each is compiled when it is first played."""
        if game not in self._automata:
            self._automata[game] = self._sentences(game)
        return self._automata[game]


def sentence_files(game: str) -> list[Document]:
    check_sentences(catalogue(game), files := game_files(game, "sentences"))
    return [document for _, document in files]
