"""Call a child by the name that they give, and not by that of whoever played last."""

from companion.shared_types.moves import move
from companion.story.narrator import bag
from companion.story.narrator.reply_builder import MOST_WORDS, ReplyBuilder

_NAMING = ("playing_as", "played_by", "party_is", "joined")
_STEPS_BEFORE = 4


def before_story(builder: ReplyBuilder) -> None:
    """After "this is Luna, tell me a story", only those who have just been named play."""
    someone_spoke_up = False
    for step in reversed(builder.context.journal(_STEPS_BEFORE)):
        if not step or any(told.kind not in _NAMING for told in step):
            break
        someone_spoke_up |= any(told.kind == "playing_as" for told in step)
        builder.quest.named += [name for told in step for name in told.facts.get("heroes") or [told.facts["hero"]]]
    if someone_spoke_up:
        _leave_out(builder, [hero.name for hero in builder.state.party if hero.name not in builder.quest.named])


def in_story(builder: ReplyBuilder, name: str, party: list[str], *, instead_of: str | None) -> None:
    """Whoever of the `party` was named for this story stays in it, since a second name is likely a second child."""
    quest = builder.quest
    unnamed = [other for other in party if other != name and other not in quest.named]
    if instead_of:
        gone = [other for other in party if other == instead_of != name and (other in unnamed or len(party) == 1)]
    else:
        gone = unnamed if len(party) == 1 or not quest.last_outcome else []
    quest.named = [other for other in quest.named if other not in (name, *gone)] + [name]
    _leave_out(builder, gone)
    if not builder.state.question:
        builder.state.turn = name


def _leave_out(builder: ReplyBuilder, names: list[str]) -> None:
    if names:
        builder.play(move("sit_out", hero=names))
        builder.say("left_out", heroes=bag.listed(names), hero=names[0], within=MOST_WORDS)
