"""Stars, what they buy, and numbers that the narrator sets (FIA-31 to FIA-33)."""

from companion import limits
from companion.rules.counts import how_many
from companion.rules.fia import endings, who
from companion.rules.fia.state import METERS, STATS, TRAITS, Character, FiaFoe, FiaHero, FiaState, Skill
from companion.rules.game import Play
from companion.rules.naming import same_as
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused

MOST_STARS = 4
SKILL_COST, SCORE_COST = 2, 3


def award(play: Play[FiaState]) -> None:
    if not 1 <= (stars := play.move.number("count", 1)) <= MOST_STARS:
        raise Refused("star_range", most=MOST_STARS)
    heroes: list[FiaHero] = named_or_everyone(play)
    for hero in heroes:
        hero.pt = _within_limit(hero.pt + stars)
    wording = "awarded" if len(heroes) == 1 else "awarded_each"
    play.tell(wording, who=[hero.name for hero in heroes], stars=stars, pt=heroes[0].pt, more=heroes[0].pt > stars)


def learn(play: Play[FiaState]) -> None:
    pupil, name, weapon = who.someone(play), play.move.text("skill").lower(), play.move.has("weapon")
    who.must_not_be_an_obstacle(pupil)
    if weapon:
        _must_be_diverse(play.state)
    if known := same_as(name, pupil.skills):
        raise Refused("knows_it", who=who.named(pupil), skill=known)
    _must_have_room(pupil, name)
    pupil.skills[name] = Skill(weapon=weapon)
    play.tell("learned", who=who.named(pupil), skill=name)
    _spend(play, pupil, SKILL_COST)


def improve(play: Play[FiaState]) -> None:
    """Raise a skill, a trait or a stat by one, or as far as was asked for."""
    pupil, said = who.someone(play), play.move.text("skill")
    if said in (*TRAITS, *STATS) and said not in pupil.skills:
        steps = _steps(play, pupil.scores.get(said, 0))
        _set_score(play.state, pupil, said, pupil.scores.get(said, 0) + steps)
        play.tell("score_is", who=who.named(pupil), what=said, amount=pupil.scores[said])
        cost = SCORE_COST * steps
    else:
        name, skill = _skill(play.state, pupil, said)
        steps = _steps(play, skill.level)
        cost = sum(SKILL_COST + level for level in range(skill.level, skill.level + steps))
        skill.level = _within_limit(skill.level + steps)
        play.tell("level_is", who=who.named(pupil), skill=name, level=skill.level)
    _spend(play, pupil, cost)


def gain_aspect(play: Play[FiaState]) -> None:
    """Give a character an aspect, which costs no stars (FIA-2)."""
    _must_be_diverse(play.state)
    owner, aspect = who.someone(play), play.move.text("skill").lower()
    if same_as(aspect, owner.aspects):
        raise Refused("has_aspect", who=who.named(owner), aspect=aspect)
    _must_have_room(owner, aspect)
    owner.aspects.append(aspect)
    play.tell("aspect_gained", who=who.named(owner), aspect=aspect)


def set_price(play: Play[FiaState]) -> None:
    """Set the focus that a skill costs to use in a fight (FIA-24)."""
    owner = who.someone(play)
    name, skill = _skill(play.state, owner, play.move.text("skill"))
    skill.price = play.move.number("amount", 0)
    play.tell("price_is", who=who.named(owner), skill=name, price=skill.price)


def set_level(play: Play[FiaState]) -> None:
    owner = who.someone(play)
    name, skill = _skill(play.state, owner, play.move.text("skill"))
    if not (level := play.move.number("amount", 0)):
        raise Refused("at_least_one")
    skill.level = level
    play.tell("level_is", who=who.named(owner), skill=name, level=level)


def set_numbers(play: Play[FiaState]) -> None:
    for owner in who.all_named(play):
        for what, amount in zip(play.move.all("what"), play.move.all("amount"), strict=True):
            set_number(play.state, owner, what, amount)
            wording = "score_is" if what in (*TRAITS, *STATS) else "number_is"
            play.tell(wording, who=who.named(owner), what=what, amount=amount)
        if owner.down and "hp" in play.move.all("what"):
            play.tell("knocked_out", who=who.named(owner))
    endings.judge(play)


def shift_number(play: Play[FiaState]) -> None:
    """Give or take focus or action points, as the narrator says."""
    what, by = play.move.text("what"), how_many(play.move) * (-1 if play.move.has("lost") else 1)
    for one in who.all_named(play):
        play.state.shift(one, what, by)
        play.tell("number_is", who=who.named(one), what=what, amount=getattr(one, what))
    endings.judge(play)


def lend_focus(play: Play[FiaState]) -> None:
    """Raise maximum focus for a while, by `count` or to `amount`; with neither, put it back (FIA-23)."""
    for one in who.all_named(play):
        if play.move.has("amount"):
            more = play.move.number("amount", 0) - play.state.most(one, "fp")
            if more < 1:
                raise Refused("no_higher", level=play.state.most(one, "fp"))
        else:
            more = how_many(play.move) if play.move.has("count") else -one.temporary_fp
        one.temporary_fp = _within_limit(one.temporary_fp + more)
        play.state.shift(one, "fp", max(more, 0))
        play.tell("focus_lent", who=who.named(one), fp=one.fp, lent=one.temporary_fp)


def set_number(state: FiaState, owner: Character, what: str, amount: int) -> None:
    """Set a meter, a score or stars. A hero's meter can't pass its maximum (FIA-4), but a foe's can (FIA-3)."""
    if what == "hp":
        who.must_not_be_an_obstacle(owner)
    if what in METERS:
        if (over := amount - state.most(owner, what)) > 0:
            if not isinstance(owner, FiaFoe):
                raise Refused("over_the_most", who=owner.name, what=what, amount=state.most(owner, what))
            owner.most[what] += over
        setattr(owner, what, amount)
    elif what != "pt":
        _set_score(state, owner, what, amount)
    elif isinstance(owner, FiaHero):
        owner.pt = amount
    else:
        raise Refused("foes_have_no_stars")


def _set_score(state: FiaState, owner: Character, name: str, value: int) -> None:
    """Set a trait or a stat. More vitality adds hearts, but wakes nobody who is down (FIA-33)."""
    if name in STATS:
        _must_be_diverse(state)
    gained = value - owner.scores.get(name, 0)
    owner.scores[name] = _within_limit(value)
    if name == "vitality" and not owner.down:
        state.shift(owner, "hp", max(gained, 0))


def _skill(state: FiaState, owner: Character, said: str) -> tuple[str, Skill]:
    if not (name := same_as(said, owner.skills)):
        raise Refused("not_learned", who=who.named(owner), skill=said)
    if owner.skills[name].weapon:
        _must_be_diverse(state)
    return name, owner.skills[name]


def _steps(play: Play[FiaState], level: int) -> int:
    if (steps := play.move.number("amount", level + play.move.number("count", 1)) - level) < 1:
        raise Refused("no_higher", level=level)
    return steps


def _spend(play: Play[FiaState], pupil: Character, cost: int) -> None:
    """Pay a cost in stars, unless it is a gift. Foes have no stars, and never pay."""
    if isinstance(pupil, FiaHero) and not play.move.has("free"):
        if cost > pupil.pt:
            raise Refused("too_few_stars", who=pupil.name, cost=cost, pt=pupil.pt)
        pupil.pt -= cost
        play.tell("stars_left", pt=pupil.pt)


def _must_be_diverse(state: FiaState) -> None:
    if not state.diverse:
        raise Refused("needs_diverse")


def _must_have_room(owner: Character, name: str) -> None:
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if len(owner.skills) + len(owner.aspects) >= limits.ITEMS:
        raise Refused("too_many_skills", who=who.named(owner), most=limits.ITEMS)


def _within_limit(number: int) -> int:
    if number > limits.NUMBER:
        raise Refused("too_big", most=limits.NUMBER)
    return number
