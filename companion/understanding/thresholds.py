"""Every number that the arbiter goes by. The values are in models/thresholds.toml, and scripts/fit fits them."""

import functools
from importlib.resources import files

import msgspec


class Thresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in the file."""

    unguided: float
    guessed_name: float
    narrated_word: float
    unshared_sound: float
    casting_vote: float
    overruling_gap: float
    least_gap: float
    allowed: float
    allowed_for_sound: float
    allowed_for_shared_sound: float
    allowed_for_small_grammar: float
    unlikeness: float
    contradiction: float
    ask_within: float
    near_miss_within: float
    margin: float
    number_margin: float
    sensitivity_leeway: float
    called_leeway: float
    clear_below: float
    clear_margin: float
    hopeless_above: float


@functools.cache
def fitted() -> Thresholds:
    return msgspec.toml.decode((files("companion.models") / "thresholds.toml").read_bytes(), type=Thresholds)
