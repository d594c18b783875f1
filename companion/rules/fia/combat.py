"""Starting a fight, and what fighters do in it (FIA-16 to FIA-24)."""

from companion.rules.counts import how_many
from companion.rules.fia import contests, endings, health, rivals, tasks, turns, who
from companion.rules.fia.state import Character, Combat, FiaHero, FiaState
from companion.rules.game import Play
from companion.shared_types.events import Refused, event
from companion.shared_types.moves import move

GUARD = 2
"""What guarding takes off each hit, and also the focus that it gives (FIA-21)."""


def start(play: Play[FiaState]) -> None:
    """Start a fight between those named, or else everyone present. New foes stay while initiative is awaited."""
    state = play.state
    if state.contest:
        raise Refused("conflict_running", fight=False)
    heroes = [state[name] for name in play.move.texts("hero")] or [hero for hero in state.present if not hero.down]
    foes = rivals.bring_on(play) or state.threats
    if not heroes:
        raise Refused("nobody_here" if state.party and not state.present else "who_fights")
    if not foes:
        raise Refused("fight_whom", hero=heroes[0].name)
    _enter(play, [*heroes, *foes])


def join(play: Play[FiaState]) -> None:
    turns.running(play)
    heroes = who.all_named(play) if play.move.has("hero") or play.move.has("everyone") else []
    _enter(play, [*heroes, *rivals.bring_on(play)])


def roll_initiative(play: Play[FiaState]) -> None:
    """Roll for the order of turns (FIA-16). Latecomers go last in the round that they join."""
    state = play.state
    fighters = [state[name] for name in play.move.texts("fighter")]
    faces = turns.one_die_each(play, fighters, "initiative")
    bonus = {fighter.name: state.score(fighter, "speed") + state.score(fighter, "reflexes") for fighter in fighters}
    numbers = {name: face + bonus[name] for name, face in faces.items()}
    order = turns.places(numbers)
    called = [event("initiative", who=who.named(state[name]), number=numbers[name]) for tie in order for name in tie]
    play.explain(event("why_initiative", numbers=called))
    if state.combat:
        play.tell("joins_fight", who=[who.named(fighter) for fighter in fighters])
    else:
        state.combat, state.turn = Combat(), None
        play.tell("fight_started", numbers=called if len(called) <= 4 else None)
        play.then(move("call_turn"))
    state.combat.initiative |= numbers
    state.combat.waiting += order


def attack(play: Play[FiaState]) -> None:
    """Roll to hit, and queue the damage roll if it succeeds (FIA-19)."""
    state = play.state
    if any(obstacle.name == play.move.text("rival") for obstacle in state.obstacles):
        return contests.work_on(play)
    attacker = _fighter(play)
    victim = who.target(play) or _only_enemy(state, attacker)
    _must_be_fighting(state, victim)
    if isinstance(victim, FiaHero) == isinstance(attacker, FiaHero):
        raise Refused("same_side", who=[who.named(attacker), who.named(victim)])
    pool = tasks.gather(state, play.move, attacker, besides=["magic"])
    if not turns.use_action(play, attacker):
        return None
    made = tasks.roll(play, attacker, pool)
    tasks.read_table(play, made, "attack", victim)
    if not made.degree:
        tasks.twist(play, made, victim)
        return turns.say_who_is_next(play)
    magic, edge = play.move.has("magic") or "magic" in play.move.all("thing"), play.move.has("edge")
    return play.then(move("damage", attacker=attacker.name, victim=victim.name, magic=int(magic), edge=int(edge)))


def damage(play: Play[FiaState]) -> None:
    """Roll damage (FIA-20 and FIA-21), then tell the attack's twists, held back so as not to bury the call for dice."""
    state, combat = play.state, turns.running(play)
    attacker, victim = state[play.move.text("attacker")], state[play.move.text("victim")]
    faces = turns.one_die_each(play, [attacker, victim], "damage")
    force, shield = ("sorcery", "resistance") if play.move.number("magic") else ("strength", "defense")
    changes = {
        force: state.score(attacker, force),
        shield: -state.score(victim, shield),
        "edge": play.move.number("edge", 0),
        "guard": -GUARD if victim.name in combat.guarding else 0,
    }
    dealt = max(0, faces[attacker.name] - faces[victim.name] + sum(changes.values()))
    reasons = [event("change", cause=cause, more=by > 0, by=abs(by)) for cause, by in changes.items() if by]
    dice = {"attack": faces[attacker.name], "guard": faces[victim.name]}
    state.why.append(event("why_damage", **dice, changes=reasons, damage=dealt))
    play.tell("damage_dice", **dice)
    health.hurt(play, victim, dealt, wording="damaged" if dealt else "blocked")
    assert state.last_roll
    tasks.twist(play, state.last_roll, victim)
    endings.judge(play)
    turns.say_who_is_next(play)


def guard(play: Play[FiaState]) -> None:
    """Use an action to guard, which lessens hits until the fighter's next turn and gives focus (FIA-21)."""
    combat, fighter = turns.running(play), _fighter(play)
    if turns.use_action(play, fighter):
        combat.guarding.append(fighter.name)
        play.state.gain_focus(fighter, GUARD)
        play.tell("guards", who=who.named(fighter), fp=fighter.fp)
        turns.say_who_is_next(play)


def ready(play: Play[FiaState]) -> None:
    """Save an action for later in the round (FIA-22). This always takes a turn, never a readied action."""
    combat, fighter = turns.running(play), _fighter(play)
    if turns.take_turn(play, combat, fighter) and turns.use_action(play, fighter):
        combat.ready.append(fighter.name)
        play.tell("readies", who=who.named(fighter))
        turns.say_who_is_next(play)


def walk(play: Play[FiaState]) -> None:
    """Move a fighter some paces, up to their speed (FIA-18)."""
    combat = turns.running(play)
    _must_be_fighting(play.state, fighter := who.actor(play) or _fighter(play))
    paces = how_many(play.move)
    if turns.take_turn(play, combat, fighter):
        if paces > (left := paces_left(play.state, combat, fighter)):
            raise Refused("too_far", who=who.named(fighter), left=left)
        combat.paces += paces
        play.tell("moved", who=who.named(fighter), paces=paces, left=left - paces)


def paces_left(state: FiaState, combat: Combat, fighter: Character) -> int:
    return max(0, max(1, state.score(fighter, "speed")) - combat.paces) if fighter.name == combat.turn else 0


def _enter(play: Play[FiaState], fighters: list[Character]) -> None:
    if not (newcomers := [fighter for fighter in fighters if not play.state.is_fighting(fighter)]):
        raise Refused("conflict_running", fight=True)
    for fighter in newcomers:
        who.must_be_able(fighter)
        who.must_be_here(fighter)
    play.then(move("roll_initiative", fighter=[fighter.name for fighter in newcomers]))


def _fighter(play: Play[FiaState]) -> Character:
    turns.running(play)
    _must_be_fighting(play.state, fighter := turns.doer(play) or who.someone(play))
    return fighter


def _must_be_fighting(state: FiaState, fighter: Character) -> None:
    who.must_be_able(fighter)
    who.must_be_here(fighter)
    if not state.is_fighting(fighter):
        raise Refused("not_fighting", who=who.named(fighter))


def _only_enemy(state: FiaState, attacker: Character) -> Character:
    enemies = [other for other in state.fighters if type(other) is not type(attacker) and not other.down]
    if len(enemies) > 1:
        raise Refused("attack_whom", who=who.named(attacker), enemies=[who.named(enemy) for enemy in enemies])
    return enemies[0]
