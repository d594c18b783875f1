"""Tell how an attempt came out, and what that changes."""

from collections.abc import Sequence
from dataclasses import replace

from companion.story import lexicon, matching, runner, voices
from companion.story.narrator import bag, brought, consequences, journey, old_friends
from companion.story.narrator.reply_builder import MOST_WORDS, SHORT, ReplyBuilder
from companion.story.placeholders import wanted
from companion.story.progress import Prize, SavedIdea

_TWIST_WORDS = 4
_TURNS_REMEMBERED = 12


def note_go(builder: ReplyBuilder, hero: str | None) -> None:
    went = builder.progress.went
    if hero:
        builder.progress.went = [*(name for name in went if name != hero), hero][-_TURNS_REMEMBERED:]
    builder.state.turn = None


def settle(
    builder: ReplyBuilder,
    hero: str | None,
    approach: str,
    *,
    success: bool,
    idea: SavedIdea | None = None,
    moods: Sequence[str] = (),
    earned: bool = True,
) -> None:
    """Tell the idea's outcome, and then the scene's resolution. Success or failure, the story moves on."""
    script, quest, state = builder.script, builder.quest, builder.state
    hero = hero or state.turn or next((each.name for each in state.party), None)
    state.turn = hero  # so that {hero} is the one who tried
    quest.approach, quest.idea, quest.obstacles = approach, idea or SavedIdea(), quest.obstacles + 1
    written = runner.settle(script, success=success)
    outcome = tell_outcome(builder, success=success)
    if not (outcome or quest.idea.suggested or quest.bedtime):
        builder.tell(script.approach_line(approach, success=success), within=SHORT)
    resolution = script.say(written) or builder.line("success" if success else "failure")
    builder.tell(resolution)
    quest.last_outcome = f"{outcome} {resolution}".strip()
    if success and script.who:
        old_friends.meet(builder, approach, told=written)
    won = reward(builder, hero, success=success and earned)
    state.turn, here = None, builder.length
    journey.move_on(builder)
    # Only now is it known how long the reply is. In a long one, the game's own carry has to be twist enough.
    if moods and hero and not won and builder.progress.adventure and builder.has_room(within=SHORT - _TWIST_WORDS):
        builder.tell(consequences.happen(builder, hero, moods[0]), at=here)


def reward(builder: ReplyBuilder, hero: str | None, *, success: bool) -> bool:
    """Note what the problem makes true. Return whether its prize was won."""
    problem = builder.script.problem
    assert problem
    if problem.sets:
        builder.quest.facts.append(problem.sets)
    if won := bool(
        success and problem.prize and hero and bag.win(builder, Prize(problem.prize, problem.good_for, hero))
    ):
        builder.tell(builder.line("prize", prize=problem.prize))
    return won


def tell_outcome(builder: ReplyBuilder, *, success: bool) -> str:
    """The thing is always named. A suggestion has been told already, so only the scene's own outcome adds to it."""
    script, suggested = builder.script, builder.quest.idea.suggested
    situation, in_scene = _situation(builder)
    own = script.problem.outcomes if script.problem and in_scene else ()
    general = () if suggested else builder.library.outcomes
    thing, is_own_idea = situation.idea.thing, not (suggested or situation.is_rowdy)
    if is_own_idea and builder.quest.idea.involved:
        return _tell_plan(builder, situation, success=success)
    line = matching.choose(builder.context.deck("outcomes"), situation, own, general, success=success)
    if is_own_idea and thing and not line:
        return _tell_plan(builder, situation, success=success)
    named = thing and (wanted(line) & {"thing", "the_thing"} or thing.name in line)
    text = script.say(line, names=situation.cast)
    if thing and not suggested:
        text = text if voices.has_sound(text) or builder.quest.bedtime else brought.sound_of(builder, thing) + text
        builder.tell(text)
        joke = brought.joke(builder, thing)
        plain = "" if named else builder.line("thing_helped" if success else "thing_tried", **situation.cast)
        builder.tell(joke if joke and (named or thing.name in joke) else plain, within=SHORT + 2, or_else=plain)
        text = f"{text} {plain}".strip()
        brought.bring(builder, thing)
    else:
        builder.tell(text)
    return text


def _tell_plan(builder: ReplyBuilder, situation: matching.Situation, *, success: bool) -> str:
    """Name the plan's deed and thing without saying who did what to whom, and add a punchline that tells no deed."""
    thing, scene = situation.idea.thing, _as_set(builder)
    saved = builder.quest.idea
    steps = saved.steps if saved.involved or situation.idea.is_plain else [situation.idea.doing]
    if thing and lexicon.idea_in(thing.name).doing in steps:  # "a burp, and some burping"
        thing = None
    occasion = ("plan", "plan_of_a_deed", "plan_of_two_deeds")[len(steps)] + "_with_thing" * bool(thing)
    plan = builder.line(occasion, **{**situation.cast, **dict(zip(("doing", "then"), steps, strict=False))})
    situation = replace(scene, idea=scene.idea._replace(thing=thing), problem=scene.problem | {matching.PLANNED})
    punchlines = list(filter(matching.follows_a_plan, builder.library.outcomes))
    line = matching.choose(builder.context.deck("outcomes"), situation, (), punchlines, success=success)
    punchline = builder.script.say(line, names=situation.cast)
    is_silent = not thing or voices.has_sound(punchline) or builder.quest.bedtime
    builder.tell(brought.sound_of(builder, thing) + plan if thing and not is_silent else plan)
    builder.tell(punchline, within=MOST_WORDS)
    if thing:
        brought.bring(builder, thing)
    return f"{plan} {punchline}".strip()


def _as_set(builder: ReplyBuilder) -> matching.Situation:
    """The idea, aimed at the scene's own problem."""
    script, saved = builder.script, builder.quest.idea
    problem = script.problem
    assert problem
    idea = lexicon.idea_in(saved.deed)._replace(thing=lexicon.thing_in(saved.thing))
    pet = builder.progress.pets.get(idea.thing.name, "") if idea.thing else ""
    properties = matching.properties_of(problem, script.who)
    return matching.Situation(idea, script.who or problem.what, properties, pet, builder.rowdy)


def _situation(builder: ReplyBuilder) -> tuple[matching.Situation, bool]:
    """And whether the idea is aimed at something in the scene."""
    script, situation, other = builder.script, _as_set(builder), lexicon.thing_in(builder.quest.idea.target)
    if not other or script.is_about(other):
        return situation, True
    in_scene = script.mentions(other)
    if other.entry.properties & {"body"} or (other.is_alive and script.who and not in_scene):  # "the baddie"
        return situation, True
    kind = matching.SOMEONE if other.is_alive else matching.SOMETHING
    return replace(situation, target=other.definite, problem=frozenset({kind})), in_scene
