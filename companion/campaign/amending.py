"""Put right a word of what was dictated: a note, a descriptor or an item."""

from companion.campaign import undo
from companion.campaign.campaign import Campaign
from companion.english.amendments import amended_text, holds
from companion.english.words import phrase
from companion.shared_types.events import Refused
from companion.shared_types.moves import CORRECT, Move
from companion.story.memory import WHICH_WORD


def amend(campaign: Campaign, move: Move) -> None:
    """Play the last step again if it dictated the words. Otherwise they are an earlier note's."""
    slot, text = campaign.history.now.dictated
    if not text or (move.has("old") and not holds(text, move.text("old"))):
        return campaign.play(move)
    *earlier, last = campaign.history.now.moves
    others = tuple(pair for pair in last.slots if pair[0] != slot)
    said_apart = phrase(" ".join(last.texts("magic")))
    new = " ".join(word for word in move.text("new").split() if word.lower() not in said_apart)
    if not (right := amended_text(text, new, move.text("old"))):
        raise Refused(WHICH_WORD)
    again = [*earlier, Move(last.intent, (*others, (slot, right)))]
    return undo.correct(campaign, Move(CORRECT).plus(move=again))


def correct_answer(campaign: Campaign, move: Move) -> None:
    """While a hero is being made, one word after a "no" is for one word of the last answer."""
    new, (_, text) = move.text("text"), campaign.history.now.dictated
    if len(phrase(new)) == 1 < len(phrase(text)):
        return amend(campaign, Move("amend_note").plus(new=new))
    return campaign.play(move)
