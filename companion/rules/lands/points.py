"""Assign a new hero's two ability points (LFF-3)."""

from companion.rules import party
from companion.rules.game import Play
from companion.rules.lands.state import ABILITIES, LandsHero, LandsState
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import Move

POINTS = 2


def add_hero(play: Play[LandsState]) -> None:
    party.add_hero(play)
    if (hero := list(play.state.heroes.values())[-1]).points:
        play.tell("has_points", hero=hero.name, points=hero.points)


def give(play: Play[LandsState]) -> None:
    waiting = [hero for hero in play.state.party if hero.points]
    hero = waiting[0] if len(waiting) == 1 and not play.move.has("hero") else party.named_or_everyone(play)[0]
    _assign(play, hero, _wanted(play.move))
    if hero.points:
        play.tell("points_left", points=hero.points)


def ask(play: Play[LandsState]) -> None:
    """Ask where the points go, as the last step of making a hero by conversation."""
    _ask(play, play.state.heroes[play.move.text("hero")], play.move)


def answer(play: Play[LandsState]) -> None:
    assert play.answering
    hero = play.state.heroes[play.answering.move.text("hero")]
    if play.move.has("skip"):
        return play.tell("points_kept", hero=hero.name)
    if play.move.has("unsure"):
        return play.ask("points", event("points_ideas"), play.answering.move)
    if play.move.has("any"):
        _assign(play, hero, [ABILITIES[face - 1] for face in play.throw(hero.points, len(ABILITIES))])
    else:
        _assign(play, hero, _wanted(play.move))
    return _ask(play, hero, play.answering.move)


def _ask(play: Play[LandsState], hero: LandsHero, waiting: Move) -> None:
    if hero.points:
        prompt = event("which_points" if hero.points == POINTS else "which_point", hero=hero.name)
        play.ask("points", prompt, waiting)


def _wanted(said: Move) -> list[str]:
    """The abilities that a move asks to raise, listed once for each point."""
    wanted: list[str] = []
    count = 1
    for slot, value in said.slots:
        if slot == "count":
            count = value
        elif slot == "ability":
            wanted, count = [*wanted, *[value] * count], 1
    return wanted * count


def _assign(play: Play[LandsState], hero: LandsHero, abilities: list[str]) -> None:
    if not abilities:
        raise Refused("at_least_one")
    if len(abilities) > hero.points:
        raise Refused("few_points" if hero.points else "no_points", hero=hero.name, ability=abilities[0])
    hero.points -= len(abilities)
    for ability in abilities:
        hero.sheet.ratings[ability] += 1
    raised = [event("ability_dice", ability=name, dice=hero.sheet.ratings[name]) for name in dict.fromkeys(abilities)]
    play.tell("points_given", hero=hero.name, raised=raised)
