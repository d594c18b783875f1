"""Play long games of sentences drawn at random from a game's own grammar, and check what must always hold."""

import random
import re
from collections import Counter

from companion.shared_types.grammar import Slot
from tests.support.typist import content, open_game

# These leave the game, or stop it hearing the undo that follows each move.
_LEFT_OUT = {"talk", "pause", "real_trouble", "switch_game", "new_game", "new_story", "switch_story", "undo", "redo"}
_REPLAYS = {"correct_roller", "more_faces", "pick_die"}
_FREE_WORDS = ("rope", "troll", "wolf", "sniffles", "Pip", "silver key")
_UNSPEAKABLE = re.compile(r"[{}_\[\]]|\bNone\b| [,.!?]|,[,.]|\b(kill\w*|dead|dies|died|blood)\b")


def random_sentence(start, lists, chance):
    words, node = [], start
    while not node.ending:
        label, node = chance.choice(node.edges)
        words += _filling(lists[label.source], chance) if isinstance(label, Slot) else [label] if label else []
    return re.sub(r" (?='|n't)", "", " ".join(words))


def _filling(choices, chance):
    if choices.numbers:
        return [str(chance.choice(choices.numbers[: chance.choice([4, 7, 7, 21])]))]
    if choices.phrases and (choices.names or not choices.free or chance.random() < 0.7):
        return list(chance.choice(list(choices.phrases)))
    return [chance.choice(_FREE_WORDS)]


def play_at_random(game, folder, in_range, *, seed=1, lines=600, opening=()):
    """Say `opening`, then random lines. `in_range(state)` asserts on each JSON state. Returns the intents acted on."""
    chance, acted = random.Random(seed), Counter()
    starts = {e: node for e, node in content().automaton(game).starts.items() if e.intent not in _LEFT_OUT}
    with open_game(folder / f"{game}-{seed}.db", game, seed) as say:
        for line in opening:
            say(line)
        for _ in range(lines):
            line = random_sentence(starts[_pick(starts, say, chance)], say.grammar.lists, chance)
            before, cursor = say.campaign.snapshot, say.campaign.history.cursor
            exchange = say(line)
            acted[exchange.intent] += exchange.decision == "act"
            in_range(exchange.state)
            _check_reply(line, exchange)
            if exchange.decision != "act":
                assert say.campaign.snapshot == before, line
            elif say.campaign.history.cursor == cursor + 1 and exchange.intent not in _REPLAYS:
                after = say.campaign.snapshot
                _check_reply("undo", say("undo"))
                assert say.campaign.snapshot == before, line
                _check_reply("redo", say("redo"))
                assert say.campaign.snapshot == after, line
        last = say.state | {"awaiting": None}
    with open_game(folder / f"{game}-{seed}.db") as say:
        assert say.state | {"awaiting": None} == last
    return +acted


def _pick(starts, say, chance):
    """Mostly an answer while something is asked, and the game's own moves more often than the rest."""
    awaiting, moves = say.state["awaiting"], say.campaign.game.moves
    answers = [e for e in starts if awaiting in (*e.requires.get("awaiting", ()), *e.requires.get("clarifying", ()))]
    if awaiting and answers and chance.random() < 0.8:
        return chance.choice(answers)
    return chance.choices(list(starts), [8 if ending.intent in (*moves, "new_scene") else 1 for ending in starts])[0]


def _check_reply(line, exchange):
    said = exchange.reply.text
    assert bool(said) == (exchange.decision != "ignore"), line
    assert not _UNSPEAKABLE.search(said), f"{line!r}: {said!r}"
