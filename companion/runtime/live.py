"""A game by microphone. Capture, recognition, speech and the button meet the dialogue through one queue."""

import contextlib
import queue
import signal
import sys
import time

from companion import memory
from companion.appliance import power
from companion.appliance.watchdog import Watchdog
from companion.audio.cancelling.echo_status import Echo
from companion.audio.echo import EchoGuard
from companion.audio.faults import FaultWatch
from companion.dialogue.signals import Fault, Input, Order
from companion.errors import CompanionError
from companion.hearing.recognizer import RecognizerFailed
from companion.runtime.capture import CaptureThreads
from companion.runtime.conversation import Conversation
from companion.runtime.equipment import EarlyResult, Equipment, open_equipment
from companion.runtime.likely_replies import likely_replies
from companion.runtime.opening import Plan, open_game
from companion.settings import Settings
from companion.shared_types.events import event
from companion.speech.reply import Reply

_TICK_SECONDS = 0.1
_PROBE_SECONDS = 0.6
"""By now the greeting's chime has shown whether the microphone hears the speaker at all."""
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def play_live(plan: Plan) -> None:
    """Play until a signal says to stop."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    memory.keep_the_heap_small()
    with open_equipment(plan.settings) as equipment, open_game(plan, live=True) as conversation:
        game = LiveGame(equipment, conversation, plan.settings)
        for number in _STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: game.stop())
        memory.settle()
        game.run()


class LiveGame:
    """The main loop, which feeds inputs to the conversation and carries out its orders."""

    def __init__(self, equipment: Equipment, conversation: Conversation, settings: Settings) -> None:
        self._equipment, self._conversation, self._lead_in = equipment, conversation, settings.lead_in
        self._echo = EchoGuard(headset=settings.headset)
        self._capture = CaptureThreads(equipment, self._echo, lambda: conversation.expectation)
        self._faults = FaultWatch(equipment.microphone, equipment.speaker, equipment.routing, conversation.display.note)
        self._greeted = self._ready = self._stopping = self._reported_echo = self._reported_button = False
        self._probed_at, self._speaker_moves = 0.0, 0
        self._likely = likely_replies(conversation)
        conversation.speak, conversation.obey = self._speak, self._obey

    def stop(self) -> None:
        self._stopping = True

    def run(self) -> None:
        inbox, speaker, watchdog = self._equipment.inbox, self._equipment.speaker, Watchdog()
        if not self._greeted and self._faults.audible:
            self._greet()
            if speaker:
                self._probed_at = time.monotonic() + self._lead_in + _PROBE_SECONDS
        with self._capture:
            while not self._stopping:
                if not self._capture.are_stuck:
                    watchdog.beat()
                waits = [_TICK_SECONDS, *(at - time.monotonic() for at in self._conversation.timers.values())]
                with contextlib.suppress(queue.Empty):
                    self._take(inbox.get(timeout=max(min(waits), 0)))
                    inbox.task_done()
                if inbox.empty():
                    self._conversation.advance(time.monotonic())
                    self._report(time.monotonic())
                    self._prefetch()

    def _prefetch(self) -> None:
        player = self._equipment.player
        if player and player.has_spare_time and not self._capture.hear_somebody and (reply := next(self._likely, None)):
            player.prefetch(reply)

    def _greet(self) -> None:
        self._greeted = True
        self._take("start")

    def _take(self, given: Input | EarlyResult | Exception) -> None:
        if isinstance(given, EarlyResult):
            if player := self._equipment.player:
                player.prepare(self._conversation.predict_reply(given.heard, time.monotonic()))
        elif isinstance(given, CompanionError):
            self._conversation.display.note(str(given))
            if isinstance(given, RecognizerFailed):
                self._take(Fault(event("recognizer_failed")))
        elif isinstance(given, Exception):
            raise given
        elif given != "finished_speaking" or not self._equipment.replying:  # or another reply has begun since
            self._conversation.feed(given, time.monotonic(), "mic")

    def _speak(self, reply: Reply) -> None:
        if player := self._equipment.player:
            player.start(reply)
            self._echo.begin(reply.text)
        else:
            self._equipment.inbox.put("finished_speaking")

    def _obey(self, order: Order) -> None:
        player = self._equipment.player
        match order:
            case "release" if player:
                player.release()
            case "stop_speaking" if player:
                player.cut()
            case "hold_utterance" | "drop_utterance":
                self._capture.hold(order == "hold_utterance")
            case "end_utterance":
                self._capture.end_utterance()
            case "switch_off":
                try:
                    power.switch_off()
                except CompanionError as error:
                    self._conversation.display.note(str(error))
                    self._equipment.inbox.put(Fault(event("switch_off_failed")))

    def _report(self, now: float) -> None:
        equipment, display = self._equipment, self._conversation.display
        if equipment.player and (error := equipment.player.take_error()):
            display.note(str(error))
        if self._speaker_moves != (moves := equipment.routing.moves):
            self._speaker_moves = moves
            self._echo.change_speaker()
        if kind := self._faults.check(now):
            greeting_will_do = kind in ("devices_back", "speaker_changed") and not self._greeted
            if not self._greeted:
                self._greet()
            if not greeting_will_do:
                self._take(Fault(event(kind)))
            self._ready = self._ready and kind != "devices_back"
        elif not (self._greeted or self._faults.faulty) and self._faults.audible:  # it was reopening at the start
            self._greet()
        self._watch_button(now)
        if not self._ready and equipment.microphone.working and now > self._probed_at:
            self._ready = True
            display.note("Listening. Press Ctrl-C to stop.")
        if self._echo.echo is Echo.UNCANCELLED and not self._reported_echo:
            self._reported_echo = True
            display.note("its own echo can't be cancelled here, so it takes turns; `companion doctor --loop` says more")
        listening = self._capture.are_open(now)
        awake = listening and not self._conversation.state.resting
        equipment.light.show("blink" if self._faults.faulty or self._reported_button else "on" if awake else "off")
        display.level(self._capture.level if listening else 0.0)

    def _watch_button(self, now: float) -> None:
        """Push-to-talk hears nothing without its button, so the players are told when it goes and comes."""
        equipment = self._equipment
        equipment.button.retry(now)
        missing = equipment.push_to_talk and not equipment.button.working
        audible = self._greeted and not equipment.replying and self._faults.audible
        if audible and missing != self._reported_button:
            self._reported_button = missing
            if missing:
                self._conversation.display.note("push-to-talk hears nothing without its button; run `companion doctor`")
            self._take(Fault(event("button_missing" if missing else "button_back")))
