"""Make a sentence fit to be asked about, after "Did you say"."""

import re

from companion.yaml_files import INTENTS, read_yaml

_WORDING: dict[str, dict[str, str]] = read_yaml(INTENTS / "common" / "quoting.yaml")


def smoothed(sentence: str) -> str:
    """So "roll 1 dice" becomes "roll one die"."""
    for pattern, wording in _WORDING["smoother"].items():
        sentence = re.sub(pattern, wording, sentence)
    return sentence


def rounded_off(start: str) -> str:
    """So "give Luna a thing called" becomes "give Luna something"."""
    endings = (
        re.subn(pattern, wording, start, count=1, flags=re.I) for pattern, wording in _WORDING["endings"].items()
    )
    return next(text for text, fitted in endings if fitted)
