"""Tell how an attempt came out, and what that changes."""

from collections.abc import Sequence

from companion.story.narrator import bag, fortunes, journey, old_friends
from companion.story.narrator.evening import ROOMY, SHORT, Evening
from companion.story.tale import Prize

_ROOM_FOR_A_TWIST = 43
_TURNS_REMEMBERED = 12


def note_go(evening: Evening, hero: str | None) -> None:
    went = evening.tale.went
    if hero:
        evening.tale.went = [*(name for name in went if name != hero), hero][-_TURNS_REMEMBERED:]
    evening.state.turn = None


def settle(evening: Evening, hero: str | None, approach: str, *, success: bool, moods: Sequence[str] = ()) -> None:
    """Success or failure, the story moves on. A failure costs the prize, the friend and some of the happy ending."""
    script, quest, state = evening.script, evening.quest, evening.state
    problem = script.problem
    assert problem
    hero = hero or state.turn or next((each.name for each in state.party), None)
    state.turn = hero  # so that {hero} is the one who tried
    quest.luck, quest.success = quest.luck + (1 if success else -1), success
    written = (script.way(approach) or problem.success) if success else problem.failure
    evening.tell(script.flourish(approach, success=success), within=ROOMY - 4 if success else SHORT)
    evening.tell(script.say(written) or evening.line("success" if success else "failure"))
    if problem.sets:
        quest.facts.append(problem.sets)
    if success and script.who:
        old_friends.meet(evening, approach, told=written)
    won = success and problem.prize and hero and bag.win(evening, Prize(problem.prize, problem.good_for, hero))
    if won:
        evening.tell(evening.line("prize", prize=problem.prize))
    state.turn, here = None, evening.length
    journey.move_on(evening)
    # Only now is it known how long the reply is. In a long one, the game's own carry has to be twist enough.
    if moods and hero and not won and evening.tale.adventure and evening.has_room(within=_ROOM_FOR_A_TWIST):
        evening.tell(fortunes.befall(evening, hero, moods[0]), at=here)
