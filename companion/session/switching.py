"""Change to another game or story, or begin one again."""

from dataclasses import replace

from companion import limits
from companion.rules.events import Refused, Unconfirmed, event
from companion.rules.moves import Move
from companion.rules.naming import folded
from companion.rules.state import Hero
from companion.session.history import History, Moment
from companion.session.household import FIRST_STORY
from companion.session.sitting import Sitting


def switch_game(sitting: Sitting, move: Move) -> None:
    told = event("game_switched", game=(game := move.text("game")))
    if game != sitting.moment.game:
        _remember_cast(sitting)
        sitting.record(replace(sitting.moment, game=game), move, [told])
    sitting.events.append(told)
    if question := sitting.state.question:
        sitting.events.append(question.prompt)


def new_game(sitting: Sitting, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_start_again")
    game, fresh = sitting.game, sitting.game.new()
    fresh.thrown = sitting.state.thrown  # or the new game would throw the old one's dice
    sitting.record(Moment(game.name, sitting.moment.games | {game.name: game.dump(fresh)}), move, [event("wiped")])
    sitting.tell("wiped")


def new_story(sitting: Sitting, move: Move) -> None:
    sitting.household.stories.append(name := _unused_name(sitting, move))
    sitting.histories[name] = History.begin(sitting.moment.game)
    go_to_story(sitting, name)


def switch_story(sitting: Sitting, move: Move) -> None:
    go_to_story(sitting, move.text("story", FIRST_STORY))


def list_stories(sitting: Sitting, move: Move) -> None:
    names = [event("story_name", name=name) for name in sitting.household.stories]
    sitting.tell("stories", names=names, current=event("story_name", name=sitting.household.story))


def unknown_story(sitting: Sitting, move: Move) -> None:
    raise Refused("no_such_story", name=move.text("name"))


def go_to_story(sitting: Sitting, name: str, *, undoing: bool = False) -> None:
    _remember_cast(sitting)
    if name not in sitting.histories:
        sitting.histories[name] = sitting.find_story(name) or History.begin(sitting.moment.game)
    sitting.left_story = None if undoing else sitting.household.story
    sitting.household.story, sitting.mid_step = name, False
    sitting.tell("story_opened", story=event("story_name", name=name))
    sitting.events += sitting.shelf.storyteller.recap(sitting.stage())


def _unused_name(sitting: Sitting, move: Move) -> str:
    name, stories = move.text("name"), sitting.household.stories
    if len(name) > limits.NAME_CHARACTERS:
        raise Refused("name_too_long")
    if any(folded(name) == folded(taken) for taken in stories):
        raise Refused("story_taken", name=name)
    if len(stories) >= limits.STORIES:
        raise Refused("too_many_stories", most=limits.STORIES)
    return name


def _remember_cast(sitting: Sitting) -> None:
    cast, samples = sitting.household.cast, sitting.shelf.game(sitting.moment.game).bench
    for name, hero in sitting.state.heroes.items():
        if name not in samples and (name in cast or len(cast) < limits.HEROES):
            cast[name] = Hero(name, hero.title, hero.descriptors, True, hero.pronunciation, hero.heard_as)
    for name in sitting.state.retired:
        cast.pop(name, None)
