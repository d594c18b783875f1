"""Begin a story, find out who is in it, and pass the telling back and forth."""

from companion.english.language import language
from companion.rules.naming import folded
from companion.shared_types.events import Refused, Unconfirmed, event
from companion.shared_types.moves import Move, move
from companion.story import adventures, lexicon, runner
from companion.story.narrator import bag, introductions, journey, old_friends, outcomes, turns
from companion.story.narrator.reply_builder import MOST_WORDS, ReplyBuilder
from companion.story.picking import can_grant, role_of, stems
from companion.story.progress import Offer

_NEW_STORY = ("another", "wish", "title", "setting", "bedtime", "made", "short")


def start(builder: ReplyBuilder, asked: Move) -> None:
    left, progress = builder.progress.adventure, builder.progress
    left_hanging = left and left.beat > 1 and (progress.cliffhanger or not builder.under_way)
    if left_hanging and not any(map(asked.has, _NEW_STORY)) and adventures.can_open(builder.library, builder.context):
        return carry_on(builder, asked)
    script = runner.begin(builder.library, builder.context, asked.plus(narrate=True))
    quest = script.quest
    quest.bedtime = quest.unrolled = asked.has("bedtime")
    progress.last_attempt, builder.context.habits.offer = None, Offer("story")
    _lead(builder)
    quest.short, quest.untold = asked.has("short"), True
    if builder.under_way and asked.has("another"):
        progress.last_time = ""
    if asked.has("wish") and not can_grant(builder.library, asked.text("wish"), builder.context):
        builder.say("wish_unknown", within=MOST_WORDS)
    wish = lexicon.thing_in(quest.wish)
    if wish and role_of(asked, wish) == "hero":
        quest.shapes = {turns.EVERYONE: wish.name}
    introductions.before_story(builder)
    _rest(builder)
    if builder.state.party:
        return open_story(builder)
    return _ask_who(builder)


def another(builder: ReplyBuilder, asked: Move) -> None:
    quest = builder.progress.adventure
    start(builder, asked.plus(another=True, bedtime=True if quest and quest.bedtime else None))


def take_over(builder: ReplyBuilder, asked: Move) -> None:
    if not adventures.can_open(builder.library, builder.context):
        return start(builder, asked)
    _lead(builder)
    builder.say("taking_over")
    return go_on_from_here(builder)


def hand_back(builder: ReplyBuilder, asked: Move) -> None:
    if not builder.context.leading:
        return builder.say("yours_already")
    builder.say("handing_back")
    if builder.quest.untold:
        _tell_hook(builder)
    quest = builder.quest
    builder.progress.narrator, quest.rolling, quest.interlude, builder.state.turn = "family", None, "", None
    return builder.add(event("beat_how"))


def carry_on(builder: ReplyBuilder, asked: Move) -> None:
    """Two sentences of what has gone before, and then the problem in hand."""
    _lead(builder)
    script = builder.script
    if script.number and script.adventure.recap:
        builder.say("last_time", recap=script.say(script.adventure.recap, sentence=False))
    elif script.number:
        builder.add(adventures.heading(script))
    if script.number and not builder.progress.cliffhanger:
        builder.say_text(old_friends.recall(builder, script.quest.title), within=MOST_WORDS - 1)
    go_on_from_here(builder)


def go_on_from_here(builder: ReplyBuilder) -> None:
    quest, progress = builder.quest, builder.progress
    hanging, progress.cliffhanger = progress.cliffhanger, ""
    builder.add(event("told", text=hanging), within=MOST_WORDS)
    if builder.state.question:
        builder.add(builder.state.question.prompt)
    elif not (builder.state.party or quest.nameless):
        _ask_who(builder)
    elif not builder.script.number:
        open_story(builder)
    elif quest.success is not None and not (builder.script.choices or builder.script.activity):
        # The family rolled, and never heard the outcome.
        outcomes.settle(builder, None, quest.approach, success=quest.success)
    else:
        turns.pose(builder)


def name_heroes(builder: ReplyBuilder, answer: Move) -> None:
    """Those who are named play. A new name gets a quick hero after a yes, and no name gets one from the bench."""
    ours = set(map(folded, [*builder.state.heroes, *builder.game.bench]))
    if (new := [name for name in answer.texts("name") if folded(name) not in ours]) and not answer.has("confirmed"):
        common = set(map(str.lower, new)) <= language().given_names  # any other may be only talk, so it is not said
        raise Unconfirmed("really_new_hero", names=[name.title() for name in new] if common else None)
    if turns.asking(builder.script) != "hero" and (answer.has("name") or answer.has("hero")):
        return introduce(builder, answer)
    if known := answer.texts("hero"):
        builder.play(move("set_party", hero=known))
    for name in (names := answer.texts("name")):
        _quick_hero(builder, name, answer.text("talent") if name == names[-1] and name in new else "")
    if known:
        builder.say("welcome", heroes=bag.listed(known), within=MOST_WORDS)
    if unnamed := answer.number("unnamed", 0 if builder.state.party else 1):
        lend_heroes(builder, unnamed)
    builder.quest.named = [hero.name for hero in builder.state.party]
    return go_on_from_here(builder)


def introduce(builder: ReplyBuilder, said: Move) -> None:
    """A child says who they are, by a hero's name or by a new one."""
    was_asking = turns.asking(builder.script) in ("attempt", "choice")
    before, asked = [hero.name for hero in builder.state.party], builder.state.turn
    if said.has("name"):
        name = _quick_hero(builder, said.text("name"), "")
    else:
        name = said.text("hero")
        greeting = builder.play(move("play_as", hero=name, instead=said.has("instead") or None))
        builder.add(*([event("told", text=builder.line("name_taken"))] if was_asking else greeting))
    introductions.in_story(builder, name, before, instead_of=asked if said.has("instead") else None)
    return turns.ask_again(builder) if was_asking and not builder.state.question else go_on_from_here(builder)


def lend_heroes(builder: ReplyBuilder, count: int) -> None:
    """Those who sat out come first, and then the bench."""
    state, playing = builder.state, [hero.name for hero in builder.state.party]
    free = [name for name in {**state.heroes, **builder.game.bench} if name not in (*state.retired, *playing)]
    if not (free or playing):
        raise Refused("no_heroes")
    if lent := free[:count]:
        builder.play(move("join", hero=lent))
        builder.say("hero_lent", heroes=bag.listed(lent))


def open_story(builder: ReplyBuilder) -> None:
    script, progress = builder.script, builder.progress
    turns.give_turn(builder)
    recap, start = progress.last_time if script.quest.untold else "", builder.length
    if script.quest.untold:
        if script.quest.bedtime:
            builder.say("snuggle_down", within=MOST_WORDS - 1)
        _tell_hook(builder)
    journey.enter(builder, 1)
    if recap and (text := old_friends.last_time(builder, recap)):
        builder.say_text(text, at=start)


def _lead(builder: ReplyBuilder) -> None:
    quest, builder.progress.narrator = builder.quest, "companion"
    calm = builder.script.adventure.bedtime
    # Children who have their own dice out, and pick a calm story by its title, still want to roll them.
    quest.unrolled = quest.unrolled or (calm and not builder.state.house_rules.get("real_dice"))
    quest.bedtime = quest.bedtime or calm
    quest.gentle = quest.gentle or quest.bedtime


def _tell_hook(builder: ReplyBuilder) -> None:
    script, quest = builder.script, builder.quest
    hook = script.say(script.adventure.hook, beat=0)
    quest.untold, builder.progress.last_time = False, ""
    unmentioned = quest.wish and not stems(quest.wish) & stems(f"{quest.title} {hook}")
    if unmentioned and not quest.shapes:
        builder.say("wish_granted", wish=quest.wish, within=MOST_WORDS)
    builder.add(event("adventure_started", title=quest.title, text=turns.without_question(hook)[0] or hook))


def _ask_who(builder: ReplyBuilder) -> None:
    free = [name for name in builder.game.bench if name not in builder.state.retired]
    if len(free) < 2:
        return turns.ask_again(builder)
    return builder.add(event("asked", text=builder.line("who_plays", one=free[0], two=free[1])))


def _quick_hero(builder: ReplyBuilder, name: str, talent: str) -> str:
    if known := next((hero for hero in builder.state.heroes if folded(hero) == folded(name)), None):
        builder.play(move("join", hero=known))
        return known
    builder.play(move("add_hero", name=name))
    hero = builder.state.heroes[builder.state.newest or name]
    hero.descriptors.specialty = hero.descriptors.specialty or talent or builder.line("talents")
    builder.say("hero_made", hero=hero.name, talent=hero.descriptors.specialty)
    return str(hero.name)


def _rest(builder: ReplyBuilder) -> None:
    state = builder.state
    if state.question or state.foes or builder.rules.in_conflict(state):
        builder.play(move("new_scene"))
    if any(map(builder.rules.is_hurt, builder.state.party)):
        builder.say("rested", within=MOST_WORDS - 2)
    builder.rules.rest(builder.state)
