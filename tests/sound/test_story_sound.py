import itertools

import numpy
import pytest
import soundfile

from companion.audio.speaker import RATE
from companion.shared_types.events import event
from companion.speech.character_voices import NARRATOR, character_voices
from companion.speech.fragments import Fragment, SoundEffect, parts
from companion.speech.phrasebook import Phrasebook
from companion.speech.playback import open_aloud
from companion.speech.reply import Reply
from companion.speech.sound_effects import LOUDNESS, PEAK, loudness, recipes, sound_effect
from companion.speech.voice import Voice
from tests.support.sound_card import likeness


def reply_to(*events):
    sentences, cues = Phrasebook("fig").script(events)
    return Reply(sentences, cues=cues)


def test_effects_and_voices_keep_their_places_and_leave_the_text_plain():
    reply = reply_to(
        event("sound_effect", name="knock"),
        event("told", text="It is Bob."),
        event("character_says", voice="gruff", text="Boo! Go away,"),
        event("told", text="he says."),
        event("character_says", voice="no such voice", text="No."),
        event("sound_effect", name="splash"),
    )
    gruff = character_voices()["gruff"]
    assert reply.text == "It is Bob. Boo! Go away, he says. No."
    assert list(parts(reply)) == [
        SoundEffect("knock"),
        Fragment("It is Bob."),
        Fragment("Boo!", gruff.pace, character=gruff),
        Fragment("Go away,", gruff.pace, character=gruff),
        Fragment("he says."),
        Fragment("No."),
        SoundEffect("splash"),
    ]


def test_every_effect_is_short_gentle_and_its_own():
    sounds = {name: sound_effect(name) for name in recipes()}
    for name, sound in sounds.items():
        power = abs(numpy.fft.rfft(sound)) ** 2
        assert len(sound) < 1.8 * RATE, name
        assert 0.3 * LOUDNESS < loudness(sound) < 1.01 * LOUDNESS, name
        assert abs(sound[[0, -1]]).max() < 0.01 < abs(sound).max() < 1.01 * PEAK, name
        assert power[200 * len(sound) // RATE :].sum() > 0.2 * power.sum(), f"a small speaker loses {name}"
    assert not any(numpy.array_equal(one, other) for one, other in itertools.combinations(sounds.values(), 2))


def test_an_effect_is_played_between_the_words_and_an_unknown_one_is_skipped(tmp_path):
    effects = [event("sound_effect", name=name) for name in ("no such sound", "boing")]
    with open_aloud("pyttsx3", speak_to=tmp_path / "out.wav") as player:
        player.start(reply_to(event("told", text="Up you go!"), *effects, event("told", text="And down.")))
        player.wait()
    played = soundfile.read(tmp_path / "out.wav")[0]
    assert likeness(played[RATE // 2 : -RATE // 2], sound_effect("boing")) > 0.99


@pytest.mark.parametrize("name", [name for name, voice in character_voices().items() if not voice.whispered])
def test_a_voice_has_its_pitch_however_the_sound_is_cut(name):
    voice, tone = character_voices()[name], numpy.sin(numpy.arange(RATE, dtype="f") * 2 * numpy.pi * 400 / RATE)
    whole, cut = (numpy.concatenate(list(voice.applied_to(numpy.array_split(tone, count)))) for count in (1, 7))
    numpy.testing.assert_allclose(cut, whole, atol=1e-3)
    assert abs(numpy.fft.rfft(whole, RATE)).argmax() == pytest.approx(400 * voice.pitch, abs=2)


def test_a_whisper_has_no_pitch():
    pulses = (numpy.arange(RATE) % 180 == 0).astype("f")
    (whisper,) = character_voices()["whisper"].applied_to([pulses])
    assert abs(numpy.corrcoef(whisper[180:], whisper[:-180])[0, 1]) < 0.2


def test_a_character_keeps_its_pace_whatever_its_pitch_and_is_level_with_the_narrator():
    with Voice("pyttsx3", pytest.fail) as voice:

        def spoken(character):
            fragment = Fragment("Who is that on my bridge?", character.pace, character=character)
            return numpy.concatenate(list(voice.speak(fragment)))

        plain = spoken(NARRATOR)
        for name, character in character_voices().items():
            sound = spoken(character)
            assert len(plain) / len(sound) == pytest.approx(character.pace, rel=0.15), name
            assert 0.4 < sound.std() / plain.std() < 1.3, name
