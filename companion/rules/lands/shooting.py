"""Shots and spotting (LFF-18 to LFF-22)."""

from companion.rules.game import Play
from companion.rules.lands import contest, figures, sides
from companion.rules.lands.contest import Hand
from companion.rules.lands.figures import Side, about
from companion.rules.lands.state import FIGHT, MOVE, SHOOT, LandsState
from companion.shared_types.events import event
from companion.shared_types.moves import move


def aim(play: Play[LandsState], shooters: Hand, targets: Side, option: str) -> None:
    if option == "spot":
        _spot(play, shooters, targets)
    elif option == "volley":
        counted = any(map(play.move.has, ("many", "fresh_many", "all"))) or not _alike(targets)
        if counted and len(targets) > shooters.dice:
            sides.refuse("too_many_targets", shooters.side, count=shooters.dice)
        one_by_one(play, shooters, targets[: shooters.dice], dice=1)
    else:
        _shoot(play, shooters, targets, disarm=option == "disarm")


def one_by_one(play: Play[LandsState], shooters: Hand, targets: Side, *, dice: int) -> None:
    """Queue a move for each shot, so that it is kept while the next awaits its dice (LFF-21 and LFF-25)."""
    stakes = play.state.stakes or play.move.has("stakes") or None
    by = [figure.key for figure in shooters.side]
    for target in targets:
        play.then(move("shot", by=by, at=target.key, dice=dice, ability=shooters.ability, stakes=stakes))


def shot(play: Play[LandsState]) -> None:
    shooters, target = (figures.with_keys(play.state, play.move.texts(slot)) for slot in ("by", "at"))
    _shoot(play, Hand(play.move.number("dice", 1), shooters, play.move.text("ability")), target, quick=True)


def resistance(targets: Side) -> Hand | None:
    """The dice with which targets resist a shot: Shoot, or else Move, or else none (LFF-18)."""
    for ability in (SHOOT, MOVE):
        if any(target.dice(ability) for target in targets):
            return contest.gather(targets, ability)
    return None


def _shoot(play: Play[LandsState], shooters: Hand, targets: Side, *, disarm: bool = False, quick: bool = False) -> None:
    if resisting := resistance(targets):
        outcome, targets = contest.roll(play, shooters, resisting, "shot" if quick else "roll"), resisting.side
    else:
        outcome = "win"
        contest.walk_over(play, shooters, about("cannot_dodge", targets))
        play.events.append(about("cannot_dodge", targets))
    if outcome == "loss":
        play.tell("miss")
    elif disarm:
        play.events.append(about("disarmed", targets))
    else:
        play.events += [] if quick else [event("hit", tie=outcome == "tie")]
        contest.take_dice(play, targets, FIGHT)
    if resisting:
        contest.learn(play, shooters, resisting)


def _spot(play: Play[LandsState], spotters: Hand, targets: Side) -> None:
    """Roll to spot hidden targets, which harms no one (LFF-19)."""
    hiding = contest.gather(targets, MOVE)
    outcome = contest.roll(play, spotters, hiding)
    play.events.append(about("spotted" if outcome == "win" else "stays_hidden", targets))
    contest.learn(play, spotters, hiding)


def _alike(targets: Side) -> bool:
    return len({target.name for target in targets}) == 1
