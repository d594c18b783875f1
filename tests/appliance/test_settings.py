"""The settings file, and the flags that override it."""

import argparse
import dataclasses
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from companion import folders, settings
from companion.errors import CompanionError
from companion.settings import Settings

PROJECT = Path(__file__).parents[2]
NAMES = [setting.name for setting in dataclasses.fields(Settings)]
CLEAN = 'mic = "Zoë USB"\nheadset = true\nbutton = 17\nsensitivity = "high"\nlead_in = 0.5\n'


def load(content=None, *flags):
    if content is not None:
        folders.config().mkdir(parents=True, exist_ok=True)
        folders.settings_file().write_bytes(content.encode() if isinstance(content, str) else content)
    parser = argparse.ArgumentParser()
    settings.add_arguments(parser)
    return settings.from_options(parser.parse_args(flags))


def test_with_no_file_the_defaults_hold_and_nothing_is_written(home):
    assert load() == Settings()
    assert load().save.is_relative_to(home)
    assert list(home.iterdir()) == []


def test_a_flag_overrides_the_file_even_to_switch_something_off():
    chosen = load(CLEAN, "--no-headset", "--lead-in", "0", "--button", "key_space")
    assert chosen == Settings(mic="Zoë USB", sensitivity="high", button="KEY_SPACE")


def test_an_empty_flag_goes_back_to_the_default_device():
    assert not load(CLEAN, "--mic", "").mic


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("\n", "  \n\n").strip() + '\nspeaker = ""',
        'MIC = "Zoë USB"\nHeadset = True # yes\nbutton = "GPIO17"\nsensitivity = "HIGH"\nlead-in = "0.5"',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert load(content) == Settings(mic="Zoë USB", headset=True, button=17, sensitivity="high", lead_in=0.5)


def test_paths_in_the_file_do_not_depend_on_the_working_folder(home):
    chosen = load('save = "ours.db"\nmodel = "~/model"', "--speak-to", "out.wav")
    assert (chosen.save, chosen.model, chosen.speak_to) == (
        folders.config() / "ours.db",
        home / "model",
        Path("out.wav"),
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('\n\nspeeker = "USB"', ":3: there is no setting called 'speeker'; did you mean speaker?"),
        ('mic = "a"\nvoice = "robot"', ":2: voice must be auto, piper or pyttsx3"),
        ("button = 40", "button must be a GPIO number from 0 to 27, or a key"),
        ("light = true", "light must be a GPIO number"),
        ("lead_in = nan", "lead_in must be from 0 to 5 seconds"),
        ("lead_in = -1", "lead_in must be from 0 to 5 seconds"),
        ("mute = 3", "mute must be true or false"),
        ('mic = ["a"]', "mic takes one value"),
        ('save = "a\\u0000"', "save must be a short line"),
        ("mic = USB", "line 1"),
        ("mic = " + "[" * 5_000, "too large"),
        ("light = " + "9" * 5_000, "too large"),
        ("light = 0x" + "f" * 5_000, "light"),
        ("#" * 1_000_000, "is over 20,000 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_place_and_cure(content, complaint):
    with pytest.raises(CompanionError, match=re.escape(complaint)) as refusal:
        load(content)
    assert str(refusal.value).startswith(str(folders.settings_file()))


VALUES = st.text(max_size=12) | st.text("0123456789.-e", max_size=6) | st.from_regex(r'"[~/\w ²]{0,9}"', fullmatch=True)


@examples(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.binary(max_size=40) | st.builds("{} = {}".format, st.sampled_from(NAMES), VALUES))
def test_any_file_is_read_or_refused_in_a_line(content):
    try:
        assert isinstance(load(content), Settings)
    except CompanionError as refusal:
        assert "\n" not in str(refusal)


def test_the_installers_sample_is_valid_with_every_line_switched_on():
    sample = (PROJECT / "scripts/pi/settings.toml").read_text()
    assert load(sample) == Settings(allow_switch_off=True)
    assert load(re.sub(r"# (\w+ =)", r"\1", sample)).push_to_talk


def test_every_setting_is_documented():
    assert re.findall(r"^\| `(\w+)` \|", (PROJECT / "docs/settings.md").read_text(), re.MULTILINE) == NAMES
