"""Sentences, replies and handlers agree with the catalogue, and a mistake in any of them names its line."""

import functools
import itertools
import re
import shutil
from pathlib import Path

import pytest

import companion
from companion.campaign.content import sentence_files
from companion.catalogue import files
from companion.catalogue.declarations import catalogue, check_handlers
from companion.catalogue.replies import entries, events_to_word
from companion.dialogue.playing import handlers
from companion.errors import CompanionError
from companion.rules import games
from companion.shared_types.events import Event, event
from companion.shared_types.moves import move
from companion.speech.phrasebook import Phrasebook
from companion.speech.wording import fill
from companion.yaml_files import INTENTS
from tests.support.declared import check_event, check_move
from tests.support.mentions import mentions
from tests.support.scenes import holds
from tests.support.typist import open_game

SOURCE = Path(companion.__file__).parent
ORC = event("the", item="orc")
SAMPLES = {
    "text": ["Pip"],
    "number": [1, 2, 0],
    "flag": [True, False],
    "event": [ORC],
    "texts": [["Pip"], ["Pip", "Ivy", "Mimo"]],
    "numbers": [[3], [1, 6]],
    "events": [[ORC], [ORC, ORC]],
}


def sample_facts(facts):
    """Each value of each type comes up at least once."""
    values = {name: [v for kind in sorted(of.kinds) for v in SAMPLES[kind]] for name, of in facts.items()}
    for turn in range(max(map(len, values.values()), default=1)):
        yield {name: each[turn % len(each)] for name, each in values.items()}
    yield {name: each[0] for name, each in values.items() if not facts[name].optional}


@pytest.mark.parametrize("game", games.NAMES)
def test_every_wording_of_every_reply_is_rendered(game):
    replies, words, rendered = entries(game), Phrasebook(game), set()

    def render(kind, facts):
        """A lookup in a table renders all of its entries, since a sample is no key of it."""
        if "." in kind and kind not in replies:
            return [render(entry, facts) for entry in replies if entry.startswith(kind.rpartition(".")[0] + ".")][-1]
        rendered.add(kind)
        texts = [fill(template, facts, word) for template in (*replies[kind].say, *replies[kind].short)]
        assert not [text for text in texts if re.search(r"[{}|]|\b(None|True|False|Event)\b", text)], kind
        return texts[0]

    def word(told):
        table, dot, _ = told.kind.rpartition(".")
        return render(f"{table}.*", told.facts) if dot else words.word(told)

    for kind, declared in events_to_word(catalogue(game), replies):
        for facts in sample_facts(declared):
            render(kind, facts)
    assert rendered == replies.keys()


@pytest.mark.parametrize("game", games.NAMES)
def test_every_intent_has_a_handler_and_every_handler_an_intent(game, tmp_path):
    with open_game(tmp_path / "save.db", game) as say:
        found = handlers(say.campaign)
    assert found.keys() == catalogue(game).intents.keys()
    with pytest.raises(CompanionError, match=r"controls.yaml:\d+: nothing in \w+ handles the intent undo"):
        check_handlers(game, {intent: handler for intent, handler in found.items() if intent != "undo"})
    with pytest.raises(CompanionError, match=r"undo.py:\d+: the intent undoo is not declared; write undo"):
        check_handlers(game, found | {"undoo": found["undo"]})


@functools.cache
def names_declared_by(*owners):
    known = {"event": {}, "intent": {}}
    for game in owners:
        declared = catalogue(game)
        events = declared.events | dict(events_to_word(declared, entries(game)))
        for what, section in (("event", events), ("intent", declared.intents)):
            for name, fields in section.items():
                known[what].setdefault(name, set()).update(fields)
    known["fact"] = dict.fromkeys(itertools.chain(*known["event"].values()), ())
    known["slot"] = dict.fromkeys(itertools.chain(*known["intent"].values()), ())
    return known


def undeclared(source, owners):
    """Shared code may name what any one game declares."""
    known = names_declared_by(*owners)
    for line, what, name, fields in mentions(source):
        if name not in known[what]:
            yield f"{line}: the {what} {name}"
        else:
            yield from (f"{line}: {field} of the {what} {name}" for field in fields if field not in known[what][name])


def test_the_source_names_only_what_is_declared():
    mistakes = []
    for path in SOURCE.rglob("*.py"):
        owners = [path.parent.name] if path.parent.name in games.NAMES else games.NAMES
        mistakes += [f"{path.relative_to(SOURCE)}:{mistake}" for mistake in undeclared(path.read_text(), owners)]
    assert not mistakes, "\n".join(mistakes)


@pytest.mark.parametrize(
    "line",
    [
        'play.tell("injurd", hero=name)',
        'play.tell("healed" if well else "injured", heroe=name)',
        'raise Refused("no_such_refusal")',
        'play.move.text("heroe")',
        'move("injure", amount=1)',
        'told.facts.get("heroe")',
        'move.intent == "rol"',
    ],
)
def test_a_slip_in_a_handler_is_found(line):
    assert list(undeclared(line, ["fig"]))


@pytest.mark.parametrize("facts", [{"hero": "Pip"}, {"hero": "Pip", "injuries": "2"}, {"heroe": "Pip"}])
def test_an_event_must_have_its_declared_facts_when_played(facts):
    check_event(catalogue("fig"), event("injured", hero="Pip", injuries=2))
    with pytest.raises(AssertionError):
        check_event(catalogue("fig"), Event("injured", facts))


def test_a_move_must_have_its_declared_slots_when_played():
    with pytest.raises(AssertionError):
        check_move(catalogue("fig"), move("injure", count="two"))


@pytest.fixture
def own_intents(tmp_path, monkeypatch):
    for folder in ("common", "fig"):
        shutil.copytree(str(INTENTS / folder), tmp_path / folder)
    monkeypatch.setattr(files, "shipped_in", lambda *folder: sorted(tmp_path.joinpath(*folder).glob("*.yaml")))
    catalogue.cache_clear()
    yield tmp_path / "fig"
    catalogue.cache_clear()


BLOCK = "intents:\n  injure:\n    data:\n      - sentences:\n          - ouch\n"


@pytest.mark.parametrize(
    ("folder", "text", "complaint"),
    [
        ("sentences", "intents:\n  injur:\n    data: []", "2: the intent injur is not declared; write injure"),
        ("sentences", BLOCK + "          - ouch {hero:heroe}", "6: the slot heroe is not declared; write hero"),
        ("sentences", BLOCK + "          - ouch {number:hero}", "6: the slot hero is number here"),
        ("sentences", BLOCK + "          - ouch <faces>", "6: the slot (face|times) is not declared"),
        ("sentences", BLOCK + "          - ouch <nothing>", "6: the rule nothing is not declared"),
        ("sentences", BLOCK + "        slots: {count: two}", "6: the slot count is text here"),
        ("sentences", BLOCK + "        metadata: {alon: true}", "6: there is no flag alon"),
        ("sentences", BLOCK + "        require_context: {conflict: true}", "6: there is no key require_context"),
        ("sentences", BLOCK + "        requires_context: {conflct: true}", "6: the context key conflct is not"),
        ("sentences", BLOCK + "        excludes_context: {conflict: big}", "6: the context key conflict is text"),
        ("sentences", "lists:\n  pets: {wildcrd: true}", "2: there is no key wildcrd"),
        ("replies", "\ninjurd: Ouch.", "2: the event injurd is not declared; write injured"),
        ("replies", "\ninjured: ['Ouch.', '{hero:?{heroe}|You}']", "2: the fact heroe is not declared"),
        ("replies", "injured: '{hero:die/dice}'", "1: the fact hero is declared as text"),
        ("replies", "injured: '{hero:@nowhere}'", "1: the table nowhere is not declared"),
        ("replies", "injured: '{hero'", "1: a brace has no partner"),
        ("replies", "injured:\n  say: Ouch.\n  shrt: Ow.", "3: there is no key shrt"),
        ("replies", "results:\n  5: '{heroe} did it'", "2: the fact heroe is not declared"),
        ("replies", "journal:\n  injurd: Ouch.", "2: the event injurd is not declared"),
        ("catalogue", "events:\n  sneezed: {}", "2: the event sneezed has no reply"),
        ("catalogue", "events:\n  sneezed: {hero: string}", "2: there is no type string"),
        ("catalogue", "events:\n  injured: {}", "2: injured is declared in events.yaml already"),
    ],
)
def test_loading_names_the_file_and_line_of_a_mistake(own_intents, folder, text, complaint):
    (own_intents / folder / "slip.yaml").write_text(text)
    with pytest.raises(CompanionError, match=f"{folder}/slip.yaml:{complaint}"):
        sentence_files("fig") if folder == "sentences" else entries.__wrapped__("fig")


@pytest.mark.parametrize("check", ["heros=null", "heroes.Mimo.injurys!=1", "heroes.Pipp=null", "conflict.foes=null"])
def test_a_misspelt_path_fails_a_scene(check):
    record = {"heard": "Pip leaves", "state": {"heroes": {"Mimo": {"injuries": 1}}, "conflict": None}}
    assert holds("heroes.Pip=null", record, None, script="pip leaves")
    with pytest.raises(AssertionError, match="leads nowhere"):
        holds(check, record, None, script="pip leaves")
