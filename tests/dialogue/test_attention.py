"""What depends on the clock, or on there being a microphone."""

import pytest

from companion.dialogue.state import ListeningSetup
from tests.support.typist import open_game


@pytest.fixture
def say(tmp_path):
    with open_game(tmp_path / "save.db", setup=ListeningSetup(microphone=True)) as typist:
        yield typist


def injuries(say):
    return say.state["heroes"]["Mimo"]["injuries"]


def test_the_same_command_within_five_seconds_happens_once(say):
    say("Mimo takes an injury", at=10)
    assert say("Mimo takes an injury", at=14).decision == "ignore"
    assert say("Mimo takes an injury", at=16).decision == "act"
    assert injuries(say) == 2


def test_another_always_counts(say):
    say("Mimo takes another injury", "Mimo takes another injury", at=10)
    assert injuries(say) == 2


def test_twice_in_one_breath_is_once(say):
    say("Mimo takes an injury! Mimo takes an injury!")
    assert injuries(say) == 1


def test_too_many_commands_in_one_breath_are_refused(say):
    assert say("Mimo takes an injury and Luna rolls. " * 11).decision == "refuse"
    assert say.state["heroes"] == {}


def test_the_same_answer_twice_is_two_answers(say):
    say("we are using real dice", "Mimo rolls two dice", at=1)
    assert say("six", "six", at=3).state["last_roll"]["dice"] == [6, 6]


@pytest.mark.parametrize(("at", "decision"), [(19, "act"), (22, "ignore")])
def test_a_doubt_lapses_after_twenty_seconds(say, at, decision):
    say("Oscar takes an injury", at=1)
    assert say("yes", at=at).decision == decision


def test_a_bare_why_counts_only_just_after_a_reply(say):
    say("Mimo rolls", at=1)
    assert say("why", at=5).decision == "act"
    assert say("why", at=40).decision == "ignore"


def test_goodbye_sleeps_until_lets_play(say):
    assert "let's play" in say("goodbye").reply.text
    assert say("Mimo takes an injury").decision == "ignore"
    assert "resting" in say("are you there").reply.text
    assert say("let's play", "Mimo takes an injury").decision == "act"


def test_a_continuation_amends_the_roll_in_one_step(say):
    say("start a fight", "Mimo got a two", at=1)
    state = say("and a five", at=2).state
    assert (state["last_roll"]["dice"], injuries(say), state["conflict"]["foes"]) == ([2, 5], 0, 1)
    assert say("undo", at=3).state["last_roll"] is None


def test_a_free_question_is_put_again_after_a_quiet_minute(say):
    say("let's make a hero", at=1)
    assert say("two odd shoes", at=90).decision == "ask"
    assert "juggling" in say("juggling", at=95).reply.text.lower()


def test_the_greeting_tells_of_a_pause(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        say("stop listening")
    with open_game(tmp_path / "save.db") as say:
        assert "paused" in say.greet().text


@pytest.mark.parametrize(("allowed", "decisions"), [(True, ["ask", "act"]), (False, ["refuse", "ignore"])])
def test_switching_off_asks_first_and_must_be_allowed(tmp_path, allowed, decisions):
    with open_game(tmp_path / "save.db", setup=ListeningSetup(microphone=True, may_switch_off=allowed)) as say:
        assert [say(line).decision for line in ("switch off", "yes")] == decisions
