"""Read a family's own heroes, who are added to the ready-made ones."""

from collections.abc import Sequence

import msgspec

from companion import limits
from companion.family.parts import Mistake, Part, excerpt
from companion.family.shapes import fit
from companion.rules.naming import folded
from companion.rules.party import capitalised
from companion.rules.state import DESCRIPTORS, Descriptors, Hero

_DESCRIPTOR_CHARACTERS = 200


class _Entry(msgspec.Struct, frozen=True):
    name: str
    title: str = ""
    specialty: str = ""
    appearance: str = ""
    dream: str = ""
    possession: str = ""
    pronunciation: str = ""


def read_heroes(tree: Part, earlier: Sequence[Hero]) -> list[Hero]:
    if [key.text.lower() for key, _ in tree.pairs] == ["heroes"]:
        tree = tree.pairs[0][1]
    heroes: list[Hero] = []
    for part in tree.as_list():
        hero = _hero(fit(part, _Entry), part)
        if any(folded(other.name) == folded(hero.name) for other in (*earlier, *heroes)):
            raise Mistake(part.line, f"there are two heroes called {hero.name}; rename or remove one")
        if len(earlier) + len(heroes) == limits.HEROES:
            raise Mistake(part.line, f"there are over {limits.HEROES} heroes; remove some")
        heroes.append(hero)
    return heroes


def _hero(entry: _Entry, part: Part) -> Hero:
    for key, text in msgspec.structs.asdict(entry).items():
        most = _DESCRIPTOR_CHARACTERS if key in DESCRIPTORS else limits.NAME_CHARACTERS
        if len(text) > most:
            raise Mistake(part.lines().get(text, part.line), f"the {key} has over {most} characters; make it shorter")
    if not folded(entry.name):
        raise Mistake(part.line, f"the name {excerpt(entry.name)} can't be said; write it in letters")
    descriptors = Descriptors(**{key: getattr(entry, key).removesuffix(".") for key in DESCRIPTORS})
    title = capitalised(entry.title.removeprefix("the ").removeprefix("The "))
    return Hero(capitalised(entry.name), title, descriptors, pronunciation=entry.pronunciation)
