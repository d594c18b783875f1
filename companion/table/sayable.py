"""The sentences and names that make sense now."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.english.language import language
from companion.english.words import phrase
from companion.rules.game import Vocabulary
from companion.rules.state import FACES, Hero
from companion.seams.grammar import Automaton, Choices, Context, Grammar, Phrase
from companion.story.narrator import plays
from companion.table.table import Table


@dataclass(frozen=True)
class Sayable:
    automaton: Automaton
    lists: dict[str, Choices]
    context: dict[str, str | bool]
    _grammars: dict[frozenset[tuple[str, str | bool]], Grammar] = field(default_factory=dict)

    def grammar(self, context: Context) -> Grammar:
        """The same object for as long as it holds, since recognisers cache by it."""
        if (key := frozenset(context.items())) not in self._grammars:
            self._grammars[key] = self.automaton.grammar(context, self.lists)
        return self._grammars[key]


def sayable_at(table: Table, before: Sayable | None = None) -> Sayable:
    automaton, spellings = table.shelf.automaton(table.game.name), _spellings(table)
    unplayed = frozenset(table.game.bench.keys() - table.state.heroes.keys() - table.state.retired.keys())
    lists = {
        name: _choices(automaton.lists[name], wordings, spellings, unplayed)
        for name, wordings in _vocabulary(table).items()
        if name in automaton.lists
    }
    if before and before.automaton is automaton:
        if (new := _contents(lists)) == (old := _contents(before.lists)):
            return replace(before, context=_context(table))
        lists |= {name: before.lists[name] for name in lists if new[name] == old.get(name)}  # cached by identity
    return Sayable(automaton, lists, _context(table))


def _context(table: Table) -> dict[str, str | bool]:
    question = table.state.question
    return {
        "awaiting": table.awaiting or False,
        "dictating": bool(question and question.free_text and not table.household.hushed),
        "hushed": table.household.hushed,
        "few_dice": bool(question and question.kind == FACES and question.prompt.facts.get("count") in (1, 2)),
        "rolled": table.just_rolled,
        "last_move": moves[-1].intent if (moves := table.history.now.moves) else False,
        **table.game.context(table.state),
        **table.shelf.storyteller.context(table.stage()),
    }


def _heroes(table: Table) -> list[Hero]:
    state = table.state
    return list((table.game.bench | state.retired | state.heroes).values())


def _vocabulary(table: Table) -> Vocabulary:
    state, heroes = table.state, _heroes(table)
    titled = {f"{hero.name} the {hero.title}": hero.name for hero in heroes if hero.title}
    return {
        "hero": titled | {hero.name: hero.name for hero in heroes},
        "roller": [*state.question.rollers, *state.foes] if state.question else [],
        "story": [name for name in table.household.stories if name],
        "dictated_word": " ".join([*table.moment.tale.notes, table.history.now.dictated[1]]).split(),
        "gear": plays.gear(table.stage(), table.game.attempts),
        **table.game.vocabulary(state),
        **table.shelf.storyteller.vocabulary(table.stage()),
    }


def _spellings(table: Table) -> list[tuple[Phrase, str]]:
    """Other ways in which each name is heard. "Sparklepants" alone will do for Princess Sparklepants."""
    heard = [(spelling, name) for name, spellings in table.shelf.spellings.items() for spelling in spellings]
    heard += table.household.aliases.items()
    common = language().small_words | language().not_names
    for hero in _heroes(table):
        heard += [(word, hero.name) for word in phrase(hero.name) if len(word) > 3 and word not in common]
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
