"""The storyteller on its own, with no table around it."""

from random import Random

from companion.rules.state import Descriptors, Hero, State
from companion.shared_types.events import event
from companion.shared_types.moves import move
from companion.speech.phrasebook import Phrasebook
from companion.story import voices
from companion.story.context import StoryContext
from companion.story.library import load_library
from companion.story.progress import Habits, StoryProgress
from companion.story.storyteller import Storyteller

LIBRARY = load_library()

HEROES = [
    Hero("Pip"),
    Hero("Mimo", "", Descriptors("dancing", "blue skin that glows at night", "being famous", "a magic Moon Sword")),
    Hero("Luna", "", Descriptors("night magic", "an extra ear atop her head", "going everywhere", "an owl with wings")),
    Hero("Princess Sparklepants", "", Descriptors("climb trees", "very tall", "to find my cat", "the thunder boots")),
    Hero("James", "", Descriptors("strong", "three heads and six legs", "Explorer", "his bag of magic dice")),
    Hero("Zoë", "", Descriptors("I can fly", "she is a dragon", "a big castle", "nothing")),
    Hero("Max", "", Descriptors("the drums", "an orange tail", "win a fight", "some very very very very old socks")),
]


class Telling:
    def __init__(self, heroes=(), *, seed=1, library=LIBRARY, game="", **tale):
        state = State(heroes={hero.name: hero for hero in heroes})
        self.story_context = StoryContext(StoryProgress(**tale), Habits(), state, Random(seed), lambda _: [], game)
        self.teller, self.progress, self.habits = (
            Storyteller(library),
            self.story_context.progress,
            self.story_context.habits,
        )

    def __call__(self, intent, **slots):
        return words(self.teller.play(move(intent, **slots), self.story_context))

    def roll(self, *moods, success=True, **facts):
        """The prompts for one roll."""
        events = [event("outcome", success=success), *(event("twist", mood=mood, **facts) for mood in moods)]
        return [
            each.facts["text"] for each in self.teller.embellish(events, self.story_context) if each.kind == "prompt"
        ]


def words(events):
    return " ".join(Phrasebook("fig").sentences(voices.performed(events)))


def aloud(text):
    """The words of a written line, without its marks."""
    return voices.unmarked(text).replace('"', "")
