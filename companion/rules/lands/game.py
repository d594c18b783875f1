"""Plug Lands Far and Fair into the engine: its moves, queries, vocabulary and JSON view."""

from dataclasses import asdict
from typing import ClassVar

from companion.english.nouns import plural
from companion.rules.foes import name_words
from companion.rules.game import Game, Handlers, Play, View, Vocabulary
from companion.rules.lands import (
    challenges,
    creatures,
    goals,
    places,
    points,
    reports,
    roster,
    seasons,
    shooting,
    sides,
    spells,
)
from companion.rules.lands.attempts import LandsAttempts
from companion.rules.lands.state import ABILITIES, FIGHT, Group, LandsHero, LandsState, Mount, Sheet
from companion.rules.state import FACES
from companion.shared_types.events import Event, event

_BRING_FOES_ON = ("challenge", "cast", "set_rating", "injure", "ride")


class Lands(Game[LandsState]):
    name = "lands"
    state_type = LandsState
    attempts = LandsAttempts()
    creation_steps = (*Game.creation_steps, "ask_points")
    moves: ClassVar[Handlers] = {
        "challenge": challenges.challenge,
        "roll": challenges.plain_roll,
        "team_up": challenges.team_up,
        "shot": shooting.shot,
        "cast": spells.cast,
        "appear": roster.appear,
        "dismiss": roster.dismiss,
        "give_up": roster.give_up,
        "set_rating": roster.set_rating,
        "ride": roster.ride,
        "dismount": roster.dismount,
        "injure": roster.injure,
        "heal": roster.heal,
        "add_hero": points.add_hero,
        "give_points": points.give,
        "ask_points": points.ask,
        "resolve": goals.resolve,
        "train": goals.train,
        "raise_stakes": goals.raise_stakes,
        "rest": seasons.rest,
        "next_season": seasons.next_season,
        "gain_sacks": seasons.gain_sacks,
        "spend_sacks": seasons.spend_sacks,
        "gain_manor": seasons.gain_manor,
        "lose_manor": seasons.lose_manor,
        "add_place": places.add,
        "add_path": places.join,
        "add_inhabitants": places.settle,
        "travel": places.travel,
    }
    answers: ClassVar[Handlers] = {"choose_points": points.answer, "name_the_actor": challenges.name_the_actor}
    queries: ClassVar[Handlers] = {
        "status": reports.status,
        "hero_status": reports.hero_status,
        "foe_status": reports.foe_status,
        "who_is_here": reports.who_is_here,
        "chances": reports.chances,
        "treasure": reports.treasure,
        "which_season": reports.season,
        "tell_goal": goals.tell_goal,
        "where": places.where,
        "read_map": places.read_out,
        "unclear": challenges.unclear,
    }

    def new_hero(self, name: str) -> LandsHero:
        if ratings := creatures.SAMPLE_HEROES.get(name):
            return LandsHero(name, sheet=creatures.sheet(ratings))
        return LandsHero(name, points=points.POINTS)

    def bring_on(self, play: Play[LandsState]) -> None:
        if play.move.intent in _BRING_FOES_ON:
            sides.bring_on(play.state, play.move)

    def injuries(self, state: LandsState, hero: LandsHero) -> int:
        return hero.sheet.lost.get(FIGHT, 0)

    def end_scene(self, play: Play[LandsState]) -> None:
        seasons.end_scene(play)

    def vocabulary(self, state: LandsState) -> Vocabulary:
        """The names in play. Singulars and plurals are kept apart, since "the orc" is one of "the orcs"."""
        names = [*state.allies, *state.foes]
        one = {name.split()[-1]: name for name in names} | {name: name for name in names}
        many = {plural(wording): name for wording, name in one.items()}
        owners: list[LandsHero | Sheet] = [*state.party, *(each for foe in state.foes.values() for each in foe.members)]
        spots = {name.split()[-1]: name for name in state.places} | {name: name for name in state.places}
        rollers = state.question.rollers if state.question else []
        return {
            "creature": name_words(names) | one,
            "creatures": many,
            "ally": list(state.allies),
            "allies": {plural(name): name for name in state.allies},
            "mount": [owner.mount.name for owner in owners if owner.mount],
            "place": spots,
            "known_place": spots,
            "roller": {name: name for name in (*rollers, *state.heroes)} | many | one if state.question else {},
        }

    def context(self, state: LandsState) -> dict[str, str | bool]:
        """What is going on. `gathering` means that a challenge awaits its first dice, so a friend may still join."""
        asked = state.question
        gathering = asked and asked.kind == FACES and asked.move.intent == "challenge" and not asked.calls
        foes = any(group.standing for group in state.foes.values())
        return {"foes": foes, "gathering": bool(gathering), "map": bool(state.places)}

    def help(self, state: LandsState) -> Event:
        standing = (hero.name for hero in state.party if not hero.sheet.beaten)
        hero = next(standing, None) or next(iter(self.bench), None)
        if fallen := next((hero.name for hero in state.party if hero.sheet.beaten), None):
            return event("help_beaten", hero=fallen)
        if foe := next((group.name for group in state.foes.values() if group.standing), None):
            return event("help_foe", hero=hero, name=foe, word=foe)
        if new := next((hero for hero in state.party if hero.points), None):
            return event("has_points", hero=new.name, points=new.points)
        return event("help", hero=hero)

    def card(self, state: LandsState, name: str) -> list[Event]:
        if hero := state.heroes.get(name):
            labels = _labels(hero.sheet)
            labels += [event("card_mount", name=hero.mount.name)] if hero.mount else []
            return labels + ([event("card_goal", **vars(hero.goal))] if hero.goal else [])
        group = state.foes[name]
        count = [event("card_count", count=str(len(group.standing)))] if len(group.members) > 1 else []
        return [*count, *_labels(group.standing[0])] if group.standing else [event("card_beaten")]

    def view(self, state: LandsState) -> View:
        return {
            "heroes": {name: _hero_view(hero) for name, hero in state.heroes.items()},
            "foes": {name: _group_view(group) for name, group in state.foes.items()},
            "allies": {name: _group_view(group) for name, group in state.allies.items()},
            "last_roll": state.last_roll and dict(vars(state.last_roll)),
            "illusions": list(state.illusions),
            "stakes": state.stakes,
            "season": state.season,
            "sacks": state.sacks,
            "manor": state.manor,
            "map": {name: asdict(place) for name, place in state.places.items()},
            "place": state.here,
        }


def _labels(sheet: Sheet) -> list[Event]:
    return [event("card_ability", ability=ability, dice=str(sheet.dice(ability))) for ability in ABILITIES]


def _sheet_view(sheet: Sheet) -> View:
    dice = {ability: sheet.dice(ability) for ability in ABILITIES}
    return {**dice, "beaten": sheet.beaten, "ratings": dict(sheet.ratings), "boosts": dict(sheet.boosts)}


def _mount_view(mount: Mount | None) -> View | None:
    return {"name": mount.name, **_sheet_view(mount.sheet)} if mount else None


def _hero_view(hero: LandsHero) -> View:
    return {
        **_sheet_view(hero.sheet),
        "points": hero.points,
        "mount": _mount_view(hero.mount),
        "goal": hero.goal and dict(vars(hero.goal)),
    }


def _group_view(group: Group) -> View:
    """A group as JSON, with the abilities of its first member still standing."""
    first, members = (group.standing or group.members)[0], [_sheet_view(member) for member in group.members]
    return {**_sheet_view(first), "mount": _mount_view(first.mount), "count": len(group.standing), "members": members}
