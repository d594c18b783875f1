"""Asking for ideas and notes, in the words that families use."""

import pytest

from companion import limits
from companion.shared_types.events import Refused
from companion.understanding.reading import read
from tests.support.stories import HEROES, LIBRARY, Telling
from tests.support.typist import open_game

REQUESTS = {
    "twist": ["give me something good", "can we have something bad?", "think of a bad twist", "something good, please"],
    "idea": ["give us a scary monster", "I need a name for the troll", "can I have a treasure?", "make up a friend"],
    "riddle": ["give me a riddle", "can you ask us a riddle?", "do you know any riddles?"],
    "oracle": ["ask the oracle", "oracle, is the door locked?", "yes or no, is it raining?", "is he home, yes or no?"],
    "things_to_try": ["I'm stuck", "what should I do?", "give me three things to try", "I don't know what to do"],
    "ideas_off": ["no more ideas", "turn the prompts off", "stop giving us suggestions"],
    "ideas_on": ["ideas on", "turn ideas back on", "give me ideas again"],
    "shorter": ["shorter", "shorter answers, please", "keep it short"],
    "longer": ["longer", "make it a bit longer"],
    "set_setting": [
        "set the story in space",
        "we're in the enchanted forest",
        "let's play under the sea",
        "no setting",
    ],
    "start_adventure": [
        "let's go on an adventure",
        "start a space adventure",
        "start the sock adventure",
        "play The Missing Moon",
        "tell us a story",
    ],
    "list_adventures": ["what adventures do you know?"],
    "next_beat": ["what happens next?", "the troll runs off. What happens next?", "then what?", "next part, please"],
    "choose_path": ["the stairs", "I choose the dark stairs", "let's go up the vine", "the second one", "you choose"],
    "adventure_goal": ["what's our quest?", "what are we trying to do?"],
    "hurry": ["we have five minutes", "we've only got 2 minutes left", "the bus is coming", "ten minutes until bed"],
    "cliffhanger": ["give us a cliffhanger", "let's end on a cliffhanger"],
    "end_adventure": ["let's finish the story", "give me an ending"],
    "leave_adventure": ["stop the adventure"],
    "remember": [
        "remember that the key is lost",
        "please make a note that Pip can swim",
        "remember the owl is called Hoot",
    ],
    "recall": ["who is Bob?", "what's the troll called?", "what was the troll's name again?", "what do you remember?"],
    "forget": ["forget that", "forget about Bob", "delete the last note"],
    "last_time": ["what happened last time?", "where did we leave off?", "tell us the story so far"],
}

TALK = [
    "five more minutes, please",
    "we have five minutes of sunshine and then it rains",
    "remember when we saw that goose?",
    "do you remember that dog?",
    "remember that dog?",
    "remember that time we went to the zoo",
    "I remember that the troll was green",
    "don't forget that you have homework",
    "the witch gives you a treasure",
    "give me a hug",
    "I need a place to sit",
    "that's a good one",
    "it takes longer than you think",
    "who is hungry?",
    "the stairs creak as you climb",
    "if you want, we could start an adventure",
    "what an adventure!",
]


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    with open_game(tmp_path_factory.mktemp("requests") / "save") as say:
        say("remember that the troll is called Bob", "start the dragon adventure", *["what happens next?"] * 2)
        return say.grammar


@pytest.fixture
def say(tmp_path):
    with open_game(tmp_path / "save") as typist:
        yield typist


@pytest.mark.parametrize("intent", REQUESTS)
def test_a_request_is_understood(grammar, intent):
    meant = {line: (found := read(line, grammar)) and found.moves[0].intent for line in REQUESTS[intent]}
    assert meant == dict.fromkeys(REQUESTS[intent], intent)


def test_story_talk_asks_for_nothing(grammar):
    assert [line for line in TALK if read(line, grammar)] == []


@pytest.mark.parametrize("kind", ["monster", "place", "friend", "name", "treasure"])
def test_an_idea_is_new_each_time(kind):
    telling = Telling(setting="sea")
    assert len({telling("idea", kind=kind), *(telling("another_idea") for _ in range(24))}) == 25


def test_another_one_needs_something_to_redraw(say):
    assert say("another one").decision == "ignore"
    assert say("give me a monster", "another one").decision == "act"
    assert say("Mimo got a five", "another one").intent != "another_idea"
    assert say("Mimo got a one", "Mimo takes an injury", "another one").intent != "another_idea"
    assert say("give me another one").intent == "another_idea"


def test_a_riddle_keeps_its_answer_until_asked_or_guessed(say):
    riddles = {riddle.question: riddle.answer for file in LIBRARY.ideas for riddle in file.riddle}

    def ask():
        return riddles[say("give me a riddle").reply.text.partition(" If you give up")[0]]

    answer = ask()
    assert answer not in say("is it a walrus?").reply.text
    assert answer in say("give me a name", "what's the answer?").reply.text
    assert say("what's the answer?").decision == "ignore"
    answer = ask()
    assert answer in say("that's a tricky one", "pass the juice", f"is it a {answer.split()[-1]}").reply.text


def test_the_oracle_says_yes_about_half_the_time():
    telling = Telling()
    assert 70 <= sum("yes" in telling("oracle").lower() for _ in range(200)) <= 130


def test_a_stuck_player_gets_three_things_that_fit():
    telling = Telling(HEROES[1:2])
    assert "Mimo" in (reply := telling("things_to_try", hero="Mimo"))
    assert reply.count(" Or ") == 2
    telling("start_adventure", title="dragon")
    telling("next_beat")
    assert "pull on his feet" in telling("things_to_try")
    assert "pull on his feet" not in telling("another_idea")


def test_notes_are_recalled_by_topic_and_forgotten(say):
    say("remember that the troll is called Bob", "remember that we hid my key under the pumpkin")
    assert say("where is the key?").reply.text == "You hid your key under the pumpkin."
    assert say("who is Bob?").reply.text == "The troll is called Bob."
    assert "Bob" in say("forget that").reply.text
    assert say("what do you remember?").reply.text == "You hid your key under the pumpkin."
    assert say("what do you remember about Bob?").decision == "refuse"
    assert "Bob" in say("undo", "who is the troll?").reply.text


@pytest.mark.parametrize("note", ["the old troll is called Bob", "the witch's name is Matilda"])
def test_a_name_is_remembered_without_a_that(say, note):
    assert note in say(f"remember {note}").reply.text


def test_forget_that_asks_once_the_story_has_moved_on(say):
    assert say("remember that the troll is called Bob", "Mimo got a five", "forget that").decision == "ask"


def test_the_greeting_recaps_in_two_sentences(tmp_path):
    with open_game(tmp_path / "save") as say:
        say("start the dragon adventure", "remember that the key is lost", "remember that the troll is called Bob")
    with open_game(tmp_path / "save") as say:
        assert say.greet().sentences[-2:] == (
            "In The Dragon's Hiccups, you are trying to cure the dragon's hiccups.",
            "Remember, the troll is called Bob.",
        )
    fresh = Telling()
    assert fresh.teller.recap(fresh.story_context) == []


def test_notes_have_a_limit():
    telling = Telling(notes=[f"fact {number}" for number in range(limits.NOTES)])
    assert telling("remember", note="Fact 7")
    with pytest.raises(Refused, match="too_many_notes"):
        telling("remember", note="one too many")
