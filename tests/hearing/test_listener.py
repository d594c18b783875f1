"""Real speech through the real listener, recogniser and game."""

from unittest.mock import Mock

import numpy
import pytest

from companion.dialogue.signals import Heard
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.shared_types.utterance import Utterance
from tests.support.voices import RATE, say

NARRATION = (
    "the path winds down between the mossy stones and the wind begins to whistle in the tall dark trees "
    "and far away an owl is calling to the moon while the little river chatters over the pebbles"
)


def silence(seconds):
    return numpy.zeros(round(seconds * RATE), "f")


def tight(samples):
    (loud,) = numpy.nonzero(abs(samples) > 0.02)
    return samples[loud[0] : loud[-1]]


def hiss(length, level):
    return numpy.random.default_rng(1).normal(0, level, length).astype("f")


def rattle(seconds):
    """Dice in a cup: short, bright, ringing clicks."""
    chance, sound, time = numpy.random.default_rng(2), silence(seconds + 0.02), numpy.arange(320) / RATE
    for start in chance.integers(0, seconds * RATE, round(25 * seconds)):
        ring = numpy.sin(2 * numpy.pi * chance.uniform(2000, 5000) * time) + chance.normal(0, 0.5, 320)
        sound[start : start + 320] += chance.uniform(0.05, 0.3) * ring * numpy.exp(-time * 400)
    return sound[: round(seconds * RATE)]


def far_away(samples):
    """A room with a third of a second of echo, as loud as the voice itself."""
    echo = hiss(RATE // 3, 1) * numpy.exp(-numpy.arange(RATE // 3) * 6.9 / (RATE // 3))
    echo[:200], echo = 0, echo / numpy.linalg.norm(echo)
    echo[0] = 1
    heard = 0.05 * numpy.convolve(numpy.pad(samples, RATE // 2), echo).astype("f")
    return heard + hiss(len(heard), 0.0004)


@pytest.fixture
def hear(moonshine, table):
    """Play sounds to the table, and return each exchange with how long after the speech it came."""

    def hear(*sounds):
        listener, framer, exchanges = Listener(moonshine, lambda: table.expectation), Framer(), []
        for stretch in listener.feed(framer.cut(numpy.concatenate([silence(0.5), *sounds, silence(2)]))):
            table.conversation.take_turn(Heard(stretch.verdict, stretch.end), stretch.end)
            exchanges.append((table.seen.exchanges[-1], framer.clock - stretch.end))
        return exchanges

    return hear


def decisions(exchanges):
    return [exchange.decision for exchange, _ in exchanges]


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda voice: numpy.pad(voice / 100, RATE) + hiss(len(voice) + 2 * RATE, 5e-5), id="quiet"),
        pytest.param(far_away, id="far"),
        pytest.param(lambda voice: (voice * 12).clip(-1, 1), id="clipped"),
        pytest.param(lambda voice: numpy.pad(voice, RATE) + rattle(9)[: len(voice) + 2 * RATE], id="rattling dice"),
        pytest.param(lambda voice: voice + 0.2, id="offset"),
    ],
)
def test_a_command_survives_a_poor_signal(hear, table, spoil):
    assert decisions(hear(spoil(say("George takes two injuries")))) == ["act"]
    assert table.state["heroes"]["George"]["injuries"] == 2


def test_a_high_voice_is_heard(hear, table):
    hear(say("Luna rolls three dice", "kristin", 1.25))
    assert (table.state["last_roll"]["hero"], len(table.state["last_roll"]["dice"])) == ("Luna", 3)


def test_dice_and_hiss_alone_are_not_speech(hear):
    assert hear(rattle(3), hiss(2 * RATE, 0.02)) == []


def test_a_child_may_pause_in_mid_sentence(hear, table):
    assert decisions(hear(tight(say("Mimo takes,")), silence(1.1), tight(say("two injuries")))) == ["act"]
    assert table.state["heroes"]["Mimo"]["injuries"] == 2


def test_called_out_dice_are_waited_for(hear, table):
    assert decisions(hear(tight(say("Luna got a three,")), silence(0.6), tight(say("and a five")))) == ["act"]
    assert table.state["last_roll"]["dice"] == [3, 5]


def test_dice_that_are_read_out_slowly_are_one_answer(hear, table):
    table("we are using real dice", "Luna rolls two dice")
    assert decisions(hear(tight(say("six,")), silence(1.0), tight(say("and a five")))) == ["act"]
    assert table.state["last_roll"]["dice"] == [6, 5]


def test_details_that_follow_a_breath_are_waited_for(hear, table):
    assert decisions(hear(tight(say("start a fight,")), silence(0.6), tight(say("difficulty five")))) == ["act"]
    assert table.state["conflict"]["difficulty"] == 5


def test_a_list_is_waited_for(hear, table):
    begun = tight(say("Luna rolls with night magic, her extra ear,"))
    assert decisions(hear(begun, silence(0.6), tight(say("and her dream")))) == ["act"]
    assert len(table.state["last_roll"]["dice"]) == 4


def test_a_complete_command_ends_sooner_than_talk(hear):
    (_, after_talk), (command, after_command) = hear(
        say("The cave is very dark."), silence(2), say("Mimo takes an injury")
    )
    assert command.decision == "act"
    assert after_command < 0.3 < after_talk


def test_a_command_after_thirty_seconds_of_unbroken_narration(hear, table):
    narration = numpy.resize(tight(say(NARRATION)), 31 * RATE)
    exchanges = hear(narration, tight(say("and so Luna takes an injury")))
    assert [decision for decision in decisions(exchanges) if decision != "ignore"] == ["act"]
    assert table.state["heroes"]["Luna"]["injuries"] == 1


@pytest.mark.parametrize(
    "talk",
    [
        "If you fall, Mimo takes an injury.",
        "Mimo doesn't take an injury.",
        "Don't roll yet.",
        "I got two stickers at school.",
    ],
)
def test_talk_like_a_command_is_ignored(hear, talk):
    assert set(decisions(hear(say(talk)))) == {"ignore"}


@pytest.mark.parametrize("name", ["Zorblax", "Princess Sparklepants"])
@pytest.mark.parametrize("voice", ["ljspeech", "john"])
def test_an_invented_name_is_heard_once_it_is_a_hero(hear, table, name, voice):
    table(f"add a hero called {name}")
    hear(say(f"{name} takes an injury", voice))
    assert table.state["heroes"][name]["injuries"] == 1


@pytest.mark.parametrize("name", ["Oscar", "Mom"])
def test_a_stranger_is_not_bent_into_a_hero(hear, table, name):
    assert "act" not in decisions(hear(say(f"{name} takes an injury")))
    assert table.state["heroes"] == {}


def test_block_size_changes_nothing(moonshine, table):
    def stretches(size):
        frames = Framer().recording(sound[start : start + size] for start in range(0, len(sound), size))
        return list(Listener(moonshine, lambda: table.expectation).feed(frames))

    sound = numpy.concatenate([silence(1), say("Mimo takes an injury"), silence(1)])
    (stretch,) = stretches(len(sound))
    assert stretches(333) == [stretch]
    assert 0.9 < stretch.start < 1.3 < stretch.end < len(sound) / RATE - 0.9


def test_a_gap_drops_the_talk_in_hand_and_moves_the_clock(moonshine, table):
    listener, framer = Listener(moonshine, lambda: table.expectation), Framer()
    assert not list(listener.feed(framer.cut(say("Mimo takes an injury")[:RATE])))
    assert listener.speaking
    listener.forget()
    framer.restart(11)
    assert next(framer.cut(silence(1))).end == pytest.approx(11, abs=0.05)
    assert not list(listener.finish())


def test_the_end_of_a_word_is_kept_when_the_detector_lets_go_early(table):
    word = tight(say("Undo."))
    frames = list(Framer().recording([word * numpy.linspace(0.3, 1, len(word), dtype="f")]))
    early = [frame._replace(speech=index < 2) for index, frame in enumerate(frames)]
    heard = []
    listener = Listener(
        Mock(hear=lambda samples, _: [heard.append(samples) or Utterance("undo")]), lambda: table.expectation
    )
    listener.whole(early)
    assert len(heard[0]) >= len(word)


def test_no_pause_ends_a_held_utterance(moonshine, table):
    listener = Listener(moonshine, lambda: table.expectation)
    sound = numpy.concatenate([say("Mimo takes,"), silence(3), say("two injuries"), silence(3)])
    assert not list(listener.feed(Framer().cut(sound), held=True))
    assert [stretch.verdict.utterance.text.lower() for stretch in listener.finish()] == ["mimo takes 2 injuries"]
