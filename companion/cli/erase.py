"""`companion erase`: erase one story, or all of them, for good."""

import argparse
import sys

from companion import settings
from companion.errors import CompanionError
from companion.saves import copies
from companion.saves.erase import Eraser, open_to_erase
from companion.saves.story_names import describe, listing, story_called
from companion.speech.cache import SpeechCache


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--story", metavar="NAME", help='one story; the one with no name is "first"')
    what.add_argument("--all", action="store_true", help="every story, with the save itself")
    parser.add_argument("--yes", action="store_true", help="don't ask first")
    settings.add_arguments(parser, "save")


def run(options: argparse.Namespace) -> int:
    with open_to_erase(settings.from_options(options).save) as eraser:
        story = None if options.all else _chosen_story(eraser, options.story)
        print(*(_plan_for_all(eraser) if story is None else _plan_for_story(eraser, story)), sep="\n")
        if not (options.yes or _is_confirmed()):
            raise CompanionError("nothing was erased, since the answer was not yes")
        SpeechCache().clear()
        if story is None:
            eraser.erase_all()
        else:
            eraser.erase_story(story)
    print("Erased. Exports, storybooks, cards and copies that you made yourself are yours to delete.")
    return 0


def _chosen_story(eraser: Eraser, name: str | None) -> str:
    eraser.replacement_backup()
    if not (stories := list(eraser.stories)):
        raise CompanionError(f"no story can be read in {eraser.path}; erase its files with --all")
    if name is not None:
        return story_called(name, stories)
    if len(stories) > 1:
        raise CompanionError(f"say what to erase, with --all or with --story and one of {listing(stories)}")
    return stories[0]


def _plan_for_story(eraser: Eraser, story: str) -> list[str]:
    lines = [
        f"This erases {_with_moves(eraser, story)} for good, with its notes and the heroes who are in no other story,",
        f"from these files in {eraser.path.parent}: {', '.join(sorted(path.name for path in eraser.copies.intact))}.",
    ]
    if backup := eraser.replacement_backup():
        lines.append(f"{eraser.path.name} is damaged, so {backup.name} takes its place, and any later moves are lost.")
    if unreadable := [path.name for path in eraser.copies.unreadable if path != eraser.path]:
        lines.append(f"These can't be read, so they are deleted whole: {', '.join(unreadable)}.")
    if others := [name for name in eraser.stories if name != story]:
        lines.append(f"The other stories stay: {listing(others)}.")
    return lines


def _plan_for_all(eraser: Eraser) -> list[str]:
    names = sorted(path.name for path in copies.all_files(eraser.path))
    return [
        "This erases every story for good, with all the heroes and notes.",
        *(f"  {_with_moves(eraser, story)}" for story in eraser.stories),
        f"It deletes these files in {eraser.path.parent}: {', '.join(names)}.",
    ]


def _with_moves(eraser: Eraser, story: str) -> str:
    moves = eraser.stories[story]
    return f"the {describe(story)} ({moves:,} {'move' if moves == 1 else 'moves'})"


def _is_confirmed() -> bool:
    print("Type yes to erase: ", end="", flush=True)
    answer = sys.stdin.buffer.readline(100)
    if not (answer and sys.stdin.isatty()):
        print()
    if not answer:
        raise CompanionError("nothing was erased, since no answer came; run it in a terminal, or add --yes")
    return answer.strip().lower() in (b"y", b"yes")
