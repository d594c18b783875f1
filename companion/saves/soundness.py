"""Find out, before play does, whether a save can be played. Each check raises ValueError if not."""

from typing import Any

from companion.rules import engine, games
from companion.saves.tables import Tables
from companion.table.history import History


def check_playable(tables: Tables) -> None:
    """Read all that play could reach. This takes no longer as the journal grows."""
    tables.revision()
    household, stories = tables.household(), tables.cursors()
    if stories and not (household and {household.story, *stories} <= set(household.stories)):
        raise ValueError("the list of stories is wrong")
    if household and household.story not in stories:
        raise ValueError("the story in play is missing")
    for story in stories:
        if history := tables.history(story):
            check_history(history)


def check_every_page(tables: Tables) -> None:
    """Read the whole file, inside SQLite, so that a thread can do it without holding up play."""
    (verdict,) = tables.db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise ValueError("its pages don't add up")
    if tables.db.execute("SELECT 1 FROM steps WHERE NOT (json_valid(moves) AND json_valid(events))").fetchone():
        raise ValueError("a step is garbled")


def check_history(history: History) -> None:
    loaded: dict[str, dict[str, Any]] = {}
    for step in history.steps:
        for name in {step.moment.game, *step.moment.games}:
            state = step.moment.games.get(name, {})
            if loaded.get(name) != state:
                _check_state(name, state, show=step is history.now or name not in loaded)
                loaded[name] = state


def _check_state(name: str, state: dict[str, Any], *, show: bool) -> None:
    if name not in games.NAMES:
        raise ValueError(f"there is no game called {name[:40]!r}")
    game = games.game_type(name)()
    try:
        loaded = game.load(state)
        if show:
            engine.view(game, loaded)
    except (LookupError, ArithmeticError, AttributeError, TypeError) as error:
        raise ValueError(f"a game of {name} doesn't load: {error!r}") from error
