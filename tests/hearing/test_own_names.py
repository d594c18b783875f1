"""A child's name is not taken for that of a ready-made hero who has never played."""

import pytest

from companion.shared_types.utterance import Reading, Utterance
from tests.support.voices import say


def heard(free, guided, gap=1.0, fluency=-0.05):
    return Utterance(free, (Reading(guided, gap, fixed=guided),), fluency=fluency)


@pytest.mark.parametrize(
    ("name", "hero", "gap"), [("Lucy", "loogie", -2), ("Georgie", "george", -3), ("Zuna", "luna", 2)]
)
def test_another_name_in_the_free_transcript_is_asked_about(table, name, hero, gap):
    exchange = table.hear(heard(f"{name} takes an injury.", f"{hero} takes an injury", gap))
    assert (exchange.decision, table.state["heroes"]) == ("ask", {})


def test_a_yes_lets_the_child_join(table):
    table.hear(heard("Rosie takes an injury.", "loogie takes an injury"))
    table("yes")
    assert list(table.state["heroes"]) == ["Rosie"]


def test_a_hero_who_is_playing_is_still_heard(table):
    table("Loogie joins the party")
    table.hear(heard("Lucy takes an injury.", "loogie takes an injury"))
    assert table.state["heroes"]["Loogie"]["injuries"] == 1


@pytest.mark.parametrize(("free", "fluency"), [("Nemo takes an injury.", -0.05), ("Me more take some injury.", -0.25)])
def test_a_known_spelling_or_a_mumble_still_brings_a_hero_in(table, free, fluency):
    table.hear(heard(free, "mimo takes an injury", fluency=fluency))
    assert table.state["heroes"]["Mimo"]["injuries"] == 1


@pytest.mark.parametrize("name", ["Rosie", "Lola"])
def test_spoken_in_a_new_game(moonshine, table, name):
    (exchange,) = table.listen(moonshine, say(f"{name} takes an injury"))
    assert (exchange.decision, table.state["heroes"]) == ("ask", {})
