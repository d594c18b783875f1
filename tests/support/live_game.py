"""`companion play` on a virtual sound card, driven as a family would drive it."""

import json
import subprocess
import sys
import threading
import time

from tests.support import processes
from tests.support.sound_card import wait_for
from tests.support.voices import say


class LiveRun:
    """`exchanges` fills with the lines of JSON, and `notes` with the lines of stderr."""

    def __init__(self, card, *flags, program=("-m", "companion", "play", "--json"), environment=None, core=None):
        self.card, self.exchanges, self.notes = card, [], []
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [*processes.on_core(core), sys.executable, *program, *map(str, flags)],
            env=card.environment | (environment or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._readers = [
            threading.Thread(target=lambda: self.exchanges.extend(map(json.loads, self.process.stdout))),
            threading.Thread(target=lambda: self.notes.extend(self.process.stderr)),
        ]

    def __enter__(self):
        for reader in self._readers:
            reader.start()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()
        self.process.stdout.close()
        self.process.stderr.close()

    def wait(self):
        status = self.process.wait(30)
        for reader in self._readers:
            reader.join()
        return status

    def wait_for_note(self, words, times=1):
        self._wait_for(lambda: sum(words in note for note in self.notes) >= times, repr(words))

    def wait_until_greeted(self, speaker):
        """Return the greeting's sound. `speaker` is a tap on the card."""
        self.wait_for_note("Listening")
        return self.wait_for_reply(speaker, self.started)

    def wait_for_reply(self, speaker, snapshot, quiet=0.8):
        """On a busy machine, a silence may only mean that the voice is still working on the next words."""
        while True:
            reply = speaker.wait_for_reply(snapshot, quiet)
            computing = any(map(processes.is_computing, processes.children(self.process.pid)))
            time.sleep(0.1)
            if not computing and len(speaker.wait_for_reply(snapshot, 0)) == len(reply):
                return reply

    def ask(self, text, voice="ljspeech"):
        """Say something into the microphone, and return the exchange that it leads to."""
        before = len(self.exchanges)
        self.card.talk(say(text, voice))
        self._wait_for(lambda: len(self.exchanges) > before, f"an answer to {text!r}")
        return self.exchanges[before]

    def _wait_for(self, condition, what):
        wait_for(lambda: condition() or self.process.poll() is not None, what)
        assert condition(), f"it ended before {what}: {self.notes}"
