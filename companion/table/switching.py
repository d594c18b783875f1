"""Change to another game or story, or begin one again."""

from dataclasses import replace

from companion import limits
from companion.rules.state import Hero
from companion.seams.events import Refused, Unconfirmed, event
from companion.seams.expectation import NARRATORS_QUESTIONS
from companion.seams.moves import Move
from companion.table.history import History, Moment
from companion.table.household import FIRST_STORY
from companion.table.new_names import check_story_name
from companion.table.table import Table


def switch_game(table: Table, move: Move) -> None:
    told = event("game_switched", game=(game := move.text("game")))
    if game != table.moment.game:
        _remember_cast(table)
        table.record(replace(table.moment, game=game), move, [told])
    table.events.append(told)
    if table.awaiting in NARRATORS_QUESTIONS:
        table.play(Move("adventure_goal"))  # the story goes on, and this game's heroes need a turn
    else:
        table.events += table.open_question


def new_game(table: Table, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_start_again")
    game, fresh = table.game, table.game.new()
    fresh.thrown = table.state.thrown  # or the new game would throw the old one's dice
    table.record(Moment(game.name, table.moment.games | {game.name: game.dump(fresh)}), move, [event("wiped")])
    table.tell("wiped")


def new_story(table: Table, move: Move) -> None:
    table.household.stories.append(name := _unused_name(table, move))
    table.histories[name] = History.begin(table.moment.game)
    go_to_story(table, name)


def switch_story(table: Table, move: Move) -> None:
    go_to_story(table, move.text("story", FIRST_STORY))


def list_stories(table: Table, move: Move) -> None:
    names = [event("story_name", name=name) for name in table.household.stories]
    table.tell("stories", names=names, current=event("story_name", name=table.household.story))


def unknown_story(table: Table, move: Move) -> None:
    raise Refused("no_such_story", name=move.text("name"))


def go_to_story(table: Table, name: str, *, undoing: bool = False) -> None:
    _remember_cast(table)
    if name not in table.histories:
        table.histories[name] = table.find_story(name) or History.begin(table.moment.game)
    table.left_story = None if undoing else table.household.story
    table.household.story, table.mid_step = name, False
    table.tell("story_opened", story=event("story_name", name=name))
    table.events += table.shelf.storyteller.recap(table.stage())


def _unused_name(table: Table, move: Move) -> str:
    name, stories = move.text("name"), table.household.stories
    check_story_name(name, stories, table.shelf, table.moment.game)
    if len(stories) >= limits.STORIES:
        raise Refused("too_many_stories", most=limits.STORIES)
    return name


def _remember_cast(table: Table) -> None:
    cast, samples = table.household.cast, table.shelf.game(table.moment.game).bench
    for name, hero in table.state.heroes.items():
        if name not in samples and (name in cast or len(cast) < limits.HEROES):
            cast[name] = Hero(name, hero.title, hero.descriptors, True, hero.pronunciation, hero.heard_as)
    for name in table.state.retired:
        cast.pop(name, None)
