import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.typist import open_game


@pytest.fixture
def say(tmp_path):
    with open_game(tmp_path / "save.db") as typist:
        yield typist


@settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(count=st.integers(1, 100), sides=st.integers(2, 1000), plus=st.integers(-99, 99))
def test_any_dice_add_up_and_leave_the_game_alone(say, count, sides, plus):
    before = say.state
    after = say(f"roll {count}d{sides}{plus:+}").state
    throw = after["last_throw"]
    assert (throw["sides"], len(throw["dice"]), throw["total"]) == (sides, count, sum(throw["dice"]) + plus)
    assert all(1 <= face <= sides for face in throw["dice"])
    assert after | {"last_throw": None} == before | {"last_throw": None}


@pytest.mark.parametrize(("words", "counts"), [("advantage", max), ("disadvantage", min)])
def test_advantage_counts_one_of_two(say, words, counts):
    throws = [say(f"roll a d20 with {words} plus two").state["last_throw"] for _ in range(10)]
    assert [throw["total"] for throw in throws] == [counts(throw["dice"]) + 2 for throw in throws]


def test_both_ends_and_both_sides_come_up(say):
    assert {say("pick a number from two to one").reply.text.split()[-1].lower() for _ in range(20)} == {"one!", "two!"}
    assert {say("flip a coin").reply.text for _ in range(20)} == {"Heads!", "Tails!"}


def test_the_timer_counts_down_and_rings_once_even_while_paused(say):
    say("set a timer for two minutes", at=100)
    assert "one minute and fifteen seconds" in say("how long is left", at=145).reply.text.lower()
    say("pause", at=150)
    say.conversation.advance(219)
    assert say.seen.replies == []
    say.conversation.advance(1000)
    assert [reply.sounds for reply in say.seen.replies] == [("timer",)]


@pytest.mark.parametrize("then", ["cancel the timer", "set a timer for an hour"])
def test_a_timer_that_is_cancelled_or_replaced_does_not_ring(say, then):
    say("set a timer for ten seconds", at=100)
    say(then, at=106)
    say.conversation.advance(200)
    assert say.seen.replies == []


def test_the_pace_reaches_the_voice(say):
    assert say("talk slower").reply.pace < 1 < say("talk faster", "faster").reply.pace
