"""The dialogue. It has no clock, disk or sound, and never changes the state that it is given."""

from typing import assert_never

from companion.campaign.switching import StoryNotLoaded
from companion.dialogue import answering, attention, countdown, nudging, replying, turn_taking
from companion.dialogue.signals import Effect, Fault, Heard, Input, LoadStory, Say, TimerRang
from companion.dialogue.state import DialogueState, Turn


def step(state: DialogueState, given: Input, now: float) -> tuple[DialogueState, list[Effect]]:
    turn = Turn(state, now)
    match given:
        case Heard():
            try:
                _hear(turn, given)
            except StoryNotLoaded as wanted:
                return state, [LoadStory(wanted.name)]
        case TimerRang():
            _TIMERS[given.name](turn)
        case Fault():
            turn_taking.volunteer(turn, Say((given.event,), "ask"))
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
    if attention.is_addressed(turn, heard) and not turn_taking.is_beside_the_point(turn, heard):
        decided, say = answering.answer(turn, heard.verdict)
    else:
        decided, say = answering.overhear(turn, heard.verdict), None
    turn.do(decided)
    turn_taking.respond(turn, heard, decided, say)


_TIMERS = {
    "follow_up": attention.lapse,
    "continuation": turn_taking.release,
    "last_syllable": turn_taking.end_utterance,
    "silence": nudging.nudge,
    "countdown": countdown.ring,
}
_CUES = {
    "start": lambda turn: None if turn.state.hushed else turn_taking.say(turn, replying.greet(turn)),
    "speech_began": turn_taking.speech_began,
    "finished_speaking": turn_taking.finished_speaking,
    "interlude": attention.stop_the_clock,
    "down": turn_taking.press,
    "up": turn_taking.let_go,
    "tap": turn_taking.tap,
}
