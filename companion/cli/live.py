"""A game by microphone: the loop that decides when to listen and when to speak."""

import signal
import sys
import time
from collections.abc import Callable, Iterable

from companion import memory
from companion.appliance import power
from companion.appliance.button import Gesture
from companion.appliance.watchdog import Watchdog
from companion.audio.echo import EchoGuard
from companion.audio.faults import FaultWatch
from companion.audio.microphone import Block
from companion.cli.conversation import Conversation, Exchange
from companion.cli.equipment import Equipment, open_equipment
from companion.cli.show import Show
from companion.errors import CompanionError
from companion.hearing.listener import Listener, Stretch
from companion.hearing.recognizer import RecognizerFailed
from companion.settings import Settings
from companion.speech.reply import Reply
from companion.understanding.understand import understand

_STALE_SECONDS = 2.5
"""Talk that has waited this long is dropped: an answer to it would come too late."""
_STALE_IN_HAND_SECONDS = 6.0
"""An utterance that is being decoded gets longer, or a slow machine would never finish one."""
_GAP_SECONDS = 0.5
"""Blocks further apart than this are not one stretch of sound."""
_CONTINUATION_SECONDS = 0.4
"""After called-out dice, the words wait this long for "and a five". The result's sound fills the time."""
_LONGEST_HOLD_SECONDS = 3.0
_LAST_SYLLABLE_SECONDS = 0.2
"""People let go of a button a little before they stop speaking."""
_DOZE_SECONDS = 0.1
"""While nobody speaks, sound is taken in larger blocks, which is cheaper."""
_METER_SECONDS = 0.1
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def play_live(settings: Settings, sit_down: Callable[[], tuple[Conversation, Show]]) -> int:
    """Play until a signal says to stop. `sit_down` opens the save, once nothing else can be refused."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    memory.return_large_blocks_at_once()
    with open_equipment(settings) as equipment:
        game = LiveGame(equipment, *sit_down(), settings)
        for number in _STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: game.stop())
        memory.give_back()
        game.run()
    return 0


class LiveGame:
    def __init__(self, equipment: Equipment, conversation: Conversation, show: Show, settings: Settings) -> None:
        self._equipment, self._conversation, self._show = equipment, conversation, show
        self._aloud = equipment.aloud
        self._listener = Listener(equipment.recognizer, lambda: conversation.grammar)
        self._echo = EchoGuard(headset=settings.headset)
        self._lead_in = settings.lead_in
        self._faults = FaultWatch(equipment.microphone, equipment.speaker, show.note)
        self._watchdog = Watchdog()
        self._unheard_greeting: Reply | None = None
        self._held_since: float | None = None
        self._let_go_at: float | None = None
        self._heard_until = self._metered_at = time.monotonic()
        self._skipped = self._ready = self._interrupted = self._switching_off = self._stopping = False

    def stop(self) -> None:
        self._stopping = True

    def run(self) -> None:
        self._announce(greeting := self._conversation.greet())
        if self._equipment.speaker and self._equipment.speaker.fault:
            self._unheard_greeting = greeting
        elif self._equipment.speaker:
            self._echo.probe(time.monotonic() + self._lead_in)
        while not self._stopping:
            self._watchdog.beat()
            if self._idle:
                time.sleep(_DOZE_SECONDS)
            stale_after = _STALE_IN_HAND_SECONDS if self._listener.speaking else _STALE_SECONDS
            block = self._equipment.microphone.read(0.1, stale_after=stale_after)
            while not self._equipment.gestures.empty():
                self._take_gesture(self._equipment.gestures.get())
            self._follow_reply()
            if block:
                self._take_block(block)
            self._report()

    @property
    def _talking(self) -> bool:
        """Words, or a sound that no continuation is awaited under, are coming from the speaker."""
        return bool(self._equipment.speaker and self._aloud and self._held_since is None and self._aloud.busy)

    @property
    def _idle(self) -> bool:
        replying = self._echo.is_deaf(time.monotonic()) or bool(self._aloud and self._aloud.busy)
        return not (replying or self._listener.speaking or self._equipment.microphone.backlog)

    def _is_listening(self, moment: float) -> bool:
        return not self._echo.is_deaf(moment) and (self._listener.hold or not self._equipment.push_to_talk)

    # Listening

    def _take_block(self, block: Block) -> None:
        self._echo.observe(block)
        if not self._is_listening(block.start):
            self._skipped = True
        else:
            gap = block.start - self._heard_until
            if self._skipped or gap > _GAP_SECONDS:
                self._listener.reset(max(gap, 0))
            self._heard_until, self._skipped = block.end, False
            self._answer_all(self._listener.feed(block.samples))
        if self._let_go_at is not None and block.end > self._let_go_at + _LAST_SYLLABLE_SECONDS:
            self._answer_all(self._listener.flush())
            self._listener.hold, self._let_go_at = False, None

    def _answer_all(self, utterances: Iterable[Stretch]) -> None:
        try:
            for utterance in utterances:
                start = self._heard_until - (self._listener.clock - utterance.start)
                if not self._echo.is_echo(utterance.heard.text, start):
                    self._respond(self._answer(utterance))
                memory.give_back()
        except RecognizerFailed as error:
            self._show.note(str(error))
            self._announce(self._conversation.announce("recognizer_failed"))

    def _answer(self, utterance: Stretch) -> Exchange:
        conversation, heard = self._conversation, utterance.heard
        if not self._listener.hold:
            return conversation.answer(heard, source="mic", at=utterance.end)
        # A held button stands for the wake word.
        understood = understand(heard, conversation.grammar, conversation.manner, follow_up=True)
        return conversation.take(understood, heard, source="mic", at=utterance.end)

    def _take_gesture(self, gesture: Gesture) -> None:
        if gesture == "down":
            self._interrupted = bool(self._aloud and self._aloud.busy)
            self._cut()
            self._listener.hold, self._skipped, self._let_go_at = True, True, None
        elif gesture == "up":
            self._let_go_at = time.monotonic()
        else:
            self._listener.hold, self._skipped = False, True
            if not self._interrupted:
                self._announce(self._conversation.repeat())

    # Speaking

    def _respond(self, exchange: Exchange) -> None:
        if exchange.reply.sentences:
            # An amended roll replaces the one that was held, and with a headset a new command may butt in.
            if self._talking or (self._held_since is not None and exchange.intent == "more_faces"):
                self._cut()
            self._speak(exchange.reply, held=self._conversation.amendable and not self._listener.hold)
        elif exchange.reply.sounds and not (self._aloud and self._aloud.busy):
            self._speak(exchange.reply)
        self._switching_off |= exchange.decision == "act" and exchange.intent == "switch_off"
        self._show.exchange(exchange)

    def _announce(self, reply: Reply) -> None:
        self._speak(reply)
        self._show.reply(reply)

    def _speak(self, reply: Reply, *, held: bool = False) -> None:
        if self._aloud:
            self._aloud.release()
            self._aloud.start(reply, held=held)
            self._echo.begin(reply.text)
            self._held_since = time.monotonic() if held else None
            self._follow_reply()

    def _cut(self) -> None:
        if self._aloud:
            self._aloud.cut()
            self._held_since = None

    def _follow_reply(self) -> None:
        now = time.monotonic()
        if self._aloud and self._held_since is not None:
            patience = _LONGEST_HOLD_SECONDS if self._listener.speaking else _CONTINUATION_SECONDS
            caught_up = now - self._heard_until < _CONTINUATION_SECONDS / 2
            if now - self._held_since > (patience if caught_up else _LONGEST_HOLD_SECONDS):
                self._aloud.release()
                self._held_since = None
        if self._talking:
            self._echo.sounding(now)
        elif self._switching_off:
            self._switch_off()

    def _switch_off(self) -> None:
        self._switching_off = False
        try:
            power.switch_off()
        except CompanionError as error:
            self._show.note(str(error))
            self._announce(self._conversation.announce("switch_off_failed"))

    # Showing

    def _report(self) -> None:
        now, equipment = time.monotonic(), self._equipment
        while not equipment.notes.empty():
            self._show.note(equipment.notes.get())
        if self._aloud and (error := self._aloud.take_error()):
            self._show.note(str(error))
        if kind := self._faults.check(now):
            if self._unheard_greeting:
                self._speak(self._unheard_greeting)
            if not self._unheard_greeting or kind != "devices_back":
                self._announce(self._conversation.announce(kind))
            self._unheard_greeting, self._ready = None, self._ready and kind != "devices_back"
        if not self._ready and equipment.microphone.working and not self._echo.is_probing(now):
            self._ready = True
            self._show.note("Listening. Press Ctrl-C to stop.")
        listening = self._is_listening(now)
        awake = listening and not self._conversation.table.resting
        equipment.light.show("blink" if self._faults.faulty else "on" if awake else "off")
        if now - self._metered_at > _METER_SECONDS:
            self._metered_at = now
            self._show.level(self._listener.level if listening else 0.0)
