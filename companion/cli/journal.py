"""`companion journal`: write the story so far as a storybook."""

import argparse

from companion import settings
from companion.cli import printouts
from companion.printouts import pages
from companion.printouts.book import write_book
from companion.printouts.storybook import as_html, as_markdown
from companion.rules.games import game_type
from companion.saves.reader import read_save

_NAME = "storybook"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    printouts.add_arguments(parser, f"{_NAME}.html and {_NAME}.md")


def run(options: argparse.Namespace) -> int:
    with read_save(settings.from_options(options).save) as save:
        snapshot = save.snapshot(story := printouts.chosen_story(save, options.story))
        games = [*(game for game in snapshot.games if game != snapshot.game), snapshot.game]
        states = {game: game_type(game)().load(snapshot.games.get(game, {})) for game in games}
        book = write_book(story, states, snapshot.tale, save.journal(story))
    print(f"Wrote {pages.write(options.out, _NAME, {'.html': as_html(book), '.md': as_markdown(book)})}.")
    return 0
