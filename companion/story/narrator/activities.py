"""Turns that are no obstacle: a noise, a chant, a riddle. Any answer is welcome, and none is rolled."""

from companion.shared_types.moves import Move
from companion.story import lexicon, matching, voices
from companion.story.narrator import brought, journey, outcomes
from companion.story.narrator.reply_builder import SHORT, ReplyBuilder
from companion.story.picking import stems

_NAMING = ("name", "spot", "riddle")
_NOISY = ("shout", "sing", "whisper")


def answer(builder: ReplyBuilder, heard: Move) -> None:
    script = builder.script
    activity = script.problem
    assert activity
    words = " ".join(heard.text(slot) for slot in ("thing", "target", "deed", "words"))
    thing = lexicon.thing_in(words, builder.state.heroes) if activity.ask in _NAMING else None
    situation = matching.Situation(lexicon.Idea(None, "", thing), script.who or activity.what, frozenset())
    if activity.answer:
        right = stems(f"{words} {thing.name if thing else ''}") & stems(activity.answer)
        welcome = "guessed_right" if right else "guessed_thing" if thing else "guessed_other"
        builder.tell(builder.line(welcome, answer=activity.answer, **situation.cast))
    elif own := matching.choose(builder.context.deck("outcomes"), situation, activity.outcomes, (), success=True):
        builder.tell(script.say(own, names=situation.cast))
    elif thing:
        builder.tell(builder.line("thing_welcomed", **situation.cast))
        brought.tell_joke(builder, thing)
    elif heard.intent in ("things_to_try", "next_beat"):
        builder.say("passed")
    elif not voices.unmarked(activity.success).startswith('"'):  # or else a character answers, which is praise enough
        hushed = builder.quest.bedtime and activity.ask not in ("name", "spot")
        builder.say("welcome_whisper" if hushed else f"welcome_{activity.ask}")
    _go_on(builder)


def is_another_idea(builder: ReplyBuilder, idea: Move) -> bool:
    """Whether the child did something of their own, in place of the noise or the counting that was asked for."""
    activity = builder.script.problem
    assert activity
    deed = lexicon.idea_in(idea.text("deed"))
    is_asked_for = activity.ask in _NAMING or deed.is_spoken or deed.family in _NOISY
    return idea.text("approach") != "other" and not is_asked_for and (idea.has("thing") or not deed.is_plain)


def follow_idea(builder: ReplyBuilder) -> None:
    """It works, with no roll, and the scene ends as the activity would have ended it."""
    outcomes.tell_outcome(builder, success=True)
    builder.say("works_too", within=SHORT)
    _go_on(builder)


def _go_on(builder: ReplyBuilder) -> None:
    script, quest, hero = builder.script, builder.quest, builder.state.turn
    assert script.problem
    builder.tell(script.say(script.problem.success))
    quest.obstacles = 0
    if script.interlude:
        outcomes.note_go(builder, hero)
        return journey.resume(builder)
    quest.success = True
    outcomes.reward(builder, hero, success=True)
    outcomes.note_go(builder, hero)
    return journey.move_on(builder)
