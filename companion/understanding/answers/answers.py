"""What an utterance says in answer to the narrator's open question. None is talk that is none of its business."""

from companion.shared_types.expectation import Expectation
from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import Move, move
from companion.understanding.answers.cues import cues
from companion.understanding.answers.deeds import Deed
from companion.understanding.answers.nearest import gear_for, option_for
from companion.understanding.answers.players import players_in
from companion.understanding.answers.said import Said
from companion.understanding.answers.sorting import approach_of, kinds_of

_SURE = 0.75

# How likely real-life talk must be by its meaning, for each shape of utterance.
_TALK_IF_REMARK = 0.25
_TALK_IF_LOOSE = 0.5
_TALK_IF_CALLING = 0.6
_TALK_IF_QUESTION = 0.7
_TALK_IF_MUMBLED = 0.85
_TALK_IF_OWNED = 0.93

_FEW_WORDS = 5


def real_trouble(said: Said) -> Move | None:
    if cues().hurt.search(said.whole):
        return move("real_trouble", trouble="hurt")
    return move("real_trouble", trouble="fright") if cues().fright.search(said.whole) else None


def alarm(said: Said) -> Move | None:
    """Hurt, fright and weariness come before any other reading."""
    if trouble := real_trouble(said):
        return trouble
    if cues().scary.search(said.whole):
        return move("too_scary")
    if cues().sleepy.search(said.text):
        return move("wind_down")
    return move("cliffhanger") if cues().enough.search(said.text) else None


def answer(said: Said, deed: Deed | None, expectation: Expectation) -> Move | None:
    awaited, grammar = expectation.context["awaiting"], expectation.grammar
    if cues().stuck.search(said.text):
        return move("things_to_try")
    if cues().better.search(said.whole):
        return move("ask_about", topic="better")
    if cues().agreeing.search(said.whole):
        return move("pick_option" if expectation.context.get("options") else "not_caught")
    kinds = kinds_of(said.text)
    if not (deed and deed.owned) and (felt := _feeling(kinds)):
        return felt
    if cues().real_life.search(said.whole):
        return None
    if awaited == "hero":
        players = players_in(said, grammar.lists["hero"])
        named = players.has("hero") or (len(said.text.split()) < _FEW_WORDS and not cues().to_a_child.search(said.text))
        return players if named or cues().naming.after(said.text) or not _is_talk(said, deed, kinds) else None
    if not deed and (topic := _topic(said, kinds)):
        return move("ask_about", topic=topic)
    talk = _is_talk(said, deed, kinds)
    if awaited == "choice":
        position = described(said, grammar, loosely=True, by_meaning=not talk)
        return move("choose_path", position=position) if position else None if talk else move("not_caught")
    if not deed and (position := described(said, grammar, loosely=len(said.text.split()) < _FEW_WORDS)):
        return move("pick_option", position=position)
    if cues().stray.search(said.whole):
        return move("not_caught")
    if not (talk or deed) and _is_remark(said):
        return move("ask_about", topic="remark") if kinds.get("talk", 0) < _TALK_IF_REMARK else None
    return None if talk else _attempt(said, deed, grammar)


def described(said: Said, grammar: Grammar, *, loosely: bool = False, by_meaning: bool = False) -> int | None:
    """Which of the things on offer is "the hot one". Taken loosely, any words may point at one."""
    options = [" ".join(words) for words in grammar.lists["described"].phrases]
    found = cues().described.search(said.text)
    if not options or not (found or loosely):
        return None
    text = found["how"] or found["about"] if found else said.text
    if position := option_for(text, options, by_meaning=False):
        return position
    counted = next((position for position, cue in cues().positions.items() if cue.search(text)), None)
    return counted or option_for(text, options, by_meaning=by_meaning or bool(found))


def _feeling(kinds: dict[str, float]) -> Move | None:
    feelings = {
        "hurt": move("real_trouble", trouble="hurt"),
        "scared": move("too_scary"),
        "stuck": move("things_to_try"),
    }
    return next((made for kind, made in feelings.items() if kinds.get(kind, 0) >= _SURE), None)


def _topic(said: Said, kinds: dict[str, float]) -> str | None:
    if not cues().question.search(said.text) or said.to_grown_up:
        return None
    known = next((topic for topic, cue in cues().topics.items() if cue.search(said.text)), None)
    return None if cues().to_a_child.search(said.text) or kinds.get("talk", 0) >= _TALK_IF_QUESTION else known or "look"


def _is_remark(said: Said) -> bool:
    wonders = said.asks and len(said.text.split()) >= _FEW_WORDS
    return said.clear and (wonders or bool(cues().remarks.search(said.text)))


def _is_talk(said: Said, deed: Deed | None, kinds: dict[str, float]) -> bool:
    chance = kinds.get("talk", 0)
    if deed and deed.owned:
        return chance >= (_TALK_IF_CALLING if said.to_grown_up and not deed.known else _TALK_IF_OWNED)
    if said.to_grown_up or (said.clear and cues().to_a_child.search(said.text)):
        return True
    return chance >= (_TALK_IF_LOOSE if said.clear else _TALK_IF_MUMBLED)


def _attempt(said: Said, deed: Deed | None, grammar: Grammar) -> Move:
    action = deed.action if deed else said.text
    approach = approach_of(action)
    made = move(
        "attempt", approach=approach, fits=gear_for(action, approach, list(grammar.lists["gear"].phrases.values()))
    )
    return made.plus(deed=said.text if said.clear else None, hero=deed.hero if deed else None)
