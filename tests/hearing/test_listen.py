import json

import pytest
import soundfile

from companion.cli.main import main
from tests.support.voices import recording

SENTENCES = """
language: en
intents:
  feed: {data: [{sentences: ["give the {pet} {count} (biscuit|biscuits)"]}]}
lists:
  pet: {values: [dog, {in: (cat|kitten), out: cat}]}
  count: {range: {from: 1, to: 30}}
"""


@pytest.fixture
def listen(tmp_path, capsys):
    def listen(*arguments, sentences=SENTENCES):
        (tmp_path / "pets.yaml").write_text(sentences)
        status = main(["listen", "--sentences", str(tmp_path / "pets.yaml"), *map(str, arguments)])
        return status, *capsys.readouterr()

    return listen


def test_each_recording_gives_one_line(listen, tmp_path):
    soundfile.write(tmp_path / "silence.wav", [0.0] * 8_000, 16_000)
    clips = [
        recording("Give the kitten twenty five biscuits."),
        recording("The cave is very dark."),
        tmp_path / "silence.wav",
    ]
    status, out, _ = listen("--json", *clips)
    records = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert [(r["source"], r["decision"]) for r in records] == list(
        zip(map(str, clips), ["act", "ignore", "ignore"], strict=True)
    )
    assert (records[0]["intent"], records[0]["slots"]) == ("feed", {"pet": "cat", "count": 25})


@pytest.mark.parametrize(
    "sentences",
    ["", "- a list", "intents: {a: 3}", "intents: {}", "intents: {a: {data: [{sentences: ['{nothing}']}]}}", "a: ["],
)
def test_a_bad_sentence_file_gets_one_line(listen, sentences):
    status, out, err = listen(recording("The cave is very dark."), sentences=sentences)
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert "pets.yaml" in err
