"""Pointed hexes on axial coordinates, drawn into a window of any size. It knows nothing of the game."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from gmscreen.engine.text import Span, StyledLine, spans
from gmscreen.widgets.fitting import Row, centre

Axial = tuple[int, int]
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""A braille cell's dots, by column and then row."""


class Shape(NamedTuple):
    across: int
    """Columns from one side to the next. It is even, as each row of hexes is set half a hex along."""
    slant: int = 1
    """Rows in the slanting edges."""
    rows: int = 3
    """Between them."""

    def corner(self, at: Axial) -> tuple[int, int]:
        q, r = at
        return (2 * q + r) * self.across // 2, r * (self.rows + self.slant)

    @property
    def height(self) -> int:
        return self.rows + 2 * self.slant


class Hex(NamedTuple):
    at: Axial
    rows: Sequence[StyledLine] = ()
    """Centred, from the top. Every character must be one cell wide."""
    edge: str = "frame"
    rank: int = 0
    """Of two neighbours, the higher draws the edge that they share."""
    fill: str = ""
    click: str = ""
    texture: bool = False
    """Whether its rows may be cut by the window's edge. Words never are: they are left out."""
    briefer: Sequence[Sequence[StyledLine]] = ()
    """For a hex cut by the top or bottom edge: the first of these that fits is drawn."""


class Window(NamedTuple):
    shape: Shape
    left: int
    top: int
    width: int
    height: int

    def corner(self, at: Axial) -> tuple[int, int]:
        x, y = self.shape.corner(at)
        return x - self.left, y - self.top

    def beyond(self, at: Axial) -> str:
        """Arrows towards a hex whose rows are not wholly in view."""
        (x, y), (across, slant, rows) = self.corner(at), self.shape
        outside = (x + 1 < 0, y + slant < 0, y + slant + rows > self.height, x + across > self.width)
        return "".join(arrow for arrow, out in zip("←↑↓→", outside, strict=True) if out)


def window(hexes: Sequence[Hex], shape: Shape, follow: Axial, pan: Axial, width: int, height: int) -> Window:
    """It keeps `follow` in view, and then slides by `pan` hexes."""
    corners = [shape.corner(each.at) for each in hexes]
    (x0, y0), (across, down) = shape.corner(follow), shape.corner(pan)
    left = across + _start(x0, [x0, *(x for x, _ in corners)], shape.across + 1, width)
    top = down + _start(y0, [y0, *(y for _, y in corners)], shape.height, height)
    return Window(shape, left, top, width, height)


def centred(places: Sequence[Axial], shape: Shape, width: int, height: int) -> Window:
    across, down = zip(*map(shape.corner, places), strict=True)
    left = (min(across) + max(across) + shape.across + 1 - width) // 2
    return Window(shape, left, (min(down) + max(down) + shape.height - height) // 2, width, height)


def draw(hexes: Sequence[Hex], view: Window) -> list[Row]:
    sheet, shape = _Sheet(view.width, view.height), view.shape
    for each in sorted(hexes, key=lambda each: each.rank):
        x, y = view.corner(each.at)
        if -shape.across <= x < view.width and -shape.height < y < view.height:
            _put(sheet, each._replace(rows=_in_view(each, view)), shape, x, y)
    return sheet.rows()


def _in_view(each: Hex, view: Window) -> Sequence[StyledLine]:
    cut = view.beyond(each.at)
    if each.texture or not cut:
        return each.rows
    if cut not in ("↑", "↓"):
        return ()
    top = view.corner(each.at)[1] + view.shape.slant
    above = max(0, -top)
    room = min(view.shape.rows, view.height - top) - above
    return [*[list[Span]()] * above, *next((rows for rows in each.briefer if len(rows) <= room), ())]


def _start(followed: int, every: Sequence[int], size: int, window: int) -> int:
    """Along one axis: centred on the followed hex, but with no blank at one end while the other is cut."""
    first, last = min(every), max(every) + size - window
    return (first + last) // 2 if last < first else max(first, min(last, followed - (window - size) // 2))


class _Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.cells = [[(" ", ("", ""))] * width for _ in range(height)]

    def put(self, x: int, y: int, line: StyledLine, click: str = "") -> None:
        if not 0 <= y < len(self.cells):
            return
        row = self.cells[y]
        for span in spans(line):
            for char in span.text:
                if 0 <= x < len(row):
                    row[x] = (char, (span.style, click))
                x += 1

    def rows(self) -> list[Row]:
        return [
            [Span("".join(char for char, _ in run), *look) for look, run in groupby(row, key=lambda cell: cell[1])]
            for row in self.cells
        ]


@cache
def _slants(shape: Shape, upper: bool) -> list[tuple[int, int, str]]:
    """The cells of two edges that meet in a point. They start and end in the middle of a side's column."""
    cells: dict[tuple[int, int], int] = {}
    lowest = 4 * shape.slant - 1
    for dot in range(2 * shape.across + 2):
        away = abs(dot - shape.across - 0.5)
        drop = round(lowest * min(away, 2 * shape.across - away) / shape.across)
        y = drop if upper else lowest - drop
        cells[dot // 2, y // 4] = cells.get((dot // 2, y // 4), 0) | _DOTS[dot % 2][y % 4]
    return [(x, y, chr(0x2800 + dots)) for (x, y), dots in cells.items()]


def _put(sheet: _Sheet, each: Hex, shape: Shape, x: int, y: int) -> None:
    for upper, top in ((True, y), (False, y + shape.slant + shape.rows)):
        for across, down, dots in _slants(shape, upper):
            sheet.put(x + across, top + down, [Span(dots, each.edge)])
    side = Span("│", each.edge)
    for n in range(shape.rows):
        inside = centre(each.rows[n] if n < len(each.rows) else (), shape.across - 1, each.fill)
        sheet.put(x, y + shape.slant + n, [side, *inside, side], each.click)
