"""`companion play`: a game by microphone, by typing, or from recordings."""

import argparse

from companion import settings
from companion.cli import streams
from companion.errors import CompanionError
from companion.rules import games
from companion.runtime.opening import Plan
from companion.runtime.typed import play_typed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help="type in place of speaking, one utterance a line")
    source.add_argument("--audio", nargs="+", metavar="FILE", help="play recordings in place of the microphone")
    parser.add_argument("--json", action="store_true", help="write one line of JSON for each utterance")
    parser.add_argument("--seed", type=int, metavar="N", help="throw the same dice, and say the same words, each time")
    settings.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    chosen = settings.from_options(options)
    if chosen.game not in (None, *games.NAMES):
        raise CompanionError(f"there is no game called {str(chosen.game)[:40]!r}; choose from {', '.join(games.NAMES)}")
    plan = Plan(chosen, options.json, options.seed)
    if options.json:
        streams.require("stdout", "--json")
    if options.text:
        streams.require("stdin", "--text")
        return play_typed(plan)
    if options.audio:
        from companion.runtime.recorded import play_recorded

        play_recorded(plan, options.audio)
    else:
        from companion.runtime.live import play_live

        play_live(plan)
    return 0
