"""Read an adventure out, a beat at a time, while one of the family narrates."""

from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story import runner
from companion.story.context import StoryContext
from companion.story.ideas import draw_idea
from companion.story.library import Library
from companion.story.picking import names_of
from companion.story.progress import Attempt, Offer
from companion.story.script import Script, open_script

BEAT_MINUTES = 3
FREE_PLAY_BEATS = 3
"""What a story with no adventure is reckoned to have left."""
TITLES_READ = 4


def start(library: Library, move: Move, context: StoryContext) -> list[Event]:
    left = context.progress.adventure
    script = runner.begin(library, context, move)
    events = [event("adventure_left", title=left.title)] if left and left.beat else []
    events.append(event("adventure_started", title=script.quest.title, text=script.say(script.adventure.hook)))
    return events if left or context.habits.length == "short" else [*events, event("adventure_how")]


def can_open(library: Library, context: StoryContext) -> bool:
    return open_script(library, context) is not None


def mean_to(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """An idea came in the same breath as a roll. Only its approach is kept."""
    if context.progress.adventure:
        context.progress.adventure.approach = move.text("approach")
    return []


def note_roll(context: StoryContext, hero: str | None, *, success: bool) -> None:
    if quest := context.progress.adventure:
        quest.success = success
        if quest.approach:
            context.progress.last_attempt = Attempt(hero, quest.approach)


def go_on(library: Library, move: Move, context: StoryContext) -> list[Event]:
    if context.progress.adventure is None:
        hanging = _pick_up(context)
        return [*hanging, event("what_now")] if hanging else draw_idea(library, context, "surprise")
    script = runner.current(library, context)
    if hanging := _pick_up(context):
        return [*hanging, *now(script)]
    if script.choices and not script.quest.reminded:
        script.quest.reminded = True
        return [_which_way(script)]
    if script.choices:
        return choose(library, Move("choose_path"), context)
    events = _settle(script)
    following = runner.advance(library, script)
    events += _arrive(following) if following else _end(script)
    newcomers = script.number == 1 and not context.progress.finished and context.habits.length != "short"
    return [*events, event("beat_how")] if newcomers else events


def choose(library: Library, move: Move, context: StoryContext) -> list[Event]:
    script = runner.current(library, context)
    return [event("path_taken", path=runner.take_path(script, move)), *now(script)]


def pick_title(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """One of the titles that were just read out, by its position."""
    titles = context.habits.offer.options
    if context.habits.offer.kind != "titles" or not titles:
        raise Refused("no_choice")
    title = titles[min(move.number("position") or context.random.randint(1, len(titles)), len(titles)) - 1]
    return start(library, move.plus(title=title), context)


def hurry(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """Fit what is left into the minutes that are left."""
    minutes, script = move.number("minutes", 0), open_script(library, context)
    beats_left = len(script.adventure.beats) - script.number + 1 if script else FREE_PLAY_BEATS
    if minutes < BEAT_MINUTES:
        won = script and script.is_last and script.quest.success
        return finish(library, move, context) if won else cliffhanger(library, move, context)
    if minutes >= beats_left * BEAT_MINUTES:
        return [event("nearly_there" if beats_left == 1 else "time_enough")]
    if script is None:
        return [event("time_short"), *draw_idea(library, context, "ending")]
    return [event("shortcut"), *_arrive(runner.reach(library, script, len(script.adventure.beats)))]


def cliffhanger(library: Library, move: Move, context: StoryContext) -> list[Event]:
    script = open_script(library, context)
    if script and script.adventure.cliffhanger and not script.is_last and not context.progress.cliffhanger:
        text = script.say(script.adventure.cliffhanger)
    else:
        text = draw_idea(library, context, "cliffhanger")[0].facts["text"]
    context.progress.cliffhanger, context.habits.offer = text, Offer("cliffhanger")
    return [event("cliffhanger", text=text)]


def finish(library: Library, move: Move, context: StoryContext) -> list[Event]:
    script = open_script(library, context)
    if script is None:
        return draw_idea(library, context, "ending")
    return (_settle(script) if script.is_last else [event("skip_to_end")]) + _end(script)


def leave(library: Library, move: Move, context: StoryContext) -> list[Event]:
    if context.progress.adventure is None:
        raise Refused("no_adventure")
    title = context.progress.adventure.title
    context.progress.adventure, context.progress.cliffhanger, context.habits.offer = None, "", Offer()
    return [event("adventure_left", title=title)]


def remind(library: Library, move: Move, context: StoryContext) -> list[Event]:
    script = runner.current(library, context)
    return [heading(script), *now(script)]


def list_titles(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """A few at a time, since nobody can hold ten titles by ear."""
    titles = [cover.title for cover in library.adventures.covers.values()]
    some = [context.deck("titles").draw(titles) or "" for _ in titles[:TITLES_READ]]
    context.habits.offer = Offer("titles", options=some)
    return [event("adventure_titles", count=len(titles), titles=some, title=some[0])]


def heading(script: Script) -> Event:
    goal = script.say(script.adventure.goal, beat=0, sentence=False)
    return event("adventure_goal" if goal else "adventure_title", title=script.quest.title, goal=goal)


def now(script: Script) -> list[Event]:
    """Say what the heroes face."""
    problem = script.problem
    events = [event("beat", text=script.say(problem.text if problem else script.adventure.hook))]
    if problem and problem.tries and script.context.habits.length == "long":
        events.append(event("beat_hint", text=script.say(problem.suggestions[0], sentence=False)))
    return events


def titles_to_say(library: Library) -> list[str]:
    return [way for key, cover in library.adventures.covers.items() for way in names_of(key, cover)]


def _pick_up(context: StoryContext) -> list[Event]:
    """Pick up a story that was left hanging."""
    text, context.progress.cliffhanger = context.progress.cliffhanger, ""
    return [event("cliffhanger_resumed", text=text)] if text else []


def _which_way(script: Script) -> Event:
    *first, last = (path.name for path in script.choices)
    return event("which_way", first=", ".join(first) or last, last=last)


def _settle(script: Script) -> list[Event]:
    """Say how the beat came out. One that was talked through, with no roll, went well."""
    if script.problem is None:
        return []
    success = script.quest.success is not False
    written = script.say(runner.settle(script, success=success))
    told = f"{script.approach_line(script.quest.approach, success=success)} {written}".strip()
    return [event("beat", text=told)] if told else []


def _arrive(script: Script) -> list[Event]:
    script.context.habits.offer = Offer()
    return now(script)


def _end(script: Script) -> list[Event]:
    text = runner.ending(script)
    runner.close(script)
    return [event("adventure_ended", text=text, title=script.quest.title, asks=text.endswith("?"))]
