"""Print stories' names, and find the story that a name on the command line means."""

import re
from collections.abc import Collection, Iterable

from companion.campaign.household import FIRST_STORY, as_heard
from companion.errors import CompanionError
from companion.rules.naming import folded


def describe(story: str) -> str:
    return f"story {story!r}" if story else "first story"


def listing(stories: Iterable[str]) -> str:
    return ", ".join(repr(story or "first") for story in stories)


def matching_story(name: str, stories: Collection[str]) -> str | None:
    """The story with this name, or else with one that is spelt or pronounced like it."""
    alike = (story for form in (str, folded, as_heard) for story in stories if form(story) == form(name))
    return next((story for story in alike if bool(story) == bool(name)), None)


def story_called(name: str, stories: Collection[str]) -> str:
    if (story := matching_story(name, stories)) is not None:
        return story
    if FIRST_STORY in stories and re.fullmatch("(the|our|my)?(first|1st)(story)?", folded(name)):
        return FIRST_STORY
    raise CompanionError(f"there is no story called {name[:40]!r}; choose from {listing(stories)}")
