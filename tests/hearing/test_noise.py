"""Outdoors and in a crowd, with noises made for the purpose."""

from unittest.mock import Mock

import numpy
import pytest

from companion.hearing.frames import Frame, Framer
from companion.hearing.listener import Listener
from companion.hearing.moonshine.adaptation import adapted
from companion.shared_types.utterance import Utterance
from tests.support import surroundings
from tests.support.voices import RATE, say

OTHER_TABLES = ["The cave is very dark.", "I got two stickers at school.", "Don't roll yet."]


def noise(kind, seconds, seed=1):
    chance, length = numpy.random.default_rng(seed), round(seconds * RATE)
    if kind == "crowd":
        return surroundings.crowd(length, chance, lambda: say(chance.choice(OTHER_TABLES)))
    return getattr(surroundings, kind)(length, chance)


class Counting:
    def __init__(self, says="So."):
        self.says, self.seconds = says, 0.0

    def hear(self, samples, expectation):
        self.seconds += len(samples) / RATE
        yield Utterance(self.says)


@pytest.mark.parametrize("kind", ["wind", "traffic", "clatter", "crowd"])
def test_a_gust_of_noise_is_no_utterance(moonshine, table, kind):
    for seed in range(2):
        gust = 0.05 * noise(kind, 4, seed) * numpy.hanning(4 * RATE).astype("f") ** 0.5
        assert table.listen(moonshine, gust) == []


def test_the_recogniser_writes_nothing_for_a_crowd(moonshine, table):
    assert next(moonshine.hear(noise("crowd", 2), table.expectation)).free == ""


def test_a_sound_with_no_words_in_it_is_no_utterance(table):
    assert table.listen(Counting(says="..."), say("Don't roll yet.")) == []


@pytest.mark.parametrize("kind", ["traffic", "crowd"])
def test_steady_noise_neither_holds_an_utterance_open_nor_keeps_the_recogniser_busy(table, kind):
    recognizer = Counting()
    listener, open_for = Listener(recognizer, lambda: table.expectation), []
    for frame in Framer().cut(0.05 * noise(kind, 20)):
        list(listener.feed([frame]))
        open_for.append(listener.speaking)
    assert numpy.mean(open_for) < 0.25
    assert recognizer.seconds < 6


@pytest.mark.parametrize(("kind", "decibels"), [("wind", 5), ("traffic", 5), ("crowd", 10)])
def test_a_raised_voice_is_heard_once_over_the_noise(moonshine, table, kind, decibels):
    sound = surroundings.mixed(say("George takes two injuries", "norman", 1.25), noise(kind, 7), decibels)
    assert [exchange.decision for exchange in table.listen(moonshine, sound)] == ["act"]
    assert table.state["heroes"]["George"]["injuries"] == 2


@pytest.mark.parametrize("offset", [-0.3, 0.05])
def test_a_quiet_microphone_with_an_offset_hears_as_well_as_any(moonshine, table, offset):
    sound = numpy.pad(say("George takes two injuries") / 100, RATE // 2)
    plain, shifted = (list(Framer().recording([sound + numpy.float32(level)])) for level in (0, offset))
    assert [frame.speech for frame in shifted] == [frame.speech for frame in plain]
    assert [exchange.decision for exchange in table.listen(moonshine, sound + numpy.float32(offset))] == ["act"]


def test_a_sentence_that_sinks_into_the_noise_is_followed_to_its_end():
    """A gust just before it leaves the background estimate above most of the voice."""
    speech = say("George takes two injuries and then he falls into the river")
    speech = speech * numpy.where(numpy.arange(len(speech)) < RATE // 2, 1, 0.1).astype("f")
    gust = numpy.random.default_rng(1).normal(0, 0.05, 2 * RATE).astype("f")
    frames = list(Framer().recording([gust, speech]))
    after = [frame.speech for frame in frames if 2.5 < frame.end < 3.5]
    assert numpy.mean(after) > 0.6


def test_another_encoder_is_left_as_it_is():
    assert adapted(b"a larger Moonshine") is None


@pytest.mark.parametrize(
    ("fluency", "decibels_to_spare", "heard"), [(-0.1, 2, True), (-0.4, 2, False), (-0.4, 7, True), (-1.4, 7, False)]
)
def test_the_less_sure_the_words_the_more_they_must_stand_out(table, fluency, decibels_to_spare, heard):
    recognizer = Mock(hear=lambda *_: iter([Utterance("Let's play.", fluency=fluency)]))
    frames = [Frame(numpy.zeros(512, "f"), True, 0.032 * n, -30 + decibels_to_spare, near=-30) for n in range(20)]
    listener = Listener(recognizer, lambda: table.expectation)
    assert bool([*listener.feed(frames), *listener.finish()]) is heard
