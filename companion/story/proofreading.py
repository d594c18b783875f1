"""Hold the story files that we ship to the rules in intents/story/README.md."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import msgspec

from companion.story import checking, lexicon, matching, voices
from companion.story.checking import problems_of
from companion.story.library import STORY, Library
from companion.story.placeholders import texts, wanted
from companion.story.schema import Adventure, Interlude, Outcome, Problem, Theme
from companion.yaml_files import read_yaml

FOLDERS = ("adventures", "themes", "outcomes", "activities")
UNSUITABLE = re.compile(
    r"\b(kill\w*|dead|death|die[sd]?|dying|blood\w*|murder\w*|destroy\w*|stab|stabs|guns?|wound\w*|stupid|idiot|ugly"
    r"|fat|hell|damn\w*|drunk|beer|wine|naked)\b",
    re.I,
)
_UNSPEAKABLE = re.compile(
    r"[\d“”\N{EM DASH}\N{EN DASH}()*_<>;]|  | [,.!?]|\bNone\b|([a-z])\1\1\1|\b[Aa] [aeio]|(^|[.!?] )[a-z]"
)
_CLOSED_QUESTION = re.compile(r"(^|[.!?] )(Can|Will|Do|Are|Is|Would|Could|Shall) [^.!?]*\?$")
_COMMAND = r"(good ?bye|bye|stop|undo|help|pause|hush|shush|quiet|louder|again)\b"
_ASKS_FOR_A_COMMAND = re.compile(
    rf"\b(say|shout|whisper|chant|sing|call|squeak),? (for )?{_COMMAND}[^.!?]*\?$"
    rf'|"{_COMMAND}[^"]*" [^.!?]*\bsay (it|that)',
    re.I,
)
_WHOLE_SPEECH = re.compile(r'(?:^|(?<=[.!?] )|(?<=\] ))"[^"]+[.!?]"(?= [A-Z{\[]|$)')
_MOST_WORDS = {"hook": 24, "text": 22, "gentle": 22, "success": 12, "failure": 12, "look": 20, "why": 20, "helps": 12}
_MOST_WORDS |= {"ending": 24, "bumpy_ending": 24, "recap": 14}
_OUTCOME_WORDS, _INTERLUDE_WORDS, _ASIDE_WORDS = 15, 12, 10
_COVER = {"title", "setting", "about", "bedtime", "stand_in"}


def files_under(path: Path) -> list[Path]:
    """Those of our story files that are at this path, or beneath it."""
    ours = (file for folder in FOLDERS for file in sorted(Path(str(STORY), folder).glob("*.yaml")))
    inside = path.resolve().is_relative_to(Path(str(STORY)).resolve())
    return [file for file in ours if inside and file.resolve().is_relative_to(path.resolve())]


def faults(library: Library, path: Path) -> list[str]:
    data, content = read_yaml(path), object()
    match path.parent.name:
        case "adventures":
            content = adventure = msgspec.convert(data, Adventure)
            mistakes, found = checking.in_adventure(library, adventure), _in_adventure(adventure)
        case "themes":
            content = theme = msgspec.convert(data, Theme)
            problems = [*_scenes_of(theme), *(problem for plot in theme.plots for problem in problems_of(plot))]
            mistakes, found = checking.in_problems(library, problems, in_theme=True, whole=theme), _in_theme(theme)
        case "outcomes":
            content = outcomes = msgspec.convert(data, list[Outcome])
            mistakes, found = checking.in_outcomes(library, outcomes, ["hero"]), _in_outcomes(outcomes, calm=False)
        case _:
            content = interludes = msgspec.convert(data, list[Interlude])
            mistakes, found = iter(()), chain.from_iterable(map(_in_interlude, interludes))
    wrong = (f"{problem}: {text}" for text, problem in chain(mistakes, checking.in_marks(content)))
    return [*wrong, *found, *_in_wording(content), *_in_cover(data)]


def _in_cover(data: object) -> Iterator[str]:
    keys = list(data) if isinstance(data, dict) else ["hook"]
    if set(keys[keys.index("plots" if "plots" in keys else "hook") :]) & _COVER:
        yield "`title`, `setting`, `about`, `bedtime` and `stand_in` come first"


def _in_wording(content: object) -> Iterator[str]:
    for text in texts(content):
        heard = re.sub(r"\{[^}]*\}", "Word", voices.unmarked(text).replace('"', ""))
        if found := UNSUITABLE.search(text) or (heard.endswith((".", "!", "?")) and _UNSPEAKABLE.search(heard)):
            yield f"{found[0]!r} can't be said: {text}"
        if _ASKS_FOR_A_COMMAND.search(text):
            yield f"the answer to this would be taken for a command: {text}"
        if '"' in _WHOLE_SPEECH.sub("", text):
            yield f'speech must be whole sentences, with no "he says": {text}'


def _over(most: int, lines: Iterable[str], what: str) -> Iterator[str]:
    for line in lines:
        if len(voices.unmarked(line).split()) > most:
            yield f"{what} is over {most} words: {line}"


def _too_long(part: object) -> Iterator[str]:
    for key, most in _MOST_WORDS.items():
        yield from _over(most, [getattr(part, key, "")], f"`{key}`")


def _in_outcomes(outcomes: Iterable[Outcome], *, calm: bool) -> Iterator[str]:
    for outcome in outcomes:
        yield from _over(_OUTCOME_WORDS, (*outcome.success, *outcome.failure), "an outcome")
        if not (outcome.success and (outcome.failure or calm)):
            yield f"the outcome for {[*outcome.deeds, *outcome.thing]} needs `success` and `failure`"


def _in_interlude(interlude: Interlude) -> Iterator[str]:
    yield from _over(_INTERLUDE_WORDS, (interlude.text, interlude.success), "an activity")
    if not (interlude.ask and interlude.text.endswith("?")) or bool(interlude.answer) != (interlude.ask == "riddle"):
        yield f"this needs `ask`, a question at its end, and an `answer` only if it is a riddle: {interlude.text}"
    if not wanted(interlude.text + interlude.success) <= ({"the_thing", "thing:"} if wanted(interlude.text) else set()):
        yield f"only {{the_thing}} can be filled, and it must be in the `text`: {interlude.text}"


def _who(problem: Problem) -> str:
    return problem.who or getattr(problem, "foe", "")


def _facts(problems: Iterable[Problem]) -> Iterator[str]:
    for problem in problems:
        if _who(problem) and not problem.ask:
            yield from (f"{fate} {_who(problem)}" for fate in ("friend", "tricked", "beaten"))
        yield from (f"has {problem.prize}", problem.sets)
        yield f"took {getattr(problem, 'name', '') or getattr(problem, 'place', '')}"


def _in_problem(problem: Problem, facts: set[str], *, calm: bool) -> Iterator[str]:
    name, needed = f'"{problem.text[:40]}"', ("success", "look") if problem.ask else ("success", "failure", "look")
    yield from _too_long(problem)
    yield from _over(_ASIDE_WORDS, (line.text for line in problem.callbacks), "a callback")
    yield from _in_outcomes(problem.outcomes, calm=calm or bool(problem.ask))
    yield from (f"{name} has no `{key}`" for key in needed if not getattr(problem, key))
    for text in filter(None, (problem.text, problem.gentle)):
        if not text.endswith("?") or (_CLOSED_QUESTION.search(text) and not problem.ask):
            yield f"this must end in the narrator's own open question: {text}"
    if problem.ways or problem.sort:
        yield f"{name} has `ways` or `sort`; use `outcomes`, and `what` with `is`"
    if not problem.voice and any('"' in voices.unmarked(text) for text in _spoken(problem)):
        yield f"{name} has speech, so it needs a `voice`"
    if bool(problem.prize) != bool(problem.good_for):
        yield f"{name} needs `prize` and `good_for` together"
    if not problem.ask:
        yield from (f"{name} {fault}" for fault in _in_obstacle(problem))
    wanted_facts = [
        *(line.when for line in problem.callbacks),
        *(getattr(problem, key, "") for key in ("when", "unless")),
    ]
    yield from (f"nothing makes `{fact}` true" for fact in wanted_facts if fact and fact not in facts)


def _spoken(problem: Problem) -> Iterator[str]:
    return texts([problem.text, problem.gentle, problem.success, problem.failure, problem.outcomes, problem.callbacks])


def _in_obstacle(problem: Problem) -> Iterator[str]:
    if bool(_who(problem)) == bool(problem.what):
        yield "needs either `who` or `what`"
    if not isinstance(problem.tries, dict) or len(problem.tries) < 2:
        yield "needs two or three `tries`, by approach"
    for suggestion in problem.suggestions:
        idea = lexicon.idea_in(suggestion)
        if idea.thing and (about := lexicon.thing_in(_who(problem) or problem.what)) and about.name == idea.thing.name:
            idea = idea._replace(thing=None)
        situation = matching.Situation(idea, "", matching.properties_of(problem, _who(problem)))
        if not any(matching.fits(outcome, situation) for outcome in problem.outcomes):
            read = f"deed {idea.family or matching.NO_VERB}, thing {idea.thing.name if idea.thing else 'none'}"
            yield f'has no outcome for its own idea "{suggestion}" ({read})'


def _in_story(story: Adventure, scenes: Sequence[Problem] = ()) -> Iterator[str]:
    problems = list(problems_of(story))
    facts = set(_facts([*problems, *scenes]))
    yield from _too_long(story)
    yield from _over(_MOST_WORDS["text"], (beat.text for beat in story.beats if beat.choice), "a fork")
    yield from _over(_MOST_WORDS["ending"], (line.text for line in story.endings), "an ending")
    yield from _over(_ASIDE_WORDS, story.clues, "a clue")
    yield from (fault for problem in problems for fault in _in_problem(problem, facts, calm=story.bedtime))
    yield from (f"nothing makes `{line.when}` true" for line in story.endings if line.when not in facts)
    yield from (f"{story.title} has no `{key}`" for key in ("goal", "recap", "bumpy_ending") if not getattr(story, key))
    if any(
        '"' in voices.unmarked(text) for text in texts([story.hook, story.ending, story.bumpy_ending, story.endings])
    ):
        yield f"{story.title} has speech in its hook or an ending with no [voice] before it"
    if story.title.lower() in re.split("[.!?]", story.hook)[0].lower():
        yield f"{story.title} would be said twice running, as its hook opens with it"
    if story.beats[0].choice or story.beats[0].ask:
        yield f"{story.title} must open with an obstacle"


def _in_adventure(adventure: Adventure) -> Iterator[str]:
    yield from _in_story(adventure)
    choices = [beat for beat in adventure.beats if beat.choice]
    answers = len(choices) + sum(2 if (beat.choice or [beat])[0].then else 1 for beat in adventure.beats)
    if answers < (5 if adventure.bedtime else 7):
        yield f"it is over after {answers} answers"
    if not any(problem.ask for problem in problems_of(adventure)):
        yield "it needs an activity of its own"
    if not adventure.bedtime and not (choices and adventure.beats[-1].foe and adventure.cliffhanger):
        yield "it needs a choice, a last beat with a `foe`, and a `cliffhanger`"


def _scenes_of(theme: Theme) -> list[Problem]:
    return [problem for scene in theme.scenes for problem in (scene, scene.then) if problem]


def _in_theme(theme: Theme) -> Iterator[str]:
    scenes = _scenes_of(theme)
    facts = set(_facts([*scenes, *(problem for plot in theme.plots for problem in problems_of(plot))]))
    yield from (fault for scene in scenes for fault in _in_problem(scene, facts, calm=False))
    for plot in theme.plots:
        yield from _in_story(plot, scenes)
        if len(plot.beats) != 2 or not plot.pal:
            yield f"{plot.title} needs exactly two beats, and a `pal`"
        if theme.stand_in and not {"wish", "the_wish"} & wanted(plot.hook):
            yield f"{plot.title} has no {{wish}} in its hook"
    if not theme.stand_in and any({"wish", "the_wish"} & wanted(text) for text in texts(theme)):
        yield "only a theme with a `stand_in` can fill {wish}"
    free = [scene for scene in theme.scenes if not scene.when and not scene.unless]
    if len(free) < 6 or sum(scene.calm for scene in free) < 2 or sum(bool(scene.ask) for scene in free) < 3:
        yield "it needs six scenes with no `when` or `unless`, of which two are calm and three are activities"
    if len({scene.place for scene in theme.scenes}) < len(theme.scenes):
        yield "two scenes share a `place`"
    if {plot.bedtime for plot in theme.plots} != {True, False}:
        yield "it needs a bedtime plot, and another"
