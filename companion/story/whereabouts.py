"""Work out the story's setting and situation from a family's words, of which none is kept."""

import functools
import re

import msgspec

from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move
from companion.story import lexicon
from companion.story.context import StoryContext
from companion.story.english import words_of
from companion.story.library import STORY
from companion.story.settings import Setting, Situation
from companion.yaml_files import read_yaml


class SettingWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    within: Setting = ""
    faraway: tuple[str, ...] = ()
    everyday: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()


class SettingsFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/story/settings.yaml."""

    settings: dict[Setting, SettingWords]
    situations: dict[Situation, frozenset[str]]
    whereabouts: str
    asides: frozenset[str]


@functools.cache
def settings_file() -> SettingsFile:
    return msgspec.convert(read_yaml(STORY / "settings.yaml"), SettingsFile)


@functools.cache
def places(*kinds: str) -> dict[str, str]:
    """The setting that each place of these kinds stands for."""
    settings = settings_file().settings.items()
    return {place: name for name, words in settings for kind in kinds for place in getattr(words, kind)}


def wider(setting: str) -> str:
    return next((words.within for name, words in settings_file().settings.items() if name == setting), "")


def change_setting(context: StoryContext, setting: str) -> list[Event]:
    context.progress.setting = setting
    if context.progress.adventure:
        context.progress.adventure.setting = setting
    return [event(f"setting_{setting or 'none'}")]


def follow_note(context: StoryContext, note: str) -> list[Event]:
    """Move the story to where a new note says that it is."""
    setting = setting_in(note, parts=not context.setting)
    return change_setting(context, setting) if setting and setting != context.setting else []


def drop_note(context: StoryContext, note: str) -> None:
    if context.progress.setting and setting_in(note, parts=False) == context.progress.setting:
        change_setting(context, "")


def setting_in(note: str, *, parts: bool) -> str:
    """In "we are in the kitchen of a pirate ship", the ship. A kitchen alone counts only with `parts`."""
    found = re.fullmatch(settings_file().whereabouts, note.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"), re.I)
    return setting_of(found["place"], parts=parts) if found else ""


def setting_of(place: str, *, parts: bool = True) -> str:
    words = [word.lower() for word in words_of(place)]
    return _first_place(words, places("faraway", "everyday")) or (_first_place(words, places("parts")) if parts else "")


def situation_of(roll: Move) -> str:
    """What "Mimo rolls to creep past the guard" is a case of."""
    deed = lexicon.idea_in(" ".join([*roll.texts("verb"), *roll.texts("attempt")])).family
    return next((name for name, deeds in settings_file().situations.items() if deed in deeds), "")


def _first_place(words: list[str], known: dict[str, str]) -> str:
    """The longest name wins, and of two side by side the second: a "forest school" is a school."""
    setting, start = "", 0
    while start < len(words) and words[start] not in settings_file().asides:
        runs = (words[start:end] for end in range(len(words), start, -1))
        name = next((run for run in runs if " ".join(run) in known), [])
        if setting and not name:
            break
        setting, start = known.get(" ".join(name), ""), start + max(len(name), 1)
    return setting
