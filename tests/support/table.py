"""A whole companion in this process, for typing at."""

import functools
from contextlib import closing, contextmanager

from companion.cli.conversation import Conversation
from companion.saves.save import Save
from companion.seams.utterance import Utterance
from companion.table.host import Host
from companion.table.shelf import Shelf

shelf = functools.cache(Shelf)


class Typist:
    def __init__(self, conversation):
        self.conversation = conversation

    def __call__(self, *lines, at=None):
        """Type each line, and return the last exchange."""
        return [self.conversation.answer(Utterance(line), source="text", at=at) for line in lines][-1]

    @property
    def state(self):
        return self.conversation.view()


@contextmanager
def sit_down(path, game=None, seed=1, rig=None):
    with closing(Save(path)) as save:
        yield Typist(Conversation(Host(save, shelf(), game=game, seed=seed, rig=rig), seed=seed))
