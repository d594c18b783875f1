"""Friends, foes and promises, tonight and on later nights."""

from dataclasses import replace

from companion.story.narrator import bag
from companion.story.narrator.evening import MOST_WORDS, ROOMY, Evening
from companion.story.tale import Acquaintance, Fate

FATES: dict[str, Fate] = {
    **dict.fromkeys(("kind", "silly"), "friend"),
    **dict.fromkeys(("clever", "sneaky", "magic"), "tricked"),
    **dict.fromkeys(("bold", "quick"), "beaten"),
}
_REMEMBERED = 30
_PROMISES = 5
_VISITED = "a visit"


def meet(evening: Evening, approach: str, *, within: int) -> None:
    """How a problem with somebody was solved decides what they are to the heroes from now on."""
    script, tale = evening.script, evening.tale
    if not (fate := FATES.get(approach)) or not script.problem:
        return
    met = Acquaintance(script.who, fate, script.problem.helps, script.quest.title)
    script.quest.facts.append(f"{fate} {met.name}")
    # Whoever was only helped or hurried past bears no grudge.
    if fate != "friend" and (script.quest.bedtime or not (script.who == script.foe or approach == "sneaky")):
        return
    tale.acquaintances = [*(other for other in tale.acquaintances if other.name != met.name), met][-_REMEMBERED:]
    if fate == "friend" and not script.is_last:
        evening.say("new_friend", within=within)


def recognise(evening: Evening) -> None:
    """Somebody from another night is in this problem, and remembers."""
    script = evening.script
    known = next((each for each in evening.tale.acquaintances if each.name == script.who), None)
    if known and f"{known.fate} {known.name}" not in script.quest.facts:
        evening.tell(evening.line(f"again_{known.fate}", who=known.name), within=MOST_WORDS)


def helper(evening: Evening) -> str:
    """Who lends a hand with this attempt: one who has offered to, or in the finale, one of tonight's friends."""
    script, quest = evening.script, evening.quest
    offered, quest.helper = quest.helper, ""
    friends = [each for each in evening.tale.acquaintances if f"friend {each.name}" in quest.facts]
    if offered or not script.is_last or not friends or friends[-1].name == script.who:
        return offered
    evening.tell(script.say(friends[-1].helps), within=ROOMY + 8)
    return friends[-1].name


def visit(evening: Evening, coming: str) -> None:
    """Once in a story, if there is room before what is `coming`, a promise is kept or somebody comes back."""
    quest, tale = evening.quest, evening.tale
    if _VISITED in quest.spent:
        return
    if tale.promises and evening.has_room(tale.promises[0], coming, within=ROOMY):
        evening.tell(evening.line("news", news=tale.promises.pop(0)))
    elif not _call_by(evening, coming):
        return
    quest.spent.append(_VISITED)


def promise(evening: Evening) -> None:
    script = evening.script
    if (made := script.adventure.promise) and made.kept not in evening.tale.promises:
        text = evening.line("promise", promise=script.say(made.text, sentence=False))
        if evening.has_room(text, within=MOST_WORDS - 6):
            evening.tell(text)
            evening.tale.promises = [*evening.tale.promises, script.say(made.kept)][-_PROMISES:]


def recall_latest(evening: Evening) -> None:
    """The second sentence of "last time"."""
    tale, quest = evening.tale, evening.quest
    title = quest.title if quest.beat else tale.finished
    if known := next((each for each in reversed(tale.acquaintances) if each.met_in == title), None):
        evening.say(f"recall_{known.fate}", who=known.name, within=MOST_WORDS - 1)
    elif won := next((prize for prize in reversed(tale.prizes) if not prize.charm), None):
        evening.say("recall_prize", hero=won.hero, prize=bag.bare(won.name), within=MOST_WORDS - 1)
    else:
        evening.say("recall_nothing", within=MOST_WORDS - 1)


def _call_by(evening: Evening, coming: str) -> bool:
    quest, known = evening.quest, evening.tale.acquaintances
    earlier = [each for each in known if each.met_in != quest.title and (each.fate == "friend" or not quest.gentle)]
    if not earlier:
        return False
    visitor = earlier[0]
    text = evening.line(f"back_{visitor.fate}", who=visitor.name)
    if visitor.fate == "friend" and visitor.helps:
        text = f"{evening.line('old_friend')} {evening.script.say(visitor.helps)}"
    if not evening.has_room(text, coming, within=ROOMY - 6):
        return False
    evening.tell(text)
    known.remove(visitor)
    if visitor.fate == "tricked":  # They get their own back, and then it is over.
        quest.dropped.append(thing := evening.line("belongings"))
        evening.tell(evening.line("trick_played", thing=thing))
    else:
        quest.helper = visitor.name
        known.append(replace(visitor, fate="friend"))
    return True
