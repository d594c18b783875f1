"""Bring on foes and obstacles, with the numbers that they are given (FIA-3 and FIA-14)."""

from itertools import count, islice

from companion.rules import foes
from companion.rules.fia import endings, growth, turns, who
from companion.rules.fia.state import METERS, TRAITS, FiaFoe, FiaState
from companion.rules.game import Play
from companion.rules.naming import folded
from companion.seams.events import Refused, event


def add_foes(play: Play[FiaState]) -> None:
    for foe in bring_on(play):
        play.tell("foe_added", who=who.named(foe), hp=foe.hp)
    _tell_other_numbers(play, besides="hp")
    endings.judge(play)


def add_obstacle(play: Play[FiaState]) -> None:
    obstacle = new_obstacle(play)
    hero = play.actor() or next(iter([*(hero.name for hero in play.state.present), *play.game.bench]), None)
    play.tell("obstacle_added", who=who.named(obstacle), ap=obstacle.ap)
    _tell_other_numbers(play, besides="ap")
    play.tell("how_to_work", who=who.named(obstacle), hero=hero)


def remove_foe(play: Play[FiaState]) -> None:
    """A foe that flees or makes friends leaves the fight. It stays in the scene."""
    state, foe = play.state, play.state.foes[who.someone(play).name]
    if not state.is_fighting(foe):
        raise Refused("not_fighting", who=who.named(foe))
    foe.left = True
    endings.replace_name(state, foe.name, None)
    play.tell("foe_left", who=who.named(foe), over=not state.combat)
    turns.say_who_is_next(play)


def new_obstacle(play: Play[FiaState]) -> FiaFoe:

    state, name = play.state, play.move.text("rival").lower()
    if known := foes.find_foe(state, name):
        if state.is_fighting(known) or (state.contest and known.name in state.contest.sides):
            raise Refused("busy", who=who.named(known))
        name = known.name
    obstacle = foes.add_foe(state, FiaFoe(foes.foe_name(name), obstacle=True))
    _give_numbers(play, obstacle)
    return obstacle


def bring_on(play: Play[FiaState]) -> list[FiaFoe]:
    """The foes in the slot `rival`, each perhaps after `many` or `another`. Any numbers go to the last kind."""
    brought: list[FiaFoe] = []
    kind: list[FiaFoe] = []
    many, another = 1, False
    for slot, value in play.move.slots:
        if slot == "many":
            many = value
        elif slot == "another":
            another = True
        elif slot == "rival":
            kind = _bring_on_kind(play, value, many, another=another)
            brought += [foe for foe in kind if foe not in brought]
            many, another = 1, False
    for foe in kind:
        _give_numbers(play, foe)
    return brought


def _bring_on_kind(play: Play[FiaState], said: str, many: int, *, another: bool) -> list[FiaFoe]:
    state, known = play.state, foes.find_foe(play.state, said)
    if not many:
        raise Refused("at_least_one")
    if folded(said) in map(folded, [*state.heroes, *play.game.bench]):
        raise Refused("friends_do_not_fight")
    names = (who.numbered(known.name if known else foes.foe_name(said), number) for number in count(1))
    wanted = islice((name for name in names if not (another and name in state.foes)), many)
    kind = [state.foes.get(name) or foes.add_foe(state, FiaFoe(name)) for name in wanted]
    for foe in kind:
        who.must_not_be_an_obstacle(foe)
        foe.left = False
        if foe.down and not state.is_fighting(foe):  # the beaten one's place is taken by a fresh one
            state.refill(foe, *METERS)
    return kind


def _give_numbers(play: Play[FiaState], foe: FiaFoe) -> None:
    """A meter given on arrival is its maximum too. "Trait" stands for all six."""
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
