import json
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion import folders, limits
from companion.campaign.content import Content
from companion.cli.main import main
from companion.family import folder as family_folder
from companion.family.folder import Family, read_family
from companion.story.schema import Adventure
from companion.yaml_files import INTENTS, read_yaml
from tests.support.typist import content, open_game

SAMPLES = Path(__file__).with_name("family")
FILES = sorted(str(path.relative_to(SAMPLES)) for path in SAMPLES.rglob("*.*"))


@pytest.fixture(autouse=True)
def compile_our_sentences_once(monkeypatch):
    def sharing(*, sentences=None, **rest):
        return Content(sentences=sentences or content().automaton, **rest)

    monkeypatch.setattr(family_folder, "Content", sharing)


def read_one(folder, name, content):
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_family(folder, only=[path])


def contents(family):
    phrases = [(own.words, own.meaning) for own in family.phrases]
    return family.mistakes, family.heroes, phrases, family.prompts, family.ideas, family.adventures


@pytest.fixture
def say(tmp_path):
    with open_game(tmp_path / "save.db", own_content=read_family(SAMPLES).content()) as typist:
        yield typist


def test_our_phrases_do_what_they_stand_for(say):
    assert say("okay, bonk Pip").state["heroes"]["Pip"]["injuries"] == 1
    assert say("oopsie daisy").state["heroes"] == {}
    assert len(say("rattle four little bones").state["last_roll"]["dice"]) == 4
    assert say("Zoe rolled boxcars").state["last_roll"]["dice"] == [6, 6]
    assert say("Otto gives Mimo a leg up").state["last_roll"]["hero"] == "Mimo"
    assert say("stop listening", "bonk Pip").decision == "ignore"
    assert not say("wakey wakey").state["paused"]
    assert say("the giant wants to bonk Pip").decision == "ignore"
    assert say("switch to Froth", "bonk Pip").state["heroes"]["Pip"]["hp"] == 10


def test_our_heroes_adventures_prompts_and_ideas_are_played(say):
    told = say("who is Siobhan?").reply
    assert told.text == "Siobhan the Storm Rider. Good at flying kites. Owns a pocket thundercloud."
    assert told.pronunciations == {"Siobhan": "shiv awn"}
    assert "over the stream" in say("play the runaway picnic", "what happens next").reply.text
    assert any("custard" in say("give me something bad").reply.text for _ in range(200))
    assert any("vacuum cleaner" in say("give me a monster").reply.text for _ in range(200))


def test_check_lists_the_files_or_says_where_they_go(capsys):
    assert main(["check"]) == 0
    assert str(folders.config()) in capsys.readouterr().out
    shutil.copytree(SAMPLES, folders.config())
    for other in ("settings.toml", ".heroes.txt.swp", "heroes.txt~", "~$heroes.docx", "README.md"):
        (folders.config() / other).write_bytes(b"\0[")
    assert main(["check"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(FILES) + 1
    (folders.config() / "good.txt").write_text("Fine.\n{heroe} trips.")
    assert main(["check"]) == 1
    assert (
        capsys.readouterr().err == f"{folders.config()}/good.txt:2: there is no placeholder {{heroe}}; use {{hero}}\n"
    )


def test_in_play_a_broken_file_is_skipped_with_a_warning():
    folders.config().mkdir(parents=True)
    (folders.config() / "heroes.txt").write_text("Pip")
    (folders.config() / "prompts.yaml").write_text("good: [")
    command = [sys.executable, "-m", "companion", "play", "--text", "--mute", "--json"]
    done = subprocess.run(command, input="Pip takes an injury\n", capture_output=True, text=True, check=True)
    assert "skipped" in done.stderr and "prompts.yaml:" in done.stderr and done.stderr.count("\n") == 1
    record = json.loads(done.stdout)
    assert record["state"]["heroes"]["Pip"]["injuries"] == 1 and "skipped one" in record["say"]


@pytest.mark.parametrize(
    ("name", "content", "line", "cure"),
    [
        ("prompts.yaml", "good:\n  - Fine.\n  - {hero} trips.\n", 3, "in quotes"),
        ("prompts.yaml", "good:\n\t- Fine.\n", 2, "use spaces"),
        ("prompts.yaml", 'good:\n  - "Fine.\n  - Dandy.\n', 2, "quotes"),
        ("prompts.yaml", "good: [Fine.]\ngod: [Dandy.]\n", 2, "use good"),
        ("prompts.yaml", "good: [Fine.]\ngood: [Dandy.]\n", 2, "keep one"),
        ("prompts.yaml", "good: [Fine.]\nsetting: spaec\n", 2, "use space"),
        ("prompts.yaml", "good: [Fine.]\ngame: chess\n", 2, "froth"),
        ("prompts.yaml", "- Fine.\n", 1, "`good:`"),
        ("prompts.yaml", "good: [Fine.]\n---\nbad: [Oops.]\n", 2, "remove the ---"),
        ("prompts.txt", "\nFine.\n", 2, "heading"),
        ("prompts.txt", "Good:\nFine.\nSetbacks:\nOops.", 3, "`bad:`"),
        ("prompts.txt", "Good:\nFine.\nNot so good:\nOops.", 3, "`bad:`"),
        ("prompts.txt", "Good\n- Fine.\n\nUh oh\n- Oops.", 4, "`bad:`"),
        ("prompts.txt", "Good:\nFine.\nBad: Oops.", 3, "line of its own"),
        ("ideas.txt", "Places:\nA cave.\nMonster names:\nGrub.", 3, "`monster:`"),
        ("heroes.txt", "Heroes: Pip, Max", 1, "line of their own"),
        ("good.txt", "Fine.\nSetbacks:\nOops.", 2, "put # before it"),
        ("adventures/a.txt", "Title\nA basket has\ngrown legs!\nIt hops.\nIt hides.\nLunch!", 2, "blank line"),
        ("good.txt", "Fine.\n" + "word " * 13, 2, "shorter"),
        ("bad.txt", "Fine.\n\n{hero trips.", 3, "like {hero}"),
        ("good.yaml", "- Fine.\n" * 20_000, limits.FAMILY_LINES + 1, "shorter"),
        ("riddles.txt", "What purrs?", 1, "after the question mark"),
        ("heroes.yaml", "- name: Pip\n- title: Brave\n", 2, "add `name:`"),
        ("heroes.yaml", "- name: Pip\n  name: Max\n", 2, "with a dash"),
        ("heroes.yaml", f"- name: Pip\n  title: {'a' * 41}\n", 2, "shorter"),
        ("heroes.txt", "Zoë\nZOE\n", 2, "rename"),
        ("heroes.txt", "Pip, Max", 1, "write `Name:"),
        ("heroes.txt", "!!!", 1, "in letters"),
        ("heroes.txt", "".join(f"Hero {n}\n" for n in range(60)), limits.HEROES + 1, "remove some"),
        ("heroes.txt", "{\\rtf1 Pip}", 1, "plain text"),
        ("heroes.docx", "PK", 1, "plain text"),
        ("stuff.txt", "Pip", 1, "start it with"),
        ("phrases.txt", "oopsie = undo\nbonk\n", 2, "write one a line"),
        ("phrases.txt", "bonk = wallop him", 1, "one whole command"),
        ("phrases.txt", "bonk = Oscar takes an injury", 1, "heroes file"),
        ("phrases.txt", "bonk = {hero} takes an injury", 1, "both sides"),
        ("phrases.txt", "bonk {villain} = {villain} takes an injury", 1, "use {hero}"),
        ("phrases.txt", "bonk [{hero}] = {hero} takes an injury", 1, "outside the brackets"),
        ("phrases.txt", "(bonk|) {hero} = {hero} takes an injury", 1, "outside the brackets"),
        ("phrases.txt", "(oopsie|whoopsie = undo", 1, "(this|that)"),
        ("phrases.txt", "(a|b)" * 30 + " = undo", 1, "two phrases"),
        ("phrases.txt", "new scene = undo", 1, "other words"),
        ("phrases.txt", "oopsie = undo\nOopsie = redo", 2, "remove one"),
        ("adventures/a.yaml", "title: A\nhook: B\nending: C\nbeats:\n- text: D\n  ways: {knd: E}\n", 6, "use kind"),
        ("adventures/a.txt", "Title\nHook\n", 2, "a line each"),
        ("adventures/a.yaml", "title: A\nhook: B\nending: C\nbeats:\n  - text: D\n  - foe: E\n", 6, "add `text:`"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_names_the_file_the_line_and_the_cure(name, content, line, cure, tmp_path):
    family = read_one(tmp_path, name, content)
    (mistake,) = family.mistakes
    assert mistake.startswith(f"{tmp_path / name}:{line}: ") and cure in mistake.partition("; ")[2]
    assert bool(family.files) == bool(family.unused)
    assert not family.heroes and not family.phrases


@pytest.mark.parametrize(
    ("name", "content", "line", "lost"),
    [
        ("adventures/a.yaml", "title: A\nhook: B\nending: C\nbeats:\n  - text: Room #4 is locked\n", 5, "#4 is locked"),
        ("good.yaml", "- Fine.\n- You feel so #brave\n", 2, "#brave"),
        ("good.yaml", "- Fine.\n- #1 prize is yours\n- Dandy.\n", 2, "#1 prize"),
        ("good.yaml", "- You find room\n  #4 open\n", 2, "#4 open"),
        ("good.yaml", "- You win prize # 2\n", 1, "# 2"),
        ("good.yaml", "- !Surprise a cake\n", 1, "!Surprise"),
        ("good.yaml", "- &then a cake\n", 1, "&then"),
        ("heroes.yaml", "- name: Pip\n  title: #1 Fan\n", 2, "#1 Fan"),
        ("phrases.yaml", "oopsie: undo #2\n", 1, "#2"),
        ("good.txt", "Fine.\n#1 prize is yours\n", 2, "#1 prize"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_check_says_what_text_the_format_would_lose(name, content, line, lost, tmp_path, capsys):
    read_one(tmp_path, name, content)
    assert main(["check", str(tmp_path / name)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f'{tmp_path / name}:{line}: "{lost}') and "is lost" in error and "; put " in error


def test_quotes_cure_it_and_comments_are_left_alone(tmp_path):
    text = '# ours\ngood: #nice\n  - "Room #4 opens."  # by Pip\n  - Play in C#.  # a tune\n  - >-\n    Door #2.\n'
    family = read_one(tmp_path, "prompts.yaml", text)
    assert (family.prompts[0].good, family.mistakes, family.warnings) == (
        ("Room #4 opens.", "Play in C#.", "Door #2."),
        [],
        [],
    )
    assert read_one(tmp_path, "good.txt", "# ours\nRoom #4 opens.").prompts[0].good == ("Room #4 opens.",)


def test_what_may_be_a_comment_is_pointed_out_but_is_no_mistake(tmp_path, capsys):
    read_one(tmp_path, "good.yaml", "- Press the # key\n")
    assert main(["check", str(tmp_path)]) == 0
    assert '"# key" is lost' in capsys.readouterr().out


@pytest.mark.parametrize("name", FILES)
def test_a_file_reads_the_same_however_it_was_saved(name, tmp_path):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    clean = contents(read_one(tmp_path, name, text))
    assert not clean[0] and any(clean)
    for saved in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.replace("\n", "\r").encode("cp1252"),
        text.encode("utf-16"),
        f"\N{BYTE ORDER MARK}{text}".encode("utf-16-be"),
        text.replace("\n", "  \n\n").replace(" ", "\xa0"),
        f"```\n{text}```",
    ):
        assert contents(read_one(tmp_path, name, saved)) == clean
    assert contents(read_one(tmp_path, name.upper(), text)) == clean


def test_a_family_can_copy_any_of_our_adventures():
    for path in (INTENTS / "story" / "adventures").iterdir():
        family = Family()
        family.add(path, "adventures", "")
        assert list(family.adventures.values()) == [msgspec.convert(read_yaml(path), Adventure)]
        assert family.mistakes + family.warnings == []


def test_what_can_only_mean_one_thing_is_forgiven(tmp_path):
    (prompts,) = read_one(
        tmp_path, "prompts.yaml.txt", "Good: 1984\nBAD:\n- Look out: geese!\n-\nConflict: Yes."
    ).prompts
    assert (prompts.good, prompts.bad, prompts.conflict) == (("1984",), ("Look out: geese!",), True)
    (ideas,) = read_one(tmp_path, "monsters.txt", "- A yeti.\n2. “A troll.”\n").ideas
    assert ideas.monster == ("A yeti.", "A troll.")


PIECES = [*"{}[]()|:;=-#&*!?\"'<>\t\n\n  ", "{hero}", "{number}", "good:", "name: ", "- ", "undo", "é", "\0", " the "]


@settings(max_examples=300, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    name=st.sampled_from(FILES),
    edits=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(PIECES)), max_size=4),
)
def test_a_mangled_file_is_used_or_refused_in_one_line(name, edits, tmp_path):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    for place, cut, piece in edits:
        text = text[: (at := int(place * len(text)))] + piece + text[at + cut :]
    family = read_one(tmp_path, name, text)
    assert len(family.files) + len(family.broken) == 1
    assert all(mistake.startswith(str(tmp_path / name)) and "\n" not in mistake for mistake in family.mistakes)
    family.content().automaton("fig")
