"""What a game must say about itself, and the `Play` that it is handed for each move. Each refers to the other."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

import msgspec

from companion.rules.attempts import Attempts
from companion.rules.dice import Call, Dice, Fallen, Miscount, read_apart
from companion.rules.state import Hero, Question, S
from companion.shared_types.events import Event, Refused, Unconfirmed, event
from companion.shared_types.moves import Move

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
    attempts: ClassVar[Attempts[Any]] = Attempts()
    miscount: ClassVar[Miscount] = Miscount.TAKE
    rolls_pools: ClassVar[bool] = True
    """Whether a roll is a handful of dice, to which one can be added."""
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
    def injuries(self, state: S, hero: Any) -> int:
        """How much of the move `injure` the hero has had and not healed."""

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


class FacesWanted(Exception):
    """Real dice must be rolled. The draft is thrown away, and the move is played again once they are called."""

    def __init__(self, prompt: Event, rollers: Iterable[str]) -> None:
        self.prompt, self.rollers = prompt, list(rollers)


@dataclass
class Play(Generic[S]):
    """A handler changes `state` freely: it is a copy, and is kept only if the handler returns."""

    game: Game[S]
    state: S
    move: Move
    dice: Dice
    calls: list[Call] = field(default_factory=list)
    """Called-out faces that no roll has used yet."""
    answering: Question | None = None
    events: list[Event] = field(default_factory=list)
    agenda: list[Move] = field(default_factory=list)
    kept: list[Fallen] = field(default_factory=list)
    """For a move that is played again: dice that stay as they fell, however many the rules now ask for."""
    fallen: list[Fallen] = field(default_factory=list)
    """What each roll came up."""

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def explain(self, *events: Event) -> None:
        """Keep the answer to "why?"."""
        self.state.why = list(events)

    def outcome(self, grade: int, *, hero: str | None, foe: str | None = None) -> None:
        """Mark a decided roll for its sound and for the story: 1 to 3 are failures, 4 to 6 successes."""
        self.tell("outcome", grade=grade, success=grade > 3, hero=hero, foe=foe)

    def twist(self, mood: str, *, hero: str | None, foe: str | None = None, conflict: bool = False) -> None:
        """Call for one "good" or "bad" prompt, here in the reply."""
        self.tell("twist", mood=mood, hero=hero, foe=foe, conflict=conflict)

    def ask(self, kind: str, prompt: Event, move: Move, *, free_text: bool = False) -> None:
        """Open a question. Its answer's handler finds it, with `move`, in `answering`."""
        self.state.question = Question(kind, prompt, move, free_text)
        self.events.append(prompt)

    def confirm(self, kind: str, /, **facts: Any) -> None:
        """Go on only after a yes to this question."""
        if not self.move.has("confirmed"):
            raise Unconfirmed(kind, **facts)

    def then(self, move: Move) -> None:
        """Play another move after this one. This one stands even while that one waits for its dice."""
        self.agenda.append(move)

    def actor(self) -> str | None:
        """The hero named; or else the one with the turn, or the only one."""
        party = self.state.party
        return self.move.text("hero") or self.state.turn or (party[0].name if len(party) == 1 else None)

    def roll(
        self,
        count: int,
        *,
        by: Sequence[str] = (),
        sides: int = 6,
        own: bool = True,
        prompt: Event | None = None,
        miscount: Miscount | None = None,
    ) -> list[int]:
        """The faces of `count` dice: those called out, or else thrown here, unless the table uses real dice.

        Args:
            by: whose dice they are; faces called under one of these names go to this roll.
            own: False for dice that the companion may be told to keep rolling, such as the foes'.
            prompt: how to ask for real dice.
            miscount: in place of the game's own.
        """
        if count == 0:
            return []
        call = self._take_call(by)
        if kept := next((each for each in self.kept if each.by == list(by)), None):
            self.kept.remove(kept)
            faces = kept.faces
        elif call:
            faces = self._checked(call, count, sides, by, miscount or self.game.miscount)
        elif self._players_roll(own):
            raise FacesWanted(prompt or event("pick_up", who=list(by), count=count), by)
        else:
            faces = self.throw(count, sides)
        self.fallen.append(Fallen(list(by), list(faces)))
        return faces

    def roll_each(self, names: Sequence[str], *, own: bool = True, prompt: Event | None = None) -> dict[str, int]:
        """One die each. They may be called by name in any order, or in the order of `names`."""
        singles = (Call([face], call.by) for call in self.calls for face in read_apart(call.faces, len(names)))
        self.calls = list(singles)
        named = sorted(names, key=lambda name: all(call.by != name for call in self.calls))
        try:
            faces = {name: self.roll(1, by=[name], own=own, prompt=prompt)[0] for name in named}
        except FacesWanted as wanted:
            prompt = Event(wanted.prompt.kind, wanted.prompt.facts | {"who": wanted.rollers})
            raise FacesWanted(prompt, names) from None
        return {name: faces[name] for name in names}

    def throw(self, count: int, sides: int = 6) -> list[int]:
        """Roll here, whatever the house rules."""
        first, self.state.thrown = self.state.thrown, self.state.thrown + count
        self.tell("rattle")
        return [self.dice(nth, sides) for nth in range(first, self.state.thrown)]

    def _players_roll(self, own: bool) -> bool:
        rules = self.state.house_rules
        return bool(rules["real_dice"]) and (own or not rules["rolls_for_foes"])

    def _take_call(self, by: Sequence[str]) -> Call | None:
        fitting = [call for call in self.calls if call.by in by] or [call for call in self.calls if call.by is None]
        return self.calls.pop(self.calls.index(fitting[0])) if fitting else None

    def _checked(self, call: Call, count: int, sides: int, by: Sequence[str], miscount: Miscount) -> list[int]:
        pool_known = self.answering is not None or miscount is not Miscount.WAIT
        faces = read_apart(call.faces, count if pool_known else None) if sides == 6 else call.faces
        if wrong := [face for face in faces if not 1 <= face <= sides]:
            raise Refused("no_such_face", face=wrong[0], sides=sides)
        if miscount is Miscount.REFUSE and len(faces) != count:
            raise Refused("miscounted", called=len(faces), count=count)
        if miscount is Miscount.WAIT and call.bare and len(faces) < count:
            if not (rest := self._take_call(by)):
                raise FacesWanted(event("more_faces", faces=faces, count=count - len(faces)), by)
            starts_over = len(read_apart(rest.faces, count)) >= count
            return self._checked(
                rest if starts_over else Call(faces + rest.faces, bare=True), count, sides, by, miscount
            )
        return faces
