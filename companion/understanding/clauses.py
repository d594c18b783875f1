"""Where, in a stretch of talk, a command could begin and be meant."""

import functools
from collections.abc import Iterator, Sequence

from companion.english.language import language
from companion.english.words import Pause, Word, phrase
from companion.shared_types.grammar import Choices, Phrase


@functools.cache
def _by_first_word(kind: str) -> dict[str, list[Phrase]]:
    found: dict[str, list[Phrase]] = {}
    for wording in map(phrase, getattr(language(), kind)):
        found.setdefault(wording[0], []).append(wording)
    return found


class Clauses:
    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self._texts = tuple(word.text for word in words)

    def past(self, index: int, *kinds: str) -> Iterator[int]:
        """The index after each phrase that stands here, from the language's lists with these names."""
        for kind in kinds if index < len(self._texts) else ():
            for wording in _by_first_word(kind).get(self._texts[index], ()):
                if self._texts[index : index + len(wording)] == wording:
                    yield index + len(wording)

    def has(self, index: int, kind: str) -> bool:
        return any(self.past(index, kind))

    def holds(self, kind: str, before: int | None = None) -> bool:
        return any(self.has(index, kind) for index in range(len(self.words) if before is None else before))

    def opening(self, *kinds: str) -> int:
        """The index after the run of such phrases that it opens with."""
        index = 0
        while ends := [*self.past(index, *kinds)]:
            index = max(ends)
        return index

    def name_at(self, index: int, heroes: Choices) -> tuple[int, str] | None:
        """The index after the hero's name that stands here, and that name."""
        for end in range(min(index + heroes.longest, len(self._texts)), index, -1):
            said = self._texts[index:end]
            if name := heroes.phrases.get(said) or next(iter(heroes.aliases.get(said, ())), None):
                return end, name
        return None

    def ends_sentence(self, index: int) -> bool:
        return index == len(self.words) or self.words[index - 1].pause is Pause.STOP

    def starts_clause(self, index: int) -> bool:
        return index == 0 or bool(self.words[index - 1].pause) or self.has(index, "joiners")

    def is_set_apart(self, start: int, end: int) -> bool:
        return all(index in (0, len(self.words)) or self.words[index - 1].pause for index in (start, end))

    @functools.cached_property
    def unmeant(self) -> list[bool]:
        """For each word, whether a command that began there would be supposed, remembered, forbidden or quoted."""
        flags: list[bool] = []
        unreal = forbidding = quoting = False
        opening = True  # nothing but fillers so far in this clause
        hanging = False  # an "if" with no comma yet: a recogniser's full stop does not end it
        quote_at = 0
        for index, word in enumerate(self.words):
            if index and (pause := self.words[index - 1].pause):
                unreal = unreal and (pause is Pause.COMMA or hanging)
                hanging = forbidding = False
            opening = opening or self.starts_clause(index)
            filler = self.has(index, "openers")
            quoting = (quoting or (0 < index == quote_at)) and not self.has(index, "joiners")
            forbidding = forbidding and word.text not in ("so", "but")
            flags.append(unreal or forbidding or quoting)
            if self.has(index, "unreal") or (opening and self.has(index, "unreal_openings")):
                unreal, hanging = True, opening
            forbidding = forbidding or (opening and self.has(index, "negations"))
            quote_at = max(self.past(index, "quoting"), default=quote_at)
            opening, quoting = opening and filler, quoting and filler
        return flags
