"""A whole companion in this process, for typing at."""

import functools
from contextlib import closing, contextmanager

from companion.campaign.content import Content
from companion.dialogue.signals import Heard
from companion.dialogue.state import ListeningSetup
from companion.runtime.conversation import Conversation
from companion.runtime.display import Display
from companion.runtime.saving import Saving
from companion.saves.save import Save
from companion.shared_types.utterance import Utterance
from companion.understanding.understand import understand
from tests.support.declared import check_turn

content = functools.cache(Content)


class RecordedOutput(Display):
    def __init__(self):
        self.exchanges, self.replies, self.notes = [], [], []
        self.exchange, self.reply, self.note = self.exchanges.append, self.replies.append, self.notes.append


class Typist:
    def __init__(self, conversation):
        self.conversation = conversation
        self.seen = conversation.display = RecordedOutput()

    def __call__(self, *lines, at=None):
        """Type each line, and return the last exchange. With `at`, the clock counts."""
        return [self.hear(Utterance(line, typed=True), at=at) for line in lines][-1]

    def hear(self, utterance, at=None):
        self.conversation.advance(at or 0)
        self.conversation.take_turn(Heard(understand(utterance, self.expectation), at or 0), at or 0, "text")
        if at is None:
            self.conversation.feed("interlude", 0)
        check_turn(self.conversation.state)
        return self.seen.exchanges[-1]

    def listen(self, recognizer, samples):
        """Play a recording to it, and return the exchanges."""
        from companion.hearing.frames import Framer
        from companion.runtime.recorded import play_frames

        before = len(self.seen.exchanges)
        play_frames(self.conversation, recognizer, Framer().recording([samples]), "clip")
        self.conversation.feed("interlude", 0)
        return self.seen.exchanges[before:]

    def greet(self):
        self.conversation.take_turn("start", 0)
        return self.seen.replies[-1]

    @property
    def state(self):
        return self.conversation.state.view()

    @property
    def campaign(self):
        return self.conversation.state.campaign

    @property
    def expectation(self):
        return self.conversation.expectation

    @property
    def grammar(self):
        return self.expectation.grammar


@contextmanager
def open_game(path, game=None, seed=1, setup=None, own_content=None):
    with closing(Save(path)) as save:
        yield Typist(
            Conversation(Saving(save), own_content or content(), setup or ListeningSetup(), game=game, seed=seed)
        )
