"""Set a book in HTML, or in Markdown."""

from collections.abc import Iterator

from companion.printouts.book import Book
from companion.printouts.markup import SIGNATURE, Html, markdown_text, page, tag


def as_html(book: Book) -> str:
    return page(book.title, "storybook.css", [tag("main", _sections(book))])


def _sections(book: Book) -> Iterator[Html]:
    cover = tag("div", book.cover_hint, style="picture")
    yield tag("header", tag("h1", book.title), tag("p", book.subtitle), cover)
    if book.cast:
        heroes = (tag("div", tag("dt", name), tag("dd", about)) for name, about in book.cast)
        yield tag("section", tag("h2", book.cast_heading), tag("dl", heroes), style="cast")
    for heading, paragraphs in book.chapters:
        yield tag("section", tag("h2", heading), (tag("p", text) for text in paragraphs), style="chapter")
    yield tag("footer", book.last_words)


def as_markdown(book: Book) -> str:
    text = markdown_text
    blocks = [SIGNATURE, f"# {text(book.title)}", f"*{text(book.subtitle)}*"]
    if book.cast:
        blocks += [f"## {text(book.cast_heading)}"]
        blocks += [f"**{text(name)}**  \n{text(about)}".rstrip() for name, about in book.cast]
    for heading, paragraphs in book.chapters:
        blocks += [f"## {text(heading)}", *map(text, paragraphs)]
    return "\n\n".join([*blocks, f"*{text(book.last_words)}*"]) + "\n"
