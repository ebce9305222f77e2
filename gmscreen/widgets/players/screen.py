"""The players' app: one canvas, redrawn when the projection changes. It is never given a campaign."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from textual import events
from textual.app import ComposeResult

from gmscreen.engine.text import StyledLine
from gmscreen.games import folder_of
from gmscreen.widgets.bare_app import BareApp
from gmscreen.widgets.canvas import Canvas

Picture = Callable[[Any, int, int, int], Sequence[StyledLine]]
"""From a projection, a width, a height and the number of page turns so far, to the screen's rows."""
POLL_SECONDS = 0.2
PAGE_SECONDS = 8
SMALLEST = (80, 24)


class PlayersScreen(BareApp):
    def __init__(self, game_id: str, seen: object, news: Callable[[], object] = lambda: None) -> None:
        """`news` returns a newer projection, or None."""
        super().__init__()
        self.canvas = Canvas(self.palette)
        self.picture: Picture = import_module(f"gmscreen.widgets.{folder_of(game_id)}.players").picture
        self.seen, self.news, self.turns = seen, news, 0

    def compose(self) -> ComposeResult:
        self.draw()
        yield self.canvas

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        self.set_interval(PAGE_SECONDS, self._turn)

    def on_resize(self) -> None:
        self.call_later(self.draw)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("q", "ctrl+c", "ctrl+q"):
            self.exit()
        elif event.character == " ":
            self._turn()

    def _poll(self) -> None:
        if (seen := self.news()) is not None and seen != self.seen:
            self.seen = seen
            self.draw()

    def _turn(self) -> None:
        self.turns += 1
        self.draw()

    def draw(self) -> None:
        width, height = self.size
        self.canvas.place(self.size.region)
        if width < SMALLEST[0] or height < SMALLEST[1]:
            self.canvas.paint([[f"The players' view needs {SMALLEST[0]}×{SMALLEST[1]} or more."], ["q quits."]])
        else:
            self.canvas.paint(self.picture(self.seen, width, height, self.turns))
