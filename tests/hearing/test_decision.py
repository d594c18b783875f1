"""The decision between acting, asking and silence, on readings made up for the purpose."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.dialogue.state import ListeningSetup
from companion.english.sounds import in_words, likeness
from companion.english.words import phrase
from companion.shared_types.utterance import Reading, Utterance
from companion.understanding.understand import understand
from tests.support.typist import open_game


def heard(free, *readings):
    return Utterance(free, tuple(Reading(text, gap, fixed=text) for text, gap in readings))


@pytest.fixture
def decide(table):
    def decide(what, **manner):
        verdict = understand(what, replace(table.expectation, **manner))
        return verdict.decision if verdict.decision != "ignore" else "tone" if verdict.near_miss else "silence"

    return decide


def test_a_growing_gap_goes_from_acting_through_asking_and_a_tone_to_silence(decide):
    decisions = [decide(heard("Hole three days.", ("roll 3 dice", gap / 2))) for gap in range(40)]
    assert list(dict.fromkeys(decisions)) == ["act", "ask", "tone", "silence"]


def test_a_doubtful_number_is_asked_about(decide):
    assert decide(heard("Roll four dice.", ("roll 4 dice", 0), ("roll 5 dice", 0.6))) == "ask"
    assert decide(heard("Roll four dice.", ("roll 4 dice", 0), ("roll 5 dice", 4))) == "act"


def test_a_close_rival_is_no_doubt_when_the_free_transcript_agrees(decide):
    rivals = ("mimo takes an injury", 0), ("luna takes an injury", 0.1)
    assert decide(heard("Mimo takes an injury.", *rivals)) == "act"
    assert decide(heard("Muna tastes an injury.", *rivals)) == "ask"


def test_a_not_in_the_free_transcript_forbids_the_reading(decide):
    assert decide(heard("Don't roll three dice.", ("roll 3 dice", 3))) == "silence"


def test_a_number_that_no_die_has_is_passed_on_for_the_rules_to_refuse(table):
    understood = understand(heard("Mimo got a seven.", ("mimo got a 6", 11)), table.expectation).understood
    assert ("face", 7) in understood.moves[0].slots


def test_an_absurd_number_in_the_free_transcript_is_only_a_mishearing(decide, table):
    table("let's play froth")
    assert decide(heard("Add a level three million called rat.", ("add a level 3 minion called rat", 4))) == "act"


def test_a_free_transcript_gone_astray_is_no_evidence_for_a_command(decide):
    assert decide(heard("Zo zo zo zo zo zo zo zo zo.", ("this is the end of the scene", -30))) == "silence"


def test_a_reading_that_sounds_nearly_the_same_is_allowed_more_gap(decide, table):
    table("Ivy joins the party")
    assert decide(heard("Why thee got afore?", ("ivy got a 4", 8))) == "act"
    assert decide(heard("That old joke panda.", ("that's all for today", 3.4))) != "act"


def test_at_passes_for_a(table):
    understood = understand(heard("Mimo got at two and at five."), table.expectation).understood
    assert [face for slot, face in understood.moves[0].slots if slot == "face"] == [2, 5]


def test_sensitivity_moves_the_line(decide):
    def acts(level):
        return [decide(heard("Hole three days.", ("roll 3 dice", gap)), sensitivity=level) for gap in range(20)].count(
            "act"
        )

    assert acts("low") < acts("normal") < acts("high")


@pytest.mark.parametrize(
    ("free", "follow_up", "decision"),
    [
        ("Hey Wizzle, roll three dice.", False, "act"),
        ("And then, hay wizzel roll three dice.", False, "act"),
        ("Roll three dice.", False, "silence"),
        ("Hey Luna, roll three dice.", False, "silence"),
        ("Roll three dice.", True, "act"),
        ("Hey Wizzle.", False, "ask"),
    ],
)
def test_a_wake_word_is_needed_except_for_a_follow_up(tmp_path, free, follow_up, decision):
    with open_game(tmp_path / "woken.db", setup=ListeningSetup(wake_word="hey Wizzle")) as say:
        if follow_up:
            say.greet()
        assert say.hear(heard(free)).decision == decision.replace("silence", "ignore")


@pytest.mark.parametrize("line", ["roll", "Wizzle, roll"])
def test_a_typed_line_needs_no_wake_word(tmp_path, line):
    with open_game(tmp_path / "woken.db", setup=ListeningSetup(wake_word="Wizzle")) as say:
        assert say(line).decision == "act"


def test_likeness_goes_by_sound():
    assert likeness("Zorblax rolls 2", "sore blacks rolls two") > 90 > 50 > likeness("Zorblax", "Luna")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(0, 999))
def test_a_number_in_words_reads_back_as_itself(number):
    assert phrase(in_words(number)) == (str(number),)
