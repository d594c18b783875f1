"""From one problem to the next, and to the end."""

from companion.seams.events import Refused, event
from companion.seams.moves import Move
from companion.story import adventures
from companion.story.lines import lines
from companion.story.narrator import asking, bag, old_friends
from companion.story.narrator.evening import MOST_WORDS, ROOMY, SHORT, Evening
from companion.story.picking import stems
from companion.story.tale import Offer, Prize

_GUEST_HELPS_AT = 3


def is_finale(evening: Evening) -> bool:
    return evening.script.is_last and not _has_more(evening)


def move_on(evening: Evening) -> None:
    script, quest = evening.script, evening.quest
    if _has_more(evening):
        quest.second, quest.success, quest.approach = True, None, ""
        _arrive(evening, evening.length)
    elif script.is_last:
        end(evening)
    else:
        if quest.short and script.number + 1 < len(script.adventure.beats):
            evening.say("shortcut")
        enter(evening, len(script.adventure.beats) if quest.short else script.number + 1)


def enter(evening: Evening, number: int) -> None:
    adventures.reach(evening.library, evening.script, number)
    script, quest = evening.script, evening.quest
    here = evening.length
    if star := script.stars.get(number):
        evening.state.turn = star.name
    if quest.making and number > 1:
        _tell_clue(evening)
        if script.problem and script.place and not stems(script.place.split()[-1]) & stems(script.problem.text):
            evening.say("drift_to" if quest.bedtime else "next_stop", place=script.place, within=SHORT - 2)
    _arrive(evening, here)


def choose(evening: Evening, choice: Move) -> None:
    script = evening.script
    if not script.choices:
        raise Refused("no_choice")
    name, here = adventures.take_path(script, choice), evening.length
    if not (choice.has("path") or choice.has("position")):
        evening.say("my_choice")
    evening.add(event("path_taken", path=name))
    _arrive(evening, here)


def end(evening: Evening) -> None:
    script, quest, tale = evening.script, evening.quest, evening.tale
    adventure, bumpy = script.adventure, quest.luck < 0 or quest.success is False
    written = (bumpy and adventure.bumpy_ending) or script.first_true(adventure.endings) or adventure.ending
    text = script.say(written, beat=0)
    evening.tell(text)
    winner = tale.went[-1] if tale.went else ""
    line = evening.line("last_prize", hero=winner, prize=adventure.prize) if adventure.prize and not bumpy else ""
    if (
        line
        and evening.has_room(line, within=MOST_WORDS - 6)
        and bag.win(evening, Prize(adventure.prize, adventure.good_for, winner))
    ):
        evening.tell(line)
    if quest.bedtime:
        if (good_night := lines()["good_night"][0]).lower().rstrip(".") not in text.lower():
            evening.say("asleep", within=MOST_WORDS)
            evening.tell(good_night)
    else:
        old_friends.promise(evening)
    if quest.guest and not quest.bedtime:
        evening.tell(evening.line("wish_goes_home", wish=quest.wish), within=MOST_WORDS)
    if charm := bag.charm(evening):
        bag.lose(evening, charm)
    evening.add(event("story_ended", title=quest.title, bedtime=quest.bedtime, asks=text.endswith("?")))
    adventures.close(script)
    evening.state.turn, evening.stage.habits.offer = None, Offer("story")


def _tell_clue(evening: Evening) -> None:
    """A line that keeps the quest in mind, on the way to the middle scenes."""
    script = evening.script
    for clue in script.adventure.clues[script.number - 2 : script.number - 1] if not script.is_last else ():
        evening.tell(script.say(clue), within=SHORT)


def _has_more(evening: Evening) -> bool:
    first, quest = evening.script.first_problem, evening.quest
    return bool(first and first.then and not quest.second and not quest.short)


def _arrive(evening: Evening, setting_off: int) -> None:
    """Whatever happens on the way to a problem, and then the problem. A visit is told before the setting off."""
    asking.give_turn(evening)
    script, quest = evening.script, evening.quest
    coming = " ".join(asking.problem_text(script))
    if not script.choices and script.number > 1:
        if quest.guest and script.number >= _GUEST_HELPS_AT and quest.wish not in quest.spent:
            quest.spent.append(quest.wish)
            quest.helper = quest.wish
        elif not script.is_last and not quest.helper:
            old_friends.visit(evening, coming, at=setting_off)
        if evening.has_room(coming, within=SHORT):
            bag.put_away_oldest(evening)
        if quest.bedtime:
            late = 2 * script.number > len(script.adventure.beats)
            evening.say("sleepy" if late else "drowsy", within=ROOMY)
    asking.pose(evening, aside=old_friends.recognise(evening))
