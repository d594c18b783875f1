"""The family's settings: one TOML file, with flags overriding it.

Each field of `Settings` is at once a key of the file and a flag of `companion play`.
"""

import argparse
import difflib
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypeVar

from companion import folders, limits
from companion.errors import CompanionError
from companion.yaml_files import read_text

_T = TypeVar("_T")
_Reader = Callable[[str], object]
"""Turns what was typed into a value, or raises ArgumentTypeError with what it should have been."""


def _words(text: str) -> str:
    if len(text) > limits.LINE_CHARACTERS or "\0" in text:
        raise argparse.ArgumentTypeError("must be a short line of text")
    return text.strip()


def _lower_case_name(text: str) -> str | None:
    return _words(text).lower() or None


def _path(text: str) -> Path:
    if not _words(text):
        raise argparse.ArgumentTypeError("must be a path")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # "~" is followed by no user's name
        return Path(text)


def _one_of(*choices: str) -> _Reader:
    def read(text: str) -> str:
        if (choice := text.strip().lower()) not in choices:
            raise argparse.ArgumentTypeError(f"must be {', '.join(choices[:-1])} or {choices[-1]}")
        return choice

    return read


def _switch(text: str) -> bool:
    if (word := text.strip().lower()) not in ("true", "yes", "on", "false", "no", "off"):
        raise argparse.ArgumentTypeError("must be true or false")
    return word in ("true", "yes", "on")


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", text.strip()) or float(text) > limits.LEAD_IN_SECONDS:
        raise argparse.ArgumentTypeError(f"must be from 0 to {limits.LEAD_IN_SECONDS} seconds")
    return float(text)


def _pin(text: str) -> int:
    pin = re.fullmatch(r"(?:gpio|bcm)? ?(\d{1,2})", text.strip().lower())
    if not pin or int(pin[1]) > 27:
        raise argparse.ArgumentTypeError("must be a GPIO number from 0 to 27")
    return int(pin[1])


def _pin_or_key(text: str) -> int | str:
    if re.fullmatch(r"(KEY|BTN)_\w{1,40}", key := text.strip().upper()):
        return key
    try:
        return _pin(text)
    except argparse.ArgumentTypeError as error:
        raise argparse.ArgumentTypeError(f"{error}, or a key such as KEY_PLAYPAUSE") from None


def _setting(default: _T, read: _Reader, metavar: str, about: str) -> _T:
    return field(default=default, metadata={"read": read, "flag": {"type": read, "metavar": metavar, "help": about}})


def _choice(default: _T, choices: str, about: str) -> _T:
    return _setting(default, _one_of(*choices.split("|")), choices, about)


def _off(about: str) -> bool:
    """Declare an on/off setting that is off by default."""
    flag = {"action": argparse.BooleanOptionalAction, "help": about}
    return field(default=False, metadata={"read": _switch, "flag": flag})


@dataclass(frozen=True)
class Settings:
    """Every setting, with its default, its parser and its help text."""

    game: str | None = _setting(None, _lower_case_name, "GAME", "fig, lands, fia or froth (default: the last played)")
    save: Path = field(
        default_factory=folders.default_save,
        metadata={"read": _path, "flag": {"type": _path, "metavar": "FILE", "help": "the save to play in"}},
    )
    recognizer: str = _choice("auto", "auto|vosk|moonshine", "auto is Vosk once its model is installed")
    model: Path | None = _setting(None, _path, "DIR", "a folder that holds a Vosk or Moonshine model")
    voice: str = _choice("auto", "auto|piper|pyttsx3", "auto is Piper once it is installed")
    mic: str | None = _setting(None, _words, "NAME", "part of a microphone's name; see `companion devices`")
    speaker: str | None = _setting(None, _words, "NAME", "part of a speaker's name")
    mute: bool = _off("make no sound and load no voice")
    speak_to: Path | None = _setting(None, _path, "OUT.wav", "write the sound to a file in place of the speaker")
    wake_word: str = _setting("", _words, "WORD", "take commands only after this word")
    sensitivity: Literal["low", "normal", "high"] = _choice("normal", "low|normal|high", "how readily it acts")
    headset: bool = _off("the microphone can't hear the speaker, so listen during even the first reply")
    lead_in: float = _setting(0.0, _seconds, "SECONDS", "a pause before each reply, for a speaker that wakes slowly")
    push_to_talk: bool = _off("listen only while the button is held")
    button: int | str | None = _setting(None, _pin_or_key, "PIN|KEY", "a GPIO number, or a key such as KEY_PLAYPAUSE")
    light: int | None = _setting(None, _pin, "PIN", "the GPIO number of a light that shows when it listens")
    allow_switch_off: bool = _off('let "switch off" shut the computer down')
    service: bool = _off("run unattended: wait for missing devices, and log nothing that it overhears")


_FIELDS = {setting.name: setting for setting in fields(Settings)}


def add_arguments(parser: argparse.ArgumentParser, *names: str) -> None:
    """Add a flag for each named setting, or for all of them."""
    for name in names or _FIELDS:
        parser.add_argument("--" + name.replace("_", "-"), default=None, **_FIELDS[name].metadata["flag"])


def from_options(options: argparse.Namespace) -> Settings:
    """Return the settings file's values, overridden by the flags that were given."""
    return Settings(**{**read_file(folders.settings_file()), **from_flags(options)})


def from_flags(options: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _FIELDS if (value := getattr(options, name, None)) is not None}


def read_file(path: Path) -> dict[str, Any]:
    """Return the settings that a file makes: none if it doesn't exist. Its relative paths start from its folder."""
    text = read_text(path, limits.SETTINGS_BYTES) if path.exists() else ""
    values = {}
    for key, typed in _parse(text, path).items():
        line = re.search(rf"^[ \t\[\"']*{re.escape(key)}\b", text, re.MULTILINE)
        place = f"{path}:{text.count(chr(10), 0, line.start()) + 1}" if line else str(path)
        name = re.sub(r"[- ]", "_", key.lower())
        if name not in _FIELDS:
            near = difflib.get_close_matches(name[:40], _FIELDS, 1)
            cure = f"did you mean {near[0]}?" if near else "`companion play --help` lists them"
            raise CompanionError(f"{place}: there is no setting called {key[:40]!r}; {cure}")
        if not isinstance(typed, str | int | float):
            raise CompanionError(f"{place}: {name} takes one value; write it as {name} = ...")
        if typed == "":
            continue
        try:
            value = _FIELDS[name].metadata["read"](str(typed))
        except argparse.ArgumentTypeError as error:
            raise CompanionError(f"{place}: {name} {error}") from None
        except ValueError:  # a number with more digits than Python will print
            raise CompanionError(f"{place}: {name} is too large; use a smaller number") from None
        values[name] = path.parent / value if isinstance(value, Path) else value
    return values


def _parse(text: str, path: Path) -> Mapping[str, object]:
    # TOML knows only the lower-case spellings.
    text = re.sub(r"=[ \t]*(true|false)(?=[ \t]*(#|$))", lambda found: found[0].lower(), text, flags=re.I | re.M)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = str(error)[:120] if isinstance(error, tomllib.TOMLDecodeError) else "a value is too large"
        raise CompanionError(f'{path}: {cause}; write one setting a line, as in mic = "USB"') from error
