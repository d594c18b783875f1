"""Ideas on request. None of them changes the story."""

from collections.abc import Sequence

from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move
from companion.story.cast import cast_of, whole_cast
from companion.story.context import StoryContext
from companion.story.english import key_words
from companion.story.library import Library
from companion.story.placeholders import Cast, can_fill, fill, wanted
from companion.story.progress import Offer
from companion.story.script import open_script

ORACLE = ("yes_and", "yes", "yes", "yes_but", "no_but", "no", "no", "no_and")
TRIES = 3
ASKED_ABOUT = ("monster", "place", "friend", "treasure")
"""Ideas that "longer" follows with a question for the children."""


def draw_idea(library: Library, context: StoryContext, kind: str) -> list[Event]:
    cast = cast_of(context, context.random.choice(context.state.party or [None]))
    piles = [getattr(file, kind) for file in library.ideas if context.setting and file.setting == context.setting]
    local: list[str] = [card for pile in piles for card in pile]
    anywhere: list[str] = [card for file in library.ideas if not file.setting for card in getattr(file, kind)]
    card = _deal(context, kind, local, cast, rest=len(anywhere)) or _deal(context, kind, anywhere, cast)
    context.habits.offer = Offer(kind)
    events = [event("idea", text=fill(card or anywhere[0], whole_cast(cast)))]
    return [*events, event(f"more_{kind}")] if context.habits.length == "long" and kind in ASKED_ABOUT else events


def riddle(library: Library, move: Move, context: StoryContext) -> list[Event]:
    cast = whole_cast(cast_of(context, None))
    riddles = [card for file in library.ideas if file.setting in ("", context.setting) for card in file.riddle]
    card = context.deck("riddle").draw(riddles) or riddles[0]
    context.habits.offer, context.habits.riddle = Offer("riddle"), fill(card.answer, cast)
    return [event("riddle", text=fill(card.question, cast))]


def answer(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """Judge a guess at the riddle, or with no guess, give it away."""
    solution = context.habits.riddle
    if not solution:
        raise Refused("no_riddle")
    if move.has("guess") and not _stems(move.text("guess")) & _stems(solution):
        return [event("riddle_missed")]
    context.habits.riddle = ""
    return [event("riddle_solved" if move.has("guess") else "riddle_answer", text=solution)]


def oracle(library: Library, move: Move, context: StoryContext) -> list[Event]:
    context.habits.offer = Offer()
    return [event(f"oracle_{context.random.choice(ORACLE)}")]


def things_to_try(library: Library, move: Move, context: StoryContext) -> list[Event]:
    """The adventure's own ways through come first, then one that suits the hero, then any."""
    state, script = context.state, open_script(library, context)
    hero = state.heroes.get(move.text("hero", state.turn or "")) or context.random.choice(state.party or [None])
    cast, tries = cast_of(context, hero), list[str]()
    if script and script.problem and context.habits.offer.kind != "tries":
        tries += [script.say(text, sentence=False) for text in script.problem.suggestions]
    cards = [card for file in library.ideas if file.setting in ("", context.setting) for card in file.tries]
    plain = [card for card in cards if not wanted(card)]
    for pile in [[card for card in cards if wanted(card)], *[plain] * TRIES]:
        if len(tries) < TRIES and (card := _deal(context, "tries", pile, cast)):
            tries.append(fill(card, cast, sentence=False))
    context.habits.offer = Offer("tries", hero=hero.name if hero else "")
    return [event("things_to_try", first=tries[0], second=tries[1], third=tries[2])]


def _deal(context: StoryContext, deck: str, pile: Sequence[str], cast: Cast, rest: int = 0) -> str | None:
    return context.deck(deck).draw(pile, lambda card: can_fill(card, cast), rest=rest)


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in key_words(text)}
