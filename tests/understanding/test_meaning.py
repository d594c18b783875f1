from collections import Counter

import pytest

from benchmarks import train
from companion import folders
from companion.errors import CompanionError
from companion.understanding.meaning import encoder
from companion.understanding.meaning.classifier import trained
from companion.understanding.meaning.meanings import meanings
from companion.understanding.meaning.mentions import lexicon, names_and_numbers
from companion.understanding.meaning.rewording import HOLE
from companion.understanding.meaning.stretches import tidied
from tests.support import own_words
from tests.support.scenes import FOLDER, play_scene, read_scenes
from tests.support.typist import open_game


def test_the_classifier_is_trained_on_todays_examples():
    assert trained().fingerprint == train.fingerprint(), "run scripts/train"


def test_every_hole_can_be_filled():
    known = lexicon()
    roles = {"hero", "number", "face", *known.names, *known.numbers, *known.groups, *known.listed, *known.anchored}
    holes = {hole for meaning in meanings().values() for each in meaning.means for hole, _ in HOLE.findall(each)}
    assert holes - roles == set()


def test_nine_in_ten_natural_scenes_pass(meaning_installed, tmp_path):
    scenes, failed = read_scenes(FOLDER / "natural.scene"), []
    for index, scene in enumerate(scenes):
        try:
            play_scene(scene, tmp_path / f"{index}.db")
        except AssertionError as error:
            failed.append(f"{scene.title}: {error}")
    assert len(failed) <= len(scenes) / 10, "\n".join(failed)


@pytest.mark.parametrize("scene", read_scenes(FOLDER / "meaning.scene"), ids=lambda scene: scene.title)
def test_scene(scene, meaning_installed, tmp_path):
    play_scene(scene, tmp_path / "save.db")


def test_wordings_that_it_was_not_trained_on(meaning_installed, tmp_path):
    counts = Counter(outcome for _, outcome in own_words.outcomes(own_words.FOLDER / "tuned.yaml", tmp_path))
    requests = counts["right"] + counts["wrong"] + counts["asked"] + counts["missed"]
    assert counts["right"] >= 0.8 * requests
    assert counts["wrong"] <= 0.03 * requests
    assert counts["talk: acted"] <= 1


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("a couple of dice for Luna, with Ivy helping", "dice 2, hero Luna, helper Ivy"),
        ("that one's a one and the red one's a four", "number 1, number 4"),
        ("they're both sixes", "alike 2 sixes"),
        ("two more injuries for memo, not George", "injuries 2, hero Mimo, mistaken George"),
        ("three d eight plus two", "dice 3, sides 8, plus 2"),
        ("she got a five, she got a five!", "number 5"),
        ("a two, a two and a five", "number 2, number 2, number 5"),
        ("one, two, three, I got a three", "number 3"),
    ],
)
def test_names_and_numbers_are_read_exactly(said, found, tmp_path):
    with open_game(tmp_path / "save.db") as say:
        mentions = names_and_numbers(tidied(said, say.grammar), say.grammar)
    assert ", ".join(f"{mention.role} {mention.text}" for mention in mentions) == found


def test_a_listed_sentence_never_waits_for_the_encoder(meaning_installed, tmp_path):
    encoder._load.cache_clear()
    with open_game(tmp_path / "save.db") as say:
        say("Mimo takes an injury", "roll three dice", "undo")
        assert encoder._load.cache_info().currsize == 0
        say("chuck us a couple of dice")
        assert encoder._load.cache_info().currsize == 1


def test_without_the_encoder_only_the_templates_speak(tmp_path):
    with open_game(tmp_path / "save.db") as say:
        assert say("roll two dice").decision == "act"
        assert say("Luna had better pick up an injury").decision == "ignore"


def test_with_a_damaged_encoder_the_game_goes_on_and_the_cure_is_named(tmp_path):
    (folder := folders.models() / "meaning").mkdir(parents=True)
    for name in ("model_quantized.onnx", "tokenizer.json"):
        (folder / name).write_text("half a file")
    with open_game(tmp_path / "save.db") as say:
        assert say("Luna had better pick up an injury").decision == "ignore"
        assert say("roll two dice").decision == "act"
    with pytest.raises(CompanionError, match="companion models get meaning --again"):
        encoder.Encoder(folder)
