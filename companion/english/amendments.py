"""Change part of a dictated text: "no, I meant blue" makes "the red mat" into "the blue mat"."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from companion.english.language import language
from companion.english.nouns import with_a
from companion.english.words import Word, phrase, punctuated, split, written
from companion.shared_types.grammar import Phrase
from companion.yaml_files import INTENTS, read_yaml

_KINDS = [set(phrase(" ".join(kind))) for kind in read_yaml(INTENTS / "common" / "word_kinds.yaml")]
_KINDS.append(set(language().given_names))
_SPELLED_ALIKE = 75
_INDEFINITE = ("a", "an")

_Span = tuple[int, int]


def amended_text(text: str, new: str, old: str = "") -> str | None:
    """Put `new` in place of `old`, or of the words that it is plainly meant for. None if there are no such words."""
    words, fresh = split(text), _bare(split(new))
    said, meant = phrase(text), tuple(word.text for word in fresh)
    if old:
        span = _only(_places(said, tuple(word.text for word in _bare(split(old)))))
    elif len(_telling(meant)) >= len(_telling(said)) and not (len(meant) == 1 and len(said) > 1):
        return new
    else:
        names = {word.text for word in (*words[1:], *fresh) if word.written.istitle()}
        span = _alike(said, meant, [*_KINDS, names]) or _between_same_words(said, meant) or _only_telling_word(said)
    if not (span and fresh):
        return None
    start, end = _widened(span, said, meant)
    if start and said[start - 1] in _INDEFINITE:
        start, fresh = start - 1, split(with_a(written(fresh)))
    put_in = Word("", f" {written(fresh)}", words[end - 1].pause)
    return punctuated([*words[:start], put_in, *words[end:]])


def holds(text: str, part: str) -> bool:
    return bool(_places(phrase(text), tuple(word.text for word in _bare(split(part)))))


def _bare(words: list[Word]) -> list[Word]:
    return words[1:] if words[1:] and words[0].text in language().articles else words


def _telling(words: Phrase) -> list[str]:
    return [word for word in words if word not in language().small_words | language().articles]


def _only(spans: Sequence[_Span]) -> _Span | None:
    return spans[0] if len(spans) == 1 else None


def _places(said: Phrase, part: Phrase) -> list[_Span]:
    return [(at, at + len(part)) for at in range(len(said)) if part and said[at : at + len(part)] == part]


def _only_telling_word(said: Phrase) -> _Span | None:
    return _only([(at, at + 1) for at, word in enumerate(said) if _telling((word,))])


def _alike(said: Phrase, meant: Phrase, kinds: Sequence[set[str]]) -> _Span | None:
    """The one word that is of a new word's kind, or else that was misheard for it."""
    pairs = [(at, word, other) for at, word in enumerate(said) for other in meant if other not in said]
    same_kind = {at for at, word, other in pairs if any({word, other} <= kind for kind in kinds)}
    misheard = {at for at, word, other in pairs if fuzz.ratio(word, other) >= _SPELLED_ALIKE}
    return _only([(at, at + 1) for at in same_kind or misheard])


def _between_same_words(said: Phrase, meant: Phrase) -> _Span | None:
    """The words that "spotty mat" or "called Tom" would cover, laid over the text at the word that they share."""
    shared = [at for at, word in enumerate(meant) if said.count(word) == 1 and _telling((word,))]
    if not shared or set(meant) <= set(said):
        return None
    start, end = said.index(meant[shared[0]]) - shared[0], said.index(meant[shared[-1]]) + len(meant) - shared[-1]
    return (start, end) if 0 <= start < end <= len(said) else None


def _widened(span: _Span, said: Phrase, meant: Phrase) -> _Span:
    """Take in the neighbours that were said again, so that "blue mat" for "red" leaves one mat."""
    start, end = span
    again_before = (size for size in range(1, start + 1) if said[start - size : start] == meant[:size])
    again_after = (size for size in range(1, len(said) - end + 1) if said[end : end + size] == meant[-size:])
    return start - max(again_before, default=0), end + max(again_after, default=0)
