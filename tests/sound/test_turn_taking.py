"""When the live loop listens and when it speaks, with the real recogniser, voice and sound card."""

import contextlib
import math
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest

from companion.audio.cancelling.echo_status import Echo
from companion.dialogue import turn_taking
from companion.dialogue.signals import Fault
from companion.dialogue.state import ListeningSetup
from companion.hearing.recognizer import RecognizerFailed
from companion.runtime.equipment import open_equipment
from companion.runtime.live import LiveGame
from companion.settings import Settings
from companion.shared_types.events import event
from companion.speech.reply import Reply
from tests.support.sound_card import RATE, first_word, wait_for
from tests.support.typist import RecordedOutput, open_game
from tests.support.voices import say


class Listeners(RecordedOutput):
    def told(self, words):
        """Wait until a reply with these words is over. Until then, a question's answer would be passed over."""
        wait_for(lambda: any(words in reply.text for reply in self.replies), words)
        wait_for(lambda: not self.game._conversation.state.turn_taking.speaking, "the reply to end")
        wait_for(lambda: not self.game._echo.is_deaf(time.monotonic()), "its echo to die away")

    def intents(self, count):
        wait_for(lambda: len(self.exchanges) >= count, f"exchange {count}")
        return [exchange.intent for exchange in self.exchanges]


@contextlib.contextmanager
def playing(folder, *typed, **choices):
    """Run a game on a thread, after some typed lines and with no greeting."""
    settings, seen, games = Settings(voice="pyttsx3", **choices), Listeners(), []
    setup = ListeningSetup(microphone=True, headset=settings.headset, may_switch_off=settings.allow_switch_off)

    def play():
        with open_equipment(settings) as seen.equipment, open_game(folder / "save.db", setup=setup) as table:
            for line in typed:
                table(line)
            table.conversation.display = seen
            games.append(LiveGame(seen.equipment, table.conversation, settings))
            games[0]._greeted = True
            seen.game = games[0]
            games[0].run()

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(play)
        try:
            wait_for(lambda: any("Listening" in note for note in seen.notes) or running.done(), "it to listen")
            yield seen
        finally:
            for game in games:
                game.stop()
            running.result()


def test_stop_cuts_a_reply_short_though_the_microphone_hears_the_speaker(card, tmp_path):
    words = say("Stop talking.", "john")
    card.feed_back()
    with playing(tmp_path) as seen:
        seen.equipment.player.start(Reply(tuple(f"Goat number {n} trots over the old bridge." for n in range(60))))
        seen.equipment.inbox.put(Fault(event("here")))  # so that the dialogue knows that it is speaking
        wait_for(lambda: seen.game._echo.echo is Echo.CANCELLED, "the echo to be learned")
        for _ in range(4):  # a busy machine can put a hole in any one try
            if not any(each.intent for each in seen.exchanges):
                card.talk(numpy.pad(words, (0, 2 * RATE)))
        wait_for(lambda: not seen.equipment.player.busy, "silence")  # all of it takes minutes
    assert {each.intent for each in seen.exchanges} - {None} == {"stop"}, [each.heard for each in seen.exchanges]


def test_a_continuation_under_the_sound_amends_the_roll_before_any_word(card, tmp_path, monkeypatch):
    monkeypatch.setattr(turn_taking, "_CONTINUATION_SECONDS", 3)  # a busy machine is slow to start the player, too
    monkeypatch.setattr(turn_taking, "_LONGEST_HOLD_SECONDS", 60)
    first, more = say("I rolled a four."), say("And a five.")
    with playing(tmp_path) as seen, card.tap() as speaker:
        # Whatever the machine's load, the player goes on just as the first part is answered.
        sequel = threading.Thread(target=card.talk, args=[more])
        seen.exchange = lambda exchange: (seen.exchanges.append(exchange), len(seen.exchanges) == 1 and sequel.start())
        card.talk(first)
        assert seen.intents(2) == ["roll", "more_faces"]
        answered = time.monotonic()
        sequel.join()
        wait_for(lambda: first_word(speaker.since(0)[0]), "a word")
        samples, start = speaker.since(0)
    assert seen.exchanges[1].state["last_roll"]["dice"] == [4, 5], [each.heard for each in seen.exchanges]
    assert start + first_word(samples) / RATE > answered, "the first roll was spoken"


def test_the_button_talks_interrupts_and_repeats_and_the_light_follows(card, tmp_path, monkeypatch):
    gpiozero = pytest.importorskip("gpiozero")
    from gpiozero.pins.mock import MockFactory

    monkeypatch.setattr(gpiozero.Device, "pin_factory", pins := MockFactory())
    button, light = pins.pin(17), pins.pin(27)
    monkeypatch.setattr("companion.appliance.button.TAP_SECONDS", 0)
    ignored, wanted = say("New scene."), say("What can I say?")

    def tap():
        monkeypatch.setattr("companion.appliance.button.TAP_SECONDS", math.inf)  # however slow the machine
        button.drive_low()
        button.drive_high()

    with playing(tmp_path, button=17, light=27, push_to_talk=True) as seen:
        player = seen.equipment.player
        card.talk(numpy.pad(ignored, (0, RATE // 2)))
        assert not light.state
        button.drive_low()
        wait_for(lambda: light.state, "the light")
        card.talk(wanted)
        button.drive_high()
        assert seen.intents(1) == ["help"]
        wait_for(lambda: player.busy and not light.state, "the reply")
        tap()
        wait_for(
            lambda: seen.game._conversation.state.turn_taking.interrupted and not player.busy, "the reply to be cut"
        )
        assert seen.replies == []
        tap()
        wait_for(lambda: seen.replies and seen.replies[-1].text == seen.exchanges[0].reply.text, "the repeat")


def test_push_to_talk_stays_deaf_says_why_and_keeps_trying_its_button(card, tmp_path, monkeypatch):
    gpiozero = pytest.importorskip("gpiozero")
    from gpiozero.pins.mock import MockFactory

    monkeypatch.setattr(gpiozero.Device, "pin_factory", pins := MockFactory())
    monkeypatch.setattr("companion.appliance.button.RETRY_SECONDS", 0.1)
    ignored, wanted, pins_owner = say("New scene."), say("Roll three dice."), gpiozero.Button(17)
    with playing(tmp_path, button=17, light=27, push_to_talk=True, service=True, mute=True) as seen:
        seen.told("can't find my talk button")
        card.talk(numpy.pad(ignored, (0, RATE)))
        pins_owner.close()
        seen.told("button works again")
        pins.pin(17).drive_low()
        wait_for(lambda: seen.game._capture.are_open(time.monotonic()), "it to listen")
        card.talk(wanted)
        pins.pin(17).drive_high()
        assert seen.intents(1) == ["roll"]
    assert len(seen.replies) == 2
    assert sum("can't use GPIO 17" in note for note in seen.notes) == 1


def test_a_service_with_push_to_talk_and_no_button_says_so(card, tmp_path):
    with playing(tmp_path, push_to_talk=True, service=True, mute=True) as seen:
        seen.told("can't find my talk button")
        assert not seen.game._capture.are_open(time.monotonic())


def test_a_failed_recogniser_is_announced_and_a_confirmed_switch_off_is_done(card, tmp_path, monkeypatch):
    yes, called = say("Yes, I am sure."), tmp_path / "called"
    systemctl = tmp_path / "bin" / "systemctl"
    systemctl.parent.mkdir()
    systemctl.write_text(f'#!/bin/sh\necho "$@" > {called}\n')
    systemctl.chmod(0o755)
    monkeypatch.setattr("companion.appliance.power._COMMANDS", [(str(systemctl), "poweroff")])

    with playing(tmp_path, "switch off", mute=True, allow_switch_off=True) as seen:
        recognizer = seen.equipment.recognizer

        def fail_once(*_):
            monkeypatch.setattr(recognizer, "hear", hear)
            raise RecognizerFailed("the recogniser failed twice")

        hear = recognizer.hear
        monkeypatch.setattr(recognizer, "hear", fail_once)
        card.talk(numpy.pad(say("Hello."), (0, RATE)))
        seen.told("say that again")
        assert not called.exists()
        card.talk(yes)
        wait_for(called.exists, "the shutdown")
    assert [each.intent for each in seen.exchanges if each.intent] == ["switch_off"], seen.exchanges
