"""The something good or something bad that comes with a roll. Each leaves its mark on the story."""

from companion.story.narrator import bag
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.progress import Prize


def happen(builder: ReplyBuilder, name: str, mood: str) -> str:
    """Return what happened."""
    return _good(builder, name) if mood == "good" else _bad(builder, name)


def _good(builder: ReplyBuilder, name: str) -> str:
    quest, hero = builder.quest, builder.state.heroes[name]
    if quest.dropped:
        return builder.line("found_again", thing=quest.dropped.pop(0))
    if builder.rules.is_hurt(hero):
        builder.rules.mend(builder.state, hero)
        return builder.line("mended")
    if made := next(
        (thing for thing in builder.progress.inventions if thing not in (*quest.spent, *quest.brought)), None
    ):
        quest.spent.append(made)
        quest.helper = builder.line("invention", thing=made).lower()
        return builder.line("invention_returns", thing=made)
    finds = not bag.charm(builder) and builder.context.random.random() < 1 / 2
    if finds and bag.win(builder, Prize(charm := builder.line("charms"), "", name, charm=True)):
        return builder.line("charm_found", prize=charm)
    quest.luck += 1
    return builder.line("good_omen")


def _bad(builder: ReplyBuilder, name: str) -> str:
    quest = builder.quest
    if quest.bedtime:
        return ""
    rough = not quest.gentle and builder.context.random.random() < 1 / 3
    if rough and builder.rules.bump(builder.state.heroes[name]):
        return builder.line("bumped")
    if (charm := bag.charm(builder)) and builder.context.random.random() < 1 / 2:
        bag.lose(builder, charm)
        return builder.line("lost", thing=bag.bare(charm.name))
    quest.dropped.append(thing := builder.line("belongings"))
    return builder.line("lost", thing=thing)
