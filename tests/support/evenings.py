"""The narrator on its own, with no table, save or hearing around it."""

from random import Random

from companion.catalogue.declarations import catalogue
from companion.rules.dice import seeded
from companion.rules.games import game_type
from companion.seams.moves import move
from companion.speech.phrasebook import Phrasebook
from companion.story.narrator import plays
from companion.story.narrator.evening import Evening
from companion.story.stage import Stage
from companion.story.tale import Habits, Tale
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
        self.stage = Stage(Tale(), Habits(), state, self.random, lambda _: [], game)
        self.tale = self.stage.tale

    def __call__(self, intent, **slots):
        made, evening = move(intent, **slots), Evening(self.library, self.stage, self.game, self.dice, False)
        (plays.play_for(made, self.stage) or plays.play_in_game)(evening, made)
        self.stage, events = evening.stage, evening.reply()
        for told in events:
            check_event(catalogue(self.game.name), told)
        return " ".join(Phrasebook(self.game.name, self.random).sentences(events))

    @property
    def awaited(self):
        return plays.awaited(self.library, self.stage)

    def start(self, **slots):
        return self("start_adventure", narrate=True, **slots)

    def answer(self, approach=None, **slots):
        if self.awaited == "choice":
            return self("choose_path", position=self.random.randint(1, 2))
        return self("attempt", approach=approach or self.random.choice(APPROACHES), **slots)

    def finish(self, approach=None, **slots):
        replies = []
        while self.tale.adventure:
            replies.append(self.answer(approach, **slots))
            assert len(replies) < 20
        return replies
