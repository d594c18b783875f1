import shutil

import pytest

from companion.errors import CompanionError
from companion.hearing.engines import Restarting, open_recognizer
from companion.hearing.frames import Framer
from companion.hearing.listener import Listener
from companion.hearing.moonshine.model import embedded_folder
from companion.hearing.recognizer import RecognizerFailed
from companion.shared_types.utterance import Utterance
from tests.support.voices import say


def hear(recognizer, samples, table):
    return Listener(recognizer, lambda: table.expectation).whole(Framer().recording([samples])).utterance


@pytest.mark.parametrize("choice", ["auto", "vosk", "moonshine"])
@pytest.mark.parametrize("name", ["", "missing"])
def test_a_wrong_model_folder_gets_one_line(tmp_path, choice, name):
    with pytest.raises(CompanionError, match=f"^.*{tmp_path / name}.*; .*$"):
        open_recognizer(choice, tmp_path / name)


def test_vosk_without_a_model_says_how_to_get_one():
    with pytest.raises(CompanionError, match="models get vosk"):
        open_recognizer("vosk")


@pytest.mark.parametrize("damaged", ["encoder_model.ort", "tokenizer.bin"])
def test_a_damaged_moonshine_file_is_named(tmp_path, damaged):
    folder = shutil.copytree(embedded_folder(), tmp_path / "model")
    (folder / damaged).write_bytes(b"\x03abc" * 50)
    with pytest.raises(CompanionError, match=damaged):
        open_recognizer("auto", folder)


def test_auto_knows_a_moonshine_folder(table):
    recognizer = open_recognizer("auto", embedded_folder())
    assert hear(recognizer, say("Mimo takes an injury"), table).text.lower() == "mimo takes an injury"


@pytest.mark.parametrize(("word", "number"), [("seven", "7"), ("zero", "0")])
def test_a_face_that_no_die_has_is_not_bent_into_one(moonshine, table, word, number):
    heard = hear(moonshine, say(f"Luna got a {word} and a three"), table)
    assert number in heard.readings[0].text.split()


@pytest.mark.parametrize(("name", "voice"), [("Otto", "ljspeech"), ("Marigold", "john")])
def test_an_idea_that_it_offers_is_heard_as_itself(moonshine, table, name, voice):
    table("let's make a hero", "skip", "skip", "skip", "skip")
    table.hear(hear(moonshine, say(name, voice), table))
    assert name in table.state["heroes"]


@pytest.mark.parametrize("voice", ["john", "bryce"])
def test_an_odd_name_lasts_in_the_beam_among_many_ways_to_begin(moonshine, table, voice):
    table("let's play lands")
    heard = hear(moonshine, say("Loogie races a wolf and gets four two against two four", voice), table)
    assert heard.readings[0].text.startswith("loogie races a wolf")


def test_a_crashed_engine_is_loaded_again():
    class Engine:
        def __init__(self):
            self.works = next(fates)

        def hear(self, samples, grammar):
            if not self.works:
                raise RuntimeError("out of memory\nand more")
            yield Utterance("undo")

    fates = iter([False, False, False, True])
    recognizer = Restarting(Engine)
    with pytest.raises(RecognizerFailed, match=r"^.*out of memory.*; .*$"):
        next(recognizer.hear(None, None))
    assert next(recognizer.hear(None, None)) == Utterance("undo")
