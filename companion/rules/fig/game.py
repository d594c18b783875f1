"""F.I.G.'s moves, house rules and JSON state, as the engine sees them."""

from collections.abc import Mapping
from typing import ClassVar

from companion.rules import items
from companion.rules.dice import Miscount
from companion.rules.fig import bag, conflict, foes, friends, injuries, rolling
from companion.rules.fig.attempts import FigAttempts
from companion.rules.fig.state import FigHero, FigRoll, FigState
from companion.rules.foes import foe_wordings, group_wordings
from companion.rules.game import Game, Handlers, Play, View, Vocabulary
from companion.rules.naming import short_forms
from companion.rules.state import Question
from companion.shared_types.events import Event, event

_NAMED_IN_STATUS = 6


def status(play: Play[FigState]) -> None:
    state = play.state
    if not state.party:
        play.tell("no_heroes")
    hurt = [hero for hero in state.party if hero.injuries or hero.gone]
    play.events += [_condition(state, hero) for hero in hurt]
    if well := [hero.name for hero in state.party if hero not in hurt]:
        play.tell("all_well" if len(well) <= _NAMED_IN_STATUS else "rest_well", heroes=well, rest=bool(hurt))
    if state.friends:
        play.tell("friends_are", friends=[event("the", item=name) for name in state.friends])
    if state.conflict:
        conflict.score(play)
    if state.carry:
        play.tell("carry_is", good=state.carry > 0, rule=state.house_rules["carry"])


def hero_status(play: Play[FigState]) -> None:
    if not (name := play.actor()):
        return status(play)
    return play.events.append(_condition(play.state, play.state.heroes[name]))


def list_foes(play: Play[FigState]) -> None:
    foes.list_foes(play)
    if play.state.conflict:
        conflict.score(play)


def _condition(state: FigState, hero: FigHero) -> Event:
    kind = "has_left" if hero.gone else "out_cold" if state.passed_out(hero) else "condition"
    return event(kind, hero=hero.name, injuries=hero.injuries)


class Fig(Game[FigState]):
    name = "fig"
    state_type = FigState
    attempts = FigAttempts()
    miscount = Miscount.WAIT
    house_rules: ClassVar[Mapping[str, str | bool]] = {
        "carry": "die",
        "criticals": False,
        "passing_out": True,
        "death": False,
        "conflict": "streamlined",
    }
    moves: ClassVar[Handlers] = {
        "roll": rolling.roll,
        "team_up": rolling.team_up,
        "injure": injuries.injure,
        "heal": injuries.heal,
        "start_conflict": conflict.start,
        "call_off": conflict.call_off,
        "surrender": conflict.surrender,
        "add_foe": foes.appear,
        "give_way": foes.give_way,
        "dismiss_foe": foes.dismiss,
        "tag_along": friends.tag_along,
        "part": friends.part,
        "friend_helps": rolling.friend_helps,
        "friend_stops_helping": rolling.friend_stops_helping,
        "injure_foes": conflict.injure_foes,
        "pull_from_bag": bag.pull,
        "gain_item": bag.gain,
        "hand_over": bag.hand_over,
    }
    answers: ClassVar[Handlers] = {
        "choose_benefit": conflict.choose_benefit,
        "name_the_injured": conflict.name_the_injured,
    }
    queries: ClassVar[Handlers] = {
        "status": status,
        "hero_status": hero_status,
        "chances": rolling.chances,
        "why": rolling.why,
        "count_dice": rolling.count_dice,
        "score": conflict.score,
        "list_foes": list_foes,
        "list_items": bag.list_items,
    }

    def new_hero(self, name: str) -> FigHero:
        return FigHero(name)

    def injuries(self, state: FigState, hero: FigHero) -> int:
        return hero.injuries

    def end_scene(self, play: Play[FigState]) -> None:
        """Heal injuries, and clear the carry, the conflict and the magic bag (FIG-39)."""
        state = play.state
        state.carry, state.conflict, state.helping_friends = 0, None, []
        if any(hero.injuries and not hero.gone for hero in state.party):
            play.tell("all_healed")
        for hero in state.heroes.values():
            hero.injuries, hero.bag = hero.injuries if hero.gone else 0, None

    def settle(self, play: Play[FigState], question: Question) -> None:
        conflict.settle(play, question)

    def house_rule_changed(self, play: Play[FigState], rule: str) -> None:
        injuries.rule_changed(play, rule)

    def vocabulary(self, state: FigState) -> Vocabulary:
        heroes = [*self.bench.values(), *state.party]
        held = items.wordings(state)
        described = (text for hero in heroes for text in vars(hero.descriptors).values())
        things = [*described, *(hero.bag or "" for hero in state.party)]
        known = [*held, *(form for text in things for form in short_forms(text))]
        here = foe_wordings(state.foes) | group_wordings(state.foes)
        pals = {name.split()[-1]: name for name in state.friends} | {name: name for name in state.friends}
        return {
            "thing": known,
            "known_thing": [*held, *filter(None, (hero.descriptors.specialty for hero in heroes))],
            "foe": here,
            "known_foe": here,
            "known_pal": pals,
            "pal": pals,
        }

    def context(self, state: FigState) -> dict[str, str | bool]:
        fight = state.conflict
        return {
            "conflict": fight is not None,
            "race": bool(fight and fight.race),
            "foes": bool(state.foes),
            "friends": bool(state.friends),
        }

    def help(self, state: FigState) -> Event:
        hurt = next((hero.name for hero in state.party if state.passed_out(hero)), None)
        hero = next((hero.name for hero in state.party if not state.is_out(hero)), next(iter(self.bench), None))
        return event("help_out_cold" if hurt else "help_conflict" if state.conflict else "help", hero=hero, hurt=hurt)

    def card(self, state: FigState, name: str) -> list[Event]:
        if not (hero := state.heroes.get(name)):
            conflict = state.conflict if state.conflict and name in state.conflict.against else None
            return [event("card_foe", beaten=state.foes[name].beaten, injuries=conflict.foes if conflict else 0)]
        labels = [
            event("card_injuries", injuries=hero.injuries),
        ]
        if state.is_out(hero):
            labels.append(event("card_out"))
        return [*labels, *(event("card_item", item=item) for item in (*hero.items, hero.bag) if item)]

    def view(self, state: FigState) -> View:
        fight = state.conflict
        return {
            "heroes": {name: _hero_view(state, hero) for name, hero in state.heroes.items()},
            "foes": {name: {"beaten": foe.beaten, "count": foe.count} for name, foe in state.foes.items()},
            "last_roll": state.last_roll and _roll_view(state.last_roll),
            "carry": state.carry,
            "conflict": fight and {"difficulty": fight.difficulty, "heroes": fight.heroes, "foes": fight.foes},
            "friends": list(state.friends),
        }


def _hero_view(state: FigState, hero: FigHero) -> View:
    return {
        "injuries": hero.injuries,
        "passed_out": state.passed_out(hero),
        "gone": hero.gone,
        "bag": hero.bag,
    }


def _roll_view(roll: FigRoll) -> View:
    outcome = "success" if roll.success else "failure"
    return {**vars(roll), "outcome": outcome, "twist": roll.twist}
