"""How contests and fights end (FIA-13 and FIA-25)."""

from companion.rules.fia import who
from companion.rules.fia.state import FiaState
from companion.rules.game import Play
from companion.shared_types.events import Refused


def judge(play: Play[FiaState]) -> None:
    """End the conflict if a side is out. Call it after anything that lowers HP or AP."""
    state = play.state
    sides = [state[name] for name in state.contest.sides] if state.contest else []
    if len(able := [side for side in sides if side.ap and not side.down]) < len(sides):
        end_contest(state)
        play.tell("contest_won" if able else "contest_off", who=[who.named(winner) for winner in able])
    if combat := state.combat:
        standing = {fighter.name for fighter in state.fighters if not fighter.down}
        combat.guarding = [name for name in combat.guarding if name in standing]
        combat.ready = [name for name in combat.ready if name in standing]
        combat.acted = combat.acted or combat.turn not in standing
        if not (standing & state.foes.keys() and standing & state.heroes.keys()):
            end_combat(state)
            play.tell("fight_won" if standing & state.heroes.keys() else "fight_lost")


def call_off(play: Play[FiaState]) -> None:
    if play.state.contest:
        end_contest(play.state)
        play.tell("contest_off")
    elif play.state.combat or play.move.has("starting"):
        end_combat(play.state)
        play.tell("fight_off")
    else:
        raise Refused("no_conflict")


def end_contest(state: FiaState) -> None:
    for character in (*state.heroes.values(), *state.foes.values()):
        if not who.is_obstacle(character):
            state.refill(character, "ap")
    state.contest = None


def end_combat(state: FiaState) -> None:
    for character in (*state.heroes.values(), *state.foes.values()):
        character.temporary_fp = 0
        state.refill(character, "fp")
    state.combat = None


def replace_name(state: FiaState, old: str, new: str | None) -> None:
    """Follow a change of name through the conflict. With no new name they leave it, which may end it."""

    def mended(names: list[str]) -> list[str]:
        return [kept for name in names if (kept := new if name == old else name)]

    if contest := state.contest:
        contest.sides = mended(contest.sides)
        if len(contest.sides) < 2:
            end_contest(state)
    if combat := state.combat:
        rolls = combat.initiative.items()
        combat.initiative = {kept: number for name, number in rolls for kept in mended([name])}
        combat.gone, combat.guarding, combat.ready = map(mended, (combat.gone, combat.guarding, combat.ready))
        combat.waiting = [kept for place in combat.waiting if (kept := mended(place))]
        combat.turn = new if combat.turn == old else combat.turn
        sides = {name in state.foes for name in combat.initiative if not state[name].down}
        if len(sides) < 2:
            end_combat(state)
