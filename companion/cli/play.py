"""`companion play`: a game by microphone, by typing, or from recordings."""

import argparse
import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from companion import folders, limits, memory, settings
from companion.cli.conversation import Conversation, Exchange
from companion.cli.show import JsonLines, PlainText, Show
from companion.errors import CompanionError
from companion.family.folder import read_family
from companion.rules import games
from companion.saves.save import Save
from companion.seams.events import event
from companion.seams.utterance import Utterance
from companion.settings import Settings
from companion.speech.reply import Reply
from companion.table.host import Host, Rig
from companion.table.shelf import Shelf
from companion.understanding.understand import Manner

_Source = Callable[[Conversation], Iterator[Exchange]]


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
    if not (options.text or options.audio):
        return _play_live(options, chosen)
    typing = _Typing()
    with ExitStack() as stack:
        # Whatever can be refused is opened before the save is.
        source = typing.exchanges if options.text else _recordings(options.audio, chosen)
        say = _open_voice(stack, chosen)
        conversation, show = _sit_down(stack, options, chosen)
        if not options.json:
            show.reply(greeting := conversation.greet())
            say(greeting)
        for exchange in source(conversation):
            show.exchange(exchange)
            say(exchange.reply)
    return int(typing.skipped_a_line)


def _play_live(options: argparse.Namespace, chosen: Settings) -> int:
    from companion.cli.live import play_live

    with ExitStack() as stack:
        return play_live(chosen, lambda: _sit_down(stack, options, chosen))


def _sit_down(stack: ExitStack, options: argparse.Namespace, chosen: Settings) -> tuple[Conversation, Show]:
    live = not (options.text or options.audio)
    save = stack.enter_context(closing(Save(chosen.save, unattended=chosen.service)))
    rig = Rig(microphone=live, headset=chosen.headset, may_switch_off=live and chosen.allow_switch_off)
    table = Host(save, _shelf(save), game=chosen.game, seed=options.seed, rig=rig)
    stack.callback(table.save_what_is_left)
    manner = Manner(chosen.sensitivity, chosen.wake_word)
    conversation = Conversation(table, manner, seed=options.seed)
    if options.json:
        return conversation, JsonLines()
    if not sys.stdout.isatty():
        return conversation, PlainText(private=chosen.service)
    from companion.cli.screen import open_screen

    return conversation, stack.enter_context(open_screen(table, live=live, echo=not options.text))


def _shelf(save: Save) -> Shelf:
    """A broken file of the family's is skipped. That is said aloud too, since a Pi has no screen."""
    family = read_family(folders.config())
    for mistake in family.broken:
        print(f"companion: skipped a file: {mistake}", file=sys.stderr)
    save.notices += [event("own_file_skipped", count=len(family.broken))] * bool(family.broken)
    return family.shelf()


def _open_voice(stack: ExitStack, chosen: Settings) -> Callable[[Reply], None]:
    if chosen.mute:
        return lambda reply: None
    from companion.speech.aloud import open_aloud

    aloud = open_aloud(voice=chosen.voice, speaker=chosen.speaker, speak_to=chosen.speak_to, lead_in=chosen.lead_in)
    return stack.enter_context(aloud).say


class _Typing:
    skipped_a_line = False

    def exchanges(self, conversation: Conversation) -> Iterator[Exchange]:
        for line in self._lines():
            yield conversation.answer(Utterance(line), source="text")

    def _lines(self) -> Iterator[str]:
        most = limits.LINE_CHARACTERS
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
            while line := lines.readline(most + 1):
                if len(line.rstrip("\n")) > most:
                    print(f"companion: skipped a line of over {most:,} characters; say less at once", file=sys.stderr)
                    self.skipped_a_line = True
                    while line and not line.endswith("\n"):
                        line = lines.readline(most)
                elif line.strip():
                    yield line.strip()


def _recordings(names: list[str], chosen: Settings) -> _Source:
    from companion.hearing.listener import Listener
    from companion.hearing.recognizer import open_recognizer
    from companion.hearing.recordings import check_recordings, read_blocks

    check_recordings([Path(name) for name in names])
    memory.return_large_blocks_at_once()
    recognizer = open_recognizer(chosen.recognizer, chosen.model)

    def exchanges(conversation: Conversation) -> Iterator[Exchange]:
        listener = Listener(recognizer, lambda: conversation.grammar)
        for name in names:
            conversation.table.attention.forget_times()
            listener.reset()
            fed = (utterance for block in read_blocks(Path(name)) for utterance in listener.feed(block))
            for utterance in itertools.chain(fed, listener.flush()):
                yield conversation.answer(utterance.heard, source=name, at=utterance.end)
                memory.give_back()

    return exchanges
