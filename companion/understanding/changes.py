"""Find what a correction says is right, and what it says was wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from companion.english.language import language
from companion.english.words import Word, phrase
from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Choices
from companion.shared_types.moves import Pronoun
from companion.shared_types.verdict import Understood, UnknownName
from companion.understanding.clauses import Clauses

_STEM = 4  # letters: "injuries" is about "injure", and "healed" about "heal"


@dataclass(frozen=True)
class Change:
    names: list[str | Pronoun] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    wrong_names: list[str | Pronoun] = field(default_factory=list)
    wrong_numbers: list[int] = field(default_factory=list)
    wrong_words: list[Word] = field(default_factory=list)
    misheard: bool = False
    """The right words must sound like the wrong ones, since "I said hold my hand" is not for the companion."""
    denies: bool = False
    nth: int | None = None
    """Which die: "the second one"."""
    as_faces: bool = False
    """A number came with "a", as a die's face does."""
    slots: frozenset[str] = frozenset()
    """Those that its words could name: "difficulty"."""


@dataclass
class _Part:
    """The words up to a pause, a denial or a cue."""

    denied: bool = False
    words: list[Word] = field(default_factory=list)
    names: list[str | Pronoun] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    strange: bool = False
    """It has words that a correction of a name or a number would not."""


def change_in(words: list[Word], last: Understood, expectation: Expectation) -> Change | None:
    clauses, replied = Clauses(words), bool(expectation.context.get("replied"))
    if clauses.holds("unreal") or (clauses.holds("asides") and not clauses.holds("denials")):
        return None
    heroes = expectation.grammar.lists["hero"]
    parts = [part for part in _parts(clauses, _topic(last, expectation), heroes) if part.words]
    wrong, right = [part for part in parts if part.denied], [part for part in parts if not part.denied]
    firm = clauses.holds("corrections")
    # A mild cue comes first: "Luna, no!" is no correction.
    first_value = next(
        (i for i, word in enumerate(words) if word.number is not None or clauses.name_at(i, heroes)), None
    )
    mild = replied and clauses.holds("mild_corrections", before=first_value) and not clauses.holds("groans")
    if valued := [part for part in right if part.names or part.numbers]:
        denies = any(part.names or part.numbers for part in wrong) or (bool(wrong) and len(valued) > 1)
        recounts = replied and clauses.holds("number_corrections") and not any(part.names for part in valued)
        strangers = any(isinstance(name, UnknownName) for part in valued for name in part.names)
        scolds = strangers and not any(word.text in language().linking_verbs for word in words)  # "no, Rosie!"
        meant = (firm or (mild and not scolds) or denies or recounts) and not any(part.strange for part in valued)
        return _of_values(words, valued, wrong) if meant else None
    worded, wrong_words = [part for part in right if part.strange], _bare(wrong[0].words) if wrong else []
    # With only a "no", it must echo the last command: "no, a magic coat".
    echoes = mild and any(word.text in phrase(last.sentence) and len(word.text) > 3 for word in words)
    chosen = bool(wrong_words) or (len(worded) == 1 and (echoes or clauses.holds("slips")))
    if worded and (chosen or (len(worded) == 1 and clauses.holds("mishearings"))):
        return Change(words=_bare(worded[-1].words), wrong_words=wrong_words, misheard=not chosen)
    return None


def _of_values(words: list[Word], right: Sequence[_Part], wrong: Sequence[_Part]) -> Change:
    groups = [part.numbers for part in right if part.numbers]
    # Dice may be read out with pauses, but "a four, it was a four" is one die.
    numbers = [n for group in (groups[:1] if all(group == groups[0] for group in groups) else groups) for n in group]
    singled_out = [word.number for before, word in pairwise(words) if before.text == "the" and word.number is not None]
    if len(numbers) > 1 and singled_out == numbers[:1]:  # "the two was a five"
        numbers = numbers[1:]
    return Change(
        names=list(dict.fromkeys(name for part in right for name in part.names)),
        numbers=numbers,
        wrong_names=[name for part in wrong for name in part.names],
        wrong_numbers=[*(number for part in wrong for number in part.numbers), *singled_out],
        denies=bool(wrong),
        nth=next((language().ordinals[word.text] for word in words if word.text in language().ordinals), None),
        as_faces=any(before.text in ("a", "an") and word.number is not None for before, word in pairwise(words)),
        slots=frozenset(language().slot_words.get(word.text, word.text) for word in words),
    )


def _topic(last: Understood, expectation: Expectation) -> set[str]:
    """The stems of the words that the last moves can be called by."""
    words = [*phrase(last.sentence), *(language().dice_words if expectation.context.get("rolled") else ())]
    for move in last.moves:
        words += [*move.intent.split("_"), *language().move_words.get(move.intent, ())]
    return {word[:_STEM] for word in words if word.isalpha()}


def _parts(clauses: Clauses, topic: set[str], heroes: Choices) -> Iterator[_Part]:
    index, part, words = 0, _Part(), clauses.words
    while index < len(words):
        denial = max(clauses.past(index, "denials"), default=0)
        cue = max(clauses.past(index, "corrections", "mild_corrections", "number_corrections"), default=0)
        if end := cue or denial:
            yield part
            part = _Part(denied=not cue)
        else:
            end = _take(clauses, index, part, topic, heroes)
            if words[end - 1].pause or (part.denied and _denial_is_over(part, words[end : end + 1])):
                yield part
                part = _Part()
        index = end
    yield part


def _take(clauses: Clauses, index: int, part: _Part, topic: set[str], heroes: Choices) -> int:
    """Add the name, number or word that stands here, and return the index after it."""
    word, end = clauses.words[index], index + 1
    if named := clauses.name_at(index, heroes):
        end, name = named
        part.names.append(name)
    elif word.text in language().given_names and word.written.strip().istitle() and index:
        part.names.append(UnknownName(word.written.strip()))
    elif word.text == "me" and index and clauses.words[index - 1].text == "was":
        part.names.append(Pronoun.SPEAKER)
    elif glue := max(clauses.past(index, "correction_glue"), default=0):
        end = glue
    elif word.text in language().ordinals and index and clauses.words[index - 1].text == "the":
        end += sum(following.number == 1 for following in clauses.words[end : end + 1])  # "the second one"
    elif word.number is not None:
        part.numbers.append(word.number)
    elif word.text[:_STEM] not in topic or (part.denied and not (part.names or part.numbers)):
        part.strange = True
    part.words += clauses.words[index:end]
    return end


def _denial_is_over(part: _Part, following: Sequence[Word]) -> bool:
    """A recogniser may leave out the comma in "not Mimo, Luna" or "not a boat, a coat"."""
    if not following or following[0].text in ("and", "or", "'s"):
        return False
    if part.names or part.numbers:
        return part.words[-1].text not in ("and", "or", "a", "an")
    return part.strange and following[0].text in language().articles | language().pronouns.keys()


def _bare(words: list[Word]) -> list[Word]:
    """Without the "I want a" before it, or the "instead" after."""
    kept = [index for index, word in enumerate(words) if word.text not in language().correction_glue]
    return words[kept[0] : kept[-1] + 1] if kept else []
