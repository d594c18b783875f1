"""Answers to questions about the game as it stands."""

from companion.rules.fia import combat, tasks, turns, who
from companion.rules.fia.state import METERS, STATS, TRAITS, Character, FiaFoe, FiaHero, FiaState
from companion.rules.game import Play
from companion.rules.naming import same_as
from companion.rules.party import but_excepted
from companion.shared_types.events import Event, Refused, event


def status(play: Play[FiaState]) -> None:
    state = play.state
    if not state.party:
        play.tell("no_heroes")
    well = [hero for hero in state.present if hero.hp == state.most(hero, "hp")]
    play.events += [_in_brief(hero) for hero in state.party if hero not in well]
    if well:
        play.tell("all_well", who=[hero.name for hero in well], rest=len(well) < len(state.party), many=len(well) > 5)
    if state.contest:
        score(play)
    else:
        play.events += [_in_brief(foe) for foe in state.foes.values() if not foe.left]
    if state.combat:
        whose_turn(play)


def hero_status(play: Play[FiaState]) -> None:
    state = play.state
    if len(foes := who.foes_named(play)) > 1:
        return play.events.extend(map(_in_brief, foes))
    if not (one := foes[0] if foes else who.actor(play)):
        return status(play)
    if one.down or who.is_obstacle(one) or (foes and foes[0].left):
        return play.events.append(_in_brief(one))
    shown = ["hp", "ap", "fp"] if state.contest or one.ap < state.most(one, "ap") else ["hp", "fp"]
    if isinstance(one, FiaHero):
        shown.append("pt")
    amounts = [event("amount", what=what, amount=getattr(one, what)) for what in shown]
    play.tell("condition", who=who.named(one), amounts=amounts)
    return play.events.extend(event("stance", who=who.named(one), stance=stance) for stance in stances(state, one))


def list_foes(play: Play[FiaState]) -> None:
    threats = [foe for foe in who.foes_named(play) or play.state.threats if foe in play.state.threats]
    play.tell("foes_are" if threats else "no_foes", who=who.together(threats))


def ask_number(play: Play[FiaState]) -> None:
    state, what = play.state, play.move.text("what")
    asked: list[Character] = [
        *(but_excepted(play.move, state.party) if play.move.has("everyone") else who.foes_named(play))
    ]
    for one in asked or [who.someone(play)]:
        if what in (*TRAITS, *STATS):
            play.tell("score_is", who=who.named(one), what=what, amount=state.score(one, what))
        elif what == "paces":
            play.tell("paces_left", who=who.named(one), left=combat.paces_left(state, turns.running(play), one))
        elif what == "hp" and who.is_obstacle(one):
            play.events.append(_in_brief(one))
        else:
            play.tell("number_is", who=who.named(one), what=what, amount=getattr(one, what, 0))


def list_skills(play: Play[FiaState]) -> None:
    one = who.someone(play)
    if said := play.move.text("skill"):
        if not (name := same_as(said, one.skills)):
            raise Refused("not_learned", who=who.named(one), skill=said)
        play.tell("level_is", who=who.named(one), skill=name, level=one.skills[name].level)
        play.tell("it_costs", price=one.skills[name].price)
        return
    skills = [event("skill", skill=name, level=skill.level) for name, skill in one.skills.items()]
    play.tell("skills" if skills else "no_skills", who=who.named(one), skills=skills)
    if one.aspects:
        play.tell("aspects", aspects=one.aspects)


def list_scores(play: Play[FiaState]) -> None:
    one = who.someone(play)
    play.tell("scores", who=who.named(one), scores=_scores(play.state, one))


def score(play: Play[FiaState]) -> None:
    state = play.state
    if state.contest:
        sides = [state[name] for name in state.contest.sides]
        play.events += [event("number_is", who=who.named(side), what="ap", amount=side.ap) for side in sides]
        whose_turn(play)
    elif ones := state.fighters or state.obstacles:
        play.events += map(_in_brief, ones)
    else:
        play.tell("no_conflict")


def whose_turn(play: Play[FiaState]) -> None:
    state = play.state
    if name := state.whose_turn:
        play.tell("turn_is", hero=who.named(state[name]))
    if state.combat and (state.combat.acted or not name):
        turns.say_who_is_next(play)
    elif not name:
        play.tell("no_turn")


def turn_order(play: Play[FiaState]) -> None:
    state, fight = play.state, play.state.combat
    if not fight:
        return whose_turn(play)
    order = [[name] for name in fight.gone] + fight.waiting
    places = [event("place", who=[who.named(state[name]) for name in tie], tied=len(tie) > 1) for tie in order]
    play.tell("order", round=fight.round, first=places[:1], rest=[event("then", place=place) for place in places[1:]])
    return whose_turn(play)


def who_is_away(play: Play[FiaState]) -> None:
    """Tell who is away at the rest point, and who is not playing today."""
    away = [hero.name for hero in play.state.party if hero.away]
    if away or not play.state.sitting_out:
        play.tell("away" if away else "nobody_away", who=away)
    if play.state.sitting_out:
        play.tell("sitting_out", heroes=play.state.sitting_out)


def rest_point(play: Play[FiaState]) -> None:
    play.tell("rest_point", place=play.state.rest_point)


def count_dice(play: Play[FiaState]) -> None:
    play.tell("pool_is", count=_pool_in_question(play))


def chances(play: Play[FiaState]) -> None:
    dice = _pool_in_question(play)
    play.tell("chances", count=dice, percent=min(99, round(100 * tasks.success_chance(dice))))


def what_to_say(state: FiaState, newcomer: str | None) -> Event:
    """The help that fits what is going on."""
    hero = next((hero.name for hero in state.present if not hero.down), newcomer)
    if state.combat:
        name = state.combat.turn if not state.combat.acted else None
        fighter = state[name or turns.up_next(state, state.combat)[0]]
        enemy = next(other for other in state.fighters if type(other) is not type(fighter) and not other.down)
        return event("help_fight", who=who.named(fighter), enemy=who.named(enemy))
    if state.contest:
        return event("help_contest", who=who.named(state[state.contest.sides[0]]))
    if down := next((hero.name for hero in state.party if hero.down), None):
        return event("help_down", who=down)
    if state.obstacles:
        return event("help_obstacle", hero=hero, who=who.named(state.obstacles[0]))
    if away := next((hero.name for hero in state.party if hero.away), None):
        return event("help_away", who=away)
    return event("help", hero=hero)


def card(state: FiaState, name: str) -> list[Event]:
    one = state[name]
    meters = ["ap"] if who.is_obstacle(one) else METERS
    return [
        *(event("card_meter", what=meter, amount=getattr(one, meter), most=state.most(one, meter)) for meter in meters),
        *([event("amount", what="pt", amount=one.pt)] if isinstance(one, FiaHero) else []),
        *_scores(state, one),
        *(event("skill", skill=skill, level=known.level) for skill, known in one.skills.items()),
        *(event("card_aspect", aspect=aspect) for aspect in one.aspects),
        *(event("card_stance", stance=stance) for stance in stances(state, one)),
        *([event("card_turn")] if state.whose_turn == one.name else []),
    ]


def stances(state: FiaState, one: Character) -> list[str]:
    fight = state.combat
    holds = {
        "down": one.down,
        "away": isinstance(one, FiaHero) and one.away,
        "guarding": fight is not None and one.name in fight.guarding,
        "ready": fight is not None and one.name in fight.ready,
    }
    return [stance for stance, held in holds.items() if held]


def _in_brief(one: Character) -> Event:
    if who.is_obstacle(one):
        return event("obstacle_stands" if one.ap else "overcome", who=who.named(one), ap=one.ap)
    if isinstance(one, FiaFoe) and one.left:
        return event("foe_left", who=who.named(one))
    if one.down or (isinstance(one, FiaHero) and one.away):
        return event("stance", who=who.named(one), stance="down" if one.down else "away")
    return event("number_is", who=who.named(one), what="hp", amount=one.hp)


def _scores(state: FiaState, one: Character) -> list[Event]:
    return [event("amount", what=name, amount=value) for name in (*TRAITS, *STATS) if (value := state.score(one, name))]


def _pool_in_question(play: Play[FiaState]) -> int:
    """The number of dice in the roll that was described, or else in the one that awaits its dice."""
    question = play.state.question
    if (
        question
        and question.prompt.kind in ("pick_up", "pick_up_for")
        and not (play.move.has("count") or play.move.has("thing"))
    ):
        return int(question.prompt.facts["count"])
    return tasks.gather(play.state, play.move, who.actor(play)).dice
