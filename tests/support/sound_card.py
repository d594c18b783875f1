"""A virtual sound card: a private PulseAudio server with a microphone to talk into and a speaker to listen to."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy

RATE = 16_000
AVAILABLE = all(shutil.which(program) for program in ("pulseaudio", "pactl", "pacat"))

_ALSA = """
pcm.vmic { type pulse device mic.monitor }
pcm.vspeaker { type pulse device speaker }
pcm.default { type asym capture.pcm vmic playback.pcm vspeaker }
"""
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]


def wait_for(condition, what, seconds=60):
    """Return the condition's first true value. The limit only ends a hang, so it is generous."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value


class SoundCard:
    """Programs started with `environment` see the devices `vmic`, `vspeaker` and `default`."""

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="card"))  # a socket's path must be short
        (self._folder / "alsa.conf").write_text(_ALSA)
        self.variables = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PIPEWIRE_RUNTIME_DIR": str(self._folder),  # where there is none
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
        }
        self._server = None

    @property
    def environment(self):
        return os.environ | self.variables

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        modules = [f"module-null-sink sink_name={name} rate=48000 norewinds=1" for name in ("mic", "speaker")]
        modules.append(f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1")
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
            + [f"--load={module}" for module in modules],
            env=self.environment | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder)),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: self._control("info").returncode == 0, "the sound server")

    def stop(self):
        """Like pulling the plug."""
        if self._server:
            self._server.kill()
            self._server.wait()
            self._server = None

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def in_use(self):
        """Whether a program has both devices open."""
        return all(b"ALSA plug-in" in self._control("list", kind).stdout for kind in ("sink-inputs", "source-outputs"))

    def feed_back(self):
        """Let the microphone hear the speaker, as loud as it plays and 0.2 s late."""
        self._control("load-module", "module-loopback", "source=speaker.monitor", "sink=mic").check_returncode()

    def listen_to(self, device):
        """Move every recording to `speaker` or `mic`, as a server does when a microphone goes or comes."""
        for line in self._control("list", "short", "source-outputs").stdout.decode().splitlines():
            self._control("move-source-output", line.split()[0], f"{device}.monitor").check_returncode()

    def talk(self, samples):
        """Play 16 kHz samples into the microphone, and return when they end."""
        padded = numpy.pad(samples, RATE // 10).astype("<f4")  # the server can lose a clip's first moments
        # A buffer that ran dry on a busy machine would put a hole in a word, and "five" would be heard twice.
        command = ["pacat", "--device=mic", "--latency-msec=3000", *_RAW]
        subprocess.run(command, input=padded.tobytes(), env=self.environment, check=True)

    def tap(self, device="speaker"):
        """Record what passes through `speaker` or `mic`, as a context manager."""
        return Tap(["pacat", "--record", f"--device={device}.monitor", "--latency-msec=20", *_RAW], self.environment)

    def _control(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.environment, capture_output=True)


class Tap:
    def __init__(self, command, environment):
        self._recorder = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._chunks = []
        self._reader = threading.Thread(target=self._read, daemon=True)

    def __enter__(self):
        self._reader.start()
        wait_for(lambda: self._chunks, "the recording to start")
        return self

    def __exit__(self, *_):
        self._recorder.kill()
        self._recorder.wait()
        self._reader.join()
        self._recorder.stdout.close()

    def since(self, snapshot):
        """Return the samples that came after a time.monotonic moment, and when the first of them sounded."""
        chunks = [(arrival, chunk) for arrival, chunk in self._chunks[:] if arrival > snapshot]
        if not chunks:
            return numpy.zeros(0, "float32"), snapshot
        ends = numpy.cumsum([len(chunk) for _, chunk in chunks]) / RATE
        start = min(arrival - end for (arrival, _), end in zip(chunks, ends, strict=True))  # the least delayed chunk
        return numpy.concatenate([chunk for _, chunk in chunks]), start

    def wait_for_reply(self, snapshot, quiet=0.8):
        """Return the sound that follows a moment, once it has been over for `quiet` seconds."""

        def finished():
            samples, _ = self.since(snapshot)
            loud = numpy.flatnonzero(abs(samples) > 0.005)
            return len(loud) and len(samples) - loud[-1] > quiet * RATE and [samples[loud[0] : loud[-1]]]

        return wait_for(finished, "a reply to be played")[0]

    def _read(self):
        while chunk := self._recorder.stdout.read(RATE // 100 * 4):
            self._chunks.append((time.monotonic(), numpy.frombuffer(chunk[: len(chunk) // 4 * 4], "<f4")))


def likeness(samples, sound):
    """How well a generated sound matches some stretch of the samples: 1 is exactly."""
    size = len(samples) + len(sound)
    products = numpy.fft.irfft(numpy.fft.rfft(samples, size) * numpy.fft.rfft(sound, size).conj(), size)
    start = int(abs(products[: len(samples)]).argmax())
    return abs(products[start]) / numpy.linalg.norm(sound) / numpy.linalg.norm(samples[start : start + len(sound)])


def first_word(samples):
    """Return the index of the first voiced sound, or None. A voice's pitch lies below every generated note."""
    frames = numpy.lib.stride_tricks.sliding_window_view(samples, 640)[::80] * numpy.hanning(640)
    power = abs(numpy.fft.rfft(frames)) ** 2
    low = power[:, 3:12].sum(axis=1)  # 75 to 275 Hz
    voiced = numpy.flatnonzero((low > 1) & (low > 0.1 * power.sum(axis=1)))
    return int(voiced[0]) * 80 + 320 if len(voiced) else None
