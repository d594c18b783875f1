"""Warn of text that a file's format silently drops: what follows a #, or starts with ! or &."""

import re
from collections.abc import Iterator
from itertools import pairwise

import yaml

from companion.family.parts import Remark, excerpt
from companion.family.plain_lines import lines_and_comments

_NUMBER_SIGN = re.compile(r" *# ?\d| ?#[^\s#]")
"""As in "Room #4" or "so #brave", which no comment looks like."""
_MID_SENTENCE = re.compile(r"[\w,] # +\w")
"""As in "the # key", which a comment may well look like."""
_NUMBERED_LINE = re.compile(r"\s*#\d")


def lost_in_yaml(text: str) -> list[Remark]:
    """Find the text that YAML takes for a comment, a tag or an anchor. The text must be valid YAML."""
    tokens, lines = list(yaml.scan(text, yaml.CSafeLoader)), text.split("\n")
    return sorted({*_after_hashes(tokens, lines), *_in_tags_and_anchors(tokens)})


def lost_in_plain_list(text: str) -> list[Remark]:
    numbered = (line for line in lines_and_comments(text) if _NUMBERED_LINE.match(line.text))
    return [Remark(line.number, f"{_lost(line.text)}; put a word before the #") for line in numbered]


def _after_hashes(tokens: list[yaml.Token], lines: list[str]) -> Iterator[Remark]:
    for token, following in pairwise(tokens):
        is_text = isinstance(token, yaml.ScalarToken) and token.plain
        if not (is_text or _is_left_blank(token, following)):
            continue
        number, column = token.end_mark.line, token.end_mark.column
        rest = lines[number][column:]
        if _NUMBER_SIGN.match(rest):
            yield Remark(number + 1, f"{_lost(rest)}; put the whole text in quotes")
        elif is_text and _MID_SENTENCE.match(lines[number], column - 1):
            cure = "put the whole text in quotes, or, if it is a comment, two spaces before the #"
            yield Remark(number + 1, f"{_lost(rest)}; {cure}", certain=False)
        elif is_text and not rest.strip() and _NUMBERED_LINE.match(below := "".join(lines[number + 1 : number + 2])):
            yield Remark(number + 2, f"{_lost(below)}; put the whole text in quotes")


def _is_left_blank(token: yaml.Token, following: yaml.Token) -> bool:
    """Whether this colon or dash has no value, and no list or mapping below it."""
    if not isinstance(token, yaml.ValueToken | yaml.BlockEntryToken):
        return False
    opens_a_list = isinstance(token, yaml.ValueToken) and isinstance(following, yaml.BlockEntryToken)
    return not (opens_a_list or isinstance(following, yaml.BlockSequenceStartToken | yaml.BlockMappingStartToken))


def _in_tags_and_anchors(tokens: list[yaml.Token]) -> Iterator[Remark]:
    aliases = {token.value for token in tokens if isinstance(token, yaml.AliasToken)}
    for token, following in pairwise(tokens):
        if isinstance(token, yaml.TagToken) and token.value[0] != "!!":
            word = "".join(filter(None, token.value))
        elif isinstance(token, yaml.AnchorToken) and token.value not in aliases:
            word = f"&{token.value}"
        else:
            continue
        if isinstance(following, yaml.ScalarToken) and following.plain:
            problem = f"{excerpt(word)} is lost, since {word[0]} is one of YAML's marks; put the whole text in quotes"
            yield Remark(token.start_mark.line + 1, problem)


def _lost(text: str) -> str:
    return f"{excerpt(text.strip())} is lost, since # starts a comment"
