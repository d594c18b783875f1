"""Turn an utterance and its context into the reader's input. Play and training share this."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy
from numpy.typing import NDArray

from companion.english.words import Pause, Word
from companion.shared_types.grammar import Phrase

GAMES = ("fig", "lands", "fia", "froth")
QUESTIONS = ("confirm", "dice", "making", "naming", "attempt", "choice", "hero")
REPLIES = ("roll", "faces", "injure", "heal", "gain", "remember", "add_hero", "timer", "throw", "undo", "idea")
IN_PLAY = ("a_hero", "a_player", "a_foe", "a_thing")
FEATURES = (*GAMES, *QUESTIONS, *REPLIES, "reply", "fight", *IN_PLAY, Pause.COMMA.name, Pause.STOP.name)
"""What the reader is told beside the words. Their order is part of the trained model."""

MOST_WORDS = 60
_MOST_PIECES = 3
MOST_TOKENS = MOST_WORDS * _MOST_PIECES + 2
_OPENING, _CLOSING = 101, 102  # BERT's [CLS] and [SEP]


@dataclass(frozen=True)
class ReaderSituation:
    flags: frozenset[str]
    """The game, the open question, the kind of its last reply, and whether a fight is on."""
    in_play: Mapping[str, Collection[Phrase]]
    """The names of heroes, players, foes and things, under the keys of IN_PLAY."""


@dataclass(frozen=True)
class ReaderInput:
    ids: list[int]
    features: NDArray[numpy.float32]
    """A row for each token."""
    firsts: list[int]
    """The index of each word's first token, which carries its tags."""


class WordPieces:
    """The encoder's own way of cutting words into pieces."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def of(self, word: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(word.replace("n't", " not").replace("'", "")).ids
        return ids[1:-1][:_MOST_PIECES] or ids[:1]

    def is_common(self, word: str) -> bool:
        return len(self.of(word)) == 1

    def tokens(self, words: Sequence[Word], situation: ReaderSituation) -> ReaderInput:
        ids, rows, firsts = [_OPENING], [situation.flags], []
        for word, kinds in zip(words, _kinds(words, situation), strict=True):
            pieces = self.of(word.text)[: 1 if kinds & {"a_hero", "a_player"} else None]
            firsts.append(len(ids))
            ids += pieces
            rows += [situation.flags | kinds | {word.pause.name}] * len(pieces)
        features = [[feature in row for feature in FEATURES] for row in (*rows, situation.flags)]
        return ReaderInput([*ids, _CLOSING], numpy.array(features, numpy.float32), firsts)


def _kinds(words: Sequence[Word], situation: ReaderSituation) -> list[set[str]]:
    said = tuple(word.text for word in words)
    kinds = [set[str]() for _ in said]
    for kind, names in situation.in_play.items():
        for name in (name for name in names if name and name[0] in said):
            for start in (start for start in range(len(said)) if said[start : start + len(name)] == name):
                for each in kinds[start : start + len(name)]:
                    each.add(kind)
    return kinds
