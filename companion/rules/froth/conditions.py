"""Conditions: given, taken in place of hearts, and removed (FRO-17 to FRO-21, FRO-24 and FRO-29)."""

from companion.rules.froth import adversaries
from companion.rules.froth.state import MINOR, RANKS, Condition, Creature, FrothState, Hit, rank_of
from companion.rules.game import Play
from companion.rules.naming import meant
from companion.shared_types.events import Event, Refused, event


def give(play: Play[FrothState]) -> None:
    for creature in adversaries.foe_or_heroes(play):
        condition = _add(creature, play.move.number("rank", MINOR), play.move.text("condition"))
        play.tell("condition_given", who=creature.called, condition=described(condition))


def swap(play: Play[FrothState]) -> None:
    """Swap a hit for a Condition. With no hit to replace and no "instead", simply give the Condition."""
    state, move = play.state, play.move
    hits = _hits_meant(play)
    if not hits and not move.has("instead") and (move.has("hero") or move.has("foe")):
        state.hits = []
        return give(play)
    if not hits:
        foes = [state.foes[hit.name].called for hit in state.hits if hit.on_foe]
        raise Refused("only_a_foe_was_hit" if foes else "nothing_to_swap", who=foes)
    for hit in hits:
        creature: Creature = state.foes[hit.name] if hit.on_foe else state.heroes[hit.name]
        condition = _add(creature, rank_of(hit.size), move.text("condition"))
        creature.hp += hit.lost
        state.hits.remove(hit)
        kind = "foe_swapped" if hit.on_foe else "swapped"
        play.tell(kind, who=creature.called, hp=creature.hp, condition=described(condition), rank=condition.rank)
    return None


def remove(play: Play[FrothState]) -> None:
    """Remove Conditions: by name, by rank, all of them, or the only one."""
    move, creatures = play.move, adversaries.foe_or_heroes(play)
    for creature in [creature for creature in creatures if creature.conditions] or creatures:
        found = matching(creature, move.text("condition"), move.number("rank"))
        if not found:
            kind = "no_such_condition" if creature.conditions else "no_conditions"
            raise Refused(kind, who=creature.called, conditions=listed(creature))
        if not move.has("all"):
            if len(found) > 1 and not move.has("condition") and not move.has("rank"):
                raise Refused("which_condition", who=creature.called, conditions=listed(creature))
            found = found[:1]
        for condition in found:
            creature.conditions.remove(condition)
        play.tell("conditions_removed", who=creature.called, conditions=len(found), left=listed(creature))


def matching(creature: Creature, said: str = "", rank: int | None = None) -> list[Condition]:
    name = meant(said, [condition.name for condition in creature.conditions]) if said else None
    named = [condition for condition in creature.conditions if not said or condition.name == name]
    return [condition for condition in named if rank in (None, condition.rank)]


def described(condition: Condition) -> Event:
    return event("condition", rank=condition.rank, name=condition.name)


def listed(creature: Creature) -> list[Event]:
    return [described(condition) for condition in creature.conditions]


def _hits_meant(play: Play[FrothState]) -> list[Hit]:
    state, move = play.state, play.move
    if move.has("foe"):
        name = adversaries.named(state, move, beaten_too=True).name
        hits = [hit for hit in state.hits if hit.on_foe]
        return [hit for hit in hits if name in (hit.name, state.foes[hit.name].species)]
    names = move.texts("hero")
    hits = [hit for hit in state.hits if not hit.on_foe and (hit.name in names or not names)]
    hits = [hit for hit in hits if hit.name not in move.texts("excepted")]
    if len(hits) > 1 and not names and not move.has("everyone"):
        raise Refused("whose_condition")
    return hits


def _add(creature: Creature, rank: int, name: str) -> Condition:
    """Add a Condition at this rank or, if that is full, at the next higher one with room (FRO-19)."""
    held = [condition.rank for condition in creature.conditions]
    free = [each for each in RANKS if each >= rank and held.count(each) < creature.conditions_per_rank]
    if not free:
        kind = "no_room_for_condition" if creature.conditions_per_rank else "minions_take_none"
        raise Refused(kind, who=creature.called)
    creature.conditions.append(condition := Condition(free[0], name.lower()))
    creature.conditions.sort(key=lambda each: each.rank)
    return condition
