"""The Korean model tests the adapter on the real engine; it says nothing of accuracy in English."""

import io
import math
import os
import subprocess
from pathlib import Path

import pytest
import soundfile
import soxr

from companion.errors import CompanionError
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.recognizer import RATE
from companion.hearing.vosk import compare
from companion.hearing.word_pairs import VoskVocabulary, word_pairs
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Automaton
from companion.understanding.reading import read
from companion.understanding.templates import compile_templates
from companion.understanding.understand import understand
from tests.support.voices import say

NUMBERS = {"넷": 4, "여섯": 6, "일곱": 7}


def model(variable):
    if not (folder := os.environ.get(variable)):
        pytest.skip(f"{variable} names no Vosk model")
    return open_recognizer("auto", Path(folder))


@pytest.fixture(scope="module")
def korean():
    return model("COMPANION_TEST_VOSK_KO")


@pytest.fixture(scope="module")
def english():
    return model("COMPANION_TEST_VOSK_EN")


def grammar_of(*sentences, **lists):
    return compile_templates([{"intents": {"it": {"data": [{"sentences": sentences}]}}, "lists": lists}]).grammar()


def in_korean(text):
    sound = subprocess.run(["espeak-ng", "-v", "ko", "-s", "130", "--stdout", text], capture_output=True, check=True)
    samples, rate = soundfile.read(io.BytesIO(sound.stdout), dtype="float32")
    return soxr.resample(samples, rate, RATE)


def hear(recognizer, samples, grammar):
    return list(recognizer.hear(samples, Expectation(grammar)))[-1]


def timed(text, confidence=1.0):
    return [{"word": word, "start": at, "end": at + 1, "conf": confidence} for at, word in enumerate(text.split())]


COUNTING = grammar_of("{n}", n={"values": [{"in": word, "out": number} for word, number in NUMBERS.items()]})


def test_the_real_engine_decodes_within_the_grammar(korean):
    """Some releases of eSpeak say one of the three badly."""
    readings = [hear(korean, in_korean(word), COUNTING).readings[0] for word in NUMBERS]
    numbers = [dict(read(reading.text, COUNTING).moves[0].slots)["n"] for reading in readings]
    assert sum(heard == said for heard, said in zip(numbers, NUMBERS.values(), strict=True)) >= 2


def test_the_free_decode_stops_chatter_that_the_grammar_lets_in(korean):
    heard = hear(korean, in_korean("엄마 나 배고파요"), COUNTING)
    assert heard.readings
    assert understand(heard, Expectation(COUNTING)).decision == "ignore"


def test_the_real_engine_follows_the_grammar_even_to_one_with_no_known_word(korean):
    assert hear(korean, in_korean("여섯"), grammar_of("ωψω")).readings == ()
    assert hear(korean, in_korean("여섯"), grammar_of("여섯")).readings


def test_both_decodes_time_their_words_from_the_start_of_the_utterance(korean, monkeypatch):
    """Or the free words could not fill in for an unknown one. The free decoder has heard more than a new grammar's."""
    seen, sound, grammar = [], in_korean("여섯"), grammar_of("여섯")
    monkeypatch.setattr("companion.hearing.vosk.compare", lambda guided, free, _: seen.append((guided, free)))
    for current in (COUNTING, grammar, COUNTING, grammar):
        hear(korean, sound, current)
    for guided, free in seen:
        assert 0 <= guided[0]["start"] < free[-1]["end"] < len(sound) / RATE + 0.5
        assert 0 <= free[0]["start"] < guided[-1]["end"] < len(sound) / RATE + 0.5


def test_a_whole_games_word_pairs_are_found_without_listing_its_positions(table, monkeypatch):
    """Listing them took many seconds for each new grammar."""
    grammar = table.grammar
    monkeypatch.setattr(Automaton, "position", None)
    pairs, _ = word_pairs(grammar, VoskVocabulary(lambda word: True))
    assert {"mimo takes", "takes an", "roll three", "three dice", "it's luna", "luna's turn"} <= set(pairs)
    assert not {"takes takes", "dice dice"} & set(pairs)


@pytest.mark.parametrize("text", ["roll three dice", "Mimo takes an injury", "Luna got a three and a six"])
def test_commands_in_english(english, table, text):
    grammar = table.grammar
    listener = Listener(english, lambda: table.expectation)
    (stretch,) = [*listener.feed(Framer().recording([say(text)])), *listener.finish()]
    assert stretch.verdict.understood.moves == read(text, grammar).moves


def test_a_model_that_takes_no_grammar_is_refused(tmp_path):
    (tmp_path / "am").mkdir()
    (tmp_path / "am" / "final.mdl").touch()
    with pytest.raises(CompanionError, match="takes no grammar"):
        open_recognizer("auto", tmp_path)


def test_a_name_outside_the_vocabulary_is_given_words_that_sound_alike():
    known = {"sore", "blacks", "rolls", "two", "dice", "with", "[unk]"}
    lists = {"hero": {"values": ["Zorblax"], "names": True}, "n": {"range": {"from": 2, "to": 2}}}
    grammar = grammar_of("{hero} rolls {n} dice [with {thing}]", thing={"wildcard": True}, **lists)
    pairs, meanings = word_pairs(grammar, VoskVocabulary(known.__contains__))
    assert {"sore blacks", "blacks rolls", "rolls two", "with [unk]"} <= set(pairs)
    assert {word for pair in pairs for word in pair.split()} <= known

    heard = compare(
        timed("sore blacks rolls two dice with [unk]"), timed("sore blacks roles to dice with jelly"), meanings
    )
    assert understand(heard, Expectation(grammar)).understood == read("Zorblax rolls two dice with jelly", grammar)


@pytest.mark.parametrize(
    ("guided", "free", "sure"),
    [
        ("roll three dice", "role three dice", True),
        ("[unk] [unk] so roll three dice", "it wobbles so roll three dice", True),
        ("roll three dice", "roll five dice", False),
        ("[unk] roll three dice", "don't roll three dice", None),
        ("roll three dice", "we all like rice pudding", None),
        ("[unk]", "hello", None),
    ],
)
def test_the_two_decodes_must_agree(table, guided, free, sure):
    verdict = understand(compare(timed(guided), timed(free), {}), table.expectation)
    assert verdict.decision == {True: "act", False: "ask", None: "ignore"}[sure]


@pytest.mark.parametrize("guided", ["[unk]", "roll three dice"])
def test_fluency_is_the_mean_log_confidence_of_the_free_words(guided):
    free = timed("roll three") + timed("dice", 0.5)
    assert compare(timed(guided), free, {}).fluency == pytest.approx(math.log(0.5) / 3)
    assert compare(timed(guided), [], {}).fluency == 0
    assert -5 < compare(timed(guided), timed("dice", 0.0), {}).fluency < -1


@pytest.mark.parametrize(("confidence", "ignored"), [(0.95, False), (0.5, True)])
def test_a_mumble_is_not_acted_on_for_its_meaning(meaning_installed, table, confidence, ignored):
    heard = compare(timed("[unk]"), timed("you are much too loud", confidence), {})
    assert (understand(heard, table.expectation).decision == "ignore") == ignored


def test_the_real_engine_is_unsure_of_babble(korean):
    backwards = in_korean("오늘 날씨가 좋습니다")[::-1]
    assert hear(korean, backwards, COUNTING).fluency < -0.2


def test_a_damaged_model_gets_one_line(tmp_path, capfd):
    for name in ("am/final.mdl", "graph/HCLr.fst", "conf/mfcc.conf", "conf/model.conf"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("junk")
    with pytest.raises(CompanionError, match="is damaged"):
        open_recognizer("auto", tmp_path)
    assert capfd.readouterr().err == ""
