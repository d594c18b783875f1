"""Pick a child's answer out of the talk around it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from companion.english.language import language
from companion.english.words import Word, split
from companion.understanding.clauses import Clauses


def answers_in(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """The words without any thinking aloud; and what follows a "no wait", which replaces all before it."""
    clauses = Clauses(words)
    starts = [index for index in range(len(words)) if index == 0 or words[index - 1].pause]
    said = [(start, end) for start, end in pairwise([*starts, len(words)]) if not _is_aside(clauses, start, end)]
    if not said:
        return
    yield [word for start, end in said for word in words[start:end]]
    *_, before, last = [[], *(words[start:end] for start, end in said)]
    if before and {word.text for word in before} <= {word.text for word in last}:
        yield last  # said again, more fully: "Rosie, her name's Rosie"
    for index in reversed(range(said[0][0] + 1, len(words))):
        for after in sorted(clauses.past(index, "repairs"), reverse=True):
            # "A dragon with no tail" is not put right.
            if after > index + 1 or clauses.is_set_apart(index, after):
                yield [word for start, end in said for word in words[max(start, after) : end]]
                return


def is_chatter(text: str) -> bool:
    """What is said about a hero is a phrase, such as "a stripy tail". "The bus is late" is a sentence."""
    clauses = Clauses(words := split(text))
    if clauses.has(0, "chatter_openings") or clauses.has(0, "grown_ups"):
        return True
    for index, (before, word) in enumerate(pairwise(words)):
        if word.text in language().relatives and (index or word.text != "that"):  # "see that?"
            return False
        if word.text in language().chatter_words or (before.text == "'s" and word.text.endswith("ing")):
            return True
    return False


def _is_aside(clauses: Clauses, start: int, end: int) -> bool:
    """A clause such as "ooh, I know", "Mommy" or "not horns"."""
    if clauses.has(start, "denials") and start > 0:
        return True
    reached = {start}
    for index in range(start, end):
        if index in reached:
            reached.update(clauses.past(index, "musings", "grown_ups", "soft_closers"))
    return end in reached
