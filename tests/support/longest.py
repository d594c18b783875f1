"""Word events at their longest, to check a limit whichever wording is drawn."""

import random

from companion.speech.phrasebook import Phrasebook


class _Wordy(random.Random):
    def choice(self, wordings):
        return max(wordings, key=lambda wording: len(wording.split()))


def longest_reply(game, events):
    return " ".join(Phrasebook(game, _Wordy()).sentences(events))
