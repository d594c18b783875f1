"""The seven spells (LFF-23 to LFF-31)."""

from collections.abc import Callable
from dataclasses import dataclass

from companion import limits
from companion.english.sizes import PERSON, size_of
from companion.rules.foes import foe_name
from companion.rules.game import Play
from companion.rules.lands import challenges, contest, creatures, figures, roster, shooting, sides
from companion.rules.lands.contest import Hand
from companion.rules.lands.figures import about
from companion.rules.lands.state import CONJURE, FIGHT, SHOOT, LandsState
from companion.shared_types.events import Refused, event


@dataclass(frozen=True)
class Spell:
    """A spell as it is about to be cast: its difficulty dice, and what happens if it works."""

    difficulty: int
    effect: Callable[[], None]


def cast(play: Play[LandsState]) -> None:
    """Cast a spell (LFF-23). A difficulty that the narrator states takes the place of the spell's own."""
    if sides.lacks_actor(play):
        return challenges.ask_who(play)
    name = play.move.text("spell", "any")
    caster = contest.adjust(contest.gather(sides.actors(play, CONJURE), CONJURE), play.move)
    spell = _SPELLS[name](play, caster)
    dice = play.move.number("difficulty", spell.difficulty)
    if dice < 1:
        raise Refused("spell_too_easy")
    if max(dice, spell.difficulty) > limits.RATING:
        raise Refused("too_many_dice", most=limits.RATING)
    against = Hand(dice, reasons=() if play.move.has("difficulty") else (event("because_spell", spell=name),))
    if (outcome := contest.roll(play, caster, against)) == "win":
        spell.effect()
    else:
        play.tell("fizzles", tie=outcome == "tie")
        contest.take_dice(play, caster.side, CONJURE)
        caster.side[0].sheet.fizzled += 1
    return contest.learn(play, caster, against)


def _any(play: Play[LandsState], caster: Hand) -> Spell:
    return Spell(1, lambda: play.tell("spell_works"))


def _move_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Move a thing. Size, speed and fine control each make it harder (LFF-24)."""
    extras = _size(play) + play.move.number("speed", 0) + (1 if play.move.has("fine") else 0)
    return Spell(1 + extras, lambda: play.tell("moved"))


def _size(play: Play[LandsState]) -> int:
    """The size stated, or else that of the hero or the thing."""
    return play.move.number("size", PERSON if play.move.has("friend") else size_of(play.move.text("thing")))


def _blast_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Shoot at each target with the spell's power in dice (LFF-25)."""
    if not (power := play.move.number("power", 1)):
        raise Refused("at_least_one")
    targets = sides.opponents(play, caster.side, SHOOT)
    if not (targets or play.move.has("thing")) and caster.friendly:
        targets = sides.nearest_foe(play.state, SHOOT)

    def effect() -> None:
        play.tell("blasted")
        shooting.one_by_one(play, caster, targets, dice=power)

    return Spell(power + 1 if len(targets) > 1 else power, effect)


def _boost_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Raise or lower an ability: by default, raise a friend's Fight or lower a foe's (LFF-26 and LFF-31)."""
    ability, amount = play.move.text("ability", FIGHT), play.move.number("amount", 1)
    targets = sides.targets(play, ability)
    if play.move.has("self") or any(target.key == caster.side[0].key for target in targets):
        raise Refused("boost_self")
    if len(targets) != 1:
        raise Refused("boost_whom")
    if not amount:
        raise Refused("at_least_one")
    target = targets[0]
    sign = play.move.number("direction", 1 if target.friendly == caster.friendly else -1)

    def effect() -> None:
        target.sheet.boosts[ability] = sign * amount
        if left := target.sheet.dice(ability):
            play.events.append(about("boosted", targets, ability=ability, left=left))
        else:
            play.tell("spell_works")
            contest.tell_losses(play, targets, ability)

    return Spell(amount, effect)


def _summon_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Summon an ally (LFF-27). What it looks like adds no dice (LFF-5)."""
    name, sheet = foe_name(play.move.text("shape", creatures.ALLY)), creatures.sheet(creatures.SUMMONED)
    for ability, number in roster.stated_ratings(play.move).items():
        base = sheet.ratings[ability]
        sheet.ratings[ability] = base + number if play.move.has("added") else max(base, number)

    def effect() -> None:
        sides.enter(play.state, name, 1, ally=caster.friendly, like=sheet)
        play.tell("summoned", noun=figures.noun(name), fight=sheet.ratings[FIGHT])

    return Spell(1 + sum(sheet.ratings.values()) - sum(creatures.SUMMONED), effect)


def _know_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Learn something, at a difficulty that depends on its reach (LFF-28)."""
    return Spell(play.move.number("reach", 1), lambda: play.tell("known"))


def _find_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Find a thing (LFF-29)."""
    return Spell(1, lambda: play.tell("found", thing=play.move.text("thing")))


def _fake_it(play: Play[LandsState], caster: Hand) -> Spell:
    """Make an illusion, which lasts for the scene (LFF-30 and LFF-31)."""
    if len(play.state.illusions) >= limits.ITEMS:
        raise Refused("too_many_illusions", most=limits.ITEMS)

    def effect() -> None:
        play.state.illusions.append(play.move.text("thing", "illusion"))
        play.tell("faked")

    return Spell(max(1, _size(play)), effect)


_SPELLS = {
    "any": _any,
    "move": _move_it,
    "blast": _blast_it,
    "boost": _boost_it,
    "summon": _summon_it,
    "know": _know_it,
    "find": _find_it,
    "fake": _fake_it,
}
