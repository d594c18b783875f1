import itertools
import os
import signal

import numpy
import pytest
import soundfile
import soxr

from companion.audio.speaker import RATE
from companion.errors import CompanionError
from companion.hearing.activity import FRAME, VoiceActivity
from companion.speech import sounds
from companion.speech import voice as voices
from companion.speech.aloud import open_aloud
from companion.speech.fragments import fragments
from companion.speech.reply import Reply
from companion.speech.voice import Voice
from tests.support import processes
from tests.support.sound_card import first_word, likeness


def spoken(voice, text):
    return numpy.concatenate(list(voice.speak(text)))


def voice_process(others):
    (pid,) = set(processes.children(os.getpid())) - others
    return pid


def test_every_sound_is_its_own_and_ends_without_a_click():
    for one, other in itertools.permutations(sounds.NAMES, 2):
        padded = numpy.pad(sounds.sound(one), (0, RATE))
        assert likeness(padded, sounds.sound(other)) < 0.97, (one, other)
    for name in sounds.NAMES:
        assert abs(sounds.sound(name)[[0, -1]]).max() < 0.01 < abs(sounds.sound(name)).max() <= 0.5


def test_sounds_never_keep_the_words_waiting():
    for result in range(1, 7):
        both = len(sounds.sound("rattle")) + len(sounds.sound(f"result{result}"))
        assert len(sounds.overture(["rattle", "no such sound", f"result{result}"])) == both
    assert len(sounds.overture(sounds.NAMES)) <= sounds.LONGEST_SECONDS * RATE


@pytest.mark.parametrize("result", range(1, 7))
def test_a_result_is_not_taken_for_a_player_going_on(result):
    heard = numpy.pad(soxr.resample(sounds.sound(f"result{result}"), RATE, 16_000), 8_000)
    activity = VoiceActivity()
    assert not any(map(activity.is_speech, heard[: len(heard) // FRAME * FRAME].reshape(-1, FRAME)))
    assert first_word(heard) is None


def test_a_reply_is_cut_into_fragments_with_names_as_they_are_said():
    reply = Reply(("Ivy, two dice: two and four.", "...", "Mr. Fox finds ivy's privy!"), pronunciations={"Ivy": r"E\1"})
    assert list(fragments(reply)) == [r"E\1, two dice:", "two and four.", r"Mr. Fox finds E\1's privy!"]
    assert max(map(len, fragments(Reply(("on and " * 500,))))) <= 200


def test_the_file_gets_the_sound_then_all_of_a_long_reply_at_its_volume(tmp_path):
    path, ends = tmp_path / "out.wav", [0]
    long = Reply(("The bridge is old, and it sways in the wind, and far below a troll is waking up.",) * 2, ("ask",))
    with open_aloud("pyttsx3", speak_to=path) as aloud:
        for reply in (long, Reply(), Reply(long.sentences, long.sounds, volume=0.25), Reply(("Hey!",), volume=9)):
            aloud.start(reply)
            aloud.wait()
            ends.append(soundfile.info(path).frames)
    normal, empty, quiet, loud = numpy.split(soundfile.read(path)[0], ends[1:-1])
    assert likeness(normal[:RATE], sounds.sound("ask")) > 0.99
    assert len(normal) > 8 * RATE
    assert len(empty) == 0
    assert quiet.std() / normal.std() == pytest.approx(0.25, abs=0.01)
    assert loud.std() > 2 * normal.std()


@pytest.mark.parametrize("choice", ["piper", "pyttsx3"])
def test_either_voice_keeps_the_pace(piper_installed, choice):
    with Voice(choice, pytest.fail) as voice:
        slow, brisk = (
            len(numpy.concatenate(list(voice.speak("The old bridge sways in the wind.", pace)))) for pace in (0.75, 1.3)
        )
    assert 1.35 < slow / brisk < 2.2


def test_a_hung_or_dead_voice_is_replaced_and_what_it_said_is_remembered(monkeypatch):
    monkeypatch.setattr(voices, "REMEMBERED_SECONDS", 2)
    others = set(processes.children(os.getpid()))
    with Voice("pyttsx3", pytest.fail) as voice:
        first = spoken(voice, "Success!")
        os.kill(dead := voice_process(others), signal.SIGKILL)
        assert numpy.array_equal(spoken(voice, "Success!"), first)
        assert voice_process(others) == dead, "a remembered fragment needs no voice"
        assert spoken(voice, "Failure.").std() > 0.01

        os.kill(hung := voice_process(others), signal.SIGSTOP)
        monkeypatch.setattr(voices, "HUNG_SECONDS", 1)
        assert len(spoken(voice, "This sentence is long enough to fill the memory all by itself.")) > 2 * RATE
        assert not processes.is_running(hung)

        os.kill(dead := voice_process(others), signal.SIGKILL)
        spoken(voice, "Success!")
        assert voice_process(others) != dead, "the memory is bounded"


def test_piper_in_pieces_sounds_the_same_as_piper_whole(piper_installed):
    from companion.speech import piper

    voice = piper.Piper(next(piper_installed.glob("*.onnx")))
    frames = voice.plan(list("səksˈɛs, bˌʌt sˈʌmθɪŋ bˈæd!"))  # noqa: RUF001
    pieces = list(voice.vocode(frames))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(piper, "_FIRST_FRAMES", frames.shape[2])
        (whole,) = voice.vocode(frames)
    assert len(pieces) > 2
    numpy.testing.assert_allclose(numpy.concatenate(pieces), whole, atol=1e-3)


def test_a_broken_piper_gives_way_to_pyttsx3_unless_it_was_asked_for(piper_installed):
    model = next(piper_installed.glob("*.onnx"))
    model.unlink()
    model.write_bytes(b"not a model")
    notes = []
    with Voice("auto", notes.append) as voice:
        voice.settle()
        assert spoken(voice, "Hello.").std() > 0.01
    assert len(notes) == 1
    with pytest.raises(CompanionError, match="companion models get piper"), Voice("piper", pytest.fail) as voice:
        voice.settle()


def test_a_missing_piper_and_an_unwritable_file_are_refused(tmp_path):
    with pytest.raises(CompanionError, match="not installed"), open_aloud("piper", speak_to=tmp_path / "out.wav"):
        pass
    with pytest.raises(CompanionError, match="--speak-to"), open_aloud("pyttsx3", speak_to=tmp_path / "no" / "a.wav"):
        pass
