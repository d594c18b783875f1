"""Play one utterance's moves on a draft of the campaign, and keep it if none is refused."""

from companion.campaign.active_grammar import active_grammar_for
from companion.campaign.campaign import Campaign
from companion.campaign.controls import CONTROLS
from companion.dialogue import clarifications, countdown, pronouns, real_trouble
from companion.dialogue.clarifications import Clarification
from companion.dialogue.replying import Answer, ask, reply
from companion.dialogue.signals import SaveGame, Say
from companion.dialogue.state import Turn
from companion.rules import engine
from companion.rules.state import FACES
from companion.shared_types.events import Event, Refused, Unconfirmed, event
from companion.shared_types.grammar import TALK
from companion.shared_types.moves import AMEND, CORRECT, Move
from companion.shared_types.verdict import Understood, UnknownName
from companion.story.memory import WHICH_WORD
from companion.story.narrator import dispatch

CLEARING_UP = ("yes", "no", "pick_name")

_TRAVELLING = ("undo", "redo", "switch_game", "new_game", "new_story", "switch_story")
"""These change which step is in force, and make none that could be put right."""
_WAKING = ("resume", "switch_game")


def handlers(campaign: Campaign) -> dict[str, object]:
    """What deals with each intent, for the catalogue to check."""
    own: dict[str, object] = {
        **dict.fromkeys(CLEARING_UP, _clear_up),
        "are_you_there": _play,
        FACES: engine.apply,
        TALK: None,
        AMEND: None,
    }
    own |= countdown.INTENTS
    return {
        **engine.handlers(campaign.game),
        **dispatch.INTENTS,
        **campaign.content.storyteller.intents,
        **CONTROLS,
        **own,
    }


def attempt(turn: Turn, moves: tuple[Move, ...]) -> Answer:
    draft, clarification, first = turn.state.campaign.draft(), turn.attention.clarification, moves[0]
    if clarification and first.intent in (*CLEARING_UP, "undo"):
        if not (moves := (*_clear_up(clarification, first, draft), *moves[1:])):
            return reply(turn, "act", first.intent, [event("never_mind"), *draft.open_question])
    elif clarification and first.intent == "repeat":
        return reply(turn, "act", first.intent, [clarification.prompt], clarification=clarification)
    elif clarification and clarification.kind == WHICH_WORD and first.has("old") and not first.has("new"):
        moves = (first.plus(new=clarification.moves[0].text("new") or clarification.moves[0].text("text")),)
    if unclear := clarifications.unclear_name(moves, amid_answers=bool(turn.state.active_grammar.context["leading"])):
        return ask(turn, unclear)
    moves = _with_undo(draft, moves)
    correcting = moves[0].intent == CORRECT
    if moves[0].intent not in (CORRECT, *_TRAVELLING):  # "I'm Luna" holds for all that came with it
        moves = tuple(sorted(moves, key=lambda made: made.intent != "play_as"))
    for index, made in enumerate(moves[:1] if correcting else moves):
        try:
            _play(turn, draft, made.plus(move=list(moves[1:])) if correcting else made)
        except Unconfirmed as drastic:
            confirmed = (*moves[:index], made.plus(confirmed=True), *moves[index + 1 :])
            return ask(
                turn,
                Clarification("confirm" if made.intent in dispatch.INTENTS else "really", drastic.event, confirmed),
            )
        except Refused as refusal:
            if refusal.event.kind in (WHICH_WORD, *countdown.QUESTIONS):
                return ask(turn, Clarification(refusal.event.kind, refusal.event, (made,)))
            if not correcting and (lacking := clarifications.missing_name(refusal.event, moves, index)):
                return ask(turn, lacking)
            events = [refusal.event, event("did_none")] if len(moves) > 1 and not correcting else [refusal.event]
            return reply(turn, "refuse", made.intent, events)
    _keep(turn, draft, moves)
    return reply(
        turn, "act", moves[-1].intent, [*draft.events, *_after_move(turn, moves[-1], draft.events)], done=moves
    )


def speak_up(turn: Turn, move: Move) -> Say:
    """Play a move that nobody asked for."""
    draft = turn.state.campaign.draft()
    draft.play(move)
    _keep(turn, draft, (move,))
    return reply(turn, "ask", move.intent, draft.events, done=(move,))[1]


def _with_undo(campaign: Campaign, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """A correction plays the last step again. Another kind of move undoes it aloud, and a mere request leaves it."""
    rest = tuple(made for made in moves if made.intent != CORRECT)
    if len(rest) in (0, len(moves)):
        return moves
    if rest[-1].intent in (made.intent for made in campaign.history.now.moves):
        return (Move(CORRECT), *rest)
    return (Move("undo"), *rest) if engine.is_action(campaign.game, rest[-1].intent) else rest


def _clear_up(clarification: Clarification, answer: Move, draft: Campaign) -> tuple[Move, ...]:
    if answer.intent == "pick_name":
        if isinstance(clarification.unclear, UnknownName) and clarification.prompt.facts["name"]:
            draft.household.aliases[clarification.unclear.lower()] = answer.text("hero")
        moves = clarification.on_name(answer.text("hero") or answer.text("name"))
        return (Move("play_as").plus(hero=answer.text("hero")), *moves) if answer.has("mine") else moves
    if answer.intent == "yes":
        draft.household.aliases.update(clarification.spellings)
        return clarification.on_yes()
    return ()


def _play(turn: Turn, draft: Campaign, move: Move) -> None:
    if move.intent in real_trouble.ASKING_FOR_THE_GAME:
        draft.household.hushed = False
    if move.intent == "are_you_there":
        draft.tell("here_but_resting" if draft.household.paused or turn.attention.asleep else "here")
    elif move.intent in countdown.INTENTS:
        draft.events.append(countdown.play(turn, move))
    elif move.intent == "undo" and countdown.can_undo(turn):
        draft.events.append(countdown.undo(turn))
    elif move.intent == "switch_off" and not turn.state.setup.may_switch_off:
        raise Refused("may_not_switch_off")
    else:
        CONTROLS.get(move.intent, Campaign.play)(draft, move)


def _keep(turn: Turn, draft: Campaign, moves: tuple[Move, ...]) -> None:
    state, mind = turn.state, turn.attention
    if draft.differs_from(state.campaign):
        turn.do(SaveGame(draft))
    sentence = mind.last_meant.sentence if mind.last_meant else ""
    if moves[-1].intent not in _TRAVELLING and draft.history.now is not state.campaign.history.now:
        mind.last_meant = Understood((Move(CORRECT), *draft.history.now.moves), sentence)
    state.campaign, state.active_grammar = draft, active_grammar_for(draft, state.active_grammar)
    pronouns.note_moves(turn, moves, draft.events)
    countdown.keep(turn)


def _after_move(turn: Turn, move: Move, told: list[Event]) -> list[Event]:
    """Fall asleep or wake, and end a lesson once its roll is made."""
    mind, events = turn.attention, []
    if mind.teaching and any(each.kind == "outcome" for each in told):
        mind.teaching = False
        events.append(event("lesson"))
    if move.intent == "how_to_play":
        mind.teaching = True
    elif move.intent in _WAKING:
        mind.asleep = False
    elif move.intent == "goodbye" and turn.state.setup.microphone:
        mind.asleep = True
        events.append(event("asleep"))
    return events
