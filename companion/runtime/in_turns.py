"""Open a game for typed or recorded play, where each reply is finished before the next input is read."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from companion.runtime.conversation import Conversation
from companion.runtime.opening import Plan, open_game


@contextmanager
def in_turns(plan: Plan, *, typed: bool) -> Iterator[Conversation]:
    chosen = plan.settings
    with ExitStack() as stack:
        player = None
        if not chosen.mute:
            from companion.speech.playback import open_aloud

            player = stack.enter_context(open_aloud(chosen.voice, chosen.speaker, chosen.speak_to, chosen.lead_in))
        conversation = stack.enter_context(open_game(plan, typed=typed))
        if player:
            conversation.speak, conversation.wait = player.start, player.wait
        if not plan.json:
            conversation.take_turn("start", 0)
            conversation.feed("interlude", 0)
        yield conversation
