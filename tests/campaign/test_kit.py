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


@pytest.mark.parametrize(
    "sign", ["-", " - ", " -", "- ", "--", *"\u2212\u2010\u2011\u2012\u2013\u2014\uff0d", " \u2013 "]
)
def test_any_dash_in_a_sum_is_a_minus(say, sign):
    for dice in ("2d12", "2 D 12", "two d twelve", "2d12+3 plus 4"):
        throw = say(f"roll {dice}{sign}8").state["last_throw"]
        assert (len(throw["dice"]), throw["total"]) == (2, sum(throw["dice"]) - (1 if "+" in dice else 8)), dice


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("2d12+3-1", lambda dice: sum(dice) + 2),
        ("2d6*10+5", lambda dice: sum(dice) * 10 + 5),
        ("d10x10", lambda dice: sum(dice) * 10),
        ("d% \u00f7 3", lambda dice: sum(dice) // 3),
        ("a d8 plus two and double it minus one", lambda dice: (sum(dice) + 2) * 2 - 1),
        ("3d20 halved", lambda dice: sum(dice) // 2),
        ("three d8 and use the biggest", max),
        ("a d20 twice and take the worst", min),
        ("4d6kh3", lambda dice: sum(dice) - min(dice)),
        ("five d10 and drop the two highest times three", lambda dice: sum(sorted(dice)[:3]) * 3),
    ],
)
def test_sums_are_done_in_the_order_spoken_and_again(say, words, total):
    for line in (f"roll {words}", "again", "again"):
        exchange = say(line)
        throw = exchange.state["last_throw"]
        assert exchange.decision == "act" and throw["total"] == total(throw["dice"])


LENGTHS = {
    "a quarter of an hour": 900,
    "quarter of an hour": 900,
    "three quarters of an hour": 2700,
    "half an hour": 1800,
    "a half hour": 1800,
    "45 secs": 45,
    "90s": 90,
    "1.5 minutes": 90,
    "1.05 hours": 3780,
    "one point two five hours": 4500,
    "an hour and a half": 5400,
    "an hour and a quarter": 4500,
    "two and a half minutes": 150,
    "a couple of mins": 120,
    "one minute thirty": 90,
    "1h 5m 10s": 3910,
    "an hour, ten minutes and five seconds": 4205,
    "a hundred seconds": 100,
}


def test_any_length_sets_lengthens_shortens_and_names_the_timer(say):
    for words, seconds in LENGTHS.items():
        for line, times in (
            (f"set a timer for {words}", 1),
            (f"add {words} to the timer", 2),
            (f"take {words} off the timer", 1),
            (f"check the timer for {words}", 1),
        ):
            assert say(line).decision == "act", line
            assert say.conversation.state.attention.countdown.ends == seconds * times, line
        assert say(f"cancel the timer for {words}").reply.text == "The timer is off."


def test_a_timer_that_was_made_longer_rings_at_the_new_time(say):
    say("set a timer for a minute", at=100)
    say("add thirty seconds to the timer", at=150)
    say.conversation.advance(189)
    assert say.seen.replies == []
    say.conversation.advance(191)
    assert [reply.sounds for reply in say.seen.replies] == [("timer",)]
