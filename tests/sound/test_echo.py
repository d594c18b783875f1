"""Listening through its own voice, in simulated rooms and on the sound's own clock."""

import functools
import itertools
import time

import numpy
import pytest

from companion.audio.blocks import RATE, Block
from companion.audio.cancelling import speex
from companion.audio.cancelling.echo_status import Echo
from companion.audio.echo import EchoGuard
from companion.audio.sound_check_marker import is_during_sound_check, mark_sound_check
from companion.hearing.engines import open_recognizer
from companion.hearing.listener import Listener
from tests.support.room import Room, overhear
from tests.support.typist import open_game
from tests.support.voices import say

pytestmark = pytest.mark.skipif(not speex.library(), reason="needs libspeexdsp1")

SAID = ("The old bridge sways in the wind, and far below a troll is waking up.", "Say, Mimo takes an injury.")
recognizer = functools.cache(open_recognizer)


def voice(seconds):
    sentences = numpy.concatenate([numpy.pad(say(sentence), (0, RATE // 5)) for sentence in SAID])
    return numpy.pad(numpy.resize(sentences, seconds * RATE), (RATE, 2 * RATE))


def add(heard, second, sound):
    heard[second * RATE : second * RATE + len(sound)] += sound


@pytest.fixture
def listen(tmp_path):
    def run(played, heard, **how):
        guard = EchoGuard(**how)
        guard.begin(" ".join(SAID))
        stretches = overhear(guard, Listener(recognizer("moonshine"), lambda: table.expectation), played, heard)
        verdicts = [stretch.verdict for stretch in stretches]
        return guard.echo, [(each.decision, each.understood and each.understood.moves[0].intent) for each in verdicts]

    with open_game(tmp_path / "save.db") as table:
        yield run


@pytest.mark.parametrize(
    ("room", "offset", "echo"),
    [(Room(delay=0.3, drift=3e-4, distance=1), 0.05, Echo.CANCELLED), (Room(gain=0), 0, Echo.ABSENT)],
)
def test_a_child_may_say_its_own_words_over_it(listen, room, offset, echo):
    played, child = voice(12), say("Mimo takes an injury.", "john", 1.25)
    heard = room.echo(played) + offset
    add(heard, 9, child * played.std() / child.std())
    assert listen(played, heard) == (echo, [("act", "injure")])


def test_neither_a_clap_nor_a_jump_in_the_delay_lets_its_voice_through(listen):
    heard = Room(hiccups=7, seed=2).echo(played := voice(12))
    for second in (4, 6, 11):
        add(heard, second, numpy.random.default_rng(second).normal(0, 0.3, 4_000) * 0.998 ** numpy.arange(4_000))
    assert listen(played, heard) == (Echo.CANCELLED, [])


def test_it_takes_turns_where_the_echo_will_not_cancel(listen):
    played = numpy.pad(voice(10), (0, 3 * RATE))
    heard = Room(flutter=12, delay=0.3).echo(played)
    add(heard, 8, say("Roll three dice.", "john"))
    add(heard, 12, say("Mimo takes an injury.", "john"))
    assert listen(played, heard) == (Echo.UNCANCELLED, [("act", "injure")])


def test_it_takes_turns_without_speex(listen, monkeypatch):
    monkeypatch.setattr(speex, "library", lambda: None)
    played = voice(9)
    assert listen(played, Room().echo(played)) == (Echo.UNCANCELLED, [])


def test_a_leaking_headset_is_known_by_its_sound(listen, monkeypatch):
    monkeypatch.setattr(speex, "library", lambda: None)
    played = numpy.pad(say(SAID[1]), 2 * RATE)
    assert listen(played, Room(gain=0.3).echo(played), headset=True)[1] == []


def test_its_own_voice_is_known_however_late_it_is_decoded():
    guard, played = EchoGuard(headset=True), numpy.pad(say(SAID[1]), (0, 30 * RATE))
    for second in range(len(played) // RATE):
        block = Block(played[second * RATE :][:RATE], second + 1)
        guard.clean(block, [block])
    assert guard.is_echo("meanwhile takes a ninja", 0, 2)
    assert not guard.is_echo("Mimo takes an injury", 8, 10), "it was silent by then"


def test_it_stops_trusting_a_filter_that_has_lost_the_echo():
    guard, played = EchoGuard(), voice(9)
    heard, standings = Room().echo(played), []
    heard = numpy.insert(heard, 6 * RATE, numpy.zeros(RATE // 2))
    for end in range(2_048, 10 * RATE, 2_048):
        guard.clean(Block(heard[end - 2_048 : end], end / RATE), [Block(played[end - 2_048 : end], end / RATE)])
        standings.append(guard.echo)
    assert [echo for echo, _ in itertools.groupby(standings)] == [Echo.UNKNOWN, Echo.CANCELLED] * 2


@pytest.mark.parametrize(("level", "deaf"), [(0, False), (1, True)])
def test_the_greeting_can_be_interrupted_at_once_only_if_its_chime_went_unheard(level, deaf):
    guard, chime = EchoGuard(), numpy.sin(numpy.arange(RATE * 6 // 10, dtype="float32") / 3) / 4
    guard.sounding(1)
    guard.clean(Block(level * chime, 0.6), [Block(chime, 0.6)])
    assert guard.is_deaf(0.6) == deaf


def test_only_what_is_said_during_a_sound_check_is_hushed():
    before = time.monotonic()
    assert not is_during_sound_check(before, before + 1)
    with mark_sound_check():
        assert is_during_sound_check(before - 1, before + 60)
        assert not is_during_sound_check(before - 9, before - 1)
    assert is_during_sound_check(before - 1, time.monotonic()), "however late it is decoded"
    assert not is_during_sound_check(time.monotonic() + 2, time.monotonic() + 4)
