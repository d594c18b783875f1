"""Every line of the library is fit to be said, whoever the heroes are."""

import re
from pathlib import Path

import msgspec
import pytest

from companion.story import placeholders, twists
from companion.story.cast import cast_of, whole_cast
from companion.story.dreams import kind_of
from companion.story.placeholders import can_fill, fill, texts, wanted
from companion.story.prompt_schema import BadTwist, Ideas, Prompts
from companion.story.schema import Adventure
from tests.support.stories import HEROES, LIBRARY, Telling, aloud

UNSUITABLE = re.compile(
    r"\b(kill\w*|dead|death|die[sd]?|dying|blood\w*|murder\w*|destroy\w*|stab\w{0,3}|guns?|wound\w*|stupid|idiot|ugly"
    r"|fat|hell|damn\w*|drunk|beer|wine|naked)\b",
    re.I,
)
CLUMSY = re.compile(
    r"[{}]|\bNone\b(?! shall)|  | [,.!?]|,,|'s's"
    r"|\b(?i:a|an|the|your|their|\w+'s(?<!ere's)(?<!t's)(?<!he's)) (a|an|the)\b"
    r"|\b[Aa] [aeio]|\b[Aa]n [^aeiouhAEIOU]|(^|[.!?] )[a-z]"
)
DREAMS = LIBRARY.dreams
PARTS = [*DREAMS.journeys, *DREAMS.choices, *DREAMS.showdowns, *DREAMS.kinds.values()]
EVERYTHING = list(texts([LIBRARY.prompts, LIBRARY.ideas, list(LIBRARY.adventures.values()), PARTS]))
SENTENCES = [
    aloud(text).replace("{prize}", "the prize")
    for text in EVERYTHING
    if text.endswith(tuple('.!?"')) and not wanted(text) & set(placeholders.OUTCOME_PLACEHOLDERS)
]
NOTES = ["the troll is called Bob", "we hid the key under a pumpkin", "we are in an old mill"]


def test_twists_are_short_and_all_different():
    cards = [text for file in LIBRARY.prompts for text in texts([file.good, file.bad]) if text.endswith(tuple(".!?"))]
    assert [card for card in cards if len(card.split()) > twists.WORDS] == []
    assert len(set(cards)) == len(cards)


def test_no_twist_guesses_a_heros_gender():
    about_heroes = [text for file in LIBRARY.prompts for text in texts(file) if wanted(text) & {"hero", "friend"}]
    assert [text for text in about_heroes if re.search(r"\b(he|she|him|his|her)\b", text, re.I)] == []


def test_nothing_is_unsuitable():
    assert [text for text in EVERYTHING if UNSUITABLE.search(text)] == []


@pytest.mark.parametrize("hero", [None, *HEROES], ids=lambda hero: hero and hero.name)
def test_every_line_reads_well(hero):
    cast = cast_of(Telling(HEROES, notes=NOTES).story_context, hero, foe="orc")
    lines = [fill(text, cast if can_fill(text, cast) else whole_cast(cast)) for text in SENTENCES]
    assert [line for line in lines if CLUMSY.search(line)] == []


@pytest.mark.parametrize(
    "line", ["Pip drops the a fork.", "Pip's the boots glow.", "A orc!", "Go. now.", "{hero} waves."]
)
def test_the_proofreader_finds_faults(line):
    assert CLUMSY.search(line)


@pytest.mark.parametrize("key", LIBRARY.adventures)
def test_a_written_adventure_has_all_its_parts(key):
    adventure = LIBRARY.adventures[key]
    assert 3 <= len(adventure.beats) <= 5
    assert any(len(beat.choice) == 2 for beat in adventure.beats)
    assert bool(adventure.beats[-1].foe) != adventure.bedtime
    assert adventure.goal and adventure.cliffhanger and adventure.bumpy_ending
    assert max(len(text.split()) for text in texts(adventure)) <= 40


def test_there_is_a_month_of_adventures_and_some_end_in_sleep():
    calm = [adventure for adventure in LIBRARY.adventures.values() if adventure.bedtime]
    assert len(LIBRARY.adventures) >= 30 and len(calm) >= 4
    assert all("Good night" in text for tale in calm for text in (tale.ending, tale.bumpy_ending))


def test_a_stand_in_dream_is_of_its_own_kind():
    assert [name for name, kind in DREAMS.kinds.items() if kind_of(DREAMS, kind.dream) is not kind] == []


def test_wrong_placeholders_are_named_with_their_cure():
    family = Prompts(good=("{Hero} waves.", "{heor} trips."), bad=(BadTwist(text="Oh.", later="{hero sneezes."),))
    assert dict(placeholders.mistakes(family)) == {
        "{heor} trips.": "there is no placeholder {heor}; use {hero}",
        "{hero sneezes.": "a brace has no partner; write a placeholder like {hero}",
    }
    assert list(placeholders.mistakes([LIBRARY.prompts, LIBRARY.ideas])) == []


def test_braces_in_a_players_words_stay_text():
    assert fill("{hero} meets {foe}.", {"hero": "{foe}", "foe": "the orc"}) == "{foe} meets the orc."


def test_the_manuals_examples_are_valid():
    page = (Path(__file__).parents[2] / "docs" / "own-words.md").read_text()
    examples = re.findall(r"```yaml\n(.*?)```", page, re.S)
    for example, shape in zip(examples, [Prompts, Ideas, Adventure], strict=True):
        assert list(placeholders.mistakes(msgspec.yaml.decode(example, type=shape))) == []
