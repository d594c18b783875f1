"""The something good or something bad that comes with a roll. Each leaves its mark on the story."""

from companion.story.narrator import bag
from companion.story.narrator.evening import Evening
from companion.story.tale import Prize


def befall(evening: Evening, name: str, mood: str) -> str:
    """Return what happened."""
    return _good(evening, name) if mood == "good" else _bad(evening, name)


def _good(evening: Evening, name: str) -> str:
    quest, hero = evening.quest, evening.state.heroes[name]
    if quest.dropped:
        return evening.line("found_again", thing=quest.dropped.pop(0))
    if evening.rules.is_hurt(hero):
        evening.rules.mend(evening.state, hero)
        return evening.line("mended")
    if made := next((thing for thing in evening.tale.inventions if thing not in quest.spent), None):
        quest.spent.append(made)
        quest.helper = evening.line("invention", thing=made).lower()
        return evening.line("invention_returns", thing=made)
    finds = not bag.charm(evening) and evening.stage.random.random() < 1 / 2
    if finds and bag.win(evening, Prize(charm := evening.line("charms"), "", name, charm=True)):
        return evening.line("charm_found", prize=charm)
    quest.luck += 1
    return evening.line("good_omen")


def _bad(evening: Evening, name: str) -> str:
    quest = evening.quest
    if quest.bedtime:
        return ""
    rough = not quest.gentle and evening.stage.random.random() < 1 / 3
    if rough and evening.rules.bump(evening.state.heroes[name]):
        return evening.line("bumped")
    if (charm := bag.charm(evening)) and evening.stage.random.random() < 1 / 2:
        bag.lose(evening, charm)
        return evening.line("lost", thing=bag.bare(charm.name))
    quest.dropped.append(thing := evening.line("belongings"))
    return evening.line("lost", thing=thing)
