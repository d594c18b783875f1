"""The built-in heroes' and creatures' ratings, in the order Conjure, Fight, Move, Shoot, Socialize."""

from companion.rules.lands.state import ABILITIES, Sheet

SAMPLE_HEROES = {  # LFF-4
    "Mimo": (1, 3, 1, 1, 1),
    "Luna": (3, 1, 1, 1, 1),
    "George": (1, 1, 1, 2, 2),
    "Loogie": (1, 2, 2, 1, 1),
    "Ivy": (2, 1, 1, 1, 2),
}

CREATURES = {  # LFF-40
    "orc": (0, 1, 1, 1, 1),
    "troll": (0, 3, 1, 1, 1),
    "dragon": (5, 10, 4, 5, 3),
    "champion": (0, 3, 2, 2, 2),
    "sorcerer": (5, 2, 1, 1, 3),
    "death lord": (1, 5, 2, 1, 1),
    "skeleton": (0, 1, 1, 1, 0),
    "vampire": (3, 3, 4, 1, 3),
    "wraith": (3, 2, 4, 1, 1),
    "zombie": (0, 1, 1, 0, 0),
    "bear": (0, 3, 2, 0, 0),
    "horse": (0, 1, 3, 0, 0),
    "lion": (0, 3, 3, 0, 0),
    "serpent": (1, 2, 2, 1, 0),
    "wolf": (0, 1, 2, 0, 0),
    "soldier": (0, 2, 1, 1, 1),
    "archer": (0, 1, 1, 2, 1),
    "knight": (0, 3, 3, 0, 2),
    "elf": (1, 1, 2, 3, 1),
    "dwarf": (0, 3, 1, 0, 1),
}

SAME_CREATURE = {"shadow lord": "death lord", "death lord": "shadow lord"}
MOUNTED = ("knight",)

ALLY = "ally"
SUMMONED = (0, 1, 1, 0, 0)  # LFF-27
ORDINARY = (1, 1, 1, 1, 1)


def sheet(ratings: tuple[int, ...]) -> Sheet:
    return Sheet(dict(zip(ABILITIES, ratings, strict=True)))


def creature(name: str) -> Sheet:
    return sheet(CREATURES.get(name) or CREATURES.get(SAME_CREATURE.get(name, ""), ORDINARY))
