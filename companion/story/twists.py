"""Choose the something good or something bad that follows a roll."""

from collections.abc import Iterator, Sequence

from companion import limits
from companion.shared_types.events import Event, event
from companion.story.cast import cast_of, whole_cast
from companion.story.context import StoryContext
from companion.story.english import english
from companion.story.library import Library
from companion.story.placeholders import Cast, can_fill, fill, wanted
from companion.story.progress import Offer, Thread
from companion.story.prompt_schema import BadTwist, GoodTwist, Prompts, Twist
from companion.story.script import open_script
from companion.story.whereabouts import wider

WORDS = 12
"""What the rules' longest reply leaves of thirty words."""
SHORT_WORDS = 8
REST = 150
"""A small pile that is used up waits this many twists before it starts again. The general pile must hold more."""
ODDS = {
    "conflict": 40,
    "situation": 50,
    "setting": 14,
    "family": 4,
    "personal": 3,
    "anywhere": 3,
    "wider": 2,
    "game": 2,
}
"""How often each pile is tried first, when it suits the moment."""
THREADS = 3
THREAD_WAIT = (2, 5)


def twist(
    library: Library, context: StoryContext, offer: Offer, *, sharing: int = 1, rolled: bool = False
) -> list[Event]:
    """Draw one of the `sharing` twists in a reply.

    Asking for a twist changes nothing, so only a roll can give a thing, start a thread or bring one back.
    The caller puts what is given in the hero's keeping.
    """
    words = min(WORDS // sharing, SHORT_WORDS if context.habits.length == "short" else WORDS)
    context.habits.offer = offer
    text = (_returning(context, offer, words) if rolled else "") or _draw(library, context, offer, words, rolled)
    if context.habits.length == "long" and "?" not in text:
        nudged = f"{text} {context.random.choice(english().nudges)}"
        text = nudged if len(nudged.split()) <= words else text
    gift = {"hero": offer.hero, "gives": offer.gives} if offer.gives else {}
    return [event("prompt", text=text, mood=offer.kind, **gift)]


def withdraw(context: StoryContext) -> list[Event]:
    """Keep the last twist from coming back. The story is left alone, or a redraw would be a step to undo."""
    offer = context.habits.offer
    if offer.behind:
        context.habits.withdrawn = [*context.habits.withdrawn, offer.behind][-THREADS * 2 :]
    hero = context.state.heroes.get(offer.hero)
    is_kept = hero and offer.gives in hero.items
    return [event("gift_kept", hero=offer.hero, item=offer.gives)] if is_kept else []


def _returning(context: StoryContext, offer: Offer, words: int) -> str:
    threads = context.progress.threads
    threads[:] = [
        Thread(thread.text, max(thread.wait - 1, 0), thread.setting)
        for thread in threads
        if thread.text not in context.habits.withdrawn and thread.setting in ("", context.setting)
    ]
    for thread in threads:
        if offer.kind == "bad" and not thread.wait and len(thread.text.split()) <= words:
            threads.remove(thread)
            return thread.text
    return ""


def _draw(library: Library, context: StoryContext, offer: Offer, words: int, rolled: bool) -> str:
    cast, conflict, situation = _moment(library, context, offer)
    piles = _piles(library, context, offer.kind, situation, conflict=conflict)
    card = None
    while card is None:  # When the short ones run out, a longer one is better than a repeat.
        card = _deal(context, offer, piles, cast, words, rolled)
        words += 1
    if isinstance(card, GoodTwist):
        offer.gives = card.gives
    elif isinstance(card, BadTwist) and card.later:
        offer.behind = fill(card.later, whole_cast(cast))
        context.habits.withdrawn = [text for text in context.habits.withdrawn if text != offer.behind]
        context.progress.threads.append(Thread(offer.behind, context.random.randint(*THREAD_WAIT), context.setting))
    return fill(card.text, cast)


def _moment(library: Library, context: StoryContext, offer: Offer) -> tuple[Cast, bool, str]:
    """Who is there, whether they are in a conflict, and the situation."""
    script, rules, state = open_script(library, context), context.rules, context.state
    conflict = offer.conflict or bool(script and script.foe)
    foe = offer.foe or (script.foe if script else "") or context.random.choice(rules.foes_left(state) or [""])
    situation = offer.situation
    if conflict:
        foe, situation = foe or english().stand_ins["foe"], situation or ("chase" if rules.in_chase(state) else "fight")
    elif situation == "fight" and not foe:  # such as kicking a ball
        situation = ""
    cast = cast_of(context, state.heroes.get(offer.hero), foe=foe, place=script.place if script else "")
    return cast, conflict, situation


def _deal(
    context: StoryContext, offer: Offer, piles: Sequence[Sequence[Twist]], cast: Cast, words: int, rolled: bool
) -> Twist | None:
    def fits(card: Twist) -> bool:
        if isinstance(card, GoodTwist) and card.gives and not (rolled and _can_keep(context, offer.hero, card.gives)):
            return False
        if isinstance(card, BadTwist) and card.later and not (rolled and len(context.progress.threads) < THREADS):
            return False
        return can_fill(card.text, cast) and len(fill(card.text, cast).split()) <= words

    return next(filter(None, (context.deck(offer.kind).draw(pile, fits, rest=REST) for pile in piles)), None)


def _can_keep(context: StoryContext, name: str, thing: str) -> bool:
    """Gaining it is a move, which would close any open question."""
    hero = context.state.heroes.get(name)
    if not hero or context.state.question or not context.rules.can_play(hero):
        return False
    held = {item.casefold() for other in context.state.heroes.values() for item in other.items}
    return len(hero.items) < limits.ITEMS and thing.casefold() not in held


def _piles(library: Library, context: StoryContext, mood: str, situation: str, *, conflict: bool) -> list[list[Twist]]:
    """Sort the twists that suit the moment into piles, and order those by lot."""
    piles: dict[str, list[Twist]] = {}
    setting = _setting(library, context)
    settings = {wider(setting): "wider", setting: "setting", "": ""}
    for file in library.prompts:
        if file.setting not in settings or file.game not in ("", context.game) or (file.conflict and not conflict):
            continue
        is_family = any(file is own for own in library.extra.prompts)
        for card in _in_situation(file, mood, situation):
            kinds = {
                "conflict": file.conflict,
                "situation": card.situation or file.situation or (conflict and "foe" in wanted(card.text)),
                "family": is_family,
                settings[file.setting]: file.setting,
                "game": file.game,
                "personal": wanted(card.text),
            }
            piles.setdefault(next((kind for kind, applies in kinds.items() if applies), "anywhere"), []).append(card)
    return [piles[name] for name in sorted(piles, key=lambda name: context.random.expovariate(ODDS[name]))]


def _setting(library: Library, context: StoryContext) -> str:
    """An adventure of ours goes to places of its own, wherever the family's story was before it."""
    quest = context.progress.adventure
    return quest.setting if quest and quest.key not in library.extra.adventures else context.setting


def _in_situation(file: Prompts, mood: str, situation: str) -> Iterator[Twist]:
    return (card for card in file.twists(mood) if (card.situation or file.situation) in ("", situation))
