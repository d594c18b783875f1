"""Tell which named thing a player means."""

import re
import unicodedata
from collections.abc import Iterable

from companion.english.nouns import singular

_GLUE = frozenset("a an the his her their my your of and or at in on to for that with s".split())  # noqa: SIM905


def folded(name: str) -> str:
    """The form in which "Zoë" and "ZOE" are one name."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name.casefold()) if letter.isalnum())


def short_forms(text: str) -> list[str]:
    """The runs of up to three words by which people refer to a longer description, and the whole of it."""
    words = re.findall(r"[\w']+", text.lower())
    runs = (words[start : start + size] for size in (1, 2, 3) for start in range(len(words) - size + 1))
    forms = [" ".join(run) for run in runs if not {run[0], run[-1]} & _GLUE]
    return [*forms, text.lower()] if words else []


def meant(said: str, among: Iterable[str]) -> str | None:
    """The description that holds what was said: "owl" is "a Night Owl", but "magic rope" is no "magic fork"."""
    wanted = _stems(said)
    fits = [
        (len(wanted & stems), -len(stems), text)
        for text in among
        if wanted and (stems := _stems(text)) and (wanted <= stems or stems <= wanted or _head(said) in stems)
    ]
    return max(fits)[2] if fits else None


def same_as(said: str, among: Iterable[str]) -> str | None:
    """The name that differs only in its endings: "climb" is "climbing", but "ice magic" is no "fire magic"."""
    wanted = _stems(said)
    return next((name for name in among if name == said or (wanted and _stems(name) == wanted)), None)


def is_part_of(said: str, name: str) -> bool:
    return bool(wanted := _stems(said)) and wanted <= _stems(name)


def telling_words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.lower()) if word not in _GLUE]


def _stems(text: str) -> set[str]:
    return set(map(_stem, telling_words(text)))


def _head(text: str) -> str:
    return _stem(text.lower().split()[-1])


def _stem(word: str) -> str:
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=...)(ing|ed|e)$", "", singular(folded(word))))
