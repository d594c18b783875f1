"""Write corpus/misheard.txt: lines of the corpus, spoken in noise, as Moonshine writes them."""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby
from random import Random

import numpy

from companion.english.words import split
from companion.hearing.moonshine import Moonshine
from companion.shared_types.expectation import Expectation
from companion.understanding.templates import compile_templates
from tests.support import surroundings, voices
from training.reader.examples import tagged
from training.reader.lines import CORPUS, Line, read_corpus

_FILE = CORPUS / "misheard.txt"
_VOICES = ("ljspeech", "john", "kristin")
_NAMES = {
    "A": ("Mimo", "Loogie"),
    "B": ("Luna", "Ivy"),
    "C": ("George", "Mimo"),
    "P": ("Tess", "Sam"),
    "Q": ("Oliver", "Ruby"),
}
_MOST_WORDS = 12
_LEAST_LIKENESS = 0.6
"""A transcript that shares less of its words with the line no longer means the same."""


def marked_up(line: Line, heard: str) -> str | None:
    """The transcript, with the marks of the words that it stands for. None if it is the same, or too unlike."""
    (said, spans), words = tagged(list(line.pieces)), split(heard)
    matcher = SequenceMatcher(None, [word.text for word in said], [word.text for word in words], autojunk=False)
    if not _LEAST_LIKENESS <= matcher.ratio() < 1:
        return None
    sources = [
        min(a + (index - c) * (b - a) // (d - c), len(said) - 1)
        for _, a, b, c, d in matcher.get_opcodes()
        for index in range(c, d)
    ]
    if any(not any(start <= source < end for source in sources) for span in spans for _, start, end in span.values):
        return None
    parts = []
    pairs = zip(words, sources, strict=True)
    for span, run in groupby(pairs, lambda pair: next((s for s in spans if s.start <= pair[1] < s.end), None)):
        text, values = "", span.values if span else ()
        for value, part in groupby(run, lambda pair: next((v for v in values if v[1] <= pair[1] < v[2]), None)):  # noqa: B023
            plain = "".join(word.written + ("", ",", ".")[word.pause] for word, _ in part)
            text += f" [{value[0]} {plain.strip()}]" if value else plain
        parts.append(f"{{{span.label} {text.strip()}}}" if span else text.strip())
    return " ".join(filter(None, parts))


def misheard(count: int) -> Iterator[tuple[Line, str]]:
    random, chance, recognizer = Random(0), numpy.random.default_rng(0), Moonshine()
    expectation = Expectation(compile_templates([]).grammar())
    lines = [line for line in read_corpus() if line.labels and 2 < len(split(line.text)) <= _MOST_WORDS]
    for index, line in enumerate(random.sample(lines, count)):
        names = {letter: random.choice(choices) for letter, choices in _NAMES.items()}
        pieces = (replace(piece, text=re.sub(r"@(\w)", lambda m: names[m[1]], piece.text)) for piece in line.pieces)  # noqa: B023
        named = replace(line, pieces=tuple(pieces))
        sound = voices.say(named.text, _VOICES[index * len(_VOICES) // count], random.choice([1.0, 1.15, 1.3]))
        sound = surroundings.in_a_room(sound, chance) if random.random() < 0.3 else sound
        noise = random.choice([surroundings.wind, surroundings.traffic, surroundings.clatter])(
            len(sound) + 8000, chance
        )
        heard = next(recognizer.hear(surroundings.mixed(sound, noise, random.uniform(4, 20)), expectation)).free
        if text := marked_up(named, heard):
            yield line, text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=1_800, help="how many to speak")
    options = parser.parse_args()
    _FILE.unlink(missing_ok=True)
    rows = sorted((" ".join(sorted(line.moment)) or "any", text) for line, text in misheard(options.lines))
    sections = (
        f"\n== {moment}\n" + "".join(f"{text}\n" for _, text in run)
        for moment, run in groupby(rows, lambda row: row[0])
    )
    _FILE.write_text("# Made by training/reader/mishear.py from the other files: do not edit.\n" + "".join(sections))


if __name__ == "__main__":
    main()
