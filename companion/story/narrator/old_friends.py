"""Friends, foes and promises, tonight and on later nights."""

from dataclasses import replace

from companion.story.narrator import bag
from companion.story.narrator.evening import MOST_WORDS, ROOMY, SHORT, Evening
from companion.story.placeholders import texts
from companion.story.tale import Acquaintance, Fate

FATES: dict[str, Fate] = {
    **dict.fromkeys(("kind", "silly"), "friend"),
    **dict.fromkeys(("clever", "sneaky", "magic"), "tricked"),
    **dict.fromkeys(("bold", "quick"), "beaten"),
}
_REMEMBERED = 30
_PROMISES = 5
_VISITED = "a visit"


def meet(evening: Evening, approach: str, *, told: str) -> None:
    """How a problem with somebody was solved decides what they are to the heroes from now on."""
    script, tale = evening.script, evening.tale
    if not (fate := FATES.get(approach)) or not script.problem:
        return
    script.quest.facts.append(f"{fate} {script.who}")
    # Only a trick leaves a grudge, and whoever was merely helped or hurried past is no foe.
    lasting: Fate = "beaten" if fate == "tricked" and approach != "sneaky" else fate
    if lasting != "friend" and (script.who != script.foe or script.quest.bedtime):
        return
    met = Acquaintance(script.who, lasting, script.problem.helps, script.quest.title)
    tale.acquaintances = [*(other for other in tale.acquaintances if other.name != met.name), met][-_REMEMBERED:]
    if fate == "friend" and not script.is_last and fate not in told:
        evening.say("new_friend", within=SHORT)


def recognise(evening: Evening) -> str:
    """What to say if somebody from another night is in this problem."""
    script = evening.script
    known = next((each for each in evening.tale.acquaintances if each.name == script.who), None)
    if not known or any(fact.endswith(known.name) for fact in script.quest.facts):
        return ""
    if known.fate == "friend" and not script.quest.helper:
        script.quest.helper = evening.line("friendship")
    return evening.line(f"again_{known.fate}")


def helper(evening: Evening) -> str:
    """Who lends a hand with this attempt: one who has offered to, or in the finale, one of tonight's friends."""
    script, quest, known = evening.script, evening.quest, evening.tale.acquaintances
    friends = [each.name for each in known if f"friend {each.name}" in quest.facts and each.name != script.who]
    name, quest.helper = quest.helper or (friends[-1] if friends and script.is_last else ""), ""
    if friend := next((each for each in known if each.name == name), None):
        evening.tell(script.say(friend.helps), within=ROOMY + 8)
    return name


def visit(evening: Evening, coming: str, *, at: int) -> None:
    """Once in a story, if there is room before what is `coming`, a promise is kept or somebody comes back."""
    quest, tale = evening.quest, evening.tale
    if _VISITED in quest.spent:
        return
    if tale.promises and evening.has_room(tale.promises[0], coming, within=ROOMY):
        evening.tell(evening.line("news", news=tale.promises.pop(0)), at=at)
    elif not _call_by(evening, coming, at):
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
    elif won := next((prize for prize in reversed(tale.prizes) if prize.won_in == title and not prize.charm), None):
        evening.say("recall_prize", hero=won.hero, prize=bag.bare(won.name), within=MOST_WORDS - 1)
    else:
        evening.say("recall_nothing", within=MOST_WORDS - 1)


def _call_by(evening: Evening, coming: str, at: int) -> bool:
    quest, known = evening.quest, evening.tale.acquaintances
    cast = set(texts(evening.script.adventure))
    away = [each for each in known if each.met_in != quest.title and each.name not in cast]
    earlier = [each for each in away if each.fate == "friend" or not quest.gentle]
    if not earlier:
        return False
    visitor = earlier[0]
    text = evening.line(f"back_{visitor.fate}", who=visitor.name)
    if not evening.has_room(text, coming, within=ROOMY - 6):
        return False
    evening.tell(text, at=at)
    known.remove(visitor)
    if visitor.fate == "tricked":  # They get their own back, and then it is over.
        quest.dropped.append(thing := evening.line("belongings"))
        evening.tell(evening.line("trick_played", thing=thing), at=at + 1)
    else:
        quest.helper = visitor.name
        known.append(replace(visitor, fate="friend"))
    return True
