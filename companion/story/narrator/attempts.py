"""Take a child's idea: name it in our own words, find what helps, and roll for it."""

from collections.abc import Iterable
from typing import get_args

from companion.rules.attempts import Try
from companion.rules.state import FACES
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move, move
from companion.story import lexicon
from companion.story.narrator import bag, journey, old_friends, opening, outcomes, turns
from companion.story.narrator.reply_builder import MOST_WORDS, ROOMY, ReplyBuilder
from companion.story.picking import stems
from companion.story.progress import Attempt, Offer
from companion.story.schema import Approach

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


def attempt(builder: ReplyBuilder, heard: Move, *, suggestion: str = "") -> None:
    """A `suggestion` is one of the narrator's own, so it is said in full."""
    idea = in_our_words(heard, [*builder.state.heroes, *builder.game.bench])
    if (named := idea.text("hero")) in builder.state.retired:
        raise Refused("is_retired", hero=named)
    if named:
        builder.play(move("join", hero=named))
    elif not builder.state.party:
        opening.lend_heroes(builder, 1)
    turns.give_turn(builder)
    name = named or builder.state.turn
    if not name:
        raise Refused("no_heroes")
    hero, approach = builder.state.heroes[name], idea.text("approach", "other")
    if builder.rules.rouse(builder.state, hero):
        builder.say("roused", hero=name)
    thing = lexicon.thing_in(idea.text("thing"))
    if suggestion:
        said = builder.line("suggestion_taken", deed=suggestion)
    else:
        said = builder.line("thing_named", thing=thing.spoken) if thing else builder.line(f"plan_{approach}")
    builder.add(event("tried", hero=name, thing=thing.spoken if thing else None, text=said))
    if thing and thing.is_one and thing.entry.properties & _COME_BACK:
        _remember_invention(builder, thing.name)
    own, lent = bag.what_helps(builder, hero, approach, idea.texts("fits"))
    friend = old_friends.helper(builder)
    _say_what_helps(builder, [help.spoken for help in (*own, *lent)] + ([friend] if friend else []))
    if (own or lent or friend) and builder.rules.is_hampered(builder.state, hero):
        builder.say("hampered", within=MOST_WORDS)
    used = [help.name for help in (*own, *lent)] if builder.rules.boon != "none" else []
    builder.quest.rolling, builder.context.habits.offer = (
        Attempt(name, approach, used, thing.name if thing else None),
        Offer(),
    )
    tried = Try(name, approach, [help.name for help in own], len(lent) + bool(friend), journey.is_finale(builder))
    roll, contested = builder.rules.roll(builder.state, tried), builder.rules.in_conflict(builder.state)
    return follow(builder, roll, builder.play(roll), contested=contested)


def follow(builder: ReplyBuilder, made: Move, events: list[Event], *, contested: bool) -> None:
    """Carry the story on from a move in the game, whether the narrator made it or a player did."""
    rules, quest = builder.rules, builder.quest
    outcome = next((each.facts for each in reversed(events) if each.kind == "outcome"), None)
    tried, awaited = quest.rolling, turns.asking(builder.script)
    if outcome or not (builder.state.question and builder.state.question.kind == FACES):
        quest.rolling = None
    decides = outcome and awaited == "attempt" and not rules.is_aside(builder.state, made)
    builder.add(*_retold(builder, events) if tried and decides and not contested else _untwisted(events))
    if outcome and decides:
        tried = tried or Attempt(outcome.get("hero"), quest.approach or "other")
        builder.progress.last_attempt = tried
        outcomes.note_go(builder, tried.hero)
        if not rules.in_conflict(builder.state):
            moods = [each.facts["mood"] for each in events if each.kind == "twist"]
            outcomes.settle(builder, tried.hero, tried.approach, success=outcome["success"], moods=moods)
            return _question_last(builder)
    can_begin = awaited == "hero" and builder.state.party
    if (can_begin or (outcome and builder.progress.cliffhanger)) and not builder.state.question:
        return opening.go_on_from_here(builder)
    if outcome and awaited == "choice" and not builder.state.question:
        return journey.choose(builder, Move("choose_path"))
    return turns.ask_again(builder)


def _question_last(builder: ReplyBuilder) -> None:
    """The rules may have a question of their own, such as whose injury it was, and that comes first."""
    if question := builder.state.question:
        builder.add(question.prompt)


def _untwisted(events: list[Event]) -> list[Event]:
    return [each for each in events if each.kind != "twist"]


def _retold(builder: ReplyBuilder, events: list[Event]) -> list[Event]:
    """The dice in a few words, in place of the game's own account."""
    rest = [each for each in _untwisted(events) if each.kind not in builder.rules.retold]
    return [builder.rules.reading(builder.state), *rest]


def _say_what_helps(builder: ReplyBuilder, things: list[str]) -> None:
    if things:
        boon = builder.rules.boon
        occasion = "helps_dice" if boon == "die" and things[1:] else f"helps_{boon}"
        builder.say(occasion, things=bag.listed(things), within=ROOMY if boon == "none" else MOST_WORDS + 1)


def _remember_invention(builder: ReplyBuilder, invention: str) -> None:
    if not stems(invention) & stems(" ".join(turns.problem_text(builder.script))):
        others = [each for each in builder.progress.inventions if each != invention]
        builder.progress.inventions = [*others, invention][-_INVENTIONS:]
