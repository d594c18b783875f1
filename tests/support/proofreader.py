"""Check the adventures and themes that we ship: `python -m tests.support.proofreader FILE...`."""

import re
import sys
from collections import Counter
from pathlib import Path

import msgspec

from companion.errors import CompanionError
from companion.story.placeholders import texts, wanted
from companion.story.schema import Adventure, Theme
from companion.yaml_files import read_yaml

UNSUITABLE = re.compile(
    r"\b(kill\w*|dead|death|die[sd]?|dying|blood\w*|murder\w*|destroy\w*|stab|stabs|guns?|wound\w*|stupid|idiot|ugly"
    r"|fat|hell|damn\w*|drunk|beer|wine|naked)\b",
    re.I,
)
UNSPEAKABLE = re.compile(
    r"[\d\"“”\N{EM DASH}\N{EN DASH}()*_<>;]|  | [,.!?]|\bNone\b|([a-z])\1\1\1|\b[Aa] [aeio]|(^|[.!?] )[a-z]"
)
CLOSED_QUESTION = re.compile(r"(^|[.!?] )(Can|Will|Do|Are|Is|Would|Could|Shall) [^.!?]*\?$")
# A voice would put the question's lift on "he asks".
TAGGED_QUESTION = re.compile(r", (he |she |it )?(says|asks)\b[^.!?,]*\?")
MOST_WORDS = {"hook": 36, "text": 28, "gentle": 28, "success": 22, "failure": 22, "look": 20, "helps": 20}
MOST_WORDS |= {"ending": 32, "bumpy_ending": 32, "recap": 20}


def problems_of(story):
    for beat in story.beats:
        for problem in beat.choice or [beat]:
            yield problem
            if problem.then:
                yield problem.then


def who_of(problem):
    return problem.who or getattr(problem, "foe", "")


def facts_of(problems):
    for problem in problems:
        yield from (f"{fate} {who_of(problem)}" for fate in ("friend", "tricked", "beaten") if who_of(problem))
        yield from (f"has {problem.prize}", problem.sets)
        yield f"took {getattr(problem, 'name', '') or getattr(problem, 'place', '')}"


def too_long(part):
    for key, most in MOST_WORDS.items():
        if len(getattr(part, key, "").split()) > most:
            yield f"`{key}` is over {most} words: {getattr(part, key)}"


def problem_faults(problem, facts):
    name = f'"{problem.text[:40]}"'
    yield from too_long(problem)
    for key in ("success", "failure", "look"):
        if not getattr(problem, key):
            yield f"{name} has no `{key}`"
    for text in filter(None, (problem.text, problem.gentle)):
        if not text.endswith("?") or CLOSED_QUESTION.search(text):
            yield f"this must end in an open question: {text}"
    if bool(who_of(problem)) == bool(problem.sort):
        yield f"{name} needs either `who` or `sort`"
    if not isinstance(problem.tries, dict) or len(problem.tries) < 2 or not set(problem.tries) <= set(problem.ways):
        yield f"{name} needs two or three `tries`, by approaches that are in its `ways`"
    if bool(problem.prize) != bool(problem.good_for):
        yield f"{name} needs `prize` and `good_for` together"
    yield from (f"a way is over 22 words: {text}" for text in problem.ways.values() if len(text.split()) > 22)
    needed = [*(line.when for line in problem.callbacks), getattr(problem, "when", ""), getattr(problem, "unless", "")]
    yield from (f"nothing makes `{fact}` true" for fact in needed if fact and fact not in facts)


def story_faults(story, scenes=()):
    problems = list(problems_of(story))
    facts = set(facts_of([*problems, *scenes]))
    yield from too_long(story)
    yield from (fault for problem in problems for fault in problem_faults(problem, facts))
    yield from (f"nothing makes `{line.when}` true" for line in story.endings if line.when not in facts)
    yield from (f"an ending is over 32 words: {line.text}" for line in story.endings if len(line.text.split()) > 32)
    yield from (f"{story.title} has no `{key}`" for key in ("goal", "recap", "bumpy_ending") if not getattr(story, key))
    if story.beats[0].choice:
        yield f"{story.title} opens with a choice"


def adventure_faults(adventure):
    yield from story_faults(adventure)
    choices = [beat for beat in adventure.beats if beat.choice]
    answers = len(choices) + sum(2 if (beat.choice or [beat])[0].then else 1 for beat in adventure.beats)
    if answers < (5 if adventure.bedtime else 7):
        yield f"it is over after {answers} answers"
    if not adventure.bedtime and not (choices and adventure.beats[-1].foe and adventure.cliffhanger):
        yield "it needs a choice, a last beat with a `foe`, and a `cliffhanger`"


def theme_faults(theme):
    facts = set(facts_of([*theme.scenes, *(problem for plot in theme.plots for problem in problems_of(plot))]))
    yield from (fault for scene in theme.scenes for fault in problem_faults(scene, facts))
    for plot in theme.plots:
        yield from story_faults(plot, theme.scenes)
        if len(plot.beats) != 2 or not plot.pal:
            yield f"{plot.title} needs exactly two beats, and a `pal`"
        if theme.stand_in and "wish" not in wanted(plot.hook):
            yield f"{plot.title} has no {{wish}} in its hook"
    free = [scene for scene in theme.scenes if not scene.when and not scene.unless]
    if len(free) < 6 or sum(scene.calm for scene in free) < 2:
        yield "it needs six scenes with no `when` or `unless`, two of them calm"
    if len({scene.place for scene in theme.scenes}) < len(theme.scenes):
        yield "two scenes share a `place`"
    if {plot.bedtime for plot in theme.plots} != {True, False}:
        yield "it needs a bedtime plot, and another"


def faults(path):
    """Whatever is wrong with one file."""
    data = read_yaml(path)
    is_theme = "plots" in data
    content = msgspec.convert(data, Theme if is_theme else Adventure)
    yield from theme_faults(content) if is_theme else adventure_faults(content)
    keys = list(data)
    if set(keys[keys.index("plots" if is_theme else "hook") :]) & {"title", "setting", "about", "bedtime", "stand_in"}:
        yield "`title`, `setting`, `about`, `bedtime` and `stand_in` come first"
    allowed = {"hero"} | ({"pal"} if is_theme else set()) | ({"wish"} if data.get("stand_in") else set())
    for text in texts(content):
        if not wanted(text) <= allowed:
            yield f"only {sorted(allowed)} can be filled here: {text}"
        spoken = text.endswith((".", "!", "?")) and (UNSPEAKABLE.search(text) or TAGGED_QUESTION.search(text))
        if found := UNSUITABLE.search(text) or spoken:
            yield f"{found[0]!r} can't be said: {text}"


def repeats(paths):
    """The long sentences that are in more than one file."""
    seen = Counter()
    for path in paths:
        sentences = (each for text in texts(read_yaml(path)) for each in re.split(r"(?<=[.!?]) ", text))
        seen.update({each for each in sentences if len(each.split()) >= 8 and each.endswith((".", "!"))})
    return [sentence for sentence, count in seen.items() if count > 1]


if __name__ == "__main__":
    files = [Path(name) for name in sys.argv[1:]]
    for file in files:
        try:
            for fault in faults(file):
                print(f"{file.name}: {fault}")
        except (CompanionError, msgspec.ValidationError) as error:
            sys.exit(f"{file.name}: {error}")
    for sentence in repeats(files):
        print(f"in two files: {sentence}")
