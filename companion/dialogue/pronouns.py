"""Decide who "I", "he", "she" and "they" are, from who was spoken of lately."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from companion.catalogue.declarations import catalogue
from companion.dialogue import attention
from companion.dialogue.state import Turn
from companion.english.language import language
from companion.english.words import phrase
from companion.rules import engine
from companion.rules.party import HERO_SLOTS
from companion.shared_types.events import Event
from companion.shared_types.moves import Move, Pronoun
from companion.shared_types.verdict import AmbiguousName, Referent, Verdict

_FADES_AFTER = 2
"""After this many utterances that name nobody, a "he" is asked about."""


def resolved(turn: Turn, verdict: Verdict, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Put names in. What is only likely, or can't be told, is left to be asked about."""
    speaker, done = _speaker(turn), []
    for made in moves:
        speaker = made.text("hero") if made.intent == "play_as" else speaker
        # In "Luna helps her", "her" is not Luna.
        named = [value for _, value in made.slots]
        mention = _without(_spoken_of(turn, _without(verdict.mention, named)), named)
        made = _with_subject(turn, verdict, made, mention, speaker)
        slots = ((slot, name) for slot, value in made.slots for name in _names(value, mention, speaker))
        done.append(replace(made, slots=tuple(slots)))
    return tuple(done)


def is_about_someone_else(turn: Turn, verdict: Verdict, moves: tuple[Move, ...]) -> bool:
    """As in "the troll slips, and he takes an injury", with no hero in mind to ask about."""
    spoken_of = _spoken_of(turn, verdict.mention)
    third = any(value in (Pronoun.OTHER, Pronoun.OTHERS) for made in moves for _, value in made.slots)
    return third and spoken_of.upstaged and not spoken_of.heroes


def note_talk(turn: Turn, mention: Referent) -> None:
    mind = turn.attention
    mind.nameless = 0 if mention.heroes else mind.nameless + 1
    mind.spoken_of = _spoken_of(turn, mention)


def note_moves(turn: Turn, moves: tuple[Move, ...], events: list[Event]) -> None:
    """A roll with no name is about whoever the reply names."""
    heroes = turn.state.campaign.state.heroes
    named = [value for slot, value in moves[-1].slots if slot in HERO_SLOTS]
    named = named or [told.facts["hero"] for told in events if "hero" in told.facts]
    if names := tuple(dict.fromkeys(name for name in named if isinstance(name, str) and name in heroes)):
        turn.attention.spoken_of, turn.attention.nameless = Referent(names), 0


def _spoken_of(turn: Turn, just_now: Referent) -> Referent:
    if just_now.heroes:
        return just_now
    before = turn.attention.spoken_of
    faded = turn.attention.nameless >= _FADES_AFTER or (attention.has_drifted(turn) and not turn.attention.unrelated)
    return replace(before, upstaged=before.upstaged or just_now.upstaged or faded)


def _without(mention: Referent, names: list[Any]) -> Referent:
    return replace(mention, heroes=tuple(name for name in mention.heroes if name not in names))


def _speaker(turn: Turn) -> str | None:
    campaign = turn.state.campaign
    party = [hero.name for hero in campaign.state.party]
    players = [name for name in campaign.state.claimed if name in party]
    if len(players) == 1:
        return players[0]
    whose_go = campaign.view.get("turn") or campaign.state.turn
    return whose_go if whose_go in party else party[0] if len(party) == 1 else None


def _with_subject(turn: Turn, verdict: Verdict, made: Move, mention: Referent, speaker: str | None) -> Move:
    """A sentence such as "I got a five" has no slot for its hero. Where that is in doubt, the game's default holds."""
    campaign = turn.state.campaign
    of_the_game = engine.is_action(campaign.game, made.intent) or made.intent in (*campaign.game.queries, "list_items")
    takes_hero = "hero" in catalogue(campaign.game.name).intents.get(made.intent, ())
    if not (of_the_game and takes_hero and verdict.understood) or made.has("hero") or made.has("everyone"):
        return made
    pronouns = language().pronouns | language().possessives
    said = [pronouns[word] for word in phrase(verdict.understood.sentence) if word in pronouns]
    if said[:1] == [Pronoun.OTHER] and len(mention.heroes) == 1 and not mention.upstaged:
        return made.plus(hero=mention.heroes[0])
    by_speaker = said[:1] == [Pronoun.SPEAKER] or (not said and "i" in phrase(verdict.utterance.text))
    # A turn is good for the next roll, whoever calls it.
    rolls = campaign.state.turn and (made.has("face") or "face" in catalogue(campaign.game.name).intents[made.intent])
    return made.plus(hero=speaker) if by_speaker and campaign.state.claimed and not rolls else made


def _names(value: Any, mention: Referent, speaker: str | None) -> Iterator[Any]:
    if value is Pronoun.SPEAKER:
        yield speaker or value
    elif not (isinstance(value, Pronoun) and mention.heroes):
        yield value
    elif mention.upstaged or (value is Pronoun.OTHER and len(mention.heroes) > 1):
        yield AmbiguousName(mention.heroes)
    else:
        yield from mention.heroes
