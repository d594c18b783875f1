"""A machine that is far behind the microphone."""

import time
from types import SimpleNamespace

import numpy
import pytest

from companion.audio.blocks import RATE, Block
from companion.audio.echo import EchoGuard
from companion.dialogue.signals import Heard
from companion.hearing.engines import open_recognizer
from companion.hearing.frames import Frame
from companion.hearing.recognizer import RecognizerFailed
from companion.runtime.backlog import Backlog, Sound
from companion.runtime.capture import CaptureThreads
from companion.runtime.equipment import Inbox
from tests.support.typist import open_game
from tests.support.voices import say


def test_no_command_is_lost_however_late_it_is_decoded(tmp_path):
    lines = ("Mimo takes an injury.", "The bridge is old, and it sways in the wind.", "Roll three dice.")
    sound, long_ago = numpy.concatenate([numpy.pad(say(line), RATE) for line in lines]), time.monotonic() - 60
    blocks = [Block(sound[end - 1024 : end], long_ago + end / RATE) for end in range(1024, len(sound), 1024)]
    microphone = SimpleNamespace(backlog=blocks, read=lambda _: blocks.pop(0) if blocks else None)
    idle = dict.fromkeys(("speaker", "talking", "replying", "push_to_talk"))
    equipment = SimpleNamespace(recognizer=open_recognizer("moonshine"), microphone=microphone, inbox=Inbox(), **idle)
    decisions = []
    with open_game(tmp_path / "save.db") as table, CaptureThreads(equipment, EchoGuard(), lambda: table.expectation):
        while len(decisions) < len(lines):
            if isinstance(given := equipment.inbox.get(timeout=60), Heard):
                decisions.append(given.verdict.decision)
            equipment.inbox.task_done()
    assert decisions == ["act", "ignore", "act"]


def behind_by(*later):
    """A backlog with a quiet frame in hand, and these (speech, seconds later) still waiting."""
    backlog = Backlog(SimpleNamespace(hear=lambda *_: iter(["quick", "careful"])))
    for speech, end in ((False, 0), *later):
        backlog.put(Sound([Frame(None, speech, end)], held=False))
    backlog.take()
    return backlog


@pytest.mark.parametrize(
    ("later", "skips", "looks"),
    [((False, 0.05), False, 2), ((True, 0.05), True, 2), ((True, 0.25), False, 2), ((False, 9), False, 1)],
)
def test_work_is_shed_in_order(later, skips, looks):
    backlog = behind_by(later)
    assert (backlog.speech_resumes(), len(list(backlog.hear(None, None)))) == (skips, looks)


def test_a_hopeless_backlog_is_given_up_aloud():
    backlog = behind_by(*[(True, 1)] * 5_000)
    with pytest.raises(RecognizerFailed, match="minutes behind"):
        backlog.drop_if_overfull()
    backlog.drop_if_overfull()
