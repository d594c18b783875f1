"""The narrator's direct changes to who is there and how they are: arrivals, ratings, mounts, injuries and healing."""

from companion import limits
from companion.rules.counts import how_many
from companion.rules.foes import foe_name
from companion.rules.game import Play
from companion.rules.lands import contest, creatures, figures, sides
from companion.rules.lands.figures import Figure, about
from companion.rules.lands.state import FIGHT, MOVE, SOCIALIZE, Group, LandsState, Mount, Sheet
from companion.rules.party import named_or_everyone
from companion.shared_types.events import Refused
from companion.shared_types.moves import Move


def stated_ratings(move: Move) -> dict[str, int]:
    """The ratings in a move, by ability. The nth `rating` goes with the nth `ability`, whichever came first."""
    ratings = dict(zip(move.all("ability"), move.all("rating"), strict=False))
    if any(rating > limits.RATING for rating in ratings.values()):
        raise Refused("too_many_dice", most=limits.RATING)
    return ratings


def appear(play: Play[LandsState]) -> None:
    """Add creatures to the scene, as foes or as allies (LFF-40). "The troll" may be here already."""
    state = play.state
    for mention in sides.mentions(play.move):
        ally, group = mention.role == "ally", sides.group_of(state, mention)
        is_foe = group is not None and state.foes.get(group.name) is group
        if group and group.standing and not mention.fresh:
            if ally and is_foe:
                _change_sides(play, group)
            else:
                _introduce(play, group, group.standing)
            continue
        group = sides.enter(state, group.name if group else mention.name, mention.count, ally=ally)
        _introduce(play, group, group.members[-mention.count :])
        if play.move.has("steed"):
            mount(play, figures.members(state, group)[-mention.count :])


def _introduce(play: Play[LandsState], group: Group, arrivals: list[Sheet]) -> None:
    for sheet in arrivals:
        sheet.ratings |= stated_ratings(play.move)
    count = len(arrivals)
    play.tell(
        "appears", noun=figures.noun(group.name, count), count=count, many=count > 1, fight=arrivals[0].dice(FIGHT)
    )
    if len(group.standing) > count:
        play.tell("now_there_are", count=len(group.standing))
    if play.state.foes.get(group.name) is group:
        play.state.facing = group.name
    else:
        play.tell("on_our_side")


def _change_sides(play: Play[LandsState], group: Group) -> None:
    """Turn foes into allies: those who have been won over or, if none has, the whole group."""
    standing = [figure for figure in figures.members(play.state, group) if not figure.sheet.beaten]
    willing = [figure for figure in standing if figure.sheet.won_over] or standing
    play.events.append(about("joins_us", willing))
    for figure in willing:
        _remove(play.state, figure)
        figure.sheet.regain(SOCIALIZE)
        sides.enter(play.state, group.name, 1, ally=True, like=figure.sheet)


def dismiss(play: Play[LandsState]) -> None:
    state, leaving = play.state, sides.named(play, FIGHT)
    play.events.append(about("leaves", leaving))
    for figure in leaving:
        _remove(state, figure)


def give_up(play: Play[LandsState]) -> None:
    """Count foes who give up as beaten."""
    sides.must_be_standing(losers := sides.named(play, FIGHT))
    for figure in losers:
        figure.sheet.lose(FIGHT, figure.sheet.dice(FIGHT))
    play.events.append(about("gives_up", losers))


def _remove(state: LandsState, figure: Figure) -> None:
    groups = state.allies if figure.friendly else state.foes
    group = groups[figure.name]
    group.members = [member for member in group.members if member is not figure.sheet]
    if not group.members:
        del groups[figure.name]


def set_rating(play: Play[LandsState]) -> None:
    """Set a rating. A creature's applies to its whole group, unless one of them is picked out (LFF-40)."""
    ratings, side = stated_ratings(play.move), sides.named(play, FIGHT)
    if not side[0].hero and not play.move.has("which"):
        groups = (sides.group_of(play.state, mention) for mention in sides.mentions(play.move))
        side = [figure for group in groups if group for figure in figures.members(play.state, group)]
        side = [figure for figure in side if not figure.sheet.beaten] or side
    for ability, rating in ratings.items():
        for figure in side:
            figure.sheet.ratings[ability] = rating
            figure.sheet.regain(ability)
        play.events.append(about("rating_set", side, ability=ability, rating=rating))


def ride(play: Play[LandsState]) -> None:
    riders = sides.named(play, FIGHT) or [figures.of_hero(hero) for hero in named_or_everyone(play)]
    mount(play, riders, stated_ratings(play.move))


def mount(play: Play[LandsState], riders: list[Figure], ratings: dict[str, int] | None = None) -> None:
    """Give each rider a mount (LFF-34). A knight is refused, since its ratings include a horse (LFF-40)."""
    name = foe_name(play.move.text("steed"))
    sides.must_be_standing(riders)
    for rider in riders:
        if not rider.hero and rider.name in creatures.MOUNTED:
            sides.refuse("mounted_already", [rider])
        owner = rider.hero or rider.sheet
        if not (owner.mount and owner.mount.name == name and not owner.mount.sheet.beaten):
            owner.mount = Mount(name, creatures.creature(name) if name == rider.name else _saddle(play.state, name))
        owner.mount.sheet.ratings |= ratings or {}
    kind, first = "rides" if len(riders) == 1 else "all_ride", riders[0]
    noun = figures.noun(name, len(riders))
    play.events.append(about(kind, riders, noun=noun, fight=first.dice(FIGHT), move=first.dice(MOVE)))


def _saddle(state: LandsState, name: str) -> Sheet:
    """The sheet for a new mount: that of such a creature in the scene, if there is one, or else a fresh one."""
    group = state.foes.get(name)
    for figure in figures.members(state, group) if group else ():
        if not figure.sheet.beaten:
            _remove(state, figure)
            figure.sheet.regain(MOVE)  # it was caught by wearing its Move down
            figure.sheet.mount = None
            return figure.sheet
    return creatures.creature(name)


def dismount(play: Play[LandsState]) -> None:
    named = sides.named(play, FIGHT) or [figures.of_hero(hero) for hero in named_or_everyone(play)]
    if not (riders := [figure for figure in named if figure.mount]):
        raise Refused("not_riding", hero=named[0].name) if named[0].hero else Refused("not_mounted")
    for rider in riders:
        (rider.hero or rider.sheet).mount = None
    play.events.append(about("on_foot", riders))


def injure(play: Play[LandsState]) -> None:
    """Take away dice: Fight dice, unless another ability is named (LFF-41)."""
    side, ability, count = _patients(play)
    if not (losers := [figure for figure in side if figure.sheet.dice(ability)]):
        sides.must_be_standing(side)
        sides.refuse("nothing_to_lose", side, ability=ability)
    for figure in losers:
        figure.sheet.lose(ability, count)
    contest.tell_losses(play, losers, ability, count)


def heal(play: Play[LandsState]) -> None:
    """Give back lost dice: Fight dice, unless another ability is named (LFF-41)."""
    side, ability, count = _patients(play)
    if not (hurt := [figure for figure in side if figure.sheet.lost.get(ability)]):
        play.events.append(about("not_hurt", side, ability=ability))
    for figure in hurt:
        figure.sheet.regain(ability, None if play.move.has("all") else count)
        play.events.append(about("healed", [figure], ability=ability, left=figure.sheet.dice(ability)))


def _patients(play: Play[LandsState]) -> tuple[list[Figure], str, int]:
    count, ability = how_many(play.move, most=limits.INJURIES), play.move.text("ability", FIGHT)
    return sides.named(play, ability) or [figures.of_hero(hero) for hero in named_or_everyone(play)], ability, count
