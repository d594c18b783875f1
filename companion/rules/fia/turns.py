"""The order of turns in combat (FIA-16 to FIA-18, FIA-22 and FIA-23)."""

from collections.abc import Mapping, Sequence

from companion.rules.fia import who
from companion.rules.fia.state import Character, Combat, FiaState
from companion.rules.game import FacesWanted, Play
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import move


def running(play: Play[FiaState]) -> Combat:
    """The fight in progress. The move is refused if there is none."""
    if not play.state.combat:
        raise Refused("no_fight", hero=play.actor(), foe=play.move.text("rival"))
    return play.state.combat


def places(numbers: Mapping[str, int]) -> list[list[str]]:
    """Order fighters by their numbers, highest first, with those who tie sharing a place."""
    ranks = sorted(set(numbers.values()), reverse=True)
    return [[name for name, number in numbers.items() if number == rank] for rank in ranks]


def one_die_each(play: Play[FiaState], fighters: Sequence[Character], purpose: str) -> dict[str, int]:
    """Roll one die for each fighter. Faces that are called with no name go to the heroes first."""
    state = play.state
    names = sorted((fighter.name for fighter in fighters), key=lambda name: name in state.foes)
    begun = bool(play.calls)
    try:
        faces = play.roll_each(names, own=False)
    except FacesWanted as wanted:
        owing = [who.named(state[name]) for name in (wanted.prompt.facts["who"] if begun else names)]
        prompt = event("next_die" if begun else "one_die_each", purpose=purpose, who=owing)
        raise FacesWanted(prompt, names) from None
    if play.calls:
        raise Refused("miscounted", called=len(names) + len(play.calls), count=len(names))
    return faces


def up_next(state: FiaState, combat: Combat) -> list[str]:
    """Who is next: one fighter, or several who must roll off."""
    return next(iter(_skip_downed(state, [*combat.waiting, *places(combat.initiative)])), [])


def doer(play: Play[FiaState]) -> Character | None:
    """Whose action this is. With no name, and this turn's action used, it is the next fighter's."""
    state, combat = play.state, play.state.combat
    if not combat or play.move.has("hero") or play.move.has("foe") or (combat.turn and not combat.acted):
        return who.actor(play)
    if len(following := up_next(state, combat)) > 1:
        raise Refused("roll_off_first")
    return state[following[0]]


def next_turn(play: Play[FiaState]) -> None:
    if contest := play.state.contest:
        contest.sides.reverse()
        return play.tell("turn_starts", who=who.named(play.state[contest.sides[0]]))
    _end_turn(play, running(play))
    return play.then(move("call_turn"))


def call_turn(play: Play[FiaState]) -> None:
    """Give the turn to the fighter whose place has come, after a roll-off if it is shared (FIA-17)."""
    state, combat = play.state, running(play)
    if len(tied := combat.waiting[0]) > 1:
        combat.waiting[:1] = places(one_die_each(play, [state[name] for name in tied], "roll_off"))
        play.then(play.move.plus(rolled_off=True))
        return
    _start_turn(combat)
    if combat.turn != play.move.text("eager"):
        play.tell("wins_roll_off" if play.move.has("rolled_off") else "turn_starts", who=who.named(state[tied[0]]))


def give_turn(play: Play[FiaState]) -> None:
    """Give the turn to the one named. In a contest that may be either side (FIA-11), but a fight keeps its order."""
    state, chosen = play.state, who.someone(play)
    if state.contest and chosen.name in state.contest.sides:
        state.contest.sides.sort(key=lambda name: name != chosen.name)
    elif state.combat and state.is_fighting(chosen):
        if chosen.name != state.combat.turn:
            if chosen.name not in up_next(state, state.combat):
                raise _out_of_turn(state, state.combat)
            return next_turn(play)
    elif chosen.name in state.heroes:
        state.turn = chosen.name
    else:
        raise Refused("no_fight", hero=play.actor(), foe=chosen.name)
    return play.tell("turn_starts", who=who.named(chosen))


def use_action(play: Play[FiaState], actor: Character | None) -> bool:
    """Spend the turn's action, or a readied one. False if the move has to wait for a roll-off."""
    combat = play.state.combat
    if not (combat and actor and play.state.is_fighting(actor)):
        return True
    if actor.name in combat.ready and actor.name != combat.turn:
        combat.ready.remove(actor.name)
        return True
    if not take_turn(play, combat, actor):
        return False
    if combat.acted:
        raise Refused("action_used", who=who.named(actor))
    combat.acted = True
    return True


def take_turn(play: Play[FiaState], combat: Combat, actor: Character) -> bool:
    """Start the actor's turn if they are next and the last action is used. False if a roll-off comes first."""
    if actor.name == combat.turn:
        return True
    if play.move.has("waited"):
        return False
    following = up_next(play.state, combat)
    if actor.name not in following or (combat.turn and not combat.acted):
        raise _out_of_turn(play.state, combat)
    _end_turn(play, combat)
    if len(following) == 1:
        _start_turn(combat)
        return True
    play.calls = []  # they are the action's, and not for the roll-off
    play.then(move("call_turn", eager=actor.name))
    play.then(play.move.plus(waited=True))
    return False


def say_who_is_next(play: Play[FiaState]) -> None:
    state, combat = play.state, play.state.combat
    if combat and combat.turn and not combat.acted:
        play.tell("back_to", who=who.named(state[combat.turn]))
    elif combat:
        following = up_next(state, combat)
        play.tell("up_next" if len(following) == 1 else "tie_next", who=who.named(state[following[0]]))


def _end_turn(play: Play[FiaState], combat: Combat) -> None:
    state = play.state
    combat.turn, combat.waiting = None, _skip_downed(state, combat.waiting)
    if combat.waiting:
        return
    for fighter in state.fighters:
        state.gain_focus(fighter, 3 if fighter.name in combat.ready else 1)
    combat.round += 1
    combat.gone, combat.ready, combat.waiting = [], [], _skip_downed(state, places(combat.initiative))
    play.tell("new_round", round=combat.round)


def _start_turn(combat: Combat) -> None:
    (name,) = combat.waiting.pop(0)
    combat.turn, combat.acted, combat.paces = name, False, 0
    combat.gone.append(name)
    combat.guarding = [guard for guard in combat.guarding if guard != name]


def _skip_downed(state: FiaState, order: list[list[str]]) -> list[list[str]]:
    """Skip the downed whose place has come (FIA-27). Those further on may yet be healed in time."""
    for index, place in enumerate(order):
        if awake := [name for name in place if not state[name].down]:
            return [awake, *order[index + 1 :]]
    return []


def _out_of_turn(state: FiaState, combat: Combat) -> Refused:
    following = up_next(state, combat)
    if combat.turn and not combat.acted:
        return Refused("out_of_turn", who=who.named(state[combat.turn]))
    if len(following) == 1:
        return Refused("not_next", who=who.named(state[following[0]]))
    return Refused("roll_off_first")
