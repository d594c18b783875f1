"""Bring an export's stories into a save, all or none."""

from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from companion import limits
from companion.errors import CompanionError
from companion.rules.naming import folded
from companion.saves import files
from companion.saves.export import Export, Story
from companion.saves.save import Save
from companion.saves.tables import Tables
from companion.table.household import Household, as_heard

_CURE = "keep both with --as NAME, or overwrite it with --replace"


@dataclass
class Merged:
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    already_there: list[str] = field(default_factory=list)
    copy: str = ""
    """Where the save was kept as it was, before a story in it was replaced."""


def merge(save: Save, export: Export, *, overwrite: bool = False, new_name: str | None = None) -> Merged:
    """A story whose name is taken by a different one is refused, unless it may overwrite it or take `new_name`."""
    with save.reading() as tables:
        ours = tables.household() if tables else None
        played = {folded(name): name for name in tables.cursors() if _is_played(tables, name)} if tables else {}
        same = [story.name for story in export.stories if tables and _is_held(tables, story)]
    merged, arrivals = Merged(already_there=same), dict[str, Story]()
    listed = {folded(name): name for name in ours.stories} if ours else {}
    for story in export.stories:
        name, taken = story.name, folded(story.name) in played
        name = listed.get(folded(name), name) if played else name
        if story.name in same or (taken and len(story.steps) == 1):
            continue
        if taken and new_name is not None:
            name, taken, new_name = _unused(new_name, [*listed, *export.household.stories]), False, None
        if taken and not overwrite:
            raise CompanionError(f"{save.path} has a different {describe(name)}; {_CURE}")
        arrivals[name] = story
        (merged.replaced if taken else merged.added).append(name)
    if arrivals:
        household = _joined(ours if played else None, export.household, [*listed.values(), *arrivals])
        merged.copy = _keep_a_copy(save) if merged.replaced else ""
        _write(save, household, arrivals)
    return merged


def describe(story: str) -> str:
    return f"story {story!r}" if story else "first story"


def _is_played(tables: Tables, name: str) -> bool:
    return next(tables.entries(name, 1), None) is not None


def _is_held(tables: Tables, story: Story) -> bool:
    pairs = zip_longest(tables.entries(story.name), story.entries())
    return tables.cursors().get(story.name) == story.cursor and all(ours == theirs for ours, theirs in pairs)


def _unused(name: str, taken: list[str]) -> str:
    if not any(letter.isalpha() for letter in name) or len(name) > limits.NAME_CHARACTERS or not name.isprintable():
        raise CompanionError(f"--as needs a name that can be said, of up to {limits.NAME_CHARACTERS} letters")
    if as_heard(name) in map(as_heard, taken):
        raise CompanionError(f"there is already a {describe(name)}; choose another name for --as")
    return name


def _joined(ours: Household | None, theirs: Household, stories: list[str]) -> Household:
    """A family that has played here keeps its own dice, volume and place, and learns the newcomers' names."""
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
            tables.put_entries(name, story.entries())
