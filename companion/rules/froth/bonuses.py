"""Stored bonuses, and the levels that earn more of them (FRO-13, FRO-15 and FRO-32 to FRO-34)."""

from companion import limits
from companion.rules.froth import adversaries, conditions
from companion.rules.froth.state import MAJOR, MINOR, RANKS, Creature, FrothHero, FrothState
from companion.rules.game import Play
from companion.rules.naming import folded, meant
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Event, Refused, event


def give(play: Play[FrothState]) -> None:
    """Give a bonus, or set the rank of one that is held already."""
    if (rank := play.move.number("rank", MINOR)) not in RANKS:
        raise Refused("no_such_rank")
    for creature in adversaries.foe_or_heroes(play):
        _set(play, creature, play.move.text("bonus"), rank)


def remove(play: Play[FrothState]) -> None:
    for creature in adversaries.foe_or_heroes(play):
        del creature.bonuses[name := held(creature, play.move.text("bonus"))]
        play.tell("bonus_removed", who=creature.called, bonus=name)


def remove_either(play: Play[FrothState]) -> None:
    """Remove a bonus or a Condition, whichever has the name, as in "remove Mimo's sniffles"."""
    said, creature = play.move.text("trait"), adversaries.foe_or_heroes(play)[0]
    name = meant(said, [*creature.bonuses, *(condition.name for condition in creature.conditions)])
    if name is None:
        raise Refused("has_no_such_thing", who=creature.called, name=said)
    play.move = play.move.plus(bonus=name, condition=name)
    (remove if name in creature.bonuses else conditions.remove)(play)


def complete_adventure(play: Play[FrothState]) -> None:
    if not (party := play.state.party):
        raise Refused("no_heroes")
    play.tell("adventure_complete", heroes=[hero.name for hero in party])
    risen: dict[int, list[str]] = {}
    for hero in party:
        hero.xp += 1
        if hero.xp >= hero.level:
            hero.level, hero.xp, hero.hp, hero.picks = hero.level + 1, 0, hero.hp + 1, hero.picks + 1
            risen.setdefault(hero.level, []).append(hero.name)
    for level, names in risen.items():
        play.tell("new_level", heroes=names, level=level)
    if risen:
        play.tell("pick_now", hero=next(iter(risen.values()))[0])


def set_level(play: Play[FrothState]) -> None:
    """Set a hero's level, or raise it by one. Hearts and picks change with it (FRO-33 and FRO-34)."""
    for hero in named_or_everyone(play):
        if (level := adversaries.level_in(play.move, hero.level + 1)) > limits.RATING:
            raise Refused("too_big", most=limits.RATING)
        gained, hero.level = level - hero.level, level
        hero.hp = max(1, hero.hp + gained) if hero.hp else 0
        hero.xp, hero.picks = 0 if gained else hero.xp, max(0, min(hero.picks + gained, level - 1))
        play.tell("level_set", hero=hero.name, level=level, hp=hero.hp)
        play.tell("picks_waiting", picks=hero.picks)


def learn(play: Play[FrothState]) -> None:
    hero, name = named_or_everyone(play)[0], play.move.text("bonus")
    if known := _same(hero, name):
        raise Refused("knows_it_already", hero=hero.name, bonus=known)
    _spend_pick(hero)
    _set(play, hero, name, MINOR)


def raise_rank(play: Play[FrothState]) -> None:
    hero = named_or_everyone(play)[0]
    name = held(hero, play.move.text("bonus"))
    if hero.bonuses[name] == MAJOR:
        raise Refused("at_the_top", hero=hero.name, bonus=name)
    _spend_pick(hero)
    _set(play, hero, name, RANKS[RANKS.index(hero.bonuses[name]) + 1])


def held(creature: Creature, said: str) -> str:
    """The name of the creature's bonus that the words mean. The move is refused if there is none."""
    if not (name := find(creature, said)):
        raise Refused("no_such_bonus", who=creature.called, bonus=said)
    return name


def find(creature: Creature, said: str) -> str | None:
    return _same(creature, said) or meant(said, creature.bonuses)


def listed(creature: Creature) -> list[Event]:
    return [event("bonus", name=name, rank=rank) for name, rank in creature.bonuses.items()]


def _same(creature: Creature, said: str) -> str | None:
    return next((name for name in creature.bonuses if folded(name) == folded(said)), None)


def _set(play: Play[FrothState], creature: Creature, said: str, rank: int) -> None:
    name = _same(creature, said) or said.lower()
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if name not in creature.bonuses and len(creature.bonuses) >= limits.ITEMS:
        raise Refused("too_many_bonuses", who=creature.called, most=limits.ITEMS)
    creature.bonuses[name] = rank
    play.tell("bonus_given", who=creature.called, bonus=name, rank=rank)


def _spend_pick(hero: FrothHero) -> None:
    if not hero.picks:
        raise Refused("no_picks", hero=hero.name)
    hero.picks -= 1
