"""The narrator at a whole table: with the clock, undo, saves and the storybook."""

import re
import shutil
from pathlib import Path
from random import Random

import pytest

from companion.cli.main import main
from companion.dialogue.state import ListeningSetup
from companion.family.folder import read_family
from companion.rules import games
from companion.shared_types.expectation import NARRATORS_QUESTIONS
from companion.story.lines import lines
from tests.support.stories import LIBRARY, aloud
from tests.support.typist import open_game

pytestmark = pytest.mark.usefixtures("meaning_installed")

RELEASED = Path(__file__).parents[1] / "saves" / "fixtures" / "released"
DRAGON = LIBRARY.adventures["dragon"]
BEGIN = ("Mimo is playing today", "tell me the story of the dragon's hiccups")


@pytest.fixture
def say(tmp_path):
    with open_game(tmp_path / "save.db") as typist:
        yield typist


@pytest.fixture
def live(tmp_path):
    with open_game(tmp_path / "save.db", setup=ListeningSetup(microphone=True)) as typist:
        typist(*BEGIN, at=0)
        yield typist


def wait(live, until):
    """Return what it says by itself meanwhile."""
    before = len(live.seen.replies)
    for now in range(1, until + 1):
        said = len(live.seen.replies)
        live.conversation.advance(now)
        if len(live.seen.replies) > said:
            live.conversation.feed("finished_speaking", now)
    return [reply.text for reply in live.seen.replies[before:]]


def test_after_a_silence_it_offers_a_choice_once_and_then_waits(live):
    assert wait(live, 11) == []
    (nudge,) = wait(live, 50)
    assert "You could pull on his feet, or call the hungry birds." in nudge
    assert live("the birds one", at=51).state["last_attempt"]["approach"] == "kind"
    assert len(wait(live, 600)) == 1


def test_it_does_not_nudge_a_child_who_has_begun_to_speak(live):
    live.conversation.feed("speech_began", 11)
    assert wait(live, 20) == []


@pytest.mark.parametrize("words", ["I hurt my knee", "pause", "goodbye", "I'll tell it", "the bus is coming"])
def test_it_does_not_nudge_once_it_should_be_quiet(live, words):
    assert live(words, at=1).decision == "act"
    assert wait(live, 100) == []


def test_after_a_quiet_minute_it_asks_again_and_after_five_it_waits_to_be_asked(live):
    wait(live, 13)
    again = live("I jump over it", at=100)
    assert again.state["last_roll"] is None and again.reply.text.endswith("Mimo, how do you get him out?")
    wait(live, 113)
    assert live("I jump over it", at=500).decision == "ignore"
    assert live("where were we", "I jump over it", at=510).state["last_roll"]


@pytest.mark.parametrize(
    ("answer", "heroes"),
    [
        ("me!", ["Mimo"]),
        ("Ivy and Luna", ["Ivy", "Luna"]),
        ("I don't know", ["Mimo"]),
        ("me and my brother", ["Mimo", "Luna"]),
    ],
)
def test_whoever_answers_gets_a_hero(say, answer, heroes):
    state = say("tell me a story", answer).state
    assert (list(state["heroes"]), state["awaiting"], state["turn"]) == (heroes, "attempt", heroes[0])


@pytest.mark.parametrize(
    ("answer", "asked", "heroes"),
    [
        ("I'm Max and I'm good at running", "a new hero called Max?", ["Max"]),
        ("Ivy and Sam", "a new hero called Sam?", ["Ivy", "Sam"]),
        ("my name is Zork", "That name is new to me.", ["Zork"]),
    ],
)
def test_a_new_name_is_a_hero_only_after_a_yes(say, answer, asked, heroes):
    question = say("tell me a story", answer)
    assert asked in question.reply.text and (question.state["awaiting"], question.state["heroes"]) == ("confirm", {})
    assert (say("no").state["awaiting"], say.state["heroes"]) == ("hero", {})
    assert (list(say(answer, "yes").state["heroes"]), say.state["awaiting"]) == (heroes, "attempt")


def test_an_idea_does_not_bring_back_a_retired_hero(say):
    before, refusal = say(*BEGIN, "Luna joins the party", "retire Luna").state, say("Luna tickles it")
    assert (refusal.decision, refusal.state) == ("refuse", before) and "retired" in refusal.reply.text


def test_undo_takes_back_an_attempt_with_its_dice_and_all_that_came_of_it(say):
    before = say(*BEGIN, "we are using real dice").state
    assert say("I pull his feet", "a five").state["heroes"]["Mimo"]["items"] == ["jar of jam"]
    assert say("undo").state == before


def test_the_telling_passes_back_and_forth(say):
    say("Mimo is playing today", "start the dragon adventure", "what happens next", "Mimo got a two")
    assert aloud(DRAGON.beats[0].failure) in say("you tell the story").reply.text
    assert say("I'll tell it", "what happens next").state["adventure"]["choices"]


def test_a_released_script_still_reaches_the_end(say):
    say("tell me a story")
    states = [say(line).state for _ in range(10) for line in ("what happens next", "Mimo rolls")]
    assert states[0]["adventure"] and states[-1]["adventure"] is None


def test_an_unfinished_story_carries_on_the_next_night(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        before = say(*BEGIN, "I pull", "I run").state
    with open_game(tmp_path / "save.db") as say:
        assert say.greet().text.endswith("or the vine outside?")
        again = say("tell me a story")
        assert again.reply.text.startswith("Last time,") and again.state == before


def test_an_idea_in_the_same_breath_as_a_roll_colours_a_familys_adventure(say):
    say("start the dragon adventure", "what happens next")
    assert say("I cast a spell on the toast, and Mimo got a five").state["narrator"] == "family"
    assert say("what happens next").reply.text.startswith(lines()["magic_with_something"])


@pytest.mark.parametrize(
    ("words", "path"), [("the spooky one", 0), ("let's take the ghost one", 0), ("the leafy one", 1)]
)
def test_a_family_chooses_by_description(say, meaning_installed, words, path):
    say("start the dragon adventure", "what happens next", "what happens next")
    assert aloud(DRAGON.beats[1].choice[path].text) in say(words).reply.text


def test_a_title_is_picked_from_those_just_read(say):
    say("what adventures do you know")
    titles = say.campaign.household.habits.offer.options
    assert say("the second one").state["adventure"]["title"] == titles[1]


def test_the_storybook_has_the_things_of_ideas_and_the_save_nothing_else_of_their_talk(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        say(*BEGIN, "I give the cook my hammer", "Mum, my teacher is called Mrs Okafor", "I call it a stupid lump")
        say("I cut my thumb for real", "where were we", "finish the story")
    status = main(["journal", str(tmp_path), "--save", str(tmp_path / "save.db")])
    book = (tmp_path / "storybook.md").read_text("utf-8")
    assert status == 0 and "Mimo thinks of a hammer" in book and "The end" in book
    saved = b"".join(path.read_bytes() for path in tmp_path.glob("save.db*") if path.is_file())
    assert b"hammer" in saved and not [word for word in (b"Okafor", b"stupid", b"thumb") if word in saved]


@pytest.mark.parametrize(
    "request_", ["you tell the story", "tell us the story of the lost teddy", "tell us the runaway picnic story"]
)
def test_a_released_save_and_a_familys_released_adventures_are_narrated(tmp_path, request_):
    shutil.copyfile(RELEASED / "story.db", tmp_path / "story.db")
    with open_game(tmp_path / "story.db", own_content=read_family(RELEASED / "family").content()) as say:
        assert (say.state["narrator"], say.state["last_attempt"]) == ("family", None)
        said = [say("you roll the dice", request_)]
        while said[-1].state["adventure"]:
            assert said[-1].reply.text.endswith("?") and len(said) < 12
            said.append(say("you choose"))
        assert len(said) > 1


MUDDLE = """\
tell me a story|tell us a bedtime story about owls|make up an adventure|you tell the story
I'll tell it|I hug it|I bash it|I hide|I fly
Luna tickles it|I'm Sam|me|I don't know|the second one|you choose|what is it|where were we|undo|redo
too scary|what happens next|Mimo rolls|Mimo got a five|a five|twelve|we are using real dice|you roll the dice|new scene
Mimo takes an injury|start a fight|a troll appears|Mimo attacks the troll|retire Mimo|rename Luna to Bo|it's Luna's turn
Luna sits out|we have five minutes|the bus is coming|finish the story|stop the adventure|another one|help|never mind
make a hero|cancel|give me a monster|what adventures do you know|let's play froth|let's play fig"""


@pytest.mark.parametrize("game", games.NAMES)
def test_in_any_order_the_narrator_keeps_the_thread(game, tmp_path):
    with open_game(tmp_path / "save.db", game) as say:
        for line in Random(game).choices(re.split("[|\n]", MUDDLE), k=80):
            before, now = say.state, say(line)
            if now.decision == "refuse":
                assert now.state | {"awaiting": None} == before | {"awaiting": None}
            if now.decision == "act" and now.state["awaiting"] in NARRATORS_QUESTIONS:
                assert now.reply.text.endswith("?"), line
                assert now.state["narrator"] == "companion"
                assert now.state["awaiting"] == "hero" or now.state["turn"] or not say.campaign.state.party, line


def test_an_attempt_can_be_put_down_to_another_hero(say):
    first = say(*BEGIN, "Luna joins the party", "I pull his feet").state
    again = say("no, that was Luna").state
    assert (again["last_attempt"]["hero"], again["turn"]) == ("Luna", "Mimo")
    assert again["last_roll"]["dice"] == first["last_roll"]["dice"]


def test_an_ideas_thing_is_named_and_outlasts_a_correction(say):
    assert re.search("dog", say(*BEGIN, "my doggy digs him out").reply.text, re.I)
    assert say("no, that was Luna").state["last_attempt"]["thing"] == "dog"


def test_any_story_winds_down_at_bedtime(say):
    assert "smoke rings" in say(*BEGIN, "it's bedtime").reply.text
    assert say("I sing to her").reply.text.endswith("Good night.")


def test_a_child_who_has_had_enough_can_come_back(say):
    assert say(*BEGIN, "I don't want to play any more").state["awaiting"] is None
    assert say("I jump on the sofa").decision == "ignore"
    assert say("where were we").state["awaiting"] == "attempt"


def test_an_idea_for_a_new_hero_is_picked_by_description(say):
    say("let's make a hero", "I don't know")
    idea = say.campaign.state.question.move.all("offered")[1]
    assert idea in say(f"the {idea.split()[-1]} one").reply.text
    assert say.campaign.state.question.move.text("specialty") == idea
