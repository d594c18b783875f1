"""Build HTML and Markdown in which every word, a player's or ours, stays text."""

import html
import re
from collections.abc import Iterable
from importlib.resources import files

SIGNATURE = "<!-- Written by companion -->"
"""Near the top of every file, so that writing again replaces ours and never anyone else's."""

_MARKDOWN_MARKS = re.compile(r"[\\`*_{}\[\]#|~$^@]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=\S)|(?<=www)\.", re.I)
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Html(str):
    """Markup. Any other string is text, and is escaped as it goes into a tag."""


def tag(name: str, *children: str | Iterable[str], style: str = "") -> Html:
    """`style` is the class in the style sheet."""
    parts = (part for child in children for part in ([child] if isinstance(child, str) else child))
    inner = "".join(part if isinstance(part, Html) else html.escape(_printable(part)) for part in parts)
    opening = f'{name} class="{style}"' if style else name
    return Html(f"<{opening}>{inner}</{name}>\n")


def page(title: str, style_sheet: str, body: Iterable[Html]) -> str:
    """A whole page, which fetches nothing and runs nothing."""
    styles = (files(__package__).joinpath(name).read_text("utf-8") for name in ("paper.css", style_sheet))
    head = Html(
        '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n"""
    )
    content = tag("head", head, tag("title", title), tag("style", map(Html, styles))) + tag("body", body)
    return f'<!doctype html>\n{SIGNATURE}\n<html lang="en">\n{content}</html>\n'


def markdown_text(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", html.escape(_printable(text).strip(), quote=False))


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)
