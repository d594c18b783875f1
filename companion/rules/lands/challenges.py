"""Challenges against a foe or a difficulty, with the Fight moves (LFF-6 to LFF-17)."""

from companion.rules import helping, party
from companion.rules.dice import calls_in, plain_count
from companion.rules.game import Play
from companion.rules.lands import contest, figures, shooting, sides
from companion.rules.lands.contest import Hand
from companion.rules.lands.figures import Side, about
from companion.rules.lands.state import FIGHT, MOVE, SHOOT, SOCIALIZE, LandsRoll, LandsState
from companion.shared_types.events import Event, Refused, event

HEROIC = 5
_ROLLED_WITH = {
    **dict.fromkeys(("feint", "sweep", "smash"), FIGHT),
    **dict.fromkeys(("volley", "trick", "disarm", "spot"), SHOOT),
    **dict.fromkeys(("race", "sneak", "acrobatics"), MOVE),
    **dict.fromkeys(("befriend", "charm", "provoke", "scare"), SOCIALIZE),
}
_COSTS_A_DIE = ("feint", "smash", "acrobatics", "charm", "trick", "disarm")
_FATES = {"sneak": "evaded", "acrobatics": "evaded", "provoke": "provoked", "scare": "scared"}
"""What a win does to a foe's last die, where that foe is neither caught nor won over."""


def challenge(play: Play[LandsState]) -> None:
    """Roll a challenge with the slot `ability`, or with an `option` such as a smash, a charm or a volley."""
    if sides.lacks_actor(play):
        return ask_who(play)
    option = play.move.text("option")
    ability = play.move.text("ability") or _ROLLED_WITH[option]
    side = sides.actors(play, ability)
    others = sides.opponents(play, side, ability)
    if _each_for_themselves(play, side, others, stacks=contest.stacks(ability, option)):
        able = [figure.hero for figure in side if figure.hero and figure.dice(ability)]
        if able:
            if idle := [figure for figure in side if not figure.dice(ability)]:
                play.events.append(about("friend_out", idle, ability=ability, alone=False))
            return play.agenda.extend(made.plus(in_turn=True) for made in party.one_each(play.move, able))
    if play.move.has("in_turn") and others and not any(other.dice(ability) for other in others):
        return None  # a friend has seen to them
    if contest.stacks(ability, option):
        side = sides.with_helpers(play, side, others)
        others = sides.with_helpers(play, others, side)
    acting = contest.gather(side, ability, option)
    if option in _COSTS_A_DIE:
        acting = contest.pay(acting, option)
    acting = contest.adjust(acting, play.move)
    if not others:
        return _against_difficulty(play, acting)
    if ability == SHOOT:
        return shooting.aim(play, acting, others, option)
    return _against(play, acting, others, option)


def _each_for_themselves(play: Play[LandsState], side: Side, others: Side, *, stacks: bool) -> bool:
    """Whether heroes roll separately. They do unless dice stack, or the best one rolls for all (LFF-33)."""
    move = play.move
    if len(side) < 2 or any(figure.kind != "hero" for figure in side) or stacks or move.has("face"):
        return False
    return move.has("each") or not (move.has("together") or (others and move.has("option")))


def ask_who(play: Play[LandsState]) -> None:
    """Ask who is acting. The dice depend on the hero, so "I attack the troll" waits for a name."""
    play.ask("whose", event("whose_roll"), play.move)


def name_the_actor(play: Play[LandsState]) -> None:
    """Play the waiting move with the hero who is now named."""
    assert play.answering
    waiting = play.answering.move
    play.calls = calls_in(waiting)
    play.then(waiting.plus(hero=play.move.texts("hero")))


def team_up(play: Play[LandsState]) -> None:
    """Record heroes who will help with the next roll whose dice stack (LFF-32)."""
    sides.must_be_standing([figures.of_hero(play.state.heroes[name]) for name in play.move.texts("helper")])
    helping.offer(play)


def difficulty(play: Play[LandsState]) -> Hand:
    """The difficulty dice that the move asks for, or else one (LFF-8)."""
    if (dice := play.move.number("difficulty", 1)) > HEROIC:
        raise Refused("too_difficult", most=HEROIC)
    return Hand(dice)


def _against_difficulty(play: Play[LandsState], acting: Hand) -> None:
    if not (task := difficulty(play)).dice:
        contest.walk_over(play, acting, event("why_safe"))
        play.events.append(about("safe_task", acting.side))
        return
    outcome = contest.roll(play, acting, task)
    play.tell("task_outcome", outcome=outcome)
    if outcome != "win" and acting.ability != SHOOT:  # LFF-19
        contest.take_dice(play, acting.side, acting.ability)
    contest.learn(play, acting, task)


def _against(play: Play[LandsState], acting: Hand, others: Side, option: str) -> None:
    ability = acting.ability
    resisting = contest.gather(others, ability, option)
    if option == "feint" and resisting.dice > 1:  # LFF-15
        resisting = resisting.fewer(event("because_option", option=option))
    if option == "sweep":
        _sweep(play, [*acting.side, *resisting.side])
    outcome = contest.roll(play, acting, resisting, "sweep" if option == "sweep" else "roll")
    winners = acting.side if outcome == "win" else resisting.side
    play.events.append(event("full_tie") if outcome == "tie" else _victory(winners))
    if outcome != "win":
        contest.take_dice(play, acting.side, ability, fate=_own_fate(option))
    if outcome != "loss":
        count = 2 if (option, outcome) == ("smash", "win") else 1  # LFF-17
        fate = "spent" if outcome == "tie" and option in _FATES else _FATES.get(option, "")
        contest.take_dice(play, resisting.side, ability, count, fate)
    contest.learn(play, acting, resisting)


def _own_fate(option: str) -> str:
    """A losing actor's fate. A foe who fails to sneak is caught, but one who fails to chase is only worn out."""
    return "spent" if option in ("race", "provoke", "scare") else ""


def _victory(winners: Side) -> Event:
    return event("team_wins") if len(winners) > 1 and winners[0].friendly else about("wins", winners)


def _sweep(play: Play[LandsState], fighters: Side) -> None:
    """Take the Move die that a sweep costs each fighter (LFF-16)."""
    legs = [part for figure in fighters for part in figure.parts(MOVE)]
    if stuck := [part for part in legs if not part.sheet.dice(MOVE)]:
        sides.refuse("cannot_sweep", stuck)
    for part in legs:
        part.sheet.lose(MOVE)
    play.tell("swept", both=len(legs) == 2)


def plain_roll(play: Play[LandsState]) -> None:
    """Roll dice that decide nothing (LFF-41)."""
    count, hero = plain_count(play.move), play.actor()
    faces = play.roll(count, by=[hero] if hero else [])
    play.state.last_roll, play.state.turn = LandsRoll(hero, faces), None
    play.explain(event("why_plain"))
    play.tell("plain_roll", hero=play.move.text("hero"), faces=faces)


def unclear(play: Play[LandsState]) -> None:
    """Refuse something that can't be played as it was said. The slot `lack` picks the hint to give."""
    hero = play.actor() or next(iter(play.game.bench), None)
    raise Refused(play.move.text("lack"), hero=hero)
