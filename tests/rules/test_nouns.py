import pytest

from companion.english.nouns import is_plural, plural, singular, with_a

NOUNS = """
orc/orcs, tomato/tomatoes, elf/elves, werewolf/werewolves, dwarf/dwarves, thief/thieves, mouse/mice, goose/geese,
zombie/zombies, pixie/pixies, cookie/cookies, genie/genies, pie/pies, puppy/puppies, fairy/fairies, witch/witches,
sandwich/sandwiches, ostrich/ostriches, cockroach/cockroaches, leech/leeches, princess/princesses, walrus/walruses,
octopus/octopuses, snowman/snowmen, shaman/shamans, sheep/sheep, yeti/yetis, ninja/ninjas, horse/horses, fox/foxes,
cave troll/cave trolls, swarm of bees/swarms of bees
"""


@pytest.mark.parametrize(("one", "many"), [pair.strip().split("/") for pair in NOUNS.split(",")])
def test_one_and_many(one, many):
    assert (singular(one), singular(many), plural(one)) == (one, one, many)


@pytest.mark.parametrize("name", ["boris", "cyclops", "pegasus", "medusa", "gus", "boss"])
def test_a_name_is_no_plural(name):
    assert singular(name) == name
    assert not is_plural(name)


@pytest.mark.parametrize("things", ["boots", "scissors", "Magic Gloves", "mice", "boots of speed"])
def test_these_take_are(things):
    assert is_plural(things)


@pytest.mark.parametrize("said", ["an hourglass", "a unicorn", "an orc", "a one-eyed cat", "an Umbrella", "a troll"])
def test_the_article_goes_by_the_sound(said):
    assert with_a(said.partition(" ")[2]) == said
