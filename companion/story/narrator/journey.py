"""What the narrator says between one problem and the next, and at the end."""

from companion.shared_types.events import event
from companion.shared_types.moves import Move
from companion.story import runner, voices
from companion.story.lines import lines
from companion.story.narrator import bag, brought, old_friends, turns
from companion.story.narrator.reply_builder import MOST_WORDS, SHORT, ReplyBuilder
from companion.story.picking import stems
from companion.story.placeholders import wanted
from companion.story.progress import Offer, Prize
from companion.story.script import Script

_OBSTACLES_IN_A_ROW = 2


def is_finale(builder: ReplyBuilder) -> bool:
    return builder.script.is_last and not builder.script.has_second


def move_on(builder: ReplyBuilder) -> None:
    """An activity comes first if one is due, or if what follows is too long to hear in the same turn."""
    script, quest = builder.script, builder.quest
    before, was_activity = script.number, script.activity
    if following := runner.advance(builder.library, script):
        coming = " ".join([*turns.problem_text(following), max(builder.state.heroes, key=len, default="")])
        due = quest.obstacles >= _OBSTACLES_IN_A_ROW and not quest.short and not _asks_for_activity(following)
        if following.number > before + 1:
            builder.say("shortcut", within=MOST_WORDS)
    else:
        coming, due = runner.ending(script), False
    if not was_activity and (due or not builder.has_room(coming, within=MOST_WORDS - 2)):
        return _start_interlude(builder)
    return resume(builder)


def resume(builder: ReplyBuilder) -> None:
    """Tell the problem that has been reached, or the ending if the last one is settled."""
    builder.quest.interlude = ""
    if builder.quest.success is not None:
        return end(builder)
    return _arrive(builder) if builder.quest.second else _set_off(builder)


def _asks_for_activity(script: Script) -> bool:
    return bool(script.activity) or any(path.ask for path in script.choices)


def _start_interlude(builder: ReplyBuilder) -> None:
    """One about something that the children brought in comes first."""
    quest, friend = builder.quest, builder.script.companion
    suitable = [each for each in builder.library.interludes.values() if each.calm == quest.bedtime]
    general = [each for each in suitable if not wanted(each.text)]
    theirs = [each for each in suitable if wanted(each.text) and friend and friend.noun not in quest.spent]
    deck = builder.context.deck("interludes")
    if friend and (interlude := deck.draw(theirs, rest=len(theirs))):
        quest.spent.append(friend.noun)
    else:
        interlude = deck.draw(general, lambda each: builder.has_room(each.text, within=MOST_WORDS - 2))
    quest.interlude = (interlude or min(general, key=lambda each: len(each.text))).text
    turns.pose(builder)


def enter(builder: ReplyBuilder, number: int) -> None:
    runner.reach(builder.library, builder.script, number)
    _set_off(builder)


def _set_off(builder: ReplyBuilder) -> None:
    script, quest = builder.script, builder.quest
    number = script.number
    if star := script.stars.get(number):
        builder.state.turn = star.name
    if quest.making and number > 1:
        _tell_clue(builder)
        if script.problem and script.place and not stems(script.place.split()[-1]) & stems(script.problem.text):
            builder.say("drift_to" if quest.bedtime else "next_stop", place=script.place, within=SHORT)
    _arrive(builder)


def choose(builder: ReplyBuilder, choice: Move, *, unchosen: str = "my_choice") -> None:
    """`unchosen` is the occasion for when the narrator has to pick."""
    name = runner.take_path(builder.script, choice)
    if not (choice.has("path") or choice.has("position")):
        builder.say(unchosen, within=MOST_WORDS)
    opening = turns.sentences(voices.unmarked(turns.problem_text(builder.script)[0]))[0]
    if not stems(name.split()[-1]) & stems(opening):  # or else the scene names it at once
        builder.add(event("path_taken", path=name))
    _arrive(builder)


def end(builder: ReplyBuilder) -> None:
    builder.quest.interlude = ""
    script, quest, progress = builder.script, builder.quest, builder.progress
    winner = progress.went[-1] if progress.went else ""
    builder.state.turn = (
        winner if quest.last_outcome else builder.state.turn
    )  # so that {hero} is the one who finished it
    adventure, bumpy, text = script.adventure, quest.bumpy, runner.ending(script)
    builder.tell(text)
    line = builder.line("last_prize", hero=winner, prize=adventure.prize) if adventure.prize and not bumpy else ""
    if (
        line
        and builder.has_room(line, within=MOST_WORDS - 6)
        and bag.win(builder, Prize(adventure.prize, adventure.good_for, winner))
    ):
        builder.tell(line)
    brought.say_goodbye(builder, within=MOST_WORDS - 4)
    if quest.bedtime and (good_night := lines()["good_night"][0]).lower().rstrip(".") not in text.lower():
        builder.say("asleep", within=MOST_WORDS)
        builder.tell(good_night)
    elif not quest.bedtime:
        old_friends.promise(builder)
    if charm := bag.charm(builder):
        bag.lose(builder, charm)
    builder.add(event("story_ended", title=quest.title, bedtime=quest.bedtime, asks=text.endswith("?")))
    runner.close(script)
    builder.state.turn, builder.context.habits.offer = None, Offer("story")


def _tell_clue(builder: ReplyBuilder) -> None:
    """A line that keeps the quest in mind, on the way to the middle scenes."""
    script = builder.script
    for clue in script.adventure.clues[script.number - 2 : script.number - 1] if not script.is_last else ():
        builder.tell(script.say(clue), within=SHORT)


def _arrive(builder: ReplyBuilder) -> None:
    """Whatever happens on the way to a problem, then the problem, and then who is there to help with it."""
    turns.give_turn(builder)
    script, quest = builder.script, builder.quest
    coming, aside = " ".join(turns.problem_text(script)), old_friends.recognise(builder)
    if not (script.choices or script.activity) and script.number > 1:
        old_friends.keep_a_promise(builder, coming)
        if script.problem and not (
            aside or quest.helper or quest.bedtime or script.first_true(script.problem.callbacks)
        ):
            aside = brought.come_back(builder, coming) or ("" if script.is_last else old_friends.visit(builder, coming))
        if builder.has_room(coming, aside, within=SHORT):
            bag.put_away_oldest(builder)
        if quest.bedtime:
            late = 2 * script.number > len(script.adventure.beats)
            builder.say("sleepy" if late else "drowsy", within=SHORT)
    turns.pose(builder, aside=aside)
