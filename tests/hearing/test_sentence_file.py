"""Each of hassil's features reads as hassil itself reads it, or is refused by name."""

import hassil
import pytest
import yaml

from companion.errors import CompanionError
from companion.family.sentence_file import read_sentence_file
from companion.runtime.sentence_trial import outcome
from companion.shared_types.expectation import Expectation
from companion.shared_types.utterance import Utterance
from companion.understanding.understand import understand

HOUSE = """
language: en
skip_words: [kindly, "if you can"]
intents:
  heat: {data: [{sentences: ["set the heat to {heat} degrees"]}]}
  chill: {data: [{sentences: ["set the freezer to {cold} degrees"]}]}
  lift: {data: [{sentences: ["go to floor {floor}"]}]}
  dim: {data: [{sentences: ["dim the lamp by {share} percent"]}]}
  wait: {data: [{sentences: ["wait for {1..9:count} minutes"], required_keywords: [wait]}]}
  light: {data: [{sentences: ["turn on the {thing}"], requires_context: {kind: lamp}}]}
  start: {data: [{sentences: ["turn on the {thing}"], excludes_context: {kind: [lamp, door]}}]}
lists:
  heat: {range: {from: 0, to: 25, fractions: halves}}
  cold: {range: {from: -20, to: 4, fractions: tenths}}
  floor: {range: {from: -3, to: 3}}
  share: {range: {from: 10, to: 90, step: 10, multiplier: -0.01}}
  thing:
    values:
      - {in: "(reading|desk) lamp", out: desk, context: {kind: lamp}}
      - {in: fan, out: fan, context: {kind: motor}}
      - {in: gate, out: gate, context: {kind: door}}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "house.yaml").write_text(text)
        return read_sentence_file(path)

    return read


def acted_on(file, line):
    found = outcome(understand(Utterance(line, typed=True), Expectation(file.grammar)))
    return (found["intent"], found["slots"]) if found["decision"] == "act" else None


def test_it_agrees_with_hassil(read):
    file, theirs = read(HOUSE), hassil.Intents.from_dict(yaml.safe_load(HOUSE))
    meanings = {
        "set the heat to 20.5 degrees": ("heat", {"heat": 20.5}),
        "set the heat to twenty point five degrees": ("heat", {"heat": 20.5}),
        "set the heat to twenty degrees": ("heat", {"heat": 20}),
        "set the heat to 20.3 degrees": None,
        "set the heat to 26 degrees": None,
        "set the freezer to -18 degrees": ("chill", {"cold": -18}),
        "go to floor minus two": ("lift", {"floor": -2}),
        "go to floor two": ("lift", {"floor": 2}),
        "set the freezer to 3.2 degrees": ("chill", {"cold": 3.2}),
        "set the freezer to 18 degrees": None,
        "dim the lamp by fifty percent": ("dim", {"share": -0.5}),
        "dim the lamp by 55 percent": None,
        "wait for 3 minutes": ("wait", {"count": 3}),
        "kindly turn on the desk lamp if you can": ("light", {"thing": "desk"}),
        "turn on if you can the fan": ("start", {"thing": "fan"}),
        "turn on the gate": None,
        "kindly": None,
    }
    for line, meaning in meanings.items():
        found = hassil.recognize(line, theirs)
        assert meaning == (found and (found.intent.name, {n: e.value for n, e in found.entities.items()})), line
        assert meaning == acted_on(file, line), line


@pytest.mark.parametrize(
    ("line", "slots"),
    [
        ("set the heat to twenty and a half degrees", {"heat": 20.5}),
        ("set the heat to point five degrees", {"heat": 0.5}),
        ("set the freezer to negative two point five degrees", {"cold": -2.5}),
        ("set the freezer to minus eighteen degrees", {"cold": -18}),
        ("set the freezer to -0.5 degrees", {"cold": -0.5}),
    ],
)
def test_numbers_as_people_say_them(line, slots, read):
    assert acted_on(read(HOUSE), line)[1] == slots


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("language: en", "settings: {ignore_whitespace: true}", "`ignore_whitespace`"),
        ("language: en", "language: fr", "`language`"),
        ("fractions: halves", "fractions: thirds", "`fractions`"),
        ("from: 0, to: 25", "from: 25, to: 0", "empty `range`"),
        ("from: -20", "from: -2000000000", "over 10,000"),
        ("keywords: [wait]", "keywords: [soon]", "`required_keywords`"),
        ("requires_context: {kind: lamp}", "requires_context: {kind: {slot: true}}", "`slot`"),
        ("in: fan", "in: 'fan {heat}'", "a list inside"),
    ],
)
def test_the_rest_is_refused_by_name(old, new, named, read):
    with pytest.raises(CompanionError, match=r"house\.yaml") as refusal:
        read(HOUSE.replace(old, new))
    assert named in str(refusal.value)


def test_a_sentence_that_needs_context_from_outside_is_left_out_aloud(read):
    file = read(HOUSE.replace("requires_context: {kind: lamp}", "requires_context: {area: hall}"))
    (warning,) = file.warnings
    assert "`requires_context` wants 'area'" in warning
    assert acted_on(file, "turn on the desk lamp") is None
