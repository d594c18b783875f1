"""What the companion asks before it acts. A clarification is never saved."""

from dataclasses import dataclass, replace
from typing import Any

from companion.campaign.active_grammar import ActiveGrammar
from companion.dialogue.quoting import is_given_name, quoted
from companion.shared_types.events import Event, event
from companion.shared_types.moves import Move, Pronoun, move
from companion.shared_types.verdict import AmbiguousName, Understood, UnknownName

_LACKING = {"which_hero": "hero", "which_name": "name"}


@dataclass(frozen=True)
class Clarification:
    kind: str
    prompt: Event
    moves: tuple[Move, ...]
    """What to do once it is cleared up."""
    spellings: tuple[tuple[str, str], ...] = ()
    """Aliases that a yes confirms."""
    unclear: UnknownName | AmbiguousName | Pronoun | None = None

    def on_yes(self) -> tuple[Move, ...]:
        if isinstance(self.unclear, UnknownName):
            name = " ".join(word.capitalize() if word.islower() else word for word in self.unclear.split())
            rest = tuple(made for made in self.on_name(name) if made.intent != "join" or len(made.slots) > 1)
            return (move("add_hero", name=name), *rest)
        return self.on_name(self.unclear[0]) if isinstance(self.unclear, AmbiguousName) else self.moves

    def on_name(self, name: str) -> tuple[Move, ...]:
        """The moves, with this name in place of the unclear one."""

        def cleared(value: Any) -> Any:
            return name if type(value) is type(self.unclear) and value == self.unclear else value

        return tuple(replace(made, slots=tuple((n, cleared(v)) for n, v in made.slots)) for made in self.moves)


def moves_in(understood: Understood) -> tuple[Move, ...]:
    """An excited "Mimo takes an injury! Mimo takes an injury!" is one move."""
    moves: list[Move] = []
    for made in understood.moves:
        if made.has("another") or made not in moves[-1:]:
            moves.append(made)
    return tuple(moves)


def unclear_name(moves: tuple[Move, ...], *, amid_answers: bool = False) -> Clarification | None:
    """A stranger is named only by a common name or, unless all talk is taken for answers, by one written as a name."""
    for value in (value for made in moves for _, value in made.slots):
        if isinstance(value, AmbiguousName):
            kind = "which_hero" if len(value) > 1 else "who"
            return Clarification(kind, event("which_of", heroes=list(value)), moves, unclear=value)
        if isinstance(value, Pronoun):
            return Clarification("which_hero", event("who_for", speaker=value is Pronoun.SPEAKER), moves, unclear=value)
        if isinstance(value, UnknownName):
            name = str(value) if is_given_name(value) or (value[:1].isupper() and not amid_answers) else None
            return Clarification("who", event("who_is", name=name), moves, unclear=value)
    return None


def has_unknown_name(moves: tuple[Move, ...]) -> bool:
    return any(isinstance(value, UnknownName) for made in moves for _, value in made.slots)


def missing_name(refusal: Event, moves: tuple[Move, ...], index: int) -> Clarification | None:
    """A move that lacks only a name is asked about, where any other would be refused."""
    if refusal.kind not in _LACKING or moves[index].has(slot := _LACKING[refusal.kind]):
        return None
    waiting = (*moves[:index], moves[index].plus(**{slot: Pronoun.OTHER}), *moves[index + 1 :])
    return Clarification(refusal.kind, refusal, waiting, unclear=Pronoun.OTHER)


def did_you_say(understood: Understood, moves: tuple[Move, ...], active_grammar: ActiveGrammar) -> Clarification:
    return Clarification("confirm", quoted("did_you_say", understood, active_grammar), moves, understood.spellings)


def did_you_mean(guess: Understood, active_grammar: ActiveGrammar) -> Clarification:
    return Clarification("confirm", quoted("did_you_mean", guess, active_grammar), moves_in(guess), guess.spellings)
