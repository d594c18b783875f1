"""Turn the marks in story text, `[splash]` and `[gruff] "Halt!"`, into sounds and characters' voices."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from companion.shared_types.events import Event, event
from companion.story.schema import Sound, Voice

_VOICE, _SOUND = "|".join(get_args(Voice)), "|".join(get_args(Sound))
_MARK = re.compile(rf'\[(?P<sound>{_SOUND})\]|\[(?P<voice>{_VOICE})\] *"(?P<speech>[^"]+)"')
_QUOTE = re.compile(rf'(\[(?:{_VOICE})\] *)?("[^"]+")')
_MARKED = (
    "tale",
    "told",
    "beat",
    "adventure_started",
    "adventure_ended",
    "cliffhanger",
    "cliffhanger_resumed",
    "recap_cliffhanger",
)
_ADD_WORDS_AFTER = ("adventure_ended", "cliffhanger")


def in_voice(text: str, voice: str) -> str:
    """Give the voice to all speech that has none."""
    return _QUOTE.sub(lambda quote: f"{quote[1] or f'[{voice}] '}{quote[2]}", text) if voice else text


def unmarked(text: str) -> str:
    """Only the words that are heard."""
    return " ".join(_MARK.sub(lambda mark: mark["speech"] or "", text).split())


def has_sound(text: str) -> bool:
    return any(mark["sound"] for mark in _MARK.finditer(text))


def performed(events: Iterable[Event]) -> list[Event]:
    return [part for told in events for part in (_parts(told) if _is_marked(told) else [told])]


def _is_marked(told: Event) -> bool:
    return told.kind in _MARKED and _MARK.search(told.facts["text"]) is not None


def _parts(told: Event) -> Iterator[Event]:
    """The event keeps the first stretch of narration, or the last if its wording goes on after the text."""
    text, start = told.facts["text"], 0
    marks = list(_MARK.finditer(text))
    own = len(marks) if told.kind in _ADD_WORDS_AFTER else 0
    for index, mark in enumerate([*marks, None]):
        narration = text[start : mark.start() if mark else None].strip()
        if index == own:
            yield Event(told.kind, {**told.facts, "text": narration})
        elif narration:
            yield event("told" if told.kind == "told" else "tale", text=narration)
        if mark:
            start = mark.end()
            if mark["sound"]:
                yield event("sound_effect", name=mark["sound"])
            else:
                yield event("character_says", voice=mark["voice"], text=mark["speech"])
