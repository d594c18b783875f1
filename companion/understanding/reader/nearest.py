"""Find the option, the theme or the belongings that some words point at: by a shared word, or else by meaning."""

from collections.abc import Mapping

from companion.english.language import language
from companion.english.words import phrase
from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import Move
from companion.understanding.reader.model import installed_reader
from companion.understanding.thresholds import fitted

_STEM = 4  # letters: "dance" is about "dancing"


def with_nearest(move: Move, said: str, grammar: Grammar) -> Move:
    """An idea gains the descriptors and items that it brings into play, and a wish the theme nearest to it."""
    if move.intent == "attempt":
        gear = {thing: _likeness(said, _without_vague_words(thing)) for thing in grammar.lists["gear"].phrases.values()}
        gear |= {
            thing: 1.0 for thing in gear if phrase(thing)[-1] == move.text("approach")
        }  # any spell is "night magic"
        best_first = sorted(gear, key=gear.__getitem__, reverse=True)
        return move.plus(fits=[thing for thing in best_first if gear[thing] >= fitted().reader.gear_likeness])
    if move.intent == "start_adventure" and move.has("wish") and not move.has("theme"):
        themes = {name: " ".join(about) for about, name in grammar.lists["story_theme"].phrases.items()}
        return move.plus(theme=_nearest(move.text("wish"), themes, fitted().reader.theme_likeness))
    return move


def position_of(text: str, grammar: Grammar) -> str | None:
    """Which of the things on offer is "the hot one", as an ordinal."""
    options = dict(zip(language().positions, map(" ".join, grammar.lists["described"].phrases), strict=False))
    counted = (name for name, words in language().positions.items() if not words.isdisjoint(phrase(text)))
    by_meaning = _nearest(text, options, fitted().reader.option_likeness)
    return _nearest(text, options, 1.0) or next(counted, by_meaning)


def _nearest(text: str, candidates: Mapping[str, str], least: float) -> str | None:
    scores = {name: _likeness(text, words) for name, words in candidates.items()}
    best, second, *_ = [*sorted(scores.values(), reverse=True), 0, 0]
    return max(scores, key=scores.__getitem__) if best >= least and best > second else None


def _likeness(text: str, other: str) -> float:
    """How many stems they share; or else, below 1, how close their closest words are in meaning."""
    left, right = _telling(text), _telling(other)
    if shared := {word[:_STEM] for word in left} & {word[:_STEM] for word in right}:
        return len(shared)
    return min(reader.vectors.likeness(left, right), 0.99) if (reader := installed_reader()) else 0.0


def _without_vague_words(text: str) -> str:
    return " ".join(word for word in phrase(text) if word not in language().vague)


def _telling(text: str) -> list[str]:
    plain = language().small_words | language().articles
    return [word for word in phrase(text) if word.isalpha() and word not in plain]
