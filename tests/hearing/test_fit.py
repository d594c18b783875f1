import json
import shutil

import msgspec
import pytest

from companion.shared_types.utterance import Reading, Utterance
from companion.understanding.thresholds import fitted
from companion.understanding.understand import propose
from tests.support.voices import recording
from training import thresholds as fit


def test_timid_thresholds_are_loosened_for_speakers_who_were_left_out(table):
    said = Utterance("Hole three days.", (Reading("roll 3 dice", 4, fixed="roll 3 dice"),))
    cases = [fit.Case(who, said, table.expectation, propose(said, table.expectation), {"count": 3}) for who in "aabbcc"]
    allowances = (msgspec.structs.replace(fitted(), allowed=tenths / 10) for tenths in range(100, -100, -1))
    timid = next(thresholds for thresholds in allowances if cases[0].result(thresholds) != "right")
    assert fit.left_out(cases, timid) == {"right": 6}


def test_it_reads_a_folder_of_recordings(tmp_path, capsys):
    (tmp_path / "pets").mkdir()
    shutil.copy(recording("Mimo takes an injury."), tmp_path / "pets" / "anna_1.wav")
    (tmp_path / "pets" / "labels.json").write_text(json.dumps({"anna_1.wav": None}))
    (tmp_path / "pets" / "sentences.yaml").write_text("intents: {feed: {data: [{sentences: [feed the cat]}]}}")
    fit.main([str(tmp_path)])
    assert "0 wrong, 1 quiet" in capsys.readouterr().out
    with pytest.raises(SystemExit, match="no folder with a labels"):
        fit.main([str(tmp_path / "pets")])


def test_new_values_keep_the_comments():
    assert fit.rewritten("margin = 1.1  # why\nnumber_margin = 2\n", {"margin": 3.0}).split("\n")[:2] == [
        "margin = 3.0  # why",
        "number_margin = 2",
    ]
