import pytest

from companion.english.words import phrase, split, written
from tests.support.typist import open_game


@pytest.mark.parametrize("seed", range(6))
def test_a_forgotten_die_leaves_every_thrown_die_as_it_fell(tmp_path, seed):
    """The new result changes the carry, and so the size that Luna's roll would have had."""
    with open_game(tmp_path / "save.db", "fig", seed=seed) as say:
        mimos = say("Mimo rolls").state["last_roll"]["dice"]
        amended = say("Mimo forgot an extra die").state["last_roll"]["dice"]
        assert (amended[:-1], len(amended)) == (mimos, 2)
        lunas = say("undo", "Luna rolls three dice").state["last_roll"]
        thrown = say.campaign.state.thrown
        assert say("Mimo forgot an extra die").state["last_roll"] == lunas
        assert say.campaign.state.thrown == thrown + 1


def test_an_injury_that_has_healed_is_not_healed_twice(tmp_path):
    with open_game(tmp_path / "save.db", "fig") as say:
        say("Mimo takes two injuries", "heal Mimo")
        heroes = say("the earlier injury was Luna's, not Mimo's").state["heroes"]
        assert (heroes["Mimo"]["injuries"], heroes["Luna"]["injuries"]) == (0, 2)
        assert say("new scene", "Luna should not have had that injury").decision == "refuse"


def test_a_bare_apostrophe_owns_unless_it_closes_a_quotation():
    assert phrase("James' dream") == phrase("James's dream")
    assert written(split("the pirates' gold")) == "the pirates' gold"
    assert phrase("say 'Luna rolls' now") == phrase("say Luna rolls now")
