"""A widget that shows rows of spans, repaints only the rows that changed, and knows what a click would send."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.engine.text import StyledLine
from gmscreen.widgets.fitting import Row, fit
from gmscreen.widgets.theme import Palette


class Canvas(Widget, inherit_css=False):
    DEFAULT_CSS = "Canvas { position: absolute; display: none; }"
    ALLOW_SELECT = False

    def __init__(self, palette: Palette, id: str | None = None) -> None:
        super().__init__(id=id)
        self.palette = palette
        self.spot: Region | None = None
        self.rows: list[Row] = []
        self._strips: dict[int, Strip] = {}

    def place(self, spot: Region | None) -> None:
        """Where it goes on the screen, or None to hide it."""
        if spot == self.spot:
            return
        self.spot = spot
        self.display = spot is not None
        if spot is not None:
            self.styles.offset = spot.offset
            self.styles.width, self.styles.height = spot.size

    def paint(self, lines: Sequence[StyledLine]) -> None:
        width, height = self.spot.size if self.spot else (0, 0)
        old, self.rows = self.rows, [fit(lines[y] if y < len(lines) else [], width) for y in range(height)]
        changed = [y for y, row in enumerate(self.rows) if y >= len(old) or old[y] != row]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own would add borders, padding and tints, which no canvas has, and trade its colours for others."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= len(self.rows):
            return Strip.blank(self.size.width, self.palette.style(""))
        if y not in self._strips:
            glyphs, style = self.palette.glyphs, self.palette.style
            segments = [Segment(span.text.translate(glyphs), style(span.style)) for span in self.rows[y] if span.text]
            self._strips[y] = Strip(segments)
        return self._strips[y]

    def line_at(self, x: int, y: int) -> str:
        """What a click at this place on the screen would send, if anything."""
        if self.spot is None or not self.spot.contains(x, y) or y - self.spot.y >= len(self.rows):
            return ""
        x -= self.spot.x
        for span in self.rows[y - self.spot.y]:
            x -= cell_len(span.text)
            if x < 0:
                return span.click
        return ""
