"""The commands that are about the companion, or about its earlier steps, and no part of any game."""

from collections.abc import Callable, Mapping

from companion.campaign import amending, earlier_steps, last_step, switching, undo
from companion.campaign.campaign import Campaign
from companion.campaign.kit import KIT
from companion.shared_types.events import Refused, Unconfirmed, event
from companion.shared_types.moves import CORRECT, Move

_VOLUMES = (0.25, 0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
_PACES = (0.7, 0.85, 1.0, 1.15, 1.3)


def pause(campaign: Campaign, move: Move) -> None:
    campaign.household.paused = True
    campaign.tell("paused")


def resume(campaign: Campaign, move: Move) -> None:
    campaign.household.paused = False
    campaign.tell("resumed")
    campaign.events += campaign.open_question


def stop_for_trouble(campaign: Campaign, move: Move) -> None:
    campaign.household.hushed = True
    campaign.tell("fetch_a_grown_up", frightened=move.text("trouble") == "fright")


def switch_game(campaign: Campaign, move: Move) -> None:
    campaign.household.paused = False
    switching.switch_game(campaign, move)


def change_volume(campaign: Campaign, move: Move) -> None:
    louder = move.intent == "louder"
    if not (volume := _next_notch(_VOLUMES, campaign.household.volume, up=louder)):
        raise Refused("loudest" if louder else "quietest")
    campaign.household.volume = volume
    campaign.tell("volume_changed", louder=louder)


def set_volume(campaign: Campaign, move: Move) -> None:
    if not 1 <= (notch := move.number("notch", 0)) <= len(_VOLUMES):
        raise Refused("no_such_volume", most=len(_VOLUMES))
    campaign.household.volume = _VOLUMES[notch - 1]
    campaign.tell("volume_set", notch=notch, most=len(_VOLUMES))


def change_pace(campaign: Campaign, move: Move) -> None:
    faster = move.intent == "faster"
    if pace := _next_notch(_PACES, campaign.household.pace, up=faster):
        campaign.household.pace = pace
        campaign.tell("pace_changed", faster=faster)
    else:
        campaign.tell("fastest" if faster else "slowest")


def _next_notch(notches: tuple[float, ...], now: float, *, up: bool) -> float | None:
    if up:
        return min((notch for notch in notches if notch > now), default=None)
    return max((notch for notch in notches if notch < now), default=None)


def repeat(campaign: Campaign, move: Move) -> None:
    """What to say if nothing has been said since starting. Otherwise the last reply is given word for word."""
    campaign.events += campaign.open_question or [event("nothing_to_repeat")]


def goodbye(campaign: Campaign, move: Move) -> None:
    campaign.under_way = False
    campaign.tell("goodbye")


def switch_off(campaign: Campaign, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_switch_off")
    campaign.tell("switching_off")


CONTROLS: Mapping[str, Callable[[Campaign, Move], None]] = {
    **KIT,
    "undo": undo.undo,
    "redo": undo.redo,
    CORRECT: undo.correct,
    "amend_note": amending.amend,
    "creation_correct": amending.correct_answer,
    "correct_roller": undo.correct_roller,
    "more_faces": undo.more_faces,
    "pick_die": undo.pick_die,
    "extra_die": earlier_steps.extra_die,
    "move_injury": earlier_steps.move_injury,
    "same_again": last_step.same_again,
    "just_did": last_step.just_did,
    "switch_game": switch_game,
    "new_game": switching.new_game,
    "new_story": switching.new_story,
    "switch_story": switching.switch_story,
    "unknown_story": switching.unknown_story,
    "list_stories": switching.list_stories,
    "real_trouble": stop_for_trouble,
    "pause": pause,
    "resume": resume,
    "louder": change_volume,
    "quieter": change_volume,
    "set_volume": set_volume,
    "faster": change_pace,
    "slower": change_pace,
    "repeat": repeat,
    "switch_off": switch_off,
    "goodbye": goodbye,
    "stop": lambda campaign, move: campaign.tell("stopped"),
}
