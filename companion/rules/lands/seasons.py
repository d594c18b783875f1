"""Time and treasure: scenes, rests, seasons, sacks and the manor (LFF-11, LFF-35 and LFF-36)."""

from companion import limits
from companion.rules import everyday
from companion.rules.counts import how_many
from companion.rules.game import Play
from companion.rules.lands import goals, places
from companion.rules.lands.state import SEASONS, LandsState
from companion.shared_types.events import Refused


def end_scene(play: Play[LandsState]) -> None:
    """End spells, dismiss allies, and give back the Conjure lost on failed spells (LFF-11 and LFF-31)."""
    state = play.state
    sheets = [sheet for hero in state.heroes.values() for sheet in hero.sheets]
    if play.move.intent == "new_scene":
        if state.illusions or any(sheet.boosts for sheet in sheets):
            play.tell("magic_fades")
        if state.allies:
            play.tell("allies_leave")
        if any(sheet.fizzled for sheet in sheets):
            play.tell("conjure_returns")
    for sheet in sheets:
        sheet.end_scene()
    places.count_inhabitants(state)
    state.allies, state.illusions, state.facing, state.stakes = {}, [], None, False


def rest(play: Play[LandsState]) -> None:
    _recover(play)
    play.tell("rested", scene=play.state.scene)


def _recover(play: Play[LandsState]) -> None:
    everyday.end_scene(play)
    for hero in play.state.heroes.values():
        for sheet in hero.sheets:
            sheet.lost = {}


def next_season(play: Play[LandsState]) -> None:
    """Advance to the next season, or to the one named, paying for the manor in each."""
    state, now = play.state, SEASONS.index(play.state.season)
    wanted = play.move.text("season", SEASONS[(now + 1) % len(SEASONS)])
    if not (passing := (SEASONS.index(wanted) - now) % len(SEASONS)):
        raise Refused("same_season", season=wanted)
    _recover(play)
    state.season = wanted
    play.tell("new_season", season=wanted)
    if state.manor:
        paid = min(passing, state.sacks)
        state.sacks, state.manor = state.sacks - paid, paid == passing
        play.tell("manor_paid" if state.manor else "manor_unpaid", count=paid, sacks=state.sacks)
    goals.season_passed(play)


def gain_sacks(play: Play[LandsState]) -> None:
    if (sacks := play.state.sacks + how_many(play.move)) > limits.NUMBER:
        raise Refused("too_big", most=limits.NUMBER)
    play.state.sacks = sacks
    play.tell("sacks_gained", sacks=sacks)


def spend_sacks(play: Play[LandsState]) -> None:
    state = play.state
    if (count := state.sacks if play.move.has("all") else how_many(play.move)) > state.sacks:
        raise Refused("too_few_sacks", sacks=state.sacks)
    state.sacks -= count
    play.tell("sacks_spent", sacks=state.sacks)


def gain_manor(play: Play[LandsState]) -> None:
    if play.state.manor:
        raise Refused("has_manor")
    play.state.manor = True
    play.tell("manor_gained")


def lose_manor(play: Play[LandsState]) -> None:
    if not play.state.manor:
        raise Refused("no_manor")
    play.state.manor = False
    play.tell("manor_lost")
