"""Plug Fia Dice into the engine: its moves, queries, vocabulary and JSON view."""

from collections.abc import Mapping
from typing import ClassVar

from companion.rules import items, totals
from companion.rules.dice import Miscount
from companion.rules.fia import actions, combat, contests, endings, growth, health, reports, rivals, turns, who
from companion.rules.fia.attempts import FiaAttempts
from companion.rules.fia.state import METERS, STATS, TRAITS, Character, Combat, FiaHero, FiaRoll, FiaState
from companion.rules.foes import find_foe, foe_wordings, group_wordings
from companion.rules.game import Game, Handlers, Play, View, Vocabulary
from companion.rules.naming import short_forms
from companion.rules.state import Question
from companion.shared_types.events import Event


class Fia(Game[FiaState]):
    name = "fia"
    state_type = FiaState
    attempts = FiaAttempts()
    miscount = Miscount.REFUSE
    house_rules: ClassVar[Mapping[str, str | bool]] = {"diverse": False}
    moves: ClassVar[Handlers] = {
        "roll": actions.roll,
        "team_up": actions.team_up,
        "set_hearts": totals.set_hearts,
        "try_to_heal": actions.try_to_heal,
        "add_foe": rivals.add_foes,
        "add_obstacle": rivals.add_obstacle,
        "remove_foe": rivals.remove_foe,
        "start_contest": contests.start,
        "choose_trait": contests.choose_trait,
        "work_on": contests.work_on,
        "give_up": contests.give_up,
        "start_fight": combat.start,
        "join_fight": combat.join,
        "roll_initiative": combat.roll_initiative,
        "attack": combat.attack,
        "damage": combat.damage,
        "guard": combat.guard,
        "ready": combat.ready,
        "walk": combat.walk,
        "next_turn": turns.next_turn,
        "call_turn": turns.call_turn,
        "give_turn": turns.give_turn,
        "call_off": endings.call_off,
        "injure": health.injure,
        "heal": health.heal,
        "revive": health.revive,
        "rejoin": health.rejoin,
        "join": health.join,
        "rest": health.rest,
        "award": growth.award,
        "learn": growth.learn,
        "improve": growth.improve,
        "gain_aspect": growth.gain_aspect,
        "set_price": growth.set_price,
        "set_level": growth.set_level,
        "set_numbers": growth.set_numbers,
        "shift_number": growth.shift_number,
        "lend_focus": growth.lend_focus,
    }
    queries: ClassVar[Handlers] = {
        "status": reports.status,
        "hero_status": reports.hero_status,
        "ask_number": reports.ask_number,
        "list_skills": reports.list_skills,
        "list_scores": reports.list_scores,
        "score": reports.score,
        "list_foes": reports.list_foes,
        "whose_turn": reports.whose_turn,
        "turn_order": reports.turn_order,
        "who_is_away": reports.who_is_away,
        "rest_point": reports.rest_point,
        "count_dice": reports.count_dice,
        "chances": reports.chances,
    }

    def new_hero(self, name: str) -> FiaHero:
        return FiaHero(name)

    def injuries(self, state: FiaState, hero: FiaHero) -> int:
        return state.most(hero, "hp") - hero.hp

    def end_scene(self, play: Play[FiaState]) -> None:
        """End any contest or fight. Hearts are not restored until a rest."""
        endings.end_contest(play.state)
        endings.end_combat(play.state)

    def settle(self, play: Play[FiaState], question: Question) -> None:
        """Tell the players that a damage or initiative roll was dropped, because its dice were never called."""
        goes_on = play.move.intent in ("choose_dice", "stop_helping", "call_off", "start_fight", "new_scene")
        if question.move.intent in ("damage", "roll_initiative") and not goes_on:
            play.tell("dropped", step=question.move.intent)

    def house_rule_changed(self, play: Play[FiaState], rule: str) -> None:
        """Cap everyone's hearts, since vitality no longer adds to them under the simple rules."""
        for character in _everyone(play.state):
            play.state.shift(character, "hp", 0)

    def hero_changed(self, state: FiaState, old: str, new: str | None) -> None:
        endings.replace_name(state, old, new)

    def vocabulary(self, state: FiaState) -> Vocabulary:
        kinds = [name for name in state.foes if not who.is_numbered(name)]
        foes = foe_wordings(kinds) | {name: name for name in state.foes}
        foes |= {f"{kind} 1": kind for kind in kinds if who.numbered(kind, 2) in state.foes}
        packs = group_wordings([kind for kind in kinds if len(who.pack(state, kind)) > 1])
        skills = [name for character in _everyone(state) for name in character.skills]
        aspects = [aspect for character in _everyone(state) for aspect in character.aspects]
        described = (text for hero in (*self.bench.values(), *state.party) for text in vars(hero.descriptors).values())
        rollers = state.question.rollers if state.question else []
        return {
            "foe": foes | packs,
            "new_foe": foes | packs,
            "obstacle": {said: name for said, name in foes.items() if (foe := find_foe(state, name)) and foe.obstacle},
            "roller": {name: name for name in rollers} | {said: name for said, name in foes.items() if name in rollers},
            "known_skill": skills,
            "thing": [
                *skills,
                *aspects,
                *items.wordings(state),
                *(form for text in described for form in short_forms(text)),
            ],
        }

    def context(self, state: FiaState) -> dict[str, str | bool]:
        return {
            "fight": state.combat is not None,
            "contest": state.contest is not None,
            "conflict": bool(state.combat or state.contest or state.obstacles),
            "obstacle": bool(state.obstacles),
            "foes": bool(state.foes),
            "down": any(hero.down for hero in state.party),
            "away": any(hero.away for hero in state.party),
            "initiative": state.question is not None and state.question.move.intent == "roll_initiative",
        }

    def help(self, state: FiaState) -> Event:
        return reports.what_to_say(state, next(iter(self.bench), None))

    def card(self, state: FiaState, name: str) -> list[Event]:
        return reports.card(state, name)

    def view(self, state: FiaState) -> View:
        heroes, foes, contest = state.heroes.items(), state.foes.items(), state.contest
        return {
            "heroes": {name: _sheet(state, hero) | {"pt": hero.pt, "away": hero.away} for name, hero in heroes},
            "foes": {name: _sheet(state, foe) | {"obstacle": foe.obstacle, "left": foe.left} for name, foe in foes},
            "last_roll": state.last_roll and _roll_view(state.last_roll),
            "turn": state.whose_turn,
            "contest": contest and {"sides": list(contest.sides), "trait": contest.trait},
            "combat": state.combat and _combat_view(state.combat),
            "rest_point": state.rest_point,
        }


def _everyone(state: FiaState) -> list[Character]:
    return [*state.heroes.values(), *state.foes.values()]


def _sheet(state: FiaState, character: Character) -> View:
    stances = reports.stances(state, character)
    return {
        **{meter: getattr(character, meter) for meter in METERS},
        **{f"max_{meter}": state.most(character, meter) for meter in METERS},
        "traits": {name: state.score(character, name) for name in TRAITS},
        "stats": {name: state.score(character, name) for name in STATS},
        "skills": {name: dict(vars(skill)) for name, skill in character.skills.items()},
        "aspects": list(character.aspects),
        **{stance: stance in stances for stance in ("down", "guarding", "ready")},
    }


def _roll_view(roll: FiaRoll) -> View:
    rolled = {"hero": roll.hero, "foe": roll.foe, "dice": roll.dice, "result": roll.result}
    return rolled | {"degree": roll.degree, "twists": roll.twists}


def _combat_view(fight: Combat) -> View:
    return {
        "round": fight.round,
        "initiative": dict(fight.initiative),
        "order": [*fight.gone, *(name for place in fight.waiting for name in place)],
        "acted": fight.acted,
        "paces": fight.paces,
    }
