"""Things for the training voices to say: commands, story, numbers, and words at random."""

import random
import re
from dataclasses import replace
from importlib.resources import files

from companion.campaign.content import Content
from companion.english.sounds import in_words
from companion.hearing.moonshine.model import embedded_folder
from companion.hearing.moonshine.tokens import Tokens
from tests.support.random_games import random_sentence

_GAMES = ("fig", "fig", "fig", "lands", "fia", "froth")
_ONSETS = "b ch d f g h j k l m n p r s sh t v w z br fl gr sp"
_VOWELS = "a e i o u ee oo"
_ENDINGS = "a o y ie in en er us ie a"


class Lines:
    """Names are made up afresh for each line, so that the model learns to favour none."""

    def __init__(self, chance: random.Random):
        self._chance, self._content = chance, Content()
        texts = Tokens(embedded_folder() / "tokenizer.bin").texts
        self._words = [text.strip() for text in texts[:14_000] if re.fullmatch(" [a-z]{3,}", text)]
        stories = sorted(files("companion.intents").joinpath("story").rglob("*.yaml"))
        prose = " ".join(path.read_text() for path in stories)
        self._story = sorted(set(re.findall(r"(?<=[.!?:] )[A-Z][a-z' ,]{8,60}[.!?]", prose)))
        self._words = sorted(set(self._words) & set(re.findall("[a-z]+", prose.lower())))

    def draw(self) -> str:
        kinds = [self._command, self._sentence, self._numbers, self._jumble]
        line = self._chance.choices(kinds, [4, 3, 1, 2])[0]()
        line = re.sub(r"\d+", lambda number: in_words(int(number[0])), re.sub(r"\bi\b", "I", line))
        return line[0].upper() + line[1:] + ("" if line[-1] in ".!?" else ".")

    def _command(self):
        automaton = self._content.automaton(self._chance.choice(_GAMES))
        lists = {
            name: replace(choices, phrases={(self._name() if choices.names else self._word(),): None})
            if choices.names or not (choices.phrases or choices.numbers)
            else choices
            for name, choices in automaton.lists.items()
        }
        line = random_sentence(self._chance.choice(list(automaton.starts.values())), lists, self._chance)
        return line if 0 < len(line.split()) <= 9 else self._command()

    def _sentence(self):
        return self._chance.choice(self._story)

    def _numbers(self):
        most = self._chance.choice([6, 9, 9, 20])
        return " ".join(str(self._chance.randint(0, most)) for _ in range(self._chance.randint(1, 4)))

    def _jumble(self):
        return " ".join(self._word() for _ in range(self._chance.randint(1, 4)))

    def _word(self):
        return self._chance.choice(self._words)

    def _name(self):
        parts = (_ONSETS, _VOWELS, _ONSETS, _ENDINGS)
        return "".join(self._chance.choice(part.split()) for part in parts).capitalize()
