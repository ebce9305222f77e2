"""A drawing made of cells, with labels that find their own room."""

import textwrap
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from gmscreen.engine.text import Span, StyledLine

Cell = tuple[int, int]
_MOST_ROWS = 3
_WIDEST_LABEL = 26


def cells_of(text: str) -> int | None:
    """How wide the text prints, or None where terminals disagree, as they do over joined emoji and vowel signs."""
    kinds = [unicodedata.category(char) for char in text]
    if any(kind in ("Cf", "Cn", "Mc", "Me", "Mn", "Sk", "So") for kind in kinds):
        return None
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


class Chart:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._ink: dict[Cell, Span] = {}
        self._worth: dict[Cell, int] = {}
        self._kept: set[Cell] = set()

    def draw(self, cell: Cell, span: Span, worth: int = 0) -> None:
        """`worth` is how much it would hurt for a label to cover it."""
        if cell not in self._kept:
            self._ink[cell], self._worth[cell] = span, worth

    def pin(self, cell: Cell, span: Span) -> None:
        """Draw what no label may cover or touch."""
        self._ink[cell] = span
        self._kept.add(cell)

    def label(self, at: Cell, name: Span, within: Collection[Cell]) -> bool:
        """Write the whole name by the cell, where it hides least. Returns whether there was room."""
        best: tuple[int, list[tuple[str, list[Cell]]]] | None = None
        for awkward, rows in _layouts(at, name.text):
            cells = [cell for _, row in rows for cell in row]
            ends = [(x + step, y) for _, row in rows for (x, y), step in ((row[0], -1), (row[-1], 1))]
            if any(cell not in within for cell in cells) or not self._kept.isdisjoint([*cells, *ends]):
                continue
            # A name right above or below another would read as one name.
            crowding = sum((x, y + step) in self._kept and (x, y + step) != at for x, y in cells for step in (-1, 1))
            crowding += 3 * sum(end not in within for end in ends)
            cost = awkward + crowding + sum(self._worth.get(cell, 0) for cell in [*cells, *ends])
            if best is None or cost < best[0]:
                best = (cost, rows)
        for text, row in best[1] if best else ():
            for cell in row:
                self.pin(cell, name._replace(text=text if cell == row[0] else ""))
            for end in ((row[0][0] - 1, row[0][1]), (row[-1][0] + 1, row[0][1])):
                if end in within:
                    self.pin(end, Span(" "))
        return best is not None

    def lines(self) -> list[StyledLine]:
        rows = ([self._ink.get((x, y), Span(" ")) for x in range(self.width)] for y in range(self.height))
        return [
            [
                Span("".join(span.text for span in run), *look)
                for look, run in groupby(row, lambda s: (s.style, s.click))
            ]
            for row in rows
        ]


def _layouts(at: Cell, name: str) -> Iterator[tuple[int, list[tuple[str, list[Cell]]]]]:
    """Each way to set the name by the cell: how awkward it is, and the text and cells of its rows."""
    x, y = at
    for texts in _wrappings(name):
        widths = [cells_of(text) or 0 for text in texts]
        if not all(0 < width <= _WIDEST_LABEL for width in widths):
            continue
        tall, half = len(texts), min(widths) // 2
        sides = [(0, [x + 2] * tall), (1, [x - 1 - width for width in widths])]
        spots = [(cost, lefts, y - up) for cost, lefts in sides for up in range(tall)]
        spots += [
            (2 + abs(shift), [x + shift - width // 2 for width in widths], top)
            for top in (y + 1, y - tall)
            for shift in range(-half - 2, half + 3)
        ]
        for cost, lefts, top in spots:
            rows = enumerate(zip(texts, lefts, widths, strict=True), top)
            yield cost + 6 * tall, [(text, [(left + n, row) for n in range(wide)]) for row, (text, left, wide) in rows]


def _wrappings(name: str) -> Sequence[tuple[str, ...]]:
    found = (tuple(textwrap.wrap(name, width, break_long_words=False)) for width in range(_WIDEST_LABEL, 5, -4))
    return [texts for texts in dict.fromkeys(found) if 0 < len(texts) <= _MOST_ROWS]
