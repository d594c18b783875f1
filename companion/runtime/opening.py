"""Open a game: its save, the family's own files, and its display."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from companion import folders
from companion.campaign.content import Content
from companion.dialogue.state import ListeningSetup
from companion.family.folder import read_family
from companion.runtime.conversation import Conversation
from companion.runtime.display import JsonLines, PlainText
from companion.runtime.saving import Saving
from companion.saves.save import Save
from companion.settings import Settings
from companion.shared_types.events import event


@dataclass(frozen=True)
class Plan:
    """The game that the command line asks for."""

    settings: Settings
    json: bool = False
    seed: int | None = None


@contextmanager
def open_game(plan: Plan, *, live: bool = False, typed: bool = False) -> Iterator[Conversation]:
    """Open the save and start a conversation. Call this last, so that a bad device or model leaves the save alone."""
    chosen = plan.settings
    setup = ListeningSetup(live, chosen.headset, live and chosen.allow_switch_off, chosen.sensitivity, chosen.wake_word)
    with closing(Save(chosen.save, unattended=chosen.service)) as save, ExitStack() as stack:
        conversation = Conversation(Saving(save), _content(save), setup, game=chosen.game, seed=plan.seed)
        stack.callback(lambda: conversation.saving.catch_up(conversation.state.campaign))
        if plan.json:
            conversation.display = JsonLines()
        elif not sys.stdout.isatty():
            conversation.display = PlainText(private=chosen.service)
        else:
            from companion.runtime.screen import open_screen

            screen = open_screen(lambda: conversation.state.campaign, live=live, echo=not typed)
            conversation.display = stack.enter_context(screen)
        yield conversation


def _content(save: Save) -> Content:
    """Load the content with the family's files. A broken one is skipped, and announced, since a Pi has no screen."""
    family = read_family(folders.config())
    for mistake in family.broken:
        print(f"companion: skipped a file: {mistake}", file=sys.stderr)
    if family.broken:
        save.notices.append(event("own_file_skipped", count=len(family.broken)))
    return family.content()
