"""A task roll: its pool, its result and its odds (FIA-5 to FIA-10)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import comb

from companion.rules.dice import calls_in
from companion.rules.fia import who
from companion.rules.fia.state import Character, FiaFoe, FiaHero, FiaRoll, FiaState, Skill
from companion.rules.game import Play
from companion.rules.naming import same_as
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move

MOST_DICE = 20
_GRADES = (1, 1, 2, 4, 5, 5, 6, 6)
"""The grade of each row of the results table, on the scale that sounds and adventures share."""


@dataclass
class FiaPool:
    """The number of dice for a roll, with the reasons for it and its price in focus."""

    dice: int = 1
    price: int = 0
    reasons: list[Event] = field(default_factory=lambda: [event("because_start")])

    def add(self, dice: int, reason: str, **facts: object) -> None:
        self.dice += dice
        self.reasons.append(event(reason, count=dice, **facts))


def gather(state: FiaState, move: Move, roller: Character | None, *, besides: Collection[str] = ()) -> FiaPool:
    """Count a roll's dice (FIA-5 and FIA-6). The words in `besides` add none, unless they are skills."""
    pool, skills, counted = FiaPool(), roller.skills if roller else {}, list[str]()
    for thing in move.texts("thing"):
        if same_as(thing, counted):
            continue
        counted.append(thing)
        if name := same_as(thing, skills):
            if skills[name].weapon and not state.diverse:
                raise Refused("needs_diverse")
            pool.add(skills[name].level, "because_skill", thing=name)
            pool.price += skills[name].price
        elif thing not in besides:
            pool.add(1, "because_quality", thing=thing)
    waiting = [hero.name for hero in state.present if hero.name in state.helpers and not hero.down]
    names = dict.fromkeys([*move.texts("helper"), *([] if isinstance(roller, FiaFoe) else waiting)])
    for helper in (state.heroes[name] for name in names):
        if helper is not roller:
            who.must_be_able(helper)
            who.must_be_here(helper)
            pool.add(1, "because_help", helper=helper.name)
    if levels := [*[1] * sum(move.all("skills")), *move.all("skill_level")]:
        pool.add(sum(levels), "because_skills")
        pool.price += len(levels) * Skill().price
    if (stated := move.number("count")) is not None:
        pool.dice, pool.reasons = stated, [event("because_stated", count=stated)]
    elif pool.dice == 1 and not move.has("extra") and (calls := calls_in(move)):
        # With no pool declared, the faces are the pool. "641" is three of them.
        pool.dice, pool.reasons = sum(len(str(face)) for face in calls[0].faces), []
    if extra := sum(move.all("extra")):
        pool.add(extra, "because_extra")
    if pool.reasons and (fewer := min(sum(move.all("fewer")), pool.dice - 1)) > 0:
        pool.dice -= fewer
        pool.reasons.append(event("because_fewer", count=fewer))
    if not 1 <= pool.dice <= MOST_DICE:
        raise Refused("pool_size", most=MOST_DICE)
    return pool


def result_of(faces: Sequence[int], pick: int | None = None) -> int:
    """The picked die (by default the highest, FIA-8), plus the other sixes, less the other ones (FIA-7)."""
    picked, others = _picked(faces, pick)
    return picked + others.count(6) - others.count(1)


def roll(play: Play[FiaState], roller: Character | None, pool: FiaPool, *, contested: bool = False) -> FiaRoll:
    """Roll the pool and read it out. What it achieves is for the caller to say."""
    state, name = play.state, roller and who.named(roller)
    if play.move.has("waited"):
        play.calls = calls_in(play.move) + play.calls
    paid = _pay(roller, pool.price) if roller and state.is_fighting(roller) else []
    faces = play.roll(
        pool.dice,
        by=[roller.name] if roller else [],
        own=not isinstance(roller, FiaFoe),
        prompt=event("pick_up_for" if isinstance(roller, FiaFoe) else "pick_up", who=name, count=pool.dice),
    )
    play.calls = []  # a stray face must not become a damage die
    hero, foe = (roller.name if isinstance(roller, kind) else None for kind in (FiaHero, FiaFoe))
    pick = _pick(play.move, hero)
    state.last_roll = made = FiaRoll(hero, faces, result_of(faces, pick), foe, contested)
    state.turn, state.helpers = None, state.helpers if foe else []
    picked, others = _picked(faces, pick)
    play.explain(
        *([event("why_pool", who=name, count=pool.dice, reasons=pool.reasons)] if pool.reasons else []),
        event("why_faces", best=picked, sixes=others.count(6), ones=others.count(1), chosen=pick is not None),
        *([event("why_result", result=made.result)] if made.result != picked else []),
    )
    # There is time to hear the dice only when little else follows, and those who called them know them.
    hurried = play.move.intent != "roll" or state.combat or contested or play.move.has("face") or play.answering or pick
    wording = "result_is" if hurried else "rolled" if len(faces) <= 3 and made.row else "rolled_many"
    play.tell(wording, who=name, faces=faces, result=made.result, same=made.result == picked)
    play.events += paid
    return made


def mark(play: Play[FiaState], made: FiaRoll, grade: int, against: Character | None) -> None:
    """Record a roll's grade from the heroes' point of view, so that a foe's success is a failure."""
    foe = made.foe or (against.name if isinstance(against, FiaFoe) and not against.obstacle else None)
    play.outcome(7 - grade if made.foe else grade, hero=made.hero, foe=foe)


def read_table(play: Play[FiaState], made: FiaRoll, verdicts: str, against: Character | None = None) -> None:
    """Tell the roll's row of the results table (FIA-9). `verdicts` names the wording for this kind of action."""
    mark(play, made, _GRADES[made.row], against)
    play.tell(f"foe_{verdicts}" if made.foe else verdicts, row=made.row)
    play.state.why.append(event("why_row", row=made.row, result=made.result))


def twist(play: Play[FiaState], made: FiaRoll, against: Character | None = None) -> None:
    """Add the roll's twists (FIA-10). Prompts are written for heroes, so a foe's bad twist is told as a good one."""
    names = [made.hero or made.foe, against.name if against else None]
    hero = next((name for name in names if name in play.state.heroes), None)
    foe = next((name for name in names if name in play.state.foes and not who.is_obstacle(play.state[name])), None)
    for mood in made.twists:
        good = (mood == "good") != bool(made.foe)
        play.twist("good" if good else "bad", hero=hero, foe=foe, conflict=bool(foe and play.state.combat))


def ways(dice: int) -> Counter[int]:
    """How many rolls give each result, by counting the ones, the sixes and the highest of the other dice."""
    found = Counter[int]()
    for ones in range(dice + 1):
        for sixes in range(dice - ones + 1):
            rest, ends = dice - ones - sixes, [1] * ones + [6] * sixes
            placings = comb(dice, ones) * comb(dice - ones, sixes)
            if not rest:
                found[result_of(ends)] += placings
            for best in range(2, 6) if rest else ():
                found[result_of([*ends, best])] += placings * ((best - 1) ** rest - (best - 2) ** rest)
    return found


def success_chance(dice: int) -> Fraction:
    return Fraction(sum(count for result, count in ways(dice).items() if result >= 3), 6**dice)


def _picked(faces: Sequence[int], pick: int | None) -> tuple[int, list[int]]:
    others = list(faces)
    if (picked := max(faces) if pick is None else pick) not in others:
        raise Refused("no_such_die", face=picked, faces=others)
    others.remove(picked)
    return picked, others


def _pick(move: Move, hero: str | None) -> int | None:
    """The face that a player chose to keep, if any. Where several heroes roll, it is only the `picker`'s."""
    picks = move.all("pick") if move.all("picker")[-1:] in ([], [hero]) else []
    return picks[-1] if picks else None


def _pay(roller: Character, price: int) -> list[Event]:
    """Take the focus that the skills in a roll cost (FIA-24)."""
    if price > roller.fp:
        raise Refused("too_little_focus", who=who.named(roller), price=price, fp=roller.fp)
    roller.fp -= price
    return [event("paid", fp=roller.fp)] if price else []
