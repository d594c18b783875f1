"""Find the thing, the way or the theme that some words point at: by a shared word, or else by meaning."""

from collections.abc import Sequence

from companion.understanding.answers.cues import cues
from companion.understanding.answers.said import stem, stems
from companion.understanding.answers.sorting import likeness

_GEAR_FITS = 0.45
_OPTION_FITS, _OPTION_MARGIN = 0.2, 0.06
_THEME_FITS = 0.36


def gear_for(action: str, approach: str, gear: Sequence[str]) -> list[str]:
    """What an idea brings into play, best first. Any spell brings "night magic", but no "magic fork"."""
    said = stems(action)
    named = [thing for thing in gear if _telling(thing) & said or thing.lower().endswith(approach)]
    near = sorted(zip(likeness(action, gear), gear, strict=True), reverse=True)
    return named or [thing for score, thing in near if score >= _GEAR_FITS]


def option_for(text: str, options: Sequence[str], *, by_meaning: bool) -> int | None:
    """The position of the one that is meant, from 1, if one stands out."""
    shared = [float(len(stems(text) & stems(option))) for option in options]
    if position := _standing_out(shared, least=1, margin=1):
        return position
    return _standing_out(likeness(text, options), _OPTION_FITS, _OPTION_MARGIN) if by_meaning else None


def theme_for(wish: str, themes: dict[str, str]) -> str | None:
    """`themes` maps what each is about to its name."""
    position = _standing_out(likeness(wish, list(themes)), _THEME_FITS, margin=0)
    return list(themes.values())[position - 1] if position else None


def _telling(thing: str) -> set[str]:
    return stems(thing) - set(map(stem, cues().vague))


def _standing_out(scores: list[float], least: float, margin: float) -> int | None:
    best, second, *_ = [*sorted(scores, reverse=True), 0, 0]
    return scores.index(best) + 1 if best >= least and best - second >= margin else None
