"""Make lines that were spoken to the table fit a book: "You find a key" becomes "Luna finds a key"."""

import functools
import re

import msgspec
from inflex import Verb

from companion.yaml_files import INTENTS, read_yaml

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"”])\s+")


class SecondPerson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Each field is explained in intents/common/second_person.yaml."""

    any_form: str
    command: str
    subject: str
    second_verb: str
    modals: frozenset[str]
    others: dict[str, str]


@functools.cache
def _patterns() -> SecondPerson:
    return msgspec.convert(read_yaml(INTENTS / "common" / "second_person.yaml"), SecondPerson)


def without_closing_question(text: str) -> str:
    """A last "What do you do?" was for the players. A character's question ends in a quotation mark, and stays."""
    sentences = _SENTENCE_END.split(text.strip())
    while sentences and sentences[-1].endswith("?"):
        sentences.pop()
    return " ".join(sentences)


def about(hero: str, text: str) -> str:
    """Tell a line of the hero. Return an empty string where the grammar would be a guess."""
    patterns = _patterns()
    sentences = _SENTENCE_END.split(text)
    while sentences and re.match(patterns.command, sentences[-1]):
        sentences.pop()
    addressed = re.findall(patterns.any_form, text := " ".join(sentences), re.I)
    if not addressed:
        return text
    if (
        not hero
        or len(addressed) > 1
        or re.search('["“]', text)
        or any(re.match(patterns.command, s) for s in sentences)
    ):
        return ""
    if found := re.search(patterns.subject, text):
        if re.search(patterns.second_verb, rest := text[found.end() :]):
            return ""
        verb = found["verb"] if found["verb"] in patterns.modals else Verb(found["verb"]).singular()
        return f"{text[: found.start()]}{hero} {found['adverb'] or ''}{verb}{rest}"
    for pattern, wording in patterns.others.items():
        if found := re.search(pattern, text):
            return text[: found.start()] + found.expand(wording).format(hero) + text[found.end() :]
    return ""
