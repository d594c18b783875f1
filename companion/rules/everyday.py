"""The moves and questions that are the same in every game."""

from typing import Any

from companion.rules.game import Handlers, Play
from companion.rules.state import FACES


def new_scene(play: Play[Any]) -> None:
    end_scene(play)
    play.tell("new_scene", scene=play.state.scene)


def end_scene(play: Play[Any]) -> None:
    play.game.end_scene(play)
    play.state.foes.clear()
    play.state.turn, play.state.helpers = None, []
    play.state.scene += 1


def set_house_rule(play: Play[Any]) -> None:
    for rule in play.move.texts("rule"):
        play.state.house_rules[rule] = value = play.move.all("value")[0]
        play.tell("house_rule", rule=rule, value=value)
        play.game.house_rule_changed(play, rule)


def choose_dice(play: Play[Any]) -> None:
    """`who` rolls: the "companion", the "players", or both "shared", where players roll only their own.

    A roll that was waiting for real dice goes ahead under the new rule.
    """
    who = play.move.text("who")
    play.state.house_rules |= {"real_dice": who != "companion", "rolls_for_foes": who == "shared"}
    play.tell("dice_chosen", who=who)
    resume_roll(play)


def resume_roll(play: Play[Any]) -> None:
    """Go on with the roll that this move broke into, if there was one."""
    if (question := play.answering) and question.kind == FACES:
        play.agenda += [question.move, *question.agenda]
        play.calls = question.calls


def list_house_rules(play: Play[Any]) -> None:
    """The rule that was asked about, or else all that differ from the book."""
    rules = play.state.house_rules
    if asked := play.move.text("rule"):
        play.tell("house_rule", rule=asked, value=rules[asked])
        return
    play.tell("dice_are", who="shared" if rules["rolls_for_foes"] else "players" if rules["real_dice"] else "companion")
    for rule, default in play.game.house_rules.items():
        if rules[rule] != default:
            play.tell("house_rule", rule=rule, value=rules[rule])


def never_mind(play: Play[Any]) -> None:
    """Like any new move, it has settled the open question already."""
    play.tell("never_mind")


def why(play: Play[Any]) -> None:
    play.events += play.state.why
    if not play.state.why:
        play.tell("no_roll_yet")


def help_(play: Play[Any]) -> None:
    if question := play.state.question:
        play.tell("help_with_question")
        play.events.append(question.prompt)
    else:
        play.events.append(play.game.help(play.state))


def explain_rule(play: Play[Any]) -> None:
    play.tell("rule", topic=play.move.text("topic"))


def which_scene(play: Play[Any]) -> None:
    play.tell("scene_is", scene=play.state.scene, game=play.game.name)


MOVES: Handlers = {
    "new_scene": new_scene,
    "set_house_rule": set_house_rule,
    "choose_dice": choose_dice,
    "never_mind": never_mind,
}
QUERIES: Handlers = {
    "list_house_rules": list_house_rules,
    "why": why,
    "help": help_,
    "how_to_play": lambda play: play.tell("how_to_play", hero=play.actor() or next(iter(play.game.bench), None)),
    "explain_rule": explain_rule,
    "which_scene": which_scene,
}
