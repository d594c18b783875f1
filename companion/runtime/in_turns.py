"""A game in which nothing happens until the last reply has been said: typed, or from recordings."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from companion.runtime.conversation import Conversation
from companion.runtime.opening import Plan, sit_down


@contextmanager
def in_turns(plan: Plan, *, typed: bool) -> Iterator[Conversation]:
    chosen = plan.settings
    with ExitStack() as stack:
        aloud = None
        if not chosen.mute:
            from companion.speech.aloud import open_aloud

            aloud = stack.enter_context(open_aloud(chosen.voice, chosen.speaker, chosen.speak_to, chosen.lead_in))
        conversation = stack.enter_context(sit_down(plan, typed=typed))
        if aloud:
            conversation.speak, conversation.wait = aloud.start, aloud.wait
        if not plan.json:
            conversation.take_turn("start", 0)
            conversation.feed("interlude", 0)
        yield conversation
