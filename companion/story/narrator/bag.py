"""What the heroes have that can help: descriptors, items and prizes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from companion import limits
from companion.rules.attempts import Attempts
from companion.rules.state import Hero
from companion.story.english import activity, english, feature, noun
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.progress import Prize

_BAG_OPENED = "a prize"
PRIZES_KEPT = 8
"""For each hero. Any more would be too many to hear read out."""


class Help(NamedTuple):
    name: str
    """As the game knows it."""
    spoken: str


def listed(things: Sequence[str]) -> str:
    *most, last = things
    return english().forms["and"].format(", ".join(most), last) if most else last


def bare(prize: str) -> str:
    """A bag holds "jar of jam", not "a jar of jam"."""
    first, _, rest = prize.partition(" ")
    return rest if rest and first.lower() in english().articles else prize


def gear_of(rules: Attempts[Any], hero: Hero) -> list[str]:
    """Everything of a hero's that an idea might bring into play."""
    return [*filter(None, vars(hero.descriptors).values()), *rules.talents(hero), *hero.items]


def what_helps(builder: ReplyBuilder, hero: Hero, approach: str, fits: Sequence[str]) -> tuple[list[Help], list[Help]]:
    """A hero's own help, at most a talent and a thing, and what a friend lends. The best fit is first in `fits`."""
    known = hero.descriptors
    talents = {text: activity(text) for text in (known.specialty, known.dream, *builder.rules.talents(hero))}
    talents[known.appearance] = _yours(feature(known.appearance) or english().forms["looks"])
    things = {known.possession: _yours(noun(known.possession)), **{item: _yours(item) for item in hero.items}}
    own = [Help(name, talents[name] or name) for name in fits if name in talents][:1]
    if thing := next((name for name in fits if name in things), None):
        return [*own, Help(thing, things[thing] or thing)], []
    holder, prize = _handy_prize(builder, hero, approach)
    if not holder:
        return own, []
    if holder is hero:
        return [*own, Help(prize, _yours(prize))], []
    return own, [Help(prize, english().forms["owned"].format(holder.name, prize))]


def win(builder: ReplyBuilder, prize: Prize) -> bool:
    """Put a prize in its hero's bag, unless somebody has one already."""
    hero, name = builder.state.heroes.get(prize.hero), bare(prize.name)
    if not hero or _holder(builder, name) or len(hero.items) >= limits.ITEMS:
        return False
    prize.won_in = builder.quest.title
    builder.progress.prizes = [*(other for other in builder.progress.prizes if bare(other.name) != name), prize]
    hero.items.append(name)
    builder.quest.facts.append(f"has {prize.name}")
    return True


def put_away_oldest(builder: ReplyBuilder) -> None:
    for hero in builder.state.party:
        own = [prize for prize in builder.progress.prizes if _holder(builder, bare(prize.name)) is hero]
        if old := own[:-PRIZES_KEPT]:
            for prize in old:
                lose(builder, prize)
            builder.say("shelved", hero=hero.name, things=listed([bare(prize.name) for prize in old]))


def charm(builder: ReplyBuilder) -> Prize | None:
    return next((prize for prize in builder.progress.prizes if prize.charm), None)


def _handy_prize(builder: ReplyBuilder, hero: Hero, approach: str) -> tuple[Hero | None, str]:
    """One that the problem calls for; in the finale, any of tonight's; or, once a story, one for the approach."""
    script, quest = builder.script, builder.quest
    held = [prize for prize in reversed(builder.progress.prizes) if _holder(builder, bare(prize.name))]
    tonights = [prize for prize in held if f"has {prize.name}" in quest.facts]
    wanted = {line.when for line in script.problem.callbacks} if script.problem else set()
    handy = [prize for prize in tonights if f"has {prize.name}" in wanted] or (tonights if script.is_last else [])
    if not handy and _BAG_OPENED not in quest.spent:
        handy = [prize for prize in held if prize.good_for == approach and _holder(builder, bare(prize.name)) is hero]
        builder.context.random.shuffle(handy)
        if handy:
            quest.spent.append(_BAG_OPENED)
    return (_holder(builder, name := bare(handy[0].name)), name) if handy else (None, "")


def lose(builder: ReplyBuilder, prize: Prize) -> None:
    holder = _holder(builder, name := bare(prize.name))
    builder.progress.prizes.remove(prize)
    if holder:
        holder.items.remove(name)


def _holder(builder: ReplyBuilder, name: str) -> Hero | None:
    return next((hero for hero in builder.state.party if name in hero.items), None)


def _yours(thing: str) -> str:
    return thing and english().forms["yours"].format(thing)
