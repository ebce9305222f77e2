"""A pane is bound to the app's one campaign, and draws again only when its own slice of it changes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from textual.geometry import Region, Size

from gmscreen.controller import Controller
from gmscreen.engine.cards import key_name
from gmscreen.engine.kinds import Context
from gmscreen.engine.move import Content, State
from gmscreen.engine.schema import Frozen
from gmscreen.engine.text import Span, StyledLine, joined
from gmscreen.widgets.box import Box
from gmscreen.widgets.fitting import first_that_fits, width_of
from gmscreen.widgets.theme import Palette


class Spot(NamedTuple):
    region: Region
    tabs: tuple[str, ...] = ()
    """The panes that share the region."""
    keep: int = 0
    """The rows at its top that a long card or the menu must leave in view."""


class Pane(Box, Generic[State, Content]):
    heading = ""
    framed = True

    def __init__(self, palette: Palette, controller: Controller, id: str) -> None:
        super().__init__(palette, id)
        self.controller = controller
        self.tabs: Mapping[str, str] = {}
        self.covered = 0
        """How many of its last rows are under a card or the prompt."""
        self._drawn: object = None

    def on_mount(self) -> None:
        self.watch(self.app, "campaign", self.redraw, init=False)

    def slice(self, view: Context[State, Content]) -> object:
        """All that the drawing depends on."""
        return view.campaign, view.selected

    def draw(self, view: Context[State, Content], width: int, height: int) -> Sequence[StyledLine]:
        raise NotImplementedError

    def hints(self, view: Context[State, Content]) -> Sequence[StyledLine]:
        """For the bottom border, most needed first."""
        return ()

    def key_for(self, id_: str) -> str:
        return next((key.key for key in self.controller.table.keys if key.id == id_), "")

    def hint(self, id_: str, label: str) -> StyledLine:
        """A key by its id, so that hints follow the keymap."""
        key = next(key for key in self.controller.table.keys_now() if key.id == id_)
        line = self.controller.filled(key.line)
        return [Span(key_name(key.key), "key", line), Span(f" {label}", "dim", line)]

    def cover_from(self, y: int) -> None:
        covered = max(0, self.spot.bottom - self.framed - y) if self.spot else 0
        if covered != self.covered:
            self.covered = covered
            self.redraw()

    def redraw(self) -> None:
        if self.spot is None:
            return
        view = self.controller.table.context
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
        self.frame(self.title(view), body, next((line for line in fitting if width_of(line) <= room), ()))

    def title(self, view: Context[State, Content]) -> StyledLine:
        if not self.tabs:
            return [Span(self.heading, "heading")]
        names = [
            [Span(f" {heading} ", "accent chip") if id_ == self.id else Span(heading, "dim", f"pane {id_}")]
            for id_, heading in self.tabs.items()
        ]
        key, at = [Span(self.key_for("next-pane"), "key")], list(self.tabs).index(self.id or "")
        # Where they cannot all be named, those that come next are.
        onward = (joined([*(names * 2)[at : at + count], key], " ") for count in range(len(names) - 1, 0, -1))
        titles = [joined([*names, key], "  "), joined([*names, key], " "), *onward]
        return first_that_fits(titles, self.inside[0] + 2 * self.pad - 4)


class Board(NamedTuple):
    """A game's panes, and where they go."""

    panes: Mapping[str, type[Pane[Any, Any]]]
    arrange: Callable[[Context[Any, Any], Size, Region], Mapping[str, Spot]]
    """From the terminal's size and the room between the header and the dock. Panes left out are hidden."""
    gauge: Callable[[Any], StyledLine] = lambda campaign: ()
    """What the header shows of the campaign."""
    stays: bool = False
    """Whether a card or the prompt covers the foot of the panes. Otherwise they are arranged afresh above it."""
    led: bool = False
    """Whether a card leads most of play, so that the foot always has room for one."""


def tabbed(view: Context[Frozen, object], region: Region, *tabs: str) -> dict[str, Spot]:
    front = view.selected.get("pane")
    return {front if front in tabs else tabs[0]: Spot(region, tabs)}
