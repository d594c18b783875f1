"""Losing hearts and getting them back (FRO-3 and FRO-21 to FRO-23)."""

from companion import limits
from companion.rules.counts import how_many
from companion.rules.froth import adversaries
from companion.rules.froth.state import Creature, FrothFoe, FrothHero, FrothState, Hit
from companion.rules.game import Play
from companion.shared_types.events import Event, Refused, event


def injure(play: Play[FrothState]) -> None:
    size, creatures = how_many(play.move, most=limits.DAMAGE), adversaries.foe_or_heroes(play)
    for creature in [creature for creature in creatures if creature.hp] or creatures:
        must_be_up(creature)
        hurt(play, creature, size)


def heal(play: Play[FrothState]) -> None:
    count = how_many(play.move)
    _restore(play, adversaries.foe_or_heroes(play), None if play.move.has("all") else count)


def pass_time(play: Play[FrothState]) -> None:
    """Heal a heart an hour, or two when resting (FRO-23), for the heroes named or else for all."""
    state, minutes = play.state, play.move.number("minutes")
    if not (hours := play.move.number("hours", 1) if minutes is None else minutes // 60):
        raise Refused("only_whole_hours")
    heroes: list[Creature] = [state.heroes[name] for name in play.move.texts("hero")] or [*state.party]
    resting = play.move.has("resting")
    play.tell("time_passes", hours=hours, resting=resting)
    _restore(play, heroes, hours * (2 if resting else 1))


def hurt(play: Play[FrothState], creature: Creature, size: int) -> None:
    """Take hearts, down to zero (FRO-30), and record the hit in case it is swapped for a Condition."""
    lost, on_foe = min(size, creature.hp), isinstance(creature, FrothFoe)
    creature.hp -= lost
    play.state.hits.append(Hit(creature.name, size, lost, on_foe))
    if isinstance(creature, FrothFoe):
        play.tell(
            "foe_hurt" if creature.hp else "foe_beaten", who=creature.called, hp=creature.hp, calm=creature.harmless
        )
    else:
        play.tell("hurt" if creature.hp else "knocked_out", hero=creature.name, hp=creature.hp)


def must_be_up(creature: Creature) -> None:
    """Refuse the move if the creature has no hearts left (FRO-22 and FRO-30)."""
    if not creature.hp:
        raise Refused("is_knocked_out" if isinstance(creature, FrothHero) else "is_beaten", who=creature.called)


def _restore(play: Play[FrothState], creatures: list[Creature], count: int | None) -> None:
    """Give back `count` hearts, or all. Those who end up fully healed are named together, to keep it short."""
    mended: list[Event] = []
    hurting = [creature for creature in creatures if creature.hp < creature.max_hp]
    for creature in hurting:
        wakes = not creature.hp
        creature.hp = min(creature.max_hp, creature.hp + (count or creature.max_hp))
        if creature.hp == creature.max_hp and len(hurting) > 1:
            mended.append(creature.called)
        else:
            play.tell("healed", who=creature.called, hp=creature.hp, wakes=wakes, full=creature.hp == creature.max_hp)
    if mended:
        play.tell("all_better", who=mended)
    if not hurting:
        play.events.append(event("not_hurt", who=creatures[0].called) if len(creatures) == 1 else event("nobody_hurt"))
