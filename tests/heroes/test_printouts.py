import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from companion import folders
from companion.cli.main import main
from companion.printouts.cards import things_to_say
from companion.printouts.markup import markdown_text, tag
from companion.rules import games
from tests.support.typist import content, open_game

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
RUBY = ["make a hero", "candy magic", "dragon scales", "skip", "a talking avocado", "Ruby the Brave"]


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.append(name)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(*lines, game=None):
        folders.data().mkdir(parents=True, exist_ok=True)
        with open_game(folders.default_save(), game) as say:
            for line in lines:
                assert say(line).decision in ("act", "ask"), line

    return play


def storybook(tmp_path, *options):
    assert main(["journal", *options]) == 0
    return (tmp_path / "storybook.md").read_text()


@pytest.mark.parametrize("game", games.NAMES)
def test_everything_on_the_sheet_is_understood_and_done(game, tmp_path):
    sheet = things_to_say(content().game(game), [])
    assert len(sheet.say) > 6 and sheet.credit
    for number, lines in enumerate(sheet.say.values()):
        with open_game(tmp_path / f"{number}.db", game) as say:
            for line in lines:
                exchange = say(line)
                assert exchange.decision == "act" and not exchange.intent.startswith("creation_"), line


def test_cards_show_each_hero_and_fill_the_page_with_blanks(play, tmp_path, capsys):
    play(*RUBY, "give Ruby a magic lantern")
    before = folders.default_save().read_bytes()
    assert main(["cards"]) == 0
    assert str(tmp_path / "hero-cards.html") in capsys.readouterr().out
    page = Page((tmp_path / "hero-cards.html").read_text())
    assert page.tags.count("article") == 4
    for words in ("the Brave", "candy magic", "magic lantern", "Draw Ruby here", "Ruby takes an injury."):
        assert words in page.text
    assert folders.default_save().read_bytes() == before


@pytest.mark.parametrize("game", games.NAMES)
def test_before_any_game_the_cards_are_the_benchs(game, play, tmp_path):
    assert main(["cards", "--game", game, "ours.html"]) == 0
    assert "the Goblin Chef" in (tmp_path / "ours.html").read_text()
    assert not folders.default_save().exists()


def test_the_storybook_tells_what_stands_in_order(play, tmp_path):
    play(*RUBY, "start an adventure", "play the missing moon", "what happens next", "Ruby rolls with candy magic")
    play("give Ruby a magic kazoo", "undo", "remember that the key is gold", "forget that")
    play("remember that the troll is called Bob", "Ruby pulls a ladder out of her bag")
    book = storybook(tmp_path)
    assert re.search(r"Ruby the Brave.*The moon is gone.*Ruby [^.]* candy magic.*Bob.*ladder.*To be", book, re.S)
    assert re.findall("## Chapter.*", book) == ["## Chapter one: The Missing Moon"]
    assert not re.search("kazoo|gold|dice|Say,|What do you do", book)
    assert storybook(tmp_path) == book


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("lands", ["a troll appears", "Mimo fights the troll"]),
        ("fia", ["Mimo starts a contest with a troll", "Mimo rolls"]),
        ("froth", ["a troll appears", "Mimo attacks the troll"]),
    ],
)
def test_the_storybook_tells_of_foes_in_every_game(game, lines, play, tmp_path):
    play(*lines, game=game)
    assert re.search(r"troll.*Mimo (takes on|faces|stands up to) the troll", storybook(tmp_path))


def test_a_storybook_is_of_one_story_since_its_last_fresh_start(play, tmp_path, capsys):
    play("give Mimo a magic kazoo", "start a new game", "yes", "give Luna a magic harp")
    play("start a new story called Pirates", "give Ivy a magic flute")
    assert re.findall("kazoo|harp|flute", storybook(tmp_path, "--story", "PIRATES")) == ["flute"]
    assert re.findall("kazoo|harp|flute", storybook(tmp_path, "--story", "")) == ["harp"]
    assert main(["journal", "--story", "Knights"]) == 1
    assert "Pirates" in capsys.readouterr().err


def test_a_familys_words_stay_text_on_the_cards(play, tmp_path):
    folders.config().mkdir(parents=True)
    (folders.config() / "heroes.txt").write_text(f"Pip: {(words := '<script>alert(1)</script> {hero}')}")
    assert main(["cards"]) == 0
    page = Page((tmp_path / "hero-cards.html").read_text())
    assert words in page.text and "script" not in page.tags


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"<>&*_`[]()!#\\~|-+=1. a:/\"'", "<b>", "&amp;", "1. ", "---", "http://a.b"])).map(
        "".join
    )
)
def test_any_words_come_out_of_both_formats_as_they_went_in(words):
    for markup, wanted in ((tag("p", words), words), (MARKDOWN.render(markdown_text(words)), words.strip())):
        page = Page(markup)
        assert set(page.tags) <= {"p"} and page.text.rstrip("\n") == wanted


@pytest.mark.parametrize("command", ["cards", "journal"])
def test_bad_paths_are_refused_and_nothing_is_overwritten(command, play, tmp_path, capsys):
    assert main([command, "--save", "missing.db"]) == 1
    play("Mimo rolls")
    (theirs := tmp_path / "homework.html").write_text("mine")
    assert main([command, "homework.html"]) == main([command, "nowhere/page.html"]) == 1
    assert theirs.read_text() == "mine" and not (tmp_path / "homework.md").exists()
    assert len(capsys.readouterr().err.splitlines()) == 3


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_browser_four_cards_and_the_sheet_print_on_a_page_each(play, tmp_path):
    play(*RUBY, "Mimo, Luna and Loogie join the party")
    assert main(["cards"]) == 0
    browser = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking", "--print-to-pdf=cards.pdf"]
    subprocess.run([*browser, (tmp_path / "hero-cards.html").as_uri()], check=True, capture_output=True, timeout=120)
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "cards.pdf").read_bytes())) == 2
