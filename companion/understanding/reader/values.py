"""Parse the words that the reader marked into exact values: heroes, numbers, faces and things."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from companion.english.language import language
from companion.english.words import Pause, Word, split, written
from companion.shared_types.grammar import Grammar
from companion.understanding.names import hero_named
from companion.understanding.reader.nearest import position_of
from companion.understanding.reader.spans import Span

Value = list[Word]
Values = dict[str, list[Value]]
"""Each slot's values, in the order said."""

SPEAKER = "i"
DERIVED = frozenset({"hero", "newcomer", "words", "position", "topic"})
_PEOPLE = ("who", "whom", "not", "helper")
_NUMBERS = ("n", "plus", "minus", "level", "against", "face", "times", "sides")
_NOUNS = ("foe", "thing", "with", "place", "target")
_FOE_LISTS = ("known_foe", "foe", "foe_name", "creature")
_DICTATED = ("text", "name", "length", "new", "old")


def values_in(span: Span, words: Sequence[Word], grammar: Grammar) -> Values:
    values: Values = defaultdict(list)
    times = 1
    for slot, start, end in _whole_values(span, words):
        value = [replace(word, pause=Pause.NONE) for word in words[start:end]]
        value = _person(value, grammar) if slot in _PEOPLE else value if slot in _DICTATED else _bare(value)
        value = _known_foe(value, grammar) if slot == "foe" else value
        if slot == "times":
            times = min(_numbers(value)[0][0].number or 1, 20)
        elif slot in ("face", "against"):
            several = value[-1].text in language().amounts and value[-1].text.endswith("s")  # "they're fours"
            values[slot] += _numbers(value) * max(times, 1 + several)
            times = 1
        elif slot in _NUMBERS:
            values[slot] += [] if value[0].text in language().articles else _numbers(value)
        elif _texts(value) not in map(_texts, values[slot]):
            values[slot].append(value)
    if texts := [(start, end) for slot, start, end in span.values if slot == "text"]:  # dictation has no holes
        values["text"] = [list(words[texts[0][0] : texts[-1][1]])]
        values["text"][0][-1] = replace(values["text"][0][-1], pause=Pause.NONE)
    if len(people := values.get("who", [])) > 1:  # "Mimo, he gets one" is about one hero
        values["who"] = [value for value in people if value[0].text in grammar.name_words] or people[:1]
    if times > 1 and (faces := values.get("face")):  # "sixes, three of them"
        values["face"] += faces[-1:] * (times - [*map(_texts, faces)].count(_texts(faces[-1])))
    values = {slot: each for slot, each in values.items() if each}
    return values | _derived(span, words, values, grammar)


def has_leftovers(span: Span, words: Sequence[Word], grammar: Grammar) -> bool:
    """Whether a name or a number in the move has no slot, and no later one that puts it right."""

    def kind(word: Word) -> str | None:
        if word.written == " -" and not any(slot == "minus" for slot, _, _ in span.values):
            return "sign"
        is_number = word.is_decimal or (word.number or 0) > 1
        return "name" if word.text in grammar.name_words else "number" if is_number else None

    marked = {index for _, start, end in span.values for index in range(start, end)}
    return any(
        not any(
            words[other].text == word.text or (other > index and kind(words[other]) == kind(word)) for other in marked
        )
        for index, word in enumerate(words[span.start : span.end], span.start)
        if index not in marked and kind(word)
    )


def _whole_values(span: Span, words: Sequence[Word]) -> list[tuple[str, int, int]]:
    """With nothing between them, "great" and "big dragon" are one foe. In "Mom, I got a six", Mom is only called."""
    found: list[tuple[str, int, int]] = []
    for slot, start, end in span.values:
        if (
            slot == "who"
            and words[start].text in language().grown_ups
            and _texts(list(words[end : end + 1])) == [SPEAKER]
        ):
            start, end = end, end + 1
        goes_on = slot in _NOUNS and found and found[-1][::2] == (slot, start) and not words[start - 1].pause
        found.append((slot, found.pop()[1] if goes_on else start, end))
    return found


def _derived(span: Span, words: Sequence[Word], values: Values, grammar: Grammar) -> Values:
    """The slots that intents/common/meanings.yaml offers beside the marked ones."""
    names = [
        (value, hero_named(tuple(_texts(value)), grammar.lists["hero"]))
        for slot in ("who", "name")
        for value in values.get(slot, ())
    ]
    derived = {
        "hero": [split(name) for _, name in names if name],
        "newcomer": [value for value, name in names if not name and value[0].text not in language().stand_ins],
        "words": [list(words[span.start : span.end])],
    }
    said = f" {' '.join(_texts(derived['words'][0]))} "
    topics = (" ".join(way) for way in grammar.lists["topic"].phrases) if span.label == "explain" else ()
    derived["topic"] = [split(topic) for topic in sorted(topics, key=len, reverse=True) if f" {topic} " in said][:1]
    if position := span.label.startswith(("choose", "attempt")) and position_of(
        written(values.get("text", derived["words"])[0]), grammar
    ):
        derived["position"] = [split(position)]
    return {slot: each for slot, each in derived.items() if each}


def _texts(value: Value) -> list[str]:
    return [word.text for word in value]


def _bare(value: Value) -> Value:
    """Without "a", "the" or "his" before it."""
    start = next((index for index, word in enumerate(value) if word.text not in language().articles), 0)
    return value[start:]


def _person(value: Value, grammar: Grammar) -> Value:
    """A name as it was said, or else the word that the templates have for a pronoun or a group."""
    named = [word for word in value if word.text != "'s"] or value
    if grammar.name_words.isdisjoint(_texts(named)):
        for text, stand_in in language().stand_ins.items():
            if not stand_in.words.isdisjoint(_texts(named)):
                return [Word(text, " " + stand_in.said)]
    return named if named[0].text in grammar.name_words else _bare(named)


def _known_foe(value: Value, grammar: Grammar) -> Value:
    """A "great big dragon" has a dragon's numbers, unless a foe of just that name is in play."""
    known = [grammar.lists[name].phrases for name in _FOE_LISTS if name in grammar.lists]
    endings = (value[start:] for start in range(len(value)))
    return next((ending for ending in endings if any(tuple(_texts(ending)) in each for each in known)), value)


def _numbers(value: Value) -> list[Value]:
    """Each number in it, in digits. Other words, such as "hard", are left for the templates to know."""
    amounts = language().amounts
    said = [word.text for word in value if word.text != "another" or len(value) == 1]  # "another couple" is two
    found = [each for text in said for each in split(amounts.get(text, text)) if each.number is not None]
    return [[number] for number in found] or [value]
