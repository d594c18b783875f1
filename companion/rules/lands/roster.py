"""The narrator's say in who is there and how they are: arrivals, ratings, mounts, injuries and healing."""

from companion import limits
from companion.rules.events import Refused
from companion.rules.foes import foe_name
from companion.rules.lands import contest, creatures, figures, sides
from companion.rules.lands.figures import Figure, about
from companion.rules.lands.state import FIGHT, MOVE, Group, LandsHero, LandsState, Mount, Sheet
from companion.rules.moves import Move
from companion.rules.party import named_or_everyone
from companion.rules.play import Play


def stated_ratings(move: Move) -> dict[str, int]:
    """The nth `rating` goes with the nth `ability`, in whichever order they were said."""
    ratings = dict(zip(move.all("ability"), move.all("rating"), strict=False))
    if any(rating > limits.RATING for rating in ratings.values()):
        raise Refused("too_many_dice", most=limits.RATING)
    return ratings


def appear(play: Play[LandsState]) -> None:
    """Creatures arrive (LFF-40). "The troll" may be here already."""
    state = play.state
    for mention in sides.mentions(play.move):
        ally = mention.role == "ally"
        group = sides.group_of(state, mention)
        if ally and group and not mention.fresh and state.foes.get(group.name) is group:
            _change_sides(play, group)
            continue
        if group and (state.allies if ally else state.foes).get(group.name) is not group:
            group = None
        count = mention.count if mention.fresh or not (group and group.standing) else 0
        if count or mention.fresh or not group:
            group = sides.enter(state, group.name if group else mention.name, count, ally=ally)
        arrivals = group.members[-count:] if count else group.standing
        for sheet in arrivals:
            sheet.ratings |= stated_ratings(play.move)
        state.facing = state.facing if ally else group.name
        noun, standing = figures.noun(group.name, len(arrivals)), len(group.standing)
        play.tell("appears", noun=noun, count=len(arrivals), many=len(arrivals) > 1, fight=arrivals[0].dice(FIGHT))
        if standing > len(arrivals):
            play.tell("now_there_are", count=standing)
        if ally:
            play.tell("on_our_side")


def _change_sides(play: Play[LandsState], group: Group) -> None:
    sides.must_be_standing(figures.members(play.state, group) if not group.standing else [])
    del play.state.foes[group.name]
    for sheet in group.standing:
        joined = sides.enter(play.state, group.name, 1, ally=True, like=sheet)
    play.events.append(about("joins_us", figures.members(play.state, joined)))


def dismiss(play: Play[LandsState]) -> None:
    state, leaving = play.state, sides.named(play, FIGHT)
    play.events.append(about("leaves", leaving))
    for figure in leaving:
        _remove(state, figure)


def _remove(state: LandsState, figure: Figure) -> None:
    groups = state.allies if figure.friendly else state.foes
    group = groups[figure.name]
    group.members = [member for member in group.members if member is not figure.sheet]
    if not group.members:
        del groups[figure.name]


def set_rating(play: Play[LandsState]) -> None:
    """A creature's rating is its whole group's, unless one of them is picked out (LFF-40)."""
    ratings, side = stated_ratings(play.move), sides.named(play, FIGHT)
    if not side[0].hero and not play.move.has("which"):
        groups = (sides.group_of(play.state, mention) for mention in sides.mentions(play.move))
        side = [figure for group in groups if group for figure in figures.members(play.state, group)]
        side = [figure for figure in side if not figure.sheet.beaten] or side
    for ability, rating in ratings.items():
        for figure in side:
            figure.sheet.ratings[ability] = rating
            figure.sheet.regain(ability, figure.sheet.lost.get(ability, 0))
        play.events.append(about("rating_set", side, ability=ability, rating=rating))


def ride(play: Play[LandsState]) -> None:
    """LFF-34."""
    name, riders = foe_name(play.move.text("steed")), named_or_everyone(play)
    sides.must_be_standing([figures.of_hero(hero) for hero in riders])
    for hero in riders:
        if not (hero.mount and hero.mount.name == name and not hero.mount.sheet.beaten):
            hero.mount = Mount(name, _saddle(play.state, name))
        hero.mount.sheet.ratings |= stated_ratings(play.move)
    rider = figures.of_hero(riders[0])
    kind = "rides" if len(riders) == 1 else "all_ride"
    side, noun = [figures.of_hero(hero) for hero in riders], figures.noun(name, len(riders))
    play.events.append(about(kind, side, noun=noun, fight=rider.dice(FIGHT), move=rider.dice(MOVE)))


def _saddle(state: LandsState, name: str) -> Sheet:
    """One that is in the scene already, if there is one."""
    group = state.foes.get(name)
    for figure in figures.members(state, group) if group else ():
        if not figure.sheet.beaten:
            _remove(state, figure)
            figure.sheet.regain(MOVE, figure.sheet.lost.get(MOVE, 0))  # it was caught by wearing its Move down
            return figure.sheet
    return creatures.creature(name)


def dismount(play: Play[LandsState]) -> None:
    heroes: list[LandsHero] = named_or_everyone(play)
    if not (riders := [hero for hero in heroes if hero.mount]):
        raise Refused("not_riding", hero=heroes[0].name)
    for hero in riders:
        hero.mount = None
    play.events.append(about("on_foot", [figures.of_hero(hero) for hero in riders]))


def injure(play: Play[LandsState]) -> None:
    """An injury is a Fight die (LFF-41)."""
    side, ability, count = _patients(play)
    if not (losers := [figure for figure in side if figure.sheet.dice(ability)]):
        sides.must_be_standing(side)
        sides.refuse("nothing_to_lose", side, ability=ability)
    for figure in losers:
        figure.sheet.lose(ability, count)
    contest.tell_losses(play, losers, ability)


def heal(play: Play[LandsState]) -> None:
    """LFF-41."""
    side, ability, count = _patients(play)
    if not (hurt := [figure for figure in side if figure.sheet.lost.get(ability)]):
        play.events.append(about("not_hurt", side, ability=ability))
    for figure in hurt:
        figure.sheet.regain(ability, figure.sheet.lost[ability] if play.move.has("all") else count)
        play.events.append(about("healed", [figure], ability=ability, left=figure.sheet.dice(ability)))


def _patients(play: Play[LandsState]) -> tuple[list[Figure], str, int]:
    if not (count := play.move.number("count", 1)):
        raise Refused("at_least_one")
    ability = play.move.text("ability", FIGHT)
    return sides.named(play, ability) or [figures.of_hero(hero) for hero in named_or_everyone(play)], ability, count
