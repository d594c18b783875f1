"""What the reader is told of the moment: the game, the open question, the last reply, and who and what is in play."""

from collections.abc import Sequence

from companion.english.words import Word
from companion.shared_types.expectation import Expectation
from companion.understanding.reader.inputs import ReaderSituation
from companion.understanding.reader.spans import Span

_QUESTIONS = {
    "faces": "dice",
    "name": "naming",
    **dict.fromkeys(("specialty", "appearance", "dream", "possession"), "making"),
    **{kind: kind for kind in ("attempt", "choice", "hero")},
}
REPLIES = {
    "roll": ("roll", "challenge", "check", "attack", "cast", "work_on", "plain_roll"),
    "injure": ("injure", "injure_foes"),
    "heal": ("heal",),
    "gain": ("gain_item", "pull_from_bag", "hand_over"),
    "remember": ("remember", "amend_note"),
    "add_hero": ("add_hero", "creation_answer", "rename"),
    "timer": ("set_timer",),
    "throw": ("throw", "throw_again", "flip_coin"),
    "undo": ("undo",),
    "idea": ("idea", "another_idea", "twist"),
}
_LISTS = {
    "a_hero": ("hero",),
    "a_foe": ("known_foe", "foe", "known_pal"),
    "a_thing": ("held_item", "known_skill", "known_bonus", "known_condition"),
}
_WHOLE_ANSWERS = {"attempt": ("attempt.other", "verb"), "choice": ("choose", "text"), "hero": ("i_am", "name")}
_LONGEST_INTRODUCTION = 3  # words, of which the last is the name: "I'm Max"


def situation_of(expectation: Expectation) -> ReaderSituation:
    context, lists = expectation.context, expectation.grammar.lists
    question = "confirm" if context.get("clarifying") else _QUESTIONS.get(str(context.get("awaiting")), "")
    if not question and context.get("replied") and (context.get("options") or context.get("choosing")):
        question = "choice"
    flags = {expectation.game, question, "reply" if context.get("replied") else ""}
    if any(map(context.get, ("conflict", "fight"))) or (expectation.game in ("lands", "froth") and context.get("foes")):
        flags.add("fight")
    if expectation.last and not question:
        last = expectation.last.moves[-1]
        flags |= (
            {"faces"} if last.has("face") else {kind for kind, intents in REPLIES.items() if last.intent in intents}
        )
    in_play = {
        kind: [way for name in names if name in lists for way in (*lists[name].phrases, *lists[name].aliases)]
        for kind, names in _LISTS.items()
    }
    return ReaderSituation(frozenset(flags), in_play)


def whole_answer(words: Sequence[Word], situation: ReaderSituation) -> Span | None:
    """Take all that was said for the answer to the narrator's question, if one is open."""
    for question in situation.flags & _WHOLE_ANSWERS.keys():
        label, slot = _WHOLE_ANSWERS[question]
        if question != "hero" or len(words) <= _LONGEST_INTRODUCTION:
            return Span(label, 0, len(words), ((slot, len(words) - 1 if question == "hero" else 0, len(words)),))
    return None
