"""Vosk, decoded twice: once within the grammar's words, and once freely for a second opinion."""

import functools
import heapq
import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy

from companion.english.language import language
from companion.english.sounds import likeness
from companion.english.words import phrase
from companion.errors import CompanionError
from companion.hearing.preprocessing import levelled
from companion.hearing.recognizer import RATE, Samples
from companion.hearing.word_pairs import VoskVocabulary, word_pairs
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Grammar
from companion.shared_types.utterance import Reading, Tail, Utterance

UNKNOWN = "[unk]"

_BLOCK_BYTES = RATE // 2
_GAP_OF_DISAGREEMENT = 14.0  # Vosk's scores can't be compared across its two decodes, so their words are
_LEAST_CONFIDENCE = 0.01


def has_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()


class _Decoder:
    """One of Vosk's recognisers. Its clock runs on from one utterance to the next, and no two have heard the same."""

    def __init__(self, recognizer: Any) -> None:
        self._recognizer, self._seconds = recognizer, 0.0
        recognizer.SetWords(True)

    def words(self, sound: bytes) -> list[dict[str, Any]]:
        """Timed from the start of this sound."""
        recognizer, began = self._recognizer, self._seconds
        self._seconds += len(sound) / 2 / RATE
        results = [
            recognizer.Result()
            for start in range(0, len(sound), _BLOCK_BYTES)
            if recognizer.AcceptWaveform(sound[start : start + _BLOCK_BYTES])
        ]
        return [
            word | {"start": word["start"] - began, "end": word["end"] - began}
            for result in (*results, recognizer.FinalResult())
            for word in json.loads(result).get("result", ())
        ]


class Vosk:
    def __init__(self, folder: Path) -> None:
        if not has_model(folder):
            raise CompanionError(f"{folder} holds no Vosk model; check the path, or run `companion models get vosk`")
        if not any((folder / graph / "HCLr.fst").is_file() for graph in ("graph", ".")):
            raise CompanionError(f"the Vosk model in {folder} takes no grammar; use a small one, which does")
        try:
            import vosk
        except OSError as error:
            raise CompanionError(f"Vosk can't start ({error}); run `sudo apt install libatomic1`") from error
        vosk.SetLogLevel(-3)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # it raises nothing narrower
            raise CompanionError(
                f"the Vosk model in {folder} is damaged; run `companion models get vosk --again`"
            ) from error
        self._recognizer = functools.partial(vosk.KaldiRecognizer, self._model, RATE)
        self._free = _Decoder(self._recognizer())
        self._lexicon = VoskVocabulary(lambda word: bool(self._model.vosk_model_find_word(word) >= 0))
        self._guided = functools.lru_cache(maxsize=6)(self._guide)

    def prepare(self, expectation: Expectation) -> None:
        self._guided(expectation.grammar)

    def hear(self, samples: Samples, expectation: Expectation) -> Iterator[Utterance]:
        sound = (numpy.pad(levelled(samples), RATE // 4) * 32767).astype("<i2").tobytes()
        free = self._free.words(sound)
        decoder, meanings = self._guided(expectation.grammar)
        guided = decoder.words(sound) if decoder else []
        yield compare(guided, free, meanings)

    def _guide(self, grammar: Grammar) -> tuple[_Decoder | None, dict[str, str]]:
        """A new decoder for each grammar: changing one's grammar can abort the process, and so can an empty one."""
        pairs, meanings = word_pairs(grammar, self._lexicon)
        if not pairs:
            return None, meanings
        phrases = [*pairs, UNKNOWN] if self._lexicon.has(UNKNOWN) else pairs
        return _Decoder(self._recognizer(json.dumps(phrases, ensure_ascii=False))), meanings


def compare(guided: list[dict[str, Any]], free: list[dict[str, Any]], meanings: dict[str, str]) -> Utterance:
    """Each is Vosk's list of timed words. The free decode fills in wherever the guided one heard an unknown word."""
    free_text = " ".join(word["word"] for word in free)
    fixed = [word for word in guided if word["word"] != UNKNOWN]
    if not fixed:
        return Utterance(free_text, fluency=_fluency(free))
    filled = [w["word"] for word in guided for w in (_during(word, free) if word["word"] == UNKNOWN else [word])]
    spelled = " ".join(filled)
    doubt = 1 - min(word.get("conf", 1.0) for word in fixed)
    gap = _GAP_OF_DISAGREEMENT * (1 - likeness(spelled, free_text) / 100 + doubt / 2)
    text, known = (_respell(words, meanings) for words in (spelled, " ".join(word["word"] for word in fixed)))
    tail = Tail.NUMBER if phrase(text)[-1].isdigit() else Tail.SLOT
    reading = Reading(text, gap, 0.0, known, tail)
    readings = heapq.merge([reading], _other_numbers(reading, free_text), key=lambda reading: reading.cost)
    return Utterance(free_text, tuple(readings), filled[-1] in language().articles, _fluency(free))


def _fluency(free: list[dict[str, Any]]) -> float:
    """The mean log-confidence of a word, not of a letter: Vosk weighs a word only against the few rivals it kept."""
    return sum(math.log(max(word["conf"], _LEAST_CONFIDENCE)) for word in free) / max(len(free), 1)


def _other_numbers(reading: Reading, free_text: str) -> Iterator[Reading]:
    """Where the decodes disagree on a number, neither may be trusted: a close rival gets it asked about."""
    ours, theirs = ([word for word in phrase(text) if word.isdigit()] for text in (reading.fixed, free_text))
    if len(ours) == len(theirs) and ours != theirs:
        swapped = iter(theirs)
        text = " ".join(next(swapped, word) if word.isdigit() else word for word in phrase(reading.text))
        yield Reading(text, reading.gap, fixed=text, tail=reading.tail)


def _during(unknown: dict[str, Any], free: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [word for word in free if unknown["start"] <= (word["start"] + word["end"]) / 2 <= unknown["end"]]


def _respell(text: str, meanings: dict[str, str]) -> str:
    text = f" {text} "
    for stand_in in sorted(meanings, key=len, reverse=True):
        text = text.replace(f" {stand_in} ", f" {meanings[stand_in]} ")
    return text.strip()
