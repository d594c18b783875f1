"""Read plain-text lists of prompts, ideas, phrases and heroes into the trees that their YAML would give."""

import re
from collections.abc import Collection
from itertools import pairwise, zip_longest

from companion.family.parts import Mistake, Part, Remark, excerpt
from companion.family.plain_lines import Line, joined, lines_and_comments, plain_lines
from companion.rules.state import DESCRIPTORS

_MEANS = re.compile(r"=>|->|→|[=:\t]")
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        "our my the own family s some more extra list of for things stuff ones that happen to try "
        "twist twists prompt prompts idea ideas events",
    )
)
"""What a heading may hold besides the name of its list."""
_NEGATIONS = frozenset({"not", "no", "less", "never", "t"})
_HERO_TITLES = frozenset({"heroes", "heros", "heroines", "characters", "adventurers", "players", "names"})
_HERO_COLUMNS = frozenset({"hero", "character", "name", "title", "party", "team", "cast", "roster", *DESCRIPTORS})


def under_headings(text: str, remarks: list[Remark], names: Collection[str], named: str = "") -> Part:
    """Read prompts or ideas into lists with these `names`. Headings start them, unless the file is `named` for one."""
    lines = [
        line
        for line in lines_and_comments(text)
        if line.part and (not line.is_comment or (not named and _is_plain_heading(line, names)))
    ]
    lists: dict[str, list[Line]] = {}
    current, last = named, None
    for line, below in zip_longest(lines, lines[1:]):
        if last and last.runs_on(line) and not (line.text.endswith(":") or _is_plain_heading(line, names)):
            last = lists[current][-1] = joined([last, line])
        elif heading := _list_started(line, below, names):
            current, last = heading, None
        elif line is lines[0] and _is_title(line, None if named else below, names):
            continue
        elif named and _is_marked(line, None):
            problem = f"{excerpt(line.text)} is passed over as a heading; put # before it, or end it with a full stop"
            remarks.append(Remark(line.number, problem, certain=line is not lines[0]))
            last = None
        elif not named and _is_marked(line, below):
            raise Mistake(line.number, f"the heading {excerpt(line.text)} names no one list; use {_choices(names)}")
        elif not current:
            raise Mistake(line.number, f"this line is in no list; put a heading above it: {_choices(names)}")
        else:
            label = line.text.partition(":")[0].lower()
            if _lists_in([label], names) - {current}:
                problem = f"this goes under `{current}:`; to start another list, put its heading on a line of its own"
                remarks.append(Remark(line.number, problem, certain=not named))
            lists.setdefault(current, []).append(last := line)
    for entries in lists.values():
        remarks += _punctuation_warnings(entries)
    return Part(1, pairs=tuple(_list(name, entries) for name, entries in lists.items()))


def _list_started(line: Line, below: Line | None, names: Collection[str]) -> str:
    meant = _lists_in(line.words, names)
    is_heading = _is_plain_heading(line, names) or (_is_marked(line, below) and _NEGATIONS.isdisjoint(line.words))
    return meant.pop() if is_heading and len(meant) == 1 else ""


def _is_marked(line: Line, below: Line | None) -> bool:
    """Whether the line is laid out as a heading, whatever its words."""
    return line.text.endswith(":") or (line.is_label and (line.emphasised or bool(below and line.heads(below))))


def _is_plain_heading(line: Line, names: Collection[str]) -> bool:
    """Whether the line is a heading by its words alone, such as "Bad things", "OUR MONSTERS" or "## Places"."""
    words = [word for word in line.words if word not in _FILLERS]
    bare = line.is_label and not line.bulleted and not re.search(r":.|\d", line.text)
    return bare and len(words) == 1 and bool(_lists_in(words, names))


def _is_title(first: Line, below: Line | None, names: Collection[str]) -> bool:
    if first.is_label and first.words and _FILLERS.issuperset(first.words):
        return True
    return bool(below and (_is_marked(below, None) or _is_plain_heading(below, names))) and not first.ends_sentence


def _lists_in(words: list[str], names: Collection[str]) -> set[str]:
    return {name for name in names if name in words or f"{name}s" in words}


def _choices(names: Collection[str]) -> str:
    return ", ".join(f"`{name}:`" for name in names)


def _punctuation_warnings(entries: list[Line]) -> list[Remark]:
    """Warn of lines with no full stop among sentences: each may be a heading, or half of a sentence."""
    remarks = []
    for line, below in pairwise(entries):
        if line.may_run_on(below):
            problem = "this line and the next are two entries; join them, or end this one with a full stop"
        elif line.is_label and below.ends_sentence:
            problem = (
                f"{excerpt(line.text)} is taken for an entry; end an entry with a full stop, a heading with a colon"
            )
        else:
            continue
        remarks.append(Remark(line.number, problem, certain=False))
    return remarks


def _list(name: str, entries: list[Line]) -> tuple[Part, Part]:
    items = tuple(_riddle(line.part) if name == "riddle" else line.part for line in entries)
    return Part(items[0].line, name), Part(items[0].line, items=items)


def _riddle(entry: Part) -> Part:
    question, mark, answer = entry.text.rpartition("?")
    if not (mark and answer.strip()):
        raise Mistake(entry.line, "this riddle has no answer; write the answer after the question mark")
    return Part.of_fields(
        entry.line, question=Part(entry.line, question + mark), answer=Part.of_text(entry.line, answer)
    )


def phrases(text: str) -> Part:
    """Read lines of the form `our words = what they mean`."""
    pairs: list[tuple[Part, Part]] = []
    for line in plain_lines(text):
        words, *meaning = _MEANS.split(line.text, maxsplit=1)
        is_title = not pairs and not any(meaning) and (line.emphasised or "phrases" in line.words)
        if not is_title:
            pairs.append((Part.of_text(line.number, words), Part.of_text(line.number, "".join(meaning))))
    return Part(1, pairs=tuple(pairs))


def heroes(text: str, remarks: list[Remark]) -> Part:
    """Read lines of the form `Name the Title: specialty; appearance; dream; possession`. Only the name is needed."""
    lines = plain_lines(text)
    found: list[Line] = []
    for line, below in zip_longest(lines, lines[1:]):
        who, colon, about = line.text.partition(":")
        if found and _goes_on_describing(found[-1], line):
            found[-1] = joined([found[-1], line])
            if line.text[0].islower() and len(line.words) == 1:
                remarks.append(Remark(line.number, "this is joined to the line above; give a name a capital", False))
        elif _is_heroes_heading(line):
            continue
        elif _HERO_TITLES & set(line.words[:1]) and about:
            raise Mistake(line.number, "this heading has heroes after it; put each on a line of their own")
        elif not about and below and line.heads(below) and not _goes_on_describing(line, below):
            problem = "this and the lines under it are each taken for a hero; write a hero on one line, and no headings"
            remarks.append(Remark(line.number, problem))
            found.append(line)
        else:
            set_apart = line is lines[0] and len(lines) > 2 and lines[1].after_blank and not lines[2].after_blank
            if not about and (colon or line.emphasised or set_apart or len(who.split(" the ")[0].split()) > 2):
                remarks.append(Remark(line.number, f"{excerpt(who)} is taken for a hero; put # before a title", False))
            found.append(line)
    return Part(1, items=tuple(_hero(line.part) for line in found))


def _goes_on_describing(hero: Line, below: Line) -> bool:
    if ":" not in hero.text or ":" in below.text or below.after_blank or below.bulleted:
        return False
    described = not hero.text.endswith(":")
    in_lower_case = below.text[0].islower() and (hero.runs_on(below) or ";" in below.text)
    return in_lower_case or (described and below.indent > hero.indent + 1)


def _is_heroes_heading(line: Line) -> bool:
    """Whether the line is a heading, such as "Our heroes" or "Name: specialty; appearance"."""
    who, _, about = line.text.lower().partition(":")
    words = set(line.words) - _FILLERS
    if words and words <= _HERO_TITLES | _HERO_COLUMNS and not re.search(r"\d|\w the (?!title)", who):
        return True
    return not about and not _HERO_TITLES.isdisjoint(re.findall(r"\w+", who.partition(" the ")[0]))


def _hero(entry: Part) -> Part:
    who, _, about = entry.text.partition(":")
    name, *title = re.split(" the ", who, maxsplit=1, flags=re.I)
    descriptors = about.rstrip("; ").split(";")
    if len(descriptors) > len(DESCRIPTORS) or re.search("[;,]", who):
        raise Mistake(entry.line, f"this is not one hero; write `Name: {'; '.join(DESCRIPTORS)}`")
    fields = {"name": name, "title": "".join(title), **dict(zip(DESCRIPTORS, descriptors, strict=False))}
    return Part.of_fields(entry.line, **{key: Part.of_text(entry.line, text) for key, text in fields.items()})
