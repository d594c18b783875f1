"""Say of a hero what a child said as that hero."""

import re

from companion.yaml_files import INTENTS, read_yaml

_SWAPS: dict[str, str] = read_yaml(INTENTS / "common" / "persons.yaml")
_FIRST_PERSON = re.compile(rf"\b({'|'.join(sorted(_SWAPS, key=len, reverse=True))})\b", re.IGNORECASE)


def third_person(text: str) -> str:
    """Pip dreams of "finding their mum", since "my mum" would be the companion's."""
    return _FIRST_PERSON.sub(lambda found: _SWAPS.get(found[0].lower(), found[0]), text)
