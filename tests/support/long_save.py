"""A save from years of play: seven heroes, forty items and as many moves as asked for."""

from contextlib import closing
from dataclasses import replace
from itertools import cycle, product

from companion.saves.save import Save
from tests.support.typist import open_game

HEROES = ("Loogie", "Mimo", "George", "Luna", "Ivy", "Pip", "Zorblax")
ITEMS = [
    f"{colour} {thing}"
    for colour, thing in product(
        ("red", "blue", "green", "golden", "silver"),
        ("lantern", "rope", "feather", "hat", "whistle", "map", "spoon", "kite"),
    )
]


def build_long_save(path, moves=100_000):
    """Really play the last 150 moves or so, and repeat their journal entries for the years before."""
    with open_game(path, game="fig") as say:
        say("add a hero called Pip", "add a hero called Zorblax")
        for hero, item in zip(cycle(HEROES), ITEMS):
            assert say(f"give {hero} a magic {item}").decision == "act"
        for hero, _ in zip(cycle(HEROES), range(110)):
            assert say(f"{hero} got a four and a five").decision == "act"
        heroes = say.state["heroes"].values()
        assert (len(heroes), sum(len(hero["items"]) for hero in heroes)) == (len(HEROES), len(ITEMS))
    with closing(Save(path)) as save, save.writing() as tables:
        start, *played = tables.steps("")
        rolls = [replace(entry, moment=None) for entry in played[-100:]]
        early = [replace(entry, moment=None) for entry in played[:-101]]
        years = [entry for entry, _ in zip(cycle(rolls), range(moves - len(played)))]
        journal = [start, *early, *years, *played[-101:]]
        tables.put_steps("", (replace(entry, number=number) for number, entry in enumerate(journal)))
        tables.put_cursor("", len(journal) - 1)
        tables.put_household(tables.household(), moves=len(years))
