"""It says and stores only its own words, and those that were dictated on purpose."""

import functools
import re
from random import Random

import pytest

from companion.campaign import overheard
from companion.cli.main import main
from companion.dialogue.signals import Heard
from companion.english.nouns import singular
from companion.rules import games
from companion.shared_types.grammar import Slot
from companion.shared_types.moves import move
from companion.shared_types.utterance import Utterance
from companion.shared_types.verdict import Understood, Verdict
from companion.yaml_files import INTENTS
from tests.support.typist import content, open_game

DICTATED = {
    *("note", "new", "text", "name", "title", "sound", "hero", "friend", "helper", "mistaken", "item", "thing", "pal"),
    *("foe", "foes", "ally", "rival", "shape", "place", "skill", "bonus", "foe_bonus", "trait", "condition"),
    *("check_name", "among", "player", "excepted"),
}
"""The slots in which a command names something on purpose."""
OUTSIDE = """overdraft solicitor biopsy mortgage divorce redundancy chemotherapy pension alimony bailiffs probate vodka
miscarriage antidepressants okafor wolverhampton bellend eviction custody invoice tribunal colonoscopy""".split()  # noqa: SIM905
TALK = """\
I'll move some out of the _ on Friday|I _ the _|I give the _ my sandwich|my _ _ him|let's _ it with a _|_|_ and _
Luna rides a _|I build a _ rocket|I tell him he's a _|we're behind on the _|can I _|what is the _|the _ one
I'm _|it's the _|my name is _ and I'm good at _|I'm Luna and I'm good at _|no, I meant _|not _, _|companion, _ the _
tell me a story about _|tell us a _ story|make up a story with a _ dragon in it|start an adventure about my _
ask the oracle if the _ is _|is it a _|the answer is _|what do you remember about the _|forget the note about _
forget that the _ is _|Mimo takes an injury from the _|Mimo rolls to _ the _|_ takes an injury|give me a name for the _
I really hurt my knee on the _"""
PLAY = """where were we|where were we|tell me a story|give me a riddle|undo|redo|no|Mimo|say that again|why|you choose
we are using real dice|a five|you roll the dice|remember that the key is red|what happened last time"""


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


@functools.cache
def our_words():
    return words_in(" ".join(path.read_text("utf-8") for path in INTENTS.rglob("*.yaml")))


def outside_sentence(chance):
    return re.sub("_", lambda _: chance.choice(OUTSIDE), chance.choice(re.split("[|\n]", TALK)))


@pytest.mark.parametrize("game", games.NAMES)
def test_no_overheard_word_reaches_a_reply_or_a_file(game, meaning_installed, tmp_path):
    chance, outside, save = Random(game), words_in(" ".join(OUTSIDE)) - our_words(), tmp_path / "save.db"
    assert len(outside) > 15
    said = []
    for _ in range(2):
        with open_game(save, game) as say:
            say.conversation.take_turn("start", 0)
            said.append(say("Mimo joins the party", "tell me a story", "I tickle it with a feather"))
            for _ in range(60):
                line = outside_sentence(chance) if chance.random() < 0.7 else chance.choice(re.split("[|\n]", PLAY))
                said.append(exchange := say(line))
                strange = words_in(exchange.reply.text) - our_words()
                assert {word for word in strange if singular(word) not in our_words()} == set(), line
                assert not outside & words_in(str(exchange.state)), line
    assert sum(exchange.intent == "attempt" for exchange in said) >= 5
    assert main(["export", str(tmp_path / "story.json"), "--save", str(save)]) == 0
    assert main(["journal", str(tmp_path), "--save", str(save)]) == 0
    kept = b" ".join(path.read_bytes().lower() for path in tmp_path.rglob("*") if path.is_file())
    assert b"attempt" in kept and [word for word in outside if word.encode() in kept] == []


@pytest.mark.parametrize("game", games.NAMES)
def test_every_slot_of_free_text_is_known_for_dictated_or_overheard(game):
    automaton, free = content().automaton(game), set()
    reached, waiting = set(), [node for ending, node in automaton.starts.items() if ending.intent != "talk"]
    while waiting:
        if (node := waiting.pop()) not in reached:
            reached.add(node)
            waiting += (target for _, target in node.edges)
            free |= {
                slot.name for slot, _ in node.edges if isinstance(slot, Slot) and automaton.lists[slot.source].free
            }
    assert "note" in free and free - DICTATED - overheard.UNUSED - overheard.LOOKED_UP == set()


@pytest.mark.parametrize(
    ("sentence", "made", "asked"),
    [
        ("Mimo takes an injury", move("injure", hero="Mimo"), "Did you say, Mimo takes an injury?"),
        ("give Mimo a tractor", move("gain_item", hero="Mimo", item="tractor"), "Did you say, give Mimo a tractor?"),
        ("remember that I want to die", move("remember", note="I want to die"), "Did you mean, remember something?"),
        ("Mimo takes 1 injuries", move("injure", hero="Mimo", count=1), "Did you mean, Mimo takes one injury?"),
        ("roll 1 dice", move("roll", count=1), "Did you mean, roll one die?"),
        ("Mimo and Ivy rolls", move("roll", hero=["Mimo", "Ivy"]), "Did you mean, Mimo and Ivy roll?"),
        ("give Ivy a thing called hat", move("gain_item", item="hat"), "Did you mean, give Ivy the hat?"),
        ("give Ivy a thing called tax", move("gain_item", item="tax"), "Did you mean, give Ivy something?"),
        ("give Ivy a magic tax", move("gain_item", item="tax"), "Did you mean, give Ivy something magic?"),
        ("Ivy loses the tax", move("lose_item", item="tax"), "Did you mean, Ivy loses something?"),
        ("add a foe called troll", move("add_foe", foe="troll"), "Did you mean, add the troll as a foe?"),
        ("add two foes called trolls", move("add_foe", foe="trolls"), "Did you mean, add two trolls?"),
        ("add a foe called bailiff", move("add_foe", foe="bailiff"), "Did you mean, add a foe?"),
        ("rename Ivy to Zorblat", move("rename", name="Zorblat"), "Did you mean, rename Ivy?"),
        ("the overdraft gives up", move("undo"), "Was that meant for me?"),
        ("overdraft undo", move("undo"), "Was that meant for me?"),
    ],
)
def test_a_doubt_quotes_only_our_own_words(tmp_path, sentence, made, asked):
    with open_game(tmp_path / "save.db") as say:
        verdict = Verdict(Utterance(sentence), "ask", Understood((made,), sentence))
        say.conversation.take_turn(Heard(verdict, 0), 0, "text")
        assert say.seen.exchanges[-1].reply.text == asked
