"""Rolls that are not aimed at a foe or an obstacle."""

from companion.rules import helping, party
from companion.rules.fia import contests, health, tasks, turns, who
from companion.rules.fia.state import FiaHero, FiaState
from companion.rules.game import Play


def roll(play: Play[FiaState]) -> None:
    """Roll a task (FIA-9), or an exchange if the roller is in a contest. In a fight it uses their action (FIA-19)."""
    if party.is_for_several(play.move):
        heroes = [hero for hero in who.all_named(play) if isinstance(hero, FiaHero)]
        play.agenda += party.one_each(play.move, [hero for hero in heroes if not hero.down] or heroes)
        return
    state, roller = play.state, turns.doer(play)
    if roller:
        who.must_be_able(roller)
        if state.contest and roller.name in state.contest.sides:
            contests.exchange(play, state.contest, roller)
            return
    pool = tasks.gather(state, play.move, roller)
    if turns.use_action(play, roller):
        made = tasks.roll(play, roller, pool)
        tasks.read_table(play, made, "brief" if state.combat else "verdict")
        tasks.twist(play, made)
        turns.say_who_is_next(play)


def team_up(play: Play[FiaState]) -> None:
    """Record heroes who will each add a die to the next hero's roll (FIA-5)."""
    for name in play.move.texts("helper"):
        who.must_be_able(play.state.heroes[name])
        who.must_be_here(play.state.heroes[name])
    helping.offer(play)


def try_to_heal(play: Play[FiaState]) -> None:
    """Roll to heal, restoring as many hearts as the degree of success (FIA-26)."""
    state, healer = play.state, turns.doer(play)
    patient = who.target(play) or healer or who.someone(play)
    who.must_not_be_an_obstacle(patient)
    if healer:
        who.must_be_able(healer)
    if not all(isinstance(one, FiaHero) and one.away for one in (healer, patient)):
        for one in filter(None, (healer, patient)):
            who.must_be_here(one)
    pool = tasks.gather(state, play.move, healer)
    if turns.use_action(play, healer):
        made = tasks.roll(play, healer, pool)
        tasks.read_table(play, made, "brief")
        if made.degree:
            health.mend(play, patient, made.degree)
        tasks.twist(play, made)
        turns.say_who_is_next(play)
