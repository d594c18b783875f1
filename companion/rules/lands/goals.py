"""Raising a rating: resolve, study, practise, experience, triumph (LFF-37 to LFF-39)."""

from companion.rules.game import Play
from companion.rules.lands.state import EXPERIENCE, STEPS, TRIUMPH, Goal, LandsHero, LandsState
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Event, Refused, event


def resolve(play: Play[LandsState]) -> None:
    ability = play.move.text("ability")
    for hero in named_or_everyone(play):
        if not (hero.goal and hero.goal.ability == ability):
            hero.goal = Goal(ability)
            play.tell("resolved", hero=hero.name, ability=ability)
        play.events.append(next_step(hero))


def train(play: Play[LandsState]) -> None:
    """Declare a season of study or practice. It is done when the season changes."""
    step, heroes = play.move.text("step"), named_or_everyone(play)
    for hero in heroes:
        if not hero.goal or hero.goal.ability != play.move.text("ability", hero.goal.ability):
            raise Refused("no_such_goal", hero=hero.name, ability=play.move.text("ability"))
        if hero.goal.step != step:
            raise Refused("out_of_order", step=next_step(hero))
        hero.goal.under_way = True
    play.tell("training", heroes=[hero.name for hero in heroes], step=step)


def raise_stakes(play: Play[LandsState]) -> None:
    play.state.stakes = True
    play.tell("real_stakes")


def season_passed(play: Play[LandsState]) -> None:
    for hero in play.state.heroes.values():
        if (goal := hero.goal) and goal.under_way:
            play.tell("trained", hero=hero.name, step=goal.step)
            goal.step, goal.under_way = STEPS[STEPS.index(goal.step) + 1], False


def challenged(play: Play[LandsState], hero: LandsHero, ability: str, *, beat: int) -> None:
    """Advance a hero's goal after a challenge. `beat` is how many dice they beat, if the stakes were real."""
    if not (goal := hero.goal) or goal.ability != ability:
        return
    if goal.step == EXPERIENCE:
        goal.step = TRIUMPH
        play.tell("experienced", hero=hero.name)
    elif goal.step == TRIUMPH and beat >= max(1, hero.sheet.ratings[ability]):
        hero.sheet.ratings[ability] += 1
        hero.goal = None
        play.tell("triumph", hero=hero.name, ability=ability, rating=hero.sheet.ratings[ability])


def tell_goal(play: Play[LandsState]) -> None:
    play.events += map(next_step, named_or_everyone(play))


def next_step(hero: LandsHero) -> Event:
    if not (goal := hero.goal):
        return event("no_such_goal", hero=hero.name, ability="")
    if goal.under_way:
        return event("training", heroes=[hero.name], step=goal.step)
    return event(
        "next_step", hero=hero.name, step=goal.step, ability=goal.ability, rating=hero.sheet.ratings[goal.ability]
    )
