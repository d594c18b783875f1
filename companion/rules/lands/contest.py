"""One opposed roll: gathering each side's dice, rolling them, and what the loser loses."""

from collections import Counter
from dataclasses import dataclass, replace

from companion import limits
from companion.rules.dice import read_apart
from companion.rules.game import Play
from companion.rules.lands import figures, goals
from companion.rules.lands.figures import Figure, Side, about, label
from companion.rules.lands.odds import compare
from companion.rules.lands.sides import refuse
from companion.rules.lands.state import FIGHT, SHOOT, LandsRoll, LandsState, Outcome
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

READ_OUT = {"roll": 8, "sweep": 5, "shot": 4}
"""How many faces there is time to read out. A sweep has more to tell, and a quick shot is one of several."""
_GRADES = {"win": 5, "tie": 3, "loss": 2}


@dataclass(frozen=True)
class Hand:
    """The dice that one side rolls. Difficulty dice have an empty `side`."""

    dice: int
    side: Side = ()
    ability: str = ""
    reasons: tuple[Event, ...] = ()

    @property
    def friendly(self) -> bool:
        return any(figure.friendly for figure in self.side)

    @property
    def parts(self) -> list[Figure]:
        return [part for figure in self.side for part in figure.parts(self.ability)]

    def fewer(self, reason: Event) -> "Hand":
        return replace(self, dice=self.dice - 1, reasons=(*self.reasons, reason))


def stacks(ability: str, option: str = "") -> bool:
    """Whether a side adds its dice together, rather than rolling only its best member's (LFF-32 and LFF-33)."""
    return ability in (FIGHT, SHOOT) or option == "scare"


def gather(side: Side, ability: str, option: str = "") -> Hand:
    """Count a side's dice: all of them if they stack, or else the best member's. Somebody must have one (LFF-9)."""
    if not any(figure.dice(ability) for figure in side):
        parts = [part for figure in side for part in figure.parts(ability)]
        spent = [part for part in parts if part.sheet.is_spent(ability)]
        kind = "has_none" if not spent else "has_none_left" if spent[0].friendly else "foe_has_none_left"
        raise Refused(kind, **figures.ending(kind, spent or parts, ability).facts)
    if not stacks(ability, option):
        side = [max(side, key=lambda figure: figure.dice(ability))]
    hand = Hand(sum(figure.dice(ability) for figure in side), side, ability)
    mounted = any(part.kind == "mount" for part in hand.parts)
    return replace(hand, reasons=(event("because_mount"),)) if mounted else hand


def pay(hand: Hand, option: str) -> Hand:
    """Take from a hand the die that an option costs (LFF-12)."""
    if hand.dice < 2:
        refuse("needs_two_dice", hand.side, option=option, ability=hand.ability)
    return hand.fewer(event("because_option", option=option))


def adjust(hand: Hand, move: Move) -> Hand:
    """Add or remove the dice that the narrator calls for, always leaving at least one."""
    if not (change := max(1 - hand.dice, sum(move.all("extra")) - sum(move.all("fewer")))):
        return hand
    if hand.dice + change > limits.RATING:
        raise Refused("too_many_dice", most=limits.RATING)
    reason = event("because_said", count=abs(change), more=change > 0)
    return replace(hand, dice=hand.dice + change, reasons=(*hand.reasons, reason))


def roll(play: Play[LandsState], acting: Hand, resisting: Hand, kind: str = "roll") -> Outcome:
    """Roll both hands and read them out. The outcome is the acting side's, though the heroes' dice come first."""
    near, far = _in_calling_order(acting, resisting)
    if far is acting:
        _yield_first_call(play, near, far)
    pools = {"ours": near.dice, "theirs": far.dice}
    ours, we_called = _faces(
        play, near, about("pick_up_ours", near.side, count=near.dice, foe=label(far.side), **pools)
    )
    echo = ours if we_called else None
    theirs, they_called = _faces(play, far, about("pick_up_theirs", far.side, count=far.dice, faces=echo, **pools))
    few = len(ours) + len(theirs) <= READ_OUT[kind]
    readings = {
        "ours": _reading(ours, theirs, whole=few or we_called),
        "theirs": _reading(theirs, ours, whole=few or they_called),
    }
    play.events.append(about("quick_faces" if kind == "shot" else "both_faces", near.side, **readings))
    _record(play, near, far, ours, theirs)
    play.explain(_why_hand(near), _why_hand(far), _why_outcome(ours, theirs))
    return compare(ours, theirs) if near is acting else compare(theirs, ours)


def walk_over(play: Play[LandsState], acting: Hand, why: Event) -> None:
    """Record a win that needs no roll: a safe task, or a target that can't resist (LFF-8 and LFF-18)."""
    faces = play.roll(acting.dice, by=[figure.name for figure in acting.side]) if play.calls else []
    hero = _hero(acting)
    play.state.last_roll, play.state.turn = LandsRoll(hero, faces, [], "win", acting.ability), None
    play.outcome(_GRADES["win" if acting.friendly else "loss"], hero=hero)
    play.explain(why)


def learn(play: Play[LandsState], acting: Hand, resisting: Hand) -> None:
    """Count the roll just made towards each roller's goal (LFF-38 and LFF-39)."""
    made = play.state.last_roll
    assert made
    stakes, play.state.stakes = play.state.stakes or play.move.has("stakes"), False
    near, far = _in_calling_order(acting, resisting)
    for hand, ours, theirs in ((near, made.dice, made.against), (far, made.against, made.dice)):
        for part in hand.parts:
            if part.kind == "hero" and part.hero:
                beat = len(theirs) if stakes and compare(ours, theirs) == "win" else 0
                goals.challenged(play, part.hero, hand.ability, beat=beat)


def take_dice(play: Play[LandsState], side: Side, ability: str, count: int = 1, fate: str = "") -> None:
    """Take dice from each loser and mount (LFF-7, LFF-32 and LFF-34). A foe who runs out is given `fate`."""
    losers = [part for figure in side for part in figure.parts(ability) if part.sheet.dice(ability)]
    for loser in losers:
        loser.sheet.lose(ability, count)
        if fate and not loser.friendly and loser.sheet.is_spent(ability):
            loser.sheet.fates[ability] = fate
    tell_losses(play, losers, ability, count)


def tell_losses(play: Play[LandsState], losers: Side, ability: str, count: int = 1) -> None:
    """Say who has lost dice, and who has run out (LFF-10)."""
    if hurt := [loser for loser in losers if loser.sheet.dice(ability)]:
        left = {loser.sheet.dice(ability) for loser in hurt}
        kind = "dice_left" if len(left) == 1 else "each_lost"
        play.events.append(about(kind, hurt, ability=ability, left=min(left), count=count))
    if out := [loser for loser in losers if not loser.sheet.dice(ability)]:
        kind = "friend_out" if out[0].friendly else "foe_out"
        play.events.append(figures.ending(kind, out, ability, alone=len(losers) == 1))
        heroes = play.state.party
        if ability == FIGHT and any(loser.kind == "hero" for loser in out) and all(h.sheet.beaten for h in heroes):
            play.tell("all_beaten")


def _in_calling_order(acting: Hand, resisting: Hand) -> tuple[Hand, Hand]:
    return (resisting, acting) if resisting.friendly and not acting.friendly else (acting, resisting)


def _yield_first_call(play: Play[LandsState], heroes: Hand, foes: Hand) -> None:
    """Give the first called faces to the foe if they fit only its hand: "the troll attacks and gets six five two"."""
    first = play.calls[0] if play.calls and play.move.has("face") else None
    if first and not first.by and len(read_apart(first.faces, foes.dice)) == foes.dice != heroes.dice:
        play.calls = [replace(first, by=foes.side[0].name), *play.calls[1:]]


def _faces(play: Play[LandsState], hand: Hand, prompt: Event) -> tuple[list[int], bool]:
    """A side's faces, and whether they were called out: all together, or by each hero in turn."""
    shares, unused = Counter[str](), len(play.calls)
    for figure in hand.side:
        shares[figure.name] += figure.dice(hand.ability)
    first = next((call for call in play.calls if call.by in shares), None)
    if first and len(shares) > 1 and shares.total() == hand.dice > len(first.faces):
        faces = [face for name, share in shares.items() for face in play.roll(share, by=[name], own=hand.friendly)]
    else:
        faces = play.roll(hand.dice, by=list(shares), own=hand.friendly, prompt=prompt)
    return faces, len(play.calls) < unused


def _reading(faces: list[int], others: list[int], *, whole: bool) -> Event:
    """The event that reads out a hand: every face if `whole` (LFF-14), or else only the one that decided."""
    if whole:
        return event("all_faces", faces=faces)
    face = max((face for face in range(1, 7) if faces.count(face) != others.count(face)), default=max(faces))
    return event("deciding_faces", face=face, count=faces.count(face), single=faces.count(face) == 1)


def _record(play: Play[LandsState], near: Hand, far: Hand, ours: list[int], theirs: list[int]) -> None:
    outcome, hero = compare(ours, theirs), _hero(near)
    play.state.last_roll, play.state.turn = LandsRoll(hero, ours, theirs, outcome, near.ability), None
    foe = next((figure.name for figure in far.side if not figure.friendly), None)
    play.outcome(_GRADES[outcome if near.friendly else compare(theirs, ours)], hero=hero, foe=foe)


def _hero(hand: Hand) -> str | None:
    return next((figure.name for figure in hand.side if figure.kind == "hero"), None)


def _why_hand(hand: Hand) -> Event:
    kind = "why_hand" if hand.side else "why_difficulty"
    return about(kind, hand.side, count=hand.dice, ability=hand.ability, reasons=list(hand.reasons))


def _why_outcome(ours: list[int], theirs: list[int]) -> Event:
    for level, pair in enumerate(zip(sorted(ours, reverse=True), sorted(theirs, reverse=True), strict=False)):
        if pair[0] != pair[1]:
            return event("why_higher", level=level, high=max(pair), low=min(pair))
    return event("why_tie" if len(ours) == len(theirs) else "why_spare")
