"""From one problem to the next, and to the end."""

from companion.shared_types.events import Refused, event
from companion.shared_types.moves import Move
from companion.story import adventures
from companion.story.lines import lines
from companion.story.narrator import bag, old_friends, turns
from companion.story.narrator.reply_builder import MOST_WORDS, ROOMY, SHORT, ReplyBuilder
from companion.story.picking import stems
from companion.story.progress import Offer, Prize

_GUEST_HELPS_AT = 3


def is_finale(builder: ReplyBuilder) -> bool:
    return builder.script.is_last and not _has_more(builder)


def move_on(builder: ReplyBuilder) -> None:
    script, quest = builder.script, builder.quest
    if _has_more(builder):
        quest.second, quest.success, quest.approach = True, None, ""
        _arrive(builder, builder.length)
    elif script.is_last:
        end(builder)
    else:
        if quest.short and script.number + 1 < len(script.adventure.beats):
            builder.say("shortcut")
        enter(builder, len(script.adventure.beats) if quest.short else script.number + 1)


def enter(builder: ReplyBuilder, number: int) -> None:
    adventures.reach(builder.library, builder.script, number)
    script, quest = builder.script, builder.quest
    here = builder.length
    if star := script.stars.get(number):
        builder.state.turn = star.name
    if quest.making and number > 1:
        _tell_clue(builder)
        if script.problem and script.place and not stems(script.place.split()[-1]) & stems(script.problem.text):
            builder.say("drift_to" if quest.bedtime else "next_stop", place=script.place, within=SHORT - 2)
    _arrive(builder, here)


def choose(builder: ReplyBuilder, choice: Move) -> None:
    script = builder.script
    if not script.choices:
        raise Refused("no_choice")
    name, here = adventures.take_path(script, choice), builder.length
    if not (choice.has("path") or choice.has("position")):
        builder.say("my_choice")
    builder.add(event("path_taken", path=name))
    _arrive(builder, here)


def end(builder: ReplyBuilder) -> None:
    script, quest, progress = builder.script, builder.quest, builder.progress
    adventure, bumpy = script.adventure, quest.luck < 0 or quest.success is False
    written = (bumpy and adventure.bumpy_ending) or script.first_true(adventure.endings) or adventure.ending
    text = script.say(written, beat=0)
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
    adventures.close(script)
    builder.state.turn, builder.context.habits.offer = None, Offer("story")


def _tell_clue(builder: ReplyBuilder) -> None:
    """A line that keeps the quest in mind, on the way to the middle scenes."""
    script = builder.script
    for clue in script.adventure.clues[script.number - 2 : script.number - 1] if not script.is_last else ():
        builder.tell(script.say(clue), within=SHORT)


def _has_more(builder: ReplyBuilder) -> bool:
    first, quest = builder.script.first_problem, builder.quest
    return bool(first and first.then and not quest.second and not quest.short)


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
