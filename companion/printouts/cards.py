"""Hero cards, four to a page, followed by one page of things to say."""

from collections.abc import Iterator
from typing import Any

import msgspec

from companion.printouts.markup import Html, page, tag
from companion.rules.game import Game
from companion.rules.state import DESCRIPTORS, AnyState, Hero
from companion.shared_types.events import event
from companion.speech.phrasebook import Phrasebook
from companion.speech.wording import fill
from companion.yaml_files import INTENTS, read_yaml

_CARDS_A_PAGE = 4


class PhraseSheet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A sheet.yaml: under each heading, things to say that work in that order."""

    say: dict[str, list[str]]
    credit: str = ""


def things_to_say(game: Game[Any], names: list[str]) -> PhraseSheet:
    """The game's own and then everyone's, about the family's heroes."""
    hero, friend, *_ = dict.fromkeys([*names, *game.bench])
    paths = (INTENTS / folder / "sheet.yaml" for folder in (game.name, "common"))
    sheets = [msgspec.convert(read_yaml(path), PhraseSheet) for path in paths if path.is_file()]
    facts = {"hero": hero, "friend": friend}
    say = {head: [fill(line, facts, str) for line in lines] for sheet in sheets for head, lines in sheet.say.items()}
    return PhraseSheet(say, sheets[0].credit)


def cards_page(game: Game[Any], state: AnyState) -> str:
    """Blank cards fill up the last page, for heroes yet to be made."""
    words = Phrasebook(game.name)
    cards = [_card(hero, list(map(words.word, game.card(state, name))), words) for name, hero in state.heroes.items()]
    cards += [_card(Hero(""), [], words)] * (-len(cards) % _CARDS_A_PAGE if cards else _CARDS_A_PAGE)
    starts = range(0, len(cards), _CARDS_A_PAGE)
    pages = [tag("section", cards[start : start + _CARDS_A_PAGE], style="page cards") for start in starts]
    sheet = tag("section", _sheet(game, state, words), style="page sheet")
    return page(words.word(event("cards_title", game=game.name)), "cards.css", [*pages, sheet])


def _card(hero: Hero, labels: list[str], words: Phrasebook) -> Html:
    title = words.word(event("card_title", title=hero.title))
    heading = tag("h2", hero.name or words.word(event("card_no_name")), style="" if hero.name else "blank")
    about = (
        tag("div", tag("dt", words.word(event("card_heading", key=key))), tag("dd", getattr(hero.descriptors, key)))
        for key in DESCRIPTORS
    )
    return tag(
        "article",
        tag("header", heading, tag("p", title)),
        tag("div", words.word(event("card_draw", hero=hero.name)), style="picture"),
        tag("dl", about),
        tag("ul", (tag("li", label) for label in labels if label)),
        style="card",
    )


def _sheet(game: Game[Any], state: AnyState, words: Phrasebook) -> Iterator[Html]:
    sheet = things_to_say(game, [hero.name for hero in state.party])
    yield tag("h1", words.word(event("sheet_title")))
    yield tag("p", words.word(event("sheet_hint", game=game.name)), style="hint")
    topics = (
        tag("div", tag("h2", head), tag("ul", (tag("li", s) for s in lines))) for head, lines in sheet.say.items()
    )
    yield tag("div", topics, style="topics")
    yield tag("footer", sheet.credit)
