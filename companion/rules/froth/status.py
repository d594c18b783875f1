"""Report how heroes and foes are doing: aloud, on a card and as JSON."""

from companion.rules import items
from companion.rules.froth import adversaries, bonuses, checks, conditions
from companion.rules.froth.state import Creature, FrothFoe, FrothHero, FrothRoll, FrothState
from companion.rules.game import Play, View
from companion.shared_types.events import Event, event


def status(play: Play[FrothState]) -> None:
    party = play.state.party
    if not party:
        play.tell("no_heroes")
    ailing = [hero for hero in party if hero.hp < hero.max_hp or hero.conditions]
    play.events += map(_health, ailing)
    if well := [hero.name for hero in party if hero not in ailing]:
        play.tell("all_well", heroes=well)
    play.events += [_health(foe) for foe in play.state.foes.values() if foe.hp]


def hero_status(play: Play[FrothState]) -> None:
    if name := play.actor():
        play.events.append(_health(hero := play.state.heroes[name]))
        if hero.picks:
            play.tell("picks_waiting", picks=hero.picks)
    else:
        status(play)


def foe_status(play: Play[FrothState]) -> None:
    named = play.move.has("foe")
    foes = adversaries.all_named(play.state, play.move) if named else list(play.state.foes.values())
    play.events += [_health(foe) for foe in foes] or [event("no_foes")]


def list_bonuses(play: Play[FrothState]) -> None:
    for creature in adversaries.foe_or_heroes(play):
        play.tell("bonuses_are", who=creature.called, bonuses=bonuses.listed(creature))
        if isinstance(creature, FrothHero) and creature.items:
            play.tell("belongings", hero=creature.name, things=items.belongings(creature))


def list_conditions(play: Play[FrothState]) -> None:
    for creature in adversaries.foe_or_heroes(play):
        play.tell("conditions_are", who=creature.called, conditions=conditions.listed(creature))


def tell_level(play: Play[FrothState]) -> None:
    for each in adversaries.foe_or_heroes(play):
        if isinstance(each, FrothFoe):
            play.tell("foe_level", who=each.called, level=each.level, type=each.type)
        else:
            play.tell("level_is", hero=each.name, level=each.level, xp=each.xp, needed=each.level - each.xp)
            play.tell("picks_waiting", picks=each.picks)


def card(creature: Creature) -> list[Event]:
    labels = [event("card_level", level=creature.level), event("card_hearts", hp=creature.hp, most=creature.max_hp)]
    if isinstance(creature, FrothHero):
        labels.append(event("card_stars", xp=creature.xp))
        if creature.picks:
            labels.append(event("card_picks", picks=creature.picks))
    return labels + bonuses.listed(creature) + conditions.listed(creature)


def view(state: FrothState) -> View:
    return {
        "heroes": {name: _hero_view(hero) for name, hero in state.heroes.items()},
        "foes": {name: _foe_view(foe) for name, foe in state.foes.items()},
        "last_roll": state.last_roll and _roll_view(state.last_roll),
    }


def _health(creature: Creature) -> Event:
    kind = "health" if creature.hp else "out" if isinstance(creature, FrothHero) else "beaten"
    return event(kind, who=creature.called, hp=creature.hp, conditions=conditions.listed(creature))


def _shared_view(creature: Creature) -> View:
    return {
        "level": creature.level,
        "bonuses": dict(creature.bonuses),
        "conditions": [{"name": each.name or None, "malus": each.rank} for each in creature.conditions],
    }


def _hero_view(hero: FrothHero) -> View:
    own = {"hp": hero.hp, "max_hp": hero.max_hp, "defeated": not hero.hp, "xp": hero.xp, "picks": hero.picks}
    return _shared_view(hero) | own


def _foe_view(foe: FrothFoe) -> View:
    own = {"resistance": foe.hp, "max_resistance": foe.max_hp, "beaten": not foe.hp}
    return _shared_view(foe) | own | {"type": foe.type, "harmless": foe.harmless}


def _roll_view(roll: FrothRoll) -> View:
    effect = roll.effect
    outcome = None if effect is None else checks.outcome_of(effect)
    twists = ["good" if effect > 0 else "bad"] * checks.twists_of(effect) if effect else []
    return {**vars(roll), "effect": effect, "outcome": outcome, "twists": twists}
