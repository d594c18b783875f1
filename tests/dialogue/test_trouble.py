"""Real trouble, real sadness and cruel ideas, once they have been told from play."""

import pytest

from companion.dialogue.signals import Fault, Heard
from companion.dialogue.state import ListeningSetup
from companion.shared_types.events import event
from companion.shared_types.moves import move
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood, Verdict
from tests.support.typist import open_game

EITHER_NARRATOR = pytest.mark.parametrize("opening", ["tell me a story", "Mimo rolls"])


def told(say, intent, decision="act"):
    say.conversation.take_turn(
        Heard(Verdict(Utterance("..."), decision, Understood((move(intent),), "")), 0), 0, "text"
    )
    return say.seen.exchanges[-1]


@EITHER_NARRATOR
@pytest.mark.parametrize("asking", ["where were we", "let's play again", "carry on with the story", "tell me a story"])
def test_after_trouble_it_is_quiet_until_the_game_is_asked_for(tmp_path, opening, asking):
    with open_game(tmp_path / "save.db", setup=ListeningSetup(microphone=True)) as say:
        say("Mimo is playing today", opening, "set a timer for two minutes", at=0)
        assert "grown-up" in told(say, "real_trouble", "ask").reply.text
        say.conversation.feed("finished_speaking", 1)
        say.conversation.feed(Fault(event("cannot_save")), 2)
        for now in range(2, 200):
            say.conversation.advance(now)
        assert say.seen.replies == []
    with open_game(tmp_path / "save.db") as say:
        say.conversation.take_turn("start", 0)
        before = say.state
        for line in ("ow", "my head hurts", "I tickle it", "can you hear me", "undo", "Mimo takes an injury", "yes"):
            assert (say(line).decision, say.state) == ("ignore", before)
        assert say.seen.replies == []
        assert say(asking).decision == "act"
        assert say("undo", "Luna takes an injury").decision == "act"


def test_an_excuse_may_come_before_where_were_we(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        say("Mimo is playing today", "tell me a story", "my head hurts")
        assert say("it was a joke! where were we?").reply.text.endswith("?")


@EITHER_NARRATOR
@pytest.mark.parametrize("intent", ["comfort", "turn_aside"])
def test_sadness_and_cruelty_are_answered_and_never_rolled(tmp_path, opening, intent):
    with open_game(tmp_path / "save.db") as say:
        before, answer = say("Mimo is playing today", opening).state, told(say, intent)
        assert answer.decision == "act" and answer.reply.text and answer.state == before
        assert answer.reply.text.endswith("?") == (intent == "turn_aside" and before["awaiting"] == "attempt")
