"""Lead the family through an adventure, a beat at a time."""

from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move
from companion.story.dreams import dreams_of, plan
from companion.story.english import key_words
from companion.story.ideas import draw_idea
from companion.story.library import Library
from companion.story.schema import Adventure
from companion.story.script import Script, open_script
from companion.story.stage import Stage
from companion.story.tale import Offer, Quest

MADE_UP = ""
"""The key of an adventure that is made from dreams."""
BEAT_MINUTES = 3
FREE_PLAY_BEATS = 3
"""What a story with no adventure is reckoned to have left."""
TITLES_READ = 4


def start(library: Library, move: Move, stage: Stage) -> list[Event]:
    left = stage.tale.adventure
    script = _begin(library, stage, MADE_UP if move.has("dreams") else _pick(library, move, stage))
    events = [event("adventure_left", title=left.title)] if left and left.beat else []
    events.append(event("adventure_started", title=script.quest.title, text=script.say(script.adventure.hook)))
    return events if left or stage.habits.length == "short" else [*events, event("adventure_how")]


def go_on(library: Library, move: Move, stage: Stage) -> list[Event]:
    if stage.tale.adventure is None:
        hanging = _pick_up(stage)
        return [*hanging, event("what_now")] if hanging else draw_idea(library, stage, "surprise")
    script = _script(library, stage)
    if hanging := _pick_up(stage):
        return [*hanging, *now(script)]
    if script.choices and not script.quest.reminded:
        script.quest.reminded = True
        return [_which_way(script)]
    if script.choices:
        return choose(library, Move("choose_path"), stage)
    events = _settle(script)
    events += _end(script) if script.is_last else _enter(script, script.number + 1)
    newcomers = script.number == 1 and not stage.tale.finished and stage.habits.length != "short"
    return [*events, event("beat_how")] if newcomers else events


def choose(library: Library, move: Move, stage: Stage) -> list[Event]:
    """Take a way by its name or its position, or else any."""
    script = _script(library, stage)
    names = [path.name for path in script.choices]
    if not names:
        raise Refused("no_choice")
    said = [index for index, name in enumerate(names) if move.text("path") in ways_to_say(name)]
    script.quest.path = said[0] if said else min(move.number("position", 0), len(names)) - 1
    if script.quest.path < 0:
        script.quest.path = stage.random.randrange(len(names))
    script.quest.success, stage.tale.cliffhanger = None, ""
    return [event("path_taken", path=names[script.quest.path]), *now(script)]


def hurry(library: Library, move: Move, stage: Stage) -> list[Event]:
    """Fit what is left into the minutes that are left."""
    minutes, script = move.number("minutes", 0), open_script(library, stage)
    beats_left = len(script.adventure.beats) - script.number + 1 if script else FREE_PLAY_BEATS
    if minutes < BEAT_MINUTES:
        won = script and script.is_last and script.quest.success
        return finish(library, move, stage) if won else cliffhanger(library, move, stage)
    if minutes >= beats_left * BEAT_MINUTES:
        return [event("nearly_there" if beats_left == 1 else "time_enough")]
    if script is None:
        return [event("time_short"), *draw_idea(library, stage, "ending")]
    return [event("shortcut"), *_enter(script, len(script.adventure.beats))]


def cliffhanger(library: Library, move: Move, stage: Stage) -> list[Event]:
    script = open_script(library, stage)
    if script and script.adventure.cliffhanger and not script.is_last and not stage.tale.cliffhanger:
        text = script.say(script.adventure.cliffhanger)
    else:
        text = draw_idea(library, stage, "cliffhanger")[0].facts["text"]
    stage.tale.cliffhanger, stage.habits.offer = text, Offer("cliffhanger")
    return [event("cliffhanger", text=text)]


def finish(library: Library, move: Move, stage: Stage) -> list[Event]:
    script = open_script(library, stage)
    if script is None:
        return draw_idea(library, stage, "ending")
    return (_settle(script) if script.is_last else [event("skip_to_end")]) + _end(script)


def leave(library: Library, move: Move, stage: Stage) -> list[Event]:
    if stage.tale.adventure is None:
        raise Refused("no_adventure")
    title = stage.tale.adventure.title
    stage.tale.adventure, stage.tale.cliffhanger, stage.habits.offer = None, "", Offer()
    return [event("adventure_left", title=title)]


def remind(library: Library, move: Move, stage: Stage) -> list[Event]:
    script = _script(library, stage)
    return [heading(script), *now(script)]


def list_titles(library: Library, move: Move, stage: Stage) -> list[Event]:
    """A few at a time, since nobody can hold ten titles by ear."""
    titles = [adventure.title for adventure in library.adventures.values()]
    some = [stage.deck("titles").draw(titles) for _ in titles[:TITLES_READ]]
    stage.habits.offer = Offer("titles")
    return [event("adventure_titles", count=len(titles), titles=some, title=some[0])]


def heading(script: Script) -> Event:
    goal = script.say(script.adventure.goal, beat=0, sentence=False)
    return event("adventure_goal" if goal else "adventure_title", title=script.quest.title, goal=goal)


def now(script: Script) -> list[Event]:
    """Say what the heroes face."""
    problem = script.problem
    events = [event("beat", text=script.say(problem.text if problem else script.adventure.hook))]
    if problem and problem.tries and script.stage.habits.length == "long":
        events.append(event("beat_hint", text=script.say(problem.suggestions[0], sentence=False)))
    return events


def ways_to_say(name: str) -> list[str]:
    """A name and its endings: "the rope bridge", "rope bridge" and "bridge"."""
    words = name.split()
    return [" ".join(words[start:]) for start, word in enumerate(words) if not start or key_words(word)]


def titles_to_say(library: Library) -> list[str]:
    return [way for key, adventure in library.adventures.items() for way in _names(key, adventure)]


def _names(key: str, adventure: Adventure) -> list[str]:
    """The title, the end of it, a word from it, or the file's name."""
    return [*ways_to_say(adventure.title), *key_words(adventure.title), key]


def _script(library: Library, stage: Stage) -> Script:
    script = open_script(library, stage)
    if script is None:
        raise Refused("adventure_missing" if stage.tale.adventure else "no_adventure")
    return script


def _pick(library: Library, move: Move, stage: Stage) -> str:
    adventures, deck = library.adventures, stage.deck("adventure")
    if named := [key for key, adventure in adventures.items() if move.text("title") in _names(key, adventure)]:
        return deck.draw(named) or named[0]
    setting = move.text("setting", stage.tale.setting)
    local = [key for key, adventure in adventures.items() if setting and adventure.setting == setting]
    # The story's own setting comes first, but only a setting that was asked for is worth a repeat.
    if key := deck.draw(local, rest=0 if move.has("setting") else len(adventures) - 1):
        return key
    made_up = [MADE_UP] if dreams_of(stage.state.party) else []
    return deck.draw([*adventures, *made_up], lambda _: True) or MADE_UP


def _begin(library: Library, stage: Stage, key: str) -> Script:
    quest = stage.tale.adventure = plan(library.dreams, stage) if key == MADE_UP else Quest(key)
    script = _script(library, stage)
    quest.title, quest.setting = script.say(script.adventure.title), script.adventure.setting
    stage.tale.cliffhanger, stage.habits.offer = "", Offer("adventure")
    return script


def _pick_up(stage: Stage) -> list[Event]:
    """Pick up a story that was left hanging."""
    text, stage.tale.cliffhanger = stage.tale.cliffhanger, ""
    return [event("cliffhanger_resumed", text=text)] if text else []


def _which_way(script: Script) -> Event:
    *first, last = (path.name for path in script.choices)
    return event("which_way", first=", ".join(first) or last, last=last)


def _settle(script: Script) -> list[Event]:
    """Say how the beat came out. One that was talked through, with no roll, went well."""
    problem, failed = script.problem, script.quest.success is False
    if problem is None:
        return []
    script.quest.luck += -1 if failed else 1
    text = problem.failure if failed else problem.success
    return [event("beat", text=script.say(text))] if text else []


def _enter(script: Script, number: int) -> list[Event]:
    quest, stage = script.quest, script.stage
    quest.beat, quest.path, quest.reminded, quest.success = number, None, False, None
    stage.tale.cliffhanger, stage.habits.offer = "", Offer()
    return now(script)


def _end(script: Script) -> list[Event]:
    adventure, quest, stage = script.adventure, script.quest, script.stage
    bumpy = quest.luck < 0 or quest.success is False
    text = script.say((bumpy and adventure.bumpy_ending) or adventure.ending, beat=0)
    stage.tale.adventure, stage.tale.finished, stage.tale.cliffhanger = None, quest.title, ""
    stage.tale.threads, stage.habits.offer = [], Offer()
    return [event("adventure_ended", text=text, title=quest.title, asks=text.endswith("?"))]
