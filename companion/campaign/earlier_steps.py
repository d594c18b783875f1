"""Put right an earlier step of this scene, and keep the steps after it. That is itself one step, to undo."""

import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import msgspec

from companion.campaign.campaign import Campaign
from companion.campaign.history import Snapshot, Step
from companion.rules import engine
from companion.rules.dice import Fallen, calls_in, plain_count
from companion.rules.state import AnyState
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

_STEPS_BACK = 30


class _Change(NamedTuple):
    step: Step
    before: AnyState
    after: AnyState


def move_injury(campaign: Campaign, move: Move) -> None:
    """The latest injury of the `mistaken` hero, or else of anyone, was the `hero`'s, or nobody's."""
    game, right = campaign.game, move.text("hero")
    for _, before, after in _changes(campaign):
        for name, hero in after.heroes.items():
            had = game.injuries(before, before.heroes[name]) if name in before.heroes else 0
            count = game.injuries(after, hero) - had
            if count > 0 and name != right and move.text("mistaken", name) == name and name in campaign.state.heroes:
                return campaign.play(Move(move.intent).plus(hero=right or None, mistaken=name, count=count))
    raise Refused("no_such_injury", hero=move.text("mistaken") or None)


def extra_die(campaign: Campaign, move: Move) -> None:
    """Play a roll again with one more die, and then all that followed. Every other die stays as it fell."""
    if not campaign.game.rolls_pools:
        raise Refused("not_in_this_game")
    hero, hand, steps = _find_roll(campaign, move.text("hero"))
    (first, fallen), *later = steps
    called = [face for call in calls_in(move) for face in call.faces]
    faces = called or _throw(campaign, move, hero)
    if wrong := [face for face in faces if not 1 <= face <= 6]:
        raise Refused("no_such_face", face=wrong[0], sides=6)
    hand.faces += faces
    start = replace(first.before, thrown=campaign.state.thrown + (0 if called else len(faces)))
    done = _played(campaign, start, first.step, fallen)
    state = done.state
    state.why.append(event("why_extra_die", faces=faces))
    for change, kept in later:
        state = _played(campaign, state, change.step, kept, skip_refused=True).state
    for name in state.heroes.keys() & campaign.state.heroes.keys():
        state.heroes[name].items = list(campaign.state.heroes[name].items)  # Prompts give some, outside any move.
    told = done.events
    if _grades(told) == _grades(first.step.events):  # The story has had its twist already.
        told = [each for each in told if each.kind not in ("outcome", "twist")]
    told = [each for each in told if not (done.state.question and each == done.state.question.prompt)]
    opening = [*([] if called else [event("rattle")]), event("extra_die", hero=hero, faces=faces)]
    campaign.rewrite(move, state, [*opening, *told])


def _changes(campaign: Campaign) -> Iterator[_Change]:
    """The steps of this scene of this game, newest first."""
    game, after = campaign.game, campaign.state
    for step in reversed(campaign.history.recent(_STEPS_BACK)):
        snapshot: Snapshot | None = campaign.history.before(step)
        if not snapshot or (before := game.load(snapshot.games.get(game.name, {}))).scene != after.scene:
            return
        if step.snapshot.game == game.name:
            yield _Change(step, before, after)
        after = before


def _find_roll(campaign: Campaign, named: str) -> tuple[str | None, Fallen, list[tuple[_Change, list[Fallen]]]]:
    """Whose roll it was and its dice; and each step from that one on, with all the dice that fell in it."""
    steps: list[tuple[_Change, list[Fallen]]] = []
    for change in _changes(campaign):
        done = _played(campaign, change.before, change.step, [], skip_refused=True)
        if campaign.story_context().leading or _but_for_items(done.state) != _but_for_items(change.after):
            raise Refused("too_late_for_a_die")  # Something other than the rules had a hand in it.
        steps.insert(0, (change, done.fallen))
        for roller in reversed([told.facts.get("hero") for told in change.step.events if told.kind == "outcome"]):
            hand = next((each for each in done.fallen if (roller in each.by if roller else not each.by)), None)
            if hand and (not named or roller in (named, None)):
                return roller, hand, steps
    raise Refused("no_such_roll", hero=named or None)


def _throw(campaign: Campaign, move: Move, hero: str | None) -> list[int]:
    if campaign.state.house_rules["real_dice"]:
        raise Refused("call_the_extra_die", hero=hero)
    return [campaign.dice(campaign.state.thrown + nth, 6) for nth in range(plain_count(move))]


def _played(
    campaign: Campaign, state: AnyState, step: Step, kept: list[Fallen], *, skip_refused: bool = False
) -> engine.Done[AnyState]:
    """A step's moves in the game, less the answers to questions that no longer come up."""
    game, events, fallen = campaign.game, list[Event](), list[Fallen]()
    for move in step.moves:
        if state.question if engine.is_answer(game, move.intent) else move.intent in engine.handlers(game):
            try:
                done = engine.apply(game, state, move, campaign.dice, kept)
            except Refused:
                if skip_refused:
                    continue
                raise
            state, events, fallen = done.state, events + done.events, fallen + done.fallen
    return engine.Done(state, events, fallen)


def _but_for_items(state: AnyState) -> bytes:
    state = copy.deepcopy(state)
    for hero in state.heroes.values():
        hero.items = []
    return msgspec.json.encode(state)


def _grades(events: list[Event] | tuple[Event, ...]) -> list[int]:
    return [told.facts["grade"] for told in events if told.kind == "outcome"]
