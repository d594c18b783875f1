"""The learned reader: its decoding, its exact values, its meanings, and its absence."""

import re
from pathlib import Path
from types import SimpleNamespace

import numpy
import pytest

from companion import folders
from companion.catalogue.declarations import catalogue
from companion.english.words import punctuated, split
from companion.errors import CompanionError
from companion.rules import games
from companion.understanding import by_reader
from companion.understanding.names import respelled
from companion.understanding.reader import model
from companion.understanding.reader.meanings import meanings
from companion.understanding.reader.rewording import HOLE
from companion.understanding.reader.spans import Tags, decode
from companion.understanding.reader.values import DERIVED
from tests.support import own_words
from tests.support.typist import open_game
from training.reader.examples import tagged
from training.reader.lines import parse, read_corpus, tags_of

KNOWN_MISREADINGS = Path(__file__).with_name("own_words") / "known_failures.txt"


@pytest.fixture(scope="module")
def tags():
    return tags_of(read_corpus())


def test_the_shipped_reader_knows_the_corpus_labels(tags, meaning_installed):
    assert model.installed_reader().tags.labels == tags.labels, "run scripts/train"


@pytest.mark.parametrize("game", games.NAMES)
def test_every_label_has_a_meaning_whose_holes_can_be_filled(game, tags):
    assert meanings(game).keys() == set(tags.labels[1:])
    for label, meaning in meanings(game).items():
        patterns = [*meaning.says, *(slot for slot in meaning.slots.values() if isinstance(slot, str))]
        assert {hole for each in patterns for _, hole in HOLE.findall(each)} <= {*tags.slots, *DERIVED}, label
        assert not meaning.move or meaning.slots.keys() <= catalogue(game).intents[meaning.move].keys(), label


def mark_as(marked, monkeypatch):
    """Stand in for the network alone, with one that is sure of these marks."""
    line = parse(marked)
    reader = SimpleNamespace(read=lambda *_: (tagged(list(line.pieces))[1], 0.0))
    monkeypatch.setattr(by_reader, "installed_reader", lambda: reader)
    return line


def spans_of(*words):
    """Each word is its label, its slot, and whether a move begins at it."""
    tags = Tags(["", "heal", "injure"], ["", "n", "who"], {"heal": ["who"], "injure": ["n", "who"]})
    labels, slots = (
        numpy.array([[0.98 if name == word[index] else 0.01 for name in names] for word in words], "f")
        for index, names in enumerate((tags.labels, tags.slots))
    )
    begins = numpy.array([[word[2], bool(word[1])] for word in words], "f")
    return [(span.label, span.start, span.end, span.values) for span in decode(labels, slots, begins, tags)]


def test_two_moves_of_a_kind_stay_apart_and_halves_of_one_are_joined():
    two = spans_of(("injure", "who", 1), ("injure", "", 0), ("", "", 0), ("injure", "who", 1), ("injure", "", 0))
    assert two == [("injure", 0, 2, (("who", 0, 1),)), ("injure", 3, 5, (("who", 3, 4),))]
    one = spans_of(("injure", "who", 1), ("injure", "", 0), ("injure", "n", 1), ("injure", "", 0))
    assert one == [("injure", 0, 4, (("who", 0, 1), ("n", 2, 3)))]


def test_talk_has_no_spans():
    assert spans_of(("", "", 0), ("", "who", 0)) == []


@pytest.mark.parametrize(
    ("marked", "decision", "moves"),
    [
        ("{injure [n a couple of] knocks for [who Luna]}", "act", ["injure hero=Luna count=2"]),
        ("{injure [who the whole gang] bar [not Mimo] is hurt}", "act", ["injure everyone=True excepted=Mimo"]),
        ("{faces [who Luna] shows [times double] [face sixes]}", "act", ["roll hero=Luna face=6 face=6"]),
        ("{heal [who memo] is mended}", "act", ["heal hero=Mimo"]),
        ("{roll two, no, [n three] for [who Ivy]}", "act", ["roll hero=Ivy count=3"]),
        ("Mimo is up a tree so {roll give [who me] a go of the dice}", "act", ["roll hero=Mimo"]),
        ("{help [who Luna] pitches in}, {roll dice for [who Ivy]}", "act", ["team_up helper=Luna", "roll hero=Ivy"]),
        ("{throw a d [sides eight], [other exploding on eights]}", "act", ["throw_unknown"]),
        ("{injure [who Luna] is hurt, and Mimo as well}", "ask", ["injure hero=Luna"]),
        ("{roll dice for [who Ivy], four}", "ask", ["roll hero=Ivy"]),
    ],
)
def test_marked_words_are_read_exactly_and_one_left_over_is_asked_about(marked, decision, moves, tmp_path, monkeypatch):
    line = mark_as(marked, monkeypatch)
    with open_game(tmp_path / "save.db") as say:
        verdict = own_words.verdict_on(line.text, say.expectation)
    found = [
        " ".join([move.intent, *(f"{slot}={value}" for slot, value in move.slots)]) for move in verdict.understood.moves
    ]
    assert (verdict.decision, found) == (decision, moves)


def test_only_the_known_wordings_are_misread(meaning_installed, tmp_path):
    outcomes = own_words.outcomes(own_words.FOLDER / "wordings.yaml", tmp_path)
    misread = {f"{outcome}: {line}" for line, outcome in outcomes if outcome not in own_words.GOOD}
    assert misread - set(KNOWN_MISREADINGS.read_text().splitlines()) == set()


def test_a_very_long_utterance_is_read_by_its_end(meaning_installed, tmp_path):
    story = "the road winds on and on past the old mill, " * 12
    assert len(split(story)) > 100
    with open_game(tmp_path / "save.db") as say:
        assert say(story + "and poor Luna had better mark down an injury").intent == "injure"


def test_a_listed_sentence_never_waits_for_the_reader(meaning_installed, tmp_path):
    model._load.cache_clear()
    with open_game(tmp_path / "save.db") as say:
        say("Mimo takes an injury", "roll three dice", "undo")
        assert model._load.cache_info().currsize == 0
        say("chuck us a couple of dice")
        assert model._load.cache_info().currsize == 1


def test_without_the_download_listed_sentences_and_answers_still_work(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        assert say("Luna had better pick up an injury").decision == "ignore"
        say("Mimo got a three", "no, it was a four")
        assert say.state["last_roll"]["dice"] == [4]
        say("new game", "yes", "tell me the story of the dragon's hiccups", "I'm Max", "yes")
        assert list(say.state["heroes"]) == ["Max"]
        say("I dig him out with a shovel")
        assert say.state["last_attempt"]["thing"] == "shovel"
        assert say("I hurt my knee").intent == "real_trouble"


def test_with_a_damaged_download_the_game_goes_on_and_the_cure_is_named(tmp_path):
    (folder := folders.models() / "meaning").mkdir(parents=True)
    for name in ("model_quantized.onnx", "tokenizer.json"):
        (folder / name).write_text("half a file")
    with open_game(tmp_path / "save.db") as say:
        assert say("Luna had better pick up an injury").decision == "ignore"
        assert say("roll two dice").decision == "act"
    with pytest.raises(CompanionError, match="companion models get meaning --again"):
        model.SentenceReader(folder)


@pytest.mark.parametrize(
    ("marked", "decision"),
    [
        ("{gain [who I] picked up the [thing prescription]}", "ask"),
        ("{lose [who I] lost my [thing pension]}", "ask"),
        ("{foe there's a [foe bailiff] at the door}", "ask"),
        ("{who_has where did you put the [thing overdraft] letter}", "ignore"),
        ("{injure [who Brenda] has broken her hip}", "ignore"),
        ("{foe out leaps a [foe skeleton king]}", "act"),
    ],
)
def test_however_sure_the_reader_is_no_overheard_word_is_said_or_kept(marked, decision, tmp_path, monkeypatch):
    line = mark_as(marked, monkeypatch)
    with open_game(tmp_path / "save.db") as say:
        record = say("Mimo joins the party", line.text)
    assert record.decision == decision
    assert not re.search("prescription|pension|bailiff|overdraft|Brenda", record.json().partition('"decision"')[2])


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("an injury for me, Mo, I think", "an injury for Mimo, I think"),
        ("Go on then, Mimel. Two dice", "Go on then, Mimo. Two dice"),
        ("it is lunars treasure", "it is Luna's treasure"),
        ("Lunch for the lunatic", "Lunch for the lunatic"),
        ("ask Mimi or Georgia", "ask Mimi or Georgia"),
        ("lugie has never played", "lugie has never played"),
    ],
)
def test_a_playing_heros_misheard_name_is_put_right(heard, meant, meaning_installed, tmp_path):
    with open_game(tmp_path / "save.db") as say:
        say("Mimo, Luna and George are playing today")
        is_common = model.installed_reader().vectors.pieces.is_common
        assert punctuated(respelled(split(heard), say.grammar.lists["hero"], is_common)) == meant
