"""Every number that the arbiter goes by. The values are in models/thresholds.toml, and scripts/fit fits them."""

import functools
from importlib.resources import files

import msgspec


class ReaderThresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The probabilities that the reader's proposals need. Each field is explained in the file."""

    act: dict[str, float]
    ask: dict[str, float]
    guess: float
    slot: float
    second_move: float
    plain: float
    hero_leeway: float
    lull_leeway: float
    called_leeway: float
    sensitivity_leeway: float
    least_fluency: float
    chatter_asked: float
    chatter_ignored: float
    gear_likeness: float
    theme_likeness: float
    option_likeness: float


class SecondPassThresholds(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """When the recogniser's first pass is enough. Each field is explained in the file."""

    close_gap: float
    sure_talk: float
    short_words: int
    long_words: int
    certain: float
    fluent: float
    mumbled: float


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
    unplayed_gap: float
    unplayed_fluency: float
    ask_within: float
    near_miss_within: float
    margin: float
    number_margin: float
    sensitivity_leeway: float
    called_leeway: float
    clear_below: float
    clear_margin: float
    hopeless_above: float
    second_pass: SecondPassThresholds
    reader: ReaderThresholds


@functools.cache
def fitted() -> Thresholds:
    return msgspec.toml.decode((files("companion.models") / "thresholds.toml").read_bytes(), type=Thresholds)
