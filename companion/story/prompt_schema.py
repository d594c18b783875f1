"""The shapes of the files of prompts and ideas, ours and a family's alike."""

from typing import Annotated

import msgspec

from companion.story.schema import StoryData, Text
from companion.story.settings import Setting, Situation


class Twist(StoryData, frozen=True):
    text: Text
    situation: Situation = ""
    """In place of its file's."""

    def __str__(self) -> str:
        return self.text


class GoodTwist(Twist, frozen=True):
    gives: Annotated[str, msgspec.Meta(max_length=40)] = ""
    """What the hero keeps, with no article: "rubber chicken"."""


class BadTwist(Twist, frozen=True):
    later: Annotated[str, msgspec.Meta(max_length=400)] = ""
    """How it comes back."""


class Prompts(StoryData, frozen=True):
    """Twists for anywhere, unless they are kept for one setting, one situation, one game or conflicts."""

    good: tuple[Text | GoodTwist, ...] = ()
    bad: tuple[Text | BadTwist, ...] = ()
    setting: Setting = ""
    situation: Situation = ""
    game: str = ""
    conflict: bool = False

    def twists(self, mood: str) -> list[Twist]:
        cards = self.good if mood == "good" else self.bad
        return [Twist(text=card) if isinstance(card, str) else card for card in cards]


class Riddle(StoryData, frozen=True):
    question: Text
    answer: Text

    def __str__(self) -> str:
        return self.question


class Ideas(StoryData, frozen=True):
    """What "give me a monster" and the like draw from. Each is a whole sentence."""

    monster: tuple[Text, ...] = ()
    place: tuple[Text, ...] = ()
    friend: tuple[Text, ...] = ()
    name: tuple[Text, ...] = ()
    treasure: tuple[Text, ...] = ()
    surprise: tuple[Text, ...] = ()
    cliffhanger: tuple[Text, ...] = ()
    ending: tuple[Text, ...] = ()
    riddle: tuple[Riddle, ...] = ()
    tries: tuple[Text, ...] = ()
    """For a stuck player. These alone are not sentences: each follows "you could"."""
    setting: Setting = ""
