"""Begin a story, find out who is in it, and pass the telling back and forth."""

from msgspec import structs

from companion.english.language import language
from companion.rules.naming import folded
from companion.seams.events import Refused, Unconfirmed, event
from companion.seams.moves import Move, move
from companion.story import adventures
from companion.story.english import definite, english
from companion.story.narrator import asking, bag, journey, old_friends, outcomes
from companion.story.narrator.evening import MOST_WORDS, Evening
from companion.story.picking import can_grant, stems
from companion.story.placeholders import texts, wanted
from companion.story.tale import Offer

_NEW_STORY = ("another", "wish", "title", "setting", "bedtime", "made", "short")


def start(evening: Evening, asked: Move) -> None:
    left, tale = evening.tale.adventure, evening.tale
    left_hanging = left and left.beat > 1 and (tale.cliffhanger or not evening.under_way)
    if left_hanging and not any(map(asked.has, _NEW_STORY)) and adventures.can_open(evening.library, evening.stage):
        return carry_on(evening, asked)
    script = adventures.begin(evening.library, evening.stage, asked.plus(narrate=True))
    quest = script.quest
    quest.bedtime, tale.last_attempt, evening.stage.habits.offer = asked.has("bedtime"), None, Offer("story")
    _lead(evening)
    quest.guest = _needs_bringing(evening)
    quest.short, quest.untold = asked.has("short"), True
    if evening.under_way and asked.has("another"):
        tale.last_time = ""
    if asked.has("wish") and not can_grant(evening.library, asked.text("wish"), evening.stage):
        evening.say("wish_unknown", within=MOST_WORDS)
    _rest(evening)
    if evening.state.party:
        return open_story(evening)
    return _ask_who(evening)


def another(evening: Evening, asked: Move) -> None:
    quest = evening.tale.adventure
    start(evening, asked.plus(another=True, bedtime=True if quest and quest.bedtime else None))


def take_over(evening: Evening, asked: Move) -> None:
    if not adventures.can_open(evening.library, evening.stage):
        return start(evening, asked)
    _lead(evening)
    evening.say("taking_over")
    return go_on_from_here(evening)


def hand_back(evening: Evening, asked: Move) -> None:
    if not evening.stage.leading:
        return evening.say("yours_already")
    evening.say("handing_back")
    if evening.quest.untold:
        _tell_hook(evening)
    evening.tale.narrator, evening.quest.rolling, evening.state.turn = "family", None, None
    return evening.add(event("beat_how"))


def carry_on(evening: Evening, asked: Move) -> None:
    """Two sentences of what has gone before, and then the problem in hand."""
    _lead(evening)
    script = evening.script
    if script.number and script.adventure.recap:
        evening.say("last_time", recap=script.say(script.adventure.recap, sentence=False))
    elif script.number:
        evening.add(adventures.heading(script))
    if script.number and not evening.tale.cliffhanger:
        old_friends.recall_latest(evening)
    go_on_from_here(evening)


def go_on_from_here(evening: Evening) -> None:
    quest, tale = evening.quest, evening.tale
    hanging, tale.cliffhanger = tale.cliffhanger, ""
    evening.add(event("told", text=hanging), within=MOST_WORDS)
    if evening.state.question:
        evening.add(evening.state.question.prompt)
    elif not (evening.state.party or quest.nameless):
        _ask_who(evening)
    elif not evening.script.number:
        open_story(evening)
    elif quest.success is not None and not evening.script.choices:  # the family rolled, and never heard the outcome
        outcomes.settle(evening, None, quest.approach, success=quest.success)
    else:
        asking.pose(evening)


def name_heroes(evening: Evening, answer: Move) -> None:
    """Those who are named play. A new name gets a quick hero after a yes, and no name gets one from the bench."""
    ours = set(map(folded, [*evening.state.heroes, *evening.game.bench]))
    if (new := [name for name in answer.texts("name") if folded(name) not in ours]) and not answer.has("confirmed"):
        common = set(map(str.lower, new)) <= language().given_names  # any other may be only talk, so it is not said
        raise Unconfirmed("really_new_hero", names=[name.title() for name in new] if common else None)
    if known := answer.texts("hero"):
        evening.play(move("set_party", hero=known))
    for name in (names := answer.texts("name")):
        _quick_hero(evening, name, answer.text("talent") if name == names[-1] and name in new else "")
    if known:
        evening.say("welcome", heroes=bag.listed(known))
    if unnamed := answer.number("unnamed", 0 if evening.state.party else 1):
        lend_heroes(evening, unnamed)
    go_on_from_here(evening)


def lend_heroes(evening: Evening, count: int) -> None:
    """Those who sat out come first, and then the bench."""
    state, playing = evening.state, [hero.name for hero in evening.state.party]
    free = [name for name in {**state.heroes, **evening.game.bench} if name not in (*state.retired, *playing)]
    if not (free or playing):
        raise Refused("no_heroes")
    if lent := free[:count]:
        evening.play(move("join", hero=lent))
        evening.say("hero_lent", heroes=bag.listed(lent))


def open_story(evening: Evening) -> None:
    script, tale = evening.script, evening.tale
    asking.give_turn(evening)
    if script.quest.untold:
        if tale.last_time:
            evening.say("last_time", recap=tale.last_time, within=MOST_WORDS)
            old_friends.recall_latest(evening)
        if script.quest.bedtime:
            evening.say("snuggle_down", within=MOST_WORDS - 1)
        _tell_hook(evening)
    journey.enter(evening, 1)


def _lead(evening: Evening) -> None:
    quest, evening.tale.narrator = evening.quest, "companion"
    quest.bedtime = quest.bedtime or evening.script.adventure.bedtime
    quest.gentle = quest.gentle or quest.bedtime


def _needs_bringing(evening: Evening) -> bool:
    script, library = evening.script, evening.library
    quest, wish = script.quest, stems(script.quest.wish)
    about = library.themes.covers[quest.making.theme].about if quest.making else script.adventure.about
    written = " ".join([*about[:2], *texts(structs.replace(script.adventure, about=()))])
    is_a_thing = bool(wish & english().beings) or quest.wish.partition(" ")[0] in english().one_of
    is_the_topic = wish <= stems(" ".join(about)) and not is_a_thing  # nobody brings Christmas along
    return "wish" not in wanted(written) and not (wish <= stems(written) or is_the_topic)


def _tell_hook(evening: Evening) -> None:
    script, quest = evening.script, evening.quest
    hook = script.say(script.adventure.hook, beat=0)
    quest.untold, evening.tale.last_time = False, ""
    unmentioned = quest.wish and not stems(quest.wish) & stems(f"{quest.title} {hook}")
    if unmentioned and not quest.guest:
        evening.say("wish_granted", wish=quest.wish)
    evening.add(event("adventure_started", title=quest.title, text=asking.without_question(hook)[0] or hook))
    if quest.guest:
        evening.tell(evening.line("wish_comes", wish=quest.wish))
        quest.wish = definite(quest.wish)


def _ask_who(evening: Evening) -> None:
    free = [name for name in evening.game.bench if name not in evening.state.retired]
    if len(free) < 2:
        return asking.ask_again(evening)
    return evening.add(event("asked", text=evening.line("who_plays", one=free[0], two=free[1])))


def _quick_hero(evening: Evening, name: str, talent: str) -> None:
    if known := next((hero for hero in evening.state.heroes if folded(hero) == folded(name)), None):
        evening.play(move("join", hero=known))
        return
    evening.play(move("add_hero", name=name))
    hero = evening.state.heroes[evening.state.newest or name]
    hero.descriptors.specialty = hero.descriptors.specialty or talent or evening.line("talents")
    evening.say("hero_made", hero=hero.name, talent=hero.descriptors.specialty)


def _rest(evening: Evening) -> None:
    state = evening.state
    if state.question or state.foes or evening.rules.in_conflict(state):
        evening.play(move("new_scene"))
    if any(map(evening.rules.is_hurt, evening.state.party)):
        evening.say("rested", within=MOST_WORDS - 2)
    evening.rules.rest(evening.state)
