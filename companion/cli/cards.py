"""`companion cards`: write hero cards and a sheet of things to say, for printing."""

import argparse

from companion import folders, settings
from companion.campaign.history import Snapshot
from companion.cli import printouts
from companion.family.folder import read_family
from companion.printouts import pages
from companion.printouts.cards import cards_page
from companion.rules import games
from companion.saves.reader import read_save

_NAME = "hero-cards"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    printouts.add_arguments(parser, f"{_NAME}.html")
    parser.add_argument(
        "--game", dest="rules", type=str.lower, choices=games.NAMES, help="default: the one last played"
    )


def run(options: argparse.Namespace) -> int:
    chosen = settings.from_options(options)
    if options.save or options.story or chosen.save.exists():
        with read_save(chosen.save) as save:
            snapshot, cast = save.snapshot(printouts.chosen_story(save, options.story)), save.household.cast
    else:  # Cards are wanted before the first game too.
        snapshot, cast = Snapshot(chosen.game if chosen.game in games.NAMES else games.DEFAULT), {}
    game = read_family(folders.config()).content().game(options.rules or snapshot.game, cast.values())
    state = game.load(snapshot.games.get(game.name, {}))
    if not state.heroes:
        state.heroes = {name: game.recruit(profile) for name, profile in game.bench.items()}
    written = pages.write(options.out, _NAME, {".html": cards_page(game, state)})
    print(f"Wrote {written}. Open it in a browser to print it.")
    return 0
