"""Which utterances pay for a second pass, and which sound is decoded twice."""

import numpy
import pytest

from companion.hearing.activity import FRAME, FRAME_SECONDS
from companion.hearing.frames import Frame
from companion.hearing.listener import Listener
from companion.hearing.moonshine import model
from companion.hearing.moonshine.tokens import START
from companion.hearing.second_pass import needs_second_pass
from companion.shared_types.moves import Move
from companion.shared_types.utterance import Reading, Utterance
from companion.shared_types.verdict import Understood, UnknownName, Verdict
from tests.support.voices import say

STORY = "The bridge is old and it sways in the wind."


class Scripted:
    """Gives the same transcript in two passes, and notes each pass with the frames that it was given."""

    def __init__(self, heard):
        self.heard, self.passes = heard, []

    def hear(self, samples, expectation):
        for number in (1, 2):
            self.passes.append((number, len(samples) // FRAME))
            yield self.heard


def rolls(hero):
    return Understood((Move("roll", (("hero", hero),)),), f"{hero} rolls")


def passes(heard, pattern, table):
    """`pattern` has a character for each tenth of a second: # for speech."""
    recognizer, marks = Scripted(heard), [mark == "#" for mark in pattern for _ in range(3)]
    frames = [
        Frame(numpy.zeros(FRAME, "f"), mark, n * FRAME_SECONDS, 0 if mark else -80) for n, mark in enumerate(marks)
    ]
    assert len(list(Listener(recognizer, lambda: table.expectation).feed(frames))) == 1
    return recognizer.passes


@pytest.mark.parametrize(
    ("text", "fluency", "talk_chance", "needed"),
    [
        (STORY, -0.2, 0.99, False),
        (STORY, -0.4, 0.99, True),
        (STORY, -0.02, 0.5, True),
        (STORY, -0.2, None, True),
        (STORY, -0.02, None, False),
        ("You see.", -0.2, 0.99, True),
        ("Look out!", -0.02, 0.99, False),
        ("", 0, None, False),
    ],
)
def test_talk_is_settled_only_when_the_reader_and_the_tokens_are_both_sure(text, fluency, talk_chance, needed):
    heard = Utterance(text, fluency=fluency)
    assert needs_second_pass(heard, Verdict(heard, "ignore", talk_chance=talk_chance)) is needed


@pytest.mark.parametrize(
    ("decision", "gap", "liberties", "fluency", "needed"),
    [
        ("act", 1, 0, -0.2, False),
        ("ask", 1, 0, -0.2, True),
        ("act", 8, 0, -0.02, True),
        ("act", 1, 0, -0.4, True),
        ("act", 1, 8, -0.2, True),
    ],
)
def test_a_command_is_settled_only_when_it_is_close_to_the_transcript(decision, gap, liberties, fluency, needed):
    heard, reading = Utterance("Roll three dies.", fluency=fluency), Reading("roll 3 dice", gap, liberties)
    assert needs_second_pass(heard, Verdict(heard, decision, rolls("Luna"), reading, clear=True)) is needed


def test_an_unknown_name_may_be_a_misheard_hero():
    heard = Utterance("Luby rolls.", fluency=-0.01)
    assert not needs_second_pass(heard, Verdict(heard, "act", rolls("Luna")))
    assert needs_second_pass(heard, Verdict(heard, "act", rolls(UnknownName("Luby"))))


def test_a_gap_between_words_gets_no_second_pass(table):
    found = passes(Utterance("Eomeimo.", fluency=-0.8), "#####.....#####" + "." * 12, table)
    assert [number for number, _ in found] == [1, 1, 2]


def test_story_before_a_breath_is_not_decoded_again(table):
    (_, first), (_, second) = passes(Utterance(STORY, fluency=-0.01), "#" * 20 + "..#####" + "." * 12, table)
    assert second < first / 2


def test_a_clear_command_takes_one_pass(moonshine, table):
    class Counting:
        passes = 0

        def hear(self, samples, expectation):
            for heard in moonshine.hear(samples, expectation):
                self.passes += 1
                yield heard

    (exchange,) = table.listen(recognizer := Counting(), say("George takes two injuries"))
    assert (exchange.decision, recognizer.passes) == ("act", 1)


def test_the_lean_decoder_scores_as_the_stock_one_does(monkeypatch):
    def scores():
        moonshine = model.MoonshineModel(model.embedded_folder())
        decoding = moonshine.decoding(moonshine.encode(say("Mimo takes an injury")))
        steps = [([0], [START]), ([0, 0], [341, 450]), ([1, 0, 0], [4207, 4893, 4207])]
        return numpy.exp(numpy.concatenate([model.log_probabilities([decoding.step(*step)]) for step in steps]))

    assert model._lean_decoder(model.embedded_folder())
    lean = scores()
    monkeypatch.setattr(model, "_lean_decoder", lambda _folder: None)
    assert lean == pytest.approx(scores(), abs=0.05)
