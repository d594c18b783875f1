"""Bring on foes and obstacles, with the numbers that they are given (FIA-3 and FIA-14)."""

from itertools import count, islice

from companion.english.nouns import is_plural
from companion.rules import foes
from companion.rules.counts import A_FEW
from companion.rules.fia import endings, growth, turns, who
from companion.rules.fia.state import METERS, TRAITS, FiaFoe, FiaState
from companion.rules.game import Play
from companion.rules.naming import folded
from companion.shared_types.events import Refused, event


def add_foes(play: Play[FiaState]) -> None:
    arrivals = bring_on(play)
    for hp in dict.fromkeys(foe.hp for foe in arrivals):
        if len(alike := [foe for foe in arrivals if foe.hp == hp]) == 1:
            play.tell("foe_added", who=who.named(alike[0]), hp=hp)
        else:
            play.tell("foes_added", who=who.together(alike), hp=hp)
    _tell_other_numbers(play, besides="hp")
    endings.judge(play)


def add_obstacle(play: Play[FiaState]) -> None:
    obstacle = new_obstacle(play)
    hero = play.actor() or next(iter([*(hero.name for hero in play.state.present), *play.game.bench]), None)
    play.tell("obstacle_added", who=who.named(obstacle), ap=obstacle.ap)
    _tell_other_numbers(play, besides="ap")
    play.tell("how_to_work", who=who.named(obstacle), hero=hero)


def remove_foe(play: Play[FiaState]) -> None:
    """Mark foes as having fled, given up or made friends. When the last has, the heroes have won."""
    state, leaving = play.state, who.foes_named(play) or play.state.threats
    if not leaving:
        raise Refused("no_foes")
    fighting, contest = state.combat is not None, state.contest
    rivals = [name for name in contest.sides if name in state.heroes] if contest else []
    for foe in leaving:
        who.must_not_be_an_obstacle(foe)
        foe.left = True
        endings.replace_name(state, foe.name, None)
    play.tell("foe_left", who=who.together(leaving), many=len(leaving) > 1)
    if fighting and not state.combat:
        play.tell("fight_won")
    elif contest and not state.contest:
        play.tell("contest_won", who=rivals)
    turns.say_who_is_next(play)


def new_obstacle(play: Play[FiaState]) -> FiaFoe:

    state, name = play.state, play.move.text("rival").lower()
    if known := foes.find_foe(state, name, arriving=True):
        if state.is_fighting(known) or (state.contest and known.name in state.contest.sides):
            raise Refused("busy", who=who.named(known))
        name = known.name
    obstacle = foes.add_foe(state, FiaFoe(foes.foe_name(name), obstacle=True))
    _give_numbers(play, obstacle)
    return obstacle


def bring_on(play: Play[FiaState]) -> list[FiaFoe]:
    """Find or add the foes in the slot `rival`, each perhaps after `many` or `another`. Numbers go to the last kind."""
    brought: list[FiaFoe] = []
    kind: list[FiaFoe] = []
    many, another = None, False
    for slot, value in play.move.slots:
        if slot == "many":
            many = value
        elif slot == "another":
            another = True
        elif slot == "rival":
            kind = _bring_on_kind(play, value, many, another=another or play.move.has("arriving"))
            brought += [foe for foe in kind if foe not in brought]
            many, another = None, False
    for foe in kind:
        _give_numbers(play, foe)
    return brought


def _bring_on_kind(play: Play[FiaState], said: str, many: int | None, *, another: bool) -> list[FiaFoe]:
    state, known = play.state, foes.find_foe(play.state, said, arriving=another or play.move.intent == "add_foe")
    if many == 0:
        raise Refused("at_least_one")
    if folded(said) in map(folded, [*state.heroes, *play.game.bench]):
        raise Refused("friends_do_not_fight")
    name = known.name if known else foes.foe_name(said)
    if many is None and is_plural(said):
        if not another and (whole := who.pack(state, name, threats=True)):
            return whole
        many = A_FEW
    taken = {foe.name for foe in (*state.threats, *state.fighters)} if another else set()
    names = (who.numbered(name, number) for number in count(1))
    wanted = islice((name for name in names if name not in taken), many or 1)
    kind = [state.foes.get(name) or foes.add_foe(state, FiaFoe(name)) for name in wanted]
    for foe in kind:
        who.must_not_be_an_obstacle(foe)
        foe.left = False
        if foe.down and not state.is_fighting(foe):  # the beaten one's place is taken by a fresh one
            state.refill(foe, *METERS)
    return kind


def _give_numbers(play: Play[FiaState], foe: FiaFoe) -> None:
    """Set a new foe's stated numbers. A meter's is its maximum too, and "trait" stands for all six."""
    for what, amount in zip(play.move.all("what"), play.move.all("amount"), strict=True):
        if what in METERS:
            if not amount and what != "fp":
                raise Refused("at_least_one")
            foe.most[what] = amount
            amount = play.state.most(foe, what)
        for name in TRAITS if what == "trait" else [what]:
            growth.set_number(play.state, foe, name, amount)


def _tell_other_numbers(play: Play[FiaState], *, besides: str) -> None:
    given = zip(play.move.all("what"), play.move.all("amount"), strict=True)
    if others := [event("amount", what=what, amount=amount) for what, amount in given if what != besides]:
        play.tell("also_has", amounts=others)
