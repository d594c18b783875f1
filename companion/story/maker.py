"""Build an adventure from a theme: one of its plots, with scenes of growing trouble between the two beats."""

from collections.abc import Callable, Sequence
from itertools import chain, count

from msgspec import structs

from companion.story.context import StoryContext
from companion.story.library import Library
from companion.story.lines import lines
from companion.story.placeholders import fill
from companion.story.progress import Making, Quest
from companion.story.schema import Adventure, Beat, Path, Problem, Role, Scene, Theme

STOPS = (1, 2, 1, 2)
"""How many scenes are offered at each stop on the way."""
CALM_STOPS = (1, 1, 1)
FAMILY_STOPS = (1, 2, 1)
"""A family takes longer over each."""


def plan(
    library: Library,
    context: StoryContext,
    key: str,
    *,
    bedtime: bool,
    stops: Sequence[int],
    wished: Callable[[str], object],
    role: Role = "",
) -> Quest:
    """Plots and scenes are dealt from decks, so the next adventure on this theme is another one.

    Those whose text has what was `wished` for come first.
    """
    theme = library.themes[key]
    plots = [plot for plot in theme.plots if plot.bedtime == bedtime] or theme.plots
    plots = [plot for plot in plots if plot.wish_as == role] or plots
    titles = [plot.title for plot in plots if wished(f"{plot.hook} {plot.beats[-1].foe}")] or [
        plot.title for plot in plots
    ]
    free = {f"{key}/{scene.place}": scene for scene in theme.scenes if not scene.when and (scene.calm or not bedtime)}
    scenes = [free.pop(card) for card in [card for card, scene in free.items() if wished(scene.text)][:1]]
    unheard = len(free) - sum(stops)
    while free and len(scenes) < sum(stops):
        # Past those that last time left out, chance picks, or the two decks would fall into step and repeat a night.
        pile = list(free) if len(scenes) < unheard else [context.random.choice(list(free))]
        scenes.append(free.pop(context.deck("scenes").draw(pile) or ""))
    ahead = [scene.place for scene in sorted(scenes, key=lambda scene: scene.stage)]
    route = [[ahead.pop(0) for _ in ahead[:size]] for size in stops]
    route, wordings = [stop for stop in route if stop], lines()["fork"]
    title = context.deck("plots").draw(titles) or titles[0]
    forks = [wordings.index(context.deck("narrator").draw(wordings) or "") if stop[1:] else 0 for stop in route]
    return Quest(making=Making(key, title, route, forks))


def recast(library: Library, quest: Quest) -> None:
    """On reaching a stop, bring in a scene that the story has since earned, and drop one that it has ruled out."""
    making, stop = quest.making, quest.beat - 2
    if not making or not 0 <= stop < len(making.route):
        return
    scenes = {scene.place: scene for scene in library.themes[making.theme].scenes}
    planned = {place for places in making.route for place in places}
    spare = [scene for scene in scenes.values() if scene.place not in planned and _can_happen(scene, quest)]
    spare.sort(key=lambda scene: not scene.when)
    for index, place in enumerate(making.route[stop]):
        if spare and (spare[0].when or place not in scenes or not _can_happen(scenes[place], quest)):
            making.route[stop][index] = spare.pop(0).place


def assemble(library: Library, making: Making) -> Adventure | None:
    """None if the theme has lost the plot since it was saved."""
    theme = library.themes.get(making.theme)
    plot = next((plot for plot in (theme.plots if theme else ()) if plot.title == making.plot), None)
    if not theme or not plot:
        return None
    middle = (
        _beat(theme, places, fork) for places, fork in zip(making.route, chain(making.forks, count()), strict=False)
    )
    return structs.replace(plot, beats=(plot.beats[0], *filter(None, middle), plot.beats[-1]))


def _can_happen(scene: Scene, quest: Quest) -> bool:
    allowed = (not scene.when or scene.when in quest.facts) and scene.unless not in quest.facts
    return allowed and (scene.calm or not quest.bedtime)


def _beat(theme: Theme, places: list[str], fork: int) -> Beat | None:
    def shared(scene: Scene) -> dict[str, object]:
        return {name: getattr(scene, name) for name in (*Problem.__struct_fields__, "then")}

    match [scene for place in places for scene in theme.scenes if scene.place == place]:
        case [only]:
            return structs.replace(Beat(text=only.text, place=only.place), **shared(only))
        case [first, second]:
            forks = lines()["fork"]
            text = fill(forks[fork % len(forks)], {"one": first.place, "two": second.place})
            paths = (Path(text=each.text, name=each.place, like=each.like) for each in (first, second))
            return Beat(
                text=text,
                choice=tuple(structs.replace(p, **shared(s)) for p, s in zip(paths, (first, second), strict=True)),
            )
    return None
