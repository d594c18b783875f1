"""Put right a word of what was dictated: a note, a descriptor or an item."""

from companion.english.amendments import amended_text, holds
from companion.english.words import phrase
from companion.seams.events import Refused
from companion.seams.moves import CORRECT, Move
from companion.story.memory import WHICH_WORD
from companion.table import second_thoughts
from companion.table.table import Table


def amend(table: Table, move: Move) -> None:
    """Play the last step again if it dictated the words. Otherwise they are an earlier note's."""
    slot, text = table.history.now.dictated
    if not text or (move.has("old") and not holds(text, move.text("old"))):
        return table.play(move)
    *earlier, last = table.history.now.moves
    others = tuple(pair for pair in last.slots if pair[0] != slot)
    said_apart = phrase(" ".join(last.texts("magic")))
    new = " ".join(word for word in move.text("new").split() if word.lower() not in said_apart)
    if not (right := amended_text(text, new, move.text("old"))):
        raise Refused(WHICH_WORD)
    again = [*earlier, Move(last.intent, (*others, (slot, right)))]
    return second_thoughts.correct(table, Move(CORRECT).plus(move=again))


def correct_answer(table: Table, move: Move) -> None:
    """While a hero is being made, one word after a "no" is for one word of the last answer."""
    new, (_, text) = move.text("text"), table.history.now.dictated
    if len(phrase(new)) == 1 < len(phrase(text)):
        return amend(table, Move("amend_note").plus(new=new))
    return table.play(move)
