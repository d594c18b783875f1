"""Make a training example of a line, with names, values and a situation that are drawn afresh each time."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from companion.english.words import Pause, Word, phrase, split
from companion.understanding.reader.inputs import GAMES, MOST_WORDS, QUESTIONS, REPLIES, ReaderSituation
from companion.understanding.reader.spans import Span
from companion.yaml_files import read_yaml
from training.reader.lines import Line, Piece

_VARIETY = read_yaml(Path(__file__).with_name("variety.yaml"))
_NARRATORS = ("attempt", "choice", "hero")
_SWAPPED = ("thing", "foe", "with", "name", "place", "target", "length")
_ALREADY_IN_PLAY = {"foe": "a_foe", "thing": "a_thing", "with": "a_thing"}
_BRINGS_IN = ("foe", "gain", "bag", "ally", "obstacle", "learn", "condition")


@dataclass(frozen=True)
class Example:
    words: list[Word]
    situation: ReaderSituation
    spans: list[Span]


class ExampleMaker:
    def __init__(self, lines: Iterable[Line], random: Random) -> None:
        self._random = random
        self._values: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._nouns: dict[str, set[str]] = defaultdict(set)
        self._story: list[Line] = []
        self._moves: list[Line] = []
        self._talk: list[list[str]] = []
        for line in lines:
            for piece in (piece for piece in line.pieces if piece.slot in _SWAPPED and "@" not in piece.text):
                self._values[piece.label, piece.slot].append(piece.text)
                self._nouns[piece.text.lower()].add(_ALREADY_IN_PLAY.get(piece.slot, ""))
            if _is_plain_talk(line):
                self._talk.append(line.text.split())
            if "story" in line.moment:
                self._story.append(line)
            elif not line.moment and line.labels and line.labels <= set(_VARIETY["joinable"]):
                self._moves.append(line)

    def make(self, line: Line, *, vary: bool = True) -> Example:
        random = self._random
        pieces = self._varied(line) if vary else line.pieces
        heroes, players = random.sample(_VARIETY["heroes"], 3), random.sample(_VARIETY["players"], 2)
        names = dict(zip("ABCPQ", [*heroes, *players], strict=True))
        words, spans = tagged(
            [replace(piece, text=re.sub("@([ABCPQ])", lambda m: names[m[1]], piece.text)) for piece in pieces]
        )
        if vary and random.random() < 0.4:  # Vosk writes no punctuation
            words = [replace(word, pause=Pause.NONE) for word in words]
        elif words:
            words[-1] = replace(words[-1], pause=random.choice([Pause.NONE, Pause.STOP]))
        # A name may be misheard past knowing, or be an everyday word.
        heroes = [name for name in heroes if not vary or random.random() < 0.95] + _VARIETY["bench"]
        heroes += random.sample(_VARIETY["everyday_names"], 3)
        players = [] if "plays" in line.labels and random.random() < 0.7 else players
        in_play = {
            "a_hero": list(map(phrase, heroes)),
            "a_player": list(map(phrase, players)),
            **self._in_play(words, pieces),
        }
        return Example(words, ReaderSituation(self._flags(line), in_play), spans)

    def _varied(self, line: Line) -> tuple[Piece, ...]:
        """Swap values between lines, and join a move to story or to another move."""
        random = self._random
        if _is_plain_talk(line) and random.random() < 0.3:
            return (Piece(" ".join(self._garbled(line.text.split()))),)
        pieces = tuple(
            replace(piece, text=random.choice(others))
            if (others := self._values.get((piece.label, piece.slot)))
            and "@" not in piece.text
            and random.random() < 0.3
            else piece
            for piece in line.pieces
        )
        if line.labels and not line.moment & {*QUESTIONS} and random.random() < 0.06:
            pieces = (Piece(random.choice(_VARIETY["openers"])), *pieces)
        elif line.labels & {*_VARIETY["statements"]} and _is_one_statement(line) and random.random() < 0.08:
            return (Piece(random.choice(_VARIETY["unmeant"]) + "".join(piece.text for piece in pieces)),)
        if line.moment & {*QUESTIONS, "reply", *REPLIES} or not line.labels <= set(_VARIETY["joinable"]):
            return pieces
        if line.labels and random.random() < 0.06:
            return (*pieces, Piece(random.choice(_VARIETY["joiners"])), *random.choice(self._moves).pieces)
        if self._story and random.random() < (0.16 if line.labels else 0.03):
            story, joiner = random.choice(self._story).pieces, Piece(random.choice(_VARIETY["joiners"]))
            return (*story, joiner, *pieces) if random.random() < 0.7 else (*pieces, joiner, *story)
        return pieces

    def _garbled(self, words: list[str]) -> list[str]:
        """Talk that nobody has ever said, so that the reader takes whatever is strange to it for talk."""
        random, other = self._random, self._random.choice(self._talk)
        cut = random.randrange(len(words))
        if random.random() < 0.5:
            return [*words[: cut + 1][:6], *other[random.randrange(len(other)) :][:6]]
        return [*words[:cut], random.choice(other), *words[cut + 1 :]]

    def _in_play(self, words: list[Word], pieces: Iterable[Piece]) -> dict[str, list[tuple[str, ...]]]:
        found: dict[str, list[tuple[str, ...]]] = {"a_foe": [], "a_thing": []}
        for word in words:
            for kind in sorted(self._nouns.get(word.text, set()) - {""}):
                found[kind] += [(word.text,)] if self._random.random() < 0.2 else []
        for piece in pieces:
            expected = piece.slot in _ALREADY_IN_PLAY and not piece.label.startswith(("attempt", *_BRINGS_IN))
            if expected and self._random.random() < 0.5:
                found[_ALREADY_IN_PLAY[piece.slot]].append(phrase(piece.text))
        return found

    def _flags(self, line: Line) -> frozenset[str]:
        """Whatever the line's heading leaves open is drawn at random, so that the reader learns that it is no clue."""
        random, moment = self._random, line.moment

        def one_of(names: Iterable[str]) -> str:
            return random.choice(named) if (named := [name for name in names if name in moment]) else ""

        question, reply = one_of(QUESTIONS), one_of(REPLIES)
        timed = question or reply or moment & {"quiet", "reply"}
        if (not timed or "reply" in moment) and not question:
            anywhere = "home" in moment or (line.labels and line.labels <= set(_VARIETY["while_it_narrates"]))
            if anywhere and random.random() < 0.25:
                question = random.choice([*_NARRATORS, "attempt", "attempt"])
            elif random.random() < 0.12:
                question = random.choice(
                    ["confirm", "dice", "dice", *(["making", "naming"] * (len(line.text.split()) > 3))]
                )
        replied = "quiet" not in moment and (
            reply or "reply" in moment or random.random() < (0.8 if question else 0.45)
        )
        if replied and not reply and not question:
            reply = random.choice([*REPLIES, "roll", "faces", "", "", "", ""])
        fight = "fight" in moment or ("peace" not in moment and question not in _NARRATORS and random.random() < 0.2)
        game = one_of(GAMES) or random.choice([*GAMES, "fig", "fig"])
        return frozenset({game, question, reply, "reply" if replied else "", "fight" if fight else ""} - {""})


def _is_plain_talk(line: Line) -> bool:
    """Talk at any moment, with no hero in it: changing a word of a look-alike might make it a move."""
    return not line.labels and line.moment <= {"home", "quiet"} and "@" not in line.text


def _is_one_statement(line: Line) -> bool:
    """Whether it is a single move that opens with its hero, and no story, so that an "if" before it unsays it."""
    first, *rest = line.pieces
    return first.slot == "who" and all(piece.label and not piece.begins_move for piece in rest) and "," not in line.text


def tagged(pieces: list[Piece]) -> tuple[list[Word], list[Span]]:
    """Split the text as play would, and find each piece's words in it."""
    words, spans, text, start = split("".join(piece.text for piece in pieces))[:MOST_WORDS], list[Span](), "", 0
    for piece in pieces:
        text += piece.text
        end = min(len(phrase(text)), len(words))
        if piece.begins_move:
            spans.append(Span(piece.label, start, start))
        if piece.label:
            value = ((piece.slot, start, end),) if piece.slot and end > start else ()
            spans[-1] = replace(spans[-1], end=end, values=spans[-1].values + value)
        start = end
    return words, [span for span in spans if span.end > span.start]
