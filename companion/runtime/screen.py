"""The terminal view: what was heard, the reply, the dice, the heroes and the microphone's level."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from companion.campaign.campaign import Campaign
from companion.campaign.kit import KIT
from companion.runtime.display import Display, Exchange, printable
from companion.speech.phrasebook import Phrasebook
from companion.speech.reply import Reply

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_COLOURS = {"act": "green", "ask": "yellow", "refuse": "red"}
_BARS = 20


@contextmanager
def open_screen(campaign: Callable[[], Campaign], *, live: bool, echo: bool) -> Iterator["Screen"]:
    """Open the terminal view. In live play, a footer shows the heroes and the microphone's level."""
    console = Console(highlight=False)
    if not live:
        yield Screen(campaign, console, None, echo=echo)
        return
    with Live(console=console, auto_refresh=False, transient=True) as footer:
        yield Screen(campaign, console, footer, echo=echo)


class Screen(Display):
    """Shows a game in a terminal, with colours, dice and hero cards."""

    def __init__(self, campaign: Callable[[], Campaign], console: Console, footer: Live | None, *, echo: bool) -> None:
        self._campaign, self._console, self._footer, self._echo = campaign, console, footer, echo
        self._cards: dict[str, str] = {}
        self._bars = -1

    def exchange(self, exchange: Exchange) -> None:
        if self._echo:
            style = "dim" if exchange.decision == "ignore" else "bold"
            self._console.print(Text(f"> {printable(exchange.heard)}", style))
        roll = None if exchange.intent in KIT else exchange.state["last_roll"]
        if roll and any(sound == "rattle" or sound.startswith("result") for sound in exchange.reply.sounds):
            self._console.print(_dice(roll["dice"], roll.get("against") or []))
        self._say(exchange.reply, _COLOURS.get(exchange.decision, ""))

    def reply(self, reply: Reply) -> None:
        self._say(reply, "cyan")

    def level(self, rms: float) -> None:
        bars = round(_BARS * min(1, max(0, 1 + math.log10(max(rms, 1e-9)) / 3)))  # from -60 dB to full scale
        if bars != self._bars:
            self._bars = bars
            self._draw_footer()

    def _say(self, reply: Reply, colour: str) -> None:
        if not reply.text:
            return
        self._console.print(Text(printable(reply.text), colour))
        before, self._cards = self._cards, self._read_cards()
        if self._footer:
            self._draw_footer()
        elif self._cards and self._cards != before:
            self._console.print(self._party())

    def _read_cards(self) -> dict[str, str]:
        game, state = self._campaign().game, self._campaign().state
        word = Phrasebook(game.name).word
        names = [*(hero.name for hero in state.party), *state.foes]
        return {name: " · ".join(filter(None, map(word, game.card(state, name)))) for name in names}

    def _party(self) -> RenderableType:
        grid = Grid.grid(padding=(0, 2))
        for name, card in self._cards.items():
            grid.add_row(Text(printable(name), "bold"), Text(printable(card)))
        return Panel(grid, box.ROUNDED, expand=False, border_style="dim")

    def _draw_footer(self) -> None:
        if self._footer:
            bars = max(0, self._bars)
            meter = Text.assemble("mic ", ("▮" * bars, "green"), ("▯" * (_BARS - bars), "dim"))
            self._footer.update(Group(self._party(), meter) if self._cards else meter, refresh=True)


def _dice(ours: list[int], theirs: list[int]) -> RenderableType:
    return Columns([*(_die(face, "cyan") for face in ours), *(_die(face, "magenta") for face in theirs)], padding=0)


def _die(face: int, colour: str) -> RenderableType:
    rows = _PIPS.get(face, ("     ", f"{face:^5}", "     "))
    return Panel(Text("\n".join(rows)), box.ROUNDED, expand=False, border_style=colour)
