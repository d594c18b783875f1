"""The narrator on its own, with no table, save or hearing around it."""

from random import Random

from companion.catalogue.declarations import catalogue
from companion.rules.dice import seeded
from companion.rules.games import game_type
from companion.shared_types.moves import move
from companion.speech.phrasebook import Phrasebook
from companion.story.context import StoryContext
from companion.story.narrator import dispatch
from companion.story.narrator.reply_builder import ReplyBuilder
from companion.story.progress import Habits, StoryProgress
from tests.support.declared import check_event
from tests.support.stories import HEROES, LIBRARY

APPROACHES = ["kind", "clever", "bold", "quick", "sneaky", "magic", "silly", "other"]


class Evenings:
    def __init__(self, heroes=HEROES[1:3], *, game="fig", seed=1, face=None, library=LIBRARY):
        """With a `face`, every die shows it."""
        self.game, self.library, self.random = game_type(game)(), library, Random(seed)
        self.dice = (lambda nth, sides: self.face) if face else seeded(str(seed))
        self.face, state = face, self.game.new()
        state.heroes = {hero.name: self.game.recruit(hero) for hero in heroes}
        self.story_context = StoryContext(StoryProgress(), Habits(), state, self.random, lambda _: [], game)
        self.progress = self.story_context.progress

    def __call__(self, intent, **slots):
        made, builder = (
            move(intent, **slots),
            ReplyBuilder(self.library, self.story_context, self.game, self.dice, False),
        )
        (dispatch.play_for(made, self.story_context) or dispatch.play_in_game)(builder, made)
        self.story_context, events = builder.context, builder.reply()
        for told in events:
            check_event(catalogue(self.game.name), told)
        return " ".join(Phrasebook(self.game.name, self.random).sentences(events))

    @property
    def awaited(self):
        return dispatch.awaited(self.library, self.story_context)

    def start(self, **slots):
        return self("start_adventure", narrate=True, **slots)

    def answer(self, approach=None, **slots):
        if self.awaited == "choice":
            return self("choose_path", position=self.random.randint(1, 2))
        return self("attempt", approach=approach or self.random.choice(APPROACHES), **slots)

    def finish(self, approach=None, **slots):
        replies = []
        while self.progress.adventure:
            replies.append(self.answer(approach, **slots))
            assert len(replies) < 20
        return replies
