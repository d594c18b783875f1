"""Answers to questions about how things stand."""

import copy
from collections import defaultdict
from dataclasses import replace

from companion import limits
from companion.rules.game import Play
from companion.rules.lands import challenges, contest, creatures, figures, shooting, sides
from companion.rules.lands.figures import Figure, about
from companion.rules.lands.odds import win_chance
from companion.rules.lands.state import ABILITIES, FIGHT, MOVE, SHOOT, SOCIALIZE, Group, LandsState, Sheet
from companion.rules.state import FACES
from companion.shared_types.events import Event, Refused, event


def status(play: Play[LandsState]) -> None:
    state = play.state
    if not state.party:
        play.tell("no_heroes")
    party = [figures.of_hero(hero) for hero in state.party]
    mounts = filter(None, (figure.mount for figure in party))
    hurt = [figure for figure in (*party, *mounts) if _changed(figure.sheet)]
    play.events += [_condition([figure], _changed(figure.sheet)) for figure in hurt if not figure.sheet.beaten]
    if beaten := [figure for figure in hurt if figure.sheet.beaten]:
        play.tell("out_of_the_fight", who=[name for figure in beaten for name in figures.label([figure])])
    if well := [figure for figure in party if figure not in hurt]:
        play.events.append(about("all_well", well))
    if state.allies or state.foes:
        who_is_here(play)
    if state.sacks or state.manor:
        treasure(play)


def who_is_here(play: Play[LandsState]) -> None:
    state = play.state
    for kind, groups in (("allies_are", state.allies), ("foes_are", state.foes)):
        if here := [_counted(group) for group in groups.values() if group.standing]:
            play.tell(kind, groups=here)
    if not any(group.standing for group in state.foes.values()):
        play.tell("no_foes")


def hero_status(play: Play[LandsState]) -> None:
    """Tell a hero's five abilities, or the one asked about."""
    asked = play.move.texts("ability")
    if not (play.move.has("hero") or play.actor()):
        return status(play)
    side = sides.named(play, FIGHT) or [figures.of_hero(play.state.heroes[str(play.actor())])]
    for figure in side:
        play.events.append(_condition([figure], asked or list(ABILITIES), asked=bool(asked)))
        _tell_riding(play, figure, asked)
        if figure.kind == "hero" and figure.hero and figure.hero.points and not asked:
            play.tell("points_left", points=figure.hero.points)
    return None


def foe_status(play: Play[LandsState]) -> None:
    """Tell foes' abilities, grouping those who are hurt alike. One that is not here has its built-in ratings."""
    asked = play.move.texts("ability")
    for mention in sides.mentions(play.move):
        if not (group := sides.group_of(play.state, mention)):
            if mention.name == creatures.ALLY:
                raise Refused("no_ally")
            dice = _dice(creatures.creature(mention.name), asked or list(ABILITIES), zeros=bool(asked))
            play.tell("from_the_book", noun=figures.noun(mention.name), dice=dice)
            continue
        alike = defaultdict(list)
        for figure in sides.named(play, FIGHT) if mention.which else figures.members(play.state, group):
            alike[figure.sheet.beaten or tuple(map(figure.sheet.dice, ABILITIES))].append(figure)
        for index, side in enumerate(sorted(alike.values(), key=lambda side: side[0].sheet.beaten)):
            abilities = asked or (_changed(side[0].sheet) or [FIGHT] if index else list(ABILITIES))
            counted = [replace(figure, among=0) for figure in side] if len(side) > 1 else side  # "three orcs"
            play.events.append(_condition(counted, abilities, asked=bool(asked)))
            _tell_riding(play, side[0], asked)


def treasure(play: Play[LandsState]) -> None:
    play.tell("treasure_is", sacks=play.state.sacks, manor=play.state.manor)


def season(play: Play[LandsState]) -> None:
    play.tell("season_is", season=play.state.season)


def chances(play: Play[LandsState]) -> None:
    """Tell the odds for the dice named, or the roll that is waiting, or the challenge described."""
    question, move = play.state.question, play.move
    if move.has("count"):
        ours, theirs = move.number("count", 1), move.number("difficulty", 1)
    elif question and question.kind == FACES and "theirs" in question.prompt.facts and len(move.slots) <= 1:
        ours, theirs = question.prompt.facts["ours"], question.prompt.facts["theirs"]
    elif move.slots or play.actor():
        ours, theirs = _pools(replace(play, state=copy.deepcopy(play.state)))
    else:
        ours, theirs = 2, 1
    if move.has("count") and max(ours, theirs) > limits.RATING:
        raise Refused("too_many_dice", most=limits.RATING)
    if not ours:
        raise Refused("at_least_one")
    chance = win_chance(ours, theirs)
    percent = 100 if chance == 1 else max(1, min(99, round(100 * chance)))
    play.tell("chances", count=ours, against=theirs, percent=percent)


def _pools(play: Play[LandsState]) -> tuple[int, int]:
    sides.bring_on(play.state, play.move)
    ability = play.move.text("ability", FIGHT)
    side = sides.actors(play, ability)
    others = sides.opponents(play, side, ability)
    if not (others or play.move.has("difficulty") or play.move.has("ability")):
        others = sides.nearest_foe(play.state, ability)
    ours = contest.gather(side, ability).dice
    if not others:
        return ours, challenges.difficulty(play).dice
    resisting = shooting.resistance(others) if ability == SHOOT else contest.gather(others, ability)
    return ours, resisting.dice if resisting else 0


def _condition(side: list[Figure], abilities: list[str], *, asked: bool = False) -> Event:
    sheet, foe = side[0].sheet, not side[0].friendly
    if sheet.beaten and not (asked and FIGHT not in abilities):
        return about("hero_is_beaten" if side[0].kind == "hero" else "foe_is_beaten", side)
    fates = [sheet.fate(ability) for ability in (SOCIALIZE, MOVE) if foe and sheet.is_spent(ability)]
    return about("has_dice", side, dice=_dice(sheet, abilities, zeros=asked), fates=fates)


def _dice(sheet: Sheet, abilities: list[str], *, zeros: bool) -> list[Event]:
    """List a sheet's dice. An ability rated zero is left out, unless `zeros` is set."""
    told = (ability for ability in abilities if zeros or sheet.ratings[ability] or sheet.dice(ability))
    return [event("ability_dice", ability=ability, dice=sheet.dice(ability)) for ability in told]


def _tell_riding(play: Play[LandsState], rider: Figure, asked: list[str]) -> None:
    differing = [ability for ability in asked or ABILITIES if rider.dice(ability) != rider.sheet.dice(ability)]
    if differing and rider.mount and not rider.sheet.beaten:
        dice = [event("ability_dice", ability=ability, dice=rider.dice(ability)) for ability in differing]
        play.tell("when_riding", noun=figures.noun(rider.mount.steed), dice=dice)


def _changed(sheet: Sheet) -> list[str]:
    return [ability for ability in ABILITIES if sheet.dice(ability) != sheet.ratings[ability]]


def _counted(group: Group) -> Event:
    count = len(group.standing)
    return event("some_of", count=count, noun=figures.noun(group.name, count))
