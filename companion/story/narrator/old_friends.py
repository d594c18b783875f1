"""Friends, foes and promises, tonight and on later nights."""

from companion.story.narrator import bag
from companion.story.narrator.reply_builder import MOST_WORDS, ROOMY, SHORT, ReplyBuilder
from companion.story.placeholders import texts
from companion.story.progress import Acquaintance, Fate

FATES: dict[str, Fate] = {
    **dict.fromkeys(("kind", "silly"), "friend"),
    **dict.fromkeys(("clever", "sneaky", "magic"), "tricked"),
    **dict.fromkeys(("bold", "quick"), "beaten"),
}
_REMEMBERED = 30
_PROMISES = 5
_VISITED = "a visit"


def meet(builder: ReplyBuilder, approach: str, *, told: str) -> None:
    """How a problem with somebody was solved decides what they are to the heroes from now on."""
    script, progress = builder.script, builder.progress
    if not (fate := FATES.get(approach)) or not script.problem:
        return
    script.quest.facts.append(f"{fate} {script.who}")
    # Only a trick leaves a grudge, and whoever was merely helped or hurried past is no foe.
    lasting: Fate = "beaten" if fate == "tricked" and approach != "sneaky" else fate
    if lasting != "friend" and (script.who != script.foe or script.quest.bedtime):
        return
    met = Acquaintance(script.who, lasting, script.with_wish(script.problem.helps), script.quest.title, script.home)
    progress.acquaintances = [*(other for other in progress.acquaintances if other.name != met.name), met][
        -_REMEMBERED:
    ]
    if fate == "friend" and not script.is_last and fate not in told:
        builder.say("new_friend", within=SHORT)


def recognise(builder: ReplyBuilder) -> str:
    """What to say if somebody from another night is in this problem."""
    script = builder.script
    known = next((each for each in builder.progress.acquaintances if each.name == script.who), None)
    if not known or any(fact.endswith(known.name) for fact in script.quest.facts):
        return ""
    if known.fate == "friend" and not script.quest.helper:
        script.quest.helper = builder.line("friendship")
    return builder.line(f"again_{known.fate}")


def helper(builder: ReplyBuilder) -> str:
    """Who lends a hand with this attempt: one who has offered to, or in the finale, one of tonight's friends."""
    script, quest, known = builder.script, builder.quest, builder.progress.acquaintances
    friends = [each for each in known if f"friend {each.name}" in quest.facts and each.name != script.who]
    offered, quest.helper = quest.helper, ""
    if offered or not (friends and script.is_last):
        return offered
    builder.tell(script.say(friends[-1].helps), within=ROOMY)
    return friends[-1].name


def visit(builder: ReplyBuilder, coming: str) -> str:
    """Once in a story, how a friend from another night helps with what is `coming`. None leaves their own world."""
    script, quest, known = builder.script, builder.quest, builder.progress.acquaintances
    local = (each for each in known if each.fate == "friend" and each.helps and each.home == script.home != "")
    cast = " ".join(texts(script.adventure))
    visitor = next((each for each in local if each.met_in != quest.title and each.name not in cast), None)
    if _VISITED in quest.spent or not visitor:
        return ""
    text = f"{builder.line('back_friend')} {script.say(visitor.helps)}"
    if not builder.has_room(text, coming, within=ROOMY):
        return ""
    known.remove(visitor)
    known.append(visitor)
    quest.spent.append(_VISITED)
    quest.helper = visitor.name
    return text


def promise(builder: ReplyBuilder) -> None:
    script = builder.script
    if (made := script.adventure.promise) and made.kept not in builder.progress.promises:
        text = builder.line("promise", promise=script.say(made.text, sentence=False))
        if builder.has_room(text, within=MOST_WORDS - 6):
            builder.tell(text)
            builder.progress.promises = [*builder.progress.promises, script.say(made.kept)][-_PROMISES:]


def keep_a_promise(builder: ReplyBuilder, coming: str) -> None:
    """Tell how an earlier story's promise was kept, if there is room before what is `coming`."""
    if (promises := builder.progress.promises) and builder.has_room(promises[0], coming, within=ROOMY):
        builder.tell(builder.line("news", news=promises.pop(0)))


def recall(builder: ReplyBuilder, title: str) -> str:
    """The second sentence of "last time"."""
    if known := _latest(builder, title):
        return builder.line(f"recall_{known.fate}", who=known.name)
    if won := next((it for it in reversed(builder.progress.prizes) if it.won_in == title and not it.charm), None):
        return builder.line("recall_prize", hero=won.hero, prize=bag.bare(won.name))
    return builder.line("recall_nothing")


def last_time(builder: ReplyBuilder, recap: str) -> str:
    """As much about the last story as there is room for."""
    title = builder.progress.finished
    whole, known = builder.line("last_time", recap=recap), _latest(builder, title)
    met = builder.line("last_time_met", who=known.name) if known else ""
    named = builder.line("last_time_title", title=title) if title else ""
    longest_first = (f"{whole} {recall(builder, title)}", whole, met, named)
    return next((text for text in longest_first if text and builder.has_room(text)), "")


def _latest(builder: ReplyBuilder, title: str) -> Acquaintance | None:
    return next((each for each in reversed(builder.progress.acquaintances) if each.met_in == title), None)
