"""Injury, healing, revival and rest (FIA-26 to FIA-30)."""

from companion import limits
from companion.rules import party
from companion.rules.counts import how_many
from companion.rules.fia import endings, who
from companion.rules.fia.state import METERS, Character, FiaHero, FiaState
from companion.rules.game import Play
from companion.shared_types.events import Refused


def injure(play: Play[FiaState]) -> None:
    for victim in who.all_named(play):
        who.must_not_be_an_obstacle(victim)
        hurt(play, victim, victim.hp if play.move.has("all") else how_many(play.move, most=limits.DAMAGE))
    endings.judge(play)


def heal(play: Play[FiaState]) -> None:
    for patient in who.all_named(play):
        who.must_not_be_an_obstacle(patient)
        mend(play, patient, play.state.most(patient, "hp") if play.move.has("all") else how_many(play.move))


def hurt(play: Play[FiaState], victim: Character, damage: int, *, wording: str = "injured") -> None:
    """Take hearts. A hit gives a fighter focus, even when it does no damage (FIA-23)."""
    play.state.shift(victim, "hp", -damage)
    play.state.gain_focus(victim, 1)
    play.tell("knocked_out" if victim.down else wording, who=who.named(victim), hp=victim.hp, damage=damage)


def mend(play: Play[FiaState], patient: Character, hearts: int) -> None:
    """Restore hearts, which wakes a character who is down (FIA-28)."""
    before = patient.hp
    play.state.shift(patient, "hp", hearts)
    play.state.gain_focus(patient, 1)
    wording = "wakes_up" if not before else "healed" if patient.hp > before else "not_hurt"
    play.tell(wording, who=who.named(patient), hp=patient.hp)


def revive(play: Play[FiaState]) -> None:
    """Wake downed heroes at the last rest point, fully restored but away from the party (FIA-28 and FIA-29)."""
    state, named = play.state, who.all_named(play)
    sleepers = [hero for hero in named if isinstance(hero, FiaHero) and hero.down]
    if not sleepers:
        raise Refused("not_down", who=[who.named(hero) for hero in named])
    for hero in sleepers:
        endings.replace_name(state, hero.name, None)
        state.refill(hero, *METERS)
        hero.away = True
    if together := len(state.party) > 1 and not state.present:
        for hero in state.party:
            hero.away = False
    names = [hero.name for hero in sleepers]
    play.tell("revived", who=names, place=state.rest_point)
    play.tell("all_together" if together else "now_away", who=names)


def rejoin(play: Play[FiaState]) -> None:
    state = play.state
    names = play.move.texts("hero") or [hero.name for hero in state.party if hero.away]
    if not names:
        raise Refused("nobody_away")
    for name in names:
        state.heroes[name].away = False
    play.tell("rejoined", who=names)


def join(play: Play[FiaState]) -> None:
    """Add heroes to the party, and bring back any of them who are away."""
    party.join(play)
    for name in play.move.texts("hero"):
        play.state.heroes[name].away = False


def rest(play: Play[FiaState]) -> None:
    """Refill the meters of every hero present, and make this the rest point (FIA-30)."""
    state = play.state
    if state.combat or state.contest:
        raise Refused("no_rest", fight=bool(state.combat))
    if state.obstacles:
        raise Refused("no_rest_yet", who=who.named(state.obstacles[0]))
    if state.party and not state.present:
        raise Refused("nobody_here")
    for hero in state.present:
        state.refill(hero, *METERS)
    state.rest_point = play.move.text("place").lower() or None
    play.tell("rested", place=state.rest_point, away=[hero.name for hero in state.party if hero.away])
