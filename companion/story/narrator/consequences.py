"""The something good or something bad that comes with a roll. Each leaves its mark on the story."""

from companion.story.narrator import bag
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.progress import Prize


def happen(builder: ReplyBuilder, name: str, mood: str) -> str:
    """Return what happened. It comes of the cheering after a success, or of the muddle after a failure."""
    after = "after_success" if builder.quest.went_well else "after_failure"
    return _good(builder, name) if mood == "good" else _bad(builder, name, after)


def _good(builder: ReplyBuilder, name: str) -> str:
    quest, hero = builder.quest, builder.state.heroes[name]
    if quest.dropped:
        return builder.line("found_again", thing=quest.dropped.pop(0))
    if builder.rules.is_hurt(hero):
        builder.rules.mend(builder.state, hero)
        return builder.line("mended")
    finds = not bag.charm(builder) and builder.context.random.random() < 1 / 2
    if finds and bag.win(builder, Prize(charm := builder.line("charms"), "", name, charm=True)):
        return builder.line("charm_found", prize=charm)
    quest.luck += 1
    return builder.line("good_omen")


def _bad(builder: ReplyBuilder, name: str, after: str) -> str:
    quest = builder.quest
    if quest.bedtime:
        return ""
    rough = not quest.gentle and builder.context.random.random() < 1 / 3
    if rough and builder.rules.bump(builder.state.heroes[name]):
        return builder.line(f"bumped_{after}")
    if (charm := bag.charm(builder)) and builder.context.random.random() < 1 / 2:
        bag.lose(builder, charm)
        return builder.line(f"lost_{after}", thing=bag.bare(charm.name))
    quest.dropped.append(thing := builder.line("belongings"))
    return builder.line(f"lost_{after}", thing=thing)
