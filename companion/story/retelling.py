"""Tell a plan back: "I chew some gum and stick it on" is "You chew some bubblegum and stick it on"."""

from companion.english.nouns import singular
from companion.english.words import phrase
from companion.story import lexicon
from companion.story.english import english
from companion.story.plan_parser import YOU, Clause, Parser, vocabulary

_MOST_WORDS = 18
_SHORT_IDEA = 8
_MOST_OF_IT = 0.6


def retell(sentence: str, verb: str = "") -> str:
    """As much as fits, with no full stop. It is empty unless the clause with the plan's main `verb` can be told."""
    parser = Parser(sentence)
    clauses, main = list(parser.clauses()), set(phrase(verb)[:1]) & set(parser.words)
    heart = next((it for it in clauses if not main or main & set(parser.words[it.start : it.end])), None)
    if not (heart and parser.is_a_plan()):
        return ""
    while len(_joined(clauses).split()) > _MOST_WORDS and clauses[1:]:
        clauses.pop(0 if clauses[-1] is heart else -1)
    text = _joined(clauses)
    return "" if _is_unfit(text) or not 2 < len(text.split()) <= _MOST_WORDS else text[0].upper() + text[1:]


def says_more_than(plan: str, known: str) -> bool:
    """Whether a retold plan holds more than the heroes doing one deed with the `known` things."""
    lists = vocabulary()
    subject, verb, *rest = phrase(plan)
    if (verb in lists.solo and rest[0] in {*lists.objects, *english().articles}) or (
        verb in lists.vague and rest[0] in lists.particles
    ):
        return True
    slight = {*lists.objects.values(), *english().articles, *lists.particles, *lists.prepositions, *lists.qualities}
    return subject != YOU or not set(map(singular, set(rest) - slight)) <= set(map(singular, phrase(known)))


def loses_much(sentence: str, plan: str) -> bool:
    """Whether the idea was a long one, and little of it could be retold."""
    said = len(phrase(sentence))
    return said > _SHORT_IDEA and len(phrase(plan)) < said * _MOST_OF_IT


def _is_unfit(text: str) -> bool:
    """The reader turns a cruel or dangerous idea aside. Where it misses one, that is at least not said back."""
    lists, words, things = vocabulary(), phrase(text), lexicon.things_named(text)
    can_be_hurt = lists.objects["myself"] in words or any(it.entry.properties & {"body", "animal"} for it in things)
    return (
        (can_be_hurt and not lists.harms.isdisjoint(words))
        or not lists.relations.isdisjoint(map(singular, words))
        or any(thing.name in lists.never for thing in things)
        or any(f" {danger} " in f" {' '.join(words)} " for danger in lists.dangers)
    )


def _joined(clauses: list[Clause]) -> str:
    """The first clause has its subject, and a sequel doesn't repeat "you"."""
    text, yours = "", False
    for joiner, clause, *_ in clauses:
        again = yours and joiner in vocabulary().sequels
        told = clause.removeprefix(f"{YOU} ") if again else clause
        comma = "," if joiner in vocabulary().after_commas else ""
        text = f"{text}{comma} {joiner} {told}" if text else told
        yours = clause.startswith(f"{YOU} ")
    return text.replace(" '", "'")
