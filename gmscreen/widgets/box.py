"""A canvas with a border, a title and hints, that scrolls when its rows do not fit."""

from collections.abc import Sequence

from textual import events

from gmscreen.engine.text import Span, StyledLine
from gmscreen.widgets.canvas import Canvas
from gmscreen.widgets.fitting import Row, clip, fit, width_of


def rule(title: StyledLine, width: int, corners: str = "──", right: StyledLine = (), style: str = "frame") -> Row:
    tail = [Span(" "), *clip(right, width - 6), Span(" ")] if right else []
    head = [Span(" "), *clip(title, width - 6 - width_of(tail)), Span(" ")] if title else []
    middle = "─" * (width - 4 - width_of(head) - width_of(tail))
    return [Span(f"{corners[0]}─", style), *head, Span(middle, style), *tail, Span(f"─{corners[1]}", style)]


class Box(Canvas):
    pad = 1
    top = 0
    """The first row in view."""
    _content: tuple[StyledLine, Sequence[StyledLine], StyledLine] = ((), (), ())

    @property
    def inside(self) -> tuple[int, int]:
        width, height = self.spot.size if self.spot else (0, 0)
        return max(1, width - 2 - 2 * self.pad), max(0, height - 2)

    def frame(self, title: StyledLine, body: Sequence[StyledLine], hints: StyledLine = ()) -> None:
        self._content = (title, body, hints)
        width, height = self.inside
        outer, hidden = width + 2 + 2 * self.pad, max(0, len(body) - height)
        self.top = max(0, min(self.top, hidden))
        more = [Span(f"▼ {hidden - self.top} more" if self.top < hidden else "▲", "accent")] if hidden else []
        left, right = Span("│" + " " * self.pad, "frame"), Span(" " * self.pad + "│", "frame")
        rows = (
            [left, *fit(body[y] if y < len(body) else [], width), right] for y in range(self.top, self.top + height)
        )
        self.paint([rule(title, outer, "╭╮"), *rows, rule(hints, outer, "╰╯", more)])

    def roll(self, rows: int) -> None:
        self.top += rows
        self.frame(*self._content)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.roll(2)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.roll(-2)
