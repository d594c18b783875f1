"""Tell how an attempt came out, and what that changes."""

from collections.abc import Sequence

from companion.story import runner
from companion.story.narrator import bag, consequences, journey, old_friends
from companion.story.narrator.reply_builder import ROOMY, SHORT, ReplyBuilder
from companion.story.progress import Prize

_ROOM_FOR_A_TWIST = 43
_TURNS_REMEMBERED = 12


def note_go(builder: ReplyBuilder, hero: str | None) -> None:
    went = builder.progress.went
    if hero:
        builder.progress.went = [*(name for name in went if name != hero), hero][-_TURNS_REMEMBERED:]
    builder.state.turn = None


def settle(builder: ReplyBuilder, hero: str | None, approach: str, *, success: bool, moods: Sequence[str] = ()) -> None:
    """Success or failure, the story moves on. A failure costs the prize, the friend and some of the happy ending."""
    script, quest, state = builder.script, builder.quest, builder.state
    problem = script.problem
    assert problem
    hero = hero or state.turn or next((each.name for each in state.party), None)
    state.turn = hero  # so that {hero} is the one who tried
    quest.approach = approach
    written = runner.settle(script, success=success)
    builder.tell(script.approach_line(approach, success=success), within=ROOMY - 4 if success else SHORT)
    builder.tell(script.say(written) or builder.line("success" if success else "failure"))
    if problem.sets:
        quest.facts.append(problem.sets)
    if success and script.who:
        old_friends.meet(builder, approach, told=written)
    won = success and problem.prize and hero and bag.win(builder, Prize(problem.prize, problem.good_for, hero))
    if won:
        builder.tell(builder.line("prize", prize=problem.prize))
    state.turn, here = None, builder.length
    journey.move_on(builder)
    # Only now is it known how long the reply is. In a long one, the game's own carry has to be twist enough.
    if moods and hero and not won and builder.progress.adventure and builder.has_room(within=_ROOM_FOR_A_TWIST):
        builder.tell(consequences.happen(builder, hero, moods[0]), at=here)
