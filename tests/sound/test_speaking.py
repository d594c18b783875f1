import itertools
import os
import signal
import time
from dataclasses import replace
from types import SimpleNamespace

import numpy
import pytest
import soundfile
import soxr

from companion import folders
from companion.audio.speaker import RATE
from companion.errors import CompanionError
from companion.hearing.activity import FRAME, VoiceActivity
from companion.speech import cache, chimes
from companion.speech import voice as voices
from companion.speech.fragments import Fragment, fragments
from companion.speech.playback import ReplyPlayer, open_aloud
from companion.speech.reply import Reply
from companion.speech.voice import Voice
from tests.support import processes
from tests.support.sound_card import first_word, likeness
from tests.support.typist import open_game


def spoken(voice, text, **how):
    return numpy.concatenate(list(voice.speak(Fragment(text, **how))))


def voice_process(others):
    (pid,) = set(processes.children(os.getpid())) - others
    return pid


def test_every_chime_is_its_own_and_ends_without_a_click():
    for one, other in itertools.permutations(chimes.NAMES, 2):
        padded = numpy.pad(chimes.chime(one), (0, RATE))
        assert likeness(padded, chimes.chime(other)) < 0.97, (one, other)
    for name in chimes.NAMES:
        assert abs(chimes.chime(name)[[0, -1]]).max() < 0.01 < abs(chimes.chime(name)).max() <= 0.5


def test_chimes_are_short():
    for result in range(1, 7):
        both = len(chimes.chime("rattle")) + len(chimes.chime(f"result{result}"))
        assert len(chimes.opening_chime(["rattle", "no such sound", f"result{result}"])) == both
    assert len(chimes.opening_chime(chimes.NAMES)) <= chimes.LONGEST_SECONDS * RATE


@pytest.mark.parametrize("result", range(1, 7))
def test_a_result_is_not_taken_for_a_player_going_on(result):
    heard = numpy.pad(soxr.resample(chimes.chime(f"result{result}"), RATE, 16_000), 8_000)
    activity = VoiceActivity()
    assert not any(map(activity.is_speech, heard[: len(heard) // FRAME * FRAME].reshape(-1, FRAME)))
    assert first_word(heard) is None


def test_a_reply_is_cut_into_fragments_with_names_as_they_are_said():
    reply = Reply(
        ("Ivy, two dice: two and four.", "...", "Mr. Fox finds ivy's privy!"), pronunciations={"Ivy": "Eye-vee"}
    )
    assert [part.text for part in fragments(reply)] == [
        "Eye-vee, two dice:",
        "two and four.",
        "Mister Fox finds Eye-vee's privy!",
    ]
    assert max(len(part.text) for part in fragments(Reply(("on and " * 500,)))) <= 200


def test_the_file_gets_all_of_a_long_reply_at_its_volume(tmp_path):
    path, ends = tmp_path / "out.wav", [0]
    long = Reply(("The bridge is old, and it sways in the wind, and far below a troll is waking up.",) * 2, ("ask",))
    with open_aloud("pyttsx3", speak_to=path) as aloud:
        for reply in (long, Reply(), Reply(long.sentences, long.sounds, volume=0.25), Reply(("Hey!",), volume=9)):
            aloud.start(reply)
            aloud.wait()
            ends.append(soundfile.info(path).frames)
    normal, empty, quiet, loud = numpy.split(soundfile.read(path)[0], ends[1:-1])
    assert len(normal) > 8 * RATE
    assert len(empty) == 0
    assert quiet.std() / normal.std() == pytest.approx(0.25, abs=0.01)
    assert loud.std() > 2 * normal.std()


@pytest.mark.parametrize("choice", ["piper", "pyttsx3"])
def test_either_voice_keeps_the_pace(piper_installed, choice):
    with Voice(choice, pytest.fail) as voice:
        slow, brisk = (len(spoken(voice, "The old bridge sways in the wind.", pace=pace)) for pace in (0.75, 1.3))
    assert 1.35 < slow / brisk < 2.2


def test_a_hung_or_dead_voice_is_replaced_and_what_it_said_is_remembered(monkeypatch):
    monkeypatch.setattr(voices, "REMEMBERED_SECONDS", 2)
    others = set(processes.children(os.getpid()))
    with Voice("pyttsx3", pytest.fail) as voice:
        first = spoken(voice, "Success!")
        os.kill(dead := voice_process(others), signal.SIGKILL)
        assert numpy.allclose(spoken(voice, "Success!"), first.clip(-1, 1), atol=1e-4)
        assert voice_process(others) == dead, "a remembered fragment needs no voice"
        assert spoken(voice, "Failure.").std() > 0.01

        os.kill(hung := voice_process(others), signal.SIGSTOP)
        monkeypatch.setattr(voices, "HUNG_SECONDS", 1)
        assert len(spoken(voice, "This sentence is long enough to fill the memory all by itself.")) > 2 * RATE
        assert not processes.is_running(hung)

        os.kill(dead := voice_process(others), signal.SIGKILL)
        spoken(voice, "Success!")
        assert voice_process(others) != dead, "the memory is bounded"


def test_only_its_own_sentences_are_kept_on_disk(tmp_path):
    with open_game(tmp_path / "save.db") as table:
        replies = [table(line).reply for line in ("Mimo takes an injury", "add a hero called Pip", "Pip got a six")]
    parts = [part for reply in replies for part in fragments(reply)]
    assert parts[0].cache and any(part.cache for part in fragments(replies[-1]))
    assert not any(part.cache for part in parts if "Pip" in part.text)
    (said_otherwise,) = fragments(replace(replies[0], pronunciations={"Mimo": "Meemoh"}))
    assert not said_otherwise.cache

    with Voice("pyttsx3", pytest.fail) as voice:
        first = spoken(voice, "Success!", cache=True)
        spoken(voice, "A secret.")
    (file,) = (folders.data() / "sentences").iterdir()
    (remembered,) = Voice("pyttsx3", pytest.fail).speak(Fragment("Success!", cache=True))
    assert numpy.allclose(remembered, first.clip(-1, 1), atol=1e-4)
    file.write_bytes(file.read_bytes()[:999])
    with Voice("pyttsx3", pytest.fail) as voice:
        assert len(spoken(voice, "Success!", cache=True)) > RATE // 4


def test_the_cache_is_bounded_and_drops_the_stalest(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 250)
    kept = cache.SpeechCache()
    for key in "abc":
        kept.put(key, key.encode() * 100)
        time.sleep(0.02)
        kept.take("a")
    assert [kept.take(key) for key in "abc"] == [b"a" * 100, None, b"c" * 100]


def test_a_wrong_guess_is_never_spoken():
    with Voice("pyttsx3", pytest.fail) as voice:
        voice.settle()
        voice.prepare(Fragment("This long guess turns out to be quite the wrong thing to say."))
        voice.prepare(Fragment("Yes."))
        assert len(spoken(voice, "Yes.")) < RATE


def played_live(reply, pieces):
    """All that reaches the speaker, and how much had been sent when the voice gave each piece."""
    played, sent = [], []

    def speak(_):
        for piece in pieces:
            sent.append(sum(map(len, played)))
            yield piece
            time.sleep(0.01)

    output = SimpleNamespace(live=True, playing=False, queued_seconds=0, play=played.append, finish=list, cut=list)
    with ReplyPlayer(SimpleNamespace(speak=speak, stop=list), output) as player:
        player.start(reply)
        player.wait()
    return numpy.concatenate(played), sent


@pytest.mark.parametrize("waits", [0, 3])
def test_the_chime_rings_until_the_words_are_ready_and_goes_on_beneath_them(waits):
    words, chime = numpy.full(RATE, 0.1, "f"), chimes.opening_chime(["rattle", "result5"])
    sound, sent = played_live(Reply(("Two dice.",), ("rattle", "result5")), [words[:0]] * waits + [words])
    assert len(sound) == sent[-1] + len(words), "nothing is put before words that are ready"
    assert bool(sent[-1]) == bool(waits)
    sound[sent[-1] :] -= words
    assert likeness(sound, chime) > 0.9


def test_a_chime_is_sent_only_just_ahead_of_the_clock():
    mixer = chimes.ChimeMixer(chime := chimes.chime("hello"), starts_at=100)
    slices = [mixer.due(100 + step / 100) for step in range(50)]
    for step, sent in enumerate(itertools.accumulate(map(len, slices[:30]))):
        assert 0.03 < sent / RATE - step / 100 < 0.07
    assert numpy.array_equal(numpy.concatenate(slices), chime)


def test_only_the_first_sentence_is_cut_at_a_comma_and_only_if_it_is_long():
    long, short = "Mimo, the old bridge creaks, and far below a troll wakes up.", "The old bridge creaks, and sways."
    cut = [part.text for part in fragments(Reply((long, long)))]
    assert cut == ["Mimo, the old bridge creaks,", "and far below a troll wakes up.", long]
    assert [part.text for part in fragments(Reply((short,)))] == [short]


def test_packing_changes_a_sentence_less_than_piper_itself_varies_it(piper_installed, monkeypatch):
    from companion.speech import onnx_split, piper

    def plan(voice, variation):
        voice._encoder.config.noise_scale = variation
        return voice.encode(list("tˈuː dˈaɪs"), pace=999)  # noqa: RUF001

    packed = piper.Piper(model := next(piper_installed.glob("*.onnx")))
    monkeypatch.setattr(onnx_split, "_WORTH_PACKING", 10**9)
    steady = plan(whole := piper.Piper(model), 0)
    assert 0 < (plan(packed, 0) - steady).std() < 0.3 * (plan(whole, 0.667) - steady).std()


def test_piper_in_pieces_sounds_the_same_as_piper_whole(piper_installed):
    from companion.speech import piper

    voice = piper.Piper(next(piper_installed.glob("*.onnx")))
    frames = voice.encode(list("səksˈɛs, bˌʌt sˈʌmθɪŋ bˈæd! " * 2))  # noqa: RUF001
    pieces = list(voice.vocode(frames))
    voice._coarse.first = voice._fine.first = 10**6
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
