"""Conflicts that cost action points: contests and obstacles (FIA-11 to FIA-15)."""

from companion.rules import foes
from companion.rules.fia import endings, rivals, tasks, turns, who
from companion.rules.fia.state import TRAITS, Character, Contest, FiaRoll, FiaState
from companion.rules.game import Play
from companion.shared_types.events import Refused, event


def start(play: Play[FiaState]) -> None:
    state = play.state
    if state.contest or state.combat:
        raise Refused("conflict_running", fight=bool(state.combat))
    hero = who.someone(play)
    others = [state[name] for name in play.move.texts("friend")] or [*rivals.bring_on(play)]
    others = others or [*state.threats]
    if len(others) != 1 or others[0] is hero or len(play.move.texts("hero")) > 1:
        raise Refused("which_rival", hero=hero.name)
    sides = [hero, *others]
    for side in sides:
        who.must_be_able(side)
        who.must_be_here(side)
        if not side.ap:
            state.refill(side, "ap")
    state.contest, state.turn = Contest([side.name for side in sides], play.move.text("trait") or None), None
    play.tell("contest_started", sides=[who.named(side) for side in sides], trait=state.contest.trait)
    if play.move.has("rival_first"):
        state.contest.sides.reverse()
    play.tell("goes_first", who=who.named(state[state.contest.sides[0]]))


def choose_trait(play: Play[FiaState]) -> None:
    if not play.state.contest:
        raise Refused("no_conflict")
    play.state.contest.trait = play.move.text("trait")
    play.tell("trait_chosen", trait=play.state.contest.trait)


def exchange(play: Play[FiaState], contest: Contest, actor: Character) -> None:
    """Make one side's roll in a contest, and pass the turn to the other."""
    state = play.state
    if actor.name != contest.sides[0]:
        raise Refused("out_of_turn", who=who.named(state[contest.sides[0]]))
    rival, contest.trait = state[contest.sides[1]], _trait_named(play) or contest.trait
    made = tasks.roll(play, actor, tasks.gather(state, play.move, actor, besides=TRAITS), contested=True)
    lost = _wear_down(play, made, actor, rival, contest.trait)
    tasks.mark(play, made, 6 if not rival.ap else 5 if lost else 2, rival)
    contest.sides.reverse()
    if rival.ap:
        play.tell("worn_down" if lost else "holds_firm", who=who.named(rival), ap=rival.ap)
        play.tell("turn_starts", who=who.named(rival))
    endings.judge(play)


def work_on(play: Play[FiaState]) -> None:
    """Roll to wear down an obstacle (FIA-14 and FIA-15)."""
    state, hero = play.state, turns.doer(play)
    if hero:
        who.must_be_able(hero)
        who.must_be_here(hero)
    obstacle = _obstacle(play)
    pool = tasks.gather(state, play.move, hero, besides=TRAITS)
    if not turns.use_action(play, hero):
        return
    made = tasks.roll(play, hero, pool)
    tasks.read_table(play, made, "brief")
    if made.degree:
        _wear_down(play, made, hero, obstacle, _trait_named(play))
    play.tell("obstacle_stands" if obstacle.ap else "overcome", who=who.named(obstacle), ap=obstacle.ap)
    tasks.twist(play, made)
    turns.say_who_is_next(play)


def give_up(play: Play[FiaState]) -> None:
    state = play.state
    if not play.move.has("rival") and (state.combat or state.contest or not state.obstacles):
        return endings.call_off(play)
    obstacles = [_obstacle(play)] if play.move.has("rival") else state.obstacles
    for obstacle in obstacles:
        del state.foes[obstacle.name]
    return play.tell("gave_up", who=[who.named(obstacle) for obstacle in obstacles])


def _obstacle(play: Play[FiaState]) -> Character:
    """The obstacle that the move names, which is added if it is new; or else the only one."""
    state, said = play.state, play.move.text("rival")
    if not said:
        if len(state.obstacles) != 1:
            raise Refused("which_obstacle")
        return state.obstacles[0]
    obstacle = foes.find_foe(state, said) or rivals.new_obstacle(play)
    if not obstacle.obstacle:
        raise Refused("not_an_obstacle", who=who.named(obstacle))
    if not obstacle.ap:
        raise Refused("overcome_already", who=who.named(obstacle))
    return obstacle


def _trait_named(play: Play[FiaState]) -> str | None:
    return next((thing for thing in play.move.texts("thing") if thing in TRAITS), None)


def _wear_down(
    play: Play[FiaState], made: FiaRoll, actor: Character | None, rival: Character, trait: str | None
) -> int:
    """Take action points from the rival, by the result and the two sides' trait, and return how many (FIA-12)."""
    state = play.state
    mine, theirs = state.score(actor, trait) if actor else 0, state.score(rival, trait)
    lost = max(0, made.result + mine - theirs)
    state.shift(rival, "ap", -lost)
    if mine or theirs:
        state.why.append(event("why_trait", trait=trait, mine=mine, theirs=theirs))
    state.why.append(event("why_points", who=who.named(rival), lost=lost))
    return lost
