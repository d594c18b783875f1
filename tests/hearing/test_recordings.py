import numpy
import pytest
import soundfile

from companion import limits
from companion.errors import CompanionError
from companion.hearing.recordings import check_recordings, read_blocks


def tone(rate, seconds=1, channels=1):
    return numpy.tile(0.5 * numpy.sin(2 * numpy.pi * 440 * numpy.arange(rate * seconds) / rate)[:, None], channels)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8_000, 1), ("a.WAV", 96_000, 6), ("a.flac", 44_100, 2), ("a.ogg", 22_050, 1), ("a.mp3", 48_000, 2)],
)
def test_any_recording_comes_out_as_16_khz_mono(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, tone(rate, 2, channels), rate)
    samples = numpy.concatenate(list(read_blocks(tmp_path / name)))
    assert len(samples) == pytest.approx(32_000, abs=1_000)
    assert abs(numpy.fft.rfft(samples, 32_000)).argmax() == 880
    assert samples.std() == pytest.approx(0.35, abs=0.03)


def cut_short(path):
    soundfile.write(path, numpy.random.default_rng(1).uniform(-1, 1, 80_000), 16_000, format="FLAC")
    path.write_bytes(path.read_bytes()[:50_000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no recording"),
        (lambda path: path.mkdir(), "no recording"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.write_text("hello " * 100), "broken"),
        (lambda path: path.write_bytes(b"\xff\xfb\x90\x00" + bytes(range(256)) * 20), "broken"),
        (lambda path: soundfile.write(path, [], 16_000), "no sound"),
        (lambda path: soundfile.write(path, [0.1] * 9, 1), "samples a second"),
        (cut_short, "broken"),
    ],
)
def test_a_bad_recording_gets_one_line(tmp_path, capfd, make, cause):
    make(path := tmp_path / "clip.wav")
    with pytest.raises(CompanionError, match=f"^(?=.*clip.wav)(?=.*{cause}).*; .*$"):
        check_recordings([path])
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(("limit", "value"), [("RECORDING_SECONDS", 2), ("RECORDING_BYTES", 1_000)])
def test_a_recording_past_a_limit_is_refused(tmp_path, monkeypatch, limit, value):
    soundfile.write(tmp_path / "a.wav", tone(8_000, 3), 8_000)
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(CompanionError, match="shorter"):
        check_recordings([tmp_path / "a.wav"])


def test_values_that_are_no_sound_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [numpy.nan, numpy.inf, -1e30] * 999, 16_000, subtype="FLOAT")
    assert abs(numpy.concatenate(list(read_blocks(tmp_path / "a.wav")))).max() <= 1
