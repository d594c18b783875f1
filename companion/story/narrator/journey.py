"""What the narrator says between one problem and the next, and at the end."""

from companion.shared_types.events import event
from companion.shared_types.moves import Move
from companion.story import runner
from companion.story.lines import lines
from companion.story.narrator import bag, old_friends, turns
from companion.story.narrator.reply_builder import MOST_WORDS, ROOMY, SHORT, ReplyBuilder
from companion.story.picking import stems
from companion.story.progress import Offer, Prize

_GUEST_HELPS_AT = 3


def is_finale(builder: ReplyBuilder) -> bool:
    return builder.script.is_last and not builder.script.has_second


def move_on(builder: ReplyBuilder) -> None:
    script = builder.script
    before = script.number
    if not (following := runner.advance(builder.library, script)):
        return end(builder)
    if following.number > before + 1:
        builder.say("shortcut")
    return _arrive(builder, builder.length) if following.quest.second else _set_off(builder)


def enter(builder: ReplyBuilder, number: int) -> None:
    runner.reach(builder.library, builder.script, number)
    _set_off(builder)


def _set_off(builder: ReplyBuilder) -> None:
    script, quest = builder.script, builder.quest
    here, number = builder.length, script.number
    if star := script.stars.get(number):
        builder.state.turn = star.name
    if quest.making and number > 1:
        _tell_clue(builder)
        if script.problem and script.place and not stems(script.place.split()[-1]) & stems(script.problem.text):
            builder.say("drift_to" if quest.bedtime else "next_stop", place=script.place, within=SHORT - 2)
    _arrive(builder, here)


def choose(builder: ReplyBuilder, choice: Move) -> None:
    name, here = runner.take_path(builder.script, choice), builder.length
    if not (choice.has("path") or choice.has("position")):
        builder.say("my_choice")
    builder.add(event("path_taken", path=name))
    _arrive(builder, here)


def end(builder: ReplyBuilder) -> None:
    script, quest, progress = builder.script, builder.quest, builder.progress
    adventure, bumpy, text = script.adventure, quest.bumpy, runner.ending(script)
    builder.tell(text)
    winner = progress.went[-1] if progress.went else ""
    line = builder.line("last_prize", hero=winner, prize=adventure.prize) if adventure.prize and not bumpy else ""
    if (
        line
        and builder.has_room(line, within=MOST_WORDS - 6)
        and bag.win(builder, Prize(adventure.prize, adventure.good_for, winner))
    ):
        builder.tell(line)
    if quest.bedtime:
        if (good_night := lines()["good_night"][0]).lower().rstrip(".") not in text.lower():
            builder.say("asleep", within=MOST_WORDS)
            builder.tell(good_night)
    else:
        old_friends.promise(builder)
    if quest.guest and not quest.bedtime:
        builder.tell(builder.line("wish_goes_home", wish=quest.wish), within=MOST_WORDS)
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


def _arrive(builder: ReplyBuilder, setting_off: int) -> None:
    """Whatever happens on the way to a problem, and then the problem. A visit is told before the setting off."""
    turns.give_turn(builder)
    script, quest = builder.script, builder.quest
    coming = " ".join(turns.problem_text(script))
    if not script.choices and script.number > 1:
        if quest.guest and script.number >= _GUEST_HELPS_AT and quest.wish not in quest.spent:
            quest.spent.append(quest.wish)
            quest.helper = quest.wish
        elif not script.is_last and not quest.helper:
            old_friends.visit(builder, coming, at=setting_off)
        if builder.has_room(coming, within=SHORT):
            bag.put_away_oldest(builder)
        if quest.bedtime:
            late = 2 * script.number > len(script.adventure.beats)
            builder.say("sleepy" if late else "drowsy", within=ROOMY)
    turns.pose(builder, aside=old_friends.recognise(builder))
