"""Turn-taking, with no sound card: inputs and a fake clock go in, and effects come out."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.active_grammar import active_grammar_for
from companion.campaign.campaign import Campaign
from companion.campaign.history import History
from companion.campaign.household import FIRST_STORY, Household
from companion.dialogue.signals import Decided, Fault, Heard, SaveGame, Say, SetTimer, TimerRang
from companion.dialogue.state import DialogueState, ListeningSetup
from companion.dialogue.step import step
from companion.shared_types.events import event
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Verdict
from companion.understanding.understand import understand
from tests.support.typist import content


class Walk:
    """`log` holds the orders and replies, each with its time in milliseconds."""

    def __init__(self, **setup):
        stories = {FIRST_STORY: History.begin("fig")}
        campaign = Campaign(content(), Household(seed=1), stories, random.Random(1))
        self.state = DialogueState(
            campaign, active_grammar_for(campaign), ListeningSetup(microphone=True, **setup), seed=1
        )
        self.timers, self.log = {}, []

    def at(self, milliseconds, given):
        self.until(milliseconds)
        return self._step(given, milliseconds / 1000)

    def says(self, milliseconds, words, *, held=False):
        self.until(milliseconds)
        return self.at(milliseconds, Heard(self.verdict(words), milliseconds / 1000, held))

    def verdict(self, words):
        return understand(Utterance(words), self.state.expectation())

    def until(self, milliseconds):
        for name, at in sorted(self.timers.items(), key=lambda timer: timer[1] or 0):
            if at is not None and at <= milliseconds / 1000:
                self.timers[name] = None
                self._step(TimerRang(name), at)
        return self.log

    def _step(self, given, now):
        self.state, effects = step(self.state, given, now)
        self.timers |= {effect.name: effect.at for effect in effects if isinstance(effect, SetTimer)}
        for effect in effects:
            if isinstance(effect, str | Say):
                name = effect if isinstance(effect, str) else "hold" if effect.held else "say"
                self.log.append((round(now * 1000), name))
        return effects


@pytest.fixture
def walk():
    return Walk()


def test_a_move_is_saved_before_it_is_said(walk):
    kinds = [type(effect) for effect in walk.says(0, "Mimo takes an injury")]
    assert kinds.index(SaveGame) < kinds.index(Say)


def test_called_dice_wait_a_moment_for_more(walk):
    walk.says(1000, "Mimo got a two")
    assert walk.until(9000) == [(1000, "hold"), (1400, "release")]


def test_a_continuation_replaces_the_words_that_were_held(walk):
    walk.says(1000, "Mimo got a two")
    walk.at(1300, "speech_began")
    walk.says(2500, "and a five")
    assert walk.until(9000) == [(1000, "hold"), (2500, "stop_speaking"), (2500, "hold"), (2900, "release")]
    assert walk.state.view()["last_roll"]["dice"] == [2, 5]


def test_speech_that_began_during_the_decoding_is_waited_for(walk):
    walk.at(1200, "speech_began")
    walk.at(1300, Heard(walk.verdict("Mimo got a two"), ended=1.0))
    assert walk.until(9000) == [(1300, "hold"), (4300, "release")]


def test_other_talk_releases_the_words_at_once(walk):
    walk.says(1000, "Mimo got a two")
    walk.at(1300, "speech_began")
    walk.says(2000, "the cave is dark")
    assert walk.until(9000) == [(1000, "hold"), (2000, "release")]


def test_a_command_cuts_a_reply_short_but_talk_does_not(walk):
    walk.at(0, "start")
    walk.says(500, "the cave is dark")
    walk.says(900, "Mimo takes an injury")
    assert walk.log == [(0, "say"), (900, "stop_speaking"), (900, "say")]


def test_a_command_that_came_before_the_reply_began_waits_its_turn(walk):
    walk.says(3000, "Mimo takes an injury")
    walk.at(3500, Heard(walk.verdict("Luna takes an injury"), ended=2.5))
    assert walk.log == [(3000, "say"), (3500, "say")]


def test_stop_counts_for_as_long_as_it_speaks_and_no_longer(walk):
    walk.says(0, "how do we play")
    walk.says(5000, "the cave is dark")
    assert "stop_speaking" in walk.says(30_000, "stop")
    walk.at(30_200, "finished_speaking")
    assert Decided("ignore") in walk.says(40_000, "stop")


@pytest.mark.parametrize(
    ("words", "stops"),
    [("I give the cat a fish", True), ("whoa that is a big cat", False), ("the river is made of lemonade", False)],
)
def test_only_a_plain_answer_interrupts_the_narrator(walk, words, stops):
    for moment, line in enumerate(["Mimo joins", "tell us a story", "Mimo"]):
        if walk.state.view()["awaiting"] != "attempt":
            walk.at(moment * 10_000, "finished_speaking")
            walk.says(moment * 10_000, line)
    assert walk.state.view()["awaiting"] == "attempt"
    assert ("stop_speaking" in walk.says(25_000, words)) == stops


def test_it_does_not_interrupt_its_own_question_to_apologise(walk):
    walk.says(0, "start a new game")
    assert Decided("ignore") in walk.says(900, "a banana")


def test_a_near_miss_gets_its_tone_only_in_a_silence(walk):
    near_miss = Heard(Verdict(Utterance("hole three days"), "ignore", near_miss=True), ended=0)
    walk.at(0, "start")
    walk.at(500, near_miss)
    walk.at(900, "finished_speaking")
    assert Say((), "near_miss") in walk.at(1000, near_miss)
    assert walk.log == [(0, "say"), (1000, "say")]


def test_a_tap_stops_a_reply_or_else_repeats_it(walk):
    (reply,) = [effect for effect in walk.says(0, "Mimo rolls") if isinstance(effect, Say)]
    walk.at(500, "down")
    assert walk.at(600, "tap") == ["drop_utterance"]
    walk.at(900, "down")
    assert walk.at(1000, "tap") == ["drop_utterance", reply]


def test_the_button_is_let_go_a_little_before_the_last_syllable(walk):
    walk.at(0, "down")
    walk.at(2000, "up")
    assert walk.until(9000)[-2:] == [(0, "hold_utterance"), (2200, "end_utterance")]


def test_the_button_stands_for_the_wake_word():
    walk = Walk(wake_word="hey wizard")
    assert Decided("ignore") in walk.says(0, "Mimo takes an injury")
    assert Decided("act", "injure") in walk.says(9000, "Mimo takes an injury", held=True)


def test_it_switches_off_only_once_it_has_said_goodbye():
    walk = Walk(may_switch_off=True)
    for moment, words in ((0, "switch off"), (3000, "yes")):
        walk.says(moment, words)
        walk.at(moment + 2000, "finished_speaking")
    assert walk.log == [(0, "say"), (3000, "say"), (5000, "switch_off")]


def test_a_yes_that_is_decoded_after_its_doubt_has_lapsed_is_ignored(walk):
    walk.says(0, "start a new game")
    late = Heard(walk.verdict("yes"), ended=19.9)
    assert Decided("ignore") in walk.at(20_100, late)


LINES = ["Mimo rolls", "Luna got a two", "and a five", "undo", "Oscar rolls", "yes", "give me an idea", "goodbye"]
LINES += ["let's play", "start an adventure", "what happens next", "louder", "the cave is dark", "let's play froth"]
CUES = ["start", "speech_began", "finished_speaking", "down", "up", "tap", Fault(event("microphone_missing"))]


def frozen(state):
    campaign = state.campaign
    kept = (
        state.attention,
        state.turn_taking,
        state.seed,
        campaign.household,
        campaign.histories,
        campaign.random.getstate(),
    )
    return copy.deepcopy(kept)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.sampled_from(LINES + CUES), max_size=12))
def test_a_step_depends_only_on_its_arguments_and_changes_none(inputs):
    walk = Walk()
    for now, each in enumerate(inputs):
        told = Heard(walk.verdict(each), now) if each in LINES else each
        before = frozen(walk.state)
        (first, effects), (second, again) = step(walk.state, told, now), step(walk.state, told, now)
        assert frozen(walk.state) == before
        assert frozen(first) == frozen(second)
        assert [e for e in effects if isinstance(e, Say)] == [e for e in again if isinstance(e, Say)]
        walk.state = first
