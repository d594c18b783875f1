"""The shapes of the files of prompts and ideas, ours and a family's alike."""

import msgspec

from companion.story.schema import Text
from companion.story.settings import Setting


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Returning(_File, frozen=True):
    """A bad twist, and how it comes back."""

    text: Text
    later: Text

    def __str__(self) -> str:
        return self.text


class Prompts(_File, frozen=True):
    """Twists for anywhere, unless they are kept for one setting, one game or conflicts."""

    good: tuple[Text, ...] = ()
    bad: tuple[Text | Returning, ...] = ()
    setting: Setting = ""
    game: str = ""
    conflict: bool = False


class Riddle(_File, frozen=True):
    question: Text
    answer: Text

    def __str__(self) -> str:
        return self.question


class Ideas(_File, frozen=True):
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
