"""The draft on which one move is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from companion.rules.dice import Call, Dice, Miscount, read_apart
from companion.rules.game import Game
from companion.rules.state import Question, S
from companion.seams.events import Event, Refused, Unconfirmed, event
from companion.seams.moves import Move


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
        if call := self._take_call(by):
            return self._checked(call, count, sides, by, miscount or self.game.miscount)
        if self._players_roll(own):
            raise FacesWanted(prompt or event("pick_up", who=list(by), count=count), by)
        return self.throw(count, sides)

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
