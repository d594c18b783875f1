"""The dialogue. It has no clock, disk or sound, and never changes the state that it is given."""

from typing import assert_never

from companion.dialogue import answering, attention, egg_timer, floor, nudging, replying
from companion.dialogue.signals import Effect, Fault, Heard, Input, Say, TimerRang
from companion.dialogue.state import State, Turn


def step(state: State, given: Input, now: float) -> tuple[State, list[Effect]]:
    turn = Turn(state, now)
    match given:
        case Heard():
            _hear(turn, given)
        case TimerRang():
            _TIMERS[given.name](turn)
        case Fault():
            floor.volunteer(turn, Say((given.event,), "ask"))
        case str():
            _CUES[given](turn)
        case _:
            assert_never(given)
    if isinstance(given, Heard) or given in ("speech_began", "finished_speaking"):
        nudging.wait_for_an_answer(turn)
    if (expectation := turn.state.expectation()) != state.expectation():
        turn.do(expectation)
    return turn.state, turn.effects


def _hear(turn: Turn, heard: Heard) -> None:
    if attention.is_addressed(turn, heard) and not floor.is_beside_the_point(turn, heard):
        decided, say = answering.answer(turn, heard.verdict)
    else:
        decided, say = answering.overhear(turn, heard.verdict), None
    turn.do(decided)
    floor.respond(turn, heard, decided, say)


_TIMERS = {
    "follow_up": attention.lapse,
    "continuation": floor.release,
    "last_syllable": floor.end_utterance,
    "silence": nudging.nudge,
    "egg_timer": egg_timer.ring,
}
_CUES = {
    "start": lambda turn: None if turn.state.hushed else floor.say(turn, replying.greet(turn)),
    "speech_began": floor.speech_began,
    "finished_speaking": floor.finished_speaking,
    "interlude": attention.stop_the_clock,
    "down": floor.press,
    "up": floor.let_go,
    "tap": floor.tap,
}
