"""Purge the text of forgotten notes from a save and its copies. Until then, undo can bring a note back."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.campaign.history import Snapshot
from companion.english.language import language
from companion.rules.naming import folded
from companion.saves import copies, files
from companion.saves.tables import StoredStep, Tables
from companion.shared_types.events import Event
from companion.shared_types.moves import Move
from companion.story.cast import borrowed_from
from companion.story.progress import Offer

_PURGED = Move("forgotten_note")
"""Stands in the journal where a note was made or forgotten, so that every step keeps its number."""
_GAP = "…"


def forgotten_notes(tables: Tables) -> dict[str, set[str]]:
    """For each story with a "forget" that has been neither undone nor purged, the notes that are gone."""
    return {story: _forgotten_in(tables, story) for story in tables.stories_with("forget")}


def purge(save: Path, notes: Mapping[str, set[str]]) -> None:
    """Remove these notes, by story, from a save and all its copies. No connection to the save may be open."""
    with copies.locking_copies(save):
        found = copies.survey(save)
        if save not in found.intact:  # Its backup will take over, and be purged at a later start.
            return
        for path in found.unreadable:
            _blank_out(path, [note for forgotten in notes.values() for note in forgotten])
        for path in found.intact:
            copies.rewrite(path, partial(_purge_tables, notes=notes))


def _forgotten_in(tables: Tables, story: str) -> set[str]:
    made: dict[str, str] = {}
    gone: dict[str, str] = {}
    cursor = tables.cursors()[story]
    for step in tables.steps(story):
        intents = {move.intent for move in step.moves}
        if step.number > cursor:
            break
        if "new_game" in intents:  # What that wiped was not forgotten, and undo can still bring it back.
            made = {}
        made |= {folded(note): note for note in map(_note_of, step.moves) if note}
        if "forget" in intents:
            gone |= made
        if step.moment:  # Whatever is still known, or is known again, was not forgotten.
            kept = {folded(note): note for note in step.moment.tale.notes}
            made, gone = made | kept, {key: note for key, note in gone.items() if key not in kept}
    return set(gone.values())


def _note_of(move: Move) -> str:
    return " ".join(move.all("note")).replace(" 's ", "'s ") if move.intent == "remember" else ""


def _purge_tables(tables: Tables, notes: Mapping[str, set[str]]) -> None:
    own, household = forgotten_notes(tables), tables.household()
    for story, cursor in tables.cursors().items():
        if not (household and (story in notes or story in own)):
            continue
        steps = list(tables.steps(story))
        now = next(step.moment for step in steps if step.number == cursor and step.moment)
        words = _ForgottenWords(notes.get(story, set()) | own.get(story, set()), now)
        tables.put_steps(story, (words.redact_step(step, undone=step.number > cursor) for step in steps))
        habits = household.habits
        habits.withdrawn = [text for text in habits.withdrawn if not words.are_in(text)]
        if any(map(words.are_in, [habits.offer.behind, *habits.offer.options])):
            habits.offer = Offer()
        tables.put_household(household, moves=0)


class _ForgottenWords:
    """Removes some notes from stored steps, with any phrases that the storyteller borrowed from them."""

    def __init__(self, notes: Collection[str], now: Snapshot) -> None:
        self._notes = set(map(folded, notes))
        kept = [note for note in now.tale.notes if folded(note) not in self._notes]
        heroes = [name for state in now.games.values() for name in state.get("heroes", {})]
        self._in_use = {folded(text) for text in heroes + [text for note in kept for text in borrowed_from(note)]}
        texts = {text for note in notes for text in borrowed_from(note) if folded(text) not in self._in_use}
        longest_first = "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)" if texts else "(?!)", re.IGNORECASE)

    def are_in(self, text: str) -> bool:
        return self._pattern.search(text) is not None

    def redact_step(self, step: StoredStep, *, undone: bool) -> StoredStep:
        moves = tuple(move for move in step.moves if move.intent != "forget" and not self._is_made_by(move))
        if undone and any(move.intent == "forget" for move in step.moves):
            moves += (Move("forget"),)  # If it is redone, it is purged in its turn.
        return replace(
            step,
            moves=moves or (_PURGED,) * bool(step.moves),
            events=tuple(map(self._redact_event, step.events)),
            moment=step.moment and self._redact_snapshot(step.moment),
        )

    def _is_made_by(self, move: Move) -> bool:
        return move.intent == "remember" and folded(_note_of(move)) in self._notes

    def _redact_event(self, told: Event) -> Event:
        texts = {name: text for name in ("note", "text") if isinstance(text := told.facts.get(name), str)}
        return Event(told.kind, told.facts | {name: self._redact_text(text) for name, text in texts.items()})

    def _redact_text(self, text: str) -> str:
        return text if folded(text) in self._in_use else self._pattern.sub(_GAP, text)

    def _redact_snapshot(self, snapshot: Snapshot) -> Snapshot:
        progress = replace(
            snapshot.tale,
            notes=[note for note in snapshot.tale.notes if folded(note) not in self._notes],
            threads=[thread for thread in snapshot.tale.threads if not self.are_in(thread.text)],
            cliffhanger="" if self.are_in(snapshot.tale.cliffhanger) else snapshot.tale.cliffhanger,
        )
        return replace(snapshot, tale=progress)


def _blank_out(path: Path, notes: Collection[str]) -> None:
    """Overwrite the notes' words in a file that SQLite can't edit, and keep the rest, which may be worth rescuing."""
    content = before = path.read_bytes()
    for note in notes:
        words = re.findall(r"\w+", note)
        distinctive = [word for word in words if word.lower() not in language().small_words | language().determiners]
        patterns = [re.compile(re.escape(word.encode()), re.IGNORECASE) for word in distinctive if len(word) > 2]
        found = [pattern for pattern in patterns if pattern.search(before)]
        if 2 * len(found) > len(patterns):  # Damage may have taken some of its words.
            for pattern in [re.compile(re.escape(note.encode()), re.IGNORECASE), *found]:
                content = pattern.sub(lambda word: b"_" * len(word[0]), content)
    if content != before:
        with files.replacing(path) as draft:
            draft.write_bytes(content)
