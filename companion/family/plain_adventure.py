"""Read an adventure in plain text: a title, a hook, some beats and an ending, each a line or a paragraph."""

import re
from dataclasses import replace
from itertools import pairwise

from companion.family.parts import Mistake, Part, Remark, excerpt
from companion.family.plain_lines import Line, joined, lines_and_comments, plain_lines

_LABEL = re.compile(
    r"(?:the )?(?:title|hook|intro(?:duction)?|beginning|start|middle|beat|scene|step|part|chapter|end(?:ing)?)s?"
    r"(?: \d+| one| two| three| four| five| six)? ?(?::\s*|$)",
    re.I,
)
_BYLINE = re.compile(r"(?:(?:written|made up|a story|an adventure) )?by ", re.I)
_LEAST_PARTS = 4


def adventure(text: str, remarks: list[Remark]) -> Part:
    if not (lines := plain_lines(text)):
        return Part(1)
    parts = _parts(_without_labels(_with_title(lines, lines_and_comments(text)[0])), remarks)
    if len(parts) < _LEAST_PARTS:
        raise Mistake(lines[-1].number, "this is too short; write a title, a hook, a beat and an ending, a line each")
    title, hook, *beats, ending = (line.part for line in parts)
    if title.text.endswith("."):
        remarks.append(Remark(title.line, f"{excerpt(title.text)} is taken for the title; put one above it", False))
    steps = Part(beats[0].line, items=tuple(beats))
    return Part.of_fields(title.line, title=title, hook=hook, beats=steps, ending=ending)


def _with_title(lines: list[Line], first: Line) -> list[Line]:
    """Restore a comment at the top as a Markdown title, when the story itself comes next."""
    words = lines[0].text.split()
    is_story = not lines[0].is_label and len(words) > 4 and sum(word.islower() for word in words) > len(words) / 2
    if first.is_comment and is_story and (title := first.text.strip("# ")):
        return [replace(first, text=title), *lines]
    return lines


def _without_labels(lines: list[Line]) -> list[Line]:
    """Drop bylines ("by Dad") and labels ("Hook:", "Scene 2"). Each one starts a new paragraph."""
    kept: list[Line] = []
    starts = False
    for line in lines:
        text = line.text
        is_the_ending = line is lines[-1] and (len(kept) < _LEAST_PARTS or kept[-1].text.endswith("?"))
        if (label := _LABEL.match(text)) and (label.end() < len(text) or not is_the_ending):
            text, starts = text[label.end() :], True
        elif len(kept) == 1 and line.is_label and _BYLINE.match(text):
            text, starts = "", True
        if text:
            kept.append(replace(line, text=text, after_blank=line.after_blank or starts))
            starts = False
    return kept


def _parts(lines: list[Line], remarks: list[Remark]) -> list[Line]:
    """Split the story into parts: one a line or, if any sentence is wrapped, one a paragraph."""
    paragraphs = [lines[:1]]
    for line in lines[1:]:
        if line.after_blank or line.bulleted or (line is lines[1] and not lines[0].runs_on(line)):
            paragraphs.append([])
        paragraphs[-1].append(line)
    spaced = len(paragraphs) >= _LEAST_PARTS
    wrapped = [
        line
        for paragraph in paragraphs
        for line, below in pairwise(paragraph)
        if line.runs_on(below) or (spaced and line.may_run_on(paragraph[-1]))
    ]
    if not wrapped:
        remarks += _wrapping_warnings(paragraphs, spaced)
        return lines
    beats_adjoin = len(paragraphs) == _LEAST_PARTS and any(line.text.endswith("?") for line in paragraphs[2][:-1])
    if not spaced or beats_adjoin:
        cure = "put a blank line after the title, the hook and every beat"
        raise Mistake(wrapped[0].number, f"this runs on to the next line, so it is unclear where beats end; {cure}")
    return [joined(paragraph) for paragraph in paragraphs]


def _wrapping_warnings(paragraphs: list[list[Line]], spaced: bool) -> list[Remark]:
    pairs = [pair for paragraph in paragraphs for pair in pairwise(paragraph)]
    beats_are_one_block = len(paragraphs) == _LEAST_PARTS and len(pairs) == len(paragraphs[2]) - 1
    unsure = [line for line, below in pairs if line.may_run_on(below) or (spaced and not beats_are_one_block)]
    problem = "this line and the next are told as two parts; if they are one, put them on one line"
    return [Remark(line.number, problem, certain=False) for line in unsure]
