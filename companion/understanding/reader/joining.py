"""Relate the moves of one utterance to each other, and to the story around them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.english.language import language
from companion.english.words import Word
from companion.shared_types.grammar import Grammar
from companion.understanding.clauses import Clauses
from companion.understanding.reader.meanings import Meaning
from companion.understanding.reader.spans import Span


def joined(spans: Sequence[Span], words: Sequence[Word], known: Mapping[str, Meaning], grammar: Grammar) -> list[Span]:
    """The spans, with each that only spells out its neighbour made part of it: "Luna hits the troll, roll for it"."""

    def heroes(span: Span) -> set[str]:
        return {words[start].text for slot, start, _ in span.values if slot == "who"} & grammar.name_words

    def includes(main: Span, part: Span) -> bool:
        meaning = known[main.label]
        one_hero = len(heroes(main) | heroes(part)) <= max(len(heroes(main)), 1)
        twice = main.label == part.label and heroes(main) == heroes(part) != set()
        return part.label in meaning.includes and one_hero and not twice and meaning.is_live(grammar.context)

    def said(span: Span) -> set[str]:
        return {span.label, *(words[index].text for _, start, end in span.values for index in range(start, end))}

    kept: list[Span] = []
    for span in spans:
        if kept and said(kept[-1]) < said(span):  # "a rock hits the wolf, and the wolf loses two hearts"
            kept[-1] = replace(span, start=kept[-1].start)
        elif kept and includes(kept[-1], span):
            kept[-1] = _merged(kept[-1], span)
        elif kept and includes(span, kept[-1]):
            kept[-1] = _merged(span, kept[-1])
        else:
            kept.append(span)
    kept.sort(key=lambda span: span.label != "help")  # help counts for the roll beside it, whichever was said first
    return [_with_its_hero(span, words, grammar) if known[span.label].hero_from_story else span for span in kept]


def _merged(main: Span, part: Span) -> Span:
    own = {slot for slot, _, _ in main.values} - {"who"}
    values = sorted(
        {*main.values, *(value for value in part.values if value[0] not in own)}, key=lambda value: value[1]
    )
    start, end = min(main.start, part.start), max(main.end, part.end)
    return replace(main, start=start, end=end, values=tuple(values), chance=max(main.chance, part.chance))


def _with_its_hero(span: Span, words: Sequence[Word], grammar: Grammar) -> Span:
    """A move that names nobody is about the only hero named before it: "Mimo, it's narrow, so give me a roll"."""
    unnamed = {*language().stand_ins["i"].words, "you"}
    if any(slot == "who" and words[start].text not in unnamed for slot, start, _ in span.values):
        return span
    taken, clauses = {index for _, start, end in span.values for index in range(start, end)}, Clauses(words)
    found = {index: clauses.name_at(index, grammar.lists["hero"]) for index in range(span.end) if index not in taken}
    names = {named[1]: (index, named[0]) for index, named in reversed(found.items()) if named}
    if len(names) != 1 or any(word.text == "i" for word in words[span.start : span.end]):
        return span
    others = tuple(value for value in span.values if value[0] != "who")
    return replace(span, values=(("who", *names.popitem()[1]), *others))
