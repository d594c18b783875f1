"""A game from recordings, on their own clock."""

import itertools
from collections.abc import Iterable, Iterator

from companion import memory
from companion.dialogue.signals import Heard
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Frame, Framer
from companion.hearing.listener import Listener
from companion.hearing.recognizer import Recognizer
from companion.hearing.recordings import check_recordings, read_blocks
from companion.runtime.conversation import Conversation
from companion.runtime.in_turns import in_turns
from companion.runtime.opening import Plan


def play_recorded(plan: Plan, names: list[str]) -> None:
    check_recordings(names)
    memory.keep_the_heap_small()
    recognizer, framer = open_recognizer(plan.settings.recognizer, plan.settings.model), Framer()
    with in_turns(plan, typed=False) as conversation:
        recognizer.prepare(conversation.expectation)
        memory.settle()
        for name in names:
            play_frames(conversation, recognizer, framer.recording(read_blocks(name)), name)
            conversation.feed("interlude", framer.clock)


def play_frames(conversation: Conversation, recognizer: Recognizer, frames: Iterable[Frame], source: str) -> None:
    def keeping_time() -> Iterator[Frame]:
        for frame in frames:
            if frame.speech:
                conversation.advance(frame.end)
            yield frame

    listener = Listener(recognizer, lambda: conversation.expectation)
    for stretch in itertools.chain(listener.feed(keeping_time()), listener.finish()):
        conversation.take_turn(Heard(stretch.verdict, stretch.end), stretch.end, source)
        memory.give_back()
