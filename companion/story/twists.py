"""Choose the something good or something bad that follows a roll."""

from collections.abc import Sequence

from companion.shared_types.events import Event, event
from companion.story.cast import cast_of, whole_cast
from companion.story.context import StoryContext
from companion.story.english import english
from companion.story.library import Library
from companion.story.placeholders import Cast, can_fill, fill, wanted
from companion.story.progress import Offer, Thread
from companion.story.prompt_schema import Prompts, Returning
from companion.story.script import open_script

WORDS = 12
"""What the rules' longest reply leaves of thirty words."""
SHORT_WORDS = 8
REST = 150
"""A small pile that is used up waits this many twists before it starts again. The general pile must hold more."""
ODDS = {"conflict": 100, "setting": 5, "personal": 3, "anywhere": 3, "family": 2, "game": 2, "returning": 1}
"""How often each pile is tried first, when it suits the moment."""
THREADS = 3
THREAD_WAIT = (2, 5)

_Card = str | Returning


def twist(
    library: Library, context: StoryContext, offer: Offer, *, sharing: int = 1, rolled: bool = False
) -> list[Event]:
    """Draw one of the `sharing` twists in a reply. Only a roll can start a thread or bring one back."""
    words = min(WORDS // sharing, SHORT_WORDS if context.habits.length == "short" else WORDS)
    context.habits.offer = offer
    text = (_returning(context, offer, words) if rolled else "") or _draw(library, context, offer, words, rolled)
    if context.habits.length == "long" and "?" not in text:
        nudged = f"{text} {context.random.choice(english().nudges)}"
        text = nudged if len(nudged.split()) <= words else text
    return [event("prompt", text=text, mood=offer.kind)]


def withdraw(context: StoryContext) -> None:
    """Keep the last twist from coming back. The tale is left alone, or a redraw would be a step to undo."""
    if context.habits.offer.behind:
        context.habits.withdrawn = [*context.habits.withdrawn, context.habits.offer.behind][-THREADS * 2 :]


def _returning(context: StoryContext, offer: Offer, words: int) -> str:
    threads = context.progress.threads
    threads[:] = [Thread(t.text, max(t.wait - 1, 0)) for t in threads if t.text not in context.habits.withdrawn]
    for thread in threads:
        if offer.kind == "bad" and not thread.wait and len(thread.text.split()) <= words:
            threads.remove(thread)
            return thread.text
    return ""


def _draw(library: Library, context: StoryContext, offer: Offer, words: int, rolled: bool) -> str:
    script = open_script(library, context)
    foe, place = offer.foe or (script.foe if script else ""), script.place if script else ""
    conflict = offer.conflict or bool(script and script.foe)
    foe = foe or (english().stand_ins["foe"] if conflict else "")
    cast = cast_of(context, context.state.heroes.get(offer.hero), foe=foe, place=place)
    piles = _piles(library, context, offer.kind, conflict=conflict)
    may_return = rolled and len(context.progress.threads) < THREADS
    card = None
    while card is None:  # When the short ones run out, a longer one is better than a repeat.
        card = _deal(context, offer.kind, piles, cast, words, may_return)
        words += 1
    if isinstance(card, Returning):
        offer.behind = fill(card.later, whole_cast(cast))
        context.habits.withdrawn = [text for text in context.habits.withdrawn if text != offer.behind]
        context.progress.threads.append(Thread(offer.behind, context.random.randint(*THREAD_WAIT)))
    return fill(str(card), cast)


def _deal(
    context: StoryContext, mood: str, piles: Sequence[Sequence[_Card]], cast: Cast, words: int, may_return: bool
) -> _Card | None:
    def fits(card: _Card) -> bool:
        allowed = may_return or isinstance(card, str)
        return allowed and can_fill(str(card), cast) and len(fill(str(card), cast).split()) <= words

    return next(filter(None, (context.deck(mood).draw(pile, fits, rest=REST) for pile in piles)), None)


def _piles(library: Library, context: StoryContext, mood: str, *, conflict: bool) -> list[list[_Card]]:
    """Sort the twists that suit the moment into piles, and order those by lot."""
    piles: dict[str, list[_Card]] = {}
    for file in library.prompts:
        if (
            file.setting in ("", context.setting)
            and file.game in ("", context.game)
            and (conflict or not file.conflict)
        ):
            shared = _pile_of(file, is_family=file in library.extra.prompts)
            for card in file.good if mood == "good" else file.bad:
                own = "returning" if isinstance(card, Returning) else "personal" if wanted(card) else "anywhere"
                piles.setdefault(shared or own, []).append(card)
    return [piles[name] for name in sorted(piles, key=lambda name: context.random.expovariate(ODDS[name]))]


def _pile_of(file: Prompts, *, is_family: bool) -> str:
    kinds = {"conflict": file.conflict, "family": is_family, "setting": file.setting, "game": file.game}
    return next((kind for kind, applies in kinds.items() if applies), "")
