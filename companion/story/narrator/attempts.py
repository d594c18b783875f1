"""Take a child's idea: name it in our own words, find what helps, and roll for it."""

from collections.abc import Sequence
from typing import get_args

from companion.rules.attempts import Try
from companion.rules.state import FACES
from companion.shared_types.events import Event, Refused, event
from companion.shared_types.moves import Move, move
from companion.story import lexicon
from companion.story.english import english
from companion.story.lexicon import NamedThing
from companion.story.narrator import activities, bag, brought, journey, old_friends, opening, outcomes, turns
from companion.story.narrator.reply_builder import ROOMY, SHORT, ReplyBuilder
from companion.story.picking import stems
from companion.story.progress import Attempt, Offer, SavedIdea
from companion.story.schema import Approach


def in_our_words(idea: Move, heroes: Sequence[str]) -> Move:
    """The slots `deed`, `thing` and `target` come with a child's words, and leave with the lexicon's.

    Whatever was not marked is looked for in the `words` of the whole idea.
    """
    sentence = idea.text("words") or idea.text("deed")
    found = lexicon.deed_of(idea.text("deed"), idea.text("thing"), sentence)
    thing, target = _thing_and_target(idea, sentence, heroes)
    involved = idea.has("involved") or lexicon.is_involved(idea.text("words"), heroes)
    if (approach := idea.text("approach")) not in get_args(Approach):
        approach = lexicon.families()[found.family].approach if found.family else "other"
    steps = idea.texts("steps") or (lexicon.deeds_in(idea.text("words"))[:2] if involved else [])
    ours = move("attempt", hero=idea.texts("hero"), approach=approach, fits=idea.texts("fits"))
    ours = ours.plus(involved=involved or None, steps=steps)
    return ours.plus(deed=found.doing or None, thing=thing and thing.noun, target=target and target.noun)


def _thing_and_target(idea: Move, sentence: str, heroes: Sequence[str]) -> tuple[NamedThing | None, NamedThing | None]:
    marked, target = (lexicon.thing_in(idea.text(slot), heroes) for slot in ("thing", "target"))
    if marked and lexicon.is_only_mentioned(marked, sentence):
        marked = None
    if not marked and (doer := lexicon.doer_in(sentence, heroes)):
        return doer, None if target and target.name == doer.name else target
    thing = marked or lexicon.idea_in(sentence, heroes).thing
    if not thing:
        return None, target
    article = lexicon.article_of(thing, idea.text("words"))
    if target and not marked and target.name == thing.name:  # "a crocodile" and "my dog" are not in the scene
        return (thing, None) if article in english().articles - english().known_already else (None, target)
    is_body = "body" in thing.entry.properties
    is_there_already = article in (english().anothers if marked and not is_body else english().known_already)
    return (None, target or thing) if is_there_already else (thing, target)


def attempt(builder: ReplyBuilder, heard: Move, *, suggestion: str = "") -> None:
    """A `suggestion` is one of the narrator's own, so it is said in full."""
    idea = in_our_words(_with_pet(builder, heard), [*builder.state.heroes, *builder.game.bench])
    if builder.script.activity and not builder.state.question:
        if not activities.is_another_idea(builder, idea):
            return activities.answer(builder, heard)
        _take_up(builder, builder.state.turn or "", idea, suggestion)
        return activities.follow_idea(builder)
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
    thing = _take_up(builder, name, idea, suggestion)
    if builder.quest.unrolled:
        builder.progress.last_attempt = Attempt(name, approach, [], thing)
        outcomes.note_go(builder, name)
        return outcomes.settle(builder, name, approach, success=True, idea=builder.quest.idea)
    own, lent = bag.what_helps(builder, hero, approach, idea.texts("fits"))
    friend = old_friends.helper(builder)
    if not builder.rules.is_hampered(builder.state, hero):  # a die won and lost again is not worth the words
        _say_what_helps(builder, [help.spoken for help in (*own, *lent)] + ([friend] if friend else []))
    used = [help.name for help in (*own, *lent)] if builder.rules.boon != "none" else []
    builder.quest.rolling, builder.context.habits.offer = (
        Attempt(name, approach, used, thing),
        Offer(),
    )
    tried = Try(name, approach, [help.name for help in own], len(lent) + bool(friend), journey.is_finale(builder))
    roll, contested = builder.rules.roll(builder.state, tried), builder.rules.in_conflict(builder.state)
    return follow(builder, roll, builder.play(roll), contested=contested)


def _with_pet(builder: ReplyBuilder, heard: Move) -> Move:
    """A pet's name stands for the pet."""
    words = stems(heard.text("thing") or heard.text("words") or heard.text("deed"))
    kind = next((kind for kind, name in builder.progress.pets.items() if words & stems(name)), None)
    return Move("attempt", (("thing", kind), *heard.slots)) if kind else heard


def _take_up(builder: ReplyBuilder, hero: str, idea: Move, suggestion: str) -> str | None:
    """Say that the idea was heard, and keep it for its outcome. Return the name of its thing."""
    thing, target = lexicon.thing_in(idea.text("thing")), idea.text("target")
    family = lexicon.families().get(lexicon.idea_in(idea.text("deed")).family or "")
    aimed_at = lexicon.thing_in(target)
    if not thing and aimed_at and (not family or family.takes_thing) and not builder.script.mentions(aimed_at):
        thing, target = aimed_at, ""
    if thing and builder.script.is_about(thing):
        thing = None
    builder.quest.idea = SavedIdea(
        idea.text("deed"),
        thing.noun if thing else "",
        target,
        bool(suggestion),
        idea.has("involved"),
        idea.texts("steps"),
    )
    told = builder.line("suggestion_taken", deed=suggestion) if suggestion else ""
    builder.add(event("tried", hero=hero, thing=thing.spoken if thing else None, text=told))
    if thing and not suggestion:
        builder.say("thing_named", within=SHORT, **brought.cast_of(builder, thing))
    elif not suggestion:
        builder.say(f"plan_{idea.text('approach', 'other')}", within=SHORT)
    return thing.name if thing else None


def follow(builder: ReplyBuilder, made: Move, events: list[Event], *, contested: bool) -> None:
    """Carry the story on from a move in the game, whether the narrator made it or a player did."""
    rules, quest = builder.rules, builder.quest
    outcome = next((each.facts for each in reversed(events) if each.kind == "outcome"), None)
    tried, awaited = quest.rolling, turns.asking(builder.script)
    if outcome or not (builder.state.question and builder.state.question.kind == FACES):
        quest.rolling = None
    decides = outcome and awaited == "attempt" and not rules.is_aside(builder.state, made)
    if decides and builder.script.activity and not builder.state.question:
        builder.add(*_untwisted(events))
        return activities.answer(builder, made)
    decides = decides and not builder.script.activity
    builder.add(*_retold(builder, events) if tried and decides and not contested else _untwisted(events))
    if outcome and decides:
        idea, tried = quest.idea if tried else None, tried or Attempt(outcome.get("hero"), quest.approach or "other")
        builder.progress.last_attempt = tried
        outcomes.note_go(builder, tried.hero)
        if not rules.in_conflict(builder.state):
            moods = [each.facts["mood"] for each in events if each.kind == "twist"]
            outcomes.settle(builder, tried.hero, tried.approach, success=outcome["success"], idea=idea, moods=moods)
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
        builder.say(occasion, things=bag.listed(things), within=SHORT if boon == "none" else ROOMY - 4)
