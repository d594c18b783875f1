"""A child who says who they are is called that, and does not share the story with yesterday's hero."""

import pytest

from tests.support.typist import open_game

YESTERDAY = ("tell me a story", "I am Mimo", "skip to the ending")
STORY = "tell me a story"


@pytest.mark.parametrize(
    ("lines", "party"),
    [
        ((*YESTERDAY, STORY, "my name is Luna"), ["Luna"]),
        ((*YESTERDAY, STORY, "I dig a hole", "stop calling me Mimo, I'm Luna"), ["Luna"]),
        ((*YESTERDAY, "I am Luna", STORY), ["Luna"]),
        ((*YESTERDAY, STORY, "my name is Rosie", "yes"), ["Rosie"]),
        ((*YESTERDAY, STORY, "I am Luna", "I am Mimo"), ["Luna", "Mimo"]),
        ((STORY, "I am Mimo", "I am Luna"), ["Mimo", "Luna"]),
        (("Mimo and Luna are playing today", STORY, "I am Luna"), ["Mimo", "Luna"]),
    ],
)
def test_those_who_spoke_up_play_and_the_latest_is_asked(tmp_path, lines, party):
    with open_game(tmp_path / "save.db") as say:
        assert f"{party[-1]}, " in say(*lines).reply.text
        assert {hero.name for hero in say.campaign.state.party} == set(party)
