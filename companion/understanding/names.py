"""Find the name that a misheard word was meant to be."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import jellyfish
from rapidfuzz import fuzz

from companion.english.language import language
from companion.english.sounds import skeleton
from companion.english.words import Pause, Word, phrase
from companion.shared_types.grammar import Choices, Phrase

_NEAR_SPELLING = 80
_NEAR_SOUND = 66  # with the same sound code; "mom" and Mimo share a code, but score 57
_SAME_SOUNDS = 80
_MOST_OF_A_NAME, _SHORTEST_GARBLED = 85, 4
_LONG_NAME = 8  # sounds
_TELLING_LENGTH = 6  # from here on, sounding the same is no accident


@dataclass(frozen=True)
class Likeness:
    names: tuple[str, ...]
    """More than one is a tie."""
    sure: bool


@functools.lru_cache(maxsize=4096)
def like(said: Phrase, choices: Choices) -> Likeness | None:
    letters = "".join(said)
    if len(letters) < 3 or any(word.isdigit() or "'" in word for word in said):
        return None
    is_a_name = letters in language().given_names  # Georgie is not George misspelled
    scores: dict[str, tuple[bool, float]] = {}
    for wording, name in choices.phrases.items():
        spelling = "".join(wording)
        if _sounds_the_same(said, wording):
            scores[name] = max(scores.get(name, (False, 0.0)), (True, fuzz.ratio(letters, spelling)))
        if (score := fuzz.ratio(letters, spelling)) < _NEAR_SOUND:
            continue
        same_sound = jellyfish.metaphone(letters) == jellyfish.metaphone(spelling)
        if same_sound or (score >= _NEAR_SPELLING and len(said) <= len(wording)):
            sure = score == 100 or (same_sound and len(spelling) >= _TELLING_LENGTH and not is_a_name)
            scores[name] = max(scores.get(name, (False, 0.0)), (sure, score))
    if not scores:
        return None
    best = max(scores.values())
    return Likeness(tuple(name for name, score in scores.items() if score == best), sure=best[0])


def hero_named(said: Phrase, heroes: Choices) -> str | None:
    """The one hero whom these words surely name."""
    if name := heroes.phrases.get(said):
        return str(name)
    near = like(said, heroes)
    names = heroes.aliases.get(said) or (near.names if near and near.sure else ())
    return names[0] if len(names) == 1 else None


def respelled(words: Sequence[Word], heroes: Choices, is_common: Callable[[str], bool]) -> list[Word]:
    """A transcript with the playing heroes' names put right: "me mo" and "Mimel" are Mimo, and "lunars" is Luna's."""
    playing = {name for wording, name in heroes.phrases.items() if not wording[1:] and name not in heroes.unplayed}

    def named(letters: str, pause: Pause) -> list[Word]:
        name = hero_named((letters,), heroes)
        return [Word(phrase(name)[0], f" {name}", pause)] if name and name in playing else []

    def garbled(word: Word) -> list[Word]:
        """A capital on a word that nobody has heard of, which holds most of one hero's name."""
        if not word.written.strip().istitle() or is_common(word.text) or word.text in language().given_names:
            return []
        long_enough = (name for name in playing if min(len(name), len(word.text)) >= _SHORTEST_GARBLED)
        near = [name for name in long_enough if fuzz.partial_ratio(word.text, name.lower()) >= _MOST_OF_A_NAME]
        return named(near[0].lower(), word.pause) if len(near) == 1 and (word.text,) not in heroes.phrases else []

    found: list[Word] = []
    for word in words:
        if found and word.text.isalpha() and (joined := named(found[-1].text + word.text, word.pause)):
            found[-1:] = joined
        elif (
            word.text[-1] in "sz"
            and (word.text,) not in heroes.phrases
            and (owner := named(word.text[:-1], Pause.NONE))
        ):
            found += [*owner, Word("'s", "'s", word.pause)]
        else:
            found += named(word.text, word.pause) or garbled(word) or [word]
    return found


def _sounds_the_same(said: Phrase, wording: Phrase) -> bool:
    """A long invented name is never spelled the same way twice. A shared "Princess" is no evidence."""
    heard, known = (skeleton(" ".join(w for w in a if w not in b)) for a, b in ((said, wording), (wording, said)))
    fits = len(said) <= len(wording) and min(len(heard), len(known)) >= _LONG_NAME
    return fits and fuzz.ratio(heard, known) >= _SAME_SOUNDS
