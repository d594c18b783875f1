"""Predict the replies to everyday commands, so that their speech can be cached before it is needed."""

import time
from collections.abc import Iterator

from companion.dialogue.signals import Heard
from companion.runtime.conversation import Conversation
from companion.shared_types.utterance import Utterance
from companion.speech.reply import Reply
from companion.understanding.understand import understand
from companion.yaml_files import INTENTS, read_yaml

_MOST_HEROES = 6


def likely_replies(conversation: Conversation) -> Iterator[Reply]:
    """Yield the likely replies lazily, each worked out from the game as it then stands."""
    for line in read_yaml(INTENTS / "common" / "likely_replies.yaml"):
        campaign = conversation.state.campaign
        heroes = list(dict.fromkeys([*campaign.state.heroes, *campaign.game.bench]))[:_MOST_HEROES]
        for words in dict.fromkeys(line.format(hero=hero) for hero in heroes):
            verdict = understand(Utterance(words, typed=True), conversation.expectation)
            yield conversation.predict_reply(Heard(verdict, now := time.monotonic(), held=True), now)
