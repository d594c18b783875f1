"""Check that a save is intact and playable. The checks that take tables or a history raise ValueError."""

from pathlib import Path
from typing import Any

from companion.campaign.history import History
from companion.errors import CompanionError
from companion.rules import engine, games
from companion.saves import files
from companion.saves.tables import Tables


def is_intact(path: Path) -> bool:
    try:
        check_intact(path)
    except CompanionError:
        return False
    return True


def check_intact(path: Path) -> None:
    """Run every check on a file. Raises Damaged, or another CompanionError if the file can't be judged."""
    files.identify(path, backed_up=True)
    with files.reading(path) as tables:
        check_every_page(tables)
        check_playable(tables)


def check_playable(tables: Tables) -> None:
    """Decode everything that play could reach, which takes no longer as the journal grows."""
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
    """Read the whole file, and decode every step as an export would."""
    (verdict,) = tables.db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise ValueError("its pages don't add up")
    (stored,) = tables.db.execute("SELECT count(*) FROM steps").fetchone()
    if stored != sum(step.game in games.NAMES for story in tables.cursors() for step in tables.steps(story)):
        raise ValueError("a step is garbled")


def check_history(history: History) -> None:
    """Check that every game state in an undo history loads."""
    loaded: dict[str, dict[str, Any]] = {}
    for step in history.steps:
        for name in {step.snapshot.game, *step.snapshot.games}:
            state = step.snapshot.games.get(name, {})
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
