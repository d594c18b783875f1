"""What a child asks of the story itself: to be something, another go, "again!", or the other way."""

from companion.shared_types.moves import Move, move
from companion.story import runner
from companion.story.narrator import activities, brought, journey, opening, outcomes, turns
from companion.story.narrator.reply_builder import ReplyBuilder


def become(builder: ReplyBuilder, wish: Move) -> None:
    if builder.script.activity in ("name", "riddle"):
        return activities.answer(builder, wish)
    nobody_yet = turns.asking(builder.script) == "hero"
    if nobody_yet and not builder.state.party:
        opening.lend_heroes(builder, 1)
    brought.become(builder, wish)
    if builder.script.activity == "noise":  # whatever they have become has just made one
        return activities.answer(builder, wish)
    return opening.go_on_from_here(builder) if nobody_yet else turns.ask_again(builder)


def name_pet(builder: ReplyBuilder, naming: Move) -> None:
    if builder.script.activity == "name" and not naming.has("thing"):
        return activities.answer(builder, move("attempt", thing=naming.texts("name")))
    brought.name_pet(builder, naming)
    return turns.ask_again(builder)


def make_noise(builder: ReplyBuilder, noise: Move) -> None:
    script = builder.script
    if script.activity:
        return activities.answer(builder, noise)
    builder.say("noise_at_someone" if script.who else "noise_alone", who=script.who)
    return turns.ask_again(builder)


def bored(builder: ReplyBuilder, complaint: Move) -> None:
    """Skip the problem. A second complaint skips to the last one."""
    script, quest = builder.script, builder.quest
    awaited = turns.asking(script)
    if awaited not in ("attempt", "choice") or builder.state.question:
        builder.say("bored_again")
        return opening.go_on_from_here(builder)
    builder.say("bored_again" if quest.bored else "bored")
    quest.short, quest.bored, quest.obstacles = quest.short or quest.bored, True, 0
    if script.interlude:
        return journey.resume(builder)
    if awaited == "choice":
        return journey.choose(builder, Move("choose_path"))
    return outcomes.settle(builder, None, "", success=True, earned=False)


def claim_turn(builder: ReplyBuilder, claim: Move) -> None:
    """Whoever complains is not the one who was just asked, unless they say so."""
    turns.give_turn(builder)
    state, asked = builder.state, builder.state.turn
    others = [name for name in turns.waiting(builder) if name != asked]
    named = claim.text("hero")
    if not others or named == asked or state.question:
        builder.say("your_go")
    else:
        state.turn = named if named in others else others[0]
        builder.say("turns_swapped", hero=state.turn, other=asked or "")
    opening.go_on_from_here(builder) if state.question else turns.ask_again(builder)


def encore(builder: ReplyBuilder, asked: Move) -> None:
    """The last outcome once more, or after the end, the whole story."""
    if not builder.context.leading:
        return opening.start(builder, move("start_adventure", title=builder.progress.finished, another=True))
    builder.say("encore")
    if not builder.quest.last_outcome or builder.state.question:
        return opening.go_on_from_here(builder)
    builder.say_text(builder.quest.last_outcome)
    return turns.ask_again(builder)


def go_back(builder: ReplyBuilder, asked: Move) -> None:
    """Return to the last fork, and take another way."""
    script, quest = builder.script, builder.quest
    beats = script.adventure.beats
    forks = [number for number, beat in enumerate(beats[: script.number], start=1) if beat.choice]
    taken = [
        (number, path) for number in forks for path in beats[number - 1].choice if f"took {path.name}" in quest.facts
    ]
    if not taken or builder.state.question:
        builder.say("no_way_back")
        return opening.go_on_from_here(builder) if builder.state.question else turns.ask_again(builder)
    number, path = taken[-1]
    quest.facts = [fact for fact in quest.facts if fact != f"took {path.name}"]
    ways = [way.name for way in runner.reach(builder.library, script, number).choices]
    builder.say("going_back")
    quest.obstacles, following = 0, ways.index(path.name) + 1 if path.name in ways else 0
    return journey.choose(builder, move("choose_path", position=following % len(ways) + 1))
