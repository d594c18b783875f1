"""Make checks and plain rolls, and apply their results (FRO-4 to FRO-12, FRO-26 and FRO-27)."""

from companion.rules.dice import Miscount, plain_count
from companion.rules.froth import adversaries, hearts, terms
from companion.rules.froth.state import RANKS, FrothFoe, FrothHero, FrothRoll, FrothState, rank_of
from companion.rules.game import Play
from companion.rules.party import is_for_several, named_or_everyone, one_each
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move, move

SIDES = 20


def outcome_of(effect: int) -> str:
    return "success" if effect > 0 else "failure" if effect < 0 else "stalemate"


def twists_of(effect: int) -> int:
    """How many twists an effect brings: none if it is small, one if important, two if huge (FRO-10)."""
    return RANKS.index(rank_of(abs(effect)))


def check(play: Play[FrothState]) -> None:
    """Make a check. If several heroes are named, they roll one after another."""
    adversaries.bring_on(play)  # one may be named along with the awaited die
    if not is_for_several(play.move):
        return _check(play)
    heroes = named_or_everyone(play)
    first, *others = [hero for hero in heroes if hero.hp] or heroes
    return play.agenda.extend([*one_each(play.move, [first]), *one_each(play.move, others, "check_in_turn")])


def check_in_turn(play: Play[FrothState]) -> None:
    """Make a later hero's check in a group, unless the foe is beaten. Earlier hits can still be swapped."""
    foe = adversaries.faced(play.state, play.move)
    if not foe or foe.hp:
        _check(play)


def _check(play: Play[FrothState]) -> None:
    state, name = play.state, play.actor()
    hero, foe = _sides(state, play.move, name)
    modifier, difficulty = terms.work_out(play.move, hero, foe)
    (face,) = play.roll(1, by=[name] if name else [], sides=SIDES, prompt=event("pick_up_d20", hero=name))
    result = face + modifier.total
    state.last_roll, state.turn = FrothRoll(name, [face], result, difficulty.total, foe.name if foe else None), None

    effect, species = result - difficulty.total, foe.species if foe else None
    outcome, twists = outcome_of(effect), twists_of(effect)
    facts = {"hero": name, "result": result, "difficulty": difficulty.total, "size": abs(effect), "twists": twists}
    play.outcome(_grade(effect), hero=name, foe=species)
    play.tell(outcome, **facts, face=face, total=result if 0 < result != face else None)
    play.explain(
        event("why_result", hero=name, face=face, parts=modifier.parts, result=result),
        event("why_difficulty", parts=difficulty.parts, difficulty=difficulty.total),
        event(f"why_{outcome}", **facts),
    )
    victim = foe if effect > 0 else hero
    blow = foe is not None and (effect > 0 or (effect < 0 and not foe.harmless))
    if blow and victim:
        hearts.hurt(play, victim, abs(effect))
    play.tell(f"{outcome}_after_blow" if blow else f"{outcome}_means", twists=twists)
    for _ in range(twists):
        play.twist("good" if effect > 0 else "bad", hero=name, foe=species, conflict=bool(foe and not foe.harmless))
    if blow and not victim:
        play.ask("whose", event("whose_hearts", count=-effect), move("name_the_hurt", count=-effect))


def name_the_hurt(play: Play[FrothState]) -> None:
    """Take the hearts that an unnamed roller lost from the hero who is now named."""
    hero = play.state.heroes[play.move.text("hero")]
    assert play.answering and play.state.last_roll
    hearts.must_be_up(hero)
    play.state.last_roll.hero = hero.name
    hearts.hurt(play, hero, play.answering.move.number("count", 1))


def plain_roll(play: Play[FrothState]) -> None:
    """Roll some dice and add them up, with no difficulty (FRO-12)."""
    name, sides = play.move.text("hero") or None, play.move.number("sides", 6)
    count = plain_count(play.move, len(play.calls[0].faces) if play.calls else 1)
    if sides < 2:
        raise Refused("no_such_die")
    miscount = Miscount.WAIT if play.answering else Miscount.TAKE
    faces = play.roll(count, by=[name] if name else [], sides=sides, miscount=miscount)
    play.state.last_roll = FrothRoll(name, faces, sum(faces))
    play.tell("plain_roll" if len(faces) > 1 else "one_die", hero=name, faces=faces, total=sum(faces))
    play.explain(event("why_plain", faces=faces, total=sum(faces)))


def chances(play: Play[FrothState]) -> None:
    """Tell the odds of a check. While a die is awaited, a question with no details is about that check."""
    question, asked = play.state.question, play.move
    if (
        question
        and question.move.intent in ("check", "check_in_turn")
        and all(slot == "hero" for slot, _ in asked.slots)
    ):
        asked = question.move
    name = play.move.text("hero") or asked.text("hero") or play.actor()
    hero, foe = _sides(play.state, asked, name)
    modifier, difficulty = terms.work_out(asked, hero, foe)
    needed = difficulty.total - modifier.total + 1
    play.events.append(_odds(needed, difficulty.total))


def _odds(needed: int, difficulty: int) -> Event:
    kind = "chances_certain" if needed <= 1 else "chances_none" if needed > SIDES else "chances"
    return event(kind, needed=needed, difficulty=difficulty, ways=SIDES + 1 - needed)


def _sides(state: FrothState, made: Move, name: str | None) -> tuple[FrothHero | None, FrothFoe | None]:
    hero, foe = state.heroes[name] if name else None, adversaries.faced(state, made)
    for side in (hero, foe):
        if side:
            hearts.must_be_up(side)
    return hero, foe


def _grade(effect: int) -> int:
    """Put an effect on the shared scale of one to six. A tie counts as the mildest failure."""
    if effect == 0:
        return 3
    return (6 if twists_of(effect) else 5) if effect > 0 else (1 if twists_of(effect) else 2)
