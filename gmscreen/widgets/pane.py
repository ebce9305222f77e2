"""A pane is bound to the app's one campaign, and draws again only when its own slice of it changes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from textual.geometry import Region, Size

from gmscreen.commands.kinds import Asking
from gmscreen.desk import Desk
from gmscreen.ink import Line, Span, dim, joined
from gmscreen.rules.move import Lore, State
from gmscreen.widgets.fitting import width_of
from gmscreen.widgets.frame import Frame
from gmscreen.widgets.theme import Palette


class Spot(NamedTuple):
    region: Region
    tabs: tuple[str, ...] = ()
    """The panes that share the region."""


class Pane(Frame, Generic[State, Lore]):
    heading = ""
    framed = True

    def __init__(self, palette: Palette, desk: Desk, id: str) -> None:
        super().__init__(palette, id)
        self.desk = desk
        self.tabs: Mapping[str, str] = {}
        self._drawn: object = None

    def on_mount(self) -> None:
        self.watch(self.app, "campaign", self.redraw, init=False)

    def slice(self, view: Asking[State, Lore]) -> object:
        """All that the drawing depends on."""
        return view.campaign, view.selected

    def draw(self, view: Asking[State, Lore], width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def hints(self, view: Asking[State, Lore]) -> Sequence[Line]:
        """For the bottom border, most needed first."""
        return ()

    def key_for(self, id_: str) -> str:
        return next((key.key for key in self.desk.table.keys if key.id == id_), "")

    def hint(self, id_: str, label: str) -> Line:
        """A key by its id, so that hints follow the keymap."""
        key = next(key for key in self.desk.table.keys if key.id == id_)
        line = self.desk.filled(key.line)
        return [Span(key.key, "key", line), Span(f" {label}", "dim", line)]

    def redraw(self) -> None:
        if self.spot is None:
            return
        view = self.desk.table.asking
        hints = self.hints(view)
        drawn = (self.spot.size, self.tabs, hints, self.slice(view))
        if drawn == self._drawn:
            return
        self._drawn = drawn
        if not self.framed:
            self.paint(self.draw(view, *self.spot.size))
            return
        width, height = self.inside
        body = self.draw(view, width, height)
        room = self.spot.width - 6 - 12 * (len(body) > height)
        fitting = (joined(hints[:count], "  ") for count in range(len(hints), -1, -1))
        self.frame(self._title(), body, next((line for line in fitting if width_of(line) <= room), ()))

    def _title(self) -> Line:
        if not self.tabs:
            return [Span(self.heading, "heading")]
        names = (
            [Span(f" {heading} ", "accent chip") if id_ == self.id else Span(heading, "dim", f"pane {id_}")]
            for id_, heading in self.tabs.items()
        )
        return [*joined(names, "  "), dim("  "), Span(self.key_for("next-pane"), "key")]


class Board(NamedTuple):
    """A game's panes, and where they go."""

    panes: Mapping[str, type[Pane[Any, Any]]]
    arrange: Callable[[Asking[Any, Any], Size, Region], Mapping[str, Spot]]
    """From the terminal's size and the room between the header and the dock. Panes left out are hidden."""
    gauge: Callable[[Any], Line] = lambda campaign: ()
    """What the header shows of the campaign."""


def tabbed(view: Asking[Any, Any], region: Region, *tabs: str) -> dict[str, Spot]:
    front = view.selected.get("pane")
    return {front if front in tabs else tabs[0]: Spot(region, tabs)}
