"""Change to another game or story, or begin one again."""

from dataclasses import replace

from companion import limits
from companion.campaign.campaign import Campaign
from companion.campaign.history import History, Snapshot
from companion.campaign.household import FIRST_STORY
from companion.campaign.new_names import check_story_name
from companion.rules.state import Hero
from companion.shared_types.events import Refused, Unconfirmed, event
from companion.shared_types.expectation import NARRATORS_QUESTIONS
from companion.shared_types.moves import Move


class StoryNotLoaded(Exception):
    """A move needs a story that is still only in the save."""

    def __init__(self, name: str) -> None:
        self.name = name


def switch_game(campaign: Campaign, move: Move) -> None:
    told = event("game_switched", game=(game := move.text("game")))
    if game != campaign.snapshot.game:
        _remember_cast(campaign)
        campaign.record(replace(campaign.snapshot, game=game), move, [told])
    campaign.events.append(told)
    if campaign.awaiting in NARRATORS_QUESTIONS:
        campaign.play(Move("adventure_goal"))  # the story goes on, and this game's heroes need a turn
    else:
        campaign.events += campaign.open_question


def new_game(campaign: Campaign, move: Move) -> None:
    if not move.has("confirmed"):
        raise Unconfirmed("really_start_again")
    game, fresh = campaign.game, campaign.game.new()
    fresh.thrown = campaign.state.thrown  # or the new game would throw the old one's dice
    campaign.record(
        Snapshot(game.name, campaign.snapshot.games | {game.name: game.dump(fresh)}), move, [event("wiped")]
    )
    campaign.tell("wiped")


def new_story(campaign: Campaign, move: Move) -> None:
    campaign.household.stories.append(name := _unused_name(campaign, move))
    campaign.histories[name] = History.begin(campaign.snapshot.game)
    go_to_story(campaign, name)


def switch_story(campaign: Campaign, move: Move) -> None:
    go_to_story(campaign, move.text("story", FIRST_STORY))


def list_stories(campaign: Campaign, move: Move) -> None:
    names = [event("story_name", name=name) for name in campaign.household.stories]
    campaign.tell("stories", names=names, current=event("story_name", name=campaign.household.story))


def unknown_story(campaign: Campaign, move: Move) -> None:
    raise Refused("no_such_story", name=move.text("name"))


def go_to_story(campaign: Campaign, name: str, *, undoing: bool = False) -> None:
    _remember_cast(campaign)
    if name not in campaign.histories:
        raise StoryNotLoaded(name)
    campaign.left_story = None if undoing else campaign.household.story
    campaign.household.story, campaign.mid_step = name, False
    campaign.tell("story_opened", story=event("story_name", name=name))
    campaign.events += campaign.content.storyteller.recap(campaign.story_context())


def _unused_name(campaign: Campaign, move: Move) -> str:
    name, stories = move.text("name"), campaign.household.stories
    check_story_name(name, stories, campaign.content, campaign.snapshot.game)
    if len(stories) >= limits.STORIES:
        raise Refused("too_many_stories", most=limits.STORIES)
    return name


def _remember_cast(campaign: Campaign) -> None:
    cast, samples = campaign.household.cast, campaign.content.game(campaign.snapshot.game).bench
    for name, hero in campaign.state.heroes.items():
        if name not in samples and (name in cast or len(cast) < limits.HEROES):
            cast[name] = Hero(name, hero.title, hero.descriptors, True, hero.pronunciation, hero.heard_as)
    for name in campaign.state.retired:
        cast.pop(name, None)
