"""Injuries, healing and passing out (FIG-24 to FIG-28)."""

from companion import limits
from companion.rules.counts import how_many
from companion.rules.fig import tally
from companion.rules.fig.state import OUT_AT, FigState
from companion.rules.game import Play
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused


def injure(play: Play[FigState]) -> None:
    count, heroes = how_many(play.move, most=limits.INJURIES), named_or_everyone(play)
    for hero in [hero for hero in heroes if not hero.gone] or heroes:
        must_be_in_the_story(play, hero.name)
        give(play, hero.name, count)
        tally.add(play, heroes=count)
    tally.judge(play)


def heal(play: Play[FigState]) -> None:
    heroes = named_or_everyone(play)
    for hero in [hero for hero in heroes if not hero.gone] or heroes:
        must_be_in_the_story(play, hero.name)
        if hero.injuries or len(heroes) == 1:
            remove(play, hero.name, hero.injuries if play.move.has("all") else play.move.number("count", 1))
    if not play.events:
        play.tell("nobody_hurt")


def give(play: Play[FigState], name: str, count: int) -> None:
    state, hero = play.state, play.state.heroes[name]
    if hero.injuries + count > limits.NUMBER:
        raise Refused("too_big", most=limits.NUMBER)
    was_out = state.is_out(hero)
    hero.injuries += count
    hero.gone = bool(state.house_rules["death"]) and hero.injuries >= OUT_AT
    kind = "leaves_the_story" if hero.gone else "passes_out" if state.is_out(hero) and not was_out else "injured"
    play.tell(kind, hero=name, injuries=hero.injuries)


def remove(play: Play[FigState], name: str, count: int) -> None:
    state, hero = play.state, play.state.heroes[name]
    was_out, healed = state.is_out(hero), min(count, hero.injuries)
    hero.injuries -= healed
    tally.add(play, heroes=-healed)
    kind = (
        "not_hurt" if not (healed or hero.injuries) else "wakes_up" if was_out and not state.is_out(hero) else "healed"
    )
    play.tell(kind, hero=name, injuries=hero.injuries)


def must_be_in_the_story(play: Play[FigState], name: str) -> None:
    if play.state.heroes[name].gone:
        raise Refused("has_left_the_story", hero=name)


def must_be_awake(play: Play[FigState], *names: str | None) -> None:
    for name in filter(None, names):
        must_be_in_the_story(play, name)
        if play.state.passed_out(play.state.heroes[name]):
            raise Refused("is_out_cold", hero=name)


def rule_changed(play: Play[FigState], rule: str) -> None:
    """Apply a change in the death or passing-out house rule to heroes who are already injured."""
    state = play.state
    if rule == "death" and state.house_rules["death"]:
        play.confirm("death_warning")
    for hero in state.heroes.values():
        if rule in ("death", "passing_out") and state.house_rules[rule] and hero.injuries >= OUT_AT and not hero.gone:
            hero.gone = bool(state.house_rules["death"])
            play.tell("leaves_the_story" if hero.gone else "passes_out", hero=hero.name, injuries=hero.injuries)
    if rule in ("death", "passing_out") and state.everyone_out:
        tally.judge(play)
