"""Move an adventure along, whoever narrates it. adventures.py and narrator/ only choose the words."""

from companion.shared_types.events import Refused
from companion.shared_types.moves import Move
from companion.story import maker
from companion.story.context import StoryContext
from companion.story.lexicon import thing_in
from companion.story.library import Library
from companion.story.picking import pick, ways_to_say
from companion.story.progress import Offer
from companion.story.script import Script, open_script


def current(library: Library, context: StoryContext) -> Script:
    if (script := open_script(library, context)) is None:
        raise Refused("adventure_missing" if context.progress.adventure else "no_adventure")
    return script


def begin(library: Library, context: StoryContext, asked: Move) -> Script:
    quest = context.progress.adventure = pick(library, asked, context)
    script = current(library, context)
    quest.title, quest.setting = _titled(script), script.adventure.setting
    context.progress.narrator, context.progress.cliffhanger, context.habits.offer = "family", "", Offer("adventure")
    return script


def settle(script: Script, *, success: bool) -> str:
    """Count how the problem came out, and return what is written for that."""
    quest, problem = script.quest, script.problem
    assert problem
    quest.luck, quest.success = quest.luck + (1 if success else -1), success
    quest.went_well = success
    return (script.way(quest.approach) or problem.success) if success or problem.ask else problem.failure


def advance(library: Library, script: Script) -> Script | None:
    """Go to the next problem. None when only the ending is left."""
    quest = script.quest
    if script.has_second:
        quest.second, quest.success, quest.approach = True, None, ""
        return script
    if script.is_last:
        return None
    hurried = quest.short and script.context.leading
    return reach(library, script, len(script.adventure.beats) if hurried else script.number + 1)


def reach(library: Library, script: Script, number: int) -> Script:
    quest = script.quest
    quest.beat, quest.path, quest.second, quest.interlude = number, None, False, ""
    _forget_last_problem(script)
    maker.recast(library, quest)
    script = current(library, script.context)
    if quest.making and script.place:
        quest.facts.append(f"took {script.place}")
    return script


def take_path(script: Script, move: Move) -> str:
    """Take a way by its name or its position, or else any. Return its name."""
    quest, names = script.quest, [path.name for path in script.choices]
    if not names:
        raise Refused("no_choice")
    said = [index for index, name in enumerate(names) if move.text("path") in ways_to_say(name)]
    quest.path = said[0] if said else min(move.number("position", 0), len(names)) - 1
    if quest.path < 0:
        quest.path = script.context.random.randrange(len(names))
    _forget_last_problem(script)
    script.context.habits.offer = Offer()
    quest.facts.append(f"took {names[quest.path]}")
    return names[quest.path]


def ending(script: Script) -> str:
    adventure = script.adventure
    earned = script.context.leading and script.first_true(adventure.endings)
    return script.say((script.quest.bumpy and adventure.bumpy_ending) or earned or adventure.ending, beat=0)


def close(script: Script) -> None:
    progress = script.context.progress
    progress.last_time = script.say(script.adventure.recap, beat=0, sentence=False)
    progress.adventure, progress.finished, progress.cliffhanger = None, script.quest.title, ""
    progress.threads, script.context.habits.offer = [], Offer()


def _forget_last_problem(script: Script) -> None:
    quest = script.quest
    quest.success, quest.approach, quest.reminded, script.context.progress.cliffhanger = None, "", False, ""


def _titled(script: Script) -> str:
    """A wish in a title takes capitals, like the rest."""
    wish = thing_in(script.quest.wish)
    return script.say(script.adventure.title, names={"wish": wish.name.title()} if wish else None)
