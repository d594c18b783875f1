"""`companion cards`: write hero cards and a sheet of things to say, for printing."""

import argparse

from companion import folders, settings
from companion.cli import keepsakes
from companion.family.folder import read_family
from companion.keepsakes import pages
from companion.keepsakes.cards import cards_page
from companion.rules import games
from companion.saves.reader import read_save
from companion.table.history import Moment

_NAME = "hero-cards"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    keepsakes.add_arguments(parser, f"{_NAME}.html")
    parser.add_argument(
        "--game", dest="rules", type=str.lower, choices=games.NAMES, help="default: the one last played"
    )


def run(options: argparse.Namespace) -> int:
    chosen = settings.from_options(options)
    if options.save or options.story or chosen.save.exists():
        with read_save(chosen.save) as save:
            moment, cast = save.moment(keepsakes.chosen_story(save, options.story)), save.household.cast
    else:  # Cards are wanted before the first game too.
        moment, cast = Moment(chosen.game if chosen.game in games.NAMES else games.DEFAULT), {}
    game = read_family(folders.config()).shelf().game(options.rules or moment.game, cast.values())
    state = game.load(moment.games.get(game.name, {}))
    if not state.heroes:
        state.heroes = {name: game.recruit(profile) for name, profile in game.bench.items()}
    written = pages.write(options.out, _NAME, {".html": cards_page(game, state)})
    print(f"Wrote {written}. Open it in a browser to print it.")
    return 0
