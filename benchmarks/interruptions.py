"""Talk over the companion's voice in simulated rooms, faster than real time.

Run it from the project's folder: python -m benchmarks.interruptions
"""

import argparse
import contextlib
import itertools
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

import numpy
import soxr

from benchmarks.speed import greeted, home_with_models
from benchmarks.table_talk import COMMANDS, NARRATION
from companion.audio import speaker
from companion.audio.echo import EchoGuard
from companion.dialogue.state import ListeningSetup
from companion.hearing.engines import open_recognizer
from companion.hearing.listener import Listener
from companion.shared_types.utterance import Utterance
from companion.speech.chimes import opening_chime
from companion.understanding.understand import understand
from tests.support.room import Room, overhear
from tests.support.sound_card import SoundCard, wait_for
from tests.support.typist import open_game
from tests.support.voices import RATE, VOICES, say

ROOMS = {
    "No echo, as with a headset": Room(gain=0),
    "A table, 100 ms": Room(delay=0.1, drift=5e-5),
    "Across a room, 300 ms, clocks 0.03% apart": Room(delay=0.3, drift=3e-4, distance=1),
    "An echo 6 dB louder": Room(delay=0.2, drift=-1e-4, gain=2),
    "A distorting speaker": Room(delay=0.05, drift=1e-4, overdrive=3),
    "A delay that jumps every 20 s": Room(delay=0.15, drift=-1e-4, hiccups=20),
    "A room that changes every 20 s": Room(moves=20),
    "A wavering delay": Room(flutter=12),
}
TALKATIVE = ("help", "how do we play", "start an adventure", "what happens next", "give me an idea", *COMMANDS[:8])
ADAPTING_SECONDS, SECONDS_APART = 8, 5
CHILD = 1.25


def own_voice(replies, gap, seconds):
    """Its replies, many of which hold commands, over and over."""
    sounds = [numpy.zeros(RATE)]
    for reply in replies:
        sounds.append(soxr.resample(opening_chime(reply.sounds), speaker.RATE, RATE))
        sounds += [numpy.pad(say(sentence), (0, RATE // 5)) for sentence in reply.sentences]
        sounds.append(numpy.zeros(int(gap * RATE)))
    return numpy.resize(numpy.concatenate(sounds, dtype="float32"), int(seconds * RATE))


class Trial:
    def __init__(self, table, first_voice):
        self.replies = [table.greet(), *(table(line).reply for line in TALKATIVE)]
        self.expectation, self.recognizer, self.first_voice = (
            table.expectation,
            open_recognizer("moonshine"),
            first_voice,
        )

    def hear(self, played, heard):
        guard = EchoGuard()
        guard.begin(" ".join(reply.text for reply in self.replies))
        return guard, list(overhear(guard, Listener(self.recognizer, lambda: self.expectation), played, heard))

    def talk_over(self, room, lines):
        """Return what came of each line, said as loud as the voice is played."""
        starts = ADAPTING_SECONDS + SECONDS_APART * numpy.arange(len(lines))
        played = own_voice(self.replies, 0, starts[-1] + 2 * SECONDS_APART)
        heard, voices = room.echo(played), itertools.islice(itertools.cycle(VOICES), self.first_voice, None)
        for start, line, voice in zip(starts, lines, voices, strict=False):
            words = say(line, voice, CHILD)
            heard[start * RATE : start * RATE + len(words)] += words * played.std() / words.std()
        stretches = self.hear(played, heard)[1]
        return [[each.verdict for each in stretches if 0 < each.start + 1 - start <= SECONDS_APART] for start in starts]

    def obeyed(self, room):
        wanted = [understand(Utterance(line, typed=True), self.expectation).understood.moves for line in COMMANDS]
        return sum(
            any(verdict.decision == "act" and verdict.understood.moves == moves for verdict in verdicts)
            for moves, verdicts in zip(wanted, self.talk_over(room, COMMANDS), strict=True)
        )

    def stopped_by_talk(self, room):
        lines = [line for line in NARRATION if len(line) < 60][:8]
        stops = sum(any(verdict.decision != "ignore" for verdict in each) for each in self.talk_over(room, lines))
        return f"{stops} of {len(lines)}"

    def alone(self, room, minutes):
        """Somebody claps every seven seconds, which opens the gate on whatever is left of the echo."""
        played = own_voice(self.replies, 1.5, 60 * minutes)
        heard, chance = room.echo(played), numpy.random.default_rng(room.seed)
        for start in range(7 * RATE, len(heard) - RATE, 7 * RATE):
            heard[start : start + RATE // 4] += chance.normal(0, 0.3, RATE // 4) * 0.998 ** numpy.arange(RATE // 4)
        return self.hear(played, heard)


def on_the_card(count):
    """The real program in real time. The microphone hears the speaker as loud as it plays, and 0.2 s late."""
    obeyed, silences, lines = 0, [], ["Stop talking.", "Mimo takes an injury.", "Stop.", "Luna rolls two dice."]
    with home_with_models() as folder, SoundCard() as card:
        card.feed_back()
        with greeted(card, folder / "save.db") as run, card.tap() as heard:
            for line, voice, _ in zip(itertools.cycle(lines), itertools.cycle(VOICES), range(count)):
                words = say(line, voice, CHILD)
                run.ask("How do we play?", "john")
                time.sleep(3)
                before = len(run.exchanges)
                threading.Thread(target=card.talk, args=[words]).start()
                with contextlib.suppress(TimeoutError):
                    wait_for(lambda earlier=before: len(run.exchanges) > earlier, "an answer", seconds=8)
                decided, acted = time.monotonic(), [each["decision"] for each in run.exchanges[before:]] == ["act"]
                run.wait_for_reply(heard, decided - 2)
                obeyed += acted
                if not acted:
                    print(f"Missed {line!r} in {voice}'s voice:", [each["heard"] for each in run.exchanges[before:]])
                if acted and run.exchanges[-1]["intent"] == "stop":
                    samples, start = heard.since(decided - 2)
                    silences.append(start + numpy.flatnonzero(abs(samples) > 0.005)[-1] / RATE - decided)
            unasked = len(run.exchanges) - 2 * count
    print(f"Acted on: {obeyed} of {count}. Utterances beyond those spoken: {max(unasked, 0)}.")
    print(f"From deciding to silence, at most: {max(silences, default=numpy.nan):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=4, help="of its own voice alone, in each room")
    parser.add_argument("--seed", type=int, default=0, help="changes the rooms' reflections, and who says what")
    parser.add_argument("--only", default="", help="a word from the names of the rooms to try")
    parser.add_argument("--card", type=int, metavar="N", help="interrupt N times on the virtual sound card instead")
    options = parser.parse_args()
    if options.card:
        on_the_card(options.card)
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        open_game(Path(folder, "save.db"), setup=ListeningSetup(microphone=True)) as table,
    ):
        trial = Trial(table, options.seed)
    print(
        "| Room | Echo | Commands acted on | Stopped by talk | Utterances from its own voice |\n|---|---|---|---|---|"
    )
    for name, room in ROOMS.items():
        if options.only in name:
            room = replace(room, seed=options.seed)
            guard, own = trial.alone(room, options.minutes)
            obeyed, stopped = f"{trial.obeyed(room)} of {len(COMMANDS)}", trial.stopped_by_talk(room)
            print(f"| {name} | {guard.echo.name.lower()} | {obeyed} | {stopped} | {len(own)} |", flush=True)


if __name__ == "__main__":
    main()
