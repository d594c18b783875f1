"""Plug F.R.O.T.H. into the engine: its moves, queries, vocabulary and JSON view."""

from collections.abc import Callable
from typing import ClassVar

from companion.english.nouns import plural
from companion.rules import totals
from companion.rules.dice import Miscount
from companion.rules.froth import adversaries, bonuses, checks, conditions, hearts, status
from companion.rules.froth.attempts import FrothAttempts
from companion.rules.froth.state import Creature, FrothHero, FrothState
from companion.rules.game import Game, Handlers, Play, View, Vocabulary
from companion.rules.naming import short_forms
from companion.shared_types.events import Event, event

_Handler = Callable[[Play[FrothState]], None]


def _too_late_to_swap(handler: _Handler) -> _Handler:
    """Wrap a handler to forget recent hits, which can be swapped only until the next change (FRO-18)."""

    def changing(play: Play[FrothState]) -> None:
        play.state.hits = []
        handler(play)

    return changing


_CHANGES: dict[str, _Handler] = {
    "check": checks.check,
    "plain_roll": checks.plain_roll,
    "injure": hearts.injure,
    "heal": hearts.heal,
    "set_hearts": totals.set_hearts,
    "pass_time": hearts.pass_time,
    "give_condition": conditions.give,
    "remove_condition": conditions.remove,
    "give_bonus": bonuses.give,
    "remove_bonus": bonuses.remove,
    "remove_trait": bonuses.remove_either,
    "complete_adventure": bonuses.complete_adventure,
    "learn": bonuses.learn,
    "raise_bonus": bonuses.raise_rank,
    "add_foe": adversaries.appear,
    "change_foe": adversaries.change,
    "set_harmless": adversaries.set_harmless,
    "dismiss_foe": adversaries.dismiss,
    "give_up": adversaries.give_up,
    "set_level": bonuses.set_level,
}


class Froth(Game[FrothState]):
    name = "froth"
    state_type = FrothState
    attempts = FrothAttempts()
    miscount = Miscount.REFUSE
    rolls_pools = False
    moves: ClassVar[Handlers] = {
        **{intent: _too_late_to_swap(handler) for intent, handler in _CHANGES.items()},
        "check_in_turn": checks.check_in_turn,
        "swap": conditions.swap,
    }
    answers: ClassVar[Handlers] = {"name_the_hurt": checks.name_the_hurt}
    queries: ClassVar[Handlers] = {
        "status": status.status,
        "hero_status": status.hero_status,
        "foe_status": status.foe_status,
        "list_bonuses": status.list_bonuses,
        "list_items": status.list_bonuses,
        "list_conditions": status.list_conditions,
        "tell_level": status.tell_level,
        "chances": checks.chances,
        "impossible": lambda play: play.tell("impossible"),
    }

    def new_hero(self, name: str) -> FrothHero:
        return FrothHero(name)

    def injuries(self, state: FrothState, hero: FrothHero) -> int:
        return hero.max_hp - hero.hp

    def end_scene(self, play: Play[FrothState]) -> None:
        """Forget recent hits. Hearts and Conditions outlast a scene (FRO-23 and FRO-24)."""
        play.state.hits = []

    def bring_on(self, play: Play[FrothState]) -> None:
        if play.move.intent == "check":
            adversaries.bring_on(play)

    def hero_changed(self, state: FrothState, old: str, new: str | None) -> None:
        state.hits = [hit for hit in state.hits if hit.on_foe or hit.name != old]

    def vocabulary(self, state: FrothState) -> Vocabulary:
        creatures: list[Creature] = [*state.party, *state.foes.values()]
        owners = [*creatures, *adversaries.READY_MADE.values()]
        boosts = [form for owner in owners for name in owner.bonuses for form in short_forms(name)]
        troubles = [form for each in creatures for held in each.conditions for form in short_forms(held.name)]
        ready, here = {name: name for name in adversaries.READY_MADE}, adversaries.wordings(state)
        return {
            "bonus": boosts,
            "known_bonus": boosts,
            "check_name": boosts,
            "known_condition": troubles,
            "trait": [*(form for each in creatures for name in each.bonuses for form in short_forms(name)), *troubles],
            "ready_foe": ready | {plural(name): name for name in ready},
            "foe": here,
            "any_foe": ready | here,
        }

    def context(self, state: FrothState) -> dict[str, str | bool]:
        standing, picks = any(foe.hp for foe in state.foes.values()), any(hero.picks for hero in state.party)
        return {"foes": standing, "hit": bool(state.hits), "picks": picks}

    def help(self, state: FrothState) -> Event:
        party = state.party
        hero = next((hero.name for hero in party if hero.hp), next(iter(self.bench), None))
        moments: dict[str, list[str] | list[Event]] = {
            "help_hit": [hit.name for hit in state.hits if not hit.on_foe],
            "help_out": [each.name for each in party if not each.hp],
            "help_foe": [foe.called for foe in state.foes.values() if foe.hp],
            "help_pick": [each.name for each in party if each.picks],
        }
        fitting = (event(kind, hero=hero, who=names[0]) for kind, names in moments.items() if names)
        return next(fitting, event("help", hero=hero))

    def card(self, state: FrothState, name: str) -> list[Event]:
        return status.card(state.heroes.get(name) or state.foes[name])

    def view(self, state: FrothState) -> View:
        return status.view(state)
