"""The map: places and their inhabitants, joined by paths (LFF-1)."""

import copy

from companion import limits
from companion.rules.game import Play
from companion.rules.lands import figures, sides
from companion.rules.lands.state import LandsState, Place
from companion.rules.party import short_enough
from companion.shared_types.events import Event, Refused, event


def add(play: Play[LandsState]) -> None:
    play.tell("on_the_map", places=_names([place.name for place in _named(play)]))


def join(play: Play[LandsState]) -> None:
    if len(ends := _named(play)) != 2:
        raise Refused("path_needs_two")
    for one, other in (ends, ends[::-1]):
        one.paths = list(dict.fromkeys([*one.paths, other.name]))
    play.tell("path_made", places=_names([place.name for place in ends]))


def settle(play: Play[LandsState]) -> None:
    """Give a place inhabitants, who enter the scene when the heroes are there."""
    (place,) = _named(play)
    for mention in sides.mentions(play.move):
        if not 1 <= mention.count <= limits.FOES or len(place.inhabitants) >= limits.FOES:
            raise Refused("too_many_foes", most=limits.FOES) if mention.count else Refused("at_least_one")
        place.inhabitants[mention.name] = mention.count
    play.events.append(_inhabitants(play.state, place))
    if place.name == play.state.here:
        _meet(play.state, place)


def travel(play: Play[LandsState]) -> None:
    """Move the heroes to a place, leaving foes behind. No path is needed, since the narrator may lead them anywhere."""
    state, (place,) = play.state, _named(play)
    if state.here != place.name:
        if state.here:
            count_inhabitants(state)
            state.foes, state.facing = {}, None
        state.here = place.name
        _meet(state, place)
    where(play)


def count_inhabitants(state: LandsState) -> None:
    """Remove beaten foes from the current place's inhabitants, so that they don't come back."""
    if state.here and (place := state.places[state.here]):
        left = {name: len(group.standing) for name, group in state.foes.items()}
        counts = {name: min(count, left.get(name, count)) for name, count in place.inhabitants.items()}
        place.inhabitants = {name: count for name, count in counts.items() if count}


def where(play: Play[LandsState]) -> None:
    count_inhabitants(state := copy.deepcopy(play.state))
    if not (name := play.move.text("place").lower() or state.here):
        return read_out(play)
    place = state.places[name]
    if name == state.here:
        play.tell("you_are_at", place=name)
    if place.inhabitants or name != state.here:
        play.events.append(_inhabitants(play.state, place))
    return play.tell("paths_lead", places=_names(place.paths))


def read_out(play: Play[LandsState]) -> None:
    places = list(play.state.places)
    play.tell("map_has" if places else "no_map", places=_names(places))


def _named(play: Play[LandsState]) -> list[Place]:
    """The places that a move names, adding any new one to the map."""
    places, names = play.state.places, dict.fromkeys(name.lower() for name in play.move.texts("place"))
    if len(places.keys() | names) > limits.ITEMS:
        raise Refused("map_is_full", most=limits.ITEMS)
    return [places.setdefault(name, Place(short_enough(name))) for name in names]


def _meet(state: LandsState, place: Place) -> None:
    for name, count in place.inhabitants.items():
        here = len(state.foes[name].standing) if name in state.foes else 0
        if count > here:
            sides.enter(state, name, count - here)


def _inhabitants(state: LandsState, place: Place) -> Event:
    counts = place.inhabitants
    groups = [event("some_of", count=count, noun=figures.noun(name, count)) for name, count in counts.items()]
    return event(
        "inhabitants", place=place.name, here=place.name == state.here, groups=groups, count=sum(counts.values())
    )


def _names(places: list[str]) -> list[Event]:
    return [event("the", item=name) for name in places]
