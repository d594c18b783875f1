"""The sentences and names that make sense now."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.campaign.campaign import Campaign
from companion.english.names import short_names
from companion.english.words import phrase
from companion.rules import items
from companion.rules.game import Vocabulary
from companion.rules.naming import folded
from companion.rules.state import FACES, Hero
from companion.shared_types.grammar import Automaton, Choices, Context, Grammar, Phrase
from companion.story.narrator import dispatch


@dataclass(frozen=True)
class ActiveGrammar:
    automaton: Automaton
    lists: dict[str, Choices]
    context: dict[str, str | bool]
    _grammars: dict[frozenset[tuple[str, str | bool]], Grammar] = field(default_factory=dict)

    def grammar(self, context: Context) -> Grammar:
        """The same object for as long as it holds, since recognisers cache by it."""
        if (key := frozenset(context.items())) not in self._grammars:
            self._grammars[key] = self.automaton.grammar(context, self.lists)
        return self._grammars[key]


def active_grammar_for(campaign: Campaign, before: ActiveGrammar | None = None) -> ActiveGrammar:
    automaton, spellings = campaign.content.automaton(campaign.game.name), _spellings(campaign)
    unplayed = frozenset(campaign.game.bench.keys() - campaign.state.heroes.keys() - campaign.state.retired.keys())
    lists = {
        name: _choices(automaton.lists[name], wordings, spellings, unplayed)
        for name, wordings in _vocabulary(campaign).items()
        if name in automaton.lists
    }
    if before and before.automaton is automaton:
        if (new := _contents(lists)) == (old := _contents(before.lists)):
            return replace(before, context=_context(campaign))
        lists |= {name: before.lists[name] for name in lists if new[name] == old.get(name)}  # cached by identity
    return ActiveGrammar(automaton, lists, _context(campaign))


def _context(campaign: Campaign) -> dict[str, str | bool]:
    question = campaign.state.question
    return {
        "awaiting": campaign.awaiting or False,
        "dictating": bool(question and question.free_text and not campaign.household.hushed),
        "hushed": campaign.household.hushed,
        "few_dice": bool(question and question.kind == FACES and question.prompt.facts.get("count") in (1, 2)),
        "sitting_out": bool(campaign.state.sitting_out),
        "helping": bool(campaign.state.helpers or (question and question.move.has("helper"))),
        "rolled": campaign.just_rolled,
        "last_move": moves[-1].intent if (moves := campaign.history.now.moves) else False,
        **campaign.game.context(campaign.state),
        **campaign.content.storyteller.context(campaign.story_context()),
    }


def _heroes(campaign: Campaign) -> list[Hero]:
    state = campaign.state
    return list((campaign.game.bench | state.retired | state.heroes).values())


def _vocabulary(campaign: Campaign) -> Vocabulary:
    state, heroes = campaign.state, _heroes(campaign)
    titled = {f"{hero.name} the {hero.title}": hero.name for hero in heroes if hero.title}
    played = {folded(player) for player in state.players}  # A child called Ivy comes before the Ivy on the bench.
    names = {hero.name: hero.name for hero in heroes if folded(hero.name) not in played}
    return {
        "hero": titled | state.players | names | {name: name for name in state.heroes},
        "player": list(state.players),
        "held_item": items.wordings(state),
        "roller": [*state.question.rollers, *state.foes] if state.question else [],
        "story": [name for name in campaign.household.stories if name],
        "dictated_word": " ".join([*campaign.snapshot.tale.notes, campaign.history.now.dictated[1]]).split(),
        "gear": dispatch.gear(campaign.story_context(), campaign.game.attempts),
        **campaign.game.vocabulary(state),
        **campaign.content.storyteller.vocabulary(campaign.story_context()),
    }


def _spellings(campaign: Campaign) -> list[tuple[Phrase, str]]:
    """Other ways in which each name is heard."""
    heard = [(spelling, name) for name, spellings in campaign.content.spellings.items() for spelling in spellings]
    heard += campaign.household.aliases.items()
    for hero in _heroes(campaign):
        heard += [(short, hero.name) for short in short_names(hero.name)]
        heard += [(spelling, hero.name) for spelling in (hero.pronunciation, hero.heard_as) if spelling]
    return [(phrase(spelling), name) for spelling, name in heard]


def _choices(listed: Choices, wordings: Any, spellings: list[tuple[Phrase, str]], unplayed: frozenset[str]) -> Choices:
    meanings = wordings if isinstance(wordings, Mapping) else {wording: wording for wording in wordings}
    phrases = {**listed.phrases, **{phrase(text): value for text, value in meanings.items() if phrase(text)}}
    aliases: dict[Phrase, tuple[str, ...]] = {}
    for spelling, name in spellings if listed.names else ():
        if name in meanings.values() and spelling not in phrases and name not in aliases.get(spelling, ()):
            aliases[spelling] = (*aliases.get(spelling, ()), name)
    return replace(listed, phrases=phrases, aliases=aliases, unplayed=unplayed if listed.names else frozenset())


def _contents(lists: Mapping[str, Choices]) -> dict[str, object]:
    return {name: (choices.phrases, choices.aliases, choices.unplayed) for name, choices in lists.items()}
