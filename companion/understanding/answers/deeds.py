"""Find the deed in an idea: in "I'm gonna hug my dog", it is "hug my dog"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from companion.understanding.answers.cues import cues
from companion.understanding.answers.said import Said


@dataclass(frozen=True)
class Deed:
    action: str
    """From the verb on, with the verb in its plain form if that is known."""
    owned: bool
    """Somebody says that they do it. "Hug it" has no doer, and might be meant for anyone."""
    known: bool
    """It starts with a verb that we know."""
    hero: str | None = None


def find_deed(said: Said, heroes: Mapping[str, str]) -> Deed | None:
    """`heroes` maps each way of saying a name to the name."""
    rest = cues().companions.after(said.text)
    if rest and _plain_verb((cues().intending.after(rest) or rest).split()[0], inflected=True):
        return Deed(rest, owned=False, known=True)
    hero, text = _named(said.text, heroes)
    after_doer = cues().doers.after(text)
    action = text if after_doer is None else after_doer
    planned = False
    while (rest := cues().intending.after(action)) or (rest := cues().fillers.after(action) if planned else None):
        action, planned = rest, True
    manner = action[: len(action) - len(cues().manner.after(action) or action)]
    first, _, rest = action.removeprefix(manner).partition(" ")
    owned = after_doer is not None or hero is not None
    if verb := _plain_verb(first, inflected=owned):
        return Deed(f"{manner}{verb} {rest}".strip(), owned or planned, known=True, hero=hero)
    states = cues().not_deeds.after(action) is not None or (not planned and cues().being.search(text))
    return Deed(action, owned=True, known=False, hero=hero) if owned and action and not states else None


def _named(text: str, heroes: Mapping[str, str]) -> tuple[str | None, str]:
    """The hero that a text opens with, and the rest."""
    way = max((way for way in heroes if text.startswith(f"{way} ")), key=len, default=None)
    return (heroes[way], text.removeprefix(f"{way} ")) if way else (None, text)


def _plain_verb(word: str, *, inflected: bool) -> str | None:
    forms = [word]
    if inflected and (found := re.fullmatch(r"(..+?)(ies|ied|es|s|ing|ed)", word)):
        root = found[1]
        forms += (
            [f"{root}y"] if found[2].startswith("ie") else [f"{root}e", root, root[:-1] if root[-1] == root[-2] else ""]
        )
    return next((form for form in forms if form in cues().verbs), None)
