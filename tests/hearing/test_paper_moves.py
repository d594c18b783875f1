"""What a parent would keep on paper, said aloud by a synthetic voice."""

from tests.support import voices


def test_the_moves_are_heard(table, moonshine):
    table("Mimo, Luna and George are playing today")
    for line, intent in [
        ("Oliver is playing George.", "assign_player"),
        ("Everyone except Luna takes an injury.", "injure"),
        ("Oliver is on three injuries now.", "set_injuries"),
        ("Luna keeps a silver key.", "gain_item"),
        ("The same for George.", "same_again"),
        ("Who has the key?", "who_has"),
    ]:
        (heard,) = table.listen(moonshine, voices.say(line))
        assert (heard.decision, heard.intent) == ("act", intent), heard.heard
    heroes = table.state["heroes"]
    assert {name: hero["injuries"] for name, hero in heroes.items()} == {"Mimo": 1, "Luna": 0, "George": 3}
    assert heroes["George"]["items"] == heroes["Luna"]["items"] == ["silver key"]
