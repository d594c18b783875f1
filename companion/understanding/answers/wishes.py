"""Read what a story is to be about, and what kind it is to be, however it was asked for."""

from companion.shared_types.grammar import Grammar
from companion.shared_types.moves import Move
from companion.understanding.answers.cues import cues
from companion.understanding.answers.nearest import theme_for
from companion.understanding.answers.said import Said, stems


def with_wish(asked: Move, said: Said, grammar: Grammar) -> Move:
    asked = Move(asked.intent, tuple(slot for slot in asked.slots if slot[0] != "wish"))
    kinds = {kind: True for kind, cue in cues().story_kinds.items() if cue.search(said.whole) and not asked.has(kind)}
    if asked.has("title") or asked.has("dreams"):
        return asked.plus(**kinds)
    found = cues().wishes.search(said.text)
    wish = cues().not_wishes.without(found["about"] or found["kind"]) if found else ""
    wish = cues().wishes_meant.get(wish, wish)
    themes = {" ".join(about): name for about, name in grammar.lists["story_theme"].phrases.items()}
    trusted = said.clear or stems(wish) & stems(" ".join(themes))
    if not stems(wish) or not trusted or (asked.has("setting") and not asked.has("narrate")):
        return asked.plus(**kinds)
    return asked.plus(**kinds, wish=wish, theme=theme_for(cues().wish_tails.without(wish), themes))
