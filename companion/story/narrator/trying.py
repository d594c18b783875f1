"""Take a child's idea: name it in our own words, find what helps, and roll for it."""

from collections.abc import Iterable
from typing import get_args

from companion.rules.attempts import Try
from companion.rules.state import FACES
from companion.seams.events import Event, Refused, event
from companion.seams.moves import Move, move
from companion.story import lexicon
from companion.story.narrator import asking, bag, journey, old_friends, opening, outcomes
from companion.story.narrator.evening import MOST_WORDS, ROOMY, Evening
from companion.story.picking import stems
from companion.story.schema import Approach
from companion.story.tale import Attempt, Offer

_INVENTIONS = 6
_COME_BACK = frozenset({"animal", "vehicle", "toy"})


def in_our_words(idea: Move, heroes: Iterable[str]) -> Move:
    """The slots `deed` and `thing` come with a child's words, and leave with a verb family and a noun of the lexicon.

    With no `thing`, one is looked for in the deed.
    """
    family, thing = lexicon.idea_in(idea.text("deed"), heroes)
    thing = lexicon.thing_in(idea.text("thing"), heroes) if idea.has("thing") else thing
    if (approach := idea.text("approach")) not in get_args(Approach):
        approach = lexicon.families()[family].approach if family else "other"
    ours = move("attempt", hero=idea.texts("hero"), approach=approach, fits=idea.texts("fits"))
    return ours.plus(deed=family, thing=thing and thing.noun)


def attempt(evening: Evening, heard: Move, *, suggestion: str = "") -> None:
    """A `suggestion` is one of the narrator's own, so it is said in full."""
    idea = in_our_words(heard, [*evening.state.heroes, *evening.game.bench])
    if (named := idea.text("hero")) in evening.state.retired:
        raise Refused("is_retired", hero=named)
    if named:
        evening.play(move("join", hero=named))
    elif not evening.state.party:
        opening.lend_heroes(evening, 1)
    asking.give_turn(evening)
    name = named or evening.state.turn
    if not name:
        raise Refused("no_heroes")
    hero, approach = evening.state.heroes[name], idea.text("approach", "other")
    if evening.rules.rouse(evening.state, hero):
        evening.say("roused", hero=name)
    thing = lexicon.thing_in(idea.text("thing"))
    if suggestion:
        said = evening.line("suggestion_taken", deed=suggestion)
    else:
        said = evening.line("thing_named", thing=thing.spoken) if thing else evening.line(f"plan_{approach}")
    evening.add(event("tried", hero=name, thing=thing.spoken if thing else None, text=said))
    if thing and thing.is_one and thing.entry.properties & _COME_BACK:
        _remember_invention(evening, thing.name)
    own, lent = bag.what_helps(evening, hero, approach, idea.texts("fits"))
    friend = old_friends.helper(evening)
    _say_what_helps(evening, [help.spoken for help in (*own, *lent)] + ([friend] if friend else []))
    if (own or lent or friend) and evening.rules.is_hampered(evening.state, hero):
        evening.say("hampered", within=MOST_WORDS)
    used = [help.name for help in (*own, *lent)] if evening.rules.boon != "none" else []
    evening.quest.rolling, evening.stage.habits.offer = (
        Attempt(name, approach, used, thing.name if thing else None),
        Offer(),
    )
    tried = Try(name, approach, [help.name for help in own], len(lent) + bool(friend), journey.is_finale(evening))
    roll, contested = evening.rules.roll(evening.state, tried), evening.rules.in_conflict(evening.state)
    return follow(evening, roll, evening.play(roll), contested=contested)


def follow(evening: Evening, made: Move, events: list[Event], *, contested: bool) -> None:
    """Carry the story on from a move in the game, whether the narrator made it or a player did."""
    rules, quest = evening.rules, evening.quest
    outcome = next((each.facts for each in reversed(events) if each.kind == "outcome"), None)
    tried, awaited = quest.rolling, asking.asking(evening.script)
    if outcome or not (evening.state.question and evening.state.question.kind == FACES):
        quest.rolling = None
    decides = outcome and awaited == "attempt" and not rules.is_aside(evening.state, made)
    evening.add(*_retold(evening, events) if tried and decides and not contested else _untwisted(events))
    if outcome and decides:
        tried = tried or Attempt(outcome.get("hero"), quest.approach or "other")
        evening.tale.last_attempt = tried
        outcomes.note_go(evening, tried.hero)
        if not rules.in_conflict(evening.state):
            moods = [each.facts["mood"] for each in events if each.kind == "twist"]
            outcomes.settle(evening, tried.hero, tried.approach, success=outcome["success"], moods=moods)
            return _question_last(evening)
    can_begin = awaited == "hero" and evening.state.party
    if (can_begin or (outcome and evening.tale.cliffhanger)) and not evening.state.question:
        return opening.go_on_from_here(evening)
    if outcome and awaited == "choice" and not evening.state.question:
        return journey.choose(evening, Move("choose_path"))
    return asking.ask_again(evening)


def _question_last(evening: Evening) -> None:
    """The rules may have a question of their own, such as whose injury it was, and that comes first."""
    if question := evening.state.question:
        evening.add(question.prompt)


def _untwisted(events: list[Event]) -> list[Event]:
    return [each for each in events if each.kind != "twist"]


def _retold(evening: Evening, events: list[Event]) -> list[Event]:
    """The dice in a few words, in place of the game's own account."""
    rest = [each for each in _untwisted(events) if each.kind not in evening.rules.retold]
    return [evening.rules.reading(evening.state), *rest]


def _say_what_helps(evening: Evening, things: list[str]) -> None:
    if things:
        boon = evening.rules.boon
        occasion = "helps_dice" if boon == "die" and things[1:] else f"helps_{boon}"
        evening.say(occasion, things=bag.listed(things), within=ROOMY if boon == "none" else MOST_WORDS + 1)


def _remember_invention(evening: Evening, invention: str) -> None:
    if not stems(invention) & stems(" ".join(asking.problem_text(evening.script))):
        others = [each for each in evening.tale.inventions if each != invention]
        evening.tale.inventions = [*others, invention][-_INVENTIONS:]
