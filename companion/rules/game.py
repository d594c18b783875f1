"""What a game must say about itself. The engine, the table and the saves need nothing more."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic

import msgspec

from companion.rules.dice import Miscount
from companion.rules.state import Hero, Question, S
from companion.seams.events import Event

if TYPE_CHECKING:
    from companion.rules.play import Play

Handlers = Mapping[str, Callable[["Play[Any]"], None]]
Vocabulary = dict[str, Iterable[str] | Mapping[str, Any]]
"""For each list that the sentences use: its wordings now, or a mapping of wordings to what they mean."""
View = dict[str, Any]


class Game(ABC, Generic[S]):
    name: ClassVar[str]
    state_type: type[S]

    moves: ClassVar[Handlers]
    """By intent. A move first settles any open question."""
    answers: ClassVar[Handlers] = {}
    """These reply to the open question, and share an undo step with the move that asked it."""
    queries: ClassVar[Handlers]
    """These change nothing, and leave a question open. Every game has `status`, `hero_status` and `chances`."""

    house_rules: ClassVar[Mapping[str, str | bool]] = {}
    """The game's own, with their defaults."""
    miscount: ClassVar[Miscount] = Miscount.TAKE
    creation_steps: ClassVar[tuple[str, ...]] = ("specialty", "appearance", "dream", "possession", "name")

    def __init__(self, bench: Iterable[Hero] = ()) -> None:
        """The heroes on the bench join with the first command that names them."""
        self.bench = {hero.name: hero for hero in bench}

    def new(self) -> S:
        return self.load({})

    def dump(self, state: S) -> dict[str, Any]:
        return dict(msgspec.to_builtins(state))

    def load(self, data: Mapping[str, Any]) -> S:
        state = msgspec.convert(data, self.state_type)
        state.house_rules = {"real_dice": False, "rolls_for_foes": False, **self.house_rules, **state.house_rules}
        return state

    def recruit(self, profile: Hero) -> Hero:
        """A hero with this profile and the game's starting numbers."""
        hero = self.new_hero(profile.name)
        hero.title, hero.pronunciation, hero.heard_as = profile.title, profile.pronunciation, profile.heard_as
        hero.descriptors = copy.copy(profile.descriptors)
        return hero

    @abstractmethod
    def new_hero(self, name: str) -> Hero:
        """A hero with the game's starting numbers."""

    @abstractmethod
    def end_scene(self, play: "Play[S]") -> None:
        """Clear what lasts for one scene. The foes are cleared afterwards."""

    @abstractmethod
    def view(self, state: S) -> View:
        """The game's part of the JSON state: `heroes`, `foes`, `last_roll` and whatever else it keeps."""

    @abstractmethod
    def card(self, state: S, name: str) -> list[Event]:
        """A hero's or a foe's numbers, as a few short labels for the screen and the printed card."""

    def bring_on(self, play: "Play[S]") -> None:
        """Add the foes that a move names, before it is played. They stay while its dice are awaited."""

    def settle(self, play: "Play[S]", question: Question) -> None:
        """Answer a question by default, because a new move has come. Otherwise it is dropped."""

    def house_rule_changed(self, play: "Play[S]", rule: str) -> None:
        """Bring the state into line with a house rule that was just switched."""

    def hero_changed(self, state: S, old: str, new: str | None) -> None:
        """Mend the game's own references to a hero who was renamed, or who left (`new` is None)."""

    def vocabulary(self, state: S) -> Vocabulary:
        return {}

    def context(self, state: S) -> dict[str, str | bool]:
        """What the sentences' `requires_context` may ask about."""
        return {}

    def help(self, state: S) -> Event:
        """What is worth saying now."""
        return Event("help")
