"""Import an export's stories into a save, in one transaction."""

from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from companion import limits
from companion.campaign.content import Content
from companion.campaign.household import Household
from companion.campaign.new_names import check_story_name
from companion.errors import CompanionError
from companion.rules import games
from companion.saves import files
from companion.saves.export import Export, Story
from companion.saves.save import Save
from companion.saves.story_names import describe, matching_story
from companion.saves.tables import Tables
from companion.shared_types.events import Refused

_CURE = "keep both with --as NAME, or overwrite it with --replace"
_BAD_NAMES = {
    "name_too_long": f"a story's name has at most {limits.NAME_CHARACTERS} letters",
    "first_story_taken": "said aloud, {name} means the story that has no name",
    "story_taken": "there is already a story {name}",
    "story_name_unclear": "a story called {name} couldn't be asked for aloud",
}


@dataclass
class Merged:
    """What an import did with each story."""

    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    already_there: list[str] = field(default_factory=list)
    copy: str = ""
    """Where the save was kept as it was, before a story in it was replaced."""


def merge(save: Save, export: Export, *, overwrite: bool = False, new_name: str | None = None) -> Merged:
    """Import the stories. One whose name a different story has is refused, unless `overwrite` or `new_name` is set."""
    with save.reading() as tables:
        ours = tables.household() if tables else None
        played = [name for name in tables.cursors() if _is_played(tables, name)] if tables else []
        same = [story.name for story in export.stories if tables and _has_same_story(tables, story)]
    merged, arrivals = Merged(already_there=same), dict[str, Story]()
    listed, theirs = ours.stories if ours else [], export.household.stories
    for story in export.stories:
        rivals = [name for name in listed if played and name not in arrivals and name not in theirs]
        name = story.name if story.name in listed else matching_story(story.name, rivals) or story.name
        taken = name in played
        if story.name in same or (taken and len(story.steps) == 1):
            continue
        if taken and new_name is not None:
            name, taken, new_name = _checked(new_name, [*listed, *theirs]), False, None
        if taken and not overwrite:
            raise CompanionError(f"{save.path} has a different {describe(name)}; {_CURE}")
        arrivals[name] = story
        (merged.replaced if taken else merged.added).append(name)
    if arrivals:
        household = _joined(ours if played else None, export.household, [*listed, *arrivals])
        merged.copy = _keep_a_copy(save) if merged.replaced else ""
        _write(save, household, arrivals)
    return merged


def _is_played(tables: Tables, name: str) -> bool:
    return next(tables.steps(name, 1), None) is not None


def _has_same_story(tables: Tables, story: Story) -> bool:
    pairs = zip_longest(tables.steps(story.name), story.decoded_steps())
    return tables.cursors().get(story.name) == story.cursor and all(ours == theirs for ours, theirs in pairs)


def _checked(name: str, stories: list[str]) -> str:
    name = " ".join(name.split())
    try:
        check_story_name(name, stories, Content(), games.DEFAULT)
        if matching_story(name, stories):
            raise Refused("story_taken")
    except Refused as refusal:
        cause = _BAD_NAMES[refusal.event.kind].format(name=repr(name[: limits.NAME_CHARACTERS]))
        raise CompanionError(f"{cause}; choose another name for --as") from None
    return name


def _joined(ours: Household | None, theirs: Household, stories: list[str]) -> Household:
    """Merge the households. A save that has been played keeps its settings, and gains the export's heroes."""
    stories = list(dict.fromkeys(stories if ours else [*theirs.stories, *stories]))
    if len(stories) > limits.STORIES:
        raise CompanionError(f"that would make over {limits.STORIES} stories; import into another file with --save")
    if not ours:
        return replace(theirs, stories=stories)
    newcomers = {name: hero for name, hero in theirs.cast.items() if name not in ours.cast}
    cast = dict(islice((ours.cast | newcomers).items(), limits.HEROES))
    return replace(ours, stories=stories, aliases=theirs.aliases | ours.aliases, cast=cast)


def _keep_a_copy(save: Save) -> str:
    copy = files.unused_name(save.path, "replaced")
    with save.reading() as tables, files.replacing(copy, like=save.path) as draft:
        assert tables
        files.write_copy(tables, draft)
    return str(copy)


def _write(save: Save, household: Household, stories: dict[str, Story]) -> None:
    with save.writing() as tables:
        tables.put_household(household, moves=sum(len(story.steps) for story in stories.values()))
        for name, story in stories.items():
            tables.put_cursor(name, story.cursor)
            tables.put_steps(name, story.decoded_steps())
