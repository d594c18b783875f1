"""The operating system's own voice, through pyttsx3: eSpeak on Linux."""

import os
import threading
import time
from collections.abc import Iterator

import numpy
import pyttsx3
import soundfile
import soxr

from companion.speech.buffering import Sentence
from companion.speech.temp_file import temp_file

_WORDS_A_MINUTE = 165
_GAIN = 1.1
_SETTLING_SECONDS = 0.05


class SystemVoice:
    """Synthesises speech a whole text at a time."""

    rate = 22_050

    def __init__(self) -> None:
        # eSpeak only writes files here, yet looks for a sound server, and leaves folders behind as it does.
        os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
        self._engine = pyttsx3.init()
        time.sleep(_SETTLING_SECONDS)
        self._engine.runAndWait()  # until it has run once, settings are only queued
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def speak(self, text: str, pace: float) -> Iterator[Sentence]:
        self._set_rate(round(_WORDS_A_MINUTE * pace))
        with temp_file(".aiff") as path:
            self._finished.clear()
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            self._finished.wait()  # runAndWait can return too soon; the parent holds the deadline
            sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
        whole = soxr.resample(numpy.trim_zeros(sound[:, 0], "b"), rate, self.rate) * _GAIN
        yield Sentence(len(whole), [whole] if len(whole) else [])

    def _set_rate(self, words_a_minute: int) -> None:
        """eSpeak takes a setting on a thread of its own, and runAndWait cancels whatever that has yet to do."""
        while self._engine.getProperty("rate") != words_a_minute:
            self._engine.setProperty("rate", words_a_minute)
            time.sleep(_SETTLING_SECONDS)
