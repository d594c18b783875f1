import re
from pathlib import Path

import pytest

from companion.rules import games
from companion.understanding.reading import read
from tests.support.typist import open_game

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
OTHER_PAGES = [ROOT / name for name in ("CHANGELOG.md", "models/README.md", "training/README.md")]


@pytest.mark.parametrize("game", games.NAMES)
def test_the_things_to_say_are_understood(game, tmp_path):
    everywhere, in_fig = (ROOT / "docs" / "things-to-say.md").read_text().split("## In F.I.G.")
    phrases = re.findall("`(.+?)`", everywhere + in_fig if game == "fig" else everywhere)
    assert phrases
    with open_game(tmp_path / "save.db", game) as say:
        assert [phrase for phrase in phrases if not read(phrase, say.grammar)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings}


@pytest.mark.parametrize("page", PAGES + OTHER_PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_code_mentions_only_pages_that_exist():
    folders = ("benchmarks", "companion", "intents", "scripts", "training")
    files = [path for name in folders for path in (ROOT / name).rglob("*") if path.is_file()]
    texts = [path.read_text() for path in files if path.suffix in ("", ".py", ".md", ".sh", ".toml", ".yaml")]
    mentioned = {page for text in texts for page in re.findall(r"docs/[\w-]+\.md", text)}
    assert mentioned and [page for page in mentioned if not (ROOT / page).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("game", re.findall(r"```\n((?:Child|Parent):.*?)```", PAGES[0].read_text(), re.S), ids=len)
def test_the_readme_games_are_real_ones(game, tmp_path, meaning_installed):
    turns = re.findall(r"^(?:Child|Parent): +(.+)(?:\nCompanion: (.+(?:\n {11}.+)*))?", game, re.M)
    assert turns
    with open_game(tmp_path / "save.db") as say:
        say.greet()
        assert [say(words).reply.text for words, _ in turns] == [" ".join(reply.split()) for _, reply in turns]
